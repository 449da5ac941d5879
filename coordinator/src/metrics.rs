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
use relay_proto::json::DESCRIPTORS;
use relay_rules::events::{EventKind, StateChanged, TaskState};
use relay_store::reports::Count;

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
        let mut paths = HashSet::new();
        for service in services {
            for method in &service.method {
                paths.insert(format!("/relay.v1.{}/{}", service.name(), method.name()));
            }
        }
        let histogram: fn() -> Histogram = || Histogram::new(exponential_buckets(0.001, 4.0, 9));
        let mut metrics = Self {
            registry: Registry::with_prefix("relay"),
            paths,
            calls: Family::default(),
            seconds: Family::new_with_constructor(histogram),
            events: Counter::default(),
            stops: Family::default(),
            handoffs: Counter::default(),
        };
        let registry = &mut metrics.registry;
        registry.register(
            "calls",
            "gRPC calls, by the status that they began with",
            metrics.calls.clone(),
        );
        registry.register(
            "call_seconds",
            "Time until a gRPC call's reply, or its stream's start",
            metrics.seconds.clone(),
        );
        registry.register("events", "Events stored", metrics.events.clone());
        registry.register("stops", "Tasks stopped or failed", metrics.stops.clone());
        registry.register(
            "handoffs",
            "Acceptances, takeovers and switches",
            metrics.handoffs.clone(),
        );
        Ok(metrics)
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

    pub fn count_events<'e>(&self, events: impl ExactSizeIterator<Item = &'e EventKind>) {
        self.events.inc_by(events.len() as u64);
        for event in events {
            match event {
                EventKind::Handoff(_) => {
                    self.handoffs.inc();
                }
                EventKind::StateChanged(StateChanged {
                    state: TaskState::Checkpointed | TaskState::Failed,
                    reason: Some(reason),
                    ..
                }) => {
                    self.stops
                        .get_or_create(&[("reason", reason.to_string())])
                        .inc();
                }
                _ => {}
            }
        }
    }

    /// Writes them as OpenMetrics text, with `counts` as the gauges.
    pub fn render(&self, counts: &[Count]) -> Result<String, std::fmt::Error> {
        let mut fresh = Registry::with_prefix("relay");
        let mut text = String::new();
        for (name, label, meaning) in GAUGES {
            let gauges = Family::<Labels<1>, Gauge>::default();
            for count in counts.iter().filter(|count| count.of == name) {
                gauges
                    .get_or_create(&[(label, count.label.clone())])
                    .set(count.value);
            }
            fresh.register(name, meaning, gauges);
        }
        encode_registry(&mut text, &self.registry)?;
        encode(&mut text, &fresh)?;
        Ok(text)
    }
}
