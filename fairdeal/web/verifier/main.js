// The page: what the user has supplied so far, checked afresh at each change.
import { card } from "../cards.js";
import { el, visible } from "../dom.js";
import { verify } from "../protocol/verify.js";
import { testSelf } from "./browser-test.js";
import { inputFromFile, inputOf } from "./files.js";
import { gameList } from "./games.js";
import { inputList } from "./input-list.js";
import { judge } from "./judging.js";
import { byId, causeOf, field } from "./parts.js";
import { clearPasteAlert, takePastedRound } from "./round-paste.js";
import { askForId, clearTyped, filledFields, readTyped } from "./typing.js";
import { banner, verdictView } from "./verdict.js";

/**
 * @typedef {import("../protocol/verify.js").Options} Options
 * @typedef {import("./files.js").Input} Input
 */

/** @type {Input[]} */
let inputs = [];
/** @type {Map<number, import("../protocol/beacon.js").RoundCopy>} What was copied from drand. */
const rounds = new Map();
/** @type {import("./parts.js").Draw[]} Those of the latest verdict. */
let draws = [];
/** @type {Options["checkers"]} */
let checkers;
/** @type {Promise<string>} Why no verdict can be given, or nothing. */
let broken;
let turn = 0;
let pastes = 0;

/** @type {import("./round-box.js").DrawActions} */
const drawActions = {
  useRound(copy) {
    rounds.set(copy.round, copy);
    void check();
  },
  forgetRound(round) {
    rounds.delete(round);
    void check();
  },
  askForId,
};

/** @type {(verdict: HTMLElement, games?: HTMLElement) => void} */
function show(verdict, games) {
  byId("verdict").replaceChildren(verdict);
  byId("games").replaceChildren(games ?? "");
}

function removeAll() {
  inputs = [];
  rounds.clear();
  clearTyped();
}

function listInputs() {
  const onlyDraws = inputs.length > 0 && inputs.every(({ kind }) => kind === "draw");
  // The style sheet then hides what is said of cards, but never a field that holds something.
  document.body.classList.toggle("only-draws", onlyDraws);
  byId("game-fields").classList.toggle("for-games", !field("seed").value && !field("key").value);

  /** @type {import("./input-list.js").Row[]} */
  const rows = [];
  const filled = filledFields(onlyDraws);
  if (filled.length) rows.push({ kind: "Typed", name: filled.join(", "), remove: clearTyped });
  for (const round of rounds.keys()) {
    rows.push({ kind: "Copied", name: `round ${round}`, remove: () => rounds.delete(round) });
  }
  for (const input of inputs) {
    const remove = () => (inputs = inputs.filter((other) => other !== input));
    rows.push({ kind: input.kind, name: visible(input.name), remove });
  }
  byId("inputs").replaceChildren(inputList(rows, removeAll, () => void check()));
}

/** @type {(typed: import("./typing.js").Typed, myTurn: number) => Promise<void>} */
async function showVerdict(typed, myTurn) {
  const bar = el("progress", "");
  bar.setAttribute("aria-label", "Progress");
  show(banner("idle", "", "Checking…", "Checking all that you added.", bar));
  try {
    const { report, relied, ignored, examined } = await judge(inputs, typed, {
      checkers,
      rounds: [...rounds.values()],
      onProgress: (done, total) => (bar.value = done / total),
    });
    // A slow check of earlier inputs must not replace the verdict on the present ones.
    if (myTurn !== turn) return;
    draws = [...examined.draws.values()];
    show(verdictView(report, relied, ignored, examined), gameList(examined, drawActions));
  } catch (error) {
    if (myTurn !== turn) return;
    const sentence = "This is a fault in the page, and says nothing about any game or draw.";
    show(banner("unreadable", "?", "No verdict", sentence, visible(causeOf(error))));
  }
}

