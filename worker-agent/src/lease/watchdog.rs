//! Everything outside the agent that can end a lease's work.

use std::{
    collections::HashSet,
    convert::Infallible,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use relay_agents::Stop;
use relay_git::workspace::disk_usage;
use relay_proto::{v1, v1::StopReason};
use tokio::{task::spawn_blocking, time::Instant};
use tokio_util::sync::CancellationToken;

use super::{journal::Journal, stop::StopSignal};
use crate::{link::Link, settings::LiveSettings};

/// Short, because a laptop wakes with its agent already running.
const TICK: Duration = Duration::from_millis(250);
/// Between two measurements of the workspace, unless fifty times the last one's duration is longer.
const DISK_INTERVAL: Duration = Duration::from_secs(2);

pub struct Watchdog<'a> {
    link: &'a Link,
    shutdown: &'a CancellationToken,
    settings: &'a LiveSettings,
    journal: &'a Journal,
    stop: &'a StopSignal,
    activity: Mutex<Activity>,
}

#[derive(Default)]
struct Activity {
    /// The ids of the commands that have started and not finished. With none, the work is at a safe
    /// boundary.
    commands: HashSet<String>,
    tokens: i64,
    /// Set while the agent has a turn.
    turn_began: Option<Instant>,
}

/// What is known at one moment.
struct Readings {
    order: Option<v1::LeaseOrder>,
    running_commands: usize,
    /// The login's usage limit, if another lease has met it during this one's turn.
    limit: Option<Stop>,
    tokens: i64,
    is_shutting_down: bool,
    has_lapsed: bool,
    is_granted: bool,
    spool_bytes: i64,
    spool_limit: i64,
}

impl<'a> Watchdog<'a> {
    pub fn new(
        link: &'a Link,
        shutdown: &'a CancellationToken,
        settings: &'a LiveSettings,
        journal: &'a Journal,
        stop: &'a StopSignal,
    ) -> Self {
        Self {
            link,
            shutdown,
            settings,
            journal,
            stop,
            activity: Mutex::default(),
        }
    }

    pub fn command_started(&self, id: &str) {
        self.activity().commands.insert(id.to_owned());
    }

    pub fn command_finished(&self, id: &str) {
        self.activity().commands.remove(id);
        // Now, before the next one starts.
        self.look();
    }

    pub fn turn_began(&self) {
        self.activity().turn_began = Some(Instant::now());
    }

    /// A command that never reported has ended with its turn.
    pub fn turn_ended(&self) {
        let mut activity = self.activity();
        activity.commands.clear();
        activity.turn_began = None;
    }

    pub fn tokens_used(&self, tokens: i64) {
        self.activity().tokens += tokens;
        self.look();
    }

    /// Requests a stop if there is a reason for one.
    pub fn look(&self) {
        let terms = self.journal.terms;
        let activity = self.activity();
        let readings = Readings {
            order: self.link.order(terms.fence),
            running_commands: activity.commands.len(),
            limit: activity
                .turn_began
                .and_then(|began| self.link.limit_since(began)),
            tokens: activity.tokens,
            is_shutting_down: self.shutdown.is_cancelled(),
            has_lapsed: self.link.has_lapsed(terms.fence),
            is_granted: self.settings.grant(terms.project).is_some(),
            spool_bytes: self.journal.pending_bytes() as i64,
            spool_limit: self.link.limits().spool_bytes,
        };
        if let Some(stop) = reason_to_stop(&readings) {
            self.stop.request(stop);
        }
    }

    pub async fn watch(&self) -> Infallible {
        let mut orders = self.link.orders();
        loop {
            self.look();
            if self.stop.check().is_err() {
                return std::future::pending().await;
            }
            tokio::select! {
                _ = orders.changed() => {}
                () = self.shutdown.cancelled() => {}
                () = tokio::time::sleep(TICK) => {}
            }
        }
    }

