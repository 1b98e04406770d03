// The end of a hand, and of a game.
import { el } from "../../../fairdeal/web/dom.js";
import { askToKeepStorage } from "./keep-storage.js";
import { OUTCOME_MS } from "./pace.js";
import { byId, complain, showSheet, write } from "./page.js";
import { best, keep } from "./results.js";
import { endsGame, levelOf, scoreOf } from "./words.js";

/** @import { Frame, Scene } from "../client/index.js" */

/** @param {Frame} frame */
const board = (frame) =>
  scoreOf(frame).map((points, side) =>
    el("div", "", el("small", "", side ? "Them" : "Us"), el("b", "", `${points}`)),
  );

/**
 * Shows how a hand went until the player goes on. With others waiting, it goes on by itself.
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {AbortSignal} signal Ends the wait early.
 */
export async function showOutcome(scene, frame, signal) {
  const ours = frame.points[frame.seat % 2];
  write("outcome-title", ours ? `+${ours} for us` : `+${Math.max(...frame.points)} for them`);
  write("outcome-text", frame.outcome[0]);
  byId("tally").replaceChildren(...board(frame));
  showSheet("outcome");
  byId("next").focus({ preventScroll: true });
  await new Promise((done) => {
    signal.onabort = byId("next").onclick = done;
    if (!scene.solo) setTimeout(done, OUTCOME_MS);
  });
  if (signal.aborted) return;
  showSheet(null);
  byId("mine").focus({ preventScroll: true });
}

/** @type {(scene: Scene, frame: Frame) => string} */
const opposingLevel = (scene, frame) => levelOf(scene.seats[(frame.seat + 1) % 4].bot);

/**
 * Keeps a result against the bots as soon as it arrives, as the player may not wait to see it.
 * @param {Scene} scene
 */
export function keepResult(scene) {
  const last = scene.frames.find(endsGame);
  try {
    if (last && scene.solo) keep(opposingLevel(scene, last), scoreOf(last));
  } catch {
    complain("This browser would not keep your result.");
  }
}

/** @param {string} level */
function bestAgainst(level) {
  const score = best(level);
  return score ? `Your best against ${level}: ${score.join("–")}.` : "";
}

/**
 * @param {Scene} scene
 * @param {Frame | null} frame The last one shown.
 * @param {boolean} left Whether this player walked away.
 */
export function showEnding(scene, frame, left) {
  const over = scene.phase === "over";
  const won = frame && endsGame(frame) ? frame : null;
  const [us, them] = won ? scoreOf(won) : [0, 0];
  const cutShort = left ? "You left the game" : "The game has ended";
  write("ending-title", won ? (us > them ? "You win!" : "They win") : cutShort);
  const standIn = over ? "" : "A bot stands in while the others play on.";
  write("ending-text", won ? won.outcome.join(" ") : scene.notice || standIn);
  write("best", won && scene.solo ? bestAgainst(opposingLevel(scene, won)) : "");
  write("next-game", "");
  byId("final-score").replaceChildren(...(frame ? board(frame) : []));
  byId("ending").classList.toggle("victory", us > them);
  byId("again").hidden = !over;
  byId("join-again").hidden = true;
  showSheet("ending");
  askToKeepStorage();
}

/** @param {string} news What the others are doing, for someone who is still at the result. */
export function showNextGame(news) {
  write("next-game", news);
  byId("again").hidden = false;
}

/**
 * Says why the table cannot be followed any further.
 * @param {string} title
 * @param {string} text
 * @param {boolean} mayJoin Whether the room is still there.
 */
export function showStopped(title, text, mayJoin) {
  write("ending-title", title);
  write("ending-text", text);
  write("best", "");
  write("next-game", "");
  byId("final-score").replaceChildren();
  byId("ending").classList.remove("victory");
  byId("again").hidden = byId("away").hidden = true;
  byId("join-again").hidden = !mayJoin;
  showSheet("ending");
}
