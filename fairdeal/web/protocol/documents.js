// The tables of sections 3 to 6: what a receipt and a ticket may hold.

import { sha256Hex } from "./hashing.js";
import { UnreadableError, canonical, excerpt } from "./json.js";

/**
 * @typedef {{seats: number, cards: number, turned: number, first_dealer: number}} Deal
 * @typedef {{seat: number, hash: string}} Seal
 * @typedef {{commitment: string, capacity: number, seed_root: string, deck: string | string[],
 *   deal?: Deal, seals?: Seal[], operator_key?: string, game?: {name: string, [key: string]: any},
 *   expires?: number, label?: string}} Offer
 * @typedef {{deck: string[], dealer?: number, dealt?: string[][], turned?: string[]}} Cards
 * @typedef {Cards & {n: number, seed: string, proof?: string[], play?: Record<string, any>}} Hand
 * @typedef {{master: string, hand_count: number, ended: string}} Reveal
 * @typedef {{format: string, offer: Offer, player_seeds?: string[], hands?: Hand[],
 *   reveal?: Reveal, signature?: string}} Receipt
 * @typedef {{format: string, game_id: string, seed: string, seat?: number,
 *   seen?: {n: number, cards: string[]}[]}} Ticket
 * @typedef {import("./json.js").Parsed} Parsed
 * @typedef {(value: any, path: string) => void} Shape
 */

export const RECEIPT_FORMAT = "fairdeal/1";
export const TICKET_FORMAT = "fairdeal-ticket/1";
const MAX_HANDS = 4096;

/** @param {string} ranks */
const deckOfRanks = (ranks) => [...ranks].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const NAMED_DECKS = new Map([
  ["euchre24", deckOfRanks("9TJQKA")],
  ["standard52", deckOfRanks("23456789TJQKA")],
]);

/** @param {Offer} offer */
export function labelsOf({ deck }) {
  const labels = typeof deck === "string" ? NAMED_DECKS.get(deck) : deck;
  demand(labels, "an unknown deck", "$.offer.deck");
  return labels;
}

/** @param {Offer} offer */
export function gameId(offer) {
  return sha256Hex(`${RECEIPT_FORMAT}:${canonical(offer)}`);
}

/**
 * @param {unknown} condition
 * @param {string} cause
 * @param {string} path
 * @returns {asserts condition}
 */
function demand(condition, cause, path) {
  if (!condition) throw new UnreadableError(`${cause}, at ${path}`);
}

/** @type {(low: number, high: number) => string} */
const bounds = (low, high) => (high === Infinity ? `${low} or more` : `${low} to ${high}`);

/** @type {(value: unknown) => value is Record<string, any>} */
const isJsonObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** @type {(low?: number, high?: number) => Shape} */
const anInteger =
  (low = -Infinity, high = Infinity) =>
  (value, path) => {
    demand(Number.isInteger(value), "expected an integer", path);
    demand(value >= low && value <= high, `expected ${bounds(low, high)}`, path);
  };

/** @type {(high?: number) => Shape} */
const aText =
  (high = Infinity) =>
  (value, path) => {
    demand(typeof value === "string", "expected a text", path);
    // A character is a code point, which is one or two of the units that `length` counts.
    const fits = value.length <= high || (value.length <= 2 * high && [...value].length <= high);
    demand(value && fits, `expected ${bounds(1, high)} characters`, path);
  };

/** @type {(digits: number) => Shape} */
const hexDigits = (digits) => (value, path) => {
  const fits = typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
  demand(fits, `expected ${digits} lower-case hex digits`, path);
};

/** @type {(item: Shape, low?: number, high?: number) => Shape} */
const aList =
  (item, low = 0, high = Infinity) =>
  (value, path) => {
    demand(Array.isArray(value), "expected a list", path);
    const fits = value.length >= low && value.length <= high;
    demand(fits, `expected ${bounds(low, high)} entries`, path);
    value.forEach((entry, index) => item(entry, `${path}[${index}]`));
  };

/** @type {Shape} */
const anyObject = (value, path) => demand(isJsonObject(value), "expected an object", path);

