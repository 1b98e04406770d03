// The link to a draw's round at drand, and the box for what the user copies from there. The page
// cannot check drand's signatures, so this comparison stands in for that.
import { button, el } from "../dom.js";
import { CHAIN_HASH } from "../protocol/beacon.js";
import { causeOf, code, facts } from "./parts.js";
import { readRoundTextFor } from "./round-text.js";

/**
 * @typedef {import("./parts.js").Draw} Draw
 * @typedef {object} DrawActions what a draw's view may ask of the page
 * @property {(copy: import("../protocol/beacon.js").RoundCopy) => void} useRound
 * @property {(round: number) => void} forgetRound
 * @property {() => void} askForId
 */

const RELAY = "https://api.drand.sh";

/** @param {number} round */
function linkToRound(round) {
  const link = el("a", "", `Open round ${round} at drand`);
  link.href = `${RELAY}/${CHAIN_HASH}/public/${round}`;
  link.target = "_blank";
  link.rel = "noreferrer";
  return link;
}

/** @type {(id: string, draw: Draw, actions: DrawActions) => HTMLElement} */
function pasteForm(id, draw, actions) {
  const alert = el("p", "alert");
  alert.setAttribute("role", "alert");
  const box = el("textarea", "");
  box.rows = 3;
  box.required = true;
  box.spellcheck = false;
  const form = el(
    "form",
    "",
    el("label", "", "What drand shows", box),
    alert,
    el("button", "primary", "Compare"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    readRoundTextFor(box.value, id, draw).then(actions.useRound, (error) => {
      alert.textContent = `Not used. ${causeOf(error)}`;
    });
  });
  box.addEventListener("input", (event) => {
    alert.textContent = "";
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") form.requestSubmit();
  });
  return form;
}

/** @type {(copy: NonNullable<Draw["copy"]>, results: Draw["results"]) => HTMLElement} */
function copyBesideResult(copy, results) {
  const kind = copy.signature ? "signature" : "randomness";
  const differing = results.find(({ beacon }) => beacon === "invalid");
  return facts([
    ["Your copy", code(copy.signature ?? copy.randomness)],
    [`The file's ${kind}`, differing && code(differing[kind])],
  ]);
}

/**
 * A copy that is in use cannot be edited, so the verdict is always about the value on show.
 * @type {(id: string, draw: Draw, actions: DrawActions) => HTMLElement}
 */
export function roundBox(id, draw, actions) {
  const { offer, copy, results } = draw;
  const link = linkToRound(offer.round);
  if (!copy) {
    return el(
      "section",
      "round",
      el("h3", "", "Check the round"),
      el("p", "", link, " (a new tab), copy all that it shows, and paste that here."),
      el("p", "soft", "It must come from drand itself, not from the organiser or the file."),
      pasteForm(id, draw, actions),
    );
  }
  const confirmed = results.some(({ beacon }) => beacon === "confirmed");
  const advice = confirmed
    ? ". Your copy counts only if it came from there, not from the organiser or the file."
    : " and check your copy against it. A slip in copying looks just like a false result.";
  return el(
    "section",
    "round",
    el("h3", "", confirmed ? "The round that you copied" : "Your copy differs from the file"),
    copyBesideResult(copy, results),
    el("p", "", link, advice),
    button("Copy it again", () => actions.forgetRound(offer.round)),
  );
}
