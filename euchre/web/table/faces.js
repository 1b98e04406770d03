// The shared cards, with what euchre adds to them.
import { card, cardName } from "../../../fairdeal/web/cards.js";
import { el } from "../../../fairdeal/web/dom.js";
import { SUITS } from "./words.js";

/** @param {string} suit */
export function pip(suit) {
  const node = el("span", `pip ${SUITS[suit].colour}`, SUITS[suit].sign);
  node.setAttribute("aria-hidden", "true");
  return node;
}

/** @type {(label: string, badge: string) => string} */
export const fullName = (label, badge) =>
  cardName(label) + ({ R: ", the right bower", L: ", the left bower" }[badge] ?? "");

/**
 * A bower wears its letter, and the left one the pip of trump too.
 * @param {string} label
 * @param {string} badge
 * @param {string | null} trump
 */
export function face(label, badge, trump) {
  const picture = card(label);
  picture.setAttribute("aria-label", fullName(label, badge));
  if (badge && trump) picture.append(el("span", "bower", badge, badge === "L" && pip(trump)));
  return picture;
}
