// Bets at other sites: the verdict on them all, and each one's cards and seeds.
import { button, counted, el } from "../dom.js";
import { WORST_FIRST } from "../protocol/report.js";
import { UNREADABLE, refusalList, tally, verdictBanner } from "./banner.js";
import { betFieldTitle, openBetForm, schemeTitle } from "./bet-form.js";
import { code, facts, findingList, hasFinding, placeText, quoted } from "./parts.js";
import { pile } from "./pile.js";
import { resultList } from "./result-list.js";

/**
 * @typedef {Awaited<ReturnType<typeof import("../sites/index.js").checkBets>>} BetReport
 * @typedef {BetReport["rounds"][number]} Bet
 */

/** @type {Record<string, string>} */
const SENTENCES = {
  consistent: "The server seed fits its hash, and the stated cards follow from the seeds.",
  partial: "Nothing was found false, but not all of it could be checked.",
  failed: "These seeds, hash and cards do not fit together. Check your copy of them first.",
  unreadable: UNREADABLE,
};
const NOT_SHOWN =
  "A bet is never more than consistent: nothing here shows that you saw the hash before you chose " +
  "your seed. The rules of play and the payout are not checked.";
const NOT_EVIDENCE =
  "A site's record is not signed, so this shows that a value here is wrong, not who made it so.";
const MAY_BE_A_SLIP = "These values do not fit together, but a slip in copying could be the cause.";
const GUESSED =
  "No site and game was named, so all were tried, and a few cards can fit one by chance. Choose " +
  "yours in the form.";
const FORM_ADDED = "What the form holds was taken as part of what you pasted or dropped.";
const CODES_THAT_THE_FORM_ANSWERS = ["not_revealed", "no_hash", "no_cards", "no_scheme_fits"];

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

/**
 * @param {BetReport} report
 * @param {boolean} hasFormAdded Whether the form holds something, beside bets from elsewhere.
 */
export function betVerdictView({ verdict, rounds, findings, unreadable }, hasFormAdded) {
  const bets = worstFirst(rounds);
  const [worst] = bets;
  const hasCause = bets.length === 1 || (worst && worst.verdict !== "consistent");
  const canBeCompleted =
    bets.length === 1 && CODES_THAT_THE_FORM_ANSWERS.some((name) => hasFinding(worst, name));
  const verdicts = bets.length > 1 ? `: ${tally(bets.map((bet) => bet.verdict))}` : "";
  const refusals = unreadable.map(({ source, field, message }) => ({
    source: field ? `${betFieldTitle(field)}, in the form` : source,
    message,
  }));
  const mayBeASlip =
    bets.length === 1 && verdict === "failed" && hasFinding(worst, "possible_slip");
  const detail = [
    hasCause && bets.length > 1 && el("p", "", `In ${placeText(worst.source)}:`),
    findingList([...(hasCause ? worst.findings : []), ...findings]),
    refusalList(refusals),
    hasFormAdded && bets.length > 0 && el("p", "", FORM_ADDED),
    verdict === "failed" && el("p", "", NOT_EVIDENCE),
    verdict === "consistent" && el("p", "", NOT_SHOWN),
    bets.some(({ isGuessed, schemes }) => isGuessed && schemes.length) && el("p", "", GUESSED),
    canBeCompleted && button("Add what is missing", openBetForm),
    bets.length > 0 && el("p", "soft", counted(bets.length, "bet"), verdicts),
  ];
  return verdictBanner(verdict, {
    sentence: mayBeASlip ? MAY_BE_A_SLIP : SENTENCES[verdict],
    detail,
  });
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
  return [
    rows.length > 0 && el("section", "hand", el("div", "felt", ...rows)),
    facts([
      ["Site and game", schemes.map(schemeTitle).join(", or ")],
      ["Server seed", serverSeed === null ? "not revealed" : quoted(serverSeed)],
      ["Its hash", hash ? code(hash) : "not given"],
      ["Client seed", clientSeed && quoted(clientSeed)],
      ["Nonce", `${nonce}`],
    ]),
  ];
}

/** @param {BetReport} report */
export function betList({ rounds }) {
  return resultList(worstFirst(rounds), (bet) => ({
    kind: "bet",
    verdict: bet.verdict,
    title: [`Bet with nonce ${bet.nonce}`],
    sources: [bet.source],
    cause: bet.findings.find(({ weight }) => weight !== "note"),
    // The banner has a lone bet's findings already.
    content: () => [rounds.length > 1 && findingList(bet.findings), ...betView(bet)],
  }));
}
