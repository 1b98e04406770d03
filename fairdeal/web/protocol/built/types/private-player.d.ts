/** A receipt is good and its cards are noted, but earlier ones have not arrived. */
export class GapError extends Error {
}
/** One seed for one private deal. Get one from a `Sitting`, or from `create` or `restore`. */
export class PrivatePlayer {
    /** @param {{seed?: string | null, seat: number, sealed?: boolean} & Options} choices */
    static create(choices: {
        seed?: string | null;
        seat: number;
        sealed?: boolean;
    } & Options): Promise<PrivatePlayer>;
    /**
     * @param {unknown} saved what `toJSON` gave, or its JSON text
     * @param {Options} [options]
     */
    static restore(saved: unknown, options?: Options): PrivatePlayer;
    /**
     * @param {unknown} saved
     * @param {Options} options
     * @param {import("./player-steps.js").SittingLink} [sitting]
     */
    constructor(saved: unknown, { privateCheckers }: Options, sitting?: import("./player-steps.js").SittingLink);
    /** All that `restore` needs. It holds the seed and the cards, so it stays on the device. */
    toJSON(): SavedPrivatePlayer;
    /** What a sealed player hands in before the offer. */
    seal(): {
        seat: number;
        hash: string;
    };
    get seat(): number;
    /** The id of the accepted offer, or undefined before `accept`. */
    get gameId(): string | undefined;
    get seed(): string;
    /** @returns {PrivateTicket} */
    get ticket(): PrivateTicket;
    /** Each position so far, rising, with its `card` once it was face up. */
    get cards(): {
        position: number;
        to: import("./piles.js").Recipient;
        card?: string;
    }[];
    /** The text of each distinct receipt, protested ones too. */
    get receipts(): string[];
    /**
     * Check an offer and return the ticket. Store the player before sending the seed.
     * @param {unknown} offerReceipt a value or its JSON text
     * @param {Terms & {key?: import("./player-steps.js").ExpectedKey}} expected never taken from the
     *   offer itself
     */
    accept(offerReceipt: unknown, expected: Terms & {
        key?: import("./player-steps.js").ExpectedKey;
    }): Promise<PrivateTicket>;
    /**
     * Keep and check a receipt, note its cards and return the ticket. Store the player afterwards,
     * even if this rejects.
     * @param {unknown} receipt a value or its JSON text
     */
    receive(receipt: unknown): Promise<PrivateTicket>;
    /**
     * As `receive`, for the seat's receipt so far. A gap that remains is an objection.
     * @param {unknown} receipt
     */
    catchUp(receipt: unknown): Promise<PrivateTicket>;
    #private;
}
export type Options = {
    privateCheckers?: import("./private-checks.js").PrivateCheckers;
};
export type Terms = {
    deck: string | readonly string[];
    piles: import("./piles.js").GivenPiles;
    reveal?: boolean | null;
    game?: object | null;
    label?: string | null;
};
import type { SavedPrivatePlayer } from "./saved-documents.js";
import type { PrivateTicket } from "./private-documents.js";
