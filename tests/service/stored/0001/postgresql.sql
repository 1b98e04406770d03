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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    operator text NOT NULL,
    offer text NOT NULL,
    locked_master bytea NOT NULL,
    created bigint NOT NULL,
    expires bigint NOT NULL,
    retry_key text,
    retry_terms text,
    state text NOT NULL,
    seeds text,
    closed integer NOT NULL,
    dealing boolean NOT NULL,
    weight integer NOT NULL,
    serial bigint NOT NULL
);
CREATE SEQUENCE public.games_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.games_serial_seq OWNED BY public.games.serial;
CREATE TABLE public.key_check (
    locked bytea NOT NULL
);
CREATE TABLE public.keys (
    serial integer NOT NULL,
    operator text NOT NULL,
    public text NOT NULL,
    locked bytea NOT NULL
);
CREATE SEQUENCE public.keys_serial_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.keys_serial_seq OWNED BY public.keys.serial;
CREATE TABLE public.operators (
    name text NOT NULL,
    key text NOT NULL
);
CREATE TABLE public.plays (
    game text NOT NULL,
    n integer NOT NULL,
    play text NOT NULL
);
CREATE TABLE public.tokens (
    hash text NOT NULL,
    operator text NOT NULL,
    created bigint NOT NULL,
    revoked bigint
);
ALTER TABLE ONLY public.games ALTER COLUMN serial SET DEFAULT nextval('public.games_serial_seq'::regclass);
ALTER TABLE ONLY public.keys ALTER COLUMN serial SET DEFAULT nextval('public.keys_serial_seq'::regclass);
COPY public.alembic_version (version_num) FROM stdin;
0001
\.
COPY public.games (id, operator, offer, locked_master, created, expires, retry_key, retry_terms, state, seeds, closed, dealing, weight, serial) FROM stdin;
4b3e0ec316194cfd17bcf1731afff8e858e8e450aee899b96609973b6b14248b	acme	{"commitment":"0fdb55b9705f306cc640f2a3b38bba2033c943c34c84fa033cafedaa6e43a963","capacity":4,"seed_root":"94b42348be9cf772f4c7bddde93c08d471ef46199cff46260233c9ddf7fa3c13","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"83dcd17fe6c404ccab337223274777900d015b732765889732b6599aba7a57e0","game":{"name":"patience/1"},"expires":1099511627776}	\\x3565f1a45aaf893a3ee15c76b7393b2b265ffe54e447b5f198cd7088ebebdfa12e4ce628f7008cc9e30c9cf52e10d58d4f1ba6c3134ef1e5928d780c087c1327e449f5a1a2a4f9f7b0c0eaf2548bbd162d13d00382c058c2651f2102	1798205207	1099511627776	491b74e73a486e3cfdf8ce3c37305f5c6e4d82fb836d760e8491949aa5482cea	fda6bea2adf7c6a9a757ef7e32f881204910dd60141a00a0cc48e7d770b2f3ab	open	["a player's seed"]	1	t	3050	1
b11f798177cc06ae347686ec5984db76cd435c0649a4658d1a368a448a3f3708	acme	{"commitment":"19472f363c12b31da8947506a8af53a8ce7ebe63e217a4b1930b882b28977b83","capacity":1,"seed_root":"afc73afd3b8b035108c898544a100ee2c90d52232f1f3d12075f755b6b24c7ac","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"036d959df160d89c0f132b8e5f6bca9f811cd9f721ad41941960e1018b9ecae6","expires":1798291607}	\\x9c35b4213c7f9ee9071f96920316feabffb78484b6f420760150b3dd19acf5a989b3b3fb61893ff4146d5df5ef62716c6709e0692b528991e65e8c3dc357e9159c9063e2ddcf60e3a5aed3829a5de2a1a30cab477160b27921af7c8a	1798205207	1798291607	\N	\N	finished	["a player's seed"]	1	f	1660	2
\.
COPY public.key_check (locked) FROM stdin;
\\x32fb83c9cb7ed28bb347838e787dd3b975d60834ed61fe81ea350c18
\.
COPY public.keys (serial, operator, public, locked) FROM stdin;
1	acme	83dcd17fe6c404ccab337223274777900d015b732765889732b6599aba7a57e0	\\x603ff633aa8b54ca99280be4b4151a68fba44d35a6aa3f749ca4eccfe35c9357f38cf5e116057d1b5a2d59c1cca07a720529149a7adabefb1b59d2d7147df37abceb5d5ca9d2216cebe19055342d67e6ee4e44a466a2dfa1f3da615c
2	acme	036d959df160d89c0f132b8e5f6bca9f811cd9f721ad41941960e1018b9ecae6	\\xb4b251bde24bb254de8184f4d2c03c64dee794bc76ba6ed09b4454eaa50b11a59e8baca19e7e6af1464f7f6062056251909ae730bb07bb9db583d5b92756676566ebbd87b234ec59c1853fff87a0deeb1cb9cb2942b9bb527c8d0c5d
\.
COPY public.operators (name, key) FROM stdin;
acme	036d959df160d89c0f132b8e5f6bca9f811cd9f721ad41941960e1018b9ecae6
\.
COPY public.plays (game, n, play) FROM stdin;
4b3e0ec316194cfd17bcf1731afff8e858e8e450aee899b96609973b6b14248b	1	{"moves":["a",1]}
\.
COPY public.tokens (hash, operator, created, revoked) FROM stdin;
2be21f4f0a694600c32369479986396132263285c00fbd58a8cea0dea9246051	acme	1798205207	\N
9f4823748459cd5ff657e30d1dbb2126daa6a8d7a26a5b826c96e512f6ab46d7	acme	1798205207	1798205207
\.
SELECT pg_catalog.setval('public.games_serial_seq', 2, true);
SELECT pg_catalog.setval('public.keys_serial_seq', 2, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_id_key UNIQUE (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_retry_key_key UNIQUE (retry_key);
ALTER TABLE ONLY public.key_check
    ADD CONSTRAINT key_check_pkey PRIMARY KEY (locked);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_public_key UNIQUE (public);
ALTER TABLE ONLY public.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (game, n);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX games_by_state ON public.games USING btree (operator, state, serial);
CREATE INDEX games_due ON public.games USING btree (state, expires);
CREATE INDEX games_of_operator ON public.games USING btree (operator, serial);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
