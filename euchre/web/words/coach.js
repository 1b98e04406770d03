// Advice from the `hard` bot, which is given the player's own view and nothing else. It follows
// euchre/coach.py.

import { rising } from "../bots/choosing.js";
import { HARD, HARD_BARS, botMove } from "../bots/index.js";
import { VOID_VALUE, appraise, bestSuit, bidByValue, cardValue } from "../bots/valuation.js";
import { SUIT_LETTERS, partnerOf, strength } from "../rules.js";
import { bandOf } from "./bid-odds.js";
import { explanation } from "./explanations.js";
import { YOU, face, say, sentence, suitName } from "./sentences.js";
import { moveName } from "./teaching.js";

/** @import { View } from "../rules.js" */

// These are percentages as they are shown, so that a word never disagrees with the figure by it.
const GOOD_ODDS = 70;
const EVEN_ODDS = 50;

/**
 * The dice are fixed, since the hand's own would tell the player something of its seed.
 * @param {View} view
 */
export const suggestion = (view) => botMove(HARD, view, () => 0);

/**
 * Why the coach suggests what it does, in whole sentences.
 * @param {View} view
 */
function reasons(view) {
  const move = suggestion(view);
  let why = explanation(view, move);
  if (view.trump) return sentence(why);
  if (move.action === "order alone" && view.dealer === partnerOf(view.seat)) {
    why = say("coach", "turned card is lost", { why, card: face(view.turned) });
  }
  const { suit, value } = bestSuit(view);
  const { grade, success, euchred } = oddsOf(view, suit, value, move.action.endsWith("alone"));
  const told = [sentence(why), say("coach", "odds", { suit: suitName(suit), success, euchred })];
  // The bot's bars are the same in every seat but the odds are not, so the two can disagree.
  if (move.reason === "too weak" && grade === "good") {
    told.push(say("coach", "passes good odds", YOU));
  }
  if (move.reason === "strong enough" && grade !== "good") {
    told.push(say("coach", "bids at a risk"));
  }
  return told.join(" ");
}

/** @param {View} view */
export const advice = (view) =>
  say("coach", "advice", { move: moveName(view, suggestion(view).action), reasons: reasons(view) });

export const stakes = () => say("coach", "stakes");

export function bars() {
  const { roundOne, roundTwo, alone } = HARD_BARS;
  return say("coach", "bars", {
    order: decimal(roundOne),
    call: decimal(roundTwo),
    alone: decimal(alone),
  });
}

/** @param {number} hundredths */
export const decimal = (hundredths) => (hundredths / 100).toFixed(2);

/**
 * All four suits during the bidding: the turned one first, then the others from the best.
 * @param {View} view
 */
export function values(view) {
  const turned = view.turned[1];
  const others = SUIT_LETTERS.filter((suit) => suit !== turned).map((suit) => valueOf(view, suit));
  return [valueOf(view, turned), ...others.sort((a, b) => b.total - a.total)];
}

/**
 * What a hand is worth with one suit as trump.
 * @param {View} view
 * @param {string} suit
 */
function valueOf(view, suit) {
  const appraisal = appraise(view, suit);
  const { total } = appraisal;
  const parts = partsOf(view, suit, appraisal);
  const isTurned = suit === view.turned[1];
  if (isTurned && view.phase === "call") {
    return { suit, parts, total, verdict: say("verdict", "turned down"), odds: "" };
  }
  const isForLater = view.phase === "order" && !isTurned;
  const { action } = bidByValue(view, HARD_BARS, { suit, value: total });
  const alone = !isForLater && action.endsWith("alone");
  const { grade, success, euchred } = oddsOf(view, suit, total, alone);
  const odds = say("odds", isForLater ? "later" : "now", { success, euchred });
  return { suit, parts, total, verdict: say("verdict", grade), odds };
}

/** @type {(view: View, suit: string, appraisal: ReturnType<typeof appraise>) => [string, number][]} */
function partsOf(view, suit, { cards, voids, turned }) {
  const strongestFirst = rising(cards).sort((a, b) => strength(b, suit) - strength(a, suit));
  /** @type {[string, number][]} */
  const parts = strongestFirst.map((card) => [face(card), cardValue(card, suit)]);
  for (const lacking of voids) {
    parts.push([say("part", "void", { suit: suitName(lacking) }), VOID_VALUE]);
  }
  if (turned) {
    const key = turned > 0 ? "to partner" : "to opponent";
    parts.push([say("part", key, { card: face(view.turned) }), turned]);
  }
  return parts;
}

/**
 * How often the bid gets what it is after, how often it is euchred, and the verdict's key.
 * @param {View} view
 * @param {string} suit
 * @param {number} value
 * @param {boolean} alone
 */
function oddsOf(view, suit, value, alone) {
  const band = bandOf(view, suit, value, alone);
  const made = percent(band.made, band.bids);
  const euchred = about(100 - made);
  if (alone) {
    const share = about(percent(band.marches, band.bids));
    return { grade: "alone", success: say("odds", "marches", { share }), euchred };
  }
  return { grade: gradeOf(made), success: say("odds", "makes", { share: about(made) }), euchred };
}

/** @param {number} made */
function gradeOf(made) {
  if (made >= GOOD_ODDS) return "good";
  return made >= EVEN_ODDS ? "risky" : "poor";
}

/**
 * To the nearest 5, since the table is no more exact than that.
 * @type {(count: number, total: number) => number}
 */
const percent = (count, total) => 5 * Math.round((20 * count) / total);

/** @param {number} percent */
function about(percent) {
  if (percent === 0) return say("odds", "lowest");
  return percent === 100 ? say("odds", "highest") : say("odds", "about", { percent });
}
