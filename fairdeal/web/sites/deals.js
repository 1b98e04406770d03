// How each site turns a round's seeds and nonce into its first cards.

import { fromHex, sha256, sha256Hex, toHex, utf8 } from "../protocol/hashing.js";
import { BetError } from "./rounds.js";

/**
 * @typedef {"text" | "hex"} Spelling
 * @typedef {object} Source The randomness of one round.
 * @property {(k: number) => Promise<number[]>} block Eight 32-bit words.
 * @property {() => Promise<string>} macHex
 * @property {string} joined
 * @typedef {(source: Source, count: number) => Promise<string[]>} Deal
 */

const WORD_VALUES = 2 ** 32;
const HMAC = { name: "HMAC", hash: "SHA-256" };
const HEX = /^(?:0x)?((?:[ \t-\r]*[0-9a-fA-F]{2})*)[ \t-\r]*$/;

/** @type {(suits: string) => string[]} */
export const bySuit = (suits) =>
  [...suits].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const BY_RANK = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));
const BCGAME_ORDER = (
  "AS 4H 7C TD 2S KC 5H 8C JD 3S 6H QD 9C AH 4C 7D TS 2H KD 5C 8D JS 3H 6C QS 9D " +
  "AC 4D 7S TH 2C KS 5D 8S JH 3C 6D QH 9S AD 4S 7H TC 2D KH 5S 8H JC 3D 6S QC 9H"
).split(" ");

/** @type {(seed: string, spelling: Spelling) => Uint8Array<ArrayBuffer>} */
function seedBytes(seed, spelling) {
  if (spelling === "text") return utf8(seed);
  const hex = HEX.exec(seed);
  if (!hex) throw new BetError("the server seed is not hex, which this scheme needs", "serverSeed");
  return fromHex(hex[1].replace(/\s/g, ""));
}

/** @type {(seed: string, spelling: Spelling) => Promise<string>} */
export const commitment = async (seed, spelling) => toHex(await sha256(seedBytes(seed, spelling)));

/** @type {(seed: string) => Promise<string[]>} */
export async function commitments(seed) {
  const asText = await commitment(seed, "text");
  return HEX.test(seed) ? [asText, await commitment(seed, "hex")] : [asText];
}

/** @type {(round: import("./rounds.js").Round, keyAs: Spelling) => Promise<Source>} */
export async function sourceOf({ serverSeed, clientSeed, nonce }, keyAs) {
  const bytes = seedBytes(serverSeed ?? "", keyAs);
  // WebCrypto refuses an empty key. HMAC pads a key with zeros, so one zero byte is the same key.
  const padded = bytes.length ? bytes : new Uint8Array(1);
  const key = await crypto.subtle.importKey("raw", padded, HMAC, false, ["sign"]);
  /** @type {(message: string) => Promise<ArrayBuffer>} */
  const mac = (message) => crypto.subtle.sign("HMAC", key, utf8(message));
  return {
    joined: `${serverSeed}${clientSeed}${nonce}`,
    macHex: async () => toHex(new Uint8Array(await mac(`${clientSeed}:${nonce}`))),
    async block(k) {
      const view = new DataView(await mac(`${clientSeed}:${nonce}:${k}`));
      return Array.from({ length: 8 }, (_, i) => view.getUint32(4 * i));
    },
  };
}

/** @type {(source: Source, length: number) => Promise<number[][]>} */
const firstBlocks = (source, length) =>
  Promise.all(Array.from({ length }, (_, k) => source.block(k)));

/** @type {(m: number, span?: number) => number} */
const wholeMultiple = (m, span = WORD_VALUES) => span - (span % m);

/** @type {(block: number[], m: number, span?: number) => number} */
function pickInBlock(block, m, span) {
  const word = block.find((each) => each < wholeMultiple(m, span));
  if (word === undefined) throw new BetError("a block has no usable word, so there is no deal");
  return word % m;
}

