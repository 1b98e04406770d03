// The public API apart from the dealers. The verifier page offers this much to scripts.

import { idOf } from "./documents.js";
import { digest } from "./hashing.js";
import { workingOf } from "./shuffle.js";

export { kindOf } from "./inputs.js";
export { UnreadableError } from "./json.js";
export { Player } from "./player.js";
export { ObjectionError, OrderError } from "./player-steps.js";
export { GapError, PrivatePlayer } from "./private-player.js";
export { selfTest, selfTestGames } from "./selftest.js";
export { Sitting } from "./sitting.js";
export { examine, examineGames, verify } from "./verify.js";

// These are for a game's checker.
export { dice } from "./dice.js";
export { digest } from "./hashing.js";
export { excerpt } from "./json.js";
export { ordinal } from "./phrases.js";

/** @type {(text: string) => Promise<string>} */
export const sha256Hex = async (text) => digest(text);

/** @type {(offer: object) => Promise<string>} */
export const gameId = async (offer) => idOf(offer);

/** @param {Parameters<typeof workingOf>} given */
export const derive = async (...given) => workingOf(...given);
