// Holds what a seat was shown, and the moves that it sent, against one hand of a receipt.

import { playFault } from "../record.js";
import { EuchreHand } from "../rules.js";

/**
 * @typedef {import("./calls.js").Frame} Frame
 * @typedef {import("../record.js").Play} Play
 * @typedef {ReturnType<typeof factsOf>} Facts
 * @typedef {{n: number, dealer: number, dealt: string[][], turned: string, play?: any}} Hand
 */

/** In the order that best explains a difference, since only the first is told. */
const SUBJECTS = {
  seat: "your seat",
  dealer: "the dealer",
  turned: "the turned card",
  action: "a move",
  cards: "your cards",
  by: "who made a move",
  stand_in: "whether a bot stood in",
  bids: "the bids",
  trump: "trump",
  maker: "the maker",
  sitting_out: "who sat out",
  discard: "your discard",
  trick: "the cards on the table",
  tricks: "the tricks",
  score: "the score",
  points: "the points",
  phase: "the stage of the hand",
  turn: "whose turn it was",
  choices: "the moves open to you",
};

/**
 * All of a frame that a receipt can bear out, which is all but its sentences and badges.
 * @param {Frame} frame
 */
export function factsOf(frame) {
  const { hand, step, seat, dealer, turned, action, by, stand_in, bids, trump, maker } = frame;
  const { sitting_out, discard, trick, score, points, phase, turn } = frame;
  return {
    ...{ hand, step, seat, dealer, turned, action, by, stand_in, bids, trump, maker },
    ...{ sitting_out, discard, trick, score, points, phase, turn },
    tricks: frame.tricks.map(({ plays, winner }) => ({ plays, winner })),
    cards: frame.cards.map(({ card }) => card).sort(),
    choices: frame.choices.map((choice) => choice.action).sort(),
  };
}

/**
 * The facts that a seat is due after the deal and after each action, as far as the play is legal.
 * @param {Hand} hand
 * @param {Play} play
 * @param {number} seat
 */
function factsDue({ n, dealer, dealt, turned }, play, seat) {
  const state = new EuchreHand(dealer, dealt, turned);
  const choices = () => (state.turn === seat ? state.legalActions().sort() : []);
  /** @type {Facts} */
  let now = {
    ...{ hand: n, step: 0, seat, dealer, turned, action: null, by: null, stand_in: false },
    ...{ bids: [], trump: null, maker: null, sitting_out: null, discard: null, trick: [] },
    ...{ tricks: [], score: play.score, points: [0, 0], phase: "order", turn: state.turn },
    cards: [...dealt[seat]].sort(),
    choices: choices(),
  };
  const due = [now];
  for (const [index, action] of play.actions.entries()) {
    if (!state.legalActions().includes(action)) break;
    const [by, [verb, object]] = [state.turn, action.split(" ")];
    state.apply(action);
    now = { ...now, step: index + 1, action, by, turn: state.turn, choices: choices() };
    now.stand_in = !!play.standins?.some((standin) => standin.action === index);
    now.cards = now.cards.filter((card) => card !== object);
    if (verb === "play") {
      now.trick = [...now.trick, [by, object]];
      if (now.trick.length === (now.sitting_out === null ? 4 : 3)) {
        [now.tricks, now.trick] = [[...now.tricks, { plays: now.trick, winner: state.turn }], []];
      }
      if (state.points) [now.points, now.phase] = [state.points, "over"];
    } else if (verb === "discard") {
      now.phase = "play";
      if (by === seat) now.discard = object;
      else now.action = verb;
    } else {
      now.bids = [...now.bids, action];
      if (verb === "pass") now.phase = now.bids.length < 4 ? "order" : "call";
      else {
        now.maker = by;
        now.sitting_out = action.endsWith(" alone") ? (by + 2) % 4 : null;
        [now.trump, now.phase] = verb === "call" ? [object, "play"] : [turned[1], "discard"];
        if (verb === "order" && dealer === seat) now.cards = [...now.cards, turned].sort();
      }
    }
    due.push(now);
  }
  return due;
}

/** @param {unknown} value */
const spell = (value) =>
  (JSON.stringify(value ?? "none").match(/[\w ]+/g) ?? ["none"]).join(" ").slice(0, 80);

/**
 * @param {Facts} shown
 * @param {Partial<Facts>} due
 */
function difference(shown, due) {
  for (const [name, subject] of Object.entries(SUBJECTS)) {
    const key = /** @type {keyof Facts} */ (name);
    if (key in due && JSON.stringify(shown[key]) !== JSON.stringify(due[key])) {
      const [ours, theirs] = [spell(shown[key]), spell(due[key])];
      return `the table and the receipt differ on ${subject}: you were shown ${ours}, but the receipt gives ${theirs}`;
    }
  }
  return undefined;
}

/**
 * @param {Hand} hand
 * @param {object} ours
 * @param {number} ours.seat
 * @param {Facts[]} ours.shown
 * @param {Record<string, string[]>} ours.sent
 * @param {Record<string, string>} ours.taken
 * @param {boolean} ours.expired an expiry can come between a hand's last card and its record
 * @returns {{faults: string[], stoodIn: number, unrecorded: boolean}}
 */
export function compareHand(hand, { seat, shown, sent, taken, expired }) {
  const recorded = hand.play && !playFault(hand.play);
  const due = recorded ? factsDue(hand, hand.play, seat) : [];
  const { dealer, turned, dealt, n } = hand;
  const faults = [];

  const beyond = shown.filter(({ step }) => !due[step]);
  const dealtToUs = (/** @type {string} */ card) => card === turned || dealt[seat].includes(card);
  faults.push(
    shown
      .map((facts) => {
        const cards = facts.cards.every(dealtToUs) ? facts.cards : [...dealt[seat]].sort();
        return difference(facts, due[facts.step] ?? { seat, dealer, turned, cards });
      })
      .find(Boolean),
  );
  if (beyond.some(({ phase }) => phase === "over") && !expired) {
    faults.push("it was played to the end, but the receipt does not record that play");
  }

  const ourMoves = due.filter(({ by }) => by === seat);
  for (const { step, action, stand_in } of ourMoves) {
    const [tried, confirmed] = [sent[`${n}:${step - 1}`], taken[`${n}:${step - 1}`]];
    if (confirmed && (confirmed !== action || stand_in)) {
      const whose = stand_in ? "a stand-in's " : "";
      faults.push(`you chose "${confirmed}", but the receipt records ${whose}"${action}"`);
    } else if (!stand_in && !tried?.includes(action ?? "")) {
      faults.push(`the receipt records "${action}" as your move, but you did not send it`);
    }
  }
  return {
    faults: faults.flatMap((fault) => (fault ? [`Hand ${n}: ${fault}.`] : [])),
    stoodIn: ourMoves.filter(({ stand_in }) => stand_in).length,
    unrecorded: beyond.some(({ step }) => step > 0),
  };
}
