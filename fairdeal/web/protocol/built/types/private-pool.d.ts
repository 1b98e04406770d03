export class PrivatePool {
    /**
     * @param {string} gameId
     * @param {PrivateReceipt["offer"]} offer
     */
    constructor(gameId: string, offer: PrivateReceipt["offer"]);
    /** @type {Map<number, Position>} */
    positions: Map<number, Position>;
    /** @type {FaceUpCard[]} */
    faceUp: FaceUpCard[];
    /** @type {string[][]} */
    seedLists: string[][];
    /** @type {import("./private-documents.js").End[]} */
    ends: import("./private-documents.js").End[];
    /** @type {string[]} */
    masters: string[];
    /** @type {Record<string, any>[]} */
    plays: Record<string, any>[];
    hasFalseMaster: boolean;
    /**
     * The label that the masters put in each slot, or null where they differ.
     * @type {(string | null)[] | undefined}
     */
    masterLabelsBySlot: (string | null)[] | undefined;
    offer: import("./private-documents.js").PrivateOffer;
    labels: string[];
    layout: import("./piles.js").Pile[];
    /** @param {PrivateReceipt[]} receipts of this game, and validly signed if it has a key */
    add(receipts: PrivateReceipt[]): void;
    /**
     * The label that the masters put at each position under every seed list, or null where they
     * differ. There is no list unless there are both a master and seeds.
     */
    masterLabelsByPosition(): (string | null)[] | undefined;
    /** The least `card_count`, which is the one that a card can be beyond. */
    get fewestCards(): number;
    /**
     * The stated positions in rising order, each with its label if it is shown.
     * @returns {import("./private-documents.js").SeenCard[]}
     */
    cards(): import("./private-documents.js").SeenCard[];
    #private;
}
/**
 * what the receipts say about one position
 */
export type Position = {
    recipients: Set<import("./piles.js").Recipient>;
    labels: Set<string>;
    /**
     * right or wrong
     */
    hasProof: boolean;
};
/**
 * one distinct statement of a card with its label
 */
export type FaceUpCard = {
    position: number;
    /**
     * under the seeds of the receipt that lists it
     */
    slot: number;
    label: string;
    proof?: import("./private-documents.js").Proof | undefined;
    proofHolds?: boolean | undefined;
};
import type { PrivateReceipt } from "./private-documents.js";
