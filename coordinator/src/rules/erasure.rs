//! Which events an erasure takes, and what it leaves of their conversation.

use std::collections::{HashMap, HashSet};

use prost::Message;
use relay_proto::{
    Refusal,
    ids::{CommitId, Seq, short},
    text::count,
    v1::{self, Event, LeaseState, OfferState, StopReason, TaskState, event::Kind},
};
use time::OffsetDateTime;

use super::{Conversation, Head, timestamp};

/// A shorter text would match what it was not meant to.
const SHORTEST_TEXT: usize = 6;

/// The events to erase: those named, and those that hold a text.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub seqs: &'a [Seq],
    pub text: Option<&'a str>,
}

pub struct Erasure {
    pub tombstones: Vec<Event>,
    /// Tombstones of salvaged events, which go by their generation and their worker's number.
    pub salvaged: Vec<Event>,
    pub commits: Vec<CommitId>,
    /// What the conversation falls back to, if `commits` has its head.
    pub head: Option<Head>,
}

impl Target<'_> {
    /// The tombstones for the transcript and for the salvaged events. A reply goes with its pieces, across which a
    /// text may be split, and a command's start with its end.
    pub fn tombstones(
        self,
        events: &[Event],
        salvaged: &[Event],
        now: OffsetDateTime,
    ) -> Result<[Vec<Event>; 2], Refusal> {
        if self.text.is_some_and(|text| text.len() < SHORTEST_TEXT) {
            return Err(
                Refusal::invalid(format!("the text has fewer than {SHORTEST_TEXT} bytes"))
                    .hint("Give the whole secret"),
            );
        }
        if let Some(seq) = self
            .seqs
            .iter()
            .find(|seq| !(1..=events.len() as Seq).contains(seq))
        {
            return Err(Refusal::not_found(format!("there is no event {seq}"))
                .hint("`relayctl events CONV --json` shows their numbers"));
        }
        let all = || {
            events
                .iter()
                .map(|event| (event, false))
                .chain(salvaged.iter().map(|event| (event, true)))
        };
        let is_hit = |(event, is_salvaged): (&Event, bool)| {
            (!is_salvaged && self.seqs.contains(&event.seq)) || self.is_in(&event.encode_to_vec())
        };
        let mut streamed = HashMap::<_, String>::new();
        for (event, _) in all() {
            if let Some(Kind::ReplyPiece(piece)) = &event.kind {
                *streamed
                    .entry((event.generation, piece.id.as_str()))
                    .or_default() += &piece.text;
            }
        }
        let split = streamed
            .iter()
            .filter(|(_, text)| self.is_in(text.as_bytes()))
            .map(|(item, _)| *item);
        let items: HashSet<_> = all()
            .filter(|found| is_hit(*found))
            .filter_map(|(event, _)| item(event))
            .chain(split)
            .collect();
        let taken = all().filter(|found| {
            is_hit(*found) || item(found.0).is_some_and(|item| items.contains(&item))
        });
        let mut tombstones = [Vec::new(), Vec::new()];
        for (event, is_salvaged) in
            taken.filter(|(event, _)| !matches!(event.kind, Some(Kind::Erased(_))))
        {
            let erased = v1::Erased {
                was: event.kind.as_ref().map_or("", Kind::word).to_owned(),
                erased_at: Some(timestamp(now)),
            };
            tombstones[usize::from(is_salvaged)].push(Event {
                kind: Some(Kind::Erased(erased)),
                ..*event
            });
        }
        Ok(tombstones)
    }

    pub fn is_in(self, bytes: &[u8]) -> bool {
        self.text
            .is_some_and(|text| String::from_utf8_lossy(bytes).contains(text))
    }
}

fn item(event: &Event) -> Option<(i64, &str)> {
    let id = match event.kind.as_ref()? {
        Kind::ReplyPiece(piece) => &piece.id,
        Kind::Reply(reply) => &reply.id,
        Kind::CommandStarted(run) => &run.id,
        Kind::CommandFinished(run) => &run.id,
        _ => return None,
    };
    Some((event.generation, id))
}

