// A bet's seeds and nonce as people and sites spell them. An error never quotes a value, since
// one that is out of place may be an address or an id.

import { isBlank, readCards } from "./cards.js";
import { ASK_THE_COMMAND, BetError } from "./bets.js";
import { SCHEMES } from "./schemes.js";

/**
 * @import { Bet, Scheme } from "./bets.js"
 * @typedef {Record<string, unknown>} Fields Values as written, by their field in words.json.
 */

export const MAX_SEED_CHARACTERS = 1024;
export const HASH = /^[\s='"]*(?:0x)?([0-9a-f]{64})[\s='"]*$/i;
// A spreadsheet's marks for text, ="..." and ', cannot be part of a hash or a nonce.
const MARKS = /^[='"]+|[='"]+$/g;
const NONCE = /^(?:(\d+)(?:[.,]00?)?|([1-9]\d{0,2}(?:[,' \xa0\u202f]\d{3}){1,5}))$/;
const SAYS_NOT_REVEALED = /\b(?:reveal(?:ed)?|rotat(?:e|ed|ion|ing)|hidden)\b/i;

/** @type {(name: string) => string} */
export const normalized = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * The look-behind keeps a long run of spaces from taking quadratic time.
 * @type {(text: string) => string}
 */
export const trimmed = (text) => text.replace(/^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g, "");

/** @type {(fields: Fields, name: string) => string} */
function fieldText(fields, name) {
  const text = fields[name] ?? "";
  if (typeof text !== "string") throw new BetError(`the ${name} must be text, in quotes`);
  if (text.length > MAX_SEED_CHARACTERS) {
    throw new BetError(`the ${name} is over 1,024 characters`);
  }
  if (/[\p{Surrogate}\ufffd]/u.test(text)) {
    throw new BetError(`the ${name} is not valid UTF-8 text`);
  }
  return text;
}

/** @type {(text: string) => Scheme | null} */
function readScheme(text) {
  const scheme = [...SCHEMES.values()].find(({ name }) => normalized(name) === normalized(text));
  if (!scheme && text.trim()) throw new BetError("it names a scheme that we do not know");
  return scheme ?? null;
}

/** @type {(text: string) => string | null} */
function readServerSeed(text) {
  const isASentence = text.trim().split(" ").length > 2 && SAYS_NOT_REVEALED.test(text);
  return isASentence || isBlank(text) ? null : text;
}

/** @type {(text: string) => string | null} */
function readHash(text) {
  const match = HASH.exec(text);
  if (match || isBlank(text.replace(MARKS, ""))) return match && match[1].toLowerCase();
  throw new BetError(`the hash is not 64 hex digits; it has ${text.length} characters`);
}

/** @type {(text: string) => number | null} */
export function readNonce(text) {
  if (isBlank(text)) return null;
  // Keyboards in East Asia type full-width digits.
  const match = NONCE.exec(
    text
      .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"))
      .replace(MARKS, "")
      .trim(),
  );
  if (!match) throw new BetError("the nonce is not a whole number written in digits");
  const digits = match[1] ?? match[2].replace(/\D/g, "");
  if (digits.length > 15) throw new BetError(`the nonce has over 15 digits. ${ASK_THE_COMMAND}`);
  return Number(digits);
}

/**
 * What is absent is null, since the form may yet supply it.
 * @type {(source: string, fields: Fields, scheme: Scheme | null) => Bet}
 */
export function betFrom(source, fields, scheme) {
  const bet = {
    scheme: readScheme(fieldText(fields, "scheme")) ?? scheme,
    serverSeed: readServerSeed(fieldText(fields, "server seed")),
    hash: readHash(fieldText(fields, "hash")),
    clientSeed: fieldText(fields, "client seed") || null,
    nonce: readNonce(fieldText(fields, "nonce")),
    cards: readCards(fields.cards),
  };
  const most = bet.scheme?.most ?? 416;
  if (bet.cards.length > most) throw new BetError(`a bet draws at most ${most} cards`);
  return { source, ...bet, hands: [], origin: "file" };
}

/** @type {(bet: Bet) => {message: string, field: string} | undefined} */
export function lacking({ serverSeed, hash, clientSeed, nonce }) {
  if (!serverSeed && !hash) {
    return { message: "it has neither a server seed nor its hash", field: "serverSeed" };
  }
  if (!clientSeed) return { message: "it has no client seed", field: "clientSeed" };
  // With no nonce, a seed can still be checked against its hash.
  if (nonce === null && !(serverSeed && hash)) {
    return { message: "it has no nonce", field: "nonce" };
  }
}
