// What a deck that an offer lists label by label is made of.

import { NAMED_DECKS, labelsOf } from "./documents.js";
import { counted, firstTen } from "./phrases.js";

/**
 * @typedef {object} MakeUp a list of playing cards beside the whole decks that it is nearest to
 * @property {string} name of those decks
 * @property {number} count how many of them
 * @property {string[]} missing
 * @property {string[]} extra
 * @property {string[]} others the labels that are no playing cards, such as jokers
 */

const PLAYING_CARDS = new Set(labelsOf({ deck: "standard52" }));

/** @param {string} label Offers spell the ten of hearts as `TH`, `Th` or `10h`. */
function usualSpelling(label) {
  return label.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replace(/^10/, "T");
}

/**
 * @param {string[]} cards
 * @param {string} name
 */
function compareWithWholeDecks(cards, name) {
  const deck = labelsOf({ deck: name });
  const count = Math.max(1, Math.round(cards.length / deck.length));
  /** @type {string[]} */
  const missing = [];
  /** @type {string[]} */
  const extra = [];
  for (const card of PLAYING_CARDS) {
    const wanted = deck.includes(card) ? count : 0;
    const found = cards.filter((other) => other === card).length;
    if (found < wanted) missing.push(...Array(wanted - found).fill(card));
    if (found > wanted) extra.push(...Array(found - wanted).fill(card));
  }
  return { name, count, missing, extra };
}

/** @param {{missing: string[], extra: string[]}} makeUp */
const differences = ({ missing, extra }) => missing.length + extra.length;

/**
 * There is none for a named deck, or unless more than half of the labels are playing cards.
 * @param {string | string[]} deck
 * @returns {MakeUp | undefined}
 */
export function makeUpOf(deck) {
  if (typeof deck === "string") return undefined;
  const cards = deck.map(usualSpelling).filter((card) => PLAYING_CARDS.has(card));
  if (cards.length <= deck.length / 2) return undefined;
  const [nearest] = [...NAMED_DECKS.keys()]
    .map((name) => compareWithWholeDecks(cards, name))
    .sort((a, b) => differences(a) - differences(b));
  return { ...nearest, others: deck.filter((label) => !PLAYING_CARDS.has(usualSpelling(label))) };
}

/**
 * How a list of playing cards differs from whole decks, if it does.
 * @param {string | string[]} deck
 */
export function deckFault(deck) {
  const makeUp = makeUpOf(deck);
  if (!makeUp || differences(makeUp) === 0) return undefined;
  const { name, count, missing, extra } = makeUp;
  const parts = [];
  if (missing.length > 0) parts.push(`lacks ${firstTen(missing)}`);
  if (extra.length > 0) parts.push(`has extra ${firstTen(extra)}`);
  return `compared with ${counted(count, `${name} deck`)}, it ${parts.join(" and ")}`;
}
