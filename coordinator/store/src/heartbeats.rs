//! Many workers' heartbeats at once. Neither statement waits for a row that is locked.

use std::{collections::HashSet, time::Duration};

use relay_rules::identity::Usage;
use relay_types::ids::{ConnectionId, Fence, WorkerId};

use crate::{columns::encode, db::Db};

#[derive(Clone)]
pub struct Beat {
    pub worker: WorkerId,
    pub connection: ConnectionId,
    pub usage: Option<Usage>,
    pub renew: Vec<Fence>,
}

#[derive(Clone)]
pub struct Answer {
    /// Those of its leases that were held, and have been extended.
    pub renewed: Vec<Fence>,
    /// It has a lease or a console run, or its owner has an offer.
    pub may_have_orders: bool,
}

/// Counts each worker as online for `span` more, and extends its leases by `term`. A beat that is
/// passed over, as one of a replaced connection is, has no answer.
pub async fn record(
    db: &mut Db,
    beats: &[Beat],
    span: Duration,
    term: Duration,
) -> sqlx::Result<Vec<Option<Answer>>> {
    let workers: Vec<_> = beats.iter().map(|beat| beat.worker.0).collect();
    let connections: Vec<_> = beats.iter().map(|beat| beat.connection.0).collect();
    let usages: Vec<_> = beats
        .iter()
        .map(|beat| beat.usage.as_ref().map(encode))
        .collect();
    let online = sqlx::query!(
        r#"WITH free AS (
               SELECT b.*
               FROM unnest((SELECT $1::uuid[]), (SELECT $2::uuid[]), (SELECT $3::bytea[]))
                    WITH ORDINALITY b (id, connection, usage, place),
               LATERAL (SELECT FROM workers WHERE id = b.id AND connection = b.connection
                        FOR NO KEY UPDATE SKIP LOCKED) locked
           )
           UPDATE workers w
           SET online_until = now() + make_interval(secs => $4), last_seen_at = now(),
               usage = coalesce(f.usage, w.usage)
           FROM free f WHERE w.id = f.id
           RETURNING f.place AS "place!",
               EXISTS (SELECT FROM leases WHERE worker = w.id AND state <> 'released')
               OR EXISTS (SELECT FROM offers WHERE recipient = w.owner AND state = 'pending')
               OR EXISTS (SELECT FROM console_runs WHERE worker = w.id AND NOT finished)
               AS "may_have_orders!""#,
        &workers,
        &connections,
        &usages as &[Option<Vec<u8>>],
        span.as_secs_f64()
    )
    .fetch_all(&mut *db)
    .await?;

    let beat_of = |place: i64| &beats[place as usize - 1];
    let asked = online.iter().map(|row| beat_of(row.place));
    let asked: Vec<_> = asked
        .flat_map(|beat| beat.renew.iter().map(|fence| (beat.worker, *fence)))
        .collect();
    let extended = extend(db, &asked, term).await?;
    let mut answers = vec![None; beats.len()];
    for row in online {
        let Beat { worker, renew, .. } = beat_of(row.place);
        let is_extended = |fence: &Fence| extended.contains(&(*worker, *fence));
        answers[row.place as usize - 1] = Some(Answer {
            renewed: renew.iter().copied().filter(is_extended).collect(),
            may_have_orders: row.may_have_orders,
        });
    }
    Ok(answers)
}

async fn extend(
    db: &mut Db,
    asked: &[(WorkerId, Fence)],
    term: Duration,
) -> sqlx::Result<HashSet<(WorkerId, Fence)>> {
    if asked.is_empty() {
        return Ok(HashSet::new());
    }
    let workers: Vec<_> = asked.iter().map(|(worker, _)| worker.0).collect();
    let conversations: Vec<_> = asked
        .iter()
        .map(|(_, fence)| fence.conversation.0)
        .collect();
    let generations: Vec<_> = asked.iter().map(|(_, fence)| fence.generation.0).collect();
    let places = sqlx::query_scalar!(
        r#"WITH free AS (
               SELECT a.*
               FROM unnest((SELECT $1::uuid[]), (SELECT $2::uuid[]), (SELECT $3::bigint[]))
                    WITH ORDINALITY a (worker, conversation, generation, place),
               LATERAL (SELECT FROM leases
                        WHERE conversation = a.conversation AND generation = a.generation
                          AND worker = a.worker AND state = 'held'
                        FOR NO KEY UPDATE SKIP LOCKED) locked
           )
           UPDATE leases l SET expires_at = clock_timestamp() + make_interval(secs => $4)
           FROM free f WHERE l.conversation = f.conversation AND l.generation = f.generation
           RETURNING f.place AS "place!""#,
        &workers,
        &conversations,
        &generations,
        term.as_secs_f64()
    )
    .fetch_all(db)
    .await?;
    Ok(places
        .into_iter()
        .map(|place| asked[place as usize - 1])
        .collect())
}
