-- A person's checkouts share one row of workers, which has the account's id, and can hold many leases.
DROP INDEX one_lease_per_worker;
CREATE UNIQUE INDEX one_lease_per_worker ON leases (worker) WHERE state <> 'released' AND worker <> driver;

-- The agents' own threads that belong to a conversation, and how much of each has been sent.
CREATE TABLE threads (
    account          uuid NOT NULL REFERENCES accounts,
    thread           text NOT NULL,
    conversation     uuid NOT NULL REFERENCES conversations,
    sent_millis      bigint NOT NULL,
    sent_entries     bigint NOT NULL,
    salvaged_millis  bigint NOT NULL,
    salvaged_entries bigint NOT NULL,
    commit           text NOT NULL,
    -- The lease under which it last wrote, or 0.
    generation       bigint NOT NULL,
    used_at          timestamptz NOT NULL DEFAULT clock_timestamp(),
    PRIMARY KEY (account, thread)
);
CREATE INDEX threads_by_conversation ON threads (conversation, account);

-- What people are to be told. A row goes after a week.
CREATE TABLE news (
    ordinal      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account      uuid NOT NULL REFERENCES accounts,
    conversation uuid NOT NULL REFERENCES conversations,
    text         text NOT NULL,
    offer        uuid,
    is_taken     boolean NOT NULL DEFAULT false,
    needs_mail   boolean NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX news_to_take ON news (account) WHERE NOT is_taken;
CREATE INDEX news_to_mail ON news (ordinal) WHERE needs_mail;
