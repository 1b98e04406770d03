// The box that a verdict stands in, and what the verdicts on receipts and on bets share.
import WORDING from "../../wording.json" with { type: "json" };
import { counted, el, visible } from "../dom.js";
import { addToGroup } from "../protocol/pool.js";
import { grouped, paged, placeText } from "./parts.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {{sentence: string, detail: Child[], hasOddDeck?: boolean}} Wording
 */

/** @type {Record<string, [sign: string, title: string]>} */
const HEADINGS = {
  verified: ["✓", "Verified"],
  consistent: ["=", "Consistent"],
  partial: ["!", "Partial"],
  differs: ["≠", "Not what you typed"],
  slip: ["≠", "Check your copy"],
  failed: ["✕", "Failed"],
  unreadable: ["?", "Unreadable"],
};
const MAX_REFUSALS_OF_A_FILE = 3;

export const UNREADABLE = WORDING.input.sentences.unreadable.unread;

/** @type {(tone: string, sign: string, title: string, sentence: string, ...rest: Child[]) => HTMLElement} */
export function banner(tone, sign, title, sentence, ...rest) {
  const mark = el("span", "sign", sign);
  mark.setAttribute("aria-hidden", "true");
  const heading = el("h2", "", sign && mark, el("span", "", title));
  return el("div", `banner ${tone}`, heading, el("p", "sentence", sentence), ...rest);
}

/** @type {(title: string, sentence: string, ...rest: Child[]) => HTMLElement} */
export const notice = (title, sentence, ...rest) => banner("idle", "", title, sentence, ...rest);

/** @type {(verdict: string, wording: Wording, ...rest: Child[]) => HTMLElement} */
export function verdictBanner(verdict, { sentence, detail, hasOddDeck }, ...rest) {
  const [sign, title] = HEADINGS[verdict];
  if (!hasOddDeck) return banner(verdict, sign, title, sentence, ...detail, ...rest);
  // A fair shuffle of the wrong cards must not look like good news.
  return banner("partial", "!", `${title}, but check the deck`, sentence, ...detail, ...rest);
}

/** @param {string[]} verdicts Gives a text such as "1 failed, 59 consistent", in their order. */
export function tally(verdicts) {
  const count = (/** @type {string} */ name) => verdicts.filter((one) => one === name).length;
  return [...new Set(verdicts)].map((name) => `${grouped(count(name))} ${name}`).join(", ");
}

/**
 * A file of the wrong kind can have a refusal for every line, so only its first few are listed.
 * @param {readonly {source: string, message: string}[]} refusals
 */
export function refusalList(refusals) {
  /** @type {Map<string, {source: string, message: string}[]>} */
  const byFile = new Map();
  const { compare } = new Intl.Collator("en", { numeric: true });
  for (const refusal of [...refusals].sort((a, b) => compare(a.source, b.source))) {
    const file = refusal.source.replace(/(:\d+|\[\d+\])$/, "");
    addToGroup(byFile, file, refusal);
  }
  const rows = [...byFile].flatMap(([file, own]) => {
    const more = own.length - MAX_REFUSALS_OF_A_FILE;
    const rest = { source: file, message: `${counted(more, "more place")} could not be read` };
    return more > 1 ? [...own.slice(0, MAX_REFUSALS_OF_A_FILE), rest] : own;
  });
  return paged(el("ul", ""), rows, ({ source, message }) =>
    el("li", "", el("strong", "", placeText(source)), `: ${visible(message)}`),
  );
}
