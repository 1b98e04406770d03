// What the rules for lists share. The command reads the same patterns.
import rules from "../../issue/draw/list_rules.json" with { type: "json" };

export const MAX_NAME = 128;
// Normalising a long run of accents takes quadratic time, and such a cell is too long for a name.
const MAX_NORMALISED = 4 * MAX_NAME;

/** @typedef {keyof typeof rules.patterns} PatternName */

/** @param {string} flags */
const compiled = (flags) =>
  /** @type {Record<PatternName, RegExp>} */ (
    Object.fromEntries(
      Object.entries(rules.patterns).map(([name, source]) => [name, new RegExp(source, flags)]),
    )
  );

export const FIRST = compiled("iu");
export const EVERY = compiled("giu");

/** A list that the organiser has to explain or put right. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {number[]} lines
   */
  constructor(code, lines = []) {
    super(code);
    this.code = code;
    this.lines = lines.toSorted((a, b) => a - b);
  }
}

/** @type {(text: string, limit: number) => boolean} In code points, as the protocol counts. */
export const isLonger = (text, limit) =>
  text.length > limit && (text.length > 2 * limit || [...text].length > limit);

/** @type {(pattern: PatternName, cell: string) => boolean} */
export const matches = (pattern, cell) => !isLonger(cell, MAX_NAME) && FIRST[pattern].test(cell);

/** @param {string} cell One spelling for what looks the same, so that a repeat is seen as one. */
export function tidied(cell) {
  const trimmed = cell.replace(EVERY.unseen, "").replace(EVERY.spaces, " ").trim();
  return isLonger(trimmed, MAX_NORMALISED) ? trimmed : trimmed.normalize("NFC");
}
