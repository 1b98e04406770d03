// Section 7 from end to end: read the inputs, group them by id, judge each group and report.

import { compareGames } from "./comparing.js";
import { idOf, typedHash } from "./documents.js";
import { judgeDraw } from "./draw-checks.js";
import { readGiven } from "./given.js";
import { UnreadableError } from "./json.js";
import { judgeGame } from "./judging.js";
import { checkOptions } from "./options.js";
import { giveWay } from "./pacing.js";
import { addToGroup } from "./pool.js";
import { gameReport, wholeReport } from "./report.js";
import { signatureFault } from "./signing.js";
import { readAnnounced } from "./times.js";
import { isDraw } from "./versions.js";

/**
 * @import { ShownDraw } from "./draw-checks.js"
 * @import { Given } from "./given.js"
 * @import { Checker, ShownGame, ShownPrivateGame } from "./judging.js"
 * @typedef {object} Options
 * @property {Record<string, Checker>} [checkers] for version 1, by `game.name`
 * @property {import("./private-checks.js").PrivateCheckers} [privateCheckers] for version 2
 * @property {string | null} [expect] the one game id or draw id to accept
 * @property {string | Date | null} [announced] when the user saw the draw id in `expect`
 * @property {unknown} [rounds] is ignored, since a result's own signature is checked
 * @property {readonly string[] | null} [keys] the public keys to accept
 * @property {boolean} [mine] whether the tickets among the receipts are the user's own
 * @property {boolean} [shuffleOnly]
 * @property {(done: number, total: number) => void} [onProgress] counts games and draws
 */

const OPTION_NAMES = [
  "expect",
  "keys",
  "shuffleOnly",
  "mine",
  "checkers",
  "privateCheckers",
  "announced",
  "rounds",
  "onProgress",
];

/** @param {Options} options A bad one is the caller's mistake, so it throws. */
function readOptions(options) {
  const { expect = null, announced = null, keys } = options;
  if (announced !== null && expect === null) {
    throw new UnreadableError("`announced` is when you saw a draw's id, so give that as `expect`");
  }
  return {
    expect: expect === null ? null : typedHash(expect, "a game id"),
    keys: [keys ?? []].flat().map((key) => typedHash(key, "a public key")),
    announced: announced === null ? null : readAnnounced(announced),
  };
}

/**
 * Step 1 for receipts and draws. Each receipt comes with the fault in its signature, if any.
 * @param {Given["documents"]} read
 */
async function groupReceipts(read) {
  /** @type {Map<string, {receipt: import("./versions.js").AnyReceipt, fault?: string}[]>} */
  const receiptsOf = new Map();
  /** @type {Map<string, import("./draw-documents.js").Draw[]>} */
  const drawsOf = new Map();
  /** @type {Map<string, string[]>} */
  const sources = new Map();
  for (const { source, document } of read) {
    const id = idOf(document.offer);
    addToGroup(sources, id, source);
    if (isDraw(document)) addToGroup(drawsOf, id, document);
    else addToGroup(receiptsOf, id, { receipt: document, fault: signatureFault(document) });
    await giveWay();
  }
  return { receiptsOf, drawsOf, sources };
}

/**
 * The report, and what is needed to show each game that has a receipt that counts: version 1's in
 * `games`, version 2's in `privateGames`, and public draws in `draws`. Where receipts conflict,
 * `hands` has every statement, and each other member has one of them. `sources` tells where each
 * id's receipts or draws were read.
 * @param {Given} given
 * @param {Options} options
 * @param {typeof judgeDraw} [judgeOneDraw] is passed in, so that a game's bundle can leave out BLS
 */
export async function examineGiven(given, options, judgeOneDraw) {
  const asked = readOptions(options);
  const { receiptsOf, drawsOf, sources } = await groupReceipts(given.documents);
  /** @type {Map<string, import("./judging.js").AnyTicket[]>} */
  const ticketsOf = new Map();
  for (const { ticket, input, own } of given.tickets) {
    // A ticket has no effect on a draw.
    if (drawsOf.has(ticket.game_id)) continue;
    addToGroup(ticketsOf, ticket.game_id, { ...ticket, typed: input.typed, own });
  }

  const gameIds = [...new Set([...receiptsOf.keys(), ...ticketsOf.keys()])].sort();
  const gameOptions = { ...options, expect: asked.expect, keys: asked.keys };
  let done = 0;
  const countOne = () => options.onProgress?.(++done, gameIds.length + drawsOf.size);
  const judged = [];
  for (const id of gameIds) {
    const [receipts, tickets] = [receiptsOf.get(id) ?? [], ticketsOf.get(id) ?? []];
    judged.push(await judgeGame(id, receipts, tickets, gameOptions));
    countOne();
    await giveWay();
  }
  compareGames(judged);

  const reports = [];
  /** @type {Map<string, ShownGame>} */
  const games = new Map();
  /** @type {Map<string, ShownPrivateGame>} */
  const privateGames = new Map();
  for (const { id, raised, checked, leftNoChoice = false } of judged) {
    const signed = !!checked?.offer.operator_key;
    reports.push(gameReport(id, checked?.hands ?? 0, raised, { signed, witnessed: leftNoChoice }));
    if (checked?.shown) games.set(id, checked.shown);
    if (checked?.shownPrivate) privateGames.set(id, checked.shownPrivate);
    await giveWay();
  }

  /** @type {Map<string, ShownDraw>} */
  const draws = new Map();
  if (judgeOneDraw) {
    for (const [id, documents] of drawsOf) {
      const { report, shown } = judgeOneDraw(id, documents, asked);
      reports.push(report);
      draws.set(id, shown);
      countOne();
      await giveWay();
    }
  }
  const anyReceipt = receiptsOf.size > 0 || drawsOf.size > 0;
  const report = wholeReport(reports, given.refusals, anyReceipt);
  return { report, games, privateGames, draws, sources };
}

/**
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export async function examine(receipts, tickets = [], options = {}) {
  checkOptions(options, OPTION_NAMES);
  return examineGiven(
    await readGiven(receipts, tickets ?? [], options.mine === true),
    options,
    judgeDraw,
  );
}

/**
 * `examine` for a game's client, whose bundle then holds no BLS. A draw is unreadable here.
 * @type {typeof examine}
 */
export async function examineGames(receipts, tickets = [], options = {}) {
  checkOptions(options, OPTION_NAMES);
  const given = await readGiven(receipts, tickets ?? [], options.mine === true);
  for (const { source, document } of given.documents) {
    if (isDraw(document)) given.refusals.push({ source, message: "a draw, given as a receipt" });
  }
  given.documents = given.documents.filter(({ document }) => !isDraw(document));
  return examineGiven(given, options);
}

/**
 * The report that `fairdeal verify --json` prints. A bad document is listed there and throws nothing.
 * @param {unknown} receipts texts, values or `{name, text}`: one, or an array
 * @param {unknown} [tickets] likewise
 * @param {Options} [options]
 */
export async function verify(receipts, tickets = [], options = {}) {
  return (await examine(receipts, tickets, options)).report;
}
