//! A fence on the wire.

use relay_types::ids::{Fence, Generation};

use crate::{refusal::Refusal, v1};

pub fn read_fence(wire: Option<&v1::Fence>) -> Result<Fence, Refusal> {
    let wire = wire.ok_or_else(|| Refusal::invalid("the fence is missing"))?;
    Ok(Fence {
        conversation: wire.conversation.parse()?,
        generation: Generation(wire.generation),
        epoch: wire.epoch.parse()?,
    })
}

impl From<Fence> for v1::Fence {
    fn from(fence: Fence) -> Self {
        Self {
            conversation: fence.conversation.to_string(),
            generation: fence.generation.0,
            epoch: fence.epoch.to_string(),
        }
    }
}
