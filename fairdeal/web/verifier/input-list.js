// The list of what the user has supplied, with a button to remove each.
import { button, counted, el } from "../dom.js";
import { paged } from "./parts.js";

/** @typedef {{ kind: string, name: string, remove: () => void }} Row */

/** @type {(rows: Row[], removeAll: () => void, onChange: () => void) => HTMLElement} */
export function inputList(rows, removeAll, onChange) {
  /** @param {Row} row */
  const rowView = ({ kind, name, remove }) => {
    const removing = button("Remove", () => {
      remove();
      onChange();
    });
    removing.setAttribute("aria-label", `Remove ${name}`);
    return el("li", "", el("span", "", el("strong", "", kind), ` ${name}`), removing);
  };
  const all = { kind: "All", name: counted(rows.length, "input"), remove: removeAll };
  return paged(el("ul", ""), rows.length > 1 ? [all, ...rows] : rows, rowView, 8);
}
