//! The spans by which a handoff is followed from one machine to the next.

use relay_program::telemetry;
use relay_types::ids::Fence;
use tracing::Span;

/// A step of a handoff, in that handoff's trace.
pub fn step(name: &'static str, worker: &str, fence: Fence, traceparent: Option<&str>) -> Span {
    if !telemetry::is_tracing() {
        return Span::current();
    }
    let conversation = fence.conversation;
    let generation = fence.generation.0;
    let span = tracing::error_span!("step", otel.name = name, worker, %conversation, generation);
    telemetry::joined_or_new(span, traceparent)
}
