//! Adding to transcripts, and to the index that points into them.
//!
//! Each array is read through a subquery. That hides its length from the planner, which would
//! otherwise plan the statement anew for every batch. The plan may be made while a table is small,
//! so `OFFSET 0` and `ARRAY` keep it from reading one whole for each event.

use std::collections::HashMap;

use jiff::Timestamp;
use relay_rules::{
    conversations::{Conversation, NewEvent},
    event_index,
};
use relay_types::ids::Seq;
use uuid::Uuid;

use crate::{
    columns::{Time, encode},
    db::Db,
};

/// A conversation that has only grown by a worker's events, and was read with no lock.
pub struct Growth {
    conversation: Uuid,
    generation: i64,
    after: Seq,
    through: Seq,
    at: Timestamp,
    acknowledged: i64,
    /// The worker's certificate.
    fingerprint: Vec<u8>,
    rows: Rows,
}

/// New events and their index entries, as the arrays that one statement takes.
#[derive(Default)]
struct Rows {
    /// For each event, which of the statement's conversations it is of, from 1.
    calls: Vec<i64>,
    seqs: Vec<Seq>,
    tasks: Vec<i32>,
    generations: Vec<i64>,
    numbers: Vec<Option<i64>>,
    kinds: Vec<&'static str>,
    bodies: Vec<Vec<u8>>,
    indexed_calls: Vec<i64>,
    topics: Vec<String>,
    keys: Vec<String>,
    indexed_seqs: Vec<Option<Seq>>,
}

/// Stores the rows of each `call` that the query `target` gives, in the conversation `id`.
macro_rules! append_to {
    ($target:literal, $rows:ident $(, $argument:expr)* $(,)?) => {
        sqlx::query!(
            "WITH " + $target + r#", stored AS (
                 INSERT INTO events (conversation, seq, task, generation, number, kind, body)
                 SELECT id, seq, task, generation, number, kind, body
                 FROM unnest((SELECT $1::bigint[]), (SELECT $2::bigint[]), (SELECT $3::integer[]),
                             (SELECT $4::bigint[]), (SELECT $5::bigint[]), (SELECT $6::text[]),
                             (SELECT $7::bytea[]))
                      e (call, seq, task, generation, number, kind, body)
                 JOIN (SELECT call, id FROM target) t USING (call)
             ), updates AS (
                 SELECT id, topic, key, seq
                 FROM unnest((SELECT $8::bigint[]), (SELECT $9::text[]), (SELECT $10::text[]),
                             (SELECT $11::bigint[])) u (call, topic, key, seq)
                 JOIN (SELECT call, id FROM target) t USING (call)
             ), cleared AS (
                 DELETE FROM landmarks l USING (SELECT * FROM updates WHERE seq IS NULL OFFSET 0) u
                 WHERE l.conversation = u.id AND l.topic = u.topic AND l.key = u.key
             ), indexed AS (
                 INSERT INTO landmarks (conversation, topic, key, seq)
                 SELECT * FROM updates WHERE seq IS NOT NULL
                 ON CONFLICT (conversation, topic, key) DO UPDATE SET seq = excluded.seq
             )
             SELECT ARRAY(SELECT call FROM target) AS "calls!", clock_timestamp() AS "now!""#,
            &$rows.calls,
            &$rows.seqs,
            &$rows.tasks,
            &$rows.generations,
            &$rows.numbers as &[Option<i64>],
            &$rows.kinds as &[&str],
            &$rows.bodies,
            &$rows.indexed_calls,
            &$rows.topics,
            &$rows.keys,
            &$rows.indexed_seqs as &[Option<i64>]
            $(, $argument)*
        )
    };
}

pub(crate) async fn append(db: &mut Db, conversation: &Conversation) -> sqlx::Result<()> {
    if !conversation.changes.events.is_empty() {
        let mut rows = Rows::default();
        rows.add(1, Rows::of(&conversation.changes.events));
        append_to!(
            "target (call, id) AS (SELECT 1::bigint, $12::uuid)",
            rows,
            conversation.id.0
        )
        .fetch_one(db)
        .await?;
    }
    Ok(())
}

