// Sections 1, 2 and 4: from seeds to a deck, and from a deck to the seats.

import { byteStream, draw } from "./dice.js";
import { labelsOf } from "./documents.js";
import { digest, toHex } from "./hashing.js";
import { canonical } from "./json.js";

/** @import { Offer } from "./documents.js" */

/**
 * @template Card
 * @typedef {object} Working
 * @property {{text: string, hash: string}[]} blocks
 * @property {{i: number, rejected: number[], value: number, j: number, card: Card}[]} swaps each
 *   with the card that it settles at `i`
 */

/**
 * @param {Pick<Offer, "seals">} offer
 * @param {string[]} seeds
 */
export function playerSeedOf(offer, seeds) {
  return offer.seals ? digest(canonical(seeds)) : seeds[0];
}

/**
 * Section 1's loop.
 * @template Card
 * @param {Card[]} cards
 * @param {string} key
 * @param {Working<Card>} [working] is filled in if given
 */
export function shuffled(cards, key, working) {
  const stream = byteStream(key, (text, block) =>
    working?.blocks.push({ text, hash: toHex(block) }),
  );
  const deck = [...cards];
  for (let i = deck.length - 1; i >= 1; i--) {
    const { rejected, value } = draw(stream, i + 1);
    const j = value % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
    working?.swaps.push({ i, rejected, value, j, card: deck[i] });
  }
  return deck;
}

/**
 * @param {Offer} offer
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 * @param {Working<string>} [working] is filled in if given
 */
export function deckOf(offer, { n, seed }, playerSeed, working) {
  return shuffled(labelsOf(offer), `${seed}:${playerSeed}:${n}`, working);
}

/**
 * A hand's deck with each step that led to it.
 * @param {Offer} offer
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 */
export function workingOf(offer, hand, playerSeed) {
  /** @type {Working<string>} */
  const working = { blocks: [], swaps: [] };
  const deck = deckOf(offer, hand, playerSeed, working);
  return { ...working, deck };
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
