// Section 7, step by step.

import {
  checkCards,
  checkConflicts,
  checkExtent,
  checkProofs,
  checkReveals,
  checkSeeds,
  checkTickets,
  TYPING_SLIP,
} from "./checks.js";
import { gameId, readReceiptOrAnswer, readTicket, typedHash } from "./documents.js";
import { sha256Hex } from "./hashing.js";
import { readInputs } from "./inputs.js";
import { excerpt } from "./json.js";
import { giveWay, inBatches } from "./pacing.js";
import { addToGroup, poolOf } from "./pool.js";
import { gameReport, wholeReport } from "./report.js";
import { NO_ED25519, ed25519Works, signatureFault } from "./signing.js";

/**
 * @typedef {import("./documents.js").Offer} Offer
 * @typedef {import("./documents.js").Hand} Hand
 * @typedef {import("./documents.js").Receipt} Receipt
 * @typedef {import("./checks.js").HeldTicket} Ticket
 * @typedef {import("./pool.js").Pool} Pool
 * @typedef {import("./report.js").Raised} Raised
 * @typedef {import("./report.js").Report} Report
 * @typedef {{offer: Offer, last: number, revealed: boolean,
 *   hands: {hand: Hand, playerSeed: string}[]}} GameRecord
 * @typedef {(record: GameRecord) => Iterable<Raised> | Promise<Iterable<Raised>>} Checker
 * @typedef {object} Options
 * @property {Record<string, Checker>} [checkers] by `game.name`
 * @property {string | null} [expect] the one game id to accept
 * @property {string[] | null} [keys] the public keys to accept
 * @property {boolean} [shuffleOnly]
 * @property {(done: number, total: number) => void} [onProgress] counts games
 * @typedef {{hand: Hand, playerSeed: string, expected: import("./documents.js").Cards}} ShownHand
 * @typedef {{offer: Offer, seeds: string[] | undefined,
 *   reveal: import("./documents.js").Reveal | undefined, hands: ShownHand[],
 *   compared: number[]}} ShownGame
 * @typedef {object} Judged
 * @property {string} id
 * @property {Raised[]} raised
 * @property {string[]} ticketHashes of its tickets' seeds
 * @property {Pool} [pool]
 * @property {Set<string>} [hashes] its seals, and the hashes of its listed seeds
 * @property {number[]} [compared] the hands in which a ticket's cards were compared
 * @property {boolean} [hasNewSeed] whether a ticket's seed is in no other game
 */

const RECEIPTS_AT_ONCE = 16;
const GAMES_AT_ONCE = 4;
const CHECKER_CODES = [
  "illegal_play",
  "score_mismatch",
  "bot_deviation",
  "ended_early",
  "play_not_checked",
];

/**
 * @param {Pool} pool
 * @param {Set<number>} misdealt
 * @param {Options} options
 * @returns {Promise<Raised[]>}
 */
async function checkGamePlay({ offer, last, reveals, statements }, misdealt, options) {
  if (!offer.game) return [];
  const { checkers = {}, shuffleOnly } = options;
  const code = "play_not_checked";
  const name = excerpt(offer.game.name);
  if (shuffleOnly) return [{ code, weight: "note", message: "only the shuffle was asked for" }];
  if (!Object.hasOwn(checkers, offer.game.name)) {
    return [{ code, message: `there is no checker here for the game ${name}` }];
  }
  const hands = statements
    .filter(({ hand }) => !misdealt.has(hand.n))
    .map(({ hand, playerSeed }) => ({ hand, playerSeed }));
  /** @type {Raised[]} */
  const raised = [];
  try {
    const record = { offer, last, revealed: reveals.length > 0, hands };
    for (const found of await checkers[offer.game.name](record)) {
      if (!CHECKER_CODES.includes(found.code)) throw new TypeError(`it raised ${found.code}`);
      raised.push({ code: found.code, message: found.message, hand: found.hand });
    }
  } catch (error) {
    raised.push({ code, message: `the checker for ${name} broke down: ${excerpt(String(error))}` });
  }
  return raised;
}

/**
 * Steps 2 to 4.
 * @param {string} id
 * @param {{receipt: Receipt, fault?: string}[]} given
 * @param {Ticket[]} tickets
 * @param {Options} options
 * @returns {Promise<Judged>}
 */
async function judgeGame(id, given, tickets, options) {
  /** @type {Raised[]} */
  const raised = [];
  /** @type {import("./checks.js").Raise} */
  const raise = (code, message, hand) => void raised.push({ code, message, hand });
  if (given.length === 0) raise("no_receipt", "there is a ticket for this game, but no receipt");
  for (const { fault } of given) if (fault) raise("signature_invalid", fault);
  const kept = given.filter(({ fault }) => !fault).map(({ receipt }) => receipt);
  const ticketHashes = await inBatches(tickets, RECEIPTS_AT_ONCE, ({ seed }) => sha256Hex(seed));
  if (kept.length === 0) return { id, raised, ticketHashes };

  const pool = await poolOf(kept);
  const [hashes] = await Promise.all([
    checkSeeds(pool, raise),
    checkReveals(pool, raise),
    checkProofs(pool, raise),
  ]);
  checkConflicts(pool, raise);
  checkExtent(pool, raise);
  const compared = await checkTickets(pool, tickets, raise);
  if (tickets.length === 0)
    raise("no_ticket", "no ticket shows that the offer came before the seed");

  const key = pool.offer.operator_key;
  if (!key) raise("unsigned", "the receipts are not signed, so they do not show who wrote them");
  if (options.expect && options.expect !== id) {
    raise("unexpected_game", `expected game ${options.expect}, found ${id}; ${TYPING_SLIP}`);
  }
  if (options.keys?.length && !(key && options.keys.includes(key))) {
    const found = key ? `${key}; ${TYPING_SLIP}` : "none";
    raise("unexpected_key", `expected key ${options.keys.join(" or ")}, found ${found}`);
  }
  const inPlay = await checkGamePlay(pool, checkCards(pool, raise), options);
  return { id, raised: raised.concat(inPlay), ticketHashes, pool, hashes, compared };
}

