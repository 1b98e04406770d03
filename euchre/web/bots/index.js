// The bots of docs/bots.md, by id. Each is given only its seat's view and its dice.

import { dice, digest } from "../../../fairdeal/web/protocol/index.js";
import { randomCard } from "./choosing.js";
import { chooseCard } from "./play.js";
import { tallyBot } from "./tally.js";
import { bidByValue, bidWithNoise, chooseDiscard } from "./valuation.js";

/**
 * @import { View } from "../rules.js"
 * @import { Choice, Move } from "./choosing.js"
 * @typedef {(m: number) => number} Roll gives the next number from 0 to `m - 1`
 * @typedef {object} Bot
 * @property {(view: View, roll: Roll) => Move} bid
 * @property {(view: View, roll: Roll) => Choice} discard
 * @property {(view: View, roll: Roll) => Choice} play
 */

const MEDIUM_BARS = { roundOne: 445, roundTwo: 390, alone: 640, aloneBelowScore: Infinity };
export const HARD_BARS = { roundOne: 545, roundTwo: 490, alone: 740, aloneBelowScore: 8 };

/** @type {(bars: import("./valuation.js").Bars, level: {isHard: boolean}) => Bot} */
const valuationBot = (bars, level) => ({
  bid: (view) => bidByValue(view, bars),
  discard: chooseDiscard,
  play: (view) => chooseCard(view, level),
});

export const HARD = valuationBot(HARD_BARS, { isHard: true });

// Ids come from receipts, so this is a Map: a plain object would also answer to "constructor".
/** @type {Map<string, Bot>} */
export const BOTS = new Map([
  ["loose/1", tallyBot(35)],
  ["steady/1", tallyBot(70)],
  ["sharp/1", tallyBot(100)],
  ["easy/1", { bid: bidWithNoise, discard: randomCard, play: randomCard }],
  ["medium/1", valuationBot(MEDIUM_BARS, { isHard: false })],
  ["hard/1", HARD],
]);

/**
 * The dice of one action. Nothing is hashed until a bot rolls, since most actions need no roll.
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 * @param {number} index the action's place in the hand, from 0
 * @returns {Roll}
 */
export function diceFor({ n, seed }, playerSeed, index) {
  /** @type {Roll | undefined} */
  let roll;
  return (m) => {
    roll ??= dice(digest(`${seed}:${playerSeed}:${n}:bot:${index}`));
    return roll(m);
  };
}

/** @type {(bot: Bot, view: View, roll: Roll) => Move} */
export function botMove(bot, view, roll) {
  const { phase, allowed } = view;
  if (phase === "order" || phase === "call") return bot.bid(view, roll);
  // No bot rolls for its only legal card.
  if (allowed.length === 1) return { action: `play ${allowed[0]}`, reason: "forced" };
  const { card, reason } = phase === "discard" ? bot.discard(view, roll) : bot.play(view, roll);
  return { action: `${phase} ${card}`, reason };
}
