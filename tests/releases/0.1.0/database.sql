--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: allow_only_erasure(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.allow_only_erasure() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.kind = 'erased' AND to_jsonb(NEW) - 'kind' - 'body' = to_jsonb(OLD) - 'kind' - 'body' AND EXISTS (
        SELECT FROM audit WHERE act = 'erased' AND subject = OLD.conversation::text AND xmin = pg_current_xact_id()::xid
    ) THEN
        RETURN NEW;
    END IF;
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: cluster; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cluster (
    only_row boolean DEFAULT true NOT NULL,
    epoch uuid NOT NULL,
    ca_pin text NOT NULL,
    demo boolean NOT NULL,
    time_zone text DEFAULT 'UTC'::text NOT NULL,
    demo_offset bigint DEFAULT 0 NOT NULL,
    CONSTRAINT cluster_check CHECK ((demo OR (demo_offset = 0))),
    CONSTRAINT cluster_only_row_check CHECK (only_row)
);


--
-- Name: cover_now(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.cover_now() RETURNS timestamp with time zone
    LANGUAGE sql
    RETURN (clock_timestamp() + make_interval(secs => (COALESCE((SELECT cluster.demo_offset FROM public.cluster), (0)::bigint))::double precision));


--
-- Name: refuse_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END
$$;


--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    name text NOT NULL,
    admin boolean NOT NULL,
    joined boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    email text,
    opted_in boolean DEFAULT true NOT NULL,
    quiet_hours text,
    max_requests_per_week integer,
    timezone text,
    service boolean DEFAULT false NOT NULL,
    CONSTRAINT accounts_check CHECK ((NOT (service AND admin)))
);


--
-- Name: accounts_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.accounts ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.accounts_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: assignments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.assignments (
    shift text NOT NULL,
    slot_no integer NOT NULL,
    person text NOT NULL,
    gap uuid,
    agreed boolean
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    ordinal bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor uuid,
    act text NOT NULL,
    project uuid,
    subject text NOT NULL,
    detail text NOT NULL
);


--
-- Name: audit_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: certificates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.certificates (
    fingerprint bytea NOT NULL,
    device uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    ordinal bigint NOT NULL,
    conversation uuid NOT NULL,
    generation bigint NOT NULL,
    kind text NOT NULL,
    commit text NOT NULL,
    tree text NOT NULL,
    pack uuid,
    summary bytea NOT NULL,
    changes bytea NOT NULL
);


--
-- Name: checkpoints_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.checkpoints ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.checkpoints_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: console_runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.console_runs (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    conversation uuid NOT NULL,
    worker uuid NOT NULL,
    commit text NOT NULL,
    command text NOT NULL,
    is_check boolean NOT NULL,
    setup_command text,
    started boolean DEFAULT false NOT NULL,
    stopping boolean DEFAULT false NOT NULL,
    finished boolean DEFAULT false NOT NULL,
    exit_code integer,
    output bytea DEFAULT '\x'::bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: console_runs_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.console_runs ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.console_runs_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: contexts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.contexts (
    conversation uuid NOT NULL,
    version integer NOT NULL,
    text bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    project uuid NOT NULL,
    title text NOT NULL,
    base_commit text NOT NULL,
    check_override text,
    task integer NOT NULL,
    generation bigint NOT NULL,
    last_seq bigint NOT NULL,
    context_version integer NOT NULL,
    head_commit text NOT NULL,
    head_tree text NOT NULL,
    last_check bytea,
    stranded_on uuid,
    checkpoint_error text,
    erasures integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    gap uuid,
    archived boolean DEFAULT false NOT NULL,
    traceparent text
);


--
-- Name: conversations_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.conversations ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.conversations_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: devices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.devices (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    account uuid NOT NULL,
    worker uuid,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp with time zone,
    rota_only boolean DEFAULT false NOT NULL,
    retires_at timestamp with time zone
);


--
-- Name: devices_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.devices ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.devices_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    conversation uuid NOT NULL,
    seq bigint NOT NULL,
    task integer NOT NULL,
    generation bigint NOT NULL,
    number bigint,
    kind text NOT NULL,
    body bytea NOT NULL,
    CONSTRAINT events_seq_check CHECK ((seq > 0))
);


--
-- Name: feed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed (
    project uuid NOT NULL,
    through bigint NOT NULL,
    conversation uuid NOT NULL,
    through_seq bigint NOT NULL
);


--
-- Name: feed_marks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feed_marks (
    conversation uuid NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: gap_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gap_events (
    source text NOT NULL,
    event_id text NOT NULL,
    gap uuid NOT NULL,
    arrivals integer DEFAULT 1 NOT NULL
);


--
-- Name: gap_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gap_steps (
    gap uuid NOT NULL,
    ordinal bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    text text NOT NULL
);


--
-- Name: gap_steps_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.gap_steps ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.gap_steps_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: gaps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gaps (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    shift text,
    slot_no integer,
    conversation uuid,
    generation bigint,
    named boolean DEFAULT false NOT NULL,
    caused_by text NOT NULL,
    covered_by text,
    note text NOT NULL,
    state text DEFAULT 'detected'::text NOT NULL,
    cause text DEFAULT 'unspecified'::text NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    round integer DEFAULT 1 NOT NULL,
    wave integer DEFAULT 0 NOT NULL,
    round_at timestamp with time zone DEFAULT public.cover_now() NOT NULL,
    policy bytea,
    planner text DEFAULT ''::text NOT NULL,
    plan_order text[],
    plan_words text DEFAULT ''::text NOT NULL,
    model_calls integer DEFAULT 0 NOT NULL,
    tool_calls integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    plan_after timestamp with time zone,
    candidates bytea DEFAULT '\x'::bytea NOT NULL,
    due_at timestamp with time zone DEFAULT public.cover_now(),
    opened_at timestamp with time zone DEFAULT public.cover_now() NOT NULL,
    ended_at timestamp with time zone,
    CONSTRAINT gaps_check CHECK (((shift IS NULL) <> (conversation IS NULL)))
);


--
-- Name: gaps_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.gaps ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.gaps_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: grants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.grants (
    worker uuid NOT NULL,
    project uuid NOT NULL,
    owner uuid NOT NULL,
    console_commands text[] DEFAULT '{}'::text[] NOT NULL
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    account uuid NOT NULL,
    key text NOT NULL,
    input_hash bytea NOT NULL,
    made uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: intake_sources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.intake_sources (
    name text NOT NULL,
    token_hash bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: invites; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invites (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    kind text NOT NULL,
    account uuid,
    issuer uuid,
    secret_hash bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    key_hash bytea,
    reply bytea
);


--
-- Name: invites_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.invites ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.invites_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: landmarks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.landmarks (
    conversation uuid NOT NULL,
    topic text NOT NULL,
    key text NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: leases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leases (
    conversation uuid NOT NULL,
    generation bigint NOT NULL,
    worker uuid NOT NULL,
    driver uuid NOT NULL,
    state text NOT NULL,
    fenced boolean NOT NULL,
    base_commit text NOT NULL,
    check_command text,
    setup_command text,
    check_retries integer NOT NULL,
    acknowledged bigint NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    token_allowance bigint,
    approvals bytea[] NOT NULL,
    stands_for text
);


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    id uuid NOT NULL,
    purpose text NOT NULL,
    person text NOT NULL,
    gap uuid,
    offer uuid,
    expires_at timestamp with time zone NOT NULL,
    spent boolean DEFAULT false NOT NULL
);


--
-- Name: members; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.members (
    project uuid NOT NULL,
    account uuid NOT NULL,
    ordinal bigint NOT NULL,
    role text NOT NULL
);


--
-- Name: members_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.members ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.members_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: offers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.offers (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    gap uuid NOT NULL,
    round integer NOT NULL,
    candidate text NOT NULL,
    state text NOT NULL,
    made_at timestamp with time zone DEFAULT public.cover_now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    conversation uuid,
    sender uuid,
    recipient uuid,
    worker text,
    note text,
    commit text,
    context_version integer,
    check_command text,
    setup_command text
);


--
-- Name: offers_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.offers ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.offers_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    ordinal bigint NOT NULL,
    key text NOT NULL,
    gap uuid,
    offer uuid,
    recipient text NOT NULL,
    subject text NOT NULL,
    body text NOT NULL,
    raw text,
    status text NOT NULL,
    detail text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    queued_at timestamp with time zone DEFAULT public.cover_now() NOT NULL,
    due_at timestamp with time zone
);


--
-- Name: outbox_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.outbox ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pack_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pack_chunks (
    pack uuid NOT NULL,
    number integer NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.pack_chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;


--
-- Name: packs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.packs (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    uploader uuid NOT NULL,
    size bigint DEFAULT 0 NOT NULL,
    project uuid,
    commit text,
    parent text,
    is_history boolean DEFAULT false NOT NULL,
    discard_at timestamp with time zone
);


--
-- Name: packs_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.packs ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.packs_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.people (
    id text NOT NULL,
    ordinal bigint NOT NULL,
    name text NOT NULL,
    email text,
    active boolean NOT NULL,
    opted_in boolean NOT NULL,
    certifications text[] NOT NULL,
    availability text NOT NULL,
    quiet_hours text,
    max_requests_per_week integer,
    notes text NOT NULL,
    timezone text,
    account text,
    pinned boolean NOT NULL,
    removed boolean DEFAULT false NOT NULL
);


--
-- Name: people_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.people ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.people_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: policies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.policies (
    kind text NOT NULL,
    version integer NOT NULL,
    body bytea NOT NULL
);


--
-- Name: projects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.projects (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    name text NOT NULL,
    base_commit text NOT NULL,
    base_tree text NOT NULL,
    root_commit text NOT NULL,
    at_limit text,
    at_limit_id uuid,
    check_command text,
    setup_command text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    removed_at timestamp with time zone,
    quota bigint
);


--
-- Name: projects_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.projects ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.projects_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: salvaged_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.salvaged_events (
    conversation uuid NOT NULL,
    generation bigint NOT NULL,
    number bigint NOT NULL,
    kind text NOT NULL,
    body bytea NOT NULL
);


--
-- Name: shifts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shifts (
    id text NOT NULL,
    title text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    location text NOT NULL,
    required_certification text,
    headcount integer NOT NULL,
    notes text NOT NULL,
    project uuid,
    removed boolean DEFAULT false NOT NULL,
    CONSTRAINT shifts_check CHECK ((ends_at > starts_at))
);


--
-- Name: sso_identities; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sso_identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    account uuid NOT NULL
);


--
-- Name: tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tasks (
    conversation uuid NOT NULL,
    number integer NOT NULL,
    state text NOT NULL,
    reason text NOT NULL,
    detail text NOT NULL,
    resets_at timestamp with time zone,
    driver uuid NOT NULL,
    worker uuid NOT NULL,
    first_tree text NOT NULL,
    check_failures integer NOT NULL,
    last_prompt bigint NOT NULL,
    delivered bigint NOT NULL,
    yes_commit text,
    yes_context integer,
    yes_check text,
    yes_setup text,
    not_before timestamp with time zone,
    gently boolean NOT NULL,
    tokens bigint NOT NULL,
    next text,
    next_id uuid,
    note text NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id uuid NOT NULL,
    ordinal bigint NOT NULL,
    owner uuid NOT NULL,
    name text NOT NULL,
    adapter text NOT NULL,
    funding text NOT NULL,
    opted_out boolean DEFAULT false NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    approved boolean DEFAULT false NOT NULL,
    task_tokens bigint,
    daily_tokens bigint,
    tokens_day date,
    tokens_spent bigint DEFAULT 0 NOT NULL,
    usage bytea,
    connection uuid,
    dialled_at timestamp with time zone,
    online_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone,
    removed_at timestamp with time zone
);


--
-- Name: valid_certificates; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.valid_certificates AS
 SELECT c.fingerprint,
    c.device,
    d.account,
    d.worker,
    d.rota_only,
    COALESCE(w.suspended, false) AS suspended
   FROM ((public.certificates c
     JOIN public.devices d ON ((d.id = c.device)))
     LEFT JOIN public.workers w ON ((w.id = d.worker)))
  WHERE ((d.revoked_at IS NULL) AND (LEAST(c.expires_at, d.retires_at) > clock_timestamp()));


--
-- Name: workers_ordinal_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.workers ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.workers_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._sqlx_migrations VALUES
	(1, 'handoff', '2026-12-29 23:24:21.064006+00', true, '\xe8d36498dbe5f848ad0deb8cf94e2a90fdf8ff43e33718201a2c6ae34e4b39815048667a6a39c1c7490ec233b824bac8', 274433509),
	(2, 'cover', '2026-12-29 23:24:21.064006+00', true, '\x72d495c00881f4f93730142082fdec9748951a0b9a2f53811c0a50eda8f56a3262ae0947d65706508a3feef50af57002', 58422611),
	(3, 'web', '2026-12-29 23:24:21.064006+00', true, '\x244b40b5c3d141c29c59aa1c71f72f1f1ed486a3b0c258d20dbe69193c8d318f33be9198a2f2664a07f98e7be07fd3ad', 15865782),
	(4, 'company', '2026-12-29 23:24:21.064006+00', true, '\x1d9b2a584db02d57b9d40945341c5adeb2f026c5980744c7f64e55adf96ae6ff3b845c46c2f81bec22537c2d0331e4d3', 9353615);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.accounts OVERRIDING SYSTEM VALUE VALUES
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 2, 'sam', false, true, '2026-12-29 23:24:24.228601+00', false, NULL, true, NULL, NULL, NULL, false),
	('65f847f5-f17b-4448-8d49-20328b98a7ef', 3, 'team', false, true, '2026-12-29 23:24:53.963652+00', false, NULL, true, NULL, NULL, NULL, false),
	('37ab5f9c-ac27-46c3-9a50-a922165877d8', 4, 'lee', false, true, '2026-12-29 23:25:24.405826+00', false, NULL, true, NULL, NULL, NULL, false),
	('4a8f2096-73f3-4d01-8d20-47979e341834', 5, 'mo', false, true, '2026-12-29 23:25:25.129555+00', false, NULL, true, NULL, NULL, NULL, false),
	('56bf3c02-0e2b-4d5d-8e3c-75f521379671', 6, 'ida', false, true, '2026-12-29 23:25:25.74291+00', false, NULL, true, NULL, NULL, NULL, false),
	('92244fd3-4568-4fe7-85f2-b1761d4e9658', 7, 'kim', false, true, '2026-12-29 23:25:37.549794+00', false, NULL, true, NULL, NULL, NULL, false),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 1, 'alex', true, true, '2026-12-29 23:24:15.173441+00', false, 'alex@relay.test', true, NULL, NULL, NULL, false),
	('806a5875-88ce-42c6-9f86-395fa552a469', 8, 'vic', false, true, '2026-12-29 23:25:46.548187+00', false, NULL, true, NULL, NULL, NULL, false),
	('0b7b8e8f-da4f-4017-bc31-217f3fb86258', 9, 'gone', false, true, '2026-12-29 23:25:46.87059+00', true, NULL, true, NULL, NULL, NULL, false),
	('3e793ae3-38f8-4809-b17e-b5a1bbadd383', 10, 'resting', false, true, '2026-12-29 23:25:47.58936+00', false, NULL, false, '22:00-07:00', NULL, 'Asia/Tokyo', false),
	('54149c96-9362-476d-9fc6-a2bd2615135a', 11, 'found', false, true, '2026-12-29 23:25:48.487852+00', false, NULL, true, NULL, NULL, NULL, false),
	('99801256-ddee-40d8-a452-32a42f613a82', 12, 'ci', false, true, '2026-12-29 23:25:49.361874+00', false, NULL, false, NULL, NULL, NULL, true),
	('b33a0a6b-c140-4241-9a65-3243ea41b3ef', 13, 'new', false, false, '2026-12-29 23:25:49.64039+00', false, NULL, true, NULL, NULL, NULL, false),
	('f101418b-1699-4872-a406-8d8775ce9292', 14, 'sso', false, true, '2026-12-29 23:25:49.761818+00', false, NULL, true, NULL, NULL, NULL, false);


--
-- Data for Name: assignments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.assignments VALUES
	('confirmed', 1, 'p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', true);


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-29 23:24:15.19048+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'logged_in', NULL, 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', 'vm'),
	(2, '2026-12-29 23:24:15.385814+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_created', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'toolkit', ''),
	(3, '2026-12-29 23:24:15.463215+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_changed', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'toolkit', 'set-up'),
	(4, '2026-12-29 23:24:15.650485+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'worker_enrolled', NULL, 'alex/alex-laptop', 'vm'),
	(5, '2026-12-29 23:24:15.697843+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'alex/alex-laptop', ''),
	(6, '2026-12-29 23:24:21.644003+00', NULL, 'restored', NULL, '7771e34f-164d-41e7-b8f0-2a0345f31781', 'the backup of 2026-12-29T23:24:18Z'),
	(7, '2026-12-29 23:24:24.250582+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'sam', ''),
	(8, '2026-12-29 23:24:24.401815+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'logged_in', NULL, '02be200b-7107-4786-96e4-359b9e51c493', 'vm'),
	(9, '2026-12-29 23:24:24.540467+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'sam', 'member'),
	(10, '2026-12-29 23:24:24.726275+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'worker_enrolled', NULL, 'sam/sam-laptop', 'vm'),
	(11, '2026-12-29 23:24:24.849459+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'sam/sam-laptop', ''),
	(12, '2026-12-29 23:24:30.342785+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'accepted', '8e1a6f59-4699-47c2-80f8-893354dd025e', '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'from alex (usage_limit), on sam-laptop'),
	(13, '2026-12-29 23:24:33.622587+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'command_approved', '8e1a6f59-4699-47c2-80f8-893354dd025e', '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'event 35'),
	(14, '2026-12-29 23:24:51.287088+00', NULL, 'erased', '8e1a6f59-4699-47c2-80f8-893354dd025e', '665a930b-baf8-40d1-bca4-5f82d6d417de', '1 event and 0 checkpoints'),
	(15, '2026-12-29 23:24:53.974203+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'team', ''),
	(16, '2026-12-29 23:24:54.104106+00', '65f847f5-f17b-4448-8d49-20328b98a7ef', 'logged_in', NULL, '7dff85f4-198b-4113-832d-461fc36416a3', 'vm'),
	(17, '2026-12-29 23:24:54.207748+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'team', 'member'),
	(18, '2026-12-29 23:24:54.806184+00', '65f847f5-f17b-4448-8d49-20328b98a7ef', 'worker_enrolled', NULL, 'team/shared', 'vm'),
	(19, '2026-12-29 23:24:54.909993+00', '65f847f5-f17b-4448-8d49-20328b98a7ef', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'team/shared', ''),
	(20, '2026-12-29 23:24:55.211884+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'worker_approved', NULL, 'team/shared', '5000 tokens a task, 90000 a day'),
	(21, '2026-12-29 23:25:24.414065+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'lee', ''),
	(22, '2026-12-29 23:25:24.54719+00', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'logged_in', NULL, '7355b6db-d34a-4c22-8fbf-91639c0a314b', 'vm'),
	(23, '2026-12-29 23:25:24.667567+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'lee', 'member'),
	(24, '2026-12-29 23:25:24.853148+00', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'worker_enrolled', NULL, 'lee/lee-laptop', 'vm'),
	(25, '2026-12-29 23:25:24.986849+00', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'lee/lee-laptop', ''),
	(26, '2026-12-29 23:25:25.132375+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'mo', ''),
	(27, '2026-12-29 23:25:25.250598+00', '4a8f2096-73f3-4d01-8d20-47979e341834', 'logged_in', NULL, 'fb2c0e9c-78d0-40a9-8351-fe1de33c2dc1', 'vm'),
	(28, '2026-12-29 23:25:25.370621+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'mo', 'member'),
	(29, '2026-12-29 23:25:25.51025+00', '4a8f2096-73f3-4d01-8d20-47979e341834', 'worker_enrolled', NULL, 'mo/mo-laptop', 'vm'),
	(30, '2026-12-29 23:25:25.614857+00', '4a8f2096-73f3-4d01-8d20-47979e341834', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'mo/mo-laptop', ''),
	(31, '2026-12-29 23:25:25.745861+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'ida', ''),
	(32, '2026-12-29 23:25:25.880322+00', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'logged_in', NULL, '29922d15-b372-4be4-bbe7-3ce1bb4d47e4', 'vm'),
	(33, '2026-12-29 23:25:25.981954+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'ida', 'member'),
	(34, '2026-12-29 23:25:26.126645+00', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'worker_enrolled', NULL, 'ida/ida-laptop', 'vm'),
	(35, '2026-12-29 23:25:26.22633+00', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'ida/ida-laptop', ''),
	(36, '2026-12-29 23:25:34.05891+00', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'taken_over', '8e1a6f59-4699-47c2-80f8-893354dd025e', '981aa875-239d-408b-a465-af60833a1304', 'from lee (lease_expired), on sam-laptop'),
	(37, '2026-12-29 23:25:37.553876+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'kim', ''),
	(38, '2026-12-29 23:25:37.669236+00', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'logged_in', NULL, 'a90b1232-d706-4739-a8f0-5646c4839b1a', 'vm'),
	(39, '2026-12-29 23:25:37.785037+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'kim', 'member'),
	(40, '2026-12-29 23:25:37.951123+00', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'worker_enrolled', NULL, 'kim/kim-laptop', 'vm'),
	(41, '2026-12-29 23:25:38.053508+00', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'kim/kim-laptop', ''),
	(42, '2026-12-29 23:25:43.198333+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'mail_address_changed', NULL, 'alex', ''),
	(43, '2026-12-29 23:25:43.362103+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'policy_changed', NULL, 'time zone', 'Europe/Lisbon'),
	(44, '2026-12-29 23:25:43.56977+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'policy_changed', NULL, 'shift', 'version 1'),
	(45, '2026-12-29 23:25:43.740349+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'roster_changed', NULL, 'roster', '15 changes'),
	(46, '2026-12-29 23:25:43.904995+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'roster_changed', NULL, 'p4', '1 change'),
	(47, '2026-12-29 23:25:44.006456+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'intake_token_created', NULL, 'texts', ''),
	(48, '2026-12-29 23:25:45.785403+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'decided', NULL, '5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 'leave_uncovered'),
	(49, '2026-12-29 23:25:46.197209+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'decided', NULL, 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 'withdrawn'),
	(50, '2026-12-29 23:25:46.552478+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'vic', ''),
	(51, '2026-12-29 23:25:46.669573+00', '806a5875-88ce-42c6-9f86-395fa552a469', 'logged_in', NULL, '048d20cf-7dc1-4acb-b630-5a521cd641fe', 'vm'),
	(52, '2026-12-29 23:25:46.767552+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'vic', 'viewer'),
	(53, '2026-12-29 23:25:46.883437+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'gone', ''),
	(54, '2026-12-29 23:25:47.002313+00', '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'logged_in', NULL, '739e6904-97fe-4338-bd02-e2223600bf2c', 'vm'),
	(55, '2026-12-29 23:25:47.106161+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'gone', 'member'),
	(56, '2026-12-29 23:25:47.248358+00', '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'worker_enrolled', NULL, 'gone/gone-laptop', 'vm'),
	(57, '2026-12-29 23:25:47.357205+00', '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'gone/gone-laptop', ''),
	(58, '2026-12-29 23:25:47.527362+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_disabled', NULL, 'gone', ''),
	(59, '2026-12-29 23:25:47.596474+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'resting', ''),
	(60, '2026-12-29 23:25:47.696599+00', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'logged_in', NULL, 'ebfb5692-d5a8-4a1e-81fd-a96521383eae', 'vm'),
	(61, '2026-12-29 23:25:47.789404+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'resting', 'member'),
	(62, '2026-12-29 23:25:47.941843+00', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'worker_enrolled', NULL, 'resting/resting-laptop', 'vm'),
	(63, '2026-12-29 23:25:48.053789+00', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'resting/resting-laptop', ''),
	(64, '2026-12-29 23:25:48.195299+00', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'worker_opted_out', NULL, 'resting/resting-laptop', ''),
	(65, '2026-12-29 23:25:48.490181+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'found', ''),
	(66, '2026-12-29 23:25:48.64111+00', '54149c96-9362-476d-9fc6-a2bd2615135a', 'logged_in', NULL, 'e1795ccc-2074-4037-965d-ac33b90120eb', 'vm'),
	(67, '2026-12-29 23:25:48.73966+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'found', 'member'),
	(68, '2026-12-29 23:25:48.889822+00', '54149c96-9362-476d-9fc6-a2bd2615135a', 'worker_enrolled', NULL, 'found/found-laptop', 'vm'),
	(69, '2026-12-29 23:25:49.002257+00', '54149c96-9362-476d-9fc6-a2bd2615135a', 'granted', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'found/found-laptop', ''),
	(70, '2026-12-29 23:25:49.161698+00', NULL, 'recovery_invited', NULL, 'found', ''),
	(71, '2026-12-29 23:25:49.258789+00', '54149c96-9362-476d-9fc6-a2bd2615135a', 'account_recovered', NULL, 'found', 'vm'),
	(72, '2026-12-29 23:25:49.36997+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'service_account_created', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'ci', 'member'),
	(73, '2026-12-29 23:25:49.515077+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'service_account_rotated', NULL, 'ci', 'grace: 1h'),
	(74, '2026-12-29 23:25:49.643949+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'new', ''),
	(75, '2026-12-29 23:25:49.647404+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'member_added', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'new', 'member'),
	(76, '2026-12-29 23:25:49.764072+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'account_invited', NULL, 'sso', ''),
	(77, '2026-12-29 23:25:49.86806+00', 'f101418b-1699-4872-a406-8d8775ce9292', 'identity_linked', NULL, 'http://127.0.0.1:38305', ''),
	(78, '2026-12-29 23:25:49.879273+00', 'f101418b-1699-4872-a406-8d8775ce9292', 'logged_in', NULL, '40aa9d03-8157-4546-98de-46cef2e7ec35', 'a browser, by single sign-on'),
	(79, '2026-12-29 23:25:50.017182+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'logged_in', NULL, '9390aa82-ba0b-465d-9ddb-232e83b5591d', 'a browser, by a link'),
	(81, '2026-12-29 23:25:50.424211+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_removed', '735cf008-20c2-478f-88d7-14315ce0e74b', 'removed', ''),
	(83, '2026-12-29 23:25:50.965072+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_changed', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'toolkit', 'preset, quota: 1.0 GiB'),
	(80, '2026-12-29 23:25:50.27276+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_created', '735cf008-20c2-478f-88d7-14315ce0e74b', 'removed', ''),
	(82, '2026-12-29 23:25:50.813919+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'project_changed', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'toolkit', 'commit');


--
-- Data for Name: certificates; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.certificates VALUES
	('\x6f960e3e8d172850ed6810368904b72ef218ea632bb90ec507ca85d8f28dd6ae', 'cb122074-6ffc-4e1c-835d-b88b0ce178d8', '2227-02-09 23:25:49.37599+00'),
	('\x3a40b499e19bfb99f7d47db38578282164d64c437df7f85f7a7881e8aa15160f', 'dd23635b-b9ef-4bf7-a291-94cb6b189834', '2227-02-09 23:25:49.520111+00'),
	('\x7105a5372a9de055152e6ca1959a334e169cb5b469a77f2f93843e607d029d2d', '40aa9d03-8157-4546-98de-46cef2e7ec35', '2226-11-25 23:25:49.878337+00'),
	('\x53c45fe84ab4cdf7edae2207040f3c06e96ca0330862fe227bf73ee91966b870', '9390aa82-ba0b-465d-9ddb-232e83b5591d', '2226-11-25 23:25:50.016189+00'),
	('\x3023124354fa98d90389d9beb9acf5d12200844aba53dccb4fc513d743e0f043', '12f84475-d3f8-4632-89a6-cf8758c84349', '2227-02-09 23:25:49.25915+00'),
	('\xec70c636ca594d10478238b9226635f00551e314c03b331131acc52ac93e398b', '7dff85f4-198b-4113-832d-461fc36416a3', '2227-02-09 23:24:54.104605+00'),
	('\x15338455d03bd945a9eb97113ddf20871a3f5300c96f194ceb0082659ca4bc6c', 'a955f238-137a-4007-af19-15d3b1b0aa31', '2227-02-09 23:24:54.806573+00'),
	('\x3207da30ccb296c4fb33713c0095915abb826fe412fa844a7c9581fc1335a07e', 'ebfb5692-d5a8-4a1e-81fd-a96521383eae', '2227-02-09 23:25:47.696765+00'),
	('\x543b371f0a8b4d28cc150e47f4e9567b1b4d5912e1102a68ad5bf9e709730252', '9fe39982-3352-4bf4-bf06-7a2b78468293', '2227-02-09 23:25:47.942212+00'),
	('\x68152d4675ab31f8739c88ba57a6253e79cd89a0c22675e671af6299f7bac82a', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '2227-02-09 23:24:15.191562+00'),
	('\xd12d0459863b8ccf17c6007cd9e991b8d6522e5ffb142925877e9873dc1419fa', 'f1fb3855-665d-4eaf-9555-c8427ad1f04d', '2227-02-09 23:24:15.650761+00'),
	('\x9591883088d5ddfdd8a99535cf008e2797bb3721a4655a5ff22895d31d3f2569', '7355b6db-d34a-4c22-8fbf-91639c0a314b', '2227-02-09 23:25:24.547569+00'),
	('\xbbfaa7f9f600d25d65e5b3e1db2e1e429038f51709282297f55231a8494a3f6c', 'cfaac0cd-74a4-42d8-96ec-1de1d41adf6f', '2227-02-09 23:25:24.853788+00'),
	('\x66429bcb4af28d23157f3b3fdfc78915a2f9d6d347853a33c662a0006df33454', '02be200b-7107-4786-96e4-359b9e51c493', '2227-02-09 23:24:24.405453+00'),
	('\xb085e1d4e785cc715e4d33438cb814fdfd9bf3b054e0ee83d3ebbb95de8fd287', '7bd347ce-460a-463e-b89f-5e7b89d15ae5', '2227-02-09 23:24:24.726593+00'),
	('\x19576a24698b5875ab965a0458ea716893e2bc1c2b6d7d964d8d25b4be58bbc1', 'fb2c0e9c-78d0-40a9-8351-fe1de33c2dc1', '2227-02-09 23:25:25.250912+00'),
	('\x8056983638a398719488219159ff549d0232d804abc9a8f5b3f800ed02d924fe', '62e88e27-3951-4432-965a-ec61183b7488', '2227-02-09 23:25:25.510448+00'),
	('\x42d62738554461479dea71b96d071eefad4ef9042453cf8712cfeffabbac60da', 'a90b1232-d706-4739-a8f0-5646c4839b1a', '2227-02-09 23:25:37.669791+00'),
	('\x6c11e85793322887902f70399193313509709e5eaac99b453624c3fe6ad8fe5b', 'f578b772-7031-4ecd-bb28-9dfae0fbff02', '2227-02-09 23:25:37.952101+00'),
	('\x9a8382bacb614b323fd2a4599b03585771c3ab00dcc5eb84bb0baa9016e945c6', '29922d15-b372-4be4-bbe7-3ce1bb4d47e4', '2227-02-09 23:25:25.880595+00'),
	('\xd6ba91eeb3ff9da17113f3a6eeab1733bd15e3afa0a5c9a5e4d8f512f71c44c4', '3b1ba121-e0a4-48f4-94c4-a040812e8ed1', '2227-02-09 23:25:26.126996+00'),
	('\xb87ffc863584290519e8c10a4af09dd09970e17ba3932ea2d3f13d313a30257e', '739e6904-97fe-4338-bd02-e2223600bf2c', '2227-02-09 23:25:47.00256+00'),
	('\xd6e7a37b703fa7fa4036cea032bba6d681055595ca88b82199983371a0850a6e', '57df81ca-83e3-4d5e-88ee-6b4c0dea54ad', '2227-02-09 23:25:47.249557+00'),
	('\x7b9c8937974fc61e53439d5779e79882d9e604a1d0e0fd3e5bb881f148e65f22', '048d20cf-7dc1-4acb-b630-5a521cd641fe', '2227-02-09 23:25:46.670369+00'),
	('\xef0f109f8349ef25f39274ec245215f0f19345364c5d766150b318bf6ad18cd7', 'e1795ccc-2074-4037-965d-ac33b90120eb', '2227-02-09 23:25:48.642937+00'),
	('\x87ce15b6839d4e0191a53d950cceb68dcf0e41ded9756b14255489e55e317f0b', '82f29a8e-489b-4375-907a-a9637799cead', '2227-02-09 23:25:48.890297+00');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints OVERRIDING SYSTEM VALUE VALUES
	(1, 'be3444d7-1343-493a-8079-786d774b353c', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08a182d1d90610809ae28e026204616c6578', '\x'),
	(2, 'be3444d7-1343-493a-8079-786d774b353c', -1, 'salvage', '6ec76c37001171b769ff66dd24ae4dc8ea9efdd0', 'c9c3c8086e4693e08cce052b106e9227cd7e5bae', 'f63f10bc-7f00-4cdf-b9e7-a4ceb36153ea', '\x0a2836656337366333373030313137316237363966663636646432346165346463386561396566646430122863396333633830383665343639336530386363653035326231303665393232376364376535626165180320ffffffffffffffffff012a0b616c65782d6c6170746f70420a0a066275696c642f1001480150015a0b08a882d1d9061090e480436204616c6578', '\x0a0d0a0973696e63652e7478741001'),
	(3, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, 'final', '2de52fc10563affd6b69aca2aa2bd9df25bab6c6', 'a0048c47eee6077d59b980eb372d0c5a1732d942', '2c5fd37e-f61d-4ceb-b582-0755ebdfca7e', '\x0a2832646535326663313035363361666664366236396163613261613262643964663235626162366336122861303034386334376565653630373764353962393830656233373264306335613137333264393432180120012a0b616c65782d6c6170746f70300d380142080a042e656e761002420a0a066275696c642f1001480250025a0b08ad82d1d9061090fde7106204616c6578', '\x0a0b0a076f64642e62696e10010a0c0a0872756c652e7478741001'),
	(4, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 2, 'final', '942d9dc3e629b1ac31ddd8d5f8100876d4faf94b', 'ce11bf68e8e3d160466ef2c4dcaad756e209e5cb', 'fd329d88-4543-4302-b9ab-11d0076b93f2', '\x0a2839343264396463336536323962316163333164646438643566383130303837366434666166393462122863653131626636386538653364313630343636656632633464636161643735366532303965356362180120022a0a73616d2d6c6170746f7030283801420a0a066275696c642f1001480150035a0c08b282d1d90610c8bdbbc903620373616d', '\x0a0b0a076f64642e62696e10010a0c0a0872756c652e74787410010a0d0a0974657374732e7478741001'),
	(6, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 3, 'final', 'bc48c21aa42720487c6f9f84ac462a283c54ae7b', '60e4990facbc0387a4221e3a9fbbafe7bd4ffce2', 'c38bf3c0-0e48-4a6a-8582-7018ecac91c6', '\x0a2862633438633231616134323732303438376336663966383461633436326132383363353461653762122836306534393930666163626330333837613432323165336139666262616665376264346666636532180120032a0a73616d2d6c6170746f7030363801420a0a066275696c642f1001480150045a0b08b782d1d90610f8c08102620373616d', '\x0a0d0a09524541444d452e6d6410030a0b0a076f64642e62696e10010a0c0a0872756c652e74787410010a0d0a0974657374732e7478741001'),
	(7, '2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 1, 'final', '96f2596ff2207c53d8b1ba4ae5bf80d89f3a817f', '1c394b63bfebfc67477327c58a8ab5582f1bc915', 'e54a7e64-60f7-4e45-9da4-7e5e1873c388', '\x0a2839366632353936666632323037633533643862316261346165356266383064383966336138313766122831633339346236336266656266633637343737333237633538613861623535383266316263393135180120012a0b616c65782d6c6170746f7030173801420a0a066275696c642f1001480150015a0c08bf82d1d90610d08e99d0036204616c6578', '\x0a0a0a0662726f6b656e1001'),
	(8, '665a930b-baf8-40d1-bca4-5f82d6d417de', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08c282d1d90610d0f1eaaa036204616c6578', '\x'),
	(9, '89a19097-b677-4637-9800-0cb59a0afb18', 1, 'final', '3e34de56708d466a3912d5f32407dbbfa66cc1b7', 'dea879b108ca19f7e425e11d82c38e1a2725e5b4', '4df76794-3b6e-49d8-9fcf-d8ce8ec44f93', '\x0a2833653334646535363730386434363661333931326435663332343037646262666136366363316237122864656138373962313038636131396637653432356531316438326333386531613237323565356234180120012a0a28636865636b6f757429300550015a0c08c582d1d90610c096fdb9016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(10, '89a19097-b677-4637-9800-0cb59a0afb18', 2, 'final', '1a84bbf5f8efb62c058b695ae1b07f657e5ba124', '7a41a23db7c0e1b1bf7805cd171a00079f9c4a23', 'a311ba2b-3929-4a7a-a50a-402583e58085', '\x0a2831613834626266356638656662363263303538623639356165316230376636353765356261313234122837613431613233646237633065316231626637383035636431373161303030373966396334613233180120022a0a28636865636b6f757429300950025a0c08c582d1d90610e0c8f2fd026204616c6578', '\x0a0d0a09626567756e2e74787410010a0f0a0b62792d68616e642e7478741001'),
	(11, '7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a06736861726564300a3801420a0a066275696c642f100148015a0c08c982d1d90610f080f78f026204616c6578', '\x'),
	(12, '2e122661-052f-4a6d-bb5c-e3577c5018d9', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0b08cc82d1d9061080e4ba276204616c6578', '\x'),
	(13, 'f7628134-cecf-4ff3-815d-5b1afd8cef6a', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0b08cf82d1d90610f082a83d6204616c6578', '\x'),
	(15, 'c08b9f30-c416-4b65-a131-0653be815909', 1, 'final', '93a6071b8e5867e0fe5591b23b7b2dc824fccf2e', 'ffb92cbb9e389d35d1f23b21945462517d74fdb0', '60facc78-7431-4283-a86d-b6288ae8517f', '\x0a2839336136303731623865353836376530666535353931623233623762326463383234666363663265122866666239326362623965333839643335643166323362323139343534363235313764373466646230180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08d282d1d90610f8b4da396204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(16, 'dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 1, 'final', '1376f2e1dbeddb105a1509248564354fb41e6fe8', 'd003a0b59a7ac4e6a76b52249797eaf5040fef6d', 'fb47a3c6-ea4a-4bee-9b18-0820e47604ec', '\x0a2831333736663265316462656464623130356131353039323438353634333534666234316536666538122864303033613062353961376163346536613736623532323439373937656166353034306665663664180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08d582d1d90610c0fad55a6204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(17, '603bb290-30de-469e-8186-df7a85228e75', 1, 'final', 'ab0682b0b618db0e6a40c4050f9a1749e4217eee', '54704afd16db20ded71ffe0f137030dc55b685c8', '37da0d7e-6039-4eec-8c47-de660333515e', '\x0a2861623036383262306236313864623065366134306334303530663961313734396534323137656565122835343730346166643136646232306465643731666665306631333730333064633535623638356338180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08d782d1d90610f0dcc2cb036204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(18, '3db20075-13c6-4a14-940a-b6b068362136', 1, 'final', 'e6e1c13333fd927c9c144514575fc4177d8d1544', '1037abba31bce82ab189d3fdc83afff3ca934628', 'f627d69e-678d-4d47-a30a-f703f25d1aea', '\x0a2865366531633133333333666439323763396331343435313435373566633431373764386431353434122831303337616262613331626365383261623138396433666463383361666666336361393334363238180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08db82d1d90610b88c8ebf016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(19, 'cb51c4fd-42f0-461d-929d-695fe8c89126', 1, 'final', '04b8ff422765e3453c0546a935d601495a8f0727', '7744ce4a50cb63a6b462b879915ace0b3210fb6a', '3e0bfdec-6670-43d3-8fdf-abcf8922652d', '\x0a2830346238666634323237363565333435336330353436613933356436303134393561386630373237122837373434636534613530636236336136623436326238373939313561636530623332313066623661180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08de82d1d90610a092a5fd016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(20, '266652b6-2618-44c4-b92c-9fed9f04411c', 1, 'final', '8fa7173fe58eab0c37eefc263b4c8b213e55fc01', 'a22604fb3d3e09aa9b86b2d3e9c2aad7ed57dc25', '949e1ccf-2a89-4b7d-88a9-1b1ed41e6b6e', '\x0a2838666137313733666535386561623063333765656663323633623463386232313365353566633031122861323236303466623364336530396161396238366232643365396332616164376564353764633235180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08e182d1d906108897f2ba016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(21, '8d457b0a-514b-4529-b5b0-c22c7a789737', 1, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08e382d1d90610f89bfab9026204616c6578', '\x'),
	(22, '981aa875-239d-408b-a465-af60833a1304', 2, 'final', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120022a0a73616d2d6c6170746f70300f3801420a0a066275696c642f100148015a0b08f082d1d90610f8efb224620373616d', '\x'),
	(23, '60039ccf-670e-4664-a986-ca3e62b5c8dc', 1, 'live', '96615b4ccf269befa0485a3052664aabb35f54d8', '459bf3467234be74a05ad1d4c88c5e000df80457', 'f118d976-452d-4cbf-8587-f09bdb078c44', '\x0a2839363631356234636366323639626566613034383561333035323636346161626233356635346438122834353962663334363732333462653734613035616431643463383863356530303064663830343537180220012a0a6b696d2d6c6170746f70300a420a0a066275696c642f1001480150015a0b08f582d1d9061098b6d76762036b696d', '\x0a0d0a096561726c792e7478741001');


--
-- Data for Name: cluster; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cluster VALUES
	(true, '7771e34f-164d-41e7-b8f0-2a0345f31781', 'e5f03dc9f34c8dd1a85343b5511a4dbc48b0215b86484982e54ef520c305896d', false, 'Europe/Lisbon', 0);


--
-- Data for Name: console_runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.console_runs OVERRIDING SYSTEM VALUE VALUES
	('35782d55-98fb-4fb3-a90f-b90a414a4f70', 1, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'bc48c21aa42720487c6f9f84ac462a283c54ae7b', 'cat rule.txt', false, 'mkdir -p build && echo ran >> build/setup.log', true, false, true, 0, '\x7468652072756c650a', '2026-12-29 23:24:39.152285+00');


--
-- Data for Name: contexts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contexts VALUES
	('be3444d7-1343-493a-8079-786d774b353c', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206265333434346437206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:17.562586+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20326465353266633130353633616666643662363961636132616132626439646632356261623663362c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203136206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:29.033938+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20326465353266633130353633616666643662363961636132616132626439646632356261623663362c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c206163746976653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203139206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:29.368572+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 3, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20330a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20326465353266633130353633616666643662363961636132616132626439646632356261623663362c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c206163746976653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203233206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:29.728987+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 4, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20340a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20393432643964633365363239623161633331646464386435663831303038373664346661663934622c2066696e616c2c20636f766572696e67206576656e747320757020746f2034300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742034302c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742033372c206578697420636f646520303a0a6060600a6563686f20746573746564203e2074657374732e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203433206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:34.953112+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 5, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20350a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20393432643964633365363239623161633331646464386435663831303038373664346661663934622c2066696e616c2c20636f766572696e67206576656e747320757020746f2034300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a4576656e742034342c2066726f6d2073616d2c206163746976653a0a6060600a546964792075702e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420392c206d61646520666f7220616e206561726c696572207461736b3a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742034302c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742033372c206578697420636f646520303a0a6060600a6563686f20746573746564203e2074657374732e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203435206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:35.108209+00'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 6, '\x232048616e646f66663a20636f6e766572736174696f6e203634636365333838206f6620746f6f6c6b69742c2076657273696f6e20360a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20626334386332316161343237323034383763366639663834616334363261323833633534616537622c2066696e616c2c20636f766572696e67206576656e747320757020746f2035340a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a4576656e742034342c2066726f6d2073616d2c20646f6e653a0a6060600a546964792075702e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420392c206d61646520666f7220616e206561726c696572207461736b3a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742035322c20746865206167656e74277320636c61696d3a0a6060600a416c6c20646f6e6520686572652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2064656c657465643a2022524541444d452e6d64220a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742035342c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742035312c206578697420636f646520303a0a6060600a726d20524541444d452e6d640a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203537206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:39.003079+00'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206637363238313334206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a50617573652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a232320436f6d6d616e6473206f6620756e6b6e6f776e206f7574636f6d650a0a4576656e742039207374617274656420616e64206e65766572207265706f727465642e204c6f6f6b206174207768617420697420646964206265666f72652072756e6e696e6720697420616761696e3a0a6060600a736c656570203630300a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:03.126766+00'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 2, '\x232048616e646f66663a20636f6e766572736174696f6e206362353163346664206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a20616c65780a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20303462386666343232373635653334353363303534366139333564363031343935613866303732372c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:18.703199+00'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203864343537623061206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:23.854997+00'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203264386364356563206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a2074686520636865636b206b657074206661696c696e67202860636865636b5f6661696c656460290a2d20436865636b706f696e743a20393666323539366666323230376335336438623162613461653562663830643839663361383137662c2066696e616c2c20636f766572696e67206576656e747320757020746f2032330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206661696c65643a0a6060600a427265616b2069742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e742031312c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742031362c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742032312c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a202262726f6b656e220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742032332c2072756e2062792052656c61792c206578697420636f646520312c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031302c206578697420636f646520303a0a6060600a746f7563682062726f6b656e0a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203236206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:47.972214+00'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 1, '\x546869732076657273696f6e206f662048414e444f46462e6d6420776173206572617365642062792074686520636f6f7264696e61746f722773206f70657261746f722e0a', '2026-12-29 23:24:50.847376+00'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203636356139333062206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a2323205768617420746865206167656e7420736169640a0a4576656e7420392c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:51.257817+00'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203839613139303937206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c20696e207468656972206f776e20636865636b6f75740a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a206974207761732061646f707465642066726f6d206120436f6465782074687265616420286061646f7074656460290a2d20436865636b706f696e743a20336533346465353637303864343636613339313264356633323430376462626661363663633162372c2066696e616c2c20636f766572696e67206576656e747320757020746f20350a2d205468652066696c6573206172652066726f6d20616c65782773206f776e20636865636b6f75742c20616e64206d61792068617665206265656e206564697465642062792068616e640a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420322c2066726f6d20616c65782c206163746976653a0a6060600a426567696e20696e2074686520636865636b6f75742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420342c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e7420332c206578697420636f646520303a0a6060600a6563686f20626567756e203e20626567756e2e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2038206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:53.386575+00'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203265313232363631206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206d6f64656c2070726f76696465722072657475726e656420616e206572726f7220286070726f76696465725f6572726f7260290a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:00.078111+00'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206463353133663737206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20313337366632653164626564646231303561313530393234383536343335346662343165366665382c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:09.185539+00'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 2, '\x232048616e646f66663a20636f6e766572736174696f6e206463353133663737206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20313337366632653164626564646231303561313530393234383536343335346662343165366665382c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c2063616e63656c6c65643a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:09.324477+00'),
	('603bb290-30de-469e-8186-df7a85228e75', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203630336262323930206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20616230363832623062363138646230653661343063343035306639613137343965343231376565652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:11.962691+00'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203839613139303937206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c20696e207468656972206f776e20636865636b6f75740a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a206974207761732061646f707465642066726f6d206120436f6465782074687265616420286061646f7074656460290a2d20436865636b706f696e743a20316138346262663566386566623632633035386236393561653162303766363537653562613132342c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d205468652066696c6573206172652066726f6d20616c65782773206f776e20636865636b6f75742c20616e64206d61792068617665206265656e206564697465642062792068616e640a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420322c2066726f6d20616c65782c206163746976653a0a6060600a426567696e20696e2074686520636865636b6f75742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420342c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a2d2061646465643a202262792d68616e642e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e7420332c206578697420636f646520303a0a6060600a6563686f20626567756e203e20626567756e2e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:53.797823+00'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203764356462626534206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e207368617265640a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f2031300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a53686172652e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420392c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:24:57.569351+00'),
	('c08b9f30-c416-4b65-a131-0653be815909', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206330386239663330206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20393361363037316238653538363765306665353539316232336237623264633832346663636632652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:06.119254+00'),
	('c08b9f30-c416-4b65-a131-0653be815909', 2, '\x232048616e646f66663a20636f6e766572736174696f6e206330386239663330206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20393361363037316238653538363765306665353539316232336237623264633832346663636632652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c2063616e63656c6c65643a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:06.279339+00'),
	('603bb290-30de-469e-8186-df7a85228e75', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203630336262323930206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20616230363832623062363138646230653661343063343035306639613137343965343231376565652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a4e6f74652066726f6d20616c65783a0a6060600a596f7572732e0a6060600a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203134206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:12.117888+00'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203236363635326236206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20386661373137336665353865616230633337656566633236336234633862323133653535666330312c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:21.390249+00'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203864343537623061206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:23.652773+00'),
	('3db20075-13c6-4a14-940a-b6b068362136', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203364623230303735206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20653665316331333333336664393237633963313434353134353735666334313737643864313534342c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:15.399716+00'),
	('3db20075-13c6-4a14-940a-b6b068362136', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203364623230303735206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a20746865207465616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20653665316331333333336664393237633963313434353134353735666334313737643864313534342c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:15.525937+00'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206362353163346664206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20303462386666343232373635653334353363303534366139333564363031343935613866303732372c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742035323530323161312c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:18.526713+00'),
	('981aa875-239d-408b-a465-af60833a1304', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203938316161383735206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a206c65652c206f6e206c65652d6c6170746f700a2d20546f3a2073616d0a2d205768793a2074686520776f726b657220636f756c64206e6f742072656e657720697473206c656173652028606c656173655f6578706972656460290a2d20436865636b706f696e743a206e6f6e65207965743b207468652066696c6573206172652074686f7365206f6620353235303231613164373331663661613736346636613665356166623765336238626130333664320a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c206163746976653a0a6060600a476f2073696c656e742e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2038206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:33.930702+00'),
	('981aa875-239d-408b-a465-af60833a1304', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203938316161383735206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20353235303231613164373331663661613736346636613665356166623765336238626130333664322c2066696e616c2c20636f766572696e67206576656e747320757020746f2031350a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c20646f6e653a0a6060600a476f2073696c656e742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e742031352c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203138206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:36.07343+00'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206562326262623163206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a206c65652c206f6e206c65652d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a206e6f6e65207965743b207468652066696c6573206172652074686f7365206f6620353235303231613164373331663661613736346636613665356166623765336238626130333664320a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c206163746976653a0a6060600a46696c6c20746865206469736b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a546865206c61737420636865636b706f696e74206661696c65642c20736f206e657765722066696c657320617265206f6e6c79206f6e20746865206c61737420776f726b65723a20746865206469736b2069732066756c6c0a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2037206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:36.620363+00'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206166343631353161206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a206c65652c206f6e206c65652d6c6170746f700a2d20546f3a2073616d0a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a206e6f6e65207965743b207468652066696c6573206172652074686f7365206f6620353235303231613164373331663661613736346636613665356166623765336238626130333664320a0a4e6f74652066726f6d206c65653a0a6060600a536f6f6e2e0a6060600a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c206163746976653a0a6060600a53746f7020736c6f776c792e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2035206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-29 23:25:36.959923+00');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations OVERRIDING SYSTEM VALUE VALUES
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 61, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Pause.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 13, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:00.256631+00', '2026-12-29 23:25:03.128582+00', NULL, false, NULL),
	('be3444d7-1343-493a-8079-786d774b353c', 1, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 12, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:24:15.868848+00', '2026-12-29 23:24:24.140522+00', NULL, false, NULL),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 5, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Keep this rule: même `é`, "quoted".', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 2, 3, 57, 6, 'bc48c21aa42720487c6f9f84ac462a283c54ae7b', '60e4990facbc0387a4221e3a9fbbafe7bd4ffce2', '\x0a10746573742021202d652062726f6b656e10002228363065343939306661636263303338376134323231653361396662626166653762643466666365322836', NULL, NULL, 0, '2026-12-29 23:24:25.29986+00', '2026-12-29 23:24:39.004219+00', NULL, false, NULL),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 31, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Break it.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 26, 1, '96f2596ff2207c53d8b1ba4ae5bf80d89f3a817f', '1c394b63bfebfc67477327c58a8ab5582f1bc915', '\x0a10746573742021202d652062726f6b656e10012228316333393462363362666562666336373437373332376335386138616235353832663162633931352817', NULL, NULL, 0, '2026-12-29 23:24:40.275642+00', '2026-12-29 23:24:47.97349+00', NULL, false, NULL),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 50, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Share.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'true', 1, 1, 13, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:24:55.320628+00', '2026-12-29 23:24:57.570278+00', NULL, false, NULL),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 102, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 12, 1, '8fa7173fe58eab0c37eefc263b4c8b213e55fc01', 'a22604fb3d3e09aa9b86b2d3e9c2aad7ed57dc25', NULL, NULL, NULL, 0, '2026-12-29 23:25:18.858817+00', '2026-12-29 23:25:21.391941+00', NULL, false, NULL),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 76, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 13, 2, '1376f2e1dbeddb105a1509248564354fb41e6fe8', 'd003a0b59a7ac4e6a76b52249797eaf5040fef6d', NULL, NULL, NULL, 0, '2026-12-29 23:25:06.584803+00', '2026-12-29 23:25:09.327425+00', NULL, false, NULL),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 42, '8e1a6f59-4699-47c2-80f8-893354dd025e', '(erased)', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 13, 2, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 1, '2026-12-29 23:24:48.170477+00', '2026-12-29 23:24:51.272775+00', NULL, false, NULL),
	('89a19097-b677-4637-9800-0cb59a0afb18', 48, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Begin in the checkout.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 2, 11, 2, '1a84bbf5f8efb62c058b695ae1b07f657e5ba124', '7a41a23db7c0e1b1bf7805cd171a00079f9c4a23', NULL, NULL, NULL, 0, '2026-12-29 23:24:53.390024+00', '2026-12-29 23:24:53.800892+00', NULL, false, NULL),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 56, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 11, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:24:57.750695+00', '2026-12-29 23:25:00.082752+00', NULL, false, NULL),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 131, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Stop slowly.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 0, 5, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:36.755568+00', '2026-12-29 23:25:36.962729+00', '7dcd521b-afb5-cff4-5dc3-0a1ad667b696', false, NULL),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 96, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 13, 2, '04b8ff422765e3453c0546a935d601495a8f0727', '7744ce4a50cb63a6b462b879915ace0b3210fb6a', NULL, NULL, NULL, 0, '2026-12-29 23:25:15.826382+00', '2026-12-29 23:25:18.705138+00', NULL, false, NULL),
	('981aa875-239d-408b-a465-af60833a1304', 115, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Go silent.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 2, 18, 2, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:27.151009+00', '2026-12-29 23:25:36.076331+00', NULL, false, NULL),
	('c08b9f30-c416-4b65-a131-0653be815909', 67, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 14, 2, '93a6071b8e5867e0fe5591b23b7b2dc824fccf2e', 'ffb92cbb9e389d35d1f23b21945462517d74fdb0', NULL, NULL, NULL, 0, '2026-12-29 23:25:03.263737+00', '2026-12-29 23:25:06.426154+00', NULL, true, NULL),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 116, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Go silent.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 5, 0, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:27.387785+00', '2026-12-29 23:25:32.894266+00', NULL, false, NULL),
	('3db20075-13c6-4a14-940a-b6b068362136', 88, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 14, 2, 'e6e1c13333fd927c9c144514575fc4177d8d1544', '1037abba31bce82ab189d3fdc83afff3ca934628', NULL, NULL, NULL, 0, '2026-12-29 23:25:12.363833+00', '2026-12-29 23:25:15.564244+00', '8a91f23c-a20e-3bc6-a6d2-0cac614e352d', false, NULL),
	('23f4185c-66de-4eb0-a686-8acb7b6492d7', 126, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Wait for a busy worker.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 0, 2, 0, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:36.289379+00', '2026-12-29 23:25:36.289379+00', NULL, false, NULL),
	('603bb290-30de-469e-8186-df7a85228e75', 82, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 14, 2, 'ab0682b0b618db0e6a40c4050f9a1749e4217eee', '54704afd16db20ded71ffe0f137030dc55b685c8', NULL, NULL, NULL, 0, '2026-12-29 23:25:09.437828+00', '2026-12-29 23:25:12.123858+00', '02bacbe6-2341-7710-1226-f6a0f0040b7e', false, NULL),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 107, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 15, 2, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:21.553707+00', '2026-12-29 23:25:24.140099+00', NULL, false, NULL),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 133, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Ask first.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 5, 0, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-29 23:25:37.207592+00', '2026-12-29 23:25:37.48225+00', NULL, false, NULL),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 127, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Fill the disk.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 2, 9, 1, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '0a8999ae-478a-4b25-a2b4-a68b86088af1', 'the disk is full', 0, '2026-12-29 23:25:36.42934+00', '2026-12-29 23:25:36.669683+00', NULL, false, NULL),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 136, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'Work on.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, 1, 1, 11, 0, '96615b4ccf269befa0485a3052664aabb35f54d8', '459bf3467234be74a05ad1d4c88c5e000df80457', NULL, NULL, NULL, 0, '2026-12-29 23:25:38.312119+00', '2026-12-29 23:25:41.388195+00', NULL, false, NULL);


--
-- Data for Name: devices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.devices OVERRIDING SYSTEM VALUE VALUES
	('fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', 1, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', NULL, 'vm', '2026-12-29 23:24:15.173441+00', NULL, false, NULL),
	('f1fb3855-665d-4eaf-9555-c8427ad1f04d', 2, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'vm', '2026-12-29 23:24:15.644693+00', NULL, false, NULL),
	('02be200b-7107-4786-96e4-359b9e51c493', 3, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, 'vm', '2026-12-29 23:24:24.390364+00', NULL, false, NULL),
	('7bd347ce-460a-463e-b89f-5e7b89d15ae5', 4, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'vm', '2026-12-29 23:24:24.711387+00', NULL, false, NULL),
	('7dff85f4-198b-4113-832d-461fc36416a3', 5, '65f847f5-f17b-4448-8d49-20328b98a7ef', NULL, 'vm', '2026-12-29 23:24:54.089136+00', NULL, false, NULL),
	('a955f238-137a-4007-af19-15d3b1b0aa31', 6, '65f847f5-f17b-4448-8d49-20328b98a7ef', 'f47f3f6d-b611-401b-be94-c03fb142b843', 'vm', '2026-12-29 23:24:54.7955+00', NULL, false, NULL),
	('7355b6db-d34a-4c22-8fbf-91639c0a314b', 7, '37ab5f9c-ac27-46c3-9a50-a922165877d8', NULL, 'vm', '2026-12-29 23:25:24.53661+00', NULL, false, NULL),
	('cfaac0cd-74a4-42d8-96ec-1de1d41adf6f', 8, '37ab5f9c-ac27-46c3-9a50-a922165877d8', '0a8999ae-478a-4b25-a2b4-a68b86088af1', 'vm', '2026-12-29 23:25:24.829849+00', NULL, false, NULL),
	('fb2c0e9c-78d0-40a9-8351-fe1de33c2dc1', 9, '4a8f2096-73f3-4d01-8d20-47979e341834', NULL, 'vm', '2026-12-29 23:25:25.246637+00', NULL, false, NULL),
	('62e88e27-3951-4432-965a-ec61183b7488', 10, '4a8f2096-73f3-4d01-8d20-47979e341834', 'fb030ac3-d4eb-495a-881a-96b66cf4f977', 'vm', '2026-12-29 23:25:25.505835+00', NULL, false, NULL),
	('29922d15-b372-4be4-bbe7-3ce1bb4d47e4', 11, '56bf3c02-0e2b-4d5d-8e3c-75f521379671', NULL, 'vm', '2026-12-29 23:25:25.873261+00', NULL, false, NULL),
	('3b1ba121-e0a4-48f4-94c4-a040812e8ed1', 12, '56bf3c02-0e2b-4d5d-8e3c-75f521379671', '28cf5a8c-5a97-407a-adb1-4e41c24ad3af', 'vm', '2026-12-29 23:25:26.119954+00', NULL, false, NULL),
	('a90b1232-d706-4739-a8f0-5646c4839b1a', 13, '92244fd3-4568-4fe7-85f2-b1761d4e9658', NULL, 'vm', '2026-12-29 23:25:37.662557+00', NULL, false, NULL),
	('f578b772-7031-4ecd-bb28-9dfae0fbff02', 14, '92244fd3-4568-4fe7-85f2-b1761d4e9658', '81860131-aa45-4c93-915e-67dadb7a1bf7', 'vm', '2026-12-29 23:25:37.933244+00', NULL, false, NULL),
	('048d20cf-7dc1-4acb-b630-5a521cd641fe', 15, '806a5875-88ce-42c6-9f86-395fa552a469', NULL, 'vm', '2026-12-29 23:25:46.660714+00', NULL, false, NULL),
	('739e6904-97fe-4338-bd02-e2223600bf2c', 16, '0b7b8e8f-da4f-4017-bc31-217f3fb86258', NULL, 'vm', '2026-12-29 23:25:46.998442+00', '2026-12-29 23:25:47.519877+00', false, NULL),
	('57df81ca-83e3-4d5e-88ee-6b4c0dea54ad', 17, '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'e1d2aae8-6756-4f0c-8915-887dc159a0a6', 'vm', '2026-12-29 23:25:47.238031+00', '2026-12-29 23:25:47.519877+00', false, NULL),
	('ebfb5692-d5a8-4a1e-81fd-a96521383eae', 18, '3e793ae3-38f8-4809-b17e-b5a1bbadd383', NULL, 'vm', '2026-12-29 23:25:47.69489+00', NULL, false, NULL),
	('9fe39982-3352-4bf4-bf06-7a2b78468293', 19, '3e793ae3-38f8-4809-b17e-b5a1bbadd383', '2969b65e-6ed5-4d0b-a972-4ca66ed0ac1b', 'vm', '2026-12-29 23:25:47.933011+00', NULL, false, NULL),
	('82f29a8e-489b-4375-907a-a9637799cead', 21, '54149c96-9362-476d-9fc6-a2bd2615135a', '8a5c992f-4293-4ac1-9d3c-e28ef64a6e44', 'vm', '2026-12-29 23:25:48.878435+00', NULL, false, NULL),
	('e1795ccc-2074-4037-965d-ac33b90120eb', 20, '54149c96-9362-476d-9fc6-a2bd2615135a', NULL, 'vm', '2026-12-29 23:25:48.626975+00', '2026-12-29 23:25:49.242755+00', false, NULL),
	('12f84475-d3f8-4632-89a6-cf8758c84349', 22, '54149c96-9362-476d-9fc6-a2bd2615135a', NULL, 'vm', '2026-12-29 23:25:49.242755+00', NULL, false, NULL),
	('dd23635b-b9ef-4bf7-a291-94cb6b189834', 24, '99801256-ddee-40d8-a452-32a42f613a82', NULL, 'PEM credential', '2026-12-29 23:25:49.510018+00', NULL, false, NULL),
	('40aa9d03-8157-4546-98de-46cef2e7ec35', 25, 'f101418b-1699-4872-a406-8d8775ce9292', NULL, 'a browser, by single sign-on', '2026-12-29 23:25:49.861669+00', NULL, false, NULL),
	('9390aa82-ba0b-465d-9ddb-232e83b5591d', 26, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', NULL, 'a browser, by a link', '2026-12-29 23:25:50.007541+00', NULL, false, NULL),
	('cb122074-6ffc-4e1c-835d-b88b0ce178d8', 23, '99801256-ddee-40d8-a452-32a42f613a82', NULL, 'PEM credential', '2026-12-29 23:25:49.361874+00', NULL, false, '2226-11-12 00:25:49.510018+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES
	('be3444d7-1343-493a-8079-786d774b353c', 1, 1, 0, NULL, 'prompt', '\x0801120c089f82d1d9061080a3a69e031801520d0a04616c65781205576f726b2e'),
	('be3444d7-1343-493a-8079-786d774b353c', 2, 1, 0, NULL, 'state_changed', '\x0802120c089f82d1d9061080a3a69e031801620e08012a04616c65783204616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 3, 1, 1, NULL, 'lease_changed', '\x0803120c089f82d1d9061088a8c0a703180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 4, 1, 1, NULL, 'state_changed', '\x0804120c089f82d1d9061088a8c0a70318012001620808022a04616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 5, 1, 1, 1, 'command_started', '\x0805120b08a082d1d90610f0bc893318012001ea02570a2461623837613738352d656139322d343638322d383037312d633532363834643832653739122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('be3444d7-1343-493a-8079-786d774b353c', 6, 1, 1, 2, 'command_finished', '\x0806120c08a082d1d90610989ee6b80118012001f2025c0a2461623837613738352d656139322d343638322d383037312d633532363834643832653739122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309a02'),
	('be3444d7-1343-493a-8079-786d774b353c', 7, 1, 1, 3, 'run_started', '\x0807120b08a182d1d90610f09df32118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('be3444d7-1343-493a-8079-786d774b353c', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08a182d1d90610a8eca2a50118012001ca02020801'),
	('be3444d7-1343-493a-8079-786d774b353c', 9, 1, 1, NULL, 'checkpoint', '\x0809120c08a182d1d90610809ae28e0218012001728b010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08a182d1d90610809ae28e026204616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 10, 1, 1, NULL, 'lease_changed', '\x080a120c08a182d1d90610809ae28e02180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 11, 1, 1, NULL, 'state_changed', '\x080b120c08a182d1d90610809ae28e0218012001621208041001220608a1fa91991e2a04616c6578'),
	('be3444d7-1343-493a-8079-786d774b353c', 12, 1, 1, NULL, 'checkpoint', '\x080c120b08a882d1d9061090e48043180120017291010a2836656337366333373030313137316237363966663636646432346165346463386561396566646430122863396333633830383665343639336530386363653035326231303665393232376364376535626165180320ffffffffffffffffff012a0b616c65782d6c6170746f70420a0a066275696c642f1001480150015a0b08a882d1d9061090e480436204616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, 1, 0, NULL, 'prompt', '\x0801120c08a982d1d90610a080fe8e011801522d0a04616c657812254b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 2, 1, 0, NULL, 'state_changed', '\x0802120c08a982d1d90610a080fe8e011801620e08012a04616c65783204616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08a982d1d90610c0928b9a01180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 4, 1, 1, NULL, 'state_changed', '\x0804120c08a982d1d90610c0928b9a0118012001620808022a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 5, 1, 1, 1, 'command_started', '\x0805120c08a982d1d9061088efcd820218012001ea02570a2433343435393532342d353364332d343932612d626663642d356461623730623564393863122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 6, 1, 1, 2, 'command_finished', '\x0806120c08a982d1d9061088a48bca0218012001f2025c0a2433343435393532342d353364332d343932612d626663642d356461623730623564393863122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030a101'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 7, 1, 1, 3, 'run_started', '\x0807120c08aa82d1d9061098bea5d80118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08ab82d1d9061098b3b32018012001ca02020801'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 9, 1, 1, 5, 'plan', '\x0809120b08ab82d1d90610f089b07f18012001e202210a120a0e7772697465207468652072756c6510030a0b0a07746573742069741001'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 10, 1, 1, 6, 'usage_warning', '\x080a120c08ab82d1d9061088aef19c011801200192030a085c120608cbbad1d906'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 11, 1, 1, 7, 'files_edited', '\x080b120b08ac82d1d90610b8b0e22218012001fa020e0a0c0a0872756c652e7478741001'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 12, 1, 1, 8, 'command_started', '\x080c120c08ac82d1d90610f096eed80118012001ea025b0a20333133643138333165353266346232383836363833313736313536386464346112356563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e1801'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 13, 1, 1, 9, 'command_finished', '\x080d120c08ac82d1d90610d8f3bba50218012001f202640a20333133643138333165353266346232383836363833313736313536386464346112356563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e180120002a036100623077'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 14, 1, 1, NULL, 'checkpoint', '\x080e120b08ad82d1d9061090fde710180120017296010a2832646535326663313035363361666664366236396163613261613262643964663235626162366336122861303034386334376565653630373764353962393830656233373264306335613137333264393432180120012a0b616c65782d6c6170746f70300d380142080a042e656e761002420a0a066275696c642f1001480250025a0b08ad82d1d9061090fde7106204616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 15, 1, 1, NULL, 'lease_changed', '\x080f120b08ad82d1d9061090fde710180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 16, 1, 1, NULL, 'state_changed', '\x0810120b08ad82d1d9061090fde71018012001621208041001220608acfa91991e2a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 17, 1, 1, NULL, 'suggestion', '\x0811120b08ad82d1d90610e8f1e36c180120015a170a0373616d1210416e206964656120746f2073656e642e'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 18, 1, 1, NULL, 'suggestion_answered', '\x0812120c08ad82d1d90610f894cdb0011801200192010a081110011a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 19, 1, 1, NULL, 'prompt', '\x0813120c08ad82d1d90610f894cdb0011801200152180a04616c65781210416e206964656120746f2073656e642e'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 20, 1, 1, NULL, 'suggestion', '\x0814120c08ad82d1d90610a0caa8da01180120015a1a0a0373616d1213416e206964656120746f206469736d6973732e'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 21, 1, 1, NULL, 'suggestion_answered', '\x0815120c08ad82d1d90610f0aaec8e021801200192010808141a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 22, 1, 1, NULL, 'offer', '\x0816120c08ad82d1d90610f8dc9fde02180120017ad4010a2461343864323664372d656139332d646134312d353463632d353232663538346536393932122436346363653338382d663731662d346365392d623164342d32616166366437373435623818012204616c65782a0373616d42283264653532666331303536336166666436623639616361326161326264396466323562616236633648035210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08ada5d6d90610f8dc9fde02'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 23, 1, 1, NULL, 'state_changed', '\x0817120c08ad82d1d90610f8dc9fde0218012001621808051001220608acfa91991e2a04616c65783204616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 24, 1, 1, NULL, 'offer', '\x0818120c08ae82d1d906108883e58901180120017ad4010a2461343864323664372d656139332d646134312d353463632d353232663538346536393932122436346363653338382d663731662d346365392d623164342d32616166366437373435623818022204616c65782a0373616d42283264653532666331303536336166666436623639616361326161326264396466323562616236633648035210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08ada5d6d90610f8dc9fde02'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 25, 1, 1, NULL, 'handoff', '\x0819120c08ae82d1d906108883e589011801200182011d08021204616c65781a0373616d220a73616d2d6c6170746f7028013803'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 26, 1, 1, NULL, 'state_changed', '\x081a120c08ae82d1d906108883e5890118012001620c08012a0373616d320373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 27, 1, 2, NULL, 'lease_changed', '\x081b120c08ae82d1d90610f0e0eeb401180120026a130801120a73616d2d6c6170746f701a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 28, 1, 2, NULL, 'state_changed', '\x081c120c08ae82d1d90610f0e0eeb40118012002620708022a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 29, 1, 2, 1, 'command_started', '\x081d120c08ae82d1d90610c8bfbdd60318012002ea02570a2432386638356263342d356363642d343830302d626633392d396164636237643837396264122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 30, 1, 2, 2, 'command_finished', '\x081e120c08af82d1d90610e0e0c3900118012002f2025c0a2432386638356263342d356363642d343830302d626633392d396164636237643837396264122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030c202'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 31, 1, 2, 3, 'run_started', '\x081f120c08b082d1d90610b89686860218012002c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 32, 1, 2, 4, 'prompt_delivered', '\x0820120b08b182d1d9061080a3e06718012002ca02020813'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 33, 1, 2, 5, 'command_started', '\x0821120c08b182d1d90610909f9dbe0118012002ea023d0a20653263663662353866643535343662633933326364326437306439326533376212176563686f20746573746564203e2074657374732e7478741801'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 34, 1, 2, 6, 'approval', '\x0822120c08b182d1d90610909f9dbe01180120028a03410a08336433666566346210011a176563686f20746573746564203e2074657374732e7478742207506c656173652e2a0373616d320c08c19ed1d90610909f9dbe01'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 35, 1, 2, NULL, 'approval_answered', '\x0823120c08b182d1d9061090bffea502180120029a01110a08336433666566346210011a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 36, 1, 2, 7, 'approval', '\x0824120c08b182d1d90610b0cdd3d102180120028a03110a08336433666566346210022a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 37, 1, 2, 8, 'command_finished', '\x0825120c08b182d1d90610f8e48f9a0318012002f2023f0a20653263663662353866643535343662633933326364326437306439326533376212176563686f20746573746564203e2074657374732e74787418012000'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 38, 1, 2, 9, 'reply', '\x0826120b08b282d1d90610c0a2f71318012002da02530a246d73675f32623561613962643839356234633262623163366562643663313737363065311205446f6e652e1a2430316132633431652d613538622d376639312d616638662d623630373339653831633564'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 39, 1, 2, 10, 'command_started', '\x0827120c08b282d1d90610d0a581960118012002ea023a0a2464343334636137312d393538382d346563612d613264362d6363393065313961623366621210746573742021202d652062726f6b656e1802'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 40, 1, 2, 11, 'command_finished', '\x0828120c08b282d1d90610808fb2bb0218012002f2026b0a2464343334636137312d393538382d346563612d613264362d6363393065313961623366621210746573742021202d652062726f6b656e1802200030d6023801422863653131626636386538653364313630343636656632633464636161643735366532303965356362'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 41, 1, 2, NULL, 'checkpoint', '\x0829120c08b282d1d90610c8bdbbc90318012002728b010a2839343264396463336536323962316163333164646438643566383130303837366434666166393462122863653131626636386538653364313630343636656632633464636161643735366532303965356362180120022a0a73616d2d6c6170746f7030283801420a0a066275696c642f1001480150035a0c08b282d1d90610c8bdbbc903620373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 42, 1, 2, NULL, 'lease_changed', '\x082a120c08b282d1d90610c8bdbbc903180120026a130803120a73616d2d6c6170746f701a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 43, 1, 2, NULL, 'state_changed', '\x082b120c08b282d1d90610c8bdbbc90318012002620708062a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 48, 2, 3, 1, 'run_started', '\x0830120c08b482d1d90610a0d6f98e0318022003c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 51, 2, 3, 4, 'command_finished', '\x0833120c08b582d1d90610b8a7f9bf0218022003f202360a203739316361353037393261363434666562363230616536656437623430323061120c726d20524541444d452e6d64180120003020'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 54, 2, 3, 7, 'command_finished', '\x0836120c08b682d1d90610b8d9bbdc0218022003f2026b0a2431376465373061612d383465312d346465612d613337372d6635663430663732306335341210746573742021202d652062726f6b656e180220003080033801422836306534393930666163626330333837613432323165336139666262616665376264346666636532'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08b882d1d90610b0b7ca9401180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 4, 1, 1, NULL, 'state_changed', '\x0804120c08b882d1d90610b0b7ca940118012001620808022a04616c6578'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 5, 1, 1, 1, 'command_started', '\x0805120c08b882d1d90610c085e5b20218012001ea02570a2436386162393235382d656339372d343564362d393737382d343763643865386437303731122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 6, 1, 1, 2, 'command_finished', '\x0806120c08b882d1d90610a8bc96d20318012001f2025c0a2436386162393235382d656339372d343564362d393737382d343763643865386437303731122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030dd02'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08ba82d1d90610f0ef98cf0118012001ca02020801'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 13, 1, 1, 9, 'command_finished', '\x080d120b08bb82d1d9061080f29a3e18012001f2026b0a2432653234366235372d393934312d343833312d613065382d3832303431323263393930321210746573742021202d652062726f6b656e1802200130b2013801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 14, 1, 1, 10, 'notice', '\x080e120b08bb82d1d90610e8e0957a180120018203420a40546865206661696c75726520676f6573206261636b20746f20746865206167656e742c207768696368206861732032206d6f7265207475726e73206c6566742e'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 15, 1, 1, 11, 'run_started', '\x080f120c08bc82d1d90610d8bad3d00118012001c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 16, 1, 1, 12, 'reply', '\x0810120b08bd82d1d9061088dbaf3018012001da02530a246d73675f66343338663735336563356334303037396366366339366632376362386333361205446f6e652e1a2430316132633431652d643431372d373662312d393733362d323333343362393064656531'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 18, 1, 1, 14, 'command_finished', '\x0812120c08bd82d1d90610b89db38f0318012001f2026b0a2438643365323636642d343631642d343330352d393063662d3632646162373633313333341210746573742021202d652062726f6b656e1802200130a2033801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 19, 1, 1, 15, 'notice', '\x0813120c08bd82d1d90610b89db38f03180120018203410a3f546865206661696c75726520676f6573206261636b20746f20746865206167656e742c207768696368206861732031206d6f7265207475726e206c6566742e'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 5, 1, 1, 1, 'command_started', '\x0805120b08c182d1d90610f8b7bc1918012001ea02570a2438356236633230312d336536662d343962662d623238312d373465303061616334316634122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 6, 1, 1, 2, 'command_finished', '\x0806120c08c182d1d906108092a5c20118012001f2025c0a2438356236633230312d336536662d343962662d623238312d373465303061616334316634122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000308803'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08c282d1d9061088f5bade0118012001ca02020801'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 9, 1, 1, 5, 'reply', '\x0809120c08c282d1d90610e0aaf5ac0218012001da02530a246d73675f33643566363336643866656634623839623130353064393062383365396564301205446f6e652e1a2430316132633431652d656130392d376464332d393139642d343631393665316365313734'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08c282d1d90610d0f1eaaa0318012001728b010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08c282d1d90610d0f1eaaa036204616c6578'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08c282d1d90610d0f1eaaa03180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 12, 1, 1, NULL, 'state_changed', '\x080c120c08c282d1d90610d0f1eaaa0318012001620808062a04616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 9, 1, 2, NULL, 'lease_changed', '\x0809120c08c582d1d90610e0c8f2fd02180120026a140801120a28636865636b6f7574291a04616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 10, 1, 2, NULL, 'checkpoint', '\x080a120c08c582d1d90610e0c8f2fd0218012002727c0a2831613834626266356638656662363263303538623639356165316230376636353765356261313234122837613431613233646237633065316231626637383035636431373161303030373966396334613233180120022a0a28636865636b6f757429300950025a0c08c582d1d90610e0c8f2fd026204616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 11, 1, 2, NULL, 'lease_changed', '\x080b120c08c582d1d90610e0c8f2fd02180120026a140803120a28636865636b6f7574291a04616c6578'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08c782d1d90610c8adfd9f01180120016a10080112067368617265641a047465616d'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 4, 1, 1, NULL, 'state_changed', '\x0804120c08c782d1d90610c8adfd9f0118012001620808022a04616c6578'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 5, 1, 1, 1, 'command_started', '\x0805120c08c782d1d90610b0f684cb0218012001ea02570a2438386537383837652d343266382d346362362d383165612d626437643939323963353331122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 11, 1, 1, NULL, 'checkpoint', '\x080b120c08c982d1d90610f080f78f02180120017286010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a06736861726564300a3801420a0a066275696c642f100148015a0c08c982d1d90610f080f78f026204616c6578'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 12, 1, 1, NULL, 'lease_changed', '\x080c120c08c982d1d90610f080f78f02180120016a10080312067368617265641a047465616d'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 13, 1, 1, NULL, 'state_changed', '\x080d120c08c982d1d90610f080f78f0218012001620808062a04616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 5, 1, 1, 1, 'command_started', '\x0805120b08ca82d1d90610b081d91818012001ea02570a2431613165633235652d663866612d343664322d383734652d366236353162373530386435122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 6, 1, 1, 2, 'command_finished', '\x0806120c08ca82d1d90610f8c5f68f0118012001f2025c0a2431613165633235652d663866612d343664322d383734652d366236353162373530386435122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000308702'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 7, 1, 1, 3, 'run_started', '\x0807120b08cb82d1d90610b0cccc1418012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 9, 1, 1, 5, 'command_started', '\x0809120c08ce82d1d90610d0d7bdb40118012001ea022f0a2031386431613466316634363834363261383665623634313435623662303035391209736c656570203630301801'),
	('c08b9f30-c416-4b65-a131-0653be815909', 5, 1, 1, 1, 'command_started', '\x0805120c08cf82d1d90610a8cdb1db0118012001ea02570a2461353737356435382d653432362d346561392d623538622d613937663130313965356261122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('c08b9f30-c416-4b65-a131-0653be815909', 9, 1, 1, 5, 'files_edited', '\x0809120c08d182d1d90610889c80970218012001fa020f0a0d0a09626567756e2e7478741001'),
	('c08b9f30-c416-4b65-a131-0653be815909', 10, 1, 1, NULL, 'checkpoint', '\x080a120b08d282d1d90610f8b4da3918012001728c010a2839336136303731623865353836376530666535353931623233623762326463383234666363663265122866666239326362623965333839643335643166323362323139343534363235313764373466646230180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08d282d1d90610f8b4da396204616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 11, 1, 1, NULL, 'lease_changed', '\x080b120b08d282d1d90610f8b4da39180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 12, 1, 1, NULL, 'state_changed', '\x080c120b08d282d1d90610f8b4da3918012001621208041001220608d1fa91991e2a04616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 13, 1, 1, NULL, 'state_changed', '\x080d120c08d282d1d90610f883aa8601180120016210080810022a04616c65783204616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 1, 1, 0, NULL, 'prompt', '\x0801120c08d282d1d90610b8c5ed96021801520d0a04616c65781205576f726b2e'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 2, 1, 0, NULL, 'state_changed', '\x0802120c08d282d1d90610b8c5ed96021801620e08012a04616c65783204616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08d282d1d90610a09ea3a602180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 44, 2, 2, NULL, 'prompt', '\x082c120b08b382d1d90610a0bdbc3c18022002520f0a0373616d1208546964792075702e'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 45, 2, 2, NULL, 'state_changed', '\x082d120b08b382d1d90610a0bdbc3c18022002620c08012a0373616d320373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 50, 2, 3, 3, 'command_started', '\x0832120c08b582d1d90610d8c2eca80218022003ea02320a203739316361353037393261363434666562363230616536656437623430323061120c726d20524541444d452e6d641801'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 7, 1, 1, 3, 'run_started', '\x0807120b08ba82d1d90610a8e3f23818012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 10, 1, 1, 6, 'command_finished', '\x080a120c08ba82d1d90610a8a89dc70218012001f202340a203238336639303961393530383463366238643137316533316165323230623363120c746f7563682062726f6b656e18012000'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 12, 1, 1, 8, 'command_started', '\x080c120c08ba82d1d9061098afe0c00318012001ea023a0a2432653234366235372d393934312d343833312d613065382d3832303431323263393930321210746573742021202d652062726f6b656e1802'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 17, 1, 1, 13, 'command_started', '\x0811120c08bd82d1d90610e8ebddc20118012001ea023a0a2438643365323636642d343631642d343330352d393063662d3632646162373633313333341210746573742021202d652062726f6b656e1802'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 24, 1, 1, NULL, 'checkpoint', '\x0818120c08bf82d1d90610d08e99d00318012001728d010a2839366632353936666632323037633533643862316261346165356266383064383966336138313766122831633339346236336266656266633637343737333237633538613861623535383266316263393135180120012a0b616c65782d6c6170746f7030173801420a0a066275696c642f1001480150015a0c08bf82d1d90610d08e99d0036204616c6578'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 25, 1, 1, NULL, 'lease_changed', '\x0819120c08bf82d1d90610d08e99d003180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 26, 1, 1, NULL, 'state_changed', '\x081a120c08bf82d1d90610d08e99d0031801200162170807100d1a0b6578697420636f646520312a04616c6578'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 3, 1, 1, NULL, 'lease_changed', '\x0803120b08c082d1d9061088e6986e180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 4, 1, 1, NULL, 'state_changed', '\x0804120b08c082d1d9061088e6986e18012001620808022a04616c6578'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 1, 1, 0, NULL, 'prompt', '\x0801120c08c782d1d90610a0caf198011801520e0a04616c6578120653686172652e'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 2, 1, 0, NULL, 'state_changed', '\x0802120c08c782d1d90610a0caf198011801620e08012a04616c65783204616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08c982d1d90610c8a188ee02180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 4, 1, 1, NULL, 'state_changed', '\x0804120c08c982d1d90610c8a188ee0218012001620808022a04616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 9, 1, 1, NULL, 'checkpoint', '\x0809120b08cc82d1d9061080e4ba2718012001728a010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0b08cc82d1d9061080e4ba276204616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 10, 1, 1, NULL, 'lease_changed', '\x080a120b08cc82d1d9061080e4ba27180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 11, 1, 1, NULL, 'state_changed', '\x080b120b08cc82d1d9061080e4ba27180120016232080410091a267b226572726f72223a7b226d657373616765223a227363726970746564206572726f72227d7d2a04616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08cc82d1d90610c0a8968601180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 4, 1, 1, NULL, 'state_changed', '\x0804120c08cc82d1d90610c0a896860118012001620808022a04616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 7, 1, 1, 3, 'run_started', '\x0807120c08cd82d1d90610a8c8a5a50218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 10, 1, 1, NULL, 'state_changed', '\x080a120c08ce82d1d90610b0bbba8503180120016210080310022a04616c65783204616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 6, 1, 1, 2, 'command_finished', '\x0806120b08d382d1d9061088b4923e18012001f2025c0a2461356532353539362d646339392d343066392d613332362d623536306330656438636266122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309d02'),
	('603bb290-30de-469e-8186-df7a85228e75', 6, 1, 1, 2, 'command_finished', '\x0806120c08d582d1d9061098dfb5c90318012001f2025c0a2437643762656635342d626635662d346535332d393461352d353433343133353732346232122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030f701'),
	('603bb290-30de-469e-8186-df7a85228e75', 7, 1, 1, 3, 'run_started', '\x0807120c08d682d1d90610d8d8a8d80218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('603bb290-30de-469e-8186-df7a85228e75', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08d782d1d90610e082883f18012001ca02020801'),
	('3db20075-13c6-4a14-940a-b6b068362136', 9, 1, 1, 5, 'files_edited', '\x0809120c08da82d1d90610c8bee3840318012001fa020f0a0d0a09626567756e2e7478741001'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 7, 1, 1, 3, 'run_started', '\x0807120b08dd82d1d90610f0d3b95818012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08dd82d1d90610b8f6c2910218012001ca02020801'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08de82d1d90610a092a5fd0118012001728d010a2830346238666634323237363565333435336330353436613933356436303134393561386630373237122837373434636534613530636236336136623436326238373939313561636530623332313066623661180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08de82d1d90610a092a5fd016204616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08de82d1d90610a092a5fd01180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 12, 1, 1, NULL, 'state_changed', '\x080c120c08de82d1d90610a092a5fd0118012001621208041001220608defa91991e2a04616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08de82d1d90610d8d094a503180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 4, 1, 1, NULL, 'state_changed', '\x0804120c08de82d1d90610d8d094a50318012001620808022a04616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08e182d1d90610f89fcd9002180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 4, 1, 1, NULL, 'state_changed', '\x0804120c08e182d1d90610f89fcd900218012001620808022a04616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 46, 2, 3, NULL, 'lease_changed', '\x082e120b08b382d1d90610a885d55a180220036a130801120a73616d2d6c6170746f701a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 47, 2, 3, NULL, 'state_changed', '\x082f120b08b382d1d90610a885d55a18022003620708022a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 55, 2, 3, NULL, 'checkpoint', '\x0837120b08b782d1d90610f8c0810218022003728a010a2862633438633231616134323732303438376336663966383461633436326132383363353461653762122836306534393930666163626330333837613432323165336139666262616665376264346666636532180120032a0a73616d2d6c6170746f7030363801420a0a066275696c642f1001480150045a0b08b782d1d90610f8c08102620373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 56, 2, 3, NULL, 'lease_changed', '\x0838120b08b782d1d90610f8c08102180220036a130803120a73616d2d6c6170746f701a0373616d'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 57, 2, 3, NULL, 'state_changed', '\x0839120b08b782d1d90610f8c0810218022003620708062a0373616d'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 1, 1, 0, NULL, 'prompt', '\x0801120c08b882d1d9061090edb78301180152110a04616c65781209427265616b2069742e'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 2, 1, 0, NULL, 'state_changed', '\x0802120c08b882d1d9061090edb783011801620e08012a04616c65783204616c6578'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 9, 1, 1, 5, 'command_started', '\x0809120c08ba82d1d90610f8f785ba0218012001ea02320a203238336639303961393530383463366238643137316533316165323230623363120c746f7563682062726f6b656e1801'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 20, 1, 1, 16, 'run_started', '\x0814120c08be82d1d9061080e680c20218012001c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 23, 1, 1, 19, 'command_finished', '\x0817120c08bf82d1d9061098d3b4a10318012001f2026b0a2435613036363437342d353432342d343963322d396163332d3339333832666232376561631210746573742021202d652062726f6b656e1802200130ae033801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 7, 1, 1, 3, 'run_started', '\x0807120b08c282d1d90610f8db952218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 7, 1, 1, 3, 'run_started', '\x0807120c08c882d1d9061080a6e6b50218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 10, 1, 1, 6, 'tokens_used', '\x080a120c08c982d1d90610e8ecb19901180120019a03020864'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 1, 1, 0, NULL, 'prompt', '\x0801120c08c982d1d90610d8e4fae5021801520d0a04616c65781205576f726b2e'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 2, 1, 0, NULL, 'state_changed', '\x0802120c08c982d1d90610d8e4fae5021801620e08012a04616c65783204616c6578'),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08cb82d1d90610b89491c80218012001ca02020801'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 11, 1, 1, NULL, 'checkpoint', '\x080b120b08cf82d1d90610f082a83d18012001728a010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0b08cf82d1d90610f082a83d6204616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 12, 1, 1, NULL, 'lease_changed', '\x080c120b08cf82d1d90610f082a83d180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 13, 1, 1, NULL, 'state_changed', '\x080d120b08cf82d1d90610f082a83d18012001620a080410022a04616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08cf82d1d90610e8abdc8401180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 4, 1, 1, NULL, 'state_changed', '\x0804120c08cf82d1d90610e8abdc840118012001620808022a04616c6578'),
	('c08b9f30-c416-4b65-a131-0653be815909', 7, 1, 1, 3, 'run_started', '\x0807120c08d082d1d90610f08190d00118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('c08b9f30-c416-4b65-a131-0653be815909', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08d082d1d90610d0e1acfb0218012001ca02020801'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 5, 1, 1, 1, 'command_started', '\x0805120c08d282d1d90610d8c0d2a00318012001ea02570a2461356532353539362d646339392d343066392d613332362d623536306330656438636266122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08db82d1d90610a8a38e9203180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 4, 1, 1, NULL, 'state_changed', '\x0804120c08db82d1d90610a8a38e920318012001620808022a04616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 13, 1, 1, NULL, 'state_changed', '\x080d120c08de82d1d90610d09a9ed00218012001620e08012a04616c65783204616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 1, 1, 0, NULL, 'prompt', '\x0801120c08de82d1d90610e883c299031801520d0a04616c65781205576f726b2e'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 2, 1, 0, NULL, 'state_changed', '\x0802120c08de82d1d90610e883c299031801620e08012a04616c65783204616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 5, 1, 1, 1, 'command_started', '\x0805120b08df82d1d90610e0ecea5818012001ea02570a2461386230643666652d623734352d343032622d383364382d366439396263396666333561122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 9, 1, 1, 5, 'files_edited', '\x0809120b08e182d1d90610b0b1962918012001fa020f0a0d0a09626567756e2e7478741001'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 1, 1, 0, NULL, 'prompt', '\x0801120c08e182d1d90610f8cb8388021801520d0a04616c65781205576f726b2e'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 2, 1, 0, NULL, 'state_changed', '\x0802120c08e182d1d90610f8cb8388021801620e08012a04616c65783204616c6578'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 49, 2, 3, 2, 'prompt_delivered', '\x0831120c08b582d1d90610c8bc9c940118022003ca0202082c'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 52, 2, 3, 5, 'reply', '\x0834120c08b582d1d9061098c484890318022003da025c0a246d73675f3439636531656464643436653431383462643033663830613439333135653562120e416c6c20646f6e6520686572652e1a2430316132633431652d623630612d373164302d613362612d623035376663386137636238'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 11, 1, 1, 7, 'reply', '\x080b120c08ba82d1d90610b8bbe8fa0218012001da02530a246d73675f38363963353062366135323734316164616561646664356137353238396666381205446f6e652e1a2430316132633431652d636164362d373235332d383132662d393862383831663762353833'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 21, 1, 1, 17, 'reply', '\x0815120b08bf82d1d9061098a7f53518012001da02530a246d73675f66646164386435306638386434613132623836616432646435336264303264331205446f6e652e1a2430316132633431652d646363332d373831312d396665332d333465343564366362386135'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 9, 1, 1, 5, 'reply', '\x0809120b08c982d1d9061080f9b77918012001da02530a246d73675f63393238366563343738633734663863616536373338373037393265613237631205446f6e652e1a2430316132633431662d303361612d373930312d613334312d333832393036376565323434'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 1, 1, 0, NULL, 'prompt', '\x0801120b08cc82d1d90610d8c1af7a1801520e0a04616c6578120650617573652e'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 2, 1, 0, NULL, 'state_changed', '\x0802120b08cc82d1d90610d8c1af7a1801620e08012a04616c65783204616c6578'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 6, 1, 1, 2, 'command_finished', '\x0806120c08cc82d1d90610b8f2feb20318012001f2025c0a2463366230383062662d343730372d346162352d383061322d373731623865386133353334122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ec02'),
	('c08b9f30-c416-4b65-a131-0653be815909', 6, 1, 1, 2, 'command_finished', '\x0806120c08cf82d1d90610f0c6ecfa0218012001f2025c0a2461353737356435382d653432362d346561392d623538622d613937663130313965356261122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030c502'),
	('c08b9f30-c416-4b65-a131-0653be815909', 14, 1, 1, NULL, 'notice', '\x080e120c08d282d1d9061090b09acb01180120018203210a1f616c65782061726368697665642074686520636f6e766572736174696f6e2e'),
	('3db20075-13c6-4a14-940a-b6b068362136', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08d882d1d90610e0c8dcb401180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 4, 1, 1, NULL, 'state_changed', '\x0804120c08d882d1d90610e0c8dcb40118012001620808022a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 13, 1, 1, NULL, 'state_changed', '\x080d120c08db82d1d90610c8c482fd0118012001621808051001220608dafa91991e2a04616c65783204616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 6, 1, 1, 2, 'command_finished', '\x0806120c08dc82d1d90610b8d6cbda0118012001f2025c0a2466326365623561382d353137382d346161322d383932372d303262613935653535636631122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030cd02'),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 53, 2, 3, 6, 'command_started', '\x0835120c08b682d1d9061088ccf6970118022003ea023a0a2431376465373061612d383465312d346465612d613337372d6635663430663732306335341210746573742021202d652062726f6b656e1802'),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 22, 1, 1, 18, 'command_started', '\x0816120c08bf82d1d90610e8b4d2b00118012001ea023a0a2435613036363437342d353432342d343963322d396163332d3339333832666232376561631210746573742021202d652062726f6b656e1802'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 2, 1, 0, NULL, 'state_changed', '\x0802120b08c082d1d90610c88ba5511801620e08012a04616c65783204616c6578'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 1, 1, 0, NULL, 'erased', '\x0801120b08c082d1d90610c88ba55118018a01150a0670726f6d7074120b08c382d1d90610e8ed8570'),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 13, 1, 1, NULL, 'notice', '\x080d120c08c382d1d90610d8ee8882011801200182033e0a3c54686520636f6f7264696e61746f722773206f70657261746f72206572617365642031206576656e7420616e64203020636865636b706f696e74732e'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 1, 1, 0, NULL, 'run_started', '\x0801120c08c582d1d90610c096fdb9011801c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 2, 1, 0, NULL, 'prompt', '\x0802120c08c582d1d90610c096fdb901180152200a04616c65781216426567696e20696e2074686520636865636b6f75742e1803'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 3, 1, 0, NULL, 'command_finished', '\x0803120c08c582d1d90610c096fdb9011801f2023e0a20363064393161646366306339343939666233376639396533626463343937306612166563686f20626567756e203e20626567756e2e74787418012000'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 4, 1, 0, NULL, 'reply', '\x0804120c08c582d1d90610c096fdb9011801da02530a246d73675f62393862626564636265313834666664386233336131323966393565623133381205446f6e652e1a2430316132633431652d663162652d373431312d623836322d373132656466393831323138'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08c582d1d90610c096fdb901180120016a140801120a28636865636b6f7574291a04616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 6, 1, 1, NULL, 'checkpoint', '\x0806120c08c582d1d90610c096fdb90118012001727c0a2833653334646535363730386434363661333931326435663332343037646262666136366363316237122864656138373962313038636131396637653432356531316438326333386531613237323565356234180120012a0a28636865636b6f757429300550015a0c08c582d1d90610c096fdb9016204616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 7, 1, 1, NULL, 'lease_changed', '\x0807120c08c582d1d90610c096fdb901180120016a140803120a28636865636b6f7574291a04616c6578'),
	('89a19097-b677-4637-9800-0cb59a0afb18', 8, 1, 1, NULL, 'state_changed', '\x0808120c08c582d1d90610c096fdb901180120016210080410132a04616c65783204616c6578'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 6, 1, 1, 2, 'command_finished', '\x0806120c08c782d1d9061080d8bac90318012001f2025c0a2438386537383837652d343266382d346362362d383165612d626437643939323963353331122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030fe01'),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08c982d1d9061098bbfd3e18012001ca02020801'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 5, 1, 1, 1, 'command_started', '\x0805120c08cc82d1d90610a8d5e3810218012001ea02570a2463366230383062662d343730372d346162352d383061322d373731623865386133353334122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08ce82d1d90610a0c1f11c18012001ca02020801'),
	('c08b9f30-c416-4b65-a131-0653be815909', 1, 1, 0, NULL, 'prompt', '\x0801120b08cf82d1d90610a89de17d1801520d0a04616c65781205576f726b2e'),
	('c08b9f30-c416-4b65-a131-0653be815909', 2, 1, 0, NULL, 'state_changed', '\x0802120b08cf82d1d90610a89de17d1801620e08012a04616c65783204616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 10, 1, 1, NULL, 'checkpoint', '\x080a120b08d582d1d90610c0fad55a18012001728c010a2831333736663265316462656464623130356131353039323438353634333534666234316536666538122864303033613062353961376163346536613736623532323439373937656166353034306665663664180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08d582d1d90610c0fad55a6204616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 11, 1, 1, NULL, 'lease_changed', '\x080b120b08d582d1d90610c0fad55a180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 12, 1, 1, NULL, 'state_changed', '\x080c120b08d582d1d90610c0fad55a18012001621208041001220608d4fa91991e2a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 7, 1, 1, 3, 'run_started', '\x0807120c08d982d1d90610a0a9fbbf0218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('3db20075-13c6-4a14-940a-b6b068362136', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08da82d1d9061098bdf12618012001ca02020801'),
	('3db20075-13c6-4a14-940a-b6b068362136', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08db82d1d90610b88c8ebf0118012001728d010a2865366531633133333333666439323763396331343435313435373566633431373764386431353434122831303337616262613331626365383261623138396433666463383361666666336361393334363238180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08db82d1d90610b88c8ebf016204616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08db82d1d90610b88c8ebf01180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 12, 1, 1, NULL, 'state_changed', '\x080c120c08db82d1d90610b88c8ebf0118012001621208041001220608dafa91991e2a04616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 6, 1, 1, 2, 'command_finished', '\x0806120c08df82d1d90610b8a3cae00118012001f2025c0a2461386230643666652d623734352d343032622d383364382d366439396263396666333561122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030a102'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 4, 1, 1, NULL, 'state_changed', '\x0804120c08d282d1d90610a09ea3a60218012001620808022a04616c6578'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 7, 1, 1, 3, 'run_started', '\x0807120c08d382d1d9061090c290f30218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08d482d1d90610a8c4d62918012001ca02020801'),
	('603bb290-30de-469e-8186-df7a85228e75', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08d582d1d9061098a5ddd601180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('603bb290-30de-469e-8186-df7a85228e75', 4, 1, 1, NULL, 'state_changed', '\x0804120c08d582d1d9061098a5ddd60118012001620808022a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 14, 1, 1, NULL, 'offer', '\x080e120c08db82d1d90610a0dc868d02180120017ad4010a2434346335336666642d313631622d396265392d323335392d353265663563313137653839122433646232303037352d313363362d346131342d393430612d62366230363833363231333618012204616c65782a0373616d42286536653163313333333366643932376339633134343531343537356663343137376438643135343448025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08dba5d6d9061098f9819502'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 1, 1, 0, NULL, 'prompt', '\x0801120c08db82d1d90610b0ad868a031801520d0a04616c65781205576f726b2e'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 2, 1, 0, NULL, 'state_changed', '\x0802120c08db82d1d90610b0ad868a031801620e08012a04616c65783204616c6578'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 5, 1, 1, 1, 'command_started', '\x0805120b08dc82d1d90610f8b3873918012001ea02570a2466326365623561382d353137382d346161322d383932372d303262613935653535636631122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 9, 1, 1, 5, 'files_edited', '\x0809120c08d482d1d90610b08480d90218012001fa020f0a0d0a09626567756e2e7478741001'),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 13, 1, 1, NULL, 'state_changed', '\x080d120c08d582d1d90610e8b7909c01180120016210080810022a04616c65783204616c6578'),
	('603bb290-30de-469e-8186-df7a85228e75', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08d782d1d90610f0dcc2cb0318012001728d010a2861623036383262306236313864623065366134306334303530663961313734396534323137656565122835343730346166643136646232306465643731666665306631333730333064633535623638356338180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08d782d1d90610f0dcc2cb036204616c6578'),
	('603bb290-30de-469e-8186-df7a85228e75', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08d782d1d90610f0dcc2cb03180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('603bb290-30de-469e-8186-df7a85228e75', 12, 1, 1, NULL, 'state_changed', '\x080c120c08d782d1d90610f0dcc2cb0318012001621208041001220608d7fa91991e2a04616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 1, 1, 0, NULL, 'prompt', '\x0801120c08d882d1d90610a8cdbead011801520d0a04616c65781205576f726b2e'),
	('3db20075-13c6-4a14-940a-b6b068362136', 2, 1, 0, NULL, 'state_changed', '\x0802120c08d882d1d90610a8cdbead011801620e08012a04616c65783204616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 6, 1, 1, 2, 'command_finished', '\x0806120c08d882d1d90610c88a99da0318012001f2025c0a2435373038326137342d636364642d343664392d383737382d386534653366616631666534122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030a702'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 7, 1, 1, 3, 'run_started', '\x0807120b08e082d1d90610b086ae0a18012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08e082d1d90610a088c1d90118012001ca02020801'),
	('603bb290-30de-469e-8186-df7a85228e75', 1, 1, 0, NULL, 'prompt', '\x0801120c08d582d1d90610a0f3e2d0011801520d0a04616c65781205576f726b2e'),
	('603bb290-30de-469e-8186-df7a85228e75', 2, 1, 0, NULL, 'state_changed', '\x0802120c08d582d1d90610a0f3e2d0011801620e08012a04616c65783204616c6578'),
	('603bb290-30de-469e-8186-df7a85228e75', 5, 1, 1, 1, 'command_started', '\x0805120c08d582d1d90610b0bedecf0218012001ea02570a2437643762656635342d626635662d346535332d393461352d353433343133353732346232122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('603bb290-30de-469e-8186-df7a85228e75', 9, 1, 1, 5, 'files_edited', '\x0809120c08d782d1d90610a89e8cb20218012001fa020f0a0d0a09626567756e2e7478741001'),
	('603bb290-30de-469e-8186-df7a85228e75', 13, 1, 1, NULL, 'offer', '\x080d120b08d882d1d90610d0d8873b180120017adb010a2461316535393631642d623730622d633235362d646636352d323461366161646330616130122436303362623239302d333064652d343639652d383138362d64663761383532323865373518012204616c65782a0373616d3a06596f7572732e42286162303638326230623631386462306536613430633430353066396131373439653432313765656548025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620b08d8a5d6d90610d0d8873b'),
	('603bb290-30de-469e-8186-df7a85228e75', 14, 1, 1, NULL, 'state_changed', '\x080e120b08d882d1d90610d0d8873b18012001621808051001220608d7fa91991e2a04616c65783204616c6578'),
	('3db20075-13c6-4a14-940a-b6b068362136', 5, 1, 1, 1, 'command_started', '\x0805120c08d882d1d90610b8e3a6d40218012001ea02570a2435373038326137342d636364642d343664392d383737382d386534653366616631666534122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 9, 1, 1, 5, 'files_edited', '\x0809120b08de82d1d90610f0f6b36418012001fa020f0a0d0a09626567756e2e7478741001'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08e182d1d906108897f2ba0118012001728d010a2838666137313733666535386561623063333765656663323633623463386232313365353566633031122861323236303466623364336530396161396238366232643365396332616164376564353764633235180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08e182d1d906108897f2ba016204616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08e182d1d906108897f2ba01180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 12, 1, 1, NULL, 'state_changed', '\x080c120c08e182d1d906108897f2ba0118012001621208041001220608e1fa91991e2a04616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 5, 1, 1, 1, 'command_started', '\x0805120c08e182d1d9061088a7deab0318012001ea02570a2463613538633164322d653432662d346438382d623266332d333430326332313135383038122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 6, 1, 1, 2, 'command_finished', '\x0806120b08e282d1d9061080b5815b18012001f2025c0a2463613538633164322d653432662d346438382d623266332d333430326332313135383038122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030b102'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 7, 1, 1, 3, 'run_started', '\x0807120c08e282d1d9061088a9e6b60318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08e382d1d90610b8d6dbab0118012001ca02020801'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 9, 1, 1, NULL, 'checkpoint', '\x0809120c08e382d1d90610f89bfab90218012001728b010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08e382d1d90610f89bfab9026204616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 10, 1, 1, NULL, 'lease_changed', '\x080a120c08e382d1d90610f89bfab902180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 11, 1, 1, NULL, 'state_changed', '\x080b120c08e382d1d90610f89bfab90218012001621208041001220608e3fa91991e2a04616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 12, 1, 1, NULL, 'offer', '\x080c120c08e382d1d9061088f0c39e03180120017ad4010a2434663264636638352d646262642d323461632d623430322d386532303866393639613638122438643435376230612d353134622d343532392d623562302d63323263376137383937333718012204616c65782a0373616d42283532353032316131643733316636616137363466366136653561666237653362386261303336643248025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08e3a5d6d9061088f0c39e03'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 13, 1, 1, NULL, 'state_changed', '\x080d120c08e382d1d9061088f0c39e0318012001621808051001220608e3fa91991e2a04616c65783204616c6578'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 14, 1, 1, NULL, 'offer', '\x080e120b08e482d1d90610b8fbe642180120017ad4010a2434663264636638352d646262642d323461632d623430322d386532303866393639613638122438643435376230612d353134622d343532392d623562302d63323263376137383937333718032204616c65782a0373616d42283532353032316131643733316636616137363466366136653561666237653362386261303336643248025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08e3a5d6d9061088f0c39e03'),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 15, 1, 1, NULL, 'state_changed', '\x080f120b08e482d1d90610b8fbe64218012001621708041001220608e3fa91991e2a04616c6578320373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 1, 1, 0, NULL, 'prompt', '\x0801120b08e782d1d90610e8ed8048180152110a036c6565120a476f2073696c656e742e'),
	('981aa875-239d-408b-a465-af60833a1304', 2, 1, 0, NULL, 'state_changed', '\x0802120b08e782d1d90610e8ed80481801620c08012a036c656532036c6565'),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 1, 1, 0, NULL, 'prompt', '\x0801120c08e782d1d90610a8c2f4b801180152100a026d6f120a476f2073696c656e742e'),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 2, 1, 0, NULL, 'state_changed', '\x0802120c08e782d1d90610a8c2f4b8011801620a08012a026d6f32026d6f'),
	('981aa875-239d-408b-a465-af60833a1304', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08e782d1d90610a0aad29502180120016a130801120a6c65652d6c6170746f701a036c6565'),
	('981aa875-239d-408b-a465-af60833a1304', 4, 1, 1, NULL, 'state_changed', '\x0804120c08e782d1d90610a0aad2950218012001620708022a036c6565'),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08e782d1d9061080bcd2d502180120016a11080112096d6f2d6c6170746f701a026d6f'),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 4, 1, 1, NULL, 'state_changed', '\x0804120c08e782d1d9061080bcd2d50218012001620608022a026d6f'),
	('981aa875-239d-408b-a465-af60833a1304', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08ec82d1d90610f888ae8c03180120016a130802120a6c65652d6c6170746f701a036c6565'),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08ec82d1d9061090d5b5aa03180120016a11080212096d6f2d6c6170746f701a026d6f'),
	('981aa875-239d-408b-a465-af60833a1304', 6, 1, 1, NULL, 'lease_changed', '\x0806120c08ed82d1d90610c8fffbd603180120016a150803120a6c65652d6c6170746f701a036c65652001'),
	('981aa875-239d-408b-a465-af60833a1304', 7, 1, 1, NULL, 'handoff', '\x0807120c08ed82d1d90610c8fffbd6031801200182011c080312036c65651a0373616d220a73616d2d6c6170746f7028073801'),
	('981aa875-239d-408b-a465-af60833a1304', 8, 1, 1, NULL, 'state_changed', '\x0808120c08ed82d1d90610c8fffbd60318012001620c08012a0373616d320373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 9, 1, 2, NULL, 'lease_changed', '\x0809120b08ee82d1d90610a8a88c29180120026a130801120a73616d2d6c6170746f701a0373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 10, 1, 2, NULL, 'state_changed', '\x080a120b08ee82d1d90610a8a88c2918012002620708022a0373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 11, 1, 2, 1, 'command_started', '\x080b120c08ee82d1d90610c8b0fdf20118012002ea02570a2436346163613130612d303835652d343238362d396236332d346666636165343231343465122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('981aa875-239d-408b-a465-af60833a1304', 12, 1, 2, 2, 'command_finished', '\x080c120c08ee82d1d90610d0eea5ee0218012002f2025c0a2436346163613130612d303835652d343238362d396236332d346666636165343231343465122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309302'),
	('981aa875-239d-408b-a465-af60833a1304', 13, 1, 2, 3, 'run_started', '\x080d120c08ef82d1d90610c8aabfb40118012002c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('981aa875-239d-408b-a465-af60833a1304', 14, 1, 2, 4, 'prompt_delivered', '\x080e120c08ef82d1d90610e8c99de60218012002ca02020801'),
	('981aa875-239d-408b-a465-af60833a1304', 15, 1, 2, 5, 'reply', '\x080f120c08ef82d1d90610a0b8928a0318012002da02530a246d73675f36346463336130313539326634303931386434663037376561636535626138661205446f6e652e1a2430316132633431662d396231362d376565312d623535352d356633643136353264666561'),
	('981aa875-239d-408b-a465-af60833a1304', 16, 1, 2, NULL, 'checkpoint', '\x0810120b08f082d1d90610f8efb224180120027288010a2835323530323161316437333166366161373634663661366535616662376533623862613033366432122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120022a0a73616d2d6c6170746f70300f3801420a0a066275696c642f100148015a0b08f082d1d90610f8efb224620373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 17, 1, 2, NULL, 'lease_changed', '\x0811120b08f082d1d90610f8efb224180120026a130803120a73616d2d6c6170746f701a0373616d'),
	('981aa875-239d-408b-a465-af60833a1304', 18, 1, 2, NULL, 'state_changed', '\x0812120b08f082d1d90610f8efb22418012002620708062a0373616d'),
	('23f4185c-66de-4eb0-a686-8acb7b6492d7', 1, 1, 0, NULL, 'prompt', '\x0801120c08f082d1d90610b8a5fe89011801521d0a026d6f12175761697420666f722061206275737920776f726b65722e'),
	('23f4185c-66de-4eb0-a686-8acb7b6492d7', 2, 1, 0, NULL, 'state_changed', '\x0802120c08f082d1d90610b8a5fe89011801620a08012a026d6f32026d6f'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 1, 1, 0, NULL, 'prompt', '\x0801120c08f082d1d90610e0eadccc01180152150a036c6565120e46696c6c20746865206469736b2e'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 2, 1, 0, NULL, 'state_changed', '\x0802120c08f082d1d90610e0eadccc011801620c08012a036c656532036c6565'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08f082d1d9061088e7858d02180120016a130801120a6c65652d6c6170746f701a036c6565'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 4, 1, 1, NULL, 'state_changed', '\x0804120c08f082d1d9061088e7858d0218012001620708022a036c6565'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 5, 1, 1, NULL, 'notice', '\x0805120c08f082d1d90610b8e8d5a8021801200182034b0a4954686520636865636b706f696e74206661696c65642c20616e64207468652066696c65732073746179206f6e206c65652d6c6170746f703a20746865206469736b2069732066756c6c'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 6, 1, 1, NULL, 'lease_changed', '\x0806120c08f082d1d90610b8e8d5a802180120016a130803120a6c65652d6c6170746f701a036c6565'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 7, 1, 1, NULL, 'state_changed', '\x0807120c08f082d1d90610b8e8d5a80218012001620708012a036c6565'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08f182d1d90610c8c885c401180120016a130801120a6964612d6c6170746f701a03696461'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 4, 1, 1, NULL, 'state_changed', '\x0804120c08f182d1d90610c8c885c40118012001620708022a03696461'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 6, 1, 1, 2, 'command_finished', '\x0806120b08f382d1d90610b8ddb30318012001f2025c0a2439326234633234622d653863312d346663322d393339302d626433376631323166623362122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030a902'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08f482d1d90610e8ddf4ae0118012001ca02020801'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 9, 1, 1, 5, 'command_started', '\x0809120c08f482d1d906108088c6c30218012001ea023c0a20353339383032623238653635346131356263613565386633643636333937616312166563686f206561726c79203e206561726c792e7478741801'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 8, 1, 2, NULL, 'lease_changed', '\x0808120c08f082d1d90610b89aaabf02180120026a130801120a6c65652d6c6170746f701a036c6565'),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 9, 1, 2, NULL, 'state_changed', '\x0809120c08f082d1d90610b89aaabf0218012002620708022a036c6565'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 3, 1, 0, NULL, 'state_changed', '\x0803120c08f082d1d90610a8a888cb031801620e080410022a036c656532036c6565'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 4, 1, 0, NULL, 'offer', '\x0804120c08f082d1d90610a8a888cb0318017ada010a2462303064633336662d363537622d323835372d623562352d326339343039643138626534122461663436313531612d396161632d343532662d383438312d386464663865343335306265180122036c65652a0373616d3a05536f6f6e2e42283532353032316131643733316636616137363466366136653561666237653362386261303336643248015210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08f0a5d6d90610a8a888cb03'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 5, 1, 0, NULL, 'state_changed', '\x0805120c08f082d1d90610a8a888cb031801620e080510022a036c656532036c6565'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 1, 1, 0, NULL, 'prompt', '\x0801120b08f182d1d90610c0b4fe62180152110a03696461120a41736b2066697273742e'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 2, 1, 0, NULL, 'state_changed', '\x0802120b08f182d1d90610c0b4fe621801620c08012a036964613203696461'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 5, 1, 1, 1, 'approval', '\x0805120c08f182d1d90610909afae501180120018a032a0a0561736b656410011a0c6d616b6520696e7374616c6c2a03696461320c08819fd1d90610909afae501'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08f282d1d906108882c7a101180120016a130801120a6b696d2d6c6170746f701a036b696d'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 4, 1, 1, NULL, 'state_changed', '\x0804120c08f282d1d906108882c7a10118012001620708022a036b696d'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 1, 1, 0, NULL, 'prompt', '\x0801120c08f082d1d90610809ba4e802180152130a036c6565120c53746f7020736c6f776c792e'),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 2, 1, 0, NULL, 'state_changed', '\x0802120c08f082d1d90610809ba4e8021801620c08012a036c656532036c6565'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 1, 1, 0, NULL, 'prompt', '\x0801120c08f282d1d90610d89dea94011801520f0a036b696d1208576f726b206f6e2e'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 2, 1, 0, NULL, 'state_changed', '\x0802120c08f282d1d90610d89dea94011801620c08012a036b696d32036b696d'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 5, 1, 1, 1, 'command_started', '\x0805120c08f282d1d90610a0e0f1d80218012001ea02570a2439326234633234622d653863312d346663322d393339302d626433376631323166623362122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 7, 1, 1, 3, 'run_started', '\x0807120c08f382d1d90610e882d6ca0318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 10, 1, 1, 6, 'command_finished', '\x080a120c08f482d1d90610a8c8eee00218012001f2023e0a20353339383032623238653635346131356263613565386633643636333937616312166563686f206561726c79203e206561726c792e74787418012000'),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 11, 1, 1, NULL, 'suggestion', '\x080b120c08f582d1d90610b8c58db901180120015a1b0a04616c65781213416e206964656120746861742077616974732e');


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed VALUES
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 12, 'be3444d7-1343-493a-8079-786d774b353c', 12),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 69, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 57),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 95, '2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 26),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 108, '665a930b-baf8-40d1-bca4-5f82d6d417de', 13),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 119, '89a19097-b677-4637-9800-0cb59a0afb18', 11),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 132, '7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 13),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 143, '2e122661-052f-4a6d-bb5c-e3577c5018d9', 11),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 156, 'f7628134-cecf-4ff3-815d-5b1afd8cef6a', 13),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 170, 'c08b9f30-c416-4b65-a131-0653be815909', 14),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 183, 'dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 13),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 197, '603bb290-30de-469e-8186-df7a85228e75', 14),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 211, '3db20075-13c6-4a14-940a-b6b068362136', 14),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 224, 'cb51c4fd-42f0-461d-929d-695fe8c89126', 13),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 236, '266652b6-2618-44c4-b92c-9fed9f04411c', 12),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 251, '8d457b0a-514b-4529-b5b0-c22c7a789737', 15),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 256, 'e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 5),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 274, '981aa875-239d-408b-a465-af60833a1304', 18),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 276, '23f4185c-66de-4eb0-a686-8acb7b6492d7', 2),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 285, 'eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 9),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 290, 'af46151a-9aac-452f-8481-8ddf8e4350be', 5),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 295, '8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 5),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 306, '60039ccf-670e-4664-a986-ca3e62b5c8dc', 11);


--
-- Data for Name: feed_marks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_marks VALUES
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 13),
	('be3444d7-1343-493a-8079-786d774b353c', 12),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 57),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 26),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 13),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 12),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 13),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 13),
	('89a19097-b677-4637-9800-0cb59a0afb18', 11),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 11),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 5),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 13),
	('981aa875-239d-408b-a465-af60833a1304', 18),
	('c08b9f30-c416-4b65-a131-0653be815909', 14),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 5),
	('3db20075-13c6-4a14-940a-b6b068362136', 14),
	('23f4185c-66de-4eb0-a686-8acb7b6492d7', 2),
	('603bb290-30de-469e-8186-df7a85228e75', 14),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 15),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 5),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 9),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 11);


--
-- Data for Name: gap_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gap_events VALUES
	('texts', 'confirmed', 'cda1e502-b710-4521-b181-fa3b217ceabd', 1),
	('texts', 'awaiting_response', '754897b7-cf66-4030-adae-b59e137eb901', 1),
	('texts', 'needs_human', 'f65153a0-1285-4dca-82c9-412fffc2cc34', 1),
	('texts', 'unresolved', '5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 1),
	('texts', 'withdrawn', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 1);


--
-- Data for Name: gap_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gap_steps OVERRIDING SYSTEM VALUE VALUES
	('7d84121b-cb5a-964e-a983-60a4321ffce2', 1, '2026-12-29 23:24:29.992047+00', 'Opened, because alex dropped out.'),
	('7d84121b-cb5a-964e-a983-60a4321ffce2', 2, '2026-12-29 23:24:29.992047+00', 'Offered to sam, by name.'),
	('7d84121b-cb5a-964e-a983-60a4321ffce2', 3, '2026-12-29 23:24:30.518837+00', 'sam said yes.'),
	('02bacbe6-2341-7710-1226-f6a0f0040b7e', 4, '2026-12-29 23:25:12.203254+00', 'Opened, because alex dropped out.'),
	('02bacbe6-2341-7710-1226-f6a0f0040b7e', 5, '2026-12-29 23:25:12.203254+00', 'Offered to sam, by name.'),
	('8a91f23c-a20e-3bc6-a6d2-0cac614e352d', 6, '2026-12-29 23:25:15.580943+00', 'Opened, because alex dropped out.'),
	('8a91f23c-a20e-3bc6-a6d2-0cac614e352d', 7, '2026-12-29 23:25:15.580943+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('8a91f23c-a20e-3bc6-a6d2-0cac614e352d', 8, '2026-12-29 23:25:15.580943+00', 'Round 1, wave 1: asked sam.'),
	('bef89990-a628-41fc-406d-0eeada69eb0d', 9, '2026-12-29 23:25:23.967315+00', 'Opened, because alex dropped out.'),
	('bef89990-a628-41fc-406d-0eeada69eb0d', 10, '2026-12-29 23:25:23.967315+00', 'Offered to sam, by name.'),
	('bef89990-a628-41fc-406d-0eeada69eb0d', 11, '2026-12-29 23:25:24.186222+00', 'The offer was not accepted.'),
	('7dcd521b-afb5-cff4-5dc3-0a1ad667b696', 12, '2026-12-29 23:25:37.044732+00', 'Opened, because lee dropped out.'),
	('7dcd521b-afb5-cff4-5dc3-0a1ad667b696', 13, '2026-12-29 23:25:37.044732+00', 'Offered to sam, by name.'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 14, '2026-12-29 23:25:44.064346+00', 'Opened, because First dropped out.'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 15, '2026-12-29 23:25:44.064346+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 16, '2026-12-29 23:25:44.064346+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 17, '2026-12-29 23:25:44.379373+00', 'Sécond said no.'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 18, '2026-12-29 23:25:44.568988+00', 'Third said yes.'),
	('754897b7-cf66-4030-adae-b59e137eb901', 19, '2026-12-29 23:25:44.765937+00', 'Opened, because First dropped out.'),
	('754897b7-cf66-4030-adae-b59e137eb901', 20, '2026-12-29 23:25:44.765937+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('754897b7-cf66-4030-adae-b59e137eb901', 21, '2026-12-29 23:25:44.765937+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('f65153a0-1285-4dca-82c9-412fffc2cc34', 22, '2026-12-29 23:25:45.132173+00', 'Opened, because First dropped out.'),
	('f65153a0-1285-4dca-82c9-412fffc2cc34', 23, '2026-12-29 23:25:45.132173+00', 'Raised a decision. The rules leave nobody to ask.'),
	('5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 24, '2026-12-29 23:25:45.392254+00', 'Opened, because First dropped out.'),
	('5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 25, '2026-12-29 23:25:45.392254+00', 'Raised a decision. The rules leave nobody to ask.'),
	('5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 26, '2026-12-29 23:25:45.768962+00', 'alex chose to leave it uncovered.'),
	('ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 27, '2026-12-29 23:25:45.98222+00', 'Opened, because First dropped out.'),
	('ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 28, '2026-12-29 23:25:45.98222+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 29, '2026-12-29 23:25:45.98222+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 30, '2026-12-29 23:25:46.189151+00', 'alex withdrew it.');


--
-- Data for Name: gaps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gaps OVERRIDING SYSTEM VALUE VALUES
	('ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 10, 'withdrawn', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'withdrawn', 'unspecified', 4, 1, 1, '2026-12-29 23:25:45.975019+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea201390a027032120753c3a9636f6e64180122010d2a2553c3a9636f6e6420686173206265656e2061736b656420696e207468697320726f756e642ea201350a02703312055468697264180122010d2a23546869726420686173206265656e2061736b656420696e207468697320726f756e642ea2015f0a0270341206466f757274682202020b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea201720a02703512054669667468220301050e2a144669667468206973206e6f74206163746976652e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-29 23:25:45.975156+00', '2026-12-29 23:25:46.189151+00'),
	('7d84121b-cb5a-964e-a983-60a4321ffce2', 1, NULL, NULL, '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, true, 'alex', 'sam', '', 'confirmed', 'unspecified', 4, 1, 0, '2026-12-29 23:24:29.750679+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', NULL, '2026-12-29 23:24:29.750854+00', '2026-12-29 23:24:30.518837+00'),
	('cda1e502-b710-4521-b181-fa3b217ceabd', 6, 'confirmed', 1, NULL, NULL, false, 'p1', 'p3', 'Has flu.', 'confirmed', 'unspecified', 4, 1, 1, '2026-12-29 23:25:44.059217+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea201390a027032120753c3a9636f6e64180122010d2a2553c3a9636f6e6420686173206265656e2061736b656420696e207468697320726f756e642ea201350a02703312055468697264180122010d2a23546869726420686173206265656e2061736b656420696e207468697320726f756e642ea2018d010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2b466f7572746820686173206e6f20666f6f642063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019f010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a2a466966746820686173206e6f20666f6f642063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-29 23:25:44.059354+00', '2026-12-29 23:25:44.568988+00'),
	('bef89990-a628-41fc-406d-0eeada69eb0d', 4, NULL, NULL, '8d457b0a-514b-4529-b5b0-c22c7a789737', 1, true, 'alex', NULL, '', 'unresolved', 'unspecified', 4, 1, 0, '2026-12-29 23:25:23.882271+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', NULL, '2026-12-29 23:25:23.882414+00', '2026-12-29 23:25:24.186222+00'),
	('5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', 9, 'unresolved', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'unresolved', 'unspecified', 5, 1, 0, '2026-12-29 23:25:45.384189+00', '\x08011002180220c0d10230880e380648185008', '', NULL, '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2013d0a027032120753c3a9636f6e642201042a2b53c3a9636f6e6420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea201390a027033120554686972642201042a29546869726420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea2018c010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2a466f7572746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019e010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a29466966746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-29 23:25:45.384293+00', '2026-12-29 23:25:45.768962+00'),
	('02bacbe6-2341-7710-1226-f6a0f0040b7e', 2, NULL, NULL, '603bb290-30de-469e-8186-df7a85228e75', 1, true, 'alex', NULL, 'Yours.', 'awaiting_response', 'unspecified', 3, 1, 0, '2026-12-29 23:25:12.147031+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', '2226-11-12 23:25:12.123858+00', '2026-12-29 23:25:12.147235+00', NULL),
	('8a91f23c-a20e-3bc6-a6d2-0cac614e352d', 3, NULL, NULL, '3db20075-13c6-4a14-940a-b6b068362136', 1, false, 'alex', NULL, '', 'awaiting_response', 'unspecified', 3, 1, 1, '2026-12-29 23:25:15.540457+00', '\x18012080a30540ac0248185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa201510a04616c65781204616c65782202030a2a19616c65782064726f70706564206f7574206f6620746869732e2a24616c6578277320776f726b657220697320617420697473207573616765206c696d69742ea201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642ea2013e0a047465616d12047465616d2201072a2d7465616d20686173206e6f20776f726b65722074686174206d61792072756e20746869732070726f6a6563742e', '2226-11-12 23:25:15.580943+00', '2026-12-29 23:25:15.540653+00', NULL),
	('7dcd521b-afb5-cff4-5dc3-0a1ad667b696', 5, NULL, NULL, 'af46151a-9aac-452f-8481-8ddf8e4350be', 0, true, 'lee', NULL, 'Soon.', 'awaiting_response', 'unspecified', 3, 1, 0, '2026-12-29 23:25:36.982195+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', '2226-11-12 23:25:36.962729+00', '2026-12-29 23:25:36.98232+00', NULL),
	('754897b7-cf66-4030-adae-b59e137eb901', 7, 'awaiting_response', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'awaiting_response', 'unspecified', 3, 1, 1, '2026-12-29 23:25:44.758577+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2010f0a027032120753c3a9636f6e641801a2010d0a027033120554686972641801a2015f0a0270341206466f757274682202020b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea201720a02703512054669667468220301050e2a144669667468206973206e6f74206163746976652e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', '2226-11-12 11:25:44.765937+00', '2026-12-29 23:25:44.758758+00', NULL),
	('f65153a0-1285-4dca-82c9-412fffc2cc34', 8, 'needs_human', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'needs_human', 'nobody_eligible', 4, 1, 0, '2026-12-29 23:25:45.129441+00', '\x08011002180220c0d10230880e380648185008', '', NULL, '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2013d0a027032120753c3a9636f6e642201042a2b53c3a9636f6e6420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea201390a027033120554686972642201042a29546869726420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea2018c010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2a466f7572746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019e010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a29466966746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', '2498-11-16 14:00:00+00', '2026-12-29 23:25:45.129548+00', NULL);


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.grants VALUES
	('f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '8e1a6f59-4699-47c2-80f8-893354dd025e', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '{}'),
	('63f2e68a-85de-427a-9fb4-64e618f18dd2', '8e1a6f59-4699-47c2-80f8-893354dd025e', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '{"cat rule.txt"}'),
	('f47f3f6d-b611-401b-be94-c03fb142b843', '8e1a6f59-4699-47c2-80f8-893354dd025e', '65f847f5-f17b-4448-8d49-20328b98a7ef', '{}'),
	('0a8999ae-478a-4b25-a2b4-a68b86088af1', '8e1a6f59-4699-47c2-80f8-893354dd025e', '37ab5f9c-ac27-46c3-9a50-a922165877d8', '{}'),
	('fb030ac3-d4eb-495a-881a-96b66cf4f977', '8e1a6f59-4699-47c2-80f8-893354dd025e', '4a8f2096-73f3-4d01-8d20-47979e341834', '{}'),
	('28cf5a8c-5a97-407a-adb1-4e41c24ad3af', '8e1a6f59-4699-47c2-80f8-893354dd025e', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', '{}'),
	('81860131-aa45-4c93-915e-67dadb7a1bf7', '8e1a6f59-4699-47c2-80f8-893354dd025e', '92244fd3-4568-4fe7-85f2-b1761d4e9658', '{}'),
	('2969b65e-6ed5-4d0b-a972-4ca66ed0ac1b', '8e1a6f59-4699-47c2-80f8-893354dd025e', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', '{}'),
	('8a5c992f-4293-4ac1-9d3c-e28ef64a6e44', '8e1a6f59-4699-47c2-80f8-893354dd025e', '54149c96-9362-476d-9fc6-a2bd2615135a', '{}');


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'cae63803-890e-4a2d-b1d1-499a28c877c2', '\xf3dbd21d49cceaff4c5c8f6075472227ebb40b61adbae0cc2e410057a475b3a2', '2ddb08ae-c992-40ec-8c48-d4f4ae5c6d44', '2026-12-29 23:24:15.373825+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '152006ac-de3a-4fab-9ace-6be40e2d26bf', '\xac19a5a28f7326ba3fbc7677682ab62c255e49068e162d2f907fad3116e3dec8', '7918982d-fa32-48e0-bd2c-3e40d92dad65', '2026-12-29 23:24:15.456372+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'd8f18632-f009-4dac-8e3a-d91ff8d87512', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', 'be3444d7-1343-493a-8079-786d774b353c', '2026-12-29 23:24:15.862577+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '819781d3-a966-418a-9752-32ac3c124a32', '\xea50b44e2d659bacd6da991f2282fecda7785105500037cbc9315d3b817b4a0f', 'ea936be2-8088-4846-b1a3-3353bca9c024', '2026-12-29 23:24:24.228601+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'd0e98f5b-bdf2-4871-a082-60cc2eb4eb30', '\xa3b4c8e9674f5a191eec7b0c30f0e12d71ad19f4f11f73f703005278bc2dec4f', '39e2af3c-0585-458a-b020-ffcf408d7990', '2026-12-29 23:24:24.524037+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '6fe6eb53-b75d-4e76-aced-f3aec0196873', '\x96b60a24528bdc6732c3b364745a1f678b3ffb0edea2a1e848156f4178707073', '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', '2026-12-29 23:24:25.29765+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '32895d6e-e748-4c58-a680-e9020052aaec', '\x305b71340bffb2fbe908a03fa67356db2fa5eec037714673fccc88b57769de3b', '45f47adb-dc6c-4933-b41d-d65fbd765b76', '2026-12-29 23:24:29.216965+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '0053730f-76ca-46ed-9f2c-3d64e608505a', '\x871b5006da0f3fec6007da611f52738121eb14e5b502ea6cd8edcfaa9e6c2f75', 'b4b2eabc-187e-459f-a50d-0aad876e4a71', '2026-12-29 23:24:29.368572+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'ede82dc8-71d5-4da0-a367-b2532b6c8dc0', '\x18d31a94632c16215ff0caafca4876ffc7e8b5fbeea8088750cfbd82e63890bb', '7c4706b4-84cd-4dda-aba2-f4493f65ce37', '2026-12-29 23:24:29.452741+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '858675e3-acb3-4244-835e-d9ad2571bbd9', '\xed8c9908786009c8d3e441291e6cbe037242cf2e2fb6ccb5be25a004f774cdf5', '1ef3dc0b-3475-43cc-a120-d5f6c87c5122', '2026-12-29 23:24:29.563215+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'af16b103-8bb5-4b10-9e51-d83488485525', '\xcccd98fe7e3148a90365cda0336af55dc7c2215e3895fdf1e697a8feed88d1ce', '904a33d8-f925-4031-b12c-5bf0160ca13e', '2026-12-29 23:24:29.728987+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '322da14b-0380-48a2-881d-cb74fda1dde9', '\x1f044e576a624bd81fc2a667f7b6c3eb8b5939f97b062d2318ce45a0b8d261fe', 'fbe949e6-31f1-41dc-b213-e434c740d7c2', '2026-12-29 23:24:30.261034+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '831c6b52-e4cd-4deb-86a5-009829fec690', '\xa0b038292dd8c6f33b38aadc716b9775b0677eb45a1b8b150b4c9f01dae668c8', '7e1aa387-4141-4215-b21a-ba60e6bdb41e', '2026-12-29 23:24:33.602368+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '2299caf2-5588-40f3-9b3e-5a167435e581', '\x96a3a1ab5ca17439f6ce86a04f100ffab2722418e48f647286291904de62295b', '521ccedb-237c-41a8-b85b-b4cd50152bd3', '2026-12-29 23:24:35.108209+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ebb7f75c-bed0-47e0-bb74-e1a254f0f44c', '\xdfaf8271ab8dd38cd16c1ce89072fab9734bfad479280bba976b14a189ca0372', '2d8cd5ec-3d97-4bbb-b016-9e45ad783650', '2026-12-29 23:24:40.274213+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '28e7d7b5-7321-4534-83db-893a6bac4b56', '\x020eae5d0dd610f1103c8bc50c22f712f0f43cd40cab926307c36032889e8194', '665a930b-baf8-40d1-bca4-5f82d6d417de', '2026-12-29 23:24:48.168801+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '036cd6d2-3541-459a-a708-cd10a00db957', '\xca273138b2561a24633a729fd5b45218f712f7231b523721a8078e64317ec290', '89a19097-b677-4637-9800-0cb59a0afb18', '2026-12-29 23:24:53.386575+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '61efc408-04cf-4b9c-868c-d1a3a9dd1dc1', '\xca49ac005f1049ea41e82644d809ca60ec459d621d7b1ad8167dad3e2748d243', '9d12137b-12f1-4ddf-bfe5-caa7a0a4c71a', '2026-12-29 23:24:53.797823+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '02f52511-9023-423f-a89e-b4b77f93b93a', '\x1644a0146c278721a1729b726e721682073d900fd3c2a8e6feabd2d832cec25f', 'b9064f6d-5ae9-454b-ad2a-2baa52ba2b1a', '2026-12-29 23:24:53.963652+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '51c616a4-125a-4477-89e8-78d4e8ac52f1', '\xb62495ccfbe9a399514cb5bf710c10a247404b367e21c6e85b8065374314d4e5', '39bd57d3-7da0-48d6-9635-3f9b1a4a1948', '2026-12-29 23:24:54.193604+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ecf5f87f-0bfe-4dba-ba09-dc2dfa3ca16f', '\x63e42866e6b80375db4072aea0081ac497a0559be3ca7f1965b64ff6549d0921', 'b7770f61-dd13-44c6-aedd-4231228a5445', '2026-12-29 23:24:55.202474+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '5ee91113-3b30-4eca-9bb3-0615cc3762b9', '\xaf5910c9c988a09bcfc1656129208fe4bdfe432e6a99657bd93660714beb007e', '7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', '2026-12-29 23:24:55.319315+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '1080ed9d-19a6-4b34-8b01-8de9c391b8c2', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '2e122661-052f-4a6d-bb5c-e3577c5018d9', '2026-12-29 23:24:57.749131+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f446c4e9-545e-4de2-b9e0-dd77637239a2', '\xd5c7bef27dab9894729de96ee8a61d0ddd6b191af6d9875232f31c74144d98ba', 'f7628134-cecf-4ff3-815d-5b1afd8cef6a', '2026-12-29 23:25:00.247878+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '91b7f8b8-6cfc-49d0-8d77-b0551760cc95', '\xa18892073ca9ab4ab90025a89ca8e5eb81e8344dc5543277c8fedd7d042016b1', 'ef082c6b-f33f-460f-9937-dfd51eb023d9', '2026-12-29 23:25:02.813632+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '6848bf2d-9976-4d13-b950-700a127b2d99', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', 'c08b9f30-c416-4b65-a131-0653be815909', '2026-12-29 23:25:03.26197+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '5bdb468d-6bab-4849-973f-89ba01e47646', '\xd7ad036d022373d7f08c724cfdabb6d3232be5369e65e7c2d61028da46b2dc84', 'af43934d-6de0-4719-9b67-5d2c35171b45', '2026-12-29 23:25:06.279339+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ec60ab62-824b-4794-af03-7f9588878aab', '\x5d577d28e8358adb50b9e14accd83639d0b4acc1bb6ebf83fbe8a3f961d0395e', '68fdfe63-13f7-4340-b3e0-b53e98c01a3e', '2026-12-29 23:25:06.417907+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'cea9a8c7-88c4-4f54-8f9e-1817c0b4bea7', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', 'dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', '2026-12-29 23:25:06.582014+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '37abd85e-baab-42ff-985d-092224d0c8a1', '\x06bd6137d647b5f48db0753f6dbe9e6142f631d292b3c24be315b03b7530ec06', 'f2ef6d9c-d8b1-4ac6-b4d0-1d4836e99a58', '2026-12-29 23:25:09.324477+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '7210f750-ea3b-47d5-a397-3cf4d967b82d', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '603bb290-30de-469e-8186-df7a85228e75', '2026-12-29 23:25:09.436177+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '58d41b9b-eb7c-4f35-99fc-5b2f6993ad28', '\xa274f5ace2446a16d861d8e7b5976760913ce053cee2e3a9a20d8adcf8969ff4', '5648eaf0-3591-4993-aa1b-e40c27d0092f', '2026-12-29 23:25:12.117888+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'a405803e-84c9-4595-b4a3-5401a8d1edae', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '3db20075-13c6-4a14-940a-b6b068362136', '2026-12-29 23:25:12.361937+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '603e5ecf-f7ba-4689-8f23-11560ad3b7c2', '\x902001f9f1b4e1c84e40381406ee61ec7e235d82dd39dce6312e6a2d8ebf9436', 'c064e6f9-1796-4ead-bd67-7af04cdb5ed8', '2026-12-29 23:25:15.525937+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '7440d0d8-65b7-4024-a684-1f5d10d44dbb', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', 'cb51c4fd-42f0-461d-929d-695fe8c89126', '2026-12-29 23:25:15.821354+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '292427ba-78c0-40d7-957d-4bc3f87ebb74', '\x0313f3988b12843e81fb738d80020797f0ac7d6c6aadd33508e4e41f45c839b1', '6ee6fbd8-81a2-47c6-88a3-a062fe82e8d3', '2026-12-29 23:25:18.703199+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'bd889da9-653d-4ea4-83b0-9a45d6bf529a', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '266652b6-2618-44c4-b92c-9fed9f04411c', '2026-12-29 23:25:18.844416+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '4351460a-27ca-45f2-a54a-9ffd279504ce', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '8d457b0a-514b-4529-b5b0-c22c7a789737', '2026-12-29 23:25:21.552611+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '63a587c2-b608-4f68-bfd3-76d060209fcb', '\x45363ffab7f7f08d94c903d3a68a1eb2f7913063f8f49573460a0c5284e464d6', 'b5c9479c-109d-47fe-ae98-20fff4a1f15f', '2026-12-29 23:25:23.854997+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '16509b93-5cfd-4531-aea0-65eee63cea42', '\x21c7c1d43b5877fb38f7145cb928bea9f1aba3b73c7913c318e536645202ef09', '3f810694-d9aa-4046-9ca2-07090d229c3b', '2026-12-29 23:25:24.138164+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '66f51f1b-fa26-4670-8056-25e5f6c8159d', '\xc23f554d98c8dcd068dbd43345c20a18dcbfbfb37fdbb4c0b558beed5eb0c5bc', '46364be6-5764-4c44-9aac-02eb2f98e820', '2026-12-29 23:25:24.405826+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'fd57aded-37d7-4e48-ba6c-7cb6c149f3e8', '\x13adecadd9207f93cab56c3d9d98144bd1a158dfaf56d6e52617415cfe716000', '92edb6f8-d1cd-443a-8a95-4a13e596c512', '2026-12-29 23:25:24.658293+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '1bc2db0c-b4e7-44db-a036-6d387ab9816b', '\xe59f25873939552a5889d228281dd8ec7ae960914d2194ca79234e4c1cf4721a', 'f6cf724c-6e26-4730-9f9f-2af450834db1', '2026-12-29 23:25:25.129555+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '44f77314-6b5d-4509-8c7d-ce0ef7cda183', '\x050f898d01007fa7e189d96a95fadcf71c0c35de8bf5a79d717781f586960782', 'd076bba1-363b-49b5-aa71-548b3a3c84cc', '2026-12-29 23:25:25.365948+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '4d27f096-a8f1-47ac-b7e3-7f154c1d7ffd', '\x9363e71352ea4f0a58e8bd7ef135c8254f2e87b594ba2c87696740f59fb27c6e', 'd0055d88-4add-4ca2-975f-e82a8681cfd6', '2026-12-29 23:25:25.74291+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'afcd17f3-de20-4783-b03e-cbdbc9a8b848', '\x62a8ab1eeadfc8d4d89738e23ff8234e8ed5d2964258e686e554830d41694e74', '5e192d37-d2f6-4302-b818-6cb12b96d4f3', '2026-12-29 23:25:25.97921+00'),
	('37ab5f9c-ac27-46c3-9a50-a922165877d8', 'f0c513c4-02dd-48a4-872b-653ee3173738', '\xb181abc38dcdef66f6615a5dab2cef8fa5d773f60740e86ff87ae81d36ef7629', '981aa875-239d-408b-a465-af60833a1304', '2026-12-29 23:25:27.125936+00'),
	('4a8f2096-73f3-4d01-8d20-47979e341834', '290fdf5e-f11e-4673-af33-470fca63dc97', '\x7d2c32cae18bbc355e97b5df54d556fb9587abfec5d92fec8d4ff085e8504df0', 'e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', '2026-12-29 23:25:27.378629+00'),
	('c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '561293ed-5157-489b-9315-d5b7e03d5a1e', '\xb76feccc52956ebb4d7e6f8f0a07fd45848d5167ef4390f37474f42a8b1cadfd', '629c0227-b822-417a-a8e7-2ffe8ed920c4', '2026-12-29 23:25:33.930702+00'),
	('4a8f2096-73f3-4d01-8d20-47979e341834', 'c12fcaa3-5e37-4c5d-9f9f-702bf61d09d3', '\x7b4779c83957a9948301e0cc1568c3d0e21f53d4e4f11d19affe5d22449b0cfc', '23f4185c-66de-4eb0-a686-8acb7b6492d7', '2026-12-29 23:25:36.282173+00'),
	('37ab5f9c-ac27-46c3-9a50-a922165877d8', '1ca794f1-ae2f-4748-aafb-41b18318472c', '\xc8cdcf1317151b6f3f8843556438b639786d71e9b084564e772d435b7df24952', 'eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', '2026-12-29 23:25:36.415674+00'),
	('37ab5f9c-ac27-46c3-9a50-a922165877d8', '20071ce9-e8c8-4c52-829b-0f63abc86a4c', '\xc696c429f1ab2691e04666603ae7ae437af3bf1c04b8faa761a745ebec97584d', 'af46151a-9aac-452f-8481-8ddf8e4350be', '2026-12-29 23:25:36.752509+00'),
	('37ab5f9c-ac27-46c3-9a50-a922165877d8', 'e15f9200-3fa7-4ade-983e-626172dd1af5', '\xd55dbbc2270c3f9fb6e343f10ed981d3a694ce497d6e4b7d1f69f54e61840f99', '34ce5d81-aa6a-4199-b439-f596521539dd', '2026-12-29 23:25:36.959923+00'),
	('56bf3c02-0e2b-4d5d-8e3c-75f521379671', '33afb38b-a147-4aea-bfb2-3e8ff79b19d3', '\x2b363621a87dcbd9b3f9161ea37b167c56c02ba159b2f05cca855a3b95b9f3e5', '8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', '2026-12-29 23:25:37.201484+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '35784d21-19f1-4a6f-818e-14e6df5eb15e', '\xebeea08cc204e43337a98b497255783109661aa12cd2236e4860686e60b986e0', '5bfb515c-7fa3-4e8f-b3af-1863774a2e7f', '2026-12-29 23:25:37.549794+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '4d77860e-a2d6-4d37-9c3a-ceb2653d37fb', '\x06885215664750911c47a34dca424f2133fe816140d9c41d6fd6fa4bd27a97a3', 'cde775b9-3720-4c5e-9575-ebf60e11e861', '2026-12-29 23:25:37.768068+00'),
	('92244fd3-4568-4fe7-85f2-b1761d4e9658', 'fc75324c-9203-4e8c-b375-58c4232ae66a', '\x1271263b19e43564469fa372c2c9d46e62337c066864d44ac820db5ba9267466', '60039ccf-670e-4664-a986-ca3e62b5c8dc', '2026-12-29 23:25:38.308211+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '02e27c1a-f1e3-4c08-866d-5ce589b08886', '\xe693be39ce31f5cfb16fc632fd021ca4c11a6c7d821e464f8a3d41d152d3927e', '1b95e627-c15a-416f-a533-9f7f5c3c36d8', '2026-12-29 23:25:41.381168+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '0819c0ac-e48c-44b4-a800-5f78d7f216bf', '\x7195682f2d30f42bb8f553427a2e4fb620aa853163299deca3d6d2e72db7266f', '95bd32f6-7cf4-490c-ae72-a8de088f1622', '2026-12-29 23:25:43.321647+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '0a327ec9-e8cb-48ea-aadc-6145b79a9ca8', '\x611f0ba49f05b731177f37cad066645fcd178b83d717c1b31cc703ae2f9c4a85', '1bdbc29d-9ea5-47ca-ada5-0fcf2729db7b', '2026-12-29 23:25:43.557908+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ae37b761-edc1-44cf-96cc-b0a85d572617', '\x782905cce9aa960ea73b9a4289b8f98187d05aed58b4c414365e7b7dbc015faf', 'd301d632-2699-44e3-ae9b-b663ec8a7336', '2026-12-29 23:25:43.993427+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'c3311344-e915-4abc-82c2-6bad11fb9b5b', '\x4207f7fabd1ca2174fdcbb9a601595bc40841242f4661cb2985ada0a78de5b15', 'fec41620-8721-45bd-a8c6-e5259f02fdec', '2026-12-29 23:25:45.759396+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'a8440270-4bbf-492e-9320-40dd41eab41c', '\x2ee790ed2f73da276fd24127ccd9d3277325e046202f5a1db73161fbfaafad9e', '309e1049-0a01-448b-ac8f-9183f9ced267', '2026-12-29 23:25:46.181008+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '6c2ef78d-491a-440a-86a3-84ec0cd3a4d8', '\xf92061bf9ccd3a66a224563385931f01c8db2d3c025f5efc4fd67cddc656b480', 'd561770c-b57b-43f4-badc-01e90c78cc29', '2026-12-29 23:25:46.432272+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '5c3c1e22-c4bb-4e94-a0dd-53768ef1cf52', '\x99751e2526273c7335db591990da718cd4152493650741c5cc17cafa4ce7b41a', '7c2312f8-8ecf-43d3-877c-1962f9cc29f0', '2026-12-29 23:25:46.548187+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '5f3a79ba-050c-4d35-be18-8c0e5f567370', '\xf01ea8c4bd56f18456753749a55cc9c3dac614813238911e7b71f2445ca72059', 'e5b5d2a8-a234-4199-9c74-cfa5cfbf9c71', '2026-12-29 23:25:46.759177+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ece0177f-9f0f-4acb-a2cf-bd3b72cda517', '\x668b565c36106f5e14618bef46debbed5cbe1268e3ef4bce7cfac4a8ecfcfd78', 'eef941ee-eaa5-4247-8a1b-587ef4cd3698', '2026-12-29 23:25:46.87059+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'cbfe08a8-a34d-4f6b-9c21-9ee7febc1c7c', '\xd3f35ea6f8bfbbcc6129a1c8b4724dbf08d166e60ca9ea0f1cebee0733b23c50', '741ff611-9d44-4f4a-ae12-2a0350ec74c2', '2026-12-29 23:25:47.097069+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'b7629656-0748-4a1a-845a-faf62964bd67', '\x8ce099c51361aedfc4f144b5f093626fa723e4d184f2cc93578e26bbe328fee4', '771065a8-28f1-42e8-8ae7-f10bed9a42cf', '2026-12-29 23:25:47.519877+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '47869c6a-448a-4e9a-bb9f-9d826a37449e', '\x1b9a35f0e8c5d7b9fe9c6ca3df8bd85983bd79ef0c22fe7143da50ec92b69107', '84682f81-cc35-49ef-b3c8-15a268e55cfa', '2026-12-29 23:25:47.58936+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '873ac66e-17f6-4cd7-b533-b3acdbe3af30', '\x504dc697f14e0bd103547714fe8d43ab7bcc51bd9d19ac496f87af0ad82b86e8', 'd7b52b78-a8e9-47f8-bfb4-20eba27d3925', '2026-12-29 23:25:47.779367+00'),
	('3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'ba083bf2-59a3-4c40-b133-55bb7d900f35', '\x4daeb1436af575fc5f5749c0112af799104ca5a6bbe8f7cae4acf50a3a60dcf7', '31925746-cf92-44fa-9f1e-0954b6dbb0e8', '2026-12-29 23:25:48.18868+00'),
	('3e793ae3-38f8-4809-b17e-b5a1bbadd383', '48738bce-0267-4b96-92c5-67f2378fd2b5', '\x178f77e2b097e96e25007ed5a94c7705eb85dfa1281c28fb96407c1415045058', '5103f1e9-416c-406e-a2c5-03ecf8889056', '2026-12-29 23:25:48.36897+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ca4ba0f3-e60a-4186-9435-b3701546dd24', '\xc1061e001ef9329f28af722e7ef0eee36f7f7e5320e97defba75c0161cde47f9', '52cb07c6-3056-46ee-99d4-2f4ed4b9d818', '2026-12-29 23:25:48.487852+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '1fbc04c8-0bac-48e5-ab1b-268636416ccc', '\xd83b4c8994ca9324b2e774d5a5d53b0bddfd3cfe757960203021c7c734862732', '3021851d-2b08-4920-b8ea-94dd061cd870', '2026-12-29 23:25:48.731926+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'cdc15f05-1fa7-41ef-93a5-329dddc2df84', '\x03f479d927778d3fd9b70cc5c80fae16f2641e9fd9e21ed5af9dddc1bde27abb', 'cb122074-6ffc-4e1c-835d-b88b0ce178d8', '2026-12-29 23:25:49.361874+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '47e07109-0aad-437a-afe7-e84f7478cdce', '\xbeb26597143129c7b09304740ac0c7d345b407c06532ea1829a36a61d3e60d06', 'dd23635b-b9ef-4bf7-a291-94cb6b189834', '2026-12-29 23:25:49.510018+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'a983bc95-f094-457c-8593-4445a403855b', '\x1fe94344f27e7224c0ccbf5b637258f0cbf855092527e44947473f88937fff80', '6332cb69-6e5d-4402-8621-b1b67a130615', '2026-12-29 23:25:49.64039+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '46fdef89-6a75-4059-b42f-ef1900f1d7df', '\x441bf6e7b2ea221d3514b1523ba3854bf79894e8dd2b8ccc96d5da3e30260d5f', 'd58081d6-7d23-452d-b710-5616e587af19', '2026-12-29 23:25:49.761818+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'ed840e67-52f3-461a-801d-9b88f7d851ba', '\x1c0da7fa76c2028e13168835f030d4f88d30e6a841db52000a73ca980472ce4b', '62948568-316d-48d6-bbbc-35e7c83229b1', '2026-12-29 23:25:50.25822+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '020e9435-b388-4557-a142-f86fa05f6215', '\xbc1e6128ba75dfc375441e9f5743e32b4777d5f37afca3ddd22eb103968b329f', '47f17095-4fa1-4580-ac96-907a1099e996', '2026-12-29 23:25:50.419965+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '65b6dfa5-4bed-475e-8642-4c5501a15191', '\x55220f0eab44908f69f7da66668ed8a1630bd930d932fcc5c6988e8b5cbb5b9a', '2fc73cb0-12df-4bd5-a88d-04df6c857a06', '2026-12-29 23:25:50.810548+00'),
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '72257801-edeb-4157-9cc0-753254e9a3d4', '\x0feb3809afd95738e05134c8748c4a42b17b3f6f6669ff346e4bea4963be8f8c', '0aee809a-32cc-4948-8cb5-0836191230e8', '2026-12-29 23:25:50.963413+00');


--
-- Data for Name: intake_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.intake_sources VALUES
	('texts', '\xdc11193ffcad898b23c7b060b7e493cda1ce82a0e4f954a74056c9e08d501fe2', '2026-12-29 23:25:43.993427+00');


--
-- Data for Name: invites; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invites OVERRIDING SYSTEM VALUE VALUES
	('64c23368-99ff-4031-a344-dc002fc76dc9', 1, 'first_admin', NULL, NULL, '\x56693351d3a4f731cd1fd711e14be11e8a6d7aef11ea4e9f844de3f14f1c0145', '2027-01-01 23:24:14.984662+00', NULL, '\xb6342b35e0d932189b77c4347f9423f21a0110d14674255ff45bcd7b53a190d6', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415761674177494241674952414a767850754573356174646c316d754331364b74455977436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e4445315768634e4d6a63774d7a49354d6a4d794e4445310a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a59674145396d735636566559526e443562476f6b336d47754f78334463676d3935685675453862676c486a534b665938756e47516c48354863446d784e797a470a70344f4539664e7a3444665a446d637366344a37616b54682b435257476d7657622b5a75386e4f3457726a324559785364332b754f68357771477671422f75650a4a69396c6f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764e6a566b4f544d324d3249744d7a526c4d5330305a444d774c5749354e6d59744d324a6d0a5a4756694d7a45334e574a6b4d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751430a4d4172484a4358376c334e4c57634731466569485269634e71504e77794462625837344f66573679786375582f55327a456e6b4c55757a4b564637367a6b41500a307749774a5673554d4c52464c7834754237587178746c4c6a796a6863783341426347544e385046795036527153472f4e5779316a6e35435267387648486c660a556634590a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b089f9cefda06109982ac5b1a0b089fd0abdd06109982ac5b1204616c65781a2436356439333633622d333465312d346433302d623936662d336266646562333137356264'),
	('f8909427-717d-4fb4-90a7-e5cb536cbca1', 2, 'worker', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xdbd01588968e4914c8c350ee2ac36114584d67f4d23aa608a7157ef0587824dc', '2027-01-01 23:24:15.615463+00', NULL, '\x816157548b1d831a6b17e6c03b321a24ac860a5b62ab94f794957d652fcf9bcc', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415753674177494241674952414933624232484b67626e4769347262366c452b57776f77436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e4445315768634e4d6a63774d7a49354d6a4d794e4445310a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a4141524c3676524e68544c6c6e6b6d71593439525141564e364a663036396a584f52565456682f73395676647467376e6f4470635a6f64755334504668514e4f0a6c5452696c7535504c63696d657244736c345632424446686935574d4470764c2b6148334d4845617a59476647634979712b7634614d7a7752366755466c617a0a4c316d6a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c3259354e6d49344d7a4d774c574d33596d55744e446c6a4e5331695954566c4c574935597a526a0a5a574d325932466a597a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6f4144426c416a45410a6f556a4942486f4f7a645a395155556a4a577a6164522b535441674e6c446c6570326756716f2f43573838634469436b3256336b563470714c735245627a50570a416a4166664c7857636b5368564b64436c73682f695971473039655068366544463934374248434d5852574839364868554c5461556267774d526962676b64790a4264343d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c089f9cefda0610aaa7a7b6021a0c089fd0abdd0610aaa7a7b6021204616c65781a2466393662383333302d633762652d343963352d626135652d623963346365633663616363'),
	('ea936be2-8088-4846-b1a3-3353bca9c024', 3, 'account', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xcd1ca28ebde106c24087a40aae9c73a2b7b86290c70d72dbdb1fca9df912cfd8', '2027-01-01 23:24:24.228601+00', NULL, '\x19723242f26872e0e0d5e3f05517278d31a9ec147f94ff7e0487fa0fdadf16c8', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423444434341575767417749424167495142346e50713059424137686d454e326168376e654244414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49304d6a5261467730794e7a417a4d6a6b794d7a49304d6a52610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a414153544e49576550563155462f6973375163485a59644c462f654962596678305569537873515133524444794d522b594479757147365a4134516f6a394b340a49366a4f7261774468306d45314c58616b30556b7664582b4b665841416f6d6d37736f3163352f4f4c642b354a44796a46586c3049636b4b6b36774c554936440a752f756a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a623356756443396a4d444d334d574d794f5330795a6a67324c54517a4f5441744f474d345a6931695a57526b0a4f4759334e324e6d5a475977457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44615141775a6749780a4150797a34625844395a4476582b62434e2b3558723341365033735539505a584c5849362b626f62634263724862352f3653563264486c644d2b59536b4861320a56674978414a56664c493967496c322f483542397042416f68724f6d47564d2f423543386f6b622b57567a514333633574386b58376b566261716b33756362460a615156454d773d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08a89cefda0610ddf4aac1011a0c08a8d0abdd0610ddf4aac101120373616d1a2463303337316332392d326638362d343339302d386338662d626564643866373763666466'),
	('0495c32d-498d-44e4-addf-c9723ae7c804', 4, 'worker', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '02be200b-7107-4786-96e4-359b9e51c493', '\x26fa9420c05dbb030e1b5620290c250b4bab09eb303a9e412e2f200a0f2937ab', '2027-01-01 23:24:24.665916+00', NULL, '\xfb0388eb3ed9d69ba84f30a73887c2a23722bd793cf223a42bd937e539c6de9e', '\x0adf050ac0052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423344434341574f674177494241674951474146687852636b7a5a39446d467a6d446258625844414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49304d6a5261467730794e7a417a4d6a6b794d7a49304d6a52610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a4249707354556b7872386e4c49433669496e706c30792b64683946586751325865356f626f30422b4c794a6d34614174334c62567264716362624d496c4e4f580a2f395545344c392f4864595578682b332f4c66776c3144356654685a646453694a31376c6b7a596b7a7656526e6d356f6b37556b76435749716d773261546a480a324b4e344d485977487759445652306a42426777466f41553566413979664e4d6a64476f55304f315552704e76456977495673775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764e6a4e6d4d6d55324f4745744f44566b5a5330304d6a64684c546c6d596a51744e6a526c4e6a45340a5a6a45345a4751794d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751434d43504d0a6b612b52446f6c365734546f496e70416d703057574e466a376a333676437a456c784e484c7530525357636f397059733061336231696a6a64336b726e6749770a4f6d344a4e5969666231443850714a4d306b4f61784a7a367a58316238375543374e50306f37575459597030716f4f73796867416948782f504938587241616b0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08a89cefda0610d5e0bbda021a0c08a8d0abdd0610d5e0bbda02120373616d1a2436336632653638612d383564652d343237612d396662342d363465363138663138646432'),
	('b9064f6d-5ae9-454b-ad2a-2baa52ba2b1a', 5, 'account', '65f847f5-f17b-4448-8d49-20328b98a7ef', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x9c81ab26f3f9bfee771477affdd17a31e0193939dcbafcd054d19b319236ee13', '2027-01-01 23:24:53.963652+00', NULL, '\x018ebd6e9115a28898863c99a4b4205e207959d6b84e929e945405a3a3278a2e', '\x0ae6050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942344443434157616741774942416749524149394767704958306a4f72316f512f4b37367246616777436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e4455305768634e4d6a63774d7a49354d6a4d794e4455300a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741456a64464941445656682f334d6a2b5a694b64646f39504a712f52514c574a62415652776731624a4a6b4b65376c764868346e655564734162665375620a6646727734424c4150383555667433415768615036612f77797762627a2b667a5741553561514f622f304e6e7a613269744d74354934776f6b454b6a516245510a644549696f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764e6a566d4f4451335a6a55745a6a4533596930304e4451344c54686b4e446b744d6a417a0a4d6a68694f5468684e32566d4d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755430a4d414b54792f46784b70654458554e7a4e3050525732576159724f65457849357753493959334d6e517964545635645642575261654a777743446d38463767660a347749784150494d7175326444505469374b482b37544d4d757a2b5736457a4474524b315352762b71704e324c386b55344b387859434c347732444a6d47544b0a704275546c673d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08c69cefda0610bdcff0311a0b08c6d0abdd0610bdcff03112047465616d1a2436356638343766352d663137622d343434382d386434392d323033323862393861376566'),
	('21610ad9-7509-4bee-9b35-0e46d7eaed3a', 6, 'worker', '65f847f5-f17b-4448-8d49-20328b98a7ef', '7dff85f4-198b-4113-832d-461fc36416a3', '\x06cc7ab2628b7f112d51e940069a0eb4156055c28da5c3c59833ab42f61a4349', '2027-01-01 23:24:54.74523+00', NULL, '\x7ad5fec4ea4ed54b0c8875d4632ac80c8bd2cb8fec9ff2990846cea7aacc3c0d', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415753674177494241674952415070566842514478647a556946742b4336784a74464977436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e4455305768634e4d6a63774d7a49354d6a4d794e4455300a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a414151796d6c68486669796879704a516975547a785a5737434654455246624241472b3170452f493237665053702b515938524b2f6a4446536a5672753734690a693253586563517756522f4a6c33565a78482f704a637635507543633578617531752f587271364d5842486e705447434a6d722b376454527a58706f2f4f7a700a524b436a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c3259304e32597a5a6a5a6b4c5749324d5445744e444178596931695a546b304c574d774d325a690a4d545179596a67304d7a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e704144426d416a45410a325742414858686d4b57463066486a702f69314a4c58374a796679657554733776646e5830396b6d615037665063497a576f304d6c6b376a34465670396462320a416a454179554e6a4365796b31703179434b746b757749446d3534554a6b7830627858643668553841546454776f4c4f58734839634a42553663354f4a4236350a483443640a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08c69cefda061096aacd80031a0c08c6d0abdd061096aacd800312047465616d1a2466343766336636642d623631312d343031622d626539342d633033666231343262383433'),
	('46364be6-5764-4c44-9aac-02eb2f98e820', 7, 'account', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x31fa9f27485dca6f489de723b81d821d5fa2a9ff48e09e314f562e66eebb26ab', '2027-01-01 23:25:24.405826+00', NULL, '\x7ab73108334074216576854ca42dffcfe14c78047eb24685151a74592a8915b9', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a43434157576741774942416749514c75574c4755562f4d772b526b463146746366317644414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314d6a5261467730794e7a417a4d6a6b794d7a49314d6a52610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a414151504d3972793532386539735a566f38664b32546a6b6d61646e3262373052354d337449685766724455747861756f47767175306662564e723438342b710a364876586a414e646e577977374847415547744c43385a6477617641413861626e514f44354b47484c556e416a386e684e787531713046454e705645326e4d610a754e6d6a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a623356756443387a4e3246694e57593559793168597a49334c545132597a4d744f5745314d4331684f5449790a4d5459314f4463335a446777457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149780a414f36567447613047647149596b716d414d6e386c72755151785031324551644a78637065704c397245616b78705730694552544c764e6c54414c4f545a69550a44514977466e5638714e577a5944716a676f336936362b736c553738416544314b48706b4d31397871307338544d6e565475724c676562654c2b6952513536430a4871354f0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e49cefda0610c3fb8c85021a0c08e4d0abdd0610c3fb8c850212036c65651a2433376162356639632d616332372d343663332d396135302d613932323136353837376438'),
	('8eff535c-2711-40fd-a127-c43806735037', 8, 'worker', '37ab5f9c-ac27-46c3-9a50-a922165877d8', '7355b6db-d34a-4c22-8fbf-91639c0a314b', '\xece1da72dfcd5f018349574f420a4c93ec61c550c52f75c39f5f406a14863709', '2027-01-01 23:25:24.77395+00', NULL, '\x03549b558c9b0092ef23e639f24aabcfcb49af6075a64459509c35f02e1d9926', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415753674177494241674952414b496a7a74476b6c6b332f6a68442f6a71496f53353077436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5449305768634e4d6a63774d7a49354d6a4d794e5449300a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a4141547833766774532b6e5873507238386b5372374a3032723348624f324164647751424265743665416a45632b6843465048735463613355424874567a50670a57357979756c73362f524d615465307a63357a656c38684c426b6a395230357377747768796e737945747870473934507064435234306839676d33426a775a440a394a4f6a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a42684f446b354f57466c4c5451334f4745744e4749794e5331684d6d49304c5745324f4749340a4e6a41344f47466d4d54415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6f4144426c416a45410a33545736436757464a526245723845664943336b4e756c4a6b4561634b51574c77767030304d416574444c724d327033375546336642635263394f5a6a6359710a416a42745341752b6732594e377548376a7356645149356f435839695631746f4a30546c73724d41562f5043384346614f6f736c4b2f6e4b71782b4546676f4a0a464e493d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e49cefda0610c98d8f97031a0c08e4d0abdd0610c98d8f970312036c65651a2430613839393961652d343738612d346232352d613262342d613638623836303838616631'),
	('f6cf724c-6e26-4730-9f9f-2af450834db1', 9, 'account', '4a8f2096-73f3-4d01-8d20-47979e341834', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x84b465c6680924976808b80a9d15bbb1de79cdbd2fc7515ba6dcde4bcd3bc221', '2027-01-01 23:25:25.129555+00', NULL, '\x6dba3ba1ecf76feee9240e1d0e8529687df7dc297e403b07f46433e0b0d6065b', '\x0ae6050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423444434341575767417749424167495157716179744e764c766c696b3364334a54387150446a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314d6a5661467730794e7a417a4d6a6b794d7a49314d6a56610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a414153645668344f614d593374585a536a593254636271416544424b4943707232335576367a30386c6f4a6e62744a4e32525132794a6a6258726178797a374c0a5361694e6847474d4d483342366868394d706f444e35665861706751754e6c5156656b67365a5253414b547a6530645a5270742b5477674e584f6a2f51556e420a7272436a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a62335675644338305954686d4d6a41354e6930334d32597a4c54526b4d4445744f4751794d4330304e7a6b330a4f57557a4e4445344d7a5177457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44615141775a6749780a4150573044386a4a4742342f6b384f52713977574f5047504d5757662f4a6f736e5a6b78614e6c6b4d37712b44414d746f575545396554395532464b677542620a5a674978414e34337051705862784d3135597169443742713973674e654a713538694f5a6252733679573749366c54675567537675336e6e7a7932466449344a0a7a31754762673d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08e59cefda0610d7bcd2771a0b08e5d0abdd0610d7bcd27712026d6f1a2434613866323039362d373366332d346430312d386432302d343739373965333431383334'),
	('354b0a36-c5d6-45d9-9ea2-8dd5b90d87e1', 10, 'worker', '4a8f2096-73f3-4d01-8d20-47979e341834', 'fb2c0e9c-78d0-40a9-8351-fe1de33c2dc1', '\x12d72a9de6eea0879de0db16784a89eb2171fce7cc8ea7269a548f7669bad7ba', '2027-01-01 23:25:25.460916+00', NULL, '\xfab080981b5a255da0ff0e4bf40b0ac9b88c39eb713be167ecdc4a20f4ca552d', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415753674177494241674952414d57444b43345951506c46664c56435731443235346f77436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5449315768634e4d6a63774d7a49354d6a4d794e5449310a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a4141524946784b61565457614c31324d4d4d313655616f7a4366666f6c79756d64537172543164494345465a5873744558556d766765544563674b794c5147710a547530382b6e63544b4f6930362f74706b724453636e6f464e72544663476330456a56504f53754a6431314d2b394c4e655746573562434561524e51534c39690a67376d6a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c325a694d444d7759574d7a4c5751305a5749744e446b31595330344f4446684c546b32596a59320a593259305a6a6b334e7a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6f4144426c416a45410a31564c76765952712b656e577749372f707639302b694e3734384b46476c6d474c76684769312b574c786674637a5a506a583337447a7a745a7243782b4748730a416a426c474b6b66764579734a356770344d38482b757063493249344c7a3757376a6e4f4f38612f4448495a71634931326d594966784761454e726d587032360a7176553d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e59cefda0610f6a4b3f3011a0c08e5d0abdd0610f6a4b3f30112026d6f1a2466623033306163332d643465622d343935612d383831612d393662363663663466393737'),
	('d0055d88-4add-4ca2-975f-e82a8681cfd6', 11, 'account', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xa3c274ea3e4fd876c5fc9181adbde5daf9f2c8255fdd3dc59933b431feba7414', '2027-01-01 23:25:25.74291+00', NULL, '\x84a9516f5067ccd055eb147227fec9a9262986cb92a38fffcdbe681113bbe33a', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a43434157576741774942416749514365424c3148787535336a733858555448684e564954414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314d6a5661467730794e7a417a4d6a6b794d7a49314d6a56610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a4141534a36696e6a45634255536272397158616b4a59767066525a4254716744447a314f54784d424f362b6b6953673453585a484c6133737951634350796f430a616c6d47572f387a394538665353633870593054686e33346d3736303461714e4b53506544716e59347a6f616c6b6646484670786663662b724f377a326566450a6f6a536a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a62335675644338314e6d4a6d4d324d774d6930775a544a694c54526b4e5751744f47557a597930334e5759310a4d6a457a4e7a6b324e7a4577457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149780a414d354c50646e3365566654347a3336752f695366496b3742614e7752497441646d30414b52316564354e554739443273786864695148512b456c54455a4b4a0a6851497758466d4e384c53354437397770547374745332377371347342386939396a4f33494e4854464b4539366a5535714c5a326e4849452f716d31616d6a730a7258356a0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e59cefda0610e0a2f3a3031a0c08e5d0abdd0610e0a2f3a30312036964611a2435366266336330322d306532622d346435642d386533632d373566353231333739363731'),
	('c73768ec-eb6b-40bc-b39b-44794665c105', 12, 'worker', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', '29922d15-b372-4be4-bbe7-3ce1bb4d47e4', '\x74d966b8bc087c55a28f6ece26c0714ae43dcc4e5ba79b55c6d00960a97ea8e5', '2027-01-01 23:25:26.072826+00', NULL, '\x5a64759f62ad175c74f605274113e05524892a90eca5dbb471e94bb7358d9a6c', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415753674177494241674952414c434a52496932552f424e3533785a5a4f455752563477436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5449325768634e4d6a63774d7a49354d6a4d794e5449320a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a414151334c7679717143336937474c47646538557167575854354b587a564c56582b627a66666d57352f716a636265676e70724857716864704d67476a36654d0a73527547773579382b72546833502f676e4c6432376a4769356a5535346d513177754b424b474859676975416758797a485844475156717a3162322f7641616b0a4542716a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a4934593259315954686a4c5456684f5463744e444133595331685a4749784c54526c4e44466a0a4d6a52685a444e685a6a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e704144426d416a45410a37774e44447344626c2f735a616238477a74322b6c724f3873777471684e6c4f54457431396a70324d706a364e506662546475724c4d426c4f316b74685246560a416a454171355a7865446d4d4c31586c79456b6a7a56672f386f47646e425852794146596b527a45647766736546352f486d30693363797a5864695953486f590a335743470a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08e69cefda0610829dc73c1a0b08e6d0abdd0610829dc73c12036964611a2432386366356138632d356139372d343037612d616462312d346534316332346164336166'),
	('5bfb515c-7fa3-4e8f-b3af-1863774a2e7f', 13, 'account', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xd17c39c16a51f9ac46717276e8196a153f1d515fdf89412779bc90cc0e613982', '2027-01-01 23:25:37.549794+00', NULL, '\x483fd4419431db7aa5f9ab54c99e6c6e64f349f0effce56bb214b43d6d4c2540', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234544343415761674177494241674952414e52716c685677674c5233314859764551446d614a5177436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e544d335768634e4d6a63774d7a49354d6a4d794e544d330a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a59674145646a4838423644567a557342494277686b426c2f4c5a6752536d6a383037742b6e67366a5a4b7134433467493775493046735841525274644e544d510a2f766c6c68706c37794f38614a3138695136456679736a5263465638366849555368506436312b48316f4a43694f34746c5231382f2b35733758564f5a7769310a6c4554346f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764f5449794e44526d5a444d744e4455324f4330305a6d55334c5467315a6a4974596a45330a4e6a466b4e4755354e6a55344d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759430a4d514450734c5644425a706e6a44754b355164426f523745474b69715768346f4f4f6e77353065736a6951587567745035624449744b5a4357334c576832316b0a597945434d51445544446a6956576855686b6d514556363436677735773745446948454770504a59583433647659484b69652f3854626e503954336e7a564c4e0a77626f575453733d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08f19cefda0610fce6b0bf021a0c08f1d0abdd0610fce6b0bf0212036b696d1a2439323234346664332d343536382d346665372d383566322d623137363164346539363538'),
	('1f6143eb-577a-43f4-8ef6-6fe2786d5e50', 14, 'worker', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'a90b1232-d706-4739-a8f0-5646c4839b1a', '\x9c64a7e159ddd5adcbb4951143ac604d707d85a953501b87b3cb2ecaedda4ead', '2027-01-01 23:25:37.888629+00', NULL, '\xce3f4c3ba2b05cc9c70bd9d8555b3ade62186aad1fb091418460b9aafe546edf', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494233544343415753674177494241674952414e46756e7268424f6b6948695334596431514458476b77436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e544d335768634e4d6a63774d7a49354d6a4d794e544d330a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a4141516b6a37312f616466436763344c7573627647775273707a4d79435a41343241485a42494b744a66325146766b34796d5a65624c504d587a44667a3637620a515439566c383849304e7848317439415348334e474b426e6f2f5a4d64644857484c50666d7a6d423135544c4377652b4532516a4e2f464376703763563566700a79774f6a654442324d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a67784f4459774d544d784c5746684e4455744e474d354d7930354d54566c4c5459335a47466b0a596a64684d574a6d4e7a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6e4144426b416a42560a2b794137364b492f595a325732754a78516d675461503734334e7344762b6a7557616863436c6d75467a7337427273575172745050334a30314f48396e6573430a4d46314c75756b307347574f45414868324d684d764550554768792b584c364b7269523279682f34666f2f43525570635a434c4d624d57574a34615950634c2f0a45413d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08f19cefda0610c2d4ffc5031a0c08f1d0abdd0610c2d4ffc50312036b696d1a2438313836303133312d616134352d346339332d393135652d363764616462376131626637'),
	('7c2312f8-8ecf-43d3-877c-1962f9cc29f0', 15, 'account', '806a5875-88ce-42c6-9f86-395fa552a469', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x35cebaa54f7a3f27601cf6b8fe3afc6b6644e756ad16194d673d28b981459c5a', '2027-01-01 23:25:46.548187+00', NULL, '\x351dc75a55abb90f351a94f471ef8f849750116f94a8aeb4d6c978557955855d', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a434341576167417749424167495241495865383977506f546171396a59506a50665343797377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5451325768634e4d6a63774d7a49354d6a4d794e5451320a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a5967414542374f78556d375769666b76634c3635772b52755570386357564d6c69383230586e67414c6d764a79397531546d4d3152624774525a64662b4848430a35787754705953686a642f51486753626939614c48483733455255696e44724e6c6f485659474e335378424f42653531686676323646724342706d6f7a5873430a7930616c6f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764f444132595455344e7a55744f44686a5a5330304d6d4d324c546c6d4f4459744d7a6b310a5a6d45314e544a684e4459354d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751430a4d48547536324a3970594874455130586e7a6233344c574e624d67483252763673576345754c5a68334d38663062542b556e4a315036576f597942467875686e0a7367497750345169786157476748574d526375664951794c71774461784c6d723854393666553061766b556b384362667336434e445a426b36696b375837306f0a426c64490a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08fa9cefda0610cd91d4bf021a0c08fad0abdd0610cd91d4bf0212037669631a2438303661353837352d383863652d343263362d396638362d333935666135353261343639'),
	('84682f81-cc35-49ef-b3c8-15a268e55cfa', 18, 'account', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x83fef710a2141d976e808212f9e93f128f112454482c2e36290e345dab1c4d2b', '2027-01-01 23:25:47.58936+00', NULL, '\x72ceec6946742725c9b9d4d8ad778deaa9cd8480634199a5765404a4dec9b5b5', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a434341575767417749424167495149776a42517832456c556238687834542f3635714f6a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314e446461467730794e7a417a4d6a6b794d7a49314e4464610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415354726e7179446f702b5536677a594f4c52536c5a68765a5a78456d32304a6d4a69306e5359394662596e4466366135742f3643503536767151314965300a44304a4361466b434637346242763346687950457435614853716d6652764a6f505563625333624e506f563755317256764a775974517453347564656c37754c0a776d536a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a623356756443387a5a5463354d32466c4d79307a4f4759344c5451344d446b74596a45335a5331694e5745780a596d4a685a47517a4f444d77457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149770a6158662b37655744534256305470556271414555325a3578453761564d73596252336d45657456364a642f723545464738676c634d5a6c73494161364a31336b0a416a454131455177457867624a36456b5136636b49573663494a586d7133747579614673625a55355746686b526e683447634e69324d4937593836384564654d0a576866390a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08fb9cefda061095999fcc021a0c08fbd0abdd061095999fcc02120772657374696e671a2433653739336165332d333866382d343830392d623137652d623561316262616464333833'),
	('5103f1e9-416c-406e-a2c5-03ecf8889056', 20, 'worker', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'ebfb5692-d5a8-4a1e-81fd-a96521383eae', '\x5aa05e546e6587a3346cdd8bd03bb98b45bcaacb852ad28dff18cc98ed8eb210', '2226-11-14 23:25:48.36897+00', NULL, NULL, NULL),
	('eef941ee-eaa5-4247-8a1b-587ef4cd3698', 16, 'account', '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x71ab4d3f5c48f01c91f19fc6e2dbf3ef99586fbb9e9fdcfdacc31929e6cbcb39', '2027-01-01 23:25:46.87059+00', '2026-12-29 23:25:47.519877+00', '\x46655545c351409eb5515dc45ad0ac5160f0c8d76e7555393d246e6788bcd0b2', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a434341575767417749424167495162566f435a44345550454356707246346c4238525454414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314e446461467730794e7a417a4d6a6b794d7a49314e4464610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415364714666454863533167756c6869546855596d426c59423036554e7550326672563157436f6530646b7078332f30376d74774c35654a6b6b78494349610a4353464b462f577a367a42516b2f79634e4e544c754b453075474d784e7a4777746943685442574a68667154734944326e694a57345656786b794f69562b64680a4a6b4f6a655442334d42384741315564497751594d426141464f587750636e7a5449335271464e447456456154627849734346624d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a6233567564433877596a64694f4755345a69316b5954526d4c5451774d546374596d4d7a4d5330794d54646d0a4d325a694f4459794e546777457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d445a7741775a4149770a454b794256466b457035374559735064674c646d6930573835737630346a43416c5756595771727a4c6a71516f4752714a726f684f706f526d4c6a456c6871620a416a415a5856302b596b506f6e43754d436162323949633657634146546c7673535051352b393073326f545564684f5377354f333632376a447a74486b7a4d580a6371673d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08fb9cefda0610f3a49c011a0b08fbd0abdd0610f3a49c011204676f6e651a2430623762386538662d646134662d343031372d626333312d323137663366623836323538'),
	('6ad05811-7628-4c02-aeea-c3a1e486e0f4', 17, 'worker', '0b7b8e8f-da4f-4017-bc31-217f3fb86258', '739e6904-97fe-4338-bd02-e2223600bf2c', '\xe616a37499036a49247ff2a68d99bfc21be839cba8c17f3abefc73d5658aaf1a', '2027-01-01 23:25:47.201215+00', '2026-12-29 23:25:47.519877+00', '\xbf0deb270187c205cafb414dec553d0a60256b93ecdbb5494f90ae127aa520c7', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423354434341574f674177494241674951656e3250305470584c714b2f45396c534830796f367a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314e446461467730794e7a417a4d6a6b794d7a49314e4464610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a424c6d504632527a39323864784c2f763850317349564d70566338583937593249306a7250726772576a2b384e735535536f61532b6b6f477a693143366e6e770a6173682b54547538374935424e362f2f385544446e6973725744705232454d6156423172396c386b3575483839396264587a4250576a745459706c55597133710a62364e344d485977487759445652306a42426777466f41553566413979664e4d6a64476f55304f315552704e76456977495673775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849765a54466b4d6d46685a5467744e6a63314e6930305a6a426a4c5467354d5455744f4467335a474d780a4e546c684d4745324d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755434d4361380a646d53465a7835474761455330577353557a32656458776330587a677442586c4635476e38746d75784d6373426e3979666b58305834382b45616b526a7749780a414b3951354a6c614b50384846376d7a712f772f346172716a566d6249306b3050757056644d736b6c726e4f383039384b6977314569434438472b57446538750a41673d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08fb9cefda0610a4e6ff761a0b08fbd0abdd0610a4e6ff761204676f6e651a2465316432616165382d363735362d346630632d383931352d383837646331353961306136'),
	('b431884b-8f27-4010-9355-eb6ee15fedb9', 19, 'worker', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'ebfb5692-d5a8-4a1e-81fd-a96521383eae', '\x3d40e0496649f77263b340110f851dbe5e817086b8f9d13e8dedadb1a25f46d3', '2027-01-01 23:25:47.872499+00', NULL, '\x0392b6d257b2b6b8eb58fe1b7125383655aca474d6f82df37b50105b51b4e7d7', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423354434341574f6741774942416749514f734d4f74446e346f42544c686b4d6672524e465044414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314e446461467730794e7a417a4d6a6b794d7a49314e4464610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a4243504e59366d7331616171374a7344762f65305550376d4d736f737446696a764a722f325556334457554f667045646a615a3152626e4e6b5479414c6f6c560a523146372b3143624d7076307879655a38492f682f474236366a5954365a37533936455a545753764f4758684d524c2f6b3136732b716f4549794636366853310a72364e344d485977487759445652306a42426777466f41553566413979664e4d6a64476f55304f315552704e76456977495673775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764d6a6b324f5749324e5755744e6d566b4e5330305a4442694c5745354e7a49744e474e684e6a5a6c0a5a444268597a46694d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755434d416f4d0a33365048506b317970516677426b764465514679396849704f39494159694a63466b376a42326e356d5338796b744863676e6236785238657a535448565149780a414d48706f775837755a546775587a4e686c6d2b5672664a32496d4c317a582b463543613134347148763655413564556a55715661355a325472634649306a4d0a6c413d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08fb9cefda0610f988a4c1031a0c08fbd0abdd0610f988a4c103120772657374696e671a2432393639623635652d366564352d346430622d613937322d346361363665643061633162'),
	('52cb07c6-3056-46ee-99d4-2f4ed4b9d818', 21, 'account', '54149c96-9362-476d-9fc6-a2bd2615135a', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xdc0dcf9e5630609b0228222d92c91ce45c6b9ca0f732f2bdea237af770d9d292', '2027-01-01 23:25:48.487852+00', NULL, '\x5f68cb03bab5e2ff4c2d3c63a3ff14bd06391e26bd0ceb1aca1e2c081985b160', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234544343415761674177494241674952414d375131526e4d47664b33595a55696a4c4931394c4577436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5451345768634e4d6a63774d7a49354d6a4d794e5451340a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a5967414571565144645649463466586a6252586d7851464a7a535642444b716d3270594b716f6849706a556f57697a6d74334b704641654e4a644d6f4c5864750a2f4b59595448344f787478736171653073734957692f6a455575434a64586f33397431666e3546585245646b3242483735776967537957456f563750417176790a485834726f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764e5451784e446c6a4f5459744f544d324d6930304e7a5a6b4c546c6d597a597459544a690a5a4449324d5455784d7a56684d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759430a4d51436e544c59456971316b5a33473433486d56756d5856704155306a51646c375072796e32443663714b706e69622f424c4b6d4c73465143396a764c5870480a587655434d51446d626931443754624c34474c4d6158654e385672415a377a3235726d7377345531436b6733787a45584b6d5064536e595a3532636e7956374b0a47435a466e2f343d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08fc9cefda0610d8e3c9b2021a0c08fcd0abdd0610d8e3c9b2021205666f756e641a2435343134396339362d393336322d343736642d396663362d613262643236313531333561'),
	('547118cf-4eee-4bbd-ace1-1f0d8e1fc61e', 22, 'worker', '54149c96-9362-476d-9fc6-a2bd2615135a', 'e1795ccc-2074-4037-965d-ac33b90120eb', '\xdc3c8192fd3e8f17742420fa8b595b4418f20d6fb428c56d2df8eeb24e3046a9', '2027-01-01 23:25:48.810491+00', NULL, '\x7bf0eebedbb39c715986c67197672cc59e09233b6233d0acd861d9a026066443', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a434341574f674177494241674951613579487a2f61797744544c38674768577345484d54414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d6a49314e446861467730794e7a417a4d6a6b794d7a49314e4468610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a4241754c45714e4e64794f7237454d757168364d337a544b56664a59467348314d3239316d78475365364f526558576e6478374552754534713569453237612f0a5230577531544a6f5046566e42624c4656395a4b6552473543377a4e4c506655613076734a46465a2b326f36557373456136514574625074677057313536324d0a344b4e344d485977487759445652306a42426777466f41553566413979664e4d6a64476f55304f315552704e76456977495673775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764f474531597a6b354d6d59744e4449354d79303059574d784c546c6b4d324d745a5449345a5759320a4e4745325a5451304d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759434d5143320a486754424c6b38434a73417948774763563033426131586c727037467a533866644b3951353050325678524a6c4e502f2b6476305a6b4233776d762f424b63430a4d514365306c316c46723731497a4462354e575047746d417538386c6f4b59454b446a7179576f59334a76616246714241574d31373730575938726a627a4f330a4a36453d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08fc9cefda0610cab6c3a8031a0c08fcd0abdd0610cab6c3a8031205666f756e641a2438613563393932662d343239332d346163312d396433632d653238656636346136653434'),
	('3078b07f-2563-4311-affd-c0a70b704032', 23, 'recovery', '54149c96-9362-476d-9fc6-a2bd2615135a', NULL, '\x2088f57144cf30192313a38079491c755b6a747d20d4faadadbbbda071c0d2ff', '2026-12-30 23:25:49.154594+00', '2026-12-29 23:25:49.242755+00', '\x4d33cf30ff1e31cecbcf98b22a427319b9dfcf4e231c18e8c035ee9c20ffae0d', '\x0ae6050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234544343415761674177494241674952415050656d554b73424c5a66783458306434526459723877436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a49794e5451355768634e4d6a63774d7a49354d6a4d794e5451350a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741453636627141396c5963646a4b6753533546396a377a6e6575303039576c37657973746d476f42336a6d3834584350713841554c5a46785576386c45650a6631684d48356c644a515453493338463236557155335a6f78625870744e79647a427a54506236424d326c6b62734b726e4678357845456c35424e7759756c630a46572b716f336b77647a416642674e5648534d45474441576742546c3844334a3830794e3061685451375652476b3238534c4168577a412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764e5451784e446c6a4f5459744f544d324d6930304e7a5a6b4c546c6d597a597459544a690a5a4449324d5455784d7a56684d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759430a4d514452776a50506e4c4d535332707036726b77584a36364d61794c7856426b6759524a386f356e4d375745386f79756a706e733239303276595177334b624c0a4b3151434d5143706d71383957366469496c2b336157657a4d795a344231526a524936547a4f736d56545266704f51314f7453534c315877762b76332b5265590a61682f525066593d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08fd9cefda0610d2a4c97b1a0b08fdd0abdd0610d2a4c97b1205666f756e641a2435343134396339362d393336322d343736642d396663362d613262643236313531333561'),
	('d58081d6-7d23-452d-b710-5616e587af19', 25, 'account', 'f101418b-1699-4872-a406-8d8775ce9292', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x3eb9c861d1edf2ac8707e33866a74e6c2162e8d211a0f8881973ead49070c0ba', '2027-01-01 23:25:49.761818+00', NULL, '\x', '\x'),
	('0688f07e-9427-44e4-a61e-378dcbec1981', 26, 'sign_in', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\xccb85dc23bafbedd1f6e455a61a9bb8933a3ab1a2f90e32764a0bda07766f036', '2026-12-29 23:30:49.957901+00', NULL, '\x', '\x'),
	('6332cb69-6e5d-4402-8621-b1b67a130615', 24, 'account', 'b33a0a6b-c140-4241-9a65-3243ea41b3ef', 'fc6c2d53-2ce6-4cfa-b67b-2843fd34ea2c', '\x1f637dc8dfe3eda7d874ccbf9d93c039a61f0b91ec9c20fa11611bc817ed3c3e', '2226-11-14 23:25:49.64039+00', NULL, NULL, NULL);


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('be3444d7-1343-493a-8079-786d774b353c', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'plan', 'e3b0c44298fc1c149afbf4c8996fb924', 9),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'reply', '91ae49a60946eca8a3467087d3315056', 38),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 48),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 51),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'reply', '4f5b17ca63493a26207ed1000e5698a5', 52),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 'test', '6a57ba82ad9987acb1d1a5b0df1fa74a', 54),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 10),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'reply', '7c7e6369a731766873ad2dd07618d45a', 11),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'reply', 'adff544cc77dd61e6fe6cf2f530e1246', 16),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 20),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'reply', '271636eff6dd27c80184df0647e7871c', 21),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 'test', '6a57ba82ad9987acb1d1a5b0df1fa74a', 23),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 'reply', '86ec2161692ccfb56d93c6abe7b87d6c', 9),
	('89a19097-b677-4637-9800-0cb59a0afb18', 'reply', '2ce680f08345b8c67a1fddd427c17cd6', 4),
	('89a19097-b677-4637-9800-0cb59a0afb18', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 1),
	('89a19097-b677-4637-9800-0cb59a0afb18', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 3),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 'reply', '7a06d0ce884c8212766fbc32519ceedd', 9),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 'unreported', '179af927ab26c4c7237f7b885fedd36a', 9),
	('c08b9f30-c416-4b65-a131-0653be815909', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('603bb290-30de-469e-8186-df7a85228e75', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('3db20075-13c6-4a14-940a-b6b068362136', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('981aa875-239d-408b-a465-af60833a1304', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 13),
	('981aa875-239d-408b-a465-af60833a1304', 'reply', 'c077eb0cb1d7200fee70ec631826f1d6', 15),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 10),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 'suggestion', '4fc82b26aecb47d2868c4efbe3581732', 11);


--
-- Data for Name: leases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leases VALUES
	('c08b9f30-c416-4b65-a131-0653be815909', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:03.826318+00', NULL, '{}', NULL),
	('be3444d7-1343-493a-8079-786d774b353c', -1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', true, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, NULL, 0, 0, '2026-12-29 23:24:23.918659+00', NULL, '{}', 'f4dd6db4-e68a-4740-8b46-ec525f62394c/2'),
	('be3444d7-1343-493a-8079-786d774b353c', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 00:24:15.888149+00', NULL, '{}', NULL),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, NULL, 2, 5, '2026-12-30 00:24:48.231093+00', NULL, '{}', NULL),
	('89a19097-b677-4637-9800-0cb59a0afb18', 1, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 0, 0, '2026-12-29 23:24:53.390024+00', NULL, '{}', NULL),
	('89a19097-b677-4637-9800-0cb59a0afb18', 2, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '3e34de56708d466a3912d5f32407dbbfa66cc1b7', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 0, 0, '2026-12-29 23:24:53.800892+00', NULL, '{}', NULL),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 2, '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'released', false, '2de52fc10563affd6b69aca2aa2bd9df25bab6c6', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 11, '2026-12-30 00:24:30.379302+00', NULL, '{}', NULL),
	('603bb290-30de-469e-8186-df7a85228e75', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:09.450319+00', NULL, '{}', NULL),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:18.883239+00', NULL, '{}', NULL),
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:00.281384+00', NULL, '{}', NULL),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 9, '2026-12-30 00:24:25.323144+00', NULL, '{}', NULL),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 1, 'f47f3f6d-b611-401b-be94-c03fb142b843', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'true', 'mkdir -p build && echo ran >> build/setup.log', 2, 6, '2026-12-30 00:24:55.335501+00', 5000, '{}', NULL),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 3, '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'released', false, '942d9dc3e629b1ac31ddd8d5f8100876d4faf94b', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 7, '2026-12-30 00:24:35.190137+00', NULL, '{}', NULL),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 19, '2026-12-30 00:24:43.84516+00', NULL, '{}', NULL),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:06.61714+00', NULL, '{}', NULL),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 00:24:57.767693+00', NULL, '{}', NULL),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 1, 'fb030ac3-d4eb-495a-881a-96b66cf4f977', '4a8f2096-73f3-4d01-8d20-47979e341834', 'unconfirmed', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2026-12-29 23:25:32.71648+00', NULL, '{}', NULL),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:15.843289+00', NULL, '{}', NULL),
	('3db20075-13c6-4a14-940a-b6b068362136', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:13.82429+00', NULL, '{}', NULL),
	('981aa875-239d-408b-a465-af60833a1304', 2, '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 00:25:34.086185+00', NULL, '{}', NULL),
	('981aa875-239d-408b-a465-af60833a1304', 1, '0a8999ae-478a-4b25-a2b4-a68b86088af1', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'released', true, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 1, '2026-12-29 23:25:32.58226+00', NULL, '{}', NULL),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 1, 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 00:25:21.571691+00', NULL, '{}', NULL),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 1, '28cf5a8c-5a97-407a-adb1-4e41c24ad3af', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'held', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 1, '2226-11-12 00:25:37.411133+00', NULL, '{"\\x0a0561736b656410011a0c6d616b6520696e7374616c6c2a03696461320c08819792991e10909afae501"}', NULL),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 1, '0a8999ae-478a-4b25-a2b4-a68b86088af1', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'released', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2026-12-30 00:25:36.564229+00', NULL, '{}', NULL),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 2, '0a8999ae-478a-4b25-a2b4-a68b86088af1', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'held', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2226-11-12 00:25:36.669683+00', NULL, '{}', NULL),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 1, '81860131-aa45-4c93-915e-67dadb7a1bf7', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'held', false, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 6, '2226-11-12 00:25:38.338805+00', NULL, '{}', NULL);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('4971ca98-16dc-e31c-be96-62231b9ece62', 'cancel', 'p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, '2299-01-02 14:00:00+00', false),
	('21a21f9c-6cca-16ac-dcd8-1652aac94688', 'answer', 'p2', 'cda1e502-b710-4521-b181-fa3b217ceabd', '47dc09c7-0ae7-8ea5-4fcb-a54d2633452b', '2226-11-12 11:25:44.064346+00', true),
	('602303b2-cf9e-2aeb-69f1-6afa7571edb2', 'preferences', 'p2', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, '2226-12-11 23:25:44.366997+00', false),
	('0845c128-7c90-8e2e-1c63-ceeb7c0b4ba9', 'preferences', 'p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, '2226-12-11 23:25:44.568988+00', false),
	('f64d8241-b0cc-7e39-ac2d-b12bdf43bdd1', 'answer', 'p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', '8448c816-5d2e-44a6-d3d1-805021eded93', '2226-11-12 11:25:44.064346+00', true),
	('31d15941-d904-5d8f-306f-43cc1340eeb3', 'preferences', 'p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, '2226-12-11 23:25:44.542714+00', false),
	('e01af5bf-7328-89e9-260b-d2933236bc16', 'answer', 'p2', '754897b7-cf66-4030-adae-b59e137eb901', '092deeb5-6c54-5d4b-3506-9f1a63a34b54', '2226-11-12 11:25:44.765937+00', false),
	('3b4b6b7c-0554-b93d-ed84-f5e62fb0f6f9', 'answer', 'p3', '754897b7-cf66-4030-adae-b59e137eb901', '8a8aaca5-01b4-7940-9067-bc2d4ec06864', '2226-11-12 11:25:44.765937+00', false),
	('30b6c86b-f567-11ac-f449-4524e8e8ef68', 'answer', 'p2', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', '6f12a22a-aed6-ea30-6c88-02fc6229862b', '2226-11-12 11:25:45.98222+00', false),
	('e98fa438-1c56-33a9-acb1-37cd4a4a127a', 'answer', 'p3', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', '3ad270f1-bfa5-4448-272f-988cdf4f4d91', '2226-11-12 11:25:45.98222+00', false);


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members OVERRIDING SYSTEM VALUE VALUES
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 1, 'maintainer'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 2, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '65f847f5-f17b-4448-8d49-20328b98a7ef', 3, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 4, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '4a8f2096-73f3-4d01-8d20-47979e341834', 5, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 6, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '92244fd3-4568-4fe7-85f2-b1761d4e9658', 7, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '806a5875-88ce-42c6-9f86-395fa552a469', 8, 'viewer'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 10, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '54149c96-9362-476d-9fc6-a2bd2615135a', 11, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', '99801256-ddee-40d8-a452-32a42f613a82', 12, 'member'),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 'b33a0a6b-c140-4241-9a65-3243ea41b3ef', 13, 'member');


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.offers OVERRIDING SYSTEM VALUE VALUES
	('a48d26d7-ea93-da41-54cc-522f584e6992', 1, '7d84121b-cb5a-964e-a983-60a4321ffce2', 1, 'sam', 'accepted', '2026-12-29 23:24:29.765634+00', '2026-12-30 23:24:29.734523+00', '64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, '', '2de52fc10563affd6b69aca2aa2bd9df25bab6c6', 3, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('4f2dcf85-dbbd-24ac-b402-8e208f969a68', 5, 'bef89990-a628-41fc-406d-0eeada69eb0d', 1, 'sam', 'declined', '2026-12-29 23:25:23.8904+00', '2026-12-30 23:25:23.869333+00', '8d457b0a-514b-4529-b5b0-c22c7a789737', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, '', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('47dc09c7-0ae7-8ea5-4fcb-a54d2633452b', 8, 'cda1e502-b710-4521-b181-fa3b217ceabd', 1, 'p2', 'declined', '2026-12-29 23:25:44.064346+00', '2026-12-30 11:25:44.064346+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('8448c816-5d2e-44a6-d3d1-805021eded93', 9, 'cda1e502-b710-4521-b181-fa3b217ceabd', 1, 'p3', 'accepted', '2026-12-29 23:25:44.064346+00', '2026-12-30 11:25:44.064346+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('6f12a22a-aed6-ea30-6c88-02fc6229862b', 16, 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 1, 'p2', 'superseded', '2026-12-29 23:25:45.98222+00', '2026-12-30 11:25:45.98222+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3ad270f1-bfa5-4448-272f-988cdf4f4d91', 17, 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', 1, 'p3', 'superseded', '2026-12-29 23:25:45.98222+00', '2026-12-30 11:25:45.98222+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a1e5961d-b70b-c256-df65-24a6aadc0aa0', 3, '02bacbe6-2341-7710-1226-f6a0f0040b7e', 1, 'sam', 'pending', '2026-12-29 23:25:12.157621+00', '2226-11-12 23:25:12.123858+00', '603bb290-30de-469e-8186-df7a85228e75', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, 'Yours.', 'ab0682b0b618db0e6a40c4050f9a1749e4217eee', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('44c53ffd-161b-9be9-2359-52ef5c117e89', 4, '8a91f23c-a20e-3bc6-a6d2-0cac614e352d', 1, 'sam', 'pending', '2026-12-29 23:25:15.59591+00', '2226-11-12 23:25:15.580943+00', '3db20075-13c6-4a14-940a-b6b068362136', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, '', 'e6e1c13333fd927c9c144514575fc4177d8d1544', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('b00dc36f-657b-2857-b5b5-2c9409d18be4', 7, '7dcd521b-afb5-cff4-5dc3-0a1ad667b696', 1, 'sam', 'pending', '2026-12-29 23:25:36.985602+00', '2226-11-12 23:25:36.962729+00', 'af46151a-9aac-452f-8481-8ddf8e4350be', '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', NULL, 'Soon.', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 1, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('092deeb5-6c54-5d4b-3506-9f1a63a34b54', 14, '754897b7-cf66-4030-adae-b59e137eb901', 1, 'p2', 'pending', '2026-12-29 23:25:44.765937+00', '2226-11-12 11:25:44.765937+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('8a8aaca5-01b4-7940-9067-bc2d4ec06864', 15, '754897b7-cf66-4030-adae-b59e137eb901', 1, 'p3', 'pending', '2026-12-29 23:25:44.765937+00', '2226-11-12 11:25:44.765937+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'request/1/cda1e502-b710-4521-b181-fa3b217ceabd/p2', 'cda1e502-b710-4521-b181-fa3b217ceabd', '47dc09c7-0ae7-8ea5-4fcb-a54d2633452b', 'p2@relay.test', 'Can you cover Packing?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 19:00 to 23:00 JST
  The hall

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/IaIfnGzKFqzc2BZSqslGiAoidZHHQ71CeLgiamUjMNY

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <4e5989d1d0ebcdb7ddcb02df085f488e@relay.test>
Subject: Can you cover Packing?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Tue, 29 Dec 2026 23:25:44 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 19:00 to 23:00 JST
  The hall

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/IaIfnGzKFqzc2BZSqslGiAoidZHHQ71CeLgiamUjMNY

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.092409+00', NULL),
	(2, 'request/1/cda1e502-b710-4521-b181-fa3b217ceabd/p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', '8448c816-5d2e-44a6-d3d1-805021eded93', 'p3@relay.test', 'Can you cover Packing?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/9k2CQbDMfjmsLbEr30O90RaOqTxnCHAXhk2ejRRJi4Q

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <fd9c345d5277eee0e803030cd865c161@relay.test>
Subject: Can you cover Packing?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:44 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/9k2CQbDMfjmsLbEr30O90RaOqTxnCHAXhk2ejRRJi4Q

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.094476+00', NULL),
	(3, 'outcome/cda1e502-b710-4521-b181-fa3b217ceabd/alex@relay.test', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, 'alex@relay.test', 'Covered: Packing, Mon 2 Jan 2299, 10:00 to 14:00 WET', 'Third has taken it on.
The receipt: relayctl cover show cda1e502
http://127.0.0.1:39897/gaps/cda1e502-b710-4521-b181-fa3b217ceabd
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <a14c7bb6b23570e3cf59cd0397d4c911@relay.test>
Subject: Covered: Packing, Mon 2 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:44 +0000

Third has taken it on.
The receipt: relayctl cover show cda1e502
http://127.0.0.1:39897/gaps/cda1e502-b710-4521-b181-fa3b217ceabd
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.58657+00', NULL),
	(4, 'confirmation/cda1e502-b710-4521-b181-fa3b217ceabd/p3', 'cda1e502-b710-4521-b181-fa3b217ceabd', NULL, 'p3@relay.test', 'Confirmed: Packing', 'Hello Third,

Thank you. This shift is yours:

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

If you cannot come after all:
http://127.0.0.1:39897/l/SXHKmBbc4xy-lmIjG57OYorWcCDaTLgTGNfzczautlI

To change when and how often you are asked:
http://127.0.0.1:39897/l/CEXBKHyQji4cY87rfAtLqS0POOtVoKDSN4lNDnNkFoo
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <38d5e5c27b14d6204241f99c9175264a@relay.test>
Subject: Confirmed: Packing
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:44 +0000

Hello Third,

Thank you. This shift is yours:

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

If you cannot come after all:
http://127.0.0.1:39897/l/SXHKmBbc4xy-lmIjG57OYorWcCDaTLgTGNfzczautlI

To change when and how often you are asked:
http://127.0.0.1:39897/l/CEXBKHyQji4cY87rfAtLqS0POOtVoKDSN4lNDnNkFoo
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.593723+00', NULL),
	(5, 'request/1/754897b7-cf66-4030-adae-b59e137eb901/p2', '754897b7-cf66-4030-adae-b59e137eb901', '092deeb5-6c54-5d4b-3506-9f1a63a34b54', 'p2@relay.test', 'Can you cover Sorting?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/4Br1v3MoiekmC9KTMja8FioIdavO_rB4XDkqez2ehDo

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <530fed517b78890c843a4bf435bba253@relay.test>
Subject: Can you cover Sorting?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Tue, 29 Dec 2026 23:25:44 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/4Br1v3MoiekmC9KTMja8FioIdavO_rB4XDkqez2ehDo

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.776041+00', NULL),
	(6, 'request/1/754897b7-cf66-4030-adae-b59e137eb901/p3', '754897b7-cf66-4030-adae-b59e137eb901', '8a8aaca5-01b4-7940-9067-bc2d4ec06864', 'p3@relay.test', 'Can you cover Sorting?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/O0trfAVUuT3thPXmL7D2-Yl_qz3OReqZJNCqUc27grs

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <fb72e1fda327d49ababcb0f8a4eead0c@relay.test>
Subject: Can you cover Sorting?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:44 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/O0trfAVUuT3thPXmL7D2-Yl_qz3OReqZJNCqUc27grs

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:44.778296+00', NULL),
	(7, 'decision/4/f65153a0-1285-4dca-82c9-412fffc2cc34/alex@relay.test', 'f65153a0-1285-4dca-82c9-412fffc2cc34', NULL, 'alex@relay.test', 'Your decision is needed: Driving, Wed 4 Jan 2299, 10:00 to 14:00 WET', 'The rules leave nobody to ask.
The choices: relayctl decisions show f65153a0
http://127.0.0.1:39897/gaps/f65153a0-1285-4dca-82c9-412fffc2cc34
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <2363d54efdaf40aaf11fec1210c268f0@relay.test>
Subject: Your decision is needed: Driving, Wed 4 Jan 2299, 10:00 to 14:00
 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:45 +0000

The rules leave nobody to ask.
The choices: relayctl decisions show f65153a0
http://127.0.0.1:39897/gaps/f65153a0-1285-4dca-82c9-412fffc2cc34
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:45.142366+00', NULL),
	(8, 'decision/4/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc/alex@relay.test', '5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', NULL, 'alex@relay.test', 'Your decision is needed: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET', 'The rules leave nobody to ask.
The choices: relayctl decisions show 5d40f0e6
http://127.0.0.1:39897/gaps/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <0592a29cc12e590ff7667f9f5ec4519e@relay.test>
Subject: Your decision is needed: Collecting, Thu 5 Jan 2299, 10:00 to 14:00
 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:45 +0000

The rules leave nobody to ask.
The choices: relayctl decisions show 5d40f0e6
http://127.0.0.1:39897/gaps/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:45.397883+00', NULL),
	(9, 'outcome/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc/alex@relay.test', '5d40f0e6-8c0d-4380-8339-bcafb67fbbfc', NULL, 'alex@relay.test', 'Left uncovered: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET', 'Nobody has taken it on, and Relay has stopped looking.
The receipt: relayctl cover show 5d40f0e6
http://127.0.0.1:39897/gaps/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <5d11774e863b62da55f103c6a79bd3b4@relay.test>
Subject: Left uncovered: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:45 +0000

Nobody has taken it on, and Relay has stopped looking.
The receipt: relayctl cover show 5d40f0e6
http://127.0.0.1:39897/gaps/5d40f0e6-8c0d-4380-8339-bcafb67fbbfc
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:45.78836+00', NULL),
	(10, 'request/1/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336/p2', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', '6f12a22a-aed6-ea30-6c88-02fc6229862b', 'p2@relay.test', 'Can you cover Sweeping?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/MLbIa_VnEaz0SUUk6OjvaCBLS2-PGROr4TgQx-yWE5U

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <2a91610bdd8d09ac4b04aaa55fe66002@relay.test>
Subject: Can you cover Sweeping?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Tue, 29 Dec 2026 23:25:45 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 20:25 JST:
http://127.0.0.1:39897/l/MLbIa_VnEaz0SUUk6OjvaCBLS2-PGROr4TgQx-yWE5U

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:45.999845+00', NULL),
	(11, 'request/1/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336/p3', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', '3ad270f1-bfa5-4448-272f-988cdf4f4d91', 'p3@relay.test', 'Can you cover Sweeping?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/6Y-kOBxWM6mssTfNSkoSekNVF3xREvK3DJus-TVkezw

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <14fc78c07e76d30ea40dc34a84d784f6@relay.test>
Subject: Can you cover Sweeping?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:46 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 11:25 WET:
http://127.0.0.1:39897/l/6Y-kOBxWM6mssTfNSkoSekNVF3xREvK3DJus-TVkezw

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:46.001184+00', NULL),
	(12, 'ended/1/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336/p2', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', NULL, 'p2@relay.test', 'No cover needed: Sweeping', 'Hello Sécond,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <3cda548cb0ced4f880c58970e77beac2@relay.test>
Subject: No cover needed: Sweeping
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Tue, 29 Dec 2026 23:25:46 +0000

Hello S=C3=A9cond,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:46.198871+00', NULL),
	(13, 'ended/1/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336/p3', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', NULL, 'p3@relay.test', 'No cover needed: Sweeping', 'Hello Third,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <ace7bef6c95ad56218e29703e202974e@relay.test>
Subject: No cover needed: Sweeping
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:46 +0000

Hello Third,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:46.20276+00', NULL),
	(14, 'outcome/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336/alex@relay.test', 'ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336', NULL, 'alex@relay.test', 'No cover needed: Sweeping, Fri 6 Jan 2299, 10:00 to 14:00 WET', 'Relay has stopped looking.
The receipt: relayctl cover show ee06463b
http://127.0.0.1:39897/gaps/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <4e83d8d3e95c2aac0dd8053a88500262@relay.test>
Subject: No cover needed: Sweeping, Fri 6 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Tue, 29 Dec 2026 23:25:46 +0000

Relay has stopped looking.
The receipt: relayctl cover show ee06463b
http://127.0.0.1:39897/gaps/ee06463b-6b5c-4b7b-bcef-a2d6e5ae7336
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-29 23:25:46.203683+00', NULL),
	(15, 'test/d561770c-b57b-43f4-badc-01e90c78cc29', NULL, NULL, 'someone@elsewhere.test', 'A test from Relay', 'Relay can reach you here. There is nothing for you to do.
', NULL, 'blocked', 'elsewhere.test is not among the coordinator''s --mail-domain', 0, '2026-12-29 23:25:46.443775+00', NULL);


--
-- Data for Name: pack_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pack_chunks VALUES
	('eb60654a-a2a8-48a0-84c4-c72ce4d5e26b', 0, '\x5041434b00000002000000049a09789c8d8b410ac3300c04ef7e85ee85223b91ed4029ed536c4ba2818480a31cfafb263fe81e868161ad8b4045cd6d529f88a30fcd87b10446224e5a071dce5c330a8eae1cf6d93a98ec068f8baf2e4bf9de2f7d824f53a61c2311dcf09c6bdbbace66f2ffc3bd9941e74576f7033fd52e4fab04789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d00ee801ce237789c4b2acdcc49d1e702000ac4024ab201789c7354284ecc2dc849552828cacf4a4d2ed1e302003c3c0633cf54e7e9c7a0a6ac6893b8057455d97af2871e5b'),
	('f63f10bc-7f00-4cdf-b9e7-a4ceb36153ea', 0, '\x5041434b00000002000000039413789c958ec14e04211044ef7c054737660cd04083d918130fdefd83067adc8933c384c589febdb3c61fb00e55977a95ea8d59e6982107153c5b1f8155c8999533492bcfd118cc05d92562b151e3b54b679c329a7441d0a327426f8ff0ec684cc890422205be18419ffd529ba499bfe4f9e6cf8d67fa7e98d69de6a93c498d31b8e0bd0779af0e895c9765ea9dff0589b75b41e60be78fad4ec7c3bb2bcd3bbdf3498ead2ebf5bc34c5baf9b102f75ddb95da94f757d9489c15a5b70d06061b01168080ae380c117449bc04116afbc72fb038cf80159d85d74a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55549c99979caa575251c2e05ea01333a989bbc672bffd4dd7f6ed35cbbb9e4d0400fd242b6236789c2bcecc4b4ee50200087a021d2beb5d0bc6fa1e13fcdb15c1df3f9f3415d8a18e'),
	('2c5fd37e-f61d-4ceb-b582-0755ebdfca7e', 0, '\x5041434b00000002000000049213789c958e4d4e04211484f79c82a5c6b4e1ffd1c64c4c5cb8f7060f7864883474189ce8eded315ec05a546deaabd41c441c85303e1a20222700925dc3ea05050d2a896851825669358aed38a84d6e95154aa24ca0657688e0cc118e2ce600a4830f28b44b8ae1e73cf7c1b1d2177fbef9cba08adf8fa55db19674e212566fbd73cef3077188c5be6d654efa17c4de6f051ecf143ff65e8e8777b934acf73c8fbefd2e2d15f7d977c65e7bbbd2b8e02cbd3d71676224edfd9241e6c5445a9720935914627609c0d8e0d91b351a7f80643f225a5d61a209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949f92a2979499c7a0b075dfc48e5cee7cb53b3316a91eb87520fed1893ca892a2d29c54bd928a128629cb626d9d1ebddd2ea11ea57d207cc3dce2b3f3af0200bd3c3aa133789c4b64480200018800c439789c2bc94855282acd49e502001106032492533496846df51691d8b3689d04e938866c34a4'),
	('fd329d88-4543-4302-b9ab-11d0076b93f2', 0, '\x5041434b00000002000000039d12789c958fc14a04311044eff98a1c15199964934e4644040fdefd834ea79b0d3b930cd9b8e0df3b0bfe8075a853bda26a74664d6c4c12881cf9940dcc0e80c592cb84988307b6f3c29e92dab1731dda66f656c8cc1e4e289221c1828416d1a6bc64b13e61020285dfe3dcbabee2a65f0f7befbce2cf73a9375c4b7ed3262cd14780e0f4d37c4851dbb63206ff03515ff780a633d3656fe558f720a5e2faa8a5b7edde33adb88fb62bf5d1ea8dfb154769f5458323e2538c93042393235ea664b29b8e17023904e753549f5cb9ff0156fd023d785d8fa70b789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949f92a2979499c7a0b075dfc48e5cee7cb53b3316a91eb87520fed1893ca892a2d29c54bd928a128629cb626d9d1ebddd2ea11ea57d207cc3dce2b3f3af42d594a41697148315793bf25a3357ddb91a705f56799dc16baf291bd417010015ca484237789c2b492d2e494de102000ba102941c82c23d5f82df13cba3e913d28e100325025d5e'),
	('28b84145-b639-497d-8de7-7e5a696f4e67', 0, '\x5041434b00000002000000029c12789c958e4b4ec4301044f73e85972014e45ffc410821b160cf0ddaed6e8d35491c794c246e4f46e202d4a256ef956a7422e915b99414036654360670c668b2903867600ab93866242376e8b40d999c29a9a0256f52d6805697526299396aa562f0270e9c5c16f03d2eadcb1bacf2f5acf74e0bfc3cd7ed80a59637a9438a73f43e04f9a4ce086ceb5ac7a07f28e2eb0e48bc105ef756cf770f4b3de851726feb7d665a601f6d17e2a36d07f51b8cdab617e91d22d918270e9a278794a6ac8b9b0c00fb12829b73149fb451ff13acf805788f5cc0a209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a8ca4f49d14bcacc6350d8ba6f62472e77beda9d198b540fdc3a10ffe8441e544951694eaa5e494509c39465b1b64e8fde6e97508fd23e10be616ef1d9f957a16a4a528b4b8ac18abc1d79ad99abee5c0db82fabbccee0b5d7940dea8b0016363a07a75a0ee4eb1e3c63296726a7d3b103ff4934fe86'),
	('c38bf3c0-0e48-4a6a-8582-7018ecac91c6', 0, '\x5041434b00000002000000029d12789c958ecb4a04311045f7f98a2c1569c96bf21011c1857bffa052a962c274274d260ef8f7f6803fe05ddcd539973b0791f48a5c4a8a01332a1b0338633459489c3330855c1c3392113b0c6a5326674a2a68c99b9435a0d5a594584e1cb55231f803074e2e0bf89ee73ee41536f97ad4fba0157e9e6bbbc15acb9bd421c553f43e44f9a48e08ecdb56e7a47f28e2eb0e483c135ef65e8f770f5c1bac8f9247dfee3bcb0afbecbb101fbddd685c61d6de5ea4778864635c38685e1c525ab22e6e3100ec4b08ee94a3f8a446e34fb0e217da0a5d1ca209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a8ca4f49d14bcacc6350d8ba6f62472e77beda9d198b540fdc3a10ffe8441e544951694eaa5e494509c39465b1b64e8fde6e97508fd23e10be616ef1d9f957a16a4a528b4b8ac18abc1d79ad99abee5c0db82fabbccee0b5d7940dea8b0016363a07c45ab690fa87fe7804c694b43116c3e47e08cf97'),
	('57441b4a-747d-44a4-8587-155c68bc9be9', 0, '\x5041434b00000002000000039113789c958ec14ec6201084ef3c05478dc114e80235c69878f0ee1becc2929fd84283d8e8dbdbdff802ce61e632df644667963ada6526672933e5e8fcecbd353e42c08004104cd614170d62c7ce75483030198d3a79abb343f46e3ec3316026cf9602e1645d32023fc7a575892b7fc9c7ab3f775ef1fbbed403d7929ea4f64b80e05c0079379d12b16d5b1983ff0589b76b41c60bc7f7bd95f3e1cd5a0ebe95b9b7ed7748adb88fb60bf1d2eac1fd034769f5419a1462028ecaa6c5ab9988144ddaa98567c0e48375308957aedcff002d7e00347a5d33ad06789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d559454949f9d9ac7f06ceea3d99b2e5e73f6eed65c571e75e3d0939ee08900afc72cba30789c0300000000013337f13f360867a533cef9a1379d79e82e3bd271'),
	('e54a7e64-60f7-4e45-9da4-7e5e1873c388', 0, '\x5041434b00000002000000039213789c958e414e05211044f79c82a5c68c19609a668c31262edc7b836e68f289333041fcd1dbfbbff102d6a26a53af52a38b6813ddbab0779c8573f4b8203a8b110205628060b3e1b81a500775a9438385d91a32099dc99e08fd72092f4099511c07a6d9f964157d8e53eb9a36f9d28f577feeb2d1f77da967da4a7ad206d700c1fb80fa6ebe48c5b6ef650cf917a4deae051d4f12df8f562e0f6f72a9b4ddeadcdbfebb346d748c7628f5d2ea59fa078dd2ea83b629c404122797569c16669e78367e5a65014a189c8759bd4a95fe0718f50397ba5d91ad06789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d559454949f9d9ac7f06ceea3d99b2e5e73f6eed65c571e75e3d0939ee08900afc72cba30789c03000000000106f7ceb91cf0ce2db96338940fe26b70e66bd132'),
	('4df76794-3b6e-49d8-9fcf-d8ce8ec44f93', 0, '\x5041434b00000002000000039c11789c954e4b4ec53010dbe714d9b1404599fc2679428833c00926c944ad689b2a2f0fc1ede98313e0852d5b33964767968529604ca042268815d96ac70025e86c0203693cbd4b561cd4791fd269a734101434503d117a7b8a674735219b141229e38b16741b73eb9256fe92cf777eedbcd2f7d3b27fd2ba94170918830bde47231fd50991dbb62d63f0bf9ec4dbfd40e699f3c7d1967361ed6dfb6d78b8fec5ed368478dfe9b8ce6d5c2430da604b9ad0683d594e614ac06e02d09819393a55c50fa38355aba007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c260f85223ffd9bd2f66bf5fbab06fb0cd55e9bdbfff20001aec2d0836789c4b4a4d2fcde30200082c021cb57e26411159dee50936e571c269547ac176fe79'),
	('a311ba2b-3929-4a7a-a50a-402583e58085', 0, '\x5041434b00000002000000039c11789c958e4d6ec3201085f79c825d17952bf000035155f50ce909061864abb6b108a99adbd7494ed0cd5b3c7defa737668964348d902326c53aea58d02b9bb2464d4a290c2524730062a7c65b97c060325b87ca67e31c41d063b60546a330c758c8b994744441d73ed52669e15ff97ed7cfc60bdddee6ed8796397f488dc15bef5c00f97a2c2991eabacebdf3bf42e27c07649a387def753e1e9656d747c3cbe569d76b17e26ba3fd32d57e92e03c40d63c5803e36042f40385640722665221780f24fe0067ba5575a709789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c260f85223ffd9bd2f66bf5fbab06fb0cd55e9bdbfff204c51a56e46625e0a589981a7e4f78c73151d8ba6df50987164754defef2b260001de3d8b38789c4baa54c848cc4be102000ccf02a12bf18e4cfb85b8967451a134186d724c2029eb04'),
	('5421c0bd-af57-42cb-a671-411221e32180', 0, '\x5041434b00000002000000039113789c958e4d4e05211084f79c82a5c68ca1f9c71863e2c2bd3768a0c92332c30471a2b7779ef102d6a26a535fa5e620e2a5c420538c81940f59990c45aa282168a3ad34e0b2d32547c1761cb44d6ea4111210b253502ca2b3fa0c4b064b74a4a28f2894cd92e1e7bcf4c1b1d1177fbcfaf3a086dff7753bb0d5fcc4c1056fbc75c2f03b718aa5beae754efa17c4deae059e2e94def75ecf8737ad1e74cbcbe8ebefd0d2709f7d67eca56f078d0f9cb56f0f3c091f435162491aeca2a3350b82824558a32279304104f64a1b8d3f00d80f0adc5c25a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c22038ef8869b7f451a91bc7d6dfd51788dee778e1cf5b000a092c7939789c4b2c4acec82c4b4de10200120d0351d325814fc5e8a78d875fd3e816b3ba5671b8faec'),
	('60facc78-7431-4283-a86d-b6288ae8517f', 0, '\x5041434b00000002000000039213789c958e4d4e04211484f79c82a5c6b4e1f18f31131317eebdc1031e19623774189ce8eded315ec05a546deaabd41c44bc9418648a3190f2212b93a1481525046db495065c76bae428d88e83dae4461a2101213b05c5223aab8fb064b044472afa8842d92c197ece731f1c57fae2cf377f19b4e2f7636d575c6b3e7170c11b6f9db0fc411c62a96f5b9d93fe05b1f75b81a733a58fbdd7e3e15da90dd77b5e46df7e979615f7d977c65e7bbbd2b8e0acbd3df1247c0c45892569b08b8ed62c080a16618d8ae4c10411d81b351a7f00b01f6ceb5c81a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c22038ef8869b7f451a91bc7d6dfd51788dee778e1cf5b000a092c7939789c4b2c4acec82c4b4de10200120d035178838916dc1c5fbd3936e046c674e59e0b9fba5c'),
	('fb47a3c6-ea4a-4bee-9b18-0820e47604ec', 0, '\x5041434b00000002000000039213789c958e4d4e04211484f79c82a5c6b4e1ff35c64c4c5cb8f7060f7864883474189ce8eded315ec05a546dbeaad41c443c09a15104eb11301a72082e58a58c070f84d90a23326597d88e83dae45659a124ca045a6687076e8e70643107201dd68042bba4187ece731f1c2b7df1e79bbf0caaf8fd58da156b49272ec1af7675203c7f108758ecdb56e6a47f95d8fb0de0f14cf163efe57878974bc37acff3e8dbefd252719f7d67ecb5b72b8d0bced2db134fd14a9d01164f362e6645b3041fe3a212d90c881a48b2376a34fe0a92fd00b3185e10a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2f07097e7e11f475f9c8b5e52fb30fa878cedc4d23ba20032a72dea3a789c4b4ecc4b4ecdc9494de1020015a103a631cf4ceb8ffba073babd9af817d77895b6e4a477'),
	('37da0d7e-6039-4eec-8c47-de660333515e', 0, '\x5041434b00000002000000039213789c954f4b4e042114dc730a961a83e141f3696326262edc7b83073c32441a3a0c4ef4f6f6182f602daa365595aa3988b8599c5c3027b02928992839c8996406eda496291a13ac37d1b31d07b5c98d32520142721ab245747639c492c11c1ce9e0034a6d9362f839cf7d70acf4c59f6ffc32a8e2f7636957ac259d38b8d51b6f1d007f900758ecdb56e6a47f85d8fbcdc0e399e2c7decbb1f02e9786f59ee7d1b7df2651719f7d67ecb5b72b8d0bced2db13b75287a056298e9b2416bb92f0e0ad48d9a1374a797286bd51a3f11700f60385ca5cdfa007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c25076601e57f347f3fa4b7d3aa7ef54cf3ad0b740b00e00181b2c9d38789ccb4f4b4b2d4a4de102000e7002e67bbe90761fc5f05fea34d0d458a5e45cd8ecc245'),
	('b32265fe-5906-4c13-9606-b79f15e502bc', 0, '\x5041434b00000002000000039113789c958e3d4ec53010847b9fc225080579bdf14f10424814f4dc606daff52c9c38322682db9387b80053cc34f38d667466090a1d85400821b2d714c02f09738a1e29e78c91169cadf662a7cedb90461ba5812039846c899c9dcfb06c2807c7187c20853669419fe3d2baa4ca5ff2f1eacf9d2b7ddf97eda05ad29304b778e3ad0323efd42911dbba9631f85f9078bb1664bc707cdf5b391fded472f0adccbdadbf4353a57db45d8897b61ddc3f6894b63d484c412be5cc0418ed3413ccd3322b9a820dca7ab41ad08a57deb8ff01207e00b7805c95a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c250bedfd65b84b528d9ebc1a9bdcb786ee8b35cd39e0100fe182a833b789c2b494dcc55482cce4e4de1020018dc03da7cb61105446cc226997b491de2f8bf011bccdde4'),
	('f627d69e-678d-4d47-a30a-f703f25d1aea', 0, '\x5041434b00000002000000039213789c958ecd4e04211084ef3c05478d1943d3c3cf18b331f1e0dd3768a0c9126760c2e246dfde59e30b5887aa4b7d951a9d5982424721104288ec3505f04bc29ca247ca3963a40567abbdd8a9731dd268a334102487902d91b3f311960de5e018830fa4d0262de8739c5b97b4f2977cbef94be795be1f4bbdd25ad249825bbcf1d681910fea90886ddbca18fc2f48bcdf0a329e397eecad1c0fef72a9b4decbdcdbf6bb34adb48fb60bf1daea95fb854669f549620a5a296726c068a799609e9659d1146c50d6a3d58056bc71e5fe0780f801192f5cefa007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c250bedfd65b84b528d9ebc1a9bdcb786ee8b35cd39e0100fe182a833b789c2b494dcc55482cce4e4de1020018dc03daa49fb76f57a4b86496a20deb3426cd8c10727331'),
	('3e0bfdec-6670-43d3-8fdf-abcf8922652d', 0, '\x5041434b00000002000000039213789c958e414e05211044f79c82a5c68ca11968c01863e2c2bd3768a0c927cec004f1476fefffc60b588baa4dbd4acdc12c9d3326b121ab52c495301ad4d1bb10c0526215570daa442471d0e036a5d5566920c86e8582440ecd25902d95e8788d3e925a316b419ff3d487a48dbfe4e3d59f076ff47d5fdb99b69a9f24b8e0ad47075edea98b44eafb5ee7e47f41e2ed5a90e9c4e9fde8f5f2f0a6d446dbad2ca3efbf4bcb46c7ec87102fbd9d797cd0acbd3dc8142d2453f26274518b41c84bd0212f186c619f7c008de2951b8f3f00c40f62c05d1ca007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2c02e91b769c6a4e857573f14ffe515164b4d2fd268030007a82ad538789c2b4fcc2cc9cc4be702000ee702fe63b935b6a856d2822dde764b72b04bbf7ee12aad'),
	('949e1ccf-2a89-4b7d-88a9-1b1ed41e6b6e', 0, '\x5041434b00000002000000039213789c954e414a043110bce715392a3292f4249d89c82278f0ee0f3a49870dce2443362efa7b67c50f58872a0aaa8a1a9d5912002a93c39c66569ec88705031cc647204a8e93752982153b75ae435ab00a34e9e4669d91c8a13904d9520e8ee7b00452332610f439cead4b5af94b3edff8a5f34adf8fa55e692de924b5f38b5dd081960fea80886ddbca18fcaf9278bf05643c73fcd85b391edee55269bd97b9b7ed77695a691f6d17e2b5d52bf70b8dd2ea930444b4107002d4cb644c3453f010279f39f9ac8cd13a8a37aedcff0a5afc00144a5d68a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2f0bcb762debad4c782ae82eb6f2ef06b0a58f2f39e130019232cbc3c789c2b2d4e4c4f8dcfc9cccd2ce102002019049e07a1043b9f69f3cf97e1305be8b6c0f156a95ab7'),
	('f118d976-452d-4cbf-8587-f09bdb078c44', 0, '\x5041434b00000002000000039c12789c958e414e05211044f79c82a5c68c690668981f634c5cb8f7060d34f9e4cfc00471126feffcc40bb8a9dad4abaad199a5b14bc8daa09bb509ec0c81a5a49289de47cb0090b207639dd8a9731dd2ce1666452a39ad32123934a7215bcac1b10e3e10684cb3a0ef716d5ddeca265f4e79ebbcd2cf73a907ad25bd4ae5166f3d3aa3e4d3b90222b66d2b63f03f10f1790fc878e578db5b39df3dace5e047997bdbee35d34afb68bb10efad1edcbf6894562f1201f412639ed0014f06d14cb4789c2269c639d8e853141f5cb9ff014afc0282225a7ea007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949a589453a9575251c27022e9f4b22df3757327364467792c638b8c57298a0300136b2ada36789c4b4d2ccaa9e4020008510228776b4f9ab5a69c48bc38345cfc003a948f77c624'),
	('549d9837-1071-4bc9-9bd7-bd4399214f1a', 0, '\x5041434b00000002000000049a09789c8d8b410ac3300c04ef7e85ee85223b91ed4029ed536c4ba2818480a31cfafb263fe81e868161ad8b4045cd6d529f88a30fcd87b10446224e5a071dce5c330a8eae1cf6d93a98ec068f8baf2e4bf9de2f7d824f53a61c2311dcf09c6bdbbace66f2ffc3bd9941e74576f7033fd52e4fab04789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d00ee801ce237789c4b2acdcc49d1e702000ac4024ab201789c7354284ecc2dc849552828cacf4a4d2ed1e302003c3c0633cf54e7e9c7a0a6ac6893b8057455d97af2871e5b'),
	('82c1bdba-b0d5-4306-affe-1f2fd5309ef0', 0, '\x5041434b00000002000000039a0c789c8d8b4b0ec2300c05f73985f748289fc6492484e0284eec884a2da0d42cb83ded0d788b99d93c1d22504ac658738f8d03213a12cfa5f7dc426d53610eb564ef276fde34e4a9107db4de91e3145c47a284d32e9448bd26093557b201d91bfae8e335406553b81cbc0d59e87b3ef20a2e951c33a668e164f799f65ad75955fe7f983b33f47991cdfc00f5c43c35a307789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55545a505c52949a98ab575251c260575a1676deeccd52638ba70a174da659b97c9ffc03008f2e2d5034789ccb4b2de7020003e3015532f1e44534af5fc4f8a18ef672824195e6f5c3ea');


--
-- Data for Name: packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.packs OVERRIDING SYSTEM VALUE VALUES
	('eb60654a-a2a8-48a0-84c4-c72ce4d5e26b', 1, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 274, '8e1a6f59-4699-47c2-80f8-893354dd025e', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, true, NULL),
	('f63f10bc-7f00-4cdf-b9e7-a4ceb36153ea', 2, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 381, '8e1a6f59-4699-47c2-80f8-893354dd025e', '6ec76c37001171b769ff66dd24ae4dc8ea9efdd0', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('2c5fd37e-f61d-4ceb-b582-0755ebdfca7e', 3, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 423, '8e1a6f59-4699-47c2-80f8-893354dd025e', '2de52fc10563affd6b69aca2aa2bd9df25bab6c6', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('fd329d88-4543-4302-b9ab-11d0076b93f2', 4, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 440, '8e1a6f59-4699-47c2-80f8-893354dd025e', '942d9dc3e629b1ac31ddd8d5f8100876d4faf94b', '2de52fc10563affd6b69aca2aa2bd9df25bab6c6', false, NULL),
	('c38bf3c0-0e48-4a6a-8582-7018ecac91c6', 6, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 389, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'bc48c21aa42720487c6f9f84ac462a283c54ae7b', '942d9dc3e629b1ac31ddd8d5f8100876d4faf94b', false, NULL),
	('28b84145-b639-497d-8de7-7e5a696f4e67', 5, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 389, '8e1a6f59-4699-47c2-80f8-893354dd025e', '1636c9a3dfb1a42862fb778f0fb9c0ab86a598d3', '942d9dc3e629b1ac31ddd8d5f8100876d4faf94b', false, '2026-12-29 23:26:39.003079+00'),
	('57441b4a-747d-44a4-8587-155c68bc9be9', 7, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 369, NULL, NULL, NULL, false, '2026-12-30 00:24:45.198947+00'),
	('e54a7e64-60f7-4e45-9da4-7e5e1873c388', 8, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 370, '8e1a6f59-4699-47c2-80f8-893354dd025e', '96f2596ff2207c53d8b1ba4ae5bf80d89f3a817f', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('4df76794-3b6e-49d8-9fcf-d8ce8ec44f93', 9, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 362, '8e1a6f59-4699-47c2-80f8-893354dd025e', '3e34de56708d466a3912d5f32407dbbfa66cc1b7', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('a311ba2b-3929-4a7a-a50a-402583e58085', 10, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 398, '8e1a6f59-4699-47c2-80f8-893354dd025e', '1a84bbf5f8efb62c058b695ae1b07f657e5ba124', '3e34de56708d466a3912d5f32407dbbfa66cc1b7', false, NULL),
	('60facc78-7431-4283-a86d-b6288ae8517f', 12, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 381, '8e1a6f59-4699-47c2-80f8-893354dd025e', '93a6071b8e5867e0fe5591b23b7b2dc824fccf2e', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('5421c0bd-af57-42cb-a671-411221e32180', 11, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 380, '8e1a6f59-4699-47c2-80f8-893354dd025e', '714a786de88caaa6c2ee4748364098ada1a4e129', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, '2026-12-29 23:27:06.119254+00'),
	('fb47a3c6-ea4a-4bee-9b18-0820e47604ec', 13, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 381, '8e1a6f59-4699-47c2-80f8-893354dd025e', '1376f2e1dbeddb105a1509248564354fb41e6fe8', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('37da0d7e-6039-4eec-8c47-de660333515e', 14, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 380, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'ab0682b0b618db0e6a40c4050f9a1749e4217eee', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('b32265fe-5906-4c13-9606-b79f15e502bc', 15, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 383, NULL, NULL, NULL, false, '2026-12-30 00:25:15.113966+00'),
	('f627d69e-678d-4d47-a30a-f703f25d1aea', 16, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 384, '8e1a6f59-4699-47c2-80f8-893354dd025e', 'e6e1c13333fd927c9c144514575fc4177d8d1544', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('3e0bfdec-6670-43d3-8fdf-abcf8922652d', 17, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 380, '8e1a6f59-4699-47c2-80f8-893354dd025e', '04b8ff422765e3453c0546a935d601495a8f0727', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('949e1ccf-2a89-4b7d-88a9-1b1ed41e6b6e', 18, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 384, '8e1a6f59-4699-47c2-80f8-893354dd025e', '8fa7173fe58eab0c37eefc263b4c8b213e55fc01', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('f118d976-452d-4cbf-8587-f09bdb078c44', 19, '92244fd3-4568-4fe7-85f2-b1761d4e9658', 378, '8e1a6f59-4699-47c2-80f8-893354dd025e', '96615b4ccf269befa0485a3052664aabb35f54d8', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', false, NULL),
	('549d9837-1071-4bc9-9bd7-bd4399214f1a', 20, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 274, '735cf008-20c2-478f-88d7-14315ce0e74b', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, true, NULL),
	('82c1bdba-b0d5-4306-affe-1f2fd5309ef0', 21, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 308, '8e1a6f59-4699-47c2-80f8-893354dd025e', '70beb0d4b37283e8d816bcc0045c67e8c2acaa24', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', true, NULL);


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.people OVERRIDING SYSTEM VALUE VALUES
	('p1', 1, 'First', 'p1@relay.test', true, true, '{food,van}', 'mon-sun 00:00-24:00', NULL, NULL, 'Drives.', NULL, NULL, false, false),
	('p2', 2, 'Sécond', 'p2@relay.test', true, true, '{food}', 'mon-sun 00:00-24:00', NULL, 20, '', 'Asia/Tokyo', 'sam', false, false),
	('p3', 3, 'Third', 'p3@relay.test', true, true, '{food}', 'mon-sun 00:00-24:00', NULL, NULL, '', NULL, NULL, false, false),
	('p5', 5, 'Fifth', NULL, false, true, '{}', '', NULL, NULL, '', NULL, NULL, false, false),
	('p4', 4, 'Fourth', 'p4@elsewhere.test', true, false, '{}', 'mon-fri 09:00-17:00', '21:00-08:00', NULL, '', NULL, NULL, true, false);


--
-- Data for Name: policies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.policies VALUES
	('shift', 1, '\x08011002180220c0d10230880e380648185008');


--
-- Data for Name: projects; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.projects OVERRIDING SYSTEM VALUE VALUES
	('735cf008-20c2-478f-88d7-14315ce0e74b', 2, 'removed', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', NULL, NULL, NULL, NULL, '2026-12-29 23:25:50.25822+00', '2026-12-29 23:25:50.419965+00', NULL),
	('8e1a6f59-4699-47c2-80f8-893354dd025e', 1, 'toolkit', '70beb0d4b37283e8d816bcc0045c67e8c2acaa24', '99865b8f5cd3a661ae2d9ff8c3bc49dd3b982242', '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 'worker', 'f47f3f6d-b611-401b-be94-c03fb142b843', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', '2026-12-29 23:24:15.373825+00', NULL, 1073741824);


--
-- Data for Name: salvaged_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.salvaged_events VALUES
	('981aa875-239d-408b-a465-af60833a1304', 1, 1, 'notice', '\x0801120b08f082d1d9061088969e6720018203060a046c617465');


--
-- Data for Name: shifts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shifts VALUES
	('confirmed', 'Packing', '2299-01-02 10:00:00+00', '2299-01-02 14:00:00+00', 'The hall', 'food', 1, 'Bring gloves.', NULL, false),
	('awaiting_response', 'Sorting', '2299-01-03 10:00:00+00', '2299-01-03 14:00:00+00', '', NULL, 2, '', '8e1a6f59-4699-47c2-80f8-893354dd025e', false),
	('needs_human', 'Driving', '2299-01-04 10:00:00+00', '2299-01-04 14:00:00+00', '', 'van', 1, '', NULL, false),
	('unresolved', 'Collecting', '2299-01-05 10:00:00+00', '2299-01-05 14:00:00+00', '', 'van', 1, '', NULL, false),
	('withdrawn', 'Sweeping', '2299-01-06 10:00:00+00', '2299-01-06 14:00:00+00', '', NULL, 1, '', NULL, false);


--
-- Data for Name: sso_identities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sso_identities VALUES
	('http://127.0.0.1:38305', 'someone', 'f101418b-1699-4872-a406-8d8775ce9292');


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks VALUES
	('f7628134-cecf-4ff3-815d-5b1afd8cef6a', 1, 'checkpointed', 'requested', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('be3444d7-1343-493a-8079-786d774b353c', 1, 'checkpointed', 'usage_limit', '', '2226-11-11 23:24:17+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('2d8cd5ec-3d97-4bbb-b016-9e45ad783650', 1, 'failed', 'check_failed', 'exit code 1', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 3, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('665a930b-baf8-40d1-bca4-5f82d6d417de', 1, 'completed', 'unspecified', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 0, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 1, 'completed', 'unspecified', '', NULL, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 19, 19, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('89a19097-b677-4637-9800-0cb59a0afb18', 1, 'checkpointed', 'adopted', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 2, 2, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('64cce388-f71f-4ce9-b1d4-2aaf6d7745b8', 2, 'completed', 'unspecified', '', NULL, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'ce11bf68e8e3d160466ef2c4dcaad756e209e5cb', 0, 44, 44, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('c08b9f30-c416-4b65-a131-0653be815909', 1, 'cancelled', 'requested', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('7d5dbbe4-5aef-4bb9-982a-e40380c3b3ae', 1, 'completed', 'unspecified', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f47f3f6d-b611-401b-be94-c03fb142b843', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 100, NULL, NULL, ''),
	('3db20075-13c6-4a14-940a-b6b068362136', 1, 'handoff_pending', 'usage_limit', '', '2226-11-11 23:25:14+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, 'team', NULL, ''),
	('2e122661-052f-4a6d-bb5c-e3577c5018d9', 1, 'checkpointed', 'provider_error', '{"error":{"message":"scripted error"}}', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('dc513f77-9e5c-48a4-b9cc-2de5f7aa37e1', 1, 'cancelled', 'requested', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('8d457b0a-514b-4529-b5b0-c22c7a789737', 1, 'checkpointed', 'usage_limit', '', '2226-11-11 23:25:23+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('603bb290-30de-469e-8186-df7a85228e75', 1, 'handoff_pending', 'usage_limit', '', '2226-11-11 23:25:11+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, 'account', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'Yours.'),
	('266652b6-2618-44c4-b92c-9fed9f04411c', 1, 'checkpointed', 'usage_limit', '', '2226-11-11 23:25:21+00', '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('e8abf6b8-75d9-4cf3-854b-ddcef0b4445c', 1, 'running', 'unspecified', '', NULL, '4a8f2096-73f3-4d01-8d20-47979e341834', 'fb030ac3-d4eb-495a-881a-96b66cf4f977', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('eb2bbb1c-ca05-4dd3-be24-d5bc682294a2', 1, 'running', 'unspecified', '', NULL, '37ab5f9c-ac27-46c3-9a50-a922165877d8', '0a8999ae-478a-4b25-a2b4-a68b86088af1', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('981aa875-239d-408b-a465-af60833a1304', 1, 'completed', 'unspecified', '', NULL, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', '63f2e68a-85de-427a-9fb4-64e618f18dd2', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('23f4185c-66de-4eb0-a686-8acb7b6492d7', 1, 'queued', 'unspecified', '', NULL, '4a8f2096-73f3-4d01-8d20-47979e341834', 'fb030ac3-d4eb-495a-881a-96b66cf4f977', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, '525021a1d731f6aa764f6a6e5afb7e3b8ba036d2', 0, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', NULL, false, 0, NULL, NULL, ''),
	('af46151a-9aac-452f-8481-8ddf8e4350be', 1, 'handoff_pending', 'requested', '', NULL, '37ab5f9c-ac27-46c3-9a50-a922165877d8', '0a8999ae-478a-4b25-a2b4-a68b86088af1', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, 'account', 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'Soon.'),
	('8e5cd2d2-c6f5-4a09-91fb-4d2cdd76c1b8', 1, 'running', 'unspecified', '', NULL, '56bf3c02-0e2b-4d5d-8e3c-75f521379671', '28cf5a8c-5a97-407a-adb1-4e41c24ad3af', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('60039ccf-670e-4664-a986-ca3e62b5c8dc', 1, 'running', 'unspecified', '', NULL, '92244fd3-4568-4fe7-85f2-b1761d4e9658', '81860131-aa45-4c93-915e-67dadb7a1bf7', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('cb51c4fd-42f0-461d-929d-695fe8c89126', 1, 'queued', 'unspecified', '', NULL, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, '04b8ff422765e3453c0546a935d601495a8f0727', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', '2227-02-19 23:25:18+00', false, 0, NULL, NULL, '');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers OVERRIDING SYSTEM VALUE VALUES
	('65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 3, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', '(checkout)', '', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, '2026-12-29 23:24:53.386575+00'),
	('63f2e68a-85de-427a-9fb4-64e618f18dd2', 2, 'c0371c29-2f86-4390-8c8f-bedd8f77cfdf', 'sam-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, '\x1a0c08b582d1d90610aad984a003', NULL, '2026-12-29 23:25:33.325257+00', '-infinity', '2026-12-29 23:25:34.000566+00', NULL),
	('28cf5a8c-5a97-407a-adb1-4e41c24ad3af', 8, '56bf3c02-0e2b-4d5d-8e3c-75f521379671', 'ida-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-29 23:25:37.385096+00', NULL),
	('f47f3f6d-b611-401b-be94-c03fb142b843', 5, '65f847f5-f17b-4448-8d49-20328b98a7ef', 'shared', 'codex', 'organization', false, false, true, 5000, 90000, '2026-12-29', 100, NULL, NULL, '2026-12-29 23:24:55.0313+00', '-infinity', '2026-12-29 23:24:55.112752+00', NULL),
	('0a8999ae-478a-4b25-a2b4-a68b86088af1', 6, '37ab5f9c-ac27-46c3-9a50-a922165877d8', 'lee-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-29 23:25:36.868206+00', NULL),
	('f96b8330-c7be-49c5-ba5e-b9c4cec6cacc', 1, '65d9363b-34e1-4d30-b96f-3bfdeb3175bd', 'alex-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, '\x0864120608e3fa91991e1a0c08e382d1d90610c6b9b3a102', NULL, '2026-12-29 23:25:33.546779+00', '-infinity', '2026-12-29 23:25:34.016726+00', NULL),
	('81860131-aa45-4c93-915e-67dadb7a1bf7', 9, '92244fd3-4568-4fe7-85f2-b1761d4e9658', 'kim-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-29 23:25:38.163439+00', '-infinity', '2026-12-29 23:25:38.231305+00', NULL),
	('e1d2aae8-6756-4f0c-8915-887dc159a0a6', 10, '0b7b8e8f-da4f-4017-bc31-217f3fb86258', 'gone-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, '2026-12-29 23:25:47.519877+00'),
	('2969b65e-6ed5-4d0b-a972-4ca66ed0ac1b', 11, '3e793ae3-38f8-4809-b17e-b5a1bbadd383', 'resting-laptop', 'codex', 'personal', true, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, NULL),
	('8a5c992f-4293-4ac1-9d3c-e28ef64a6e44', 12, '54149c96-9362-476d-9fc6-a2bd2615135a', 'found-laptop', 'codex', 'personal', false, true, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, NULL),
	('fb030ac3-d4eb-495a-881a-96b66cf4f977', 7, '4a8f2096-73f3-4d01-8d20-47979e341834', 'mo-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-29 23:25:27.694762+00', NULL);


--
-- Name: accounts_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.accounts_ordinal_seq', 14, true);


--
-- Name: audit_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_ordinal_seq', 83, true);


--
-- Name: checkpoints_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.checkpoints_ordinal_seq', 23, true);


--
-- Name: console_runs_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.console_runs_ordinal_seq', 1, true);


--
-- Name: conversations_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.conversations_ordinal_seq', 142, true);


--
-- Name: devices_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.devices_ordinal_seq', 26, true);


--
-- Name: gap_steps_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.gap_steps_ordinal_seq', 30, true);


--
-- Name: gaps_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.gaps_ordinal_seq', 10, true);


--
-- Name: invites_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.invites_ordinal_seq', 26, true);


--
-- Name: members_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.members_ordinal_seq', 14, true);


--
-- Name: offers_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.offers_ordinal_seq', 19, true);


--
-- Name: outbox_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_ordinal_seq', 15, true);


--
-- Name: packs_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.packs_ordinal_seq', 21, true);


--
-- Name: people_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.people_ordinal_seq', 6, true);


--
-- Name: projects_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.projects_ordinal_seq', 2, true);


--
-- Name: workers_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.workers_ordinal_seq', 12, true);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: accounts accounts_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_name_key UNIQUE (name);


--
-- Name: accounts accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);


--
-- Name: assignments assignments_gap_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_gap_key UNIQUE (gap);


--
-- Name: assignments assignments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_pkey PRIMARY KEY (shift, slot_no);


--
-- Name: assignments assignments_shift_person_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_shift_person_key UNIQUE (shift, person);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (ordinal);


--
-- Name: certificates certificates_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.certificates
    ADD CONSTRAINT certificates_pkey PRIMARY KEY (fingerprint);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (ordinal);


--
-- Name: cluster cluster_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cluster
    ADD CONSTRAINT cluster_pkey PRIMARY KEY (only_row);


--
-- Name: console_runs console_runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.console_runs
    ADD CONSTRAINT console_runs_pkey PRIMARY KEY (id);


--
-- Name: contexts contexts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_pkey PRIMARY KEY (conversation, version);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: devices devices_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (conversation, seq);


--
-- Name: feed_marks feed_marks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_marks
    ADD CONSTRAINT feed_marks_pkey PRIMARY KEY (conversation);


--
-- Name: feed feed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (project, through);


--
-- Name: gap_events gap_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gap_events
    ADD CONSTRAINT gap_events_pkey PRIMARY KEY (source, event_id);


--
-- Name: gap_steps gap_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gap_steps
    ADD CONSTRAINT gap_steps_pkey PRIMARY KEY (gap, ordinal);


--
-- Name: gaps gaps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gaps
    ADD CONSTRAINT gaps_pkey PRIMARY KEY (id);


--
-- Name: grants grants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_pkey PRIMARY KEY (worker, project);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (account, key);


--
-- Name: intake_sources intake_sources_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.intake_sources
    ADD CONSTRAINT intake_sources_pkey PRIMARY KEY (name);


--
-- Name: intake_sources intake_sources_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.intake_sources
    ADD CONSTRAINT intake_sources_token_hash_key UNIQUE (token_hash);


--
-- Name: invites invites_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (id);


--
-- Name: invites invites_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_secret_hash_key UNIQUE (secret_hash);


--
-- Name: landmarks landmarks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.landmarks
    ADD CONSTRAINT landmarks_pkey PRIMARY KEY (conversation, topic, key);


--
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (conversation, generation);


--
-- Name: links links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (id);


--
-- Name: members members_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (project, account);


--
-- Name: offers offers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_key_key UNIQUE (key);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (ordinal);


--
-- Name: pack_chunks pack_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pack_chunks
    ADD CONSTRAINT pack_chunks_pkey PRIMARY KEY (pack, number);


--
-- Name: packs packs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (id);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);


--
-- Name: policies policies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (kind, version);


--
-- Name: projects projects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.projects
    ADD CONSTRAINT projects_pkey PRIMARY KEY (id);


--
-- Name: salvaged_events salvaged_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.salvaged_events
    ADD CONSTRAINT salvaged_events_pkey PRIMARY KEY (conversation, generation, number);


--
-- Name: shifts shifts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_pkey PRIMARY KEY (id);


--
-- Name: sso_identities sso_identities_issuer_account_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sso_identities
    ADD CONSTRAINT sso_identities_issuer_account_key UNIQUE (issuer, account);


--
-- Name: sso_identities sso_identities_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sso_identities
    ADD CONSTRAINT sso_identities_pkey PRIMARY KEY (issuer, subject);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (conversation, number);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: active_tasks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX active_tasks ON public.tasks USING btree (worker) WHERE (state = ANY (ARRAY['queued'::text, 'running'::text]));


--
-- Name: certificates_by_device; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX certificates_by_device ON public.certificates USING btree (device);


--
-- Name: checkpoints_by_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_by_conversation ON public.checkpoints USING btree (conversation, ordinal);


--
-- Name: checkpoints_by_pack; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_by_pack ON public.checkpoints USING btree (pack);


--
-- Name: console_runs_by_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX console_runs_by_conversation ON public.console_runs USING btree (conversation, ordinal);


--
-- Name: conversations_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_by_project ON public.conversations USING btree (project, ordinal);


--
-- Name: devices_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX devices_by_account ON public.devices USING btree (account);


--
-- Name: due_gaps; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX due_gaps ON public.gaps USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: due_messages; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX due_messages ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: erasures; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX erasures ON public.audit USING btree (subject) WHERE (act = 'erased'::text);


--
-- Name: gap_events_by_gap; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gap_events_by_gap ON public.gap_events USING btree (gap);


--
-- Name: gaps_by_shift; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX gaps_by_shift ON public.gaps USING btree (shift, caused_by);


--
-- Name: grants_by_project; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX grants_by_project ON public.grants USING btree (project, owner);


--
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);


--
-- Name: landmarks_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX landmarks_by_age ON public.landmarks USING btree (conversation, topic, seq);


--
-- Name: lease_changes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX lease_changes ON public.events USING btree (conversation, generation, seq) WHERE (kind = 'lease_changed'::text);


--
-- Name: leases_by_worker; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX leases_by_worker ON public.leases USING btree (worker);


--
-- Name: members_by_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX members_by_account ON public.members USING btree (account);


--
-- Name: offers_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX offers_by_age ON public.offers USING btree (made_at);


--
-- Name: offers_by_gap; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX offers_by_gap ON public.offers USING btree (gap);


--
-- Name: one_accepted_offer; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_accepted_offer ON public.offers USING btree (gap) WHERE (state = 'accepted'::text);


--
-- Name: one_console_run_per_worker; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_console_run_per_worker ON public.console_runs USING btree (worker) WHERE (NOT finished);


--
-- Name: one_history_per_commit; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_history_per_commit ON public.packs USING btree (project, commit) WHERE is_history;


--
-- Name: one_lease_per_worker; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_lease_per_worker ON public.leases USING btree (worker) WHERE (state <> 'released'::text);


--
-- Name: one_open_gap_per_slot; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_open_gap_per_slot ON public.gaps USING btree (shift, slot_no) WHERE (ended_at IS NULL);


--
-- Name: one_open_lease; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_open_lease ON public.leases USING btree (conversation) WHERE (state <> 'released'::text);


--
-- Name: one_pending_offer; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_pending_offer ON public.offers USING btree (gap, candidate) WHERE (state = 'pending'::text);


--
-- Name: one_stand_in; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_stand_in ON public.leases USING btree (conversation, worker, stands_for) WHERE (stands_for IS NOT NULL);


--
-- Name: one_unfinished_task; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_unfinished_task ON public.tasks USING btree (conversation) WHERE (state <> ALL (ARRAY['completed'::text, 'failed'::text, 'cancelled'::text]));


--
-- Name: open_gaps_by_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_gaps_by_conversation ON public.gaps USING btree (conversation) WHERE (ended_at IS NULL);


--
-- Name: outbox_by_gap; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_gap ON public.outbox USING btree (gap);


--
-- Name: packs_by_commit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX packs_by_commit ON public.packs USING btree (project, commit);


--
-- Name: packs_to_discard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX packs_to_discard ON public.packs USING btree (discard_at) WHERE (discard_at IS NOT NULL);


--
-- Name: pending_offers; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_offers ON public.offers USING btree (conversation) WHERE (state = 'pending'::text);


--
-- Name: projects_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX projects_by_name ON public.projects USING btree (name) WHERE (removed_at IS NULL);


--
-- Name: prompts; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX prompts ON public.events USING btree (conversation, seq) WHERE (kind = 'prompt'::text);


--
-- Name: shifts_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shifts_by_end ON public.shifts USING btree (ends_at);


--
-- Name: workers_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX workers_by_name ON public.workers USING btree (owner, name) WHERE (removed_at IS NULL);


--
-- Name: audit append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: events append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: salvaged_events append_only; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON public.salvaged_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


--
-- Name: events only_erasure; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER only_erasure BEFORE UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.allow_only_erasure();


--
-- Name: salvaged_events only_erasure; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER only_erasure BEFORE UPDATE ON public.salvaged_events FOR EACH ROW EXECUTE FUNCTION public.allow_only_erasure();


--
-- Name: assignments assignments_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: assignments assignments_person_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);


--
-- Name: assignments assignments_shift_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.assignments
    ADD CONSTRAINT assignments_shift_fkey FOREIGN KEY (shift) REFERENCES public.shifts(id);


--
-- Name: audit audit_actor_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_actor_fkey FOREIGN KEY (actor) REFERENCES public.accounts(id);


--
-- Name: audit audit_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: certificates certificates_device_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.certificates
    ADD CONSTRAINT certificates_device_fkey FOREIGN KEY (device) REFERENCES public.devices(id);


--
-- Name: checkpoints checkpoints_conversation_generation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_conversation_generation_fkey FOREIGN KEY (conversation, generation) REFERENCES public.leases(conversation, generation) DEFERRABLE INITIALLY DEFERRED;


--
-- Name: checkpoints checkpoints_pack_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pack_fkey FOREIGN KEY (pack) REFERENCES public.packs(id);


--
-- Name: console_runs console_runs_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.console_runs
    ADD CONSTRAINT console_runs_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: console_runs console_runs_worker_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.console_runs
    ADD CONSTRAINT console_runs_worker_fkey FOREIGN KEY (worker) REFERENCES public.workers(id);


--
-- Name: contexts contexts_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.contexts
    ADD CONSTRAINT contexts_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: conversations conversations_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: conversations conversations_stranded_on_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_stranded_on_fkey FOREIGN KEY (stranded_on) REFERENCES public.workers(id);


--
-- Name: devices devices_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);


--
-- Name: devices devices_worker_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_worker_fkey FOREIGN KEY (worker) REFERENCES public.workers(id);


--
-- Name: events events_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: feed feed_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: feed_marks feed_marks_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed_marks
    ADD CONSTRAINT feed_marks_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: feed feed_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feed
    ADD CONSTRAINT feed_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: gap_events gap_events_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gap_events
    ADD CONSTRAINT gap_events_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: gap_steps gap_steps_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gap_steps
    ADD CONSTRAINT gap_steps_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: gaps gaps_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gaps
    ADD CONSTRAINT gaps_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: gaps gaps_shift_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gaps
    ADD CONSTRAINT gaps_shift_fkey FOREIGN KEY (shift) REFERENCES public.shifts(id);


--
-- Name: grants grants_project_owner_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_project_owner_fkey FOREIGN KEY (project, owner) REFERENCES public.members(project, account) ON DELETE CASCADE;


--
-- Name: grants grants_worker_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.grants
    ADD CONSTRAINT grants_worker_fkey FOREIGN KEY (worker) REFERENCES public.workers(id);


--
-- Name: idempotency_keys idempotency_keys_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);


--
-- Name: invites invites_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);


--
-- Name: invites invites_issuer_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_issuer_fkey FOREIGN KEY (issuer) REFERENCES public.devices(id);


--
-- Name: leases leases_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: leases leases_driver_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_driver_fkey FOREIGN KEY (driver) REFERENCES public.accounts(id);


--
-- Name: leases leases_worker_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_worker_fkey FOREIGN KEY (worker) REFERENCES public.workers(id);


--
-- Name: links links_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: members members_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);


--
-- Name: members members_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: offers offers_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: offers offers_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: offers offers_recipient_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_recipient_fkey FOREIGN KEY (recipient) REFERENCES public.accounts(id);


--
-- Name: offers offers_sender_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_sender_fkey FOREIGN KEY (sender) REFERENCES public.accounts(id);


--
-- Name: outbox outbox_gap_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_gap_fkey FOREIGN KEY (gap) REFERENCES public.gaps(id);


--
-- Name: pack_chunks pack_chunks_pack_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pack_chunks
    ADD CONSTRAINT pack_chunks_pack_fkey FOREIGN KEY (pack) REFERENCES public.packs(id) ON DELETE CASCADE;


--
-- Name: packs packs_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: packs packs_uploader_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.packs
    ADD CONSTRAINT packs_uploader_fkey FOREIGN KEY (uploader) REFERENCES public.accounts(id);


--
-- Name: people people_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(name);


--
-- Name: salvaged_events salvaged_events_conversation_generation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.salvaged_events
    ADD CONSTRAINT salvaged_events_conversation_generation_fkey FOREIGN KEY (conversation, generation) REFERENCES public.leases(conversation, generation);


--
-- Name: shifts shifts_project_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shifts
    ADD CONSTRAINT shifts_project_fkey FOREIGN KEY (project) REFERENCES public.projects(id);


--
-- Name: sso_identities sso_identities_account_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sso_identities
    ADD CONSTRAINT sso_identities_account_fkey FOREIGN KEY (account) REFERENCES public.accounts(id);


--
-- Name: tasks tasks_conversation_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_conversation_fkey FOREIGN KEY (conversation) REFERENCES public.conversations(id);


--
-- Name: tasks tasks_driver_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_driver_fkey FOREIGN KEY (driver) REFERENCES public.accounts(id);


--
-- Name: tasks tasks_worker_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_worker_fkey FOREIGN KEY (worker) REFERENCES public.workers(id);


--
-- Name: workers workers_owner_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_owner_fkey FOREIGN KEY (owner) REFERENCES public.accounts(id);


--
-- PostgreSQL database dump complete
--


