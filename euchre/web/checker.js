// The checker of docs/euchre.md, for rules and scores. It knows no bot, and so replays none.

import { HUMAN_SEAT, playFault, termsFault } from "./record.js";
import { EuchreHand } from "./rules.js";

/**
 * @typedef {{code: string, message: string, hand?: number}} PlayFinding
 * @typedef {{n: number, dealer?: number, dealt?: string[][], turned?: string[],
 *   play?: Record<string, any>}} RecordedHand
 * @typedef {{offer: import("./record.js").Terms, last: number, revealed: boolean,
 *   hands: {hand: RecordedHand}[]}} EuchreRecord
 * @typedef {(code: string, message: string) => void} Say
 */

const WINNING_SCORE = 10;
const BOTS_UNCHECKED = "bots are not replayed here: `fairdeal verify` checks the bots";

/** @param {number[]} score */
const hasWinner = (score) => Math.max(...score) >= WINNING_SCORE;
/** @param {number[]} score */
const spellScore = (score) => score.join("-");

/**
 * Play the recorded actions, and return the hand as they leave it, or nothing if one is not legal.
 * @param {RecordedHand} hand
 * @param {import("./record.js").Play} play
 * @param {string[]} seats
 * @param {Say} say
 */
function replayActions({ dealer = 0, dealt = [], turned = [] }, play, seats, say) {
  const state = new EuchreHand(dealer, dealt, turned[0]);
  const stoodIn = new Set(play.standins?.map(({ action }) => action));
  for (const [index, action] of play.actions.entries()) {
    const legal = state.legalActions();
    if (!legal.includes(action)) {
      const shown = /^[\w ]{1,20}$/.test(action) ? ` (${action})` : "";
      const cause = state.points
        ? "comes after the fifth trick"
        : `is not legal: seat ${state.turn} could only ${legal.join(", ")}`;
      say("illegal_play", `action ${index}${shown} ${cause}`);
      return undefined;
    }
    if (stoodIn.has(index) && seats[state.turn] !== HUMAN_SEAT) {
      say("illegal_play", `action ${index} has a stand-in, but seat ${state.turn} is a bot`);
    }
    state.apply(action);
  }
  return state;
}

/**
 * Check one version of a hand, and return its end score if it was legally played out.
 * @param {RecordedHand} hand
 * @param {{seats: string[], isLast: boolean, before: number[] | undefined}} context
 * @param {Say} say
 */
function checkEuchreHand(hand, { seats, isLast, before }, say) {
  const stoppedShort = isLast ? "ended_early" : "illegal_play";
  if (!hand.play) return void say(stoppedShort, "no play is recorded for this hand");
  const fault = playFault(hand.play);
  if (fault) return void say("illegal_play", fault);

  const play = /** @type {import("./record.js").Play} */ (hand.play);
  const score = spellScore(play.score);
  if (before && spellScore(before) !== score) {
    say("score_mismatch", `the hand starts at ${score}, but the score was ${spellScore(before)}`);
  } else if (Math.min(...play.score) < 0) say("score_mismatch", "the score is negative");
  if (hasWinner(play.score))
    say("illegal_play", `the hand starts at ${score}, after a side has won`);
  if (play.standins?.length) say("play_not_checked", BOTS_UNCHECKED);

  const state = replayActions(hand, play, seats, say);
  if (!state) return undefined;
  const { points } = state;
  if (!points) {
    say(stoppedShort, "the play stops before the fifth trick is over");
    if (play.points) say("illegal_play", "points are given for a hand that was not played out");
    return undefined;
  }
  if (!play.points) say("illegal_play", "the hand was played out, but has no points");
  else if (spellScore(play.points) !== spellScore(points)) {
    say("score_mismatch", `the play gives ${spellScore(points)}, not ${spellScore(play.points)}`);
  }
  return play.score.map((own, side) => own + points[side]);
}

/**
 * @param {EuchreRecord} record
 * @returns {PlayFinding[]}
 */
function checkEuchre({ offer, last, revealed, hands }) {
  const fault = termsFault(offer);
  if (fault) return [{ code: "illegal_play", message: fault }];
  /** @type {PlayFinding[]} */
  const found = [];
  /** @type {(hand?: number) => Say} */
  const about = (hand) => (code, message) => void found.push({ code, message, hand });
  /** @type {string[]} */
  const seats = offer.game?.seats;
  if (seats.some((seat) => seat !== HUMAN_SEAT)) about()("play_not_checked", BOTS_UNCHECKED);

  /** @type {Map<number, number[] | undefined>} */
  const endScores = new Map([[0, [0, 0]]]);
  for (const { hand } of hands) {
    const { n } = hand;
    const context = { seats, isLast: n === last, before: endScores.get(n - 1) };
    const end = checkEuchreHand(hand, context, about(n));
    const agreed = !endScores.has(n) || String(endScores.get(n)) === String(end);
    endScores.set(n, agreed ? end : undefined);
  }

  const won = [...endScores].find(([, end]) => end && hasWinner(end))?.[0];
  if (won && won < last) {
    about(won + 1)("illegal_play", `hand ${won} won the game, but more were dealt`);
  }
  if (revealed && endScores.get(last) && !won) {
    about()("ended_early", `the game stops before a side has ${WINNING_SCORE}`);
  }
  return found;
}

export const checkers = { "euchre/1": checkEuchre };
