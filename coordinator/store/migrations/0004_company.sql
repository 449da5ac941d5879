ALTER TABLE accounts ADD service boolean NOT NULL DEFAULT false, ADD CHECK (NOT (service AND admin));

-- When a service account's credential ends, after a rotation.
ALTER TABLE devices ADD retires_at timestamptz;

-- In bytes. Null is the coordinator's default.
ALTER TABLE projects ADD quota bigint;

ALTER TABLE conversations
    ADD archived boolean NOT NULL DEFAULT false,
    -- The W3C context of its newest start or stop.
    ADD traceparent text;

-- For a stand-in, whose generation is negative: the epoch and generation of a lease from before a restore.
ALTER TABLE leases ADD stands_for text;
CREATE UNIQUE INDEX one_stand_in ON leases (conversation, worker, stands_for) WHERE stands_for IS NOT NULL;

-- Numbers a project's events across its conversations. Readers add the rows, so writing an event costs nothing more.
-- A row is a run of one conversation's events, of which `through_seq` is the project's event number `through`.
CREATE TABLE feed (
    project      uuid NOT NULL REFERENCES projects,
    through      bigint NOT NULL,
    conversation uuid NOT NULL REFERENCES conversations,
    through_seq  bigint NOT NULL,
    PRIMARY KEY (project, through)
);

-- How far each conversation has been numbered.
CREATE TABLE feed_marks (
    conversation uuid PRIMARY KEY REFERENCES conversations,
    seq          bigint NOT NULL
);

CREATE VIEW valid_certificates AS
SELECT c.fingerprint, c.device, d.account, d.worker, d.rota_only, coalesce(w.suspended, false) AS suspended
FROM certificates c JOIN devices d ON d.id = c.device LEFT JOIN workers w ON w.id = d.worker
WHERE d.revoked_at IS NULL AND least(c.expires_at, d.retires_at) > clock_timestamp();
