// "Where am I?": a name's chances in a draw and, where that is known, how it fared.
import { counted, el } from "../dom.js";
import { giveWay } from "../protocol/pacing.js";
import { grouped, paged, quoted, tag } from "./parts.js";

/**
 * @typedef {import("./parts.js").Draw} Draw
 * @typedef {import("./parts.js").Result} Result
 * @typedef {import("../protocol/draw-outcome.js").Outcome} Outcome
 * @typedef {{name: string, chances: number, bestPlace: number, wins: number[]}} Standing
 */

const MAX_SUGGESTIONS = 5;
const MAX_WINS_LISTED = 10;
const NAMES_PER_TURN = 4096;
// Greek and Cyrillic use these too. The marks of other scripts tell names apart, and stay.
const LATIN_ACCENTS = /[\u0300-\u036f]/g;

/** @param {string} name What is left of a name when case, spacing and accents do not matter. */
const searchKey = (name) =>
  name
    .normalize("NFKD")
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(LATIN_ACCENTS, "")
    .replaceAll("’", "'")
    .toUpperCase();

/**
 * Each spelling that matches has its own standing, because the draw takes it for another name.
 * @param {string} query
 * @param {string[]} entries
 * @param {Outcome | undefined} outcome
 */
async function search(query, entries, outcome) {
  const wanted = searchKey(query);
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  /** @type {Set<string>} */
  const similar = new Set();
  for (const [at, name] of entries.entries()) {
    if (at % NAMES_PER_TURN === 0) await giveWay();
    const key = searchKey(name);
    if (key === wanted) {
      const standing = standings.get(name) ?? { name, chances: 0, bestPlace: 0, wins: [] };
      standing.chances++;
      standings.set(name, standing);
    } else if (similar.size < MAX_SUGGESTIONS && key.includes(wanted)) {
      similar.add(name);
    }
  }
  outcome?.order.forEach((entry, at) => {
    const standing = standings.get(entries[entry]);
    if (standing && standing.bestPlace === 0) standing.bestPlace = at + 1;
  });
  outcome?.winners.forEach(({ name }, at) => standings.get(name)?.wins.push(at + 1));
  return { standings: [...standings.values()], similar: [...similar] };
}

/** @type {(standing: Standing, size: number) => string} */
function howItFared({ chances, bestPlace, wins }, size) {
  const place = `${chances > 1 ? "Best place" : "Place"} in the whole order`;
  const listed = wins.slice(0, MAX_WINS_LISTED).map(grouped).join(", ");
  const more = wins.length > MAX_WINS_LISTED ? ` (${grouped(wins.length)} times in all)` : "";
  const won = wins.length > 0 ? `Won, as winner ${listed}${more}.` : "Did not win.";
  return `${won} ${place}: ${grouped(bestPlace)} of ${grouped(size)}.`;
}

/** @type {(standing: Standing, draw: Draw, result: Result | undefined) => HTMLElement} */
function standingView(standing, { offer, results }, result) {
  const size = offer.entries.length;
  const listed = ` is on the list, with ${counted(standing.chances, "chance")} in ${grouped(size)}. `;
  const line = el("li", "", quoted(standing.name), listed);
  const places = result?.outcome?.order.length ?? size;
  if (result?.beacon === "confirmed") {
    line.append(el("strong", "", howItFared(standing, places)));
  } else if (result) {
    line.append(tag("partial", "not checked"), " If the file's round is the true one: ");
    line.append(howItFared(standing, places));
  } else if (results.length > 0) {
    line.append("Its place is not known until the round is confirmed.");
  } else {
    line.append("There are no winners yet.");
  }
  return line;
}

/** @type {(query: string, draw: Draw, result: Result | undefined) => Promise<HTMLElement>} */
async function answerView(query, draw, result) {
  const { standings, similar } = await search(query, draw.offer.entries, result?.outcome);
  if (standings.length === 0) {
    return el(
      "div",
      "",
      el("p", "", quoted(query), " is not on the list."),
      similar.length > 0 && el("p", "soft", "Some names that contain it:"),
      el("ul", "", ...similar.map((name) => el("li", "", quoted(name)))),
    );
  }
  return el(
    "div",
    "",
    standings.length > 1 && el("p", "", "The draw counts these spellings as different names."),
    paged(el("ul", ""), standings, (standing) => standingView(standing, draw, result), 10),
  );
}

/**
 * @param {Draw} draw
 * @param {Result | undefined} result the one whose order may be shown
 */
export function nameSearch(draw, result) {
  const box = el("input", "");
  box.required = true;
  box.spellcheck = false;
  const answer = el("div", "answer");
  answer.setAttribute("aria-live", "polite");
  const form = el("form", "", el("label", "", "Your name", box), el("button", "", "Find"));
  form.autocomplete = "off";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = box.value;
    const view = await answerView(query, draw, result);
    // A slow search must not answer for a name that has been changed since.
    if (box.value === query) answer.replaceChildren(view);
  });
  box.addEventListener("input", () => answer.replaceChildren());
  return el("section", "search", el("h3", "", "Where am I?"), form, answer);
}
