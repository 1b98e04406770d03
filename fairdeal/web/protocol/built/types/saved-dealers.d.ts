export function someClosedHands(hands: ClosedHand[], offer: Offer): void;
/** @param {SavedDealer} state */
export function aSavedDealer(state: SavedDealer): void;
/** @param {SavedPrivateDealer} state */
export function aSavedPrivateDealer(state: SavedPrivateDealer): void;
/**
 * @import { Ending, Offer } from "./documents.js"
 * @import { Recipient } from "./piles.js"
 * @import { PrivateOffer } from "./private-documents.js"
 * @typedef {{format: string, master: string, player_seeds?: string[], ended?: Ending}} SavedDealing
 * @typedef {{play?: Record<string, any>}} ClosedHand
 * @typedef {SavedDealing & {offer: Offer, hands?: ClosedHand[],
 *   hand_is_open?: boolean}} SavedDealer
 * @typedef {{position: number, to: Recipient, face_up?: boolean}} Placed where a card went, and
 *   whether everyone has seen it
 * @typedef {SavedDealing & {offer: PrivateOffer, cards?: Placed[], play?: Record<string, any>,
 *   ended_undealt?: boolean}} SavedPrivateDealer
 */
export const DEALER_FORMAT: "fairdeal-dealer/1";
export const PRIVATE_DEALER_FORMAT: "fairdeal-dealer/2";
export type SavedDealing = {
    format: string;
    master: string;
    player_seeds?: string[];
    ended?: Ending;
};
export type ClosedHand = {
    play?: Record<string, any>;
};
export type SavedDealer = SavedDealing & {
    offer: Offer;
    hands?: ClosedHand[];
    hand_is_open?: boolean;
};
/**
 * where a card went, and
 * whether everyone has seen it
 */
export type Placed = {
    position: number;
    to: Recipient;
    face_up?: boolean;
};
export type SavedPrivateDealer = SavedDealing & {
    offer: PrivateOffer;
    cards?: Placed[];
    play?: Record<string, any>;
    ended_undealt?: boolean;
};
import type { Offer } from "./documents.js";
import type { Ending } from "./documents.js";
import type { Recipient } from "./piles.js";
import type { PrivateOffer } from "./private-documents.js";
