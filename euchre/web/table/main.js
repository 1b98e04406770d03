// Opens the seat that the address names, or else the start screen.
import { el } from "../../../fairdeal/web/dom.js";
import { about, Seat } from "../client/index.js";
import { showHome, showInvitation } from "./home.js";
import { address, byId, complain, on, query } from "./page.js";
import { Sitting } from "./sitting.js";

/** @param {Seat} seat */
function enter(seat) {
  history.replaceState(null, "", address(seat.code));
  byId("home").hidden = true;
  byId("room").hidden = byId("leave").hidden = false;
  scrollTo(0, 0);
  new Sitting(seat).run().catch(complain);
}

async function start() {
  byId("brand").setAttribute("href", address());
  on("dismiss", () => complain(null));
  on("show-rules", () => /** @type {HTMLDialogElement} */ (byId("rules")).showModal());

  const { levels, rules } = await about();
  const terms = /** @type {string[][]} */ (rules).flatMap(([topic, text]) => [
    el("dt", "", topic),
    el("dd", "", text),
  ]);
  byId("rule-list").prepend(...terms);

  const code = query.get("room")?.toUpperCase();
  const seat = code && Seat.resume(code);
  if (seat) return enter(seat);
  showHome(levels, enter);
  if (code) await showInvitation(code).catch(complain);
  document.body.dataset.phase = "home";
}

start().catch(complain);
