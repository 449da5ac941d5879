//! What every adapter must do, wherever its commands run. Each runs the agent's real binary.

mod confinement;
mod people;
mod turns;

/// A module with one test for each scenario.
macro_rules! suite {
    ($name:ident: $agent:ident, $kind:ident, [$($file:ident::$scenario:ident),* $(,)?]) => {
        mod $name {
            use relay_tests::{Agent, WorkerKind};
            $(
                #[test]
                fn $scenario() {
                    super::$file::$scenario(Agent::$agent, WorkerKind::$kind);
                }
            )*
        }
    };
}

macro_rules! anywhere {
    ($name:ident: $agent:ident, $kind:ident, [$($more:tt)*]) => {
        suite!($name: $agent, $kind, [
            turns::a_turn_gives_the_same_events_and_its_thread_goes_on,
            turns::a_stop_leaves_no_process_and_no_invented_result,
            people::the_driver_steers_and_answers,
            confinement::nothing_reaches_the_login_and_nothing_of_the_repository_runs_outside,
            $($more)*
        ]);
    };
}

macro_rules! adapter {
    ($agent:ident: $personal:ident, $organization:ident, $container:ident) => {
        anywhere!($personal: $agent, Personal, [
            turns::a_limit_a_refused_login_and_another_error_are_told_apart,
            people::only_the_owners_yes_lets_a_command_out,
            confinement::only_a_granted_mcp_server_runs,
        ]);
        suite!($organization: $agent, Organization, [turns::a_budget_stops_it]);
        #[cfg(target_os = "linux")]
        anywhere!($container: $agent, Container, []);
    };
}

adapter!(Codex: codex, codex_for_the_organization, codex_in_a_container);
adapter!(Claude: claude, claude_for_the_organization, claude_in_a_container);
