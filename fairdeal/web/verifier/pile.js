// A row of cards under a title, with each card marked that is not the one due.
import { el, visible } from "../dom.js";
import { cardBack, cardName, namedCard, smallCard } from "../small-cards.js";
import { paged } from "./parts.js";

/**
 * @typedef {readonly (string | undefined)[]} Labels with nothing for a card face down
 * @typedef {import("../dom.js").Child} Child
 */

export const CARDS_AT_ONCE = 60;

/** @type {(stated: Labels, due: Labels) => (string | undefined)[][]} */
export const sideBySide = (stated, due) =>
  Array.from({ length: Math.max(stated.length, due.length) }, (_, i) => [stated[i], due[i]]);

/** @type {(label: string | undefined, faces: boolean) => HTMLElement} */
export function drawnCard(label, faces) {
  if (label === undefined) return cardBack();
  return faces ? smallCard(label) : namedCard(label);
}

/** @type {(card: HTMLElement, note: string) => HTMLElement} */
export const wrongCard = (card, note) => el("span", "noted wrong", card, el("span", "", note));

/** @type {(title: Child[], cards: HTMLElement) => HTMLElement} */
export const titledRow = (title, cards) => el("div", "seat", el("p", "", ...title), cards);

/** @type {(title: Child[], stated: Labels, due: Labels, faces: boolean) => HTMLElement} */
export function pile(title, stated, due, faces) {
  const name = faces ? cardName : visible;
  const pairs = sideBySide(stated, due);
  // The first wrong card is never left behind the button.
  const step = Math.max(CARDS_AT_ONCE, pairs.findIndex(([found, right]) => found !== right) + 1);
  /** @param {(string | undefined)[]} pair */
  const compared = ([found, right]) => {
    const card = drawnCard(found, faces);
    if (found === right) return card;
    if (right === undefined) return wrongCard(card, "one too many");
    return wrongCard(card, `${found === undefined ? "missing:" : "should be"} ${name(right)}`);
  };
  return titledRow(title, paged(el("div", "row"), pairs, compared, step));
}
