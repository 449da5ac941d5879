//! Counts and listings of the whole database, for metrics and for an operator.

use crate::db::Db;

/// How many of something there are, by a state or a name.
pub struct Count {
    pub of: String,
    pub label: String,
    pub value: i64,
}

pub async fn counts(db: &mut Db, default_quota: i64) -> sqlx::Result<Vec<Count>> {
    sqlx::query_as!(
        Count,
        r#"SELECT 'tasks' AS "of!", state AS "label!", count(*) AS "value!" FROM tasks
               WHERE state NOT IN ('completed', 'failed', 'cancelled') GROUP BY 2
           UNION ALL SELECT 'leases', state, count(*) FROM leases
               WHERE state <> 'released' GROUP BY 2
           UNION ALL SELECT 'workers',
                   CASE WHEN online_until > now() THEN 'online' ELSE 'offline' END, count(*)
               FROM workers WHERE removed_at IS NULL GROUP BY 2
           UNION ALL SELECT 'gaps', state, count(*) FROM gaps WHERE ended_at IS NULL GROUP BY 2
           UNION ALL SELECT 'messages', status, count(*) FROM outbox GROUP BY 2
           UNION ALL SELECT 'storage_bytes', p.name, sum(bytes)::bigint
               FROM (SELECT project, bytes FROM pack_totals
                     UNION ALL SELECT project, size FROM images
                     UNION ALL SELECT project, -size FROM packs WHERE discard_at IS NULL AND id IN (
                         SELECT pack FROM checkpoints k JOIN conversations c ON c.id = k.conversation
                         WHERE c.purge_at IS NOT NULL)) counted
               JOIN projects p ON p.id = counted.project
               WHERE removed_at IS NULL GROUP BY 2
           UNION ALL SELECT 'quota_bytes', name, coalesce(quota, $1) FROM projects
               WHERE removed_at IS NULL"#,
        default_quota
    )
    .fetch_all(db)
    .await
}

/// A line for each account that can call, with its devices, workers and roles, and one for each
/// source of cancellations.
pub async fn who_has_access(db: &mut Db) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar!(
        r#"(SELECT format('%s (%s): devices [%s], workers [%s], projects [%s]', a.name,
               CASE WHEN a.admin THEN 'admin' WHEN a.service THEN 'service account'
                   ELSE 'member' END,
               (SELECT string_agg(name, ', ') FROM devices
                   WHERE account = a.id AND worker IS NULL AND revoked_at IS NULL
                       AND coalesce(retires_at > now(), true)),
               (SELECT string_agg(name, ', ') FROM workers
                   WHERE owner = a.id AND removed_at IS NULL),
               (SELECT string_agg(p.name || ' as ' || m.role, ', ')
                   FROM members m JOIN projects p ON p.id = m.project
                   WHERE m.account = a.id)) AS "line!"
           FROM accounts a WHERE a.joined AND NOT a.disabled ORDER BY a.name)
           UNION ALL
           (SELECT name || ' (source of cancellations)' FROM intake_sources ORDER BY name)"#
    )
    .fetch_all(db)
    .await
}
