// Numbers and cards as messages put them.

import { excerpt } from "./json.js";

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
/** @type {Record<string, string>} */
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @param {string | undefined} label A playing card gets its name beside the receipt's label. */
export function cardInWords(label) {
  if (!label || !/^[2-9TJQKA][SHDC]$/.test(label)) return excerpt(label);
  return `the ${RANKS[label[0]] ?? label[0]} of ${SUITS[label[1]]} (${label})`;
}

/** @param {number} number */
export function ordinal(number) {
  return `${number}${ORDINAL_ENDINGS[ORDINAL_RULES.select(number)]}`;
}

/** @param {(number | string)[]} items For a message, which has to stay short. */
export function firstTen(items) {
  const more = items.length > 10 ? ` and ${items.length - 10} more` : "";
  return items.slice(0, 10).join(", ") + more;
}

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
