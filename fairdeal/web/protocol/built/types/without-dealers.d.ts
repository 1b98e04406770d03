export { kindOf } from "./inputs.js";
export { Player } from "./player.js";
export { Sitting } from "./sitting.js";
export { dice } from "./dice.js";
export { digest } from "./hashing.js";
export { ordinal } from "./phrases.js";
/** @type {(text: string) => Promise<string>} */
export const sha256Hex: (text: string) => Promise<string>;
/** @type {(offer: object) => Promise<string>} */
export const gameId: (offer: object) => Promise<string>;
export function derive(offer: import("./documents.js").Offer, hand: {
    n: number;
    seed: string;
}, playerSeed: string): Promise<{
    deck: string[];
    blocks: {
        text: string;
        hash: string;
    }[];
    /**
     * each
     * with the card that it settles at `i`
     */
    swaps: {
        i: number;
        rejected: number[];
        value: number;
        j: number;
        card: string;
    }[];
}>;
export { UnreadableError, excerpt } from "./json.js";
export { ObjectionError, OrderError } from "./player-steps.js";
export { GapError, PrivatePlayer } from "./private-player.js";
export { selfTest, selfTestGames } from "./selftest.js";
export { examine, examineGames, verify } from "./verify.js";
