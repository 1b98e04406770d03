/**
 * A checker that is missing or breaks down passes nothing and accuses no one.
 * @template Game
 * @param {Record<string, Check<Game>>} checkers
 * @param {string} gameName
 * @param {Game} record
 * @returns {Promise<Raised[]>}
 */
export function runChecker<Game>(checkers: Record<string, Check<Game>>, gameName: string, record: Game): Promise<Raised[]>;
/** @type {Raised} */
export const SHUFFLE_ONLY: Raised;
export type Raised = import("./report.js").Raised;
export type Check<Game> = (game: Game) => Iterable<Raised> | Promise<Iterable<Raised>>;
