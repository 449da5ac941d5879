//! Which events an erasure takes, and what it leaves of their conversation.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use relay_types::{
    ids::{CommitId, Generation, Seq},
    text::count,
};

use crate::{
    conversations::{Conversation, Head, Pace, title},
    events::{Erased, Event, EventKind, LeaseState, StopReason, TaskState},
    images,
    next_step::FilesStep,
    refusal::Refusal,
};

/// A shorter text would match what it was not meant to.
const SHORTEST_TEXT: usize = 6;
const ERASED: &str = "(erased)";

/// The events to erase: those named, and those that hold a text.
#[derive(Clone, Copy)]
pub struct ErasureTarget<'a> {
    pub seqs: &'a [Seq],
    pub text: Option<&'a str>,
}

/// An event with its stored bytes, so that a search covers every field.
pub struct StoredEvent {
    pub event: Event,
    pub bytes: Vec<u8>,
}

/// Every event of a conversation.
pub struct AllEvents {
    pub transcript: Vec<StoredEvent>,
    pub salvaged: Vec<StoredEvent>,
}

pub struct Tombstones {
    pub transcript: Vec<Event>,
    /// These go by their generation and their worker's number.
    pub salvaged: Vec<Event>,
}

/// A commit that a conversation added.
#[derive(Clone, Copy)]
pub struct AddedCommit {
    pub commit: CommitId,
    pub parent: CommitId,
}

pub struct Erasure {
    pub tombstones: Tombstones,
    pub commits: Vec<CommitId>,
    /// What the conversation falls back to, if `commits` has its head.
    pub head: Option<Head>,
}

/// Names a reply with its pieces, or a command's start with its end.
type ItemKey<'a> = (Generation, &'a str);

impl ErasureTarget<'_> {
    /// A reply goes with its pieces, across which a text may be split, and a command's start with
    /// its end.
    pub fn tombstones(self, all: &AllEvents, now: Timestamp) -> Result<Tombstones, Refusal> {
        self.check(all.transcript.len() as Seq)?;
        let is_named = |stored: &&StoredEvent| self.seqs.contains(&stored.event.seq);
        let holds_text = |stored: &&StoredEvent| self.is_in(&stored.bytes);
        let everything = || all.transcript.iter().chain(&all.salvaged);
        let hits = all
            .transcript
            .iter()
            .filter(is_named)
            .chain(everything().filter(holds_text));
        let mut items: HashSet<_> = hits.filter_map(|stored| stored.event.item()).collect();
        items.extend(self.split_replies(everything()));

        let is_taken = |stored: &&StoredEvent| {
            holds_text(stored)
                || stored
                    .event
                    .item()
                    .is_some_and(|item| items.contains(&item))
        };
        let bury = |stored: &StoredEvent| tombstone(&stored.event, now);
        Ok(Tombstones {
            transcript: all
                .transcript
                .iter()
                .filter(|stored| is_named(stored) || is_taken(stored))
                .filter_map(bury)
                .collect(),
            salvaged: all
                .salvaged
                .iter()
                .filter(is_taken)
                .filter_map(bury)
                .collect(),
        })
    }

    pub fn is_in(self, bytes: &[u8]) -> bool {
        self.text
            .is_some_and(|text| String::from_utf8_lossy(bytes).contains(text))
    }

    fn check(self, last_seq: Seq) -> Result<(), Refusal> {
        if self.text.is_some_and(|text| text.len() < SHORTEST_TEXT) {
            return Err(
                Refusal::invalid(format!("the text has fewer than {SHORTEST_TEXT} bytes"))
                    .hint("Give the whole secret"),
            );
        }
        match self.seqs.iter().find(|seq| !(1..=last_seq).contains(seq)) {
            Some(seq) => {
                Err(Refusal::not_found(format!("there is no event {seq}"))
                    .next(FilesStep::ListEvents))
            }
            None => Ok(()),
        }
    }

    /// The replies whose pieces, joined, hold the text.
    fn split_replies<'e>(self, events: impl Iterator<Item = &'e StoredEvent>) -> Vec<ItemKey<'e>> {
        let mut streamed = HashMap::<ItemKey<'e>, String>::new();
        for StoredEvent { event, .. } in events {
            if let EventKind::ReplyPiece(piece) = &event.kind {
                *streamed.entry((event.generation, &piece.id)).or_default() += &piece.text;
            }
        }
        streamed.retain(|_, text| self.is_in(text.as_bytes()));
        streamed.into_keys().collect()
    }
}

/// These commits and all that were built on them. `added` has the oldest first.
pub fn with_descendants(named: &[CommitId], added: &[AddedCommit]) -> Vec<CommitId> {
    let mut taken = Vec::new();
    for AddedCommit { commit, parent } in added {
        if (named.contains(commit) || taken.contains(parent)) && !taken.contains(commit) {
            taken.push(*commit);
        }
    }
    taken
}

/// The newest of `head` and its ancestors that is not erased.
pub fn surviving_head(mut head: CommitId, added: &[AddedCommit], erased: &[CommitId]) -> CommitId {
    while erased.contains(&head)
        && let Some(found) = added.iter().find(|added| added.commit == head)
    {
        head = found.parent;
    }
    head
}

impl Erasure {
    pub fn is_empty(&self) -> bool {
        self.event_count() == 0 && self.commits.is_empty()
    }

