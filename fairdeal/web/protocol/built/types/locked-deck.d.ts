/**
 * The slot at each position.
 * @param {string} gameId
 * @param {string} playerSeed
 * @param {number} size
 */
export function slotsByPosition(gameId: string, playerSeed: string, size: number): number[];
/**
 * @param {string} commitment
 * @param {number} size
 * @param {number} slot
 * @param {import("./private-documents.js").Proof} proof
 */
export function cardProofHolds(commitment: string, size: number, slot: number, proof: import("./private-documents.js").Proof): boolean;
/** All that follows from a master. The tree is built only if it is needed. */
export class LockedDeck {
    /**
     * @param {string} master
     * @param {number} size
     */
    constructor(master: string, size: number);
    /** The number of the card in each slot. */
    numbers: number[];
    get commitment(): string;
    /**
     * @param {number} slot
     * @returns {import("./private-documents.js").Proof}
     */
    proof(slot: number): import("./private-documents.js").Proof;
    #private;
}
