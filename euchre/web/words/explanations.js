// Why a move was chosen, in words that are true of the cards that the mover could see. It follows
// euchre/explanations.py.

import { isOnlyOfSuit, weakest } from "../bots/choosing.js";
import { opponentsOf } from "../bots/play.js";
import { leftBower, strength, suitOf, winningPlay } from "../rules.js";
import { YOU, face, say, suitName } from "./sentences.js";

/** @import { View } from "../rules.js" */

/**
 * A clause, with no capital and no full stop.
 * @type {(view: View, move: import("../bots/choosing.js").Move) => string}
 */
export function explanation(view, { action, reason }) {
  const { trick, trump } = view;
  if (view.sittingOut === view.seat) return say("reason", "sits out", YOU);
  if (!trump) return say("reason", reason, YOU);
  const card = action.slice(-2);
  const best = trick.length > 0 ? face(winningPlay(trick, trump).card) : "";
  const suit = suitName(suitOf(card, trump));
  return say("reason", reason, { ...YOU, suit, best, partners: best, spare: spare(view, card) });
}

/**
 * Why a card is the least missed. A weaker one is kept only to empty a suit, or as a winner.
 * @type {(view: View, card: string) => string}
 */
function spare(view, card) {
  const { cards, trump } = view;
  const [suit, left] = [suitOf(card, trump), leftBower(trump)];
  const hasTrump = cards.some((held) => suitOf(held, trump) === trump);
  const emptiesSuit = suit !== trump && isOnlyOfSuit(card, cards, trump) && hasTrump;
  const looksAlike = cards.includes(left) && left[1] === suit;
  const aside = looksAlike ? say("spare", "aside", { card: face(left) }) : "";
  const values = { ...YOU, suit: suitName(suit), aside };
  if (emptiesSuit && mayTrumpLater(view, card)) return say("spare", "trump later", values);
  const kept = weakest(view.allowed, trump);
  if (strength(kept, trump) === strength(card, trump)) {
    return say("spare", view.trick.length > 0 ? "weakest" : "weakest lead", YOU);
  }
  if (emptiesSuit) return say("spare", "only card", values);
  return say("spare", "keeps", { card: face(kept), suit: suitName(suitOf(kept, trump)) });
}

/**
 * Whether an opponent may hold a higher card of the suit, and the suit after this trick.
 * @type {(view: View, card: string) => boolean}
 */
function mayTrumpLater(view, card) {
  const { trump } = view;
  // If the card is led, the opponent must spend one of the suit on this trick.
  const spent = view.phase === "play" && view.trick.length === 0 ? 1 : 0;
  return opponentsOf(view, true).some(({ mayHold }) => {
    const ofSuit = mayHold.filter((other) => suitOf(other, trump) === suitOf(card, trump));
    const hasHigher = ofSuit.some((other) => strength(other, trump) > strength(card, trump));
    return hasHigher && ofSuit.length > spent;
  });
}
