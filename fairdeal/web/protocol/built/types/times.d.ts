/**
 * Fractions of a second are dropped, which changes nothing: rounds are due on whole seconds.
 * @param {string} text
 * @returns {number} NaN if the text is no time with a zone
 */
export function parseTime(text: string): number;
/** @param {string | Date} announced */
export function readAnnounced(announced: string | Date): number;
/** @param {number} time */
export function utcText(time: number): string;
export function hasCalendarDate(time: number): boolean;
