// The box that a verdict stands in, and what the verdicts on receipts and on bets share.
import { el, visible } from "../dom.js";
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
  unposted: ["≠", "Not the message's draw"],
  slip: ["≠", "Check your copy"],
  failed: ["✕", "Failed"],
  unreadable: ["?", "Unreadable"],
};
const REFUSALS_AT_ONCE = 10;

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
 * A file of the wrong kind can have a refusal for every line, so only a few show at first.
 * @param {readonly {source: string, message: string}[]} refusals
 */
export function refusalList(refusals) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const inOrder = [...refusals].sort((a, b) => compare(a.source, b.source));
  /** @param {(typeof refusals)[number]} refusal */
  const row = ({ source, message }) =>
    el("li", "", el("strong", "", placeText(source)), `: ${visible(message)}`);
  return paged(el("ul", ""), inOrder, row, REFUSALS_AT_ONCE);
}
