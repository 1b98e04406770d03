// Version 2, section 2: the piles into which an offer divides the positions.

import { isJsonObject } from "./shapes.js";

/**
 * @typedef {number | "table"} Recipient
 * @typedef {{seats: number[], table: number, stock: number}} Piles
 * @typedef {{seats: readonly number[], table?: number, stock?: number}} GivenPiles
 * @typedef {{start: number, end: number, owner?: Recipient}} Pile `end` is past its last position
 */

/** @param {GivenPiles} piles A caller may leave out a `table` or `stock` of 0. An offer may not. */
export function withPileDefaults(piles) {
  if (!isJsonObject(piles)) return piles;
  return { ...piles, table: piles.table ?? 0, stock: piles.stock ?? 0 };
}

/** @param {Piles} piles */
export function positionCount({ seats, table, stock }) {
  return seats.reduce((sum, size) => sum + size, table + stock);
}

/**
 * The piles in the order in which they lie. The last is the stock, which has no owner.
 * @param {Piles} piles
 */
export function layOut({ seats, table, stock }) {
  /** @type {Pile[]} */
  const layout = [];
  /** @type {(size: number, owner?: Recipient) => void} */
  const append = (size, owner) => {
    const start = layout.at(-1)?.end ?? 0;
    layout.push({ start, end: start + size, owner });
  };
  seats.forEach((size, seat) => append(size, seat));
  append(table, "table");
  append(stock);
  return layout;
}

/**
 * @param {Pile[]} layout
 * @param {number} position
 */
export function pileAt(layout, position) {
  return layout.find(({ end }) => position < end);
}

/**
 * How many positions of each pile count as dealt once these are stated. Those in no pile add none.
 * @param {Pile[]} layout
 * @param {Iterable<number>} positions
 * @param {Map<Pile, number>} [before] the result for the positions that were stated already
 */
export function dealtByPile(layout, positions, before) {
  const dealt = new Map(before);
  for (const position of positions) {
    const pile = pileAt(layout, position);
    if (pile) dealt.set(pile, Math.max(dealt.get(pile) ?? 0, position - pile.start + 1));
  }
  return dealt;
}

/** @param {Map<Pile, number>} dealt */
export function totalDealt(dealt) {
  return [...dealt.values()].reduce((sum, count) => sum + count, 0);
}

/** @param {Recipient} to */
export function recipientName(to) {
  return to === "table" ? "the table" : `seat ${to}`;
}
