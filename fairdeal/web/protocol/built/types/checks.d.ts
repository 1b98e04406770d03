/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkReveals({ offer, reveals, statements }: Pool, raise: Raise): void;
/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkProofs({ offer, proofs }: Pool, raise: Raise): void;
/**
 * Hold the seeds against the seals, and return the game's hashes for `seed_reused`.
 * @param {SeedPool} pool
 * @param {Raise} raise
 */
export function checkSeeds({ offer: { seals }, seedLists }: SeedPool, raise: Raise): Set<string>;
/**
 * Hold the stated cards against the shuffle, and return the numbers of the hands that differ.
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkCards({ statements }: Pool, raise: Raise): Set<number>;
/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkConflicts({ seedLists, reveals, byNumber }: Pool, raise: Raise): void;
/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkExtent(pool: Pool, raise: Raise): void;
/**
 * @param {SeedPool} pool
 * @param {TicketSeed[]} tickets
 * @param {Raise} raise
 */
export function checkTicketSeeds({ offer: { seals }, seedLists }: SeedPool, tickets: TicketSeed[], raise: Raise): void;
/**
 * Returns the numbers of the hands in which a ticket's cards were held against stated ones.
 * @param {Pool} pool
 * @param {HeldTicket[]} tickets
 * @param {Raise} raise
 */
export function checkTickets(pool: Pool, tickets: HeldTicket[], raise: Raise): number[];
/**
 * @typedef {import("./pool.js").Pool} Pool
 * @typedef {import("./report.js").Raise} Raise
 * @typedef {import("./documents.js").Ticket & {typed?: boolean}} HeldTicket
 * @typedef {{offer: Pick<Pool["offer"], "seals">, seedLists: string[][]}} SeedPool of either version
 * @typedef {{seed: string, seat?: number, typed?: boolean}} TicketSeed of either version
 */
export const TYPING_SLIP: "a typing slip could be the cause";
export type Pool = import("./pool.js").Pool;
export type Raise = import("./report.js").Raise;
export type HeldTicket = import("./documents.js").Ticket & {
    typed?: boolean;
};
/**
 * of either version
 */
export type SeedPool = {
    offer: Pick<Pool["offer"], "seals">;
    seedLists: string[][];
};
/**
 * of either version
 */
export type TicketSeed = {
    seed: string;
    seat?: number;
    typed?: boolean;
};
