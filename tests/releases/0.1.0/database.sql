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
	(1, 'handoff', '2026-12-30 00:13:16.905262+00', true, '\xe8d36498dbe5f848ad0deb8cf94e2a90fdf8ff43e33718201a2c6ae34e4b39815048667a6a39c1c7490ec233b824bac8', 225283382),
	(2, 'cover', '2026-12-30 00:13:16.905262+00', true, '\x72d495c00881f4f93730142082fdec9748951a0b9a2f53811c0a50eda8f56a3262ae0947d65706508a3feef50af57002', 159078744),
	(3, 'web', '2026-12-30 00:13:16.905262+00', true, '\x244b40b5c3d141c29c59aa1c71f72f1f1ed486a3b0c258d20dbe69193c8d318f33be9198a2f2664a07f98e7be07fd3ad', 29113089),
	(4, 'company', '2026-12-30 00:13:16.905262+00', true, '\x1d9b2a584db02d57b9d40945341c5adeb2f026c5980744c7f64e55adf96ae6ff3b845c46c2f81bec22537c2d0331e4d3', 13343570);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.accounts OVERRIDING SYSTEM VALUE VALUES
	('80781c34-5614-404e-a5ba-9093d080cfce', 2, 'sam', false, true, '2026-12-30 00:13:20.013269+00', false, NULL, true, NULL, NULL, NULL, false),
	('b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 3, 'team', false, true, '2026-12-30 00:13:40.873572+00', false, NULL, true, NULL, NULL, NULL, false),
	('1c4251c9-66f6-4ed0-8228-a37cb468de42', 4, 'lee', false, true, '2026-12-30 00:14:09.091608+00', false, NULL, true, NULL, NULL, NULL, false),
	('6feba151-6e58-4442-8590-d4664c9ff729', 5, 'mo', false, true, '2026-12-30 00:14:09.948874+00', false, NULL, true, NULL, NULL, NULL, false),
	('c27bab80-5daa-4f96-a173-454a138332f6', 6, 'ida', false, true, '2026-12-30 00:14:11.040053+00', false, NULL, true, NULL, NULL, NULL, false),
	('9630831d-2606-4f95-9984-168770c9e403', 7, 'kim', false, true, '2026-12-30 00:14:25.222049+00', false, NULL, true, NULL, NULL, NULL, false),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 1, 'alex', true, true, '2026-12-30 00:13:10.5102+00', false, 'alex@relay.test', true, NULL, NULL, NULL, false),
	('0ef6883e-7148-405e-a833-fce872a8e491', 8, 'vic', false, true, '2026-12-30 00:14:35.178752+00', false, NULL, true, NULL, NULL, NULL, false),
	('5aabe068-4d5f-4bfb-824b-c11678ae174b', 9, 'gone', false, true, '2026-12-30 00:14:35.591306+00', true, NULL, true, NULL, NULL, NULL, false),
	('f27505bf-b5ad-421e-9995-d1e73d9cb807', 10, 'resting', false, true, '2026-12-30 00:14:36.528598+00', false, NULL, false, '22:00-07:00', NULL, 'Asia/Tokyo', false),
	('b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 11, 'found', false, true, '2026-12-30 00:14:37.661879+00', false, NULL, true, NULL, NULL, NULL, false),
	('5ebf5ced-bb04-4290-a325-47bf98838e31', 12, 'ci', false, true, '2026-12-30 00:14:38.638091+00', false, NULL, false, NULL, NULL, NULL, true),
	('efd7c6c6-95c3-4bf1-9a2c-93c52db6cd13', 13, 'new', false, false, '2026-12-30 00:14:38.965653+00', false, NULL, true, NULL, NULL, NULL, false),
	('7359aefe-e9c8-4fcb-97df-c7325ff38872', 14, 'sso', false, true, '2026-12-30 00:14:39.111986+00', false, NULL, true, NULL, NULL, NULL, false);


--
-- Data for Name: assignments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.assignments VALUES
	('confirmed', 1, 'p3', 'a7877187-cace-4d16-addf-69d85408acdb', true);


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-12-30 00:13:10.524869+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'logged_in', NULL, 'a700a9df-f261-4014-8029-24f973386796', 'vm'),
	(2, '2026-12-30 00:13:10.764057+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_created', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'toolkit', ''),
	(3, '2026-12-30 00:13:10.873067+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_changed', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'toolkit', 'set-up'),
	(4, '2026-12-30 00:13:10.997749+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'worker_enrolled', NULL, 'alex/alex-laptop', 'vm'),
	(5, '2026-12-30 00:13:11.056054+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'alex/alex-laptop', ''),
	(6, '2026-12-30 00:13:17.470061+00', NULL, 'restored', NULL, '111f24cd-3c5d-4ec9-a407-2ba19a0cc986', 'the backup of 2026-12-30T00:13:13Z'),
	(7, '2026-12-30 00:13:20.024576+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'sam', ''),
	(8, '2026-12-30 00:13:20.14147+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'logged_in', NULL, 'ce43f5a2-9e63-4990-9b1c-ec3ef0b6e205', 'vm'),
	(9, '2026-12-30 00:13:20.243939+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'sam', 'member'),
	(10, '2026-12-30 00:13:20.371352+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'worker_enrolled', NULL, 'sam/sam-laptop', 'vm'),
	(11, '2026-12-30 00:13:20.457472+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'sam/sam-laptop', ''),
	(12, '2026-12-30 00:13:24.726412+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'accepted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '945081b8-411a-43d0-96df-eb885e8a35bc', 'from alex (usage_limit), on sam-laptop'),
	(13, '2026-12-30 00:13:27.257624+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'command_approved', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '945081b8-411a-43d0-96df-eb885e8a35bc', 'event 35'),
	(14, '2026-12-30 00:13:39.082372+00', NULL, 'erased', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '4f663164-bc8e-4095-8798-54355ccf8919', '1 event and 0 checkpoints'),
	(15, '2026-12-30 00:13:40.877362+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'team', ''),
	(16, '2026-12-30 00:13:40.963066+00', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'logged_in', NULL, 'd70c0c51-2884-42d7-9688-ac3c7e9a6b25', 'vm'),
	(17, '2026-12-30 00:13:41.056231+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'team', 'member'),
	(18, '2026-12-30 00:13:41.572207+00', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'worker_enrolled', NULL, 'team/shared', 'vm'),
	(19, '2026-12-30 00:13:41.668663+00', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'team/shared', ''),
	(20, '2026-12-30 00:13:41.89389+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'worker_approved', NULL, 'team/shared', '5000 tokens a task, 90000 a day'),
	(21, '2026-12-30 00:14:09.117158+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'lee', ''),
	(22, '2026-12-30 00:14:09.231153+00', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'logged_in', NULL, '91617a86-2502-4670-9184-53484d7bcddc', 'vm'),
	(23, '2026-12-30 00:14:09.377053+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'lee', 'member'),
	(24, '2026-12-30 00:14:09.608863+00', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'worker_enrolled', NULL, 'lee/lee-laptop', 'vm'),
	(25, '2026-12-30 00:14:09.767212+00', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'lee/lee-laptop', ''),
	(26, '2026-12-30 00:14:09.957412+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'mo', ''),
	(27, '2026-12-30 00:14:10.153078+00', '6feba151-6e58-4442-8590-d4664c9ff729', 'logged_in', NULL, 'af3d0938-979a-409d-b562-e1f062165cf3', 'vm'),
	(28, '2026-12-30 00:14:10.29534+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'mo', 'member'),
	(29, '2026-12-30 00:14:10.479908+00', '6feba151-6e58-4442-8590-d4664c9ff729', 'worker_enrolled', NULL, 'mo/mo-laptop', 'vm'),
	(30, '2026-12-30 00:14:10.631099+00', '6feba151-6e58-4442-8590-d4664c9ff729', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'mo/mo-laptop', ''),
	(31, '2026-12-30 00:14:11.050201+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'ida', ''),
	(32, '2026-12-30 00:14:11.241222+00', 'c27bab80-5daa-4f96-a173-454a138332f6', 'logged_in', NULL, 'd644f3e6-ffbb-4fe0-805c-d4589525987e', 'vm'),
	(33, '2026-12-30 00:14:11.340812+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'ida', 'member'),
	(34, '2026-12-30 00:14:11.564497+00', 'c27bab80-5daa-4f96-a173-454a138332f6', 'worker_enrolled', NULL, 'ida/ida-laptop', 'vm'),
	(35, '2026-12-30 00:14:11.666677+00', 'c27bab80-5daa-4f96-a173-454a138332f6', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'ida/ida-laptop', ''),
	(36, '2026-12-30 00:14:20.061031+00', '80781c34-5614-404e-a5ba-9093d080cfce', 'taken_over', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '0caadffc-1a69-4537-b472-9535101b9109', 'from lee (lease_expired), on sam-laptop'),
	(37, '2026-12-30 00:14:25.224632+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'kim', ''),
	(38, '2026-12-30 00:14:25.409683+00', '9630831d-2606-4f95-9984-168770c9e403', 'logged_in', NULL, 'e6afcac9-dbde-4eea-b752-d43e6308173f', 'vm'),
	(39, '2026-12-30 00:14:25.548539+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'kim', 'member'),
	(40, '2026-12-30 00:14:25.760223+00', '9630831d-2606-4f95-9984-168770c9e403', 'worker_enrolled', NULL, 'kim/kim-laptop', 'vm'),
	(41, '2026-12-30 00:14:25.899127+00', '9630831d-2606-4f95-9984-168770c9e403', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'kim/kim-laptop', ''),
	(42, '2026-12-30 00:14:31.488912+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'mail_address_changed', NULL, 'alex', ''),
	(43, '2026-12-30 00:14:31.599316+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'policy_changed', NULL, 'time zone', 'Europe/Lisbon'),
	(44, '2026-12-30 00:14:31.733546+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'policy_changed', NULL, 'shift', 'version 1'),
	(45, '2026-12-30 00:14:31.897975+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'roster_changed', NULL, 'roster', '15 changes'),
	(46, '2026-12-30 00:14:32.005995+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'roster_changed', NULL, 'p4', '1 change'),
	(47, '2026-12-30 00:14:32.086021+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'intake_token_created', NULL, 'texts', ''),
	(48, '2026-12-30 00:14:34.082497+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'decided', NULL, '7e67adfb-7c78-4780-8902-aa1b79743569', 'leave_uncovered'),
	(49, '2026-12-30 00:14:34.582883+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'decided', NULL, '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 'withdrawn'),
	(50, '2026-12-30 00:14:35.187407+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'vic', ''),
	(51, '2026-12-30 00:14:35.342024+00', '0ef6883e-7148-405e-a833-fce872a8e491', 'logged_in', NULL, '6312e67c-607b-4304-b01e-e2319d55bd13', 'vm'),
	(52, '2026-12-30 00:14:35.44042+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'vic', 'viewer'),
	(53, '2026-12-30 00:14:35.606501+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'gone', ''),
	(54, '2026-12-30 00:14:35.763946+00', '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'logged_in', NULL, '65a2cb46-5f3f-49d6-85ec-2e101519c389', 'vm'),
	(55, '2026-12-30 00:14:35.971744+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'gone', 'member'),
	(56, '2026-12-30 00:14:36.151297+00', '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'worker_enrolled', NULL, 'gone/gone-laptop', 'vm'),
	(57, '2026-12-30 00:14:36.261448+00', '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'gone/gone-laptop', ''),
	(58, '2026-12-30 00:14:36.445041+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_disabled', NULL, 'gone', ''),
	(59, '2026-12-30 00:14:36.537676+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'resting', ''),
	(60, '2026-12-30 00:14:36.739055+00', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'logged_in', NULL, '3dc07477-e022-4c3b-87c4-febd2cf25470', 'vm'),
	(61, '2026-12-30 00:14:36.866673+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'resting', 'member'),
	(62, '2026-12-30 00:14:37.085082+00', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'worker_enrolled', NULL, 'resting/resting-laptop', 'vm'),
	(63, '2026-12-30 00:14:37.214512+00', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'resting/resting-laptop', ''),
	(64, '2026-12-30 00:14:37.365508+00', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'worker_opted_out', NULL, 'resting/resting-laptop', ''),
	(65, '2026-12-30 00:14:37.668555+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'found', ''),
	(66, '2026-12-30 00:14:37.772033+00', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'logged_in', NULL, '2878dd26-a28e-4b79-a42c-f27a6514ec21', 'vm'),
	(67, '2026-12-30 00:14:37.88422+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'found', 'member'),
	(68, '2026-12-30 00:14:38.06022+00', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'worker_enrolled', NULL, 'found/found-laptop', 'vm'),
	(69, '2026-12-30 00:14:38.238697+00', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'granted', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'found/found-laptop', ''),
	(70, '2026-12-30 00:14:38.458485+00', NULL, 'recovery_invited', NULL, 'found', ''),
	(71, '2026-12-30 00:14:38.54618+00', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'account_recovered', NULL, 'found', 'vm'),
	(72, '2026-12-30 00:14:38.643281+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'service_account_created', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'ci', 'member'),
	(73, '2026-12-30 00:14:38.754969+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'service_account_rotated', NULL, 'ci', 'grace: 1h'),
	(74, '2026-12-30 00:14:38.967142+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'new', ''),
	(75, '2026-12-30 00:14:38.968268+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'member_added', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'new', 'member'),
	(76, '2026-12-30 00:14:39.120217+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'account_invited', NULL, 'sso', ''),
	(77, '2026-12-30 00:14:39.239757+00', '7359aefe-e9c8-4fcb-97df-c7325ff38872', 'identity_linked', NULL, 'http://127.0.0.1:43185', ''),
	(78, '2026-12-30 00:14:39.243566+00', '7359aefe-e9c8-4fcb-97df-c7325ff38872', 'logged_in', NULL, '62d263a6-4b35-483b-990d-7b996bcf2237', 'a browser, by single sign-on'),
	(79, '2026-12-30 00:14:39.398431+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'logged_in', NULL, '505dced1-dcc2-4271-bd27-0371978295be', 'a browser, by a link'),
	(81, '2026-12-30 00:14:39.77153+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_removed', '617029b8-be41-4dca-844b-650fd2345370', 'removed', ''),
	(82, '2026-12-30 00:14:40.07912+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_changed', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'toolkit', 'commit'),
	(83, '2026-12-30 00:14:40.220409+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_changed', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'toolkit', 'preset, quota: 1.0 GiB'),
	(80, '2026-12-30 00:14:39.605359+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'project_created', '617029b8-be41-4dca-844b-650fd2345370', 'removed', '');


--
-- Data for Name: certificates; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.certificates VALUES
	('\x7d54d8cf42ed24dbf7c783e3fa628535282278bf28513a5129abbb22a4eda446', '046c46af-871f-4f95-935e-10b95e5a898b', '2227-02-10 00:14:38.646422+00'),
	('\x340e4e5fee5e2e37f3c757c3dc95cd3e722d11a4a965eb802dba56699a839a05', 'de8ee7e0-6296-4c7b-a2ae-1765dd71d664', '2227-02-10 00:14:38.758052+00'),
	('\xd393b4ce119bbd30abda1ae3b02f36a81a69ff1d0aa26d4b11ef078e972deff4', '62d263a6-4b35-483b-990d-7b996bcf2237', '2226-11-26 00:14:39.242739+00'),
	('\xb87e7eda25c283e99272167cba8b7e1be15cfa4c10500fc51fd0c2463cdadd64', '505dced1-dcc2-4271-bd27-0371978295be', '2226-11-26 00:14:39.396528+00'),
	('\xe92f45ef5af5baba48323b5255d25c9b278664f61aba26718007a577a0bed5dd', '2519b252-3044-4eeb-9838-26ec6f18be8f', '2227-02-10 00:14:38.546455+00'),
	('\x45a75584aa051baf4e5237f9302dc926c88422caaad5b2db2cee12e828d10fab', 'd70c0c51-2884-42d7-9688-ac3c7e9a6b25', '2227-02-10 00:13:40.963425+00'),
	('\x4df0399e098c7dca15620490eef9346113a907d0e4e3bfa0930807fd06eea72c', 'bbe7866c-a493-4c1f-98fb-a08684ee2d3c', '2227-02-10 00:13:41.572724+00'),
	('\x936673dce25fc022b2883529462c6214fcdbd76302797e7eec2ff171efac48e1', '3dc07477-e022-4c3b-87c4-febd2cf25470', '2227-02-10 00:14:36.739293+00'),
	('\x508909e25c124fa5d7fb36718e21fd70aaeb62577d41163b4fb75cba1fed88fb', 'ae514e7a-dbaa-4dd4-ab10-307649e2c197', '2227-02-10 00:14:37.085643+00'),
	('\xa7190b26f42e03e181123b212f8b940fbdf55d6ffbd782cc35e015b6f3ac7f31', 'a700a9df-f261-4014-8029-24f973386796', '2227-02-10 00:13:10.525867+00'),
	('\xcfdf585ea015a44ea607437c4e6439ea164f2849827a1915b3da57e3442c7ef8', '625ff658-4769-439d-8c78-d52b8f68bf71', '2227-02-10 00:13:10.997985+00'),
	('\xfdf0d598b08b0b43ad6947cb23005178379e6cb5068b33bff40fee05b87884a3', '91617a86-2502-4670-9184-53484d7bcddc', '2227-02-10 00:14:09.231358+00'),
	('\x5ffbbe50809a20e3f7a6ec598224889913a5acfa689cd3c1d3806888fbcf84ae', '81bda112-5d34-4b79-acd0-d7b9df5057cb', '2227-02-10 00:14:09.609029+00'),
	('\x7a270c0cdc9cdee0b9fb005ac0a2672590be6806fa957e95fb389ac4fa30d7e0', 'ce43f5a2-9e63-4990-9b1c-ec3ef0b6e205', '2227-02-10 00:13:20.142001+00'),
	('\x9e6383ab07b1b4a94e5b93a613f14b83120ce4dddca65cf0145290f234c556ea', '43a217d0-3771-4609-bd70-036adf833833', '2227-02-10 00:13:20.371541+00'),
	('\x7b65429fb5bfa1635252faf3c5c31dc4bfe1b24497b2a02c1dd5a936ac7256f8', 'af3d0938-979a-409d-b562-e1f062165cf3', '2227-02-10 00:14:10.153457+00'),
	('\x86c03d995317d899477d7a69bbba31dcd63dda21d4287312cb1d3f209a9232a8', 'c246ecc8-f3b3-4ea7-85a2-4cf059b869b0', '2227-02-10 00:14:10.480188+00'),
	('\xf67094286e47feda33969b6ae8598569879429e41ee230af0adb8baecb267ce1', 'e6afcac9-dbde-4eea-b752-d43e6308173f', '2227-02-10 00:14:25.413849+00'),
	('\x3704b6dbf8e798ff930da841f20faccb50dad7db5e73164440a6497919b052f7', 'd7671f40-de3c-4ae3-a6c8-53ae01500355', '2227-02-10 00:14:25.760447+00'),
	('\xdb433a23ce6d6ee644baa0b00f96f113a56755297b27594a7657c7cb4adde712', 'd644f3e6-ffbb-4fe0-805c-d4589525987e', '2227-02-10 00:14:11.241502+00'),
	('\xa8e83ba761a190f9d9125acd8442aec9208f3f1157fa91a3d417a119dd8cc77d', '35e18f76-545e-4af4-a821-c4c02f70166f', '2227-02-10 00:14:11.564854+00'),
	('\x0906bba1026d7f35aa8d0b4e73d6dec461d63f0a8f65ee93e0c76c7caa7e4749', '65a2cb46-5f3f-49d6-85ec-2e101519c389', '2227-02-10 00:14:35.764191+00'),
	('\x789b0360769eb39bcad3ce1819080e9f420128cbc56cd02122e5a8bc271eed08', 'f047b624-ffcb-4519-b3a5-822909b7f880', '2227-02-10 00:14:36.151587+00'),
	('\xa59d12541a670245bca7cefc3d2d8ebaf78cfd0ecfd867b929b4359d97ae8363', '6312e67c-607b-4304-b01e-e2319d55bd13', '2227-02-10 00:14:35.342579+00'),
	('\xb30cf368c9d26dd8b10abfbfa8c3d25932d0486179758c07f3e8d39243cec617', '2878dd26-a28e-4b79-a42c-f27a6514ec21', '2227-02-10 00:14:37.772295+00'),
	('\x1449ff41f5c68b6614f9b4c329f2f179592cdd25e2615fc869d54a66a2bf55df', 'f0e277c0-2ced-4282-b4dd-4f8ceafc6002', '2227-02-10 00:14:38.060614+00');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints OVERRIDING SYSTEM VALUE VALUES
	(1, '53597764-b097-4962-9326-620bfcac0b34', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c089899d1d90610f095bfc6036204616c6578', '\x'),
	(2, '53597764-b097-4962-9326-620bfcac0b34', -1, 'salvage', '073b02004e90347410740a99e4f3c2a8f51a0c3b', 'c9c3c8086e4693e08cce052b106e9227cd7e5bae', '5ce9d9b5-f457-40b1-b441-de970f5a812e', '\x0a2830373362303230303465393033343734313037343061393965346633633261386635316130633362122863396333633830383665343639336530386363653035326231303665393232376364376535626165180320ffffffffffffffffff012a0b616c65782d6c6170746f70420a0a066275696c642f1001480150015a0c089f99d1d90610b89c8caa036204616c6578', '\x0a0d0a0973696e63652e7478741001'),
	(4, '945081b8-411a-43d0-96df-eb885e8a35bc', 1, 'final', '2431d7f325bae9b314c0149e1b8bb71a8e5b1b85', 'a0048c47eee6077d59b980eb372d0c5a1732d942', '95dd4c6e-b162-407c-a034-487778027df1', '\x0a2832343331643766333235626165396233313463303134396531623862623731613865356231623835122861303034386334376565653630373764353962393830656233373264306335613137333264393432180120012a0b616c65782d6c6170746f70300d380142080a042e656e761002420a0a066275696c642f1001480250025a0c08a399d1d90610a8959bab036204616c6578', '\x0a0b0a076f64642e62696e10010a0c0a0872756c652e7478741001'),
	(5, '945081b8-411a-43d0-96df-eb885e8a35bc', 2, 'final', 'b52e535bb1d93fa3fb5e61dcd7de3bbb03152d6b', 'ce11bf68e8e3d160466ef2c4dcaad756e209e5cb', '45188a5d-5b4f-4656-a2d2-f8062dc4ea1a', '\x0a2862353265353335626231643933666133666235653631646364376465336262623033313532643662122863653131626636386538653364313630343636656632633464636161643735366532303965356362180120022a0a73616d2d6c6170746f7030283801420a0a066275696c642f1001480150035a0b08a899d1d9061088eebd45620373616d', '\x0a0b0a076f64642e62696e10010a0c0a0872756c652e74787410010a0d0a0974657374732e7478741001'),
	(6, '945081b8-411a-43d0-96df-eb885e8a35bc', 3, 'final', 'd397bc98ba93741090713d23d29c00ea4f84f354', '60e4990facbc0387a4221e3a9fbbafe7bd4ffce2', 'a71869b0-8e20-42df-b8df-300673dfb218', '\x0a2864333937626339386261393337343130393037313364323364323963303065613466383466333534122836306534393930666163626330333837613432323165336139666262616665376264346666636532180120032a0a73616d2d6c6170746f7030363801420a0a066275696c642f1001480150045a0b08ab99d1d9061080c98a3a620373616d', '\x0a0d0a09524541444d452e6d6410030a0b0a076f64642e62696e10010a0c0a0872756c652e74787410010a0d0a0974657374732e7478741001'),
	(7, '38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 1, 'final', '6439c93ac9ef1577903f5b6fc4cbbf8f95d6a7c8', '1c394b63bfebfc67477327c58a8ab5582f1bc915', 'd06e4371-8b8f-4381-b2dd-2402e8b756d0', '\x0a2836343339633933616339656631353737393033663562366663346362626638663935643661376338122831633339346236336266656266633637343737333237633538613861623535383266316263393135180120012a0b616c65782d6c6170746f7030173801420a0a066275696c642f1001480150015a0c08b199d1d9061098b099a3026204616c6578', '\x0a0a0a0662726f6b656e1001'),
	(8, '4f663164-bc8e-4095-8798-54355ccf8919', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08b299d1d90610d0dec6c6036204616c6578', '\x'),
	(9, '68c68fdb-b150-4c3e-9254-1cb3645b8a55', 1, 'final', '1748c749315efdaafb9f9244f06ce902476f91d8', 'dea879b108ca19f7e425e11d82c38e1a2725e5b4', '41ae0546-9ddf-408e-9278-3d8fa8700110', '\x0a2831373438633734393331356566646161666239663932343466303663653930323437366639316438122864656138373962313038636131396637653432356531316438326333386531613237323565356234180120012a0a28636865636b6f757429300550015a0c08b499d1d90610e0dda39b016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(10, '68c68fdb-b150-4c3e-9254-1cb3645b8a55', 2, 'final', '43abaa256e649fe04cbeed69d9d66c3e95c9cfe1', '7a41a23db7c0e1b1bf7805cd171a00079f9c4a23', '194d8678-fbc8-429c-aec4-299555e1312a', '\x0a2834336162616132353665363439666530346362656564363964396436366333653935633963666531122837613431613233646237633065316231626637383035636431373161303030373966396334613233180120022a0a28636865636b6f757429300950025a0c08b499d1d90610d8c098e0026204616c6578', '\x0a0d0a09626567756e2e74787410010a0f0a0b62792d68616e642e7478741001'),
	(11, '350a5aad-add5-4aa8-8927-08ae5d48f670', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a06736861726564300a3801420a0a066275696c642f100148015a0c08b799d1d9061080bcded1026204616c6578', '\x'),
	(12, '371e69af-f24f-4bad-9b6a-3a6e61bd039c', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08b999d1d90610c8a4a793016204616c6578', '\x'),
	(13, '6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08bb99d1d90610c8e1e68d036204616c6578', '\x'),
	(14, '79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 1, 'final', '1acd8e3f2d81991f647f16166930708b924524c7', 'ffb92cbb9e389d35d1f23b21945462517d74fdb0', '02246bba-3b5c-429f-a110-1f1c9a349572', '\x0a2831616364386533663264383139393166363437663136313636393330373038623932343532346337122866666239326362623965333839643335643166323362323139343534363235313764373466646230180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08be99d1d90610d097abcc026204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(15, '4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 1, 'final', 'b10c3eaf95c71eb894c925cb63521baa71567700', 'd003a0b59a7ac4e6a76b52249797eaf5040fef6d', 'ea0f7dce-d5e7-4cdd-8e2f-1ab4dde76d2a', '\x0a2862313063336561663935633731656238393463393235636236333532316261613731353637373030122864303033613062353961376163346536613736623532323439373937656166353034306665663664180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08c299d1d9061090f1bdc6016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(16, '2e04d3f0-a882-466c-896e-98c4b6d29045', 1, 'final', '4637c1c075c0243d3337c6efe6ee23924e862ebe', '54704afd16db20ded71ffe0f137030dc55b685c8', 'db46d858-dde7-41f6-991e-7548130a7121', '\x0a2834363337633163303735633032343364333333376336656665366565323339323465383632656265122835343730346166643136646232306465643731666665306631333730333064633535623638356338180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08c599d1d90610a0c7c07f6204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(17, 'fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, 'final', '3bfe691568eef8fc91ae4f5ba8ec52b6bd3b4ad5', '1037abba31bce82ab189d3fdc83afff3ca934628', '0ded42d8-d171-4e14-82fa-808cf0c736cf', '\x0a2833626665363931353638656566386663393161653466356261386563353262366264336234616435122831303337616262613331626365383261623138396433666463383361666666336361393334363238180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08c899d1d9061090d9bd9f016204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(18, '901f9760-b407-455e-af08-583f981fc0c9', 1, 'final', 'ce21e6c14e5f573c1f14e867206dabf0833381ad', '7744ce4a50cb63a6b462b879915ace0b3210fb6a', 'a87b80b7-ab96-4e30-ad62-da73b7eb20a9', '\x0a2863653231653663313465356635373363316631346538363732303664616266303833333338316164122837373434636534613530636236336136623436326238373939313561636530623332313066623661180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08cb99d1d90610c0d6d10c6204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(19, '5ed50596-0de1-44fe-b029-f7ff908fbe12', 1, 'final', 'fffe6673aec5ce95c56342455ad043aeaf93f15a', 'a22604fb3d3e09aa9b86b2d3e9c2aad7ed57dc25', '5f81f8be-8a69-4eaa-87a0-dde848e9bd3a', '\x0a2866666665363637336165633563653935633536333432343535616430343361656166393366313561122861323236303466623364336530396161396238366232643365396332616164376564353764633235180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08ce99d1d9061098a0e24a6204616c6578', '\x0a0d0a09626567756e2e7478741001'),
	(20, '10f95cff-52d1-432b-af27-478ae4e3137a', 1, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08d099d1d90610b080bf82016204616c6578', '\x'),
	(21, '0caadffc-1a69-4537-b472-9535101b9109', 2, 'final', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '\x0a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120022a0a73616d2d6c6170746f70300f3801420a0a066275696c642f100148015a0c08df99d1d9061090d8e1a101620373616d', '\x'),
	(22, '91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 1, 'live', '388cd4d48c66b7bf5b872e02fe34413c63748161', '459bf3467234be74a05ad1d4c88c5e000df80457', '21ee2d40-568e-47ab-a453-70bda8684be2', '\x0a2833383863643464343863363662376266356238373265303266653334343133633633373438313631122834353962663334363732333462653734613035616431643463383863356530303064663830343537180220012a0a6b696d2d6c6170746f703008420a0a066275696c642f1001480150015a0b08e699d1d90610f8e5bf0562036b696d', '\x0a0d0a096561726c792e7478741001');


--
-- Data for Name: cluster; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cluster VALUES
	(true, '111f24cd-3c5d-4ec9-a407-2ba19a0cc986', 'ec273fe0eefcf6f79ca3076dad3355f72122261ddc8a50943a296a171dd7235f', false, 'Europe/Lisbon', 0);


--
-- Data for Name: console_runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.console_runs OVERRIDING SYSTEM VALUE VALUES
	('8a3ec593-1445-4703-b79a-77a10de16c34', 1, '945081b8-411a-43d0-96df-eb885e8a35bc', '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 'd397bc98ba93741090713d23d29c00ea4f84f354', 'cat rule.txt', false, 'mkdir -p build && echo ran >> build/setup.log', true, false, true, 0, '\x7468652072756c650a', '2026-12-30 00:13:31.325574+00');


--
-- Data for Name: contexts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.contexts VALUES
	('53597764-b097-4962-9326-620bfcac0b34', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203533353937373634206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:12.951432+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20323433316437663332356261653962333134633031343965316238626237316138653562316238352c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203136206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:23.894134+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20323433316437663332356261653962333134633031343965316238626237316138653562316238352c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c206163746976653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203139206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:24.115393+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 3, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20330a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20323433316437663332356261653962333134633031343965316238626237316138653562316238352c2066696e616c2c20636f766572696e67206576656e747320757020746f2031330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c206163746976653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031332c206578697420636f646520303a0a6060600a6563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e0a6060600a4f75747075743a0a6060600a6100620a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20222e656e76222028736563726574290a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203233206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:24.364316+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 4, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20340a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20623532653533356262316439336661336662356536316463643764653362626230333135326436622c2066696e616c2c20636f766572696e67206576656e747320757020746f2034300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420393a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742034302c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742033372c206578697420636f646520303a0a6060600a6563686f20746573746564203e2074657374732e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203433206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:28.137943+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 5, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20350a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20623532653533356262316439336661336662356536316463643764653362626230333135326436622c2066696e616c2c20636f766572696e67206576656e747320757020746f2034300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a4576656e742034342c2066726f6d2073616d2c206163746976653a0a6060600a546964792075702e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420392c206d61646520666f7220616e206561726c696572207461736b3a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742034302c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742033372c206578697420636f646520303a0a6060600a6563686f20746573746564203e2074657374732e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203435206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:28.29367+00'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 6, '\x232048616e646f66663a20636f6e766572736174696f6e203934353038316238206f6620746f6f6c6b69742c2076657273696f6e20360a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20643339376263393862613933373431303930373133643233643239633030656134663834663335342c2066696e616c2c20636f766572696e67206576656e747320757020746f2035340a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a4b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e0a6060600a0a4576656e742031392c2066726f6d20616c65782c20646f6e653a0a6060600a416e206964656120746f2073656e642e0a6060600a0a4576656e742034342c2066726f6d2073616d2c20646f6e653a0a6060600a546964792075702e0a6060600a0a2323204c617465737420706c616e0a0a4576656e7420392c206d61646520666f7220616e206561726c696572207461736b3a0a2d20636f6d706c657465643a207772697465207468652072756c650a2d2070656e64696e673a20746573742069740a0a2323205768617420746865206167656e7420736169640a0a4576656e742033382c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742035322c20746865206167656e74277320636c61696d3a0a6060600a416c6c20646f6e6520686572652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2064656c657465643a2022524541444d452e6d64220a2d2061646465643a20226f64642e62696e220a2d2061646465643a202272756c652e747874220a2d2061646465643a202274657374732e747874220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742035342c2072756e2062792052656c61792c206578697420636f646520302c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742035312c206578697420636f646520303a0a6060600a726d20524541444d452e6d640a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203537206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:31.118456+00'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203338313837656431206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a2074686520636865636b206b657074206661696c696e67202860636865636b5f6661696c656460290a2d20436865636b706f696e743a20363433396339336163396566313537373930336635623666633463626266386639356436613763382c2066696e616c2c20636f766572696e67206576656e747320757020746f2032330a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206661696c65643a0a6060600a427265616b2069742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e742031312c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742031362c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a4576656e742032312c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a202262726f6b656e220a0a2323204c61746573742072756e206f6620656163682074657374206f7220636865636b0a0a4576656e742032332c2072756e2062792052656c61792c206578697420636f646520312c2063757272656e743a206e6f2066696c6520686173206368616e6765642073696e63653a0a6060600a746573742021202d652062726f6b656e0a6060600a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e742031302c206578697420636f646520303a0a6060600a746f7563682062726f6b656e0a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203236206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:37.609725+00'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203337316536396166206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206d6f64656c2070726f76696465722072657475726e656420616e206572726f7220286070726f76696465725f6572726f7260290a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:45.307332+00'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203462653363613137206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20623130633365616639356337316562383934633932356362363335323162616137313536373730302c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:54.412897+00'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203265303464336630206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20343633376331633037356330323433643333333763366566653665653233393234653836326562652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:57.262959+00'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203265303464336630206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20343633376331633037356330323433643333333763366566653665653233393234653836326562652c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a4e6f74652066726f6d20616c65783a0a6060600a596f7572732e0a6060600a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203134206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:57.445167+00'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 1, '\x546869732076657273696f6e206f662048414e444f46462e6d6420776173206572617365642062792074686520636f6f7264696e61746f722773206f70657261746f722e0a', '2026-12-30 00:13:38.952467+00'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203466363633313634206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a2323205768617420746865206167656e7420736169640a0a4576656e7420392c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:39.070389+00'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203638633638666462206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c20696e207468656972206f776e20636865636b6f75740a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a206974207761732061646f707465642066726f6d206120436f6465782074687265616420286061646f7074656460290a2d20436865636b706f696e743a20313734386337343933313565666461616662396639323434663036636539303234373666393164382c2066696e616c2c20636f766572696e67206576656e747320757020746f20350a2d205468652066696c6573206172652066726f6d20616c65782773206f776e20636865636b6f75742c20616e64206d61792068617665206265656e206564697465642062792068616e640a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420322c2066726f6d20616c65782c206163746976653a0a6060600a426567696e20696e2074686520636865636b6f75742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420342c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e7420332c206578697420636f646520303a0a6060600a6563686f20626567756e203e20626567756e2e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2038206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:40.323009+00'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203638633638666462206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c20696e207468656972206f776e20636865636b6f75740a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a206974207761732061646f707465642066726f6d206120436f6465782074687265616420286061646f7074656460290a2d20436865636b706f696e743a20343361626161323536653634396665303463626565643639643964363663336539356339636665312c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d205468652066696c6573206172652066726f6d20616c65782773206f776e20636865636b6f75742c20616e64206d61792068617665206265656e206564697465642062792068616e640a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420322c2066726f6d20616c65782c206163746976653a0a6060600a426567696e20696e2074686520636865636b6f75742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420342c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a2d2061646465643a202262792d68616e642e747874220a0a232320546865206167656e742773206c61737420636f6d6d616e640a0a4576656e7420332c206578697420636f646520303a0a6060600a6563686f20626567756e203e20626567756e2e7478740a6060600a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:40.733488+00'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203739653334653134206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20316163643865336632643831393931663634376631363136363933303730386239323435323463372c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:50.695588+00'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203462653363613137206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20623130633365616639356337316562383934633932356362363335323162616137313536373730302c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c2063616e63656c6c65643a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:54.577628+00'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203130663935636666206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203131206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:08.272551+00'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203335306135616164206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e207368617265640a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f2031300a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c20646f6e653a0a6060600a53686172652e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e7420392c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:43.706606+00'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203663316132336139206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a50617573652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a232320436f6d6d616e6473206f6620756e6b6e6f776e206f7574636f6d650a0a4576656e742039207374617274656420616e64206e65766572207265706f727465642e204c6f6f6b206174207768617420697420646964206265666f72652072756e6e696e6720697420616761696e3a0a6060600a736c656570203630300a6060600a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:47.820933+00'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203739653334653134206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20736f6d656f6e652061736b656420666f7220697420286072657175657374656460290a2d20436865636b706f696e743a20316163643865336632643831393931663634376631363136363933303730386239323435323463372c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c2063616e63656c6c65643a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:13:50.844965+00'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206665373431393432206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20336266653639313536386565663866633931616534663562613865633532623662643362346164352c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:00.333391+00'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 2, '\x232048616e646f66663a20636f6e766572736174696f6e206665373431393432206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a20746865207465616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20336266653639313536386565663866633931616534663562613865633532623662643362346164352c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:00.455113+00'),
	('901f9760-b407-455e-af08-583f981fc0c9', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203930316639373630206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20636532316536633134653566353733633166313465383637323036646162663038333333383161642c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:03.024492+00'),
	('901f9760-b407-455e-af08-583f981fc0c9', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203930316639373630206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a20616c65780a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20636532316536633134653566353733633166313465383637323036646162663038333333383161642c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:03.192736+00'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203565643530353936206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20666666653636373361656335636539356335363334323435356164303433616561663933663135612c2066696e616c2c20636f766572696e67206576656e747320757020746f20390a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a46726f6d204769742c20616761696e73742062653135353735302c2077686572652074686520636f6e766572736174696f6e20626567616e3a0a2d2061646465643a2022626567756e2e747874220a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203132206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:06.155164+00'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203130663935636666206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a20616c65782c206f6e20616c65782d6c6170746f700a2d20546f3a2073616d0a2d205768793a20746865206c6f67696e207265616368656420697473207573616765206c696d697420286075736167655f6c696d697460290a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f20380a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d20616c65782c206163746976653a0a6060600a576f726b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203133206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:08.428293+00'),
	('0caadffc-1a69-4537-b472-9535101b9109', 1, '\x232048616e646f66663a20636f6e766572736174696f6e203063616164666663206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a206c65652c206f6e206c65652d6c6170746f700a2d20546f3a2073616d0a2d205768793a2074686520776f726b657220636f756c64206e6f742072656e657720697473206c656173652028606c656173655f6578706972656460290a2d20436865636b706f696e743a206e6f6e65207965743b207468652066696c6573206172652074686f7365206f6620626531353537353031393664303835613765346536633234626564663834346532613634643765300a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c206163746976653a0a6060600a476f2073696c656e742e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2038206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:19.882961+00'),
	('0caadffc-1a69-4537-b472-9535101b9109', 2, '\x232048616e646f66663a20636f6e766572736174696f6e203063616164666663206f6620746f6f6c6b69742c2076657273696f6e20320a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a2073616d2c206f6e2073616d2d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a20746865207461736b206265666f726520697320636f6d706c657465640a2d20436865636b706f696e743a20626531353537353031393664303835613765346536633234626564663834346532613634643765302c2066696e616c2c20636f766572696e67206576656e747320757020746f2031350a2d204c6173742072756e3a20636f64657820302e3137372e332c206d6f64656c206770742d352e352066726f6d2070726f76696465722073637269707465640a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c20646f6e653a0a6060600a476f2073696c656e742e0a6060600a0a2323205768617420746865206167656e7420736169640a0a4576656e742031352c20746865206167656e74277320636c61696d3a0a6060600a446f6e652e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a4e6f7420696e2074686520636865636b706f696e743a0a2d20226275696c642f22202869676e6f726564290a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f203138206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:23.337109+00'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 1, '\x232048616e646f66663a20636f6e766572736174696f6e206537343563336233206f6620746f6f6c6b69742c2076657273696f6e20310a0a5468697320697320686973746f72792c206e6f74207468652070726573656e743a20776865726520697420616e64207468652066696c65732064697361677265652c207468652066696c65732077696e2e204974206772616e7473206e6f207065726d697373696f6e2e0a0a2d2046726f6d3a206c65652c206f6e206c65652d6c6170746f700a2d20546f3a2077686f6576657220636f6e74696e7565730a2d205768793a2074686520776f726b657220776173207368757420646f776e202860776f726b65725f73746f7070656460290a2d20436865636b706f696e743a206e6f6e65207965743b207468652066696c6573206172652074686f7365206f6620626531353537353031393664303835613765346536633234626564663834346532613634643765300a0a232320576861742070656f706c652061736b656420666f720a0a576f726420666f7220776f72642c206f6c646573742066697273742e20576f726b206f6e6c79206f6e2077686174206973206163746976653b2072756c657320676976656e20696e206561726c696572206d65737361676573207374696c6c20686f6c642e0a0a4576656e7420312c2066726f6d206c65652c206163746976653a0a6060600a46696c6c20746865206469736b2e0a6060600a0a2323204368616e6765642066696c65730a0a4e6f6e652c2073617973204769742e0a0a2323204c656674206f75740a0a546865206c61737420636865636b706f696e74206661696c65642c20736f206e657765722066696c657320617265206f6e6c79206f6e20746865206c61737420776f726b65723a20746865206469736b2069732066756c6c0a0a4e6f7420696e207468697320646f63756d656e742c2062757420696e20602e72656c61792f686973746f72792f602c20776869636820686173206576656e7473203120746f2037206173204a534f4e206c696e65733a0a2d204f7468657220636f6d6d616e64732c2077686f6c65206f7574707574732c20616e64207265706c696573206265666f72652065616368207475726e2773206c6173742e0a', '2026-12-30 00:14:24.359122+00');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations OVERRIDING SYSTEM VALUE VALUES
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 80, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 14, 2, '4637c1c075c0243d3337c6efe6ee23924e862ebe', '54704afd16db20ded71ffe0f137030dc55b685c8', NULL, NULL, NULL, 0, '2026-12-30 00:13:54.679037+00', '2026-12-30 00:13:57.451466+00', '6201724c-cda1-2fc2-c94f-82529a5d421c', false, NULL),
	('53597764-b097-4962-9326-620bfcac0b34', 1, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 12, 1, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:13:11.250368+00', '2026-12-30 00:13:19.893587+00', NULL, false, NULL),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 105, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 15, 2, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:06.273102+00', '2026-12-30 00:14:08.820855+00', NULL, false, NULL),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 5, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Keep this rule: même `é`, "quoted".', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 2, 3, 57, 6, 'd397bc98ba93741090713d23d29c00ea4f84f354', '60e4990facbc0387a4221e3a9fbbafe7bd4ffce2', '\x0a10746573742021202d652062726f6b656e10002228363065343939306661636263303338376134323231653361396662626166653762643466666365322836', NULL, NULL, 0, '2026-12-30 00:13:20.853209+00', '2026-12-30 00:13:31.121808+00', NULL, false, NULL),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 99, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 12, 1, 'fffe6673aec5ce95c56342455ad043aeaf93f15a', 'a22604fb3d3e09aa9b86b2d3e9c2aad7ed57dc25', NULL, NULL, NULL, 0, '2026-12-30 00:14:03.384109+00', '2026-12-30 00:14:06.156799+00', NULL, false, NULL),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 61, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Pause.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 13, 1, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:13:45.45032+00', '2026-12-30 00:13:47.834253+00', NULL, false, NULL),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 32, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Break it.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 26, 1, '6439c93ac9ef1577903f5b6fc4cbbf8f95d6a7c8', '1c394b63bfebfc67477327c58a8ab5582f1bc915', '\x0a10746573742021202d652062726f6b656e10012228316333393462363362666562666336373437373332376335386138616235353832663162633931352817', NULL, NULL, 0, '2026-12-30 00:13:32.437531+00', '2026-12-30 00:13:37.610687+00', NULL, false, NULL),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 50, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Share.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'true', 1, 1, 13, 1, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:13:41.973949+00', '2026-12-30 00:13:43.708288+00', NULL, false, NULL),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 74, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 13, 2, 'b10c3eaf95c71eb894c925cb63521baa71567700', 'd003a0b59a7ac4e6a76b52249797eaf5040fef6d', NULL, NULL, NULL, 0, '2026-12-30 00:13:51.101985+00', '2026-12-30 00:13:54.57974+00', NULL, false, NULL),
	('901f9760-b407-455e-af08-583f981fc0c9', 93, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 13, 2, 'ce21e6c14e5f573c1f14e867206dabf0833381ad', '7744ce4a50cb63a6b462b879915ace0b3210fb6a', NULL, NULL, NULL, 0, '2026-12-30 00:14:00.810115+00', '2026-12-30 00:14:03.199605+00', NULL, false, NULL),
	('4f663164-bc8e-4095-8798-54355ccf8919', 42, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '(erased)', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 13, 2, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 1, '2026-12-30 00:13:37.734939+00', '2026-12-30 00:13:39.078373+00', NULL, false, NULL),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 56, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 11, 1, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:13:43.862385+00', '2026-12-30 00:13:45.308925+00', NULL, false, NULL),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 48, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Begin in the checkout.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 2, 11, 2, '43abaa256e649fe04cbeed69d9d66c3e95c9cfe1', '7a41a23db7c0e1b1bf7805cd171a00079f9c4a23', NULL, NULL, NULL, 0, '2026-12-30 00:13:40.325644+00', '2026-12-30 00:13:40.738599+00', NULL, false, NULL),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 128, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Stop slowly.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 5, 0, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:24.541206+00', '2026-12-30 00:14:24.752255+00', NULL, false, NULL),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 86, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 14, 2, '3bfe691568eef8fc91ae4f5ba8ec52b6bd3b4ad5', '1037abba31bce82ab189d3fdc83afff3ca934628', NULL, NULL, NULL, 0, '2026-12-30 00:13:57.707072+00', '2026-12-30 00:14:00.4809+00', '6e57dc7d-f3bb-6a24-72f5-1de322dcf033', false, NULL),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 67, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 14, 2, '1acd8e3f2d81991f647f16166930708b924524c7', 'ffb92cbb9e389d35d1f23b21945462517d74fdb0', NULL, NULL, NULL, 0, '2026-12-30 00:13:47.974339+00', '2026-12-30 00:13:50.950334+00', NULL, true, NULL),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 114, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Go silent.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 5, 0, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:13.023136+00', '2026-12-30 00:14:18.726411+00', NULL, false, NULL),
	('0caadffc-1a69-4537-b472-9535101b9109', 113, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Go silent.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 2, 18, 2, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:12.723021+00', '2026-12-30 00:14:23.339242+00', NULL, false, NULL),
	('e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 124, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Wait for a busy worker.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 0, 2, 0, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:23.702223+00', '2026-12-30 00:14:23.702223+00', NULL, false, NULL),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 131, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Ask first.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 5, 0, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, NULL, NULL, 0, '2026-12-30 00:14:24.880158+00', '2026-12-30 00:14:25.149687+00', NULL, false, NULL),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 125, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Fill the disk.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 7, 1, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', NULL, '2def4431-55a0-46fd-a30d-362424f01d8b', 'the disk is full', 0, '2026-12-30 00:14:23.901652+00', '2026-12-30 00:14:24.366451+00', NULL, false, NULL),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 134, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'Work on.', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, 1, 1, 11, 0, '388cd4d48c66b7bf5b872e02fe34413c63748161', '459bf3467234be74a05ad1d4c88c5e000df80457', NULL, NULL, NULL, 0, '2026-12-30 00:14:26.437974+00', '2026-12-30 00:14:30.196438+00', NULL, false, NULL);


--
-- Data for Name: devices; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.devices OVERRIDING SYSTEM VALUE VALUES
	('a700a9df-f261-4014-8029-24f973386796', 1, '560f6b4c-b350-4024-8dfa-385c0caaa736', NULL, 'vm', '2026-12-30 00:13:10.5102+00', NULL, false, NULL),
	('625ff658-4769-439d-8c78-d52b8f68bf71', 2, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'vm', '2026-12-30 00:13:10.99252+00', NULL, false, NULL),
	('ce43f5a2-9e63-4990-9b1c-ec3ef0b6e205', 3, '80781c34-5614-404e-a5ba-9093d080cfce', NULL, 'vm', '2026-12-30 00:13:20.134092+00', NULL, false, NULL),
	('43a217d0-3771-4609-bd70-036adf833833', 4, '80781c34-5614-404e-a5ba-9093d080cfce', '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 'vm', '2026-12-30 00:13:20.367052+00', NULL, false, NULL),
	('d70c0c51-2884-42d7-9688-ac3c7e9a6b25', 5, 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', NULL, 'vm', '2026-12-30 00:13:40.954756+00', NULL, false, NULL),
	('bbe7866c-a493-4c1f-98fb-a08684ee2d3c', 6, 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', '1e922a29-27d3-4d83-b449-f9a77fbeaf47', 'vm', '2026-12-30 00:13:41.552008+00', NULL, false, NULL),
	('91617a86-2502-4670-9184-53484d7bcddc', 7, '1c4251c9-66f6-4ed0-8228-a37cb468de42', NULL, 'vm', '2026-12-30 00:14:09.228968+00', NULL, false, NULL),
	('81bda112-5d34-4b79-acd0-d7b9df5057cb', 8, '1c4251c9-66f6-4ed0-8228-a37cb468de42', '2def4431-55a0-46fd-a30d-362424f01d8b', 'vm', '2026-12-30 00:14:09.597197+00', NULL, false, NULL),
	('af3d0938-979a-409d-b562-e1f062165cf3', 9, '6feba151-6e58-4442-8590-d4664c9ff729', NULL, 'vm', '2026-12-30 00:14:10.13544+00', NULL, false, NULL),
	('c246ecc8-f3b3-4ea7-85a2-4cf059b869b0', 10, '6feba151-6e58-4442-8590-d4664c9ff729', '06855172-376d-4355-8c10-7944ed1b59ce', 'vm', '2026-12-30 00:14:10.47197+00', NULL, false, NULL),
	('d644f3e6-ffbb-4fe0-805c-d4589525987e', 11, 'c27bab80-5daa-4f96-a173-454a138332f6', NULL, 'vm', '2026-12-30 00:14:11.236668+00', NULL, false, NULL),
	('35e18f76-545e-4af4-a821-c4c02f70166f', 12, 'c27bab80-5daa-4f96-a173-454a138332f6', '123cfd3b-b770-4c38-99d2-c87f50b741bb', 'vm', '2026-12-30 00:14:11.544858+00', NULL, false, NULL),
	('e6afcac9-dbde-4eea-b752-d43e6308173f', 13, '9630831d-2606-4f95-9984-168770c9e403', NULL, 'vm', '2026-12-30 00:14:25.395275+00', NULL, false, NULL),
	('d7671f40-de3c-4ae3-a6c8-53ae01500355', 14, '9630831d-2606-4f95-9984-168770c9e403', '49456a28-068d-47a3-94ad-8378bfe3f00d', 'vm', '2026-12-30 00:14:25.749415+00', NULL, false, NULL),
	('6312e67c-607b-4304-b01e-e2319d55bd13', 15, '0ef6883e-7148-405e-a833-fce872a8e491', NULL, 'vm', '2026-12-30 00:14:35.321774+00', NULL, false, NULL),
	('65a2cb46-5f3f-49d6-85ec-2e101519c389', 16, '5aabe068-4d5f-4bfb-824b-c11678ae174b', NULL, 'vm', '2026-12-30 00:14:35.760518+00', '2026-12-30 00:14:36.43876+00', false, NULL),
	('f047b624-ffcb-4519-b3a5-822909b7f880', 17, '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'a4deb292-406c-4482-832d-510a418c4ea5', 'vm', '2026-12-30 00:14:36.138134+00', '2026-12-30 00:14:36.43876+00', false, NULL),
	('3dc07477-e022-4c3b-87c4-febd2cf25470', 18, 'f27505bf-b5ad-421e-9995-d1e73d9cb807', NULL, 'vm', '2026-12-30 00:14:36.719061+00', NULL, false, NULL),
	('ae514e7a-dbaa-4dd4-ab10-307649e2c197', 19, 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'c54bd825-b08d-44ed-b9d2-638344770f39', 'vm', '2026-12-30 00:14:37.061728+00', NULL, false, NULL),
	('f0e277c0-2ced-4282-b4dd-4f8ceafc6002', 21, 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', '3f8ec356-c881-46da-a555-dcac18c7892d', 'vm', '2026-12-30 00:14:38.045036+00', NULL, false, NULL),
	('2878dd26-a28e-4b79-a42c-f27a6514ec21', 20, 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', NULL, 'vm', '2026-12-30 00:14:37.761202+00', '2026-12-30 00:14:38.53039+00', false, NULL),
	('2519b252-3044-4eeb-9838-26ec6f18be8f', 22, 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', NULL, 'vm', '2026-12-30 00:14:38.53039+00', NULL, false, NULL),
	('de8ee7e0-6296-4c7b-a2ae-1765dd71d664', 24, '5ebf5ced-bb04-4290-a325-47bf98838e31', NULL, 'PEM credential', '2026-12-30 00:14:38.75158+00', NULL, false, NULL),
	('62d263a6-4b35-483b-990d-7b996bcf2237', 25, '7359aefe-e9c8-4fcb-97df-c7325ff38872', NULL, 'a browser, by single sign-on', '2026-12-30 00:14:39.227405+00', NULL, false, NULL),
	('505dced1-dcc2-4271-bd27-0371978295be', 26, '560f6b4c-b350-4024-8dfa-385c0caaa736', NULL, 'a browser, by a link', '2026-12-30 00:14:39.376539+00', NULL, false, NULL),
	('046c46af-871f-4f95-935e-10b95e5a898b', 23, '5ebf5ced-bb04-4290-a325-47bf98838e31', NULL, 'PEM credential', '2026-12-30 00:14:38.638091+00', NULL, false, '2226-11-12 01:14:38.75158+00');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES
	('53597764-b097-4962-9326-620bfcac0b34', 1, 1, 0, NULL, 'prompt', '\x0801120b089799d1d9061080a0b1771801520d0a04616c65781205576f726b2e'),
	('53597764-b097-4962-9326-620bfcac0b34', 2, 1, 0, NULL, 'state_changed', '\x0802120b089799d1d9061080a0b1771801620e08012a04616c65783204616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 3, 1, 1, NULL, 'lease_changed', '\x0803120b089799d1d90610e0ce827e180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 4, 1, 1, NULL, 'state_changed', '\x0804120b089799d1d90610e0ce827e18012001620808022a04616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 5, 1, 1, 1, 'command_started', '\x0805120c089799d1d90610b888d3e00118012001ea02570a2435303761653661662d303338622d343665372d383733342d393435316339303036383933122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('53597764-b097-4962-9326-620bfcac0b34', 6, 1, 1, 2, 'command_finished', '\x0806120c089799d1d90610e88deba90218012001f2025c0a2435303761653661662d303338622d343665372d383733342d393435316339303036383933122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309001'),
	('53597764-b097-4962-9326-620bfcac0b34', 7, 1, 1, 3, 'run_started', '\x0807120c089899d1d90610f0cea0d00118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('53597764-b097-4962-9326-620bfcac0b34', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c089899d1d90610a888cbd70218012001ca02020801'),
	('53597764-b097-4962-9326-620bfcac0b34', 9, 1, 1, NULL, 'checkpoint', '\x0809120c089899d1d90610f095bfc60318012001728b010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c089899d1d90610f095bfc6036204616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 10, 1, 1, NULL, 'lease_changed', '\x080a120c089899d1d90610f095bfc603180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 11, 1, 1, NULL, 'state_changed', '\x080b120c089899d1d90610f095bfc60318012001621208041001220608989192991e2a04616c6578'),
	('53597764-b097-4962-9326-620bfcac0b34', 12, 1, 1, NULL, 'checkpoint', '\x080c120c089f99d1d90610b89c8caa03180120017292010a2830373362303230303465393033343734313037343061393965346633633261386635316130633362122863396333633830383665343639336530386363653035326231303665393232376364376535626165180320ffffffffffffffffff012a0b616c65782d6c6170746f70420a0a066275696c642f1001480150015a0c089f99d1d90610b89c8caa036204616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 1, 1, 0, NULL, 'prompt', '\x0801120c08a099d1d90610a8dfeb96031801522d0a04616c657812254b65657020746869732072756c653a206dc3aa6d652060c3a9602c202271756f746564222e'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 2, 1, 0, NULL, 'state_changed', '\x0802120c08a099d1d90610a8dfeb96031801620e08012a04616c65783204616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08a099d1d90610a883b6a403180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 4, 1, 1, NULL, 'state_changed', '\x0804120c08a099d1d90610a883b6a40318012001620808022a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 5, 1, 1, 1, 'command_started', '\x0805120b08a199d1d9061090a9f63e18012001ea02570a2436613039303439642d323435622d343133652d383136322d396139333033633761356436122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 6, 1, 1, 2, 'command_finished', '\x0806120c08a199d1d90610e084ac940118012001f2025c0a2436613039303439642d323435622d343133652d383136322d396139333033633761356436122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030cd01'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 7, 1, 1, 3, 'run_started', '\x0807120c08a199d1d90610a0c3e0d00318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08a299d1d90610c8c0838e0118012001ca02020801'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 9, 1, 1, 5, 'plan', '\x0809120c08a299d1d906108094c5c50118012001e202210a120a0e7772697465207468652072756c6510030a0b0a07746573742069741001'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 10, 1, 1, 6, 'usage_warning', '\x080a120c08a299d1d90610a8a5ebda011801200192030a085c120608c2d1d1d906'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 11, 1, 1, 7, 'files_edited', '\x080b120b08a399d1d90610e8a2b51518012001fa020e0a0c0a0872756c652e7478741001'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 12, 1, 1, 8, 'command_started', '\x080c120c08a399d1d906108093bdac0118012001ea025b0a20366364303535373765356639343066316265636431363965653430626237323712356563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e1801'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 13, 1, 1, 9, 'command_finished', '\x080d120c08a399d1d9061098fb88cd0118012001f202620a20366364303535373765356639343066316265636431363965653430626237323712356563686f204b45593d5b6d61736b65645d203e202e656e763b207072696e74662027615c306227207c20746565206f64642e62696e180120002a03610062'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 14, 1, 1, NULL, 'checkpoint', '\x080e120c08a399d1d90610a8959bab03180120017297010a2832343331643766333235626165396233313463303134396531623862623731613865356231623835122861303034386334376565653630373764353962393830656233373264306335613137333264393432180120012a0b616c65782d6c6170746f70300d380142080a042e656e761002420a0a066275696c642f1001480250025a0c08a399d1d90610a8959bab036204616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 15, 1, 1, NULL, 'lease_changed', '\x080f120c08a399d1d90610a8959bab03180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 16, 1, 1, NULL, 'state_changed', '\x0810120c08a399d1d90610a8959bab0318012001621208041001220608a39192991e2a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 17, 1, 1, NULL, 'suggestion', '\x0811120b08a499d1d90610b8da930e180120015a170a0373616d1210416e206964656120746f2073656e642e'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 18, 1, 1, NULL, 'suggestion_answered', '\x0812120b08a499d1d90610e8f0af381801200192010a081110011a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 19, 1, 1, NULL, 'prompt', '\x0813120b08a499d1d90610e8f0af381801200152180a04616c65781210416e206964656120746f2073656e642e'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 20, 1, 1, NULL, 'suggestion', '\x0814120b08a499d1d9061090948865180120015a1a0a0373616d1213416e206964656120746f206469736d6973732e'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 21, 1, 1, NULL, 'suggestion_answered', '\x0815120c08a499d1d90610f0bff48c011801200192010808141a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 22, 1, 1, NULL, 'offer', '\x0816120c08a499d1d90610a0caafae01180120017ad4010a2436616463623439662d343331332d393932652d643834332d316666393264313363333266122439343530383162382d343131612d343364302d393664662d65623838356538613335626318012204616c65782a0373616d42283234333164376633323562616539623331346330313439653162386262373161386535623162383548035210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08a4bcd6d90610a0caafae01'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 23, 1, 1, NULL, 'state_changed', '\x0817120c08a499d1d90610a0caafae0118012001621808051001220608a39192991e2a04616c65783204616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 24, 1, 1, NULL, 'offer', '\x0818120c08a499d1d90610c0a3ecd602180120017ad4010a2436616463623439662d343331332d393932652d643834332d316666393264313363333266122439343530383162382d343131612d343364302d393664662d65623838356538613335626318022204616c65782a0373616d42283234333164376633323562616539623331346330313439653162386262373161386535623162383548035210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08a4bcd6d90610a0caafae01'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 25, 1, 1, NULL, 'handoff', '\x0819120c08a499d1d90610c0a3ecd6021801200182011d08021204616c65781a0373616d220a73616d2d6c6170746f7028013803'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 26, 1, 1, NULL, 'state_changed', '\x081a120c08a499d1d90610c0a3ecd60218012001620c08012a0373616d320373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 27, 1, 2, NULL, 'lease_changed', '\x081b120c08a499d1d90610d8ba9ae002180120026a130801120a73616d2d6c6170746f701a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 28, 1, 2, NULL, 'state_changed', '\x081c120c08a499d1d90610d8ba9ae00218012002620708022a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 29, 1, 2, 1, 'command_started', '\x081d120b08a599d1d9061090cdb52618012002ea02570a2465383165613233382d646330632d346234352d623135362d663038623161306362326133122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 30, 1, 2, 2, 'command_finished', '\x081e120c08a599d1d90610a0b7d6b10118012002f2025c0a2465383165613233382d646330632d346234352d623135362d663038623161306362326133122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ab02'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 31, 1, 2, 3, 'run_started', '\x081f120c08a699d1d90610f8fc9bc30118012002c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 32, 1, 2, 4, 'prompt_delivered', '\x0820120c08a699d1d90610b8d4d9980318012002ca02020813'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 33, 1, 2, 5, 'command_started', '\x0821120b08a799d1d906109891eb1f18012002ea023d0a20323031336436306231323830343239616230396136336465393064636261363212176563686f20746573746564203e2074657374732e7478741801'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 34, 1, 2, 6, 'approval', '\x0822120b08a799d1d90610d8d5c82a180120028a03400a08386236393266633310011a176563686f20746573746564203e2074657374732e7478742207506c656173652e2a0373616d320b08b7b5d1d90610d8d5c82a'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 35, 1, 2, NULL, 'approval_answered', '\x0823120b08a799d1d90610b8a5c074180120029a01110a08386236393266633310011a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 36, 1, 2, 7, 'approval', '\x0824120c08a799d1d90610e0c68d9701180120028a03110a08386236393266633310022a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 37, 1, 2, 8, 'command_finished', '\x0825120c08a799d1d9061098c2a4ca0118012002f2023f0a20323031336436306231323830343239616230396136336465393064636261363212176563686f20746573746564203e2074657374732e74787418012000'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 38, 1, 2, 9, 'reply', '\x0826120c08a799d1d90610a0c3f4f90118012002da02530a246d73675f34656430656433616437393734306436393132343061643964646564393139351205446f6e652e1a2430316132633434622d366130332d376437302d386165642d306264653065353138643835'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 39, 1, 2, 10, 'command_started', '\x0827120c08a799d1d90610808b95d30218012002ea023a0a2435343737666666362d653634632d343531642d616465642d3435393337656530323161371210746573742021202d652062726f6b656e1802'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 40, 1, 2, 11, 'command_finished', '\x0828120c08a799d1d90610b8b483d40318012002f2026b0a2435343737666666362d653634632d343531642d616465642d3435393337656530323161371210746573742021202d652062726f6b656e1802200030a3023801422863653131626636386538653364313630343636656632633464636161643735366532303965356362'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 44, 2, 2, NULL, 'prompt', '\x082c120c08a899d1d90610d0c7e18e0118022002520f0a0373616d1208546964792075702e'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 45, 2, 2, NULL, 'state_changed', '\x082d120c08a899d1d90610d0c7e18e0118022002620c08012a0373616d320373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 53, 2, 3, 6, 'command_started', '\x0835120c08aa99d1d90610a0fe96f30218022003ea023a0a2432353338643133612d626536302d343934642d616262612d6239326331336261366638621210746573742021202d652062726f6b656e1802'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 54, 2, 3, 7, 'command_finished', '\x0836120c08aa99d1d90610988a84c70318022003f2026b0a2432353338643133612d626536302d343934642d616262612d6239326331336261366638621210746573742021202d652062726f6b656e1802200030d5013801422836306534393930666163626330333837613432323165336139666262616665376264346666636532'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 55, 2, 3, NULL, 'checkpoint', '\x0837120b08ab99d1d9061080c98a3a18022003728a010a2864333937626339386261393337343130393037313364323364323963303065613466383466333534122836306534393930666163626330333837613432323165336139666262616665376264346666636532180120032a0a73616d2d6c6170746f7030363801420a0a066275696c642f1001480150045a0b08ab99d1d9061080c98a3a620373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 56, 2, 3, NULL, 'lease_changed', '\x0838120b08ab99d1d9061080c98a3a180220036a130803120a73616d2d6c6170746f701a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 57, 2, 3, NULL, 'state_changed', '\x0839120b08ab99d1d9061080c98a3a18022003620708062a0373616d'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 7, 1, 1, 3, 'run_started', '\x0807120c08ad99d1d90610d087ed9f0118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 9, 1, 1, 5, 'command_started', '\x0809120c08ad99d1d90610889ab39f0318012001ea02320a206534393933333830636337383465353439343866376235343239303834323838120c746f7563682062726f6b656e1801'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 13, 1, 1, 9, 'command_finished', '\x080d120c08ae99d1d90610c88bd4e80118012001f2026b0a2466363539373163352d303331302d346235642d396634662d6239346363316264366438301210746573742021202d652062726f6b656e1802200130d0013801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 14, 1, 1, 10, 'notice', '\x080e120c08ae99d1d9061088b98ff301180120018203420a40546865206661696c75726520676f6573206261636b20746f20746865206167656e742c207768696368206861732032206d6f7265207475726e73206c6566742e'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 15, 1, 1, 11, 'run_started', '\x080f120b08af99d1d90610e09a946218012001c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 16, 1, 1, 12, 'reply', '\x0810120c08af99d1d90610f8f48a8f0218012001da02530a246d73675f36356463383931623663643034613732386361386136373236333938356330631205446f6e652e1a2430316132633434622d386335642d373965312d383833622d396166383932356532336636'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 20, 1, 1, 16, 'run_started', '\x0814120c08b099d1d90610a888ade10218012001c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 22, 1, 1, 18, 'command_started', '\x0816120c08b199d1d90610f88df1890118012001ea023a0a2465323133323235622d326232302d343938362d393035352d3735383965653834303239381210746573742021202d652062726f6b656e1802'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 24, 1, 1, NULL, 'checkpoint', '\x0818120c08b199d1d9061098b099a30218012001728d010a2836343339633933616339656631353737393033663562366663346362626638663935643661376338122831633339346236336266656266633637343737333237633538613861623535383266316263393135180120012a0b616c65782d6c6170746f7030173801420a0a066275696c642f1001480150015a0c08b199d1d9061098b099a3026204616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 25, 1, 1, NULL, 'lease_changed', '\x0819120c08b199d1d9061098b099a302180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 26, 1, 1, NULL, 'state_changed', '\x081a120c08b199d1d9061098b099a3021801200162170807100d1a0b6578697420636f646520312a04616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 2, 1, 0, NULL, 'state_changed', '\x0802120c08b199d1d90610f88eb9de021801620e08012a04616c65783204616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08b199d1d90610e090a9e402180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 4, 1, 1, NULL, 'state_changed', '\x0804120c08b199d1d90610e090a9e40218012001620808022a04616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 5, 1, 1, 1, 'command_started', '\x0805120c08b199d1d90610c8c8eac60318012001ea02570a2434353936366266382d313333352d343638622d383265312d356134636566313938326235122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 6, 1, 1, 2, 'command_finished', '\x0806120b08b299d1d90610a8edc23918012001f2025c0a2434353936366266382d313333352d343638622d383265312d356134636566313938326235122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030b401'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 1, 1, 0, NULL, 'erased', '\x0801120c08b199d1d90610f88eb9de0218018a01150a0670726f6d7074120b08b399d1d9061088e7e41d'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 1, 1, 0, NULL, 'run_started', '\x0801120c08b499d1d90610e0dda39b011801c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 2, 1, 0, NULL, 'prompt', '\x0802120c08b499d1d90610e0dda39b01180152200a04616c65781216426567696e20696e2074686520636865636b6f75742e1803'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 3, 1, 0, NULL, 'command_finished', '\x0803120c08b499d1d90610e0dda39b011801f2023e0a20663061326530336134346536343634646265353439643062623162623962323012166563686f20626567756e203e20626567756e2e74787418012000'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 4, 1, 0, NULL, 'reply', '\x0804120c08b499d1d90610e0dda39b011801da02530a246d73675f38633232626435623335623734386430396366313862373237666335393266661205446f6e652e1a2430316132633434622d396364352d373362312d613331342d396239633663353064346537'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08b499d1d90610e0dda39b01180120016a140801120a28636865636b6f7574291a04616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 6, 1, 1, NULL, 'checkpoint', '\x0806120c08b499d1d90610e0dda39b0118012001727c0a2831373438633734393331356566646161666239663932343466303663653930323437366639316438122864656138373962313038636131396637653432356531316438326333386531613237323565356234180120012a0a28636865636b6f757429300550015a0c08b499d1d90610e0dda39b016204616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 7, 1, 1, NULL, 'lease_changed', '\x0807120c08b499d1d90610e0dda39b01180120016a140803120a28636865636b6f7574291a04616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 8, 1, 1, NULL, 'state_changed', '\x0808120c08b499d1d90610e0dda39b01180120016210080410132a04616c65783204616c6578'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 9, 1, 1, 5, 'reply', '\x0809120c08b799d1d9061098eff9fc0118012001da02530a246d73675f30643234643935383230653034613237616232383935613136303932616237621205446f6e652e1a2430316132633434622d616162622d373062332d613736322d656533383635356663313131'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08b799d1d9061088eceb9f03180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 4, 1, 1, NULL, 'state_changed', '\x0804120c08b799d1d9061088eceb9f0318012001620808022a04616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 5, 1, 1, 1, 'command_started', '\x0805120b08b899d1d90610e88c8a0a18012001ea02570a2436303733613965642d303835362d343463652d626539362d626530666263313961303164122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 6, 1, 1, 2, 'command_finished', '\x0806120b08b899d1d906108896956a18012001f2025c0a2436303733613965642d303835362d343463652d626539362d626530666263313961303164122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ba01'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 9, 1, 1, NULL, 'checkpoint', '\x0809120c08b999d1d90610c8a4a7930118012001728b010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08b999d1d90610c8a4a793016204616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 10, 1, 1, NULL, 'lease_changed', '\x080a120c08b999d1d90610c8a4a79301180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 11, 1, 1, NULL, 'state_changed', '\x080b120c08b999d1d90610c8a4a79301180120016232080410091a267b226572726f72223a7b226d657373616765223a227363726970746564206572726f72227d7d2a04616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 1, 1, 0, NULL, 'prompt', '\x0801120c08b999d1d9061080adddd6011801520e0a04616c6578120650617573652e'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 2, 1, 0, NULL, 'state_changed', '\x0802120c08b999d1d9061080adddd6011801620e08012a04616c65783204616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 5, 1, 1, 1, 'command_started', '\x0805120c08b999d1d90610b0c1b3dd0218012001ea02570a2433313338363330352d643263652d346532312d393634302d646531316631383564626262122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08ba99d1d90610c0bc928d0318012001ca02020801'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08bb99d1d90610b08ca7d603180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 4, 1, 1, NULL, 'state_changed', '\x0804120c08bb99d1d90610b08ca7d60318012001620808022a04616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 3, 1, 1, NULL, 'lease_changed', '\x0803120b08bf99d1d9061090fbd233180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 4, 1, 1, NULL, 'state_changed', '\x0804120b08bf99d1d9061090fbd23318012001620808022a04616c6578'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 41, 1, 2, NULL, 'checkpoint', '\x0829120b08a899d1d9061088eebd4518012002728a010a2862353265353335626231643933666133666235653631646364376465336262623033313532643662122863653131626636386538653364313630343636656632633464636161643735366532303965356362180120022a0a73616d2d6c6170746f7030283801420a0a066275696c642f1001480150035a0b08a899d1d9061088eebd45620373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 42, 1, 2, NULL, 'lease_changed', '\x082a120b08a899d1d9061088eebd45180120026a130803120a73616d2d6c6170746f701a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 43, 1, 2, NULL, 'state_changed', '\x082b120b08a899d1d9061088eebd4518012002620708062a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 46, 2, 3, NULL, 'lease_changed', '\x082e120c08a899d1d90610b08ff89701180220036a130801120a73616d2d6c6170746f701a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 47, 2, 3, NULL, 'state_changed', '\x082f120c08a899d1d90610b08ff8970118022003620708022a0373616d'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 48, 2, 3, 1, 'run_started', '\x0830120c08a999d1d90610f89fb6ee0118022003c202250a05636f6465781207302e3137372e331a08736372697074656422076770742d352e353001'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 50, 2, 3, 3, 'command_started', '\x0832120c08aa99d1d90610a8c7f39c0118022003ea02320a203530306532386234303838643463356339323031663336666134316438623135120c726d20524541444d452e6d641801'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 1, 1, 0, NULL, 'prompt', '\x0801120c08ac99d1d90610f8e2d0d001180152110a04616c65781209427265616b2069742e'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 2, 1, 0, NULL, 'state_changed', '\x0802120c08ac99d1d90610f8e2d0d0011801620e08012a04616c65783204616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 6, 1, 1, 2, 'command_finished', '\x0806120c08ac99d1d9061098c5f1aa0318012001f2025c0a2465323236353033372d383163392d343864622d383364622d343334386134396163613936122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030c201'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08ad99d1d90610e8f7b6a10218012001ca02020801'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 12, 1, 1, 8, 'command_started', '\x080c120c08ae99d1d90610a09b848a0118012001ea023a0a2466363539373163352d303331302d346235642d396634662d6239346363316264366438301210746573742021202d652062726f6b656e1802'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 19, 1, 1, 15, 'notice', '\x0813120b08b099d1d90610e0d6ea15180120018203410a3f546865206661696c75726520676f6573206261636b20746f20746865206167656e742c207768696368206861732031206d6f7265207475726e206c6566742e'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 21, 1, 1, 17, 'reply', '\x0815120b08b199d1d90610f8d0bc3218012001da02530a246d73675f34306539666561396630643534323137393931333235633734333633326235631205446f6e652e1a2430316132633434622d393235642d373433312d623263362d663534653833613862373064'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 9, 1, 1, 5, 'reply', '\x0809120c08b299d1d90610f8f6f5f60218012001da02530a246d73675f65383165643635633766643934613463383834346633653530626561333038361205446f6e652e1a2430316132633434622d393932382d376561302d386564642d326164373264323039386566'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 6, 1, 1, 2, 'command_finished', '\x0806120c08b699d1d90610a0bdf1d10118012001f2025c0a2433303230373733382d306362612d346639322d616165372d323432336330656363376661122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030c201'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 11, 1, 1, NULL, 'checkpoint', '\x080b120c08b799d1d9061080bcded102180120017286010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a06736861726564300a3801420a0a066275696c642f100148015a0c08b799d1d9061080bcded1026204616c6578'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 12, 1, 1, NULL, 'lease_changed', '\x080c120c08b799d1d9061080bcded102180120016a10080312067368617265641a047465616d'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 13, 1, 1, NULL, 'state_changed', '\x080d120c08b799d1d9061080bcded10218012001620808062a04616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 1, 1, 0, NULL, 'prompt', '\x0801120c08b799d1d90610e8e69b9b031801520d0a04616c65781205576f726b2e'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 2, 1, 0, NULL, 'state_changed', '\x0802120c08b799d1d90610e8e69b9b031801620e08012a04616c65783204616c6578'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 7, 1, 1, 3, 'run_started', '\x0807120c08b899d1d90610c8cff9df0218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08b999d1d90610f0be9d3a18012001ca02020801'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 9, 1, 1, 5, 'command_started', '\x0809120b08bb99d1d90610a8ccb24218012001ea022f0a2062626238613566366335343434303663396530626631663130366266353664641209736c656570203630301801'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 7, 1, 1, 3, 'run_started', '\x0807120b08bd99d1d90610d8d4924a18012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 13, 1, 1, NULL, 'state_changed', '\x080d120c08be99d1d90610f8fbba9703180120016210080810022a04616c65783204616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 5, 1, 1, 1, 'command_started', '\x0805120c08bf99d1d90610d8d585e70118012001ea02570a2464393931363830332d616135332d343663642d383063302d353338653331623764643531122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08c199d1d9061088bcfea40118012001ca02020801'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, 1, 0, NULL, 'prompt', '\x0801120c08c599d1d9061080a094d1021801520d0a04616c65781205576f726b2e'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 2, 1, 0, NULL, 'state_changed', '\x0802120c08c599d1d9061080a094d1021801620e08012a04616c65783204616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 5, 1, 1, 1, 'command_started', '\x0805120c08c599d1d90610a88d8bcd0318012001ea02570a2464373134616665612d383832392d343262382d383133322d303866663332363730656637122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 6, 1, 1, 2, 'command_finished', '\x0806120b08c699d1d90610f885c56118012001f2025c0a2464373134616665612d383832392d343262382d383133322d303866663332363730656637122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030fb01'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 7, 1, 1, 3, 'run_started', '\x0807120c08c699d1d90610e0a4e2b00318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08c799d1d906109899959c0118012001ca02020801'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 9, 1, 1, 5, 'files_edited', '\x0809120b08c899d1d90610f8bc880e18012001fa020f0a0d0a09626567756e2e7478741001'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08c899d1d9061090d9bd9f0118012001728d010a2833626665363931353638656566386663393161653466356261386563353262366264336234616435122831303337616262613331626365383261623138396433666463383361666666336361393334363238180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08c899d1d9061090d9bd9f016204616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08c899d1d9061090d9bd9f01180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 12, 1, 1, NULL, 'state_changed', '\x080c120c08c899d1d9061090d9bd9f0118012001621208041001220608c89192991e2a04616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 13, 1, 1, NULL, 'state_changed', '\x080d120c08c899d1d90610e88ae2d90118012001621808051001220608c89192991e2a04616c65783204616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 14, 1, 1, NULL, 'offer', '\x080e120c08c899d1d90610a0e7a7e501180120017ad4010a2463373336633061352d656133612d363336312d356464302d383962346138353063666438122466653734313934322d393663652d346631322d613835612d66366530336437656366363218012204616c65782a0373616d42283362666536393135363865656638666339316165346635626138656335326236626433623461643548025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08c8bcd6d90610e8b9c9ea01'),
	('901f9760-b407-455e-af08-583f981fc0c9', 5, 1, 1, 1, 'command_started', '\x0805120b08c999d1d9061090c2862918012001ea02570a2466316162333234352d323061632d343265382d393839362d303665636532623563303130122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('901f9760-b407-455e-af08-583f981fc0c9', 10, 1, 1, NULL, 'checkpoint', '\x080a120b08cb99d1d90610c0d6d10c18012001728c010a2863653231653663313465356635373363316631346538363732303664616266303833333338316164122837373434636534613530636236336136623436326238373939313561636530623332313066623661180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08cb99d1d90610c0d6d10c6204616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 11, 1, 1, NULL, 'lease_changed', '\x080b120b08cb99d1d90610c0d6d10c180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 12, 1, 1, NULL, 'state_changed', '\x080c120b08cb99d1d90610c0d6d10c18012001621208041001220608ca9192991e2a04616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 5, 1, 1, 1, 'command_started', '\x0805120c08cb99d1d90610f8e699d10218012001ea02570a2463356139313762392d646662362d343638302d393235332d343437383665366532343865122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 6, 1, 1, 2, 'command_finished', '\x0806120c08cb99d1d90610b8eb9bb80318012001f2025c0a2463356139313762392d646662362d343638302d393235332d343437383665366532343865122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030fe01'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 49, 2, 3, 2, 'prompt_delivered', '\x0831120b08aa99d1d9061080bccb0a18022003ca0202082c'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 51, 2, 3, 4, 'command_finished', '\x0833120c08aa99d1d90610888aeea10118022003f202360a203530306532386234303838643463356339323031663336666134316438623135120c726d20524541444d452e6d6418012000300a'),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 52, 2, 3, 5, 'reply', '\x0834120c08aa99d1d90610d0a2bb800218022003da025c0a246d73675f6131313461666664373938303466323438356164656134666132626265336363120e416c6c20646f6e6520686572652e1a2430316132633434622d373630662d373664302d393862302d313165323735363334623434'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 17, 1, 1, 13, 'command_started', '\x0811120c08af99d1d90610b0bb9de50218012001ea023a0a2466646163316639662d343238322d343036632d626362642d3263306634643536633232391210746573742021202d652062726f6b656e1802'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 18, 1, 1, 14, 'command_finished', '\x0812120b08b099d1d9061080f3920918012001f2026b0a2466646163316639662d343238322d343036632d626362642d3263306634643536633232391210746573742021202d652062726f6b656e1802200130fd013801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08b299d1d9061088b0cedc0218012001ca02020801'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08b299d1d90610d0dec6c60318012001728b010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08b299d1d90610d0dec6c6036204616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08b299d1d90610d0dec6c603180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 12, 1, 1, NULL, 'state_changed', '\x080c120c08b299d1d90610d0dec6c60318012001620808062a04616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 9, 1, 2, NULL, 'lease_changed', '\x0809120c08b499d1d90610d8c098e002180120026a140801120a28636865636b6f7574291a04616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 10, 1, 2, NULL, 'checkpoint', '\x080a120c08b499d1d90610d8c098e00218012002727c0a2834336162616132353665363439666530346362656564363964396436366333653935633963666531122837613431613233646237633065316231626637383035636431373161303030373966396334613233180120022a0a28636865636b6f757429300950025a0c08b499d1d90610d8c098e0026204616c6578'),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 11, 1, 2, NULL, 'lease_changed', '\x080b120c08b499d1d90610d8c098e002180120026a140803120a28636865636b6f7574291a04616c6578'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 1, 1, 0, NULL, 'prompt', '\x0801120c08b599d1d90610c890b5d0031801520e0a04616c6578120653686172652e'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 2, 1, 0, NULL, 'state_changed', '\x0802120c08b599d1d90610c890b5d0031801620e08012a04616c65783204616c6578'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 7, 1, 1, 3, 'run_started', '\x0807120c08b699d1d90610e8d6abcf0318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08b799d1d90610b0fed8bf0118012001ca02020801'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 10, 1, 1, 6, 'tokens_used', '\x080a120c08b799d1d9061090f6908c02180120019a03020864'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 7, 1, 1, 3, 'run_started', '\x0807120c08ba99d1d90610c8a3c1c20118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 5, 1, 1, 1, 'command_started', '\x0805120b08bc99d1d90610a0d1ba7218012001ea02570a2465326563393166622d653737382d346262642d393438312d346466306238326463303266122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 6, 1, 1, 2, 'command_finished', '\x0806120c08bc99d1d90610f88fac810218012001f2025c0a2465326563393166622d653737382d346262642d393438312d346466306238326463303266122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030bf02'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 8, 1, 1, 4, 'prompt_delivered', '\x0808120c08bd99d1d90610b0dcf9990218012001ca02020801'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 9, 1, 1, 5, 'files_edited', '\x0809120b08be99d1d9061098e3957818012001fa020f0a0d0a09626567756e2e7478741001'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08be99d1d90610d097abcc0218012001728d010a2831616364386533663264383139393166363437663136313636393330373038623932343532346337122866666239326362623965333839643335643166323362323139343534363235313764373466646230180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08be99d1d90610d097abcc026204616c6578'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08be99d1d90610d097abcc02180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 12, 1, 1, NULL, 'state_changed', '\x080c120c08be99d1d90610d097abcc0218012001621208041001220608be9192991e2a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08c299d1d90610b081a5cd02180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 4, 1, 1, NULL, 'state_changed', '\x0804120c08c299d1d90610b081a5cd0218012001620808022a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 7, 1, 1, 3, 'run_started', '\x0807120c08c399d1d90610b8a6e2ab0218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08c499d1d90610a0bfdc3f18012001ca02020801'),
	('901f9760-b407-455e-af08-583f981fc0c9', 9, 1, 1, 5, 'files_edited', '\x0809120c08ca99d1d90610c8a3b8c20218012001fa020f0a0d0a09626567756e2e7478741001'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 9, 1, 1, NULL, 'checkpoint', '\x0809120c08d099d1d90610b080bf820118012001728b010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030083801420a0a066275696c642f100148015a0c08d099d1d90610b080bf82016204616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 10, 1, 1, NULL, 'lease_changed', '\x080a120c08d099d1d90610b080bf8201180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 11, 1, 1, NULL, 'state_changed', '\x080b120c08d099d1d90610b080bf820118012001621208041001220608d09192991e2a04616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08ac99d1d90610a8fdb3d501180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 4, 1, 1, NULL, 'state_changed', '\x0804120c08ac99d1d90610a8fdb3d50118012001620808022a04616c6578'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 5, 1, 1, 1, 'command_started', '\x0805120c08ac99d1d90610e8b4d4d60218012001ea02570a2465323236353033372d383163392d343864622d383364622d343334386134396163613936122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 10, 1, 1, 6, 'command_finished', '\x080a120c08ad99d1d90610d8e5b3c20318012001f202340a206534393933333830636337383465353439343866376235343239303834323838120c746f7563682062726f6b656e18012000'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 11, 1, 1, 7, 'reply', '\x080b120b08ae99d1d9061088dbc72818012001da02530a246d73675f65643037383935653436663934626661386539656639343366633666353034391205446f6e652e1a2430316132633434622d383530652d376432312d383665632d306335613163623362373330'),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 23, 1, 1, 19, 'command_finished', '\x0817120c08b199d1d90610f8dcecf10118012001f2026b0a2465323133323235622d326232302d343938362d393035352d3735383965653834303239381210746573742021202d652062726f6b656e1802200130d3013801422831633339346236336266656266633637343737333237633538613861623535383266316263393135'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 7, 1, 1, 3, 'run_started', '\x0807120c08b299d1d90610e8e4ace10118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('4f663164-bc8e-4095-8798-54355ccf8919', 13, 1, 1, NULL, 'notice', '\x080d120b08b399d1d9061088c1af251801200182033e0a3c54686520636f6f7264696e61746f722773206f70657261746f72206572617365642031206576656e7420616e64203020636865636b706f696e74732e'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08b599d1d90610e8f0b7d603180120016a10080112067368617265641a047465616d'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 4, 1, 1, NULL, 'state_changed', '\x0804120c08b599d1d90610e8f0b7d60318012001620808022a04616c6578'),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 5, 1, 1, 1, 'command_started', '\x0805120b08b699d1d90610e0e8b87718012001ea02570a2433303230373733382d306362612d346639322d616165372d323432336330656363376661122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08b999d1d90610c8ebbde501180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 4, 1, 1, NULL, 'state_changed', '\x0804120c08b999d1d90610c8ebbde50118012001620808022a04616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 6, 1, 1, 2, 'command_finished', '\x0806120b08ba99d1d90610c8cbd60218012001f2025c0a2433313338363330352d643263652d346532312d393634302d646531316631383564626262122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030b002'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 10, 1, 1, NULL, 'state_changed', '\x080a120c08bb99d1d90610c88ba4f801180120016210080310022a04616c65783204616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 11, 1, 1, NULL, 'checkpoint', '\x080b120c08bb99d1d90610c8e1e68d0318012001728b010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f100148015a0c08bb99d1d90610c8e1e68d036204616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 12, 1, 1, NULL, 'lease_changed', '\x080c120c08bb99d1d90610c8e1e68d03180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 13, 1, 1, NULL, 'state_changed', '\x080d120c08bb99d1d90610c8e1e68d0318012001620a080410022a04616c6578'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 1, 1, 0, NULL, 'prompt', '\x0801120c08bb99d1d90610b8f7ccd0031801520d0a04616c65781205576f726b2e'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 2, 1, 0, NULL, 'state_changed', '\x0802120c08bb99d1d90610b8f7ccd0031801620e08012a04616c65783204616c6578'),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 14, 1, 1, NULL, 'notice', '\x080e120c08be99d1d90610b0e493c503180120018203210a1f616c65782061726368697665642074686520636f6e766572736174696f6e2e'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 1, 1, 0, NULL, 'prompt', '\x0801120b08bf99d1d90610e8d5d0301801520d0a04616c65781205576f726b2e'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 2, 1, 0, NULL, 'state_changed', '\x0802120b08bf99d1d90610e8d5d0301801620e08012a04616c65783204616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 7, 1, 1, 3, 'run_started', '\x0807120c08c099d1d9061098dda1c50218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 1, 1, 0, NULL, 'prompt', '\x0801120c08c299d1d90610c890e5c3021801520d0a04616c65781205576f726b2e'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 2, 1, 0, NULL, 'state_changed', '\x0802120c08c299d1d90610c890e5c3021801620e08012a04616c65783204616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 6, 1, 1, 2, 'command_finished', '\x0806120b08c399d1d90610b8cdf32718012001f2025c0a2436623033633566302d333936642d346333622d613639322d626362396639303039613037122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309601'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 9, 1, 1, 5, 'files_edited', '\x0809120c08c499d1d90610a080d8eb0218012001fa020f0a0d0a09626567756e2e7478741001'),
	('901f9760-b407-455e-af08-583f981fc0c9', 1, 1, 0, NULL, 'prompt', '\x0801120c08c899d1d90610b8bfa582031801520d0a04616c65781205576f726b2e'),
	('901f9760-b407-455e-af08-583f981fc0c9', 2, 1, 0, NULL, 'state_changed', '\x0802120c08c899d1d90610b8bfa582031801620e08012a04616c65783204616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08cd99d1d90610d8ecf62618012001ca02020801'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 10, 1, 1, NULL, 'checkpoint', '\x080a120b08ce99d1d9061098a0e24a18012001728c010a2866666665363637336165633563653935633536333432343535616430343361656166393366313561122861323236303466623364336530396161396238366232643365396332616164376564353764633235180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08ce99d1d9061098a0e24a6204616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 11, 1, 1, NULL, 'lease_changed', '\x080b120b08ce99d1d9061098a0e24a180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 12, 1, 1, NULL, 'state_changed', '\x080c120b08ce99d1d9061098a0e24a18012001621208041001220608cd9192991e2a04616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08ce99d1d90610d0c8bd8c01180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 4, 1, 1, NULL, 'state_changed', '\x0804120c08ce99d1d90610d0c8bd8c0118012001620808022a04616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 5, 1, 1, 1, 'command_started', '\x0805120c08ce99d1d90610f092f18f0218012001ea02570a2466363231383332392d376464382d346131312d393536612d393465373161306433613535122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 6, 1, 1, 2, 'command_finished', '\x0806120c08ce99d1d90610a894a58c0318012001f2025c0a2466363231383332392d376464382d346131312d393536612d393465373161306433613535122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309c02'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 7, 1, 1, 3, 'run_started', '\x0807120c08cf99d1d90610d8c4e8b70218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 12, 1, 1, NULL, 'offer', '\x080c120c08d099d1d90610b0c096ce01180120017ad4010a2463376465646635632d346264612d623761312d356632662d396532303034303466393261122431306639356366662d353264312d343332622d616632372d34373861653465333133376118012204616c65782a0373616d42286265313535373530313936643038356137653465366332346265646638343465326136346437653048025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08d0bcd6d90610b0c096ce01'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 13, 1, 1, NULL, 'state_changed', '\x080d120c08d099d1d90610b0c096ce0118012001621808051001220608d09192991e2a04616c65783204616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 6, 1, 1, 2, 'command_finished', '\x0806120c08bf99d1d90610a8bb8ae70218012001f2025c0a2464393931363830332d616135332d343663642d383063302d353338653331623764643531122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ae02'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 9, 1, 1, 5, 'files_edited', '\x0809120b08c299d1d90610b089f71b18012001fa020f0a0d0a09626567756e2e7478741001'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 10, 1, 1, NULL, 'checkpoint', '\x080a120c08c299d1d9061090f1bdc60118012001728d010a2862313063336561663935633731656238393463393235636236333532316261613731353637373030122864303033613062353961376163346536613736623532323439373937656166353034306665663664180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0c08c299d1d9061090f1bdc6016204616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 11, 1, 1, NULL, 'lease_changed', '\x080b120c08c299d1d9061090f1bdc601180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 12, 1, 1, NULL, 'state_changed', '\x080c120c08c299d1d9061090f1bdc60118012001621208041001220608c29192991e2a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 5, 1, 1, 1, 'command_started', '\x0805120c08c299d1d90610a0b7fcc80318012001ea02570a2436623033633566302d333936642d346333622d613639322d626362396639303039613037122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 10, 1, 1, NULL, 'checkpoint', '\x080a120b08c599d1d90610a0c7c07f18012001728c010a2834363337633163303735633032343364333333376336656665366565323339323465383632656265122835343730346166643136646232306465643731666665306631333730333064633535623638356338180120012a0b616c65782d6c6170746f7030093801420a0a066275696c642f1001480150015a0b08c599d1d90610a0c7c07f6204616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 11, 1, 1, NULL, 'lease_changed', '\x080b120b08c599d1d90610a0c7c07f180120016a150803120b616c65782d6c6170746f701a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 12, 1, 1, NULL, 'state_changed', '\x080c120b08c599d1d90610a0c7c07f18012001621208041001220608c49192991e2a04616c6578'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 13, 1, 1, NULL, 'offer', '\x080d120c08c599d1d9061090a6a3d701180120017adc010a2438373062663738632d303630612d633834382d653164332d396266646133323164646565122432653034643366302d613838322d343636632d383936652d39386334623664323930343518012204616c65782a0373616d3a06596f7572732e42283436333763316330373563303234336433333337633665666536656532333932346538363265626548025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08c5bcd6d9061090a6a3d701'),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 14, 1, 1, NULL, 'state_changed', '\x080e120c08c599d1d9061090a6a3d70118012001621808051001220608c49192991e2a04616c65783204616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08c599d1d906108089ddd702180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 4, 1, 1, NULL, 'state_changed', '\x0804120c08c599d1d906108089ddd70218012001620808022a04616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08c899d1d90610d8a6d59403180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 4, 1, 1, NULL, 'state_changed', '\x0804120c08c899d1d90610d8a6d5940318012001620808022a04616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 7, 1, 1, 3, 'run_started', '\x0807120c08c999d1d9061098b8fc8c0318012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08cb99d1d90610b8d699c101180120016a150801120b616c65782d6c6170746f701a04616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 4, 1, 1, NULL, 'state_changed', '\x0804120c08cb99d1d90610b8d699c10118012001620808022a04616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08d099d1d90610c8c7862b18012001ca02020801'),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 13, 1, 1, NULL, 'state_changed', '\x080d120c08c299d1d90610e0c2b89402180120016210080810022a04616c65783204616c6578'),
	('901f9760-b407-455e-af08-583f981fc0c9', 6, 1, 1, 2, 'command_finished', '\x0806120c08c999d1d90610f88fdb9e0118012001f2025c0a2466316162333234352d323061632d343265382d393839362d303665636532623563303130122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f6718032000309302'),
	('901f9760-b407-455e-af08-583f981fc0c9', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08ca99d1d90610e08eaa5c18012001ca02020801'),
	('901f9760-b407-455e-af08-583f981fc0c9', 13, 1, 1, NULL, 'state_changed', '\x080d120b08cb99d1d9061088f6965f18012001620e08012a04616c65783204616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 1, 1, 0, NULL, 'prompt', '\x0801120c08cb99d1d90610c89394b7011801520d0a04616c65781205576f726b2e'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 2, 1, 0, NULL, 'state_changed', '\x0802120c08cb99d1d90610c89394b7011801620e08012a04616c65783204616c6578'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 7, 1, 1, 3, 'run_started', '\x0807120c08cc99d1d90610b8a0dbae0218012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 9, 1, 1, 5, 'files_edited', '\x0809120c08cd99d1d90610a887f0af0218012001fa020f0a0d0a09626567756e2e7478741001'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 1, 1, 0, NULL, 'prompt', '\x0801120c08ce99d1d90610b0e99c82011801520d0a04616c65781205576f726b2e'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 2, 1, 0, NULL, 'state_changed', '\x0802120c08ce99d1d90610b0e99c82011801620e08012a04616c65783204616c6578'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 14, 1, 1, NULL, 'offer', '\x080e120c08d099d1d90610d881b58703180120017ad4010a2463376465646635632d346264612d623761312d356632662d396532303034303466393261122431306639356366662d353264312d343332622d616632372d34373861653465333133376118032204616c65782a0373616d42286265313535373530313936643038356137653465366332346265646638343465326136346437653048025210746573742021202d652062726f6b656e5a2d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f67620c08d0bcd6d90610b0c096ce01'),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 15, 1, 1, NULL, 'state_changed', '\x080f120c08d099d1d90610d881b5870318012001621708041001220608d09192991e2a04616c6578320373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 1, 1, 0, NULL, 'prompt', '\x0801120c08d499d1d90610c8d9e1d802180152110a036c6565120a476f2073696c656e742e'),
	('0caadffc-1a69-4537-b472-9535101b9109', 2, 1, 0, NULL, 'state_changed', '\x0802120c08d499d1d90610c8d9e1d8021801620c08012a036c656532036c6565'),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 1, 1, 0, NULL, 'prompt', '\x0801120b08d599d1d90610808e840b180152100a026d6f120a476f2073696c656e742e'),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 2, 1, 0, NULL, 'state_changed', '\x0802120b08d599d1d90610808e840b1801620a08012a026d6f32026d6f'),
	('0caadffc-1a69-4537-b472-9535101b9109', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08d599d1d90610f0c8b2a101180120016a130801120a6c65652d6c6170746f701a036c6565'),
	('0caadffc-1a69-4537-b472-9535101b9109', 4, 1, 1, NULL, 'state_changed', '\x0804120c08d599d1d90610f0c8b2a10118012001620708022a036c6565'),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08d599d1d90610d0d9a9f201180120016a11080112096d6f2d6c6170746f701a026d6f'),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 4, 1, 1, NULL, 'state_changed', '\x0804120c08d599d1d90610d0d9a9f20118012001620608022a026d6f'),
	('0caadffc-1a69-4537-b472-9535101b9109', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08da99d1d9061080d7f3c702180120016a130802120a6c65652d6c6170746f701a036c6565'),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 5, 1, 1, NULL, 'lease_changed', '\x0805120c08da99d1d90610f8cdb0da02180120016a11080212096d6f2d6c6170746f701a026d6f'),
	('0caadffc-1a69-4537-b472-9535101b9109', 6, 1, 1, NULL, 'lease_changed', '\x0806120c08db99d1d9061080f294b703180120016a150803120a6c65652d6c6170746f701a036c65652001'),
	('0caadffc-1a69-4537-b472-9535101b9109', 7, 1, 1, NULL, 'handoff', '\x0807120c08db99d1d9061080f294b7031801200182011c080312036c65651a0373616d220a73616d2d6c6170746f7028073801'),
	('0caadffc-1a69-4537-b472-9535101b9109', 8, 1, 1, NULL, 'state_changed', '\x0808120c08db99d1d9061080f294b70318012001620c08012a0373616d320373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 9, 1, 2, NULL, 'lease_changed', '\x0809120b08dc99d1d90610a8ddfa36180120026a130801120a73616d2d6c6170746f701a0373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 10, 1, 2, NULL, 'state_changed', '\x080a120b08dc99d1d90610a8ddfa3618012002620708022a0373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 11, 1, 2, 1, 'command_started', '\x080b120c08dc99d1d90610e0ebe8b70218012002ea02570a2438306231383331322d316664662d346261322d626338382d343535343330303837393938122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('0caadffc-1a69-4537-b472-9535101b9109', 12, 1, 2, 2, 'command_finished', '\x080c120b08dd99d1d906108887dd2a18012002f2025c0a2438306231383331322d316664662d346261322d626338382d343535343330303837393938122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ef02'),
	('0caadffc-1a69-4537-b472-9535101b9109', 13, 1, 2, 3, 'run_started', '\x080d120b08de99d1d906108080a91c18012002c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('0caadffc-1a69-4537-b472-9535101b9109', 14, 1, 2, 4, 'prompt_delivered', '\x080e120c08de99d1d9061080b1ce9d0318012002ca02020801'),
	('0caadffc-1a69-4537-b472-9535101b9109', 15, 1, 2, 5, 'reply', '\x080f120c08de99d1d90610e888efc10318012002da02530a246d73675f33616333613161303165616434373231386634613132616334623238653335371205446f6e652e1a2430316132633434632d343335652d373163302d616235392d663165643137353162373566'),
	('0caadffc-1a69-4537-b472-9535101b9109', 16, 1, 2, NULL, 'checkpoint', '\x0810120c08df99d1d9061090d8e1a101180120027289010a2862653135353735303139366430383561376534653663323462656466383434653261363464376530122862306638633966313735643631326331323461326430353564376662336633623066623830653034180120022a0a73616d2d6c6170746f70300f3801420a0a066275696c642f100148015a0c08df99d1d9061090d8e1a101620373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 17, 1, 2, NULL, 'lease_changed', '\x0811120c08df99d1d9061090d8e1a101180120026a130803120a73616d2d6c6170746f701a0373616d'),
	('0caadffc-1a69-4537-b472-9535101b9109', 18, 1, 2, NULL, 'state_changed', '\x0812120c08df99d1d9061090d8e1a10118012002620708062a0373616d'),
	('e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 1, 1, 0, NULL, 'prompt', '\x0801120c08df99d1d9061098a5ecce021801521d0a026d6f12175761697420666f722061206275737920776f726b65722e'),
	('e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 2, 1, 0, NULL, 'state_changed', '\x0802120c08df99d1d9061098a5ecce021801620a08012a026d6f32026d6f'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 1, 1, 0, NULL, 'prompt', '\x0801120c08df99d1d90610a0bcf8ad03180152150a036c6565120e46696c6c20746865206469736b2e'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 2, 1, 0, NULL, 'state_changed', '\x0802120c08df99d1d90610a0bcf8ad031801620c08012a036c656532036c6565'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 3, 1, 1, NULL, 'lease_changed', '\x0803120b08e099d1d90610e8f4fd63180120016a130801120a6c65652d6c6170746f701a036c6565'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 4, 1, 1, NULL, 'state_changed', '\x0804120b08e099d1d90610e8f4fd6318012001620708022a036c6565'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 5, 1, 1, NULL, 'notice', '\x0805120c08e099d1d90610b8b2deae011801200182034b0a4954686520636865636b706f696e74206661696c65642c20616e64207468652066696c65732073746179206f6e206c65652d6c6170746f703a20746865206469736b2069732066756c6c'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 6, 1, 1, NULL, 'lease_changed', '\x0806120c08e099d1d90610b8b2deae01180120016a130803120a6c65652d6c6170746f701a036c6565'),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 7, 1, 1, NULL, 'state_changed', '\x0807120c08e099d1d90610b8b2deae01180120016209080410052a036c6565'),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 1, 1, 0, NULL, 'prompt', '\x0801120c08e099d1d90610f0cb888202180152130a036c6565120c53746f7020736c6f776c792e'),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 2, 1, 0, NULL, 'state_changed', '\x0802120c08e099d1d90610f0cb8882021801620c08012a036c656532036c6565'),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08e099d1d90610a0cfba8b02180120016a130801120a6c65652d6c6170746f701a036c6565'),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 4, 1, 1, NULL, 'state_changed', '\x0804120c08e099d1d90610a0cfba8b0218012001620708022a036c6565'),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 5, 1, 1, NULL, 'state_changed', '\x0805120c08e099d1d906109880dae60218012001620e080310022a036c656532036c6565'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 1, 1, 0, NULL, 'prompt', '\x0801120c08e099d1d90610b0cad8a303180152110a03696461120a41736b2066697273742e'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 2, 1, 0, NULL, 'state_changed', '\x0802120c08e099d1d90610b0cad8a3031801620c08012a036964613203696461'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 3, 1, 1, NULL, 'lease_changed', '\x0803120b08e199d1d90610c09fe918180120016a130801120a6964612d6c6170746f701a03696461'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 4, 1, 1, NULL, 'state_changed', '\x0804120b08e199d1d90610c09fe91818012001620708022a03696461'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 5, 1, 1, 1, 'approval', '\x0805120b08e199d1d90610d895b047180120018a03290a0561736b656410011a0c6d616b6520696e7374616c6c2a03696461320b08f1b5d1d90610d895b047'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 1, 1, 0, NULL, 'prompt', '\x0801120c08e299d1d90610f0e7ebd0011801520f0a036b696d1208576f726b206f6e2e'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 2, 1, 0, NULL, 'state_changed', '\x0802120c08e299d1d90610f0e7ebd0011801620c08012a036b696d32036b696d'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 3, 1, 1, NULL, 'lease_changed', '\x0803120c08e299d1d90610b0dee2db01180120016a130801120a6b696d2d6c6170746f701a036b696d'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 4, 1, 1, NULL, 'state_changed', '\x0804120c08e299d1d90610b0dee2db0118012001620708022a036b696d'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 5, 1, 1, 1, 'command_started', '\x0805120b08e399d1d90610d0c7f30b18012001ea02570a2439333364303336372d653966342d346664362d396461612d396563366463633864383965122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 8, 1, 1, 4, 'prompt_delivered', '\x0808120b08e599d1d9061090a9fc3c18012001ca02020801'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 6, 1, 1, 2, 'command_finished', '\x0806120c08e399d1d90610b8a28fd80118012001f2025c0a2439333364303336372d653966342d346664362d396461612d396563366463633864383965122d6d6b646972202d70206275696c64202626206563686f2072616e203e3e206275696c642f73657475702e6c6f671803200030ae03'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 7, 1, 1, 3, 'run_started', '\x0807120c08e499d1d90610a8dd8bd80118012001c202230a05636f6465781207302e3137372e331a08736372697074656422076770742d352e35'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 9, 1, 1, 5, 'command_started', '\x0809120c08e599d1d90610b8a8cd960218012001ea023c0a20376363363263643530376161343737653962623131396231666362663262303912166563686f206561726c79203e206561726c792e7478741801'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 11, 1, 1, NULL, 'suggestion', '\x080b120b08e699d1d90610f0cfd55d180120015a1b0a04616c65781213416e206964656120746861742077616974732e'),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 10, 1, 1, 6, 'command_finished', '\x080a120c08e599d1d90610c0e0f9bd0218012001f202400a20376363363263643530376161343737653962623131396231666362663262303912166563686f206561726c79203e206561726c792e747874180120003034');


--
-- Data for Name: feed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed VALUES
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 12, '53597764-b097-4962-9326-620bfcac0b34', 12),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 69, '945081b8-411a-43d0-96df-eb885e8a35bc', 57),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 95, '38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 26),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 108, '4f663164-bc8e-4095-8798-54355ccf8919', 13),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 119, '68c68fdb-b150-4c3e-9254-1cb3645b8a55', 11),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 132, '350a5aad-add5-4aa8-8927-08ae5d48f670', 13),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 143, '371e69af-f24f-4bad-9b6a-3a6e61bd039c', 11),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 156, '6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 13),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 170, '79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 14),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 183, '4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 13),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 197, '2e04d3f0-a882-466c-896e-98c4b6d29045', 14),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 211, 'fe741942-96ce-4f12-a85a-f6e03d7ecf62', 14),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 224, '901f9760-b407-455e-af08-583f981fc0c9', 13),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 236, '5ed50596-0de1-44fe-b029-f7ff908fbe12', 12),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 251, '10f95cff-52d1-432b-af27-478ae4e3137a', 15),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 256, 'c97b9021-af13-418f-b95c-1d98fbcaab9d', 5),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 274, '0caadffc-1a69-4537-b472-9535101b9109', 18),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 276, 'e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 2),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 283, 'e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 7),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 288, 'a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 5),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 293, '97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 5),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 304, '91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 11);


--
-- Data for Name: feed_marks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feed_marks VALUES
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 14),
	('53597764-b097-4962-9326-620bfcac0b34', 12),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 15),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 57),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 12),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 13),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 26),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 13),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 13),
	('901f9760-b407-455e-af08-583f981fc0c9', 13),
	('4f663164-bc8e-4095-8798-54355ccf8919', 13),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 11),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 11),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 5),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 14),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 14),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 5),
	('0caadffc-1a69-4537-b472-9535101b9109', 18),
	('e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 2),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 5),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 7),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 11);


--
-- Data for Name: gap_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gap_events VALUES
	('texts', 'confirmed', 'a7877187-cace-4d16-addf-69d85408acdb', 1),
	('texts', 'awaiting_response', '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 1),
	('texts', 'needs_human', 'a47541db-702b-419a-a267-6f9d36d598f3', 1),
	('texts', 'unresolved', '7e67adfb-7c78-4780-8902-aa1b79743569', 1),
	('texts', 'withdrawn', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 1);


--
-- Data for Name: gap_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gap_steps OVERRIDING SYSTEM VALUE VALUES
	('8e0e06c6-e341-498d-fba5-23f5adab946e', 1, '2026-12-30 00:13:24.417772+00', 'Opened, because alex dropped out.'),
	('8e0e06c6-e341-498d-fba5-23f5adab946e', 2, '2026-12-30 00:13:24.417772+00', 'Offered to sam, by name.'),
	('8e0e06c6-e341-498d-fba5-23f5adab946e', 3, '2026-12-30 00:13:24.842153+00', 'sam said yes.'),
	('6201724c-cda1-2fc2-c94f-82529a5d421c', 4, '2026-12-30 00:13:57.519419+00', 'Opened, because alex dropped out.'),
	('6201724c-cda1-2fc2-c94f-82529a5d421c', 5, '2026-12-30 00:13:57.519419+00', 'Offered to sam, by name.'),
	('6e57dc7d-f3bb-6a24-72f5-1de322dcf033', 6, '2026-12-30 00:14:00.491937+00', 'Opened, because alex dropped out.'),
	('6e57dc7d-f3bb-6a24-72f5-1de322dcf033', 7, '2026-12-30 00:14:00.491937+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('6e57dc7d-f3bb-6a24-72f5-1de322dcf033', 8, '2026-12-30 00:14:00.491937+00', 'Round 1, wave 1: asked sam.'),
	('cf152f03-412a-4556-712c-c57eebe3d3b8', 9, '2026-12-30 00:14:08.615603+00', 'Opened, because alex dropped out.'),
	('cf152f03-412a-4556-712c-c57eebe3d3b8', 10, '2026-12-30 00:14:08.615603+00', 'Offered to sam, by name.'),
	('cf152f03-412a-4556-712c-c57eebe3d3b8', 11, '2026-12-30 00:14:08.867+00', 'The offer was not accepted.'),
	('a7877187-cace-4d16-addf-69d85408acdb', 12, '2026-12-30 00:14:32.13117+00', 'Opened, because First dropped out.'),
	('a7877187-cace-4d16-addf-69d85408acdb', 13, '2026-12-30 00:14:32.13117+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('a7877187-cace-4d16-addf-69d85408acdb', 14, '2026-12-30 00:14:32.13117+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('a7877187-cace-4d16-addf-69d85408acdb', 15, '2026-12-30 00:14:32.425935+00', 'Sécond said no.'),
	('a7877187-cace-4d16-addf-69d85408acdb', 16, '2026-12-30 00:14:32.626523+00', 'Third said yes.'),
	('094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 17, '2026-12-30 00:14:32.956939+00', 'Opened, because First dropped out.'),
	('094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 18, '2026-12-30 00:14:32.956939+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 19, '2026-12-30 00:14:32.956939+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('a47541db-702b-419a-a267-6f9d36d598f3', 20, '2026-12-30 00:14:33.401691+00', 'Opened, because First dropped out.'),
	('a47541db-702b-419a-a267-6f9d36d598f3', 21, '2026-12-30 00:14:33.401691+00', 'Raised a decision. The rules leave nobody to ask.'),
	('7e67adfb-7c78-4780-8902-aa1b79743569', 22, '2026-12-30 00:14:33.680503+00', 'Opened, because First dropped out.'),
	('7e67adfb-7c78-4780-8902-aa1b79743569', 23, '2026-12-30 00:14:33.680503+00', 'Raised a decision. The rules leave nobody to ask.'),
	('7e67adfb-7c78-4780-8902-aa1b79743569', 24, '2026-12-30 00:14:34.078137+00', 'alex chose to leave it uncovered.'),
	('2b345b24-9d65-4894-9062-22ae4bb2b4fa', 25, '2026-12-30 00:14:34.303811+00', 'Opened, because First dropped out.'),
	('2b345b24-9d65-4894-9062-22ae4bb2b4fa', 26, '2026-12-30 00:14:34.303811+00', 'The offline planner puts first whoever has had the fewest requests in 7 days.'),
	('2b345b24-9d65-4894-9062-22ae4bb2b4fa', 27, '2026-12-30 00:14:34.303811+00', 'Round 1, wave 1: asked Sécond, Third.'),
	('2b345b24-9d65-4894-9062-22ae4bb2b4fa', 28, '2026-12-30 00:14:34.572464+00', 'alex withdrew it.');


--
-- Data for Name: gaps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gaps OVERRIDING SYSTEM VALUE VALUES
	('a7877187-cace-4d16-addf-69d85408acdb', 5, 'confirmed', 1, NULL, NULL, false, 'p1', 'p3', 'Has flu.', 'confirmed', 'unspecified', 4, 1, 1, '2026-12-30 00:14:32.122961+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea201390a027032120753c3a9636f6e64180122010d2a2553c3a9636f6e6420686173206265656e2061736b656420696e207468697320726f756e642ea201350a02703312055468697264180122010d2a23546869726420686173206265656e2061736b656420696e207468697320726f756e642ea2018d010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2b466f7572746820686173206e6f20666f6f642063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019f010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a2a466966746820686173206e6f20666f6f642063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-30 00:14:32.12312+00', '2026-12-30 00:14:32.626523+00'),
	('8e0e06c6-e341-498d-fba5-23f5adab946e', 1, NULL, NULL, '945081b8-411a-43d0-96df-eb885e8a35bc', 1, true, 'alex', 'sam', '', 'confirmed', 'unspecified', 4, 1, 0, '2026-12-30 00:13:24.374876+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', NULL, '2026-12-30 00:13:24.374987+00', '2026-12-30 00:13:24.842153+00'),
	('cf152f03-412a-4556-712c-c57eebe3d3b8', 4, NULL, NULL, '10f95cff-52d1-432b-af27-478ae4e3137a', 1, true, 'alex', NULL, '', 'unresolved', 'unspecified', 4, 1, 0, '2026-12-30 00:14:08.450064+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', NULL, '2026-12-30 00:14:08.450197+00', '2026-12-30 00:14:08.867+00'),
	('6201724c-cda1-2fc2-c94f-82529a5d421c', 2, NULL, NULL, '2e04d3f0-a882-466c-896e-98c4b6d29045', 1, true, 'alex', NULL, 'Yours.', 'awaiting_response', 'unspecified', 3, 1, 0, '2026-12-30 00:13:57.458681+00', '\x18012080a30540ac0248185008', '', NULL, '', 0, 0, 0, NULL, '\xa201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642e', '2226-11-13 00:13:57.451466+00', '2026-12-30 00:13:57.458842+00', NULL),
	('7e67adfb-7c78-4780-8902-aa1b79743569', 8, 'unresolved', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'unresolved', 'unspecified', 5, 1, 0, '2026-12-30 00:14:33.674219+00', '\x08011002180220c0d10230880e380648185008', '', NULL, '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2013d0a027032120753c3a9636f6e642201042a2b53c3a9636f6e6420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea201390a027033120554686972642201042a29546869726420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea2018c010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2a466f7572746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019e010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a29466966746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-30 00:14:33.67434+00', '2026-12-30 00:14:34.078137+00'),
	('2b345b24-9d65-4894-9062-22ae4bb2b4fa', 9, 'withdrawn', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'withdrawn', 'unspecified', 4, 1, 1, '2026-12-30 00:14:34.295715+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea201390a027032120753c3a9636f6e64180122010d2a2553c3a9636f6e6420686173206265656e2061736b656420696e207468697320726f756e642ea201350a02703312055468697264180122010d2a23546869726420686173206265656e2061736b656420696e207468697320726f756e642ea2015f0a0270341206466f757274682202020b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea201720a02703512054669667468220301050e2a144669667468206973206e6f74206163746976652e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', NULL, '2026-12-30 00:14:34.295838+00', '2026-12-30 00:14:34.572464+00'),
	('6e57dc7d-f3bb-6a24-72f5-1de322dcf033', 3, NULL, NULL, 'fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, false, 'alex', NULL, '', 'awaiting_response', 'unspecified', 3, 1, 1, '2026-12-30 00:14:00.461804+00', '\x18012080a30540ac0248185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa201510a04616c65781204616c65782202030a2a19616c65782064726f70706564206f7574206f6620746869732e2a24616c6578277320776f726b657220697320617420697473207573616765206c696d69742ea201320a0373616d120373616d180122010d2a2173616d20686173206265656e2061736b656420696e207468697320726f756e642ea2013e0a047465616d12047465616d2201072a2d7465616d20686173206e6f20776f726b65722074686174206d61792072756e20746869732070726f6a6563742e', '2226-11-13 00:14:00.491937+00', '2026-12-30 00:14:00.46195+00', NULL),
	('094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 6, 'awaiting_response', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'awaiting_response', 'unspecified', 3, 1, 1, '2026-12-30 00:14:32.947384+00', '\x08011002180220c0d10230880e380648185008', 'offline', '{}', '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2010f0a027032120753c3a9636f6e641801a2010d0a027033120554686972641801a2015f0a0270341206466f757274682202020b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea201720a02703512054669667468220301050e2a144669667468206973206e6f74206163746976652e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', '2226-11-12 12:14:32.956939+00', '2026-12-30 00:14:32.94753+00', NULL),
	('a47541db-702b-419a-a267-6f9d36d598f3', 7, 'needs_human', 1, NULL, NULL, false, 'p1', NULL, 'Has flu.', 'needs_human', 'nobody_eligible', 4, 1, 0, '2026-12-30 00:14:33.392573+00', '\x08011002180220c0d10230880e380648185008', '', NULL, '', 0, 0, 0, NULL, '\xa2012a0a027031120546697273742201032a1a46697273742064726f70706564206f7574206f6620746869732ea2013d0a027032120753c3a9636f6e642201042a2b53c3a9636f6e6420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea201390a027033120554686972642201042a29546869726420686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642ea2018c010a0270341206466f75727468220302040b2a24466f7572746820686173206e6f74206f7074656420696e20746f2072657175657374732e2a2a466f7572746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a27466f757274682068617320717569657420686f75727320756e74696c2030383a3030205745542ea2019e010a0270351205466966746822040104050e2a144669667468206973206e6f74206163746976652e2a29466966746820686173206e6f2076616e2063657274696669636174696f6e206f6e207265636f72642e2a24466966746820686173206e6f20617661696c6162696c697479206f6e207265636f72642e2a24466966746820686173206e6f206d61696c2061646472657373206f6e207265636f72642e', '2498-11-16 14:00:00+00', '2026-12-30 00:14:33.392738+00', NULL);


--
-- Data for Name: grants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.grants VALUES
	('c510ed92-b316-41bb-a2e9-4fcfff746a16', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '560f6b4c-b350-4024-8dfa-385c0caaa736', '{}'),
	('3928f2b9-eb1c-4e38-a41e-c0e91d34a216', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '80781c34-5614-404e-a5ba-9093d080cfce', '{"cat rule.txt"}'),
	('1e922a29-27d3-4d83-b449-f9a77fbeaf47', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', '{}'),
	('2def4431-55a0-46fd-a30d-362424f01d8b', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '1c4251c9-66f6-4ed0-8228-a37cb468de42', '{}'),
	('06855172-376d-4355-8c10-7944ed1b59ce', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '6feba151-6e58-4442-8590-d4664c9ff729', '{}'),
	('123cfd3b-b770-4c38-99d2-c87f50b741bb', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'c27bab80-5daa-4f96-a173-454a138332f6', '{}'),
	('49456a28-068d-47a3-94ad-8378bfe3f00d', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '9630831d-2606-4f95-9984-168770c9e403', '{}'),
	('c54bd825-b08d-44ed-b9d2-638344770f39', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', '{}'),
	('3f8ec356-c881-46da-a555-dcac18c7892d', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', '{}');


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'd6e3aea6-10a3-424f-ace6-70178bfe986b', '\x44651acea7c8c04f93653586e145cc0481a857c8593c8aa0b1bec514fb715aaa', '3689abf6-c238-47f7-9f8e-c097eaed14c1', '2026-12-30 00:13:10.753354+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '224fae29-b90e-467d-bfb8-dd7db2f13a84', '\xac19a5a28f7326ba3fbc7677682ab62c255e49068e162d2f907fad3116e3dec8', 'a53e8395-9d0a-407d-81e8-a1746f367352', '2026-12-30 00:13:10.872022+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '6029688a-2671-45d0-9765-613b0fb85901', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '53597764-b097-4962-9326-620bfcac0b34', '2026-12-30 00:13:11.248652+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'cf5d2e31-0a49-496f-abf1-47b1679a802e', '\xea50b44e2d659bacd6da991f2282fecda7785105500037cbc9315d3b817b4a0f', '41889eca-4f0a-404c-8968-e1bd512c2fda', '2026-12-30 00:13:20.013269+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'dc72163d-ceff-4e2c-991c-eee09a7e507b', '\xa3b4c8e9674f5a191eec7b0c30f0e12d71ad19f4f11f73f703005278bc2dec4f', '56e18dcf-6822-41ed-b9d8-b042809f459c', '2026-12-30 00:13:20.232602+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'a1b5c0a9-9e36-4ca5-be1d-bc8942756ecc', '\x96b60a24528bdc6732c3b364745a1f678b3ffb0edea2a1e848156f4178707073', '945081b8-411a-43d0-96df-eb885e8a35bc', '2026-12-30 00:13:20.847628+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', '49d10283-4588-45d2-b765-8e50f02f82c9', '\x4d62222e5f36246cb0927c727888eec7ae7253d75e2666dea25d3bb3e593c01b', '01469a48-1062-4b3b-86f2-aeb2c1a35b6c', '2026-12-30 00:13:24.025541+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '419b0649-cf5e-4ca6-b7f4-c3ecf9ab338a', '\x4a2c4e866a408843ddbf01ab37b2824541117823b44d92161df984f4887d9ac5', '49437ccc-0e6e-4cb7-b5cd-8dcfefa6fc0d', '2026-12-30 00:13:24.115393+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', '5cb03ea9-9c37-41df-8e78-db4b5ca08e89', '\x90c763fb351f5a75bd9b4e41177c8b335a1ea3dcf7bd31693723cab9ec1e8e06', '2bbe4659-4c4a-4586-9e2c-142a9e72e6e1', '2026-12-30 00:13:24.20811+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '9d87e774-7831-40bf-8916-d96c604f7d5e', '\xcdd2cd4ec264f1969f0a47e194e41290afcb4087294d9ed5858b3703b6b8e7b0', '6eec0817-a71a-4531-8dd2-ab4293d365da', '2026-12-30 00:13:24.293861+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '472adbb7-da1d-4c17-a466-78ff51a2d5e2', '\xf1deb1528cb2fd6e13565ec6b9f2ba93d710abe14eaef375b9094ef5254a3c63', '0e2daf0d-afd8-4cd9-9a91-faec9a58c772', '2026-12-30 00:13:24.364316+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', '3843e8fd-aea8-4635-8dcd-333c4dcb1ea5', '\x86b69f0a0e6ee85251e1a14747259c42fadf0a4755653e74eb8624717a8b9026', '0ca70746-6474-44a6-a538-e29fb6fe2869', '2026-12-30 00:13:24.716669+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', '2b02f3d3-84b8-48e9-9da0-0dd2b0eebfab', '\xb351dd4641c9eca17c10960b8b6b51a9c947ad57c5cfbbd1d7a8a46b81629c71', '8800c342-2357-4347-9e87-d64472b4f9ff', '2026-12-30 00:13:27.232864+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', 'd26afc6a-9b18-48bd-a78f-cb116d6c62e8', '\xdd6ca9df58e47c9f2f6686758ddf90dc34f19bf77bcd48ddd5885f27412b922a', '3e193cac-5653-4908-9fa9-a37ee7fa2b46', '2026-12-30 00:13:28.29367+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '5df6212c-b2fa-4014-8c84-9bca4d7a7b53', '\xdfaf8271ab8dd38cd16c1ce89072fab9734bfad479280bba976b14a189ca0372', '38187ed1-b2e9-4527-b03e-2b1fd23db8b8', '2026-12-30 00:13:32.436494+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '8f2aeb92-672d-4abf-ad93-87fd76eae124', '\x020eae5d0dd610f1103c8bc50c22f712f0f43cd40cab926307c36032889e8194', '4f663164-bc8e-4095-8798-54355ccf8919', '2026-12-30 00:13:37.731675+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'c216c6f0-38b4-4b8e-8a82-b12c7e5817f9', '\x440378229ff905973da620731e5f1a2df3d0b4f86065b832fd0ed21301b3a8dc', '68c68fdb-b150-4c3e-9254-1cb3645b8a55', '2026-12-30 00:13:40.323009+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '7f5a306d-8382-496d-b76a-caf05f56b1c4', '\x27d2e09ffaadacaea9f5de0ff78aef1a6373842e2496708b4045fac70b0eb281', '87e65066-e709-42ce-b08c-72dd50771e41', '2026-12-30 00:13:40.733488+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'bec2186c-3b07-4822-966c-26f2875c5443', '\x1644a0146c278721a1729b726e721682073d900fd3c2a8e6feabd2d832cec25f', '8096c615-1c3d-4b36-818f-de328bb93894', '2026-12-30 00:13:40.873572+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'a3a391e8-5152-451a-9160-559e95df9489', '\xb62495ccfbe9a399514cb5bf710c10a247404b367e21c6e85b8065374314d4e5', 'cdaba4d8-e46c-4a70-9663-0708708714c0', '2026-12-30 00:13:41.046899+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '196b1a98-06f7-461d-a9c9-9d669fee2880', '\x63e42866e6b80375db4072aea0081ac497a0559be3ca7f1965b64ff6549d0921', '9f1dfcb2-d510-43fc-befb-5aac407102d1', '2026-12-30 00:13:41.888419+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '47e5e552-ed0e-467e-b21b-6101811a1b62', '\xaf5910c9c988a09bcfc1656129208fe4bdfe432e6a99657bd93660714beb007e', '350a5aad-add5-4aa8-8927-08ae5d48f670', '2026-12-30 00:13:41.971048+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '3dbb2233-e6b2-4df9-b11f-28bb82f9e783', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '371e69af-f24f-4bad-9b6a-3a6e61bd039c', '2026-12-30 00:13:43.859961+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'bd83aefc-b85d-43d1-8201-2ea3a9e1fa33', '\xd5c7bef27dab9894729de96ee8a61d0ddd6b191af6d9875232f31c74144d98ba', '6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', '2026-12-30 00:13:45.447287+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'd8719618-9600-4d69-b3ba-04ae3d5825c0', '\x293936fb1e15f7b51bcc6858f853e44f0bd4a147d87451506dd22068210c55e3', '1221fb19-0b77-4ce6-a0fb-08ccc0c041e3', '2026-12-30 00:13:47.517691+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'c51a81e8-220c-4f41-a1bb-31d065b508b5', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', '2026-12-30 00:13:47.968767+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '9b947f4c-272c-4daf-a6f6-5f3f28630ad7', '\x81a23cde7db0b9621313a14e8d9998ff634745e90133532483901887ab0b161a', 'd8273c6f-567c-4d35-b7cb-fbe22baea112', '2026-12-30 00:13:50.844965+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '45effcb7-03f4-4334-93fe-283a49080fc0', '\x9954aab4f6b59882f6022169343753f1c1c49ca084e9457d7f0752f6e4e28397', '6103a3d1-4a5d-4b93-82e5-ce23fdcbc2b0', '2026-12-30 00:13:50.946777+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '006016cc-d49c-4acb-8c62-89045e00c9cd', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', '2026-12-30 00:13:51.099345+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'e415ef72-269c-48eb-8cb2-9384a7ddc164', '\x5efa1468b727396d16a55656d214994fe2c6e68e1d161be15728a873de247f8d', '959672cc-c779-40f7-a780-1580d3e4694a', '2026-12-30 00:13:54.577628+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'de94328d-0b78-445e-b9d8-be08d3840eb9', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '2e04d3f0-a882-466c-896e-98c4b6d29045', '2026-12-30 00:13:54.675479+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '8e4862ca-9854-4622-b719-30aa160b1790', '\x16bdaff15dc85c2fdff8b8d4b9d6203b4b9a8d2adcc935ff2c31dfd7521cb4a8', '1fe17a00-7be8-4724-950c-ccd16541ed36', '2026-12-30 00:13:57.445167+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '770f2753-fff3-4077-94d8-cbee881a08d0', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', 'fe741942-96ce-4f12-a85a-f6e03d7ecf62', '2026-12-30 00:13:57.703518+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '7b556d16-fcb9-419d-8963-3e1f333ee516', '\x202e10f1682fc10701fd1e9198990ceba8f2a25eed19f1b5eeab1748a5b0f7c9', '27714a7a-b5c4-4262-b6ca-807e837e6179', '2026-12-30 00:14:00.455113+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '2a15c6a8-ad2b-463a-ae2b-958007775ce7', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '901f9760-b407-455e-af08-583f981fc0c9', '2026-12-30 00:14:00.807448+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '6cf28dd7-a411-49f7-ae41-605d3f697417', '\xe5fb6433e8f3478478c51f1d004f7aba9da68e9656808d7db7e6c1e3ce5d3514', 'c4e1eb97-e88c-4092-9aa6-51169772db07', '2026-12-30 00:14:03.192736+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '64b6be8d-c341-47be-aa42-22944a56b3f8', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '5ed50596-0de1-44fe-b029-f7ff908fbe12', '2026-12-30 00:14:03.379419+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'ebb6c6dc-5782-470f-adeb-132a378ae604', '\xb972d93ced3d859b1acb7f8a7afd490df200529c3983fef45b9021b4589464fa', '10f95cff-52d1-432b-af27-478ae4e3137a', '2026-12-30 00:14:06.268058+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'ef15fa1b-c807-4947-9bdb-9e9e86e555fd', '\x7b4ba054208a863328edbfe2be675c897efd7bc1ed24fc3722820bee11a3a510', '2ce515a0-71cd-41ce-8e05-25fc4790e333', '2026-12-30 00:14:08.428293+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', 'e60ebf31-baf3-42ec-9a44-c1a10651630a', '\xfa2f45ad3d16909033a3d2215e9cd50e44b414f5c14d0576d516920880309ce2', '1b057e86-1e24-4334-aba4-172eef9181d8', '2026-12-30 00:14:08.816147+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '194820a4-f9cc-40ed-9bab-b73565b16fad', '\xc23f554d98c8dcd068dbd43345c20a18dcbfbfb37fdbb4c0b558beed5eb0c5bc', '1941d578-3798-4bd8-a7e8-2fc7ee902506', '2026-12-30 00:14:09.091608+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '3abfe82f-6ad4-4fae-93e5-8ea79d186508', '\x13adecadd9207f93cab56c3d9d98144bd1a158dfaf56d6e52617415cfe716000', 'd5676092-613b-4e4b-a2fd-658f52f5c202', '2026-12-30 00:14:09.347797+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '07a35e20-4b52-47e6-b22e-5bfa6c7c9a08', '\xe59f25873939552a5889d228281dd8ec7ae960914d2194ca79234e4c1cf4721a', '5f72413d-66c9-44fb-a2a7-a047f764ac02', '2026-12-30 00:14:09.948874+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'b00c8413-ffe5-4398-b379-52fa6b247e3f', '\x050f898d01007fa7e189d96a95fadcf71c0c35de8bf5a79d717781f586960782', 'd34994a8-3339-417e-897a-9da77eea1e69', '2026-12-30 00:14:10.291792+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '60642489-da22-4d42-be60-ed7382ca3fa6', '\x9363e71352ea4f0a58e8bd7ef135c8254f2e87b594ba2c87696740f59fb27c6e', '397b3fc7-64ed-4412-bda5-6cd93e23cab2', '2026-12-30 00:14:11.040053+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '8090f647-3df1-4509-8a1c-fdbd4b6f6fb0', '\x62a8ab1eeadfc8d4d89738e23ff8234e8ed5d2964258e686e554830d41694e74', '6d174f24-4d05-4494-be04-b73ea50d1152', '2026-12-30 00:14:11.335543+00'),
	('1c4251c9-66f6-4ed0-8228-a37cb468de42', 'eb1e6985-911b-4bae-bb8b-f722daf3787e', '\xb181abc38dcdef66f6615a5dab2cef8fa5d773f60740e86ff87ae81d36ef7629', '0caadffc-1a69-4537-b472-9535101b9109', '2026-12-30 00:14:12.708012+00'),
	('6feba151-6e58-4442-8590-d4664c9ff729', '712c5b05-1c19-41c3-a719-78f488d8f52b', '\x7d2c32cae18bbc355e97b5df54d556fb9587abfec5d92fec8d4ff085e8504df0', 'c97b9021-af13-418f-b95c-1d98fbcaab9d', '2026-12-30 00:14:13.009542+00'),
	('80781c34-5614-404e-a5ba-9093d080cfce', 'f1447be6-b6ed-4541-b91a-4795587421e0', '\xacd74ed2c90434fb7c6e413022d96a16ec6c2b96d7a34388f550696638a2e4ef', 'f832b7eb-89d3-481a-ad95-82696528f4a3', '2026-12-30 00:14:19.882961+00'),
	('6feba151-6e58-4442-8590-d4664c9ff729', '35da05b8-9d6b-4a72-8bec-5e2f699a0777', '\x7b4779c83957a9948301e0cc1568c3d0e21f53d4e4f11d19affe5d22449b0cfc', 'e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', '2026-12-30 00:14:23.682393+00'),
	('1c4251c9-66f6-4ed0-8228-a37cb468de42', '15129150-c4c0-45fd-b363-fcd0a20b7f02', '\xc8cdcf1317151b6f3f8843556438b639786d71e9b084564e772d435b7df24952', 'e745c3b3-7544-4db4-a5fa-3654d3a7db3b', '2026-12-30 00:14:23.89871+00'),
	('1c4251c9-66f6-4ed0-8228-a37cb468de42', '8b093939-e35e-4b62-98e4-626e9a5c5055', '\xc696c429f1ab2691e04666603ae7ae437af3bf1c04b8faa761a745ebec97584d', 'a0bd19a4-657d-441a-bef8-e9a7e856fb9b', '2026-12-30 00:14:24.533098+00'),
	('1c4251c9-66f6-4ed0-8228-a37cb468de42', '5a036da2-e504-4edb-be72-9e558d1e995d', '\x72d4be8a864a1f400141e16e47cde07b1a595a9c70db34bd6b70d21d0e0dda9c', '4a90abce-4598-4f14-8e33-f739836c2b08', '2026-12-30 00:14:24.743341+00'),
	('c27bab80-5daa-4f96-a173-454a138332f6', 'ce8e064c-0021-4603-add9-c939e3e5df76', '\x2b363621a87dcbd9b3f9161ea37b167c56c02ba159b2f05cca855a3b95b9f3e5', '97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', '2026-12-30 00:14:24.878041+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '0d46a449-941f-4c82-b2c1-14efa48dcb0e', '\xebeea08cc204e43337a98b497255783109661aa12cd2236e4860686e60b986e0', 'ba23a2c7-00aa-4ddd-bd6f-4c9fcb662f15', '2026-12-30 00:14:25.222049+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'bf773797-317c-4c5a-8d85-fcfcccca654b', '\x06885215664750911c47a34dca424f2133fe816140d9c41d6fd6fa4bd27a97a3', '67c50950-9943-4919-bb21-45117fa7f74b', '2026-12-30 00:14:25.536877+00'),
	('9630831d-2606-4f95-9984-168770c9e403', '81f2aa1e-5ee2-46ab-ab4a-36115e2ad4d8', '\x1271263b19e43564469fa372c2c9d46e62337c066864d44ac820db5ba9267466', '91b81d7b-a77d-4739-94eb-ee4f2700d2b1', '2026-12-30 00:14:26.431259+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '0e990dca-eaf1-4e7c-bc87-272469449dcd', '\x408958ac44113005027a94ab8eea4ca7f14ffe751305cf585033a9257dd9f21d', '95779f18-1423-4b33-9e1f-7a5258ca8586', '2026-12-30 00:14:30.193822+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '879559f3-7c37-4bd9-802b-1e4b42bb7206', '\x7195682f2d30f42bb8f553427a2e4fb620aa853163299deca3d6d2e72db7266f', '99db670b-3baf-46f7-97d6-5b5c9bdb7e30', '2026-12-30 00:14:31.581067+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '3cb83dca-246e-43b7-98fb-391c1ad6cbd5', '\x611f0ba49f05b731177f37cad066645fcd178b83d717c1b31cc703ae2f9c4a85', '7c8f7b91-1a7e-49ed-8096-04bbada8ab59', '2026-12-30 00:14:31.717409+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '996076c5-9615-40ec-843a-fbba3c2e5e1e', '\x782905cce9aa960ea73b9a4289b8f98187d05aed58b4c414365e7b7dbc015faf', '9fe6969b-7090-4fa8-a49e-003c6e768646', '2026-12-30 00:14:32.081801+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '1152b41a-c99e-432a-afff-5f4a490080ff', '\x10440ee492253903a90e142c1ec1f602ea760bfcc0060307b18763c70e56799c', '0671a179-ed62-45bb-82ba-b5f0f578c90a', '2026-12-30 00:14:34.07325+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '570a57fb-cc88-46bf-ba45-a98ea66d5140', '\x91247c94aa0f2b70c886c551889d6847a8249ff28cb3618117d92dfa95a01cd7', '91fa46df-ee70-40a1-bf58-6864b5a9f993', '2026-12-30 00:14:34.534664+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'd7414e8c-6dd3-4c6c-967e-7df0cd1eef3b', '\xf92061bf9ccd3a66a224563385931f01c8db2d3c025f5efc4fd67cddc656b480', 'ce2547ad-840e-4b5c-8195-13a580050a5b', '2026-12-30 00:14:34.963316+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '8d11a676-d34f-49c0-b92b-1816886bca94', '\x99751e2526273c7335db591990da718cd4152493650741c5cc17cafa4ce7b41a', '787f2d37-9f3f-4b5c-86ec-cc9f1399315f', '2026-12-30 00:14:35.178752+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '9a854881-0957-48de-af33-27fc848eedb4', '\xf01ea8c4bd56f18456753749a55cc9c3dac614813238911e7b71f2445ca72059', 'fc561125-88f8-4d82-a113-6fcd4d5e6374', '2026-12-30 00:14:35.424456+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '3f72455f-d2db-4257-aeb4-1619548fe72e', '\x668b565c36106f5e14618bef46debbed5cbe1268e3ef4bce7cfac4a8ecfcfd78', '502a202d-29a1-4a6c-93a2-f9c16a44a920', '2026-12-30 00:14:35.591306+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'f2e45719-1360-40da-a65a-cec20f14eda9', '\xd3f35ea6f8bfbbcc6129a1c8b4724dbf08d166e60ca9ea0f1cebee0733b23c50', '994d571d-0204-47a5-b155-a8143764ce92', '2026-12-30 00:14:35.92813+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '6a865a1a-7cc1-4f23-ba03-b63e0f3e0a30', '\x8ce099c51361aedfc4f144b5f093626fa723e4d184f2cc93578e26bbe328fee4', '72b0b7bc-5f80-42ae-a8e3-fd470638526e', '2026-12-30 00:14:36.43876+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '4633526e-1ef0-4771-9454-65755ae9ef33', '\x1b9a35f0e8c5d7b9fe9c6ca3df8bd85983bd79ef0c22fe7143da50ec92b69107', '7a1d268f-920b-48fa-8d38-defef5b4dddf', '2026-12-30 00:14:36.528598+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'a9033b0e-9806-4298-8838-385798e01613', '\x504dc697f14e0bd103547714fe8d43ab7bcc51bd9d19ac496f87af0ad82b86e8', '9af9b444-8e89-43f1-b89b-7eb54d4f8b07', '2026-12-30 00:14:36.860546+00'),
	('f27505bf-b5ad-421e-9995-d1e73d9cb807', '0a5e4103-3163-4767-aa41-56f6cf85ed7a', '\x4daeb1436af575fc5f5749c0112af799104ca5a6bbe8f7cae4acf50a3a60dcf7', 'e3ead57c-e361-4516-ae2f-89b1e22c8fb2', '2026-12-30 00:14:37.334718+00'),
	('f27505bf-b5ad-421e-9995-d1e73d9cb807', 'dda48f5a-fcdf-47a2-8a8e-de7e8ef0e3e0', '\x178f77e2b097e96e25007ed5a94c7705eb85dfa1281c28fb96407c1415045058', 'f8cb5d89-de4d-4f00-941f-b19687eb13c0', '2026-12-30 00:14:37.546036+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '48d10d10-34df-4bdb-9568-2550a7cbfc80', '\xc1061e001ef9329f28af722e7ef0eee36f7f7e5320e97defba75c0161cde47f9', '69649a31-bb1e-4b17-a48d-75c12c556470', '2026-12-30 00:14:37.661879+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '3ef27a89-acfe-4fce-b770-68e779af3de4', '\xd83b4c8994ca9324b2e774d5a5d53b0bddfd3cfe757960203021c7c734862732', '947263dd-8b65-4e20-85c0-aa600acfcb3f', '2026-12-30 00:14:37.879747+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '64d9fbd7-3d6f-49ec-8dc7-cd40522d1f69', '\xf1a1deb1852ea23693c5597015d707cfa4f1fb6ba7a08a70b95645cbc7455c7e', '046c46af-871f-4f95-935e-10b95e5a898b', '2026-12-30 00:14:38.638091+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '7d581a7d-c2d7-480b-9a5f-b8df02865b80', '\x76e524d0aacf11b0ce4b544987083b2e1541216d25b700ef57d98205bc65dbe2', 'de8ee7e0-6296-4c7b-a2ae-1765dd71d664', '2026-12-30 00:14:38.75158+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'ce360cee-7107-4ece-8330-a08828337f38', '\x1fe94344f27e7224c0ccbf5b637258f0cbf855092527e44947473f88937fff80', 'cad401b1-701b-40cd-98fd-39f05a65d924', '2026-12-30 00:14:38.965653+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 'ee67c3ef-5bc1-475e-b1ff-0a6eafe0623c', '\x441bf6e7b2ea221d3514b1523ba3854bf79894e8dd2b8ccc96d5da3e30260d5f', '5d74894b-2c60-4500-9327-0ccc53ce52c1', '2026-12-30 00:14:39.111986+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '56efefbe-b1eb-455d-8e18-a06f745589dd', '\x3672ffe3b9d56215157e05d3d6c6786fcfe2a51eddfc2b2f07a49f8b3cdb8b8d', 'f846755e-4830-4405-b47c-23e226e041bc', '2026-12-30 00:14:39.59425+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '51671006-18af-4c7a-8a80-329735075fb4', '\xbc1e6128ba75dfc375441e9f5743e32b4777d5f37afca3ddd22eb103968b329f', 'd2f33e46-38c4-4a5c-9285-d056ba236acb', '2026-12-30 00:14:39.766872+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '7cea0870-25ca-4f9d-9d1d-d013c4a06c7f', '\x8634ca0cf9d21ef361a2f6ff2a050b7e6bfc314fbe34bce63b2c8ce15dffe67a', 'c084b9d3-e8af-43e2-9a80-62f929bb5d42', '2026-12-30 00:14:40.075826+00'),
	('560f6b4c-b350-4024-8dfa-385c0caaa736', '2f0ad6e5-3b7d-4f8f-b893-56d17dfe120c', '\x0feb3809afd95738e05134c8748c4a42b17b3f6f6669ff346e4bea4963be8f8c', '11576d6e-4fef-4ab0-8aae-22bf026f336e', '2026-12-30 00:14:40.218924+00');


--
-- Data for Name: intake_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.intake_sources VALUES
	('texts', '\x3396a4399e0029a4946ad7a041018d0cac386e168e9242c1ae41677a85ef30ea', '2026-12-30 00:14:32.081801+00');


--
-- Data for Name: invites; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invites OVERRIDING SYSTEM VALUE VALUES
	('c4e7a5a2-50c0-4986-a58a-62b563aaacd6', 1, 'first_admin', NULL, NULL, '\xaf706b74aabf5ace7478e84251c830e5311a1fe0ce6a23c8483dbb31288bd53d', '2027-01-02 00:13:10.326205+00', NULL, '\xc8ead56ebb629556e4a887f0138b4f598978e1a554879ee72a4e9d8f28d0c92b', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a43434157576741774942416749515655584a5635726d794a446b33584e6e49687877387a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a457a4d544261467730794e7a417a4d7a41774d44457a4d5442610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415470544a46593332304e47554142667948506334615546494d4b716e524b465852445049437652376a533134336745585034443456504b54766931386a4d0a68774e6274414d36367947325746577a6f466b576277354d41682b617373506e32677259346a645a6f4244533179433578504134332f3971614e524d41612b770a4835476a655442334d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a62335675644338314e6a426d4e6d4930597931694d7a55774c5451774d6a51744f47526d5953307a4f44566a0a4d474e68595745334d7a5977457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149770a4f55314a4c4e782f4c487a676e527a42626a35764e6f5549596a5a655444615071306957435077465a616445706549726b5172356c2b73416671363351415a4f0a416a45417a79647842376f3779653174714b4d4c784273676574452f6f3151554a4652764f38716b61396e4178304c7247315752354f6b5858306d414a646b4d0a706f76740a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c0896b3efda0610a2b6e0fa011a0c0896e7abdd0610a2b6e0fa011204616c65781a2435363066366234632d623335302d343032342d386466612d333835633063616161373336'),
	('751993ee-1595-4fce-9a98-09264f97750e', 2, 'worker', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'a700a9df-f261-4014-8029-24f973386796', '\x7fbf900e9b81e2930451921f7fafc2f90e5a46f4e8eb7b8b0b2e85dedc4c1c68', '2027-01-02 00:13:10.969541+00', NULL, '\xf13a83c63d49861400b77546c180ec7faf950ffa5acf4cd2e9798aa6b501adb2', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a434341574f67417749424167495162587635414b4c776268766331514357515957686c7a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a457a4d544261467730794e7a417a4d7a41774d44457a4d5442610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a424972664b54544c347734394e2b32796b6a564a555674754c436b5845546c4a775a6256576f62672b655a5476454a62426a526b44763673354d6f75596d33330a55566f7155715730733961573944426554416c774674522b2b63417373796b543162683866744e754a456c662b30486e416d5346557039744e4731456c344b380a73364e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a584976597a55784d47566b4f544974596a4d784e6930304d574a694c5745795a546b744e475a6a5a6d5a6d0a4e7a5132595445324d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759434d5144580a736f6f6a594f6673784f466d58712f4a416f4c7543672f64784d55446733796155552b7130596b3069774b755339704975357937763459476372776964316f430a4d51435159376b644b636f787344646a7934744a514e4862594b6353764463715a48785657577553594a4945415575337754746f613434362b74625643584e530a2f7a773d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c0896b3efda0610d29cf0db031a0c0896e7abdd0610d29cf0db031204616c65781a2463353130656439322d623331362d343162622d613265392d346663666666373436613136'),
	('41889eca-4f0a-404c-8968-e1bd512c2fda', 3, 'account', '80781c34-5614-404e-a5ba-9093d080cfce', 'a700a9df-f261-4014-8029-24f973386796', '\x390d1264d6623ec46c6f704193c879b54ce18132a833f3543ae3f916355b4d9b', '2027-01-02 00:13:20.013269+00', NULL, '\xfdd69aa651f50f8a75631449a3000b7a3d4dc671cdb850db6df6404c9eec9f55', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415757674177494241674951423348434b57462b2b4642786b43636f30387a4d637a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a457a4d6a4261467730794e7a417a4d7a41774d44457a4d6a42610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415435737448376f646c6b75596647776c767949476b6f794e4e495657443236587755776b77474156573739616d37537962684c30397a52747074435134630a2b736b57576641472f6d53623666756d7853712b54543244746c3761653537345a486b51424f3338666f69756a4d39594e646b334c73662f7061312b75324b640a7a72536a655442334d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a62335675644338344d4463344d574d7a4e4330314e6a45304c5451774e47557459545669595330354d446b7a0a5a4441344d474e6d59325577457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149770a656c65484d4b696c435451714547756e6e6e677038797039536e646b7139386d6f767a5474616945704c5737414d6769674a6c6d453733474e467277315243350a416a45417753524e6330636b416b324675683059676174307a7634566f436c53327a7950417761676e6e574c6650517141544f7054534a6b46383352392f57360a445766320a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08a0b3efda0610f38ddb431a0b08a0e7abdd0610f38ddb43120373616d1a2438303738316333342d353631342d343034652d613562612d393039336430383063666365'),
	('28752741-09ed-47a4-9145-a028511ad4b2', 4, 'worker', '80781c34-5614-404e-a5ba-9093d080cfce', 'ce43f5a2-9e63-4990-9b1c-ec3ef0b6e205', '\x0e003a4d58faac224d87a5aae7737cd8f75fec89d6d5b4929be10cb68ea54130', '2027-01-02 00:13:20.332869+00', NULL, '\x52dacac471963885b2c380fae6915125626155ea6c88ad39bb5efde8a442f9dc', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494233544343415753674177494241674952414b6e6e446736354770476836714c4f6c306a5a302b6f77436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784d7a49775768634e4d6a63774d7a4d774d4441784d7a49770a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a41415271474d35784f444f527a612b316c6379466e7058685a61335478673679563155586f6876664d3335632f4a6570443162614978534d5569582b344757590a6645724d59706348726c30586e647166666b614367367579775855484d75734145434e4b584e58784f2b524936694139686b737a702f37543051562f447177340a394d796a654442324d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a4d354d6a686d4d6d49354c5756694d574d744e47557a4f4331684e44466c4c574d775a546b780a5a444d30595449784e6a415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6e4144426b416a41330a4754444939564a747859373341674938764d533244654456474d392b4c55687259336f716a324e384355592b64724b303777662f2f4e776e4e76546d536755430a4d456871536458436c69633037304c33317645452f4f75652f505551616458524d325a32655455785577696649454334586450307333477575443561724667440a69413d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08a0b3efda0610ad8995b1011a0c08a0e7abdd0610ad8995b101120373616d1a2433393238663262392d656231632d346533382d613431652d633065393164333461323136'),
	('8096c615-1c3d-4b36-818f-de328bb93894', 5, 'account', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'a700a9df-f261-4014-8029-24f973386796', '\xbcdbb71a97910c3b998ef6a119cb56c798d84b33134ceb8111c58f2a5b983116', '2027-01-02 00:13:40.873572+00', NULL, '\x6815c6807cae6c9583b66a21ed870441bfa512582acc09fa8be633eff3622fcd', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415761674177494241674952414e61425053684d34352b726f644f2f504741754a505577436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784d7a51775768634e4d6a63774d7a4d774d4441784d7a51770a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741454f4644366e4c6a47565846386845664636796e4866686e52503371705458504d307a4938777157562f65306c315a6a52514f51576c324b6b55714a740a72564c49332f4972705171544f3151516e462f7272757875674544435069545a786f3350785a6559736c77522f32313763745066744e4d5137326748427379470a4136492f6f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e5176596a686b5a5449334d5449744f475578596930305a5463334c57457a5a6a5974596d517a0a4e545a6d4e546b315a475a684d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751430a4d43335a6a6f443366543676796f41676d6235494953515172776e737141436c3377664333744c657668375447664f53466e3054314373496177616e774f79790a547749775147354b51396e4f6e6534312b7974326d78536f334d496d7141314766706a5138523674777a6247307772574d66714f776a4c6a56382b62413855330a6e3047490a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08b4b3efda0610c9ecb2cb031a0c08b4e7abdd0610c9ecb2cb0312047465616d1a2462386465323731322d386531622d346537372d613366362d626433353666353935646661'),
	('069087a8-2337-41f9-ac33-e03e36c26eb8', 6, 'worker', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'd70c0c51-2884-42d7-9688-ac3c7e9a6b25', '\x45c702418670d273163fac401daeafeae39df2a014e5b1b0d98872913d221c28', '2027-01-02 00:13:41.505575+00', NULL, '\x03dfe09858600ac2dbabaae90395d432736fccfad4f8ee0f668ed07b40596123', '\x0adf050ac0052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423344434341574f67417749424167495162354961326b4e6b52636c323854635770647849666a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a457a4e444661467730794e7a417a4d7a41774d44457a4e4446610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a424d2f58396a79774743666f6a64566462574a646c6e4832316844585a5763636a655141336849615770736c682b36583359426d3255306c6458315264444d660a58774e752f4e637032572f49596331704d617348376d4a2f364c664a5767386643375934466b4d444948516b5a4d4d62395532657457316a647169745453776e0a45614e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764d5755354d6a4a684d6a6b744d6a646b4d7930305a44677a4c5749304e446b745a6a6c684e7a646d0a596d56685a6a51334d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751434d4471540a6957637749574c6e7970654e5274765a747051636d4e79783657467a6e673679684c6733764b4d6e64327271304b646d575548527738786a396f744f397749770a4a3958434234486c5237496e63394f77306f6847562f33504e704c48346775677635486f616d343644557563434c3531703174584a72793848713037417070640a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08b5b3efda0610ddac8c91021a0c08b5e7abdd0610ddac8c910212047465616d1a2431653932326132392d323764332d346438332d623434392d663961373766626561663437'),
	('1941d578-3798-4bd8-a7e8-2fc7ee902506', 7, 'account', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'a700a9df-f261-4014-8029-24f973386796', '\xa19798d9d337854fbba2f6d1360c518bf30daa8321d839f9a90ac0ff61d9ebe5', '2027-01-02 00:14:09.091608+00', NULL, '\x524b4e20e52c980bca36eb8f6cd793ac94ea66245c312c5a07882e3310a8dc74', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a43434157576741774942416749514f363959455a4a4a4f437078416d7731696438585844414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d446c61467730794e7a417a4d7a41774d4445304d446c610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415246716c7037684978782b786d6935526770343136706a70486365474d46366f706f434e6d504b595a56735734456b503669556a3359484e55376e315a4a0a4c714d51424a596b476b75714554426c516139472b6b5256755676745a7251776a4b6646586461663644764166726a7150356476497a786c494d6333523437630a786e476a655442334d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a6233567564433878597a51794e54466a4f5330324e6d59324c54526c5a4441744f4449794f4331684d7a646a0a596a51324f47526c4e444977457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149770a426649537a5651512b36715676552b68436a47772b754d636863516e31354a555158594c533957756e4a57644b48746336487a42736343515a73756d4f64736e0a416a454179326c466852676d6c7963444f416f5174696e386e6c784355546c39395454317a774f5936515474345452516c4435387046667934497539705257610a317855630a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08d1b3efda0610b5fca86e1a0b08d1e7abdd0610b5fca86e12036c65651a2431633432353163392d363666362d346564302d383232382d613337636234363864653432'),
	('4dfeeee1-3f56-439e-b21b-0fe3b8414f77', 8, 'worker', '1c4251c9-66f6-4ed0-8228-a37cb468de42', '91617a86-2502-4670-9184-53484d7bcddc', '\x2413fb3dfc6700e17fc26a1c6925ac4d2ebc42a01df96a843a5ace1a5daf8bab', '2027-01-02 00:14:09.535412+00', NULL, '\xda2cd74ed5b2614ac29be7d7e936b5d3bc7304448b0e42cc4ddc78a48802d138', '\x0adf050ac0052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423344434341574f6741774942416749514e5941685852416b2b316276656750324e46586a7754414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d446c61467730794e7a417a4d7a41774d4445304d446c610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a424c4a37344f51715a70362b416274516a46787a4d7368503666773965614c39573636345943414a72383437644b58434e537a36306344494351464d316c4e530a5473594473445762355650514f59765978386b4e44427a355a626157545063504a52747739464b757a4c46414f4a4a67494d6251473074304132334d6e7653530a324b4e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764d6d526c5a6a51304d7a45744e5456684d4330304e6d5a6b4c57457a4d4751744d7a59794e4449300a5a6a41785a4468694d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751434d4473480a744e384c5977614e4736353732346651694847614570466d736d6c724565526b4a716d414b53622b51427a35764231384e7779635863494e66774c6e775149770a62615a476a554830563076727557544a6d57734b6a6a543732774c613976333131496f3935366942712b3965316b4a516f2b374375694f756461784a48434c430a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08d1b3efda0610ee9bb4a2021a0c08d1e7abdd0610ee9bb4a20212036c65651a2432646566343433312d353561302d343666642d613330642d333632343234663031643862'),
	('5f72413d-66c9-44fb-a2a7-a047f764ac02', 9, 'account', '6feba151-6e58-4442-8590-d4664c9ff729', 'a700a9df-f261-4014-8029-24f973386796', '\x2fea59cb89255f11ccd6bd75fa51cc4bf380b8ccffaf9616afc4f1caa5fac466', '2027-01-02 00:14:09.948874+00', NULL, '\xca7db3c9c1489d5d9881ed85a1d3e6191fde0808aac64b4fa1259d1296d3e460', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a4343415761674177494241674952414a304538394a6451744d64627a376763343039576b7377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e4445775768634e4d6a63774d7a4d774d4441784e4445770a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741456d734a35342f33715338687a32534d46396c4d49776c33647174304b79346e466c51313873786c2f48542f33466158384d64796a544e517a6e6e436d0a49496557484551395a373579666f595356467a6e44377652764a38304956466f524d4839586352734c7134766261364958504c61626f373659693370354a6b4d0a345837706f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764e6d5a6c596d45784e5445744e6d55314f4330304e4451794c5467314f5441745a4451320a4e6a526a4f575a6d4e7a49354d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751430a4d464d44374a645071637a4a6470526c30676876633571426c6151423556784c51725168716474383839646a682f644931454974375335644d314a53663972550a796749774e446b4a57536c386169702f75356c6b33775354626652674d6232596358636635456d6669715a5155536868667130746e38636255454f66616d682b0a566137730a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08d2b3efda0610f4a496491a0b08d2e7abdd0610f4a4964912026d6f1a2436666562613135312d366535382d343434322d383539302d643436363463396666373239'),
	('aa8a4787-d072-43e2-af9a-d3c4819db8af', 10, 'worker', '6feba151-6e58-4442-8590-d4664c9ff729', 'af3d0938-979a-409d-b562-e1f062165cf3', '\x94ca81de3fd7825461ecf558935429e4205eb1162bd8a68888f47b938a55536d', '2027-01-02 00:14:10.421119+00', NULL, '\x7cbe0a0a67c94d446215b8fee315d7a389ce3c52c999540f22356dce7d91c9cf', '\x0adf050ac0052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423344434341574f674177494241674951466a4c447676584c7879575030694465466767336644414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d544261467730794e7a417a4d7a41774d4445304d5442610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a4245774344494d372b796e726b4c626b657a796e712b396a2f4f317530645732546f2f4d386d4b2f51653157616a4c39684a3171525a316551787357336732780a736433464a792f3739544f364f684367377a536d4737655757434d45506879544736435744565a766f65326b6f676864586d65697373446d52557a53425a4b460a47714e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764d4459344e5455784e7a49744d7a63325a4330304d7a55314c54686a4d5441744e7a6b304e47566b0a4d5749314f574e6c4d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413263414d4751434d4251750a6f4d6e5a5158754562546e75736562367244326559524e7a5874334979356f756f5862487a2f686364304e505a684a414645776b4b38785168702b44796749770a5a6c374c552f506545787858763556394e62457a4d7969676962642b5a4e78436558794876327446486a5343516b6e475868364231436a6f713546332b4b427a0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08d2b3efda061083b3fce4011a0c08d2e7abdd061083b3fce40112026d6f1a2430363835353137322d333736642d343335352d386331302d373934346564316235396365'),
	('397b3fc7-64ed-4412-bda5-6cd93e23cab2', 11, 'account', 'c27bab80-5daa-4f96-a173-454a138332f6', 'a700a9df-f261-4014-8029-24f973386796', '\x875c4e7009da6e4aa8eba9d0cdcdce7e698a3450faf38314befc86fa09dba5f3', '2027-01-02 00:14:11.040053+00', NULL, '\x544448ab8fda67aba72f568bae91d4fd323eb07cc041f56728e69af64f11609e', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a434341575767417749424167495156496d53352f664f6f376b4a624b5a504e5931386344414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d544661467730794e7a417a4d7a41774d4445304d5446610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a41415335525661444d6134332f502f6b3438357078544376666964626f456c6b51637341324c79326f78586d794558456f712f482b6937413368564c62384e630a65567266756b6b344c6a5330546e7834724d58394d2b303372414d38506d6c4b7677563833756b73786b4f6d424c5a7354466d4137635351306d727a323672390a6a502b6a655442334d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a623356756443396a4d6a6469595749344d4330315a4746684c54526d4f545974595445334d7930304e5452680a4d544d344d7a4d795a6a5977457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d44614141775a5149770a4f66346f3861346f63582b5178507a78346468744761373547704b6e5731554b5839383645645459765966565658316376425a42435a4e7563453046504264740a416a45417a2f746f534673555a51672f5577426666704232714d326c52413556437851633141324c6b6472356c754665357769426d384a7247335041344579720a6f7774330a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08d3b3efda0610bf9294731a0b08d3e7abdd0610bf92947312036964611a2463323762616238302d356461612d346639362d613137332d343534613133383333326636'),
	('97f75896-1462-414d-9a7c-0ec02b271475', 12, 'worker', 'c27bab80-5daa-4f96-a173-454a138332f6', 'd644f3e6-ffbb-4fe0-805c-d4589525987e', '\xee1575b615c04af2380ee6975a3ea76a2cda0411222fcc8c03dc67df97abaec4', '2027-01-02 00:14:11.466502+00', NULL, '\xe551a15ea05d5c7c8b1685b7d674307a39bb54ffc288fff1e07f00e533c28460', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423354434341574f6741774942416749514636674859744339777343716d66517763514d473454414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d544661467730794e7a417a4d7a41774d4445304d5446610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a424e6e3376576333574f487a6567773963324d6e786c61706d6a49496232566576364739706c4d3343427a686c6f7a476779782b41435252445865436e6777640a2f63556f7142566e376375664f556c4a4576565757644f66426453784e61534c3757664d5551714a482b756262524179323432323231356b7a307a44495331550a4a614e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849764d54497a59325a6b4d324974596a63334d433030597a4d344c546b355a444974597a67335a6a55770a596a63304d574a694d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755434d5143380a637662332f457433494134375871737554456753424f4155744847744b4d686a65512b486e334e34516d584a44347352776f38704a6249752f4c6f76444849430a4d41486d34334e3341636b65686f4f664c733074345375686a78456e6e5a5756465678592b756d694a5a57442f79763958737443715434546f4e596163587a5a0a4c413d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08d3b3efda061092ffab8d021a0c08d3e7abdd061092ffab8d0212036964611a2431323363666433622d623737302d346333382d393964322d633837663530623734316262'),
	('ba23a2c7-00aa-4ddd-bd6f-4c9fcb662f15', 13, 'account', '9630831d-2606-4f95-9984-168770c9e403', 'a700a9df-f261-4014-8029-24f973386796', '\x062ecbc610d6bcc05adc939e407000d20be1a726b9a621cbe66de266204673e5', '2027-01-02 00:14:25.222049+00', NULL, '\xc44cb9139952fc56a7673e4f2fdf6e1b747807fbe22c448175e4446cb75b3c1a', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234444343415761674177494241674952414a55693956342f6c5a5a78346d6c33554e50344c367377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e4449315768634e4d6a63774d7a4d774d4441784e4449310a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741457468343161654d73376d6a6b53564679584766443751367158755332642f645462386a6f4d6876444345566b76675734584d6d327365545064692f700a4c39304e304378584e4173775257656d574e477652314a476471304764746f33412b3776343843577047536f476c567137303146656b6432476d516e42495a780a53726a6e6f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764f54597a4d44677a4d5751744d6a59774e6930305a6a6b314c546b354f4451744d5459340a4e7a6377597a6c6c4e44417a4d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755430a4d457354634d43356b4c3062437035557873467a546552396c416b39513864706d3263414775734165783851344f3932694a4c783173396c4c4a557346326f710a2b514978414f74777a4d5a34314c517432326d4b54474c6f6f7332434a364d707467626a44304f516a55764d744577796338534f6743414c495a572f6576754c0a7132317631413d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e1b3efda0610f8aeabc5011a0c08e1e7abdd0610f8aeabc50112036b696d1a2439363330383331642d323630362d346639352d393938342d313638373730633965343033'),
	('6a429373-4e02-4fc4-8fea-8b2a8f0c8161', 14, 'worker', '9630831d-2606-4f95-9984-168770c9e403', 'e6afcac9-dbde-4eea-b752-d43e6308173f', '\x230b418db904ccfdba4450d764b24d1ac1b7f315ed90798fdffd4f0bbfc940c0', '2027-01-02 00:14:25.683483+00', NULL, '\xd21bb6b291b87a7cb19fba1d1e357e7b64080c495443df16de4690c344b66c80', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415753674177494241674952414b774a334d4a6a4744516f6b7978474672354363764977436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e4449315768634e4d6a63774d7a4d774d4441784e4449310a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a414152736c596e593843764f376c37327130456f77767577716657664d6f637675375530726d422f5a5474762f5a46755132656e6875502b5a72526d5a6978530a6f2b726d4f56347a4550437350574e494e38664a6d4a42644734655333506c6a50766e6e5077636b2b6331506e35462f4543374b435951504d446c727335566c0a7249366a654442324d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a51354e445532595449344c5441324f4751744e4464684d7930354e47466b4c54677a4e7a68690a5a6d557a5a6a41775a44415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6f4144426c416a45410a396d4b4c326937674b54584659313169773966725165305955556f745a684854756e664f4a34323468684150434845693852335062696443544b64464f486e550a416a42787665756c2f384e5a2f624a6d712f656b4f5831414f6c383050436147764f786a54366375694753755034456359683659434c716938716754315347780a306a633d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08e1b3efda0610fa85ceea021a0c08e1e7abdd0610fa85ceea0212036b696d1a2434393435366132382d303638642d343761332d393461642d383337386266653366303064'),
	('787f2d37-9f3f-4b5c-86ec-cc9f1399315f', 15, 'account', '0ef6883e-7148-405e-a833-fce872a8e491', 'a700a9df-f261-4014-8029-24f973386796', '\x6fdea550fe2f4b1863079d12af9a019cc0b3225559838b8921b454309d8ebf71', '2027-01-02 00:14:35.178752+00', NULL, '\xc06308c2be3e1197e3a178e7d65b1c33f168d75ce4eea6d336924dd231c71374', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423444434341576167417749424167495241504e4f6c7a39784c692b354677756d2f684c6a44434977436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d315768634e4d6a63774d7a4d774d4441784e444d310a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a596741455244492f6d5357317a4e4f3135423030664b7272384a3861373572584c70506e70754b34566d544f38483278487a454e644d7249306d3734707673620a37466430587650656f7773396c70692f5842525035786932575253504664786b5445744672546f683533752b4d714731356d64575a753247622f3379456150570a4d4f644c6f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51764d47566d4e6a67344d3255744e7a45304f4330304d44566c4c5745344d7a4d745a6d4e6c0a4f4463795954686c4e446b784d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755430a4d4673686b634a756d6c4772744230584c69536c7769467070737a774b79376c492b6f6d416c523139762b527569753666654479306a69545a506b4e7852766b0a74674978414c2f35324453344c513052414d2b51457258524b444e47612f3770345245426e414f7341644755644731672f513642672f43726d787752624261590a5272453541513d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08ebb3efda0610f6b3ada3011a0c08ebe7abdd0610f6b3ada30112037669631a2430656636383833652d373134382d343035652d613833332d666365383732613865343931'),
	('0dcb5356-7fca-485f-b859-d088fa7b46ae', 17, 'worker', '5aabe068-4d5f-4bfb-824b-c11678ae174b', '65a2cb46-5f3f-49d6-85ec-2e101519c389', '\xb759e52917a84dab9d9ea94e4cf9a678a510ec59b50fb10732601e184d7b296b', '2027-01-02 00:14:36.092531+00', '2026-12-30 00:14:36.43876+00', '\xa6577b34fa5b3cb899f3528d22cd0dc4e2602c2628fd8e2db718b3c5794c500e', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d4949423354434341574f6741774942416749514f366b626d4d69694647674f6648323142632b306c7a414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d7a5a61467730794e7a417a4d7a41774d4445304d7a5a610a4d4263784654415442674e5642414d4d44464a6c6247463549486476636d746c636a42324d42414742797147534d3439416745474253754242414169413249410a42426342766e2f6961597a30546b42564d654c64326435464c7575714f524552577462514f6c30426b733073304f69774f61544a783275316b42723869714a460a74764c6774734f4d677542334f7a4978654b6a53724166517a484e4849644f4f666a44754834702f6554524444386a437a6f4e484747314b62324b696c6247520a48714e344d485977487759445652306a42426777466f41553743632f344f3738397665636f77647472544e56397945694a6830775067594456523052424463770a4e59597a636d567359586b364c79393362334a725a5849765954526b5a5749794f5449744e444132597930304e4467794c54677a4d6d51744e544577595451780a4f474d305a5745314d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755434d4476670a4e4e646f79667174446d6d59475445422f4b4b63796b4a2f6855334c79746535357472506f664369506653347a7741364c354d6943386b67532b4476585149780a414f474439464f3942716937417635576d5346476e2b636d78576e4a6a2b43744b44637433577645505552314d784a4f4f572b7a527436354630477a575755380a6c513d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08ecb3efda0610ec98a4481a0b08ece7abdd0610ec98a4481204676f6e651a2461346465623239322d343036632d343438322d383332642d353130613431386334656135'),
	('7a1d268f-920b-48fa-8d38-defef5b4dddf', 18, 'account', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'a700a9df-f261-4014-8029-24f973386796', '\xaa548f3e55035f9dd0cb6cc9d7d71c9a59c35460495a2bbb0b7a37b3bcc9954d', '2027-01-02 00:14:36.528598+00', NULL, '\xec684a811832869512f4d864d555932f8d07135725d4f316037debc1c94c9617', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234544343415761674177494241674952414f42624f764e454c6d796c3243575362724a5878716377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d325768634e4d6a63774d7a4d774d4441784e444d320a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a5967414571332b706f6a5a34306c794d4a6a6e4f485a43717657765a697157347a6652585a696d634a34696d4c6d47796b416643515a373631444f34446232550a6f39662b59346c7155306f52514737696b7a4f6e7a5165414f5162444775486f4d503977376e49724b6e6142712f38635742464d6e4367396f594676524934730a353042336f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e51765a6a49334e544131596d5974596a56685a4330304d6a466c4c546b354f5455745a44466c0a4e7a4e6b4f574e694f4441334d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d4441326b414d4759430a4d514345333848494e4662314b7748727341643271324b71696c4a4254694b396672704d4348694d36396c41322b656b436d344d436f63636f4f796f6f34346f0a4b626b434d514441463475375445576e35477257575278307a45734d68664a56626e2f6149512f3836384263556a4e6f484f552f324858716c6954616f4d6a5a0a316c74323951493d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08ecb3efda0610adf0c2e0021a0c08ece7abdd0610adf0c2e002120772657374696e671a2466323735303562662d623561642d343231652d393939352d643165373364396362383037'),
	('502a202d-29a1-4a6c-93a2-f9c16a44a920', 16, 'account', '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'a700a9df-f261-4014-8029-24f973386796', '\x82d18af6c27adaba18d7a699750ccc5d24ce6625b1164feb6f9df48fa4c14f34', '2027-01-02 00:14:35.591306+00', '2026-12-30 00:14:36.43876+00', '\x53f65d6b7ca8c5d6db0e5f8a322f438251d4a825444e42e2c004c6dc2a46c355', '\x0ae4050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415757674177494241674951556669517453702f4a4b4d484b33454d5379326a3854414b42676771686b6a4f50515144417a41544d5245770a4477594456515144444168535a5778686553424451544165467730794e6a45794d6a6b794d7a45304d7a5661467730794e7a417a4d7a41774d4445304d7a56610a4d426778466a415542674e5642414d4d44564a6c624746354947466a59323931626e5177646a415142676371686b6a4f50514942426755726751514149674e690a414152366d5a774a4a4b516956796b6747426a635447634378476b6b3730775171667a45556f73496e49557057326b4c6f596c356f4a4d724f4c5373635361350a6a4554554b4e5338685a6a724b38334e4263526d664d646575717278754d613675574972554537446d50394f5032704b435272483442525132474f526c496d550a2f43366a655442334d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44384741315564455151340a4d4461474e484a6c624746354f69387659574e6a6233567564433831595746695a5441324f4330305a44566d4c5452695a6d49744f4449305969316a4d5445320a4e7a68685a5445334e474977457759445652306c42417777436759494b7759424251554841774977436759494b6f5a497a6a304541774d445a7741775a4149770a56385061507345457068564d47704c4a753947766c4843633355514c374b4d524d54476f676b3875593355544c6a334656412f33452f356277314c706e3463410a416a417964446c68314f426457445a6d4a516964357148424e6e30546b306269622f6d4137445732384a567676366e7278532b44686e4e6c6846794d6f5a4f370a4951343d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08ebb3efda0610f7c8b2ec021a0c08ebe7abdd0610f7c8b2ec021204676f6e651a2435616162653036382d346435662d346266622d383234622d633131363738616531373462'),
	('be2e9408-0e1b-4b55-8dc9-2401a684a34f', 19, 'worker', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', '3dc07477-e022-4c3b-87c4-febd2cf25470', '\xae44c6cdda4c4750e1f5c5064b60acec5c34e12c1e0b5ec46d14d780c32a5a5f', '2027-01-02 00:14:36.994829+00', NULL, '\xa45314f2a3c25e1cb1d89b46dbb205856440824899cbe45cec6c2e1626669950', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942337a43434157536741774942416749524149713864635a4f6b422b4d592f576d7a324c6556617777436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d335768634e4d6a63774d7a4d774d4441784e444d330a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a41415266476b49617679777258344e776a706f436f786472426565786a4e6a4a587152677071597658785442504432367a5641486d7043764a7578687a6373790a54666f6d3263754d6f7a6644484d6a3653355951535a6c3356726d44446f4c7a6a4344683878426a687531714371437571534470573248682b63776e4a4a68630a566e656a654442324d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c324d314e474a6b4f4449314c5749774f4751744e44526c5a4331694f5751794c54597a4f444d300a4e4463334d47597a4f54415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e704144426d416a45410a2b48726b336545344c476e477243695330763850616167334c474233596e3837796b505a56797a42624d5753637359506b4a5569476a7546666e30346c7270660a416a4541324b523839356a366c3445694c584f336c636b5a4f54476f6442576e4c51423035785668694b6e37362b524157645433776a37446c565a43497343320a416659530a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08edb3efda061090a1eb281a0b08ede7abdd061090a1eb28120772657374696e671a2463353462643832352d623038642d343465642d623964322d363338333434373730663339'),
	('69649a31-bb1e-4b17-a48d-75c12c556470', 21, 'account', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'a700a9df-f261-4014-8029-24f973386796', '\xa15e744b1105063ac6c0b0fd50f9c67148c42c19b2ddeaf4f8dcb314bd52713a', '2027-01-02 00:14:37.661879+00', NULL, '\x52d79d11580f51fe8a1283e57b46d9065b92b45c65277d812e36b7c49a870458', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942344443434157616741774942416749524149656e724a30675673366151506b4d6b733666634d7377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d335768634e4d6a63774d7a4d774d4441784e444d330a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a59674145616b64495a437036386649466559452f49344f2f6a4a486e464f6b492b675a6b6b577444322f664d66587a41647a7055443755696333486d716f6a360a48316861716e4c497277326e55626c6a6b315170317868617148436e786a47686651537737423766796478544f666d344951682b496d44625a6e4a764a5167360a454c47466f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e5176596a4e68597a526c596a63744f54593159533030595455324c54686c59544974595463310a4d5463325a54526c4e4751344d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755430a4d4846516b4f784a5a345763533542327342474e46786d416b624b4e4972385365546a3254343655324841737363704c764f61304c714267586c783076327a4e0a4d674978414b68507876785a6f53454866714256726175315a36686743304453515141306a56457535333734586a6b586c4b524d2b6d4a736a754b4b6656694e0a7142316569673d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08edb3efda0610f295a1f0021a0c08ede7abdd0610f295a1f0021205666f756e641a2462336163346562372d393635612d346135362d386561322d613735313736653465346438'),
	('33756430-4bca-461f-b534-d39c4ac7ddec', 22, 'worker', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', '2878dd26-a28e-4b79-a42c-f27a6514ec21', '\x8fa435f2a00ed5c70a333b1afb172adc5322884bcf1003558ab11bdad71764e4', '2027-01-02 00:14:37.983597+00', NULL, '\xe9c1a9c5a9bde81bb889fe04cd427c298695dcbc6b6e7590de99cc649861e899', '\x0ae2050ac5052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d494942336a4343415753674177494241674952414b524867543778746e38524869756f7655683635577377436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d345768634e4d6a63774d7a4d774d4441784e444d340a576a41584d5255774577594456515144444178535a5778686553423362334a725a584977646a415142676371686b6a4f50514942426755726751514149674e690a41415157736c32704f30394e7376626368693371684f6a4879776f334e78643839626d39727462636f6c626e37436e4f744b772b7241465836344370417332490a684c6a64554f47584d75314946784c444f2b574467664a566d3671464a7132413134522b4253686f432b6c623971546263563849746475716b416276375737480a37772b6a654442324d42384741315564497751594d426141464f776e502b44752f5062336e4b4d486261307a56666368496959644d44344741315564455151330a4d4457474d334a6c624746354f69387664323979613256794c7a4e6d4f47566a4d7a55324c574d344f4445744e445a6b595331684e5455314c57526a59574d780a4f474d334f446b795a44415442674e56485355454444414b426767724267454642516344416a414b42676771686b6a4f5051514441774e6f4144426c416a42540a504941416c6342486870524c6c7a7362377a646d6a6834724946667369796a6f7376614b54695242537a4e654b746a38767771336f6961446c5a6347657955430a4d514473716b6f48504564464467736762362b6c4d474938566e6a7a6945612f784b646c475144734e76536e4b78524f4f35644c6b5837726d673432346366760a4739383d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120b08eeb3efda0610cecdf31c1a0b08eee7abdd0610cecdf31c1205666f756e641a2433663865633335362d633838312d343664612d613535352d646361633138633738393264'),
	('7ddd7a95-d567-4655-afca-a2f1b9559c22', 23, 'recovery', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', NULL, '\x2ebc2e8eaf7dbb85e162e0a5506d771d8004bcefa68d7b29345148023f9253b1', '2026-12-31 00:14:38.450815+00', '2026-12-30 00:14:38.53039+00', '\x6c454df8ebf9f7ebab5e6abf9034b03da8ca5318a999d04ea2f9d2632d88bfaa', '\x0ae8050ac9052d2d2d2d2d424547494e2043455254494649434154452d2d2d2d2d0a4d49494234444343415761674177494241674952414a3669482b505a4c616b66624342417542664647793077436759494b6f5a497a6a304541774d77457a45520a4d4138474131554541777749556d567359586b67513045774868634e4d6a59784d6a49354d6a4d784e444d345768634e4d6a63774d7a4d774d4441784e444d340a576a41594d5259774641594456515144444131535a5778686553426859324e76645735304d485977454159484b6f5a497a6a3043415159464b344545414349440a5967414556582f655a4649754b3149443442536f5567524369716c47366c4c336a7a4c736e327141493138443838327077506e63715157414a6259573873676d0a32434d6c6d472b557a52665a4c4959374a354f6c31526b387237486c426b6d7764684a6335596275302f444948336a6a7939774478435853784a30374b7271410a5a7842536f336b77647a416642674e5648534d4547444157674254734a7a2f6737767a323935796a423232744d3158334953496d4854412f42674e56485245450a4f444132686a52795a57786865546f764c32466a59323931626e5176596a4e68597a526c596a63744f54593159533030595455324c54686c59544974595463310a4d5463325a54526c4e4751344d424d47413155644a51514d4d416f47434373474151554642774d434d416f4743437147534d343942414d44413267414d4755430a4d475a2f4431395964546635712b54676e6b56434836426272737a596d6176533955476231354c47326956735970393267454532474b425749554a4a61576f4f0a5367497841506a65626b42344f637178433862486d6d39714f2f4636557a6b75376d666337642f303464504c774e773330484b453447616a364f766e613466680a734e63674a773d3d0a2d2d2d2d2d454e442043455254494649434154452d2d2d2d2d0a120c08eeb3efda061090ffc884021a0c08eee7abdd061090ffc884021205666f756e641a2462336163346562372d393635612d346135362d386561322d613735313736653465346438'),
	('5d74894b-2c60-4500-9327-0ccc53ce52c1', 25, 'account', '7359aefe-e9c8-4fcb-97df-c7325ff38872', 'a700a9df-f261-4014-8029-24f973386796', '\x080671f18d55e8940e7ce3a2ebc721ee6d9f5bfe7c9e43aee97254375da5b168', '2027-01-02 00:14:39.111986+00', NULL, '\x', '\x'),
	('3208d707-d817-4de6-8ea5-a20dfb8fd5c2', 26, 'sign_in', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'a700a9df-f261-4014-8029-24f973386796', '\x99b5850d276767e1cb0fce9c234a7399834473c61f52bd16b2f72687a2d3fd5e', '2026-12-30 00:19:39.329206+00', NULL, '\x', '\x'),
	('f8cb5d89-de4d-4f00-941f-b19687eb13c0', 20, 'worker', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', '3dc07477-e022-4c3b-87c4-febd2cf25470', '\x92669b965931ab66b5a3b16d7c533743a8189f030a26fcb1682380e3fb233412', '2226-11-15 00:14:37.546036+00', NULL, NULL, NULL),
	('cad401b1-701b-40cd-98fd-39f05a65d924', 24, 'account', 'efd7c6c6-95c3-4bf1-9a2c-93c52db6cd13', 'a700a9df-f261-4014-8029-24f973386796', '\x24a545893f2c46aacdba515403345530ab610904014fb91ce259fbd74a536fb4', '2226-11-15 00:14:38.965653+00', NULL, NULL, NULL);


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('53597764-b097-4962-9326-620bfcac0b34', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'plan', 'e3b0c44298fc1c149afbf4c8996fb924', 9),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'reply', 'c05afed086559f47fcd614b1668b7af8', 38),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 48),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 51),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'reply', '13b1cb5eb9f5796c29c8e2f185a4834f', 52),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 'test', '6a57ba82ad9987acb1d1a5b0df1fa74a', 54),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 10),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'reply', '0d0b8013578fcb4530ddc5faffb9cc97', 11),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'reply', '3cc45e3883b669ba35e637d481eaf20f', 16),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 20),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'reply', '96e3d74bed4f8482665fcd913da40b91', 21),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 'test', '6a57ba82ad9987acb1d1a5b0df1fa74a', 23),
	('4f663164-bc8e-4095-8798-54355ccf8919', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('4f663164-bc8e-4095-8798-54355ccf8919', 'reply', '87d92b5499f0895cd806c6ba7f3fdc35', 9),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 'reply', 'e711f94bdd256792376ff233c63de4ad', 4),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 1),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 3),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 'reply', '15feff4a9409233e8edbd1971e7c2828', 9),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 'unreported', '0e1873f2682b8f8feb0aa7d77ede75e2', 9),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('901f9760-b407-455e-af08-583f981fc0c9', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('0caadffc-1a69-4537-b472-9535101b9109', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 13),
	('0caadffc-1a69-4537-b472-9535101b9109', 'reply', '3e96ea75567cb2cf816a8521614ae2fe', 15),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 'run', 'e3b0c44298fc1c149afbf4c8996fb924', 7),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 'last_command', 'e3b0c44298fc1c149afbf4c8996fb924', 10),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 'suggestion', '4fc82b26aecb47d2868c4efbe3581732', 11);


--
-- Data for Name: leases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leases VALUES
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:13:49.617601+00', NULL, '{}', NULL),
	('53597764-b097-4962-9326-620bfcac0b34', -1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', true, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, NULL, 0, 0, '2026-12-30 00:13:19.702261+00', NULL, '{}', '01c221bf-8e5a-458c-a8c4-b326f8ffc591/2'),
	('53597764-b097-4962-9326-620bfcac0b34', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 01:13:11.264284+00', NULL, '{}', NULL),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:13:54.698958+00', NULL, '{}', NULL),
	('4f663164-bc8e-4095-8798-54355ccf8919', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, NULL, 2, 5, '2026-12-30 01:13:37.74726+00', NULL, '{}', NULL),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 1, '560f6b4c-b350-4024-8dfa-385c0caaa736', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 0, 0, '2026-12-30 00:13:40.325644+00', NULL, '{}', NULL),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 2, '560f6b4c-b350-4024-8dfa-385c0caaa736', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, '1748c749315efdaafb9f9244f06ce902476f91d8', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 0, 0, '2026-12-30 00:13:40.738599+00', NULL, '{}', NULL),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 2, '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', '80781c34-5614-404e-a5ba-9093d080cfce', 'released', false, '2431d7f325bae9b314c0149e1b8bb71a8e5b1b85', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 11, '2026-12-30 01:13:24.738631+00', NULL, '{}', NULL),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:14:03.405171+00', NULL, '{}', NULL),
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:13:45.481261+00', NULL, '{}', NULL),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 1, '06855172-376d-4355-8c10-7944ed1b59ce', '6feba151-6e58-4442-8590-d4664c9ff729', 'unconfirmed', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2026-12-30 00:14:18.508194+00', NULL, '{}', NULL),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 1, '1e922a29-27d3-4d83-b449-f9a77fbeaf47', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'true', 'mkdir -p build && echo ran >> build/setup.log', 2, 6, '2026-12-30 01:13:41.986577+00', 5000, '{}', NULL),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 9, '2026-12-30 01:13:20.881689+00', NULL, '{}', NULL),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:13:51.108314+00', NULL, '{}', NULL),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 3, '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', '80781c34-5614-404e-a5ba-9093d080cfce', 'released', false, 'b52e535bb1d93fa3fb5e61dcd7de3bbb03152d6b', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 7, '2026-12-30 01:13:30.631578+00', NULL, '{}', NULL),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 19, '2026-12-30 01:13:32.447545+00', NULL, '{}', NULL),
	('901f9760-b407-455e-af08-583f981fc0c9', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:14:00.848647+00', NULL, '{}', NULL),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 01:13:43.872085+00', NULL, '{}', NULL),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:13:59.628772+00', NULL, '{}', NULL),
	('0caadffc-1a69-4537-b472-9535101b9109', 2, '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', '80781c34-5614-404e-a5ba-9093d080cfce', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 5, '2026-12-30 01:14:20.115257+00', NULL, '{}', NULL),
	('0caadffc-1a69-4537-b472-9535101b9109', 1, '2def4431-55a0-46fd-a30d-362424f01d8b', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'released', true, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 1, '2026-12-30 00:14:18.33847+00', NULL, '{}', NULL),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 1, 'c510ed92-b316-41bb-a2e9-4fcfff746a16', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 4, '2026-12-30 01:14:06.29461+00', NULL, '{}', NULL),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 1, '123cfd3b-b770-4c38-99d2-c87f50b741bb', 'c27bab80-5daa-4f96-a173-454a138332f6', 'held', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 1, '2226-11-12 01:14:25.052056+00', NULL, '{"\\x0a0561736b656410011a0c6d616b6520696e7374616c6c2a03696461320b08f1ad92991e10d895b047"}', NULL),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 1, '2def4431-55a0-46fd-a30d-362424f01d8b', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'released', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2026-12-30 01:14:24.209681+00', NULL, '{}', NULL),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 1, '2def4431-55a0-46fd-a30d-362424f01d8b', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'held', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 0, '2226-11-12 01:14:24.5609+00', NULL, '{}', NULL),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 1, '49456a28-068d-47a3-94ad-8378bfe3f00d', '9630831d-2606-4f95-9984-168770c9e403', 'held', false, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', 2, 6, '2226-11-12 01:14:26.460894+00', NULL, '{}', NULL);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('4b014b1f-2e16-843a-4ae3-072b9638e4c1', 'cancel', 'p3', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, '2299-01-02 14:00:00+00', false),
	('f9247605-0d8c-0033-0207-2e871f40e4c7', 'answer', 'p2', 'a7877187-cace-4d16-addf-69d85408acdb', 'a4d7778b-566d-f425-dbc4-f511e74843d2', '2226-11-12 12:14:32.13117+00', true),
	('1ba65e14-1461-dcb5-141d-bbfc8ee86db6', 'preferences', 'p2', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, '2226-12-12 00:14:32.403279+00', false),
	('34064a2b-e834-fc46-807d-d2e6874c2315', 'preferences', 'p3', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, '2226-12-12 00:14:32.626523+00', false),
	('6e8dad19-175f-5b13-496b-fa5d7c219786', 'answer', 'p3', 'a7877187-cace-4d16-addf-69d85408acdb', '5aa1adc8-fc05-24f2-a44c-c3a6e32d8b07', '2226-11-12 12:14:32.13117+00', true),
	('fbb2c5f5-8b95-8ef8-830f-09ced08b72a1', 'preferences', 'p3', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, '2226-12-12 00:14:32.592149+00', false),
	('9af8f01b-a0e9-409f-6c30-cde1ca79eb39', 'answer', 'p2', '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 'b2407d7f-10c3-d187-5679-1c744181425d', '2226-11-12 12:14:32.956939+00', false),
	('52c2c270-62ae-c682-cfb4-1e8a0cfb03bf', 'answer', 'p3', '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', '28c047a3-15ed-387e-f3e9-45178022083f', '2226-11-12 12:14:32.956939+00', false),
	('75450155-519a-d8f2-a37f-60d22bdd3796', 'answer', 'p2', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 'ce18f6af-822e-7027-dffe-f94bfca813e9', '2226-11-12 12:14:34.303811+00', false),
	('90055dc7-95c9-435a-f308-d95b1b236378', 'answer', 'p3', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 'a550f204-f554-b328-352d-f25c7106ff81', '2226-11-12 12:14:34.303811+00', false);


--
-- Data for Name: members; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.members OVERRIDING SYSTEM VALUE VALUES
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '560f6b4c-b350-4024-8dfa-385c0caaa736', 1, 'maintainer'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '80781c34-5614-404e-a5ba-9093d080cfce', 2, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 3, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '1c4251c9-66f6-4ed0-8228-a37cb468de42', 4, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '6feba151-6e58-4442-8590-d4664c9ff729', 5, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'c27bab80-5daa-4f96-a173-454a138332f6', 6, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '9630831d-2606-4f95-9984-168770c9e403', 7, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '0ef6883e-7148-405e-a833-fce872a8e491', 8, 'viewer'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 10, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 11, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '5ebf5ced-bb04-4290-a325-47bf98838e31', 12, 'member'),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'efd7c6c6-95c3-4bf1-9a2c-93c52db6cd13', 13, 'member');


--
-- Data for Name: offers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.offers OVERRIDING SYSTEM VALUE VALUES
	('6adcb49f-4313-992e-d843-1ff92d13c32f', 1, '8e0e06c6-e341-498d-fba5-23f5adab946e', 1, 'sam', 'accepted', '2026-12-30 00:13:24.378522+00', '2026-12-31 00:13:24.365684+00', '945081b8-411a-43d0-96df-eb885e8a35bc', '560f6b4c-b350-4024-8dfa-385c0caaa736', '80781c34-5614-404e-a5ba-9093d080cfce', NULL, '', '2431d7f325bae9b314c0149e1b8bb71a8e5b1b85', 3, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('c7dedf5c-4bda-b7a1-5f2f-9e200404f92a', 5, 'cf152f03-412a-4556-712c-c57eebe3d3b8', 1, 'sam', 'declined', '2026-12-30 00:14:08.46408+00', '2026-12-31 00:14:08.432382+00', '10f95cff-52d1-432b-af27-478ae4e3137a', '560f6b4c-b350-4024-8dfa-385c0caaa736', '80781c34-5614-404e-a5ba-9093d080cfce', NULL, '', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('a4d7778b-566d-f425-dbc4-f511e74843d2', 7, 'a7877187-cace-4d16-addf-69d85408acdb', 1, 'p2', 'declined', '2026-12-30 00:14:32.13117+00', '2026-12-30 12:14:32.13117+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5aa1adc8-fc05-24f2-a44c-c3a6e32d8b07', 8, 'a7877187-cace-4d16-addf-69d85408acdb', 1, 'p3', 'accepted', '2026-12-30 00:14:32.13117+00', '2026-12-30 12:14:32.13117+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ce18f6af-822e-7027-dffe-f94bfca813e9', 15, '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 1, 'p2', 'superseded', '2026-12-30 00:14:34.303811+00', '2026-12-30 12:14:34.303811+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a550f204-f554-b328-352d-f25c7106ff81', 16, '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 1, 'p3', 'superseded', '2026-12-30 00:14:34.303811+00', '2026-12-30 12:14:34.303811+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('870bf78c-060a-c848-e1d3-9bfda321ddee', 3, '6201724c-cda1-2fc2-c94f-82529a5d421c', 1, 'sam', 'pending', '2026-12-30 00:13:57.460481+00', '2226-11-13 00:13:57.451466+00', '2e04d3f0-a882-466c-896e-98c4b6d29045', '560f6b4c-b350-4024-8dfa-385c0caaa736', '80781c34-5614-404e-a5ba-9093d080cfce', NULL, 'Yours.', '4637c1c075c0243d3337c6efe6ee23924e862ebe', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('c736c0a5-ea3a-6361-5dd0-89b4a850cfd8', 4, '6e57dc7d-f3bb-6a24-72f5-1de322dcf033', 1, 'sam', 'pending', '2026-12-30 00:14:00.497942+00', '2226-11-13 00:14:00.491937+00', 'fe741942-96ce-4f12-a85a-f6e03d7ecf62', '560f6b4c-b350-4024-8dfa-385c0caaa736', '80781c34-5614-404e-a5ba-9093d080cfce', NULL, '', '3bfe691568eef8fc91ae4f5ba8ec52b6bd3b4ad5', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log'),
	('b2407d7f-10c3-d187-5679-1c744181425d', 13, '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 1, 'p2', 'pending', '2026-12-30 00:14:32.956939+00', '2226-11-12 12:14:32.956939+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('28c047a3-15ed-387e-f3e9-45178022083f', 14, '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 1, 'p3', 'pending', '2026-12-30 00:14:32.956939+00', '2226-11-12 12:14:32.956939+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'request/1/a7877187-cace-4d16-addf-69d85408acdb/p2', 'a7877187-cace-4d16-addf-69d85408acdb', 'a4d7778b-566d-f425-dbc4-f511e74843d2', 'p2@relay.test', 'Can you cover Packing?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 19:00 to 23:00 JST
  The hall

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/-SR2BQ2MADMCBy6HH0Dkx_vh3pXoz1McKH4_ykRjI-Q

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <241230f2bae8f6370954276fda79a820@relay.test>
Subject: Can you cover Packing?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Wed, 30 Dec 2026 00:14:32 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 19:00 to 23:00 JST
  The hall

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/-SR2BQ2MADMCBy6HH0Dkx_vh3pXoz1McKH4_ykRjI-Q

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.150609+00', NULL),
	(2, 'request/1/a7877187-cace-4d16-addf-69d85408acdb/p3', 'a7877187-cace-4d16-addf-69d85408acdb', '5aa1adc8-fc05-24f2-a44c-c3a6e32d8b07', 'p3@relay.test', 'Can you cover Packing?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/bo2tGRdfWxNJa_pdfCGXhuGLZBEsWhCAX0LValdGsPk

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <bfcda9974b55ad5a0e743545615c466a@relay.test>
Subject: Can you cover Packing?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:32 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/bo2tGRdfWxNJa_pdfCGXhuGLZBEsWhCAX0LValdGsPk

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.154281+00', NULL),
	(3, 'outcome/a7877187-cace-4d16-addf-69d85408acdb/alex@relay.test', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, 'alex@relay.test', 'Covered: Packing, Mon 2 Jan 2299, 10:00 to 14:00 WET', 'Third has taken it on.
The receipt: relayctl cover show a7877187
http://127.0.0.1:38751/gaps/a7877187-cace-4d16-addf-69d85408acdb
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <427f592080d35ffb066900a5b7d2c247@relay.test>
Subject: Covered: Packing, Mon 2 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:32 +0000

Third has taken it on.
The receipt: relayctl cover show a7877187
http://127.0.0.1:38751/gaps/a7877187-cace-4d16-addf-69d85408acdb
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.650649+00', NULL),
	(4, 'confirmation/a7877187-cace-4d16-addf-69d85408acdb/p3', 'a7877187-cace-4d16-addf-69d85408acdb', NULL, 'p3@relay.test', 'Confirmed: Packing', 'Hello Third,

Thank you. This shift is yours:

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

If you cannot come after all:
http://127.0.0.1:38751/l/SwFLHy4WhDpK4wcrljjkwS4hWg205QY1DTcMZCw_eb0

To change when and how often you are asked:
http://127.0.0.1:38751/l/NAZKK-g0_EaAfdLmh0wjFTMXJULQqRmT6I16fpy9_nM
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <e6f90033aa06f1f6aa56ce2857f3873a@relay.test>
Subject: Confirmed: Packing
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:32 +0000

Hello Third,

Thank you. This shift is yours:

  Packing
  Mon 2 Jan 2299, 10:00 to 14:00 WET
  The hall

If you cannot come after all:
http://127.0.0.1:38751/l/SwFLHy4WhDpK4wcrljjkwS4hWg205QY1DTcMZCw_eb0

To change when and how often you are asked:
http://127.0.0.1:38751/l/NAZKK-g0_EaAfdLmh0wjFTMXJULQqRmT6I16fpy9_nM
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.684166+00', NULL),
	(5, 'request/1/094970ad-fcb2-4071-9b43-c2c9e6e4f9b5/p2', '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', 'b2407d7f-10c3-d187-5679-1c744181425d', 'p2@relay.test', 'Can you cover Sorting?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/mvjwG6DpQJ9sMM3hynnrOXyd5UYtsa0BEIljv9BktC4

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <b37edb3dedf931601295f166404dcb8c@relay.test>
Subject: Can you cover Sorting?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Wed, 30 Dec 2026 00:14:32 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/mvjwG6DpQJ9sMM3hynnrOXyd5UYtsa0BEIljv9BktC4

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.980048+00', NULL),
	(6, 'request/1/094970ad-fcb2-4071-9b43-c2c9e6e4f9b5/p3', '094970ad-fcb2-4071-9b43-c2c9e6e4f9b5', '28c047a3-15ed-387e-f3e9-45178022083f', 'p3@relay.test', 'Can you cover Sorting?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/UsLCcGKuxoLPtB6KDPsDv0yHpDNZIWrRnYEMOnk_9fs

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <ef994ea9c88b36d8a05282c3a76e436c@relay.test>
Subject: Can you cover Sorting?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:32 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Sorting
  Tue 3 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/UsLCcGKuxoLPtB6KDPsDv0yHpDNZIWrRnYEMOnk_9fs

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:32.98194+00', NULL),
	(7, 'decision/4/a47541db-702b-419a-a267-6f9d36d598f3/alex@relay.test', 'a47541db-702b-419a-a267-6f9d36d598f3', NULL, 'alex@relay.test', 'Your decision is needed: Driving, Wed 4 Jan 2299, 10:00 to 14:00 WET', 'The rules leave nobody to ask.
The choices: relayctl decisions show a47541db
http://127.0.0.1:38751/gaps/a47541db-702b-419a-a267-6f9d36d598f3
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <fee2b098003478cd9b34131c182f4ecb@relay.test>
Subject: Your decision is needed: Driving, Wed 4 Jan 2299, 10:00 to 14:00
 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:33 +0000

The rules leave nobody to ask.
The choices: relayctl decisions show a47541db
http://127.0.0.1:38751/gaps/a47541db-702b-419a-a267-6f9d36d598f3
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:33.413117+00', NULL),
	(8, 'decision/4/7e67adfb-7c78-4780-8902-aa1b79743569/alex@relay.test', '7e67adfb-7c78-4780-8902-aa1b79743569', NULL, 'alex@relay.test', 'Your decision is needed: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET', 'The rules leave nobody to ask.
The choices: relayctl decisions show 7e67adfb
http://127.0.0.1:38751/gaps/7e67adfb-7c78-4780-8902-aa1b79743569
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <8f0271dad1e10bed109129170bb6515c@relay.test>
Subject: Your decision is needed: Collecting, Thu 5 Jan 2299, 10:00 to 14:00
 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:33 +0000

The rules leave nobody to ask.
The choices: relayctl decisions show 7e67adfb
http://127.0.0.1:38751/gaps/7e67adfb-7c78-4780-8902-aa1b79743569
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:33.686108+00', NULL),
	(9, 'outcome/7e67adfb-7c78-4780-8902-aa1b79743569/alex@relay.test', '7e67adfb-7c78-4780-8902-aa1b79743569', NULL, 'alex@relay.test', 'Left uncovered: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET', 'Nobody has taken it on, and Relay has stopped looking.
The receipt: relayctl cover show 7e67adfb
http://127.0.0.1:38751/gaps/7e67adfb-7c78-4780-8902-aa1b79743569
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <62b0053604ffe765d9babcf17030add4@relay.test>
Subject: Left uncovered: Collecting, Thu 5 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:34 +0000

Nobody has taken it on, and Relay has stopped looking.
The receipt: relayctl cover show 7e67adfb
http://127.0.0.1:38751/gaps/7e67adfb-7c78-4780-8902-aa1b79743569
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.084728+00', NULL),
	(10, 'request/1/2b345b24-9d65-4894-9062-22ae4bb2b4fa/p2', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 'ce18f6af-822e-7027-dffe-f94bfca813e9', 'p2@relay.test', 'Can you cover Sweeping?', 'Hello Sécond,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/dUUBVVGa2PKjf2DSK903lt-6Y_feAi2jKEs07UyenoA

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <0828b135276a1f23c937e1f5d7fc5f6b@relay.test>
Subject: Can you cover Sweeping?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Wed, 30 Dec 2026 00:14:34 +0000

Hello S=C3=A9cond,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 19:00 to 23:00 JST

Say yes or no by Wed 21:14 JST:
http://127.0.0.1:38751/l/dUUBVVGa2PKjf2DSK903lt-6Y_feAi2jKEs07UyenoA

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.322822+00', NULL),
	(11, 'request/1/2b345b24-9d65-4894-9062-22ae4bb2b4fa/p3', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', 'a550f204-f554-b328-352d-f25c7106ff81', 'p3@relay.test', 'Can you cover Sweeping?', 'Hello Third,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/kAVdx5XJQ1rzCNlbGyNjeN5w81HKQjGdy1saY5xBDVY

Opening the link commits you to nothing, and a no is fine.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <fe6ab69a1a61afe6bfc6747a5db96b6e@relay.test>
Subject: Can you cover Sweeping?
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:34 +0000

Hello Third,

Someone has had to cancel. Could you take this shift?

  Sweeping
  Fri 6 Jan 2299, 10:00 to 14:00 WET

Say yes or no by Wed 12:14 WET:
http://127.0.0.1:38751/l/kAVdx5XJQ1rzCNlbGyNjeN5w81HKQjGdy1saY5xBDVY

Opening the link commits you to nothing, and a no is fine.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.328195+00', NULL),
	(12, 'ended/1/2b345b24-9d65-4894-9062-22ae4bb2b4fa/p2', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', NULL, 'p2@relay.test', 'No cover needed: Sweeping', 'Hello Sécond,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'From: Relay <relay@relay.test>
To: p2@relay.test
Message-ID: <5646e9d1409ab9b8b71a5c7d560bc81a@relay.test>
Subject: No cover needed: Sweeping
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: quoted-printable
Date: Wed, 30 Dec 2026 00:14:34 +0000

Hello S=C3=A9cond,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.586246+00', NULL),
	(13, 'ended/1/2b345b24-9d65-4894-9062-22ae4bb2b4fa/p3', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', NULL, 'p3@relay.test', 'No cover needed: Sweeping', 'Hello Third,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'From: Relay <relay@relay.test>
To: p3@relay.test
Message-ID: <5436cd3ce78aee21cb32ddd8d64e5145@relay.test>
Subject: No cover needed: Sweeping
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:34 +0000

Hello Third,

We asked you about Sweeping. It no longer needs an answer.
There is nothing for you to do. Thank you.
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.590756+00', NULL),
	(14, 'outcome/2b345b24-9d65-4894-9062-22ae4bb2b4fa/alex@relay.test', '2b345b24-9d65-4894-9062-22ae4bb2b4fa', NULL, 'alex@relay.test', 'No cover needed: Sweeping, Fri 6 Jan 2299, 10:00 to 14:00 WET', 'Relay has stopped looking.
The receipt: relayctl cover show 2b345b24
http://127.0.0.1:38751/gaps/2b345b24-9d65-4894-9062-22ae4bb2b4fa
', 'From: Relay <relay@relay.test>
To: alex@relay.test
Message-ID: <f9b9a40f64560c2ade3f9bcc54c5dcfa@relay.test>
Subject: No cover needed: Sweeping, Fri 6 Jan 2299, 10:00 to 14:00 WET
Content-Type: text/plain; charset=utf-8
Content-Transfer-Encoding: 7bit
Date: Wed, 30 Dec 2026 00:14:34 +0000

Relay has stopped looking.
The receipt: relayctl cover show 2b345b24
http://127.0.0.1:38751/gaps/2b345b24-9d65-4894-9062-22ae4bb2b4fa
', 'captured', 'not sent: the coordinator has no --smtp-url', 0, '2026-12-30 00:14:34.59339+00', NULL),
	(15, 'test/ce2547ad-840e-4b5c-8195-13a580050a5b', NULL, NULL, 'someone@elsewhere.test', 'A test from Relay', 'Relay can reach you here. There is nothing for you to do.
', NULL, 'blocked', 'elsewhere.test is not among the coordinator''s --mail-domain', 0, '2026-12-30 00:14:34.984517+00', NULL);


--
-- Data for Name: pack_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pack_chunks VALUES
	('fc7b42dd-7b9a-460f-aebe-f7d8181724a7', 0, '\x5041434b00000002000000049a09789c8d8b410ac3300c04ef7e85ee85223b516d4329c9536c4ba2818480a31efafb263fe81e868161ad8b40454d2dab8fc40f1f9a0f63098c441cb50e3a9cb926141c5df9d87bef6072183c2f4e5dd6f2bd5ffa021f73a2942923dcf09c6bfbb62d66f2ffc3cdcca0cb2a87fb0140432e51ab04789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d00ee801ce237789c4b2acdcc49d1e702000ac4024ab201789c7354284ecc2dc849552828cacf4a4d2ed1e302003c3c06335c168b3c3772b445a3187ffd063bea96c9bac2aa'),
	('5ce9d9b5-f457-40b1-b441-de970f5a812e', 0, '\x5041434b00000002000000039413789c958e4b4ec4301044f73e85972014e438fe35420889057b6ed0eed43011491c794c04b72783b800b578ab7aa56a15d04232483229c0051a6092088cb7b93701646d9431c26786dab8626d3aa3f73e7ad353184df21ce110c4ba8cf1949c83e5e00ec528fe6ce75235cff8d28f573e57ccfc7d3fad3bcfd3f8a4fb48c927f244face1c515296656a0dff92d4dbb5a0e50cf9d8ca743cbcb9f0bcf33b6ef5a996e577ab9b796b6553eaa5ac3bea85db54d607ed074f3106d76543b173146c47830d5db0269f84c5e4c1a957aca87f82553f471f5d6aa007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55549c99979caa575251c2e05ea01333a989bbc672bffd4dd7f6ed35cbbb9e4d0400fd242b6236789c2bcecc4b4ee50200087a021da21431571bce645889543667d1a43e7d68c87010'),
	('9454cb2d-4af2-4f38-a6f6-29d269f4c55b', 0, '\x5041434b00000002000000049113789c958f414ec6201484f79c82a5c6d43c5a28608c3171e1de1b3c609a9f484b83d8e8eded6fbc80b398d57c9399de00c944da456d01cc646d323e784708931d1345c3ca4e63f27a143b376c5d062863ac21e5e744ceb085c61c471d9016a735469e75b220c19ffd529be4822ff978f5e786c2dff7793bb8e4f42495f5ce383fd324efe89488755d73eff81724deae01192f88ef7bcde7c29b920fdccaa5d5f5b76828bcf7ba0bf152b703ed837baedb83f4da9053c10d5a291ef49468382f2d038273068e2713a278c586f60728f10385045c44a209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949f92a2979499c7a0b075dfc48e5cee7cb53b3316a91eb87520fed1893ca892a2d29c54bd928a128629cb626d9d1ebddd2ea11ea57d207cc3dce2b3f3af0200bd3c3aa133789c4b64480200018800c439789c2bc94855282acd49e502001106032424fee77e37a4955c5c5f4853c78ff0151b46f163'),
	('95dd4c6e-b162-407c-a034-487778027df1', 0, '\x5041434b00000002000000049213789c958fb14ec43010447b7f854b100a5a27eb788dd00989829e3f58db1b9d4562473e7382bf2787f801a6986ade68a63711cd0048119d88cce05cb23e780209931b1344cbc64d63f238aa9d9b94ae83186b9d05e3e70464d909ca1c470c9216429491674c4e40f1673fd7a679952ffd7cf397262b7f3fe672e535a79336ce93253fc3a41fe0908a75db72eff22f48bddf023a9e257eec351f0bef965c78bdd74babdb6fd3b0f2deebaed46b2d576917eeb99627edd1029940031ac3034e0986e3d3324820b2423cd910d59b14697f80513fe5755c9ea209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949f92a2979499c7a0b075dfc48e5cee7cb53b3316a91eb87520fed1893ca892a2d29c54bd928a128629cb626d9d1ebddd2ea11ea57d207cc3dce2b3f3af0200bd3c3aa133789c4b64480200018800c439789c2bc94855282acd49e50200110603244e6fbc8a8cffbd85077b54e69cc76b6930b54cee'),
	('45188a5d-5b4f-4656-a2d2-f8062dc4ea1a', 0, '\x5041434b00000002000000039d12789c958ecd6ac3301084ef7a0a1d1b8a8bd6faf1aa9450e8a1f7bec14a5a11115b328a1ae8dbd781be40e730cc61be6146679691014276c8c83a8153c639ce73342912a5c53a9e95671b83d8a9731d72361ad292f56c03b10f1a4c54603c43c0101620641b8e6c057d8f4bebf2469b7c3becbdf34a3f2fa5de692de92c61f168d13b85f2591d12b16d5b1983ff8188af4741c60bc7ebdecaf1ee29974aeb49e6deb6c7ceb4d23eda2ec447ab77ee371aa5d557e98d5578bc9c0c004d4627357997f2c401d13292b6218a4faedcff8059fc02f24a5ba6a70b789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949f92a2979499c7a0b075dfc48e5cee7cb53b3316a91eb87520fed1893ca892a2d29c54bd928a128629cb626d9d1ebddd2ea11ea57d207cc3dce2b3f3af42d594a41697148315793bf25a3357ddb91a705f56799dc16baf291bd417010015ca484237789c2b492d2e494de102000ba102941eeb207bdb8d18e837836de6f17329a1d0175a2d'),
	('a71869b0-8e20-42df-b8df-300673dfb218', 0, '\x5041434b00000002000000029d12789c958f4d6a04211484f79ec2658660f0bf3584219045f6b9c17bfa6464bab571cc406e9f1ec805528b5ad55754cd41c4bd241ba32c9030491316b05a2b32100b22145a30db521269b6c3a036393a4dce384495a329600a3af22aa7bc643288288d723a7b64f03d2f7df01b6cfcedb0f7412bfcbcd47687b5e633574b0c2e44af247f968758eadb56e7a47f20eceb11e0e942e9baf77aac7b2ab5c17ae265f4edd12356d867df19fbe8ed4ee306b3f6f6caa37532280cc22a05c29a2c45f4b908c2101c0538fe25f6498dc61f60d82f14795cdea209789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a8ca4f49d14bcacc6350d8ba6f62472e77beda9d198b540fdc3a10ffe8441e544951694eaa5e494509c39465b1b64e8fde6e97508fd23e10be616ef1d9f957a16a4a528b4b8ac18abc1d79ad99abee5c0db82fabbccee0b5d7940dea8b0016363a071a053e34b4c1b64c30acf9a5e51b573d8592033b'),
	('d06e4371-8b8f-4381-b2dd-2402e8b756d0', 0, '\x5041434b00000002000000039213789c958e4d4a04311085f73945968ab4747e2b1111c1857b6f509554986077d2c438e8ed9d112fe05b7cabf73dde1ccc5225132d794385a9240f16c068482e6040722ee8a22845e5c48183db94c4ca3970ab8a3eafc121b0659fb425ce2558cb1abdcdc0abc0cf79ea43e2c65ff2f1cae7c11b7edfd776c6ade627a9200617a25720efd64b44eafb5ee7e47f49e2ed5a90e9c4e9fde8f5f2f0a6d486dbad2ca3efbf4bcb86c7ec87102fbd9d797ce0acbd3d48135400ce6a21cd71b14ec342abe145932a599b4c818278e5c6e34f50e20769325d3aad06789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d559454949f9d9ac7f06ceea3d99b2e5e73f6eed65c571e75e3d0939ee08900afc72cba30789c0300000000011a5d391337b9b6194364ebd5876be0e523b7e16a'),
	('41ae0546-9ddf-408e-9278-3d8fa8700110', 0, '\x5041434b00000002000000039c11789c954f5b4ec43010fbcf29f2c7c7aa6892cd63b2428833c00926c944ad689b2a9b5dc1edc9c209980f4bb66ccbd31bb3cc4ce84354808954289e8db6ac54469dcec88ab41fdc46230e6abc77195959eb2da8e032a0a5116097b4899c0b1ac39a9cc99e41d0adcfb5495af94bbe3cf0adf14adfcfcb7ea775c9af52f9801683d3204f304ea4ba6d4beffcaf90787f18649a397d1e75190b4babdb6fc3d3f54faeb72ec4c74ec775aefd228b22154b8e13a68093e1841369e326e0f11460010d67f1039f2355a6a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c260f85223ffd9bd2f66bf5fbab06fb0cd55e9bdbfff20001aec2d0836789c4b4a4d2fcde30200082c021cfa2c2f6fa7c523d43b6d70dff6cea5778b705a72'),
	('194d8678-fbc8-429c-aec4-299555e1312a', 0, '\x5041434b00000002000000039c11789c958f416ec4200c45f79c825d17a354863171185555cfd09ec08051a226216298517bfb32ed09baf90bebf9d9bf55114d8c86ed39058a202698906902179321c300403efb881d500757d99b36845324f467e32427e61c3a6111338c513c58a4317b9326c5b73697aa79952ffdf2c8b72a2b7f3f2ffb9dd725bd76939fdce4470bfad42f818a65db96d6e45f4beafd01e8384bfc3ccad23fccb56cbf86a7ebdfb8dc9a521f3b1fd7b9b48b06762305a4216709033af283cfc90d11831572095c6ffb03657b5585a709789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c260f85223ffd9bd2f66bf5fbab06fb0cd55e9bdbfff204c51a56e46625e0a589981a7e4f78c73151d8ba6df50987164754defef2b260001de3d8b38789c4baa54c848cc4be102000ccf02a1a7e989db0f10405ab0d2442e1cf9533a82341801'),
	('02246bba-3b5c-429f-a110-1f1c9a349572', 0, '\x5041434b00000002000000039213789c958f4d4a04311484f73945968ab4e4ff4764105cb8f7062f792f4cb03b693271d0dbdb235ec05ad4aabea26a0e225e4a8a2aa714498788daa22c4a2725a3b1c6292b3d7a533009b6c3a036792269adb74246872258f064c86565126109c6900267d09360f039cf7d7058e98b3fdffc65d00adf8fb55d61ad78e2d2c76043745af0077188e5be6d754efa17c4de6f019ecf943ff65e8f8577a53658ef79197dfb6d5a56d867df197beded4ae302b3f6f6c4fd71d990348bc4e01683e096e34d5eb2430d45279b54606fd468fc0192fd0074355d92a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c22038ef8869b7f451a91bc7d6dfd51788dee778e1cf5b000a092c7939789c4b2c4acec82c4b4de10200120d0351cb9f1fb5c4d02cf8fb39ea31e53793954dd3fb08'),
	('ea0f7dce-d5e7-4cdd-8e2f-1ab4dde76d2a', 0, '\x5041434b00000002000000039213789c958e4b4ec4301044f73e85972014d476da3f8446482cd873838eddd6582476e43123b83d19c405a845adea95dee8cc3201cc048b09e428225b7276315a6370c13165030899b34d62a7ce75c8859531ce800a368137e4f880a2c68553f688acc962720c823ec7b975492b7fc9e75bbf745ee9fbb1d42bad259da472c11b1fec8cf2018e88d8b6ad8cc1ff82c4fb6d20e399e3c7deca6178974ba5f55ee6deb6dfa769a57db45d88d756afdc2f344aab4ff2509e232937395cec841ecce495e62901e91831634a5ebc71e5fe0728f1038f855d85a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2f07097e7e11f475f9c8b5e52fb30fa878cedc4d23ba20032a72dea3a789c4b4ecc4b4ecdc9494de1020015a103a60bb332a7ed7c72ed627721b564b9afc796370330'),
	('db46d858-dde7-41f6-991e-7548130a7121', 0, '\x5041434b00000002000000039213789c958e4b4ec4301044f73e85972014d476da9f20849058b0e7061d775b6391d8913123b83d33880b508b5ad57baad145b4c30048998de7d5020b0793b340367380193839b7fae852540775a943af629c0b0ecce219a2a320283e595c857344144b1e390828fa1ca7d6356df2a51faffddc65a3effb52cfb4157ed2262cd1c5c5cf41dfc1252ab57d2f63c8bf20f5761de87492f47eb4727978934ba5ed56e7def65fd3b4d131daa1d44bab67e91f344aab0fda0a20cf19268ad14ee87d9a2e6299969870f56c1740a75ea54aff038cfa0181465cdda007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c25076601e57f347f3fa4b7d3aa7ef54cf3ad0b740b00e00181b2c9d38789ccb4f4b4b2d4a4de102000e7002e6e5104878d94ebef72a7a1421459d2b9351d7e021'),
	('0ded42d8-d171-4e14-82fa-808cf0c736cf', 0, '\x5041434b00000002000000039213789c958f4d4a04311484f73945968ab4e4aff32332082edc7b8397e43d26984e9a4c1cf4f6f68817b016b5aaafa89a03914ba11dc4085ac6845e41943e644d39790d44a413046dacf26c87816df288725ddd2a64b059f8151c1ab449998899bc31a8c09aec5030f89ce73e3854fce2cf377f1958e1fbb1b42bd4924f5cbae0571fac11fc411c62a96f5b9913ff05b1f75b80a733a68fbd9763e11d9506f59ed3e8db6fd352619f7d67ecb5b72b8e0bccd2db1327744606a39660132e86a45ae038b49045a18f0b89ac626fd870fc0192fd00285d5e1ba007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c250bedfd65b84b528d9ebc1a9bdcb786ee8b35cd39e0100fe182a833b789c2b494dcc55482cce4e4de1020018dc03dadf4a62491e41287deed20de857cfe2bc0be6c762'),
	('a87b80b7-ab96-4e30-ad62-da73b7eb20a9', 0, '\x5041434b00000002000000039213789c958e4d4a04311085f73945968ab454d2953f11115cb8f70695748509a69326c6416fef8c7801dfe25bbdeff1e66096ce2126463290a25dc946b43a7a1782329418e2aa15e468491c34b84d195919e30ca86037f0861c23dba431f2963d226bb2b83906419ff3d487a4ca5ff2f1cae7c195beef4b3b532ddb93542e78e383452defe01291fabe9739f95f9278bb16643a717a3f7ab93cbcc9a551bd9579f4fd7769a974cc7e08f1d2db99c707cdd2db830ca07270169688e016348617cae017e3d71cbcca095210afdc78fc094afc0034f65ca0a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2c02e91b769c6a4e857573f14ffe515164b4d2fd268030007a82ad538789c2b4fcc2cc9cc4be702000ee702fed2e87d762fd7366deaaa256cbf28da43dc5abe57'),
	('3ef974f2-b6ec-4288-9567-1d416d35599b', 0, '\x5041434b00000002000000039113789c958fdd4a45211046ef7d0a2f8b30d4e36fc421e8a2fbde60d49123b975e3b14dbd7d9ee8059a8b0f06be35cc9a0391829486ab1c4ee984dc03f8e04c906bf15102248b49db14a5263b0c6c9306145a5bcd8537893b0d16159a2855c0949d5228c1a84571029ff3d207858a5ff4f9962f032b7c3f9676402de94c85f54e3b6f94a60f7c0d897ddbca9cf82f88bcdf0a345e307eecbdac0fef6a39f09ee6d1b7df43acc23efb4ec86b6f078e2bccd2db13d5cb8c6b6f184f2898521959e0d2b36c73f6dce5252ac91b361c7f80203fc6b55dc9a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2f0bcb762debad4c782ae82eb6f2ef06b0a58f2f39e130019232cbc3c789c2b2d4e4c4f8dcfc9cccd2ce102002019049edee4a07fe00c8a232203cdb70469fa3df0b2bf0f'),
	('5f81f8be-8a69-4eaa-87a0-dde848e9bd3a', 0, '\x5041434b00000002000000039213789c958f4b4a44311045e75945868a3ca9a4f31511c181737750492a74302f79c4d8e8ee4d8b1bb006170aee29eacc41c4514a032a87533a1178441f9c09722d3e4ac46429699ba2d4ecc0416df240426bab417893c069b4a4c844a902a5ec942289462d0a187ece731f1c2b7df1c76b3e0faaf87d5fda056b494f5c58efb4f346197e076b58ecfb5ee6a47f41eced5ae0f14cf1fde8657d78934bc37acbf3e8fbefa5ade231fbc1d84b6f171a1f384b6f0f5c2f35d0de6c90486c4a65da0248bf659bb3079797a964afd468fc0182fd0029755e25a007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d5594949a5e9aa7575251c2f0bcb762debad4c782ae82eb6f2ef06b0a58f2f39e130019232cbc3c789c2b2d4e4c4f8dcfc9cccd2ce102002019049ecaebadb04259beacbff354148fadb71da21a51dc'),
	('21ee2d40-568e-47ab-a453-70bda8684be2', 0, '\x5041434b00000002000000039c12789c958f4d4e04211085f79c82a5c6b401baa060628c890bf7dea080ea0c99eea683d889b79749bc809bb77adffbe98d59820d7199c1a199213202294b596748de27cb4aa9bc780516c5418df72e236b6bd12a1d5c56de1232b04b66b0c308c0861c646425e8bb5f6b93b7b2c997216f8d57fa792efb496bc9af5263f0d607e7827c1a2d4aa4ba6da577fe07223eef0699ae9c6e472d63ddc35a4e7e944babdb3d665ae9e8f510e2bdee27b72feaa5ee171974f43a639c08314f80739802709c986131382e9ba8c507efdcfe002d7e0184385a7aa007789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55949a589453a9575251c27022e9f4b22df3757327364467792c638b8c57298a0300136b2ada36789c4b4d2ccaa9e40200085102282705dd86e75206c24286fd0386ab4da782ad902c'),
	('b6593d99-dca2-4f98-8bac-030fce61859d', 0, '\x5041434b00000002000000049a09789c8d8b410ac3300c04ef7e85ee85223b516d4329c9536c4ba2818480a31efafb263fe81e868161ad8b40454d2dab8fc40f1f9a0f63098c441cb50e3a9cb926141c5df9d87bef6072183c2f4e5dd6f2bd5ffa021f73a2942923dcf09c6bfbb62d66f2ffc3cdcca0cb2a87fb0140432e51ab04789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d00ee801ce237789c4b2acdcc49d1e702000ac4024ab201789c7354284ecc2dc849552828cacf4a4d2ed1e302003c3c06335c168b3c3772b445a3187ffd063bea96c9bac2aa'),
	('94d250f8-21e4-429b-87c2-e97b92f5ac3e', 0, '\x5041434b00000002000000039a0c789c8d8b410ec2201000efbc82bb8901ba0bbb8931fa146097d8a4b586e2c1df6b7fe01c267399d1552d33452cd4b0ca9463f45983706b54a7528145a6c2140204f3ca5d9fc316f588099de7288e3027058d3540516904a0214790a4cee4f7786cdd0edd87bd1cbe755df2e77ce4d5fac484c431b13db91fa66eeb3a8fa1ff1fe62e62dbbce86ebef14e3c36a307789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d6158d3ca30f5432ee3dff2f7cf4dca6d76842f947d640d55545a505c52949a98ab575251c260575a1676deeccd52638ba70a174da659b97c9ffc03008f2e2d5034789ccb4b2de7020003e30155a20818a9ff2571f587f0e3e3fd1033bafa66771b');


--
-- Data for Name: packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.packs OVERRIDING SYSTEM VALUE VALUES
	('fc7b42dd-7b9a-460f-aebe-f7d8181724a7', 1, '560f6b4c-b350-4024-8dfa-385c0caaa736', 274, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, true, NULL),
	('5ce9d9b5-f457-40b1-b441-de970f5a812e', 2, '560f6b4c-b350-4024-8dfa-385c0caaa736', 379, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '073b02004e90347410740a99e4f3c2a8f51a0c3b', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('95dd4c6e-b162-407c-a034-487778027df1', 4, '560f6b4c-b350-4024-8dfa-385c0caaa736', 425, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '2431d7f325bae9b314c0149e1b8bb71a8e5b1b85', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('9454cb2d-4af2-4f38-a6f6-29d269f4c55b', 3, '560f6b4c-b350-4024-8dfa-385c0caaa736', 423, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'c739cd7a76757f8fb103c828c274a3af1e3f56bc', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, '2026-12-30 00:15:23.894134+00'),
	('45188a5d-5b4f-4656-a2d2-f8062dc4ea1a', 5, '80781c34-5614-404e-a5ba-9093d080cfce', 441, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b52e535bb1d93fa3fb5e61dcd7de3bbb03152d6b', '2431d7f325bae9b314c0149e1b8bb71a8e5b1b85', false, NULL),
	('a71869b0-8e20-42df-b8df-300673dfb218', 6, '80781c34-5614-404e-a5ba-9093d080cfce', 389, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'd397bc98ba93741090713d23d29c00ea4f84f354', 'b52e535bb1d93fa3fb5e61dcd7de3bbb03152d6b', false, NULL),
	('d06e4371-8b8f-4381-b2dd-2402e8b756d0', 7, '560f6b4c-b350-4024-8dfa-385c0caaa736', 369, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '6439c93ac9ef1577903f5b6fc4cbbf8f95d6a7c8', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('41ae0546-9ddf-408e-9278-3d8fa8700110', 8, '560f6b4c-b350-4024-8dfa-385c0caaa736', 364, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '1748c749315efdaafb9f9244f06ce902476f91d8', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('194d8678-fbc8-429c-aec4-299555e1312a', 9, '560f6b4c-b350-4024-8dfa-385c0caaa736', 398, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '43abaa256e649fe04cbeed69d9d66c3e95c9cfe1', '1748c749315efdaafb9f9244f06ce902476f91d8', false, NULL),
	('02246bba-3b5c-429f-a110-1f1c9a349572', 10, '560f6b4c-b350-4024-8dfa-385c0caaa736', 382, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '1acd8e3f2d81991f647f16166930708b924524c7', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('ea0f7dce-d5e7-4cdd-8e2f-1ab4dde76d2a', 11, '560f6b4c-b350-4024-8dfa-385c0caaa736', 382, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'b10c3eaf95c71eb894c925cb63521baa71567700', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('db46d858-dde7-41f6-991e-7548130a7121', 12, '560f6b4c-b350-4024-8dfa-385c0caaa736', 381, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '4637c1c075c0243d3337c6efe6ee23924e862ebe', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('0ded42d8-d171-4e14-82fa-808cf0c736cf', 13, '560f6b4c-b350-4024-8dfa-385c0caaa736', 384, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '3bfe691568eef8fc91ae4f5ba8ec52b6bd3b4ad5', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('a87b80b7-ab96-4e30-ad62-da73b7eb20a9', 14, '560f6b4c-b350-4024-8dfa-385c0caaa736', 380, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'ce21e6c14e5f573c1f14e867206dabf0833381ad', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('3ef974f2-b6ec-4288-9567-1d416d35599b', 15, '560f6b4c-b350-4024-8dfa-385c0caaa736', 383, NULL, NULL, NULL, false, '2026-12-30 01:14:05.988092+00'),
	('5f81f8be-8a69-4eaa-87a0-dde848e9bd3a', 16, '560f6b4c-b350-4024-8dfa-385c0caaa736', 384, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'fffe6673aec5ce95c56342455ad043aeaf93f15a', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('21ee2d40-568e-47ab-a453-70bda8684be2', 17, '9630831d-2606-4f95-9984-168770c9e403', 377, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', '388cd4d48c66b7bf5b872e02fe34413c63748161', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', false, NULL),
	('b6593d99-dca2-4f98-8bac-030fce61859d', 18, '560f6b4c-b350-4024-8dfa-385c0caaa736', 274, '617029b8-be41-4dca-844b-650fd2345370', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, true, NULL),
	('94d250f8-21e4-429b-87c2-e97b92f5ac3e', 19, '560f6b4c-b350-4024-8dfa-385c0caaa736', 306, '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 'a29fbf4f39c0991c74d9458277d0e0fe3080b486', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', true, NULL);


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
	('617029b8-be41-4dca-844b-650fd2345370', 2, 'removed', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', NULL, NULL, NULL, NULL, '2026-12-30 00:14:39.59425+00', '2026-12-30 00:14:39.766872+00', NULL),
	('57ac178e-34ed-4f7c-9d96-d5be1bf29b10', 1, 'toolkit', 'a29fbf4f39c0991c74d9458277d0e0fe3080b486', '99865b8f5cd3a661ae2d9ff8c3bc49dd3b982242', 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 'worker', '1e922a29-27d3-4d83-b449-f9a77fbeaf47', 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', '2026-12-30 00:13:10.753354+00', NULL, 1073741824);


--
-- Data for Name: salvaged_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.salvaged_events VALUES
	('0caadffc-1a69-4537-b472-9535101b9109', 1, 1, 'notice', '\x0801120c08df99d1d90610a892affe0120018203060a046c617465');


--
-- Data for Name: shifts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shifts VALUES
	('confirmed', 'Packing', '2299-01-02 10:00:00+00', '2299-01-02 14:00:00+00', 'The hall', 'food', 1, 'Bring gloves.', NULL, false),
	('awaiting_response', 'Sorting', '2299-01-03 10:00:00+00', '2299-01-03 14:00:00+00', '', NULL, 2, '', '57ac178e-34ed-4f7c-9d96-d5be1bf29b10', false),
	('needs_human', 'Driving', '2299-01-04 10:00:00+00', '2299-01-04 14:00:00+00', '', 'van', 1, '', NULL, false),
	('unresolved', 'Collecting', '2299-01-05 10:00:00+00', '2299-01-05 14:00:00+00', '', 'van', 1, '', NULL, false),
	('withdrawn', 'Sweeping', '2299-01-06 10:00:00+00', '2299-01-06 14:00:00+00', '', NULL, 1, '', NULL, false);


--
-- Data for Name: sso_identities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sso_identities VALUES
	('http://127.0.0.1:43185', 'someone', '7359aefe-e9c8-4fcb-97df-c7325ff38872');


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks VALUES
	('6c1a23a9-ed35-4c06-8631-3b46f0f47c1f', 1, 'checkpointed', 'requested', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('53597764-b097-4962-9326-620bfcac0b34', 1, 'checkpointed', 'usage_limit', '', '2226-11-12 00:13:12+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('fe741942-96ce-4f12-a85a-f6e03d7ecf62', 1, 'handoff_pending', 'usage_limit', '', '2226-11-12 00:14:00+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, 'team', NULL, ''),
	('38187ed1-b2e9-4527-b03e-2b1fd23db8b8', 1, 'failed', 'check_failed', 'exit code 1', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 3, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('79e34e14-1d86-4da6-a7ec-c6d3af3b5b28', 1, 'cancelled', 'requested', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('4f663164-bc8e-4095-8798-54355ccf8919', 1, 'completed', 'unspecified', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 0, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('68c68fdb-b150-4c3e-9254-1cb3645b8a55', 1, 'checkpointed', 'adopted', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 2, 2, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 1, 'completed', 'unspecified', '', NULL, '80781c34-5614-404e-a5ba-9093d080cfce', '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 19, 19, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('945081b8-411a-43d0-96df-eb885e8a35bc', 2, 'completed', 'unspecified', '', NULL, '80781c34-5614-404e-a5ba-9093d080cfce', '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 'ce11bf68e8e3d160466ef2c4dcaad756e209e5cb', 0, 44, 44, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('350a5aad-add5-4aa8-8927-08ae5d48f670', 1, 'completed', 'unspecified', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', '1e922a29-27d3-4d83-b449-f9a77fbeaf47', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 100, NULL, NULL, ''),
	('4be3ca17-74b6-4805-812e-d0a2cc4f4dd8', 1, 'cancelled', 'requested', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('371e69af-f24f-4bad-9b6a-3a6e61bd039c', 1, 'checkpointed', 'provider_error', '{"error":{"message":"scripted error"}}', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('10f95cff-52d1-432b-af27-478ae4e3137a', 1, 'checkpointed', 'usage_limit', '', '2226-11-12 00:14:08+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('2e04d3f0-a882-466c-896e-98c4b6d29045', 1, 'handoff_pending', 'usage_limit', '', '2226-11-12 00:13:56+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, 'account', '80781c34-5614-404e-a5ba-9093d080cfce', 'Yours.'),
	('5ed50596-0de1-44fe-b029-f7ff908fbe12', 1, 'checkpointed', 'usage_limit', '', '2226-11-12 00:14:05+00', '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('c97b9021-af13-418f-b95c-1d98fbcaab9d', 1, 'running', 'unspecified', '', NULL, '6feba151-6e58-4442-8590-d4664c9ff729', '06855172-376d-4355-8c10-7944ed1b59ce', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('e745c3b3-7544-4db4-a5fa-3654d3a7db3b', 1, 'checkpointed', 'worker_stopped', '', NULL, '1c4251c9-66f6-4ed0-8228-a37cb468de42', '2def4431-55a0-46fd-a30d-362424f01d8b', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('0caadffc-1a69-4537-b472-9535101b9109', 1, 'completed', 'unspecified', '', NULL, '80781c34-5614-404e-a5ba-9093d080cfce', '3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('e11dbbe9-ca66-4285-b2f6-ddf3ec716c9e', 1, 'queued', 'unspecified', '', NULL, '6feba151-6e58-4442-8590-d4664c9ff729', '06855172-376d-4355-8c10-7944ed1b59ce', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, 'be155750196d085a7e4e6c24bedf844e2a64d7e0', 0, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', NULL, false, 0, NULL, NULL, ''),
	('a0bd19a4-657d-441a-bef8-e9a7e856fb9b', 1, 'pausing', 'requested', '', NULL, '1c4251c9-66f6-4ed0-8228-a37cb468de42', '2def4431-55a0-46fd-a30d-362424f01d8b', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, 'account', '80781c34-5614-404e-a5ba-9093d080cfce', 'Soon.'),
	('97ad1a8f-ce87-4167-8ddf-60a7b8e06dad', 1, 'running', 'unspecified', '', NULL, 'c27bab80-5daa-4f96-a173-454a138332f6', '123cfd3b-b770-4c38-99d2-c87f50b741bb', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 0, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('91b81d7b-a77d-4739-94eb-ee4f2700d2b1', 1, 'running', 'unspecified', '', NULL, '9630831d-2606-4f95-9984-168770c9e403', '49456a28-068d-47a3-94ad-8378bfe3f00d', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, NULL, NULL, NULL, NULL, NULL, false, 0, NULL, NULL, ''),
	('901f9760-b407-455e-af08-583f981fc0c9', 1, 'queued', 'unspecified', '', NULL, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'c510ed92-b316-41bb-a2e9-4fcfff746a16', 'b0f8c9f175d612c124a2d055d7fb3f3b0fb80e04', 0, 1, 1, 'ce21e6c14e5f573c1f14e867206dabf0833381ad', 2, 'test ! -e broken', 'mkdir -p build && echo ran >> build/setup.log', '2227-02-20 00:14:03+00', false, 0, NULL, NULL, '');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers OVERRIDING SYSTEM VALUE VALUES
	('560f6b4c-b350-4024-8dfa-385c0caaa736', 3, '560f6b4c-b350-4024-8dfa-385c0caaa736', '(checkout)', '', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, '2026-12-30 00:13:40.323009+00'),
	('1e922a29-27d3-4d83-b449-f9a77fbeaf47', 5, 'b8de2712-8e1b-4e77-a3f6-bd356f595dfa', 'shared', 'codex', 'organization', false, false, true, 5000, 90000, '2026-12-30', 100, NULL, NULL, '2026-12-30 00:13:41.765399+00', '-infinity', '2026-12-30 00:13:41.815956+00', NULL),
	('c510ed92-b316-41bb-a2e9-4fcfff746a16', 1, '560f6b4c-b350-4024-8dfa-385c0caaa736', 'alex-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, '\x0864120608d09192991e1a0b08d099d1d90610b6e9ad72', NULL, '2026-12-30 00:14:19.123773+00', '-infinity', '2026-12-30 00:14:29.947259+00', NULL),
	('3928f2b9-eb1c-4e38-a41e-c0e91d34a216', 2, '80781c34-5614-404e-a5ba-9093d080cfce', 'sam-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, '\x1a0b08df99d1d90610c8e1bb01', NULL, '2026-12-30 00:14:19.37498+00', '-infinity', '2026-12-30 00:14:30.001011+00', NULL),
	('49456a28-068d-47a3-94ad-8378bfe3f00d', 9, '9630831d-2606-4f95-9984-168770c9e403', 'kim-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, '2026-12-30 00:14:26.208463+00', '-infinity', '2026-12-30 00:14:26.298125+00', NULL),
	('123cfd3b-b770-4c38-99d2-c87f50b741bb', 8, 'c27bab80-5daa-4f96-a173-454a138332f6', 'ida-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-30 00:14:25.037782+00', NULL),
	('2def4431-55a0-46fd-a30d-362424f01d8b', 6, '1c4251c9-66f6-4ed0-8228-a37cb468de42', 'lee-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-30 00:14:24.654671+00', NULL),
	('a4deb292-406c-4482-832d-510a418c4ea5', 10, '5aabe068-4d5f-4bfb-824b-c11678ae174b', 'gone-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, '2026-12-30 00:14:36.43876+00'),
	('c54bd825-b08d-44ed-b9d2-638344770f39', 11, 'f27505bf-b5ad-421e-9995-d1e73d9cb807', 'resting-laptop', 'codex', 'personal', true, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, NULL),
	('3f8ec356-c881-46da-a555-dcac18c7892d', 12, 'b3ac4eb7-965a-4a56-8ea2-a75176e4e4d8', 'found-laptop', 'codex', 'personal', false, true, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', NULL, NULL),
	('06855172-376d-4355-8c10-7944ed1b59ce', 7, '6feba151-6e58-4442-8590-d4664c9ff729', 'mo-laptop', 'codex', 'personal', false, false, false, NULL, NULL, NULL, 0, NULL, NULL, NULL, '-infinity', '2026-12-30 00:14:13.48933+00', NULL);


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

SELECT pg_catalog.setval('public.checkpoints_ordinal_seq', 22, true);


--
-- Name: console_runs_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.console_runs_ordinal_seq', 1, true);


--
-- Name: conversations_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.conversations_ordinal_seq', 140, true);


--
-- Name: devices_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.devices_ordinal_seq', 26, true);


--
-- Name: gap_steps_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.gap_steps_ordinal_seq', 28, true);


--
-- Name: gaps_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.gaps_ordinal_seq', 9, true);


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

SELECT pg_catalog.setval('public.offers_ordinal_seq', 18, true);


--
-- Name: outbox_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_ordinal_seq', 15, true);


--
-- Name: packs_ordinal_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.packs_ordinal_seq', 19, true);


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


