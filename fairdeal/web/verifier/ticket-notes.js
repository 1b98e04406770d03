// What the banner says of each ticket: that the verdict relies on it, or why it does not.
import { el } from "../dom.js";
import { code, paged, placeText, quoted } from "./parts.js";

/**
 * @typedef {import("./judging.js").Judged} Judged
 * @typedef {import("./judging.js").HeldTicket} HeldTicket
 */

const TICKETS_IN_VIEW = 5;

/** @type {(ticket: HeldTicket, judged: Judged) => HTMLElement} */
function whyIgnored({ source, typed, ticket }, { examined }) {
  const what = typed ? "The seed that you typed" : placeText(source);
  let cause = "the ticket and its game are of different versions";
  if (examined.draws.has(ticket.game_id)) cause = "it has no effect on a draw";
  else if (typed) cause = "a private deal needs your seat too";
  return el("li", "", `${what} was not used: ${cause}.`);
}

/** @type {(title: string, tickets: HeldTicket[], idText: (id: string) => string) => HTMLElement} */
function ticketList(title, tickets, idText) {
  /** @param {HeldTicket} ticket */
  const row = ({ source, ticket: { game_id: id, seed } }) =>
    el("li", "", `${placeText(source)}: game `, code(idText(id)), ", seed ", quoted(seed));
  return el(
    "div",
    "tickets",
    el("p", "", el("strong", "", `${tickets.length > 1 ? "Tickets" : "Ticket"} ${title}`)),
    paged(el("ul", ""), tickets, row, TICKETS_IN_VIEW),
  );
}

/** @param {Judged} judged */
export function ticketNotes(judged) {
  const { ignored } = judged;
  const relied = judged.relied.filter(({ own }) => own);
  // A typed id that fits no receipt is shown beside the ids that are here.
  const withoutReceipt = judged.withoutReceipt.filter(({ typed }) => !typed);
  const whenItCounts =
    "A ticket means something only if you saved it yourself, before you sent your seed. If it " +
    "came from the operator or anyone else, remove it.";
  return [
    paged(el("ul", ""), ignored, (ticket) => whyIgnored(ticket, judged)),
    withoutReceipt.length > 0 && ticketList("with no receipt", withoutReceipt, String),
    relied.length > 0 && ticketList("relied on", relied, (id) => `${id.slice(0, 12)}…`),
    relied.length > 0 && el("p", "caution", whenItCounts),
  ];
}
