// The seed tree of section 3.

import { fromHex, sha256, sha256Hex, toHex, utf8 } from "./hashing.js";
import { inBatches } from "./pacing.js";

const HASHES_AT_ONCE = 256;

/** @param {string} seed */
const leafHash = (seed) => sha256(utf8(`\0${seed}`));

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
 * @param {string[]} seeds
 */
export async function treeRoot(seeds) {
  let level = await inBatches(seeds, HASHES_AT_ONCE, leafHash);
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
 * @param {{capacity: number, seed_root: string}} offer
 * @param {{n: number, seed: string}} hand
 * @param {string[]} proof
 */
export async function proofHolds(offer, { n, seed }, proof) {
  let node = await leafHash(seed);
  let used = 0;
  for (let index = n - 1, last = offer.capacity - 1; last > 0; index >>= 1, last >>= 1) {
    const odd = index % 2 === 1;
    if (!odd && index === last) continue;
    if (used === proof.length) return false;
    const sibling = fromHex(proof[used++]);
    node = await (odd ? nodeHash(sibling, node) : nodeHash(node, sibling));
  }
  return used === proof.length && toHex(node) === offer.seed_root;
}