/// Stores many workers' events in one statement, and returns the database's time for each that it
/// has stored.
///
/// It passes over one unless the certificate is good, nobody has the conversation's lock, and the
/// transcript and the generation are as they were read. Whatever ends a lease adds an event, so
/// this is the same fence as under the lock.
pub async fn append_if_unmoved(
    db: &mut Db,
    mut all: Vec<Growth>,
) -> sqlx::Result<Vec<Option<Timestamp>>> {
    let mut rows = Rows::default();
    for (growth, call) in all.iter_mut().zip(1..) {
        rows.add(call, std::mem::take(&mut growth.rows));
    }
    let numbers = |field: fn(&Growth) -> i64| all.iter().map(field).collect::<Vec<_>>();
    let stored = append_to!(
        "free AS (
             SELECT g.*
             FROM unnest((SELECT $12::uuid[]), (SELECT $13::bigint[]), (SELECT $14::bigint[]),
                         (SELECT $15::bigint[]), (SELECT $16::timestamptz[]),
                         (SELECT $17::bigint[]), (SELECT $18::bytea[])) WITH ORDINALITY
                  g (id, generation, after, through, at, acknowledged, fingerprint, call),
             LATERAL (
                 SELECT FROM conversations c
                 WHERE c.id = g.id AND c.last_seq = g.after AND c.generation = g.generation
                   AND g.fingerprint = ANY (ARRAY(
                       SELECT fingerprint FROM valid_certificates
                       WHERE fingerprint = ANY ((SELECT $18)::bytea[]) AND NOT suspended))
                 FOR NO KEY UPDATE SKIP LOCKED
             ) locked
         ), target AS (
             UPDATE conversations c SET last_seq = f.through, updated_at = f.at
             FROM free f WHERE c.id = f.id AND c.last_seq = f.after
             RETURNING f.call, f.id, f.generation, f.acknowledged
         ), lease AS (
             UPDATE leases l SET acknowledged = t.acknowledged FROM target t
             WHERE l.conversation = t.id AND l.generation = t.generation
         )",
        rows,
        &all.iter()
            .map(|growth| growth.conversation)
            .collect::<Vec<_>>(),
        &numbers(|growth| growth.generation),
        &numbers(|growth| growth.after),
        &numbers(|growth| growth.through),
        &all.iter().map(|growth| Time(growth.at)).collect::<Vec<_>>() as &[Time],
        &numbers(|growth| growth.acknowledged),
        &all.iter()
            .map(|growth| growth.fingerprint.as_slice())
            .collect::<Vec<_>>() as &[&[u8]]
    )
    .fetch_one(db)
    .await?;
    let mut times = vec![None; all.len()];
    for call in stored.calls {
        times[call as usize - 1] = Some(stored.now.0);
    }
    Ok(times)
}

impl Growth {
    pub fn of(conversation: &Conversation, acknowledged: i64, fingerprint: &[u8]) -> Self {
        let events = &conversation.changes.events;
        Self {
            conversation: conversation.id.0,
            generation: conversation.generation().0,
            after: conversation.last_seq - events.len() as i64,
            through: conversation.last_seq,
            at: conversation.updated_at,
            acknowledged,
            fingerprint: fingerprint.to_vec(),
            rows: Rows::of(events),
        }
    }

    pub fn bytes(&self) -> usize {
        self.rows.bodies.iter().map(Vec::len).sum()
    }
}

impl Rows {
    /// They are of no call yet.
    fn of(events: &[NewEvent]) -> Self {
        let mut rows = Self::default();
        // Within a batch, the last update of a key stands.
        let mut index = HashMap::new();
        for NewEvent { event, number } in events {
            rows.seqs.push(event.seq);
            rows.tasks.push(event.task);
            rows.generations.push(event.generation.0);
            rows.numbers.push(*number);
            rows.kinds.push(event.kind.word());
            rows.bodies.push(encode(event));
            for update in event_index::updates(event) {
                index.insert((update.topic, update.key), update.seq);
            }
        }
        for ((topic, key), seq) in index {
            rows.topics.push(topic.to_string());
            rows.keys.push(key);
            rows.indexed_seqs.push(seq);
        }
        rows
    }

    fn add(&mut self, call: i64, more: Self) {
        self.seqs.extend(more.seqs);
        self.tasks.extend(more.tasks);
        self.generations.extend(more.generations);
        self.numbers.extend(more.numbers);
        self.kinds.extend(more.kinds);
        self.bodies.extend(more.bodies);
        self.calls.resize(self.seqs.len(), call);
        self.topics.extend(more.topics);
        self.keys.extend(more.keys);
        self.indexed_seqs.extend(more.indexed_seqs);
        self.indexed_calls.resize(self.keys.len(), call);
    }
}
