
// ==== protocol/hashing.js ====
// SHA-256 from WebCrypto, and the spellings of its input and output.

const ENCODER = new TextEncoder();
const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

function utf8(text) {
	return ENCODER.encode(text);
}

function toHex(bytes) {
	let hex = "";
	for (const byte of bytes) hex += HEX_PAIRS[byte];
	return hex;
}

function fromHex(hex) {
	const bytes = new Uint8Array(hex.length / 2);
	for (let at = 0; at < bytes.length; at++) bytes[at] = parseInt(hex.slice(2 * at, 2 * at + 2), 16);
	return bytes;
}

async function sha256(bytes) {
	return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
}

// The protocol's `H`.
async function sha256Hex(text) {
	return toHex(await sha256(utf8(text)));
}

// ==== protocol/json.js ====
// JSON as section 5 reads it. JSON.parse would hide repeated keys and how numbers are spelled.

const MAX_DEPTH = 32;
const HOPELESS_DEPTH = 300;
const MAX_VALUES = 2_000_000;
// A draw's longest list must fit, with the few texts around it.
const MAX_OPEN_TEXTS = 1_000_000 + 100;
const NUMBER_TOKEN = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|-?Infinity/y;
const PLAIN_INTEGER = /^(?:0|-?[1-9]\d*)$/;
// eslint-disable-next-line no-control-regex
const ORDINARY_RUN = /[^"\\\x00-\x1f]*/y;
const ESCAPE_TOKEN = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const LONE_SURROGATE = /\p{Surrogate}/u;
const LITERALS = Object.entries({ true: true, false: false, null: null });

/** A document or an option that the protocol refuses. */
class UnreadableError extends Error {
	name = "UnreadableError";
}

/** Text that stops being JSON before its end, so that it may be another kind of file. */
class NotJsonError extends UnreadableError {}

// Somebody's text, in quotes and without control characters, for a message.
function quote(text) {
	const escape = (odd) => `\\u{${odd.codePointAt(0)?.toString(16)}}`;
	return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}]/gu, escape);
}

// As `quote`, but short, and with no quotes around a plain word.
function excerpt(text) {
	if (text === undefined) return "nothing";
	if (/^[\w/.-]{1,64}$/.test(text)) return text;
	return quote(text.length > 64 ? `${text.slice(0, 64)}...` : text);
}

