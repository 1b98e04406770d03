// Step 4 of section 7: the findings that one game's pool gives. No check holds each of many
// statements against each of many others, so the work stays in step with the input.

import { digest } from "./hashing.js";
import { canonical, quote } from "./json.js";
import { cardInWords, firstTen, ordinal } from "./phrases.js";
import { distinctValues } from "./pool.js";
import { sortedOnce } from "./report.js";
import { Tree, handSeeds, proofHolds } from "./tree.js";

/**
 * @typedef {import("./pool.js").Pool} Pool
 * @typedef {import("./report.js").Raise} Raise
 * @typedef {import("./documents.js").Ticket & {typed?: boolean}} HeldTicket
 * @typedef {{offer: Pick<Pool["offer"], "seals">, seedLists: string[][]}} SeedPool of either version
 * @typedef {{seed: string, seat?: number, typed?: boolean}} TicketSeed of either version
 */

export const TYPING_SLIP = "a typing slip could be the cause";

/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkReveals({ offer, reveals, statements }, raise) {
  const masters = [...new Set(reveals.map((reveal) => reveal.master))];
  // At most one master can be the true one, so any two earn every code that all of them would.
  for (const master of masters.slice(0, 2)) {
    const seeds = handSeeds(master, offer.capacity);
    if (digest(master) !== offer.commitment) {
      raise("commitment_mismatch", "the revealed master is not the one that was committed to");
    }
    if (new Tree(seeds).root !== offer.seed_root) {
      raise("seed_root_mismatch", "the revealed master does not give the offer's seed root");
    }
    for (const { hand } of statements) {
      if (hand.seed === seeds[hand.n - 1]) continue;
      raise("hand_seed_mismatch", "the revealed master gives this hand another seed", hand.n);
    }
  }
  for (const { ended } of reveals) {
    if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
  }
}

/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkProofs({ offer, proofs }, raise) {
  for (const { proof, ...hand } of proofs) {
    if (proofHolds(offer, hand, proof)) continue;
    raise("proof_invalid", "the proof does not tie this hand's seed to the offer", hand.n);
  }
}

/**
 * Hold the seeds against the seals, and return the game's hashes for `seed_reused`.
 * @param {SeedPool} pool
 * @param {Raise} raise
 */
export function checkSeeds({ offer: { seals = [] }, seedLists }, raise) {
  const hashes = new Set(seals.map((seal) => seal.hash));
  for (const seeds of seedLists) {
    const listed = seeds.map(digest);
    for (const hash of listed) hashes.add(hash);
    seals.forEach(({ seat, hash }, index) => {
      if (hash !== listed[index]) raise("seal_mismatch", `seat ${seat} sealed another seed`);
    });
  }
  return hashes;
}

/**
 * @param {string} place
 * @param {string[]} expected
 * @param {string[]} found
 */
function firstDifference(place, expected = [], found = []) {
  for (let at = 0; at < Math.max(expected.length, found.length); at++) {
    if (expected[at] === found[at]) continue;
    const both = `expected ${cardInWords(expected[at])}, found ${cardInWords(found[at])}`;
    return `${place}, ${ordinal(at + 1)} card: ${both}`;
  }
  return undefined;
}

/** @param {import("./pool.js").Statement} statement */
function dealDifference({ hand, expected }) {
  if (!expected.dealt || !hand.dealt) return undefined;
  if (hand.dealer !== expected.dealer) {
    return `dealer: expected seat ${expected.dealer}, found ${hand.dealer}`;
  }
  if (hand.dealt.length !== expected.dealt.length) {
    return `expected cards for ${expected.dealt.length} seats, found ${hand.dealt.length}`;
  }
  for (const [seat, cards] of expected.dealt.entries()) {
    const difference = firstDifference(`seat ${seat}`, cards, hand.dealt[seat]);
    if (difference) return difference;
  }
  return firstDifference("the turned cards", expected.turned, hand.turned);
}

/**
 * Hold the stated cards against the shuffle, and return the numbers of the hands that differ.
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkCards({ statements }, raise) {
  /** @type {Set<number>} */
  const misdealt = new Set();
  for (const statement of statements) {
    const { n, deck } = statement.hand;
    const inDeck = firstDifference("the deck", statement.expected.deck, deck);
    const inDeal = dealDifference(statement);
    if (inDeck) raise("deck_mismatch", inDeck, n);
    if (inDeal) raise("deal_mismatch", inDeal, n);
    if (inDeck || inDeal) misdealt.add(n);
  }
  return misdealt;
}

