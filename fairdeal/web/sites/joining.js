// Joining bets to seeds that are revealed elsewhere, by hashing and never by position.

import { giveWay } from "../protocol/pacing.js";
import { commitments } from "./deals.js";

/** @import { Bet } from "./bets.js" */

const LIKE_A_SEED = /^[0-9a-f]{30,}$/i;

/**
 * Give each bet that lacks its seed the one that fits its hash, and say if a seed is left over.
 * @type {(bets: Bet[], candidates: Set<string>) => Promise<boolean>}
 */
export async function joinSeeds(bets, candidates) {
  const waiting = bets.filter(({ serverSeed }) => !serverSeed);
  if (!waiting.length) return false;
  const seeds = new Set([...candidates, ...bets.flatMap(({ serverSeed }) => serverSeed ?? [])]);
  const byHash = new Map();
  for (const seed of seeds) {
    for (const hash of commitments(seed)) byHash.set(hash, seed);
    await giveWay();
  }
  for (const bet of waiting) bet.serverSeed = byHash.get(bet.hash) ?? null;
  // A list of seeds often has their hashes too.
  const known = new Set(bets.flatMap(({ serverSeed, hash }) => [serverSeed, hash]));
  const spare = [...candidates].filter((seed) => !known.has(seed) && !byHash.has(seed));
  return (
    waiting.some(({ serverSeed }) => !serverSeed) && spare.some((seed) => LIKE_A_SEED.test(seed))
  );
}
