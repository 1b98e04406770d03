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
    known integer DEFAULT 0 NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.games VALUES ('bb4114fe8bd0e59b70d2c5f0b71441ac71afda0b49f87b6d83aa22cb5abaa3e3', 'acme', '{"commitment":"8ea624ed71c858e1b4a442a3b3eece4ad211b204dd7dbdcb8c2c384fc2514670","capacity":4,"seed_root":"17f95ebceda4b817975b2b7e94a9634e3c6c72aa841f6ec4ec4eabb523fda289","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"740ba1f97f36b6354f94ee4564615a6e59c45a2a68edfc3155456853b8ac18bc","game":{"name":"patience/1"},"expires":1099511627776}', '\x6767d3e21b1596a40753b743f090788964206f9cec29e3148202bf5df7fffababbf5aba2413ddbb3ac3f534eabb5533fde99ffcf2d765118aab3c2f99ac9e27867b55ec87a0a8708426423bcf54caf1722698a89f3350ac27cba27da', 1798283774, 1099511627776, NULL, NULL, 'finished', '["a player''s seed"]', 1, false, 1704, 1, 0);
INSERT INTO public.games VALUES ('3ec789d265f60338b06bdbd949a02549d0cbc4ab6c2b08db846a2bfa17645859', 'acme', '{"commitment":"c36ef65594aee426d307081ae9261289e09df1de4f5b79f23bf4c6b3ef5e8dd5","capacity":4,"seed_root":"fddbb1ef16293ce20bee65b12fd5fb61433941ea6603ad00d2fb3699a30eaed4","deck":"euchre24","deal":{"seats":4,"cards":5,"turned":1,"first_dealer":2},"operator_key":"740ba1f97f36b6354f94ee4564615a6e59c45a2a68edfc3155456853b8ac18bc","game":{"name":"patience/1"},"expires":1099511627776}', '\xe11b53decbe9503d8bd8f4e10a9d3c0a812c7f38b70dd7b6b193f220788ee3b28859737f98f802e29280a0bddbe9530db9469a3300845babf30e663a536cf481cfa35c01a854f322bab411b8da96771e3d0d85bd06fc1b519aa4a882', 1798283774, 1099511627776, '491b74e73a486e3cfdf8ce3c37305f5c6e4d82fb836d760e8491949aa5482cea', 'fda6bea2adf7c6a9a757ef7e32f881204910dd60141a00a0cc48e7d770b2f3ab', 'open', '["a player''s seed"]', 1, true, 3014, 2, 0);
INSERT INTO public.key_check VALUES ('\x850b7cb6e6f6879319df7a8e6a1eea7848b0945f76fa992f79431572');
INSERT INTO public.keys VALUES (1, 'acme', '740ba1f97f36b6354f94ee4564615a6e59c45a2a68edfc3155456853b8ac18bc', '\x252f883cd9c96ee93b1bc9149e123546c0a1a1cdf1547c941c2196d5152445d3aa7891e702eb7dbd867a937b790c07759b7307324ac6af556491f2cd053ed5869de6fbe4c07b8a03a3a8d99e3de5b0adf4a89caca8389f8032c148bf');
INSERT INTO public.keys VALUES (2, 'euchre-table', '18b6ce1c9dbb842842a8b8418a8f92c73ac174af1d3f91a1ce714d65fd9f988d', '\x5827e21d890c633e3212dede5f5c1be175654bc2ed8c0f4f76556268bf67311f786ca6bd29b9e86a61cea7c47fb3e3da90d1ade9250adf75ef0ee11a732c6b484ecdab0bdf80ec0c48258f32d806d54ec847259e3ebf9036b91d03e6');
INSERT INTO public.keys VALUES (3, 'acme', 'ad58b9c4243010547161c54229cc013c339f73ff098edafe6c8c85f3ac2e2b56', '\xef2ce27c1c333e18dfe8d104aae4b97501027e7fcafe4d631e247217b6c45c3b9059da2453df63024538078e0004c303bf2c68a0b2b201b40deedd30eb05db19019348f948ca8498a38a1a31f43c105583e0c54d575c4e4e4525d91f');
INSERT INTO public.operators VALUES ('euchre-table', '18b6ce1c9dbb842842a8b8418a8f92c73ac174af1d3f91a1ce714d65fd9f988d');
INSERT INTO public.operators VALUES ('acme', 'ad58b9c4243010547161c54229cc013c339f73ff098edafe6c8c85f3ac2e2b56');
INSERT INTO public.plays VALUES ('bb4114fe8bd0e59b70d2c5f0b71441ac71afda0b49f87b6d83aa22cb5abaa3e3', 1, '{"won":true}');
INSERT INTO public.plays VALUES ('3ec789d265f60338b06bdbd949a02549d0cbc4ab6c2b08db846a2bfa17645859', 1, '{"won":false}');
INSERT INTO public.tokens VALUES ('9227a6c2c444176c7f6f5f49be8915008232e8cd985e3320e9e993645c78e6d4', 'acme', 1798283774, 1798283774);
INSERT INTO public.tokens VALUES ('e88fefa3c69fafa83aa24ffc4a6fb215476ba05e77daf075e8fc890116a8112f', 'acme', 1798283774, NULL);
SELECT pg_catalog.setval('public.games_serial_seq', 2, true);
SELECT pg_catalog.setval('public.keys_serial_seq', 3, true);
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
