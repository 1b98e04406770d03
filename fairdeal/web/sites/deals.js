// How each site turns a bet's seeds and nonce into its first cards.

import data from "../../external/sites/schemes.json" with { type: "json" };
import { digest, fromHex, hmacSha256, sha256, sha512, toHex, utf8 } from "../protocol/hashing.js";
import { BetError } from "./bets.js";

/**
 * @typedef {"text" | "hex"} Spelling
 * @typedef {object} Source The randomness of one bet.
 * @property {(k: number) => number[]} block Eight 32-bit words.
 * @property {() => string} macHex
 * @property {string} joined
 * @typedef {(source: Source, count: number) => string[]} Deal
 */

const WORD_VALUES = 2 ** 32;
const HEX = /^(?:0x)?((?:[ \t-\r]*[0-9a-fA-F]{2})*)[ \t-\r]*$/;

/** @type {(suits: string) => string[]} */
export const bySuit = (suits) =>
  [...suits].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const BY_RANK = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));
const BCGAME_ORDER = data.bcgame_order.split(" ");

/** @type {(seed: string, spelling: Spelling) => Uint8Array} */
function seedBytes(seed, spelling) {
  if (spelling === "text") return utf8(seed);
  const hex = HEX.exec(seed);
  if (!hex) throw new BetError("the server seed is not hex, which this scheme needs", "serverSeed");
  return fromHex(hex[1].replace(/\s/g, ""));
}

/** @type {(seed: string, spelling: Spelling) => string} */
export const commitment = (seed, spelling) => toHex(sha256(seedBytes(seed, spelling)));

/** @type {(seed: string) => string[]} */
export function commitments(seed) {
  const asText = commitment(seed, "text");
  return HEX.test(seed) ? [asText, commitment(seed, "hex")] : [asText];
}

/** @type {(bet: import("./bets.js").Bet, keyAs: Spelling) => Source} */
export function sourceOf({ serverSeed, clientSeed, nonce }, keyAs) {
  const key = seedBytes(serverSeed ?? "", keyAs);
  /** @param {string} message */
  const mac = (message) => hmacSha256(key, utf8(message));
  return {
    joined: `${serverSeed}${clientSeed}${nonce}`,
    macHex: () => toHex(mac(`${clientSeed}:${nonce}`)),
    block(k) {
      const view = new DataView(mac(`${clientSeed}:${nonce}:${k}`).buffer);
      return Array.from({ length: 8 }, (_, i) => view.getUint32(4 * i));
    },
  };
}

/** @type {(m: number, span?: number) => number} */
const wholeMultiple = (m, span = WORD_VALUES) => span - (span % m);

/** @type {(block: number[], m: number, span?: number) => number} */
function pickInBlock(block, m, span) {
  const word = block.find((each) => each < wholeMultiple(m, span));
  if (word === undefined) throw new BetError("a block has no usable word, so there is no deal");
  return word % m;
}

/** @type {(source: Source) => (m: number) => number} */
function streamPicker(source) {
  /** @type {number[]} */
  const words = [];
  let next = 0;
  return (m) => {
    for (;;) {
      if (next === words.length) words.push(...source.block(next / 8));
      const word = words[next++];
      if (word < wholeMultiple(m)) return word % m;
    }
  };
}

/** @type {(source: Source, count: number) => number[]} */
function fractions(source, count) {
  const words = [];
  for (let k = 0; words.length < count; k++) words.push(...source.block(k));
  return words.slice(0, count).map((word) => word / WORD_VALUES);
}

/** @type {(cards: string[], i: number, j: number) => void} */
function swap(cards, i, j) {
  [cards[i], cards[j]] = [cards[j], cards[i]];
}

/** @type {(suits: string) => string[]} */
const eightDecks = (suits) => bySuit(suits.repeat(8));

/** @type {(text: string) => string} */
const sha512Hex = (text) => toHex(sha512(utf8(text)));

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

/** @type {Record<string, Deal>} By their names in schemes.json. */
export const DEALS = {
  stake_endless(source, count) {
    return fractions(source, count).map((part) => BY_RANK[Math.floor(part * 52)]);
  },
  stake_videopoker(source, count) {
    const deck = [...BY_RANK];
    const parts = fractions(source, count);
    return parts.flatMap((part) => deck.splice(Math.floor(part * deck.length), 1));
  },
  duel_blackjack(source, count) {
    return Array.from({ length: count }, (_, k) => BY_RANK[pickInBlock(source.block(k), 52)]);
  },
  duel_videopoker(source, count) {
    const deck = [...BY_RANK];
    // The site counts from 2^32 - 1, so it rejects words even where m is a power of two.
    for (let i = 51; i > 0; i--) {
      swap(deck, i, pickInBlock(source.block(51 - i), i + 1, WORD_VALUES - 1));
    }
    return deck.slice(0, count);
  },
  bcgame_videopoker_2019(source, count) {
    return sortedByRotations([sha512Hex(source.joined)], count, bySuit("SHCD"));
  },
  bcgame_videopoker_2020(source, count) {
    return sortedByRotations([sha512Hex(source.joined)], count);
  },
  bcgame_videopoker(source, count) {
    return sortedByRotations([sha512Hex(source.macHex())], count);
  },
  bcgame_baccarat(source, count) {
    const first = digest(source.macHex());
    return sortedByRotations([first, digest(first)], count);
  },
  housebets_baccarat(source, count) {
    const shoe = eightDecks("SHDC");
    const pick = streamPicker(source);
    for (let i = 0; i < count; i++) swap(shoe, i, i + pick(416 - i));
    return shoe.slice(0, count);
  },
  housebets_hilo(source, count) {
    const deck = bySuit("SHDC");
    const pick = streamPicker(source);
    return Array.from({ length: count }, () => deck[pick(52)]);
  },
  liqd_blackjack(source, count) {
    const shoe = eightDecks("CHSD");
    for (let i = 415; i > 0; i--) swap(shoe, i, pickInBlock(source.block(i), i + 1));
    return shoe.slice(0, count);
  },
};
