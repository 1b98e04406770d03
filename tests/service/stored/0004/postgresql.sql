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
    serial bigint NOT NULL,
    known integer DEFAULT 0 NOT NULL,
    format text DEFAULT 'fairdeal/1'::text NOT NULL,
    steps text,
    play text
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
CREATE TABLE public.records (
    key text NOT NULL,
    version integer NOT NULL,
    locked bytea NOT NULL,
    expires bigint NOT NULL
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
0004
\.
COPY public.games (id, operator, offer, locked_master, created, expires, retry_key, retry_terms, state, seeds, closed, dealing, weight, serial, known, format, steps, play) FROM stdin;
34a97456a6bb6947f058c7bdd8fb40f95cc2991b45033247f59367fa691b6a5f	acme	{"commitment":"b47f757ae452075f1f0d0790175f1d0df3bb82af77023e0fde5a07945d99045b","deck":"standard52","piles":{"seats":[2,0,2,2],"table":5,"stock":0},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1099511627776}	\\xbbfba9cf7532408b54b2ad8c0f8d78b0bf741ac63f0014043762b31a8b65538963792280a7fe55406a7973533a2da00c730e919717c059ccd967c0a997f98b562cc3a38427a0fdd8ffe7aa8455262eb34a0915d81b8e9a0cf9c2b1d8	1798687401	1099511627776	\N	\N	open	["a player's seed"]	0	t	9840	6	0	fairdeal/2	[[{"position":0,"to":0},{"position":1,"to":0},{"position":2,"to":2},{"position":3,"to":2},{"position":4,"to":3},{"position":5,"to":3}]]	\N
09e624ccb1c67284d14ae38c619515168cbde8f060fe5f957072957c618c651f	acme	{"commitment":"abddab66620382592789d927ed6ec9c42caabf5e091f94034385af422e0e1b53","capacity":8,"seed_root":"e17b93da6b89697e14d1f3857b69b05348faae520b48dfb2cce8403bb81b6ab4","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1798773801}	\\xd1940f08b9ee5173842723fc977c1063caa6aace10f4b517e670ea56032f12005968c56fb662c8b432f8bd6e73eaa1d6c6cb4090d25266018cb3f97122cc9ddda85534aaf9b73e0e95fb53cac8fac868280e826e13a9dd8630213d77	1798687401	1798773801	\N	\N	finished	["a player's seed"]	1	f	1660	1	0	fairdeal/1	\N	\N
0179db88dd3766d55fe38a117d9347216121f5899a342159fcd866fbe34bef66	acme	{"commitment":"2092fbf012eca3010265cf161b84b8a556edae6fca0977b5b4452ea47f9fd794","deck":"standard52","piles":{"seats":[2,0,2,2],"table":5,"stock":0},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1099511627776}	\\xce02a6ca33c62b899fdf281663c00f07b23d6677308ab46a1538cd825cd323b8b8681209ccd0282de2a5f0756d3cb0c6f6cd73500f77e7fb3c5d850592fc1e43877295f89750affeee0ac4eb33d9bcc51a4add53c6f749c585c4c5e7	1798687401	1099511627776	\N	\N	open	["a player's seed"]	0	f	287	5	0	fairdeal/2	\N	\N
038d125ca75ecbfdcb7b2aaba6878a5d3f456d183e230b716d45e97f22735c7c	acme	{"commitment":"1e521a70a04dc69a9041a0ed851d7b84f96baff51fb1aa4be4e5197ad4284793","capacity":4,"seed_root":"030bde2de6d1b1ddd487477c649f6416f2ebf6395274c118551c7ff437f79ccd","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","game":{"name":"patience/1"},"expires":1099511627776}	\\x014651bc01fac2db21e06e70c63805dfb26f79daa09c04a61bcdf39cb4d4c9471357ad15607c169e9b60ee0792138cd66cbba3e9b4ea81fa95aef42234c41fa464578a6b076128738172682f8573bfdf47f8b39daefd0afe87025918	1798687401	1099511627776	491b74e73a486e3cfdf8ce3c37305f5c6e4d82fb836d760e8491949aa5482cea	fda6bea2adf7c6a9a757ef7e32f881204910dd60141a00a0cc48e7d770b2f3ab	open	["a player's seed"]	1	t	3008	2	0	fairdeal/1	\N	\N
240b195b16d8ac715355ac4ca39af6f5e4a18de7c691534676e2808f4f3ebcd4	acme	{"commitment":"99f4f095eb541533e1342cde7906ec2df18ad83ee3b6978bf7c0faf0857cab7e","deck":"standard52","piles":{"seats":[2,0,2,2],"table":5,"stock":0},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1099511627776}	\\x8ed02d2840f4d21d1b6aa37fd4afc890f59b7e5201a616844c6645c4bd6e10d7abe22ebd000c57361a529116858022fd54b501c550046e4921c3380988811781a25b7290cc3835e9f309cc50243a7613d74eaa70890102082102c84d	1798687401	1099511627776	\N	\N	abandoned	["a player's seed"]	0	f	287	4	0	fairdeal/2	\N	\N
1a966f022ba3a5dfbf7703f6cb4289c9010131f0664af3ef1d35e60ced68eaf6	acme	{"commitment":"65c4e78f161be9cb13de39fdd876f8b27f6e6a56852e4d915bea330c364a5e2b","deck":"standard52","piles":{"seats":[2,0,2,2],"table":5,"stock":0},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1099511627776}	\\x67b6a7c5e7d2f8e6ac0f61827c630bde0e55ea03dace3023e5d499784c30847d6b79c5e02256742e0ec359f6a4eb899edf8f8ff931028bf42f33228cc781d846ddd93bbe475659c890119dff3c522dd4edfa3f859b270cdcc002a9d7	1798687401	1099511627776	\N	\N	finished	["a player's seed"]	0	t	9840	3	0	fairdeal/2	[[{"position":0,"to":0},{"position":1,"to":0},{"position":2,"to":2},{"position":3,"to":2},{"position":4,"to":3},{"position":5,"to":3}]]	\N
32c358f3b7d092209426249a2f0af73e9b2b1cd5d4699491b1e6eaeba6cd0234	acme	{"commitment":"53d03c62033e128160959c6ca9ced0b2cabddf84bb73a48544c660d08cb8104d","deck":"standard52","piles":{"seats":[2,0,2,2],"table":5,"stock":0},"operator_key":"20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd","expires":1798687403}	\\x8b3dfe47543924efcdd97c08504388c1b956dee85cd3d6ed152c034eccd482b045c443616b0baa6849d04331b35c3041bc4cc6cae23d928ca9b7eebfbfaf08cec772c84f46231d5ac58c7098b90eb7d0a8a2fa0622fa1f4e3948cd0f	1798687401	1798687403	\N	\N	expired	\N	0	f	284	7	0	fairdeal/2	\N	\N
\.
COPY public.key_check (locked) FROM stdin;
\\x46aacd94c6bb95c3350fd5c2a276d045171a067b050448c66bc0a418
\.
COPY public.keys (serial, operator, public, locked) FROM stdin;
1	euchre-table	57a3d276a728b265dc69adc5da7a6fb9bc14d2068f76f22addfd4b9b5bbf180c	\\x610b0c045a6314ede1c88fb9353c9e9875030ae46899238b249b50682f77062307c2751c9acfb21e058df87830ce151127666d424a99595f51428f23ed572e8d4a0f00054373a555c890331a9efc29913dcb47283df27ca14a785689
2	acme	20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd	\\x3fa08d7accf90718adc1489f42e7688310b94accb79bf93bbf0a8f38f179965359e0c1a616d69daa648685ce7944c723382360737fdc43ff99373ab5ccd71e61fbd02fcb89738c12ecccf75492b7cd0ab7e6e45d8eb747c099270793
\.
COPY public.operators (name, key) FROM stdin;
euchre-table	57a3d276a728b265dc69adc5da7a6fb9bc14d2068f76f22addfd4b9b5bbf180c
acme	20935b95b4c2f46816b5ea38a394dd9108629a85ceef604ea5f1cb7dc90790bd
\.
COPY public.plays (game, n, play) FROM stdin;
038d125ca75ecbfdcb7b2aaba6878a5d3f456d183e230b716d45e97f22735c7c	1	{"n":1}
\.
COPY public.records (key, version, locked, expires) FROM stdin;
\.
COPY public.tokens (hash, operator, created, revoked) FROM stdin;
54bbc11d64f0d20acf60c317ac4f339907b6f0843bf137d35f25971b60a8cd3a	acme	1798687401	1798687401
1c3126cd39713b0d3025bed354bc3d30bc3633794a3d8534f6395d9c532d59df	acme	1798687401	\N
\.
SELECT pg_catalog.setval('public.games_serial_seq', 7, true);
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
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
CREATE INDEX games_by_state ON public.games USING btree (operator, state, serial);
CREATE INDEX games_due ON public.games USING btree (state, expires);
CREATE INDEX games_of_operator ON public.games USING btree (operator, serial);
CREATE INDEX records_due ON public.records USING btree (expires);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
ALTER TABLE ONLY public.plays
    ADD CONSTRAINT plays_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_operator_fkey FOREIGN KEY (operator) REFERENCES public.operators(name);
