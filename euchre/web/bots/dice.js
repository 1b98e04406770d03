// The dice of docs/bots.md. Nothing is hashed until a bot rolls, since most actions need no roll.

import { sha256, sha256Hex, utf8 } from "../../../fairdeal/web/protocol/hashing.js";

/** The dice of one action. */
export class Dice {
  #keyText;
  #key = "";
  #nextBlock = 0;
  /** @type {number[]} */
  #unread = [];

  /**
   * @param {{n: number, seed: string}} hand
   * @param {string} playerSeed
   * @param {number} index the action's place in the hand, from 0
   */
  constructor({ n, seed }, playerSeed, index) {
    this.#keyText = `${seed}:${playerSeed}:${n}:bot:${index}`;
  }

  /**
   * The protocol's `draw(m)`.
   * @param {number} m
   */
  async roll(m) {
    const range = m <= 256 ? 256 : 65536;
    for (;;) {
      let value = await this.#nextByte();
      if (range > 256) value = value * 256 + (await this.#nextByte());
      if (value < range - (range % m)) return value % m;
    }
  }

  async #nextByte() {
    if (this.#unread.length === 0) {
      this.#key ||= await sha256Hex(this.#keyText);
      this.#unread = [...(await sha256(utf8(`${this.#key}:${this.#nextBlock}`)))];
      this.#nextBlock++;
    }
    return /** @type {number} */ (this.#unread.shift());
  }
}