async function check(moveFocus = true) {
  const myTurn = ++turn;
  draws = [];
  listInputs();
  clearPasteAlert();
  const typed = readTyped();
  byId("typing-error").textContent = typed.error;
  const cause = await broken;
  if (cause) {
    const sentence = "The self-test failed, so nothing is checked.";
    show(banner("unreadable", "✕", "No verdict", sentence, cause));
  } else if (typed.error) {
    show(banner("idle", "", "No verdict", "Correct or remove what you typed.", typed.error));
    return;
  } else if (!inputs.length) {
    const advice =
      "For a game, add the ticket that you saved as well, or type its game id and seed: that is " +
      "what shows the operator could not choose the cards. With nothing at hand, try an example.";
    const sentence = "Add a receipt or a draw to see its verdict.";
    show(banner("idle", "", "Nothing checked yet", sentence, advice));
  } else {
    await showVerdict(typed, myTurn);
  }
  if (!moveFocus || myTurn !== turn) return;
  byId("verdict").focus({ preventScroll: true });
  byId("verdict").scrollIntoView({ block: "nearest" });
}

/** A verdict must not stay beside values other than those that it rests on. */
function withdrawVerdict() {
  if (!inputs.length) return;
  turn++;
  const sentence = "What you typed has changed. Press “Check with these”.";
  show(banner("idle", "", "Not checked yet", sentence));
}

/** @param {Input[]} added They replace an example, which is no part of the user's own game. */
function add(added) {
  const key = (/** @type {Input} */ { name, text, trouble }) => `${name}\0${trouble}\0${text}`;
  const all = [...inputs.filter((input) => !input.example), ...added];
  inputs = [...new Map(all.map((input) => [key(input), input])).values()];
  void check();
}

/** @param {FileList} files */
async function addFiles(files) {
  const added = [];
  for (const file of [...files]) added.push(await inputFromFile(file));
  if (added.length) add(added);
}

/** @param {string} text */
function addText(text) {
  if (takePastedRound(text, draws, drawActions)) return;
  add([inputOf(`pasted text ${++pastes}`, text)]);
}

/** @param {DataTransfer | null} data */
function receive(data) {
  if (data?.files.length) void addFiles(data.files);
  else if (data?.getData("text").trim()) addText(data.getData("text"));
}

/** @param {Record<string, unknown>} examples */
function listen(examples) {
  for (const name of ["good", "tampered"]) {
    byId(name).addEventListener("click", () => {
      const both = [
        inputOf(`the ${name} example`, JSON.stringify(examples[name])),
        inputOf("the example's ticket", JSON.stringify(examples.ticket)),
      ];
      removeAll();
      inputs = both.map((input) => ({ ...input, example: true }));
      void check();
    });
  }
  const picker = field("files");
  byId("pick").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files) void addFiles(picker.files);
    picker.value = "";
  });
  byId("pasting").addEventListener("submit", (event) => {
    event.preventDefault();
    addText(field("pasted").value);
    field("pasted").value = "";
  });
  byId("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    void check();
  });
  byId("typing").addEventListener("input", withdrawVerdict);
  const inField = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches("input, textarea");
  document.addEventListener("paste", (event) => inField(event) || receive(event.clipboardData));
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    if (inField(event) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive(event.dataTransfer);
  });
}

/**
 * @param {object} protocol What to offer as `window.fairdeal`.
 * @param {Options["checkers"]} installed
 * @param {Record<string, unknown>} examples
 */
export function start(protocol, installed, examples) {
  checkers = installed;
  broken = testSelf();
  /** @type {typeof verify} */
  const withCheckers = async (receipts, tickets, options) => {
    const cause = await broken;
    if (cause) throw new Error(cause);
    return verify(receipts, tickets, { checkers, ...options });
  };
  Object.assign(window, { fairdeal: { ...protocol, checkers, verify: withCheckers } });
  byId("fan").append(...["AC", "QH", "JS"].map(card));
  listen(examples);
  void check(false);
}
