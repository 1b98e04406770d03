// Games, draws or bets as rows that open. A closed row tells its verdict, its place and its cause.
import { el } from "../dom.js";
import { findingText, folded, grouped, paged, placeText, tag } from "./parts.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {object} Row
 * @property {string} kind a class for the style sheet
 * @property {string} verdict
 * @property {Child[]} title
 * @property {string[]} sources
 * @property {import("./parts.js").AnyFinding | undefined} cause
 * @property {() => Child[]} content
 */

const MAX_OPEN = 3;

/**
 * @template Item
 * @param {Item[]} items Worst first.
 * @param {(item: Item) => Row} rowOf
 */
export function resultList(items, rowOf) {
  return paged(el("div", ""), items, (item, place) => {
    const { kind, verdict, title, sources, cause, content } = rowOf(item);
    const more = sources.length > 1 ? ` and ${grouped(sources.length - 1)} more` : "";
    const summary = [
      tag(verdict, verdict),
      " ",
      ...title,
      el("span", "soft", ` in ${placeText(sources[0])}${more}`),
      cause && el("span", "cause", findingText(cause)),
    ];
    const node = folded(summary, content, items.length <= MAX_OPEN || (place === 0 && !!cause));
    node.className = `game ${kind}`;
    return node;
  });
}
