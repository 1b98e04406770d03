// The coach's advice for the move in hand.
import { button, el } from "../../../fairdeal/web/dom.js";
import { pip } from "./faces.js";
import { byId, control, say } from "./page.js";
import { capital } from "./words.js";

/** @typedef {Awaited<ReturnType<import("../client/index.js").Seat["hint"]>>} Hint */

/** @param {Hint["values"][number]} value */
function worth({ suit, name, total, verdict, parts }) {
  const sum = parts.map((/** @type {string[]} */ part) => part.join(" ")).join(", ");
  const head = el(
    "summary",
    "",
    pip(suit),
    ` ${capital(name)} `,
    el("b", "", total),
    ` ${verdict}`,
  );
  return el("details", "", head, el("p", "soft small", sum || "Nothing counts."));
}

export function hideCoach() {
  byId("coach").hidden = true;
  document.querySelector(".advised")?.classList.remove("advised");
}

/** @param {Hint} hint */
export function showCoach({ action, advice, bars, values }) {
  const close = button("Close", () => (byId("coach").hidden = true));
  byId("coach").replaceChildren(
    el("div", "row", el("h2", "", "Coach"), close),
    el("p", "", advice),
    ...values.map(worth),
    values.length ? el("p", "soft small", bars) : "",
  );
  byId("coach").hidden = false;
  if (control("alone").checked !== action.endsWith(" alone")) byId("alone").click();
  document.querySelector(`[data-action="${CSS.escape(action)}"]`)?.classList.add("advised");
  say(advice);
}
