// What one seat is shown of a hand: the same JSON as euchre/rooms/frames.py gives. It is made from
// that seat's view, which can hold no more.

import { winningPlay } from "../rules.js";
import * as coach from "./coach.js";
import { suitName } from "./sentences.js";
import * as teaching from "./teaching.js";

export { RULES } from "./sentences.js";
export { whyNot } from "./teaching.js";

/** @import { Played, View } from "../rules.js" */

/** @type {(plays: Played[]) => [number, string][]} */
const spelled = (plays) => plays.map(({ seat, card }) => [seat, card]);

/** @param {View} view */
const duty = (view) =>
  view.phase === "discard" ? teaching.whyDiscard(view) : teaching.whyFollow(view);

/**
 * The table after `step` actions of hand `n`. `before` is the same seat's view ahead of `action`.
 * @param {{n: number, step: number, before: View | null, action: string | null, view: View,
 *   standIn: boolean, names: string[]}} event
 */
export function frame({ n, step, before, action, view, standIn, names }) {
  const { trump } = view;
  const legal = teaching.choices(view);
  const by = before ? before.turn : null;
  const playing = legal.length > 0 && view.phase === "play";
  const over = view.phase === "over";
  const cards = teaching.sortedHand(view.cards, trump).map((card) => ({
    card,
    badge: teaching.badge(card, trump),
    why_not: playing && !view.allowed.includes(card) ? teaching.whyNot(view, `play ${card}`) : null,
  }));
  const bowers = teaching.playedCards(view).filter((card) => teaching.badge(card, trump));
  const told = before ? teaching.story(before, names).length : 0;
  return {
    hand: n,
    step,
    action: action?.startsWith("discard") && by !== view.seat ? "discard" : action,
    by,
    stand_in: standIn,
    seat: view.seat,
    dealer: view.dealer,
    turned: view.turned,
    score: view.score,
    points: view.points,
    phase: view.phase,
    turn: view.turn,
    bids: view.bids,
    trump: trump || null,
    maker: trump ? view.maker : null,
    sitting_out: view.sittingOut ?? null,
    trick: spelled(view.trick),
    tricks: view.pastTricks.map((plays) => ({
      plays: spelled(plays),
      winner: winningPlay(plays, trump).seat,
    })),
    bowers: Object.fromEntries(bowers.map((card) => [card, teaching.badge(card, trump)])),
    cards,
    discard: view.discard ?? null,
    choices: legal.map((choice) => ({ action: choice, name: teaching.moveName(view, choice) })),
    duty: legal.length > 0 ? duty(view) : null,
    counter: trump && !over ? teaching.trumpSentence(view) : null,
    news: teaching.story(view, names).slice(told),
    outcome: over ? teaching.outcome(view) : [],
  };
}

/**
 * The coach's advice to the seat on turn, with each suit's value during the bidding.
 * @param {View} view
 */
export function hint(view) {
  const values = (view.trump ? [] : coach.values(view)).map((value) => ({
    suit: value.suit,
    name: suitName(value.suit),
    total: coach.decimal(value.total),
    verdict: value.verdict,
    odds: value.odds,
    parts: value.parts.map(([what, worth]) => [what, coach.decimal(worth)]),
  }));
  return {
    action: coach.suggestion(view).action,
    advice: coach.advice(view),
    stakes: coach.stakes(),
    bars: coach.bars(),
    values,
  };
}
