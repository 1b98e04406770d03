// All that the user has supplied so far, and the list of it with a button to remove each part.
import { button, counted, el, visible } from "../dom.js";
import { clearBetForm, isBetFormFilled } from "./bet-form.js";
import { byId, field, paged } from "./parts.js";
import { clearTyped, filledFields } from "./typing.js";

/**
 * @typedef {import("./files.js").Input} Input
 * @typedef {{ kind: string, name: string, remove: () => void }} Row
 */

const ROWS_AT_ONCE = 8;

export class Supplied {
  /** @type {Input[]} */
  inputs = [];
  /** @type {Map<number, import("../protocol/beacon.js").RoundCopy>} What was copied from drand. */
  rounds = new Map();

  /** @param {Input[]} added One that is here already is not added again. */
  add(added) {
    const key = (/** @type {Input} */ { name, text, trouble }) => `${name}\0${trouble}\0${text}`;
    const byKey = new Map([...this.inputs, ...added].map((input) => [key(input), input]));
    this.inputs = [...byKey.values()];
  }

  /** @param {Input["kind"][]} kinds */
  ofKind(...kinds) {
    return this.inputs.filter(({ kind }) => kinds.includes(kind));
  }

  get onlyDraws() {
    return this.inputs.length > 0 && this.inputs.every(({ kind }) => kind === "draw");
  }

  /** @returns {Row[]} */
  rows() {
    const rows = [];
    const filled = filledFields(this.onlyDraws);
    if (filled.length) rows.push({ kind: "Typed", name: filled.join(", "), remove: clearTyped });
    if (isBetFormFilled()) rows.push({ kind: "Typed", name: "a bet", remove: clearBetForm });
    for (const round of this.rounds.keys()) {
      rows.push({
        kind: "Copied",
        name: `round ${round}`,
        remove: () => this.rounds.delete(round),
      });
    }
    for (const input of this.inputs) {
      const remove = () => (this.inputs = this.inputs.filter((other) => other !== input));
      rows.push({ kind: input.kind, name: visible(input.name), remove });
    }
    return rows;
  }

  removeAll() {
    this.inputs = [];
    this.rounds.clear();
    clearTyped();
    clearBetForm();
  }

  /** @param {() => void} onRemove */
  show(onRemove) {
    // The style sheet then hides what is said of cards, but never a field that holds something.
    document.body.classList.toggle("only-draws", this.onlyDraws);
    byId("game-fields").classList.toggle("for-games", !field("seed").value && !field("key").value);

    /** @param {Row} row */
    const rowView = ({ kind, name, remove }) => {
      const removing = button("Remove", () => {
        remove();
        onRemove();
      });
      removing.setAttribute("aria-label", `Remove ${name}`);
      return el("li", "", el("span", "", el("strong", "", kind), ` ${name}`), removing);
    };
    const rows = this.rows();
    const all = {
      kind: "All",
      name: counted(rows.length, "input"),
      remove: () => this.removeAll(),
    };
    const listed = rows.length > 1 ? [all, ...rows] : rows;
    byId("inputs").replaceChildren(paged(el("ul", ""), listed, rowView, ROWS_AT_ONCE));
  }
}
