// Who the table is waiting for, for how much longer, and whether a bot has stepped in.
import { counted } from "../../../fairdeal/web/dom.js";
import { byId, say, write } from "./page.js";

/** @import { Scene } from "../client/index.js" */

const HURRY_SECONDS = 15;

let deadline = Infinity;
let warned = false;

function tick() {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const shown = Number.isFinite(seconds) ? `${seconds} s` : "";
  for (const node of document.querySelectorAll(".seat.turn .plate, #waiting h2")) {
    node.setAttribute("data-left", shown);
    node.classList.toggle("hurry", seconds <= HURRY_SECONDS);
  }
  if (seconds <= HURRY_SECONDS && !warned && byId("table").classList.contains("live")) {
    warned = true;
    say(`A bot will move for you in ${counted(seconds, "second")}.`);
  }
}

/** @param {number} moment By `performance.now()`. Infinity hides the clock. */
export function countDownTo(moment) {
  [deadline, warned] = [moment, false];
  tick();
}

/** @param {Scene} scene */
export function showAway(scene) {
  const away = scene.phase === "playing" && scene.seat !== null && scene.seats[scene.seat].away;
  byId("away").hidden = !away;
  write("away-text", away ? "A bot plays for you." : "");
}

setInterval(tick, 250);
