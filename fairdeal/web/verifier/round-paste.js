// A round of drand that was pasted on the page at large, and not into a draw's box.
import { byId, causeOf, notUsed } from "./parts.js";
import { looksLikeBareValue, looksLikeRelayAnswer, readRoundText } from "./round-text.js";

/** @typedef {import("./parts.js").Draw} Draw */

const BARE_VALUE =
  "This alone does not say what it is. Paste an id, a seed, a hash or a round's value into its " +
  "own box.";
const ONE_WORD = /^\s*\w{16,128}\s*$/;

export function clearPasteAlert() {
  byId("paste-error").textContent = "";
}

/** @param {string} cause It goes beside a draw's box, if one is in view. */
function refuse(cause) {
  const alert = document.querySelector(".draw[open] .round .alert") ?? byId("paste-error");
  alert.textContent = notUsed(cause);
  alert.scrollIntoView({ block: "nearest" });
}

/** @type {(text: string, draws: Draw[], actions: import("./round-box.js").DrawActions) => Promise<void>} */
async function useRelayAnswer(text, draws, actions) {
  const copy = await readRoundText(text);
  const needed = draws.map(({ offer }) => offer.round);
  // With no draw yet, the copy waits for one.
  if (needed.length === 0 || needed.includes(copy.round)) actions.useRound(copy);
  else if (needed.length > 1) refuse(`This is round ${copy.round}, which no draw here needs.`);
  else refuse(`This is round ${copy.round}, but the draw needs round ${needed[0]}.`);
}

/**
 * Returns false if the text is no round or bare value, and so is to be read as a document.
 * @param {string} text
 * @param {Draw[]} draws
 * @param {import("./round-box.js").DrawActions} actions
 */
export function takePastedRound(text, draws, actions) {
  if (looksLikeRelayAnswer(text)) {
    useRelayAnswer(text, draws, actions).catch((error) => refuse(causeOf(error)));
    return true;
  }
  if (ONE_WORD.test(text) || looksLikeBareValue(text)) {
    refuse(BARE_VALUE);
    return true;
  }
  return false;
}
