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
export function playerSeedOf(offer: Pick<Offer, "seals">, seeds: string[]): string;
/**
 * Section 1's loop.
 * @template Card
 * @param {Card[]} cards
 * @param {string} key
 * @param {Working<Card>} [working] is filled in if given
 */
export function shuffled<Card>(cards: Card[], key: string, working?: Working<Card>): Card[];
/**
 * @param {Offer} offer
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 * @param {Working<string>} [working] is filled in if given
 */
export function deckOf(offer: Offer, { n, seed }: {
    n: number;
    seed: string;
}, playerSeed: string, working?: Working<string>): string[];
/**
 * A hand's deck with each step that led to it.
 * @param {Offer} offer
 * @param {{n: number, seed: string}} hand
 * @param {string} playerSeed
 */
export function workingOf(offer: Offer, hand: {
    n: number;
    seed: string;
}, playerSeed: string): {
    deck: string[];
    blocks: {
        text: string;
        hash: string;
    }[];
    /**
     * each
     * with the card that it settles at `i`
     */
    swaps: {
        i: number;
        rejected: number[];
        value: number;
        j: number;
        card: string;
    }[];
};
/**
 * @param {Offer} offer
 * @param {number} n
 * @param {string[]} deck
 * @returns {import("./documents.js").Cards}
 */
export function dealOut({ deal }: Offer, n: number, deck: string[]): import("./documents.js").Cards;
export type Working<Card> = {
    blocks: {
        text: string;
        hash: string;
    }[];
    /**
     * each
     * with the card that it settles at `i`
     */
    swaps: {
        i: number;
        rejected: number[];
        value: number;
        j: number;
        card: Card;
    }[];
};
import type { Offer } from "./documents.js";
