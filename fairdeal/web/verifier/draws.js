// A public draw: its terms, its round, its winners, and the time by which its id had to be public.
import { button, counted, el, visible } from "../dom.js";
import { localAndUtc } from "./local-time.js";
import { nameSearch } from "./name-search.js";
import { code, facts, findingList, folded, grouped, hasFinding, paged, tag } from "./parts.js";
import { roundBox } from "./round-box.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {import("./parts.js").Draw} Draw
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {import("./parts.js").Result} Result
 * @typedef {import("./round-box.js").DrawActions} DrawActions
 */

const WINNERS_AT_ONCE = 20;
const MAX_NAME_SHOWN = 256;

/** @param {string} text Set apart, so that right-to-left letters cannot reorder their neighbours. */
const isolated = (text) => el("bdi", "", visible(text));

/** @param {Draw["offer"]} offer */
function whatIsDrawn({ entries, count, distinct }) {
  const drawn = `${counted(count, "winner")} from ${grouped(entries.length)} entries`;
  return distinct ? `${drawn}; no name wins twice` : drawn;
}

/** @param {Result["winners"]} winners A false result may state a name of any length. */
function winnerList(winners) {
  /** @type {(winner: Result["winners"][number], at: number) => HTMLElement} */
  const row = ({ name }, at) => {
    const shown = name.length > MAX_NAME_SHOWN ? `${name.slice(0, MAX_NAME_SHOWN)}…` : name;
    return el("li", "", el("span", "soft", grouped(at + 1)), isolated(shown));
  };
  return paged(el("ul", "names"), winners, row, WINNERS_AT_ONCE);
}

/**
 * The result whose order may be shown: one with the round that the user copied or, while there is
 * no copy, one that nothing contradicts.
 * @param {Result[]} results
 */
function usableResult(results) {
  const confirmed = results.find(({ beacon }) => beacon === "confirmed");
  if (confirmed) return confirmed;
  const allAgree = results.every((one) => one.follows && one.signature === results[0].signature);
  return allAgree ? results[0] : undefined;
}

/** @type {(winners: Result["winners"], results: Result[]) => Child[]} */
function checkedWinners(winners, results) {
  const source = "from this list and the round that you copied";
  const wrong = results.find(({ follows }) => !follows);
  if (!wrong) {
    return [
      el("h3", "", "Winners"),
      el("p", "soft", `They follow ${source}.`),
      winnerList(winners),
    ];
  }
  return [
    el("h3", "", "The true winners"),
    el("p", "", `A result that you gave is false. These were worked out ${source}.`),
    winnerList(winners),
    folded(["What the false result states"], () => [winnerList(wrong.winners)]),
  ];
}

/** @param {Result[]} results None has a confirmed round. */
function uncheckedWinners(results) {
  const wrong = results.find(({ follows }) => !follows);
  let mark = tag("partial", "not checked");
  let caution = "They follow from the file's own signature, which could be made up.";
  if (wrong?.beacon === "invalid") {
    caution = "They were not compared, since the file's round differs from your copy.";
  } else if (wrong) {
    mark = tag("fail", "wrong");
    caution = "The file's own signature gives others. Check the round to see the true winners.";
  } else if (!usableResult(results)) {
    caution = "The files state different signatures, and at most one is true. Check the round.";
  }
  return [
    el("h3", "", "Winners as the file states them ", mark),
    el("p", "soft", caution),
    winnerList((wrong ?? results[0]).winners),
  ];
}

/** @param {Result[]} results */
function winnersView(results) {
  if (results.length === 0) {
    const advice = "This is an announcement. Add the result when the organiser publishes it.";
    return [el("h3", "", "No winners yet"), el("p", "soft", advice)];
  }
  const outcome = results.find(({ beacon }) => beacon === "confirmed")?.outcome;
  return outcome ? checkedWinners(outcome.winners, results) : uncheckedWinners(results);
}

/** @type {(draw: Draw, actions: DrawActions) => HTMLElement} */
function deadlineView({ due, announced }, actions) {
  const deadline = el("strong", "", localAndUtc(due));
  return el(
    "section",
    "deadline",
    el("h3", "", "Was the list public in time?"),
    el("p", "", "The id must have been published before ", deadline, ", when the round is due."),
    announced === null
      ? button("Type the id that you saw, and when", actions.askForId)
      : el("p", "", `You say that you had seen it by ${localAndUtc(announced)}.`),
  );
}

/** @type {(report: GameReport, draw: Draw, actions: DrawActions) => Child[]} */
export function drawView(report, draw, actions) {
  const { game_id: id, findings } = report;
  const { offer, results } = draw;
  const unexpected = "This is not the list whose id you typed. All that follows is about this one.";
  const round = results.length > 0 && roundBox(id, draw, actions);
  const isConfirmed = results.some(({ beacon }) => beacon === "confirmed");
  return [
    offer.label && el("h3", "label", isolated(offer.label)),
    facts([
      ["Drawn", whatIsDrawn(offer)],
      ["Decided by", `round ${offer.round} of drand's quicknet`],
      ["Draw id", code(id)],
    ]),
    hasFinding(report, "unexpected_game") && el("p", "alert", unexpected),
    // The round comes first for as long as it is the user's next step.
    !isConfirmed && round,
    el("section", "winners", ...winnersView(results)),
    nameSearch(draw, usableResult(results)),
    deadlineView(draw, actions),
    isConfirmed && round,
    findings.length > 0 && el("section", "", findingList(findings)),
  ];
}
