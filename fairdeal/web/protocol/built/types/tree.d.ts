/**
 * The seeds of hands 1 to `capacity`.
 * @param {string} master
 * @param {number} capacity
 */
export function handSeeds(master: string, capacity: number): string[];
/**
 * Whether `proof` shows that the tree has this leaf at this index.
 * @param {{root: string, leafCount: number}} tree
 * @param {{index: number, text: string}} leaf
 * @param {string[]} proof
 */
export function provesLeaf(tree: {
    root: string;
    leafCount: number;
}, leaf: {
    index: number;
    text: string;
}, proof: string[]): boolean;
/**
 * @param {{capacity: number, seed_root: string}} offer
 * @param {{n: number, seed: string}} hand
 * @param {string[]} proof
 */
export function proofHolds(offer: {
    capacity: number;
    seed_root: string;
}, { n, seed }: {
    n: number;
    seed: string;
}, proof: string[]): boolean;
/** @type {(master: string, n: number) => string} */
export const handSeed: (master: string, n: number) => string;
export class Tree {
    /**
     * Pairing from the left, and carrying an odd node up as it is, builds the RFC's tree.
     * @param {string[]} leaves
     */
    constructor(leaves: string[]);
    root: string;
    /**
     * A leaf's siblings, from the leaf up. A node that was carried up has none at that level.
     * @param {number} index
     */
    proof(index: number): string[];
    #private;
}
