// All that a game's receipts state, each statement once, beside what the shuffle gives.

import { canonical } from "./json.js";
import { sortedOnce } from "./report.js";
import { dealOut, deckOf, playerSeedOf } from "./shuffle.js";

/**
 * @typedef {import("./documents.js").Hand} Hand
 * @typedef {object} Statement
 * @property {Hand} hand without its proof
 * @property {string} text the hand in canonical form
 * @property {string} playerSeed
 * @property {string[][]} proofs
 * @property {import("./documents.js").Cards} expected
 * @typedef {object} Pool
 * @property {import("./documents.js").Offer} offer
 * @property {string[][]} seedLists
 * @property {import("./documents.js").Reveal[]} reveals
 * @property {Statement[]} statements in rising order
 * @property {Map<number, Statement[]>} byNumber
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
  /** @type {Map<string, Omit<Statement, "expected">>} */
  const stated = new Map();
  for (const { hands, player_seeds: seeds } of receipts) {
    if (!hands || !seeds) continue;
    const playerSeed = playerSeedOf(offer, seeds);
    for (const { proof, ...hand } of hands) {
      const text = canonical(hand);
      /** @type {Omit<Statement, "expected">} */
      const statement = stated.get(text + playerSeed) ?? { hand, text, playerSeed, proofs: [] };
      stated.set(text + playerSeed, statement);
      if (proof) statement.proofs.push(proof);
    }
  }
  const rising = sortedOnce([...stated.values()], (one) => [one.hand.n, one.text, one.playerSeed]);
  const statements = rising.map((statement) => {
    const { hand, playerSeed, proofs } = statement;
    const deck = deckOf(offer, hand, playerSeed);
    return { ...statement, proofs: distinctValues(proofs), expected: dealOut(offer, hand.n, deck) };
  });
  /** @type {Pool["byNumber"]} */
  const byNumber = new Map();
  for (const statement of statements) addToGroup(byNumber, statement.hand.n, statement);
  const reveals = distinctValues(receipts.map((receipt) => receipt.reveal));
  const seedLists = distinctValues(receipts.map((receipt) => receipt.player_seeds));
  const highest = statements.at(-1)?.hand.n ?? 0;
  const last = reveals.reduce((most, reveal) => Math.max(most, reveal.hand_count), highest);
  return { offer, seedLists, reveals, statements, byNumber, last };
}
