// Receipts and tickets as files. They come from this browser's storage, not the server.
import { el } from "../../../fairdeal/web/dom.js";
import { savedGames } from "../client/index.js";

/** @typedef {{gameId: string | null, receipt: string | null, ticket: object | null}} Proof */

/** @type {(name: string, text: string) => void} */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(el("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Proof} proof */
export function saveReceipt({ gameId, receipt }) {
  if (receipt) save(`receipt-${gameId?.slice(0, 12)}.json`, receipt);
}

/** @param {Proof} proof */
export function saveTicket({ gameId, ticket }) {
  if (ticket) save(`ticket-${gameId?.slice(0, 12)}.json`, JSON.stringify(ticket, null, 2));
}

export async function saveAllGames() {
  const day = new Date().toISOString().slice(0, 10);
  save(`euchre-games-${day}.json`, JSON.stringify(await savedGames(), null, 2));
}
