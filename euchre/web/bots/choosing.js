// Ways of choosing that the bots share. Ties go to the lower card number, or the earlier suit.

import { DECK, strength, suitOf, winningPlay } from "../rules.js";

/**
 * @import { View } from "../rules.js"
 * @typedef {{action: string, reason: string}} Move `reason` is the step of the rule that chose it
 * @typedef {{card: string, reason: string}} Choice
 */

/**
 * The first of the items with the highest measure.
 * @param {string[]} items
 * @param {(item: string) => number} measure
 */
export function highest(items, measure) {
  return items.reduce((best, item) => (measure(item) > measure(best) ? item : best));
}

const NUMBER_OF = Object.fromEntries(DECK.map((card, number) => [card, number]));

/** @param {string[]} cards */
export const rising = (cards) => [...cards].sort((a, b) => NUMBER_OF[a] - NUMBER_OF[b]);

/** @type {(cards: string[], trump: string) => string} */
export const strongest = (cards, trump) => highest(rising(cards), (card) => strength(card, trump));

/** @type {(cards: string[], trump: string) => string} */
export const weakest = (cards, trump) => highest(rising(cards), (card) => -strength(card, trump));

/** @type {(view: View, roll: import("./index.js").Roll) => Choice} */
export function randomCard({ allowed }, roll) {
  return { card: rising(allowed)[roll(allowed.length)], reason: "random" };
}

/**
 * The legal cards that would be winning the trick once played.
 * @param {View} view
 */
export function winnersOf({ allowed, seat, trick, trump }) {
  return allowed.filter((card) => winningPlay([...trick, { seat, card }], trump).seat === seat);
}

/** @type {(view: View, suit: string, alone: boolean) => string} */
export function spellBid({ phase }, suit, alone) {
  const bid = phase === "order" ? "order" : `call ${suit}`;
  return alone ? `${bid} alone` : bid;
}

/** @type {(card: string, cards: string[], trump: string) => boolean} */
export const isOnlyOfSuit = (card, cards, trump) =>
  cards.filter((other) => suitOf(other, trump) === suitOf(card, trump)).length === 1;
