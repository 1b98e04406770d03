/** @returns {{raised: Raised[], raise: Raise}} an empty list, and the function that adds to it */
export function newFindings(): {
    raised: Raised[];
    raise: Raise;
};
/**
 * Entries in the order of their keys, once each.
 * @template T
 * @param {T[]} entries
 * @param {(entry: T) => (string | number)[]} keyOf
 */
export function sortedOnce<T>(entries: T[], keyOf: (entry: T) => (string | number)[]): T[];
/**
 * @param {string} id
 * @param {number} hands
 * @param {Raised[]} raised
 * @param {{signed: boolean, witnessed: boolean}} game `witnessed` if the user's own record shows
 *   that there was no choice: a ticket with no note, or the time at which they saw a draw's id
 * @returns {GameReport}
 */
export function gameReport(id: string, hands: number, raised: Raised[], { signed, witnessed }: {
    signed: boolean;
    witnessed: boolean;
}): GameReport;
/**
 * @param {GameReport[]} games
 * @param {Refusal[]} refusals
 * @param {boolean} anyReceipt
 * @returns {Report}
 */
export function wholeReport(games: GameReport[], refusals: Refusal[], anyReceipt: boolean): Report;
/** @type {Verdict[]} */
export const WORST_FIRST: Verdict[];
/** @type {WeakMap<Finding, Cause>} For the page. A report's JSON has no place for these. */
export const CAUSES: WeakMap<Finding, Cause>;
/** @type {(code: string) => Weight} */
export const weightOf: (code: string) => Weight;
export type Weight = "fail" | "partial" | "note";
export type Verdict = "failed" | "unreadable" | "partial" | "consistent" | "verified";
/**
 * `isSlip` if a value that the user typed
 * may be at fault; `position` is that of the private deal's card that was found false
 */
export type Cause = {
    isSlip?: boolean;
    position?: number;
};
export type Raised = {
    code: string;
    message: string;
    hand?: number | null;
    weight?: Weight;
    cause?: Cause;
};
export type Raise = (code: string, message: string, hand?: number, cause?: Cause) => void;
export type Finding = {
    code: string;
    weight: Weight;
    hand: number | null;
    evidence: boolean;
    message: string;
};
export type GameReport = {
    game_id: string;
    verdict: Verdict;
    hands: number;
    findings: Finding[];
};
export type Refusal = import("./inputs.js").Refusal;
export type Report = {
    verdict: Verdict;
    games: GameReport[];
    unreadable: Refusal[];
};
