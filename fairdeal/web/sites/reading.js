// What the inputs hold besides bets. Anything that could matter is named in a finding.

import { isBlank } from "./cards.js";
import { asBetError, ASK_THE_COMMAND, BetError } from "./bets.js";
import { finding } from "./findings.js";
import { unreadKind } from "./unread.js";

/**
 * @import { Bet, Scheme, Unreadable } from "./bets.js"
 * @import { Finding } from "./findings.js"
 * @typedef {Bet | import("./shapes.js").OtherGame | Unreadable} Found
 */

const MAX_RECORDS = 10_000;
const MAX_NAMED = 50;
const MAX_KEYS_SHOWN = 4;
// A member's name may be a player's id, which must not be shown.
const PLAIN_NAME = /^(?!.*\d{3})[\p{L}_][\p{L}\d_ ]{0,39}$/u;

export class Reading {
  /** @type {Set<string>} */
  seeds = new Set();
  /** @type {Map<string, Finding>} */
  unread = new Map();
  /** If this grows while a bet is read, that bet is partial. */
  unreadCards = 0;
  #records = 0;
  #withCards = new Set();
  #withOtherText = new Set();

  /** @param {Scheme | null} scheme For bets that name none. */
  constructor(scheme) {
    this.scheme = scheme;
  }

  /** @type {(source: string, read: () => Found) => Found} */
  record(source, read) {
    if (++this.#records > MAX_RECORDS) {
      throw new BetError(`this page reads at most 10,000 bets. ${ASK_THE_COMMAND}`);
    }
    try {
      return read();
    } catch (error) {
      return { source, message: asBetError(error).message };
    }
  }

  /**
   * Name a value of the record that is being read, if `unreadKind` gave it a kind.
   * @type {(path: string[], kind: string | undefined, source: string) => void}
   */
  noteUnread(path, kind, source) {
    if (kind === "cards") this.unreadCards++;
    if (kind) this.#name(path, kind, source);
  }

  /**
   * A name that holds a hand in one bet must not hold unread text in another.
   * @type {(label: string, value: unknown, source: string, wasRead: boolean) => void}
   */
  notePossibleHand(label, value, source, wasRead) {
    const kind = unreadKind([label], value);
    if (wasRead) this.#withCards.add(label);
    else if (kind === "cards" || kind === "a card") this.noteUnread([label], kind, source);
    else if (typeof value === "string" && !isBlank(value)) {
      this.#withOtherText.add(label);
      if (this.#withCards.has(label)) this.noteUnread([label], "cards", source);
    }
    if (this.#withCards.has(label) && this.#withOtherText.has(label)) {
      this.#name([label], "cards", "some bets");
    }
  }

  /** @type {(path: string[], kind: string, source: string) => void} */
  #name(path, kind, source) {
    const keys = path.slice(-MAX_KEYS_SHOWN);
    const name = keys.map((each) => (PLAIN_NAME.test(each) ? each : "*")).join(".");
    const weight = kind === "cards" ? "partial" : "note";
    // The weight is in the key so that a note never takes the place of a partial finding.
    const key = `${weight} ${this.unread.size < MAX_NAMED ? name : ""}`;
    if (this.unread.has(key)) return;
    this.unread.set(key, { ...finding("unread_column", { name, kind, source }), weight });
  }
}
