// Steps 2 to 4 of section 7, for games of cards. The versions differ only in step 4.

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
import { digest } from "./hashing.js";
import { runChecker, SHUFFLE_ONLY } from "./play.js";
import { poolOf } from "./pool.js";
import { checkPrivateGame } from "./private-checks.js";
import { PrivatePool } from "./private-pool.js";
import { newFindings } from "./report.js";
import { isPrivateReceipt, isPrivateTicket } from "./versions.js";

/**
 * @import { Hand, Offer, Receipt } from "./documents.js"
 * @import { Pool } from "./pool.js"
 * @import { PrivateReceipt, PrivateTicket } from "./private-documents.js"
 * @import { Raised } from "./report.js"
 * @import { Options } from "./verify.js"
 * @import { AnyReceipt } from "./versions.js"
 * @typedef {import("./checks.js").HeldTicket} Ticket
 * @typedef {import("./versions.js").AnyTicket & {typed?: boolean, own?: boolean}} AnyTicket
 * @typedef {{offer: Offer, last: number, revealed: boolean,
 *   hands: {hand: Hand, playerSeed: string}[]}} GameRecord
 * @typedef {import("./play.js").Check<GameRecord>} Checker
 * @typedef {{offer: Offer, seeds: string[] | undefined,
 *   reveal: import("./documents.js").Reveal | undefined, hands: Pool["statements"],
 *   compared: number[]}} ShownGame
 * @typedef {{offer: PrivateReceipt["offer"], seeds: string[] | undefined,
 *   end: PrivateReceipt["end"], master: string | undefined,
 *   cards: import("./private-documents.js").SeenCard[], withProof: number[],
 *   compared: number[]}} ShownPrivateGame
 * @typedef {object} Checked what step 4 gives
 * @property {AnyReceipt["offer"]} offer
 * @property {Raised[]} raised
 * @property {number} hands
 * @property {string[]} seeds all that its receipts list
 * @property {Set<string>} hashes its seals, and the hashes of its listed seeds
 * @property {ShownGame} [shown] in version 1
 * @property {ShownPrivateGame} [shownPrivate] in version 2
 * @typedef {object} Judged
 * @property {string} id
 * @property {Raised[]} raised
 * @property {(AnyTicket & {hash: string})[]} tickets each with the hash of its seed
 * @property {Checked} [checked] if a receipt counts
 * @property {boolean} [leftNoChoice] whether step 5 found an own ticket with no note
 */

/**
 * @param {Pool} pool
 * @param {Set<number>} misdealt
 * @param {Options} options
 * @returns {Promise<Raised[]>}
 */
async function checkGamePlay({ offer, last, reveals, statements }, misdealt, options) {
  if (!offer.game) return [];
  if (options.shuffleOnly) return [SHUFFLE_ONLY];
  const hands = statements
    .filter(({ hand }) => !misdealt.has(hand.n))
    .map(({ hand, playerSeed }) => ({ hand, playerSeed }));
  const record = { offer, last, revealed: reveals.length > 0, hands };
  return runChecker(options.checkers ?? {}, offer.game.name, record);
}

/**
 * Step 4 for version 1.
 * @param {Receipt[]} receipts
 * @param {Ticket[]} tickets
 * @param {Options} options
 * @returns {Promise<Checked>}
 */
async function checkVersion1(receipts, tickets, options) {
  const { raised, raise } = newFindings();
  const pool = poolOf(receipts);
  const hashes = checkSeeds(pool, raise);
  checkReveals(pool, raise);
  checkProofs(pool, raise);
  checkConflicts(pool, raise);
  checkExtent(pool, raise);
  const compared = checkTickets(pool, tickets, raise);
  const inPlay = await checkGamePlay(pool, checkCards(pool, raise), options);

  const { offer, seedLists, reveals, statements, byNumber } = pool;
  const shown = { offer, seeds: seedLists[0], reveal: reveals[0], hands: statements, compared };
  const seeds = seedLists.flat();
  return { offer, raised: raised.concat(inPlay), hands: byNumber.size, seeds, hashes, shown };
}

