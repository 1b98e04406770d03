// The page: what the user has supplied so far, checked afresh at each change.
import { card } from "../cards.js";
import { button, counted, el, visible } from "../dom.js";
import { kindOf, readInputs } from "../protocol/inputs.js";
import { selfTest } from "../protocol/selftest.js";
import { examine, verify } from "../protocol/verify.js";
import { isPrivateTicket, readAnyTicket } from "../protocol/versions.js";
import { spoilage, textOf } from "./files.js";
import { gameList } from "./games.js";
import { paged } from "./parts.js";
import { banner, verdictView } from "./verdict.js";

/**
 * @typedef {NonNullable<Parameters<typeof verify>[2]>} Options
 * @typedef {{ name: string, kind: string, text: string, trouble?: string, example?: boolean }} Input
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const causeOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : `${error}`;

/** @type {Input[]} */
let inputs = [];
let typed = { id: "", seed: "", key: "" };
/** @type {Options["checkers"]} */
let checkers;
/** @type {Promise<string>} Why no verdict can be given, or nothing. */
let broken;
let turn = 0;
let pastes = 0;

async function testSelf() {
  const failing = (await selfTest()).filter(({ ok }) => !ok).map(({ name }) => name);
  // Without Ed25519 the rest still holds, and the module refuses each signed receipt itself.
  const wrong = failing.filter((name) => name !== "Ed25519");
  const signatures = failing.length
    ? "This browser cannot check Ed25519, so signed receipts get no verdict."
    : "Signatures can be checked.";
  byId("self-test").textContent = wrong.length
    ? "✕ The self-test failed."
    : `✓ SHA-256 self-test passed. ${signatures}`;
  if (!wrong.length) return "";
  return crypto.subtle
    ? `This browser gave a wrong answer for: ${wrong.join("; ")}.`
    : "Browsers offer SHA-256 only over HTTPS or from disk. Save this page and open the file.";
}

/** @type {(verdict: HTMLElement, games?: HTMLElement) => void} */
function show(verdict, games) {
  byId("verdict").replaceChildren(verdict);
  byId("games").replaceChildren(games ?? "");
}

function listInputs() {
  /** @type {(kind: string, name: string, remove: () => void) => HTMLElement} */
  const row = (kind, name, remove) => {
    const removing = button("Remove", () => {
      remove();
      void check();
    });
    removing.setAttribute("aria-label", `Remove ${name}`);
    return el("li", "", el("span", "", el("strong", "", kind), ` ${name}`), removing);
  };
  const forget = () => {
    typed = { id: "", seed: "", key: "" };
    for (const id of ["game-id", "seed", "key"]) field(id).value = "";
  };
  const rows = inputs.map((input) => () => {
    return row(input.kind, visible(input.name), () => (inputs = inputs.filter((i) => i !== input)));
  });
  const given = [typed.id && "game id", typed.seed && "seed", typed.key && "key"].filter(Boolean);
  if (given.length) rows.unshift(() => row("Typed", given.join(", "), forget));
  if (rows.length > 1) {
    const clear = () => {
      inputs = [];
      forget();
    };
    rows.unshift(() => row("All", counted(rows.length - 1, "input"), clear));
  }
  byId("inputs").replaceChildren(paged(el("ul", ""), rows, (draw) => draw(), 8));
}

/** @type {(onProgress: Options["onProgress"]) => Promise<[HTMLElement, HTMLElement]>} */
async function judge(onProgress) {
  const { id, seed, key } = typed;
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
  const asked = { expect: id || undefined, keys: key ? [key] : undefined };
  const examined = await examine(those(false), tickets, { checkers, onProgress, ...asked });
  const { report } = examined;
  const verdict = lost.length && report.verdict !== "failed" ? "unreadable" : report.verdict;
  const whole = { ...report, verdict, unreadable: [...lost, ...report.unreadable] };
  const held = await readInputs(tickets, "tickets", readAnyTicket, []);
  /** @param {(typeof held)[number]} ticket The verifier ignores one of the other version. */
  const isIgnored = ({ document: ticket }) =>
    (isPrivateTicket(ticket) ? examined.games : examined.privateGames).has(ticket.game_id);
  const relied = held.filter((ticket) => !isIgnored(ticket));
  return [verdictView(whole, relied, held.filter(isIgnored), examined), gameList(examined)];
}

async function check(moveFocus = true) {
  const mine = ++turn;
  listInputs();
  const cause = await broken;
  if (cause) {
    show(
      banner(
        "unreadable",
        "✕",
        "No verdict",
        "The self-test failed, so nothing is checked.",
        cause,
      ),
    );
  } else if (!inputs.length) {
    const advice =
      "Add the ticket that you saved as well, or type its game id and seed: that is what shows " +
      "the operator could not choose the cards. With nothing at hand, try an example.";
    show(banner("idle", "", "Nothing checked yet", "Add a receipt to see its verdict.", advice));
  } else {
    const bar = el("progress", "");
    bar.setAttribute("aria-label", "Games checked");
    show(banner("idle", "", "Checking…", "Checking every receipt.", bar));
    const views = await judge((done, total) => (bar.value = done / total)).catch((error) => {
      const sentence = "This is a fault in the page, and says nothing about any game.";
      return [banner("unreadable", "?", "No verdict", sentence, visible(causeOf(error)))];
    });
    // A slow check of earlier inputs must not replace the verdict on the present ones.
    if (mine !== turn) return;
    show(views[0], views[1]);
  }
  if (!moveFocus) return;
  byId("verdict").focus({ preventScroll: true });
  byId("verdict").scrollIntoView({ block: "nearest" });
}

/** @type {(name: string, text: string) => Input} */
const inputOf = (name, text) => ({ name, text, kind: kindOf(text) });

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
  for (const file of [...files]) {
    try {
      const text = await textOf(file);
      added.push({ ...inputOf(file.name, text), trouble: spoilage(text) });
    } catch (error) {
      added.push({ name: file.name, kind: "file", text: "", trouble: causeOf(error) });
    }
  }
  if (added.length) add(added);
}

/** @param {string} text */
const addText = (text) => add([inputOf(`pasted text ${++pastes}`, text)]);

/** @param {DataTransfer | null} data */
function receive(data) {
  if (data?.files.length) void addFiles(data.files);
  else if (data?.getData("text").trim()) addText(data.getData("text"));
}

function takeTyped() {
  const [id, key] = ["game-id", "key"].map((name) => field(name).value.trim().toLowerCase());
  const seed = field("seed").value;
  const isHash = (/** @type {string} */ text) => /^([0-9a-f]{64})?$/.test(text);
  const error =
    (!isHash(id) && "A game id is 64 characters from 0-9 and a-f.") ||
    (!isHash(key) && "A key is 64 characters from 0-9 and a-f.") ||
    (seed && !id && "A seed needs its game id: together they are the ticket.") ||
    ([...seed].length > 256 && "A seed has at most 256 characters.");
  byId("typing-error").textContent = error || "";
  if (error) return;
  typed = { id, seed, key };
  void check();
}

/** @param {Record<string, unknown>} examples */
function listen(examples) {
  for (const name of ["good", "tampered"]) {
    byId(name).addEventListener("click", () => {
      const both = [
        inputOf(`the ${name} example`, JSON.stringify(examples[name])),
        inputOf("the example's ticket", JSON.stringify(examples.ticket)),
      ];
      inputs = both.map((input) => ({ ...input, example: true }));
      typed = { id: "", seed: "", key: "" };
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
    takeTyped();
  });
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
