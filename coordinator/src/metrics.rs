//! What this coordinator has counted since it started. No label holds anything that a caller chose.

use std::{collections::HashSet, time::Duration};

use prometheus_client::{
    encoding::text::{encode, encode_registry},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use prost::Message;
use relay_proto::{
    json::DESCRIPTORS,
    v1::{Event, TaskState, event::Kind},
};

type Labels<const N: usize> = [(&'static str, String); N];

/// The name, label and meaning of what is counted afresh for each scrape.
const GAUGES: [(&str, &str, &str); 8] = [
    (
        "streams",
        "kind",
        "Workers' links and watchers on this replica",
    ),
    ("tasks", "state", "Unfinished tasks"),
    ("leases", "state", "Open leases"),
    ("workers", "state", "Enrolled workers"),
    ("gaps", "state", "Open gaps"),
    ("messages", "status", "Messages in the outbox"),
    ("storage_bytes", "project", "Stored packs"),
    ("quota_bytes", "project", "The limit on stored packs"),
];

pub struct Metrics {
    registry: Registry,
    paths: HashSet<String>,
    calls: Family<Labels<2>, Counter>,
    seconds: Family<Labels<1>, Histogram, fn() -> Histogram>,
    events: Counter,
    stops: Family<Labels<1>, Counter>,
    handoffs: Counter,
}

impl Metrics {
    pub fn new() -> anyhow::Result<Self> {
        let services = prost_types::FileDescriptorSet::decode(DESCRIPTORS)?
            .file
            .into_iter()
            .flat_map(|file| file.service);
        let paths = services.flat_map(|it| {
            it.method
                .iter()
                .map(|method| format!("/relay.v1.{}/{}", it.name(), method.name()))
                .collect::<Vec<_>>()
        });
        let (calls, events, stops, handoffs) = Default::default();
        let seconds = Family::new_with_constructor(
            (|| Histogram::new(exponential_buckets(0.001, 4.0, 9))) as fn() -> Histogram,
        );
        let mut it = Self {
            registry: Registry::with_prefix("relay"),
            paths: paths.collect(),
            calls,
            seconds,
            events,
            stops,
            handoffs,
        };
        it.registry.register(
            "calls",
            "gRPC calls, by the status that they began with",
            it.calls.clone(),
        );
        it.registry.register(
            "call_seconds",
            "Time until a gRPC call's reply, or its stream's start",
            it.seconds.clone(),
        );
        it.registry
            .register("events", "Events stored", it.events.clone());
        it.registry
            .register("stops", "Tasks stopped or failed", it.stops.clone());
        it.registry.register(
            "handoffs",
            "Acceptances, takeovers and switches",
            it.handoffs.clone(),
        );
        Ok(it)
    }

    pub fn count_call(&self, path: &str, code: tonic::Code, took: Duration) {
        let method = self
            .paths
            .get(path)
            .and_then(|path| path.rsplit('/').next())
            .unwrap_or("other");
        self.calls
            .get_or_create(&[("method", method.to_owned()), ("code", format!("{code:?}"))])
            .inc();
        self.seconds
            .get_or_create(&[("method", method.to_owned())])
            .observe(took.as_secs_f64());
    }

    pub fn count_events<'e>(&self, events: impl ExactSizeIterator<Item = &'e Event>) {
        self.events.inc_by(events.len() as u64);
        for event in events {
            match &event.kind {
                Some(Kind::Handoff(_)) => drop(self.handoffs.inc()),
                Some(Kind::StateChanged(it))
                    if matches!(it.state(), TaskState::Checkpointed | TaskState::Failed) =>
                {
                    self.stops
                        .get_or_create(&[("reason", it.reason().to_string())])
                        .inc();
                }
                _ => {}
            }
        }
    }

    /// As OpenMetrics text. `counted` has rows of a gauge's name, its label's value and its count.
    pub fn render(&self, counted: &[(String, String, i64)]) -> Result<String, std::fmt::Error> {
        let (mut fresh, mut text) = (Registry::with_prefix("relay"), String::new());
        for (name, label, meaning) in GAUGES {
            let gauges = Family::<Labels<1>, Gauge>::default();
            for (_, value, count) in counted.iter().filter(|row| row.0 == name) {
                gauges.get_or_create(&[(label, value.clone())]).set(*count);
            }
            fresh.register(name, meaning, gauges);
        }
        encode_registry(&mut text, &self.registry)?;
        encode(&mut text, &fresh)?;
        Ok(text)
    }
}