// RFC 8785. With integers only, JSON.stringify spells every leaf as the RFC does.
function canonical(value) {
	if (value === null || typeof value !== "object") return JSON.stringify(value);
	if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
	const keys = Object.keys(value).sort();
	return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

// A value with the first of rules 4 to 7 that it breaks, if any.

/** Bad syntax throws. A broken rule is only noted, so that it spoils just one element of an array. */
class JsonReader {
	#text;
	#at = 0;
	#values = 0;
	#openTexts = 0;
	#path = [];
	#fault;

	constructor(text) {
		this.#text = text;
	}

	/** How much of the text has been read. */
	get offset() {
		return this.#at;
	}

	document() {
		this.#fault = undefined;
		const value = this.#value();
		return { value, fault: this.#fault };
	}

	// Step over `mark` if it comes next.
	take(mark) {
		if (this.#peek() !== mark) return false;
		this.#at++;
		return true;
	}

	need(mark) {
		if (!this.take(mark)) throw this.#notJson(`expected '${mark}'`);
	}

	end() {
		if (this.#peek() === undefined) return;
		throw this.#notJson(
			"more text after the end (put several documents in an array, or one a line)",
		);
	}

	#peek() {
		let next = this.#text[this.#at];
		while (next === " " || next === "\n" || next === "\r" || next === "\t") {
			next = this.#text[++this.#at];
		}
		return next;
	}

	#match(token) {
		token.lastIndex = this.#at;
		if (!token.test(this.#text)) return false;
		this.#at = token.lastIndex;
		return true;
	}

	#notJson(cause) {
		if (this.#at >= this.#text.length) return new UnreadableError("not JSON: it is cut short");
		let line = 1;
		let start = 0;
		for (let end; (end = this.#text.indexOf("\n", start)) >= 0 && end < this.#at; line++) {
			start = end + 1;
		}
		// A wrong file may hold a key or a token, so long runs of letters and digits are left out.
		const [rest] = this.#text.slice(this.#at, this.#at + 200).split(/[\r\n]/);
		const found = quote(rest.replace(/[\w-]{20,}/g, "...").slice(0, 40));
		const place = `line ${line} column ${this.#at - start + 1}`;
		return new NotJsonError(`not JSON: ${cause} at ${place}, found ${found}`);
	}

	#note(cause) {
		if (this.#fault) return;
		const steps = this.#path.map((key) =>
			typeof key === "number" ? `[${key}]` : `.${excerpt(key)}`,
		);
		this.#fault = `${cause}, at $${steps.join("")}`;
	}

	#value() {
		const first = this.#peek();
		if (first === '"') return this.#string();
		if (++this.#values > MAX_VALUES) {
			throw new UnreadableError(
				"more than 2,000,000 numbers, arrays and objects in one text; try `fairdeal verify`",
			);
		}
		if (first === "{" || first === "[") {
			const tooDeep = `nested more than ${MAX_DEPTH} deep`;
			if (this.#path.length >= HOPELESS_DEPTH) throw new UnreadableError(tooDeep);
			// In the service's answer to an offer, the document is the member `receipt`.
			const depth = this.#path.length - (this.#path[0] === "receipt" ? 1 : 0);
			if (depth >= MAX_DEPTH) this.#note(tooDeep);
			this.#at++;
			return first === "{" ? this.#object() : this.#array();
		}
		const start = this.#at;
		if (this.#match(NUMBER_TOKEN)) return this.#integer(this.#text.slice(start, this.#at));
		const literal = LITERALS.find(([word]) => this.#text.startsWith(word, start));
		if (!literal) throw this.#notJson("expected a value");
		this.#at += literal[0].length;
		return literal[1];
	}

	#integer(spelling) {
		const number = Number(spelling);
		if (!PLAIN_INTEGER.test(spelling)) this.#note(`${excerpt(spelling)} is not a plain integer`);
		else if (!Number.isSafeInteger(number)) this.#note("a number beyond 2^53 - 1");
		return number;
	}

	#string() {
		if (++this.#openTexts > MAX_OPEN_TEXTS) {
			throw new UnreadableError("more than 1,000,000 texts in one object or array");
		}
		const start = this.#at++;
		let escaped = false;
		while (this.#match(ORDINARY_RUN) && this.#text[this.#at] !== '"') {
			if (!this.#match(ESCAPE_TOKEN)) throw this.#notJson("a control character or a bad escape");
			escaped = true;
		}
		const written = this.#text.slice(start + 1, this.#at++);
		const text = escaped ? JSON.parse(`"${written}"`) : written;
		if (LONE_SURROGATE.test(written) || (escaped && LONE_SURROGATE.test(text))) {
			this.#note("an unpaired surrogate");
		}
		return text;
	}

	#array() {
		const items = [];
		if (this.take("]")) return items;
		do {
			this.#path.push(items.length);
			items.push(this.#value());
			this.#path.pop();
		} while (this.take(","));
		this.need("]");
		return items;
	}

	#object() {
		const members = new Map();
		if (this.take("}")) return {};
		const textsAround = this.#openTexts;
		do {
			if (this.#peek() !== '"') throw this.#notJson("expected a key in double quotes");
			const key = this.#string();
			this.need(":");
			this.#path.push(key);
			if (members.has(key)) this.#note("a repeated key");
			members.set(key, this.#value());
			this.#path.pop();
		} while (this.take(","));
		this.need("}");
		this.#openTexts = textsAround;
		// Unlike assignment, this keeps "__proto__" as an ordinary member.
		return Object.fromEntries(members);
	}
}

// The one value that a text holds.
function parseWhole(text) {
	const reader = new JsonReader(text);
	const parsed = reader.document();
	reader.end();
	return parsed;
}

// ==== protocol/shapes.js ====
// The kinds of value that the protocol's tables name. Each shape throws if a value does not fit it.

function demand(condition, cause, path) {
	if (!condition) throw new UnreadableError(`${cause}, at ${path}`);
}

const bounds = (low, high) => (high === Infinity ? `${low} or more` : `${low} to ${high}`);

const isJsonObject = (value) =>
	typeof value === "object" && !!value && !Array.isArray(value);

const anInteger =
	(low = -Infinity, high = Infinity) =>
	(value, path) => {
		demand(Number.isInteger(value), "expected an integer", path);
		demand(value >= low && value <= high, `expected ${bounds(low, high)}`, path);
	};

const aText =
	(high = Infinity) =>
	(value, path) => {
		demand(typeof value === "string", "expected a text", path);
		// A character is a code point, which is one or two of the units that `length` counts.
		const fits = value.length <= high || (value.length <= 2 * high && [...value].length <= high);
		demand(value && fits, `expected ${bounds(1, high)} characters`, path);
	};

const hexDigits = (digits) => (value, path) => {
	const fits = typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
	demand(fits, `expected ${digits} lower-case hex digits`, path);
};

const aList =
	(item, low = 0, high = Infinity) =>
	(value, path) => {
		demand(Array.isArray(value), "expected a list", path);
		const fits = value.length >= low && value.length <= high;
		demand(fits, `expected ${bounds(low, high)} entries`, path);
		value.forEach((entry, index) => item(entry, `${path}[${index}]`));
	};

const anyObject = (value, path) => demand(isJsonObject(value), "expected an object", path);

const anObject = (required, optional = {}) => {
	const shapes = new Map(Object.entries({ ...required, ...optional }));
	return (value, path) => {
		anyObject(value, path);
		for (const name of Object.keys(required)) {
			demand(Object.hasOwn(value, name), `${name} is missing`, path);
		}
		for (const [name, member] of Object.entries(value)) {
			const shape = shapes.get(name);
			if (!shape) throw new UnreadableError(`an unknown member ${excerpt(name)}, at ${path}`);
			shape(member, `${path}.${name}`);
		}
	};
};

const anyText = (value, path) => demand(typeof value === "string", "expected a text", path);

const aHash = hexDigits(64);

// ==== protocol/documents.js ====
// The tables of sections 3 to 6: what a receipt and a ticket may hold. Version 2 builds on them.

const RECEIPT_FORMAT = "fairdeal/1";
const TICKET_FORMAT = "fairdeal-ticket/1";
const PRIVATE_RECEIPT_FORMAT = "fairdeal/2";
const PRIVATE_TICKET_FORMAT = "fairdeal-ticket/2";
const DRAW_FORMAT = "fairdeal-draw/1";
const FORMATS = {
	receipt: [RECEIPT_FORMAT, PRIVATE_RECEIPT_FORMAT, DRAW_FORMAT],
	ticket: [TICKET_FORMAT, PRIVATE_TICKET_FORMAT],
};
const MAX_HANDS = 4096;

const deckOfRanks = (ranks) => [...ranks].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const NAMED_DECKS = new Map([
	["euchre24", deckOfRanks("9TJQKA")],
	["standard52", deckOfRanks("23456789TJQKA")],
]);

function labelsOf({ deck }) {
	const labels = typeof deck === "string" ? NAMED_DECKS.get(deck) : deck;
	demand(labels, "an unknown deck", "$.offer.deck");
	return labels;
}

// An offer does not name its format, but each format's offers have a member that no others have.
function gameId(offer) {
	let format = RECEIPT_FORMAT;
	if ("piles" in offer) format = PRIVATE_RECEIPT_FORMAT;
	if ("entries" in offer) format = DRAW_FORMAT;
	return sha256Hex(`${format}:${canonical(offer)}`);
}

const aSeed = aText(256);
const someTexts = aList(anyText);
const ownLabels = aList(aText(64), 2, 4096);
const ENDINGS = ["finished", "abandoned", "expired"];

const anEnding = (value, path) =>
	demand(ENDINGS.includes(value), `expected ${ENDINGS.join(" or ")}`, path);

const aDeck = (value, path) =>
	typeof value === "string"
		? demand(NAMED_DECKS.has(value), `an unknown deck ${excerpt(value)}`, path)
		: ownLabels(value, path);

// The optional members that the offers of both versions have.
const SHARED_TERMS = {
	seals: aList(anObject({ seat: anInteger(0), hash: aHash }), 1, 64),
	operator_key: aHash,
	game: (value, path) => {
		anyObject(value, path);
		aText()(value.name, `${path}.name`);
	},
	expires: anInteger(0),
	label: aText(256),
};

const anOffer = anObject(
	{ commitment: aHash, capacity: anInteger(1, MAX_HANDS), seed_root: aHash, deck: aDeck },
	{
		deal: anObject({
			seats: anInteger(1),
			cards: anInteger(1),
			turned: anInteger(0),
			first_dealer: anInteger(0),
		}),
		...SHARED_TERMS,
	},
);

const aHand = anObject(
	{ n: anInteger(1), seed: aHash, deck: someTexts },
	{
		proof: aList(aHash),
		dealer: anInteger(),
		dealt: aList(someTexts),
		turned: someTexts,
		play: anyObject,
	},
);

const aReveal = anObject({ master: aHash, hand_count: anInteger(0), ended: anEnding });

const aReceipt = anObject(
	{ format: aText(), offer: anOffer },
	{
		player_seeds: aList(aSeed, 1),
		hands: aList(aHand, 1),
		reveal: aReveal,
		signature: hexDigits(128),
	},
);

const aTicket = anObject(
	{ format: aText(), game_id: aHash, seed: aSeed },
	{ seat: anInteger(0), seen: aList(anObject({ n: anInteger(1, MAX_HANDS), cards: someTexts })) },
);

const formatOf = ({ value }) => (isJsonObject(value) ? value.format : undefined);

function ofFormat(parsed, format, noun) {
	const stated = formatOf(parsed);
	const known = FORMATS[noun];
	if (typeof stated !== "string") {
		const names = known.map((name) => `"${name}"`).join(" or ");
		throw new UnreadableError(`not a ${noun}, which is an object with "format": ${names}`);
	}
	if (parsed.fault) throw new UnreadableError(parsed.fault);
	if (stated === format) return parsed.value;
	if (stated === DRAW_FORMAT) throw new UnreadableError(`a draw, given as a ${noun}`);
	if (known.includes(stated)) throw new UnreadableError(`a ${stated} ${noun}, not a ${format} one`);
	if (FORMATS.ticket.includes(stated)) throw new UnreadableError("a ticket, given as a receipt");
	if (FORMATS.receipt.includes(stated)) throw new UnreadableError("a receipt, given as a ticket");
	throw new UnreadableError(
		`an unknown version ${excerpt(stated)}: this verifier reads ${known.join(" and ")}`,
	);
}

// The rules that tie a receipt's seals, seeds and signature to its offer, in both versions.
function checkSharedRules({ offer, player_seeds: seeds, signature }, seatCount = Infinity) {
	offer.seals?.forEach(({ seat }, index, seals) => {
		const path = `$.offer.seals[${index}].seat`;
		demand(index === 0 || seat > seals[index - 1].seat, "the seats must rise", path);
		anInteger(0, seatCount - 1)(seat, path);
	});
	const wanted = offer.seals?.length ?? 1;
	demand(!seeds || seeds.length === wanted, `the offer calls for ${wanted}`, "$.player_seeds");
	demand(!signature || offer.operator_key, "a signature without an operator_key", "$");
}

function checkDealFits(offer) {
	const { deal } = offer;
	if (!deal) return;
	anInteger(0, deal.seats - 1)(deal.first_dealer, "$.offer.deal.first_dealer");
	const enough = deal.seats * deal.cards + deal.turned <= labelsOf(offer).length;
	demand(enough, "the deal needs more cards than the deck has", "$.offer.deal");
}

function readReceipt(parsed) {
	const receipt = ofFormat(parsed, RECEIPT_FORMAT, "receipt");
	aReceipt(receipt, "$");
	const { offer, player_seeds: seeds, hands, reveal } = receipt;
	checkDealFits(offer);
	checkSharedRules(receipt, offer.deal?.seats);
	demand(!hands || seeds, "hands without player_seeds", "$");
	if (reveal) anInteger(0, offer.capacity)(reveal.hand_count, "$.reveal.hand_count");
	hands?.forEach((hand, index) => {
		const path = `$.hands[${index}]`;
		anInteger(1, offer.capacity)(hand.n, `${path}.n`);
		for (const name of ["dealer", "dealt", "turned"]) {
			const cause = offer.deal ? `${name} is missing` : `${name} without a deal in the offer`;
			demand(name in hand === !!offer.deal, cause, path);
		}
		demand(!hand.play || offer.game, "play without a game in the offer", path);
	});
	return receipt;
}

// Read a receipt, or the service's answer to an offer, `{game_id, receipt}`.
async function readReceiptOrAnswer(
	{ value, fault },
	read = (readReceipt),
) {
	if (!isJsonObject(value) || Object.keys(value).sort().join() !== "game_id,receipt") {
		return read({ value, fault });
	}
	const receipt = read({ value: value.receipt, fault });
	const id = await gameId(receipt.offer);
	demand(value.game_id === id, `expected the receipt's game id, ${id}`, "$.game_id");
	return receipt;
}

function readTicket(parsed) {
	const ticket = ofFormat(parsed, TICKET_FORMAT, "ticket");
	aTicket(ticket, "$");
	demand(!ticket.seen || ticket.seat !== undefined, "seen without a seat", "$");
	return ticket;
}

// A game id or a public key as somebody typed or pasted it.
function typedHash(text, noun) {
	const hash = String(text).trim().toLowerCase();
	if (/^[0-9a-f]{64}$/.test(hash)) return hash;
	throw new UnreadableError(`${noun} must be 64 hex digits, not ${excerpt(String(text))}`);
}

// ==== protocol/pacing.js ====
// Long work in short turns, so that a page keeps drawing and answering.

const TURN_MS = 15;
let turnBegan = 0;

/** Give way to the event loop if this turn has run long. */
async function giveWay() {
	if (performance.now() - turnBegan < TURN_MS) return;
	// A message, because browsers slow a background tab's timers to one a second.
	const { port1, port2 } = new MessageChannel();
	await new Promise((resolve) => {
		port1.onmessage = resolve;
		port2.postMessage(null);
	});
	port1.close();
	turnBegan = performance.now();
}

// Map with `size` calls in flight at once: awaiting hashes singly costs more than hashing.
async function inBatches(items, size, work) {
	const results = [];
	for (let at = 0; at < items.length; at += size) {
		results.push(...(await Promise.all(items.slice(at, at + size).map((item) => work(item)))));
		await giveWay();
	}
	return results;
}

// ==== protocol/inputs.js ====
// From what a caller hands over to single documents, each with a name to blame.

const MAX_TEXT = 64 * 2 ** 20;
const MAX_ELEMENTS = 100_000;
const MAX_STRAY_LINES = 10_000;
const SHORTEST_DOCUMENT = 100;
const SITE_WORDS = /(server|client)[ _-]?seed|\bnonce\b/i;
const SITE_HISTORY = "this looks like a site's history of bets: check it with `fairdeal check`";
const HOW_IT_STARTS = {
	receipts: 'a receipt starts with {"format": "fairdeal/1"',
	tickets: 'a ticket starts with {"format": "fairdeal-ticket/1"',
};
const FORMAT_NAME = /fairdeal(-ticket|-draw)?\\?\//;
const FIRST_FORMAT = /"format"\s*:\s*"fairdeal(-ticket)?\//;

// Which list a text belongs in, going by the first format that it names. It need not be readable.
function kindOf(text) {
	// The insides of `game` and `play` are free, so a receipt could name a ticket's format there.
	if (/"offer"\s*:\s*\{/.test(text)) return "receipt";
	return FIRST_FORMAT.exec(text.replaceAll("\\/", "/"))?.[1] ? "ticket" : "receipt";
}

// The JSON text of an input. Values are written out, so that one reader judges everything.
function textOf(input) {
	try {
		if (typeof input === "string") return input.replace(/^\uFEFF/, "");
		if (input instanceof Uint8Array) return new TextDecoder("utf-8", { fatal: true }).decode(input);
		return JSON.stringify(input ?? null, (_, value) => {
			if (typeof value !== "number" || Number.isFinite(value)) return value;
			throw new RangeError(`${value} is not a plain integer`);
		}).toString();
	} catch (error) {
		throw new UnreadableError(`not JSON: ${error instanceof Error ? error.message : error}`);
	}
}

function checkSize(text) {
	if (text.length > MAX_TEXT) throw new UnreadableError("more than 64 MiB in one JSON text");
	return text;
}

// A text that is one document, or one array of them.
async function wholePieces(text, name) {
	const reader = new JsonReader(checkSize(text));
	const pieces = [];
	const add = (source) => {
		const parsed = reader.document();
		pieces.push({ source, parse: () => parsed });
	};
	if (!reader.take("[")) add(name);
	else if (!reader.take("]")) {
		do {
			if (pieces.length === MAX_ELEMENTS) {
				throw new UnreadableError("more than 100,000 documents in one array");
			}
			add(`${name}[${pieces.length}]`);
			await giveWay();
		} while (reader.take(","));
		reader.need("]");
	}
	reader.end();
	return pieces;
}

// The lines of a text that is not one JSON value, or nothing if it is not JSON Lines either.
async function linePieces(text, name) {
	const pieces = [];
	let [number, strays, anyWhole] = [0, 0, false];
	for (const [, line] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
		if (++number % 1024 === 0) await giveWay();
		const content = line.trim();
		if (!content) continue;
		const source = `${name}:${number}`;
		if (pieces.length === 0 && content.startsWith("[")) return undefined;
		if (content.length < SHORTEST_DOCUMENT && ++strays > MAX_STRAY_LINES) {
			const fault = "reading stopped after 10,000 lines too short to be a document";
			const parse = () => {
				throw new UnreadableError(fault);
			};
			pieces.push({ source, parse });
			break;
		}
		anyWhole ||= content.startsWith("{") && content.endsWith("}") && content.includes('"format"');
		pieces.push({ source, parse: () => parseWhole(checkSize(line.replace(/^\uFEFF/, ""))) });
	}
	return anyWhole && pieces.length > 1 ? pieces : undefined;
}

async function piecesOf(input, name) {
	const text = textOf(input);
	if (!text.trim()) throw new UnreadableError("it is empty");
	const head = text.slice(0, 2 ** 16);
	if (SITE_WORDS.test(head) && !FORMAT_NAME.test(text)) throw new UnreadableError(SITE_HISTORY);
	try {
		return await wholePieces(text, name);
	} catch (error) {
		const lines = error instanceof UnreadableError && (await linePieces(text, name));
		if (!lines) throw error;
		return lines;
	}
}

const isNamedText = (input) =>
	typeof input?.name === "string" && "text" in input && !("format" in input);

// Read every document of every input. What cannot be read goes to `refusals` and stops no other.
async function readInputs(inputs, label, read, refusals) {
	const documents = [];
	const refuse = (source, error) => {
		if (!(error instanceof UnreadableError)) throw error;
		const hint = error instanceof NotJsonError ? `; ${HOW_IT_STARTS[label]}` : "";
		refusals.push({ source, message: error.message + hint });
		return [];
	};
	for (const [index, input] of (Array.isArray(inputs) ? inputs : [inputs]).entries()) {
		const named = isNamedText(input) ? input : { name: `${label}[${index}]`, text: input };
		const { name, text, typed = false } = named;
		const pieces = await piecesOf(text, name).catch((error) => refuse(name, error));
		for (const { source, parse } of pieces) {
			try {
				documents.push({ source, document: await read(parse()), typed });
			} catch (error) {
				refuse(source, error);
			}
			await giveWay();
		}
	}
	return documents;
}

// ==== protocol/shuffle.js ====
// Sections 1, 2 and 4: from seeds to a deck, and from a deck to the seats.

const BLOCK_BYTES = 32;
const BLOCKS_AT_ONCE = 256;

async function playerSeedOf(offer, seeds) {
	return offer.seals ? sha256Hex(canonical(seeds)) : seeds[0];
}

// A hand's shuffle with all its working.
async function derive(offer, { n, seed }, playerSeed) {
	return shuffleCards(labelsOf(offer), `${seed}:${playerSeed}:${n}`);
}

// A shuffle with its working. A swap's `card` is the one that it settles at `i`.
async function shuffleCards(cards, prefix) {
	const working = { blocks: [], swaps: [] };
	const deck = await shuffled(cards, prefix, working);
	return { ...working, deck };
}

// How many bytes `draw(m)` reads at a time, and their range. Only a public draw needs the third.
function widthAndRange(m) {
	if (m <= 256) return [1, 256];
	if (m <= 65536) return [2, 65536];
	return [4, 2 ** 32];
}

// Section 1's loop, where block `k` is `H(prefix:k)`.
async function shuffled(cards, prefix, working) {
	const deck = [...cards];
	let stream = [];
	let used = 0;
	let nextBlock = 0;

	async function extend(bytes) {
		const count = Math.min(Math.ceil(bytes / BLOCK_BYTES), BLOCKS_AT_ONCE);
		// A deck never needs a full batch, and its callers give way between hands.
		if (count === BLOCKS_AT_ONCE) await giveWay();
		const texts = Array.from({ length: count }, (_, k) => `${prefix}:${nextBlock + k}`);
		const blocks = await Promise.all(texts.map((text) => sha256(utf8(text))));
		nextBlock += count;
		stream = stream.slice(used);
		used = 0;
		for (const [k, block] of blocks.entries()) {
			for (const byte of block) stream.push(byte);
			working?.blocks.push({ text: texts[k], hash: toHex(block) });
		}
	}

	for (let i = deck.length - 1; i >= 1; i--) {
		const m = i + 1;
		const [width, range] = widthAndRange(m);
		const rejected = [];
		let value;
		for (;;) {
			// Each of the i draws to come takes a byte or more, so no block is hashed in vain.
			if (used + width > stream.length) await extend(i);
			value = 0;
			for (let read = 0; read < width; read++) value = value * 256 + stream[used++];
			if (value < range - (range % m)) break;
			rejected.push(value);
		}
		const j = value % m;
		[deck[i], deck[j]] = [deck[j], deck[i]];
		working?.swaps.push({ i, rejected, value, j, card: deck[i] });
	}
	return deck;
}

function dealOut({ deal }, n, deck) {
	if (!deal) return { deck };
	const dealer = (deal.first_dealer + n - 1) % deal.seats;
	const count = deal.seats * deal.cards;
	const dealt = Array.from({ length: deal.seats }, () => []);
	for (let p = 0; p < count; p++) dealt[(dealer + 1 + p) % deal.seats].push(deck[p]);
	return { deck, dealer, dealt, turned: deck.slice(count, count + deal.turned) };
}

// ==== protocol/beacon.js ====
// Section 2 of the draw protocol: the rounds of drand's quicknet chain. There is no BLS here, so a
// round is known only from a copy that the user took from drand.

// A round as a relay gives it. Either of its two values is enough.

const CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const FIRST_ROUND_SECONDS = 1692803367;
const PERIOD_SECONDS = 3;

// In milliseconds, as `Date` counts. It loses precision only long after the last possible `Date`.
function dueTime(round) {
	return 1000 * (FIRST_ROUND_SECONDS + PERIOD_SECONDS * (round - 1));
}

async function randomnessOf(signature) {
	return toHex(await sha256(fromHex(signature)));
}

async function readRound(copy, path) {
	anyObject(copy, path);
	const { round, signature, randomness } = copy;
	anInteger(1, Number.MAX_SAFE_INTEGER)(round, `${path}.round`);
	if (randomness !== undefined) aHash(randomness, `${path}.randomness`);
	if (signature === undefined) {
		demand(randomness, "expected a signature or a randomness", path);
		return { round, randomness };
	}
	hexDigits(96)(signature, `${path}.signature`);
	const derived = await randomnessOf(signature);
	const agree = randomness === undefined || randomness === derived;
	demand(agree, "the randomness is not the hash of the signature", path);
	return { round, signature, randomness: derived };
}

// The user's copies by round. A bad copy throws, since as a finding it would blame the organiser.
async function readRounds(copies) {
	const rounds = new Map();
	for (const [index, copy] of copies.entries()) {
		const known = await readRound(copy, `rounds[${index}]`);
		const earlier = rounds.get(known.round);
		if (earlier && earlier.randomness !== known.randomness) {
			throw new UnreadableError(`two copies of round ${known.round} differ`);
		}
		rounds.set(known.round, { ...earlier, ...known });
	}
	return rounds;
}

// ==== protocol/phrases.js ====
// Numbers as messages put them.

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

function ordinal(number) {
	return `${number}${ORDINAL_ENDINGS[ORDINAL_RULES.select(number)]}`;
}

function firstTen(numbers) {
	const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : "";
	return numbers.slice(0, 10).join(", ") + more;
}

// ==== protocol/report.js ====
// Section 7's weights, verdicts, evidence and order, for the findings of every format.

const NOTE_CODES = ["no_ticket", "unsigned", "seed_reused", "cards_hidden"];
const PARTIAL_CODES = [
	"no_receipt",
	"not_revealed",
	"hand_unbound",
	"hands_missing",
	"no_hands",
	"ended_early",
	"play_not_checked",
	"not_ended",
	"no_cards",
	"cards_missing",
	"card_unproven",
	"card_withheld",
	"not_drawn",
	"announced_late",
	"beacon_not_checked",
];
const WEIGHT_ORDER = ["fail", "partial", "note"];
const WORST_FIRST = ["failed", "unreadable", "partial", "consistent", "verified"];

const weightOf = (code) =>
	NOTE_CODES.includes(code) ? "note" : PARTIAL_CODES.includes(code) ? "partial" : "fail";

// Entries in the order of their keys, once each.
function sortedOnce(entries, keyOf) {
	const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) }));
	const compare = (a, b) => {
		const at = a.key.findIndex((part, index) => part !== b.key[index]);
		return at < 0 ? 0 : a.key[at] < b.key[at] ? -1 : 1;
	};
	return keyed
		.sort(compare)
		.filter((item, index) => index === 0 || compare(keyed[index - 1], item) !== 0)
		.map(({ entry }) => entry);
}

function gameReport(id, hands, raised, { signed, witnessed }) {
	const strangers = raised.some(({ code }) => code === "unexpected_key");
	const weighed = raised.map(({ code, message, hand = null, weight = weightOf(code) }) => {
		const followsFromSigned = code !== "signature_invalid" && !code.startsWith("unexpected_");
		const evidence = weight === "fail" && signed && !strangers && followsFromSigned;
		return { code, weight, hand, evidence, message };
	});
	const findings = sortedOnce(weighed, ({ weight, hand, code, message }) => [
		WEIGHT_ORDER.indexOf(weight),
		hand ?? 0,
		code,
		message,
	]);
	let verdict = witnessed ? "verified" : "consistent";
	if (findings[0]?.weight === "partial") verdict = "partial";
	if (findings[0]?.weight === "fail") verdict = "failed";
	return { game_id: id, verdict, hands, findings };
}

function wholeReport(games, refusals, anyReceipt) {
	const verdicts = new Set(games.map((game) => game.verdict));
	if (refusals.length > 0 || !anyReceipt) verdicts.add("unreadable");
	return {
		verdict: WORST_FIRST.find((verdict) => verdicts.has(verdict)) ?? "unreadable",
		games: sortedOnce(games, (game) => [game.game_id]),
		unreadable: sortedOnce(refusals, ({ source, message }) => [source, message]),
	};
}

// ==== protocol/pool.js ====
// All that a game's receipts state, each statement once, beside what the shuffle gives.

const HANDS_AT_ONCE = 32;

function addToGroup(groups, key, value) {
	const group = groups.get(key);
	if (group) group.push(value);
	else groups.set(key, [value]);
}

function distinctValues(values) {
	const present = values.filter((value) => value !== undefined);
	return sortedOnce(present, (value) => [canonical(value)]);
}

async function poolOf(receipts) {
	const { offer } = receipts[0];
	const stated = new Map();
	for (const { hands, player_seeds: seeds } of receipts) {
		if (!hands || !seeds) continue;
		const playerSeed = await playerSeedOf(offer, seeds);
		for (const { proof, ...hand } of hands) {
			const text = canonical(hand);
			const statement = stated.get(text + playerSeed) ?? { hand, text, playerSeed, proofs: [] };
			stated.set(text + playerSeed, statement);
			if (proof) statement.proofs.push(proof);
			await giveWay();
		}
	}
	const rising = sortedOnce([...stated.values()], (one) => [one.hand.n, one.text, one.playerSeed]);
	const statements = await inBatches(rising, HANDS_AT_ONCE, async (statement) => {
		const { hand, playerSeed, proofs } = statement;
		const { deck } = await derive(offer, hand, playerSeed);
		return { ...statement, proofs: distinctValues(proofs), expected: dealOut(offer, hand.n, deck) };
	});
	const byNumber = new Map();
	for (const statement of statements) addToGroup(byNumber, statement.hand.n, statement);
	const reveals = distinctValues(receipts.map((receipt) => receipt.reveal));
	const seedLists = distinctValues(receipts.map((receipt) => receipt.player_seeds));
	const highest = statements.at(-1)?.hand.n ?? 0;
	const last = reveals.reduce((most, reveal) => Math.max(most, reveal.hand_count), highest);
	return { offer, seedLists, reveals, statements, byNumber, last };
}

// ==== protocol/tree.js ====
// The seed tree of section 3. Version 2's locked deck is the same tree over other leaves.

const HASHES_AT_ONCE = 256;

const leafHash = (leaf) => sha256(utf8(`\0${leaf}`));

const nodeHash = (left, right) => {
	const bytes = new Uint8Array(65);
	bytes[0] = 1;
	bytes.set(left, 1);
	bytes.set(right, 33);
	return sha256(bytes);
};

// The seeds of hands 1 to `capacity`.
function handSeeds(master, capacity) {
	const texts = Array.from({ length: capacity }, (_, index) => `${master}:${index + 1}`);
	return inBatches(texts, HASHES_AT_ONCE, sha256Hex);
}

// Pairing from the left, and carrying an odd node up as it is, builds the RFC's tree.
async function treeRoot(leaves) {
	let level = await inBatches(leaves, HASHES_AT_ONCE, leafHash);
	while (level.length > 1) {
		const pairs = [];
		for (let at = 0; at < level.length; at += 2) pairs.push(level.slice(at, at + 2));
		level = await inBatches(pairs, HASHES_AT_ONCE, async ([left, right]) =>
			right ? nodeHash(left, right) : left,
		);
	}
	return toHex(level[0]);
}

// Whether `proof` shows that the tree has this leaf at this index.
async function provesLeaf(tree, leaf, proof) {
	let node = await leafHash(leaf.text);
	let used = 0;
	for (let index = leaf.index, last = tree.leafCount - 1; last > 0; index >>= 1, last >>= 1) {
		const odd = index % 2 === 1;
		if (!odd && index === last) continue;
		if (used === proof.length) return false;
		const sibling = fromHex(proof[used++]);
		node = await (odd ? nodeHash(sibling, node) : nodeHash(node, sibling));
	}
	return used === proof.length && toHex(node) === tree.root;
}

function proofHolds(offer, { n, seed }, proof) {
	const tree = { root: offer.seed_root, leafCount: offer.capacity };
	return provesLeaf(tree, { index: n - 1, text: seed }, proof);
}

// ==== protocol/checks.js ====
// Step 4 of section 7: the findings that one game's pool gives. No check holds each of many
// statements against each of many others, so the work stays in step with the input.

const TYPING_SLIP = "a typing slip could be the cause";

async function checkReveals({ offer, reveals, statements }, raise) {
	const masters = [...new Set(reveals.map((reveal) => reveal.master))];
	// At most one master can be the true one, so any two earn every code that all of them would.
	for (const master of masters.slice(0, 2)) {
		const [hash, seeds] = await Promise.all([sha256Hex(master), handSeeds(master, offer.capacity)]);
		if (hash !== offer.commitment) {
			raise("commitment_mismatch", "the revealed master is not the one that was committed to");
		}
		if ((await treeRoot(seeds)) !== offer.seed_root) {
			raise("seed_root_mismatch", "the revealed master does not give the offer's seed root");
		}
		for (const { hand } of statements) {
			if (hand.seed === seeds[hand.n - 1]) continue;
			raise("hand_seed_mismatch", "the revealed master gives this hand another seed", hand.n);
		}
	}
	for (const { ended } of reveals) {
		if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
	}
}

async function checkProofs({ offer, statements }, raise) {
	const claims = statements.flatMap(({ hand, proofs }) => proofs.map((proof) => ({ hand, proof })));
	await inBatches(claims, HANDS_AT_ONCE, async ({ hand, proof }) => {
		if (await proofHolds(offer, hand, proof)) return;
		raise("proof_invalid", "the proof does not tie this hand's seed to the offer", hand.n);
	});
}

// Hold the seeds against the seals, and return the game's hashes for `seed_reused`.
async function checkSeeds({ offer: { seals = [] }, seedLists }, raise) {
	const hashes = new Set(seals.map((seal) => seal.hash));
	for (const seeds of seedLists) {
		const listed = await inBatches(seeds, seeds.length, sha256Hex);
		for (const hash of listed) hashes.add(hash);
		seals.forEach(({ seat, hash }, index) => {
			if (hash !== listed[index]) raise("seal_mismatch", `seat ${seat} sealed another seed`);
		});
	}
	return hashes;
}

function firstDifference(place, expected = [], found = []) {
	for (let at = 0; at < Math.max(expected.length, found.length); at++) {
		if (expected[at] === found[at]) continue;
		const both = `expected ${excerpt(expected[at])}, found ${excerpt(found[at])}`;
		return `${place}, ${ordinal(at + 1)} card: ${both}`;
	}
	return undefined;
}

function dealDifference({ hand, expected }) {
	if (!expected.dealt || !hand.dealt) return undefined;
	if (hand.dealer !== expected.dealer) {
		return `dealer: expected seat ${expected.dealer}, found ${hand.dealer}`;
	}
	if (hand.dealt.length !== expected.dealt.length) {
		return `expected cards for ${expected.dealt.length} seats, found ${hand.dealt.length}`;
	}
	for (const [seat, cards] of expected.dealt.entries()) {
		const difference = firstDifference(`seat ${seat}`, cards, hand.dealt[seat]);
		if (difference) return difference;
	}
	return firstDifference("the turned cards", expected.turned, hand.turned);
}

// Hold the stated cards against the shuffle, and return the numbers of the hands that differ.
function checkCards({ statements }, raise) {
	const misdealt = new Set();
	for (const statement of statements) {
		const { n, deck } = statement.hand;
		const inDeck = firstDifference("the deck", statement.expected.deck, deck);
		const inDeal = dealDifference(statement);
		if (inDeck) raise("deck_mismatch", inDeck, n);
		if (inDeal) raise("deal_mismatch", inDeal, n);
		if (inDeck || inDeal) misdealt.add(n);
	}
	return misdealt;
}

function checkConflicts({ seedLists, reveals, byNumber }, raise) {
	if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
	if (reveals.length > 1) raise("conflict", "the receipts hold different reveals");
	for (const [n, versions] of byNumber) {
		if (versions.every(({ text }) => text === versions[0].text)) continue;
		raise("conflict", "this hand is stated in different ways", n);
	}
}

const earliestEnd = ({ reveals }) =>
	reveals.reduce((least, reveal) => Math.min(least, reveal.hand_count), Infinity);

function checkExtent(pool, raise) {
	const { reveals, byNumber, last } = pool;
	const end = earliestEnd(pool);
	if (reveals.length === 0) raise("not_revealed", "the master has not been revealed");
	if (byNumber.size === 0) raise("no_hands", "no hand is shown");
	for (const [n, versions] of byNumber) {
		if (n > end) raise("hand_beyond_end", `the reveal ends the game after hand ${end}`, n);
		if (reveals.length === 0 && versions.every(({ proofs }) => proofs.length === 0)) {
			raise("hand_unbound", "neither a proof nor a reveal ties this hand to the offer", n);
		}
	}
	const missing = Array.from({ length: last }, (_, at) => at + 1).filter((n) => !byNumber.has(n));
	if (missing.length > 0) raise("hands_missing", `no receipt shows hand ${firstTen(missing)}`);
}

function checkTicketSeed({ offer: { seals }, seedLists }, { seed, seat, typed }, raise) {
	const own = (seeds) =>
		seals && seat !== undefined ? seeds.filter((_, at) => seals[at].seat === seat) : seeds;
	const lacking = seedLists.find((seeds) => !own(seeds).includes(seed));
	if (!lacking) return;
	const both = `${quote(seed)}, but the receipt lists ${own(lacking).map(quote).join(", ") || "none"}`;
	const message = typed
		? `you typed the seed ${both}; ${TYPING_SLIP}`
		: `the operator did not use the player's seed: the ticket holds ${both}`;
	raise("unexpected_seed", message);
}

function checkTicketSeeds(pool, tickets, raise) {
	for (const ticket of sortedOnce(tickets, (t) => [t.seed, t.seat ?? -1, t.typed ? 1 : 0])) {
		checkTicketSeed(pool, ticket, raise);
	}
}

const sameCards = (stated, sortedSeen) =>
	stated?.length === sortedSeen.length && canonical([...stated].sort()) === canonical(sortedSeen);

// Returns the numbers of the hands in which a ticket's cards were held against stated ones.
async function checkTickets(pool, tickets, raise) {
	checkTicketSeeds(pool, tickets, raise);
	const { deal } = pool.offer;
	const end = earliestEnd(pool);
	const entries = tickets.flatMap(({ seat = 0, seen = [] }) =>
		seen.map(({ n, cards }) => ({ seat, n, cards: [...cards].sort() })),
	);
	const compared = new Set();
	for (const { seat, n, cards } of sortedOnce(entries, (e) => [e.n, e.seat, canonical(e.cards)])) {
		const stated = pool.byNumber.get(n) ?? [];
		if (!deal || seat >= deal.seats) {
			raise("unexpected_cards", `you saw cards at seat ${seat}, to which the offer deals none`, n);
		} else if (n > end) {
			raise("unexpected_cards", `you saw this hand, but the reveal ends after hand ${end}`, n);
		} else if (stated.length > 0) {
			compared.add(n);
			if (stated.some(({ hand }) => !sameCards(hand.dealt?.[seat], cards))) {
				raise("unexpected_cards", `seat ${seat} is shown with other cards than you saw`, n);
			}
		}
		await giveWay();
	}
	return [...compared];
}

// ==== protocol/draw-outcome.js ====
// Section 3 of the draw protocol: from a list and a round's randomness to the winners.

async function outcomeOf(id, { entries, count, distinct }, randomness) {
	const places = entries.map((_, place) => place);
	let order = await shuffled(places, `${id}:${randomness}`);
	if (distinct) order = firstOfEachName(order, entries);
	const winners = order.slice(0, count).map((entry) => ({ entry, name: entries[entry] }));
	return { order, winners };
}

function firstOfEachName(order, entries) {
	const firsts = new Map();
	for (const entry of order) {
		if (!firsts.has(entries[entry])) firsts.set(entries[entry], entry);
	}
	return [...firsts.values()];
}

// ==== protocol/times.js ====
// The time at which a user saw a draw's id, and times in messages. All are in milliseconds.

const DATE = String.raw`(?<date>\d{4}-\d\d-\d\d)`;
const CLOCK = String.raw`(?<minute>\d\d:\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?`;
const ZONE = String.raw`Z|UTC|(?<zoneHours>[+-]\d\d)(?::?(?<zoneMinutes>\d\d))?`;
const ZONED_TIME = new RegExp(`^${DATE}[T ]${CLOCK} ?(?:${ZONE})$`, "i");
const YEAR_10000 = Date.UTC(10000, 0);

// Fractions of a second are dropped, which changes nothing: rounds are due on whole seconds.
function parseTime(text) {
	const parts = ZONED_TIME.exec(text.trim())?.groups;
	if (!parts) return NaN;
	// A time with no seconds stands for the last second of its minute.
	const { date, minute, second = "59", zoneHours = "+00", zoneMinutes = "00" } = parts;
	const onTheClock = `${date}T${minute}:${second}`;
	// `Date` would take 30 February for a day in March.
	const exists = new Date(`${onTheClock}Z`).toJSON()?.startsWith(onTheClock);
	return exists ? Date.parse(`${onTheClock}${zoneHours}:${zoneMinutes}`) : NaN;
}

function readAnnounced(announced) {
	const time = announced instanceof Date ? announced.getTime() : parseTime(String(announced));
	if (!Number.isNaN(time)) return time;
	throw new UnreadableError(
		`${excerpt(String(announced))} is not a time with a zone, such as 2027-03-01T19:50+01:00`,
	);
}

const hasCalendarDate = (time) => time < YEAR_10000;

function utcText(time) {
	if (!hasCalendarDate(time)) return "a time after the year 9999";
	return `${new Date(time).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

// ==== protocol/draw-checks.js ====
// Section 4 of the draw protocol: the findings that the documents of one draw give.

const LONGEST_NAME_SHOWN = 256;

const described = ({ entry, name }) =>
	`${quote(name.slice(0, LONGEST_NAME_SHOWN))} (entry ${entry})`;

function winnersDifference(expected, found) {
	if (expected.length !== found.length) {
		return `the number of winners: expected ${expected.length}, found ${found.length}`;
	}
	const at = expected.findIndex(
		({ entry, name }, index) => entry !== found[index].entry || name !== found[index].name,
	);
	if (at < 0) return undefined;
	return `winner ${at + 1}: expected ${described(expected[at])}, found ${described(found[at])}`;
}

function beaconDifference(copy, signature, randomness) {
	const values = copy.signature
		? `the signature ${copy.signature}, but the result states ${signature}`
		: `the randomness ${copy.randomness}, but the result's signature gives ${randomness}`;
	return `your copy of round ${copy.round} has ${values}; check that you copied the right value`;
}

// Judge each result by itself. Those with one signature share one shuffle.
async function checkResults(id, documents, copy, raise) {
	const statedWinners = new Map();
	for (const { beacon_signature: signature, winners } of documents) {
		if (signature && winners) addToGroup(statedWinners, signature, winners);
	}
	const results = [];
	for (const [signature, lists] of statedWinners) {
		// The randomness is the signature's hash, so this compares signatures whichever was copied.
		const randomness = await randomnessOf(signature);
		if (copy && copy.randomness !== randomness) {
			raise("beacon_invalid", beaconDifference(copy, signature, randomness));
			for (const winners of lists) {
				results.push({ signature, randomness, winners, beacon: "invalid", follows: false });
			}
			continue;
		}
		const beacon = copy ? "confirmed" : "not_checked";
		const outcome = await outcomeOf(id, documents[0].offer, randomness);
		for (const winners of lists) {
			const difference = winnersDifference(outcome.winners, winners);
			if (difference) raise("winners_mismatch", difference);
			results.push({ signature, randomness, winners, beacon, outcome, follows: !difference });
		}
		await giveWay();
	}
	return results;
}

function checkTime(announced, due, raise) {
	if (announced === null) {
		raise("no_ticket", `nothing shows that the id was public before ${utcText(due)}`);
	} else if (announced >= due) {
		const times = `you may have seen the id as late as ${utcText(announced)}. Its round was due at ${utcText(due)}`;
		raise("announced_late", `${times}, so the organiser may have known the round already`);
	}
}

async function judgeDraw(id, documents, options) {
	const raised = [];
	const raise = (code, message) => void raised.push({ code, message });
	const { offer } = documents[0];
	const copy = options.rounds.get(offer.round);
	const results = await checkResults(id, documents, copy, raise);
	if (results.length === 0) {
		raise("not_drawn", "this is an announcement, which has no winners yet");
	} else if (!copy) {
		const message = `the signature of round ${offer.round} was not compared with a copy from drand`;
		raise("beacon_not_checked", message);
	}
	if (options.expect && options.expect !== id) {
		raise("unexpected_game", `expected the id ${options.expect}, found ${id}; ${TYPING_SLIP}`);
	}
	if (options.keys.length > 0) {
		raise("unexpected_key", `expected key ${options.keys.join(" or ")}, but a draw has no key`);
	}
	// The time at which the user saw another id says nothing of this one.
	const announced = options.expect === id ? options.announced : null;
	const due = dueTime(offer.round);
	checkTime(announced, due, raise);

	const hands = results.length > 0 ? 1 : 0;
	const report = gameReport(id, hands, raised, { signed: false, witnessed: announced !== null });
	return { report, shown: { offer, due, announced, copy, results } };
}

// ==== protocol/play.js ====
// Running a game's own checker, in either version.

const CHECKER_CODES = [
	"illegal_play",
	"score_mismatch",
	"bot_deviation",
	"ended_early",
	"play_not_checked",
];

const SHUFFLE_ONLY = {
	code: "play_not_checked",
	weight: "note",
	message: "only the shuffle was asked for",
};

// A checker that is missing or breaks down passes nothing and accuses no one.
async function runChecker(checkers, gameName, record) {
	const code = "play_not_checked";
	const name = excerpt(gameName);
	if (!Object.hasOwn(checkers, gameName)) {
		return [{ code, message: `there is no checker here for the game ${name}` }];
	}
	const raised = [];
	try {
		for (const found of await checkers[gameName](record)) {
			if (!CHECKER_CODES.includes(found.code)) throw new TypeError(`it raised ${found.code}`);
			raised.push({ code: found.code, message: found.message, hand: found.hand });
		}
	} catch (error) {
		raised.push({ code, message: `the checker for ${name} broke down: ${excerpt(String(error))}` });
	}
	return raised;
}

// ==== protocol/piles.js ====
// Version 2, section 2: the piles into which an offer divides the positions.

function positionCount({ seats, table, stock }) {
	return seats.reduce((sum, size) => sum + size, table + stock);
}

// The piles in the order in which they lie. The last is the stock, which has no owner.
function layOut({ seats, table, stock }) {
	const layout = [];
	const append = (size, owner) => {
		const start = layout.at(-1)?.end ?? 0;
		layout.push({ start, end: start + size, owner });
	};
	seats.forEach((size, seat) => append(size, seat));
	append(table, "table");
	append(stock);
	return layout;
}

function pileAt(layout, position) {
	return layout.find(({ end }) => position < end);
}

// How many positions of each pile count as dealt once these are stated. Those in no pile add none.
function dealtByPile(layout, positions, before) {
	const dealt = new Map(before);
	for (const position of positions) {
		const pile = pileAt(layout, position);
		if (pile) dealt.set(pile, Math.max(dealt.get(pile) ?? 0, position - pile.start + 1));
	}
	return dealt;
}

function totalDealt(dealt) {
	return [...dealt.values()].reduce((sum, count) => sum + count, 0);
}

function recipientName(to) {
	return to === "table" ? "the table" : `seat ${to}`;
}

// ==== protocol/private-checks.js ====
// Version 2, section 6: the findings that one game's pool gives. No check holds each of many
// statements against each of many others, so the work stays in step with the input.

function positionList(positions) {
	const rising = [...positions].sort((a, b) => a - b);
	return `${rising.length === 1 ? "position" : "positions"} ${firstTen(rising)}`;
}

const masterPuts = (label) =>
	label === null ? "a master puts another card there" : `the master puts ${excerpt(label)} there`;

const hasOtherThan = (values, value) => values.size > (values.has(value) ? 1 : 0);

function checkLabels({ hasFalseMaster, faceUp, labels, masterLabelsBySlot }, raise) {
	if (hasFalseMaster) {
		raise("commitment_mismatch", "the revealed master is not the one that was committed to");
	}
	for (const { position, slot, label, proof, proofHolds } of faceUp) {
		if (proof && !proofHolds) {
			raise("proof_invalid", `position ${position}: the proof does not tie this card to the offer`);
		}
		const mismatch = (cause) =>
			raise("card_mismatch", `position ${position}: a receipt has ${excerpt(label)}, but ${cause}`);
		const proven = proof && labels[Number(proof.number)];
		if (proof && proven !== label) mismatch(`its proof is for ${excerpt(proven)}`);
		if (masterLabelsBySlot && masterLabelsBySlot[slot] !== label) {
			mismatch(masterPuts(masterLabelsBySlot[slot]));
		}
	}
}

function checkRecipients({ positions, layout }, raise) {
	for (const [position, { recipients }] of positions) {
		const owner = pileAt(layout, position)?.owner;
		if (owner === undefined) continue;
		for (const to of recipients) {
			if (to === owner) continue;
			const both = `belongs to ${recipientName(owner)}, but went to ${recipientName(to)}`;
			raise("deal_mismatch", `position ${position} ${both}`);
		}
	}
}

function checkPrivateConflicts({ seedLists, ends, masters, plays, positions }, raise) {
	if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
	if (ends.length > 1) raise("conflict", "the receipts end the game in different ways");
	if (masters.length > 1) raise("conflict", "the receipts hold different masters");
	if (plays.length > 1) raise("conflict", "the receipts record different play");
	for (const [position, { recipients, labels }] of positions) {
		if (recipients.size > 1) raise("conflict", `position ${position} goes to different recipients`);
		if (labels.size > 1) raise("conflict", `position ${position} is shown as different cards`);
	}
}

function checkPrivateExtent({ offer, layout, positions, ends, masters, fewestCards }, raise) {
	if (ends.length === 0) raise("not_ended", "no receipt ends the game");
	for (const { ended } of ends) {
		if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
	}
	if (offer.reveal && masters.length === 0) {
		raise("not_revealed", "the offer promises the master, which has not been revealed");
	}
	if (positions.size === 0) raise("no_cards", "no card is listed");

	const byPile = dealtByPile(layout, positions.keys());
	const dealt = totalDealt(byPile);
	if (dealt > fewestCards) {
		raise("card_beyond_end", `the end puts the cards dealt at ${fewestCards}, but ${dealt} were`);
	}
	const skipped = [];
	for (const [{ start }, count] of byPile) {
		for (let position = start; position < start + count; position++) {
			if (!positions.has(position)) skipped.push(position);
		}
	}
	const mostCards = ends.reduce((most, end) => Math.max(most, end.card_count), 0);
	if (skipped.length > 0) {
		raise("cards_missing", `no receipt lists ${positionList(skipped)}, which must have been dealt`);
	} else if (positions.size < mostCards) {
		const both = `${mostCards}, but the receipts list ${positions.size}`;
		raise("cards_missing", `the end puts the cards dealt at ${both}`);
	}
}

function checkShown({ positions, masters }, tickets, raise) {
	// A master shows every position, and takes the place of every proof.
	if (masters.length > 0) return;
	const seats = new Set(tickets.map((ticket) => ticket.seat));
	const [unproven, withheld, hidden] = [new Set(), new Set(), new Set()];
	for (const [position, { recipients, labels, hasProof }] of positions) {
		if (labels.size > 0) {
			if (!hasProof) unproven.add(position);
		} else {
			hidden.add(position);
			if ([...recipients].some((to) => to === "table" || seats.has(to))) withheld.add(position);
		}
	}
	for (const { position, card } of tickets.flatMap(({ seen = [] }) => seen)) {
		if (card !== undefined && !positions.get(position)?.hasProof) unproven.add(position);
	}
	if (unproven.size > 0) raise("card_unproven", `no receipt proves ${positionList(unproven)}`);
	if (withheld.size > 0) {
		raise("card_withheld", `dealt to you or the table, but not shown: ${positionList(withheld)}`);
	}
	if (hidden.size > 0) raise("cards_hidden", `still face down: ${positionList(hidden)}`);
}

// Cases 2 to 4 of `unexpected_cards`: why an entry of a ticket does not fit, if it does not.
function seenCardFault({ layout, positions }, { position, to, card }, fromMaster) {
	const pile = pileAt(layout, position);
	if (!pile) return "you saw it dealt, but it is in none of the offer's piles";
	const stated = positions.get(position);
	const sawItGo = `you saw it go to ${recipientName(to)}`;
	if (pile.owner !== undefined && pile.owner !== to) {
		return `${sawItGo}, but it belongs to ${recipientName(pile.owner)}`;
	}
	if (stated && hasOtherThan(stated.recipients, to)) return `${sawItGo}, but a receipt disagrees`;
	if (card === undefined) return undefined;
	if (stated && hasOtherThan(stated.labels, card)) {
		return `you saw ${excerpt(card)}, but a receipt has another card`;
	}
	if (fromMaster !== undefined && fromMaster !== card) {
		return `you saw ${excerpt(card)}, but ${masterPuts(fromMaster)}`;
	}
	return undefined;
}

// Returns the positions at which a ticket's label was held against a receipt's or a master's.
async function checkPrivateTickets(pool, tickets, raise) {
	const { offer, layout, positions, fewestCards } = pool;
	const fromMaster = pool.masterLabelsByPosition();
	const dealt = dealtByPile(layout, positions.keys());
	const compared = new Set();
	for (const { seat, seen = [], typed } of tickets) {
		if (seat >= offer.piles.seats.length) {
			const yours = `you ${typed ? "typed" : "sat at"} seat ${seat}`;
			raise("unexpected_cards", `${yours}, which the offer does not have`);
		}
		for (const entry of seen) {
			const { position, card } = entry;
			const fault = seenCardFault(pool, entry, fromMaster?.[position]);
			if (fault) raise("unexpected_cards", `position ${position}: ${fault}`);
			const isShown = !!fromMaster || !!positions.get(position)?.labels.size;
			if (card !== undefined && isShown) compared.add(position);
		}
		const seenPositions = seen.map((entry) => entry.position);
		const withSeen = totalDealt(dealtByPile(layout, seenPositions, dealt));
		if (withSeen > totalDealt(dealt) && withSeen > fewestCards) {
			const unlisted = new Set(seenPositions.filter((position) => !positions.has(position)));
			const but = `the end puts the cards dealt at only ${fewestCards}`;
			raise("unexpected_cards", `you saw ${positionList(unlisted)} too, but ${but}`);
		}
		await giveWay();
	}
	return [...compared].sort((a, b) => a - b);
}

async function checkPlay(pool, hasConflict, { privateCheckers, shuffleOnly }) {
	const { offer, layout, positions, ends, plays } = pool;
	const stockStart = layout[layout.length - 1].start;
	const usesStock = [...positions.keys()].some((position) => position >= stockStart);
	if (!offer.game && !usesStock) return [];
	if (shuffleOnly) return [SHUFFLE_ONLY];
	const code = "play_not_checked";
	if (!offer.game) {
		return [
			{ code, message: "the offer names no game whose rules say who gets the stock's cards" },
		];
	}
	if (hasConflict) return [{ code, message: "the receipts conflict, so the play was not checked" }];
	const record = { offer, end: ends[0], play: plays[0], cards: pool.cards() };
	const found = await runChecker(privateCheckers ?? {}, offer.game.name, record);
	return found.map((finding) => ({ ...finding, hand: null }));
}

// Step 4 of verifying. `hashes` are the game's, for `seed_reused`.
async function checkPrivateGame(pool, tickets, options) {
	const raised = [];
	const raise = (code, message) => void raised.push({ code, message });
	const hashes = await checkSeeds(pool, raise);
	checkLabels(pool, raise);
	checkRecipients(pool, raise);
	checkPrivateConflicts(pool, raise);
	checkPrivateExtent(pool, raise);
	checkShown(pool, tickets, raise);
	checkTicketSeeds(pool, tickets, raise);
	const compared = await checkPrivateTickets(pool, tickets, raise);
	const hasConflict = raised.some(({ code }) => code === "conflict");
	return { raised: raised.concat(await checkPlay(pool, hasConflict, options)), hashes, compared };
}

// ==== protocol/locked-deck.js ====
// Version 2, sections 1, 2 and 4: the cards in their slots, the slots in order, and a card's proof.

async function shuffle(size, prefix) {
	const numbers = Array.from({ length: size }, (_, number) => number);
	return (await shuffleCards(numbers, prefix)).deck;
}

function widthOf(size) {
	let width = 1;
	while (width < size) width *= 2;
	return width;
}

// A card's two leaves: one that is found by its slot, and one by its number.
function leavesOf(width, { slot, number, salt }) {
	return {
		bySlot: { index: slot, text: `slot:${slot}:${number}:${salt}` },
		byCard: { index: width + number, text: `card:${slot}:${number}:${salt}` },
	};
}

// The number of the card in each slot.
function numbersBySlot(master, size) {
	return shuffle(size, `${master}:cards`);
}

// The slot at each position.
function slotsByPosition(gameId, playerSeed, size) {
	return shuffle(size, `${gameId}:${playerSeed}`);
}

async function commitmentOf(master, size) {
	const width = widthOf(size);
	const numbers = await numbersBySlot(master, size);
	const saltTexts = numbers.map((_, slot) => `${master}:salt:${slot}`);
	const salts = await inBatches(saltTexts, HASHES_AT_ONCE, sha256Hex);
	const leaves = new Array(2 * width).fill("none");
	numbers.forEach((number, slot) => {
		const { bySlot, byCard } = leavesOf(width, { slot, number, salt: salts[slot] });
		leaves[bySlot.index] = bySlot.text;
		leaves[byCard.index] = byCard.text;
	});
	return treeRoot(leaves);
}

async function cardProofHolds(commitment, size, slot, proof) {
	const width = widthOf(size);
	const tree = { root: commitment, leafCount: 2 * width };
	const { bySlot, byCard } = leavesOf(width, {
		slot,
		number: Number(proof.number),
		salt: proof.salt,
	});
	const [slotHolds, cardHolds] = await Promise.all([
		provesLeaf(tree, bySlot, proof.by_slot),
		provesLeaf(tree, byCard, proof.by_card),
	]);
	return slotHolds && cardHolds;
}

// ==== protocol/private-pool.js ====
// All that the receipts of a version 2 game state, with what hashing says about it. Each seed list,
// master and proof is hashed once, when it is first added, so a player can add a receipt at a time.

const PROOFS_AT_ONCE = 32;

// Merge another list of labels into `agreed`, leaving null wherever the two differ. A card differs
// from one of many lists exactly when it differs from their merged list, so no card needs to be
// compared with each.
function mergeLabels(agreed, labels) {
	return agreed ? agreed.map((label, at) => (label === labels[at] ? label : null)) : labels;
}

class PrivatePool {
	positions = new Map();
	faceUp = [];
	seedLists = [];
	ends = [];
	masters = [];
	plays = [];
	hasFalseMaster = false;
	// The label that the masters put in each slot, or null where they differ.
	masterLabelsBySlot;

	#gameId;
	#slotsBySeeds = new Map();
	#faceUpKeys = new Set();

	constructor(gameId, offer) {
		this.#gameId = gameId;
		this.offer = offer;
		this.labels = labelsOf(offer);
		this.layout = layOut(offer.piles);
	}

	// Wait for one call to end before making the next.
	async add(receipts) {
		const firstNew = this.faceUp.length;
		for (const { player_seeds: seeds, cards = [] } of receipts) {
			if (!seeds) continue;
			const slots = await this.#slotsFor(seeds);
			for (const card of cards) this.#addCard(card, slots[card.position]);
			await giveWay();
		}
		await inBatches(this.faceUp.slice(firstNew), PROOFS_AT_ONCE, async (card) => {
			if (!card.proof) return;
			const size = this.labels.length;
			card.proofHolds = await cardProofHolds(this.offer.commitment, size, card.slot, card.proof);
		});

		const known = new Set(this.masters);
		for (const master of distinctValues(receipts.map((receipt) => receipt.master))) {
			if (!known.has(master)) await this.#addMaster(master);
		}
		const seedLists = receipts.map((receipt) => receipt.player_seeds);
		this.seedLists = distinctValues([...this.seedLists, ...seedLists]);
		this.ends = distinctValues([...this.ends, ...receipts.map((receipt) => receipt.end)]);
		this.plays = distinctValues([...this.plays, ...receipts.map((receipt) => receipt.play)]);
	}

	async #slotsFor(seeds) {
		const key = canonical(seeds);
		let slots = this.#slotsBySeeds.get(key);
		if (!slots) {
			const playerSeed = await playerSeedOf(this.offer, seeds);
			slots = await slotsByPosition(this.#gameId, playerSeed, this.labels.length);
			this.#slotsBySeeds.set(key, slots);
		}
		return slots;
	}

	#addCard({ position, to, card: label, proof }, slot) {
		let stated = this.positions.get(position);
		if (!stated) {
			stated = { recipients: new Set(), labels: new Set(), hasProof: false };
			this.positions.set(position, stated);
		}
		stated.recipients.add(to);
		if (label === undefined) return;
		stated.labels.add(label);
		if (proof) stated.hasProof = true;

		const key = canonical([position, slot, label, proof ?? null]);
		if (this.#faceUpKeys.has(key)) return;
		this.#faceUpKeys.add(key);
		this.faceUp.push({ position, slot, label, proof });
	}

	async #addMaster(master) {
		const size = this.labels.length;
		// At most one master is the true one, so no more than two trees are ever built.
		this.hasFalseMaster ||= (await commitmentOf(master, size)) !== this.offer.commitment;
		const labels = (await numbersBySlot(master, size)).map((number) => this.labels[number]);
		this.masterLabelsBySlot = mergeLabels(this.masterLabelsBySlot, labels);
		this.masters.push(master);
		await giveWay();
	}

	/**
	 * The label that the masters put at each position under every seed list, or null where they
	 * differ. There is no list unless there are both a master and seeds.
	 */
	masterLabelsByPosition() {
		const bySlot = this.masterLabelsBySlot;
		if (!bySlot) return undefined;
		let agreed;
		for (const slots of this.#slotsBySeeds.values()) {
			const labels = slots.map((slot) => bySlot[slot]);
			agreed = mergeLabels(agreed, labels);
		}
		return agreed;
	}

	/** The least `card_count`, which is the one that a card can be beyond. */
	get fewestCards() {
		return this.ends.reduce((least, end) => Math.min(least, end.card_count), Infinity);
	}

	// The stated positions in rising order, each with its label if it is shown.
	cards() {
		const fromMaster = this.masterLabelsByPosition();
		const rising = [...this.positions].sort(([a], [b]) => a - b);
		return rising.map(([position, { recipients, labels }]) => {
			const [to] = recipients;
			const [stated] = labels;
			const card = stated ?? fromMaster?.[position];
			return typeof card === "string" ? { position, to, card } : { position, to };
		});
	}
}

// ==== protocol/draw-documents.js ====
// Section 1 of the draw protocol: what an announcement and a result may hold.

const MAX_ENTRIES = 1_000_000;

const aDrawOffer = anObject(
	{
		entries: aList(aText(128), 2, MAX_ENTRIES),
		count: anInteger(1),
		beacon: (value, path) => demand(value === "quicknet", "expected quicknet", path),
		round: anInteger(1),
	},
	{ distinct: (value, path) => demand(value === true, "expected true", path), label: aText(256) },
);

const aDraw = anObject(
	{ format: aText(), offer: aDrawOffer },
	{
		beacon_signature: hexDigits(96),
		winners: aList(anObject({ entry: anInteger(0), name: anyText })),
	},
);

function readDraw(parsed) {
	const draw = ofFormat(parsed, DRAW_FORMAT, "receipt");
	aDraw(draw, "$");
	const { offer, beacon_signature: signature, winners } = draw;
	const mostWinners = offer.distinct ? new Set(offer.entries).size : offer.entries.length;
	anInteger(1, mostWinners)(offer.count, "$.offer.count");
	demand(!winners || signature, "winners without a beacon_signature", "$");
	demand(!signature || winners, "a beacon_signature without winners", "$");
	return draw;
}

// ==== protocol/private-documents.js ====
// The tables of version 2's sections 3 to 5: what a receipt and a ticket may hold.

const MAX_POSITION = 4095;

const somePiles = anObject({
	seats: aList(anInteger(0), 1, 64),
	table: anInteger(0),
	stock: anInteger(0),
});

const aPrivateOffer = anObject(
	{ commitment: aHash, deck: aDeck, piles: somePiles },
	{ reveal: (value, path) => demand(value === true, "expected true", path), ...SHARED_TERMS },
);

const aRecipient = (value, path) => {
	const fits = value === "table" || (Number.isInteger(value) && value >= 0);
	demand(fits, 'expected a seat\'s number or "table"', path);
};

const aProof = anObject({
	number: (value, path) => {
		const fits = typeof value === "string" && /^[0-9]{4}$/.test(value);
		demand(fits, "expected a text of four digits", path);
	},
	salt: aHash,
	by_slot: aList(aHash),
	by_card: aList(aHash),
});

const aDealtCard = anObject(
	{ position: anInteger(0), to: aRecipient },
	{ card: anyText, proof: aProof },
);

const aPrivateReceipt = anObject(
	{ format: aText(), offer: aPrivateOffer },
	{
		player_seeds: aList(aSeed, 1),
		cards: aList(aDealtCard, 1),
		end: anObject({ card_count: anInteger(0), ended: anEnding }),
		master: aHash,
		play: anyObject,
		signature: hexDigits(128),
	},
);

const someSeenCards = aList(
	anObject({ position: anInteger(0, MAX_POSITION), to: aRecipient }, { card: anyText }),
);

const aPrivateTicket = anObject(
	{ format: aText(), game_id: aHash, seed: aSeed, seat: anInteger(0) },
	{ seen: someSeenCards },
);

function readPrivateReceipt(parsed) {
	const receipt = ofFormat(parsed, PRIVATE_RECEIPT_FORMAT, "receipt");
	aPrivateReceipt(receipt, "$");
	const { offer, player_seeds: seeds, cards, end, master, play } = receipt;
	const size = labelsOf(offer).length;
	const positions = positionCount(offer.piles);
	const seatCount = offer.piles.seats.length;
	const pilesFit = positions >= 1 && positions <= size;
	demand(pilesFit, `the piles must hold 1 to ${size} cards in all`, "$.offer.piles");
	checkSharedRules(receipt, seatCount);
	demand(!cards || seeds, "cards without player_seeds", "$");
	demand(!master || end, "a master without an end", "$");
	demand(!play || end, "play without an end", "$");
	demand(!play || offer.game, "play without a game in the offer", "$");
	if (end) anInteger(0, positions)(end.card_count, "$.end.card_count");
	cards?.forEach(({ position, to, card, proof }, index) => {
		const path = `$.cards[${index}]`;
		anInteger(0, positions - 1)(position, `${path}.position`);
		if (to !== "table") anInteger(0, seatCount - 1)(to, `${path}.to`);
		if (!proof) return;
		demand(card !== undefined, "a proof without a card", path);
		anInteger(0, size - 1)(Number(proof.number), `${path}.proof.number`);
	});
	return receipt;
}

function readPrivateTicket(parsed) {
	const ticket = ofFormat(parsed, PRIVATE_TICKET_FORMAT, "ticket");
	aPrivateTicket(ticket, "$");
	return ticket;
}

// ==== protocol/versions.js ====
// Reading a document of any version, by the format that it names.

const isPrivateReceipt = (receipt) => receipt.format === PRIVATE_RECEIPT_FORMAT;

const isPrivateTicket = (ticket) => ticket.format === PRIVATE_TICKET_FORMAT;

const isDraw = (document) => document.format === DRAW_FORMAT;

const readBareReceipt = (parsed) =>
	formatOf(parsed) === PRIVATE_RECEIPT_FORMAT ? readPrivateReceipt(parsed) : readReceipt(parsed);

function readAnyReceipt(parsed) {
	return readReceiptOrAnswer(parsed, readBareReceipt);
}

function readReceiptOrDraw(parsed) {
	return readReceiptOrAnswer(parsed, (document) =>
		formatOf(document) === DRAW_FORMAT ? readDraw(document) : readBareReceipt(document),
	);
}

function readAnyTicket(parsed) {
	return formatOf(parsed) === PRIVATE_TICKET_FORMAT
		? readPrivateTicket(parsed)
		: readTicket(parsed);
}

// ==== protocol/judging.js ====
// Steps 2 to 5 of section 7, for games of cards. The versions differ only in step 4.

const TICKETS_AT_ONCE = 16;

async function checkGamePlay({ offer, last, reveals, statements }, misdealt, options) {
	if (!offer.game) return [];
	if (options.shuffleOnly) return [SHUFFLE_ONLY];
	const hands = statements
		.filter(({ hand }) => !misdealt.has(hand.n))
		.map(({ hand, playerSeed }) => ({ hand, playerSeed }));
	const record = { offer, last, revealed: reveals.length > 0, hands };
	return runChecker(options.checkers ?? {}, offer.game.name, record);
}

// Step 4 for version 1.
async function checkVersion1(receipts, tickets, options) {
	const raised = [];
	const raise = (code, message, hand) => void raised.push({ code, message, hand });
	const pool = await poolOf(receipts);
	const [hashes] = await Promise.all([
		checkSeeds(pool, raise),
		checkReveals(pool, raise),
		checkProofs(pool, raise),
	]);
	checkConflicts(pool, raise);
	checkExtent(pool, raise);
	const compared = await checkTickets(pool, tickets, raise);
	const inPlay = await checkGamePlay(pool, checkCards(pool, raise), options);

	const { offer, seedLists, reveals, statements, byNumber } = pool;
	const hands = statements.map(({ hand, playerSeed, expected }) => ({
		hand,
		playerSeed,
		expected,
	}));
	const shown = { offer, seeds: seedLists[0], reveal: reveals[0], hands, compared };
	return { offer, raised: raised.concat(inPlay), hands: byNumber.size, hashes, shown };
}

// Step 4 for version 2.
async function checkVersion2(id, receipts, tickets, options) {
	const { offer } = receipts[0];
	const pool = new PrivatePool(id, offer);
	await pool.add(receipts);
	const { raised, hashes, compared } = await checkPrivateGame(pool, tickets, options);
	const cards = pool.cards();
	const [seeds, end, master] = [pool.seedLists[0], pool.ends[0], pool.masters[0]];
	const withProof = [...pool.positions].filter(([, { hasProof }]) => hasProof).map(([at]) => at);
	const shownPrivate = { offer, seeds, end, master, cards, withProof, compared };
	return { offer, raised, hands: cards.length > 0 ? 1 : 0, hashes, shownPrivate };
}

// A game id fixes the version, so any one receipt tells which tickets are to be ignored.
function ticketsThatCount(receipt, tickets) {
	if (!receipt) return tickets;
	return tickets.filter((ticket) => isPrivateTicket(ticket) === isPrivateReceipt(receipt));
}

// Steps 2 to 4.
async function judgeGame(id, given, allTickets, options) {
	const raised = [];
	const raise = (code, message) => void raised.push({ code, message });
	if (given.length === 0) raise("no_receipt", "there is a ticket for this game, but no receipt");
	for (const { fault } of given) if (fault) raise("signature_invalid", fault);
	const kept = given.filter(({ fault }) => !fault).map(({ receipt }) => receipt);
	const tickets = ticketsThatCount(given[0]?.receipt, allTickets);
	const ticketHashes = await inBatches(tickets, TICKETS_AT_ONCE, ({ seed }) => sha256Hex(seed));
	if (kept.length === 0) return { id, raised, ticketHashes };

	const checked = isPrivateReceipt(kept[0])
		? await checkVersion2(
				id,
				kept.filter(isPrivateReceipt),
				tickets.filter(isPrivateTicket),
				options,
			)
		: await checkVersion1(
				(kept),
				(tickets),
				options,
			);
	if (tickets.length === 0) {
		raise("no_ticket", "no ticket shows that the offer came before the seed");
	}

	const key = checked.offer.operator_key;
	if (!key) raise("unsigned", "the receipts are not signed, so they do not show who wrote them");
	if (options.expect && options.expect !== id) {
		raise("unexpected_game", `expected game ${options.expect}, found ${id}; ${TYPING_SLIP}`);
	}
	if (options.keys?.length && !(key && options.keys.includes(key))) {
		const found = key ? `${key}; ${TYPING_SLIP}` : "none";
		raise("unexpected_key", `expected key ${options.keys.join(" or ")}, found ${found}`);
	}
	return { id, raised: raised.concat(checked.raised), ticketHashes, checked };
}

function repeated(values) {
	const [once, again] = [new Set(), new Set()];
	for (const value of values) (once.has(value) ? again : once).add(value);
	return again;
}

// Step 5.
function compareGames(games) {
	const commitmentOf = (offer) => `${offer.commitment}:${offer.operator_key}`;
	const hashesOf = ({ checked, ticketHashes }) => [
		...new Set([...(checked?.hashes ?? []), ...ticketHashes]),
	];
	const sharedCommitments = repeated(
		games.flatMap(({ checked }) => (checked ? [commitmentOf(checked.offer)] : [])),
	);
	const sharedHashes = repeated(games.flatMap(hashesOf));
	for (const game of games) {
		if (!game.checked) continue;
		if (sharedCommitments.has(commitmentOf(game.checked.offer))) {
			game.raised.push({
				code: "commitment_reused",
				message: "another game has the same commitment",
			});
		}
		game.hasNewSeed = game.ticketHashes.some((hash) => !sharedHashes.has(hash));
		if (hashesOf(game).some((hash) => sharedHashes.has(hash))) {
			const whose = game.ticketHashes.length ? "the ticket's" : "a player's";
			const message = game.hasNewSeed
				? "another player's seed is in another game too; one new seed is enough"
				: `${whose} seed is in another game too, so the operator may have known it`;
			game.raised.push({ code: "seed_reused", message });
		}
	}
}

// ==== protocol/signing.js ====
// Signatures as section 5 checks them: WebCrypto's Ed25519, less the points of small order.

const littleEndian = (hex) => BigInt(`0x${toHex(fromHex(hex).reverse())}`);
const withoutSignBit = (key) => BigInt.asUintN(255, littleEndian(key));

const GROUP_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const ORDER_EIGHT = [
	"26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
	"c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
].map(withoutSignBit);

function isWeak(point) {
	const y = withoutSignBit(point);
	return y <= 1n || y >= 2n ** 255n - 20n || ORDER_EIGHT.includes(y);
}

// RFC 8032, section 7.1, test 1: a signature of the empty message.
const RFC_KEY = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
const RFC_SIGNATURE =
	"e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155" +
	"5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";

const NO_ED25519 =
	"it is signed, and this browser or runtime cannot check Ed25519 signatures: " +
	"use a newer one, or `fairdeal verify`";

async function ed25519Accepts(key, signature, text) {
	try {
		const loaded = await crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);
		return await crypto.subtle.verify("Ed25519", loaded, fromHex(signature), utf8(text));
	} catch (error) {
		// Some engines refuse a key that is no point of the curve; any other trouble is not a verdict.
		if (error instanceof DOMException && error.name === "DataError") return false;
		throw error;
	}
}

