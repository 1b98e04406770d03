// Sections 1, 2 and 4: from seeds to a deck, and from a deck to the seats.

import { labelsOf } from "./documents.js";
import { sha256, sha256Hex, toHex, utf8 } from "./hashing.js";
import { canonical } from "./json.js";
import { giveWay } from "./pacing.js";

/**
 * @typedef {import("./documents.js").Offer} Offer
 * @typedef {{text: string, hash: string}} Block
 */

/**
 * @template Card
 * @typedef {{i: number, rejected: number[], value: number, j: number, card: Card}} Swap
 */

/**
 * @template Card
 * @typedef {{blocks: Block[], swaps: Swap<Card>[]}} Working
 */

const BLOCK_BYTES = 32;
const BLOCKS_AT_ONCE = 256;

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
 * A shuffle with its working. A swap's `card` is the one that it settles at `i`.
 * @template Card
 * @param {Card[]} cards
 * @param {string} prefix
 */
export async function shuffleCards(cards, prefix) {
  /** @type {Working<Card>} */
  const working = { blocks: [], swaps: [] };
  const deck = await shuffled(cards, prefix, working);
  return { ...working, deck };
}

/**
 * How many bytes `draw(m)` reads at a time, and their range. Only a public draw needs the third.
 * @param {number} m
 */
function widthAndRange(m) {
  if (m <= 256) return [1, 256];
  if (m <= 65536) return [2, 65536];
  return [4, 2 ** 32];
}

/**
 * Section 1's loop, where block `k` is `H(prefix:k)`.
 * @template Card
 * @param {Card[]} cards
 * @param {string} prefix
 * @param {Working<Card>} [working] is filled in if given; a long list's would be too large
 */
export async function shuffled(cards, prefix, working) {
  const deck = [...cards];
  /** @type {number[]} */
  let stream = [];
  let used = 0;
  let nextBlock = 0;

  /** @param {number} bytes */
  async function extend(bytes) {
    const count = Math.min(Math.ceil(bytes / BLOCK_BYTES), BLOCKS_AT_ONCE);
    // A deck never needs a full batch, and its callers give way between hands.
    if (count === BLOCKS_AT_ONCE) await giveWay();
    const texts = Array.from({ length: count }, (_, k) => `${prefix}:${nextBlock + k}`);
    const blocks = await Promise.all(texts.map((text) => sha256(utf8(text))));
    nextBlock += count;
    stream = stream.slice(used);
    used = 0;
    for (const [k, block] of blocks.entries()) {
      for (const byte of block) stream.push(byte);
      working?.blocks.push({ text: texts[k], hash: toHex(block) });
    }
  }

  for (let i = deck.length - 1; i >= 1; i--) {
    const m = i + 1;
    const [width, range] = widthAndRange(m);
    const rejected = [];
    let value;
    for (;;) {
      // Each of the i draws to come takes a byte or more, so no block is hashed in vain.
      if (used + width > stream.length) await extend(i);
      value = 0;
      for (let read = 0; read < width; read++) value = value * 256 + stream[used++];
      if (value < range - (range % m)) break;
      rejected.push(value);
    }
    const j = value % m;
    [deck[i], deck[j]] = [deck[j], deck[i]];
    working?.swaps.push({ i, rejected, value, j, card: deck[i] });
  }
  return deck;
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
