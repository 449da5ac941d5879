ALTER TABLE cluster
    ADD time_zone text NOT NULL DEFAULT 'UTC',
    -- How far a demo's clock is ahead, in seconds.
    ADD demo_offset bigint NOT NULL DEFAULT 0 CHECK (demo OR demo_offset = 0);

-- The clock of gaps, offers, links and the outbox.
CREATE FUNCTION cover_now() RETURNS timestamptz LANGUAGE sql
RETURN clock_timestamp() + make_interval(secs => coalesce((SELECT demo_offset FROM cluster), 0));

ALTER TABLE accounts
    ADD email text,
    ADD opted_in boolean NOT NULL DEFAULT true,
    ADD quiet_hours text,
    ADD max_requests_per_week integer,
    ADD timezone text;

-- The gap of the handoff that is under way, or that waits for the driver's decision.
ALTER TABLE conversations ADD gap uuid;

CREATE TABLE policies (
    kind    text NOT NULL,
    version integer NOT NULL,
    -- An encoded relay.v1.CoverPolicy.
    body    bytea NOT NULL,
    PRIMARY KEY (kind, version)
);

CREATE TABLE people (
    id                    text PRIMARY KEY,
    ordinal               bigint GENERATED ALWAYS AS IDENTITY,
    name                  text NOT NULL,
    email                 text,
    active                boolean NOT NULL,
    opted_in              boolean NOT NULL,
    certifications        text[] NOT NULL,
    availability          text NOT NULL,
    quiet_hours           text,
    max_requests_per_week integer,
    notes                 text NOT NULL,
    timezone              text,
    account               text REFERENCES accounts (name),
    -- Their preferences were set outside a file, so no import loosens them.
    pinned                boolean NOT NULL,
    removed               boolean NOT NULL DEFAULT false
);

CREATE TABLE shifts (
    id                     text PRIMARY KEY,
    title                  text NOT NULL,
    starts_at              timestamptz NOT NULL,
    ends_at                timestamptz NOT NULL CHECK (ends_at > starts_at),
    location               text NOT NULL,
    required_certification text,
    headcount              integer NOT NULL,
    notes                  text NOT NULL,
    project                uuid REFERENCES projects,
    removed                boolean NOT NULL DEFAULT false
);
CREATE INDEX shifts_by_end ON shifts (ends_at);

