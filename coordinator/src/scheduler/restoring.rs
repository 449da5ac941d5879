//! What a restore does to conversations, and to the writes of the epoch before it.

use relay_proto::{
    Refusal,
    ids::{Epoch, Fence, short},
    text::one_line,
    v1::{self, Act, LeaseState},
};

use super::{
    holding::{never_held, own_lease},
    lock, save,
};
use crate::{
    coordinator::{Call, Coordinator},
    identity::find_conversation,
    store::{self, Tx, audit::Entry},
};

/// Returns a line for each conversation that it stops.
pub async fn begin_epoch(tx: &mut Tx, source: &str) -> anyhow::Result<Vec<String>> {
    let (epoch, mut stopped) = (Epoch::random(), Vec::new());
    store::dump::begin_epoch(tx, epoch).await?;
    Entry::new(None, Act::Restored, epoch)
        .detail(source)
        .record(tx)
        .await?;
    for id in store::dump::in_motion(tx).await? {
        let mut conversation = lock(tx, id).await?;
        conversation.halt_after_restore();
        save(tx, &conversation).await?;
        let (task, is_open) = (
            &conversation.task,
            conversation.lease_state() != LeaseState::Released,
        );
        let lease = if is_open {
            format!(", with the lease of {} unconfirmed", task.worker.name)
        } else {
            String::new()
        };
        stopped.push(format!(
            "{} of {}, driven by {}{lease}",
            short(id),
            one_line(&conversation.project.name, 64),
            task.driver.name
        ));
    }
    Ok(stopped)
}

impl Coordinator {
    pub async fn begin_salvage(
        &self,
        call: &Call,
        request: v1::BeginSalvageRequest,
    ) -> anyhow::Result<v1::BeginSalvageResponse> {
        let (lost, worker, mut tx) = (
            relay_proto::read_fence(request.fence.as_ref())?,
            call.worker()?,
            self.begin(call).await?,
        );
        if lost.epoch == self.epoch {
            let lease = own_lease(&mut tx, call, lost).await?;
            return Ok(v1::BeginSalvageResponse {
                fence: request.fence,
                base_commit: lease.base.into(),
            });
        }
        // The lease may be newer than the backup, so a grant for the project is all that can be asked of the worker.
        let found = find_conversation(&mut tx, call, &lost.conversation.to_string()).await;
        let id = found.map_err(|error| {
            if error.is::<Refusal>() {
                never_held().into()
            } else {
                error
            }
        })?;
        let mut conversation = lock(&mut tx, id).await?;
        let (generation, is_new) =
            store::leases::stand_in(&mut tx, lost, worker, request.first_event.max(1) - 1).await?;
        if is_new && request.first_event > 0 {
            conversation.note_stand_in(
                &store::workers::full_name(&mut tx, worker).await?,
                generation,
            );
        }
        self.commit("salvage", tx, &conversation, None).await?;
        Ok(v1::BeginSalvageResponse {
            fence: Some(
                Fence {
                    generation,
                    epoch: self.epoch,
                    ..lost
                }
                .into(),
            ),
            base_commit: conversation.base.into(),
        })
    }
}
