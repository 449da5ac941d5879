-- When a deletion can no longer be undone.
ALTER TABLE conversations ADD purge_at timestamptz;
CREATE INDEX conversations_to_purge ON conversations (purge_at) WHERE purge_at IS NOT NULL;

ALTER TABLE projects
    ADD retention_days integer CHECK (retention_days > 0),
    -- Set from its deletion until all of it has gone. Its row stays, for the audit log.
    ADD purge_at timestamptz,
    ADD purged boolean NOT NULL DEFAULT false,
    -- When it last lost packs, which every coordinator's cache must then lose too.
    ADD lost_packs_at timestamptz,
    -- The last of its events' numbers that has been pruned from the feed.
    ADD feed_pruned bigint NOT NULL DEFAULT 0;

-- The members of a deleted project, for undoing that.
CREATE TABLE former_members (
    project uuid NOT NULL REFERENCES projects,
    account uuid NOT NULL REFERENCES accounts,
    role text NOT NULL,
    PRIMARY KEY (project, account)
);

-- A run of a purged conversation keeps its numbers, and has no conversation.
ALTER TABLE feed
    ALTER conversation DROP NOT NULL,
    ADD numbered_at timestamptz NOT NULL DEFAULT now();

-- Events go only all together, once their time has come, in a transaction that audits it.
CREATE INDEX purges ON audit (at) WHERE act = 'purged';
CREATE VIEW purges_of_this_transaction AS
SELECT subject FROM audit WHERE act = 'purged' AND at >= now() AND xmin = pg_current_xact_id()::xid;

CREATE FUNCTION require_purge() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM purges_of_this_transaction) OR EXISTS (
        SELECT FROM (SELECT DISTINCT conversation FROM gone) g
        WHERE g.conversation::text NOT IN (SELECT subject FROM purges_of_this_transaction)
           OR NOT EXISTS (SELECT FROM conversations WHERE id = g.conversation AND purge_at <= now())
           OR EXISTS (SELECT FROM events WHERE conversation = g.conversation)
    ) THEN
        RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NULL;
END
$$;
DROP TRIGGER append_only ON events;
DROP TRIGGER append_only ON salvaged_events;
CREATE TRIGGER append_only BEFORE TRUNCATE ON events FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE TRUNCATE ON salvaged_events FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_purge AFTER DELETE ON events REFERENCING OLD TABLE AS gone
    FOR EACH STATEMENT EXECUTE FUNCTION require_purge();
CREATE TRIGGER only_purge AFTER DELETE ON salvaged_events REFERENCING OLD TABLE AS gone
    FOR EACH STATEMENT EXECUTE FUNCTION require_purge();

-- For purging a conversation.
CREATE INDEX feed_by_conversation ON feed (conversation);
CREATE INDEX news_by_conversation ON news (conversation);
CREATE INDEX gaps_by_conversation ON gaps (conversation);
CREATE INDEX links_by_gap ON links (gap);

-- For what each heartbeat, tick or checkpoint asks.
DROP INDEX active_tasks;
CREATE INDEX active_tasks ON tasks (state) WHERE state IN ('queued', 'running', 'pausing');
CREATE INDEX pending_offers_by_recipient ON offers (recipient) WHERE state = 'pending';
CREATE INDEX conversations_by_age ON conversations (ordinal);
CREATE INDEX staged_packs ON packs (uploader) WHERE project IS NULL;
CREATE INDEX kept_packs ON packs (project, parent) INCLUDE (size) WHERE discard_at IS NULL;
CREATE INDEX histories_by_age ON packs (project, ordinal) WHERE is_history;
CREATE INDEX certificates_by_end ON certificates (expires_at);
CREATE INDEX revoked_devices ON devices (revoked_at) WHERE revoked_at IS NOT NULL;
CREATE INDEX retiring_devices ON devices (retires_at) WHERE retires_at IS NOT NULL;
CREATE INDEX devices_by_worker ON devices (worker) WHERE worker IS NOT NULL;
CREATE INDEX suspended_workers ON workers (id) WHERE suspended;