    pub fn summary(&self) -> String {
        format!(
            "{} and {}",
            count(self.event_count() as i64, "event"),
            count(self.commits.len() as i64, "checkpoint")
        )
    }

    /// The ids of the images in the prompts that it takes. `before` is the transcript as it was.
    pub fn images(&self, before: &AllEvents) -> Vec<String> {
        let Tombstones {
            transcript,
            salvaged,
        } = &self.tombstones;
        let place = |event: &Event| (event.generation, event.seq);
        let mut kinds = Vec::new();
        for (tombstones, events) in [
            (transcript, &before.transcript),
            (salvaged, &before.salvaged),
        ] {
            let places: HashSet<_> = tombstones.iter().map(place).collect();
            let taken = events
                .iter()
                .filter(|stored| places.contains(&place(&stored.event)));
            kinds.extend(taken.map(|stored| &stored.event.kind));
        }
        let images = images::stored_in(kinds).into_iter();
        images.map(|image| image.id.clone()).collect()
    }

    fn event_count(&self) -> usize {
        self.tombstones.transcript.len() + self.tombstones.salvaged.len()
    }

    fn takes(&self, seq: Seq) -> bool {
        self.tombstones
            .transcript
            .iter()
            .any(|tombstone| tombstone.seq == seq)
    }
}

impl Conversation {
    /// `before` is the transcript as it was. Whatever anyone had agreed to is void, since the
    /// context changes.
    pub fn erase(
        &mut self,
        erasure: &Erasure,
        target: ErasureTarget<'_>,
        before: &AllEvents,
    ) -> Result<(), Refusal> {
        let could_write = match self.lease_state() {
            LeaseState::Held => true,
            LeaseState::Unconfirmed => !erasure.commits.is_empty(),
            LeaseState::Released | LeaseState::Fenced => false,
        };
        if could_write {
            return Err(Refusal::wrong_state(
                "a worker has the conversation's lease, and could write the secret again",
            )
            .next(FilesStep::PauseBeforeErasing(self.id)));
        }
        self.erase_copies(erasure, target, before);
        // A prompt that is gone can never be delivered, so it must not keep the task open.
        let events = before.transcript.iter().map(|stored| &stored.event);
        let prompts = events.filter(|event| {
            event.task == self.task.number && matches!(event.kind, EventKind::Prompt(_))
        });
        self.task.last_prompt = prompts
            .map(|event| event.seq)
            .rfind(|seq| !erasure.takes(*seq))
            .unwrap_or(0);
        self.head = erasure.head.unwrap_or(self.head);
        self.erasures += 1;
        self.supersede_offers();
        self.rest_if_unanswered(None);
        if self.task.state() == TaskState::Queued {
            self.stop(StopReason::TermsChanged, Pace::AtOnce, None);
        }
        self.record(EventKind::Notice(format!(
            "The coordinator's operator erased {}.",
            erasure.summary()
        )));
        self.rewrite_context(None, "");
        Ok(())
    }

    /// Clears the fields that repeat text from the transcript.
    fn erase_copies(&mut self, erasure: &Erasure, target: ErasureTarget<'_>, before: &AllEvents) {
        let kinds = before.transcript.iter().map(|stored| &stored.event.kind);
        let titled_by = title::of_events(kinds).map(|(place, _)| place as Seq + 1);
        if titled_by.is_some_and(|seq| erasure.takes(seq)) || target.is_in(self.title.as_bytes()) {
            self.title = ERASED.to_owned();
        }
        self.check_override
            .take_if(|check| target.is_in(check.as_bytes()));
        self.last_check.take_if(|check| erasure.takes(check.seq));
        if let Some(stranded) = &mut self.stranded
            && target.is_in(stranded.error.as_bytes())
        {
            stranded.error = ERASED.to_owned();
        }
        self.task.erase_text();
        if let Some(lease) = &mut self.lease {
            lease.approvals.clear();
            lease.question = None;
        }
        for offer in &mut self.offers {
            offer.note.clear();
            offer.terms.check = None;
            offer.terms.setup = None;
        }
    }
}

/// `None` for an event that is a tombstone already.
fn tombstone(event: &Event, now: Timestamp) -> Option<Event> {
    if matches!(event.kind, EventKind::Erased(_)) {
        return None;
    }
    let erased = Erased {
        was: event.kind.word().to_owned(),
        erased_at: now,
    };
    Some(Event {
        kind: EventKind::Erased(erased),
        ..*event
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::events::ReplyPiece;

    #[test]
    fn a_text_is_found_across_pieces_and_across_the_fence() {
        let piece = |seq, id: &str, text: &str| StoredEvent {
            event: Event {
                seq,
                at: Timestamp::UNIX_EPOCH,
                task: 1,
                generation: Generation(1),
                kind: EventKind::ReplyPiece(ReplyPiece {
                    id: id.into(),
                    text: text.into(),
                }),
            },
            bytes: text.into(),
        };
        let all = AllEvents {
            transcript: vec![piece(1, "a", "open se"), piece(2, "b", "same")],
            salvaged: vec![piece(7, "a", "same")],
        };
        let target = ErasureTarget {
            seqs: &[],
            text: Some("open sesame"),
        };
        let found = target.tombstones(&all, Timestamp::UNIX_EPOCH).unwrap();
        let seqs = |events: &[Event]| events.iter().map(|event| event.seq).collect::<Vec<_>>();
        assert_eq!([seqs(&found.transcript), seqs(&found.salvaged)], [[1], [7]]);
    }
}
