//! Turns what an agent reports into events, and its streamed text into few of them.

use std::time::SystemTime;

use relay_agents::shaping::{MAX_REPLY_BYTES, looks_like_a_test};
use relay_proto::{v1, v1::event::Kind};

use super::{advice::Advisor, event_log::EventLog, workspace::SharedWorkspace};

pub struct Recorder<'a> {
    workspace: &'a SharedWorkspace,
    log: &'a EventLog<'a>,
    advisor: &'a Advisor<'a>,
    streaming: Option<StreamedReply>,
}

/// A reply as far as it has come. All of it is kept, because a secret can be split across its
/// pieces.
struct StreamedReply {
    id: String,
    text: String,
    /// How much of it has become events.
    recorded: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(
        workspace: &'a SharedWorkspace,
        log: &'a EventLog<'a>,
        advisor: &'a Advisor<'a>,
    ) -> Self {
        Self {
            workspace,
            log,
            advisor,
            streaming: None,
        }
    }

    /// `check` is the project's check command, by which a run of it is known for a test.
    pub async fn record(&mut self, mut kind: Kind, at: SystemTime, check: Option<&str>) {
        match &mut kind {
            Kind::CommandFinished(run) if looks_like_a_test(&run.command, check) => {
                let tree = self
                    .workspace
                    .with(move |workspace| workspace.tree_at(at))
                    .await;
                run.test = true;
                // With no tree, the result counts as stale.
                run.tree = tree.ok().flatten().map(Into::into);
            }
            Kind::CommandFinished(_) | Kind::FilesEdited(_) => self.workspace.find_secrets().await,
            _ => {}
        }
        self.log.shape(&mut kind);
        let mut advice = None;
        match &kind {
            Kind::ReplyPiece(piece) => return self.stream(piece),
            Kind::Reply(reply) => {
                self.streaming.take_if(|streaming| streaming.id == reply.id);
            }
            Kind::CommandFinished(run) => advice = self.advisor.advice(run),
            _ => {}
        }
        self.flush();
        self.log.record(kind);
        if let Some(advice) = advice {
            self.advisor.say_once(advice);
        }
    }

    fn stream(&mut self, piece: &v1::ReplyPiece) {
        self.streaming.take_if(|streaming| streaming.id != piece.id);
        let streaming = self.streaming.get_or_insert_with(|| StreamedReply {
            id: piece.id.clone(),
            text: String::new(),
            recorded: 0,
        });
        // Past this, only the whole reply's head and tail are kept.
        if streaming.text.len() < MAX_REPLY_BYTES {
            streaming.text += &piece.text[..piece.text.floor_char_boundary(MAX_REPLY_BYTES)];
        }
    }

    /// Records the streamed text, but for an end that could still turn out to be the start of a
    /// secret.
    pub fn flush(&mut self) {
        let Some(StreamedReply { id, text, recorded }) = &mut self.streaming else {
            return;
        };
        let settled = self.log.masker.settled(text);
        if settled > *recorded {
            let piece = v1::ReplyPiece {
                id: id.clone(),
                text: self.log.masker.mask_part(text, *recorded..settled),
            };
            *recorded = settled;
            self.log.record(Kind::ReplyPiece(piece));
        }
    }
}