/** @param {string[]} values Returns those that occur more than once. */
function repeated(values) {
  const [once, again] = [new Set(), new Set()];
  for (const value of values) (once.has(value) ? again : once).add(value);
  return again;
}

/**
 * Step 5.
 * @param {Judged[]} games
 */
function compareGames(games) {
  /** @type {(offer: Offer) => string} */
  const commitmentOf = (offer) => `${offer.commitment}:${offer.operator_key}`;
  /** @type {(game: Judged) => string[]} */
  const hashesOf = ({ hashes = [], ticketHashes }) => [...new Set([...hashes, ...ticketHashes])];
  const sharedCommitments = repeated(
    games.flatMap(({ pool }) => (pool ? [commitmentOf(pool.offer)] : [])),
  );
  const sharedHashes = repeated(games.flatMap(hashesOf));
  for (const game of games) {
    if (!game.pool) continue;
    if (sharedCommitments.has(commitmentOf(game.pool.offer))) {
      game.raised.push({
        code: "commitment_reused",
        message: "another game has the same commitment",
      });
    }
    game.hasNewSeed = game.ticketHashes.some((hash) => !sharedHashes.has(hash));
    if (hashesOf(game).some((hash) => sharedHashes.has(hash))) {
      const whose = game.ticketHashes.length ? "the ticket's" : "a player's";
      const message = game.hasNewSeed
        ? "another player's seed is in another game too; one new seed is enough"
        : `${whose} seed is in another game too, so the operator may have known it`;
      game.raised.push({ code: "seed_reused", message });
    }
  }
}

/**
 * The report, and for drawing, each game's hands beside what the shuffle gives. A game with no
 * receipt that counts has nothing to draw. Where receipts conflict, `seeds` and `reveal` are one
 * of the versions, and `hands` has them all.
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 * @returns {Promise<{report: Report, games: Map<string, ShownGame>}>}
 */
export async function examine(receipts, tickets = [], options = {}) {
  const { expect, keys, onProgress } = options;
  const asked = {
    ...options,
    expect: expect === undefined || expect === null ? null : typedHash(expect, "a game id"),
    keys: [keys ?? []].flat().map((key) => typedHash(key, "a public key")),
  };
  /** @type {import("./inputs.js").Refusal[]} */
  const refusals = [];
  const read = await readInputs(receipts, "receipts", readReceiptOrAnswer, refusals);
  /** @type {Map<string, Ticket[]>} */
  const ticketsOf = new Map();
  for (const { document, typed } of await readInputs(
    tickets ?? [],
    "tickets",
    readTicket,
    refusals,
  )) {
    addToGroup(ticketsOf, document.game_id, { ...document, typed });
  }

  const canCheck = read.some(({ document }) => document.signature) && (await ed25519Works());
  /** @type {Map<string, {receipt: Receipt, fault?: string}[]>} */
  const receiptsOf = new Map();
  await inBatches(read, RECEIPTS_AT_ONCE, async ({ source, document: receipt }) => {
    if (receipt.signature && !canCheck) return void refusals.push({ source, message: NO_ED25519 });
    const [id, fault] = await Promise.all([gameId(receipt.offer), signatureFault(receipt)]);
    addToGroup(receiptsOf, id, { receipt, fault });
  });

  const ids = [...new Set([...receiptsOf.keys(), ...ticketsOf.keys()])].sort();
  let done = 0;
  const judged = await inBatches(ids, GAMES_AT_ONCE, async (id) => {
    const game = await judgeGame(id, receiptsOf.get(id) ?? [], ticketsOf.get(id) ?? [], asked);
    onProgress?.(++done, ids.length);
    return game;
  });
  compareGames(judged);

  const reports = [];
  /** @type {Map<string, ShownGame>} */
  const games = new Map();
  for (const { id, raised, pool, hasNewSeed = false, compared = [] } of judged) {
    const signed = !!pool?.offer.operator_key;
    reports.push(gameReport(id, pool?.byNumber.size ?? 0, raised, { signed, hasNewSeed }));
    if (!pool) continue;
    games.set(id, {
      offer: pool.offer,
      seeds: pool.seedLists[0],
      reveal: pool.reveals[0],
      hands: pool.statements.map(({ hand, playerSeed, expected }) => ({
        hand,
        playerSeed,
        expected,
      })),
      compared,
    });
    await giveWay();
  }
  return { report: wholeReport(reports, refusals, receiptsOf.size > 0), games };
}

/**
 * The report that `fairdeal verify --json` prints. A bad document is listed there and throws nothing.
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export async function verify(receipts, tickets = [], options = {}) {
  return (await examine(receipts, tickets, options)).report;
}
