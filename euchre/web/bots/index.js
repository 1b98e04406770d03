// The bots of docs/bots.md, by id. Each is given only its seat's view and its dice.

import { randomCard } from "./choosing.js";
import { chooseCard } from "./play.js";
import { tallyBot } from "./tally.js";
import { bidByValue, bidWithNoise, chooseDiscard } from "./valuation.js";

/**
 * @import { View } from "../rules.js"
 * @import { Dice } from "./dice.js"
 * @typedef {(view: View, dice: Dice) => string | Promise<string>} Rule
 * @typedef {{bid: Rule, discard: Rule, play: Rule}} Bot `bid` gives an action, the others a card
 */

const MEDIUM_BARS = { roundOne: 445, roundTwo: 390, alone: 640, aloneBelowScore: Infinity };
const HARD_BARS = { roundOne: 545, roundTwo: 490, alone: 740, aloneBelowScore: 8 };

/** @type {(bars: import("./valuation.js").Bars, level: {isHard: boolean}) => Bot} */
const valuationBot = (bars, level) => ({
  bid: (view) => bidByValue(view, bars),
  discard: chooseDiscard,
  play: (view) => chooseCard(view, level),
});

// Ids come from receipts, so this is a Map: a plain object would also answer to "constructor".
/** @type {Map<string, Bot>} */
export const BOTS = new Map([
  ["loose/1", tallyBot(35)],
  ["steady/1", tallyBot(70)],
  ["sharp/1", tallyBot(100)],
  ["easy/1", { bid: bidWithNoise, discard: randomCard, play: randomCard }],
  ["medium/1", valuationBot(MEDIUM_BARS, { isHard: false })],
  ["hard/1", valuationBot(HARD_BARS, { isHard: true })],
]);

/** @type {(bot: Bot, view: View, dice: Dice) => Promise<string>} */
export async function botAction(bot, view, dice) {
  if (view.stage === "discard") return `discard ${await bot.discard(view, dice)}`;
  if (view.stage !== "tricks") return bot.bid(view, dice);
  // No bot rolls for its only legal card.
  const card = view.allowed.length === 1 ? view.allowed[0] : await bot.play(view, dice);
  return `play ${card}`;
}
