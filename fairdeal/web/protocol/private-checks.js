// Version 2, section 6: the findings that one game's pool gives. No check holds each of many
// statements against each of many others, so the work stays in step with the input.

import { checkSeeds, checkTicketSeeds } from "./checks.js";
import { cardInWords, firstTen } from "./phrases.js";
import { dealtByPile, pileAt, recipientName, totalDealt } from "./piles.js";
import { SHUFFLE_ONLY, runChecker } from "./play.js";
import { newFindings } from "./report.js";

/**
 * @import { SeenCard } from "./private-documents.js"
 * @import { Raise, Raised } from "./report.js"
 * @typedef {import("./private-pool.js").PrivatePool} Pool
 * @typedef {import("./private-documents.js").PrivateTicket & {typed?: boolean}} Ticket
 * @typedef {{offer: Pool["offer"], end?: import("./private-documents.js").End,
 *   play?: Record<string, any>, cards: SeenCard[]}} PrivateRecord
 * @typedef {Record<string, import("./play.js").Check<PrivateRecord>>} PrivateCheckers by `game.name`
 * @typedef {{privateCheckers?: PrivateCheckers, shuffleOnly?: boolean}} Options
 */

/** @type {(raise: import("./report.js").Raise, position: number, code: string, fault: string) => void} */
function raiseAt(raise, position, code, fault) {
  raise(code, `position ${position}: ${fault}`, undefined, { position });
}

/** @param {Iterable<number>} positions */
function positionList(positions) {
  const rising = [...positions].sort((a, b) => a - b);
  return `${rising.length === 1 ? "position" : "positions"} ${firstTen(rising)}`;
}

/** @param {string | null} label As the pool gives it: null if there is more than one. */
const masterPuts = (label) =>
  label === null
    ? "a master puts another card there"
    : `the master puts ${cardInWords(label)} there`;

/** @type {<T>(values: Set<T>, value: T) => boolean} */
const hasOtherThan = (values, value) => values.size > (values.has(value) ? 1 : 0);

/** @type {(pool: Pool, raise: Raise) => void} */
function checkLabels({ hasFalseMaster, faceUp, labels, masterLabelsBySlot }, raise) {
  if (hasFalseMaster) {
    raise("commitment_mismatch", "the revealed master is not the one that was committed to");
  }
  for (const { position, slot, label, proof, proofHolds } of faceUp) {
    if (proof && !proofHolds) {
      raiseAt(raise, position, "proof_invalid", "the proof does not tie this card to the offer");
    }
    /** @param {string} cause */
    const mismatch = (cause) =>
      raiseAt(
        raise,
        position,
        "card_mismatch",
        `a receipt has ${cardInWords(label)}, but ${cause}`,
      );
    const proven = proof && labels[Number(proof.number)];
    if (proof && proven !== label) mismatch(`its proof is for ${cardInWords(proven)}`);
    if (masterLabelsBySlot && masterLabelsBySlot[slot] !== label) {
      mismatch(masterPuts(masterLabelsBySlot[slot]));
    }
  }
}

/** @type {(pool: Pool, raise: Raise) => void} */
function checkRecipients({ positions, layout }, raise) {
  for (const [position, { recipients }] of positions) {
    const owner = pileAt(layout, position)?.owner;
    if (owner === undefined) continue;
    for (const to of recipients) {
      if (to === owner) continue;
      const both = `it belongs to ${recipientName(owner)}, but went to ${recipientName(to)}`;
      raiseAt(raise, position, "deal_mismatch", both);
    }
  }
}

/** @type {(pool: Pool, raise: Raise) => void} */
function checkPrivateConflicts({ seedLists, ends, masters, plays, positions }, raise) {
  if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
  if (ends.length > 1) raise("conflict", "the receipts end the game in different ways");
  if (masters.length > 1) raise("conflict", "the receipts hold different masters");
  if (plays.length > 1) raise("conflict", "the receipts record different play");
  for (const [position, { recipients, labels }] of positions) {
    if (recipients.size > 1) {
      raiseAt(raise, position, "conflict", "it goes to different recipients");
    }
    if (labels.size > 1) raiseAt(raise, position, "conflict", "it is shown as different cards");
  }
}

