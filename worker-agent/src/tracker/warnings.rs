//! Tells a person what to run, near their agent's usage limit and at it.

use std::path::Path;

use relay_agents::{AgentKind, ThreadState};

use crate::desktop;

/// This stays on the person's machine, so the coordinator's setting has no say in it.
const NEAR_PERCENT: i32 = 90;

/// Once for each limit, however many threads meet it.
pub fn warn(agent: AgentKind, thread: &str, root: &Path, state: &ThreadState) {
    let advice = format!(
        "To pass the work on, run in {}:\nrelayctl handoff --to TEAMMATE",
        root.display()
    );
    let place = root.display();
    if let Some(limit) = &state.limit {
        let which = limit
            .resets_at
            .map_or(thread.to_owned(), |time| format!("{time:?}"));
        desktop::notify_once(
            &format!("at {place} {which}"),
            &format!("{agent} is at its usage limit"),
            &advice,
        );
    } else if let Some(usage) = state
        .usage
        .filter(|usage| usage.used_percent() >= NEAR_PERCENT)
    {
        let title = format!("{agent} has used {}% of its limit", usage.used_percent());
        // Readings of one window differ in its reset time by a few seconds.
        let window = usage.resets_at.map(|time| time.seconds / 600);
        desktop::notify_once(&format!("near {agent} {window:?}"), &title, &advice);
    }
}
