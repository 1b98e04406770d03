export class Sitting {
    /**
     * @param {unknown} saved what `toJSON` gave, or its JSON text
     * @param {GameCheckers} [checkers]
     */
    static restore(saved: unknown, checkers?: GameCheckers): Sitting;
    /** @param {{keys?: readonly string[] | null, maxDropped?: number} & GameCheckers} [options] */
    constructor(options?: {
        keys?: readonly string[] | null;
        maxDropped?: number;
    } & GameCheckers);
    /** All that `restore` needs. It holds seeds and cards, so it stays on the player's device. */
    toJSON(): SavedSitting;
    /** @param {Choices} [choices] as for `Player.create` */
    player(choices?: Choices): Promise<Player>;
    /** @param {Choices & {seat: number}} choices as for `PrivatePlayer.create` */
    privatePlayer(choices: Choices & {
        seat: number;
    }): Promise<PrivatePlayer>;
    /** @param {unknown} saved any player's `toJSON`, or its JSON text */
    restorePlayer(saved: unknown): Player | PrivatePlayer;
    /** @param {unknown} receipt is filed under its game even if it is false, for `verify` to judge */
    keep(receipt: unknown): Promise<void>;
    /** Note that the person chose to stop the last game, which then does not count as dropped. */
    leave(): void;
    /** Let one more offer through, although too many deals were dropped. */
    allowRedeal(): void;
    /** The player that was made or restored last, or null. */
    get current(): Player | PrivatePlayer | null;
    /** The ids that the next ticket would list as dropped. */
    get after(): string[];
    get needsRedeal(): boolean;
    get dropped(): string[];
    get tickets(): import("./versions.js").AnyTicket[];
    get receipts(): string[];
    #private;
}
export type GameCheckers = Pick<import("./verify.js").Options, "checkers" | "privateCheckers">;
/**
 * `reused` if the seed was used before, outside this sitting
 */
export type Choices = {
    seed?: string | null;
    seat?: number | null;
    sealed?: boolean;
    reused?: boolean;
};
import type { SavedSitting } from "./saved-documents.js";
import { Player } from "./player.js";
import { PrivatePlayer } from "./private-player.js";
