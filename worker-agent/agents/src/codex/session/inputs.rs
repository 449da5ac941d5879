//! What a session gives the agent, from when it is sent until it is in the thread.

use anyhow::bail;
use relay_types::ids::Seq;
use serde_json::Value;
use uuid::Uuid;

use super::{Session, TurnState, questions::Asker};
use crate::{
    codex::protocol::{SentPart, StartTurn},
    said::{Entry, PromptImage},
    turn::{Input, Report},
};

pub enum Sent {
    ByRelay {
        request: u64,
        prompt_seq: Option<Seq>,
    },
    Typed(Vec<Entry>),
}

impl Session<'_> {
    pub(super) fn send(&mut self, input: Input) -> anyhow::Result<()> {
        let id = Uuid::new_v4().to_string();
        let request = self.rpc.request(&StartTurn {
            thread_id: &self.thread,
            client_user_message_id: &id,
            input: message(input.text, &input.images),
            environments: self.place.take().map(|place| vec![place]),
        })?;
        let prompt_seq = input.prompt_seq;
        self.undelivered.insert(
            id,
            Sent::ByRelay {
                request,
                prompt_seq,
            },
        );
        if self.is_idle() {
            self.state = TurnState::Requested;
        }
        Ok(())
    }

    pub(super) fn handle_reply(
        &mut self,
        id: u64,
        result: Result<Value, String>,
    ) -> anyhow::Result<Option<Report>> {
        if self.readings.is_awaited(id) {
            return Ok(self.readings.take_reply(result));
        }
        let is_for_input =
            |sent: &Sent| matches!(sent, Sent::ByRelay { request, .. } if *request == id);
        if let Err(error) = &result
            && self.undelivered.values().any(is_for_input)
        {
            bail!("Codex refused the prompt: {error}")
        }
        self.terminal.reply_if_waiting(id, result);
        Ok(None)
    }

    pub(super) async fn note_delivered(&mut self, input: &str) -> Report {
        self.is_prompted = true;
        let prompt_seq = match self.undelivered.remove(input) {
            Some(Sent::ByRelay { prompt_seq, .. }) => prompt_seq,
            Some(Sent::Typed(entries)) => {
                // Whatever the person types is their answer to what the agent asked on the side.
                self.questions
                    .withdraw(|asker| matches!(asker, Asker::Aside));
                self.report_typed(entries).await;
                None
            }
            None => None,
        };
        Report::Delivered {
            thread: Some(self.thread.clone()),
            prompt_seq,
        }
    }
}

/// The text, and then each image under its name.
pub fn message(text: String, images: &[PromptImage]) -> Vec<SentPart> {
    let mut parts = vec![SentPart::Text { text }];
    for image in images {
        parts.push(SentPart::Text {
            text: image.caption(),
        });
        parts.extend(image.data_url().map(|url| SentPart::Image { url }));
    }
    parts
}
