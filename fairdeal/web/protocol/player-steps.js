// Steps 1 to 3 of section 6, which the players of both versions take: a seed, and one offer for it.

import {
  PRIVATE_RECEIPT_FORMAT,
  RECEIPT_FORMAT,
  SHORTEST_SAFE_SEED,
  aSeed,
  idOf,
  typedHash,
} from "./documents.js";
import { digest, randomDigits } from "./hashing.js";
import { textOf } from "./inputs.js";
import { UnreadableError, canonical, parseWhole } from "./json.js";
import { signatureFault } from "./signing.js";
import { endsTheGame, isDraw, readDocument, readReceipt } from "./versions.js";

/**
 * @typedef {{seat?: number, seal?: string, game_id?: string}} SeedState
 * @typedef {import("./versions.js").AnyTicket} AnyTicket
 * @typedef {string | readonly string[] | null | undefined} ExpectedKey one public key, or several
 * @typedef {object} SittingLink how a sitting's player reports to it
 * @property {<T>(call: () => Promise<T>) => Promise<T>} inTurn shared by all of its players, so
 *   that a game's last receipt is filed before the next offer is weighed
 * @property {(ticket: AnyTicket, offerText: string, key?: string) =>
 *   {after: string[], time: number}} admit adds a game, or objects to it
 * @property {(ticket: AnyTicket) => void} note
 * @property {(id: string) => void} protest
 * @property {(id: string, text: string) => Promise<void>} file
 */

// With a colon and 32 digits, this many characters make the longest seed.
const MAX_TYPED_PART = 223;

const PLAYER_CLASSES = new Map([
  [RECEIPT_FORMAT, "Player"],
  [PRIVATE_RECEIPT_FORMAT, "PrivatePlayer"],
]);

/** The operator misbehaved. */
export class ObjectionError extends Error {
  name = "ObjectionError";
}

/** The caller took a step out of turn. */
export class OrderError extends Error {
  name = "OrderError";
}

/**
 * A typed seed, with random digits added if the operator could guess it or has seen it.
 * @param {string} typed
 * @param {boolean} wasUsed
 */
export function unguessableSeed(typed, wasUsed) {
  aSeed(typed, "$.seed");
  const characters = [...typed];
  if (characters.length >= SHORTEST_SAFE_SEED && !wasUsed) return typed;
  return `${characters.slice(0, MAX_TYPED_PART).join("")}:${randomDigits()}`;
}

/**
 * @param {string | null | undefined} typed
 * @param {boolean} sealed
 * @returns {{seed: string, seal?: string}}
 */
export function chooseSeed(typed, sealed) {
  const random = randomDigits();
  let seed = typed ?? random;
  aSeed(seed, "$.seed");
  if (!sealed) return { seed };
  if (typeof typed === "string") {
    if ([...typed].length > MAX_TYPED_PART) {
      throw new UnreadableError("a seed that is sealed may have at most 223 characters");
    }
    seed = `${typed}:${random}`;
  }
  return { seed, seal: digest(seed) };
}

/**
 * A copy of a value, or the value of a JSON text, under the rules for unreadable documents.
 * @param {unknown} input
 * @returns {any}
 */
export function readValue(input) {
  const { value, fault } = parseWhole(textOf(input));
  if (fault) throw new UnreadableError(fault);
  return value;
}

/** @param {SeedState} state */
export function sealOf({ seat, seal }) {
  if (seal === undefined || seat === undefined) {
    throw new OrderError("only a player created with sealed: true has a seal");
  }
  return { seat, hash: seal };
}

/**
 * Object unless an offer has each of these members, exactly.
 * @param {Record<string, unknown>} offer
 * @param {Record<string, unknown>} terms
 */
export function compareTerms(offer, terms) {
  for (const [name, expected] of Object.entries(terms)) {
    if (canonical(offer[name] ?? null) === canonical(expected)) continue;
    throw new ObjectionError(`the offer differs in "${name}" from the game that you joined`);
  }
}

/**
 * The keys that an offer may be under, or nothing if any will do.
 * @param {ExpectedKey} key
 */
export function readKeys(key) {
  if (key === undefined || key === null) return undefined;
  const keys = [key].flat().map((one) => typedHash(one, "a key"));
  if (keys.length === 0) throw new UnreadableError("`key` is an empty list, so no offer can match");
  return keys;
}

/**
 * Read an offer's receipt, and object unless this player's seed may go to it.
 * @param {SeedState} state
 * @param {string} text
 * @param {{format: string, keys?: string[]}} expected
 * @returns {{id: string, offer: any}}
 */
export function readOffer({ game_id: accepted, seat, seal }, text, { format, keys }) {
  /** @type {import("./versions.js").AnyReceipt} */
  const receipt = readDocument(parseWhole(text), "receipt");
  if (isDraw(receipt)) throw new UnreadableError("a draw, given as a receipt");
  if (receipt.format !== format) {
    const [needed, used] = [PLAYER_CLASSES.get(receipt.format), PLAYER_CLASSES.get(format)];
    throw new UnreadableError(
      `this is a ${receipt.format} offer, which needs a ${needed}, not a ${used}`,
    );
  }
  const { offer } = receipt;
  if (keys && !keys.some((key) => key === offer.operator_key)) {
    throw new ObjectionError("the offer is not under the expected key");
  }
  const fault = signatureFault(receipt);
  if (fault) throw new ObjectionError(fault);

  const id = idOf(offer);
  if (accepted !== undefined && accepted !== id) {
    throw new ObjectionError("a second offer for the same seed");
  }
  if (accepted === undefined && (receipt.player_seeds || endsTheGame(receipt))) {
    throw new ObjectionError("this game has already begun");
  }
  const sealedAtSeat = offer.seals?.find((entry) => entry.seat === seat)?.hash;
  if ((seal || offer.seals) && (!seal || sealedAtSeat !== seal)) {
    throw new ObjectionError("the offer does not hold this player's seal at this player's seat");
  }
  return { id, offer };
}

/** @param {unknown} error Whatever arrives is the operator's doing, so unreadable means a protest. */
export function asObjection(error) {
  if (!(error instanceof UnreadableError)) return error;
  return new ObjectionError(`the receipt cannot be read: ${error.message}`);
}

/**
 * Object unless a text is a readable and validly signed receipt of this game.
 * @param {string} text
 * @param {string} expectedId
 */
export function readOwnReceipt(text, expectedId) {
  let receipt;
  try {
    receipt = readReceipt(text);
  } catch (error) {
    throw asObjection(error);
  }
  const id = idOf(receipt.offer);
  if (id !== expectedId) throw new ObjectionError(`the receipt is for another game, ${id}`);
  const fault = signatureFault(receipt);
  if (fault) throw new ObjectionError(fault);
  return receipt;
}

/**
 * The texts that `readOwnReceipt` accepts, each with its receipt.
 * @param {string[]} texts
 * @param {string} id
 */
export function authenticOf(texts, id) {
  return texts.flatMap((text) => {
    try {
      return [{ text, receipt: readOwnReceipt(text, id) }];
    } catch (error) {
      if (error instanceof ObjectionError) return [];
      throw error;
    }
  });
}
