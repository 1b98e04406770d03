// How long things stay in view. Bots move at once on the server, so the page sets the pace.
import { parameter } from "./address.js";

/** @import { Frame } from "../client/index.js" */

export const instant = parameter("pace") === "0";

const MOVE_MS = 700;
const DEAL_MS = 1200;
const TRICK_MS = 1600;
export const OUTCOME_MS = 4500;
/** The least time for a game's result, when others have already started the next. */
export const RESULT_MS = 8000;

/** @param {number} ms */
export async function pause(ms) {
  // No one watches a hidden tab, and others may be waiting for it.
  if (ms > 0 && !instant && !document.hidden) await new Promise((done) => setTimeout(done, ms));
}

/** @param {Frame} frame */
export const endsTrick = (frame) => frame.tricks.length > 0 && frame.trick.length === 0;

/** @param {Frame} frame How long it stays before someone else's move replaces it. */
export const stay = (frame) => (endsTrick(frame) ? TRICK_MS : frame.step ? MOVE_MS : DEAL_MS);
