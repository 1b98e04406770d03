// Section 2 of the draw protocol: the rounds of drand's quicknet chain. There is no BLS here, so a
// round is known only from a copy that the user took from drand.

import { fromHex, sha256, toHex } from "./hashing.js";
import { UnreadableError } from "./json.js";
import { aHash, anInteger, anyObject, demand, hexDigits } from "./shapes.js";

/**
 * A round as a relay gives it. Either of its two values is enough.
 * @typedef {{round: number, signature?: string, randomness?: string}} RoundCopy
 * @typedef {RoundCopy & {randomness: string}} KnownRound
 */

export const CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const FIRST_ROUND_SECONDS = 1692803367;
const PERIOD_SECONDS = 3;

/**
 * In milliseconds, as `Date` counts. It loses precision only long after the last possible `Date`.
 * @param {number} round
 */
export function dueTime(round) {
  return 1000 * (FIRST_ROUND_SECONDS + PERIOD_SECONDS * (round - 1));
}

/** @param {string} signature */
export function randomnessOf(signature) {
  return toHex(sha256(fromHex(signature)));
}

/**
 * @param {RoundCopy} copy
 * @param {string} path
 * @returns {KnownRound}
 */
function readRound(copy, path) {
  anyObject(copy, path);
  const { round, signature, randomness } = copy;
  anInteger(1, Number.MAX_SAFE_INTEGER)(round, `${path}.round`);
  if (randomness !== undefined) aHash(randomness, `${path}.randomness`);
  if (signature === undefined) {
    demand(randomness, "expected a signature or a randomness", path);
    return { round, randomness };
  }
  hexDigits(96)(signature, `${path}.signature`);
  const derived = randomnessOf(signature);
  const agree = randomness === undefined || randomness === derived;
  demand(agree, "the randomness is not the hash of the signature", path);
  return { round, signature, randomness: derived };
}

/**
 * The user's copies by round. A bad copy throws, since as a finding it would blame the organiser.
 * @param {RoundCopy[]} copies
 */
export function readRounds(copies) {
  /** @type {Map<number, KnownRound>} */
  const rounds = new Map();
  for (const [index, copy] of copies.entries()) {
    const known = readRound(copy, `rounds[${index}]`);
    const earlier = rounds.get(known.round);
    if (earlier && earlier.randomness !== known.randomness) {
      throw new UnreadableError(`two copies of round ${known.round} differ`);
    }
    rounds.set(known.round, { ...earlier, ...known });
  }
  return rounds;
}
