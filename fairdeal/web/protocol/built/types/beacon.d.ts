/**
 * In milliseconds, as `Date` counts. It loses precision only long after the last possible `Date`.
 * @param {number} round
 */
export function dueTime(round: number): number;
/** @param {string} signature */
export function randomnessOf(signature: string): string;
/**
 * The signature's bytes decide the result, so a second spelling would give the organiser a choice.
 * The library refuses one, and infinity, and a point outside the subgroup; tests try each.
 * @param {number} round
 * @param {string} signature 96 hex digits
 */
export function isSignatureOf(round: number, signature: string): any;
export const CHAIN_HASH: "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
