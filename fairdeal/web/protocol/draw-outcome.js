// Section 3 of the draw protocol: from a list and a round's randomness to the winners.

import { shuffled } from "./shuffle.js";

/**
 * @typedef {import("./draw-documents.js").DrawOffer} DrawOffer
 * @typedef {import("./draw-documents.js").Winner} Winner
 * @typedef {{order: number[], winners: Winner[]}} Outcome `order` has every place in `entries`.
 */

/**
 * @param {string} id the draw id
 * @param {DrawOffer} offer
 * @param {string} randomness
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf(id, { entries, count, distinct }, randomness) {
  const places = entries.map((_, place) => place);
  const order = await shuffled(places, `${id}:${randomness}`);
  /** @type {Winner[]} */
  const winners = [];
  const namesThatWon = new Set();
  for (const entry of order) {
    if (winners.length === count) break;
    const name = entries[entry];
    if (namesThatWon.has(name)) continue;
    if (distinct) namesThatWon.add(name);
    winners.push({ entry, name });
  }
  return { order, winners };
}
