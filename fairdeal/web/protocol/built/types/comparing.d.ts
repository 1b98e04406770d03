/** @param {Judged[]} games */
export function compareGames(games: Judged[]): void;
export type HashedTicket = Judged["tickets"][number];
/**
 * the hashes and commitments that games share, and the ids of games with an unplayed ticket
 */
export type AcrossGames = {
    hashes: Set<string>;
    commitments: Set<string>;
    unplayed: Set<string>;
};
import type { Judged } from "./judging.js";
