//! Relay's protocol, and what both of its ends must agree on.

pub mod clock;
#[cfg(feature = "sqlx")]
mod columns;
pub mod crash;
pub mod credential;
pub mod demo;
pub mod dial;
pub mod files;
pub mod ids;
pub mod invite;
pub mod json;
pub mod packs;
pub mod program;
pub mod refusal;
pub mod settings;
pub mod telemetry;
pub mod text;
pub mod words;

pub use refusal::Refusal;

/// The generated `relay.v1` messages, clients and servers.
#[allow(clippy::large_enum_variant, reason = "generated")]
pub mod v1 {
    tonic::include_proto!("relay.v1");
}

/// The protocol's descriptors with their comments, as an encoded `FileDescriptorSet`.
pub const COMMENTED_DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/commented.bin"));

/// The revision of `LeaseService` that this build speaks.
pub const PROTOCOL: i32 = 1;

/// Stands for a worker's name where a person sent a checkpoint from their own checkout. No worker can have it.
pub const CHECKOUT: &str = "(checkout)";

/// The metadata key under which a call carries its idempotency key.
pub const IDEMPOTENCY_KEY: &str = "idempotency-key";

/// The largest message that either end reads. Packs travel in chunks, so only a briefing comes near it.
pub const MAX_MESSAGE_BYTES: usize = 64 << 20;