/** Whether this engine passes a true signature and refuses a false one. */
async function ed25519Works() {
	const answers = ["", "x"].map((text) => ed25519Accepts(RFC_KEY, RFC_SIGNATURE, text));
	return Promise.all(answers).then(
		([right, wrong]) => right && !wrong,
		() => false,
	);
}

// Why a receipt's signature is invalid, or nothing if it is valid or the offer has no key.
async function signatureFault({ signature, ...body }) {
	const key = body.offer.operator_key;
	if (!key) return undefined;
	if (!signature) return "the offer names a key, but a receipt is not signed";
	if (isWeak(key)) return "the offer's key is a weak one, under which no signature counts";
	if (isWeak(signature.slice(0, 64))) {
		return "a receipt's signature has a weak R, so does not count";
	}
	const reduced = littleEndian(signature.slice(64)) < GROUP_ORDER;
	if (reduced && (await ed25519Accepts(key, signature, canonical(body)))) return undefined;
	return "a receipt's signature does not hold under the offer's key";
}

// ==== protocol/verify.js ====
// Section 7 from end to end: read the inputs, group them by id, judge each group and report.

const RECEIPTS_AT_ONCE = 16;
const GAMES_AT_ONCE = 4;

async function readOptions(options) {
	const { expect = null, announced = null, keys, rounds } = options;
	if (announced !== null && expect === null) {
		throw new UnreadableError("`announced` is when you saw a draw's id, so give that as `expect`");
	}
	return {
		expect: expect === null ? null : typedHash(expect, "a game id"),
		keys: [keys ?? []].flat().map((key) => typedHash(key, "a public key")),
		announced: announced === null ? null : readAnnounced(announced),
		rounds: await readRounds([rounds ?? []].flat()),
	};
}

// Step 1 for receipts and draws. Each receipt comes with the fault in its signature, if any.
async function groupReceipts(inputs, refusals) {
	const read = await readInputs(inputs, "receipts", readReceiptOrDraw, refusals);
	const canCheck = read.some(({ document }) => "signature" in document) && (await ed25519Works());
	const receiptsOf = new Map();
	const drawsOf = new Map();
	const places = await inBatches(read, RECEIPTS_AT_ONCE, async ({ source, document }) => {
		if ("signature" in document && !canCheck) {
			refusals.push({ source, message: NO_ED25519 });
			return undefined;
		}
		const id = await gameId(document.offer);
		if (isDraw(document)) addToGroup(drawsOf, id, document);
		else addToGroup(receiptsOf, id, { receipt: document, fault: await signatureFault(document) });
		return { id, source };
	});
	const sources = new Map();
	for (const place of places) if (place) addToGroup(sources, place.id, place.source);
	return { receiptsOf, drawsOf, sources };
}

// Step 1 for tickets.
async function groupTickets(inputs, refusals) {
	const ticketsOf = new Map();
	for (const { document, typed } of await readInputs(inputs, "tickets", readAnyTicket, refusals)) {
		addToGroup(ticketsOf, document.game_id, { ...document, typed });
	}
	return ticketsOf;
}

// The report, and what is needed to show each game that has a receipt that counts: version 1's in
// `games`, version 2's in `privateGames`, and public draws in `draws`. Where receipts conflict,
// `hands` has every statement, and each other member has one of them. `sources` tells where each
// id's receipts or draws were read.
async function examine(receipts, tickets = [], options = {}) {
	const asked = await readOptions(options);
	const refusals = [];
	const { receiptsOf, drawsOf, sources } = await groupReceipts(receipts, refusals);
	const ticketsOf = await groupTickets(tickets ?? [], refusals);
	// A ticket has no effect on a draw.
	for (const id of drawsOf.keys()) ticketsOf.delete(id);

	const gameIds = [...new Set([...receiptsOf.keys(), ...ticketsOf.keys()])].sort();
	const gameOptions = { ...options, expect: asked.expect, keys: asked.keys };
	let done = 0;
	const countOne = () => options.onProgress?.(++done, gameIds.length + drawsOf.size);
	const judged = await inBatches(gameIds, GAMES_AT_ONCE, async (id) => {
		const game = await judgeGame(
			id,
			receiptsOf.get(id) ?? [],
			ticketsOf.get(id) ?? [],
			gameOptions,
		);
		countOne();
		return game;
	});
	compareGames(judged);

	const reports = [];
	const games = new Map();
	const privateGames = new Map();
	for (const { id, raised, checked, hasNewSeed = false } of judged) {
		const signed = !!checked?.offer.operator_key;
		reports.push(gameReport(id, checked?.hands ?? 0, raised, { signed, witnessed: hasNewSeed }));
		if (checked?.shown) games.set(id, checked.shown);
		if (checked?.shownPrivate) privateGames.set(id, checked.shownPrivate);
		await giveWay();
	}

	const draws = new Map();
	for (const [id, documents] of drawsOf) {
		const { report, shown } = await judgeDraw(id, documents, asked);
		reports.push(report);
		draws.set(id, shown);
		countOne();
		await giveWay();
	}
	const anyReceipt = receiptsOf.size > 0 || drawsOf.size > 0;
	const report = wholeReport(reports, refusals, anyReceipt);
	return { report, games, privateGames, draws, sources };
}

// The report that `fairdeal verify --json` prints. A bad document is listed there and throws nothing.
async function verify(receipts, tickets = [], options = {}) {
	return (await examine(receipts, tickets, options)).report;
}

// ==== protocol/player-steps.js ====
// Steps 1 to 3 of section 6, which the players of both versions take: a seed, and one offer for it.

const PLAYER_CLASSES = new Map([
	[RECEIPT_FORMAT, "Player"],
	[PRIVATE_RECEIPT_FORMAT, "PrivatePlayer"],
]);

/** The operator misbehaved. */
class ObjectionError extends Error {
	name = "ObjectionError";
}

/** The caller took a step out of turn. */
class OrderError extends Error {
	name = "OrderError";
}

async function chooseSeed(typed, sealed) {
	const random = toHex(crypto.getRandomValues(new Uint8Array(16)));
	let seed = typed ?? random;
	aSeed(seed, "$.seed");
	if (!sealed) return { seed };
	if (typeof typed === "string") {
		if ([...typed].length > 223) {
			throw new UnreadableError("a seed that is sealed may have at most 223 characters");
		}
		seed = `${typed}:${random}`;
	}
	return { seed, seal: await sha256Hex(seed) };
}

// A copy of a value, or the value of a JSON text, under the rules for unreadable documents.
function readValue(input) {
	const { value, fault } = parseWhole(textOf(input));
	if (fault) throw new UnreadableError(fault);
	return value;
}

function sealOf({ seat, seal }) {
	if (seal === undefined || seat === undefined) {
		throw new OrderError("only a player created with sealed: true has a seal");
	}
	return { seat, hash: seal };
}

// Parse an offer's receipt, and name the right class if it is of the other version.
function parseOffer(text, format) {
	const parsed = parseWhole(text);
	const stated = formatOf(parsed);
	if (stated !== format && PLAYER_CLASSES.has(stated)) {
		const [needed, used] = [PLAYER_CLASSES.get(stated), PLAYER_CLASSES.get(format)];
		throw new UnreadableError(`this is a ${stated} offer, which needs a ${needed}, not a ${used}`);
	}
	return parsed;
}

// Check an offer's key and signature, and return its game id.
async function signedGameId(receipt, key) {
	if (key !== undefined && key !== null && typedHash(key, "a key") !== receipt.offer.operator_key) {
		throw new ObjectionError("the offer is not under the expected key");
	}
	if (receipt.signature && !(await ed25519Works())) throw new UnreadableError(NO_ED25519);
	const [id, fault] = await Promise.all([gameId(receipt.offer), signatureFault(receipt)]);
	if (fault) throw new ObjectionError(fault);
	return id;
}

// Object unless this player's seed may go to this offer.
function checkOfferForSeed({ game_id: accepted, seat, seal }, { id, seals, hasBegun }) {
	if (accepted !== undefined && accepted !== id) {
		throw new ObjectionError("a second offer for the same seed");
	}
	if (accepted === undefined && hasBegun) throw new ObjectionError("this game has already begun");
	const sealedAtSeat = seals?.find((entry) => entry.seat === seat)?.hash;
	if ((seal || seals) && (!seal || sealedAtSeat !== seal)) {
		throw new ObjectionError("the offer does not hold this player's seal at this player's seat");
	}
}

// ==== protocol/player.js ====
// Section 6: the player's side, which keeps a seed back until there is a ticket for it.

const PLAYER_FORMAT = "fairdeal-player/1";
const NO_GAME_YET = "0".repeat(64);

// A fresh ticket, put through the verifier's own reader so that none is issued that it would refuse.
function ticketFrom({ game_id = NO_GAME_YET, seed, seat, seen }) {
	return readTicket(parseWhole(textOf({ format: TICKET_FORMAT, game_id, seed, seat, seen })));
}

/** One seed for one offer. Get one from `Player.create` or `Player.restore`. */
class Player {
	#state;

	constructor(state) {
		if (state?.format !== PLAYER_FORMAT) {
			throw new UnreadableError(`not a saved player, which has "format": "${PLAYER_FORMAT}"`);
		}
		if (state.seal !== undefined) {
			typedHash(state.seal, "a seal");
			if (state.seat === undefined) throw new UnreadableError("a sealed player needs a seat");
		}
		ticketFrom(state);
		this.#state = state;
	}

	static async create({ seed, seat, sealed = false } = {}) {
		const chosen = await chooseSeed(seed, sealed);
		return new Player({ format: PLAYER_FORMAT, ...chosen, seat: seat ?? undefined });
	}

	static restore(saved) {
		return new Player(readValue(saved));
	}

