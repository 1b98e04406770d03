/** @param {unknown} key It is never quoted, since it may be a secret given by mistake. */
export function publicKeyOf(key: unknown): string | undefined;
/**
 * A checked copy of an offer's members. One that is null is left out.
 * @param {string} format
 * @param {Record<string, unknown>} members
 */
export function readTerms(format: string, members: Record<string, unknown>): any;
/**
 * @import { Ending } from "./documents.js"
 * @import { AnyReceipt } from "./versions.js"
 * @typedef {{key?: SigningKey | null}} KeyOption
 */
/** Stands for a tree's root while the terms, which give the tree's size, are being read. */
export const NOT_YET_KNOWN: string;
/**
 * A copy that has no undefined member, and shares nothing with the dealer.
 * @type {<T>(value: T) => T}
 */
export const asJson: <T>(value: T) => T;
/**
 * The part of a game that both versions have. A step that throws changes nothing.
 * @template {AnyReceipt} Receipt
 */
export class Dealing<Receipt extends AnyReceipt> {
    /**
     * @param {Receipt["format"]} format
     * @param {{master: string, offer: Receipt["offer"], player_seeds?: string[],
     *   ended?: Ending}} saved
     * @param {KeyOption["key"]} key
     */
    constructor(format: Receipt["format"], { master, offer, player_seeds, ended }: {
        master: string;
        offer: Receipt["offer"];
        player_seeds?: string[];
        ended?: Ending;
    }, key: KeyOption["key"]);
    /** @type {string[] | undefined} */
    seeds: string[] | undefined;
    format: Receipt["format"];
    master: string;
    offer: Receipt["offer"];
    key: SigningKey | null | undefined;
    id: string;
    ended: Ending | undefined;
    /** @param {readonly string[]} given */
    takeSeeds(given: readonly string[]): void;
    requireNotOver(): void;
    requireSeeds(): void;
    /**
     * A signed receipt of the offer, the seeds so far, and these members.
     * @param {Partial<Receipt>} [members]
     * @returns {Receipt}
     */
    receipt(members?: Partial<Receipt>): Receipt;
}
export type KeyOption = {
    key?: SigningKey | null;
};
import type { AnyReceipt } from "./versions.js";
import { SigningKey } from "./signing-key.js";
import type { Ending } from "./documents.js";
