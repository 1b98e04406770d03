// From all that the user has supplied to the verifier's report, and the tickets that it relies on.
import { readInputs } from "../protocol/inputs.js";
import { examine } from "../protocol/verify.js";
import { isPrivateTicket, readAnyTicket } from "../protocol/versions.js";

/**
 * @param {import("./files.js").Input[]} inputs
 * @param {import("./typing.js").Typed} typed
 * @param {import("../protocol/verify.js").Options} options
 */
export async function judge(inputs, { id, seed, key, announced }, options) {
  const read = inputs.filter((input) => input.kind !== "file");
  const lost = inputs.flatMap(({ name, trouble }) =>
    trouble ? [{ source: name, message: trouble }] : [],
  );
  /** @type {(wanted: boolean) => { name: string, text: string, typed?: boolean }[]} */
  const those = (wanted) =>
    read
      .filter(({ kind }) => (kind === "ticket") === wanted)
      .map(({ name, text }) => ({ name, text }));
  const tickets = those(true);
  if (seed) {
    const text = JSON.stringify({ format: "fairdeal-ticket/1", game_id: id, seed });
    tickets.push({ name: "typed in", text, typed: true });
  }
  const asked = { expect: id || undefined, keys: key ? [key] : undefined, announced };
  const examined = await examine(those(false), tickets, { ...options, ...asked });
  const { report } = examined;
  const verdict = lost.length && report.verdict !== "failed" ? "unreadable" : report.verdict;
  const whole = { ...report, verdict, unreadable: [...lost, ...report.unreadable] };
  const held = await readInputs(tickets, "tickets", readAnyTicket, []);
  /** @param {(typeof held)[number]} ticket The verifier ignores one of the other version, or for a draw. */
  const isIgnored = ({ document: ticket }) =>
    examined.draws.has(ticket.game_id) ||
    (isPrivateTicket(ticket) ? examined.games : examined.privateGames).has(ticket.game_id);
  const relied = held.filter((ticket) => !isIgnored(ticket));
  return { report: whole, relied, ignored: held.filter(isIgnored), examined };
}
