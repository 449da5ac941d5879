-- A worker runs several conversations at once. The scheduler counts them under the worker's lock.
ALTER TABLE workers ADD COLUMN slots integer NOT NULL DEFAULT 1 CHECK (slots > 0);
DROP INDEX one_lease_per_worker;
CREATE INDEX open_leases_by_worker ON leases (worker) WHERE state <> 'released';

-- The agent's question that waits for the driver.
ALTER TABLE leases ADD COLUMN question bytea;

-- What each driver's agents have used on each task.
CREATE TABLE token_use (
    conversation uuid NOT NULL REFERENCES conversations,
    task         integer NOT NULL,
    driver       uuid NOT NULL REFERENCES accounts,
    tokens       bigint NOT NULL,
    ordinal      bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (conversation, task, driver)
);
