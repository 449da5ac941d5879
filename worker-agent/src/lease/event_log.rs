//! Where a lease's parts write the events of its transcript.

use relay_agents::{Stop, shaping};
use relay_git::masking::Masker;
use relay_proto::{
    v1,
    v1::{StopReason, event::Kind},
};

use super::{journal::Journal, stop::StopSignal, watchdog::Watchdog};
use crate::link::Link;

pub struct EventLog<'a> {
    link: &'a Link,
    journal: &'a Journal,
    pub masker: &'a Masker,
    watchdog: &'a Watchdog<'a>,
    stop: &'a StopSignal,
}

impl<'a> EventLog<'a> {
    pub fn new(
        link: &'a Link,
        journal: &'a Journal,
        masker: &'a Masker,
        watchdog: &'a Watchdog<'a>,
        stop: &'a StopSignal,
    ) -> Self {
        Self {
            link,
            journal,
            masker,
            watchdog,
            stop,
        }
    }

    /// Spools an event whose text has been masked.
    pub fn record(&self, kind: Kind) {
        match &kind {
            Kind::CommandStarted(run) => self.watchdog.command_started(&run.id),
            Kind::CommandFinished(run) => self.watchdog.command_finished(&run.id),
            _ => {}
        }
        if let Err(error) = self.journal.push(kind) {
            let detail = format!("the worker cannot write its spool: {error}");
            self.stop
                .request(Stop::new(StopReason::LimitExceeded, detail));
        }
    }

    pub fn notice(&self, text: &str) {
        self.record(Kind::Notice(v1::Notice {
            text: self.masker.mask(text),
        }));
    }

    /// Masks an event, and bounds its size.
    pub fn shape(&self, kind: &mut Kind) {
        let limits = self.link.limits();
        shaping::shape(
            kind,
            self.masker,
            limits.output_bytes as usize,
            limits.prompt_bytes as usize,
        );
    }
}