/** @type {(required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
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

const aHash = hexDigits(64);
const aSeed = aText(256);
const someTexts = aList((value, path) =>
  demand(typeof value === "string", "expected a text", path),
);
const ownLabels = aList(aText(64), 2, 4096);
const ENDINGS = ["finished", "abandoned", "expired"];

const anOffer = anObject(
  {
    commitment: aHash,
    capacity: anInteger(1, MAX_HANDS),
    seed_root: aHash,
    deck: (value, path) =>
      typeof value === "string"
        ? demand(NAMED_DECKS.has(value), `an unknown deck ${excerpt(value)}`, path)
        : ownLabels(value, path),
  },
  {
    deal: anObject({
      seats: anInteger(1),
      cards: anInteger(1),
      turned: anInteger(0),
      first_dealer: anInteger(0),
    }),
    seals: aList(anObject({ seat: anInteger(0), hash: aHash }), 1, 64),
    operator_key: aHash,
    game: (value, path) => {
      anyObject(value, path);
      aText()(value.name, `${path}.name`);
    },
    expires: anInteger(0),
    label: aText(256),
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

const aReveal = anObject({
  master: aHash,
  hand_count: anInteger(0),
  ended: (value, path) => demand(ENDINGS.includes(value), `expected ${ENDINGS.join(" or ")}`, path),
});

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

/**
 * @param {Parsed} parsed
 * @param {string} format
 * @param {string} noun
 * @returns {any}
 */
function ofFormat({ value, fault }, format, noun) {
  const stated = isJsonObject(value) ? value.format : undefined;
  if (stated === format && !fault) return value;
  if (typeof stated !== "string") {
    throw new UnreadableError(`not a ${noun}, which is an object with "format": "${format}"`);
  }
  if (fault) throw new UnreadableError(fault);
  if (stated === TICKET_FORMAT) throw new UnreadableError("a ticket, given as a receipt");
  if (stated === RECEIPT_FORMAT) throw new UnreadableError("a receipt, given as a ticket");
  throw new UnreadableError(`an unknown version ${excerpt(stated)}: this verifier reads ${format}`);
}

/** @param {Offer} offer */
function checkOfferFits(offer) {
  const { deal, seals = [] } = offer;
  if (deal) {
    anInteger(0, deal.seats - 1)(deal.first_dealer, "$.offer.deal.first_dealer");
    const enough = deal.seats * deal.cards + deal.turned <= labelsOf(offer).length;
    demand(enough, "the deal needs more cards than the deck has", "$.offer.deal");
  }
  seals.forEach(({ seat }, index) => {
    const path = `$.offer.seals[${index}].seat`;
    demand(index === 0 || seat > seals[index - 1].seat, "the seats must rise", path);
    if (deal) anInteger(0, deal.seats - 1)(seat, path);
  });
}

/**
 * @param {Parsed} parsed
 * @returns {Receipt}
 */
export function readReceipt(parsed) {
  /** @type {Receipt} */
  const receipt = ofFormat(parsed, RECEIPT_FORMAT, "receipt");
  aReceipt(receipt, "$");
  const { offer, player_seeds: seeds, hands, reveal, signature } = receipt;
  checkOfferFits(offer);
  const wanted = offer.seals?.length ?? 1;
  demand(!seeds || seeds.length === wanted, `the offer calls for ${wanted}`, "$.player_seeds");
  demand(!hands || seeds, "hands without player_seeds", "$");
  demand(!signature || offer.operator_key, "a signature without an operator_key", "$");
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

/**
 * As `readReceipt`, but it also takes the service's answer to an offer, `{game_id, receipt}`.
 * @param {Parsed} parsed
 */
export async function readReceiptOrAnswer({ value, fault }) {
  if (!isJsonObject(value) || Object.keys(value).sort().join() !== "game_id,receipt") {
    return readReceipt({ value, fault });
  }
  const receipt = readReceipt({ value: value.receipt, fault });
  const id = await gameId(receipt.offer);
  demand(value.game_id === id, `expected the receipt's game id, ${id}`, "$.game_id");
  return receipt;
}

/**
 * @param {Parsed} parsed
 * @returns {Ticket}
 */
export function readTicket(parsed) {
  /** @type {Ticket} */
  const ticket = ofFormat(parsed, TICKET_FORMAT, "ticket");
  aTicket(ticket, "$");
  demand(!ticket.seen || ticket.seat !== undefined, "seen without a seat", "$");
  return ticket;
}

/**
 * A game id or a public key as somebody typed or pasted it.
 * @param {string} text
 * @param {string} noun
 */
export function typedHash(text, noun) {
  const hash = String(text).trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(hash)) return hash;
  throw new UnreadableError(`${noun} must be 64 hex digits, not ${excerpt(String(text))}`);
}
