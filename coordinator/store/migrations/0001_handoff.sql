-- Enums are stored as their lower-case words, and `ordinal` columns order listings.
-- Text from agents and prompts is `bytea`, because `text` cannot hold NUL.

CREATE TABLE cluster (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    epoch    uuid    NOT NULL,
    ca_pin   text    NOT NULL,
    demo     boolean NOT NULL
);

CREATE TABLE accounts (
    id         uuid PRIMARY KEY,
    ordinal    bigint GENERATED ALWAYS AS IDENTITY,
    name       text NOT NULL UNIQUE,
    admin      boolean NOT NULL,
    joined     boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    disabled   boolean NOT NULL DEFAULT false
);

CREATE TABLE projects (
    id            uuid PRIMARY KEY,
    ordinal       bigint GENERATED ALWAYS AS IDENTITY,
    name          text NOT NULL,
    base_commit   text NOT NULL,
    base_tree     text NOT NULL,
    root_commit   text NOT NULL,
    -- The preset for a usage limit: 'team', or 'worker' with its id.
    at_limit      text,
    at_limit_id   uuid,
    check_command text,
    setup_command text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    removed_at    timestamptz
);
CREATE UNIQUE INDEX projects_by_name ON projects (name) WHERE removed_at IS NULL;

CREATE TABLE members (
    project uuid NOT NULL REFERENCES projects,
    account uuid NOT NULL REFERENCES accounts,
    ordinal bigint GENERATED ALWAYS AS IDENTITY,
    role    text NOT NULL,
    PRIMARY KEY (project, account)
);
CREATE INDEX members_by_account ON members (account);

-- An account that has sent files from a checkout has a row here that stands for it, with the account's own id. That
-- row is removed from the start, so it is never listed or run.
CREATE TABLE workers (
    id           uuid PRIMARY KEY,
    ordinal      bigint GENERATED ALWAYS AS IDENTITY,
    owner        uuid NOT NULL REFERENCES accounts,
    name         text NOT NULL,
    adapter      text NOT NULL,
    funding      text NOT NULL,
    opted_out    boolean NOT NULL DEFAULT false,
    suspended    boolean NOT NULL DEFAULT false,
    -- For an organization worker. A budget that is null is no limit.
    approved     boolean NOT NULL DEFAULT false,
    task_tokens  bigint,
    daily_tokens bigint,
    -- The tokens spent on `tokens_day`, in UTC.
    tokens_day   date,
    tokens_spent bigint NOT NULL DEFAULT 0,
    -- An encoded relay.v1.Usage.
    usage        bytea,
    -- Its one link, and when by the worker's clock that was dialled.
    connection   uuid,
    dialled_at   timestamptz,
    online_until timestamptz NOT NULL DEFAULT '-infinity',
    last_seen_at timestamptz,
    removed_at   timestamptz
);
CREATE UNIQUE INDEX workers_by_name ON workers (owner, name) WHERE removed_at IS NULL;

-- A grant ends with its owner's membership.
CREATE TABLE grants (
    worker  uuid NOT NULL REFERENCES workers,
    project uuid NOT NULL,
    owner   uuid NOT NULL,
    PRIMARY KEY (worker, project),
    FOREIGN KEY (project, owner) REFERENCES members ON DELETE CASCADE
);
CREATE INDEX grants_by_project ON grants (project, owner);

-- One login, through all of its renewals. Revoking it ends every certificate that it has had or is being issued.
CREATE TABLE devices (
    id         uuid PRIMARY KEY,
    ordinal    bigint GENERATED ALWAYS AS IDENTITY,
    account    uuid NOT NULL REFERENCES accounts,
    -- Set when its certificates name one of the account's workers rather than the account.
    worker     uuid REFERENCES workers,
    name       text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    revoked_at timestamptz
);
CREATE INDEX devices_by_account ON devices (account);

