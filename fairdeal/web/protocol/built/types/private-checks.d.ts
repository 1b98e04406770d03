/**
 * Step 4 of verifying. `hashes` are the game's, for `seed_reused`.
 * @param {Pool} pool
 * @param {Ticket[]} tickets
 * @param {Options} options
 */
export function checkPrivateGame(pool: Pool, tickets: Ticket[], options: Options): Promise<{
    raised: Raised[];
    hashes: Set<string>;
    compared: number[];
}>;
export type Pool = import("./private-pool.js").PrivatePool;
export type Ticket = import("./private-documents.js").PrivateTicket & {
    typed?: boolean;
};
export type PrivateRecord = {
    offer: Pool["offer"];
    end?: import("./private-documents.js").End;
    play?: Record<string, any>;
    cards: SeenCard[];
};
/**
 * by `game.name`
 */
export type PrivateCheckers = Record<string, import("./play.js").Check<PrivateRecord>>;
export type Options = {
    privateCheckers?: PrivateCheckers;
    shuffleOnly?: boolean;
};
import type { Raised } from "./report.js";
import type { SeenCard } from "./private-documents.js";
