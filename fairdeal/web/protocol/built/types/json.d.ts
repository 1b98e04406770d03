/**
 * Somebody's text, in quotes and without control characters, for a message.
 * @param {string} text
 */
export function quote(text: string): string;
/**
 * As `quote`, but short, and with no quotes around a plain word.
 * @param {string | undefined} text
 */
export function excerpt(text: string | undefined): string;
/**
 * RFC 8785. With integers only, JSON.stringify spells every leaf as the RFC does.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value: any): string;
/**
 * The one value that a text holds.
 * @param {string} text
 */
export function parseWhole(text: string): Parsed;
/** A document or an option that the protocol refuses. */
export class UnreadableError extends Error {
}
/** Text that stops being JSON before its end, so that it may be another kind of file. */
export class NotJsonError extends UnreadableError {
}
/**
 * A value with the first of rules 4 to 7 that it breaks, if any.
 * @typedef {{value: unknown, fault?: string}} Parsed
 */
/** Bad syntax throws. A broken rule is only noted, so that it spoils just one element of an array. */
export class JsonReader {
    /** @param {string} text */
    constructor(text: string);
    /** How much of the text has been read. */
    get offset(): number;
    /** @returns {Parsed} */
    document(): Parsed;
    /**
     * Step over `mark` if it comes next.
     * @param {string} mark
     */
    take(mark: string): boolean;
    /** @param {string} mark */
    need(mark: string): void;
    end(): void;
    #private;
}
/**
 * A value with the first of rules 4 to 7 that it breaks, if any.
 */
export type Parsed = {
    value: unknown;
    fault?: string;
};
