/**
 * In milliseconds, as `Date` counts. It loses precision only long after the last possible `Date`.
 * @param {number} round
 */
export function dueTime(round: number): number;
/** @param {string} signature */
export function randomnessOf(signature: string): string;
/**
 * The user's copies by round. A bad copy throws, since as a finding it would blame the organiser.
 * @param {RoundCopy[]} copies
 */
export function readRounds(copies: RoundCopy[]): Map<number, KnownRound>;
/**
 * A round as a relay gives it. Either of its two values is enough.
 * @typedef {{round: number, signature?: string, randomness?: string}} RoundCopy
 * @typedef {RoundCopy & {randomness: string}} KnownRound
 */
export const CHAIN_HASH: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
/**
 * A round as a relay gives it. Either of its two values is enough.
 */
export type RoundCopy = {
    round: number;
    signature?: string;
    randomness?: string;
};
/**
 * A round as a relay gives it. Either of its two values is enough.
 */
export type KnownRound = RoundCopy & {
    randomness: string;
};
