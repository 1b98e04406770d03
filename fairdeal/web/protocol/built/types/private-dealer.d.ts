/** One shuffle under one new master. Each receipt that it returns is for one kind of reader. */
export class PrivateDealer {
    /**
     * @param {string | readonly string[]} deck "euchre24", "standard52" or a list of labels
     * @param {GivenPiles} piles
     * @param {PrivateTerms & KeyOption} [terms]
     */
    static create(deck: string | readonly string[], piles: GivenPiles, terms?: PrivateTerms & KeyOption): Promise<PrivateDealer>;
    /**
     * The dealer that `save` was called on. A signed game needs the same `key`.
     * Stop using the first dealer: if it ends with no card, it publishes this one's master.
     * @param {unknown} saved what `save` gave, or its JSON text
     * @param {KeyOption} [options]
     */
    static restore(saved: unknown, options?: KeyOption): PrivateDealer;
    /**
     * @private
     * @param {unknown} saved
     * @param {KeyOption["key"]} key
     */
    private constructor();
    /**
     * All that `restore` needs, apart from the signing key. It holds the master, which gives away
     * every card: keep it as secret as a key.
     * @returns {SavedPrivateDealer}
     */
    save(): SavedPrivateDealer;
    get gameId(): string;
    /** The first receipt. Publish it before any player's seed is known. */
    offer(): PrivateReceipt;
    /**
     * Take one seed, or one for each seal. Returns the offer with the seeds.
     * @param {readonly string[]} seeds
     */
    takeSeeds(seeds: readonly string[]): PrivateReceipt;
    /**
     * Deal to a seat or "table", from its own pile or from the stock.
     * @param {Recipient} to
     * @param {number} [count]
     * @param {{stock?: boolean, faceUp?: boolean | null}} [options]
     */
    deal(to: Recipient, count?: number, options?: {
        stock?: boolean;
        faceUp?: boolean | null;
    }): Step;
    /**
     * Turn dealt cards up for everyone.
     * @param {readonly number[]} positions
     */
    show(positions: readonly number[]): Step;
    /**
     * Several deals, and then a show, with one receipt for each reader.
     * @param {import("./step.js").StepRequest} [request]
     */
    step(request?: import("./step.js").StepRequest): Step;
    /**
     * End the game, and turn up the table's cards. Returns the public receipt. If no card was dealt,
     * the receipt has the master, unless this dealer came from `restore`.
     * @param {Ending} [ended]
     * @param {object | null} [play]
     */
    end(ended?: Ending, play?: object | null): PrivateReceipt;
    /** All that is public so far. */
    receipt(): PrivateReceipt;
    /**
     * All that this seat may see so far. It is for that seat, and for no one else.
     * @param {number} seat
     */
    seatReceipt(seat: number): PrivateReceipt;
    /** The ended game with its master, which opens every card, the folded ones too. */
    auditorReceipt(): PrivateReceipt;
    /** Every card dealt so far, for the operator's eyes. */
    cards(): {
        position: number;
        to: Recipient;
        card: string;
    }[];
    #private;
}
import type { SavedPrivateDealer } from "./saved-dealers.js";
import type { PrivateReceipt } from "./private-documents.js";
import type { Recipient } from "./piles.js";
import { Step } from "./step.js";
import type { Ending } from "./documents.js";
import type { GivenPiles } from "./piles.js";
import type { PrivateTerms } from "./private-documents.js";
import type { KeyOption } from "./dealer-steps.js";
