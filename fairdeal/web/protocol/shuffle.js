// Sections 1, 2 and 4: from seeds to a deck, and from a deck to the seats.

import { labelsOf } from "./documents.js";
import { fromHex, sha256Hex } from "./hashing.js";
import { canonical } from "./json.js";

/**
 * @typedef {import("./documents.js").Offer} Offer
 * @typedef {{text: string, hash: string}} Block
 */

/**
 * @template Card
 * @typedef {{i: number, rejected: number[], value: number, j: number, card: Card}} Swap
 */

const BLOCK_BYTES = 32;

/**
 * @param {Pick<Offer, "seals">} offer
 * @param {string[]} seeds
 */
export async function playerSeedOf(offer, seeds) {
  return offer.seals ? sha256Hex(canonical(seeds)) : seeds[0];
}

/**
 * A hand's shuffle with all its working.
 * @param {Offer} offer
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 */
export async function derive(offer, { n, seed }, playerSeed) {
  return shuffleCards(labelsOf(offer), `${seed}:${playerSeed}:${n}`);
}

/**
 * Section 1's loop, where block `k` is `H(prefix:k)`. A swap's `card` is the one that it settles
 * at `i`.
 * @template Card
 * @param {Card[]} cards
 * @param {string} prefix
 * @returns {Promise<{blocks: Block[], swaps: Swap<Card>[], deck: Card[]}>}
 */
export async function shuffleCards(cards, prefix) {
  const deck = [...cards];
  /** @type {Block[]} */
  const blocks = [];
  /** @type {number[]} */
  const stream = [];
  /** @type {Swap<Card>[]} */
  const swaps = [];
  let used = 0;

  /** @param {number} bytes */
  async function extend(bytes) {
    const batch = Array.from({ length: Math.ceil(bytes / BLOCK_BYTES) }, async (_, k) => {
      const text = `${prefix}:${blocks.length + k}`;
      return { text, hash: await sha256Hex(text) };
    });
    for (const block of await Promise.all(batch)) {
      blocks.push(block);
      stream.push(...fromHex(block.hash));
    }
  }

  for (let i = deck.length - 1; i >= 1; i--) {
    const m = i + 1;
    const [width, range] = m <= 256 ? [1, 256] : [2, 65536];
    const rejected = [];
    let value;
    for (;;) {
      // Each of the i draws to come takes a byte or more, so no block is hashed in vain.
      if (used + width > stream.length) await extend(i);
      value = width === 1 ? stream[used] : stream[used] * 256 + stream[used + 1];
      used += width;
      if (value < range - (range % m)) break;
      rejected.push(value);
    }
    const j = value % m;
    [deck[i], deck[j]] = [deck[j], deck[i]];
    swaps.push({ i, rejected, value, j, card: deck[i] });
  }
  return { blocks, swaps, deck };
}

/**
 * @param {Offer} offer
 * @param {number} n
 * @param {string[]} deck
 * @returns {import("./documents.js").Cards}
 */
export function dealOut({ deal }, n, deck) {
  if (!deal) return { deck };
  const dealer = (deal.first_dealer + n - 1) % deal.seats;
  const count = deal.seats * deal.cards;
  /** @type {string[][]} */
  const dealt = Array.from({ length: deal.seats }, () => []);
  for (let p = 0; p < count; p++) dealt[(dealer + 1 + p) % deal.seats].push(deck[p]);
  return { deck, dealer, dealt, turned: deck.slice(count, count + deal.turned) };
}