-- A shift's gap changes under the rota's lock, and a conversation's under that conversation's.
CREATE TABLE gaps (
    id           uuid PRIMARY KEY,
    ordinal      bigint GENERATED ALWAYS AS IDENTITY,
    shift        text REFERENCES shifts,
    slot_no      integer,
    conversation uuid REFERENCES conversations,
    -- The conversation's generation when the gap opened.
    generation   bigint,
    -- Offered to one person, with no waves.
    named        boolean NOT NULL DEFAULT false,
    -- A person's id, or an account's name.
    caused_by    text NOT NULL,
    covered_by   text,
    note         text NOT NULL,
    state        text NOT NULL DEFAULT 'detected',
    cause        text NOT NULL DEFAULT 'unspecified',
    version      integer NOT NULL DEFAULT 1,
    round        integer NOT NULL DEFAULT 1,
    wave         integer NOT NULL DEFAULT 0,
    round_at     timestamptz NOT NULL DEFAULT cover_now(),
    -- The round's encoded relay.v1.CoverPolicy.
    policy       bytea,
    planner      text NOT NULL DEFAULT '',
    plan_order   text[],
    plan_words   text NOT NULL DEFAULT '',
    model_calls  integer NOT NULL DEFAULT 0,
    tool_calls   integer NOT NULL DEFAULT 0,
    failures     integer NOT NULL DEFAULT 0,
    -- Until then the planner is at work, or is not to be tried again.
    plan_after   timestamptz,
    -- An encoded relay.v1.Gap that has only its candidates.
    candidates   bytea NOT NULL DEFAULT '',
    due_at       timestamptz DEFAULT cover_now(),
    opened_at    timestamptz NOT NULL DEFAULT cover_now(),
    ended_at     timestamptz,
    CHECK ((shift IS NULL) <> (conversation IS NULL))
);
CREATE UNIQUE INDEX one_open_gap_per_slot ON gaps (shift, slot_no) WHERE ended_at IS NULL;
CREATE INDEX gaps_by_shift ON gaps (shift, caused_by);
CREATE INDEX open_gaps_by_conversation ON gaps (conversation) WHERE ended_at IS NULL;
CREATE INDEX due_gaps ON gaps (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE gap_events (
    source   text NOT NULL,
    event_id text NOT NULL,
    gap      uuid NOT NULL REFERENCES gaps,
    arrivals integer NOT NULL DEFAULT 1,
    PRIMARY KEY (source, event_id)
);
CREATE INDEX gap_events_by_gap ON gap_events (gap);

CREATE TABLE gap_steps (
    gap     uuid NOT NULL REFERENCES gaps,
    ordinal bigint GENERATED ALWAYS AS IDENTITY,
    at      timestamptz NOT NULL,
    text    text NOT NULL,
    PRIMARY KEY (gap, ordinal)
);

CREATE TABLE assignments (
    shift   text NOT NULL REFERENCES shifts,
    slot_no integer NOT NULL,
    person  text NOT NULL REFERENCES people,
    -- The gap that it covered.
    gap     uuid UNIQUE REFERENCES gaps,
    -- By a yes, and not by a file. So no import takes it away.
    agreed  boolean,
    PRIMARY KEY (shift, slot_no),
    UNIQUE (shift, person)
);

CREATE TABLE offers (
    id              uuid PRIMARY KEY,
    ordinal         bigint GENERATED ALWAYS AS IDENTITY,
    gap             uuid NOT NULL REFERENCES gaps,
    round           integer NOT NULL,
    -- A person's id, or an account's name.
    candidate       text NOT NULL,
    state           text NOT NULL,
    made_at         timestamptz NOT NULL DEFAULT cover_now(),
    expires_at      timestamptz NOT NULL,
    -- The rest is set for a conversation: who asks, and what a yes is bound to.
    conversation    uuid REFERENCES conversations,
    sender          uuid REFERENCES accounts,
    recipient       uuid REFERENCES accounts,
    worker          text,
    note            text,
    commit          text,
    context_version integer,
    check_command   text,
    setup_command   text
);
CREATE UNIQUE INDEX one_pending_offer ON offers (gap, candidate) WHERE state = 'pending';
CREATE UNIQUE INDEX one_accepted_offer ON offers (gap) WHERE state = 'accepted';
CREATE INDEX offers_by_gap ON offers (gap);
CREATE INDEX offers_by_age ON offers (made_at);
CREATE INDEX pending_offers ON offers (conversation) WHERE state = 'pending';

-- A link's text is this id and a signature, so the row alone is no use to anyone.
CREATE TABLE links (
    id         uuid PRIMARY KEY,
    purpose    text NOT NULL,
    -- A person's id, or an account's name.
    person     text NOT NULL,
    gap        uuid REFERENCES gaps,
    offer      uuid,
    expires_at timestamptz NOT NULL,
    spent      boolean NOT NULL DEFAULT false
);

CREATE TABLE outbox (
    ordinal   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    key       text NOT NULL UNIQUE,
    gap       uuid REFERENCES gaps,
    -- For a request: the offer without which it is pointless.
    offer     uuid,
    recipient text NOT NULL,
    subject   text NOT NULL,
    body      text NOT NULL,
    -- The exact bytes, kept while it waits, or for good if it was captured.
    raw       text,
    status    text NOT NULL,
    detail    text NOT NULL,
    attempts  integer NOT NULL DEFAULT 0,
    queued_at timestamptz NOT NULL DEFAULT cover_now(),
    -- While queued, the next try. While sending, when the outcome counts as unknown.
    due_at    timestamptz
);
CREATE INDEX outbox_by_gap ON outbox (gap);
CREATE INDEX due_messages ON outbox (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE intake_sources (
    name       text PRIMARY KEY,
    token_hash bytea NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);
