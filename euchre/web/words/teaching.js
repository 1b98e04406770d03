// What a table tells a player, from that player's view alone. It follows euchre/teaching.py.

import {
  DECK,
  WINNING_SCORE,
  actionsOf,
  leftBower,
  strength,
  suitOf,
  winningPlay,
} from "../rules.js";
import { IT, YOU, face, say, sentence, suitName } from "./sentences.js";

/** @import { View } from "../rules.js" */

const BLACK_RED = ["S", "H", "C", "D"];

/**
 * "R" or "L" for a bower, and nothing for any other card.
 * @type {(card: string, trump: string) => string}
 */
export function badge(card, trump) {
  if (card === `J${trump}`) return "R";
  return trump && card === leftBower(trump) ? "L" : "";
}

/**
 * Trumps first, then suits in alternating colours, each from its highest card down.
 * @type {(cards: string[], trump: string) => string[]}
 */
export function sortedHand(cards, trump) {
  const first = trump ? BLACK_RED.indexOf(trump) : 0;
  const suits = [...BLACK_RED.slice(first), ...BLACK_RED.slice(0, first)];
  /** @param {string} card */
  const place = (card) => suits.indexOf(suitOf(card, trump));
  return [...cards].sort((a, b) => place(a) - place(b) || strength(b, trump) - strength(a, trump));
}

/**
 * The legal actions in the order a table shows them.
 * @param {View} view
 */
export function choices(view) {
  if (!view.trump) return actionsOf(view);
  return actionsOf({ ...view, allowed: sortedHand(view.allowed, view.trump) });
}

/** @param {View} view */
export const playedCards = (view) =>
  [...view.pastTricks.flat(), ...view.trick].map(({ card }) => card);

/** @param {View} view */
const wasOrdered = (view) => view.trump === view.turned[1];

/** @param {View} view */
export function trumpSentence(view) {
  const { trump, dealer, turned } = view;
  const played = playedCards(view);
  const seen = [...played, ...view.cards, turned, view.discard];
  const unseen = DECK.filter(
    (card) => suitOf(card, trump) === trump && !seen.includes(card),
  ).length;
  const taken = wasOrdered(view) && dealer !== view.seat && dealer !== view.sittingOut;
  const pickedUp = taken && !played.includes(turned);
  const besides = pickedUp ? say("counter", "besides", { card: face(turned) }) : "";
  return say("counter", "trumps", { unseen, besides, suit: suitName(leftBower(trump)[1]) });
}

/**
 * What the card led asks of the viewer, if one has been led.
 * @param {View} view
 */
export const whyFollow = (view) => (view.trick.length > 0 ? sentence(dutyToFollow(view)) : null);

/**
 * What is asked of a dealer who has taken the turned card.
 * @param {View} view
 */
export function whyDiscard(view) {
  const key = view.sittingOut === view.seat ? "discard and sit out" : "discard";
  return say("duty", key, { card: face(view.turned) });
}

/**
 * Why the viewer, on turn, may not take an action.
 * @type {(view: View, action: string) => string}
 */
export const whyNot = (view, action) => sentence(objection(view, action));

/** @type {(view: View, action: string) => string} */
function objection(view, action) {
  const [verb, card] = action.split(" ");
  const suit = suitName(view.turned[1]);
  if (view.phase === "over") return say("objection", "over");
  if (view.phase === "order") return say("objection", "round one", { suit });
  if (view.phase === "call") {
    if (verb === "pass") return say("objection", "stuck");
    if (verb === "order" || verb === "call") return say("objection", "turned down", { suit });
    return say("objection", "no trump");
  }
  if (view.phase === "discard" && verb !== "discard") return say("objection", "must discard");
  if (view.phase === "play" && verb !== "play") return say("objection", "must play");
  if (!view.cards.includes(card)) return say("objection", "not held", { card: face(card) });
  return dutyToFollow(view);
}

/**
 * What the card led asks of a seat, naming the left bower where it is the cause.
 * @param {View} view
 */
