//! The trait for running an agent.

use relay_runtimes::Launch;

use crate::{
    environment::Environment,
    turn::{Turn, TurnEnd},
};

#[async_trait::async_trait]
pub trait Agent: Send + Sync {
    /// Starts the agent, runs one turn, and ends the agent's processes. An error means that it
    /// could not start.
    async fn run(&self, environment: &Environment, turn: Turn) -> anyhow::Result<TurnEnd>;

    /// Starts the agent's program for the next `run`, while the files are still being restored. It
    /// gets no work yet.
    fn warm_up(&self, _environment: &Environment) {}

    /// Once the files are there, has that program do all else that it can with no work. The
    /// `instructions` are those that the turn is likely to have.
    async fn stand_by(&self, _environment: &Environment, _instructions: Option<&str>) {}

    /// Ends a program that was warmed up and has not run, to make way for another.
    async fn cool_down(&self) {}

    /// How to run a shell line in the agent's sandbox, with no login in reach. The shell is that of
    /// [`relay_runtimes::shell`].
    async fn sandboxed(&self, environment: &Environment, line: &str) -> anyhow::Result<Launch>;
}
