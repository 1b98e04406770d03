// The page's only request: one round, from drand's relays. No answer is used unless BLS accepts it.
import { CHAIN_HASH, isSignatureOf } from "../protocol/beacon.js";
import RELAYS from "./relays.json" with { type: "json" };

// A relay may hold a request for the very next round for three seconds.
const DEADLINE_MS = 8000;

/** @type {(round: number, relay?: string) => string} */
export const roundUrl = (round, relay = RELAYS[0]) => `${relay}/${CHAIN_HASH}/public/${round}`;

/** @type {(relay: string, round: number, signal: AbortSignal) => Promise<string>} */
async function ask(relay, round, signal) {
  /** @type {(reason: string) => never} */
  const fail = (reason) => {
    throw new Error(`${new URL(relay).host} ${signal.aborted ? "took too long" : reason}`);
  };
  const response = await fetch(roundUrl(round, relay), {
    signal,
    credentials: "omit",
    referrerPolicy: "no-referrer",
  }).catch(() => fail("could not be reached"));
  if (!response.ok) fail(`did not give the round (status ${response.status})`);
  const signature = (await response.json().catch(() => fail("gave no round")))?.signature;
  const isWhole = typeof signature === "string" && /^[0-9a-f]{96}$/.test(signature);
  if (!isWhole || !isSignatureOf(round, signature)) fail("gave a signature that is not drand's");
  return signature;
}

/**
 * All are asked at once, so that a slow or lying one delays nothing. If none gives the true
 * signature, this rejects with an `AggregateError` that has each one's fault.
 * @param {number} round
 */
export async function fetchSignature(round) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), DEADLINE_MS);
  try {
    return await Promise.any(RELAYS.map((relay) => ask(relay, round, asking.signal)));
  } finally {
    clearTimeout(timer);
    asking.abort();
  }
}
