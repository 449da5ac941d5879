//! Relay's gRPC protocol: the generated code, its limits and its errors. Nothing here does I/O.

pub mod codec;
mod fence;
pub mod json;
pub mod refusal;
pub mod words;

pub use fence::read_fence;
pub use refusal::Refusal;
pub use relay_types::{ids, prompts, text};

pub mod v1;

/// The protocol's descriptors with their comments, as an encoded `FileDescriptorSet`.
pub const COMMENTED_DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/commented.bin"));

/// The revision of `LeaseService` that this build speaks.
pub const PROTOCOL: i32 = 1;

/// Stands for a worker's name where a person sent a checkpoint from their own checkout. No worker
/// can have it.
pub const CHECKOUT: &str = "(checkout)";

/// The metadata key under which a call carries its idempotency key.
pub const IDEMPOTENCY_KEY: &str = "idempotency-key";

/// The largest message that either end reads. Packs travel in chunks, so only a briefing comes near
/// it.
pub const MAX_MESSAGE_BYTES: usize = 64 << 20;

/// The largest request of `RotaService`, which holds all the files of an import.
pub const MAX_ROSTER_BYTES: usize = 32 << 20;

/// The most that one message of a pack holds.
pub const CHUNK_BYTES: usize = 1 << 20;
