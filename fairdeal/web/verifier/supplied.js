// All that the user has supplied so far, and the list of it with a button to remove each part.
import { button, counted, el, visible } from "../dom.js";
import { verdictOf } from "../sites/findings.js";
import { checkBets } from "../sites/index.js";
import { EMPTY_BET, clearBetForm, isBetFormFilled, readBetForm } from "./bet-form.js";
import { byId, paged } from "./parts.js";
import { clearTyped, filledFields } from "./typing.js";

/**
 * @typedef {import("./files.js").Input} Input
 * @typedef {{ kind: string, name: string, remove: () => void }} Row
 */

const ROWS_AT_ONCE = 8;

export class Supplied {
  /** @type {Input[]} */
  inputs = [];

  /** @type {import("./bets.js").Bet[]} Those that were checked before the present ones. */
  earlierBets = [];

  /** @param {Input[]} added One that is here already is not added again. */
  add(added) {
    const key = (/** @type {Input} */ { name, text, trouble }) => `${name}\0${trouble}\0${text}`;
    const byKey = new Map([...this.inputs, ...added].map((input) => [key(input), input]));
    this.inputs = [...byKey.values()];
  }

  checkBets() {
    return checkBets(this.ofKind("bets"), readBetForm());
  }

  /** Keep the present bets' results, so that none of their values is taken for the next bet's. */
  async setBetsAside() {
    const present = this.ofKind("bets");
    const { rounds, findings } = await this.checkBets();
    if (rounds.length === 0) return;
    // Their banner goes, so each bet keeps what it said of them all, such as unread cards.
    for (const bet of rounds) {
      bet.findings.push(...findings);
      bet.verdict = verdictOf(bet.findings);
    }
    this.earlierBets.unshift(...rounds);
    this.inputs = this.inputs.filter((input) => !present.includes(input));
    clearBetForm();
  }

  /** @param {Input[]} added They start afresh if they hold a bet, and not just a revealed seed. */
  async makeRoomForBets(added) {
    const bets = added.filter(({ kind }) => kind === "bets");
    if (bets.length === 0) return;
    const { rounds, unreadable } = await checkBets(bets, EMPTY_BET);
    if (rounds.length > 0 || unreadable.some(({ lacks }) => lacks)) await this.setBetsAside();
  }

  /** @param {Input} input */
  remove(input) {
    this.inputs = this.inputs.filter((other) => other !== input);
    // What the form holds was part of that bet.
    if (input.kind === "bets" && this.ofKind("bets").length === 0) clearBetForm();
  }

  /** @param {Input["kind"][]} kinds */
  ofKind(...kinds) {
    return this.inputs.filter(({ kind }) => kinds.includes(kind));
  }

  /** @returns {Row[]} */
  rows() {
    const rows = [];
    const filled = filledFields();
    if (filled.length) rows.push({ kind: "Typed", name: filled.join(", "), remove: clearTyped });
    if (isBetFormFilled()) rows.push({ kind: "Typed", name: "a bet", remove: clearBetForm });
    for (const input of this.inputs) {
      rows.push({ kind: input.kind, name: visible(input.name), remove: () => this.remove(input) });
    }
    if (this.earlierBets.length > 0) {
      const name = counted(this.earlierBets.length, "bet");
      rows.push({ kind: "Earlier", name, remove: () => (this.earlierBets = []) });
    }
    return rows;
  }

  removeAll() {
    this.inputs = [];
    this.earlierBets = [];
    clearTyped();
    clearBetForm();
  }

  /** @param {() => void} onRemove */
  show(onRemove) {
    /** @param {Row} row */
    const rowView = ({ kind, name, remove }) => {
      const removing = button("Remove", (click) => {
        // The second tap of a double one lands on the row that has moved up.
        if (click.detail > 1) return;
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
