// Section 3 of the draw protocol: from a list and a round's randomness to the winners.

import { shuffled } from "./shuffle.js";

/**
 * @import { DrawOffer, Winner } from "./draw-documents.js"
 * @typedef {{order: number[], winners: Winner[]}} Outcome `order` is the whole order.
 */

/**
 * @param {string} id the draw id
 * @param {DrawOffer} offer
 * @param {string} randomness
 * @returns {Outcome}
 */
export function outcomeOf(id, { entries, count, distinct }, randomness) {
  const places = entries.map((_, place) => place);
  let order = shuffled(places, `${id}:${randomness}`);
  if (distinct) order = firstOfEachName(order, entries);
  const winners = order.slice(0, count).map((entry) => ({ entry, name: entries[entry] }));
  return { order, winners };
}

/** @type {(order: number[], entries: string[]) => number[]} */
function firstOfEachName(order, entries) {
  /** @type {Map<string, number>} */
  const firsts = new Map();
  for (const entry of order) {
    if (!firsts.has(entries[entry])) firsts.set(entries[entry], entry);
  }
  return [...firsts.values()];
}
