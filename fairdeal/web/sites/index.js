// Checking a player's bets at other sites, as `fairdeal check` does. See docs/sites.md.

import { giveWay } from "../protocol/pacing.js";
import { counted } from "../protocol/phrases.js";
import { BetHistory } from "./checking.js";
import { finding, verdictOf } from "./findings.js";
import { lacking } from "./fields.js";
import { addForm, FORM, readForm } from "./form.js";
import { joinSeeds } from "./joining.js";
import { Nonces } from "./nonces.js";
import { Reading } from "./reading.js";
import { asBetError, BetError, NO_BET } from "./bets.js";
import { repairSeeds, searchSchemes } from "./searches.js";
import { readText } from "./texts.js";

export { SCHEMES } from "./schemes.js";
export { looksLikeBets } from "./texts.js";

/**
 * @import { Bet, Unreadable } from "./bets.js"
 * @import { Finding } from "./findings.js"
 * @typedef {Record<"scheme" | "serverSeed" | "hash" | "clientSeed" | "nonce" | "player" | "split" |
 *   "dealer" | "dealt" | "held" | "final" | "cards", string>} Typed Each is "" when not filled.
 */

/**
 * @typedef {object} CheckedBet
 * @property {string} source
 * @property {number | null} nonce
 * @property {"failed" | "partial" | "consistent"} verdict
 * @property {string[]} schemes The one named, or else all that fit its game and seed pair.
 * @property {boolean} isGuessed Whether every scheme was tried on its cards, since none was named.
 * @property {Finding[]} findings
 * @property {string[]} cards As the scheme deals them.
 * @property {Record<string, string[]>} hands Those that the record states, as the scheme deals them:
 *   player, split, dealer or banker; or dealt, held and final.
 * @property {Record<string, string[]>} stated The record's own cards. `stated[name][i]` is to be
 *   compared with `hands[name][i]`, and `stated.cards[i]` with `cards[i]`. A face-down card is "?".
 *   A name or place that `hands` lacks has nothing to be compared with. When no scheme dealt
 *   the bet, `cards` and `hands` are empty.
 * @property {string | null} serverSeed
 * @property {string | null} hash
 * @property {string | null} clientSeed
 */

/**
 * @typedef {object} BetsReport
 * @property {"failed" | "unreadable" | "partial" | "consistent"} verdict
 * @property {CheckedBet[]} rounds
 * @property {Finding[]} findings
 * @property {number} missingNonces
 * @property {Unreadable[]} unreadable
 */

const NEEDS_ONE = "it can be added to just one bet, so it was not used. Empty it, or keep one bet";
const OWN_SCHEME = "a bet that names its own game was not checked under the scheme that you chose";

/**
 * The bets of the inputs, with what the form adds. All else that is found goes in the report.
 * @type {(inputs: {name: string, text: string}[], typed: Typed, form: Bet, report: BetsReport,
 *   nonces: Nonces) => Promise<Bet[]>}
 */
async function readBetTexts(inputs, typed, form, { findings, unreadable }, nonces) {
  const reading = new Reading(form.scheme);
  const bets = [];
  const otherGames = [];
  for (const { name, text } of inputs) {
    try {
      for (const found of await readText(name, text, reading)) {
        if ("hands" in found) bets.push(found);
        else if ("otherGame" in found) otherGames.push(found);
        else unreadable.push(found);
      }
    } catch (error) {
      unreadable.push({ source: name, message: asBetError(error).message });
    }
  }
  if (!bets.length && !otherGames.length && !unreadable.length) {
    unreadable.push({ source: inputs[0].name, message: NO_BET });
  }
  findings.push(...reading.unread.values());
  if (otherGames.length) {
    for (const { bet } of otherGames) if (bet) nonces.addOtherGame(bet);
    const games = [...new Set(otherGames.map(({ otherGame }) => otherGame))].slice(0, 8).join(", ");
    findings.push(finding("other_games", { bets: counted(otherGames.length, "bet"), games }));
  }
  const seed = typed.serverSeed.trim();
  if (form.serverSeed) reading.seeds.add(seed);
  let hasSpareSeed = await joinSeeds(bets, reading.seeds);
  const isSeedUsed = bets.some(({ serverSeed }) => serverSeed === seed);
  const filled = Object.entries(typed)
    .filter(([, text]) => text.trim())
    .map(([field]) => field);
  // Beside a record that could not be read, the form may be about that one.
  if (bets.length === 1 && !unreadable.length) {
    try {
      addForm(bets[0], isSeedUsed ? { ...form, serverSeed: null } : form);
      if (form.serverSeed) hasSpareSeed = false;
    } catch (error) {
      const { message, field } = asBetError(error);
      unreadable.push({ source: FORM, message, field });
      return [];
    }
  } else {
    for (const field of filled.filter((each) => !["scheme", "serverSeed"].includes(each))) {
      unreadable.push({ source: FORM, message: NEEDS_ONE, field });
    }
    if (seed && !isSeedUsed) hasSpareSeed = true;
  }
  if (hasSpareSeed) findings.push(finding("unmatched_seed"));
  if (form.scheme && bets.some(({ scheme }) => scheme !== form.scheme)) {
    findings.push({ code: "not_used", weight: "note", message: OWN_SCHEME });
  }
  return bets;
}

/**
 * With no inputs, the form is one bet. With inputs, it adds to them.
 * @param {{name: string, text: string}[]} inputs
 * @param {Typed} typed
 * @returns {Promise<BetsReport>}
 */
export async function checkBets(inputs, typed) {
  const { form, faults } = readForm(typed);
  /** @type {BetsReport} */
  const report = {
    verdict: "unreadable",
    rounds: [],
    findings: [],
    missingNonces: 0,
    unreadable: faults,
  };
  if (faults.length) return report;
  const nonces = new Nonces();
  const bets = inputs.length ? await readBetTexts(inputs, typed, form, report, nonces) : [form];
  const lacks = new Map(bets.map((bet) => [bet, lacking(bet)]));
  const complete = bets.filter((bet) => !lacks.get(bet));
  await repairSeeds(complete);
  const history = new BetHistory(form.scheme, await searchSchemes(complete), nonces);
  for (const bet of bets) {
    await giveWay();
    const lack = lacks.get(bet);
    try {
      if (lack) throw new BetError(lack.message, lack.field);
      report.rounds.push(history.check(bet));
    } catch (error) {
      const { message, field } = asBetError(error);
      const place = bet === form ? { field } : { lacks: lack?.field };
      report.unreadable.push({ source: bet.source, message, ...place });
    }
  }
  const { notes, missing } = nonces.gaps();
  report.missingNonces = missing;
  report.findings.push(...history.notes(report.rounds), ...notes);
  const verdict = verdictOf([
    ...report.findings,
    ...report.rounds.flatMap(({ findings }) => findings),
  ]);
  const isWhole = report.rounds.length && !report.unreadable.length;
  return { ...report, verdict: isWhole || verdict === "failed" ? verdict : "unreadable" };
}
