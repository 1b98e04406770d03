/**
 * The report, and what is needed to show each game that has a receipt that counts: version 1's in
 * `games`, version 2's in `privateGames`, and public draws in `draws`. Where receipts conflict,
 * `hands` has every statement, and each other member has one of them. `sources` tells where each
 * id's receipts or draws were read.
 * @param {Given} given
 * @param {Options} options
 * @param {typeof judgeDraw} [judgeOneDraw] is passed in, so that a game's bundle can leave out BLS
 */
export function examineGiven(given: Given, options: Options, judgeOneDraw?: typeof judgeDraw): Promise<{
    report: import("./report.js").Report;
    games: Map<string, ShownGame>;
    privateGames: Map<string, ShownPrivateGame>;
    draws: Map<string, ShownDraw>;
    sources: Map<string, string[]>;
}>;
/**
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export function examine(receipts: unknown, tickets?: unknown, options?: Options): Promise<{
    report: import("./report.js").Report;
    games: Map<string, ShownGame>;
    privateGames: Map<string, ShownPrivateGame>;
    draws: Map<string, ShownDraw>;
    sources: Map<string, string[]>;
}>;
/**
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export function examineGames(receipts: unknown, tickets?: unknown, options?: Options): Promise<{
    report: import("./report.js").Report;
    games: Map<string, ShownGame>;
    privateGames: Map<string, ShownPrivateGame>;
    draws: Map<string, ShownDraw>;
    sources: Map<string, string[]>;
}>;
/**
 * The report that `fairdeal verify --json` prints. A bad document is listed there and throws nothing.
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export function verify(receipts: unknown, tickets?: unknown, options?: Options): Promise<import("./report.js").Report>;
export type Options = {
    /**
     * for version 1, by `game.name`
     */
    checkers?: Record<string, import("./play.js").Check<import("./judging.js").GameRecord>> | undefined;
    /**
     * for version 2
     */
    privateCheckers?: Record<string, import("./play.js").Check<import("./private-checks.js").PrivateRecord>> | undefined;
    /**
     * the one game id or draw id to accept
     */
    expect?: string | null | undefined;
    /**
     * when the user saw the draw id in `expect`
     */
    announced?: string | Date | null | undefined;
    /**
     * is ignored, since a result's own signature is checked
     */
    rounds?: unknown;
    /**
     * the public keys to accept
     */
    keys?: readonly string[] | null | undefined;
    /**
     * whether the tickets among the receipts are the user's own
     */
    mine?: boolean | undefined;
    shuffleOnly?: boolean | undefined;
    /**
     * counts games and draws
     */
    onProgress?: ((done: number, total: number) => void) | undefined;
};
import type { Given } from "./given.js";
import { judgeDraw } from "./draw-checks.js";
import type { ShownGame } from "./judging.js";
import type { ShownPrivateGame } from "./judging.js";
import type { ShownDraw } from "./draw-checks.js";
