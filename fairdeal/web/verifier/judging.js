// From the receipts, draws and tickets that the user has supplied to all that the page says of them.
import { PRIVATE_TICKET_FORMAT, TICKET_FORMAT } from "../protocol/documents.js";
import { readInputs } from "../protocol/inputs.js";
import { addToGroup } from "../protocol/pool.js";
import { WORST_FIRST } from "../protocol/report.js";
import { examine } from "../protocol/verify.js";
import { isPrivateTicket, readAnyTicket } from "../protocol/versions.js";
import { hasFinding } from "./parts.js";
import { seatsOf } from "./seats.js";
import { isFromTyping } from "./typed-verdict.js";

/**
 * @typedef {import("./parts.js").Examined} Examined
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {import("./seats.js").SeatNames} SeatNames
 * @typedef {{source: string, typed: boolean,
 *   document: import("../protocol/versions.js").AnyTicket}} HeldTicket
 * @typedef {object} Judged
 * @property {import("./parts.js").Report["verdict"]} verdict
 * @property {import("./parts.js").Report["unreadable"]} unreadable
 * @property {GameReport[]} games those with a receipt or a draw, in the order to show them
 * @property {HeldTicket[]} relied
 * @property {HeldTicket[]} ignored those of the other version than their game, or for a draw
 * @property {HeldTicket[]} withoutReceipt
 * @property {Map<string, import("./seats.js").Seats>} seats by game id
 * @property {import("./typing.js").Typed} typed
 * @property {Examined} examined
 */

/** @param {GameReport} game Its findings, less the notes and what may be a slip in typing. */
export const troublesOf = ({ findings }) =>
  findings.filter((finding) => finding.weight !== "note" && !isFromTyping(finding));

/**
 * Worst first. Of games with one verdict, those with the rarest trouble come first, so that a
 * missing hand is not lost among a hundred games that merely ended early.
 * @param {GameReport[]} games
 */
function inOrderToShow(games) {
  /** @type {Map<string, number>} */
  const gamesByCode = new Map();
  const codesOf = (/** @type {GameReport} */ game) => troublesOf(game).map(({ code }) => code);
  for (const code of games.flatMap((game) => [...new Set(codesOf(game))])) {
    gamesByCode.set(code, (gamesByCode.get(code) ?? 0) + 1);
  }
  const ranked = games.map((game) => ({
    game,
    badness: WORST_FIRST.indexOf(game.verdict),
    alike: codesOf(game).reduce(
      (fewest, code) => Math.min(fewest, gamesByCode.get(code) ?? 0),
      games.length + 1,
    ),
  }));
  return ranked.sort((a, b) => a.badness - b.badness || a.alike - b.alike).map(({ game }) => game);
}

/** @type {(held: HeldTicket[], examined: Examined) => Pick<Judged, "relied" | "ignored" | "withoutReceipt">} */
function ticketsByUse(held, { games, privateGames, draws, sources }) {
  /** @param {HeldTicket} ticket */
  const isIgnored = ({ document: ticket }) =>
    draws.has(ticket.game_id) ||
    (isPrivateTicket(ticket) ? games : privateGames).has(ticket.game_id);
  const withReceipt = held.filter(({ document }) => sources.has(document.game_id));
  return {
    relied: withReceipt.filter((ticket) => !isIgnored(ticket)),
    ignored: withReceipt.filter(isIgnored),
    withoutReceipt: held.filter(({ document }) => !sources.has(document.game_id)),
  };
}

/** @type {(examined: Examined, relied: HeldTicket[], seatNames: SeatNames) => Judged["seats"]} */
function seatsByGame({ games, privateGames }, relied, seatNames) {
  /** @type {Map<string, HeldTicket[]>} */
  const ticketsOf = new Map();
  for (const ticket of relied) addToGroup(ticketsOf, ticket.document.game_id, ticket);
  /** @type {Judged["seats"]} */
  const seats = new Map();
  for (const [id, game] of [...games, ...privateGames]) {
    seats.set(id, seatsOf(game, ticketsOf.get(id) ?? [], seatNames));
  }
  return seats;
}

/** @type {(game: GameReport, seats?: import("./seats.js").Seats) => GameReport} */
function withSeatNames(game, seats) {
  if (!seats) return game;
  // Only a hand's findings are reworded, since others quote seeds, which must stay as they are.
  const findings = game.findings.map((finding) =>
    finding.hand ? { ...finding, message: seats.named(finding.message) } : finding,
  );
  return { ...game, findings };
}

/** @type {(typed: import("./typing.js").Typed, format: string) => {name: string, text: string, typed: true}[]} */
function typedTicket({ id, seed, seat }, format) {
  const text = JSON.stringify({ format, game_id: id, seed, seat: seat ? Number(seat) : undefined });
  return seed ? [{ name: "typed in", text, typed: true }] : [];
}

/**
 * @param {import("./files.js").Input[]} inputs
 * @param {import("./typing.js").Typed} typed
 * @param {import("../protocol/verify.js").Options} options
 * @param {SeatNames} seatNames
 * @returns {Promise<Judged>}
 */
export async function judge(inputs, typed, options, seatNames) {
  const { id, seat, key, announced } = typed;
  /** @type {(...kinds: string[]) => { name: string, text: string, typed?: boolean }[]} */
  const textsOf = (...kinds) =>
    inputs.filter(({ kind }) => kinds.includes(kind)).map(({ name, text }) => ({ name, text }));
  const asked = { ...options, expect: id || undefined, keys: key ? [key] : undefined, announced };
  let tickets = [...textsOf("ticket"), ...typedTicket(typed, TICKET_FORMAT)];
  let examined = await examine(textsOf("receipt", "draw"), tickets, asked);
  // A ticket must be of its game's version, which is known only now.
  if (seat && examined.privateGames.has(id)) {
    tickets = [...textsOf("ticket"), ...typedTicket(typed, PRIVATE_TICKET_FORMAT)];
    examined = await examine(textsOf("receipt", "draw"), tickets, asked);
  }
  const { report } = examined;
  const lost = inputs.flatMap(({ name, trouble }) =>
    trouble ? [{ source: name, message: trouble }] : [],
  );
  const byUse = ticketsByUse(await readInputs(tickets, "tickets", readAnyTicket, []), examined);
  const seats = seatsByGame(examined, byUse.relied, seatNames);
  const games = report.games
    .filter((game) => !hasFinding(game, "no_receipt"))
    .map((game) => withSeatNames(game, seats.get(game.game_id)));
  return {
    verdict: lost.length && report.verdict !== "failed" ? "unreadable" : report.verdict,
    unreadable: [...lost, ...report.unreadable],
    games: inOrderToShow(games),
    ...byUse,
    seats,
    typed,
    examined,
  };
}
