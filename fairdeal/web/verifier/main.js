// The page: what the user has supplied so far, checked afresh at each change.
import { card } from "../cards.js";
import { button, el, visible } from "../dom.js";
import { verify } from "../protocol/verify.js";
import { checkBets } from "../sites/index.js";
import { banner, notice } from "./banner.js";
import { isBetFormFilled, prepareBetForm, readBetForm, reflectInBetForm } from "./bet-form.js";
import { betList, betVerdictView } from "./bets.js";
import { testSelf } from "./browser-test.js";
import { listen } from "./events.js";
import { inputFromFile, inputOf } from "./files.js";
import { gameList } from "./games.js";
import { judge } from "./judging.js";
import { byId, causeOf } from "./parts.js";
import { inputsFromPaste } from "./pasted-text.js";
import { clearPasteAlert, takePastedRound } from "./round-paste.js";
import { Supplied } from "./supplied.js";
import { WHERE_TICKETS_ARE } from "./ticket-notes.js";
import { NOTHING_TYPED, askForId, filledFields, readTyped } from "./typing.js";
import { verdictView } from "./verdict.js";

/**
 * @typedef {import("./files.js").Input} Input
 * @typedef {{checkers: import("../protocol/verify.js").Options["checkers"],
 *   seatNames: import("./seats.js").SeatNames}} InstalledGames
 * @typedef {object} Answer what the page shows about one kind of input
 * @property {HTMLElement} banner
 * @property {HTMLElement} [list]
 * @property {import("./parts.js").Draw[]} [draws]
 * @property {import("./bets.js").BetReport} [bets]
 */

const supplied = new Supplied();
/** @type {import("./parts.js").Draw[]} Those of the verdict on show. */
let draws = [];
/** @type {InstalledGames} */
let installed;
/** @type {Promise<string>} Why no verdict can be given, or nothing. */
let broken;
let turn = 0;
let pastes = 0;

/** @type {import("./round-box.js").DrawActions} */
const drawActions = {
  useRound(copy) {
    supplied.rounds.set(copy.round, copy);
    check();
  },
  forgetRound(round) {
    supplied.rounds.delete(round);
    check();
  },
  askForId,
};

/** @type {(inputs: Input[], typed: import("./typing.js").Typed, bar: HTMLProgressElement) => Promise<Answer>} */
async function answerOnReceipts(inputs, typed, bar) {
  /** @type {import("../protocol/verify.js").Options} */
  const options = {
    checkers: installed.checkers,
    rounds: [...supplied.rounds.values()],
    onProgress: (done, total) => (bar.value = done / total),
  };
  const judged = await judge(inputs, typed, options, installed.seatNames);
  const list = gameList(judged, drawActions);
  return { banner: verdictView(judged), list, draws: [...judged.examined.draws.values()] };
}

/** @returns {Promise<Answer>} */
async function answerOnBets() {
  const inputs = supplied.ofKind("bets");
  const bets = await checkBets(inputs, readBetForm());
  return {
    banner: betVerdictView(bets, inputs.length > 0 && isBetFormFilled()),
    list: betList(bets),
    bets,
  };
}

/** @type {(ticket: Input) => Answer} */
function questionAbout(ticket) {
  const confirm = button("I saved it myself: use it", () => {
    ticket.kind = "ticket";
    check();
  });
  const sentence =
    "The text holds a ticket too. It counts only if you saved it before you sent your seed, and " +
    "it did not come from the operator with the receipt.";
  return { banner: notice("Is this your own ticket?", sentence, confirm) };
}

/** @type {(bar: HTMLProgressElement) => Promise<Answer[]>} */
async function answersOnSupplied(bar) {
  const typed = readTyped();
  const answers = supplied.ofKind("unconfirmed").map(questionAbout);
  const inputs = supplied.ofKind("receipt", "ticket", "draw", "unread");
  if (typed.error) {
    answers.push({
      banner: notice("No verdict", "Correct or remove what you typed.", typed.error),
    });
  } else if (inputs.length > 0) {
    answers.push(await answerOnReceipts(inputs, typed, bar));
  } else if (filledFields(false).length > 0) {
    const sentence = "What you typed is compared with a receipt or a draw.";
    answers.push({ banner: notice("Now add the file", sentence) });
  }
  if (supplied.ofKind("bets").length > 0 || isBetFormFilled()) answers.push(await answerOnBets());
  if (answers.length > 0) return answers;
  const sentence = "Add a receipt with your ticket, a draw or a bet. Or try an example.";
  return [{ banner: notice("Nothing checked yet", sentence, WHERE_TICKETS_ARE) }];
}

