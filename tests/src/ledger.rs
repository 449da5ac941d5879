//! What must hold of a database after any faults, read from its rows and not through the API.

use std::collections::{BTreeMap, HashSet};

use prost::Message;
use relay_proto::v1::{Event, LeaseState, event::Kind};

use crate::{runtime::block_on, team::Team};

/// One conversation as it is stored.
#[derive(Default)]
pub struct Stored {
    /// Each with its worker's own number, if a worker reported it.
    pub events: Vec<(Event, Option<i64>)>,
    pub salvaged: Vec<Event>,
}

pub fn read(team: &Team) -> BTreeMap<String, Stored> {
    let mut db = team.database().unwrap();
    let query = "SELECT conversation::text, body, number, seq, false FROM events
                 UNION ALL
                 SELECT conversation::text, body, number, number, true FROM salvaged_events
                 ORDER BY 4";
    let query = sqlx::query_as::<_, (String, Vec<u8>, Option<i64>, i64, bool)>(query);
    let mut all = BTreeMap::<_, Stored>::new();
    for (conversation, body, number, _, is_salvaged) in block_on(query.fetch_all(&mut db)).unwrap()
    {
        let stored = all.entry(conversation).or_default();
        let event = Event::decode(body.as_slice()).unwrap();
        if is_salvaged {
            stored.salvaged.push(event)
        } else {
            stored.events.push((event, number))
        }
    }
    all
}

impl Stored {
    /// The worker's numbers of a generation's events: those in the transcript, then the salvage.
    pub fn numbers(&self, generation: i64) -> Vec<i64> {
        let kept = self
            .events
            .iter()
            .filter(|(event, _)| event.generation == generation)
            .filter_map(|(_, number)| *number);
        kept.chain(
            self.salvaged
                .iter()
                .filter(|event| event.generation == generation)
                .map(|event| event.seq),
        )
        .collect()
    }

    /// Gaps and repeats in either numbering, and commands that are reported twice.
    pub fn lost_or_repeated(&self) -> usize {
        let out_of_place = |numbers: Vec<i64>| {
            numbers
                .into_iter()
                .zip(1..)
                .filter(|(number, place)| number != place)
                .count()
        };
        let generations = 1..=self.events.last().map_or(0, |(event, _)| event.generation);
        let transcript = self.events.iter().map(|(event, _)| event);
        // What a checkout has as salvage may join the transcript later, and a worker's never does.
        let from_workers = self.events.iter().filter(|(_, number)| number.is_some());
        out_of_place(transcript.clone().map(|event| event.seq).collect())
            + generations
                .map(|generation| out_of_place(self.numbers(generation)))
                .sum::<usize>()
            + repeated_commands(transcript)
            + repeated_commands(from_workers.map(|(event, _)| event).chain(&self.salvaged))
    }

    /// Writes outside their generation's lease, and leases that began while another was open.
    pub fn out_of_turn(&self) -> usize {
        let mut open = None;
        let mut newest = 0;
        let mut faults = 0;
        for (event, number) in &self.events {
            let wrote = match &event.kind {
                Some(Kind::LeaseChanged(lease)) if lease.lease() == LeaseState::Released => {
                    open.take().map_or(Some(0), |_| None)
                }
                Some(Kind::LeaseChanged(_)) if open.is_none() && event.generation == newest + 1 => {
                    open = Some(event.generation);
                    newest = event.generation;
                    None
                }
                Some(Kind::LeaseChanged(_)) => Some(event.generation),
                Some(Kind::Checkpoint(checkpoint)) if checkpoint.covers_seq > 0 => {
                    Some(checkpoint.generation)
                }
                _ => number.map(|_| event.generation),
            };
            faults += usize::from(wrote.is_some() && wrote != open);
        }
        faults
    }
}

fn repeated_commands<'a>(events: impl Iterator<Item = &'a Event>) -> usize {
    let mut commands = HashSet::new();
    let is_repeat = |event: &&Event| match &event.kind {
        Some(Kind::CommandStarted(run)) => !commands.insert((run.id.clone(), false)),
        Some(Kind::CommandFinished(run)) => !commands.insert((run.id.clone(), true)),
        _ => false,
    };
    events.filter(is_repeat).count()
}

/// Each project's running total must be the size of its kept packs.
#[track_caller]
pub fn assert_totals(team: &Team) {
    let wrong = team.sql(
        "SELECT project || ' is off by ' || sum(bytes) FROM (
             SELECT project, bytes FROM pack_totals
             UNION ALL SELECT project, -size FROM packs WHERE project IS NOT NULL AND discard_at IS NULL
         ) parts GROUP BY project HAVING sum(bytes) <> 0",
    );
    assert_eq!(wrong.unwrap(), [""; 0]);
}

#[track_caller]
pub fn assert_sound(team: &Team) {
    assert_totals(team);
    for (conversation, stored) in read(team) {
        assert_eq!(
            (stored.lost_or_repeated(), stored.out_of_turn()),
            (0, 0),
            "{conversation}"
        );
    }
}
