// "What an opponent may hold", "Leads" and "Following" of docs/bots.md, with its steps' numbers.

import { DECK, partnerOf, strength, suitOf, winningPlay } from "../rules.js";
import { isOnlyOfSuit, strongest, weakest, winnersOf } from "./choosing.js";

/**
 * @import { View } from "../rules.js"
 * @import { Choice } from "./choosing.js"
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

/** @type {(view: View, opponents: Opponent[]) => Choice} */
function lead(view, opponents) {
  const { cards, seat, maker, trump } = view;
  /** @param {string} card */
  const isTrump = (card) => suitOf(card, trump) === trump;
  const trumps = cards.filter(isTrump);
  const plain = cards.filter((card) => !isTrump(card));
  if (trumps.length > 0) {
    const best = strongest(trumps, trump);
    const bestIsTop = isTop(best, opponents, trump);
    if (plain.length === 0) {
      if (bestIsTop) return { card: best, reason: "top of only trumps" }; // 1
      return { card: weakest(trumps, trump), reason: "lowest of only trumps" }; // 1
    }
    const isAlone = view.sittingOut === partnerOf(seat);
    if (isAlone && bestIsTop) return { card: best, reason: "top trump alone" }; // 2
    if (opponents.some((opponent) => opponent.mayHold.some(isTrump))) {
      if (seat % 2 === maker % 2 && bestIsTop) return { card: best, reason: "draws trumps" }; // 3
      if (seat === partnerOf(maker) && view.pastTricks.length === 0) {
        return { card: best, reason: "trump to the maker" }; // 4
      }
      if (seat === maker && trumps.length >= 3) {
        return { card: weakest(trumps, trump), reason: "low trump" }; // 5
      }
    }
  }
  const tops = plain.filter((card) => isTop(card, opponents, trump));
  if (tops.length > 0) return { card: strongest(tops, trump), reason: "top of its suit" }; // 6
  return { card: spare(plain, view, opponents), reason: "spare lead" }; // 7
}

/** @type {(view: View, opponents: Opponent[], isHard: boolean) => Choice} */
function follow(view, opponents, isHard) {
  const { allowed, trick, trump } = view;
  const winners = winnersOf(view);
  const winning = winningPlay(trick, trump);
  const partnerIsWinning = winning.seat === partnerOf(view.seat);
  if (winners.length === 0) {
    const reason = partnerIsWinning ? "spare under partner" : "spare loser";
    return { card: spare(allowed, view, opponents), reason }; // 1
  }

  const yetToPlay = opponents.filter(({ seat }) => !trick.some((play) => play.seat === seat));
  const isLast = yetToPlay.length === 0;
  const holding = winners.filter((card) => isTop(card, yetToPlay, trump));
  const ruffing = suitOf(winners[0], trump) === trump && suitOf(trick[0].card, trump) !== trump;
  if (partnerIsWinning) {
    const partnerHolds = isTop(winning.card, yetToPlay, trump);
    const cannotHelp = holding.length === 0 && !ruffing;
    if (isLast || (isHard && (partnerHolds || cannotHelp))) {
      const losers = allowed.filter((card) => !winners.includes(card));
      if (losers.length === 0) {
        return { card: weakest(allowed, trump), reason: "must beat partner" }; // 2
      }
      return { card: spare(losers, view, opponents), reason: "spare under partner" }; // 2
    }
  }
  if (ruffing) {
    const reason = partnerIsWinning ? "trumps partner" : "lowest trump";
    return { card: weakest(winners, trump), reason }; // 3
  }
  if (!isLast && holding.length > 0) {
    return { card: weakest(holding, trump), reason: "safe winner" }; // 4
  }
  return { card: weakest(winners, trump), reason: "lowest winner" }; // 5
}

/** @type {(view: View, isHard: boolean) => Opponent[]} */
export function opponentsOf(view, isHard) {
  return [(view.seat + 1) % 4, (view.seat + 3) % 4]
    .filter((seat) => seat !== view.sittingOut)
    .map((seat) => ({ seat, mayHold: mayHold(view, seat, isHard) }));
}

/** @type {(view: View, level: {isHard: boolean}) => Choice} */
export function chooseCard(view, { isHard }) {
  const opponents = opponentsOf(view, isHard);
  return view.trick.length === 0 ? lead(view, opponents) : follow(view, opponents, isHard);
}
