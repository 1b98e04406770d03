// Joining rounds to seeds that are revealed elsewhere, by hashing and never by position.

import { inBatches } from "../protocol/pacing.js";
import { commitments } from "./deals.js";

/** @import { Round } from "./rounds.js" */

const LIKE_A_SEED = /^[0-9a-f]{30,}$/i;

/**
 * Give each round that lacks its seed the one that fits its hash, and say if a seed is left over.
 * @type {(rounds: Round[], candidates: Set<string>) => Promise<boolean>}
 */
export async function joinSeeds(rounds, candidates) {
  const waiting = rounds.filter(({ serverSeed }) => !serverSeed);
  if (!waiting.length) return false;
  const seeds = new Set([...candidates, ...rounds.flatMap(({ serverSeed }) => serverSeed ?? [])]);
  const byHash = new Map();
  await inBatches([...seeds], 64, async (seed) => {
    for (const hash of await commitments(seed)) byHash.set(hash, seed);
  });
  for (const round of waiting) round.serverSeed = byHash.get(round.hash) ?? null;
  // A list of seeds often has their hashes too.
  const known = new Set(rounds.flatMap(({ serverSeed, hash }) => [serverSeed, hash]));
  const spare = [...candidates].filter((seed) => !known.has(seed) && !byHash.has(seed));
  return (
    waiting.some(({ serverSeed }) => !serverSeed) && spare.some((seed) => LIKE_A_SEED.test(seed))
  );
}
