/**
 * @typedef {import("./documents.js").Hand} Hand
 * @typedef {object} Statement
 * @property {Hand} hand without its proof
 * @property {string} playerSeed
 * @property {import("./documents.js").Cards} expected
 * @typedef {object} Pool
 * @property {import("./documents.js").Offer} offer
 * @property {string[][]} seedLists
 * @property {import("./documents.js").Reveal[]} reveals
 * @property {Statement[]} statements in rising order
 * @property {Map<number, Statement[]>} byNumber
 * @property {{n: number, seed: string, proof: string[]}[]} proofs
 * @property {number} last
 */
/**
 * @template K, V
 * @param {Map<K, V[]>} groups
 * @param {K} key
 * @param {V} value
 */
export function addToGroup<K, V>(groups: Map<K, V[]>, key: K, value: V): void;
/**
 * @template T
 * @param {(T | undefined)[]} values
 */
export function distinctValues<T>(values: (T | undefined)[]): (T & ({} | null))[];
/**
 * @param {import("./documents.js").Receipt[]} receipts of one game, at least one
 * @returns {Pool}
 */
export function poolOf(receipts: import("./documents.js").Receipt[]): Pool;
export type Hand = import("./documents.js").Hand;
export type Statement = {
    /**
     * without its proof
     */
    hand: Hand;
    playerSeed: string;
    expected: import("./documents.js").Cards;
};
export type Pool = {
    offer: import("./documents.js").Offer;
    seedLists: string[][];
    reveals: import("./documents.js").Reveal[];
    /**
     * in rising order
     */
    statements: Statement[];
    byNumber: Map<number, Statement[]>;
    proofs: {
        n: number;
        seed: string;
        proof: string[];
    }[];
    last: number;
};