	// All that `restore` needs. It holds the seed, so it stays on the player's device.
	toJSON() {
		return JSON.parse(JSON.stringify(this.#state));
	}

	/** What a sealed player hands in before the offer. */
	seal() {
		return sealOf(this.#state);
	}

	// Check an offer and return the ticket. Store it before sending the seed.
	async accept(offerReceipt, { key } = {}) {
		const receipt = readReceipt(parseOffer(textOf(offerReceipt), RECEIPT_FORMAT));
		const { offer } = receipt;
		const id = await signedGameId(receipt, key);

		// Nothing is awaited from here on, so of two offers that race only one is accepted.
		const hasBegun = !!(receipt.player_seeds || receipt.reveal);
		checkOfferForSeed(this.#state, { id, seals: offer.seals, hasBegun });
		const { seat } = this.#state;
		this.#state.game_id = id;
		if (offer.deal && seat !== undefined && seat < offer.deal.seats) {
			this.#state.dealt_to = true;
			this.#state.hand_size = offer.deal.cards;
		}
		return this.ticket;
	}

	get ticket() {
		if (this.#state.game_id === undefined) throw new OrderError("accept an offer first");
		return ticketFrom(this.#state);
	}

	get seed() {
		return this.ticket.seed;
	}

	// Note this seat's opening cards of hand `n`, and return the ticket to store again.
	see(n, cards) {
		const { seen = [] } = this.ticket;
		if (!this.#state.dealt_to) {
			throw new OrderError("the offer deals no cards to this player's seat");
		}
		const noted = ticketFrom({ ...this.#state, seen: [...seen, { n, cards }] }).seen;
		// A saved player may lack `hand_size`, and then its first hand tells the size.
		const size = this.#state.hand_size ?? (seen[0]?.cards ?? cards).length;
		if (cards.length !== size) {
			throw new UnreadableError(
				"only opening cards can be noted, not a board or a later card: " +
					`the offer deals ${size} to this seat, and this is ${cards.length}`,
			);
		}
		const due = seen.length + 1;
		if (n === due) this.#state.seen = noted;
		else if (n > due || canonical(seen[n - 1].cards.sort()) !== canonical([...cards].sort())) {
			throw new ObjectionError(`hand ${due} was due, but new cards were shown as hand ${n}`);
		}
		return this.ticket;
	}
}

// ==== protocol/selftest.js ====
// Known answers, run through the very functions that check receipts.

const FIPS_EXAMPLES = [
	["one block", "abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
	[
		"two blocks",
		"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
		"248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
	],
	[
		"a million letters",
		"a".repeat(1_000_000),
		"cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
	],
];

const EXAMPLE_MASTER = "0123456789abcdef".repeat(4);
const EXAMPLE_COMMITMENT = "4e0c39c807a356e60aa4462c27b3497748e76822910c81efcd4a642040d35ad7";
const ROUND_42_SIGNATURE =
	"95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a";

/** The worked example of docs/protocol.md, whose first byte is rejected. */
async function exampleShuffleHolds() {
	const offer = { commitment: "", capacity: 2, seed_root: "", deck: [..."ABCDE"] };
	const seed = await sha256Hex(`${EXAMPLE_MASTER}:1`);
	return (await derive(offer, { n: 1, seed }, "lucky 17")).deck.join("") === "BAEDC";
}

/** Five cards, so that the tree has `none` leaves too. */
async function exampleLockedDeckHolds() {
	return (await commitmentOf(EXAMPLE_MASTER, 5)) === EXAMPLE_COMMITMENT;
}

/** The worked example of docs/draw-protocol.md. */
async function exampleDrawHolds() {
	const offer = { entries: [..."ABCDE"], count: 2, beacon: "quicknet", round: 42 };
	const randomness = await randomnessOf(ROUND_42_SIGNATURE);
	const { order } = await outcomeOf(await gameId(offer), offer, randomness);
	return order.join() === "2,1,0,4,3";
}

// Never rejects: an engine without WebCrypto fails every test.
function selfTest() {
	const outcome = async (name, passes) => ({ name, ok: await passes.catch(() => false) });
	return Promise.all([
		...FIPS_EXAMPLES.map(([name, text, hash]) =>
			outcome(
				`SHA-256, ${name}`,
				sha256Hex(text).then((found) => found === hash),
			),
		),
		outcome("Shuffle", exampleShuffleHolds()),
		outcome("Locked deck", exampleLockedDeckHolds()),
		outcome("Draw", exampleDrawHolds()),
		outcome("Ed25519", ed25519Works()),
	]);
}

// ==== verifier/scripting.js ====
// What the page offers to scripts as `window.fairdeal`: protocol/index.js, less the private
// player, which the page never uses and a reader of its source should not have to check.

// ==== bots/dice.js ====
const $dice_31 = (() => {
// The dice of docs/bots.md. Nothing is hashed until a bot rolls, since most actions need no roll.

/** The dice of one action. */
class Dice {
	#keyText;
	#key = "";
	#nextBlock = 0;
	#unread = [];

	constructor({ n, seed }, playerSeed, index) {
		this.#keyText = `${seed}:${playerSeed}:${n}:bot:${index}`;
	}

	// The protocol's `draw(m)`.
	async roll(m) {
		const range = m <= 256 ? 256 : 65536;
		for (;;) {
			let value = await this.#nextByte();
			if (range > 256) value = value * 256 + (await this.#nextByte());
			if (value < range - (range % m)) return value % m;
		}
	}

	async #nextByte() {
		if (this.#unread.length === 0) {
			this.#key ||= await sha256Hex(this.#keyText);
			this.#unread = [...(await sha256(utf8(`${this.#key}:${this.#nextBlock}`)))];
			this.#nextBlock++;
		}
		return (this.#unread.shift());
	}
}

return { Dice };
})();

// ==== web/rules.js ====
const $rules_32 = (() => {
// One hand of euchre, by the rules of docs/euchre.md. Cards are their labels, such as "JS".

const SUIT_LETTERS = ["S", "H", "D", "C"];
const RANKS_RISING = "9TJQKA";
const SAME_COLOUR = { S: "C", C: "S", H: "D", D: "H" };

/** The cards in rising number. */
const DECK = [...RANKS_RISING].flatMap((rank) => SUIT_LETTERS.map((suit) => rank + suit));

const partnerOf = (seat) => (seat + 2) % 4;

const suitOf = (card, trump) =>
	card[0] === "J" && card[1] === SAME_COLOUR[trump] ? trump : card[1];

function strength(card, trump) {
	const rank = RANKS_RISING.indexOf(card[0]);
	if (suitOf(card, trump) !== trump) return rank;
	if (card[0] === "J") return card[1] === trump ? 100 : 99;
	return 90 + rank;
}

function winningPlay(trick, trump) {
	const led = suitOf(trick[0].card, trump);
	return trick
		.filter(({ card }) => [led, trump].includes(suitOf(card, trump)))
		.reduce((best, next) =>
			strength(next.card, trump) > strength(best.card, trump) ? next : best,
		);
}

/** A hand in progress. `turn` is the seat to act, and `points` is set after the fifth trick. */
class EuchreHand {
	points;
	#stage = "round one";
	#dealer;
	#held;
	#turned;
	#trump = "";
	#maker = 0;
	#alone = false;
	#discard;
	#pastTricks = [];
	#trick = [];
	#won = [0, 0];

	constructor(dealer, dealt, turned) {
		this.#dealer = dealer;
		this.#held = dealt.map((cards) => [...cards]);
		this.#turned = turned;
		this.turn = (dealer + 1) % 4;
	}

	legalActions() {
		if (this.points) return [];
		const allowed = this.#allowed();
		switch (this.#stage) {
			case "round one":
				return ["pass", "order", "order alone"];
			case "discard":
				return allowed.map((card) => `discard ${card}`);
			case "round two": {
				const calls = allowed.flatMap((suit) => [`call ${suit}`, `call ${suit} alone`]);
				return this.turn === this.#dealer ? calls : ["pass", ...calls];
			}
			case "tricks":
				return allowed.map((card) => `play ${card}`);
		}
	}

	// What the seat to act knows, which leaves out the other seats' cards.
	view(score) {
		const isDealer = this.turn === this.#dealer;
		return {
			stage: this.#stage,
			seat: this.turn,
			dealer: this.#dealer,
			turned: this.#turned,
			score,
			cards: [...this.#held[this.turn]],
			allowed: this.#allowed(),
			stuck: isDealer && this.#stage === "round two",
			trump: this.#trump,
			maker: this.#maker,
			sittingOut: this.#alone ? partnerOf(this.#maker) : undefined,
			discard: isDealer ? this.#discard : undefined,
			pastTricks: [...this.#pastTricks],
			trick: [...this.#trick],
		};
	}

	apply(action) {
		const [verb, object] = action.split(" ");
		if (verb === "pass") {
			if (this.turn === this.#dealer) this.#stage = "round two";
			this.turn = (this.turn + 1) % 4;
		} else if (verb === "order" || verb === "call") {
			this.#maker = this.turn;
			this.#alone = action.endsWith(" alone");
			this.#trump = verb === "call" ? object : this.#turned[1];
			if (verb === "call") this.#beginTricks();
			else {
				this.#stage = "discard";
				this.turn = this.#dealer;
				this.#held[this.turn].push(this.#turned);
			}
		} else {
			this.#held[this.turn] = this.#held[this.turn].filter((card) => card !== object);
			if (verb === "discard") {
				this.#discard = object;
				this.#beginTricks();
			} else this.#play(object);
		}
	}

	/** The suits that the seat to act may bid, or the cards that it may discard or play. */
	#allowed() {
		const turnedSuit = this.#turned[1];
		if (this.#stage === "round one") return [turnedSuit];
		if (this.#stage === "round two") return SUIT_LETTERS.filter((suit) => suit !== turnedSuit);
		const held = this.#held[this.turn];
		const led = this.#trick[0] && suitOf(this.#trick[0].card, this.#trump);
		const following = held.filter((card) => suitOf(card, this.#trump) === led);
		return following.length > 0 ? following : [...held];
	}

	#beginTricks() {
		this.#stage = "tricks";
		this.turn = this.#leftOf(this.#dealer);
	}

	#leftOf(seat) {
		const next = (seat + 1) % 4;
		return this.#alone && next === partnerOf(this.#maker) ? (next + 1) % 4 : next;
	}

	#play(card) {
		this.#trick.push({ seat: this.turn, card });
		this.turn = this.#leftOf(this.turn);
		if (this.#trick.length < (this.#alone ? 3 : 4)) return;
		this.turn = winningPlay(this.#trick, this.#trump).seat;
		this.#pastTricks.push(this.#trick);
		this.#trick = [];
		this.#won[this.turn % 2]++;
		if (this.#pastTricks.length < 5) return;
		const makers = this.#maker % 2;
		this.points = [0, 0];
		if (this.#won[makers] < 3) this.points[1 - makers] = 2;
		else if (this.#won[makers] < 5) this.points[makers] = 1;
		else this.points[makers] = this.#alone ? 4 : 2;
	}
}

return { DECK, partnerOf, suitOf, strength, winningPlay, EuchreHand };
})();

// ==== bots/choosing.js ====
const $choosing_33 = (() => {
// Ways of choosing that the bots share. Ties go to the lower card number, or the earlier suit.

const { DECK, strength, suitOf, winningPlay } = $rules_32;

// The first of the items with the highest measure.
function highest(items, measure) {
	return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

const rising = (cards) => DECK.filter((card) => cards.includes(card));

const strongest = (cards, trump) => highest(rising(cards), (card) => strength(card, trump));

const weakest = (cards, trump) => highest(rising(cards), (card) => -strength(card, trump));

const randomCard = async ({ allowed }, dice) =>
	rising(allowed)[await dice.roll(allowed.length)];

// The legal cards that would be winning the trick once played.
function winnersOf({ allowed, seat, trick, trump }) {
	return allowed.filter((card) => winningPlay([...trick, { seat, card }], trump).seat === seat);
}

function spellBid({ stage }, suit, alone) {
	const bid = stage === "round one" ? "order" : `call ${suit}`;
	return alone ? `${bid} alone` : bid;
}

const isOnlyOfSuit = (card, cards, trump) =>
	cards.filter((other) => suitOf(other, trump) === suitOf(card, trump)).length === 1;

return { highest, strongest, weakest, randomCard, winnersOf, spellBid, isOnlyOfSuit };
})();

// ==== bots/play.js ====
const $play_34 = (() => {
// "What an opponent may hold", "Leads" and "Following" of docs/bots.md, with its steps' numbers.

const { DECK, partnerOf, strength, suitOf, winningPlay } = $rules_32;
const { isOnlyOfSuit, strongest, weakest, winnersOf } = $choosing_33;

function mayHold(view, opponent, isHard) {
	const { trump } = view;
	const tricks = isHard ? [...view.pastTricks, view.trick] : [view.trick];
	const ruledOut = new Set([...view.cards, ...tricks.flat().map(({ card }) => card)]);
	const failedSuits = new Set();
	if (isHard) {
		if (view.discard) ruledOut.add(view.discard);
		const wasOrdered = trump === view.turned[1];
		if (!(wasOrdered && opponent === view.dealer)) ruledOut.add(view.turned);
		for (const trick of tricks) {
			const played = trick.find(({ seat }) => seat === opponent);
			if (!played) continue;
			const led = suitOf(trick[0].card, trump);
			if (suitOf(played.card, trump) !== led) failedSuits.add(led);
		}
	}
	return DECK.filter((card) => !ruledOut.has(card) && !failedSuits.has(suitOf(card, trump)));
}

// Whether none of these opponents may hold a stronger card of the same suit.
function isTop(card, opponents, trump) {
	const outranks = (other) =>
		suitOf(other, trump) === suitOf(card, trump) && strength(other, trump) > strength(card, trump);
	return !opponents.some((opponent) => opponent.mayHold.some(outranks));
}

function spare(some, { cards, trump }, opponents) {
	const hasTrump = cards.some((card) => suitOf(card, trump) === trump);
	const plain = some.filter((card) => suitOf(card, trump) !== trump);
	const notTop = plain.filter((card) => !isTop(card, opponents, trump));
	const singles = notTop.filter((card) => hasTrump && isOnlyOfSuit(card, cards, trump));
	const group = [singles, notTop, plain].find((one) => one.length > 0) ?? some;
	return weakest(group, trump);
}

function lead(view, opponents) {
	const { cards, seat, maker, trump } = view;
	const isTrump = (card) => suitOf(card, trump) === trump;
	const trumps = cards.filter(isTrump);
	const plain = cards.filter((card) => !isTrump(card));
	if (trumps.length > 0) {
		const best = strongest(trumps, trump);
		const bestIsTop = isTop(best, opponents, trump);
		if (plain.length === 0) return bestIsTop ? best : weakest(trumps, trump); // 1
		if (view.sittingOut === partnerOf(seat) && bestIsTop) return best; // 2
		if (opponents.some((opponent) => opponent.mayHold.some(isTrump))) {
			if (seat % 2 === maker % 2 && bestIsTop) return best; // 3
			if (seat === partnerOf(maker) && view.pastTricks.length === 0) return best; // 4
			if (seat === maker && trumps.length >= 3) return weakest(trumps, trump); // 5
		}
	}
	const tops = plain.filter((card) => isTop(card, opponents, trump));
	return tops.length > 0 ? strongest(tops, trump) : spare(plain, view, opponents); // 6, 7
}

function follow(view, opponents, isHard) {
	const { allowed, trick, trump } = view;
	const winners = winnersOf(view);
	if (winners.length === 0) return spare(allowed, view, opponents); // 1

	const yetToPlay = opponents.filter(({ seat }) => !trick.some((play) => play.seat === seat));
	const isLast = yetToPlay.length === 0;
	const holding = winners.filter((card) => isTop(card, yetToPlay, trump));
	const ruffing = suitOf(winners[0], trump) === trump && suitOf(trick[0].card, trump) !== trump;
	const winning = winningPlay(trick, trump);
	if (winning.seat === partnerOf(view.seat)) {
		const partnerHolds = isTop(winning.card, yetToPlay, trump);
		const cannotHelp = holding.length === 0 && !ruffing;
		if (isLast || (isHard && (partnerHolds || cannotHelp))) {
			const losers = allowed.filter((card) => !winners.includes(card));
			return losers.length > 0 ? spare(losers, view, opponents) : weakest(allowed, trump); // 2
		}
	}
	if (!ruffing && !isLast && holding.length > 0) return weakest(holding, trump); // 4
	return weakest(winners, trump); // 3, 5
}

function chooseCard(view, { isHard }) {
	const opponents = [(view.seat + 1) % 4, (view.seat + 3) % 4]
		.filter((seat) => seat !== view.sittingOut)
		.map((seat) => ({ seat, mayHold: mayHold(view, seat, isHard) }));
	return view.trick.length === 0 ? lead(view, opponents) : follow(view, opponents, isHard);
}

return { chooseCard };
})();

// ==== bots/tally.js ====
const $tally_35 = (() => {
// "The tally bots" of docs/bots.md.

const { partnerOf, suitOf, winningPlay } = $rules_32;
const { highest, randomCard, spellBid, strongest, weakest, winnersOf } = $choosing_33;

const TRUMP_TALLY = { A: 3, K: 3, Q: 2, T: 2, 9: 2 };
const PLAIN_TALLY = { A: 1.5, K: 0.5 };

function cardTally(card, trump) {
	if (suitOf(card, trump) !== trump) return PLAIN_TALLY[card[0]] ?? 0;
	if (card[0] === "J") return card[1] === trump ? 5 : 4;
	return TRUMP_TALLY[card[0]];
}

const tallyBot = (skill) => ({
	async bid(view, dice) {
		const takesTurned = view.stage === "round one" && view.seat === view.dealer;
		const cards = takesTurned ? [...view.cards, view.turned] : view.cards;
		const tally = (suit) => cards.reduce((sum, card) => sum + cardTally(card, suit), 0);
		const suit = highest(view.allowed, tally);
		if (!view.stuck) {
			if (1000 * tally(suit) < 7500 - 15 * skill) return "pass";
			if ((await dice.roll(10000)) >= 1500 + 85 * skill) return "pass";
		}
		return spellBid(view, suit, (await dice.roll(10000)) < 6 * skill);
	},

	discard: ({ cards, trump }) => weakest(cards, trump),

	async play(view, dice) {
		const { allowed, seat, trick, trump } = view;
		if ((await dice.roll(10000)) < 10000 - 90 * skill) return randomCard(view, dice);
		if (trick.length === 0) return strongest(allowed, trump);
		if (winningPlay(trick, trump).seat === partnerOf(seat)) return weakest(allowed, trump);
		const winners = winnersOf(view);
		return weakest(winners.length > 0 ? winners : allowed, trump);
	},
});

return { tallyBot };
})();

// ==== bots/valuation.js ====
const $valuation_36 = (() => {
// "The value of a hand", "Bids" and "Discards" of docs/bots.md.

const { partnerOf, suitOf } = $rules_32;
const { highest, isOnlyOfSuit, spellBid, weakest } = $choosing_33;

const TRUMP_VALUES = { A: 200, K: 145, Q: 100, T: 65, 9: 45 };
const PLAIN_VALUES = { A: 100, K: 30 };
const VOID_VALUE = 55;

function cardValue(card, trump) {
	if (suitOf(card, trump) !== trump) return PLAIN_VALUES[card[0]] ?? 0;
	if (card[0] === "J") return card[1] === trump ? 300 : 250;
	return TRUMP_VALUES[card[0]];
}

function cardsValue(cards, trump) {
	const suits = new Set(cards.map((card) => suitOf(card, trump)));
	const voids = suits.has(trump) ? 4 - suits.size : 0;
	return cards.reduce((sum, card) => sum + cardValue(card, trump), voids * VOID_VALUE);
}

function handValue({ stage, seat, dealer, cards, turned }, trump) {
	if (stage === "round two") return cardsValue(cards, trump);
	if (seat === dealer) {
		const six = [...cards, turned];
		const discard = chooseDiscard({ cards: six, trump });
		const five = six.filter((card) => card !== discard);
		return cardsValue(five, trump);
	}
	const half = Math.floor(cardValue(turned, trump) / 2);
	return cardsValue(cards, trump) + (seat === partnerOf(dealer) ? half : -half);
}

function bestSuit(view) {
	const suit = highest(view.allowed, (trump) => handValue(view, trump));
	return { suit, value: handValue(view, suit) };
}

function bidByValue(view, bars) {
	const { suit, value } = bestSuit(view);
	const ownScore = view.score[view.seat % 2];
	if (value >= bars.alone) return spellBid(view, suit, ownScore < bars.aloneBelowScore);
	const bar = view.stage === "round one" ? bars.roundOne : bars.roundTwo;
	return value >= bar || view.stuck ? spellBid(view, suit, false) : "pass";
}

async function bidWithNoise(view, dice) {
	const { suit, value } = bestSuit(view);
	const bids = view.stuck || value + (await dice.roll(501)) - 250 >= 250;
	return bids ? spellBid(view, suit, false) : "pass";
}

function chooseDiscard({ cards, trump }) {
	const singles = cards.filter(
		(card) => suitOf(card, trump) !== trump && card[0] !== "A" && isOnlyOfSuit(card, cards, trump),
	);
	return weakest(singles.length > 0 ? singles : cards, trump);
}

return { bidByValue, bidWithNoise, chooseDiscard };
})();

// ==== bots/index.js ====
const $index_37 = (() => {
// The bots of docs/bots.md, by id. Each is given only its seat's view and its dice.

const { randomCard } = $choosing_33;
const { chooseCard } = $play_34;
const { tallyBot } = $tally_35;
const { bidByValue, bidWithNoise, chooseDiscard } = $valuation_36;

const MEDIUM_BARS = { roundOne: 445, roundTwo: 390, alone: 640, aloneBelowScore: Infinity };
const HARD_BARS = { roundOne: 545, roundTwo: 490, alone: 740, aloneBelowScore: 8 };

const valuationBot = (bars, level) => ({
	bid: (view) => bidByValue(view, bars),
	discard: chooseDiscard,
	play: (view) => chooseCard(view, level),
});

// Ids come from receipts, so this is a Map: a plain object would also answer to "constructor".
const BOTS = new Map([
	["loose/1", tallyBot(35)],
	["steady/1", tallyBot(70)],
	["sharp/1", tallyBot(100)],
	["easy/1", { bid: bidWithNoise, discard: randomCard, play: randomCard }],
	["medium/1", valuationBot(MEDIUM_BARS, { isHard: false })],
	["hard/1", valuationBot(HARD_BARS, { isHard: true })],
]);

async function botAction(bot, view, dice) {
	if (view.stage === "discard") return `discard ${await bot.discard(view, dice)}`;
	if (view.stage !== "tricks") return bot.bid(view, dice);
	// No bot rolls for its only legal card.
	const card = view.allowed.length === 1 ? view.allowed[0] : await bot.play(view, dice);
	return `play ${card}`;
}

return { BOTS, botAction };
})();

// ==== web/record.js ====
const $record_38 = (() => {
// The shapes that docs/euchre.md gives to an offer and to a hand's `play`.

const HUMAN_SEAT = "human";

const hasOnly = (value, names) =>
	typeof value === "object" && !!value && Object.keys(value).every((key) => names.includes(key));

const isTextList = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

const isIntegerPair = (value) =>
	Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

// What keeps an offer from being euchre's, if anything.
function termsFault({ deck, capacity, deal, game }) {
	if (deck !== "euchre24") return "euchre is played with the deck euchre24";
	if (capacity !== 19) return "a game of euchre has a capacity of 19";
	if (deal?.seats !== 4 || deal.cards !== 5 || deal.turned !== 1) {
		return "euchre deals 5 cards to each of 4 seats and turns 1";
	}
	if (!hasOnly(game, ["name", "seats"]) || !isTextList(game?.seats) || game?.seats.length !== 4) {
		return "the offer's game must have just a name and four seats, each a text";
	}
	return undefined;
}

// What keeps a value from being a `Play`, if anything.
function playFault(play) {
	const { score, actions, points, standins = [] } = play;
	if (!hasOnly(play, ["score", "actions", "points", "standins"])) {
		return "the play has a member that euchre does not know";
	}
	if (!isIntegerPair(score)) return "the score must be two integers";
	if (!isTextList(actions)) return "the actions must be a list of texts";
	if (points !== undefined && !isIntegerPair(points)) return "the points must be two integers";
	if (!Array.isArray(standins)) return "the stand-ins must be a list";
	let previous = -1;
	for (const standin of standins) {
		const { action, bot } = standin ?? {};
		if (!hasOnly(standin, ["action", "bot"]) || !Number.isInteger(action)) {
			return "a stand-in must have just an action's place and a bot";
		}
		if (typeof bot !== "string" || bot === HUMAN_SEAT) return "a stand-in must be a bot";
		if (action <= previous || action >= actions.length) {
			return "the stand-ins must name places among the actions, in rising order";
		}
		previous = action;
	}
	return undefined;
}

return { HUMAN_SEAT, termsFault, playFault };
})();

// ==== web/seat-names.js ====
const $seat_names_39 = (() => {
// The names that the tables give to the seats, for the verifier page.

const { HUMAN_SEAT, termsFault } = $record_38;

const NAMES_CLOCKWISE = ["Player", "West", "North", "East"];

// Seats 0 to 3 as seen from `ownSeat` or, if that is not known, from the only person's.
function namesOfSeats(offer, ownSeat) {
	if (termsFault(offer)) return undefined;
	const seats = [0, 1, 2, 3];
	const people = seats.filter((seat) => offer.game?.seats[seat] === HUMAN_SEAT);
	const south = ownSeat ?? (people.length === 1 ? people[0] : undefined);
	if (south === undefined || !seats.includes(south)) return undefined;
	return seats.map((seat) => NAMES_CLOCKWISE[(seat - south + 4) % 4]);
}

const seatNames = { "euchre/1": namesOfSeats };

return { seatNames };
})();

// ==== web/checker.js ====
const $checker_40 = (() => {
// The checker of docs/euchre.md: rules, scores and the bots' moves.

const { Dice } = $dice_31;
const { BOTS, botAction } = $index_37;
const { HUMAN_SEAT, playFault, termsFault } = $record_38;
const { EuchreHand } = $rules_32;

const WINNING_SCORE = 10;

const hasWinner = (score) => score.some((own) => own >= WINNING_SCORE);
const spellScore = (score) => score.join("-");
const unknownBot = (id) => `the unknown bot ${excerpt(id)}, so its choices were not checked`;

// Play the recorded actions, and return the hand as they leave it, or nothing if one is not legal.
async function replayActions({ hand, playerSeed }, play, seats, say) {
	const { dealer = 0, dealt = [], turned = [] } = hand;
	const state = new EuchreHand(dealer, dealt, turned[0]);
	const standins = new Map(play.standins?.map(({ action, bot }) => [action, bot]));
	for (const [index, action] of play.actions.entries()) {
		const legal = state.legalActions();
		const which = `the ${ordinal(index + 1)} action`;
		if (!legal.includes(action)) {
			const shown = /^[\w ]{1,20}$/.test(action) ? ` (${action})` : "";
			const cause = state.points
				? "comes after the fifth trick"
				: `is not legal: seat ${state.turn} could only ${legal.join(", ")}`;
			say("illegal_play", `${which}${shown} ${cause}`);
			return undefined;
		}
		const seat = state.turn;
		const isHuman = seats[seat] === HUMAN_SEAT;
		if (standins.has(index) && !isHuman) {
			say("illegal_play", `${which} has a stand-in, but seat ${seat} is a bot`);
		}
		const mover = isHuman ? (standins.get(index) ?? HUMAN_SEAT) : seats[seat];
		const bot = BOTS.get(mover);
		if (bot && legal.length > 1) {
			const due = await botAction(bot, state.view(play.score), new Dice(hand, playerSeed, index));
			if (due !== action) {
				const rule = `the rule of ${isHuman ? "its stand-in " : ""}${mover} gives "${due}"`;
				say("bot_deviation", `${which}, by seat ${seat}, is "${action}", but ${rule}`);
			}
		}
		state.apply(action);
	}
	return state;
}

// Check one version of a hand, and return its end score if it was legally played out.
async function checkEuchreHand(statement, { seats, isLast, before }, say) {
	const { hand } = statement;
	const stoppedShort = isLast ? "ended_early" : "illegal_play";
	if (!hand.play) return void say(stoppedShort, "no play is recorded for this hand");
	const fault = playFault(hand.play);
	if (fault) return void say("illegal_play", fault);

	const play = (hand.play);
	const score = spellScore(play.score);
	if (before && spellScore(before) !== score) {
		say("score_mismatch", `the hand starts at ${score}, but the score was ${spellScore(before)}`);
	} else if (Math.min(...play.score) < 0) say("score_mismatch", "the score is negative");
	if (hasWinner(play.score)) {
		say("illegal_play", `the hand starts at ${score}, after a side has won`);
	}
	for (const id of new Set(play.standins?.map(({ bot }) => bot))) {
		if (!BOTS.has(id)) say("play_not_checked", `a stand-in is ${unknownBot(id)}`);
	}

	const state = await replayActions(statement, play, seats, say);
	if (!state) return undefined;
	const { points } = state;
	if (!points) {
		say(stoppedShort, "the play stops before the fifth trick is over");
		if (play.points) say("illegal_play", "points are given for a hand that was not played out");
		return undefined;
	}
	if (!play.points) say("illegal_play", "the hand was played out, but has no points");
	else if (spellScore(play.points) !== spellScore(points)) {
		say("score_mismatch", `the play gives ${spellScore(points)}, not ${spellScore(play.points)}`);
	}
	// A false score can be so large that a sum of ordinary numbers would be rounded.
	return play.score.map((own, side) => BigInt(own) + BigInt(points[side]));
}

async function checkEuchre({ offer, last, revealed, hands }) {
	const fault = termsFault(offer);
	if (fault) return [{ code: "illegal_play", message: fault }];
	const found = [];
	const about = (hand) => (code, message) => void found.push({ code, message, hand });
	const seats = offer.game?.seats;
	for (const [seat, id] of seats.entries()) {
		if (id !== HUMAN_SEAT && !BOTS.has(id)) {
			about()("play_not_checked", `seat ${seat} has ${unknownBot(id)}`);
		}
	}

	const endScores = new Map([[0, [0n, 0n]]]);
	for (const statement of hands) {
		await giveWay();
		const { n } = statement.hand;
		const context = { seats, isLast: n === last, before: endScores.get(n - 1) };
		const end = await checkEuchreHand(statement, context, about(n));
		const agreed = !endScores.has(n) || String(endScores.get(n)) === String(end);
		endScores.set(n, agreed ? end : undefined);
	}

	const won = [...endScores].find(([, end]) => end && hasWinner(end))?.[0];
	if (won && won < last) {
		about(won + 1)("illegal_play", `hand ${won} won the game, but more were dealt`);
	}
	if (revealed && endScores.get(last) && !won) {
		about()("ended_early", `the game stops before a side has ${WINNING_SCORE}`);
	}
	return found;
}

const checkers = { "euchre/1": checkEuchre };

return { seatNames: $seat_names_39.seatNames, checkers };
})();

// ==== web/dom.js ====
// Building a page from nodes and never from markup, so that users' text stays text.

function el(tag, className, ...children) {
	const node = document.createElement(tag);
	if (className) node.className = className;
	for (const child of children) if (child) node.append(child);
	return node;
}

function button(label, action) {
	const node = el("button", "", label);
	node.type = "button";
	node.addEventListener("click", action);
	return node;
}

// Text with each character that could hide, or reorder its neighbours, written as an escape.
function visible(text) {
	return text.replace(/(?! )[\p{C}\p{Z}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}

function counted(count, noun) {
	return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// ==== web/small-cards.js ====
// Playing cards as SVG on a 100 by 140 grid. cards.css sizes and colours them.
// These have a large rank and suit alone, which is quick to draw. cards.js adds the full faces.

const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

const PIPS = {
	S: "M0-10C3-5 9-2 9 3c0 4-6 5-8 1 0 3 1 5 3 6h-8c2-1 3-3 3-6-2 4-8 3-8-1 0-5 6-8 9-13z",
	H: "M0 10C-3 5-9.5 1-9.5-4.5c0-6 8-7 9.5-.5 1.5-6.5 9.5-5.5 9.5.5C9.5 1 3 5 0 10z",
	D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
	C: "M2.5-1.6a4.5 4.5 0 1 1-1.6 5Q1 8 4 10h-8Q-1 8-.9 3.4a4.5 4.5 0 1 1-1.6-5 4.6 4.6 0 1 1 5 0z",
};

function svg(tag, attributes, ...children) {
	const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
	for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
	node.append(...children);
	return node;
}

const pip = (suit, x, y, scale, down = false) =>
	svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${down ? -scale : scale})` });

const rankText = (rank, x, y, size) =>
	svg("text", { x, y, "font-size": size, "text-anchor": "middle" }, rank === "T" ? "10" : rank);

const hasFace = (label) => /^[2-9TJQKA][SHDC]$/.test(label);

// "jack of spades" for `JS`. Any other label is its own name.
function cardName(label) {
	return hasFace(label) ? `${RANKS[label[0]] ?? label[0]} of ${SUITS[label[1]]}` : visible(label);
}

function picture(kind, name, content) {
	const node = el("span", `card ${kind}`, content);
	node.setAttribute("role", "img");
	node.setAttribute("aria-label", name);
	return node;
}

// A card that shows only its label, for decks of an operator's own.
function namedCard(label) {
	const shown = visible(label.length > 128 ? `${label.slice(0, 128)}…` : label);
	return picture("named", shown, shown);
}

function cardBack() {
	return picture("back", "a card face down");
}

const compactFace = (rank, suit) => [
	rankText(rank, rank === "T" ? 37 : 30, 53, 56),
	pip(suit, 60, 98, 2.9),
];

const drawnFaces = new Map();

function faceUp(label, size, draw) {
	if (!hasFace(label)) return namedCard(label);
	const [rank, suit] = label;
	const face =
		drawnFaces.get(label + size) ??
		svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, ...draw(rank, suit));
	drawnFaces.set(label + size, face);
	const colour = "HD".includes(suit) ? "red" : "black";
	return picture(`${colour} ${size}`, cardName(label), face.cloneNode(true));
}

const smallCard = (label) => faceUp(label, "small", compactFace);

// ==== verifier/parts.js ====
// The pieces that a report is laid out with. Long ones are drawn only when asked for.

const byId = (id) => (document.getElementById(id));

const field = (id) => (byId(id));

const causeOf = (error) => (error instanceof Error ? error.message : `${error}`);

const notUsed = (cause) => `Not used. ${cause}`;

const grouped = (number) => number.toLocaleString("en");

const hasFinding = (game, code) => game.findings.some((finding) => finding.code === code);

/** A place for a message, which a screen reader speaks when it is filled. */
function alertLine() {
	const line = el("p", "alert");
	line.setAttribute("role", "alert");
	return line;
}

const folded = (summary, draw, open = false) => {
	const node = el("details", "", el("summary", "", ...summary));
	const fill = () => node.children.length === 1 && node.append(el("div", "", ...draw()));
	node.addEventListener("toggle", fill);
	node.open = open;
	if (open) fill();
	return node;
};

// Fills a container with the first items, and gives a button for more.
function paged(container, items, draw, step = 50, frame = container) {
	let shown = 0;
	const extend = () => {
		const nodes = items.slice(shown, shown + step).map((item) => draw(item, shown++));
		container.append(...nodes);
		more.textContent = `Show more (${grouped(items.length - shown)} left)`;
		more.hidden = shown === items.length;
		return nodes[0];
	};
	const more = button("", () => {
		const first = extend();
		first.tabIndex = -1;
		first.focus();
	});
	more.className = "more";
	extend();
	return el("div", "", frame, !more.hidden && more);
}

const tag = (tone, text) => el("span", `tag ${tone}`, text);

const code = (text) => el("code", "", visible(text));

const quoted = (text) => el("q", "", visible(text));

function facts(rows) {
	const stated = rows.filter(([, value]) => value);
	return el(
		"dl",
		"",
		...stated.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)]),
	);
}

function placeText(source) {
	return visible(source)
		.replace(/:(\d+)$/, ", line $1")
		.replace(/\[(\d+)\]$/, (_, index) => `, entry ${Number(index) + 1}`);
}

function findingText({ hand, message }) {
	const where = hand && !message.startsWith("hand ") ? `hand ${hand}: ` : "";
	return where + visible(message);
}

const WEIGHTS = { fail: "wrong", partial: "open", note: "note" };

function findingList(findings) {
	return paged(el("ul", "findings"), findings, (finding) => {
		const [mark, name] = [tag(finding.weight, WEIGHTS[finding.weight]), finding.code];
		return el("li", "", mark, ` ${findingText(finding)} `, el("code", "soft", name));
	});
}

// ==== verifier/banner.js ====
// The box that a verdict stands in, and what the verdicts on receipts and on bets share.

const HEADINGS = {
	verified: ["✓", "Verified"],
	consistent: ["=", "Consistent"],
	partial: ["!", "Partial"],
	differs: ["≠", "Not what you typed"],
	slip: ["≠", "Check your copy"],
	failed: ["✕", "Failed"],
	unreadable: ["?", "Unreadable"],
};
const MOST_REFUSALS_OF_A_FILE = 3;

const UNREADABLE = "Some input could not be read. That says nothing about anyone's honesty.";

function banner(tone, sign, title, sentence, ...rest) {
	const mark = el("span", "sign", sign);
	mark.setAttribute("aria-hidden", "true");
	const heading = el("h2", "", sign && mark, el("span", "", title));
	return el("div", `banner ${tone}`, heading, el("p", "sentence", sentence), ...rest);
}

const notice = (title, sentence, ...rest) => banner("idle", "", title, sentence, ...rest);

function verdictBanner(verdict, { sentence, detail }, ...rest) {
	return banner(verdict, ...HEADINGS[verdict], sentence, ...detail, ...rest);
}

function tally(verdicts) {
	const count = (name) => verdicts.filter((one) => one === name).length;
	return [...new Set(verdicts)].map((name) => `${grouped(count(name))} ${name}`).join(", ");
}

// A file of the wrong kind can have a refusal for every line, so only its first few are listed.
function refusalList(refusals) {
	const byFile = new Map();
	const { compare } = new Intl.Collator("en", { numeric: true });
	for (const refusal of [...refusals].sort((a, b) => compare(a.source, b.source))) {
		const file = refusal.source.replace(/(:\d+|\[\d+\])$/, "");
		if (!byFile.has(file)) byFile.set(file, []);
		byFile.get(file)?.push(refusal);
	}
	const rows = [...byFile].flatMap(([file, own]) => {
		const more = own.length - MOST_REFUSALS_OF_A_FILE;
		const rest = { source: file, message: `${counted(more, "more place")} could not be read` };
		return more > 1 ? [...own.slice(0, MOST_REFUSALS_OF_A_FILE), rest] : own;
	});
	return paged(el("ul", ""), rows, ({ source, message }) =>
		el("li", "", el("strong", "", placeText(source)), `: ${visible(message)}`),
	);
}

// ==== sites/rounds.js ====
// A round, as a record or a player states it, and what can be said of one.

const UNSEEN = "?";
const NO_BET = "it holds no bet with seeds and a nonce";
const ASK_THE_COMMAND = "Try `fairdeal check`";

/** A bet that cannot be read, or of which nothing can be told. */
class BetError extends Error {
	constructor(message, field) {
		super(message);
		this.field = field;
	}
}

// Any other error is a fault of this code, and is thrown again.
function asBetError(error) {
	if (error instanceof BetError) return error;
	throw error;
}

const finding = (code, weight, message) => ({ code, weight, message });

const isFailure = ({ weight }) => weight === "fail";

const anyFails = (findings) => findings.some(isFailure);

function handsOf(stated) {
	const none = { drawn: [], dealt: [], player: [], split: [], dealer: [], held: [], final: [] };
	return { ...none, unnamed: [], ...stated };
}

function cardCount({ drawn, dealt, player, split, dealer, held, final, unnamed }) {
	const seated = [...player, ...split, ...dealer];
	return Math.max(...[seated, drawn, dealt, held, final, unnamed].map((cards) => cards.length));
}

// One statement, or none if it holds no card.
const statement = (stated) => [handsOf(stated)].filter((hands) => cardCount(hands) > 0);

const statementsOf = (round) => [...statement({ drawn: round.cards }), ...round.hands];

// ==== sites/deals.js ====
// How each site turns a round's seeds and nonce into its first cards.

const WORD_VALUES = 2 ** 32;
const HMAC = { name: "HMAC", hash: "SHA-256" };
const HEX = /^(?:0x)?((?:[ \t-\r]*[0-9a-fA-F]{2})*)[ \t-\r]*$/;

const bySuit = (suits) =>
	[...suits].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const BY_RANK = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));
const BCGAME_ORDER = (
	"AS 4H 7C TD 2S KC 5H 8C JD 3S 6H QD 9C AH 4C 7D TS 2H KD 5C 8D JS 3H 6C QS 9D " +
	"AC 4D 7S TH 2C KS 5D 8S JH 3C 6D QH 9S AD 4S 7H TC 2D KH 5S 8H JC 3D 6S QC 9H"
).split(" ");

function seedBytes(seed, spelling) {
	if (spelling === "text") return utf8(seed);
	const hex = HEX.exec(seed);
	if (!hex) throw new BetError("the server seed is not hex, which this scheme needs", "serverSeed");
	return fromHex(hex[1].replace(/\s/g, ""));
}

const commitment = async (seed, spelling) => toHex(await sha256(seedBytes(seed, spelling)));

async function commitments(seed) {
	const asText = await commitment(seed, "text");
	return HEX.test(seed) ? [asText, await commitment(seed, "hex")] : [asText];
}

async function sourceOf({ serverSeed, clientSeed, nonce }, keyAs) {
	const bytes = seedBytes(serverSeed ?? "", keyAs);
	// WebCrypto refuses an empty key. HMAC pads a key with zeros, so one zero byte is the same key.
	const padded = bytes.length ? bytes : new Uint8Array(1);
	const key = await crypto.subtle.importKey("raw", padded, HMAC, false, ["sign"]);
	const mac = (message) => crypto.subtle.sign("HMAC", key, utf8(message));
	return {
		joined: `${serverSeed}${clientSeed}${nonce}`,
		macHex: async () => toHex(new Uint8Array(await mac(`${clientSeed}:${nonce}`))),
		async block(k) {
			const view = new DataView(await mac(`${clientSeed}:${nonce}:${k}`));
			return Array.from({ length: 8 }, (_, i) => view.getUint32(4 * i));
		},
	};
}

const firstBlocks = (source, length) =>
	Promise.all(Array.from({ length }, (_, k) => source.block(k)));

const wholeMultiple = (m, span = WORD_VALUES) => span - (span % m);

function pickInBlock(block, m, span) {
	const word = block.find((each) => each < wholeMultiple(m, span));
	if (word === undefined) throw new BetError("a block has no usable word, so there is no deal");
	return word % m;
}

function streamPicker(source) {
	const words = [];
	let next = 0;
	return async (m) => {
		for (;;) {
			if (next === words.length) words.push(...(await source.block(next / 8)));
			const word = words[next++];
			if (word < wholeMultiple(m)) return word % m;
		}
	};
}

async function fractions(source, count) {
	const words = (await firstBlocks(source, Math.ceil(count / 8))).flat();
	return words.slice(0, count).map((word) => word / WORD_VALUES);
}

function swap(cards, i, j) {
	[cards[i], cards[j]] = [cards[j], cards[i]];
}

const eightDecks = (suits) => bySuit(suits.repeat(8));

const sha512Hex = async (text) =>
	toHex(new Uint8Array(await crypto.subtle.digest("SHA-512", utf8(text))));

// Each hash keys one deck: card j's key is the hash turned left by j digits.
function sortedByRotations(hashes, count, deck = BCGAME_ORDER) {
	const keyed = hashes.flatMap((hash) =>
		deck.map((card, j) => ({ card, key: hash.slice(j) + hash.slice(0, j) })),
	);
	keyed.sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1));
	return keyed.slice(0, count).map(({ card }) => card);
}

const DEALS = {
	async stakeEndless(source, count) {
		return (await fractions(source, count)).map((part) => BY_RANK[Math.floor(part * 52)]);
	},
	async stakeVideoPoker(source, count) {
		const deck = [...BY_RANK];
		const parts = await fractions(source, count);
		return parts.flatMap((part) => deck.splice(Math.floor(part * deck.length), 1));
	},
	async duelBlackjack(source, count) {
		return (await firstBlocks(source, count)).map((block) => BY_RANK[pickInBlock(block, 52)]);
	},
	async duelVideoPoker(source, count) {
		const deck = [...BY_RANK];
		const blocks = await firstBlocks(source, 51);
		// The site counts from 2^32 - 1, so it rejects words even where m is a power of two.
		for (let i = 51; i > 0; i--) swap(deck, i, pickInBlock(blocks[51 - i], i + 1, WORD_VALUES - 1));
		return deck.slice(0, count);
	},
	async bcgameVideoPoker2019(source, count) {
		return sortedByRotations([await sha512Hex(source.joined)], count, bySuit("SHCD"));
	},
	async bcgameVideoPoker2020(source, count) {
		return sortedByRotations([await sha512Hex(source.joined)], count);
	},
	async bcgameVideoPoker(source, count) {
		return sortedByRotations([await sha512Hex(await source.macHex())], count);
	},
	async bcgameBaccarat(source, count) {
		const first = await sha256Hex(await source.macHex());
		return sortedByRotations([first, await sha256Hex(first)], count);
	},
	async housebetsBaccarat(source, count) {
		const shoe = eightDecks("SHDC");
		const pick = streamPicker(source);
		for (let i = 0; i < count; i++) swap(shoe, i, i + (await pick(416 - i)));
		return shoe.slice(0, count);
	},
	async housebetsHilo(source, count) {
		const deck = bySuit("SHDC");
		const pick = streamPicker(source);
		const cards = [];
		while (cards.length < count) cards.push(deck[await pick(52)]);
		return cards;
	},
	async liqdBlackjack(source, count) {
		const shoe = eightDecks("CHSD");
		const blocks = await firstBlocks(source, 416);
		for (let i = 415; i > 0; i--) swap(shoe, i, pickInBlock(blocks[i], i + 1));
		return shoe.slice(0, count);
	},
};

// ==== sites/comparing.js ====
// Comparing the cards that a round states with those that a scheme deals.

const LONGEST_HAND = 21;
const SEATING_UNKNOWN = finding(
	"seating_unknown",
	"partial",
	"these are the right cards, but not in the hands that we expect. Who gets which card at this " +
		"site is not established",
);
const NO_PLAYERS_HAND = finding(
	"no_players_hand",
	"partial",
	"only the first two cards were compared: later ones depend on the player's hand, so give it",
);

const comparison = (fields) => ({
	cards: [],
	hands: {},
	stated: {},
	findings: [],
	...fields,
});

const hasDealer = ({ game }) => game === "blackjack" || game === "baccarat";

function handName(role, scheme) {
	if (role === "drawn" || role === "unnamed") return "cards";
	return role === "dealer" && scheme?.game === "baccarat" ? "banker" : role;
}

// The cards to show of a round that no scheme dealt.
function asStated(round) {
	const named = statementsOf(round).flatMap((hands) => Object.entries(hands));
	const given = named.filter(([role, cards]) => role !== "heldPlaces" && cards.length);
	return Object.fromEntries(
		given.map(([role, cards]) => [handName(role, round.scheme), cards.map(String)]),
	);
}

const agree = (due, stated) => due.every((card, i) => [card, UNSEEN].includes(stated[i]));

function areAmong(stated, cards) {
	const copies = (list, card) => list.filter((each) => each === card).length;
	return stated.every((card) => card === UNSEEN || copies(stated, card) <= copies(cards, card));
}

const mismatch = (name, due, stated) =>
	finding(
		"cards_mismatch",
		"fail",
		`the ${name}: expected ${due.join(" ")}, found ${stated.join(" ")}`,
	);

// Each hand's places in the draw. Without the player's hand, later cards have no known place.
function seats(hands, { seating, splitDrawsFirst }) {
	const player = { role: "player", stated: hands.player, places: [...seating.player] };
	const split = { role: "split", stated: hands.split, places: [seating.player[1], 5] };
	const dealer = { role: "dealer", stated: hands.dealer, places: [...seating.dealer] };
	if (hands.split.length) player.places[1] = 4;
	let next = hands.split.length ? 6 : 4;
	for (const seat of splitDrawsFirst ? [split, player, dealer] : [player, split, dealer]) {
		while (hands.player.length && seat.places.length < seat.stated.length) seat.places.push(next++);
		seat.places = seat.places.slice(0, seat.stated.length);
	}
	return [player, split, dealer].filter(({ stated }) => stated.length);
}

function inDrawOrder(stated, scheme, deal, name = "cards") {
	const due = deal.slice(0, stated.length);
	const found = comparison({ cards: due, stated: { [name]: stated } });
	if (agree(due, stated)) return found;
	const isReseated = hasDealer(scheme) && scheme.seatingInferred && areAmong(stated, due);
	return { ...found, findings: [isReseated ? SEATING_UNKNOWN : mismatch("cards", due, stated)] };
}

function atATable(hands, scheme, deal) {
	const found = comparison({});
	for (const { role, stated, places } of seats(hands, scheme)) {
		const name = handName(role, scheme);
		const due = places.map((place) => deal[place]);
		found.hands[name] = due;
		found.stated[name] = stated;
		found.cards = deal.slice(0, Math.max(found.cards.length - 1, ...places) + 1);
		if (!agree(due, stated)) found.findings.push(mismatch(`${name} cards`, due, stated));
		else if (due.length < stated.length) found.findings.push(NO_PLAYERS_HAND);
	}
	if (!anyFails(found.findings) || !scheme.seatingInferred) return found;
	const every = [...hands.player, ...hands.split, ...hands.dealer];
	let unstated = Math.max(0, 2 - hands.dealer.length);
	if (!hands.player.length) unstated += scheme.game === "blackjack" ? LONGEST_HAND : 3;
	const cards = deal.slice(0, every.length + unstated);
	if (!areAmong(every, cards)) return found;
	return { ...found, cards, hands: {}, findings: [SEATING_UNKNOWN] };
}

// Video poker. The order within the held cards or the final hand changes nothing.
function heldAndFinal({ held: named, heldPlaces, final }, deal) {
	const dealt = deal.slice(0, 5);
	const found = comparison({ cards: dealt, hands: { dealt } });
	if (!areAmong(named, dealt)) {
		const wrong = mismatch("held cards", ["some of", ...dealt], named);
		return { ...found, stated: { held: named }, findings: [wrong] };
	}
	const kept = heldPlaces?.map((place) => dealt[place]) ?? (named.length ? named : final);
	const held = dealt.filter((card) => kept.includes(card));
	found.hands.held = held;
	if (heldPlaces || named.length) found.stated.held = held;
	if (!final.length) return found;
	let next = 5;
	const due = dealt.map((card) => (held.includes(card) ? card : deal[next++]));
	const wrong = final.filter((card, i) => !due.includes(card) || final.indexOf(card) < i);
	if (wrong.length) found.findings.push(mismatch("final cards", due, final));
	found.cards = deal.slice(0, next);
	found.hands.final = due;
	found.stated.final = due.flatMap((card) => (final.includes(card) ? card : wrong.splice(0, 1)));
	return found;
}

// Why no round of the scheme's game could be stated in this way.
function impossible(hands, scheme) {
	const { game, most } = scheme;
	const longest = game === "baccarat" ? 3 : game === "blackjack" ? LONGEST_HAND : most;
	const stated = {
		player: hands.player,
		split: hands.split,
		dealer: hands.dealer,
		held: hands.held,
	};
	const limits = {
		player: longest,
		split: game === "blackjack" ? longest : 0,
		dealer: hasDealer(scheme) ? longest : 0,
		held: game === "videopoker" ? most : 0,
	};
	for (const [field, limit] of Object.entries(limits)) {
		if (stated[field].length <= limit) continue;
		return { why: `has ${limit ? `at most ${limit}` : "no"} ${field} cards`, field };
	}
	if (game === "videopoker" && ![0, 5].includes(hands.final.length)) {
		return { why: "has a final hand of 5 cards", field: "final" };
	}
	if (cardCount(hands) > most) return { why: `draws at most ${most} cards` };
}

// Each hand, or pair of hands, that a plain list of cards could be.
function readings(cards, scheme) {
	if (cards.length < 2) return [];
	if (scheme.game === "hilo") {
		return scheme.undrawnStartCard ? [handsOf({ drawn: cards.slice(1) })] : [];
	}
	const options = [handsOf(hasDealer(scheme) ? { player: cards } : { final: cards })];
	for (let at = 2; at < cards.length; at++) {
		options.push(handsOf({ player: cards.slice(0, at), dealer: cards.slice(at) }));
	}
	return options.filter((hands) => !impossible(hands, scheme));
}

function bestReading(cards, scheme, deal) {
	const asHands = readings(cards, scheme).flatMap((hands) => partsOf(hands, scheme, deal));
	const tried = [inDrawOrder(cards, scheme, deal), ...asHands];
	const possible = tried.filter(({ findings }) => !anyFails(findings));
	return possible.sort((a, b) => a.findings.length - b.findings.length)[0] ?? tried[0];
}

function partsOf(hands, scheme, deal) {
	const { drawn, dealt, player, split, dealer, held, final } = hands;
	const parts = [];
	// A name that means nothing exact in this game is read in whichever way fits.
	const inexact = [hands.unnamed];
	if (scheme.game === "videopoker") {
		inexact.push(player);
		if (final.length || held.length || hands.heldPlaces) parts.push(heldAndFinal(hands, deal));
		else if (dealt.length) parts.push(comparison({ hands: { dealt: deal.slice(0, 5) } }));
		if (dealt.length) {
			parts.push(inDrawOrder(dealt, scheme, deal, dealt.length > 5 ? "cards" : "dealt"));
		}
	} else if (scheme.game === "hilo") {
		inexact.push(dealt, player, final);
	} else {
		inexact.push(dealt, final);
		if (player.length || split.length || dealer.length) parts.push(atATable(hands, scheme, deal));
	}
	if (drawn.length) parts.push(inDrawOrder(drawn, scheme, deal));
	for (const cards of inexact) if (cards.length) parts.push(bestReading(cards, scheme, deal));
	return parts;
}

// The fullest of the parts. Where they state one card twice, a wrong card is the one to show.
function combined(parts) {
	const whole = comparison({});
	const size = ({ hands }) => Object.values(hands).flat().length;
	for (const part of parts) {
		if (part.cards.length > whole.cards.length) whole.cards = part.cards;
		if (size(part) > size(whole)) whole.hands = part.hands;
	}
	for (const part of parts) {
		for (const [name, cards] of Object.entries(part.stated)) {
			const due = part.hands[name] ?? part.cards;
			// A hand as it was before a split does not line up with the hand that is shown.
			if (whole.hands[name] && !agree(due, whole.hands[name])) continue;
			const stated = (whole.stated[name] ??= []);
			cards.forEach((card, i) => {
				if ((stated[i] ?? UNSEEN) === UNSEEN || ![due[i], UNSEEN].includes(card)) stated[i] = card;
			});
		}
	}
	const byMessage = new Map(parts.flatMap((part) => part.findings).map((f) => [f.message, f]));
	const findings = [...byMessage.values()];
	whole.findings = [...findings.filter(isFailure), ...findings.filter((each) => !isFailure(each))];
	return whole;
}

async function compare(round, scheme) {
	const source = await sourceOf(round, scheme.keyAs);
	const statements = statementsOf(round);
	let needed = scheme.shown;
	for (const hands of statements) {
		const fault = impossible(hands, scheme);
		if (fault) throw new BetError(`${scheme.name} ${fault.why}`, fault.field);
		// The deal must reach past any hand that was left out.
		needed = Math.max(needed, cardCount(hands) + LONGEST_HAND + 2);
	}
	const deal = await scheme.deal(source, Math.min(needed, scheme.most));
	if (!statements.length) return comparison({ cards: deal });
	return combined(statements.flatMap((hands) => partsOf(hands, scheme, deal)));
}

// ==== sites/schemes.js ====
// Each scheme's traits, as in fairdeal/sites/schemes.py.

const GAMES = {
	blackjack: { order: "player, up card, player, hole card, then as played" },
	baccarat: { order: "player, banker, player, banker, then any third cards", shown: 6 },
	videopoker: { order: "the hand of five, then the replacements", most: 52 },
	hilo: { order: "one card after another" },
};
const USUAL = { shown: 10, most: 416, seedAs: "text", keyAs: "text", live: true };
const ALTERNATE = { player: [0, 2], dealer: [1, 3] };
const STAKE = { seating: { player: [0, 1], dealer: [2, 3] }, seatingInferred: true, live: false };
const STAKE_ORDER =
	"the first two seem to be the player's and the next two the house's, but that is " +
	"inferred and other verifiers disagree";

// A name's second word is its game.
function scheme(name, deal, traits) {
	const game = name.split("-")[1];
	const whole = { name, game, deal, seating: ALTERNATE, ...USUAL, ...GAMES[game], ...traits };
	return whole;
}

const BCGAME_2019 = scheme("bcgame-videopoker-2019", DEALS.bcgameVideoPoker2019, { biased: true });

const SCHEMES = new Map(
	[
		scheme("stake-blackjack", DEALS.stakeEndless, { ...STAKE, order: STAKE_ORDER }),
		scheme("stake-hilo", DEALS.stakeEndless, STAKE),
		scheme("stake-baccarat", DEALS.stakeEndless, { ...STAKE, order: STAKE_ORDER }),
		scheme("stake-videopoker", DEALS.stakeVideoPoker, STAKE),
		scheme("duel-blackjack", DEALS.duelBlackjack, { seedAs: "hex", keyAs: "hex" }),
		scheme("duel-videopoker", DEALS.duelVideoPoker, {
			order: `${GAMES.videopoker.order}, leftmost discard first`,
			seedAs: "hex",
			keyAs: "hex",
		}),
		scheme("bcgame-videopoker", DEALS.bcgameVideoPoker, { biased: true }),
		BCGAME_2019,
		scheme("bcgame-baccarat", DEALS.bcgameBaccarat, { most: 104, biased: true }),
		scheme("housebets-baccarat", DEALS.housebetsBaccarat),
		scheme("housebets-hilo", DEALS.housebetsHilo, {
			order: `${GAMES.hilo.order}; the start card comes from the browser and is not drawn`,
			undrawnStartCard: true,
		}),
		scheme("liqd-blackjack", DEALS.liqdBlackjack, {
			order: `${GAMES.blackjack.order}; after a split the second hand draws first`,
			splitDrawsFirst: true,
			keyAs: "hex",
			seedLength: 32,
		}),
	].map((each) => [each.name, each]),
);

// A site's record names its game, but not which of the site's rules was then in use.
const EARLIER_RULES = [
	{ of: "bcgame-videopoker", when: "until 8 April 2020", rule: BCGAME_2019 },
	{
		of: "bcgame-videopoker",
		when: "from April 2020 to December 2021",
		rule: scheme("bcgame-videopoker", DEALS.bcgameVideoPoker2020),
	},
];

// ==== files/words.json ====
const $words_49 = {"fields":{"scheme":{"sure":["scheme"],"vague":[]},"server seed":{"sure":["serverseed","revealedserverseed","serverseedrevealed","unhashedserverseed","serverseedunhashed"],"vague":["revealedseed"]},"hash":{"sure":["serverseedhash","serverseedhashed","hashedserverseed","serverseedsha256","sha256serverseed","serverseedhashsha256","serverseedsha256hash","sha256ofserverseed","hashofserverseed","serverseedcommitment"],"vague":["hash","seedhash","serverhash","hashedseed","activeserverseedhash","activeserverseedhashed"]},"client seed":{"sure":["clientseed"],"vague":["playerseed","activeclientseed"]},"nonce":{"sure":["nonce"],"vague":[]},"cards":{"sure":["cards"],"vague":["cardsdrawn","drawncards","dealtcards"]}},"hands":{"dealt":["dealt","dealtcards","cardsdealt","dealthand","initialcards","initialhand"],"player":["player","playercards","playerhand","playerscards","playershand","yourcards","yourhand"],"split":["split","splitcards","splithand"],"dealer":["dealer","dealercards","dealerhand","dealerscards","dealershand","banker","bankercards","bankerhand","bankerscards","bankershand"],"held":["held","heldcards","hold","holds","playerhold"],"final":["final","finalcards","finalhand"],"unnamed":["hand","handcards","result","resultcards","outcome"]},"links":{"sure":["verifylink","verifyurl","verificationlink","verificationurl"],"vague":["verify","link","url"]},"game":["game","gamename","gametype"],"other_games":["coinflip","crash","diamonds","dice","dragontower","keno","limbo","mines","plinko","roulette","slide","slots","sports","sportsbook","tower","wheel"],"blank":["","-","n/a","#n/a","na","nan","null","none","hidden","unrevealed","not revealed","not yet revealed","not revealed yet","pending","active","?"]};

// ==== sites/words.js ====
// The names of fields and the words for no value, which Python reads from the same file.

const words = $words_49;

const WORDS = words;

// ==== sites/cards.js ====
// Cards as people and sites spell them.

const MOST_CARD_CHARACTERS = 16 * 416;
const SUIT_SIGNS = "♠♥♦♣♤♡♢♧";
const CARD_OR_WORD = /(10|[2-9TJQKA]) ?([SHDC])|([SHDC]) ?(10|[2-9TJQKA])|\S{1,8}/g;
const RANK = "(?:10|[2-9TJQKA])";
const SUIT = `[SHDC${SUIT_SIGNS}]\ufe0f?`;
const CARD = `(?:${RANK}${SUIT}|${SUIT}${RANK})`;
const RANK_WORD = /^(?:ace|jack|queen|king)$/i;
const SUIT_WORD = /^(?:spade|heart|diamond|club)s?$/i;
const LETTER = "\\p{L}\\p{N}_";
const ONE_CARD = new RegExp(`^(?:${RANK} ?${SUIT}|${SUIT} ?${RANK})$`);
const EVERY_CARD = new RegExp(CARD, "giu");
const CARDS_IN_TEXT = new RegExp(
	`(?<![${LETTER}])${CARD}[^${LETTER}.:]{1,4}${CARD}(?![${LETTER}])`,
	"iu",
);
// These state cards in ways that are not read, such as "A K" and "Ace of Spades".
const UNREAD_SPELLINGS = [
	new RegExp(`^(?=.*[AKQJ])${RANK}(?:[ ,]{1,2}${RANK}){1,51}$`),
	/\w of (?:spades|hearts|diamonds|clubs)\b|\b(?:spade|heart|diamond|club):\d/i,
	/[\u{1f0a1}-\u{1f0de}]/u,
];

const isBlank = (text) => WORDS.blank.includes(text.trim().toLowerCase());

function plain(text) {
	return text
		.toUpperCase()
		.replace(/[♠-♧]/g, (sign) => "SHDC"[SUIT_SIGNS.indexOf(sign) % 4])
		.replace(/\ufe0e|\ufe0f/g, "")
		.replace(/[,;|/[\]'"-]/g, " ");
}

function isCard(value) {
	if (value instanceof Map) return value.has("rank") && value.has("suit");
	return typeof value === "string" && value.length < 8 && ONE_CARD.test(plain(value).trim());
}

function holdsACard(value) {
	const parts = typeof value === "string" ? plain(value.slice(0, 1000)).split(/\s/) : value;
	return Array.isArray(parts) && parts.some(isCard);
}

function looksLikeCards(value) {
	const first = Array.isArray(value) ? value[0] : value;
	if (typeof first !== "string") return isCard(first);
	const rest = first.replace(EVERY_CARD, "");
	if (rest !== first && !/[\p{L}\p{N}_]/u.test(rest)) return true;
	return [CARDS_IN_TEXT, ...UNREAD_SPELLINGS].some((pattern) => pattern.test(first));
}

function cardText(card, codes) {
	if (card === null) return "";
	if (typeof card === "string") return codes?.get(card) ?? card;
	if (card instanceof Map) {
		const [rank, suit] = [card.get("rank"), card.get("suit")];
		if (typeof rank === "string" && typeof suit === "string") {
			const label =
				rank.replace(RANK_WORD, (word) => word[0]) + suit.replace(SUIT_WORD, (word) => word[0]);
			if (isCard(label)) return label;
		}
		if (card.get("face_down") === true) return UNSEEN;
	}
	throw new BetError("each card must be text such as 10H, or have a rank and a suit");
}

// From a text or a list. `codes` are a site's own names for cards.
function readCards(given, codes, mayBeFaceDown) {
	const text = Array.isArray(given)
		? given.map((card) => cardText(card, codes)).join(" ")
		: (given ?? "");
	if (typeof text !== "string") throw new BetError("the cards must be text");
	if (text.length > MOST_CARD_CHARACTERS) throw new BetError("there are too many cards");
	if (isBlank(text)) return [];
	const cards = [...plain(text).matchAll(CARD_OR_WORD)].map((match, i) => {
		const rank = match[1] ?? match[4];
		if (rank) return rank.replace("10", "T") + (match[2] ?? match[3]);
		if (mayBeFaceDown && ["?", "??", "XX"].includes(match[0])) return UNSEEN;
		// It is not quoted, since it may be an address or an id that is out of place.
		throw new BetError(`card ${i + 1} cannot be read; write cards as TH, 10h or 10♥`);
	});
	return cards.every((card) => card === UNSEEN) ? [] : cards;
}

// The places that a mask such as H-H-- holds, if this is one.
function maskPlaces(given) {
	const isFlags = Array.isArray(given) && given.every((each) => typeof each === "boolean");
	const text = isFlags ? given.map(Number).join("") || "none" : given;
	if (typeof text !== "string") return;
	const mask = text.trim().toUpperCase().replace(/^'| /g, "");
	if (!/^(?:[H-]{5}|[01]{5}|[YN]{5}|ALL|NONE)$/.test(mask)) return;
	return [0, 1, 2, 3, 4].filter((i) => mask === "ALL" || "H1Y".includes(mask[i]));
}

function readHand(role, given, codes) {
	const heldPlaces = role === "held" && maskPlaces(given);
	if (heldPlaces) return { heldPlaces };
	const cards = readCards(given, codes, ["player", "split", "dealer"].includes(role));
	return cards.length ? { [role]: cards } : null;
}

// ==== sites/fields.js ====
// A round's seeds and nonce as people and sites spell them. An error never quotes a value, since
// one that is out of place may be an address or an id.

const MOST_SEED_CHARACTERS = 1024;
const HASH = /^[\s='"]*(?:0x)?([0-9a-f]{64})[\s='"]*$/i;
const NONCE = /^(?:(\d+)(?:[.,]00?)?|([1-9]\d{0,2}(?:[,' \xa0\u202f]\d{3}){1,5}))$/;
const SAYS_NOT_REVEALED = /\b(?:reveal(?:ed)?|rotat(?:e|ed|ion|ing)|hidden)\b/i;

const normalized = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

// The look-behind keeps a long run of spaces from taking quadratic time.
const trimmed = (text) => text.replace(/^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g, "");

function fieldText(fields, name) {
	const text = fields[name] ?? "";
	if (typeof text !== "string") throw new BetError(`the ${name} must be text, in quotes`);
	if (text.length > MOST_SEED_CHARACTERS) {
		throw new BetError(`the ${name} is over 1,024 characters`);
	}
	if (/[\p{Surrogate}\ufffd]/u.test(text)) {
		throw new BetError(`the ${name} is not valid UTF-8 text`);
	}
	return text;
}

function readScheme(text) {
	const scheme = [...SCHEMES.values()].find(({ name }) => normalized(name) === normalized(text));
	if (!scheme && text.trim()) throw new BetError("it names a scheme that we do not know");
	return scheme ?? null;
}

function readServerSeed(text) {
	const isASentence = text.trim().split(" ").length > 2 && SAYS_NOT_REVEALED.test(text);
	return isASentence || isBlank(text) ? null : text;
}

function readHash(text) {
	const match = HASH.exec(text);
	if (match || isBlank(text)) return match && match[1].toLowerCase();
	throw new BetError(`the hash is not 64 hex digits; it has ${text.length} characters`);
}

function readNonce(text) {
	if (!text.trim()) return null;
	const match = NONCE.exec(text.trim());
	if (!match) throw new BetError("the nonce is not a whole number written in digits");
	const digits = match[1] ?? match[2].replace(/\D/g, "");
	if (digits.length > 15) throw new BetError(`the nonce has over 15 digits. ${ASK_THE_COMMAND}`);
	return Number(digits);
}

// What is absent is null, since the form may yet supply it.
function roundFrom(source, fields, scheme) {
	const round = {
		scheme: readScheme(fieldText(fields, "scheme")) ?? scheme,
		serverSeed: readServerSeed(fieldText(fields, "server seed")),
		hash: readHash(fieldText(fields, "hash")),
		clientSeed: fieldText(fields, "client seed") || null,
		nonce: readNonce(fieldText(fields, "nonce")),
		cards: readCards(fields.cards),
	};
	const most = round.scheme?.most ?? 416;
	if (round.cards.length > most) throw new BetError(`a round draws at most ${most} cards`);
	return { source, ...round, hands: [], origin: "file" };
}

function lacking({ serverSeed, hash, clientSeed, nonce }) {
	if (!serverSeed && !hash) {
		return { message: "it has neither a server seed nor its hash", field: "serverSeed" };
	}
	if (!clientSeed) return { message: "it has no client seed", field: "clientSeed" };
	if (nonce === null) return { message: "it has no nonce", field: "nonce" };
}

// ==== sites/slips.js ====
// The usual slips that make an honest round look rigged, each tried in turn.

// The comparison, if the hash and the cards follow from the seed as far as they are given.
async function fit(round, scheme) {
	await giveWay();
	try {
		if (round.hash && round.hash !== (await commitment(round.serverSeed ?? "", scheme.seedAs))) {
			return;
		}
		const found = await compare(round, scheme);
		if (!anyFails(found.findings)) return found;
	} catch (error) {
		asBetError(error);
	}
}

function worthTrying({ scheme, serverSeed }) {
	if (scheme) return [scheme];
	return [...SCHEMES.values()].filter((s) => !s.seedLength || s.seedLength === serverSeed?.length);
}

async function fittingSchemes(round) {
	const fitting = [];
	for (const scheme of worthTrying(round)) {
		const found = await fit(round, scheme);
		if (found) fitting.push({ name: scheme.name, found });
	}
	return fitting;
}

function* slipsToTry({ serverSeed, clientSeed, hash, nonce, hands }) {
	const server = serverSeed ?? "";
	for (const near of [Number(nonce) - 1, Number(nonce) + 1]) {
		if (near >= 0) yield [`with nonce ${near}: the nonce may be off by one`, { nonce: near }];
	}
	yield ["with the seeds swapped", { serverSeed: clientSeed, clientSeed: server }];
	const asHash = server.trim().toLowerCase();
	if (hash) yield ["with the server seed and its hash swapped", { serverSeed: hash, hash: asHash }];
	const spacings = (seed) =>
		new Set([seed, trimmed(seed), `${trimmed(seed)} `, ` ${trimmed(seed)}`]);
	for (const newServer of spacings(server)) {
		for (const newClient of spacings(clientSeed ?? "")) {
			if (newServer === server && newClient === clientSeed) continue;
			const how = `with a space added or removed around the ${newClient === clientSeed ? "server" : "client"} seed`;
			yield [how, { serverSeed: newServer, clientSeed: newClient }];
		}
	}
	const lower = server.toLowerCase();
	if (lower !== server) yield ["with the server seed in lower case", { serverSeed: lower }];
	const uncapitalised = clientSeed?.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
	if (uncapitalised !== clientSeed) {
		yield ["with no capital at the start of the client seed", { clientSeed: uncapitalised }];
	}
	if (hands.length !== 1) return;
	const { player, split, dealer } = hands[0];
	if (!player.length && !split.length && !dealer.length) return;
	const exchanged = split.length
		? { player: split, split: player }
		: { player: dealer, dealer: player };
	yield ["with the two hands exchanged", { hands: [{ ...hands[0], ...exchanged }] }];
	if (split.length || dealer.length) return;
	yield ["as the cards in the order drawn", { hands: [handsOf({ drawn: player })] }];
}

const areSameCards = (a, b) => a.length === b.length && areAmong(b, a);

async function isReordered(round, scheme) {
	const found = await compare(round, scheme).catch(asBetError);
	if (found instanceof Error || !anyFails(found.findings)) return false;
	return statementsOf(round).every(({ drawn, dealt, player, split, dealer }) =>
		areSameCards([...drawn, ...dealt, ...player, ...split, ...dealer], found.cards),
	);
}

// Whether a finding names a slip in copying a seed. Unlike another nonce or order of the cards, that
// is no way for a site to cheat.
const isSlipInASeed = ({ code, message }) =>
	code === "possible_slip" && /it would fit with .* seed|^the hash was given/.test(message);

// What may have gone wrong, other than the site.
async function likelySlips(round) {
	const slips = [];
	const server = round.serverSeed?.trim().toLowerCase() ?? "";
	if (server === round.hash) {
		slips.push("the hash was given as the server seed, which may not be revealed yet");
	}
	for (const scheme of worthTrying(round)) {
		const under = round.scheme ? "" : `under ${scheme.name}, `;
		for (const [how, change] of slipsToTry(round)) {
			if (await fit({ ...round, ...change }, scheme)) slips.push(`${under}it would fit ${how}`);
		}
		if (await isReordered(round, scheme)) {
			slips.push(
				`${under}these are the right cards in another order; the order is: ${scheme.order}`,
			);
		}
	}
	const others = round.scheme ? await fittingSchemes({ ...round, scheme: null }) : [];
	if (others.length) {
		slips.push(`it would fit another scheme: ${others.map(({ name }) => name).join(", ")}`);
	}
	if (slips.length) return [...new Set(slips)];
	if (!round.hash && /^[0-9a-f]{64}$/.test(server)) {
		return ["with no hash to compare, the hash may have been given as the server seed"];
	}
	if (!round.hash || (await commitments(round.serverSeed ?? "")).includes(round.hash)) return [];
	if (statementsOf(round).length && (await fittingSchemes({ ...round, hash: null })).length) {
		return ["the cards follow from the seeds, so the hash may be another seed's, or the bet's"];
	}
	return [];
}

// What to do instead, if the cards given as the draw order are exactly a hand.
async function cardsAsAHand(round) {
	for (const scheme of worthTrying(round)) {
		const options = readings(round.cards, scheme);
		if (hasDealer(scheme) && round.cards.length > 1) options.push(handsOf({ dealer: round.cards }));
		for (const hands of options) {
			const found = await fit({ ...round, cards: [], hands: [...round.hands, hands] }, scheme);
			if (!found || areSameCards(hands.final, found.cards)) continue;
			if (hands.drawn.length) {
				return "the first card is the start card, which is not drawn: leave it out";
			}
			if (!Object.keys(found.hands).length) continue;
			const named = Object.entries(hands).filter(([, cards]) => cards.length);
			const advice = named.map(([role, cards]) => `${cards.join(" ")} as the ${role} hand`);
			return `the cards are not the draw order: give ${advice.join(" and ")}`;
		}
	}
}

// ==== sites/checking.js ====
// The verdict on each round, and what only the rounds together show.

// The search tries hundreds of deals for a round, and a slip is usually the same in every round.
const MOST_SEARCHED = 20;
const NOT_REVEALED =
	"its server seed is not revealed yet. Rotate your seed in the site's fairness settings, then put the revealed one in the form";
const NO_HASH = "no hash shows that the site was bound to this server seed";
const NO_CARDS = "no cards were given, so compare the deal with your own record";
const UNKNOWN_SITE = "we do not know how this site deals, so its cards are not checked";
const UNKNOWN_HASH = "a site that we do not know may hash its seeds in another way than SHA-256";
const FROM_A_LINK =
	"the scheme was taken from the form of the link. Another site with such links may deal in its own way";

function verdictOf(findings) {
	if (anyFails(findings)) return "failed";
	return findings.some(({ weight }) => weight === "partial") ? "partial" : "consistent";
}

const wrongHash = ({ hash }, found) =>
	finding(
		"commitment_mismatch",
		"fail",
		`the hash of the server seed: expected ${hash}, found ${found}`,
	);

async function underAnyOfItsRules(round, scheme) {
	const found = await compare(round, scheme);
	if (!found.findings.length || !["site", "link"].includes(round.origin)) return found;
	for (const { when, rule } of EARLIER_RULES.filter(({ of }) => of === scheme.name)) {
		const earlier = await compare(round, rule);
		if (earlier.findings.length) continue;
		const message = `it follows the site's rule ${when}, which is right only for a round of then`;
		return { ...earlier, findings: [finding("earlier_rule", "partial", message)] };
	}
	return found;
}

async function underItsScheme(round, scheme, seed) {
	const hashed = await commitment(seed, scheme.seedAs).catch(() => "a seed that is not hex");
	if (!round.hash || round.hash === hashed) return underAnyOfItsRules(round, scheme);
	const compared = await underAnyOfItsRules(round, scheme).catch(asBetError);
	const found = compared instanceof Error ? comparison({}) : compared;
	return { ...found, findings: [wrongHash(round, hashed), ...found.findings] };
}

async function underEveryScheme(round, seed) {
	const hashes = await commitments(seed);
	if (round.hash && !hashes.includes(round.hash)) {
		const doubt = finding("no_scheme_fits", "partial", UNKNOWN_HASH);
		return comparison({ findings: [wrongHash(round, hashes[0]), doubt] });
	}
	const fitting = await fittingSchemes(round);
	if (!fitting.length) {
		return comparison({ findings: [finding("no_scheme_fits", "partial", UNKNOWN_SITE)] });
	}
	const exact = fitting.filter(({ found }) => !found.findings.length);
	const best = exact.length ? exact : fitting;
	const schemes = best.map(({ name }) => name);
	if (statementsOf(round).length) return { ...best[0].found, schemes };
	const findings = best.map(({ name, found }) =>
		finding("possible_deal", "note", `${name} deals ${found.cards.join(" ")}`),
	);
	return { ...comparison({ findings }), schemes };
}

// The order of the draw, as far as the record alone shows it with no gap.
function drawOrder({ scheme, cards, hands: statements }) {
	if (cards.length || !scheme) return cards.join(" ");
	if (scheme.seatingInferred && scheme.game !== "videopoker") return "";
	const known = [];
	for (const hands of statements) {
		hands.drawn.forEach((card, place) => (known[place] = card));
		if (scheme.game === "videopoker") hands.dealt.forEach((card, place) => (known[place] = card));
		for (const { stated, places } of hasDealer(scheme) ? seats(hands, scheme) : []) {
			places.forEach((place, i) => (known[place] = stated[i]));
		}
	}
	const gap = known.findIndex((card) => !card || card === UNSEEN);
	return (gap < 0 ? known : known.slice(0, gap)).join(" ");
}

class BetHistory {
	#nonces = new Map();
	#searched = 0;

	// Throws a BetError for a round of which nothing can be told.
	async check(round) {
		const { source, scheme, serverSeed, hash, clientSeed } = round;
		let found = comparison({ findings: [finding("not_revealed", "partial", NOT_REVEALED)] });
		if (serverSeed && !scheme) found = await underEveryScheme(round, serverSeed);
		if (serverSeed && scheme) {
			found = await underItsScheme(round, scheme, serverSeed).catch(async (error) => {
				const slips = this.#searched++ < MOST_SEARCHED ? await likelySlips(round) : [];
				asBetError(error).message = [error.message, ...slips].join("; ");
				throw error;
			});
		}
		const schemes = scheme ? [scheme.name] : (found.schemes ?? []);
		let findings = found.findings;
		if (serverSeed && (anyFails(findings) || !schemes.length)) {
			findings = await this.#withSlips(round, findings);
		}
		if (!hash) findings.push(finding("no_hash", "partial", NO_HASH));
		if (serverSeed && !statementsOf(round).length) {
			findings.push(finding("no_cards", "partial", NO_CARDS));
		}
		findings.unshift(...(await this.#conflicts(round, schemes)));
		const given = { source, serverSeed, hash, clientSeed, nonce: Number(round.nonce) };
		const isGuessed = !scheme && !!serverSeed && statementsOf(round).length > 0;
		const stated = found.cards.length ? found.stated : asStated(round);
		return {
			...given,
			...found,
			stated,
			schemes,
			isGuessed,
			findings,
			verdict: verdictOf(findings),
		};
	}

	async #withSlips(round, findings) {
		const notes = [];
		if (this.#searched++ < MOST_SEARCHED) {
			const advice = await cardsAsAHand(round);
			if (advice && round.origin === "typed") {
				return [finding("cards_are_a_hand", "partial", advice)];
			}
			// In a record the verdict stays, since a site that swapped one card can look the same.
			if (advice) notes.push(finding("cards_are_a_hand", "note", advice));
			for (const slip of await likelySlips(round)) {
				notes.push(finding("possible_slip", "note", slip));
			}
		}
		if (round.origin === "link") notes.push(finding("possible_slip", "note", FROM_A_LINK));
		return [...findings, ...notes];
	}

	async #conflicts(round, schemes) {
		const spelling = SCHEMES.get(schemes[0])?.seedAs ?? "text";
		const hash = round.hash ?? (await commitment(round.serverSeed ?? "", spelling));
		const key = JSON.stringify([schemes, hash, round.clientSeed, round.nonce]);
		const cards = drawOrder(round);
		const before = this.#nonces.get(key);
		// One record may show more of a round's cards than another, and still agree with it.
		if (!before || cards.startsWith(before.cards)) {
			this.#nonces.set(key, { cards, source: round.source });
		} else if (!before.cards.startsWith(cards)) {
			const both = `${cards} here, and ${before.cards} at ${before.source}`;
			return [finding("nonce_conflict", "fail", `nonce ${round.nonce} has two results: ${both}`)];
		}
		return [];
	}
}

function schemeNotes(checked) {
	const names = new Set(checked.flatMap(({ schemes }) => schemes));
	const biased = [...names].filter((name) => SCHEMES.get(name)?.biased).sort();
	return biased.map((name) => {
		const message = `${name} favours some orders of cards. A round can match all the same`;
		return finding("biased_shuffle", "note", message);
	});
}

// ==== sites/form.js ====
// The values typed into the form, and how they are added to a round.

const FORM = "the form";
const SEED_FIELD_NAMES = {
	serverSeed: "server seed",
	hash: "hash",
	clientSeed: "client seed",
	nonce: "nonce",
};
const HANDS = ["player", "split", "dealer", "dealt", "held", "final"];

// The form as a round, which may lack anything, and the fields that cannot be read.
function readForm(typed) {
	const fields = {};
	const hands = {};
	const faults = [];
	for (const [field, text] of Object.entries(typed)) {
		const own = { [SEED_FIELD_NAMES[field] ?? field]: text };
		try {
			if (HANDS.includes(field)) Object.assign(hands, readHand(field, text));
			// Each field is first read alone, so that a fault can name it.
			else roundFrom(FORM, own, null);
			Object.assign(fields, own);
		} catch (error) {
			faults.push({ source: FORM, message: asBetError(error).message, field });
		}
	}
	const form = { ...roundFrom(FORM, fields, null), hands: statement(hands) };
	return { form: { ...form, origin: form.cards.length ? "typed" : "file" }, faults };
}

// Fill in what the round lacks, and add the form's cards to its own.
function addForm(round, form) {
	for (const [field, name] of Object.entries(SEED_FIELD_NAMES)) {
		round[field] ??= form[field];
		if (form[field] !== null && form[field] !== round[field]) {
			throw new BetError(
				`the pasted bet has another ${name}. Empty this, or remove that bet`,
				field,
			);
		}
	}
	if (!statementsOf(form).length) return;
	round.hands = [...statementsOf(round), ...form.hands];
	round.cards = form.cards;
	if (form.cards.length) round.origin = "typed";
}

// ==== sites/joining.js ====
// Joining rounds to seeds that are revealed elsewhere, by hashing and never by position.

const LIKE_A_SEED = /^[0-9a-f]{30,}$/i;

// Give each round that lacks its seed the one that fits its hash, and say if a seed is left over.
async function joinSeeds(rounds, candidates) {
	const waiting = rounds.filter(({ serverSeed }) => !serverSeed);
	if (!waiting.length) return false;
	const seeds = new Set([...candidates, ...rounds.flatMap(({ serverSeed }) => serverSeed ?? [])]);
	const byHash = new Map();
	await inBatches([...seeds], 64, async (seed) => {
		for (const hash of await commitments(seed)) byHash.set(hash, seed);
	});
	for (const round of waiting) round.serverSeed = byHash.get(round.hash) ?? null;
	// A list of seeds often has their hashes too.
	const known = new Set(rounds.flatMap(({ serverSeed, hash }) => [serverSeed, hash]));
	const spare = [...candidates].filter((seed) => !known.has(seed) && !byHash.has(seed));
	return (
		waiting.some(({ serverSeed }) => !serverSeed) && spare.some((seed) => LIKE_A_SEED.test(seed))
	);
}

// ==== sites/reading.js ====
// What the inputs hold besides rounds. Anything that could matter is named in a finding.

const MOST_RECORDS = 10_000;
const MOST_NAMED = 50;
const MOST_STEPS_SHOWN = 4;
const OUTSIDE_THE_ROUND = /^start(?:ing)?card$|next/;
// A member's name may be a player's id, which must not be shown.
const PLAIN_NAME = /^(?!.*\d{3})[\p{L}_][\p{L}\d_ ]{0,39}$/u;

class Reading {
	seeds = new Set();
	unread = new Map();
	#records = 0;
	#withCards = new Set();
	#withOtherText = new Set();

	constructor(scheme) {
		this.scheme = scheme;
	}

	record(source, read) {
		if (++this.#records > MOST_RECORDS) {
			throw new BetError(`this page reads at most 10,000 bets. ${ASK_THE_COMMAND}`);
		}
		try {
			return read();
		} catch (error) {
			return { source, message: asBetError(error).message };
		}
	}

	// Name a value that looks like cards, or like another hash than the round's own.
	noteUnread(path, value, source, round) {
		const hash = typeof value === "string" && HASH.exec(value)?.[1].toLowerCase();
		if (hash) {
			const isOwn = !round || [round.hash, round.serverSeed, round.clientSeed].includes(hash);
			if (!isOwn) this.#name(path, "a hash", source);
		} else if (typeof value === "string" && isCard(value)) this.#name(path, "a card", source);
		else if (looksLikeCards(value)) this.#name(path, "cards", source);
	}

	// A name that holds a hand in one round must not hold unread text in another.
	notePossibleHand(label, value, source, wasRead) {
		if (wasRead) this.#withCards.add(label);
		else if (isCard(value) || looksLikeCards(value)) this.noteUnread([label], value, source);
		else if (typeof value === "string" && !isBlank(value)) this.#withOtherText.add(label);
		if (this.#withCards.has(label) && this.#withOtherText.has(label)) {
			this.#name([label], "cards", "some rounds");
		}
	}

	#name(path, kind, source) {
		const steps = path.slice(-MOST_STEPS_SHOWN);
		if (steps.some((step) => OUTSIDE_THE_ROUND.test(normalized(step)))) return;
		const name = steps.map((step) => (PLAIN_NAME.test(step) ? step : "*")).join(".");
		// Initials such as JD look like a card, and a bet's id like a hash, so those are only notes.
		const weight = kind === "cards" ? "partial" : "note";
		// The weight is in the key so that a note never takes the place of a partial finding.
		const key = `${weight} ${this.unread.size < MOST_NAMED ? name : ""}`;
		const message = `"${name}" looks like ${kind} at ${source}, and was not read`;
		if (!this.unread.has(key)) this.unread.set(key, finding("unread_column", weight, message));
	}
}

// ==== files/shapes.json ====
const $shapes_58 = {"beside_rounds":["meta","seeds"],"spellings":{"bcgame":{"S":"161","H":"177","C":"193","D":"209"},"housebets":{"S":"0","H":"13","D":"26","C":"39"},"liqd":{"S":"SPADE:1","H":"HEART:1","D":"DIAMOND:1","C":"CLUB:1"}},"records":[{"name":"BC.Game bet","has":[["gameUnique"]],"game":["gameUnique"],"server_seed":["seedHistory.serverSeed","gameData.seedHistory.serverSeed"],"hash":["seedHistory.serverSeedHash","gameData.seedHistory.serverSeedHash"],"client_seed":["seedHistory.clientSeed","gameData.seedHistory.clientSeed"],"nonce":["betLog.nonce","gameData.betLog.nonce"],"games":{"videopoker":{"scheme":"bcgame-videopoker","statements":[{"within":["betLog.gv","gameData.betLog.gv"],"spelling":"bcgame","hands":{"drawn":["initialHard"],"held":["holdHard"],"final":["playerHard"]}}]},"baccarat":{"scheme":"bcgame-baccarat","statements":[{"within":["betLog.gv","gameData.betLog.gv"],"spelling":"bcgame","hands":{"player":["players"],"dealer":["bankers"]}}]}}},{"name":"Duel video poker","has":[["seed.serverSeedHashed"],["deal.response.initial_cards","draw.response.final_cards"]],"hash":["seed.serverSeedHashed"],"client_seed":["seed.clientSeed"],"nonce":["seed.nonce"],"games":{"*":{"scheme":"duel-videopoker","statements":[{"hands":{"dealt":["deal.response.initial_cards"]}},{"within":["draw.response"],"hands":{"dealt":["initial_cards"],"held":["held_cards"],"final":["final_cards"]}},{"within":["draw"],"hands":{"held":["request.held_cards"],"final":["response.final_cards"]}}]}}},{"name":"Duel blackjack","has":[["server_seed_hashed"],["blackjack.player.hands","deal.player.hands","final.player.hands"]],"server_seed":["server_seed"],"hash":["server_seed_hashed"],"client_seed":["client_seed"],"nonce":["nonce"],"games":{"*":{"scheme":"duel-blackjack","statements":[{"within":["blackjack","deal","final"],"hands":{"player":["player.hands.cards"],"dealer":["dealer.hands.cards"]}}]}}},{"name":"HouseBets","has":[["fairness.version"],["fairness.hashedServerSeed"]],"game":["fairness.version"],"hash":["fairness.hashedServerSeed"],"client_seed":["fairness.clientSeed"],"nonce":["fairness.nonce"],"games":{"shoe8":{"scheme":"housebets-baccarat","statements":[{"hands":{"drawn":["deck"],"player":["player.cards"],"dealer":["banker.cards"]}},{"spelling":"housebets","hands":{"player":["cards.player"],"dealer":["cards.banker"]}}]},"canonical":{"scheme":"housebets-hilo","statements":[{"spelling":"housebets","skip_first":true,"hands":{"drawn":["cards"]}}]}}},{"name":"LIQD","has":[["hashedServerSeed"],["playerHands.cards"],["dealerHand"]],"server_seed":["serverSeed"],"hash":["hashedServerSeed"],"client_seed":["clientSeed"],"nonce":["nonce"],"games":{"*":{"scheme":"liqd-blackjack","statements":[{"spelling":"liqd","hands":{"drawn":["localSequence"],"player":["playerHands.cards"],"dealer":["dealerHand.cards","dealerHand"]}},{"within":["sideBets.*"],"spelling":"liqd","hands":{"player":["playerHand"]}}]}}},{"name":"Stake archive","has":[["data.gameName"]],"equals":{"data.type":"casino"},"game":["data.gameName"],"server_seed":["data.serverSeed"],"hash":["data.serverSeedHash"],"client_seed":["data.clientSeed"],"nonce":["data.nonce"],"games":{"baccarat":{"scheme":"stake-baccarat"},"blackjack":{"scheme":"stake-blackjack"},"hilo":{"scheme":"stake-hilo"},"videopoker":{"scheme":"stake-videopoker"}}},{"name":"Stake archive, a sports bet or another provider's game","has":[["id"],["data.type"]],"lacks":["nonce","data.nonce","data.*.nonce"],"game":["data.type"],"games":{}},{"name":"Stake lookup","has":[["game"],["inputs.clientSeed","clientSeed.seed"]],"game":["game"],"server_seed":["inputs.serverSeed","serverSeed.seed"],"hash":["inputs.serverSeedHash","serverSeed.seedHash"],"client_seed":["inputs.clientSeed","clientSeed.seed"],"nonce":["inputs.nonce","nonce"],"games":{"baccarat":{"scheme":"stake-baccarat","statements":[{"hands":{"player":["state.player.cards"],"dealer":["state.dealer.cards"]}}]},"blackjack":{"scheme":"stake-blackjack","statements":[{"hands":{"player":["state.player.cards"],"dealer":["state.dealer.cards"]}}]},"hilo":{"scheme":"stake-hilo"},"videopoker":{"scheme":"stake-videopoker"}}}],"links":[{"name":"Stake link","has":[["game"],["clientSeed"]],"equals":{"modal":"verify"},"game":["game"],"server_seed":["serverSeed"],"hash":["serverSeedHash"],"client_seed":["clientSeed"],"nonce":["nonce"],"games":{"baccarat":{"scheme":"stake-baccarat"},"blackjack":{"scheme":"stake-blackjack"},"hilo":{"scheme":"stake-hilo"},"videopoker":{"scheme":"stake-videopoker"}}},{"name":"BC.Game link","has":[["s"],["c"],["n"]],"game":["page"],"server_seed":["s"],"client_seed":["c"],"nonce":["n"],"games":{"baccaratsinglehtml":{"scheme":"bcgame-baccarat"},"videopokerhtml":{"scheme":"bcgame-videopoker"},"*":{"scheme":null}}}]};

// ==== sites/shapes.js ====
// Sites' own records and links, read as shapes.json describes them.

const shapes = $shapes_58;

const SHAPES = shapes;

function cardCodes(spelling) {
	const codes = new Map();
	for (const [suit, ace] of Object.entries(spelling ? SHAPES.spellings[spelling] : {})) {
		bySuit(suit).forEach((card, i) =>
			codes.set(
				ace.replace(/\d+$/, (n) => `${Number(n) + i}`),
				card,
			),
		);
	}
	return codes;
}

function valuesAt(record, path) {
	let found = [record];
	for (const step of path ? path.split(".") : []) {
		const objects = found.flat().filter((each) => each instanceof Map);
		found = objects.flatMap((each) => (step === "*" ? [...each.values()] : [each.get(step)]));
		found = found.filter((value) => value !== undefined && value !== null);
		if (!found.length) break;
	}
	return found;
}

const firstAt = (record, paths = []) =>
	paths.map((path) => valuesAt(record, path)).find((found) => found.length) ?? [];

function onlyValue(name, values) {
	if (new Set(values).size < 2) return values[0];
	throw new BetError(`it gives the ${name} twice, and either could be meant`);
}

function shapeOf(candidates, record) {
	return candidates.find(
		({ has, equals = {}, lacks }) =>
			has.every((paths) => firstAt(record, paths).length) &&
			Object.entries(equals).every(([path, text]) => valuesAt(record, path)[0] === text) &&
			!firstAt(record, lacks).length,
	);
}

function statementAt(described, holder, read) {
	const stated = {};
	const codes = cardCodes(described.spelling);
	for (const [role, paths] of Object.entries(described.hands)) {
		const found = firstAt(holder, paths);
		for (const value of found) if (typeof value === "object") read.add(value);
		const hands = found.length > 1 && found.every(isCard) ? [found] : found;
		const roles = role === "player" ? [role, "split"] : [role];
		if (hands.length > roles.length) {
			throw new BetError("it has more hands than we know the order of");
		}
		hands.forEach((hand, i) => {
			const cards = described.skip_first && Array.isArray(hand) ? hand.slice(1) : hand;
			Object.assign(stated, readHand(roles[i], cards, codes));
		});
	}
	return statement(stated);
}

// `read` holds each list or object of cards that was read.
function readShape(shape, record, chosen) {
	const one = (name, paths) => onlyValue(name, firstAt(record, paths));
	const given = one("game", shape.game);
	const name = typeof given === "string" && /^[\w .-]{1,40}$/.test(given) ? given : "unnamed";
	const game = new Map(Object.entries(shape.games)).get(normalized(name)) ?? shape.games["*"];
	if (!game) return { otherGame: name };
	// The player may name the rule that the site had at the time.
	const isEarlier = EARLIER_RULES.some(({ of, rule }) => of === game.scheme && rule === chosen);
	const fields = {
		scheme: isEarlier ? null : game.scheme,
		"server seed": one("server seed", shape.server_seed),
		hash: one("hash", shape.hash),
		"client seed": one("client seed", shape.client_seed),
		nonce: one("nonce", shape.nonce),
	};
	const read = new Set();
	const hands = (game.statements ?? []).flatMap((described) => {
		const holders = (described.within ?? [""]).flatMap((path) => valuesAt(record, path));
		if (holders.length > 100) throw new BetError("it states its cards over 100 times");
		return holders.flatMap((holder) => statementAt(described, holder, read));
	});
	return { fields, hands, read };
}

// ==== sites/rows.js ====
// A round from values with known names: an object's members, a dialog's lines or a link's query.

const MOST_LINK_CHARACTERS = 8192;
const LINK = /^(?:[^?(]*\()?((?:https?:\/\/|[\w.-]+\/)[^?]*)?\?([^#&]*&[^#]*)/;
const ONE_CARD_COLUMN = /card\d{1,3}$/;
const FIELDS = Object.entries({ link: WORDS.links, ...WORDS.fields });
const FIELD_OF = new Map();
for (const [role, names] of Object.entries(WORDS.hands)) {
	for (const name of names) FIELD_OF.set(name, role);
}
for (const [field, { sure, vague }] of FIELDS) {
	for (const name of [...sure, ...vague]) FIELD_OF.set(name, field);
}

const fieldOf = (label) => FIELD_OF.get(normalized(label));

function namesCards(label) {
	const field = fieldOf(label) ?? "";
	return field === "cards" || field in WORDS.hands || ONE_CARD_COLUMN.test(normalized(label));
}

const namesARound = (label) => ["nonce", ...WORDS.links.sure].includes(normalized(label));

// A link is known by its form, and is never opened.
function readLink(text, chosen) {
	if (typeof text !== "string" || text.length > MOST_LINK_CHARACTERS) return;
	const [link, another] = text
		.split(/[\s<>]/)
		.map((word) => LINK.exec(word))
		.filter(Boolean);
	if (!link) return;
	if (another) throw new BetError("put each link on a line of its own");
	const query = [...new URLSearchParams(link[2].replace(/(?<![).,])[).,]+$/, ""))];
	// A path passes through a list to each element, so a repeated name shows as two values.
	const record = [["page", link[1]?.split("/").at(-1)], ...query].map(
		([name, value]) => new Map([[name, value]]),
	);
	const shape = shapeOf(SHAPES.links, record);
	if (shape) return readShape(shape, record, chosen);
	const fields = {};
	for (const field of Object.keys(WORDS.fields).filter((each) => each !== "scheme")) {
		const given = query.filter(([name]) => fieldOf(name) === field);
		fields[field] = onlyValue(
			field,
			given.map(([, value]) => value),
		);
	}
	return fields["client seed"] === undefined ? undefined : { fields };
}

// Under a name such as Player, a value may also be a name or an amount, which is not read.
function handIn(role, { label, value }, source, reading) {
	if (normalized(label).includes("card")) return readHand(role, value);
	let hand = null;
	try {
		hand = readHand(role, value);
	} catch (error) {
		if (role !== "unnamed" && holdsACard(value)) throw asBetError(error);
	}
	// A player's initials, such as JD, look like one card.
	if (label.trim().toLowerCase() === "player" && hand?.player?.length === 1) hand = null;
	reading.notePossibleHand(label, value, source, hand !== null);
	return hand;
}

// For a card game other than that of the chosen scheme, the same site's scheme, if any.
function schemeFor(game, chosen) {
	const isCardGame = [...SCHEMES.values()].some((scheme) => scheme.game === game);
	if (!chosen || !isCardGame || chosen.game === game) return chosen;
	return SCHEMES.get(`${chosen.name.split("-")[0]}-${game}`) ?? null;
}

function readRow(cells, source, reading) {
	const row = cells.map((cell) => ({ ...cell, name: normalized(cell.label) }));
	const named = (names) => row.filter(({ name }) => names.includes(name));
	const gameName = named(WORDS.game)[0]?.value;
	const game = typeof gameName === "string" ? normalized(gameName) : "";
	const showsCards = () => row.some(({ value }) => isCard(value) || looksLikeCards(value));
	if (WORDS.other_games.includes(game) && !showsCards()) return { otherGame: game };
	if (row.some(({ name }) => ONE_CARD_COLUMN.test(name))) {
		throw new BetError(`it has a field for each card. ${ASK_THE_COMMAND}`);
	}
	const scheme = schemeFor(game, reading.scheme);
	const unused = new Set(row);
	const fields = {};
	for (const [field, { sure, vague }] of FIELDS) {
		let found = named(sure).length ? named(sure) : named(vague);
		// Beside the hand dealt, "cards drawn" may mean the replacements alone.
		if (field === "cards" && !named(sure).length && named(WORDS.hands.dealt).length) {
			found = named(["dealtcards"]);
		}
		// A field named for a link may hold cards instead, so it is looked at again below.
		if (field !== "link") for (const cell of found) unused.delete(cell);
		const values = found
			.map(({ value }) => value)
			.filter((value) => value !== null && value !== "");
		fields[field] = onlyValue(field, values);
	}
	const link = readLink(fields.link, scheme) ?? { fields: {} };
	if ("otherGame" in link) return link;
	const origin = link.fields.scheme && !fields.scheme ? "link" : "file";
	for (const [field, linked] of Object.entries(link.fields)) {
		const own = (fields[field] ??= linked);
		// A plus sign that the site did not escape is read as a space.
		const isUnescaped = typeof own === "string" && own.replaceAll("+", " ") === linked;
		if (linked && field !== "scheme" && !isUnescaped) onlyValue(field, [own, linked]);
	}
	const round = roundFrom(source, fields, scheme);
	const stated = {};
	for (const [role, names] of Object.entries(WORDS.hands)) {
		const found = named(names).filter((cell) => unused.has(cell));
		const hands = found.flatMap((cell) => handIn(role, cell, source, reading) ?? []);
		onlyValue(
			`${role} hand`,
			hands.map((hand) => JSON.stringify(hand)),
		);
		Object.assign(stated, hands[0]);
		for (const cell of found) unused.delete(cell);
	}
	for (const { label, value } of unused) reading.noteUnread([label], value, source, round);
	return { ...round, hands: statement(stated), origin };
}

// ==== sites/dialogs.js ====
// Rounds as a player pastes them: verify links, and lines copied from a fairness dialog.

const MOST_ROUND_LINES = 200;
const MOST_LABEL_WORDS = 5;
const LABEL_AND_VALUE = /^([\p{L}_][^:=\t]{0,59})[:=\t]\s*(.*)$/su;
const BUTTON = /^(?:copy|copied|change|verify)$/i;
const NAMES_A_SEED = /\b(?:server|client) seed\b/i;
const SEED_FIELDS = ["server seed", "hash", "client seed", "nonce"];

function labelAndValue(text) {
	if (readLink(text, null)) return { label: "verify link", value: text };
	if (text.length < 100 && fieldOf(text)) return { label: text.replace(/[:=]$/, ""), value: "" };
	const match = LABEL_AND_VALUE.exec(text);
	if (match) return { label: match[1].trim(), value: match[2] };
	const words = text.split(/\s+/);
	for (let count = Math.min(MOST_LABEL_WORDS, words.length - 1); count > 0; count--) {
		const label = words.slice(0, count).join(" ");
		const value = words.slice(count).join(" ");
		const isOneValue = count === words.length - 1 && !value.startsWith("(");
		if (fieldOf(label) && (isOneValue || looksLikeCards(value))) return { label, value };
	}
	return NAMES_A_SEED.test(text) && text.length <= 60
		? { label: text, value: "" }
		: { label: "", value: text };
}

// A label with no value takes the next line, unless that line has a label that is known.
function* entriesOf(lines) {
	let waiting;
	for (const [index, line] of lines.entries()) {
		const text = trimmed(line);
		if (!text || BUTTON.test(text)) continue;
		const entry = { line: index + 1, ...labelAndValue(text) };
		const isItsValue = waiting && !fieldOf(entry.label) && !NAMES_A_SEED.test(text);
		if (waiting) yield isItsValue ? { ...waiting, value: text } : waiting;
		waiting = undefined;
		if (isItsValue) continue;
		if (entry.value) yield entry;
		else waiting = entry;
	}
	if (waiting) yield waiting;
}

function isDialog(lines) {
	const filled = [...entriesOf(lines)].filter(({ value }) => value);
	const fields = filled.map(({ label }) => fieldOf(label));
	return (
		fields.includes("link") || SEED_FIELDS.filter((field) => fields.includes(field)).length > 1
	);
}

async function dialogRounds(name, lines, reading) {
	const found = [];
	let group = [];
	let length = 0;
	const endRound = () => {
		const source = `${name}:${group.find(({ label }) => fieldOf(label))?.line ?? 1}`;
		const cells = group.map(({ label, line, value }) => ({
			label: label || `line ${line}`,
			value,
		}));
		found.push(reading.record(source, () => readRow(cells, source, reading)));
		group = [];
		length = 0;
	};
	for (const entry of entriesOf(lines)) {
		await giveWay();
		const { label, value } = entry;
		if (!value && namesCards(label) && fieldOf(label) !== "cards") continue;
		// A new round starts where a label comes again.
		if (fieldOf(label) && group.some((other) => normalized(other.label) === normalized(label))) {
			endRound();
		}
		if (++length > MOST_ROUND_LINES) throw new BetError(`a bet has over ${MOST_ROUND_LINES} lines`);
		// Copying from a page often puts each card of a hand on a line of its own.
		const last = group.at(-1);
		const isALoneCard = !label && (isCard(value) || value === UNSEEN);
		if (last && isALoneCard && namesCards(last.label) && looksLikeCards(last.value)) {
			last.value += ` ${value}`;
		} else group.push(entry);
	}
	endRound();
	return found;
}

// ==== sites/json.js ====
// JSON and JSON Lines. JSON.parse alone would round a seed that is a number, and hide a repeated
// name, so here it only checks the grammar.

const MOST_DEPTH = 64;
const LONGEST_NAME = 200;
const TOKENS = /"[^"\\]*(?:\\[^][^"\\]*){0,99999}"?|[^\s"{}[\],:]+|[{}[\]\n]/g;
const LITERAL_NAMES = ["true", "false", "null"];

class JsonObject extends Map {
	line = 0;
}

// Each value at the top of a text, with numbers as the text that they were written in.
async function readJson(text) {
	const documents = [];
	const open = [];
	let name;
	let line = 1;
	let start = 0;
	let count = 0;
	const fault = (cause) => new BetError(`by line ${line}, its JSON ${cause}. ${ASK_THE_COMMAND}`);
	const parse = (written) => {
		try {
			return JSON.parse(written);
		} catch {
			throw fault("is malformed or cut short");
		}
	};
	for (const { 0: token, index } of text.matchAll(TOKENS)) {
		if (++count % 4096 === 0) await giveWay();
		if (token === "\n") {
			line++;
			continue;
		}
		const parent = open.at(-1) ?? documents;
		if (!open.length) start = index;
		if (token === "}" || token === "]") {
			open.pop();
		} else if (parent instanceof Map && name === undefined) {
			name = `${parse(token)}`;
			if (name.length > LONGEST_NAME) throw fault(`has a name of over ${LONGEST_NAME} characters`);
			if (parent.has(name)) throw fault("repeats a name, and either value could be meant");
		} else {
			let value = token[0] === '"' || LITERAL_NAMES.includes(token) ? parse(token) : token;
			if (token === "[") value = [];
			if (token === "{") value = Object.assign(new JsonObject(), { line });
			if (parent instanceof Map) parent.set(`${name}`, value);
			else parent.push(value);
			name = undefined;
			if (token === "[" || token === "{") open.push(value);
			if (open.length > MOST_DEPTH) throw fault(`is nested more than ${MOST_DEPTH} deep`);
		}
		if (!open.length) parse(text.slice(start, index + token.length));
	}
	if (open.length) throw fault("is cut short");
	return documents;
}

// ==== sites/records.js ====
// Finding the rounds in JSON, at any depth: sites' own records, and objects with known names.

const isBesideRounds = (name) => SHAPES.beside_rounds.includes(name);

const cellsOf = (value) =>
	value instanceof Map ? [...value].map(([label, value]) => ({ label, value })) : [];

const has = (cells, test) => cells.some(({ label }) => test(label));

const namesClientSeed = (label) => fieldOf(label) === "client seed";

const mayHoldMore = (value) =>
	value !== null && typeof value === "object" && !looksLikeCards(value);

// An object's members, if it is a round. Its seeds and nonce may stand together one level down.
function asARow(record, place) {
	let cells = cellsOf(record);
	if (!has(cells, namesARound) && !place.inARound) {
		const holders = cells.filter(
			({ label, value }) =>
				!isBesideRounds(label) &&
				has(cellsOf(value), namesARound) &&
				!shapeOf(SHAPES.records, value),
		);
		if (holders.length === 1) {
			cells = [...cellsOf(holders[0].value), ...cells.filter((cell) => cell !== holders[0])];
		}
	}
	if (!has(cells, namesARound)) {
		// The form may supply the nonce of a record that stands alone.
		const isAlone = !place.path.length && !cells.some(({ value }) => mayHoldMore(value));
		return isAlone && has(cells, namesClientSeed) ? cells : undefined;
	}
	if (has(cells, namesCards)) return cells;
	if (!place.inARound) return place.path.some(isBesideRounds) ? undefined : cells;
	const hasSeeds = has(cells, (label) => namesClientSeed(label) || fieldOf(label) === "link");
	return place.isElement && hasSeeds ? cells : undefined;
}

// A capture repeats a round's seeds around one or more copies of the site's own record.
const isACopy = (outer, found) =>
	"hands" in found &&
	found.hash === outer.hash &&
	found.clientSeed === outer.clientSeed &&
	found.nonce === outer.nonce &&
	[null, outer.serverSeed].includes(found.serverSeed);

async function jsonRounds(name, text, reading) {
	let seedsFound = 0;

	// Keep a value that may be a seed, name one that looks like cards, and say if that is all of it.
	function isLeftover(value, { path, source }, round) {
		if (!path.length) return false;
		const label = normalized(path[path.length - 1]).replaceAll("unhashed", "");
		const maybeSeed = label.includes("seed") && !/hash|client/.test(label);
		if (maybeSeed && typeof value === "string" && value && value.length <= MOST_SEED_CHARACTERS) {
			reading.seeds.add(value);
			seedsFound++;
		} else reading.noteUnread(path, value, source, round);
		return !mayHoldMore(value);
	}

	async function noteTheRest(value, place, round, read) {
		await giveWay();
		if (read.has(value) || isLeftover(value, place, round)) return;
		for (const each of Array.isArray(value) ? value : []) {
			await noteTheRest(each, place, round, read);
		}
		for (const cell of cellsOf(value)) {
			await noteTheRest(cell.value, { ...place, path: [...place.path, cell.label] }, round, read);
		}
	}

	async function siteRecord(shape, record, source) {
		let read = new Set();
		const found = reading.record(source, () => {
			const bet = readShape(shape, record, reading.scheme);
			if ("otherGame" in bet) return bet;
			read = bet.read;
			return { ...roundFrom(source, bet.fields, reading.scheme), hands: bet.hands, origin: "site" };
		});
		if ("hands" in found) await noteTheRest(record, { source, path: [] }, found, read);
		return found;
	}

	async function row(cells, { source, path, inARound }) {
		const outer = reading.record(source, () => readRow(cells, source, reading));
		const inner = [];
		for (const { label, value } of cells) {
			if (fieldOf(label) === "nonce" || !mayHoldMore(value)) continue;
			const within = { source, path: inARound ? [...path, label] : [label], inARound: true };
			inner.push(...(await search(value, within)));
		}
		if (!("hands" in outer) || lacking(outer)) {
			return has(cells, namesCards) || !inner.length ? [outer, ...inner] : inner;
		}
		for (const copy of inner.filter((found) => isACopy(outer, found))) {
			outer.scheme = copy.scheme ?? outer.scheme;
			outer.hands.push(...statementsOf(copy));
		}
		return [outer, ...inner.filter((found) => !isACopy(outer, found))];
	}

	// In a list of rounds, an entry that holds neither a round nor just a seed is a fault.
	async function entries(values, place) {
		const found = [];
		const empty = [];
		for (const value of values) {
			const seedsBefore = seedsFound;
			const own = await search(value, place);
			found.push(...own);
			const isBet = has(cellsOf(value), (label) => namesCards(label) || namesClientSeed(label));
			if (!own.length && (seedsFound === seedsBefore || isBet)) empty.push(value);
		}
		if (place.inARound || place.path.some(isBesideRounds)) return found;
		for (const value of found.length || !place.path.length ? empty : []) {
			const source = value instanceof JsonObject ? `${name}:${value.line}` : place.source;
			found.push(
				reading.record(source, () => ({
					source,
					message: NO_BET,
				})),
			);
		}
		return found;
	}

	async function search(value, outer) {
		await giveWay();
		const place =
			value instanceof JsonObject ? { ...outer, source: `${name}:${value.line}` } : outer;
		if (value instanceof JsonObject) {
			const shape = shapeOf(SHAPES.records, value);
			if (shape) return [await siteRecord(shape, value, place.source)];
			const cells = asARow(value, place);
			if (cells) return row(cells, place);
		}
		if (isLeftover(value, place)) return [];
		const found = [];
		if (Array.isArray(value)) {
			const within = { ...place, isElement: true, inAList: true };
			if (!place.inAList) return entries(value, within);
			for (const each of value) found.push(...(await search(each, within)));
		}
		for (const { label, value: member } of cellsOf(value)) {
			found.push(
				...(await search(member, { ...place, path: [...place.path, label], isElement: false })),
			);
		}
		return found;
	}

	return entries(await readJson(text), { source: name, path: [] });
}

// ==== sites/texts.js ====
// Each pasted or dropped text goes to the reader for its form.

const MOST_CHARACTERS = 8 * 2 ** 20;
const MOST_LINES = 200_000;
const HEAD = 2 ** 16;
const LINE_END = /\r\n?|\n/;
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*[{"\]]|\[\s*\[\s*\{)/;
const JSON_MEMBER = /^[\s{[]*"[^"]+"\s*:/;
const BET_MEMBER = /(?:seed|nonce|verif|gameUnique|gameName)[\w ()-]{0,30}"\s*:/i;

function isTableHeader(line) {
	const cells = line.split(/[,;\t]/);
	const fields = cells.flatMap((cell) => fieldOf(cell) ?? []);
	const hasLinks = cells.some((cell) => namesARound(cell) && fieldOf(cell) === "link");
	const hasSeeds = fields.includes("nonce") || fields.includes("client seed");
	return hasLinks ? cells.length > 1 : hasSeeds && fields.length > 1;
}

function formOf(text) {
	const head = text.slice(0, HEAD);
	const lines = head.split(LINE_END, 100);
	if (STARTS_AS_JSON.test(head)) return "json";
	if (head.startsWith("PK") && head.includes("xl/")) return "table";
	if (lines.some((line) => JSON_MEMBER.test(line))) return "wrapped json";
	if (lines.some(isTableHeader)) return "table";
	if (isDialog(lines)) return "dialog";
}

function looksLikeBets(text) {
	try {
		const form = formOf(text);
		return form?.endsWith("json") ? BET_MEMBER.test(text.slice(0, HEAD)) : form !== undefined;
	} catch (error) {
		// Only a link is refused this early, and checking it will say why.
		return error instanceof BetError;
	}
}

async function readText(name, text, reading) {
	const form = formOf(text);
	if (form === "table") {
		throw new BetError("this page does not read tables of bets, but `fairdeal check` does");
	}
	if (form === "wrapped json") throw new BetError("copy its JSON whole, with no text around it");
	if (!form) throw new BetError(NO_BET);
	if (text.length > MOST_CHARACTERS) throw new BetError(`it is over 8 MiB. ${ASK_THE_COMMAND}`);
	if (form === "json") return jsonRounds(name, text, reading);
	const lines = text.split(LINE_END, MOST_LINES + 1);
	if (lines.length > MOST_LINES) {
		throw new BetError(`it has over 200,000 lines. ${ASK_THE_COMMAND}`);
	}
	return dialogRounds(name, lines, reading);
}

// ==== sites/index.js ====
// Checking a player's bets at other sites, as `fairdeal check` does. See docs/sites.md.

const UNMATCHED = "a revealed seed fits no bet's hash. It may be false, mistyped, or of other bets";
const NEEDS_ONE = "it can be added to just one bet, so it was not used. Empty it, or keep one bet";
const OWN_SCHEME = "a bet that names its own game was not checked under the scheme that you chose";
const NO_TYPED_CARD = "the form's hands name no card, so they were not compared";
const NAME_THE_SCHEME =
	"a scheme fits some bets and none fits others. If all are of that game, choose its scheme: a bet that does not fit then fails";

// The rounds of the inputs, with what the form adds. All else that is found goes in the report.
async function readBetTexts(inputs, typed, form, { findings, unreadable }) {
	const reading = new Reading(form.scheme);
	const rounds = [];
	const otherGames = [];
	for (const { name, text } of inputs) {
		try {
			for (const found of await readText(name, text, reading)) {
				if ("hands" in found) rounds.push(found);
				else if ("otherGame" in found) otherGames.push(found.otherGame);
				else unreadable.push(found);
			}
		} catch (error) {
			unreadable.push({ source: name, message: asBetError(error).message });
		}
	}
	if (!rounds.length && !otherGames.length && !unreadable.length) {
		unreadable.push({ source: inputs[0].name, message: NO_BET });
	}
	findings.push(...reading.unread.values());
	if (otherGames.length) {
		const names = [...new Set(otherGames)].slice(0, 8).join(", ");
		findings.push(
			finding("other_games", "note", `skipped ${otherGames.length} on other games: ${names}`),
		);
	}
	const seed = typed.serverSeed.trim();
	if (form.serverSeed) reading.seeds.add(seed);
	let hasSpareSeed = await joinSeeds(rounds, reading.seeds);
	const isSeedUsed = rounds.some(({ serverSeed }) => serverSeed === seed);
	const filled = Object.entries(typed)
		.filter(([, text]) => text.trim())
		.map(([field]) => field);
	// Beside a record that could not be read, the form may be about that one.
	if (rounds.length === 1 && !unreadable.length) {
		try {
			addForm(rounds[0], isSeedUsed ? { ...form, serverSeed: null } : form);
			if (form.serverSeed) hasSpareSeed = false;
		} catch (error) {
			const { message, field } = asBetError(error);
			unreadable.push({ source: FORM, message, field });
			return [];
		}
		if (filled.includes("held") && !statementsOf(form).length) {
			findings.push(finding("not_used", "note", NO_TYPED_CARD));
		}
	} else {
		for (const field of filled.filter((each) => !["scheme", "serverSeed"].includes(each))) {
			unreadable.push({ source: FORM, message: NEEDS_ONE, field });
		}
		if (seed && !isSeedUsed) hasSpareSeed = true;
	}
	if (hasSpareSeed) findings.push(finding("unmatched_seed", "note", UNMATCHED));
	if (form.scheme && rounds.some(({ scheme }) => scheme !== form.scheme)) {
		findings.push(finding("not_used", "note", OWN_SCHEME));
	}
	return rounds;
}

// With no inputs, the form is one bet. With inputs, it adds to them.
async function checkBets(inputs, typed) {
	const { form, faults } = readForm(typed);
	const report = { verdict: "unreadable", rounds: [], findings: [], unreadable: faults };
	if (faults.length) return report;
	const rounds = inputs.length ? await readBetTexts(inputs, typed, form, report) : [form];
	const history = new BetHistory();
	for (const round of rounds) {
		await giveWay();
		const checked = lacking(round) ?? (await history.check(round).catch(asBetError));
		if ("verdict" in checked) {
			report.rounds.push(checked);
		} else {
			const { message, field } = checked;
			const place = round === form ? { field } : { lacks: lacking(round)?.field };
			report.unreadable.push({ source: round.source, message, ...place });
		}
	}
	const guessed = report.rounds.filter(({ isGuessed }) => isGuessed);
	const fitted = guessed.filter(({ schemes }) => schemes.length > 0);
	if (fitted.length > 0 && fitted.length < guessed.length) {
		report.findings.push(finding("name_the_scheme", "note", NAME_THE_SCHEME));
	}
	report.findings.push(...schemeNotes(report.rounds));
	const verdict = verdictOf([
		...report.findings,
		...report.rounds.flatMap(({ findings }) => findings),
	]);
	const isWhole = report.rounds.length && !report.unreadable.length;
	return { ...report, verdict: isWhole || verdict === "failed" ? verdict : "unreadable" };
}

// ==== verifier/bet-form.js ====
// The form for one bet at another site. It also supplies what a pasted bet lacks.

const SEED_BOXES = (["serverSeed", "hash", "clientSeed", "nonce"]);
const HAND_BOXES = ["player", "split", "dealer", "dealt", "held", "final", "cards"];
const BET_BOXES = ["scheme", ...SEED_BOXES, ...HAND_BOXES];
const HANDS_OF_GAME = {
	blackjack: ["player", "split", "dealer"],
	baccarat: ["player", "dealer"],
	videopoker: ["dealt", "held", "final"],
	hilo: ["cards"],
};
const TITLE_WORDS = {
	stake: "Stake",
	duel: "Duel",
	bcgame: "BC.Game",
	housebets: "HouseBets",
	liqd: "LIQD",
	videopoker: "video poker",
	2019: "until April 2020",
};

/** The scheme of the one bet on show, if it has just one. */
let foundScheme = "";
let chosenGame;

const betField = (name) => field(`bet-${name}`);

function schemeTitle(name) {
	return name
		.split("-")
		.map((word) => TITLE_WORDS[word] ?? word)
		.join(" ");
}

function showHandFields() {
	const scheme = SCHEMES.get(betField("scheme").value || foundScheme);
	const wanted = scheme ? HANDS_OF_GAME[scheme.game] : HAND_BOXES;
	for (const name of HAND_BOXES) {
		const label = (betField(name).parentElement);
		// A field that holds something is used, so it must stay in view.
		label.hidden = !wanted.includes(name) && !betField(name).value;
	}
	chosenGame = SCHEMES.get(betField("scheme").value)?.game;
	byId("bet-order").textContent = scheme ? `The order of the draw: ${scheme.order}.` : "";
}

/** Cards of the game that was chosen before would make a bet on this one fail. */
function onSchemeChange() {
	const game = SCHEMES.get(betField("scheme").value)?.game;
	if (game && chosenGame && game !== chosenGame) {
		const others = HAND_BOXES.filter((name) => !HANDS_OF_GAME[game].includes(name));
		for (const name of others) betField(name).value = "";
	}
	showHandFields();
}

function prepareBetForm() {
	for (const name of SCHEMES.keys()) {
		const option = el("option", "", schemeTitle(name));
		option.value = name;
		betField("scheme").append(option);
	}
	betField("scheme").addEventListener("change", onSchemeChange);
}

function betFieldTitle(name) {
	const label = betField(name).previousSibling?.textContent ?? name;
	return label.split(",")[0].trim();
}

function readBetForm() {
	const entries = BET_BOXES.map((name) => [name, betField(name).value]);
	return (Object.fromEntries(entries));
}

const EMPTY_BET = (
	Object.fromEntries(BET_BOXES.map((name) => [name, ""]))
);

function isBetFormFilled() {
	return BET_BOXES.some((name) => betField(name).value);
}

function clearBetForm() {
	for (const name of BET_BOXES) betField(name).value = "";
}

// Show in the empty fields what a single pasted bet has already, and mark the fields at fault.
function reflectInBetForm(report) {
	const bet = report?.rounds.length === 1 ? report.rounds[0] : undefined;
	for (const name of SEED_BOXES) {
		betField(name).placeholder = betField(name).value ? "" : visible(`${bet?.[name] ?? ""}`);
	}
	for (const name of BET_BOXES) {
		const isWrong = !!report?.unreadable.some((refusal) => refusal.field === name);
		betField(name).setAttribute("aria-invalid", `${isWrong}`);
	}
	foundScheme = bet?.schemes.length === 1 && !betField("scheme").value ? bet.schemes[0] : "";
	const unchosen = foundScheme ? `Found: ${schemeTitle(foundScheme)}` : "Not listed, or not sure";
	byId("bet-any-scheme").textContent = unchosen;
	showHandFields();
}

function openBetForm(name) {
	byId("bet").setAttribute("open", "");
	const firstHand = HAND_BOXES.find((hand) => !betField(hand).parentElement?.hidden);
	betField(name === "cards" && firstHand ? firstHand : name).focus();
}

// ==== verifier/pile.js ====
// A row of cards under a title, with each card marked that is not the one due.

const CARDS_AT_ONCE = 60;

const sideBySide = (stated, due) =>
	Array.from({ length: Math.max(stated.length, due.length) }, (_, i) => [stated[i], due[i]]);

function drawnCard(label, faces) {
	if (label === undefined) return cardBack();
	return faces ? smallCard(label) : namedCard(label);
}

const wrongCard = (card, note) => el("span", "noted wrong", card, el("span", "", note));

const titledRow = (title, cards) => el("div", "seat", el("p", "", ...title), cards);

function pile(title, stated, due, faces) {
	const name = faces ? cardName : visible;
	const pairs = sideBySide(stated, due);
	// The first wrong card is never left behind the button.
	const step = Math.max(CARDS_AT_ONCE, pairs.findIndex(([found, right]) => found !== right) + 1);
	const compared = ([found, right]) => {
		const card = drawnCard(found, faces);
		if (found === right) return card;
		if (right === undefined) return wrongCard(card, "one too many");
		return wrongCard(card, `${found === undefined ? "missing:" : "should be"} ${name(right)}`);
	};
	return titledRow(title, paged(el("div", "row"), pairs, compared, step));
}

// ==== verifier/result-list.js ====
// Games, draws or bets as rows that open. A closed row tells its verdict, its place and its cause.

const MOST_OPEN = 3;

function resultList(items, rowOf) {
	return paged(el("div", ""), items, (item, place) => {
		const { kind, verdict, title, sources, cause, content } = rowOf(item);
		const more = sources.length > 1 ? ` and ${grouped(sources.length - 1)} more` : "";
		const summary = [
			tag(verdict, verdict),
			" ",
			...title,
			el("span", "soft", ` in ${placeText(sources[0])}${more}`),
			cause && el("span", "cause", findingText(cause)),
		];
		const node = folded(summary, content, items.length <= MOST_OPEN || (place === 0 && !!cause));
		node.className = `game ${kind}`;
		return node;
	});
}

// ==== verifier/bets.js ====
// Bets at other sites: the verdict on them all, and each one's cards and seeds.

const SENTENCES = {
	consistent: "The server seed fits its hash, and the stated cards follow from the seeds.",
	partial: "Nothing was found false, but not all of it could be checked.",
	failed: "These seeds, hash and cards do not fit together. Check your copy of them first.",
	unreadable: UNREADABLE,
};
const NOT_SHOWN =
	"A bet is never more than consistent: nothing here shows that you saw the hash before you chose " +
	"your seed. The rules of play and the payout are not checked.";
const NOT_EVIDENCE =
	"A site's record is not signed, so this shows that a value here is wrong, not who made it so.";
const SLIP =
	"These values do not fit together, but a seed seems to be miscopied. If it is just as the site " +
	"shows it, the check has failed.";
const GUESSED =
	"No site and game was named, so all were tried, and wrong cards can fit one by chance. Choose " +
	"yours in the form, if it is listed.";
const FORM_ADDED = "What the form holds was taken as part of what you pasted or dropped.";
const FIELD_FOR = { not_revealed: "serverSeed", no_hash: "hash", no_cards: "cards" };

const HAND_TITLES = {
	player: "Player",
	split: "Second hand",
	dealer: "Dealer",
	banker: "Banker",
	dealt: "First five",
	held: "Held",
	final: "Final five",
	cards: "Cards as stated",
};

const worstFirst = (bets) =>
	WORST_FIRST.flatMap((worst) => bets.filter(({ verdict }) => verdict === worst));

function missingField({ rounds, unreadable }) {
	if (rounds.length + unreadable.length !== 1) return undefined;
	const [bet] = rounds;
	if (!bet) return unreadable[0].lacks;
	if (bet.schemes.length !== 1 && bet.serverSeed) return "scheme";
	return bet.findings.map(({ code }) => FIELD_FOR[code]).find(Boolean);
}

function betVerdictView(report, hasFormAdded, startAnother) {
	const { verdict, rounds, findings, unreadable } = report;
	const bets = worstFirst(rounds);
	const worst = bets.at(0);
	const slips =
		bets.length === 1 && verdict === "failed" ? bets[0].findings.filter(isSlipInASeed) : [];
	const causes =
		slips.length > 0
			? slips
			: (worst?.findings ?? []).filter(({ code }) => code !== "possible_deal");
	const refusals = unreadable.map(({ source, field, message }) => ({
		source: field ? `${betFieldTitle(field)}, in the form` : source,
		message,
	}));
	const missing = missingField(report);
	const verdicts = bets.length > 1 ? `: ${tally(bets.map((bet) => bet.verdict))}` : "";
	const detail = [
		bets.length > 1 && causes.length > 0 && el("p", "", `In ${placeText(bets[0].source)}:`),
		findingList([...causes, ...findings]),
		refusalList(refusals),
		bets.some(({ isGuessed }) => isGuessed) && el("p", "", el("strong", "", GUESSED)),
		hasFormAdded && worst && el("p", "", FORM_ADDED),
		verdict === "failed" && el("p", "", NOT_EVIDENCE),
		verdict === "consistent" && el("p", "", NOT_SHOWN),
		missing && button("Add what is missing", () => openBetForm(missing)),
		worst && button("Check another bet", startAnother),
		worst && el("p", "soft", counted(bets.length, "bet"), verdicts),
	];
	if (slips.length > 0) return verdictBanner("slip", { sentence: SLIP, detail });
	return verdictBanner(verdict, { sentence: SENTENCES[verdict], detail });
}

function cardRows(bet) {
	// Cards can differ without being wrong, as where a site's seating is not known.
	const hasWrongCards = hasFinding(bet, "cards_mismatch");
	const rows = Object.entries(bet.stated).map(([name, cards]) => {
		const due = bet.hands[name] ?? (name === "cards" ? bet.cards : []);
		const stated = cards.map((card) => (card === "?" ? undefined : card));
		const expected = stated.map((card, at) => (card && hasWrongCards ? (due[at] ?? card) : card));
		return pile([HAND_TITLES[name]], stated, expected, true);
	});
	if (bet.cards.length > 0) rows.push(pile(["What the seeds deal"], bet.cards, bet.cards, true));
	return rows;
}

function betView(bet) {
	const { schemes, serverSeed, hash, clientSeed, nonce } = bet;
	const rows = cardRows(bet);
	return [
		rows.length > 0 && el("section", "hand", el("div", "felt", ...rows)),
		findingList(bet.findings),
		facts([
			["Site and game", schemes.map(schemeTitle).join(", or ")],
			["Server seed", serverSeed === null ? "not revealed" : quoted(serverSeed)],
			["Its hash", hash ? code(hash) : "not given"],
			["Client seed", clientSeed && quoted(clientSeed)],
			["Nonce", `${nonce}`],
		]),
	];
}

function betList(bets) {
	return resultList(worstFirst(bets), (bet) => ({
		kind: "bet",
		verdict: bet.verdict,
		title: [`Bet with nonce ${bet.nonce}`],
		sources: [bet.source],
		cause: bet.findings.find(({ weight }) => weight !== "note"),
		content: () => betView(bet),
	}));
}

// ==== verifier/local-time.js ====
// Times as the user reads and types them, in this device's zone.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const offsetAt = (time) => -new Date(time).getTimezoneOffset() * MINUTE;

function localAndUtc(time) {
	if (!hasCalendarDate(time) || offsetAt(time) === 0) return utcText(time);
	const local = utcText(time + offsetAt(time)).replace("UTC", "your time");
	return `${local} (${utcText(time)})`;
}

// A time with a zone, or else in this device's. NaN if it is neither.
function typedTime(text) {
	const zoned = parseTime(text);
	if (!Number.isNaN(zoned)) return zoned;
	const onTheClock = parseTime(`${text.trim()}Z`);
	// When clocks go back, an hour comes twice. The later one cannot make a late id look early.
	const later = onTheClock - offsetAt(onTheClock + DAY);
	const earlier = onTheClock - offsetAt(onTheClock - DAY);
	return later + offsetAt(later) === onTheClock ? later : earlier;
}

// ==== verifier/name-search.js ====
// "Where am I?": a name's chances in a draw and, where that is known, how it fared.

const MOST_SUGGESTIONS = 5;
const MOST_WINS_LISTED = 10;
const NAMES_PER_TURN = 4096;
// Greek and Cyrillic use these too. The marks of other scripts tell names apart, and stay.
const LATIN_ACCENTS = /[\u0300-\u036f]/g;

const searchKey = (name) =>
	name
		.normalize("NFKD")
		.replace(/[\s\p{Cf}]/gu, "")
		.replace(LATIN_ACCENTS, "")
		.replaceAll("’", "'")
		.toUpperCase();

// Each spelling that matches has its own standing, because the draw takes it for another name.
async function search(query, entries, outcome) {
	const wanted = searchKey(query);
	const standings = new Map();
	const similar = new Set();
	for (const [at, name] of entries.entries()) {
		if (at % NAMES_PER_TURN === 0) await giveWay();
		const key = searchKey(name);
		if (key === wanted) {
			const standing = standings.get(name) ?? { name, chances: 0, bestPlace: 0, wins: [] };
			standing.chances++;
			standings.set(name, standing);
		} else if (similar.size < MOST_SUGGESTIONS && key.includes(wanted)) {
			similar.add(name);
		}
	}
	outcome?.order.forEach((entry, at) => {
		const standing = standings.get(entries[entry]);
		if (standing && standing.bestPlace === 0) standing.bestPlace = at + 1;
	});
	outcome?.winners.forEach(({ name }, at) => standings.get(name)?.wins.push(at + 1));
	return { standings: [...standings.values()], similar: [...similar] };
}

function howItFared({ chances, bestPlace, wins }, size) {
	const place = `${chances > 1 ? "Best place" : "Place"} in the whole order`;
	const listed = wins.slice(0, MOST_WINS_LISTED).map(grouped).join(", ");
	const more = wins.length > MOST_WINS_LISTED ? ` (${grouped(wins.length)} times in all)` : "";
	const won = wins.length > 0 ? `Won, as winner ${listed}${more}.` : "Did not win.";
	return `${won} ${place}: ${grouped(bestPlace)} of ${grouped(size)}.`;
}

function standingView(standing, { offer, results }, result) {
	const size = offer.entries.length;
	const listed = ` is on the list, with ${counted(standing.chances, "chance")} in ${grouped(size)}. `;
	const line = el("li", "", quoted(standing.name), listed);
	const places = result?.outcome?.order.length ?? size;
	if (result?.beacon === "confirmed") {
		line.append(el("strong", "", howItFared(standing, places)));
	} else if (result) {
		line.append(tag("partial", "not checked"), " If the file's round is the true one: ");
		line.append(howItFared(standing, places));
	} else if (results.length > 0) {
		line.append("Its place is not known until the round is confirmed.");
	} else {
		line.append("There are no winners yet.");
	}
	return line;
}

async function answerView(query, draw, result) {
	const { standings, similar } = await search(query, draw.offer.entries, result?.outcome);
	if (standings.length === 0) {
		return el(
			"div",
			"",
			el("p", "", quoted(query), " is not on the list."),
			similar.length > 0 && el("p", "soft", "Some names that contain it:"),
			el("ul", "", ...similar.map((name) => el("li", "", quoted(name)))),
		);
	}
	return el(
		"div",
		"",
		standings.length > 1 && el("p", "", "The draw counts these spellings as different names."),
		paged(el("ul", ""), standings, (standing) => standingView(standing, draw, result), 10),
	);
}

function nameSearch(draw, result) {
	const box = el("input", "");
	box.required = true;
	box.spellcheck = false;
	const answer = el("div", "answer");
	answer.setAttribute("aria-live", "polite");
	const form = el("form", "", el("label", "", "Your name", box), el("button", "", "Find"));
	form.autocomplete = "off";
	form.addEventListener("submit", async (event) => {
		event.preventDefault();
		const query = box.value;
		const view = await answerView(query, draw, result);
		// A slow search must not answer for a name that has been changed since.
		if (box.value === query) answer.replaceChildren(view);
	});
	box.addEventListener("input", () => answer.replaceChildren());
	return el("section", "search", el("h3", "", "Where am I?"), form, answer);
}

// ==== verifier/round-text.js ====
// A round of drand, read from what a person copied. Whatever is recognisably a slip is refused
// here, because a wrong copy that reached the verifier would fail an honest draw.

const SIGNATURE_DIGITS = 96;
const RANDOMNESS_DIGITS = 64;
const LONGEST_COPY = 2000;
const MEMBER_NAME = /(?<![a-z_])(round|randomness|signature)(?![a-z_])/;
// Firefox's JSON viewer copies tabs and line breaks where JSON has colons and commas.
const PUNCTUATION = /[\s\p{Cf}"'\x60‘’“”:,{}]/gu;

const COPY_AGAIN = "Copy all that drand's page shows.";
const CUT_SHORT = `This looks cut short. ${COPY_AGAIN}`;
const NOT_A_ROUND =
	`This is not a whole signature (${SIGNATURE_DIGITS} characters from 0-9 and a-f) or ` +
	`randomness (${RANDOMNESS_DIGITS}). ${COPY_AGAIN}`;
const OTHER_CHAIN = "This is from another of drand's chains. Draws use the one called quicknet.";

const isHex = (text, digits) => text.length === digits && /^[0-9a-f]*$/.test(text);

const withoutPunctuation = (text) => text.toLowerCase().replace(PUNCTUATION, "");

function membersIn(text) {
	const [, ...namesAndValues] = text.toLowerCase().split(MEMBER_NAME);
	const members = new Map();
	for (let at = 0; at < namesAndValues.length; at += 2) {
		members.set(namesAndValues[at], withoutPunctuation(namesAndValues[at + 1]));
	}
	return members;
}

function looksLikeRelayAnswer(text) {
	if (text.length > LONGEST_COPY || text.includes("fairdeal")) return false;
	const members = membersIn(text);
	return members.has("randomness") || (members.has("round") && members.has("signature"));
}

function looksLikeBareValue(text) {
	if (text.length > LONGEST_COPY) return false;
	const value = withoutPunctuation(text);
	return isHex(value, SIGNATURE_DIGITS) || isHex(value, RANDOMNESS_DIGITS);
}

function valuesIn(text) {
	const members = membersIn(text);
	if (members.size > 0) return Object.fromEntries(members);
	const value = withoutPunctuation(text);
	return value.length === RANDOMNESS_DIGITS ? { randomness: value } : { signature: value };
}

// Rejects with an `UnreadableError` that tells the user what to do.
async function readRoundText(text, assumedRound) {
	if (/fairdeal|beacon_signature/i.test(text)) {
		throw new UnreadableError("This is from the draw's own file. The value must come from drand.");
	}
	if (text.length > LONGEST_COPY) throw new UnreadableError(NOT_A_ROUND);
	if (/previous_signature/i.test(text)) throw new UnreadableError(OTHER_CHAIN);
	const isUnclosed = text.includes("{") && !text.includes("}");
	if (isUnclosed || text.includes("…")) throw new UnreadableError(CUT_SHORT);

	const { round: statedRound, signature, randomness } = valuesIn(text);
	const isWhole =
		(signature !== undefined || randomness !== undefined) &&
		(signature === undefined || isHex(signature, SIGNATURE_DIGITS)) &&
		(randomness === undefined || isHex(randomness, RANDOMNESS_DIGITS));
	if (!isWhole) throw new UnreadableError(NOT_A_ROUND);
	if (randomness === CHAIN_HASH) {
		throw new UnreadableError(`This is part of the link's address. ${COPY_AGAIN}`);
	}
	const round = statedRound === undefined ? assumedRound : Number(statedRound);
	if (!round || !Number.isSafeInteger(round)) {
		throw new UnreadableError(`This does not say which round it is. ${COPY_AGAIN}`);
	}
	const copy = { round, signature, randomness };
	await readRounds([copy]).catch(() => {
		throw new UnreadableError(`Its signature and randomness do not go together. ${COPY_AGAIN}`);
	});
	return copy;
}

// As `readRoundText`, for the box of one draw.
async function readRoundTextFor(text, id, { offer, results }) {
	const copy = await readRoundText(text, offer.round);
	if (copy.round !== offer.round) {
		throw new UnreadableError(
			`This is round ${copy.round}, but the draw needs round ${offer.round}.`,
		);
	}
	const { randomness } = copy;
	// Each of these has the length of a randomness.
	if (randomness === id) {
		throw new UnreadableError(`This is the draw's id, not its round. ${COPY_AGAIN}`);
	}
	if (randomness && results.some(({ signature }) => signature.includes(randomness))) {
		throw new UnreadableError(CUT_SHORT);
	}
	return copy;
}

// ==== verifier/round-box.js ====
// The link to a draw's round at drand, and the box for what the user copies from there. The page
// cannot check drand's signatures, so this comparison stands in for that.

const RELAY = "https://api.drand.sh";

function linkToRound(round) {
	const link = el("a", "", `Open round ${round} at drand`);
	link.href = `${RELAY}/${CHAIN_HASH}/public/${round}`;
	link.target = "_blank";
	link.rel = "noreferrer";
	return link;
}

function pasteForm(id, draw, alert, actions) {
	const box = el("textarea", "");
	box.rows = 3;
	box.required = true;
	box.spellcheck = false;
	const form = el(
		"form",
		"",
		el("label", "", "What drand shows", box),
		alert,
		el("button", "primary", "Compare"),
	);
	form.addEventListener("submit", (event) => {
		event.preventDefault();
		readRoundTextFor(box.value, id, draw).then(actions.useRound, (error) => {
			alert.textContent = notUsed(causeOf(error));
		});
	});
	box.addEventListener("input", (event) => {
		alert.textContent = "";
		if (event instanceof InputEvent && event.inputType === "insertFromPaste") form.requestSubmit();
	});
	return form;
}

function copyBesideResult(copy, results) {
	const kind = copy.signature ? "signature" : "randomness";
	const differing = results.find(({ beacon }) => beacon === "invalid");
	return facts([
		["Your copy", code(copy.signature ?? copy.randomness)],
		[`The file's ${kind}`, differing && code(differing[kind])],
	]);
}

// A copy that is in use cannot be edited, so the verdict is always about the value on show.
function roundBox(id, draw, actions) {
	const { offer, copy, results } = draw;
	const alert = alertLine();
	const link = linkToRound(offer.round);
	if (!copy) {
		return el(
			"section",
			"round",
			el("h3", "", "Check the round"),
			el("p", "", link, " (a new tab), copy all that it shows, and paste that here."),
			el("p", "soft", "It must come from drand itself, not from the organiser or the file."),
			pasteForm(id, draw, alert, actions),
		);
	}
	const confirmed = results.some(({ beacon }) => beacon === "confirmed");
	const advice = confirmed
		? ". Your copy counts only if it came from there, not from the organiser or the file."
		: " and check your copy against it. A slip in copying looks just like a false result.";
	return el(
		"section",
		"round",
		el("h3", "", confirmed ? "The round that you copied" : "Your copy differs from the file"),
		copyBesideResult(copy, results),
		el("p", "", link, advice),
		alert,
		button("Copy it again", () => actions.forgetRound(offer.round)),
	);
}

// ==== verifier/draws.js ====
// A public draw: its terms, its round, its winners, and the time by which its id had to be public.

const WINNERS_AT_ONCE = 20;
const LONGEST_WINNER_SHOWN = 256;

const isolated = (text) => el("bdi", "", visible(text));

function whatIsDrawn({ entries, count, distinct }) {
	const drawn = `${counted(count, "winner")} from ${grouped(entries.length)} entries`;
	return distinct ? `${drawn}; no name wins twice` : drawn;
}

function winnerList(winners) {
	const row = ({ name }, at) => {
		const shown =
			name.length > LONGEST_WINNER_SHOWN ? `${name.slice(0, LONGEST_WINNER_SHOWN)}…` : name;
		return el("li", "", el("span", "soft", grouped(at + 1)), isolated(shown));
	};
	return paged(el("ul", "names"), winners, row, WINNERS_AT_ONCE);
}

// The result whose order may be shown: one with the round that the user copied or, while there is
// no copy, one that nothing contradicts.
function usableResult(results) {
	const confirmed = results.find(({ beacon }) => beacon === "confirmed");
	if (confirmed) return confirmed;
	const allAgree = results.every((one) => one.follows && one.signature === results[0].signature);
	return allAgree ? results[0] : undefined;
}

function checkedWinners(winners, results) {
	const source = "from this list and the round that you copied";
	const wrong = results.find(({ follows }) => !follows);
	if (!wrong) {
		return [
			el("h3", "", "Winners"),
			el("p", "soft", `They follow ${source}.`),
			winnerList(winners),
		];
	}
	return [
		el("h3", "", "The true winners"),
		el("p", "", `A result that you gave is false. These were worked out ${source}.`),
		winnerList(winners),
		folded(["What the false result states"], () => [winnerList(wrong.winners)]),
	];
}

function uncheckedWinners(results) {
	const wrong = results.find(({ follows }) => !follows);
	let mark = tag("partial", "not checked");
	let caution = "They follow from the file's own signature, which could be made up.";
	if (wrong?.beacon === "invalid") {
		caution = "They were not compared, since the file's round differs from your copy.";
	} else if (wrong) {
		mark = tag("fail", "wrong");
		caution = "The file's own signature gives others. Check the round to see the true winners.";
	} else if (!usableResult(results)) {
		caution = "The files state different signatures, and at most one is true. Check the round.";
	}
	return [
		el("h3", "", "Winners as the file states them ", mark),
		el("p", "soft", caution),
		winnerList((wrong ?? results[0]).winners),
	];
}

function winnersView(results) {
	if (results.length === 0) {
		const advice = "This is an announcement. Add the result when the organiser publishes it.";
		return [el("h3", "", "No winners yet"), el("p", "soft", advice)];
	}
	const outcome = results.find(({ beacon }) => beacon === "confirmed")?.outcome;
	return outcome ? checkedWinners(outcome.winners, results) : uncheckedWinners(results);
}

function deadlineView({ due, announced }, actions) {
	const deadline = el("strong", "", localAndUtc(due));
	return el(
		"section",
		"deadline",
		el("h3", "", "Was the list public in time?"),
		el("p", "", "The id must have been published before ", deadline, ", when the round is due."),
		announced === null
			? button("Type the id that you saw, and when", actions.askForId)
			: el("p", "", `You say that you had seen it by ${localAndUtc(announced)}.`),
	);
}

function drawView(report, draw, actions) {
	const { game_id: id, findings } = report;
	const { offer, results } = draw;
	const unexpected = "This is not the list whose id you typed. All that follows is about this one.";
	const round = results.length > 0 && roundBox(id, draw, actions);
	const isConfirmed = results.some(({ beacon }) => beacon === "confirmed");
	return [
		offer.label && el("h3", "label", isolated(offer.label)),
		facts([
			["Drawn", whatIsDrawn(offer)],
			["Decided by", `round ${offer.round} of drand's quicknet`],
			["Draw id", code(id)],
		]),
		hasFinding(report, "unexpected_game") && el("p", "alert", unexpected),
		// The round comes first for as long as it is the user's next step.
		!isConfirmed && round,
		el("section", "winners", ...winnersView(results)),
		nameSearch(draw, usableResult(results)),
		deadlineView(draw, actions),
		isConfirmed && round,
		findings.length > 0 && el("section", "", findingList(findings)),
	];
}

// ==== verifier/working.js ====
// One hand's derivation, step by step.

const line = (cell, texts) => el("tr", "", ...texts.map((text) => el(cell, "", `${text}`)));

async function hashStep(text, name, stated) {
	const hash = await sha256Hex(text);
	const outcome = hash === stated ? "✓ the same" : el("span", "", "✕ differs: ", code(stated));
	return facts([
		["Text", code(text)],
		["SHA-256", code(hash)],
		[name, outcome],
	]);
}

async function fromMasterToHandSeed({ offer, reveal }, { n, seed }) {
	const rule = `This hand's seed is the SHA-256 of the master, a colon and ${n}.`;
	if (!reveal) {
		return [el("p", "", `${rule} The master is not revealed, so that cannot be redone.`)];
	}
	return [
		el("p", "", "The master is the operator's secret. Its SHA-256 is the offer's commitment."),
		await hashStep(reveal.master, "Commitment", offer.commitment),
		el("p", "", rule),
		await hashStep(`${reveal.master}:${n}`, "Hand seed", seed),
	];
}

async function working(game, { hand, playerSeed }) {
	const { offer } = game;
	const { blocks, swaps, deck } = await derive(offer, hand, playerSeed);
	const body = el("tbody", "");
	const head = el("thead", "", line("th", ["Place", "Rejected", "Draw", "Swap with", "Card"]));
	return [
		el("h4", "", "1. From the master to the hand seed"),
		...(await fromMasterToHandSeed(game, hand)),
		el("h4", "", "2. The stream of bytes"),
		facts([
			["Hand seed", code(hand.seed)],
			[offer.seals ? "Seeds' hash" : "Player seed", code(playerSeed)],
		]),
		el("p", "", "Each text joins those two, the hand's number and a count. Any tool can hash it."),
		paged(el("div", ""), blocks, ({ text, hash }, k) =>
			facts([
				[`Text ${k}`, code(text)],
				["SHA-256", code(hash)],
			]),
		),
		el("h4", "", "3. The swaps"),
		el(
			"p",
			"",
			"The top of the sorted deck is place 0. From the bottom up, each place swaps with the one " +
				"that the next byte picks (two bytes, above place 255). A value that would favour some " +
				"places is rejected.",
		),
		paged(
			body,
			swaps,
			({ i, rejected, value, j, card }) =>
				line("td", [i, rejected.join(", "), `${value} mod ${i + 1}`, j, visible(card)]),
			100,
			el("table", "", head, body),
		),
		el("h4", "", "4. The deck that results, top first"),
		el("p", "", code(deck.join(typeof offer.deck === "string" ? " " : ", "))),
		offer.deal &&
			el(
				"p",
				"",
				"Cards go out one at a time from the top, starting with the seat after the dealer.",
			),
	];
}

// ==== verifier/hands.js ====
// A hand as the receipt states it, with each card marked that the shuffle does not give.

function table({ hand, expected }, seats, faces) {
	const [stated, due] = [hand.dealt ?? [], expected.dealt ?? []];
	const piles = Array.from({ length: Math.max(stated.length, due.length) }, (_, seat) => {
		const [deals, should] = [seat === hand.dealer, seat === expected.dealer];
		const role = deals ? (should ? "dealer" : "✕ not the dealer") : should && "✕ should deal";
		return () => {
			const title = [seats.title(seat), role && tag("", role)];
			const node = pile(title, stated[seat] ?? [], due[seat] ?? [], faces);
			node.classList.toggle("own", seats.own.includes(seat));
			return node;
		};
	});
	if (hand.turned?.length || expected.turned?.length) {
		piles.push(() => pile(["Turned up"], hand.turned ?? [], expected.turned ?? [], faces));
	}
	return paged(el("div", "felt"), piles, (draw) => draw());
}

function handView(game, statement, findings, seats) {
	const { hand, expected } = statement;
	const faces = typeof game.offer.deck === "string";
	const own = findings.filter((finding) => finding.hand === hand.n);
	const misplaced = sideBySide(hand.deck, expected.deck).filter(([a, b]) => a !== b).length;
	const deck = () =>
		el("div", "felt", pile(["The deck, top first"], hand.deck, expected.deck, faces));
	const steps = () => {
		const node = el("div", "working");
		void working(game, statement).then((parts) => node.append(el("div", "", ...parts)));
		return [node];
	};
	return el(
		"section",
		"hand",
		el("h3", "", `Hand ${hand.n}`),
		own.some((finding) => finding.weight === "fail")
			? tag("fail", "✕ something is wrong")
			: el("span", "soft", "The cards follow from the stated seeds."),
		findingList(own),
		game.offer.deal ? table(statement, seats, faces) : deck(),
		game.offer.deal &&
			folded(
				["The whole deck ", misplaced > 0 && tag("fail", `✕ ${counted(misplaced, "place")} wrong`)],
				() => [deck()],
				misplaced > 0,
			),
		folded(["How this deck was made, step by step"], steps),
	);
}

// ==== verifier/seats.js ====
// Which seats are the user's, and what the game called each seat.

function seatOf({ offer, seeds = [] }, { seat, seed, seen }) {
	if (seat !== undefined) return seat;
	// A ticket that has cards and names no seat is seat 0's, as the verifier takes it.
	if (seen?.length) return 0;
	return offer.seals?.[seeds.indexOf(seed)]?.seat;
}

function seatsOf(game, tickets, seatNames) {
	const own = [...new Set(tickets.flatMap(({ document }) => seatOf(game, document) ?? []))];
	const { offer } = game;
	const gameName = offer.game?.name ?? "";
	const ownSeat = own.length === 1 ? own[0] : undefined;
	const names = Object.hasOwn(seatNames, gameName) ? seatNames[gameName](offer, ownSeat) : [];
	const nameOf = (seat) => (own.includes(seat) ? "You" : names?.[seat]);
	return {
		own,
		title: (seat) => (nameOf(seat) ? `${nameOf(seat)} (seat ${seat})` : `Seat ${seat}`),
		named: (message) =>
			message.replace(/\bseat (\d+)\b/, (said, seat) => {
				const name = nameOf(Number(seat));
				return name ? `${said} (${name})` : said;
			}),
	};
}

// ==== verifier/typed-verdict.js ====
// What the banner says when all that failed is a value that the user typed. A slip in typing looks
// just like a swapped seed or game, so it shows both values and accuses no one.

const isFromTyping = ({ code, message }) =>
	code === "unexpected_game" ||
	code === "unexpected_key" ||
	(code.startsWith("unexpected_") && message.startsWith("you typed"));

function shownVerdict({ verdict, findings }) {
	const fails = findings.filter(({ weight }) => weight === "fail");
	return fails.length > 0 && fails.every(isFromTyping) ? "differs" : verdict;
}

// How many characters two texts share at their start, and then at their end.
function sharedEnds(one, other) {
	const shorter = Math.min(one.length, other.length);
	let start = 0;
	while (start < shorter && one[start] === other[start]) start++;
	let end = 0;
	while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
	return { start, end };
}

function marked(text, other) {
	const characters = [...text];
	const { start, end } = sharedEnds(characters, [...other]);
	const part = (from, to) => visible(characters.slice(from, to).join(""));
	const last = characters.length - end;
	return el("code", "", part(0, start), el("mark", "", part(start, last)), part(last));
}

function bothValues(what, typed, stated, ifRight) {
	const likeness = (text) => {
		const { start, end } = sharedEnds([...typed], [...text]);
		return start + end;
	};
	const [nearest] = [...stated].sort((a, b) => likeness(b) - likeness(a));
	const title = new Set(stated).size > 1 ? `The nearest ${what} here` : `The file's ${what}`;
	return [
		facts([
			[`The ${what} you typed`, marked(typed, nearest ?? typed)],
			[title, nearest === undefined ? "none" : marked(nearest, typed)],
		]),
		el("p", "", `If you typed it right, the check has failed: ${ifRight}`),
	];
}

function typedWording({ games, typed, examined }) {
	const idsWith = (code) =>
		games
			.filter(({ findings }) => findings.some((one) => one.code === code && isFromTyping(one)))
			.map((game) => game.game_id);
	const gameOf = (id) =>
		examined.games.get(id) ?? examined.privateGames.get(id);

	const detail = [];
	const otherIds = idsWith("unexpected_game");
	if (otherIds.length > 0 && examined.sources.has(typed.id)) {
		const advice =
			"One file has the id that you typed, and the others fail. Remove them or the id.";
		detail.push(el("p", "", advice));
	} else if (otherIds.length > 0) {
		const ifRight = otherIds.every((id) => examined.draws.has(id))
			? "this is not the list, the time or the terms that were announced."
			: "this is not the game that you were offered.";
		detail.push(...bothValues("id", typed.id, otherIds, ifRight));
	}
	const seeds = gameOf(typed.id)?.seeds ?? [];
	const hasOtherSeed = idsWith("unexpected_seed").length > 0;
	if (idsWith("unexpected_cards").length > 0 || (hasOtherSeed && seeds.includes(typed.seed))) {
		const ifRight = "If you typed the seat right, the check has failed.";
		detail.push(el("p", "", `The receipt does not have your seed at that seat. ${ifRight}`));
	} else if (hasOtherSeed) {
		detail.push(...bothValues("seed", typed.seed, seeds, "the operator did not use your seed."));
	}
	const otherwiseSigned = idsWith("unexpected_key");
	if (otherwiseSigned.length > 0) {
		const keys = otherwiseSigned.flatMap((id) => gameOf(id)?.offer.operator_key ?? []);
		detail.push(...bothValues("key", typed.key, keys, "that key did not sign this."));
	}
	return { sentence: "Check your typing: what you typed is not what the file states.", detail };
}

// ==== verifier/judging.js ====
// From the receipts, draws and tickets that the user has supplied to all that the page says of them.

const troublesOf = ({ findings }) =>
	findings.filter((finding) => finding.weight !== "note" && !isFromTyping(finding));

// Worst first. Of games with one verdict, those with the rarest trouble come first, so that a
// missing hand is not lost among a hundred games that merely ended early.
function inOrderToShow(games) {
	const gamesByCode = new Map();
	const codesOf = (game) => troublesOf(game).map(({ code }) => code);
	for (const code of games.flatMap((game) => [...new Set(codesOf(game))])) {
		gamesByCode.set(code, (gamesByCode.get(code) ?? 0) + 1);
	}
	const ranked = games.map((game) => ({
		game,
		badness: WORST_FIRST.indexOf(game.verdict),
		alike: codesOf(game).reduce(
			(fewest, code) => Math.min(fewest, gamesByCode.get(code) ?? 0),
			games.length + 1,
		),
	}));
	return ranked.sort((a, b) => a.badness - b.badness || a.alike - b.alike).map(({ game }) => game);
}

function ticketsByUse(held, { games, privateGames, draws, sources }) {
	const isIgnored = ({ document: ticket }) =>
		draws.has(ticket.game_id) ||
		(isPrivateTicket(ticket) ? games : privateGames).has(ticket.game_id);
	const withReceipt = held.filter(({ document }) => sources.has(document.game_id));
	return {
		relied: withReceipt.filter((ticket) => !isIgnored(ticket)),
		ignored: withReceipt.filter(isIgnored),
		withoutReceipt: held.filter(({ document }) => !sources.has(document.game_id)),
	};
}

function seatsByGame({ games, privateGames }, relied, seatNames) {
	const ticketsOf = new Map();
	for (const ticket of relied) addToGroup(ticketsOf, ticket.document.game_id, ticket);
	const seats = new Map();
	for (const [id, game] of [...games, ...privateGames]) {
		seats.set(id, seatsOf(game, ticketsOf.get(id) ?? [], seatNames));
	}
	return seats;
}

function withSeatNames(game, seats) {
	if (!seats) return game;
	// Only a hand's findings are reworded, since others quote seeds, which must stay as they are.
	const findings = game.findings.map((finding) =>
		finding.hand ? { ...finding, message: seats.named(finding.message) } : finding,
	);
	return { ...game, findings };
}

function typedTicket({ id, seed, seat }, format) {
	const text = JSON.stringify({ format, game_id: id, seed, seat: seat ? Number(seat) : undefined });
	return seed ? [{ name: "typed in", text, typed: true }] : [];
}

async function judge(inputs, typed, options, seatNames) {
	const { id, seat, key, announced } = typed;
	const textsOf = (...kinds) =>
		inputs.filter(({ kind }) => kinds.includes(kind)).map(({ name, text }) => ({ name, text }));
	const asked = { ...options, expect: id || undefined, keys: key ? [key] : undefined, announced };
	let tickets = [...textsOf("ticket"), ...typedTicket(typed, TICKET_FORMAT)];
	let examined = await examine(textsOf("receipt", "draw"), tickets, asked);
	// A ticket must be of its game's version, which is known only now.
	if (seat && examined.privateGames.has(id)) {
		tickets = [...textsOf("ticket"), ...typedTicket(typed, PRIVATE_TICKET_FORMAT)];
		examined = await examine(textsOf("receipt", "draw"), tickets, asked);
	}
	const { report } = examined;
	const lost = inputs.flatMap(({ name, trouble }) =>
		trouble ? [{ source: name, message: trouble }] : [],
	);
	const byUse = ticketsByUse(await readInputs(tickets, "tickets", readAnyTicket, []), examined);
	const seats = seatsByGame(examined, byUse.relied, seatNames);
	const games = report.games
		.filter((game) => !hasFinding(game, "no_receipt"))
		.map((game) => withSeatNames(game, seats.get(game.game_id)));
	return {
		verdict: lost.length && report.verdict !== "failed" ? "unreadable" : report.verdict,
		unreadable: [...lost, ...report.unreadable],
		games: inOrderToShow(games),
		...byUse,
		seats,
		typed,
		examined,
	};
}

// ==== verifier/private-cards.js ====
// A private deal's cards: the user's own, the table's and those shown, with the rest as backs.

function cardDrawer({ offer, master, withProof }, findings) {
	const fails = findings.filter(({ weight }) => weight === "fail");
	// A finding about one card starts with its position.
	const wrong = new Set(fails.map(({ message }) => Number(/^position (\d+)/.exec(message)?.[1])));
	const hasTrueMaster = !!master && !fails.some(({ code }) => code === "commitment_mismatch");
	const proved = new Set(withProof);
	return ({ position, card: label }) => {
		const card = drawnCard(label, typeof offer.deck === "string");
		if (wrong.has(position)) return wrongCard(card, `no. ${position}, wrong`);
		const lacksProof = label !== undefined && !hasTrueMaster && !proved.has(position);
		return el(
			"span",
			"noted",
			card,
			el("span", "", `no. ${position}${lacksProof ? ", no proof" : ""}`),
		);
	};
}

function privateCards(game, findings, seats) {
	if (game.cards.length === 0) return undefined;
	const held = new Map();
	for (const card of game.cards) addToGroup(held, card.to, card);
	const others = [...held.keys()].filter((to) => to !== "table").sort((a, b) => a - b);
	const inOrder = [...seats.own, "table", ...others];
	const draw = cardDrawer(game, findings);
	const row = (to) => {
		const cards = paged(el("div", "row"), held.get(to) ?? [], draw, CARDS_AT_ONCE);
		const node = titledRow([to === "table" ? "The table" : seats.title(to)], cards);
		node.classList.toggle("own", to !== "table" && seats.own.includes(to));
		return node;
	};
	const recipients = [...new Set(inOrder)].filter((to) => held.has(to));
	const unlisted = positionCount(game.offer.piles) - game.cards.length;
	return el(
		"section",
		"hand",
		paged(el("div", "felt"), recipients, row),
		el(
			"p",
			"soft",
			"The number under a card is its position in the deal, which the findings use. A back is a card that " +
				"these receipts do not show.",
			unlisted > 0 && ` They do not list the offer's ${counted(unlisted, "other position")}.`,
		),
	);
}

// ==== verifier/games.js ====
// The games and draws of a report, each in a row that opens to its findings, terms and cards.

const HANDS_IN_VIEW = 20;

// The rows that games of both versions have.
function sharedTerms(id, { offer, seeds }, seats, master) {
	const { deck } = offer;
	const told = (seeds ?? []).map((seed, i) => [
		offer.seals ? `${seats.title(offer.seals[i].seat)}, seed` : "Player seed",
		quoted(seed),
	]);
	return [
		["Game id", code(id)],
		["Label", offer.label && quoted(offer.label)],
		["Commitment", code(offer.commitment)],
		["Master", master ? code(master) : "not revealed"],
		["Signed by", offer.operator_key && code(offer.operator_key)],
		...told,
		["Deck", typeof deck === "string" ? deck : counted(deck.length, "label")],
		["Game", offer.game && code(JSON.stringify(offer.game).slice(0, 1000))],
	];
}

function termsView(rows) {
	const node = folded(["Terms and seeds"], () => [facts(rows)]);
	node.className = "terms";
	return node;
}

function privateGameView({ game_id: id, findings }, game, seats) {
	const { piles } = game.offer;
	return [
		findingList(findings),
		termsView([
			...sharedTerms(id, game, seats, game.master),
			["Piles", `seats ${piles.seats.join(", ")}; table ${piles.table}; stock ${piles.stock}`],
			["Compared with the ticket", counted(game.compared.length, "card")],
		]),
		privateCards(game, findings, seats),
	];
}

function openGameView({ game_id: id, findings }, game, seats) {
	const { offer, reveal, compared } = game;
	const { deal } = offer;
	const present = new Set(game.hands.map(({ hand }) => hand.n));
	const failed = new Set(findings.filter((f) => f.weight === "fail").map((f) => f.hand));
	const wrong = game.hands.filter(({ hand }) => failed.has(hand.n));
	const hands = [...wrong, ...game.hands.filter(({ hand }) => !failed.has(hand.n))];
	return [
		findingList(findings.filter(({ hand }) => hand === null || !present.has(hand))),
		termsView([
			...sharedTerms(id, game, seats, reveal?.master),
			["Deal", deal && `${counted(deal.cards, "card")} to each of ${counted(deal.seats, "seat")}`],
			[
				"Compared with the ticket",
				compared.length ? `opening cards of hand ${compared.join(", ")}` : "no cards",
			],
		]),
		paged(el("div", ""), hands, (hand) => handView(game, hand, findings, seats), HANDS_IN_VIEW),
	];
}

function gameList({ games, seats, examined }, actions) {
	const content = (report) => {
		const id = report.game_id;
		const [draw, game, privateGame, itsSeats] = [
			examined.draws.get(id),
			examined.games.get(id),
			examined.privateGames.get(id),
			seats.get(id),
		];
		if (draw) return drawView(report, draw, actions);
		if (game && itsSeats) return openGameView(report, game, itsSeats);
		if (privateGame && itsSeats) return privateGameView(report, privateGame, itsSeats);
		return [findingList(report.findings), facts([["Game id", code(id)]])];
	};
	return resultList(games, (report) => {
		const { game_id: id, hands } = report;
		const isDraw = examined.draws.has(id);
		const shortId = code(`${id.slice(0, 12)}…`);
		return {
			kind: isDraw ? "draw" : "",
			verdict: shownVerdict(report),
			title: isDraw ? ["Draw ", shortId] : ["Game ", shortId, `, ${counted(hands, "hand")}`],
			sources: examined.sources.get(id) ?? [],
			cause: troublesOf(report)[0],
			content: () => content(report),
		};
	});
}

// ==== verifier/ticket-notes.js ====
// What the banner says of each ticket: that the verdict relies on it, or why it does not.

const TICKETS_IN_VIEW = 5;

const WHERE_TICKETS_ARE =
	"Your ticket is a small file that your game saved before it sent your seed. Look for it " +
	"where you got the receipt: `fairdeal play` prints its path, and the web table downloads both.";

function hasTicketOfAnotherGame({ withoutReceipt, games }) {
	const hasFile = withoutReceipt.some(({ typed }) => !typed);
	return hasFile && games.some((game) => hasFinding(game, "no_ticket"));
}

function whyIgnored({ source, typed, document: ticket }, { examined }) {
	const what = typed ? "The seed that you typed" : placeText(source);
	let cause = "the ticket and its game are of different versions";
	if (examined.draws.has(ticket.game_id)) cause = "it has no effect on a draw";
	else if (typed) cause = "a private deal needs your seat too";
	return el("li", "", `${what} was not used: ${cause}.`);
}

function ticketList(title, tickets, idText, advice) {
	const row = ({ source, document: { game_id: id, seed } }) =>
		el("li", "", `${placeText(source)}: game `, code(idText(id)), ", seed ", quoted(seed));
	return el(
		"div",
		"tickets",
		el("p", "", el("strong", "", `${tickets.length > 1 ? "Tickets" : "Ticket"} ${title}`)),
		paged(el("ul", ""), tickets, row, TICKETS_IN_VIEW),
		el("p", "", advice),
	);
}

function ticketNotes(judged) {
	const { relied, ignored } = judged;
	// A typed id that fits no receipt is shown beside the ids that are here.
	const withoutReceipt = judged.withoutReceipt.filter(({ typed }) => !typed);
	const whenItCounts =
		"A ticket means something only if you saved it yourself, before you sent your seed. If it " +
		"came from the operator or anyone else, remove it.";
	const advice = "Add that game's receipt, or remove the ticket.";
	return [
		paged(el("ul", ""), ignored, (ticket) => whyIgnored(ticket, judged)),
		withoutReceipt.length > 0 && ticketList("with no receipt", withoutReceipt, String, advice),
		relied.length > 0 &&
			ticketList("relied on", relied, (id) => `${id.slice(0, 12)}…`, whenItCounts),
	];
}

// ==== verifier/typing.js ====
// The form for what the user saved: an id, with a seed and a key or the time of seeing it.

const FIELD_NAMES = {
	"game-id": "game id",
	announced: "time",
	seed: "seed",
	seat: "seat",
	key: "key",
};

const NOTHING_TYPED = {
	id: "",
	seed: "",
	seat: "",
	key: "",
	announced: undefined,
	error: "",
};

const isHashOrEmpty = (text) => /^([0-9a-f]{64})?$/.test(text);

function errorIn({ id, seed, seat, key, announced }) {
	if (!isHashOrEmpty(id)) return "An id is 64 characters from 0-9 and a-f.";
	if (!isHashOrEmpty(key)) return "A key is 64 characters from 0-9 and a-f.";
	if (seed && !id) return "A seed needs its game id: together they are the ticket.";
	if (!/^\d{0,4}$/.test(seat)) return "A seat is a number, counted from 0.";
	if (seat && !seed) return "A seat goes with a game id and a seed.";
	if ([...seed].length > 256) return "A seed has at most 256 characters.";
	if (announced && Number.isNaN(announced.getTime())) {
		return "Write the time as 2027-03-01 19:50, or with a zone as 2027-03-01 19:50+01:00.";
	}
	if (announced && !id) return "A time needs the draw id that you saw then.";
	return "";
}

function readTyped() {
	const [id, seat, key] = ["game-id", "seat", "key"].map((name) =>
		field(name).value.trim().toLowerCase(),
	);
	const time = field("announced").value.trim();
	const announced = time ? new Date(typedTime(time)) : undefined;
	const typed = { id, seat, key, seed: field("seed").value, announced };
	return { ...typed, error: errorIn(typed) };
}

function filledFields(onlyDraws) {
	const names = onlyDraws ? { ...FIELD_NAMES, "game-id": "draw id" } : FIELD_NAMES;
	return Object.entries(names)
		.filter(([id]) => field(id).value)
		.map(([, name]) => name);
}

function clearTyped() {
	for (const id of Object.keys(FIELD_NAMES)) field(id).value = "";
}

function askFor(id) {
	byId("saved").setAttribute("open", "");
	field(id).focus();
}

// ==== verifier/draw-verdict.js ====
// What the banner says of draws. It never says more than the report does.

const WINNERS_FOLLOW = "The winners follow from the list and from the round that you copied.";
const OWN_COPY =
	"This holds only if you copied the round from drand itself. A round from the organiser could be " +
	"made up.";
const OWN_RECORD = `${OWN_COPY} You must also have seen that id yourself at that time.`;

const OPEN_QUESTIONS = {
	not_drawn: "An announcement has no winners yet.",
	beacon_not_checked:
		"The winners are not checked yet: copy the round from drand and paste it below.",
	announced_late:
		"Your time is not before the round, so the organiser may have known the round when making " +
		"the list. A time with no seconds counts as the end of its minute.",
};

function failure(draws) {
	const fails = draws.flatMap(({ findings }) => findings).filter((f) => f.weight === "fail");
	// Only this finding stands whatever the user typed or pasted.
	const mismatch = fails.find(({ code }) => code === "winners_mismatch");
	const others = fails.length > 1 && ` (and ${counted(fails.length - 1, "more finding")} below)`;
	if (mismatch) {
		const finding = el("p", "", el("strong", "", visible(mismatch.message)), others);
		const weight = "A draw is not signed, so this shows that a file is wrong, not who made it so.";
		return {
			sentence: "The stated winners do not follow from the list and the file's own signature.",
			detail: [finding, el("p", "", weight)],
		};
	}
	const advice =
		"Check your copy first: both values are below. If it is just what drand shows for that " +
		"round, the result is false.";
	return {
		sentence: "The round in the result differs from the one that you copied.",
		detail: [el("p", "", advice, others)],
	};
}

function drawsWording(verdict, draws) {
	if (verdict === "failed") return failure(draws);
	if (verdict === "partial") {
		const open = Object.entries(OPEN_QUESTIONS)
			.filter(([code]) => draws.some((draw) => hasFinding(draw, code)))
			.map(([, sentence]) => sentence);
		return { sentence: open.join(" "), detail: [] };
	}
	if (verdict === "consistent") {
		const gap = "Nothing here shows that the list was public before that round.";
		return { sentence: `${WINNERS_FOLLOW} ${gap}`, detail: [el("p", "", OWN_COPY)] };
	}
	const inTime = "You saw the list's id before that round, so the list was not made to suit it.";
	return { sentence: `${WINNERS_FOLLOW} ${inTime}`, detail: [el("p", "", OWN_RECORD)] };
}

// ==== verifier/game-verdict.js ====
// What the banner says of games. It never says more than the report does.

const WITH_WHOLE_DECKS = {
	verified:
		"The offer and the seed are the ones in the ticket, and every deck follows from them: the " +
		"operator could not choose the cards.",
	consistent: "Every deck follows from the committed secret and the listed seeds.",
};

// A private deal opens single cards and no deck. These claim less, and hold for both versions.
const WITH_A_PRIVATE_DEAL = {
	verified:
		"The offer and the seed are the ones in the ticket, and each card that is shown follows from " +
		"them: the operator could not choose those cards.",
	consistent:
		"Each card that is shown follows from the operator's commitment and the listed seeds.",
};

const WHY_PARTIAL = {
	hands_missing: "Hands are left out, and nothing is known of their cards.",
	cards_missing: "Cards are left out, and nothing is known of them.",
	hand_unbound: "A hand is not tied to the offer, so it could have been made up later.",
	card_unproven: "A card has no proof, so it could have been made up later.",
	card_withheld: "A card that you should have seen is not shown.",
	not_revealed: "The operator has not revealed its secret. Ask for the game's last receipt.",
	not_ended: "The game is not over in these receipts. Ask for its last one.",
	no_hands: "No hand is shown.",
	no_cards: "No card is shown.",
	ended_early: "The game stopped before its end. A receipt cannot show who stopped it, or why.",
	play_not_checked: "Not all of the play was checked.",
};

const CARDS_HIDDEN = "Cards that stayed face down were not checked.";
const NO_TICKET = "Without the player's ticket, nothing shows that the offer came before the seed.";
const SEED_REUSED =
	"The ticket's seed was used in another game too, so the operator may have known it and " +
	"chosen the cards. Use a new seed for each game.";

const isOwnSeedReused = ({ code, message }) =>
	code === "seed_reused" && message.startsWith("the ticket's seed");

function ticketGaps(games) {
	const isReused = games.some(({ findings }) => findings.some(isOwnSeedReused));
	const lacksTicket = games.some((game) => hasFinding(game, "no_ticket"));
	return [isReused && SEED_REUSED, lacksTicket && NO_TICKET].filter(Boolean).join(" ");
}

function cardsCompared(compared, hands) {
	if (compared === 0) {
		return "No cards were compared with what you saw, since the ticket holds none: compare them yourself.";
	}
	const share = `${grouped(compared)} of ${counted(hands, "hand")}`;
	const rest = compared < hands ? "; the ticket holds none for the rest" : "";
	return `The opening cards that you saw match the receipt in ${share}${rest}.`;
}

function whatWasCompared({ report, games, privateGames }) {
	const total = (shown) => [...shown.values()].reduce((sum, game) => sum + game.compared.length, 0);
	const hands = report.games.reduce(
		(sum, game) => sum + (games.has(game.game_id) ? game.hands : 0),
		0,
	);
	if (privateGames.size === 0) return cardsCompared(total(games), hands);
	const cards = total(privateGames);
	const inPrivate = cards
		? `The receipts match ${counted(cards, "card")} that you saw face up.`
		: "The ticket holds no face-up card to compare: compare the cards yourself.";
	if (games.size === 0) return inPrivate;
	return `Open deals: ${cardsCompared(total(games), hands)} Private deals: ${inPrivate}`;
}

function passed(games, { verdict, examined }) {
	const meanings = examined.privateGames.size > 0 ? WITH_A_PRIVATE_DEAL : WITH_WHOLE_DECKS;
	const allHavePlay = games.every(({ game_id: id }) => examined.games.get(id)?.offer.game);
	const sentences = [
		meanings[verdict],
		allHavePlay && "The recorded play follows the game's rules, and any bot its own.",
		games.some((game) => hasFinding(game, "cards_hidden")) && CARDS_HIDDEN,
		verdict === "verified" ? whatWasCompared(examined) : ticketGaps(games),
	];
	const lacksTicket = games.some((game) => hasFinding(game, "no_ticket"));
	return {
		sentence: sentences.filter(Boolean).join(" "),
		detail: [lacksTicket && el("p", "", WHERE_TICKETS_ARE)],
	};
}

function whereIs(game, { games, examined }) {
	const [source] = examined.sources.get(game.game_id) ?? [];
	return games.length > 1 ? ` (${placeText(source)})` : "";
}

function partial(games, judged) {
	const reasons = Object.entries(WHY_PARTIAL).flatMap(([code, reason]) => {
		const [first, ...others] = games.filter((game) => hasFinding(game, code));
		const finding = first?.findings.find((one) => one.code === code);
		if (!finding) return [];
		const more = others.length ? `, and ${counted(others.length, "more game")}` : "";
		const example = el("span", "soft", findingText(finding), whereIs(first, judged), more);
		return [el("li", "", el("strong", "", reason), " ", example)];
	});
	let sentence = "Nothing was found false, but not everything is shown.";
	if (hasTicketOfAnotherGame(judged)) sentence = "This ticket is for another game.";
	else if (reasons.length === 0) sentence = "A ticket's game has no receipt here.";
	return { sentence, detail: [el("ul", "", ...reasons), el("p", "", ticketGaps(games))] };
}

function failed(games, judged) {
	const fails = games.flatMap((game) =>
		troublesOf(game)
			.filter(({ weight }) => weight === "fail")
			.map((finding) => ({ ...finding, game })),
	);
	const [first] = fails;
	const others = fails.length > 1 && ` (and ${counted(fails.length - 1, "more finding")} below)`;
	const proven = new Set(fails.filter(({ evidence }) => evidence).map(({ code }) => code));
	let weight =
		"This is not evidence against the operator. It shows that a file is wrong, but not who made it so.";
	if (proven.size) {
		weight = `The offer's key signed this, so it is evidence against its holder: ${[...proven].join(", ")}.`;
	} else if (fails.every(({ code }) => code.startsWith("unexpected_"))) {
		weight = "This rests on your own ticket, so it is not evidence that others can check.";
	}
	const sentence = fails.some(({ code }) => code === "unexpected_seed")
		? "The operator did not use the seed that your ticket saved."
		: "Something stated here is false.";
	const cause = el("strong", "", findingText(first));
	return {
		sentence,
		detail: [el("p", "", cause, whereIs(first.game, judged), others), el("p", "", weight)],
	};
}

function gamesWording(games, judged) {
	if (judged.verdict === "failed") return failed(games, judged);
	return judged.verdict === "partial" ? partial(games, judged) : passed(games, judged);
}

// ==== verifier/verdict.js ====
// The verdict on receipts and draws in a sentence, with what it rests on.

// Games and draws each have their own words, which are used if one of them has the verdict.
function wording(judged) {
	const { verdict, examined, withoutReceipt } = judged;
	if (verdict === "unreadable") {
		const advice = judged.games.length > 0 ? " Remove it to see the verdict on the rest." : "";
		return { sentence: UNREADABLE + advice, detail: [] };
	}
	const games = judged.games.filter(({ game_id: id }) => !examined.draws.has(id));
	const draws = judged.games.filter(({ game_id: id }) => examined.draws.has(id));

	const parts = [];
	const lacksReceipt = verdict === "partial" && withoutReceipt.length > 0;
	if (lacksReceipt || games.some((game) => shownVerdict(game) === verdict)) {
		parts.push(["Games", gamesWording(games, judged)]);
	}
	if (draws.some((draw) => shownVerdict(draw) === verdict)) {
		parts.push(["Draws", drawsWording(verdict, draws)]);
	}
	if (parts.length === 1 && (games.length === 0 || draws.length === 0)) return parts[0][1];
	return {
		sentence: parts.map(([subject, { sentence }]) => `${subject}: ${sentence}`).join(" "),
		detail: parts.flatMap(([, { detail }]) => detail),
	};
}

function counts({ games: all, examined: { draws } }) {
	const games = all.filter(({ game_id: id }) => !draws.has(id));
	const hands = games.reduce((sum, game) => sum + game.hands, 0);
	const totals = [];
	if (games.length > 0) totals.push(counted(games.length, "game"), counted(hands, "hand"));
	if (draws.size > 0) totals.push(counted(draws.size, "draw"));
	return totals.join(", ") + (all.length > 1 ? `: ${tally(all.map(shownVerdict))}` : "");
}

function nextStep(judged) {
	const count = judged.withoutReceipt.filter(({ typed }) => !typed).length;
	if (count === 0) {
		return verdictBanner("unreadable", { sentence: "No receipt was found.", detail: [] });
	}
	const title = count === 1 ? "Now add its receipt" : "Now add their receipts";
	const sentence = "A ticket is your own note of a game. The cards are in the operator's receipt.";
	return notice(title, sentence, ...ticketNotes(judged));
}

function verdictView(judged) {
	const { verdict, games, unreadable } = judged;
	if (games.length === 0 && unreadable.length === 0) return nextStep(judged);
	const { seed, seat, id } = judged.typed;
	if (seed && !seat && judged.examined.privateGames.has(id) && verdict !== "failed") {
		const sentence = "This is a private deal, so your seed can be checked only with your seat.";
		const asking = button("Type my seat", () => askFor("seat"));
		return notice("Now add your seat", sentence, asking);
	}
	const onlyTyped = verdict === "failed" && !games.map(shownVerdict).includes("failed");
	return verdictBanner(
		onlyTyped ? "differs" : verdict,
		onlyTyped ? typedWording(judged) : wording(judged),
		refusalList(unreadable),
		el("p", "soft", counts(judged)),
		...ticketNotes(judged),
	);
}

// ==== verifier/answers.js ====
// Which banners and lists the page shows for what the user has supplied.

async function answerOnReceipts(inputs, typed, { supplied, installed, actions, bar }) {
	const options = {
		checkers: installed.checkers,
		rounds: [...supplied.rounds.values()],
		onProgress: (done, total) => (bar.value = done / total),
	};
	const judged = await judge(inputs, typed, options, installed.seatNames);
	const list = gameList(judged, actions);
	return { banner: verdictView(judged), list, draws: [...judged.examined.draws.values()] };
}

async function answerOnBets({ supplied, actions }) {
	const bets = await supplied.checkBets();
	const hasFormAdded = supplied.ofKind("bets").length > 0 && isBetFormFilled();
	return {
		banner: betVerdictView(bets, hasFormAdded, actions.startAnotherBet),
		list: betList(bets.rounds),
		bets,
	};
}

function questionAbout(ticket, { actions }) {
	const confirm = button("I saved it myself: use it", () => {
		ticket.kind = "ticket";
		actions.check();
	});
	const sentence =
		"The text holds a ticket too. It counts only if you saved it before you sent your seed, and " +
		"it did not come from the operator with the receipt.";
	return { banner: notice("Is this your own ticket?", sentence, confirm) };
}

async function answersOnSupplied(context) {
	const { supplied } = context;
	const typed = readTyped();
	const answers = supplied.ofKind("unconfirmed").map((ticket) => questionAbout(ticket, context));
	const inputs = supplied.ofKind("receipt", "ticket", "draw", "unread");
	if (typed.error) {
		answers.push({
			banner: notice("No verdict", "Correct or remove what you typed.", typed.error),
		});
	} else if (inputs.length > 0) {
		answers.push(await answerOnReceipts(inputs, typed, context));
	} else if (filledFields(false).length > 0) {
		const sentence = "What you typed is compared with a receipt or a draw.";
		answers.push({ banner: notice("Now add the file", sentence) });
	}
	if (supplied.ofKind("bets").length > 0 || isBetFormFilled())
		answers.push(await answerOnBets(context));
	if (answers.length === 0) {
		const sentence = "Add a receipt with your ticket, a draw or a bet. Or try an example.";
		answers.push({ banner: notice("Nothing checked yet", sentence, WHERE_TICKETS_ARE) });
	}
	if (supplied.earlierBets.length > 0) {
		const heading = el("h3", "", "Earlier bets, which the verdict above is not about");
		answers.push({ list: el("section", "earlier", heading, betList(supplied.earlierBets)) });
	}
	return answers;
}

async function answersOnExample(inputs, context) {
	const { supplied, actions } = context;
	const answer = await answerOnReceipts(inputs, NOTHING_TYPED, context);
	const sentence = "What you added or typed is kept, and is no part of it.";
	const aside = notice("This is an example", sentence, button("Back to my own", actions.check));
	return supplied.rows().length > 0 ? [{ banner: aside }, answer] : [answer];
}

// ==== verifier/browser-test.js ====
// The self-test at each load, and what the page says of it.

/** Gives the reason why no verdict can be given, or nothing. */
async function testSelf() {
	const failing = (await selfTest()).filter(({ ok }) => !ok).map(({ name }) => name);
	// Without Ed25519 the rest still holds, and the module refuses each signed receipt itself.
	const wrong = failing.filter((name) => name !== "Ed25519");
	const signatures = failing.length
		? "This browser cannot check Ed25519, so signed receipts get no verdict."
		: "Signed receipts can be checked.";
	byId("self-test").textContent = wrong.length
		? "✕ The self-test failed."
		: `✓ SHA-256 self-test passed. ${signatures}`;
	if (!wrong.length) return "";
	return crypto.subtle
		? `This browser gave a wrong answer for: ${wrong.join("; ")}.`
		: "Browsers offer SHA-256 only over HTTPS or from disk. Save this page and open the file.";
}

// ==== verifier/events.js ====
// The page's controls, and drops and pastes anywhere on it.

function onSubmit(id, action) {
	byId(id).addEventListener("submit", (event) => {
		event.preventDefault();
		action();
	});
}

// Text belongs to the field that it lands in, unless it is a whole bet in the form for one.
function isForAField({ target }, data) {
	if (!(target instanceof Element) || !target.matches("input, textarea")) return false;
	return !(target.closest("#betting") && looksLikeBets(data?.getData("text") ?? ""));
}

function listenForDrops({ addFiles, addText }) {
	const receive = (event, data) => {
		event.preventDefault();
		if (data?.files.length) addFiles([...data.files]);
		else if (data?.getData("text").trim()) addText(data.getData("text"));
	};
	document.addEventListener("paste", (event) => {
		if (!isForAField(event, event.clipboardData)) receive(event, event.clipboardData);
	});
	document.addEventListener("dragover", (event) => {
		event.preventDefault();
		document.body.classList.add("dragging");
	});
	document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
	document.addEventListener("drop", (event) => {
		document.body.classList.remove("dragging");
		const data = event.dataTransfer;
		if (data?.files.length || !isForAField(event, data)) receive(event, data);
	});
}

function listen(handlers) {
	for (const name of ["good", "tampered"]) {
		byId(name).addEventListener("click", () => handlers.showExample(name));
	}
	const picker = field("files");
	byId("pick").addEventListener("click", () => picker.click());
	picker.addEventListener("change", () => {
		handlers.addFiles([...(picker.files ?? [])]);
		picker.value = "";
	});
	onSubmit("pasting", () => {
		handlers.addText(field("pasted").value);
		field("pasted").value = "";
	});
	for (const form of ["typing", "betting"]) {
		onSubmit(form, handlers.check);
		byId(form).addEventListener("input", handlers.withdrawVerdict);
	}
	listenForDrops(handlers);
}

// ==== verifier/files.js ====
// A file as an input, however it was saved: UTF-8 or UTF-16, with a mark or not, gzipped or not.

const MOST_BYTES = 64 * 2 ** 20;
const BAD_BYTE = "\udcff";
const TOO_LARGE =
	"larger than 64 MiB, this page's limit; fairdeal verify reads archives of any size";
const ROUND_IN_A_FILE =
	"this looks like a round of drand, but a file could have come from the organiser; " +
	"remove it, and paste the round from drand itself";
const NOT_A_RECEIPT = "this is not a receipt, a ticket, a draw or a site's bet";
const NAMES_ANY_FORMAT = /"format"\s*:\s*"fairdeal/;
const JSON_START = /^\s*[[{]/;
// eslint-disable-next-line no-control-regex
const BINARY = /^%PDF-|[\x00-\x08]/;
const NAMES_DRAW_FORMAT = /"format"\s*:\s*"fairdeal-draw/;
const NAMES_GAME_FORMAT = /"format"\s*:\s*"fairdeal\\?\//;

async function unzipped(file) {
	const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
	const chunks = [];
	for (let size = 0; size <= MOST_BYTES;) {
		const { value } = await reader.read().catch(() => {
			throw new Error("its gzip data is damaged or cut short, or is several files joined");
		});
		if (!value) return new Blob(chunks);
		chunks.push(value);
		size += value.length;
	}
	await reader.cancel();
	throw new Error(TOO_LARGE);
}

function encodingOf([first, second]) {
	if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
	return second === 0 || (first === 0xff && second === 0xfe) ? "utf-16le" : "utf-8";
}

function whyZipIsNotRead(name) {
	if (/\.xlsx$/i.test(name)) return "it is a workbook: `fairdeal check` reads one of bets";
	if (/\.(docx|pptx|od[tsp])$/i.test(name)) return NOT_A_RECEIPT;
	return "it is a zip file: unzip it first, and add the files in it";
}

// Rejects with the cause if the file has no text to give.
async function fileText(file) {
	if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
	let bytes = new Uint8Array(
		await file.arrayBuffer().catch(() => {
			throw new Error("cannot be read; if it is a folder, choose the files in it");
		}),
	);
	if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
		bytes = new Uint8Array(await (await unzipped(file)).arrayBuffer());
	}
	if (String.fromCharCode(...bytes.slice(0, 4)) === "PK\x03\x04") {
		throw new Error(whyZipIsNotRead(file.name));
	}
	const encoding = encodingOf(bytes);
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		// A patched seed would accuse an honest operator. A lone surrogate only spoils its own line.
		return new TextDecoder(encoding).decode(bytes).replaceAll("\ufffd", BAD_BYTE);
	}
}

function spoilage(text) {
	if (!new RegExp(BAD_BYTE, "u").test(text)) return undefined;
	return "it has bytes that are neither UTF-8 nor UTF-16 text; if it was edited, save it as UTF-8";
}

const unread = (name, trouble) => ({ name, kind: "unread", text: "", trouble });

function inputOf(name, text) {
	const startsAsJson = JSON_START.test(text);
	if (!startsAsJson && BINARY.test(text.slice(0, 4096))) return unread(name, NOT_A_RECEIPT);
	if (!NAMES_ANY_FORMAT.test(text)) {
		if (looksLikeBets(text)) return { name, text, kind: "bets" };
		if (!startsAsJson && text.trim()) return unread(name, NOT_A_RECEIPT);
	}
	const onlyDraws = NAMES_DRAW_FORMAT.test(text) && !NAMES_GAME_FORMAT.test(text);
	return { name, text, kind: onlyDraws ? "draw" : kindOf(text) };
}

async function inputFromFile(file) {
	try {
		const text = await fileText(file);
		if (looksLikeRelayAnswer(text)) return unread(file.name, ROUND_IN_A_FILE);
		const input = inputOf(file.name, text);
		const trouble = input.trouble ?? spoilage(text);
		return trouble && input.kind === "bets" ? unread(file.name, trouble) : { ...input, trouble };
	} catch (error) {
		return unread(file.name, causeOf(error));
	}
}

// ==== verifier/example.js ====
// The example game, as it was dealt or with one card changed.

function exampleInputs(example, name) {
	const { receipt, ticket } = structuredClone(example);
	const [hand] = receipt.hands;
	if (name === "tampered") hand.dealt[1][2] = hand.deck.at(-1);
	return [
		inputOf(`the ${name} example`, JSON.stringify(receipt)),
		inputOf("the example's ticket", JSON.stringify(ticket)),
	];
}

// ==== verifier/pasted-text.js ====
// Pasted text as inputs. People paste several documents at once, as they would drop several files.

// Dividing a text does not give way to the page, so a longer one is left whole.
const LONGEST_DIVIDED = 2 ** 21;

function documentsIn(text) {
	if (text.length > LONGEST_DIVIDED) return [];
	const reader = new JsonReader(text);
	const end = text.trimEnd().length;
	const documents = [];
	try {
		while (reader.offset < end) {
			const start = reader.offset;
			reader.document();
			documents.push(text.slice(start, reader.offset));
		}
	} catch (error) {
		if (error instanceof UnreadableError) return [];
		throw error;
	}
	return documents;
}

const oneOnEachLine = (documents) =>
	documents.map((document) => document.replace(/[\r\n]/g, "")).join("\n");

function inputsFromPaste(name, text) {
	const whole = inputOf(name, text);
	const documents = whole.kind === "bets" ? [] : documentsIn(text);
	if (documents.length < 2) return [whole];
	const tickets = documents.filter((document) => kindOf(document) === "ticket");
	const others = documents.filter((document) => kindOf(document) !== "ticket");
	if (tickets.length === 0 || others.length === 0) return [inputOf(name, oneOnEachLine(documents))];
	// An operator could add a ticket of its own to a receipt, so the user is asked about this one.
	return [
		inputOf(name, oneOnEachLine(others)),
		{ name: `the ticket in ${name}`, text: oneOnEachLine(tickets), kind: "unconfirmed" },
	];
}

// ==== verifier/round-paste.js ====
// A round of drand that was pasted on the page at large, and not into a draw's box.

const BARE_VALUE =
	"This alone does not say what it is. Paste an id, a seed, a hash or a round's value into its " +
	"own box.";
const ONE_WORD = /^\s*\w{16,128}\s*$/;

function clearPasteAlert() {
	byId("paste-error").textContent = "";
}

function refuse(cause) {
	const alert = document.querySelector(".draw[open] .round .alert") ?? byId("paste-error");
	alert.textContent = notUsed(cause);
	alert.scrollIntoView({ block: "nearest" });
}

async function useRelayAnswer(text, draws, actions) {
	const copy = await readRoundText(text);
	const needed = draws.map(({ offer }) => offer.round);
	// With no draw yet, the copy waits for one.
	if (needed.length === 0 || needed.includes(copy.round)) actions.useRound(copy);
	else if (needed.length > 1) refuse(`This is round ${copy.round}, which no draw here needs.`);
	else refuse(`This is round ${copy.round}, but the draw needs round ${needed[0]}.`);
}

// Returns false if the text is no round or bare value, and so is to be read as a document.
function takePastedRound(text, draws, actions) {
	if (looksLikeRelayAnswer(text)) {
		useRelayAnswer(text, draws, actions).catch((error) => refuse(causeOf(error)));
		return true;
	}
	if (ONE_WORD.test(text) || looksLikeBareValue(text)) {
		refuse(BARE_VALUE);
		return true;
	}
	return false;
}

// ==== verifier/supplied.js ====
// All that the user has supplied so far, and the list of it with a button to remove each part.

const ROWS_AT_ONCE = 8;

class Supplied {
	inputs = [];
	rounds = new Map();

	earlierBets = [];

	add(added) {
		const key = ({ name, text, trouble }) => `${name}\0${trouble}\0${text}`;
		const byKey = new Map([...this.inputs, ...added].map((input) => [key(input), input]));
		this.inputs = [...byKey.values()];
	}

	checkBets() {
		return checkBets(this.ofKind("bets"), readBetForm());
	}

	/** Keep the present bets' results, so that none of their values is taken for the next bet's. */
	async setBetsAside() {
		const present = this.ofKind("bets");
		const { rounds } = await this.checkBets();
		if (rounds.length === 0) return;
		this.earlierBets.unshift(...rounds);
		this.inputs = this.inputs.filter((input) => !present.includes(input));
		clearBetForm();
	}

	async makeRoomForBets(added) {
		const bets = added.filter(({ kind }) => kind === "bets");
		if (bets.length === 0) return;
		const { rounds, unreadable } = await checkBets(bets, EMPTY_BET);
		if (rounds.length > 0 || unreadable.some(({ lacks }) => lacks)) await this.setBetsAside();
	}

	remove(input) {
		this.inputs = this.inputs.filter((other) => other !== input);
		// What the form holds was part of that bet.
		if (input.kind === "bets" && this.ofKind("bets").length === 0) clearBetForm();
	}

	ofKind(...kinds) {
		return this.inputs.filter(({ kind }) => kinds.includes(kind));
	}

	get onlyDraws() {
		return this.inputs.length > 0 && this.inputs.every(({ kind }) => kind === "draw");
	}

	rows() {
		const rows = [];
		const filled = filledFields(this.onlyDraws);
		if (filled.length) rows.push({ kind: "Typed", name: filled.join(", "), remove: clearTyped });
		if (isBetFormFilled()) rows.push({ kind: "Typed", name: "a bet", remove: clearBetForm });
		for (const round of this.rounds.keys()) {
			rows.push({
				kind: "Copied",
				name: `round ${round}`,
				remove: () => this.rounds.delete(round),
			});
		}
		for (const input of this.inputs) {
			rows.push({ kind: input.kind, name: visible(input.name), remove: () => this.remove(input) });
		}
		if (this.earlierBets.length > 0) {
			const name = counted(this.earlierBets.length, "bet");
			rows.push({ kind: "Earlier", name, remove: () => (this.earlierBets = []) });
		}
		return rows;
	}

	removeAll() {
		this.inputs = [];
		this.earlierBets = [];
		this.rounds.clear();
		clearTyped();
		clearBetForm();
	}

	show(onRemove) {
		// The style sheet then hides what is said of cards, but never a field that holds something.
		document.body.classList.toggle("only-draws", this.onlyDraws);
		byId("game-fields").classList.toggle(
			"for-games",
			!["seed", "seat", "key"].some((id) => field(id).value),
		);

		const rowView = ({ kind, name, remove }) => {
			const removing = button("Remove", (click) => {
				// The second tap of a double one lands on the row that has moved up.
				if (click.detail > 1) return;
				remove();
				onRemove();
			});
			removing.setAttribute("aria-label", `Remove ${name}`);
			return el("li", "", el("span", "", el("strong", "", kind), ` ${name}`), removing);
		};
		const rows = this.rows();
		const all = {
			kind: "All",
			name: counted(rows.length, "input"),
			remove: () => this.removeAll(),
		};
		const listed = rows.length > 1 ? [all, ...rows] : rows;
		byId("inputs").replaceChildren(paged(el("ul", ""), listed, rowView, ROWS_AT_ONCE));
	}
}

// ==== verifier/main.js ====
// The page: what the user has supplied so far, checked afresh at each change.

const supplied = new Supplied();
let draws = [];
let installed;
let broken;
/** Changes that take time, such as reading a file, are made in order and before the next check. */
let changes = Promise.resolve();
let turn = 0;
let pastes = 0;

const actions = {
	check,
	startAnotherBet() {
		change(
			() => supplied.setBetsAside(),
			() => openBetForm("scheme"),
		);
	},
	useRound(copy) {
		supplied.rounds.set(copy.round, copy);
		check();
	},
	forgetRound(round) {
		supplied.rounds.delete(round);
		check();
	},
	askForId: () => askFor("game-id"),
};

function show(answers) {
	draws = answers.flatMap((answer) => answer.draws ?? []);
	byId("verdict").replaceChildren(...answers.flatMap((answer) => answer.banner ?? []));
	byId("games").replaceChildren(...answers.flatMap((answer) => answer.list ?? []));
}

const noVerdict = (sentence, cause) => [
	{ banner: banner("unreadable", "?", "No verdict", sentence, visible(cause)) },
];

function focusVerdict() {
	if (readTyped().error) return;
	byId("verdict").focus({ preventScroll: true });
	byId("verdict").scrollIntoView({ block: "nearest" });
}

async function replaceVerdict(work, afterwards = focusVerdict) {
	const myTurn = ++turn;
	clearPasteAlert();
	const bar = el("progress", "");
	bar.setAttribute("aria-label", "Progress");
	show([{ banner: notice("Checking…", "Checking all that you added.", bar) }]);

	const answer = async () => {
		await changes;
		supplied.show(check);
		byId("typing-error").textContent = readTyped().error;
		return work({ supplied, installed, actions, bar });
	};
	const cause = await broken;
	const ownFault = "This is a fault in the page, and says nothing about any game, draw or bet.";
	const answers = cause
		? noVerdict("The self-test failed, so nothing is checked.", cause)
		: await answer().catch((error) => noVerdict(ownFault, causeOf(error)));
	// A slow check of earlier inputs must not replace the verdict on the present ones.
	if (myTurn !== turn) return;
	show(answers);
	reflectInBetForm(answers.find((answer) => answer.bets)?.bets);
	afterwards();
}

function check() {
	void replaceVerdict(answersOnSupplied);
}

function change(step, afterwards) {
	changes = changes.then(step, step);
	void replaceVerdict(answersOnSupplied, afterwards);
}

/** A verdict must not stay beside values other than those that it rests on. */
function withdrawVerdict() {
	turn++;
	const sentence = "What you typed has changed. Press the button under it to check.";
	show([{ banner: notice("Not checked yet", sentence) }]);
}

function addFiles(files) {
	change(async () => {
		const added = [];
		for (const file of files) added.push(await inputFromFile(file));
		// Files of bets are checked together, unless the form holds values for the earlier ones.
		if (isBetFormFilled()) await supplied.makeRoomForBets(added);
		supplied.add(added);
	});
}

function addText(text) {
	if (takePastedRound(text, draws, actions)) return;
	const added = inputsFromPaste(`pasted text ${++pastes}`, text);
	change(async () => {
		await supplied.makeRoomForBets(added);
		supplied.add(added);
	});
}

function start(protocol, games, example) {
	installed = games;
	broken = testSelf();
	const { checkers } = games;
	const withCheckers = async (receipts, tickets, options) => {
		const cause = await broken;
		if (cause) throw new Error(cause);
		return verify(receipts, tickets, { checkers, ...options });
	};
	Object.assign(window, { fairdeal: { ...protocol, checkers, verify: withCheckers } });

	const showExample = (name) => {
		void replaceVerdict((context) => answersOnExample(exampleInputs(example, name), context));
	};
	byId("fan").append(...["AC", "QH", "JS"].map(smallCard));
	prepareBetForm();
	listen({ addFiles, addText, showExample, check, withdrawVerdict });
	void replaceVerdict(answersOnSupplied, () => {});
}

start(
  { sha256Hex, UnreadableError, gameId, kindOf, derive, examine, verify, ObjectionError, OrderError, Player, selfTest },
  { checkers: { ...$checker_40.checkers }, seatNames: { ...$checker_40.seatNames } },
  {
    receipt: {"format": "fairdeal/1", "offer": {"commitment": "3a1046196be40eec3628aeea44b9b00a4e4eadf2829e897b75c9203bc577f2ad", "capacity": 4, "seed_root": "0947b48feef2d69dc079fdf014297dd5176bc6591b16737389965f098f5a99b1", "deck": "euchre24", "deal": {"seats": 4, "cards": 5, "turned": 1, "first_dealer": 3}, "label": "An example: two hands at a table of four"}, "player_seeds": ["lucky seven"], "hands": [{"n": 1, "seed": "7cebc0e29322d01270ef3222bde706ffc205f4160b8c9e8ba486de7716ee0e0b", "deck": ["QS", "QH", "9S", "KH", "TS", "9C", "TC", "9H", "JC", "AH", "JD", "KD", "KC", "TD", "AD", "AS", "9D", "AC", "JS", "QD", "KS", "QC", "TH", "JH"], "dealer": 3, "dealt": [["QS", "TS", "JC", "KC", "9D"], ["QH", "9C", "AH", "TD", "AC"], ["9S", "TC", "JD", "AD", "JS"], ["KH", "9H", "KD", "AS", "QD"]], "turned": ["KS"]}, {"n": 2, "seed": "708724899acc8534ecefa571cc925f14490d75a50d5e4577ece78ed9eb5cef78", "deck": ["JD", "JC", "JS", "QC", "AS", "KD", "QS", "TD", "AD", "KH", "JH", "9S", "KC", "9H", "AC", "KS", "9C", "QH", "TH", "AH", "TC", "9D", "QD", "TS"], "dealer": 0, "dealt": [["QC", "TD", "9S", "KS", "AH"], ["JD", "AS", "AD", "KC", "9C"], ["JC", "KD", "KH", "9H", "QH"], ["JS", "QS", "JH", "AC", "TH"]], "turned": ["TC"]}], "reveal": {"master": "a6f6310c68d102896c33624263063c43bd0ad9cc4b91e585a34eb83f485d3e85", "hand_count": 2, "ended": "finished"}},
    ticket: {"format": "fairdeal-ticket/1", "game_id": "01849937fec509a7898855da653b7918d08e8ffbff569990ebb01cf28508ff97", "seed": "lucky seven", "seat": 0},
  },
);
