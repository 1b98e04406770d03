// Labelled controls, for the parts of the form that depend on the list.
import { el, visible } from "../dom.js";

const MAX_SHOWN = 160;

/** @param {string} text A cell may be of any length. */
export const shown = (text) =>
  visible(text.slice(0, MAX_SHOWN)) + (text.length > MAX_SHOWN ? "…" : "");

/**
 * @param {string} label
 * @param {[string, string][]} choices each one's value and text
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function menu(label, choices, chosen, choose) {
  const select = el("select", "");
  for (const [value, text] of choices) select.add(new Option(shown(text), value));
  select.value = chosen;
  select.ariaLabel = label;
  select.addEventListener("change", () => choose(select.value));
  return el("label", "", label, select);
}

/** @type {(label: string, isTicked: boolean, set: (isTicked: boolean) => void) => HTMLElement} */
export function tickBox(label, isTicked, set) {
  const box = Object.assign(el("input", ""), { type: "checkbox", checked: isTicked });
  box.ariaLabel = shown(label);
  box.addEventListener("change", () => set(box.checked));
  return el("label", "tick", box, shown(label));
}
