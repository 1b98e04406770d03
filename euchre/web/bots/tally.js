// "The tally bots" of docs/bots.md.

import { partnerOf, suitOf, winningPlay } from "../rules.js";
import { highest, randomCard, spellBid, strongest, weakest, winnersOf } from "./choosing.js";

/** @type {Record<string, number>} */
const TRUMP_TALLY = { A: 3, K: 3, Q: 2, T: 2, 9: 2 };
/** @type {Record<string, number>} */
const PLAIN_TALLY = { A: 1.5, K: 0.5 };

/** @type {(card: string, trump: string) => number} */
function cardTally(card, trump) {
  if (suitOf(card, trump) !== trump) return PLAIN_TALLY[card[0]] ?? 0;
  if (card[0] === "J") return card[1] === trump ? 5 : 4;
  return TRUMP_TALLY[card[0]];
}

/** @type {(skill: number) => import("./index.js").Bot} */
export const tallyBot = (skill) => ({
  bid(view, roll) {
    const takesTurned = view.stage === "round one" && view.seat === view.dealer;
    const cards = takesTurned ? [...view.cards, view.turned] : view.cards;
    /** @param {string} suit */
    const tally = (suit) => cards.reduce((sum, card) => sum + cardTally(card, suit), 0);
    const suit = highest(view.allowed, tally);
    if (!view.stuck) {
      if (1000 * tally(suit) < 7500 - 15 * skill) return "pass";
      if (roll(10000) >= 1500 + 85 * skill) return "pass";
    }
    return spellBid(view, suit, roll(10000) < 6 * skill);
  },

  discard: ({ cards, trump }) => weakest(cards, trump),

  play(view, roll) {
    const { allowed, seat, trick, trump } = view;
    if (roll(10000) < 10000 - 90 * skill) return randomCard(view, roll);
    if (trick.length === 0) return strongest(allowed, trump);
    if (winningPlay(trick, trump).seat === partnerOf(seat)) return weakest(allowed, trump);
    const winners = winnersOf(view);
    return weakest(winners.length > 0 ? winners : allowed, trump);
  },
});
