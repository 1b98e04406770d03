// The one Sitting that all of this site's games go through, so that a ticket lists the deals dropped
// before it even if they were in another room or tab.

import { ObjectionError, Sitting, UnreadableError } from "../../../fairdeal/web/protocol/index.js";
import { checkers } from "../checker.js";
import { backOff } from "./calls.js";
import { describe, refresh } from "./history.js";
import { withLock } from "./lock.js";
import { isDropped, outcomeOf } from "./outcome.js";
import { savedSitting, serverGames } from "./store.js";

/**
 * @typedef {import("./store.js").StoredGame} StoredGame
 * @typedef {object} DroppedDeals
 * @property {string[]} ids what the next ticket would list
 * @property {boolean} tooMany whether the person must be asked before another seal or seed
 * @property {string | null} code the room of the last of them, if that game may yet go on
 */

const FETCH_TRIES = 3;
// About three seconds in all.
const OTHER_TAB_WAITS = 4;

/** @param {StoredGame} stored */
const idOf = ({ game }) => game.player?.game_id;

/** The games with a ticket from the sitting that no later ticket lists as dropped, newest first. */
async function unlistedGames() {
  const games = (await serverGames()).filter(({ game }) => game.player?.after);
  const listed = new Set(games.flatMap(({ game }) => game.player?.after));
  return games.filter((stored) => !listed.has(idOf(stored)));
}

/** A game may have been played to its end while the connection was down or the page was closed. */
async function fetchMissingReceipts() {
  for (const [age, stored] of (await unlistedGames()).entries()) {
    if (stored.game.final || (age > 0 && !isDropped(stored))) continue;
    for (let failures = 0; !(await refresh(stored)) && failures + 1 < FETCH_TRIES; failures++) {
      await backOff(failures);
    }
  }
}

/** In a game in another tab, the answer to a seed or a move may be on its way. */
async function gamesOnceAnswered() {
  /** @param {StoredGame} stored */
  const awaitsAnswer = ({ game }) =>
    !game.final && !game.ending && ["undealt", "stalled"].includes(outcomeOf(game));
  for (let waits = 0; ; waits++) {
    const games = await unlistedGames();
    if (waits === OTHER_TAB_WAITS || !games.some(awaitsAnswer)) return games;
    await backOff(waits);
  }
}

/** @type {(sitting: Sitting, last: StoredGame) => Promise<void>} */
async function closeLastGame(sitting, last) {
  try {
    await sitting.keep(last.game.receipt);
  } catch (error) {
    // The game's own check has told the person of such a receipt, and it finishes no game.
    if (!(error instanceof UnreadableError || error instanceof ObjectionError)) throw error;
  }
  if (!isDropped(last) && outcomeOf(last.game) !== "won") sitting.leave();
}

/**
 * A `Sitting` follows one game at a time. A game that was set aside for another, gone back to and
 * then dropped is therefore put at the end of its save.
 * @type {(sitting: Sitting, dropped: StoredGame[]) => Sitting}
 */
function withLateDrops(sitting, dropped) {
  const late = dropped.filter((stored) => !sitting.after.includes(idOf(stored) ?? ""));
  if (!late.length) return sitting;
  const saved = sitting.toJSON();
  const others = (saved.games ?? []).filter(
    ({ ticket }) => !late.some((stored) => idOf(stored) === ticket.game_id),
  );
  const added = late.map((stored) => ({ ticket: describe(stored).ticket, receipts: [] }));
  const games = [...others, ...added.reverse()].map((game) => ({ outcome: "dropped", ...game }));
  return Sitting.restore({ ...saved, games }, { checkers });
}

/**
 * The stored sitting, told how its games have gone since. Nothing is stored.
 * @param {StoredGame[]} games the unlisted ones
 */
async function sittingAfter(games) {
  const saved = await savedSitting();
  let sitting = saved ? Sitting.restore(saved, { checkers }) : new Sitting({ checkers });
  const last = games.find((stored) => idOf(stored) === sitting.tickets.at(-1)?.game_id);
  if (last) await closeLastGame(sitting, last);
  // Nothing before a finished game counts against the next, and the seat logs hold its files.
  if (sitting.toJSON().games?.at(-1)?.outcome === "finished") sitting = new Sitting({ checkers });
  return withLateDrops(sitting, games.filter(isDropped));
}

/** @returns {Promise<DroppedDeals>} */
export async function droppedDeals() {
  await fetchMissingReceipts();
  const games = await unlistedGames();
  const { after: ids, needsRedeal: tooMany } = await sittingAfter(games);
  const last = games.find((stored) => idOf(stored) === ids.at(-1));
  return { ids, tooMany, code: last ? describe(last).code : null };
}

/**
 * Lends the sitting to one tab at a time, which stores it if it accepts an offer.
 * @template T
 * @param {(sitting: Sitting) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withSitting(use) {
  await fetchMissingReceipts();
  return withLock("sitting", async () => use(await sittingAfter(await gamesOnceAnswered())));
}
