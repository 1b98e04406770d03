// What the bets under one seed pair must fit together: one scheme, or one repair of the seeds.
// If each bet could choose for itself, a site could deal every bet in the way that pays least.

import { giveWay } from "../protocol/pacing.js";
import { addToGroup } from "../protocol/pool.js";
import { isRare } from "./chance.js";
import { statementsOf } from "./bets.js";
import { finding } from "./findings.js";
import { fit, hasAWrongHash, worthTrying } from "./slips.js";
import { couldBeDamaged, isRounded, repairsOf } from "./spreadsheet-damage.js";

/**
 * @import { Bet, Scheme } from "./bets.js"
 * @import { Comparison } from "./comparing.js"
 * @import { Repair } from "./spreadsheet-damage.js"
 * @typedef {{found: Scheme[], hasAnyLeft: boolean}} SchemesFound
 */

/**
 * `found` has the guesses that fit all the bets and that luck does not explain: the exact ones, if
 * there are any. `hasAnyLeft` says whether any fits them all, even by luck.
 * @template Guess
 * @param {Bet[]} bets
 * @param {Guess[]} guesses
 * @param {(bet: Bet, guess: Guess) => Comparison | undefined} fitUnder
 */
async function searchJointly(bets, guesses, fitUnder) {
  let left = guesses.map((guess) => ({ guess, chance: 1, isExact: true }));
  const nonces = new Set();
  for (const bet of bets) {
    await giveWay();
    const next = [];
    for (const { guess, chance, isExact } of left) {
      const found = fitUnder(bet, guess);
      if (!found) continue;
      // A bet that the input repeats is no more evidence the second time.
      const both = nonces.has(bet.nonce) ? Math.min(chance, found.chance) : chance * found.chance;
      next.push({ guess, chance: both, isExact: isExact && !found.findings.length });
    }
    left = next;
    nonces.add(bet.nonce);
  }
  const rare = left.filter(({ chance }) => isRare(chance, guesses.length));
  const exact = rare.filter(({ isExact }) => isExact);
  const found = (exact.length ? exact : rare).map(({ guess }) => guess);
  return { found, hasAnyLeft: left.length > 0 };
}

/** @type {(bets: Bet[], keyOf: (bet: Bet) => unknown[]) => Iterable<Bet[]>} */
function groupsOf(bets, keyOf) {
  /** @type {Map<string, Bet[]>} */
  const groups = new Map();
  for (const bet of bets) addToGroup(groups, JSON.stringify(keyOf(bet)), bet);
  return groups.values();
}

/**
 * Whether it has cards and a deal. One with a wrong hash fails by itself.
 * @type {(bet: Bet) => boolean}
 */
function isEvidence(bet) {
  const hasADeal = bet.serverSeed !== null && bet.nonce !== null;
  return hasADeal && statementsOf(bet).length > 0 && !hasAWrongHash(bet);
}

/**
 * For bets that name no scheme. Those that name no game either count as one game.
 * @type {(bets: Bet[]) => Promise<Map<Bet, SchemesFound>>}
 */
export async function searchSchemes(bets) {
  const unnamed = bets.filter((bet) => !bet.scheme && isEvidence(bet));
  const byBet = new Map();
  for (const group of groupsOf(unnamed, (r) => [r.serverSeed, r.clientSeed, r.game ?? ""])) {
    const schemes = await searchJointly(group, worthTrying(group[0]), fit);
    for (const bet of group) byBet.set(bet, schemes);
  }
  return byBet;
}

/**
 * A site's own record or link has not been through a spreadsheet.
 * @type {(bet: Bet) => boolean}
 */
function mayBeDamaged({ serverSeed, clientSeed, origin }) {
  if (serverSeed === null || ["site", "link"].includes(origin)) return false;
  return couldBeDamaged(serverSeed) || couldBeDamaged(clientSeed ?? "");
}

/** @type {(bet: Bet, repair: Repair) => void} */
function applyRepair(bet, { seeds, how }) {
  Object.assign(bet, seeds, { damage: finding("spreadsheet_damage", { how }) });
}

/** @type {(bet: Bet) => void} */
function dropSeed(bet) {
  Object.assign(bet, { serverSeed: null, damage: finding("spreadsheet_damage.rounded") });
}

/**
 * A server seed that fits its hash is the right one, however few cards there are.
 * @type {(bet: Bet) => void}
 */
function repairByHash(bet) {
  if (!hasAWrongHash(bet)) return;
  for (const repair of repairsOf(bet.serverSeed ?? "", bet.clientSeed ?? "")) {
    if (!hasAWrongHash({ ...bet, ...repair.seeds })) return applyRepair(bet, repair);
  }
  if (isRounded(bet.serverSeed ?? "")) dropSeed(bet);
}

/** @type {(bet: Bet) => Comparison | undefined} */
const fitAsNamed = (bet) => fit(bet, /** @type {Scheme} */ (bet.scheme));

/** @type {(group: Bet[]) => Promise<void>} Bets of one seed pair, each with its scheme. */
async function repairByCards(group) {
  const [server, client] = [group[0].serverSeed ?? "", group[0].clientSeed ?? ""];
  const bets = group.filter(isEvidence);
  for (const [i, bet] of bets.entries()) {
    await giveWay();
    const asWritten = fitAsNamed(bet);
    if (asWritten && isRare(asWritten.chance, i + 1)) return;
  }
  const { found } = await searchJointly(bets, repairsOf(server, client), (bet, { seeds }) =>
    fitAsNamed({ ...bet, ...seeds }),
  );
  if (found.length) return group.forEach((bet) => applyRepair(bet, found[0]));
  for (const bet of bets) {
    await giveWay();
    const hasLostDigits = isRounded(client) || (isRounded(server) && !bet.hash);
    if (hasLostDigits && !fitAsNamed(bet)) dropSeed(bet);
  }
}

/**
 * Undo a spreadsheet's damage to the seeds, where the hash or the cards show what it was.
 * @type {(bets: Bet[]) => Promise<void>}
 */
export async function repairSeeds(bets) {
  const suspects = bets.filter(mayBeDamaged);
  for (const bet of suspects) {
    await giveWay();
    repairByHash(bet);
  }
  const named = suspects.filter(({ scheme, serverSeed }) => scheme && serverSeed);
  for (const group of groupsOf(named, (bet) => [bet.serverSeed, bet.clientSeed])) {
    await repairByCards(group);
  }
}
