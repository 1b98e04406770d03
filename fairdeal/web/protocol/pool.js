// All that a game's receipts state, each statement once, beside what the shuffle gives.

import { canonical } from "./json.js";
import { sortedOnce } from "./report.js";
import { dealOut, deckOf, playerSeedOf } from "./shuffle.js";

/**
 * @typedef {import("./documents.js").Hand} Hand
 * @typedef {object} Statement
 * @property {Hand} hand without its proof
 * @property {string} playerSeed
 * @property {import("./documents.js").Cards} expected
 * @typedef {object} Pool
 * @property {import("./documents.js").Offer} offer
 * @property {string[][]} seedLists
 * @property {import("./documents.js").Reveal[]} reveals
 * @property {Statement[]} statements in rising order
 * @property {Map<number, Statement[]>} byNumber
 * @property {{n: number, seed: string, proof: string[]}[]} proofs
 * @property {number} last
 */

/**
 * @template K, V
 * @param {Map<K, V[]>} groups
 * @param {K} key
 * @param {V} value
 */
export function addToGroup(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/**
 * @template T
 * @param {(T | undefined)[]} values
 */
export function distinctValues(values) {
  const present = values.filter((value) => value !== undefined);
  return sortedOnce(present, (value) => [canonical(value)]);
}

/**
 * @param {import("./documents.js").Receipt[]} receipts of one game, at least one
 * @returns {Pool}
 */
export function poolOf(receipts) {
  const { offer } = receipts[0];
  /** @type {Map<number, Omit<Statement, "expected">[]>} */
  const stated = new Map();
  const proofs = [];
  for (const { hands, player_seeds: seeds } of receipts) {
    if (!hands || !seeds) continue;
    const playerSeed = playerSeedOf(offer, seeds);
    for (const { proof, ...hand } of hands) {
      addToGroup(stated, hand.n, { hand, playerSeed });
      if (proof) proofs.push({ n: hand.n, seed: hand.seed, proof });
    }
  }
  /** @type {Pool["byNumber"]} */
  const byNumber = new Map();
  for (const [n, all] of [...stated].sort(([a], [b]) => a - b)) {
    const distinct = sortedOnce(all, ({ hand, playerSeed }) => [canonical(hand), playerSeed]);
    for (const { hand, playerSeed } of distinct) {
      const expected = dealOut(offer, n, deckOf(offer, hand, playerSeed));
      addToGroup(byNumber, n, { hand, playerSeed, expected });
    }
  }
  const statements = [...byNumber.values()].flat();
  const reveals = distinctValues(receipts.map((receipt) => receipt.reveal));
  const seedLists = distinctValues(receipts.map((receipt) => receipt.player_seeds));
  const highest = statements.at(-1)?.hand.n ?? 0;
  const last = reveals.reduce((most, reveal) => Math.max(most, reveal.hand_count), highest);
  return { offer, seedLists, reveals, statements, byNumber, proofs: distinctValues(proofs), last };
}
