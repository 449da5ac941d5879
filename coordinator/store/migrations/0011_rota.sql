ALTER TABLE cluster ADD organization text NOT NULL DEFAULT '';

ALTER TABLE people ADD phone text NOT NULL DEFAULT '';

-- Why they were assigned despite a soft rule.
ALTER TABLE assignments ADD despite text;

ALTER TABLE gaps
    -- The last round that a person began. The rounds since have followed by themselves, and ask nobody twice.
    ADD first_round integer NOT NULL DEFAULT 1,
    -- The offers of earlier rounds were for the shift as it was before an edit.
    ADD valid_from_round integer NOT NULL DEFAULT 1;

UPDATE gaps SET first_round = round, valid_from_round = round;

-- Rows are only ever added.
CREATE TABLE gap_snapshots (
    gap uuid NOT NULL REFERENCES gaps,
    ordinal bigint GENERATED ALWAYS AS IDENTITY,
    -- An encoded relay.v1.GapSnapshot.
    body bytea NOT NULL,
    PRIMARY KEY (gap, ordinal)
);

-- It went to an address that is no longer its person's, or a newer one has taken its place.
ALTER TABLE links ADD replaced boolean NOT NULL DEFAULT false;

CREATE INDEX links_by_person ON links (person);
CREATE INDEX assignments_by_person ON assignments (person);