    pub async fn watch_disk(&self, dir: &Path) -> Infallible {
        let mut pause = DISK_INTERVAL;
        loop {
            tokio::time::sleep(pause).await;
            let began = Instant::now();
            let measured = dir.to_owned();
            let used = spawn_blocking(move || disk_usage(&measured))
                .await
                .unwrap_or_default();
            let limit = self.link.limits().workspace_bytes;
            if used as i64 > limit {
                let detail = format!(
                    "the workspace passed {limit} bytes (--max-workspace): on the worker, delete \
                     what is not needed from {}",
                    dir.display()
                );
                self.stop
                    .request(Stop::new(StopReason::LimitExceeded, detail));
            }
            pause = DISK_INTERVAL.max(began.elapsed() * 50);
        }
    }

    fn activity(&self) -> MutexGuard<'_, Activity> {
        self.activity.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn reason_to_stop(now: &Readings) -> Option<Stop> {
    let Some(order) = &now.order else {
        return Some(StopReason::LeaseExpired.into());
    };
    let waits_for_command = order.stop_gently && now.running_commands > 0;
    let reason = if order.stop != 0 && !waits_for_command {
        // A reason from a newer coordinator still means stop.
        StopReason::try_from(order.stop).unwrap_or(StopReason::Requested)
    } else if order
        .token_allowance
        .is_some_and(|allowed| now.tokens >= allowed)
    {
        StopReason::BudgetSpent
    } else if now.is_shutting_down {
        StopReason::WorkerStopped
    } else if now.has_lapsed {
        StopReason::LeaseExpired
    } else if !now.is_granted {
        // The coordinator can narrow a grant, never widen it.
        StopReason::GrantRevoked
    } else if now.spool_bytes > now.spool_limit {
        let detail = format!(
            "the worker's spool passed {} bytes (--max-spool)",
            now.spool_limit
        );
        return Some(Stop::new(StopReason::LimitExceeded, detail));
    } else {
        return now.limit.clone().filter(|_| now.running_commands == 0);
    };
    Some(reason.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reason(change: impl FnOnce(&mut Readings, &mut v1::LeaseOrder)) -> Option<StopReason> {
        let mut order = v1::LeaseOrder::default();
        let mut now = Readings {
            order: None,
            running_commands: 0,
            limit: None,
            tokens: 10,
            is_shutting_down: false,
            has_lapsed: false,
            is_granted: true,
            spool_bytes: 100,
            spool_limit: 100,
        };
        change(&mut now, &mut order);
        now.order = Some(order);
        reason_to_stop(&now).map(|stop| stop.reason)
    }

    #[test]
    fn each_cause_gives_its_own_reason() {
        assert_eq!(reason(|_, _| {}), None);
        assert_eq!(
            reason(|now, _| now.has_lapsed = true),
            Some(StopReason::LeaseExpired)
        );
        assert_eq!(
            reason(|now, _| now.is_granted = false),
            Some(StopReason::GrantRevoked)
        );
        assert_eq!(
            reason(|now, _| now.is_shutting_down = true),
            Some(StopReason::WorkerStopped)
        );
        assert_eq!(
            reason(|now, _| now.spool_bytes += 1),
            Some(StopReason::LimitExceeded)
        );
        assert_eq!(reason(|_, order| order.token_allowance = Some(11)), None);
        assert_eq!(
            reason(|_, order| order.token_allowance = Some(10)),
            Some(StopReason::BudgetSpent)
        );
    }

    #[test]
    fn a_reason_that_is_not_known_still_stops_the_work() {
        assert_eq!(
            reason(|_, order| order.stop = 9999),
            Some(StopReason::Requested)
        );
    }

    #[test]
    fn a_gentle_stop_waits_for_a_command_but_a_lapse_does_not() {
        let gently = |running_commands, has_lapsed| {
            reason(|now, order| {
                order.set_stop(StopReason::Requested);
                order.stop_gently = true;
                now.running_commands = running_commands;
                now.has_lapsed = has_lapsed;
            })
        };
        assert_eq!(gently(1, false), None);
        assert_eq!(gently(0, false), Some(StopReason::Requested));
        assert_eq!(gently(1, true), Some(StopReason::LeaseExpired));
    }
}
