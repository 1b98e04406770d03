/**
 * @import { KeyOption } from "./dealer-steps.js"
 * @import { Cards, Ending, Hand, Receipt, Terms } from "./documents.js"
 * @import { SavedDealer } from "./saved-dealers.js"
 */
/** One game under one new master. Every receipt that it returns is safe to publish. */
export class Dealer {
    /**
     * @param {string | readonly string[]} deck "euchre24", "standard52" or a list of labels
     * @param {Terms & KeyOption} [terms]
     */
    static create(deck: string | readonly string[], terms?: Terms & KeyOption): Promise<Dealer>;
    /**
     * The dealer that `save` was called on. A signed game needs the same `key`.
     * @param {unknown} saved what `save` gave, or its JSON text
     * @param {KeyOption} [options]
     */
    static restore(saved: unknown, options?: KeyOption): Dealer;
    /**
     * @private
     * @param {unknown} saved
     * @param {KeyOption["key"]} key
     */
    private constructor();
    /**
     * All that `restore` needs, apart from the signing key. It holds the master, which gives away
     * every deck of the game: keep it as secret as a key.
     * @returns {SavedDealer}
     */
    save(): SavedDealer;
    get gameId(): string;
    /** The first receipt. Publish it before any player's seed is known. */
    offer(): Receipt;
    /**
     * Take one seed, or one for each seal. Returns the offer with the seeds.
     * @param {readonly string[]} seeds
     */
    takeSeeds(seeds: readonly string[]): Receipt;
    /** Open the next hand. The cards are for the operator's eyes. */
    deal(): {
        n: number;
    } & Cards;
    /**
     * What `deal` gave for the hand that is open, as is needed after `restore`.
     * @returns {{n: number} & Cards}
     */
    openHand(): {
        n: number;
    } & Cards;
    /** Provisional: the open hand's secret seeds, for bots whose dice a checker can redo. */
    botSeeds(): {
        handSeed: string;
        playerSeed: string;
    };
    /**
     * End the open hand. Returns its receipt, which shows the whole deck.
     * @param {object | null} [play]
     */
    close(play?: object | null): Receipt;
    /**
     * End the game. A hand still open is included, and then the game cannot count as finished.
     * @param {Ending} [ended]
     */
    reveal(ended?: Ending): Receipt;
    /** All that is public so far: never an open hand. */
    receipt(): Receipt;
    #private;
}
import type { SavedDealer } from "./saved-dealers.js";
import type { Receipt } from "./documents.js";
import type { Cards } from "./documents.js";
import type { Ending } from "./documents.js";
import type { Terms } from "./documents.js";
import type { KeyOption } from "./dealer-steps.js";