function dutyToFollow({ cards, trick, trump }) {
  const lead = trick[0].card;
  const [led, left] = [suitOf(lead, trump), leftBower(trump)];
  const following = sortedHand(cards, trump).filter((card) => suitOf(card, trump) === led);
  const duty = say("duty", following.length > 0 ? "follow" : "cannot follow", {
    suit: suitName(led),
    who: YOU.you,
    cards: following.map(face).join(say("duty", "or")),
  });
  const values = { duty, card: face(left), suit: suitName(left[1]) };
  if (lead === left) return say("duty", "left leads", values);
  if (cards.includes(left) && led === trump) return say("duty", "left follows", values);
  if (cards.includes(left) && led === left[1]) return say("duty", "left is trump", values);
  return duty;
}

/**
 * An action in the words the viewer would use for it.
 * @type {(view: View, action: string) => string}
 */
export function moveName(view, action) {
  const [verb, object] = action.split(" ");
  if (verb === "pass") return say("move", "pass");
  if (verb === "discard" || verb === "play") return say("move", verb, { card: face(object) });
  const order = view.seat === view.dealer ? "pick up" : "order";
  const bid = verb === "call" ? suitName(object) : say("move", order);
  return action.endsWith("alone") ? say("move", "alone", { bid }) : bid;
}

/**
 * The hand so far, a sentence for each event. A later view's story begins with this one.
 * @type {(view: View, names: string[]) => string[]}
 */
export function story(view, names) {
  const { dealer, trump, sittingOut, discard } = view;
  /** @type {(seat: number, key: string, values?: Record<string, string | number>) => string} */
  const does = (seat, key, values) =>
    say("story", key, { name: names[seat], ...(names[seat] === "You" ? YOU : IT), ...values });

  const told = [does(dealer, "deal"), say("story", "turned up", { card: face(view.turned) })];
  for (const [i, bid] of view.bids.entries()) {
    const seat = (dealer + 1 + i) % 4;
    if (bid === "pass") {
      told.push(does(seat, "pass"));
      if (i === 3) told.push(say("story", "turned down", { card: face(view.turned) }));
      continue;
    }
    const values = {
      suit: suitName(trump),
      alone: bid.endsWith("alone") ? say("story", "alone") : "",
    };
    if (wasOrdered(view)) told.push(does(seat, seat === dealer ? "pick up" : "order", values));
    else told.push(does(seat, seat === dealer ? "stuck" : "call", values));
  }
  if (sittingOut !== undefined) told.push(does(sittingOut, "sit out"));
  if (discard) told.push(does(dealer, "discard", { card: face(discard) }));
  else if (wasOrdered(view) && view.phase !== "discard") told.push(does(dealer, "hidden discard"));
  for (const [index, plays] of [...view.pastTricks, view.trick].entries()) {
    for (const [i, { seat, card }] of plays.entries()) {
      const bower = badge(card, trump);
      const shown = bower ? say("story", bower, { card: face(card) }) : face(card);
      told.push(does(seat, i > 0 ? "play" : "lead", { card: shown }));
    }
    if (index < view.pastTricks.length) {
      told.push(does(winningPlay(plays, trump).seat, "take", { number: index + 1 }));
    }
  }
  return told;
}

/**
 * How a finished hand went, then the score or how the game ended.
 * @type {(view: View) => string[]}
 */
export function outcome({ seat, maker, trump, sittingOut, pastTricks, score, points }) {
  const taken = pastTricks.filter(
    (plays) => winningPlay(plays, trump).seat % 2 === maker % 2,
  ).length;
  const makers = maker % 2 === seat % 2 ? "we" : "they";
  let result = "made it";
  if (taken < 3) result = "are euchred";
  if (taken === 5) result = sittingOut === undefined ? "march" : "march alone";
  const hand = say("outcome", `${makers} ${result}`, { taken });
  const [us, them] = [seat % 2, 1 - (seat % 2)].map((side) => score[side] + points[side]);
  if (Math.max(us, them) < WINNING_SCORE) return [hand, say("outcome", "score", { us, them })];
  return [hand, gameResult(us, them)];
}

/** @type {(us: number, them: number) => string} */
function gameResult(us, them) {
  const result = say("outcome", us > them ? "win" : "lose", { us, them });
  return Math.min(us, them) <= 2 ? say("outcome", "skunk", { result }) : result;
}
