// The pieces that a report is laid out with. Long ones are drawn only when asked for.
import { button, el, visible } from "../dom.js";
import { CAUSES } from "../protocol/report.js";

/**
 * @typedef {import("../dom.js").Child} Child
 * @typedef {Awaited<ReturnType<typeof import("../protocol/index.js").examine>>} Examined
 * @typedef {Examined["report"]} Report
 * @typedef {Report["games"][number]} GameReport
 * @typedef {GameReport["findings"][number]} Finding
 * @typedef {{code: string, weight: string, message: string, hand?: number | null,
 *   evidence?: boolean}} AnyFinding
 *   a game's finding or a bet's
 * @typedef {NonNullable<ReturnType<Examined["games"]["get"]>>} Game
 * @typedef {NonNullable<ReturnType<Examined["privateGames"]["get"]>>} PrivateGame
 * @typedef {Game["hands"][number]} Statement
 * @typedef {import("../protocol/draw-checks.js").ShownDraw} Draw
 * @typedef {import("../protocol/draw-checks.js").Result} Result
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {unknown} error */
export const causeOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/** @type {(game: {findings: readonly AnyFinding[]}, code: string) => boolean} */
export const hasFinding = (game, code) => game.findings.some((finding) => finding.code === code);

/** @param {Finding} finding A slip in typing looks just like a swapped seed or game. */
export const isSlip = (finding) => !!CAUSES.get(finding)?.isSlip;

/** @param {GameReport} game Its findings, less the notes and what may be a slip in typing. */
export const troublesOf = ({ findings }) =>
  findings.filter((finding) => finding.weight !== "note" && !isSlip(finding));

/** @param {GameReport} game Its verdict, or "differs" if only typed values fail it. */
export function shownVerdict({ verdict, findings }) {
  const fails = findings.filter(({ weight }) => weight === "fail");
  return fails.length > 0 && fails.every(isSlip) ? "differs" : verdict;
}

/** @type {(summary: Child[], draw: () => Child[], open?: boolean) => HTMLDetailsElement} */
export const folded = (summary, draw, open = false) => {
  const node = el("details", "", el("summary", "", ...summary));
  const fill = () => node.children.length === 1 && node.append(el("div", "", ...draw()));
  node.addEventListener("toggle", fill);
  node.open = open;
  if (open) fill();
  return node;
};

/**
 * Fills a container with the first items, and gives a button for more.
 * @template Item
 * @param {HTMLElement} container
 * @param {readonly Item[]} items
 * @param {(item: Item, i: number) => HTMLElement} draw
 * @param {HTMLElement} frame What is returned, if the container is a part of it.
 */
export function paged(container, items, draw, step = 50, frame = container) {
  let shown = 0;
  const extend = () => {
    const nodes = items.slice(shown, shown + step).map((item) => draw(item, shown++));
    container.append(...nodes);
    more.textContent = `Show more (${grouped(items.length - shown)} left)`;
    more.hidden = shown === items.length;
    return nodes[0];
  };
  const more = button("", () => {
    const first = extend();
    first.tabIndex = -1;
    first.focus();
  });
  more.className = "more";
  extend();
  return el("div", "", frame, !more.hidden && more);
}

/** @type {(tone: string, text: string) => HTMLElement} */
export const tag = (tone, text) => el("span", `tag ${tone}`, text);

/** @param {string} text */
export const code = (text) => el("code", "", visible(text));

/** @param {string} text */
export const quoted = (text) => el("q", "", visible(text));

/** @param {[string, Child][]} rows Those with no value are left out. */
export function facts(rows) {
  const stated = rows.filter(([, value]) => value);
  return el(
    "dl",
    "",
    ...stated.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)]),
  );
}

/** @param {string} source As the verifier names it: `a.jsonl:125`, or `a.json[0]` in an array. */
export function placeText(source) {
  return visible(source)
    .replace(/:(\d+)$/, ", line $1")
    .replace(/\[(\d+)\]$/, (_, index) => `, entry ${Number(index) + 1}`);
}

/** @param {AnyFinding} finding */
export function findingText({ hand, message }) {
  const where = hand && !message.startsWith("hand ") ? `hand ${hand}: ` : "";
  return where + visible(message);
}

/** @type {Record<string, string>} */
const WEIGHTS = { fail: "wrong", partial: "open", note: "note" };

/** @param {readonly AnyFinding[]} findings */
export function findingList(findings) {
  return paged(el("ul", "findings"), findings, (finding) => {
    const mark = tag(finding.weight, WEIGHTS[finding.weight]);
    const name = finding.evidence ? `${finding.code}, evidence` : finding.code;
    return el("li", "", mark, ` ${findingText(finding)} `, el("code", "soft", name));
  });
}