/** @type {(pool: Pool, raise: Raise) => void} */
function checkPrivateExtent({ offer, layout, positions, ends, masters, fewestCards }, raise) {
  if (ends.length === 0) raise("not_ended", "no receipt ends the game");
  for (const { ended } of ends) {
    if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
  }
  if (offer.reveal && masters.length === 0) {
    raise("not_revealed", "the offer promises the master, which has not been revealed");
  }

  const byPile = dealtByPile(layout, positions.keys());
  const dealt = totalDealt(byPile);
  if (dealt > fewestCards) {
    raise("card_beyond_end", `the end puts the cards dealt at ${fewestCards}, but ${dealt} were`);
  }
  const skipped = [];
  for (const [{ start }, count] of byPile) {
    for (let position = start; position < start + count; position++) {
      if (!positions.has(position)) skipped.push(position);
    }
  }
  const mostCards = ends.reduce((most, end) => Math.max(most, end.card_count), 0);
  if (skipped.length > 0) {
    raise("cards_missing", `no receipt lists ${positionList(skipped)}, which must have been dealt`);
  } else if (positions.size < mostCards) {
    const both = `${mostCards}, but the receipts list ${positions.size}`;
    raise("cards_missing", `the end puts the cards dealt at ${both}`);
  }
}

/** @type {(pool: Pool, tickets: Ticket[], raise: Raise) => void} */
function checkAnyCards({ layout, positions }, tickets, raise) {
  if (positions.size === 0) {
    raise("no_cards", "no card is listed");
    return;
  }
  const seats = new Set(tickets.map((ticket) => ticket.seat));
  const dealt = dealtByPile(layout, positions.keys());
  for (const pile of layout) {
    const isTicketsPile = typeof pile.owner === "number" && seats.has(pile.owner);
    if (isTicketsPile && pile.end > pile.start && !dealt.has(pile)) {
      raise("no_cards", `none of the cards of your seat, ${pile.owner}, is listed`);
    }
  }
}

/** @type {(pool: Pool, tickets: Ticket[], raise: Raise) => void} */
function checkShown({ positions, masters }, tickets, raise) {
  // A master shows every position, and takes the place of every proof.
  if (masters.length > 0) return;
  const seats = new Set(tickets.map((ticket) => ticket.seat));
  const [unproven, withheld, hidden] = [new Set(), new Set(), new Set()];
  for (const [position, { recipients, labels, hasProof }] of positions) {
    if (labels.size > 0) {
      if (!hasProof) unproven.add(position);
    } else {
      hidden.add(position);
      if ([...recipients].some((to) => to === "table" || seats.has(to))) withheld.add(position);
    }
  }
  for (const { position, card } of tickets.flatMap(({ seen = [] }) => seen)) {
    if (card !== undefined && !positions.get(position)?.hasProof) unproven.add(position);
  }
  if (unproven.size > 0) raise("card_unproven", `no receipt proves ${positionList(unproven)}`);
  if (withheld.size > 0) {
    raise("card_withheld", `dealt to you or the table, but not shown: ${positionList(withheld)}`);
  }
  if (hidden.size > 0) raise("cards_hidden", `still face down: ${positionList(hidden)}`);
}

/**
 * Cases 2 to 4 of `unexpected_cards`why an entry of a ticket does not fit, if it does not.
 * @param {Pool} pool
 * @param {SeenCard} entry
 * @param {string | null | undefined} fromMaster the masters' label for its position
 */
