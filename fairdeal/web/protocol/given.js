// Step 1 of section 7: the receipts, draws and tickets that a caller's inputs hold or stand for.

import { PRIVATE_TICKET_FORMAT, TICKET_FORMAT, formatOf } from "./documents.js";
import { digest } from "./hashing.js";
import { piecesOf, withNames } from "./inputs.js";
import { NotJsonError, UnreadableError } from "./json.js";
import { giveWay } from "./pacing.js";
import {
  PLAYER_FORMAT,
  PRIVATE_PLAYER_FORMAT,
  SITTING_FORMAT,
  aSavedSitting,
  anySavedPlayer,
  ticketOfSaved,
} from "./saved-documents.js";
import { demand } from "./shapes.js";
import { readDocument, readReceipt, readReceiptOrDraw } from "./versions.js";

/**
 * @typedef {import("./json.js").Parsed} Parsed
 * @typedef {import("./versions.js").AnyTicket} AnyTicket
 * @typedef {import("./versions.js").AnyReceipt | import("./draw-documents.js").Draw} Stated
 * @typedef {import("./inputs.js").NamedText} NamedText
 * @typedef {{tickets?: AnyTicket[], document?: Stated, kept?: [place: string, text: string][]}} Contents
 *   `kept` is the texts of a saved player's or sitting's receipts
 * @typedef {{source: string, input: NamedText, ticket: AnyTicket, own: boolean}} GivenTicket
 *   `own` if the user says that they saved it themselves
 * @typedef {object} Given
 * @property {{source: string, input: NamedText, document: Stated}[]} documents receipts and draws
 * @property {GivenTicket[]} tickets
 * @property {import("./inputs.js").Refusal[]} refusals
 */

const HOW_IT_STARTS = {
  receipts: 'a receipt starts with {"format": "fairdeal/1"',
  tickets: 'a ticket starts with {"format": "fairdeal-ticket/1"',
};

/** @type {(texts: string[], path: string) => [string, string][]} */
const withPlaces = (texts, path) => texts.map((text, at) => [`${path}receipts[${at}]`, text]);

/** @type {(player: import("./saved-documents.js").SavedSeed | undefined, path: string) => void} */
function checkSavedSeal(player, path) {
  if (!player?.seal) return;
  demand(player.seal === digest(player.seed), "it is not the seed's hash", path);
}

/** @type {(player: import("./saved-documents.js").SavedPrivatePlayer) => Contents} */
function contentsOfPlayer(player) {
  anySavedPlayer(player, "$");
  checkSavedSeal(player, "$.seal");
  if (!player.game_id) return {};
  return { tickets: [ticketOfSaved(player)], kept: withPlaces(player.receipts ?? [], "") };
}

/** @type {(sitting: import("./saved-documents.js").SavedSitting) => Contents} */
function contentsOfSitting(sitting) {
  aSavedSitting(sitting, "$");
  checkSavedSeal(sitting.player, "$.player.seal");
  const { games = [] } = sitting;
  return {
    tickets: games.map(({ ticket }) => ticket),
    kept: games.flatMap(({ receipts }, at) => withPlaces(receipts, `games[${at}].`)),
  };
}

/** @type {(parsed: Parsed, label: "receipts" | "tickets") => Contents} */
function contentsOf(parsed, label) {
  const format = formatOf(parsed.value);
  if ([PLAYER_FORMAT, PRIVATE_PLAYER_FORMAT, SITTING_FORMAT].includes(format)) {
    if (parsed.fault) throw new UnreadableError(parsed.fault);
    const saved = /** @type {any} */ (parsed.value);
    return format === SITTING_FORMAT ? contentsOfSitting(saved) : contentsOfPlayer(saved);
  }
  if (label === "tickets" || format === TICKET_FORMAT || format === PRIVATE_TICKET_FORMAT) {
    return { tickets: [readDocument(parsed, "ticket")] };
  }
  return { document: readReceiptOrDraw(parsed) };
}

/**
 * Read every document of every input. One that cannot be read is a refusal, and stops no other.
 * @type {(given: Given, inputs: unknown, label: "receipts" | "tickets", own: boolean) => Promise<void>}
 */
async function addInputs({ documents, tickets, refusals }, inputs, label, own) {
  /** @type {<T>(source: string, read: () => T | Promise<T>, kind?: typeof label) => Promise<T | undefined>} */
  const attempt = async (source, read, kind = label) => {
    await giveWay();
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      const hint = error instanceof NotJsonError ? `; ${HOW_IT_STARTS[kind]}` : "";
      refusals.push({ source, message: error.message + hint });
      return undefined;
    }
  };
  for (const input of withNames(inputs, label)) {
    for (const { source, parse } of (await attempt(input.name, () => piecesOf(input))) ?? []) {
      const contents = await attempt(source, () => contentsOf(parse(), label));
      for (const ticket of contents?.tickets ?? []) tickets.push({ source, input, ticket, own });
      if (contents?.document) documents.push({ source, input, document: contents.document });
      for (const [place, text] of contents?.kept ?? []) {
        // The operator wrote this text, so it may be one receipt and nothing else.
        const document = await attempt(`${source}.${place}`, () => readReceipt(text), "receipts");
        if (document) documents.push({ source, input, document });
      }
    }
  }
}

/**
 * An operator could put a ticket among its receipts, so one found there is own only with `mine`.
 * @param {unknown} receipts
 * @param {unknown} tickets
 */
export async function readGiven(receipts, tickets, mine = false) {
  /** @type {Given} */
  const given = { documents: [], tickets: [], refusals: [] };
  await addInputs(given, receipts, "receipts", mine);
  await addInputs(given, tickets, "tickets", true);
  return given;
}