/** @type {(source: Source) => (m: number) => Promise<number>} */
function streamPicker(source) {
  /** @type {number[]} */
  const words = [];
  let next = 0;
  return async (m) => {
    for (;;) {
      if (next === words.length) words.push(...(await source.block(next / 8)));
      const word = words[next++];
      if (word < wholeMultiple(m)) return word % m;
    }
  };
}

/** @type {(source: Source, count: number) => Promise<number[]>} */
async function fractions(source, count) {
  const words = (await firstBlocks(source, Math.ceil(count / 8))).flat();
  return words.slice(0, count).map((word) => word / WORD_VALUES);
}

/** @type {(cards: string[], i: number, j: number) => void} */
function swap(cards, i, j) {
  [cards[i], cards[j]] = [cards[j], cards[i]];
}

/** @type {(suits: string) => string[]} */
const eightDecks = (suits) => bySuit(suits.repeat(8));

/** @type {(text: string) => Promise<string>} */
const sha512Hex = async (text) =>
  toHex(new Uint8Array(await crypto.subtle.digest("SHA-512", utf8(text))));

/**
 * Each hash keys one deck: card j's key is the hash turned left by j digits.
 * @type {(hashes: string[], count: number, deck?: string[]) => string[]}
 */
function sortedByRotations(hashes, count, deck = BCGAME_ORDER) {
  const keyed = hashes.flatMap((hash) =>
    deck.map((card, j) => ({ card, key: hash.slice(j) + hash.slice(0, j) })),
  );
  keyed.sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -1 : 1));
  return keyed.slice(0, count).map(({ card }) => card);
}

/** @type {Record<string, Deal>} */
export const DEALS = {
  async stakeEndless(source, count) {
    return (await fractions(source, count)).map((part) => BY_RANK[Math.floor(part * 52)]);
  },
  async stakeVideoPoker(source, count) {
    const deck = [...BY_RANK];
    const parts = await fractions(source, count);
    return parts.flatMap((part) => deck.splice(Math.floor(part * deck.length), 1));
  },
  async duelBlackjack(source, count) {
    return (await firstBlocks(source, count)).map((block) => BY_RANK[pickInBlock(block, 52)]);
  },
  async duelVideoPoker(source, count) {
    const deck = [...BY_RANK];
    const blocks = await firstBlocks(source, 51);
    // The site counts from 2^32 - 1, so it rejects words even where m is a power of two.
    for (let i = 51; i > 0; i--) swap(deck, i, pickInBlock(blocks[51 - i], i + 1, WORD_VALUES - 1));
    return deck.slice(0, count);
  },
  async bcgameVideoPoker2019(source, count) {
    return sortedByRotations([await sha512Hex(source.joined)], count, bySuit("SHCD"));
  },
  async bcgameVideoPoker2020(source, count) {
    return sortedByRotations([await sha512Hex(source.joined)], count);
  },
  async bcgameVideoPoker(source, count) {
    return sortedByRotations([await sha512Hex(await source.macHex())], count);
  },
  async bcgameBaccarat(source, count) {
    const first = await sha256Hex(await source.macHex());
    return sortedByRotations([first, await sha256Hex(first)], count);
  },
  async housebetsBaccarat(source, count) {
    const shoe = eightDecks("SHDC");
    const pick = streamPicker(source);
    for (let i = 0; i < count; i++) swap(shoe, i, i + (await pick(416 - i)));
    return shoe.slice(0, count);
  },
  async housebetsHilo(source, count) {
    const deck = bySuit("SHDC");
    const pick = streamPicker(source);
    const cards = [];
    while (cards.length < count) cards.push(deck[await pick(52)]);
    return cards;
  },
  async liqdBlackjack(source, count) {
    const shoe = eightDecks("CHSD");
    const blocks = await firstBlocks(source, 416);
    for (let i = 415; i > 0; i--) swap(shoe, i, pickInBlock(blocks[i], i + 1));
    return shoe.slice(0, count);
  },
};
