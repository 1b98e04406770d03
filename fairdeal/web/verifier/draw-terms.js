// What a draw's offer means for those on its list, in either version.
import { counted } from "../dom.js";
import { chancesOf } from "../protocol/draw-outcome.js";
import { grouped } from "./parts.js";

/**
 * @typedef {import("./parts.js").Draw["offer"]} Offer
 * @typedef {{chances: Map<string, number>, total: number}} Holders `chances` is by name
 */

/** @type {(offer: Offer) => Holders} Version 1 gives a name several chances by repeating it. */
export function holdersOf(offer) {
  const chances = new Map();
  let total = 0;
  offer.entries.forEach((name, entry) => {
    chances.set(name, (chances.get(name) ?? 0) + chancesOf(offer, entry));
    total += chancesOf(offer, entry);
  });
  return { chances, total };
}

/** @type {(offer: Offer, holders: Holders) => boolean} */
export function isWholeOrder(offer, { chances, total }) {
  if ("prizes" in offer) return offer.prizes.length === 1 && offer.prizes[0].name === "Pick";
  return offer.count === (offer.distinct ? chances.size : total);
}

/** @type {(part: number, total: number) => string} */
export function percent(part, total) {
  const share = part / total;
  // Rounding must not make a near certainty look like a certainty.
  if (share > 0.999 && share < 1) return "over 99.9%";
  return share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
}

/** @param {Holders} holders */
export const listSize = ({ chances, total }) =>
  `${counted(chances.size, "name")}, ${counted(total, "chance")}`;

/** @param {Holders} holders */
export function largestShare({ chances, total }) {
  const most = [...chances.values()].reduce((a, b) => Math.max(a, b));
  return `${grouped(most)} of ${counted(total, "chance")} (${percent(most, total)})`;
}
