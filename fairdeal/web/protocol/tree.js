// The seed tree of section 3. Version 2's locked deck is the same tree over other leaves.

import { digest, fromHex, sha256, sha256OfText, toHex } from "./hashing.js";

/** @param {string} leaf */
const leafHash = (leaf) => sha256OfText(`\0${leaf}`);

// The byte 1, and room for two hashes.
const NODE_BYTES = Uint8Array.of(1, ...new Uint8Array(64));

/** @type {(left: Uint8Array, right: Uint8Array) => Uint8Array} */
function nodeHash(left, right) {
  NODE_BYTES.set(left, 1);
  NODE_BYTES.set(right, 33);
  return sha256(NODE_BYTES);
}

/** @type {(master: string, n: number) => string} */
export const handSeed = (master, n) => digest(`${master}:${n}`);

/**
 * The seeds of hands 1 to `capacity`.
 * @param {string} master
 * @param {number} capacity
 */
export function handSeeds(master, capacity) {
  return Array.from({ length: capacity }, (_, index) => handSeed(master, index + 1));
}

export class Tree {
  #levels;

  /**
   * Pairing from the left, and carrying an odd node up as it is, builds the RFC's tree.
   * @param {string[]} leaves
   */
  constructor(leaves) {
    let level = leaves.map(leafHash);
    this.#levels = [level];
    while (level.length > 1) {
      const pairs = [];
      for (let at = 0; at < level.length; at += 2) pairs.push(level.slice(at, at + 2));
      level = pairs.map(([left, right]) => (right ? nodeHash(left, right) : left));
      this.#levels.push(level);
    }
    this.root = toHex(level[0]);
  }

  /**
   * A leaf's siblings, from the leaf up. A node that was carried up has none at that level.
   * @param {number} index
   */
  proof(index) {
    const siblings = this.#levels.map((level, height) => level[(index >> height) ^ 1]);
    return siblings.filter((sibling) => sibling !== undefined).map(toHex);
  }
}

/**
 * Whether `proof` shows that the tree has this leaf at this index.
 * @param {{root: string, leafCount: number}} tree
 * @param {{index: number, text: string}} leaf
 * @param {string[]} proof
 */
export function provesLeaf(tree, leaf, proof) {
  let node = leafHash(leaf.text);
  let used = 0;
  for (let index = leaf.index, last = tree.leafCount - 1; last > 0; index >>= 1, last >>= 1) {
    const odd = index % 2 === 1;
    if (!odd && index === last) continue;
    if (used === proof.length) return false;
    const sibling = fromHex(proof[used++]);
    node = odd ? nodeHash(sibling, node) : nodeHash(node, sibling);
  }
  return used === proof.length && toHex(node) === tree.root;
}

/**
 * @param {{capacity: number, seed_root: string}} offer
 * @param {{n: number, seed: string}} hand
 * @param {string[]} proof
 */
export function proofHolds(offer, { n, seed }, proof) {
  const tree = { root: offer.seed_root, leafCount: offer.capacity };
  return provesLeaf(tree, { index: n - 1, text: seed }, proof);
}
