// Section 7's weights, verdicts, evidence and order, for the findings of every format.

/**
 * @typedef {"fail" | "partial" | "note"} Weight
 * @typedef {"failed" | "unreadable" | "partial" | "consistent" | "verified"} Verdict
 * @typedef {{isSlip?: boolean, position?: number}} Cause `isSlip` if a value that the user typed
 *   may be at fault; `position` is that of the private deal's card that was found false
 * @typedef {{code: string, message: string, hand?: number | null, weight?: Weight,
 *   cause?: Cause}} Raised
 * @typedef {(code: string, message: string, hand?: number, cause?: Cause) => void} Raise
 * @typedef {{code: string, weight: Weight, hand: number | null, evidence: boolean,
 *   message: string}} Finding
 * @typedef {{game_id: string, verdict: Verdict, hands: number, findings: Finding[]}} GameReport
 * @typedef {import("./inputs.js").Refusal} Refusal
 * @typedef {{verdict: Verdict, games: GameReport[], unreadable: Refusal[]}} Report
 */

const NOTE_CODES = [
  "no_ticket",
  "unsigned",
  "seed_reused",
  "seed_short",
  "seat_not_noted",
  "after_dropped_deal",
  "cards_hidden",
];
const PARTIAL_CODES = [
  "no_receipt",
  "not_revealed",
  "hand_unbound",
  "hands_missing",
  "no_hands",
  "ended_early",
  "play_not_checked",
  "not_ended",
  "no_cards",
  "cards_missing",
  "card_unproven",
  "card_withheld",
  "not_drawn",
  "announced_late",
];
const WEIGHT_ORDER = ["fail", "partial", "note"];
/** @type {Verdict[]} */
export const WORST_FIRST = ["failed", "unreadable", "partial", "consistent", "verified"];

/** @type {WeakMap<Finding, Cause>} For the page. A report's JSON has no place for these. */
export const CAUSES = new WeakMap();

/** @type {(code: string) => Weight} */
export const weightOf = (code) =>
  NOTE_CODES.includes(code) ? "note" : PARTIAL_CODES.includes(code) ? "partial" : "fail";

/** @returns {{raised: Raised[], raise: Raise}} an empty list, and the function that adds to it */
export function newFindings() {
  /** @type {Raised[]} */
  const raised = [];
  return {
    raised,
    raise: (code, message, hand, cause) => void raised.push({ code, message, hand, cause }),
  };
}

/**
 * Entries in the order of their keys, once each.
 * @template T
 * @param {T[]} entries
 * @param {(entry: T) => (string | number)[]} keyOf
 */
export function sortedOnce(entries, keyOf) {
  // Most lists have one entry, and a key can be costly to make.
  if (entries.length < 2) return [...entries];
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) }));
  /** @type {(a: (typeof keyed)[0], b: (typeof keyed)[0]) => number} */
  const compare = (a, b) => {
    const at = a.key.findIndex((part, index) => part !== b.key[index]);
    return at < 0 ? 0 : a.key[at] < b.key[at] ? -1 : 1;
  };
  return keyed
    .sort(compare)
    .filter((item, index) => index === 0 || compare(keyed[index - 1], item) !== 0)
    .map(({ entry }) => entry);
}

/**
 * @param {string} id
 * @param {number} hands
 * @param {Raised[]} raised
 * @param {{signed: boolean, witnessed: boolean}} game `witnessed` if the user's own record shows
 *   that there was no choice: a ticket with no note, or the time at which they saw a draw's id
 * @returns {GameReport}
 */
export function gameReport(id, hands, raised, { signed, witnessed }) {
  const strangers = raised.some(({ code }) => code === "unexpected_key");
  const weighed = raised.map(({ code, message, hand = null, weight = weightOf(code), cause }) => {
    const followsFromSigned = code !== "signature_invalid" && !code.startsWith("unexpected_");
    const evidence = weight === "fail" && signed && !strangers && followsFromSigned;
    const finding = { code, weight, hand, evidence, message };
    if (cause) CAUSES.set(finding, cause);
    return finding;
  });
  const findings = sortedOnce(weighed, ({ weight, hand, code, message }) => [
    WEIGHT_ORDER.indexOf(weight),
    hand ?? 0,
    code,
    message,
  ]);
  /** @type {Verdict} */
  let verdict = witnessed ? "verified" : "consistent";
  if (findings[0]?.weight === "partial") verdict = "partial";
  if (findings[0]?.weight === "fail") verdict = "failed";
  return { game_id: id, verdict, hands, findings };
}

/**
 * @param {GameReport[]} games
 * @param {Refusal[]} refusals
 * @param {boolean} anyReceipt
 * @returns {Report}
 */
export function wholeReport(games, refusals, anyReceipt) {
  const verdicts = new Set(games.map((game) => game.verdict));
  if (refusals.length > 0 || !anyReceipt) verdicts.add("unreadable");
  return {
    verdict: WORST_FIRST.find((verdict) => verdicts.has(verdict)) ?? "unreadable",
    games: sortedOnce(games, (game) => [game.game_id]),
    unreadable: sortedOnce(refusals, ({ source, message }) => [source, message]),
  };
}
