// The seed tree of section 3. Version 2's locked deck is the same tree over other leaves.

import { fromHex, sha256, sha256Hex, toHex, utf8 } from "./hashing.js";
import { inBatches } from "./pacing.js";

export const HASHES_AT_ONCE = 256;

/** @param {string} leaf */
const leafHash = (leaf) => sha256(utf8(`\0${leaf}`));

/** @type {(left: Uint8Array, right: Uint8Array) => ReturnType<typeof sha256>} */
const nodeHash = (left, right) => {
  const bytes = new Uint8Array(65);
  bytes[0] = 1;
  bytes.set(left, 1);
  bytes.set(right, 33);
  return sha256(bytes);
};

/**
 * The seeds of hands 1 to `capacity`.
 * @param {string} master
 * @param {number} capacity
 */
export function handSeeds(master, capacity) {
  const texts = Array.from({ length: capacity }, (_, index) => `${master}:${index + 1}`);
  return inBatches(texts, HASHES_AT_ONCE, sha256Hex);
}

/**
 * Pairing from the left, and carrying an odd node up as it is, builds the RFC's tree.
 * @param {string[]} leaves
 */
export async function treeRoot(leaves) {
  let level = await inBatches(leaves, HASHES_AT_ONCE, leafHash);
  while (level.length > 1) {
    const pairs = [];
    for (let at = 0; at < level.length; at += 2) pairs.push(level.slice(at, at + 2));
    level = await inBatches(pairs, HASHES_AT_ONCE, async ([left, right]) =>
      right ? nodeHash(left, right) : left,
    );
  }
  return toHex(level[0]);
}

/**
 * Whether `proof` shows that the tree has this leaf at this index.
 * @param {{root: string, leafCount: number}} tree
 * @param {{index: number, text: string}} leaf
 * @param {string[]} proof
 */
export async function provesLeaf(tree, leaf, proof) {
  let node = await leafHash(leaf.text);
  let used = 0;
  for (let index = leaf.index, last = tree.leafCount - 1; last > 0; index >>= 1, last >>= 1) {
    const odd = index % 2 === 1;
    if (!odd && index === last) continue;
    if (used === proof.length) return false;
    const sibling = fromHex(proof[used++]);
    node = await (odd ? nodeHash(sibling, node) : nodeHash(node, sibling));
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