/**
 * Step 4 for version 2.
 * @param {string} id
 * @param {PrivateReceipt[]} receipts
 * @param {PrivateTicket[]} tickets
 * @param {Options} options
 * @returns {Promise<Checked>}
 */
async function checkVersion2(id, receipts, tickets, options) {
  const { offer } = receipts[0];
  const pool = new PrivatePool(id, offer);
  pool.add(receipts);
  const { raised, hashes, compared } = await checkPrivateGame(pool, tickets, options);
  const cards = pool.cards();
  const [seeds, end, master] = [pool.seedLists[0], pool.ends[0], pool.masters[0]];
  const withProof = [...pool.positions].filter(([, { hasProof }]) => hasProof).map(([at]) => at);
  const shownPrivate = { offer, seeds, end, master, cards, withProof, compared };
  const hands = cards.length > 0 ? 1 : 0;
  return { offer, raised, hands, seeds: pool.seedLists.flat(), hashes, shownPrivate };
}

/**
 * A game id fixes the version, so any one receipt tells which tickets are to be ignored.
 * @param {AnyReceipt | undefined} receipt
 * @param {AnyTicket[]} tickets
 */
function ticketsThatCount(receipt, tickets) {
  if (!receipt) return tickets;
  return tickets.filter((ticket) => isPrivateTicket(ticket) === isPrivateReceipt(receipt));
}

/**
 * Typing a seed in must not hide the dropped deals that its saved ticket lists.
 * @type {(ticket: AnyTicket, others: AnyTicket[]) => AnyTicket}
 */
function withKnownDrops(ticket, others) {
  const saved = ticket.typed && others.find((one) => one.after?.length && one.seed === ticket.seed);
  return saved ? { ...ticket, after: saved.after } : ticket;
}

/**
 * Steps 2 to 4.
 * @param {string} id
 * @param {{receipt: AnyReceipt, fault?: string}[]} given
 * @param {AnyTicket[]} allTickets
 * @param {Options} options
 * @returns {Promise<Judged>}
 */
export async function judgeGame(id, given, allTickets, options) {
  const { raised, raise } = newFindings();
  if (given.length === 0) raise("no_receipt", "there is a ticket for this game, but no receipt");
  for (const { fault } of given) if (fault) raise("signature_invalid", fault);
  const kept = given.filter(({ fault }) => !fault).map(({ receipt }) => receipt);
  const tickets = ticketsThatCount(given[0]?.receipt, allTickets);
  const hashed = tickets.map((ticket) => ({
    ...withKnownDrops(ticket, tickets),
    hash: digest(ticket.seed),
  }));
  if (kept.length === 0) return { id, raised, tickets: hashed };

  const checked = isPrivateReceipt(kept[0])
    ? await checkVersion2(
        id,
        kept.filter(isPrivateReceipt),
        tickets.filter(isPrivateTicket),
        options,
      )
    : await checkVersion1(
        /** @type {Receipt[]} */ (kept),
        /** @type {Ticket[]} */ (tickets),
        options,
      );
  if (tickets.length === 0) {
    raise("no_ticket", "no ticket shows that the operator's secret was fixed before the seed");
  } else if (!tickets.some(({ own }) => own)) {
    raise(
      "no_ticket",
      "the ticket came with the receipts, so the operator could have put it there",
    );
  }

  const key = checked.offer.operator_key;
  if (!key) {
    raise("unsigned", "the receipt is not signed, so it cannot prove to others who dealt the game");
  }
  if (options.expect && options.expect !== id) {
    const message = `expected game ${options.expect}, found ${id}; ${TYPING_SLIP}`;
    raise("unexpected_game", message, undefined, { isSlip: true });
  }
  if (options.keys?.length && !(key && options.keys.includes(key))) {
    const found = key ? `${key}; ${TYPING_SLIP}` : "none";
    const message = `expected key ${options.keys.join(" or ")}, found ${found}`;
    raise("unexpected_key", message, undefined, { isSlip: !!key });
  }
  return { id, raised: raised.concat(checked.raised), tickets: hashed, checked };
}
