/**
 * @typedef {number | "table"} Recipient
 * @typedef {{seats: number[], table: number, stock: number}} Piles
 * @typedef {{seats: readonly number[], table?: number, stock?: number}} GivenPiles
 * @typedef {{start: number, end: number, owner?: Recipient}} Pile `end` is past its last position
 */
/** @param {GivenPiles} piles A caller may leave out a `table` or `stock` of 0. An offer may not. */
export function withPileDefaults(piles: GivenPiles): {
    table: number;
    stock: number;
    seats: readonly number[];
};
/** @param {Piles} piles */
export function positionCount({ seats, table, stock }: Piles): number;
/**
 * The piles in the order in which they lie. The last is the stock, which has no owner.
 * @param {Piles} piles
 */
export function layOut({ seats, table, stock }: Piles): Pile[];
/**
 * @param {Pile[]} layout
 * @param {number} position
 */
export function pileAt(layout: Pile[], position: number): Pile | undefined;
/**
 * How many positions of each pile count as dealt once these are stated. Those in no pile add none.
 * @param {Pile[]} layout
 * @param {Iterable<number>} positions
 * @param {Map<Pile, number>} [before] the result for the positions that were stated already
 */
export function dealtByPile(layout: Pile[], positions: Iterable<number>, before?: Map<Pile, number>): Map<Pile, number>;
/** @param {Map<Pile, number>} dealt */
export function totalDealt(dealt: Map<Pile, number>): number;
/** @param {Recipient} to */
export function recipientName(to: Recipient): string;
export type Recipient = number | "table";
export type Piles = {
    seats: number[];
    table: number;
    stock: number;
};
export type GivenPiles = {
    seats: readonly number[];
    table?: number;
    stock?: number;
};
/**
 * `end` is past its last position
 */
export type Pile = {
    start: number;
    end: number;
    owner?: Recipient;
};
