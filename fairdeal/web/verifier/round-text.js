// A round's signature, read from what a person pasted. BLS decides, so it may come from anyone.
import { isSignatureOf } from "../protocol/beacon.js";
import { UnreadableError } from "../protocol/json.js";

const MAX_TEXT = 2000;
const SIGNATURE = /(?<![0-9a-f])[0-9a-f]{96}(?![0-9a-f])/;

/** @param {string} text Whether it is meant as a relay's answer, be it whole or not. */
export function looksLikeRelayAnswer(text) {
  if (text.length > MAX_TEXT || text.includes("fairdeal")) return false;
  return /\brandomness\b/i.test(text) || (/\bround\b/i.test(text) && /\bsignature\b/i.test(text));
}

/**
 * Throws an `UnreadableError` that tells the user what to do.
 * @param {string} text a relay's answer, or its signature alone
 * @param {number} round
 */
export function signatureIn(text, round) {
  const lower = text.toLowerCase();
  // A chat or a terminal may have wrapped the signature over several lines.
  const [signature] =
    SIGNATURE.exec(lower) ?? SIGNATURE.exec(lower.replace(/signature|[\s\p{Cf}]/gu, "")) ?? [];
  if (!signature) {
    throw new UnreadableError(
      "This has no whole signature, which is 96 characters from 0-9 and a-f. Copy all of it.",
    );
  }
  if (!isSignatureOf(round, signature)) {
    throw new UnreadableError(`This is not drand's signature of round ${round}.`);
  }
  return signature;
}