/// These commits and all that were built on them. `parents` has each commit with its parent, oldest first.
pub fn with_descendants(named: &[CommitId], parents: &[(CommitId, CommitId)]) -> Vec<CommitId> {
    let mut taken = Vec::new();
    for (commit, parent) in parents {
        if (named.contains(commit) || taken.contains(parent)) && !taken.contains(commit) {
            taken.push(*commit);
        }
    }
    taken
}

impl Erasure {
    pub fn summary(&self) -> String {
        let events = (self.tombstones.len() + self.salvaged.len()) as i64;
        format!(
            "{} and {}",
            count(events, "event"),
            count(self.commits.len() as i64, "checkpoint")
        )
    }
}

impl Conversation {
    /// `events` is the transcript as it was. Whatever anyone had agreed to is void, since the context changes.
    pub fn erase(
        &mut self,
        erasure: &Erasure,
        target: Target<'_>,
        events: &[Event],
    ) -> Result<(), Refusal> {
        let (lease, id) = (self.lease_state(), short(self.id));
        if lease == LeaseState::Held
            || (lease == LeaseState::Unconfirmed && !erasure.commits.is_empty())
        {
            return Err(Refusal::wrong_state(
                "a worker has the conversation's lease, and could write the secret again",
            )
            .hint(format!(
                "Have its driver or a maintainer run `relayctl pause {id}`, after a takeover if the worker is silent"
            )));
        }
        let is_erased = |seq: Seq| {
            erasure
                .tombstones
                .iter()
                .any(|tombstone| tombstone.seq == seq)
        };
        if is_erased(1) {
            self.title = "(erased)".to_owned();
        }
        self.check_override
            .take_if(|check| target.is_in(check.as_bytes()));
        self.last_check.take_if(|check| is_erased(check.seq));
        if let Some(stranded) = self
            .stranded
            .as_mut()
            .filter(|stranded| target.is_in(stranded.error.as_bytes()))
        {
            stranded.error = "(erased)".to_owned();
        }
        // A prompt that is gone can never be delivered, so it must not keep the task open.
        let is_prompt = |event: &&Event| {
            event.task == self.task.number && matches!(event.kind, Some(Kind::Prompt(_)))
        };
        self.task.last_prompt = events
            .iter()
            .filter(is_prompt)
            .map(|event| event.seq)
            .rfind(|seq| !is_erased(*seq))
            .unwrap_or(0);
        (self.task.detail, self.task.note) = Default::default();
        self.head = erasure.head.unwrap_or(self.head);
        self.lease
            .iter_mut()
            .for_each(|lease| lease.approvals.clear());
        self.erasures += 1;

        for offer in &mut self.offers {
            (offer.note, offer.terms.check, offer.terms.setup) = Default::default();
        }
        self.end_offers(OfferState::Superseded, |_| true);
        self.rest_if_unanswered(None);
        if self.task.state == TaskState::Queued {
            self.stop(StopReason::TermsChanged, None);
        }
        self.record(Kind::Notice(v1::Notice {
            text: format!("The coordinator's operator erased {}.", erasure.summary()),
        }));
        self.rewrite_context(None, "");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_found_across_pieces_and_across_the_fence() {
        let piece = |seq, id: &str, text: &str| Event {
            seq,
            kind: Some(Kind::ReplyPiece(v1::ReplyPiece {
                id: id.into(),
                text: text.into(),
            })),
            ..Default::default()
        };
        let (events, salvaged) = (
            [piece(1, "a", "open se"), piece(2, "b", "same")],
            [piece(7, "a", "same")],
        );
        let found = Target {
            seqs: &[],
            text: Some("open sesame"),
        }
        .tombstones(&events, &salvaged, OffsetDateTime::UNIX_EPOCH);
        assert_eq!(
            found
                .unwrap()
                .map(|events| events.iter().map(|event| event.seq).collect::<Vec<_>>()),
            [[1], [7]]
        );
    }
}
