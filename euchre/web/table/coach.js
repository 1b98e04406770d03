// The coach's advice for the move in hand.
import { button, el } from "../../../fairdeal/web/dom.js";
import { pip } from "./faces.js";
import { byId, control, say } from "./page.js";
import { capital } from "./words.js";

/** @typedef {Awaited<ReturnType<import("../client/index.js").Seat["hint"]>>} Hint */

/** @param {Hint["values"][number]} value */
function suitOdds({ suit, name, verdict, odds }) {
  return el(
    "li",
    "",
    pip(suit),
    ` ${capital(name)}: `,
    el("b", "", verdict),
    el("small", "", odds),
  );
}

/** @param {Hint} hint */
function allOdds({ values, stakes }) {
  const list = el("ul", "", ...values.map(suitOdds));
  const summary = el("summary", "", "Odds in each suit");
  const node = el("details", "", summary, list, el("p", "soft small", stakes));
  node.open = matchMedia("(min-width: 60rem)").matches;
  return node;
}

export function hideCoach() {
  byId("coach").hidden = true;
  document.querySelector(".advised")?.classList.remove("advised");
}

/** @param {Hint} hint */
export function showCoach(hint) {
  const { action, advice, values } = hint;
  const close = button("Close", () => (byId("coach").hidden = true));
  byId("coach").replaceChildren(close, el("p", "", advice), values.length ? allOdds(hint) : "");
  byId("coach").hidden = false;
  if (control("alone").checked !== action.endsWith(" alone")) byId("alone").click();
  document.querySelector(`[data-action="${CSS.escape(action)}"]`)?.classList.add("advised");
  say(advice);
}
