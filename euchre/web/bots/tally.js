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
    const takesTurned = view.phase === "order" && view.seat === view.dealer;
    const cards = takesTurned ? [...view.cards, view.turned] : view.cards;
    /** @param {string} suit */
    const tally = (suit) => cards.reduce((sum, card) => sum + cardTally(card, suit), 0);
    const suit = highest(view.allowed, tally);
    if (!view.stuck) {
      if (1000 * tally(suit) < 7500 - 15 * skill) return { action: "pass", reason: "too weak" };
      if (roll(10000) >= 1500 + 85 * skill) return { action: "pass", reason: "holds back" };
    }
    if (roll(10000) < 6 * skill) {
      return { action: spellBid(view, suit, true), reason: "alone by chance" };
    }
    return { action: spellBid(view, suit, false), reason: view.stuck ? "stuck" : "strong enough" };
  },

  discard: ({ cards, trump }) => ({ card: weakest(cards, trump), reason: "weakest" }),

  play(view, roll) {
    const { allowed, seat, trick, trump } = view;
    if (roll(10000) < 10000 - 90 * skill) return randomCard(view, roll);
    if (trick.length === 0) return { card: strongest(allowed, trump), reason: "strongest" };
    if (winningPlay(trick, trump).seat === partnerOf(seat)) {
      return { card: weakest(allowed, trump), reason: "weakest under partner" };
    }
    const winners = winnersOf(view);
    if (winners.length > 0) return { card: weakest(winners, trump), reason: "lowest winner" };
    return { card: weakest(allowed, trump), reason: "weakest loser" };
  },
});
