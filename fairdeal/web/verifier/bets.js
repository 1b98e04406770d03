// Bets at other sites: the verdict on them all, and each one's cards and seeds.
import { button, counted, el, visible } from "../dom.js";
import { WORST_FIRST } from "../protocol/report.js";
import { ADVICE, message } from "../sites/findings.js";
import { refusalList, tally, verdictBanner } from "./banner.js";
import { betFieldTitle, openBetForm, readBetForm, schemeTitle } from "./bet-form.js";
import { code, facts, findingList, hasFinding, placeText, quoted } from "./parts.js";
import { pile } from "./pile.js";
import { resultList } from "./result-list.js";

/**
 * @typedef {Awaited<ReturnType<typeof import("../sites/index.js").checkBets>>} BetReport
 * @typedef {BetReport["rounds"][number]} Bet
 */

const SLIP =
  "These values do not fit together, but a seed seems to be miscopied. If it is just as the site " +
  "shows it, the check has failed.";
const GUESSED =
  "No site and game was named, so all were tried, and wrong cards cannot fail. Choose yours in the " +
  "form, if it is listed.";
const FORM_ADDED = "What the form holds was taken as part of what you pasted or dropped.";
/** @type {Record<string, string>} The field that can settle each finding. */
const FIELD_FOR = {
  not_revealed: "serverSeed",
  no_hash: "hash",
  no_nonce: "nonce",
  no_cards: "cards",
};

/** @type {Record<string, string>} */
const HAND_TITLES = {
  player: "Player",
  split: "Second hand",
  dealer: "Dealer",
  banker: "Banker",
  dealt: "First five",
  held: "Held",
  final: "Final five",
  cards: "Cards as stated",
};

/** @param {Bet[]} bets */
const worstFirst = (bets) =>
  WORST_FIRST.flatMap((worst) => bets.filter(({ verdict }) => verdict === worst));

/** @type {(report: BetReport, findings: Bet["findings"]) => string} Those of failed bets are first. */
function sentenceOf({ verdict, missingNonces }, findings) {
  const cause = findings.find(({ weight }) => weight !== "note");
  const name = verdict === "failed" && cause ? cause.code : verdict;
  const gaps = message("verdicts", "gaps", { nonces: counted(missingNonces, "nonce") });
  return `${visible(message("verdicts", name, { cause: cause?.message }))}${missingNonces ? gaps : ""}.`;
}

/** @param {BetReport} report The form's field that a lone bet needs next, if any. */
function missingField({ rounds, unreadable }) {
  if (rounds.length + unreadable.length !== 1) return undefined;
  const [bet] = rounds;
  if (!bet) return unreadable[0].lacks;
  if (bet.schemes.length !== 1 && bet.serverSeed && bet.nonce !== null) return "scheme";
  return bet.findings.map(({ code }) => FIELD_FOR[code]).find(Boolean);
}

/**
 * @param {BetReport} report
 * @param {boolean} hasFormAdded Whether the form holds something, beside bets from elsewhere.
 * @param {() => void} startAnother
 */
export function betVerdictView(report, hasFormAdded, startAnother) {
  const { verdict, rounds, findings, unreadable } = report;
  const bets = worstFirst(rounds);
  const worst = bets.at(0);
  const { serverSeed, clientSeed } = readBetForm();
  const mayBeMiscopied = bets.length === 1 && verdict === "failed" && (serverSeed || clientSeed);
  const slips = mayBeMiscopied ? bets[0].findings.filter(({ isInASeed }) => isInASeed) : [];
  const causes =
    slips.length > 0
      ? slips
      : (worst?.findings ?? []).filter(({ code }) => code !== "possible_deal");
  const refusals = unreadable.map(({ source, field, message }) => ({
    source: field ? `${betFieldTitle(field)}, in the form` : source,
    message,
  }));
  const missing = missingField(report);
  const verdicts = bets.length > 1 ? `: ${tally(bets.map((bet) => bet.verdict))}` : "";
  const allFindings = [...bets.flatMap((bet) => bet.findings), ...findings];
  // After a failure, what else is missing can wait.
  const urgent = allFindings.filter(({ weight }) => verdict !== "failed" || weight !== "partial");
  const topics = new Set([...urgent.map(({ code }) => code), verdict]);
  const advice = [...topics].flatMap((topic) => ADVICE[topic] ?? []);
  const detail = [
    ...advice.map((text) => el("p", "", el("strong", "", "Next: "), text)),
    missing && button("Add what is missing", () => openBetForm(missing)),
    worst && button("Check another bet", startAnother),
    bets.length > 1 && causes.length > 0 && el("p", "", `In ${placeText(bets[0].source)}:`),
    findingList([...causes, ...findings]),
    refusalList(refusals),
    bets.some(({ isGuessed }) => isGuessed) && el("p", "", el("strong", "", GUESSED)),
    hasFormAdded && worst && el("p", "", FORM_ADDED),
    worst && el("p", "soft", counted(bets.length, "bet"), verdicts),
  ];
  if (slips.length > 0) return verdictBanner("slip", { sentence: SLIP, detail });
  return verdictBanner(verdict, { sentence: sentenceOf(report, allFindings), detail });
}

/** @param {Bet} bet Its cards as they are stated, and then as the seeds give them. */
function cardRows(bet) {
  // Cards can differ without being wrong, as where a site's seating is not known.
  const hasWrongCards = hasFinding(bet, "cards_mismatch");
  const rows = Object.entries(bet.stated).map(([name, cards]) => {
    const due = bet.hands[name] ?? (name === "cards" ? bet.cards : []);
    const stated = cards.map((card) => (card === "?" ? undefined : card));
    const expected = stated.map((card, at) => (card && hasWrongCards ? (due[at] ?? card) : card));
    return pile([HAND_TITLES[name]], stated, expected, true);
  });
  if (bet.cards.length > 0) rows.push(pile(["What the seeds deal"], bet.cards, bet.cards, true));
  return rows;
}

/** @param {Bet} bet */
function betView(bet) {
  const { schemes, serverSeed, hash, clientSeed, nonce } = bet;
  const rows = cardRows(bet);
  const absent = hasFinding(bet, "spreadsheet_damage") ? "not used" : "not revealed";
  return [
    rows.length > 0 && el("section", "hand", el("div", "felt", ...rows)),
    findingList(bet.findings),
    facts([
      ["Site and game", schemes.map(schemeTitle).join(", or ")],
      ["Server seed", serverSeed === null ? absent : quoted(serverSeed)],
      ["Its hash", hash ? code(hash) : "not given"],
      ["Client seed", clientSeed && quoted(clientSeed)],
      ["Nonce", `${nonce ?? "not given"}`],
    ]),
  ];
}

/** @param {Bet[]} bets */
export function betList(bets) {
  return resultList(worstFirst(bets), (bet) => ({
    kind: "bet",
    verdict: bet.verdict,
    title: [bet.nonce === null ? "Bet with no nonce" : `Bet with nonce ${bet.nonce}`],
    sources: [bet.source],
    cause: bet.findings.find(({ weight }) => weight !== "note"),
    content: () => betView(bet),
  }));
}
