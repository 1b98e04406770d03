/** @param {{deck: string | string[]}} offer */
export function labelsOf({ deck }: {
    deck: string | string[];
}): string[];
/**
 * An offer does not name its format, but each format's offers have a member that no others have.
 * @param {object} offer
 */
export function idOf(offer: object): string;
export function aTicket(value: any, path: string): void;
/**
 * The rules that tie a receipt's seals, seeds and signature to its offer, in both versions.
 * @param {{offer: {seals?: Seal[], operator_key?: string}, player_seeds?: string[],
 *   signature?: string}} receipt
 * @param {number} [seatCount] if the offer limits the seats
 */
export function checkSharedRules({ offer, player_seeds: seeds, signature }: {
    offer: {
        seals?: Seal[];
        operator_key?: string;
    };
    player_seeds?: string[];
    signature?: string;
}, seatCount?: number): void;
/** @param {Receipt} receipt */
export function aReceipt(receipt: Receipt): void;
/**
 * A game id or a public key as somebody typed or pasted it.
 * @param {string} text
 * @param {string} noun
 */
export function typedHash(text: string, noun: string): string;
/**
 * @typedef {{seats: number, cards: number, turned: number, first_dealer: number}} Deal
 * @typedef {{seat: number, hash: string}} Seal
 * @typedef {{commitment: string, capacity: number, seed_root: string, deck: string | string[],
 *   deal?: Deal, seals?: Seal[], operator_key?: string, game?: {name: string, [key: string]: any},
 *   expires?: number, label?: string}} Offer
 * @typedef {{capacity?: number, deal?: Deal | null, seals?: readonly Seal[] | null,
 *   game?: Offer["game"] | null, expires?: number | null, label?: string | null}} Terms
 *   the members of an offer that the operator chooses, besides the deck
 * @typedef {"finished" | "abandoned" | "expired"} Ending
 * @typedef {{deck: string[], dealer?: number, dealt?: string[][], turned?: string[]}} Cards
 * @typedef {Cards & {n: number, seed: string, proof?: string[], play?: Record<string, any>}} Hand
 * @typedef {{master: string, hand_count: number, ended: Ending}} Reveal
 * @typedef {{format: string, offer: Offer, player_seeds?: string[], hands?: Hand[],
 *   reveal?: Reveal, signature?: string}} Receipt
 * @typedef {{format: string, game_id: string, seed: string, seat?: number,
 *   seen?: {n: number, cards: string[]}[], after?: string[], time?: number}} Ticket
 * @typedef {import("./shapes.js").Shape} Shape
 */
export const RECEIPT_FORMAT: "fairdeal/1";
export const TICKET_FORMAT: "fairdeal-ticket/1";
export const PRIVATE_RECEIPT_FORMAT: "fairdeal/2";
export const PRIVATE_TICKET_FORMAT: "fairdeal-ticket/2";
export const DRAW_1_FORMAT: "fairdeal-draw/1";
export const DRAW_FORMAT: "fairdeal-draw/2";
export const MAX_AFTER: 4096;
/** A seed with fewer characters than this could be guessed. */
export const SHORTEST_SAFE_SEED: 16;
export const NAMED_DECKS: Map<string, string[]>;
export const aSeed: import("./shapes.js").Shape;
export const anEnding: import("./shapes.js").Shape;
/** @type {Shape} */
export const aDeck: Shape;
/**
 * The optional members that the offers of both versions have.
 * @type {Record<string, Shape>}
 */
export const SHARED_TERMS: Record<string, Shape>;
export const aDeal: import("./shapes.js").Shape;
export namespace SITTING_MEMBERS {
    let after: import("./shapes.js").Shape;
    let time: import("./shapes.js").Shape;
}
export const someSeenHands: import("./shapes.js").Shape;
export function formatOf(value: unknown): any;
export type Deal = {
    seats: number;
    cards: number;
    turned: number;
    first_dealer: number;
};
export type Seal = {
    seat: number;
    hash: string;
};
export type Offer = {
    commitment: string;
    capacity: number;
    seed_root: string;
    deck: string | string[];
    deal?: Deal;
    seals?: Seal[];
    operator_key?: string;
    game?: {
        name: string;
        [key: string]: any;
    };
    expires?: number;
    label?: string;
};
/**
 * the members of an offer that the operator chooses, besides the deck
 */
export type Terms = {
    capacity?: number;
    deal?: Deal | null;
    seals?: readonly Seal[] | null;
    game?: Offer["game"] | null;
    expires?: number | null;
    label?: string | null;
};
export type Ending = "finished" | "abandoned" | "expired";
export type Cards = {
    deck: string[];
    dealer?: number;
    dealt?: string[][];
    turned?: string[];
};
export type Hand = Cards & {
    n: number;
    seed: string;
    proof?: string[];
    play?: Record<string, any>;
};
export type Reveal = {
    master: string;
    hand_count: number;
    ended: Ending;
};
export type Receipt = {
    format: string;
    offer: Offer;
    player_seeds?: string[];
    hands?: Hand[];
    reveal?: Reveal;
    signature?: string;
};
export type Ticket = {
    format: string;
    game_id: string;
    seed: string;
    seat?: number;
    seen?: {
        n: number;
        cards: string[];
    }[];
    after?: string[];
    time?: number;
};
export type Shape = import("./shapes.js").Shape;