/** @type {(inputs: Input[], bar: HTMLProgressElement) => Promise<Answer[]>} */
async function answersOnExample(inputs, bar) {
  const answer = await answerOnReceipts(inputs, NOTHING_TYPED, bar);
  const sentence = "What you added or typed is kept, and is no part of it.";
  const aside = notice("This is an example", sentence, button("Back to my own", check));
  return supplied.rows().length > 0 ? [{ banner: aside }, answer] : [answer];
}

/** @param {Answer[]} answers */
function show(answers) {
  draws = answers.flatMap((answer) => answer.draws ?? []);
  byId("verdict").replaceChildren(...answers.map((answer) => answer.banner));
  byId("games").replaceChildren(...answers.flatMap((answer) => answer.list ?? []));
}

/** @type {(sentence: string, cause: string) => Answer[]} */
const noVerdict = (sentence, cause) => [
  { banner: banner("unreadable", "?", "No verdict", sentence, visible(cause)) },
];

/** @param {(bar: HTMLProgressElement) => Promise<Answer[]>} work */
async function replaceVerdict(work, moveFocus = true) {
  const myTurn = ++turn;
  supplied.show(check);
  clearPasteAlert();
  byId("typing-error").textContent = readTyped().error;
  const bar = el("progress", "");
  bar.setAttribute("aria-label", "Progress");
  show([{ banner: notice("Checking…", "Checking all that you added.", bar) }]);

  const cause = await broken;
  const ownFault = "This is a fault in the page, and says nothing about any game, draw or bet.";
  const answers = cause
    ? noVerdict("The self-test failed, so nothing is checked.", cause)
    : await work(bar).catch((error) => noVerdict(ownFault, causeOf(error)));
  // A slow check of earlier inputs must not replace the verdict on the present ones.
  if (myTurn !== turn) return;
  show(answers);
  reflectInBetForm(answers.find((answer) => answer.bets)?.bets);
  if (!moveFocus || readTyped().error) return;
  byId("verdict").focus({ preventScroll: true });
  byId("verdict").scrollIntoView({ block: "nearest" });
}

function check() {
  void replaceVerdict(answersOnSupplied);
}

/** A verdict must not stay beside values other than those that it rests on. */
function withdrawVerdict() {
  turn++;
  const sentence = "What you typed has changed. Press the button under it to check.";
  show([{ banner: notice("Not checked yet", sentence) }]);
}

/** @param {File[]} files */
async function addFiles(files) {
  const added = [];
  for (const file of files) added.push(await inputFromFile(file));
  supplied.add(added);
  check();
}

/** @param {string} text */
function addText(text) {
  if (takePastedRound(text, draws, drawActions)) return;
  supplied.add(inputsFromPaste(`pasted text ${++pastes}`, text));
  check();
}

/**
 * @param {object} protocol What to offer as `window.fairdeal`.
 * @param {InstalledGames} games
 * @param {Record<string, unknown>} examples
 */
export function start(protocol, games, examples) {
  installed = games;
  broken = testSelf();
  const { checkers } = games;
  /** @type {typeof verify} */
  const withCheckers = async (receipts, tickets, options) => {
    const cause = await broken;
    if (cause) throw new Error(cause);
    return verify(receipts, tickets, { checkers, ...options });
  };
  Object.assign(window, { fairdeal: { ...protocol, checkers, verify: withCheckers } });

  /** @param {string} name */
  const showExample = (name) => {
    const inputs = [
      inputOf(`the ${name} example`, JSON.stringify(examples[name])),
      inputOf("the example's ticket", JSON.stringify(examples.ticket)),
    ];
    void replaceVerdict((bar) => answersOnExample(inputs, bar));
  };
  byId("fan").append(...["AC", "QH", "JS"].map(card));
  prepareBetForm();
  listen({ addFiles, addText, showExample, check, withdrawVerdict });
  void replaceVerdict(answersOnSupplied, false);
}
