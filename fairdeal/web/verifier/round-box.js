// A draw whose round the page does not have yet: a countdown, and then the ways to get the round.
import { button, counted, el } from "../dom.js";
import { localAndUtc } from "./local-time.js";
import { causeOf, folded } from "./parts.js";
import { fetchSignature, roundUrl } from "./relays.js";
import { signatureIn } from "./round-text.js";

/**
 * @typedef {object} DrawActions what a draw's view may ask of the page
 * @property {(offer: import("./parts.js").Draw["offer"], signature: string) => void} finishDraw
 * @property {() => void} askForId
 * @typedef {(signature: string) => void} UseSignature
 */

/** @param {number} milliseconds */
function timeLeft(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const days = Math.floor(seconds / 86_400);
  const clock = new Date((seconds % 86_400) * 1000).toISOString().slice(11, 19);
  return days > 0 ? `${counted(days, "day")}, ${clock}` : clock;
}

function alertLine() {
  const line = el("p", "alert");
  line.setAttribute("role", "alert");
  return line;
}

/** @type {(round: number, use: UseSignature) => HTMLElement[]} */
function pasteForm(round, use) {
  const link = el("a", "", `Open round ${round} at drand`);
  link.href = roundUrl(round);
  link.target = "_blank";
  link.rel = "noreferrer";
  const alert = alertLine();
  const box = el("textarea", "");
  box.rows = 3;
  box.required = true;
  box.spellcheck = false;
  const label = el("label", "", "The round's signature", box);
  const form = el("form", "", label, alert, el("button", "", "Use it"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      use(signatureIn(box.value, round));
    } catch (error) {
      alert.textContent = `Not used. ${causeOf(error)}`;
    }
  });
  box.addEventListener("input", () => (alert.textContent = ""));
  const advice =
    ", or ask anyone for it. The page checks the signature, so a false one is refused.";
  return [el("p", "", link, advice), form];
}

/** @type {(round: number, use: UseSignature) => HTMLElement[]} */
function waysToGet(round, use) {
  const alert = alertLine();
  const pasting = folded(["Or paste its signature"], () => pasteForm(round, use));
  const label = "Get the result from drand";
  const asking = button(label, async () => {
    asking.disabled = true;
    asking.textContent = "Asking drand…";
    alert.textContent = "";
    try {
      const signature = await fetchSignature(round);
      // The user may have removed the draw while waiting.
      if (asking.isConnected) use(signature);
    } catch (error) {
      const faults = /** @type {AggregateError} */ (error).errors.map(causeOf).join("; ");
      alert.textContent = `No relay gave the round: ${faults}. Try again, or paste its signature.`;
      pasting.open = true;
    }
    asking.disabled = false;
    asking.textContent = label;
  });
  asking.className = "primary";
  const sent = `This asks drand's relays for round ${round}. It sends nothing of the list.`;
  return [
    el("h3", "", "The draw is due"),
    el("p", "", asking),
    el("p", "soft", sent),
    alert,
    pasting,
  ];
}

/** @type {(draw: import("./parts.js").Draw, actions: DrawActions) => HTMLElement} */
export function roundBox({ offer, due }, actions) {
  const clock = el("p", "countdown");
  clock.setAttribute("role", "timer");
  const when = el("p", "soft", localAndUtc(due));
  const box = el("section", "round", el("h3", "", "The draw is in"), clock, when);
  const tick = () => {
    const left = due - Date.now();
    if (left > 0) {
      clock.textContent = timeLeft(left);
      setTimeout(() => box.isConnected && tick(), 1000);
    } else {
      box.replaceChildren(...waysToGet(offer.round, (found) => actions.finishDraw(offer, found)));
    }
  };
  tick();
  return box;
}
