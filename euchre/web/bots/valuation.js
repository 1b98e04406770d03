// "The value of a hand", "Bids" and "Discards" of docs/bots.md.

import { partnerOf, suitOf } from "../rules.js";
import { highest, isOnlyOfSuit, spellBid, weakest } from "./choosing.js";

/**
 * @import { View } from "../rules.js"
 * @typedef {{roundOne: number, roundTwo: number, alone: number, aloneBelowScore: number}} Bars
 */

/** @type {Record<string, number>} */
const TRUMP_VALUES = { A: 200, K: 145, Q: 100, T: 65, 9: 45 };
/** @type {Record<string, number>} */
const PLAIN_VALUES = { A: 100, K: 30 };
const VOID_VALUE = 55;

/** @type {(card: string, trump: string) => number} */
function cardValue(card, trump) {
  if (suitOf(card, trump) !== trump) return PLAIN_VALUES[card[0]] ?? 0;
  if (card[0] === "J") return card[1] === trump ? 300 : 250;
  return TRUMP_VALUES[card[0]];
}

/** @type {(cards: string[], trump: string) => number} */
function cardsValue(cards, trump) {
  const suits = new Set(cards.map((card) => suitOf(card, trump)));
  const voids = suits.has(trump) ? 4 - suits.size : 0;
  return cards.reduce((sum, card) => sum + cardValue(card, trump), voids * VOID_VALUE);
}

/** @type {(view: View, trump: string) => number} */
function handValue({ stage, seat, dealer, cards, turned }, trump) {
  if (stage === "round two") return cardsValue(cards, trump);
  if (seat === dealer) {
    const six = [...cards, turned];
    const discard = chooseDiscard({ cards: six, trump });
    const five = six.filter((card) => card !== discard);
    return cardsValue(five, trump);
  }
  const half = Math.floor(cardValue(turned, trump) / 2);
  return cardsValue(cards, trump) + (seat === partnerOf(dealer) ? half : -half);
}

/** @param {View} view */
function bestSuit(view) {
  const suit = highest(view.allowed, (trump) => handValue(view, trump));
  return { suit, value: handValue(view, suit) };
}

/** @type {(view: View, bars: Bars) => string} */
export function bidByValue(view, bars) {
  const { suit, value } = bestSuit(view);
  const ownScore = view.score[view.seat % 2];
  if (value >= bars.alone) return spellBid(view, suit, ownScore < bars.aloneBelowScore);
  const bar = view.stage === "round one" ? bars.roundOne : bars.roundTwo;
  return value >= bar || view.stuck ? spellBid(view, suit, false) : "pass";
}

/** @type {(view: View, roll: import("./index.js").Roll) => string} */
export function bidWithNoise(view, roll) {
  const { suit, value } = bestSuit(view);
  const bids = view.stuck || value + roll(501) - 250 >= 250;
  return bids ? spellBid(view, suit, false) : "pass";
}

/** @param {{cards: string[], trump: string}} view */
export function chooseDiscard({ cards, trump }) {
  const singles = cards.filter(
    (card) => suitOf(card, trump) !== trump && card[0] !== "A" && isOnlyOfSuit(card, cards, trump),
  );
  return weakest(singles.length > 0 ? singles : cards, trump);
}