/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkConflicts({ seedLists, reveals, byNumber }, raise) {
  if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
  if (reveals.length > 1) raise("conflict", "the receipts hold different reveals");
  for (const [n, versions] of byNumber) {
    if (distinctValues(versions.map(({ hand }) => hand)).length === 1) continue;
    raise("conflict", "this hand is stated in different ways", n);
  }
}

/** @param {Pool} pool */
const earliestEnd = ({ reveals }) =>
  reveals.reduce((least, reveal) => Math.min(least, reveal.hand_count), Infinity);

/**
 * @param {Pool} pool
 * @param {Raise} raise
 */
export function checkExtent(pool, raise) {
  const { reveals, byNumber, proofs, last } = pool;
  const proven = new Set(proofs.map(({ n }) => n));
  const end = earliestEnd(pool);
  if (reveals.length === 0) raise("not_revealed", "the master has not been revealed");
  if (byNumber.size === 0) raise("no_hands", "no hand is shown");
  for (const n of byNumber.keys()) {
    if (n > end) raise("hand_beyond_end", `the reveal ends the game after hand ${end}`, n);
    if (reveals.length === 0 && !proven.has(n)) {
      raise("hand_unbound", "neither a proof nor a reveal ties this hand to the offer", n);
    }
  }
  const missing = Array.from({ length: last }, (_, at) => at + 1).filter((n) => !byNumber.has(n));
  if (missing.length > 0) raise("hands_missing", `no receipt shows hand ${firstTen(missing)}`);
}

/**
 * @param {SeedPool} pool
 * @param {TicketSeed[]} tickets
 * @param {Raise} raise
 */
export function checkTicketSeeds({ offer: { seals }, seedLists }, tickets, raise) {
  const distinct = sortedOnce(tickets, (t) => [t.seed, t.seat ?? -1, t.typed ? 1 : 0]);
  for (const { seed, seat, typed } of distinct) {
    /** @param {string[]} seeds Those that count for this ticket. */
    const own = (seeds) =>
      seals && seat !== undefined ? seeds.filter((_, at) => seals[at].seat === seat) : seeds;
    const lacking = seedLists.find((seeds) => !own(seeds).includes(seed));
    if (!lacking) continue;
    const both = `${quote(seed)}, but the receipt lists ${own(lacking).map(quote).join(", ") || "none"}`;
    const message = typed
      ? `you typed the seed ${both}; ${TYPING_SLIP}`
      : `the ticket holds the seed ${both}`;
    raise("unexpected_seed", message, undefined, { isSlip: typed });
  }
}

/** @type {(stated: string[] | undefined, sortedSeen: string[]) => boolean} */
const sameCards = (stated, sortedSeen) =>
  stated?.length === sortedSeen.length && canonical([...stated].sort()) === canonical(sortedSeen);

/**
 * Returns the numbers of the hands in which a ticket's cards were held against stated ones.
 * @param {Pool} pool
 * @param {HeldTicket[]} tickets
 * @param {Raise} raise
 */
export function checkTickets(pool, tickets, raise) {
  checkTicketSeeds(pool, tickets, raise);
  const { deal } = pool.offer;
  const end = earliestEnd(pool);
  const entries = tickets.flatMap(({ seat = 0, seen = [] }) =>
    seen.map(({ n, cards }) => ({ seat, n, cards: [...cards].sort() })),
  );
  /** @type {Set<number>} */
  const compared = new Set();
  for (const { seat, n, cards } of sortedOnce(entries, (e) => [e.n, e.seat, canonical(e.cards)])) {
    const stated = pool.byNumber.get(n) ?? [];
    if (!deal || seat >= deal.seats) {
      raise("unexpected_cards", `you saw cards at seat ${seat}, to which the offer deals none`, n);
    } else if (n > end) {
      raise("unexpected_cards", `you saw this hand, but the reveal ends after hand ${end}`, n);
    } else if (stated.length > 0) {
      compared.add(n);
      if (stated.some(({ hand }) => !sameCards(hand.dealt?.[seat], cards))) {
        raise("unexpected_cards", `seat ${seat} is shown with other cards than you saw`, n);
      }
    }
  }
  return [...compared];
}