function seenCardFault({ layout, positions }, { position, to, card }, fromMaster) {
  const pile = pileAt(layout, position);
  if (!pile) return "you saw it dealt, but it is in none of the offer's piles";
  const stated = positions.get(position);
  const sawItGo = `you saw it go to ${recipientName(to)}`;
  if (pile.owner !== undefined && pile.owner !== to) {
    return `${sawItGo}, but it belongs to ${recipientName(pile.owner)}`;
  }
  if (stated && hasOtherThan(stated.recipients, to)) return `${sawItGo}, but a receipt disagrees`;
  if (card === undefined) return undefined;
  if (stated && hasOtherThan(stated.labels, card)) {
    return `you saw ${cardInWords(card)}, but a receipt has another card`;
  }
  if (fromMaster !== undefined && fromMaster !== card) {
    return `you saw ${cardInWords(card)}, but ${masterPuts(fromMaster)}`;
  }
  return undefined;
}

/**
 * Returns the positions at which a ticket's label was held against a receipt's or a master's.
 * @type {(pool: Pool, tickets: Ticket[], raise: Raise) => number[]}
 */
function checkPrivateTickets(pool, tickets, raise) {
  const { offer, layout, positions, fewestCards } = pool;
  const fromMaster = pool.masterLabelsByPosition();
  const dealt = dealtByPile(layout, positions.keys());
  /** @type {Set<number>} */
  const compared = new Set();
  for (const { seat, seen = [], typed } of tickets) {
    if (seat >= offer.piles.seats.length) {
      const yours = `you ${typed ? "typed" : "sat at"} seat ${seat}`;
      raise("unexpected_cards", `${yours}, which the offer does not have`, undefined, {
        isSlip: typed,
      });
    }
    for (const entry of seen) {
      const { position, card } = entry;
      const fault = seenCardFault(pool, entry, fromMaster?.[position]);
      if (fault) raiseAt(raise, position, "unexpected_cards", fault);
      const isShown = !!fromMaster || !!positions.get(position)?.labels.size;
      if (card !== undefined && isShown) compared.add(position);
    }
    const seenPositions = seen.map((entry) => entry.position);
    const withSeen = totalDealt(dealtByPile(layout, seenPositions, dealt));
    if (withSeen > totalDealt(dealt) && withSeen > fewestCards) {
      const unlisted = new Set(seenPositions.filter((position) => !positions.has(position)));
      const but = `the end puts the cards dealt at only ${fewestCards}`;
      raise("unexpected_cards", `you saw ${positionList(unlisted)} too, but ${but}`);
    }
  }
  return [...compared].sort((a, b) => a - b);
}

/** @type {(pool: Pool, hasConflict: boolean, options: Options) => Promise<Raised[]>} */
async function checkPlay(pool, hasConflict, { privateCheckers, shuffleOnly }) {
  const { offer, layout, positions, ends, plays } = pool;
  const stockStart = layout[layout.length - 1].start;
  const usesStock = [...positions.keys()].some((position) => position >= stockStart);
  if (!offer.game && !usesStock) return [];
  if (shuffleOnly) return [SHUFFLE_ONLY];
  const code = "play_not_checked";
  if (!offer.game) {
    return [
      { code, message: "the offer names no game whose rules say who gets the stock's cards" },
    ];
  }
  if (hasConflict) return [{ code, message: "the receipts conflict, so the play was not checked" }];
  const record = { offer, end: ends[0], play: plays[0], cards: pool.cards() };
  const found = await runChecker(privateCheckers ?? {}, offer.game.name, record);
  return found.map((finding) => ({ ...finding, hand: null }));
}

/**
 * Step 4 of verifying. `hashes` are the game's, for `seed_reused`.
 * @param {Pool} pool
 * @param {Ticket[]} tickets
 * @param {Options} options
 */
export async function checkPrivateGame(pool, tickets, options) {
  const { raised, raise } = newFindings();
  const hashes = checkSeeds(pool, raise);
  checkLabels(pool, raise);
  checkRecipients(pool, raise);
  checkPrivateConflicts(pool, raise);
  checkPrivateExtent(pool, raise);
  checkAnyCards(pool, tickets, raise);
  checkShown(pool, tickets, raise);
  checkTicketSeeds(pool, tickets, raise);
  const compared = checkPrivateTickets(pool, tickets, raise);
  const hasConflict = raised.some(({ code }) => code === "conflict");
  return { raised: raised.concat(await checkPlay(pool, hasConflict, options)), hashes, compared };
}
