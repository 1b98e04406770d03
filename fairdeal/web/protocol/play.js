// Running a game's own checker, in either version.

import { excerpt } from "./json.js";

/** @typedef {import("./report.js").Raised} Raised */

/**
 * @template Game
 * @typedef {(game: Game) => Iterable<Raised> | Promise<Iterable<Raised>>} Check
 */

const CHECKER_CODES = [
  "illegal_play",
  "score_mismatch",
  "bot_deviation",
  "ended_early",
  "play_not_checked",
];

/** @type {Raised} */
export const SHUFFLE_ONLY = {
  code: "play_not_checked",
  weight: "note",
  message: "only the shuffle was asked for",
};

/**
 * A checker that is missing or breaks down passes nothing and accuses no one.
 * @template Game
 * @param {Record<string, Check<Game>>} checkers
 * @param {string} gameName
 * @param {Game} record
 * @returns {Promise<Raised[]>}
 */
export async function runChecker(checkers, gameName, record) {
  const code = "play_not_checked";
  const name = excerpt(gameName);
  if (!Object.hasOwn(checkers, gameName)) {
    return [{ code, message: `there is no checker here for the game ${name}` }];
  }
  /** @type {Raised[]} */
  const raised = [];
  try {
    for (const found of await checkers[gameName](record)) {
      if (!CHECKER_CODES.includes(found.code)) throw new TypeError(`it raised ${found.code}`);
      raised.push({ code: found.code, message: found.message, hand: found.hand });
    }
  } catch (error) {
    raised.push({ code, message: `the checker for ${name} broke down: ${excerpt(String(error))}` });
  }
  return raised;
}
