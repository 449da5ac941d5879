-- A browser's sign-in is a device, whose one certificate row holds the hash of its cookie.
ALTER TABLE devices ADD rota_only boolean NOT NULL DEFAULT false;

CREATE TABLE sso_identities (
    issuer  text NOT NULL,
    subject text NOT NULL,
    account uuid NOT NULL REFERENCES accounts,
    PRIMARY KEY (issuer, subject),
    UNIQUE (issuer, account)
);

-- For showing. The worker goes by its own copy.
ALTER TABLE grants ADD console_commands text[] NOT NULL DEFAULT '{}';

CREATE TABLE console_runs (
    id            uuid PRIMARY KEY,
    ordinal       bigint GENERATED ALWAYS AS IDENTITY,
    conversation  uuid NOT NULL REFERENCES conversations,
    worker        uuid NOT NULL REFERENCES workers,
    commit        text NOT NULL,
    command       text NOT NULL,
    is_check      boolean NOT NULL,
    setup_command text,
    started       boolean NOT NULL DEFAULT false,
    stopping      boolean NOT NULL DEFAULT false,
    finished      boolean NOT NULL DEFAULT false,
    exit_code     integer,
    output        bytea NOT NULL DEFAULT '',
    created_at    timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX one_console_run_per_worker ON console_runs (worker) WHERE NOT finished;
CREATE INDEX console_runs_by_conversation ON console_runs (conversation, ordinal);

CREATE INDEX lease_changes ON events (conversation, generation, seq) WHERE kind = 'lease_changed';
