// Reading a document of either version, by the format that it names.

import {
  PRIVATE_RECEIPT_FORMAT,
  PRIVATE_TICKET_FORMAT,
  formatOf,
  readReceipt,
  readReceiptOrAnswer,
  readTicket,
} from "./documents.js";
import { readPrivateReceipt, readPrivateTicket } from "./private-documents.js";

/**
 * @typedef {import("./json.js").Parsed} Parsed
 * @typedef {import("./private-documents.js").PrivateReceipt} PrivateReceipt
 * @typedef {import("./private-documents.js").PrivateTicket} PrivateTicket
 * @typedef {import("./documents.js").Receipt | PrivateReceipt} AnyReceipt
 * @typedef {import("./documents.js").Ticket | PrivateTicket} AnyTicket
 */

/** @type {(receipt: AnyReceipt) => receipt is PrivateReceipt} */
export const isPrivateReceipt = (receipt) => receipt.format === PRIVATE_RECEIPT_FORMAT;

/** @type {(ticket: AnyTicket) => ticket is PrivateTicket} */
export const isPrivateTicket = (ticket) => ticket.format === PRIVATE_TICKET_FORMAT;

/** @param {Parsed} parsed A receipt, or the service's answer that holds one. */
export function readAnyReceipt(parsed) {
  return readReceiptOrAnswer(parsed, (receipt) =>
    formatOf(receipt) === PRIVATE_RECEIPT_FORMAT
      ? readPrivateReceipt(receipt)
      : readReceipt(receipt),
  );
}

/** @param {Parsed} parsed */
export function readAnyTicket(parsed) {
  return formatOf(parsed) === PRIVATE_TICKET_FORMAT
    ? readPrivateTicket(parsed)
    : readTicket(parsed);
}
