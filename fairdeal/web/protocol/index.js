// All that a program or a game may import. docs/javascript.md is the guide.

export * from "./without-dealers.js";
export { Dealer } from "./dealer.js";
export { PrivateDealer } from "./private-dealer.js";
export { SigningKey } from "./signing-key.js";

/**
 * @typedef {import("./documents.js").Receipt} Receipt
 * @typedef {import("./documents.js").Ticket} Ticket
 * @typedef {import("./private-documents.js").PrivateReceipt} PrivateReceipt
 * @typedef {import("./private-documents.js").PrivateTicket} PrivateTicket
 * @typedef {import("./report.js").Report} Report
 * @typedef {import("./step.js").Step} Step
 */
