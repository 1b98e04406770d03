// A round of drand, read from what a person copied. Whatever is recognisably a slip is refused
// here, because a wrong copy that reached the verifier would fail an honest draw.
import { visible } from "../dom.js";
import { CHAIN_HASH, readRounds } from "../protocol/beacon.js";
import { UnreadableError } from "../protocol/json.js";

/** @typedef {import("../protocol/beacon.js").RoundCopy} RoundCopy */

const SIGNATURE_DIGITS = 96;
const RANDOMNESS_DIGITS = 64;
const MAX_COPY = 2000;
const MEMBER_NAME = /(?<![a-z_])(round|randomness|signature)(?![a-z_])/;
// Firefox's JSON viewer copies tabs and line breaks where JSON has colons and commas.
const PUNCTUATION = /[\s\p{Cf}"'\x60‘’“”:,{}]/gu;

const COPY_AGAIN = "Copy all that drand's page shows.";
const CUT_SHORT = `This looks cut short. ${COPY_AGAIN}`;
const NOT_A_ROUND =
  `This is not a whole signature (${SIGNATURE_DIGITS} characters from 0-9 and a-f) or ` +
  `randomness (${RANDOMNESS_DIGITS}). ${COPY_AGAIN}`;
const OTHER_CHAIN = "This is from another of drand's chains. Draws use the one called quicknet.";

/** @type {(text: string, digits: number) => boolean} */
const isHex = (text, digits) => text.length === digits && /^[0-9a-f]*$/.test(text);

/** @param {string} text */
const withoutPunctuation = (text) => text.toLowerCase().replace(PUNCTUATION, "");

/** @param {string} text Gives each name that a relay uses, with the value that follows it. */
function membersIn(text) {
  const [, ...namesAndValues] = text.toLowerCase().split(MEMBER_NAME);
  /** @type {Map<string, string>} */
  const members = new Map();
  for (let at = 0; at < namesAndValues.length; at += 2) {
    members.set(namesAndValues[at], withoutPunctuation(namesAndValues[at + 1]));
  }
  return members;
}

/** @param {string} text Whether it is meant as a relay's answer, be it whole or not. */
export function looksLikeRelayAnswer(text) {
  if (text.length > MAX_COPY || text.includes("fairdeal")) return false;
  const members = membersIn(text);
  return members.has("randomness") || (members.has("round") && members.has("signature"));
}

/** @param {string} text */
function valuesIn(text) {
  const members = membersIn(text);
  if (members.size > 0) return Object.fromEntries(members);
  const value = withoutPunctuation(text);
  return value.length === RANDOMNESS_DIGITS ? { randomness: value } : { signature: value };
}

/**
 * Rejects with an `UnreadableError` that tells the user what to do.
 * @param {string} text a relay's answer, or its signature or randomness alone
 * @param {string} id the draw's
 * @param {import("./parts.js").Draw} draw
 * @returns {Promise<RoundCopy>}
 */
export async function readRoundTextFor(text, id, { offer, results }) {
  if (/fairdeal|beacon_signature/i.test(text)) {
    throw new UnreadableError("This is from the draw's own file. The value must come from drand.");
  }
  if (text.length > MAX_COPY) throw new UnreadableError(NOT_A_ROUND);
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
  if (statedRound !== undefined && Number(statedRound) !== offer.round) {
    throw new UnreadableError(
      `This is round ${visible(statedRound)}, but the draw needs round ${offer.round}.`,
    );
  }
  const copy = { round: offer.round, signature, randomness };
  try {
    readRounds([copy]);
  } catch {
    throw new UnreadableError(`Its signature and randomness do not go together. ${COPY_AGAIN}`);
  }
  // Each of these has the length of a randomness.
  if (randomness === id) {
    throw new UnreadableError(`This is the draw's id, not its round. ${COPY_AGAIN}`);
  }
  if (randomness && results.some(({ signature }) => signature.includes(randomness))) {
    throw new UnreadableError(CUT_SHORT);
  }
  return copy;
}
