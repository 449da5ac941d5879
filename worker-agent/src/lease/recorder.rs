//! Turns what an agent reports into events, and its streamed text into few of them.

use std::time::SystemTime;

use relay_program::describe;
use relay_proto::v1::{self, event::Kind};

use super::Lease;
use crate::shaping::{MAX_REPLY_BYTES, looks_like_a_test, shape};

pub(super) struct Recorder<'a> {
    lease: &'a Lease<'a>,
    streaming: Option<Streaming>,
}

/// A reply as far as it has come. All of it is kept, because a secret can be split across its pieces.
struct Streaming {
    id: String,
    text: String,
    /// How much of it has become events.
    recorded: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(lease: &'a Lease<'a>) -> Self {
        Self {
            lease,
            streaming: None,
        }
    }

    pub async fn record(&mut self, mut kind: Kind, at: SystemTime) {
        let lease = self.lease;
        match &mut kind {
            Kind::CommandFinished(run) => {
                run.test = looks_like_a_test(
                    &run.command,
                    lease.order().and_then(|order| order.check).as_deref(),
                );
                if run.test {
                    // With no tree, the result counts as stale.
                    run.tree = lease
                        .in_workspace(move |workspace| workspace.tree_at(at))
                        .await
                        .ok()
                        .flatten()
                        .map(Into::into);
                } else {
                    lease.find_secrets().await;
                }
            }
            Kind::FilesEdited(_) => lease.find_secrets().await,
            _ => {}
        }
        lease.shape(&mut kind);
        match &kind {
            Kind::ReplyPiece(next) => return self.stream(next),
            Kind::Reply(reply) => {
                drop(self.streaming.take_if(|streaming| streaming.id == reply.id))
            }
            _ => {}
        }
        let advice = if let Kind::CommandFinished(run) = &kind {
            lease.advice(run)
        } else {
            None
        };
        self.flush();
        lease.record(kind);
        advice.into_iter().for_each(|advice| lease.advise(advice));
    }

    fn stream(&mut self, next: &v1::ReplyPiece) {
        let same = self
            .streaming
            .take()
            .filter(|streaming| streaming.id == next.id);
        let streaming = self.streaming.insert(same.unwrap_or_else(|| Streaming {
            id: next.id.clone(),
            text: String::new(),
            recorded: 0,
        }));
        // Past this, only the whole reply's head and tail are kept.
        if streaming.text.len() < MAX_REPLY_BYTES {
            streaming.text += &next.text[..next.text.floor_char_boundary(MAX_REPLY_BYTES)];
        }
    }

    /// Records the streamed text, but for an end that could still turn out to be the start of a secret.
    pub fn flush(&mut self) {
        let Some(Streaming { id, text, recorded }) = &mut self.streaming else {
            return;
        };
        let settled = self.lease.masker.settled(text);
        if settled > *recorded {
            let piece = self
                .lease
                .masker
                .mask_part(text, std::mem::replace(recorded, settled)..settled);
            self.lease.record(Kind::ReplyPiece(v1::ReplyPiece {
                id: id.clone(),
                text: piece,
            }));
        }
    }
}

impl Lease<'_> {
    pub(super) fn shape(&self, kind: &mut Kind) {
        let limits = self.worker.link.limits();
        shape(
            kind,
            &self.masker,
            limits.output_bytes as usize,
            limits.prompt_bytes as usize,
        );
    }

    /// Whatever has just run may have written a secret file, and printed it too.
    pub(super) async fn find_secrets(&self) {
        if let Err(error) = self
            .in_workspace(|workspace| workspace.find_secrets())
            .await
        {
            tracing::warn!("cannot look for new secret files: {}", describe(&error));
        }
    }
}
