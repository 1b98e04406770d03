// The checker of docs/euchre.md: rules, scores and the bots' moves.

import { excerpt, ordinal } from "../../fairdeal/web/protocol/index.js";
import { BOTS, botMove, diceFor } from "./bots/index.js";
import { HUMAN_SEAT, playFault, termsFault } from "./record.js";
import { EuchreHand, WINNING_SCORE } from "./rules.js";

export { seatNames } from "./seat-names.js";

/**
 * @typedef {{code: string, message: string, hand?: number}} PlayFinding
 * @typedef {{n: number, seed: string, dealer?: number, dealt?: string[][], turned?: string[],
 *   play?: Record<string, any>}} RecordedHand
 * @typedef {{hand: RecordedHand, playerSeed: string}} Statement
 * @typedef {{offer: import("./record.js").Terms, last: number, revealed: boolean,
 *   hands: Statement[]}} EuchreRecord
 * @typedef {(code: string, message: string) => void} Say
 */

/** @param {(number | bigint)[]} score */
const hasWinner = (score) => score.some((own) => own >= WINNING_SCORE);
/** @param {(number | bigint)[]} score */
const spellScore = (score) => score.join("-");
/** @param {string} id */
const unknownBot = (id) => `the unknown bot ${excerpt(id)}, so its choices were not checked`;

/**
 * Play the recorded actions, and return the hand as they leave it, or nothing if one is not legal.
 * @param {Statement} statement
 * @param {import("./record.js").Play} play
 * @param {string[]} seats
 * @param {Say} say
 */
function replayActions({ hand, playerSeed }, play, seats, say) {
  const { dealer = 0, dealt = [], turned = [] } = hand;
  const state = new EuchreHand(dealer, dealt, turned[0]);
  const standins = new Map(play.standins?.map(({ action, bot }) => [action, bot]));
  for (const [index, action] of play.actions.entries()) {
    const legal = state.legalActions();
    if (!legal.includes(action)) {
      const shown = /^[\w ]{1,20}$/.test(action) ? ` (${action})` : "";
      const cause = state.points
        ? "comes after the fifth trick"
        : `is not legal: seat ${state.turn} could only ${legal.join(", ")}`;
      say("illegal_play", `the ${ordinal(index + 1)} action${shown} ${cause}`);
      return undefined;
    }
    const seat = state.turn;
    const isHuman = seats[seat] === HUMAN_SEAT;
    if (standins.has(index) && !isHuman) {
      say(
        "illegal_play",
        `the ${ordinal(index + 1)} action has a stand-in, but seat ${seat} is a bot`,
      );
    }
    const mover = isHuman ? (standins.get(index) ?? HUMAN_SEAT) : seats[seat];
    const bot = BOTS.get(mover);
    if (bot && legal.length > 1) {
      const due = botMove(bot, state.view(play.score), diceFor(hand, playerSeed, index)).action;
      if (due !== action) {
        const move = `the ${ordinal(index + 1)} action, by seat ${seat}, is "${action}"`;
        const rule = `the rule of ${isHuman ? "its stand-in " : ""}${mover} gives "${due}"`;
        say("bot_deviation", `${move}, but ${rule}`);
      }
    }
    state.apply(action);
  }
  return state;
}

/**
 * Check one version of a hand, and return its end score if it was legally played out.
 * @param {Statement} statement
 * @param {{seats: string[], isLast: boolean, before: bigint[] | undefined}} context
 * @param {Say} say
 */
function checkEuchreHand(statement, { seats, isLast, before }, say) {
  const { hand } = statement;
  const stoppedShort = isLast ? "ended_early" : "illegal_play";
  if (!hand.play) return void say(stoppedShort, "no play is recorded for this hand");
  const fault = playFault(hand.play);
  if (fault) return void say("illegal_play", fault);

  const play = /** @type {import("./record.js").Play} */ (hand.play);
  const score = spellScore(play.score);
  if (before && spellScore(before) !== score) {
    say("score_mismatch", `the hand starts at ${score}, but the score was ${spellScore(before)}`);
  } else if (Math.min(...play.score) < 0) say("score_mismatch", "the score is negative");
  if (hasWinner(play.score)) {
    say("illegal_play", `the hand starts at ${score}, after a side has won`);
  }
  for (const id of new Set(play.standins?.map(({ bot }) => bot))) {
    if (!BOTS.has(id)) say("play_not_checked", `a stand-in is ${unknownBot(id)}`);
  }

  const state = replayActions(statement, play, seats, say);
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
  // A false score can be so large that a sum of ordinary numbers would be rounded.
  return play.score.map((own, side) => BigInt(own) + BigInt(points[side]));
}

/** @type {(record: EuchreRecord) => PlayFinding[]} */
function checkEuchre({ offer, last, revealed, hands }) {
  const fault = termsFault(offer);
  if (fault) return [{ code: "illegal_play", message: fault }];
  /** @type {PlayFinding[]} */
  const found = [];
  /** @type {(hand?: number) => Say} */
  const about = (hand) => (code, message) => void found.push({ code, message, hand });
  /** @type {string[]} */
  const seats = offer.game?.seats;
  for (const [seat, id] of seats.entries()) {
    if (id !== HUMAN_SEAT && !BOTS.has(id)) {
      about()("play_not_checked", `seat ${seat} has ${unknownBot(id)}`);
    }
  }

  /** @type {Map<number, bigint[] | undefined>} */
  const endScores = new Map([[0, [0n, 0n]]]);
  for (const statement of hands) {
    const { n } = statement.hand;
    const context = { seats, isLast: n === last, before: endScores.get(n - 1) };
    const end = checkEuchreHand(statement, context, about(n));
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
