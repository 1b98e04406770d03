// Step 5 of section 7: what only the set of games shows, and which tickets left the operator a choice.

import { SHORTEST_SAFE_SEED } from "./documents.js";
import { counted } from "./phrases.js";
import { addToGroup } from "./pool.js";

/**
 * @import { Checked, Judged } from "./judging.js"
 * @import { Raised } from "./report.js"
 * @typedef {Judged["tickets"][number]} HashedTicket
 * @typedef {{hashes: Set<string>, commitments: Set<string>, unplayed: Set<string>}} AcrossGames
 *   the hashes and commitments that games share, and the ids of games with an unplayed ticket
 */

// Two people may type the same shorter seed by chance.
const SHORTEST_UNIQUE_SEED = 32;

/** @param {string[]} values Returns those that occur more than once. */
function repeated(values) {
  const [once, again] = [new Set(), new Set()];
  for (const value of values) (once.has(value) ? again : once).add(value);
  return again;
}

/** @type {(checked: Checked) => string} */
const keyedCommitment = ({ offer }) => `${offer.commitment}:${offer.operator_key}`;

/** @type {(game: Judged) => string[]} */
const hashesOf = ({ checked, tickets }) => [
  ...new Set([...(checked?.hashes ?? []), ...tickets.map(({ hash }) => hash)]),
];

/** @param {Judged} game */
const hasUnplayedTicket = ({ checked, tickets }) =>
  !checked?.hands && tickets.some(({ after, seen }) => !after && !seen?.length);

/** @type {(ticket: HashedTicket, id: string, unplayed: Set<string>) => string | undefined} */
function droppedBefore({ after }, id, unplayed) {
  if (after?.length) {
    const dropped = `the ticket lists ${counted(after.length, "deal")} dropped just before this one`;
    return `${dropped}, so the operator could have waited for a deck that it liked`;
  }
  const others = unplayed.size - (unplayed.has(id) ? 1 : 0);
  if (after || others === 0) return undefined;
  return (
    `you hold a ticket for ${counted(others, "other game")} of which no card is known, so the ` +
    "operator could have waited for a deck that it liked; if such a game was played, give its receipt"
  );
}

/**
 * The notes, other than `seed_reused`, that apply to one ticket.
 * @type {(ticket: HashedTicket, id: string, checked: Checked, unplayed: Set<string>) => Raised[]}
 */
function choicesLeft(ticket, id, { offer }, unplayed) {
  const notes = [];
  if ([...ticket.seed].length < SHORTEST_SAFE_SEED) {
    const message = `the ticket's seed has fewer than ${SHORTEST_SAFE_SEED} characters, so the operator could have guessed it`;
    notes.push({ code: "seed_short", message });
  }
  const hasSeveralSeats = "deal" in offer && !!offer.deal && offer.deal.seats >= 2;
  const isSealed = offer.seals?.some(({ hash }) => hash === ticket.hash);
  if (ticket.seat === undefined && hasSeveralSeats && !isSealed) {
    const message =
      "the ticket has no seat, so the operator could have chosen one after seeing the deck";
    notes.push({ code: "seat_not_noted", message });
  }
  const dropped = droppedBefore(ticket, id, unplayed);
  if (dropped) notes.push({ code: "after_dropped_deal", message: dropped });
  return notes;
}

/** @type {(game: Judged, sharedHashes: Set<string>) => string} */
function whoseSeedIsReused({ tickets }, sharedHashes) {
  if (tickets.some(({ hash }) => !sharedHashes.has(hash))) {
    return "another player's seed is in another game too; one new seed is enough";
  }
  const whose = tickets.length > 0 ? "the ticket's" : "a player's";
  return `${whose} seed is in another game too, so the operator may have known it`;
}

/** @type {(game: Judged, checked: Checked, across: AcrossGames) => void} */
function compareOneGame(game, checked, { hashes, commitments, unplayed }) {
  const { id, raised, tickets } = game;
  if (commitments.has(keyedCommitment(checked))) {
    raised.push({ code: "commitment_reused", message: "another game has the same commitment" });
  }
  if (hashesOf(game).some((hash) => hashes.has(hash))) {
    raised.push({ code: "seed_reused", message: whoseSeedIsReused(game, hashes) });
  }
  for (const ticket of tickets) {
    const notes = choicesLeft(ticket, id, checked, unplayed);
    raised.push(...notes);
    if (ticket.own && notes.length === 0 && !hashes.has(ticket.hash)) game.leftNoChoice = true;
  }
}

/** @param {Judged[]} games Says so where a seed that was sent for one game was used for another. */
function traceLostSeeds(games) {
  /** @type {Map<string, string[]>} */
  const listedIn = new Map();
  for (const { id, checked, tickets } of games) {
    if (tickets.length > 0) continue;
    for (const seed of checked?.seeds ?? []) addToGroup(listedIn, seed, id);
  }
  for (const { raised, tickets } of games) {
    const finding = raised.find(({ code }) => code === "no_receipt");
    const lost = tickets.find(
      ({ seed }) => listedIn.has(seed) && [...seed].length >= SHORTEST_UNIQUE_SEED,
    );
    if (!finding || !lost) continue;
    const [other] = listedIn.get(lost.seed) ?? [];
    finding.message += `; its seed turned up in game ${other}, which you never accepted`;
  }
}

/** @param {Judged[]} games */
export function compareGames(games) {
  const across = {
    hashes: repeated(games.flatMap(hashesOf)),
    commitments: repeated(
      games.flatMap(({ checked }) => (checked ? keyedCommitment(checked) : [])),
    ),
    unplayed: new Set(games.filter(hasUnplayedTicket).map(({ id }) => id)),
  };
  for (const game of games) if (game.checked) compareOneGame(game, game.checked, across);
  traceLostSeeds(games);
}
