/** @param {string} text */
export function claimsToEndTheGame(text: string): boolean;
/**
 * Gives nothing until an authentic receipt ends the game. `needed` is all of the texts if anything
 * is wrong with one of them, since any may then be evidence.
 * @param {import("./saved-documents.js").SavedGame} game
 * @param {import("./verify.js").Options} checkers
 */
export function judgeEnding({ ticket, receipts: texts }: import("./saved-documents.js").SavedGame, checkers: import("./verify.js").Options): Promise<{
    wasPlayed: boolean;
    needed: string[];
} | undefined>;
export type AnyReceipt = import("./versions.js").AnyReceipt;
export type Kept = {
    text: string;
    receipt: AnyReceipt;
};
