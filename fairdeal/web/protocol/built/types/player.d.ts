/** One seed for one offer. Get one from a `Sitting`, `Player.create` or `Player.restore`. */
export class Player {
    /** @param {{seed?: string | null, seat?: number | null, sealed?: boolean}} [choices] */
    static create(choices?: {
        seed?: string | null;
        seat?: number | null;
        sealed?: boolean;
    }): Promise<Player>;
    /** @param {unknown} saved what `toJSON` gave, or its JSON text */
    static restore(saved: unknown): Player;
    /**
     * @param {unknown} saved
     * @param {import("./player-steps.js").SittingLink} [sitting]
     */
    constructor(saved: unknown, sitting?: import("./player-steps.js").SittingLink);
    /**
     * All that `restore` needs. It holds the seed, so it stays on the player's device.
     * @returns {SavedPlayer}
     */
    toJSON(): SavedPlayer;
    /** What a sealed player hands in before the offer. */
    seal(): {
        seat: number;
        hash: string;
    };
    /**
     * Check an offer and return the ticket. Store it before sending the seed.
     * @param {unknown} offerReceipt a value or its JSON text
     * @param {{deck?: string | readonly string[] | null, deal?: import("./documents.js").Deal | null,
     *   key?: import("./player-steps.js").ExpectedKey}} [expected] never taken from the offer itself
     */
    accept(offerReceipt: unknown, expected?: {
        deck?: string | readonly string[] | null;
        deal?: import("./documents.js").Deal | null;
        key?: import("./player-steps.js").ExpectedKey;
    }): Promise<import("./documents.js").Ticket>;
    /** @returns {Ticket} */
    get ticket(): Ticket;
    /** The id of the accepted offer, or undefined before `accept`. */
    get gameId(): string | undefined;
    get seed(): string;
    /**
     * Note this seat's opening cards of hand `n`, and return the ticket to store again.
     * @param {number} n
     * @param {string[]} cards
     */
    see(n: number, cards: string[]): import("./documents.js").Ticket;
    #private;
}
export type Ticket = import("./documents.js").Ticket;
export type SavedPlayer = import("./saved-documents.js").SavedPlayer;
