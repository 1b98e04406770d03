/**
 * A typed seed, with random digits added if the operator could guess it or has seen it.
 * @param {string} typed
 * @param {boolean} wasUsed
 */
export function unguessableSeed(typed: string, wasUsed: boolean): string;
/**
 * @param {string | null | undefined} typed
 * @param {boolean} sealed
 * @returns {{seed: string, seal?: string}}
 */
export function chooseSeed(typed: string | null | undefined, sealed: boolean): {
    seed: string;
    seal?: string;
};
/**
 * A copy of a value, or the value of a JSON text, under the rules for unreadable documents.
 * @param {unknown} input
 * @returns {any}
 */
export function readValue(input: unknown): any;
/** @param {SeedState} state */
export function sealOf({ seat, seal }: SeedState): {
    seat: number;
    hash: string;
};
/**
 * Object unless an offer has each of these members, exactly.
 * @param {Record<string, unknown>} offer
 * @param {Record<string, unknown>} terms
 */
export function compareTerms(offer: Record<string, unknown>, terms: Record<string, unknown>): void;
/**
 * The keys that an offer may be under, or nothing if any will do.
 * @param {ExpectedKey} key
 */
export function readKeys(key: ExpectedKey): string[] | undefined;
/**
 * Read an offer's receipt, and object unless this player's seed may go to it.
 * @param {SeedState} state
 * @param {string} text
 * @param {{format: string, keys?: string[]}} expected
 * @returns {{id: string, offer: any}}
 */
export function readOffer({ game_id: accepted, seat, seal }: SeedState, text: string, { format, keys }: {
    format: string;
    keys?: string[];
}): {
    id: string;
    offer: any;
};
/** @param {unknown} error Whatever arrives is the operator's doing, so unreadable means a protest. */
export function asObjection(error: unknown): unknown;
/**
 * Object unless a text is a readable and validly signed receipt of this game.
 * @param {string} text
 * @param {string} expectedId
 */
export function readOwnReceipt(text: string, expectedId: string): import("./versions.js").AnyReceipt;
/**
 * The texts that `readOwnReceipt` accepts, each with its receipt.
 * @param {string[]} texts
 * @param {string} id
 */
export function authenticOf(texts: string[], id: string): {
    text: string;
    receipt: import("./versions.js").AnyReceipt;
}[];
/** The operator misbehaved. */
export class ObjectionError extends Error {
}
/** The caller took a step out of turn. */
export class OrderError extends Error {
}
export type SeedState = {
    seat?: number;
    seal?: string;
    game_id?: string;
};
export type AnyTicket = import("./versions.js").AnyTicket;
/**
 * one public key, or several
 */
export type ExpectedKey = string | readonly string[] | null | undefined;
/**
 * how a sitting's player reports to it
 */
export type SittingLink = {
    /**
     * shared by all of its players, so
     * that a game's last receipt is filed before the next offer is weighed
     */
    inTurn: <T>(call: () => Promise<T>) => Promise<T>;
    /**
     * adds a game, or objects to it
     */
    admit: (ticket: AnyTicket, offerText: string, key?: string) => {
        after: string[];
        time: number;
    };
    note: (ticket: AnyTicket) => void;
    protest: (id: string) => void;
    file: (id: string, text: string) => Promise<void>;
};
