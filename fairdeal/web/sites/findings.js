// The findings, in the words of messages.json, which Python reads too.

import messages from "../../external/sites/messages.json" with { type: "json" };

/**
 * @typedef {import("../protocol/report.js").Weight} Weight
 * @typedef {{code: string, weight: Weight, message: string, isInASeed?: boolean}} Finding
 *   `isInASeed` marks a possible slip in copying a seed.
 */

/** @type {Record<string, Record<string, string>>} */
const MESSAGES = messages;
/** @type {Weight[]} */
const WEIGHTS = ["fail", "partial", "note"];

/** What to do next, by the code of a finding or by the verdict. */
export const ADVICE = { ...MESSAGES.advice, ...MESSAGES.advice_on_the_page };

/** @type {(group: string, name: string, values?: Record<string, unknown>) => string} */
export const message = (group, name, values = {}) =>
  MESSAGES[group][name].replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);

/**
 * `name` is the code. Where a code has several messages, a dot and a word tell them apart.
 * @type {(name: string, values?: Record<string, unknown>) => Finding}
 */
export function finding(name, values) {
  const [weight] = WEIGHTS.filter((each) => name in MESSAGES[each]);
  return { code: name.split(".")[0], weight, message: message(weight, name, values) };
}

/** @type {(findings: Finding[], code: string) => boolean} */
export const hasCode = (findings, code) => findings.some((each) => each.code === code);

/** @type {(finding: Finding) => boolean} */
export const isFailure = ({ weight }) => weight === "fail";

/** @type {(findings: Finding[]) => "failed" | "partial" | "consistent"} */
export function verdictOf(findings) {
  if (findings.some(isFailure)) return "failed";
  return findings.some(({ weight }) => weight === "partial") ? "partial" : "consistent";
}
