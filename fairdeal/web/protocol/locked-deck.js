// Version 2, sections 1, 2 and 4: the cards in their slots, the slots in order, and a card's proof.

import { digest } from "./hashing.js";
import { shuffled } from "./shuffle.js";
import { provesLeaf, treeRoot } from "./tree.js";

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
 * The number of the card in each slot.
 * @param {string} master
 * @param {number} size
 */
export function numbersBySlot(master, size) {
  return shuffle(size, `${master}:cards`);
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

/**
 * @param {string} master
 * @param {number} size
 */
export function commitmentOf(master, size) {
  const width = widthOf(size);
  const leaves = new Array(2 * width).fill("none");
  numbersBySlot(master, size).forEach((number, slot) => {
    const salt = digest(`${master}:salt:${slot}`);
    const { bySlot, byCard } = leavesOf(width, { slot, number, salt });
    leaves[bySlot.index] = bySlot.text;
    leaves[byCard.index] = byCard.text;
  });
  return treeRoot(leaves);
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
