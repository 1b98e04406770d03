// JSON as section 5 reads it. JSON.parse would hide repeated keys and how numbers are spelled.

const MAX_DEPTH = 32;
const HOPELESS_DEPTH = 300;
const MAX_VALUES = 2_000_000;
const NUMBER_TOKEN = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|-?Infinity/y;
const PLAIN_INTEGER = /^(?:0|-?[1-9]\d*)$/;
// eslint-disable-next-line no-control-regex
const ORDINARY_RUN = /[^"\\\x00-\x1f]*/y;
const ESCAPE_TOKEN = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const LONE_SURROGATE = /\p{Surrogate}/u;
const LITERALS = Object.entries({ true: true, false: false, null: null });

/** A document or an option that the protocol refuses. */
export class UnreadableError extends Error {
  name = "UnreadableError";
}

/** Text that stops being JSON before its end, so that it may be another kind of file. */
export class NotJsonError extends UnreadableError {}

/**
 * Somebody's text, in quotes and without control characters, for a message.
 * @param {string} text
 */
export function quote(text) {
  const escape = (/** @type {string} */ odd) => `\\u{${odd.codePointAt(0)?.toString(16)}}`;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}]/gu, escape);
}

/**
 * As `quote`, but short, and with no quotes around a plain word.
 * @param {string | undefined} text
 */
export function excerpt(text) {
  if (text === undefined) return "nothing";
  if (/^[\w/.-]{1,64}$/.test(text)) return text;
  return quote(text.length > 64 ? `${text.slice(0, 64)}...` : text);
}

/** @param {unknown} value */
const isLeaf = (value) => value === null || typeof value !== "object";

/**
 * RFC 8785. With integers only, JSON.stringify spells every leaf as the RFC does.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (isLeaf(value)) return JSON.stringify(value);
  if (Array.isArray(value)) {
    return value.every(isLeaf) ? JSON.stringify(value) : `[${value.map(canonical).join(",")}]`;
  }
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/**
 * A value with the first of rules 4 to 7 that it breaks, if any.
 * @typedef {{value: unknown, fault?: string}} Parsed
 */

/** Bad syntax throws. A broken rule is only noted, so that it spoils just one element of an array. */
export class JsonReader {
  #text;
  #at = 0;
  #values = 0;
  /** @type {(string | number)[]} */
  #path = [];
  /** @type {string | undefined} */
  #fault;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  /** How much of the text has been read. */
  get offset() {
    return this.#at;
  }

  /** @returns {Parsed} */
  document() {
    this.#fault = undefined;
    const value = this.#value();
    return { value, fault: this.#fault };
  }

  /**
   * Step over `mark` if it comes next.
   * @param {string} mark
   */
  take(mark) {
    if (this.#peek() !== mark) return false;
    this.#at++;
    return true;
  }

  /** @param {string} mark */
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

  /** @param {RegExp} token */
  #match(token) {
    token.lastIndex = this.#at;
    if (!token.test(this.#text)) return false;
    this.#at = token.lastIndex;
    return true;
  }

  /** @param {string} cause */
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

  /** @param {string} cause */
  #note(cause) {
    if (this.#fault) return;
    const steps = this.#path.map((key) =>
      typeof key === "number" ? `[${key}]` : `.${excerpt(key)}`,
    );
    this.#fault = `${cause}, at $${steps.join("")}`;
  }

  /** @returns {unknown} */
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

  /** @param {string} spelling */
  #integer(spelling) {
    const number = Number(spelling);
    if (!PLAIN_INTEGER.test(spelling)) this.#note(`${excerpt(spelling)} is not a plain integer`);
    else if (!Number.isSafeInteger(number)) this.#note("a number beyond 2^53 - 1");
    return number;
  }

  #string() {
    const start = this.#at++;
    let escaped = false;
    while (this.#match(ORDINARY_RUN) && this.#text[this.#at] !== '"') {
      if (!this.#match(ESCAPE_TOKEN)) throw this.#notJson("a control character or a bad escape");
      escaped = true;
    }
    const written = this.#text.slice(start + 1, this.#at++);
    /** @type {string} */
    const text = escaped ? JSON.parse(`"${written}"`) : written;
    if (LONE_SURROGATE.test(written) || (escaped && LONE_SURROGATE.test(text))) {
      this.#note("an unpaired surrogate");
    }
    return text;
  }

  #array() {
    /** @type {unknown[]} */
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
    /** @type {Map<string, unknown>} */
    const members = new Map();
    if (this.take("}")) return {};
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
    // Unlike assignment, this keeps "__proto__" as an ordinary member.
    return Object.fromEntries(members);
  }
}

/**
 * The one value that a text holds.
 * @param {string} text
 */
export function parseWhole(text) {
  const reader = new JsonReader(text);
  const parsed = reader.document();
  reader.end();
  return parsed;
}
