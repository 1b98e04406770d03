export function demandFormat(value: any, format: string, noun: string): void;
export function aSavedPlayer(state: SavedPlayer, path: string): void;
export function aSavedPrivatePlayer(state: SavedPrivatePlayer, path: string): void;
export function anySavedPlayer(value: any, path: string): void;
export function aSavedSitting(state: SavedSitting, path: string): void;
/**
 * The ticket of a player that has accepted an offer. It shares nothing with the state.
 * @param {SavedPlayer | SavedPrivatePlayer} state
 * @returns {any}
 */
export function ticketOfSaved({ format, game_id, seed, seat, seen, after, time }: SavedPlayer | SavedPrivatePlayer): any;
/**
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {import("./documents.js").Ticket} Ticket
 * @typedef {import("./private-documents.js").PrivateTicket} PrivateTicket
 * @typedef {{format: string, seed: string, seal?: string, game_id?: string, after?: string[],
 *   time?: number}} SavedSeed
 * @typedef {SavedSeed & {seat?: number, dealt_to?: boolean, hand_size?: number,
 *   seen?: Ticket["seen"]}} SavedPlayer
 * @typedef {SavedSeed & {seat: number, receipts?: string[],
 *   seen?: PrivateTicket["seen"]}} SavedPrivatePlayer
 * @typedef {{ticket: import("./versions.js").AnyTicket, receipts: string[],
 *   outcome?: "finished" | "left" | "dropped", protested?: boolean}} SavedGame
 * @typedef {{format: string, max_dropped: number, keys?: string[], games?: SavedGame[],
 *   redeal_allowed?: boolean, player?: SavedPlayer | SavedPrivatePlayer}} SavedSitting
 */
export const PLAYER_FORMAT: "fairdeal-player/1";
export const PRIVATE_PLAYER_FORMAT: "fairdeal-player/2";
export const SITTING_FORMAT: "fairdeal-sitting/1";
export type Shape = import("./shapes.js").Shape;
export type Ticket = import("./documents.js").Ticket;
export type PrivateTicket = import("./private-documents.js").PrivateTicket;
export type SavedSeed = {
    format: string;
    seed: string;
    seal?: string;
    game_id?: string;
    after?: string[];
    time?: number;
};
export type SavedPlayer = SavedSeed & {
    seat?: number;
    dealt_to?: boolean;
    hand_size?: number;
    seen?: Ticket["seen"];
};
export type SavedPrivatePlayer = SavedSeed & {
    seat: number;
    receipts?: string[];
    seen?: PrivateTicket["seen"];
};
export type SavedGame = {
    ticket: import("./versions.js").AnyTicket;
    receipts: string[];
    outcome?: "finished" | "left" | "dropped";
    protested?: boolean;
};
export type SavedSitting = {
    format: string;
    max_dropped: number;
    keys?: string[];
    games?: SavedGame[];
    redeal_allowed?: boolean;
    player?: SavedPlayer | SavedPrivatePlayer;
};
