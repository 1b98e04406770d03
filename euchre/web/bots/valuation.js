// "The value of a hand", "Bids" and "Discards" of docs/bots.md.

import { SUIT_LETTERS, partnerOf, suitOf } from "../rules.js";
import { highest, isOnlyOfSuit, spellBid, weakest } from "./choosing.js";

/**
 * @import { View } from "../rules.js"
 * @import { Choice, Move } from "./choosing.js"
 * @typedef {{roundOne: number, roundTwo: number, alone: number, aloneBelowScore: number}} Bars
 */

/** @type {Record<string, number>} */
const TRUMP_VALUES = { A: 200, K: 145, Q: 100, T: 65, 9: 45 };
/** @type {Record<string, number>} */
const PLAIN_VALUES = { A: 100, K: 30 };
export const VOID_VALUE = 55;

/** @type {(card: string, trump: string) => number} */
export function cardValue(card, trump) {
  if (suitOf(card, trump) !== trump) return PLAIN_VALUES[card[0]] ?? 0;
  if (card[0] === "J") return card[1] === trump ? 300 : 250;
  return TRUMP_VALUES[card[0]];
}

/**
 * What a seat's hand is worth with one suit as trump, and what went into that. `turned` is for the
 * turned card, if an order would give it to another seat.
 * @param {View} view
 * @param {string} trump
 */
export function appraise(view, trump) {
  let { cards } = view;
  let turned = 0;
  if (view.phase === "order" && trump === view.turned[1]) {
    if (view.seat === view.dealer) {
      const six = [...cards, view.turned];
      const discard = chooseDiscard({ cards: six, trump }).card;
      cards = six.filter((card) => card !== discard);
    } else {
      const half = Math.floor(cardValue(view.turned, trump) / 2);
      turned = view.seat === partnerOf(view.dealer) ? half : -half;
    }
  }
  const suits = cards.map((card) => suitOf(card, trump));
  const voids = suits.includes(trump) ? SUIT_LETTERS.filter((suit) => !suits.includes(suit)) : [];
  const ofCards = cards.reduce((sum, card) => sum + cardValue(card, trump), 0);
  return { total: ofCards + voids.length * VOID_VALUE + turned, cards, voids, turned };
}

/** @param {View} view */
export function bestSuit(view) {
  const suit = highest(view.allowed, (trump) => appraise(view, trump).total);
  return { suit, value: appraise(view, suit).total };
}

/** @type {(view: View, bars: Bars, bid?: {suit: string, value: number}) => Move} */
export function bidByValue(view, bars, { suit, value } = bestSuit(view)) {
  const action = spellBid(view, suit, false);
  if (value >= bars.alone) {
    const ownScore = view.score[view.seat % 2];
    if (ownScore >= bars.aloneBelowScore) return { action, reason: "two points win" };
    return { action: spellBid(view, suit, true), reason: "strong enough alone" };
  }
  const bar = view.phase === "order" ? bars.roundOne : bars.roundTwo;
  if (value >= bar) return { action, reason: "strong enough" };
  return view.stuck ? { action, reason: "stuck" } : { action: "pass", reason: "too weak" };
}

/** @type {(view: View, roll: import("./index.js").Roll) => Move} */
export function bidWithNoise(view, roll) {
  const { suit, value } = bestSuit(view);
  const action = spellBid(view, suit, false);
  if (view.stuck) return { action, reason: "stuck" };
  if (value + roll(501) - 250 >= 250) return { action, reason: "good hunch" };
  return { action: "pass", reason: "bad hunch" };
}

/** @type {(view: {cards: string[], trump: string}) => Choice} */
export function chooseDiscard({ cards, trump }) {
  const singles = cards.filter(
    (card) => suitOf(card, trump) !== trump && card[0] !== "A" && isOnlyOfSuit(card, cards, trump),
  );
  if (singles.length > 0) return { card: weakest(singles, trump), reason: "empties a suit" };
  return { card: weakest(cards, trump), reason: "weakest" };
}
