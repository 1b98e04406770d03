// What a saved player or sitting may hold. Python saves the same members.

import {
  PRIVATE_TICKET_FORMAT,
  SITTING_MEMBERS,
  TICKET_FORMAT,
  aSeed,
  formatOf,
  someSeenHands,
} from "./documents.js";
import { UnreadableError } from "./json.js";
import { someSeenCards } from "./private-documents.js";
import { aBoolean, aHash, aList, anInteger, anObject, anyText, demand, oneOf } from "./shapes.js";
import { anyTicket } from "./versions.js";

/**
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {import("./documents.js").Ticket} Ticket
 * @typedef {import("./private-documents.js").PrivateTicket} PrivateTicket
 * @typedef {{format: string, seed: string, seal?: string, game_id?: string, after?: string[],
 *   time?: number}} SavedSeed
 * @typedef {SavedSeed & {seat?: number, dealt_to?: boolean, hand_size?: number,
 *   seen?: Ticket["seen"]}} SavedPlayer
 * @typedef {SavedSeed & {seat: number, receipts?: string[],
 *   seen?: PrivateTicket["seen"]}} SavedPrivatePlayer
 * @typedef {{ticket: import("./versions.js").AnyTicket, receipts: string[],
 *   outcome?: "finished" | "left" | "dropped", protested?: boolean}} SavedGame
 * @typedef {{format: string, max_dropped: number, keys?: string[], games?: SavedGame[],
 *   redeal_allowed?: boolean, player?: SavedPlayer | SavedPrivatePlayer}} SavedSitting
 */

export const PLAYER_FORMAT = "fairdeal-player/1";
export const PRIVATE_PLAYER_FORMAT = "fairdeal-player/2";
export const SITTING_FORMAT = "fairdeal-sitting/1";

/** @type {(value: any, format: string, noun: string) => void} */
export function demandFormat(value, format, noun) {
  if (formatOf(value) === format) return;
  throw new UnreadableError(`not a saved ${noun}, which has "format": "${format}"`);
}

const SEED_MEMBERS = { seal: aHash, game_id: aHash, ...SITTING_MEMBERS };

const playerMembers = anObject(
  { format: anyText, seed: aSeed },
  {
    ...SEED_MEMBERS,
    seat: anInteger(0),
    dealt_to: aBoolean,
    hand_size: anInteger(1),
    seen: someSeenHands,
  },
);

const privatePlayerMembers = anObject(
  { format: anyText, seed: aSeed, seat: anInteger(0) },
  { ...SEED_MEMBERS, receipts: aList(anyText), seen: someSeenCards },
);

/** @type {(state: SavedSeed, hasHistory: unknown, path: string) => void} */
function checkAccepted({ game_id, after, time }, hasHistory, path) {
  const hasAccepted = hasHistory || after || time !== undefined;
  demand(game_id || !hasAccepted, "an accepted offer without a game_id", path);
}

/** @type {(state: SavedPlayer, path: string) => void} */
export function aSavedPlayer(state, path) {
  demandFormat(state, PLAYER_FORMAT, "player");
  playerMembers(state, path);
  demand(!state.seal || state.seat !== undefined, "a sealed player needs a seat", path);
  demand(!state.seen || state.seat !== undefined, "seen without a seat", path);
  checkAccepted(state, state.dealt_to || state.hand_size || state.seen?.length, path);
}

/** @type {(state: SavedPrivatePlayer, path: string) => void} */
export function aSavedPrivatePlayer(state, path) {
  demandFormat(state, PRIVATE_PLAYER_FORMAT, "private player");
  privatePlayerMembers(state, path);
  checkAccepted(state, state.receipts?.length || state.seen?.length, path);
  state.seen?.forEach(({ position }, index, seen) => {
    const rises = index === 0 || position > seen[index - 1].position;
    demand(rises, "the positions must rise", `${path}.seen[${index}].position`);
  });
}

/** @type {Shape} */
export function anySavedPlayer(value, path) {
  if (formatOf(value) === PRIVATE_PLAYER_FORMAT) aSavedPrivatePlayer(value, path);
  else aSavedPlayer(value, path);
}

const aSavedGame = anObject(
  { ticket: anyTicket, receipts: aList(anyText) },
  { outcome: oneOf("finished", "left", "dropped"), protested: aBoolean },
);

const sittingMembers = anObject(
  { format: anyText, max_dropped: anInteger(0) },
  {
    keys: aList(aHash),
    games: aList(aSavedGame),
    redeal_allowed: aBoolean,
    player: anySavedPlayer,
  },
);

/** @type {(state: SavedSitting, path: string) => void} */
export function aSavedSitting(state, path) {
  demandFormat(state, SITTING_FORMAT, "sitting");
  sittingMembers(state, path);
  const ids = new Set();
  state.games?.forEach(({ ticket, outcome }, index, games) => {
    const place = `${path}.games[${index}]`;
    demand(!ids.has(ticket.game_id), "this game is listed twice", place);
    demand(outcome || index === games.length - 1, "only the last game may lack an outcome", place);
    ids.add(ticket.game_id);
  });
  const accepted = state.player?.game_id;
  demand(!accepted || ids.has(accepted), "its game is not in the sitting", `${path}.player`);
}

/**
 * The ticket of a player that has accepted an offer. It shares nothing with the state.
 * @param {SavedPlayer | SavedPrivatePlayer} state
 * @returns {any}
 */
export function ticketOfSaved({ format, game_id, seed, seat, seen, after, time }) {
  const isPrivate = format === PRIVATE_PLAYER_FORMAT;
  const ticket = {
    format: isPrivate ? PRIVATE_TICKET_FORMAT : TICKET_FORMAT,
    game_id,
    seed,
    seat,
    seen: seen?.length ? seen : undefined,
    after,
    time,
  };
  return JSON.parse(JSON.stringify(ticket));
}