CREATE TABLE certificates (
    fingerprint bytea PRIMARY KEY,
    device      uuid NOT NULL REFERENCES devices,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX certificates_by_device ON certificates (device);

CREATE TABLE invites (
    id          uuid PRIMARY KEY,
    ordinal     bigint GENERATED ALWAYS AS IDENTITY,
    kind        text NOT NULL,
    account     uuid REFERENCES accounts,
    -- The device that asked for it, and so knows its secret. It is good only while that one is. Null for the operator.
    issuer      uuid REFERENCES devices,
    secret_hash bytea NOT NULL UNIQUE,
    expires_at  timestamptz NOT NULL,
    revoked_at  timestamptz,
    -- Once spent: who by, and the reply, so that the same key can ask again.
    key_hash    bytea,
    reply       bytea
);

-- A pack with no project is staged. One with `discard_at` is staged or replaced, and is swept then.
CREATE TABLE packs (
    id         uuid PRIMARY KEY,
    ordinal    bigint GENERATED ALWAYS AS IDENTITY,
    uploader   uuid NOT NULL REFERENCES accounts,
    size       bigint NOT NULL DEFAULT 0,
    project    uuid REFERENCES projects,
    commit     text,
    parent     text,
    -- An import or an added commit, which conversations can start from.
    is_history boolean NOT NULL DEFAULT false,
    discard_at timestamptz
);
CREATE INDEX packs_by_commit ON packs (project, commit);
CREATE UNIQUE INDEX one_history_per_commit ON packs (project, commit) WHERE is_history;
CREATE INDEX packs_to_discard ON packs (discard_at) WHERE discard_at IS NOT NULL;

CREATE TABLE pack_chunks (
    pack   uuid NOT NULL REFERENCES packs ON DELETE CASCADE,
    number integer NOT NULL,
    bytes  bytea NOT NULL,
    PRIMARY KEY (pack, number)
);
-- Packs are compressed already.
ALTER TABLE pack_chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;

-- Every operation on a conversation begins by locking its row here.
CREATE TABLE conversations (
    id               uuid PRIMARY KEY,
    ordinal          bigint GENERATED ALWAYS AS IDENTITY,
    project          uuid NOT NULL REFERENCES projects,
    title            text NOT NULL,
    base_commit      text NOT NULL,
    check_override   text,
    -- The newest task, lease, event, context and checkpoint.
    task             integer NOT NULL,
    generation       bigint NOT NULL,
    last_seq         bigint NOT NULL,
    context_version  integer NOT NULL,
    head_commit      text NOT NULL,
    head_tree        text NOT NULL,
    -- An encoded relay.v1.CheckResult.
    last_check       bytea,
    -- The worker on which a failed checkpoint left newer files, and the error.
    stranded_on      uuid REFERENCES workers,
    checkpoint_error text,
    erasures         integer NOT NULL,
    created_at       timestamptz NOT NULL,
    updated_at       timestamptz NOT NULL
);
CREATE INDEX conversations_by_project ON conversations (project, ordinal);

CREATE TABLE tasks (
    conversation   uuid NOT NULL REFERENCES conversations,
    number         integer NOT NULL,
    state          text NOT NULL,
    reason         text NOT NULL,
    detail         text NOT NULL,
    resets_at      timestamptz,
    driver         uuid NOT NULL REFERENCES accounts,
    worker         uuid NOT NULL REFERENCES workers,
    first_tree     text NOT NULL,
    check_failures integer NOT NULL,
    last_prompt    bigint NOT NULL,
    delivered      bigint NOT NULL,
    -- While queued: what the driver said yes to.
    yes_commit     text,
    yes_context    integer,
    yes_check      text,
    yes_setup      text,
    not_before     timestamptz,
    -- While pausing: whether the stop waits for a safe boundary.
    gently         boolean NOT NULL,
    -- Spent on organization workers.
    tokens         bigint NOT NULL,
    -- What follows the stop: 'cancel', 'worker', 'account' or 'team', with whom it names and the sender's note.
    next           text,
    next_id        uuid,
    note           text NOT NULL,
    PRIMARY KEY (conversation, number)
);
CREATE UNIQUE INDEX one_unfinished_task ON tasks (conversation) WHERE state NOT IN ('completed', 'failed', 'cancelled');
CREATE INDEX active_tasks ON tasks (worker) WHERE state IN ('queued', 'running');

CREATE TABLE leases (
    conversation  uuid NOT NULL REFERENCES conversations,
    generation    bigint NOT NULL,
    worker        uuid NOT NULL REFERENCES workers,
    driver        uuid NOT NULL REFERENCES accounts,
    state         text NOT NULL,
    -- Ended by a takeover, not by its worker.
    fenced        boolean NOT NULL,
    base_commit   text NOT NULL,
    check_command text,
    setup_command text,
    check_retries integer NOT NULL,
    -- How many of the worker's events are stored, salvaged ones included.
    acknowledged  bigint NOT NULL,
    expires_at    timestamptz NOT NULL,
    token_allowance bigint,
    -- Encoded relay.v1.Approvals that the worker has not finished with, each in the state that its answer gave it.
    approvals     bytea[] NOT NULL,
    PRIMARY KEY (conversation, generation)
);
CREATE INDEX leases_by_worker ON leases (worker);
CREATE UNIQUE INDEX one_open_lease ON leases (conversation) WHERE state <> 'released';
CREATE UNIQUE INDEX one_lease_per_worker ON leases (worker) WHERE state <> 'released';

CREATE TABLE events (
    conversation uuid NOT NULL REFERENCES conversations,
    seq          bigint NOT NULL CHECK (seq > 0),
    task         integer NOT NULL,
    generation   bigint NOT NULL,
    -- The worker's own number within the generation. Null for the coordinator's events.
    number       bigint,
    kind         text NOT NULL,
    -- An encoded relay.v1.Event.
    body         bytea NOT NULL,
    PRIMARY KEY (conversation, seq)
);
CREATE INDEX prompts ON events (conversation, seq) WHERE kind = 'prompt';

CREATE TABLE salvaged_events (
    conversation uuid NOT NULL,
    generation   bigint NOT NULL,
    number       bigint NOT NULL,
    kind         text NOT NULL,
    body         bytea NOT NULL,
    PRIMARY KEY (conversation, generation, number),
    FOREIGN KEY (conversation, generation) REFERENCES leases
);

CREATE TABLE audit (
    ordinal bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- Null for the operator.
    actor   uuid REFERENCES accounts,
    act     text NOT NULL,
    project uuid REFERENCES projects,
    subject text NOT NULL,
    detail  text NOT NULL
);
CREATE INDEX erasures ON audit (subject) WHERE act = 'erased';

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON events FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON salvaged_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The one change that an event allows: to a tombstone in the same place, in a transaction that audits the erasure.
CREATE FUNCTION allow_only_erasure() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.kind = 'erased' AND to_jsonb(NEW) - 'kind' - 'body' = to_jsonb(OLD) - 'kind' - 'body' AND EXISTS (
        SELECT FROM audit WHERE act = 'erased' AND subject = OLD.conversation::text AND xmin = pg_current_xact_id()::xid
    ) THEN
        RETURN NEW;
    END IF;
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;
CREATE TRIGGER only_erasure BEFORE UPDATE ON events FOR EACH ROW EXECUTE FUNCTION allow_only_erasure();
CREATE TRIGGER only_erasure BEFORE UPDATE ON salvaged_events FOR EACH ROW EXECUTE FUNCTION allow_only_erasure();

-- The events that a context cites, kept current as events are written, so that writing one reads no transcript.
CREATE TABLE landmarks (
    conversation uuid NOT NULL,
    topic        text NOT NULL,
    key          text NOT NULL,
    seq          bigint NOT NULL,
    PRIMARY KEY (conversation, topic, key)
);
CREATE INDEX landmarks_by_age ON landmarks (conversation, topic, seq);

CREATE TABLE checkpoints (
    ordinal      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    conversation uuid NOT NULL,
    generation   bigint NOT NULL,
    kind         text NOT NULL,
    commit       text NOT NULL,
    tree         text NOT NULL,
    -- Null if the commit is the lease's base.
    pack         uuid REFERENCES packs,
    -- An encoded relay.v1.Checkpoint, and the changed files as an encoded relay.v1.FilesEdited.
    summary      bytea NOT NULL,
    changes      bytea NOT NULL,
    -- A checkout's lease is written in the same transaction.
    FOREIGN KEY (conversation, generation) REFERENCES leases DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX checkpoints_by_conversation ON checkpoints (conversation, ordinal);
CREATE INDEX checkpoints_by_pack ON checkpoints (pack);

CREATE TABLE contexts (
    conversation uuid NOT NULL REFERENCES conversations,
    version      integer NOT NULL,
    text         bytea NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (conversation, version)
);

CREATE TABLE idempotency_keys (
    account    uuid NOT NULL REFERENCES accounts,
    key        text NOT NULL,
    input_hash bytea NOT NULL,
    -- The id of whatever the call made.
    made       uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (account, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
