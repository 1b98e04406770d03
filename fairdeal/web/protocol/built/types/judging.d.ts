/**
 * Steps 2 to 4.
 * @param {string} id
 * @param {{receipt: AnyReceipt, fault?: string}[]} given
 * @param {AnyTicket[]} allTickets
 * @param {Options} options
 * @returns {Promise<Judged>}
 */
export function judgeGame(id: string, given: {
    receipt: AnyReceipt;
    fault?: string;
}[], allTickets: AnyTicket[], options: Options): Promise<Judged>;
export type Ticket = import("./checks.js").HeldTicket;
export type AnyTicket = import("./versions.js").AnyTicket & {
    typed?: boolean;
    own?: boolean;
};
export type GameRecord = {
    offer: Offer;
    last: number;
    revealed: boolean;
    hands: {
        hand: Hand;
        playerSeed: string;
    }[];
};
export type Checker = import("./play.js").Check<GameRecord>;
export type ShownGame = {
    offer: Offer;
    seeds: string[] | undefined;
    reveal: import("./documents.js").Reveal | undefined;
    hands: Pool["statements"];
    compared: number[];
};
export type ShownPrivateGame = {
    offer: PrivateReceipt["offer"];
    seeds: string[] | undefined;
    end: PrivateReceipt["end"];
    master: string | undefined;
    cards: import("./private-documents.js").SeenCard[];
    withProof: number[];
    compared: number[];
};
/**
 * what step 4 gives
 */
export type Checked = {
    offer: AnyReceipt["offer"];
    raised: Raised[];
    hands: number;
    /**
     * all that its receipts list
     */
    seeds: string[];
    /**
     * its seals, and the hashes of its listed seeds
     */
    hashes: Set<string>;
    /**
     * in version 1
     */
    shown?: ShownGame | undefined;
    /**
     * in version 2
     */
    shownPrivate?: ShownPrivateGame | undefined;
};
export type Judged = {
    id: string;
    raised: Raised[];
    /**
     * each with the hash of its seed
     */
    tickets: (AnyTicket & {
        hash: string;
    })[];
    /**
     * if a receipt counts
     */
    checked?: Checked | undefined;
    /**
     * whether step 5 found an own ticket with no note
     */
    leftNoChoice?: boolean | undefined;
};
import type { AnyReceipt } from "./versions.js";
import type { Options } from "./verify.js";
import type { Offer } from "./documents.js";
import type { Hand } from "./documents.js";
import type { Pool } from "./pool.js";
import type { PrivateReceipt } from "./private-documents.js";
import type { Raised } from "./report.js";
