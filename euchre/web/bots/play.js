// "What an opponent may hold", "Leads" and "Following" of docs/bots.md, with its steps' numbers.

import { DECK, partnerOf, strength, suitOf, winningPlay } from "../rules.js";
import { isOnlyOfSuit, strongest, weakest, winnersOf } from "./choosing.js";

/**
 * @import { View } from "../rules.js"
 * @typedef {{seat: number, mayHold: string[]}} Opponent
 */

/** @type {(view: View, opponent: number, isHard: boolean) => string[]} */
function mayHold(view, opponent, isHard) {
  const { trump } = view;
  const tricks = isHard ? [...view.pastTricks, view.trick] : [view.trick];
  const ruledOut = new Set([...view.cards, ...tricks.flat().map(({ card }) => card)]);
  const failedSuits = new Set();
  if (isHard) {
    if (view.discard) ruledOut.add(view.discard);
    const wasOrdered = trump === view.turned[1];
    if (!(wasOrdered && opponent === view.dealer)) ruledOut.add(view.turned);
    for (const trick of tricks) {
      const played = trick.find(({ seat }) => seat === opponent);
      if (!played) continue;
      const led = suitOf(trick[0].card, trump);
      if (suitOf(played.card, trump) !== led) failedSuits.add(led);
    }
  }
  return DECK.filter((card) => !ruledOut.has(card) && !failedSuits.has(suitOf(card, trump)));
}

/**
 * Whether none of these opponents may hold a stronger card of the same suit.
 * @type {(card: string, opponents: Opponent[], trump: string) => boolean}
 */
function isTop(card, opponents, trump) {
  /** @param {string} other */
  const outranks = (other) =>
    suitOf(other, trump) === suitOf(card, trump) && strength(other, trump) > strength(card, trump);
  return !opponents.some((opponent) => opponent.mayHold.some(outranks));
}

/** @type {(some: string[], view: View, opponents: Opponent[]) => string} */
function spare(some, { cards, trump }, opponents) {
  const hasTrump = cards.some((card) => suitOf(card, trump) === trump);
  const plain = some.filter((card) => suitOf(card, trump) !== trump);
  const notTop = plain.filter((card) => !isTop(card, opponents, trump));
  const singles = notTop.filter((card) => hasTrump && isOnlyOfSuit(card, cards, trump));
  const group = [singles, notTop, plain].find((one) => one.length > 0) ?? some;
  return weakest(group, trump);
}

/** @type {(view: View, opponents: Opponent[]) => string} */
function lead(view, opponents) {
  const { cards, seat, maker, trump } = view;
  /** @param {string} card */
  const isTrump = (card) => suitOf(card, trump) === trump;
  const trumps = cards.filter(isTrump);
  const plain = cards.filter((card) => !isTrump(card));
  if (trumps.length > 0) {
    const best = strongest(trumps, trump);
    const bestIsTop = isTop(best, opponents, trump);
    if (plain.length === 0) return bestIsTop ? best : weakest(trumps, trump); // 1
    if (view.sittingOut === partnerOf(seat) && bestIsTop) return best; // 2
    if (opponents.some((opponent) => opponent.mayHold.some(isTrump))) {
      if (seat % 2 === maker % 2 && bestIsTop) return best; // 3
      if (seat === partnerOf(maker) && view.pastTricks.length === 0) return best; // 4
      if (seat === maker && trumps.length >= 3) return weakest(trumps, trump); // 5
    }
  }
  const tops = plain.filter((card) => isTop(card, opponents, trump));
  return tops.length > 0 ? strongest(tops, trump) : spare(plain, view, opponents); // 6, 7
}

/** @type {(view: View, opponents: Opponent[], isHard: boolean) => string} */
function follow(view, opponents, isHard) {
  const { allowed, trick, trump } = view;
  const winners = winnersOf(view);
  if (winners.length === 0) return spare(allowed, view, opponents); // 1

  const yetToPlay = opponents.filter(({ seat }) => !trick.some((play) => play.seat === seat));
  const isLast = yetToPlay.length === 0;
  const holding = winners.filter((card) => isTop(card, yetToPlay, trump));
  const ruffing = suitOf(winners[0], trump) === trump && suitOf(trick[0].card, trump) !== trump;
  const winning = winningPlay(trick, trump);
  if (winning.seat === partnerOf(view.seat)) {
    const partnerHolds = isTop(winning.card, yetToPlay, trump);
    const cannotHelp = holding.length === 0 && !ruffing;
    if (isLast || (isHard && (partnerHolds || cannotHelp))) {
      const losers = allowed.filter((card) => !winners.includes(card));
      return losers.length > 0 ? spare(losers, view, opponents) : weakest(allowed, trump); // 2
    }
  }
  if (!ruffing && !isLast && holding.length > 0) return weakest(holding, trump); // 4
  return weakest(winners, trump); // 3, 5
}

/** @type {(view: View, level: {isHard: boolean}) => string} */
export function chooseCard(view, { isHard }) {
  const opponents = [(view.seat + 1) % 4, (view.seat + 3) % 4]
    .filter((seat) => seat !== view.sittingOut)
    .map((seat) => ({ seat, mayHold: mayHold(view, seat, isHard) }));
  return view.trick.length === 0 ? lead(view, opponents) : follow(view, opponents, isHard);
}
