/**
 * @import { Draw, DrawOffer, Winner } from "./draw-documents.js"
 * @typedef {{order: number[], winners: Winner[]}} Outcome `order` is the whole order.
 */
/**
 * @param {string} id the draw id
 * @param {DrawOffer} offer
 * @param {string} randomness
 * @returns {Outcome}
 */
export function outcomeOf(id: string, offer: DrawOffer, randomness: string): Outcome;
export function finished(offer: DrawOffer, signature: string): Draw;
/** @type {(offer: DrawOffer, entry: number) => number} */
export const chancesOf: (offer: DrawOffer, entry: number) => number;
/**
 * `order` is the whole order.
 */
export type Outcome = {
    order: number[];
    winners: Winner[];
};
import type { DrawOffer } from "./draw-documents.js";
import type { Draw } from "./draw-documents.js";
import type { Winner } from "./draw-documents.js";
