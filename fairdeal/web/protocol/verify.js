// Section 7, step by step.

import {
  checkCards,
  checkConflicts,
  checkExtent,
  checkProofs,
  checkReveals,
  checkSeeds,
  checkTicket,
} from "./checks.js";
import { gameId, readReceipt, readTicket, typedHash } from "./documents.js";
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
 * @typedef {import("./documents.js").Ticket} Ticket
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
 *   reveal: import("./documents.js").Reveal | undefined, hands: ShownHand[]}} ShownGame
 * @typedef {{id: string, raised: Raised[], pool?: Pool, hashes?: Set<string>}} Judged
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
  if (kept.length === 0) return { id, raised };

  const pool = await poolOf(kept);
  const [hashes] = await Promise.all([
    checkSeeds(pool, raise),
    checkReveals(pool, raise),
    checkProofs(pool, raise),
  ]);
  checkConflicts(pool, raise);
  checkExtent(pool, raise);
  for (const ticket of tickets) await checkTicket(pool, ticket, raise);
  if (tickets.length === 0)
    raise("no_ticket", "no ticket shows that the offer came before the seed");

  const key = pool.offer.operator_key;
  if (!key) raise("unsigned", "the receipts are not signed, so they do not show who wrote them");
  if (options.expect && options.expect !== id) {
    raise("unexpected_game", `this is not the game ${options.expect}`);
  }
  if (options.keys?.length && !(key && options.keys.includes(key))) {
    raise("unexpected_key", key ? `the offer has another key, ${key}` : "the offer has no key");
  }
  const inPlay = await checkGamePlay(pool, checkCards(pool, raise), options);
  return { id, raised: raised.concat(inPlay), pool, hashes };
}

/**
 * Step 5.
 * @param {Judged[]} games
 */
function compareGames(games) {
  /** @type {Map<string, Judged[]>} */
  const byCommitment = new Map();
  /** @type {Map<string, Judged[]>} */
  const bySeedHash = new Map();
  for (const game of games) {
    const offer = game.pool?.offer;
    if (offer) addToGroup(byCommitment, `${offer.commitment}:${offer.operator_key}`, game);
    for (const hash of game.hashes ?? []) addToGroup(bySeedHash, hash, game);
  }
  /** @type {(groups: Map<string, Judged[]>, code: string, message: string) => void} */
  const raiseShared = (groups, code, message) => {
    const sharing = [...groups.values()].filter((group) => group.length > 1).flat();
    for (const game of sharing) game.raised.push({ code, message });
  };
  raiseShared(byCommitment, "commitment_reused", "another game has the same commitment");
  raiseShared(bySeedHash, "seed_reused", "a player's seed is also in another game");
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
  const read = await readInputs(receipts, "receipts", readReceipt, refusals);
  /** @type {Map<string, Ticket[]>} */
  const ticketsOf = new Map();
  for (const { document } of await readInputs(tickets ?? [], "tickets", readTicket, refusals)) {
    addToGroup(ticketsOf, document.game_id, document);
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
  for (const { id, raised, pool } of judged) {
    reports.push(gameReport(id, pool?.byNumber.size ?? 0, raised, !!pool?.offer.operator_key));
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
