// Version 2, sections 1, 2 and 4: the cards in their slots, the slots in order, and a card's proof.

import { digest } from "./hashing.js";
import { shuffled } from "./shuffle.js";
import { Tree, provesLeaf } from "./tree.js";

/** @type {(size: number, prefix: string) => number[]} */
function shuffle(size, prefix) {
  const numbers = Array.from({ length: size }, (_, number) => number);
  return shuffled(numbers, prefix);
}

/** @param {number} size */
function widthOf(size) {
  let width = 1;
  while (width < size) width *= 2;
  return width;
}

/**
 * A card's two leaves: one that is found by its slot, and one by its number.
 * @param {number} width
 * @param {{slot: number, number: number, salt: string}} card
 */
function leavesOf(width, { slot, number, salt }) {
  return {
    bySlot: { index: slot, text: `slot:${slot}:${number}:${salt}` },
    byCard: { index: width + number, text: `card:${slot}:${number}:${salt}` },
  };
}

/**
 * The slot at each position.
 * @param {string} gameId
 * @param {string} playerSeed
 * @param {number} size
 */
export function slotsByPosition(gameId, playerSeed, size) {
  return shuffle(size, `${gameId}:${playerSeed}`);
}

/** All that follows from a master. The tree is built only if it is needed. */
export class LockedDeck {
  #master;
  #width;
  /** @type {Tree | undefined} */
  #builtTree;

  /**
   * @param {string} master
   * @param {number} size
   */
  constructor(master, size) {
    this.#master = master;
    this.#width = widthOf(size);
    /** The number of the card in each slot. */
    this.numbers = shuffle(size, `${master}:cards`);
  }

  get commitment() {
    return this.#tree.root;
  }

  /**
   * @param {number} slot
   * @returns {import("./private-documents.js").Proof}
   */
  proof(slot) {
    const card = this.#card(slot);
    const { bySlot, byCard } = leavesOf(this.#width, card);
    return {
      number: String(card.number).padStart(4, "0"),
      salt: card.salt,
      by_slot: this.#tree.proof(bySlot.index),
      by_card: this.#tree.proof(byCard.index),
    };
  }

  /** @param {number} slot */
  #card(slot) {
    return { slot, number: this.numbers[slot], salt: digest(`${this.#master}:salt:${slot}`) };
  }

  get #tree() {
    this.#builtTree ??= new Tree(this.#leaves());
    return this.#builtTree;
  }

  #leaves() {
    const leaves = new Array(2 * this.#width).fill("none");
    for (const slot of this.numbers.keys()) {
      const { bySlot, byCard } = leavesOf(this.#width, this.#card(slot));
      leaves[bySlot.index] = bySlot.text;
      leaves[byCard.index] = byCard.text;
    }
    return leaves;
  }
}

/**
 * @param {string} commitment
 * @param {number} size
 * @param {number} slot
 * @param {import("./private-documents.js").Proof} proof
 */
export function cardProofHolds(commitment, size, slot, proof) {
  const width = widthOf(size);
  const tree = { root: commitment, leafCount: 2 * width };
  const { bySlot, byCard } = leavesOf(width, { ...proof, slot, number: Number(proof.number) });
  return provesLeaf(tree, bySlot, proof.by_slot) && provesLeaf(tree, byCard, proof.by_card);
}
