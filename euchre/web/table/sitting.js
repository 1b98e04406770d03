// One stay at a table: it takes what the client reports, and decides what is in view.
import { peek, RoomError } from "../client/index.js";
import { countDownTo, showAway } from "./clock.js";
import { hideCoach, showCoach } from "./coach.js";
import { showEnding, showOutcome, showStopped } from "./ending.js";
import { fullName } from "./faces.js";
import { clearVerdict, openFairness, showCheck, showProof } from "./fairness.js";
import { drawHand, onMove, question } from "./hand.js";
import { onKey } from "./keys.js";
import { openLobby, showLobby, showOffer, showWaiting, takeSeed } from "./lobby.js";
import { instant, pause, stay } from "./pace.js";
import { address, byId, complain, on, say, showSheet, write } from "./page.js";
import { tell } from "./story.js";
import { drawSeats, drawTable } from "./table.js";

/** @import { Frame, Scene, Seat } from "../client/index.js" */

const TITLE = document.title;

/** @type {(a: Frame | null | undefined, b: Frame | null | undefined) => boolean} */
const same = (a, b) => a?.hand === b?.hand && a?.step === b?.step;

export class Sitting {
  #seat;
  /** @type {Frame | null} The one in view. */
  #frame = null;
  /** @type {Scene | null} The room as it was once this player had left it. */
  #parting = null;
  /** @type {Frame | null} The one whose choices are on offer. */
  #asked = null;
  #drawnAt = 0;
  #deadline = Infinity;
  #round = -1;
  #leaving = new AbortController();

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    openLobby(seat);
    openFairness(seat);
    onMove((action) => this.#move(action));
    addEventListener("keydown", onKey);
    on("hint", () => this.#hint());
    on("back", () => this.#comeBack());
    on("again", () => this.#again());
    on("leave", () => this.#askToLeave());
    on("go-home", () => this.#goHome());
    byId("really-leave").onclick = () => this.#leave().catch(complain);
  }

  get #scene() {
    return /** @type {Scene} */ (this.#parting ?? this.#seat.scene);
  }

  /** Whether frames have arrived, or are still to come, that have not been shown. */
  get #behind() {
    const { more, frames } = this.#scene;
    return more || (frames.length > 0 && !same(frames.at(-1), this.#frame));
  }

  get #left() {
    return this.#leaving.signal.aborted;
  }

  async run() {
    try {
      await this.#follow();
    } catch (error) {
      const gone = error instanceof RoomError && error.status === 404;
      if (gone) this.#seat.forget();
      // With no game to show, the link is just an invitation again.
      if (gone && !this.#seat.scene && !this.#seat.proof.ticket) return location.reload();
      this.#leaving.abort();
      this.#ask(null);
      countDownTo(Infinity);
      showStopped(error instanceof Error ? error.message : `${error}`);
    }
  }

  #follow() {
    return this.#seat.run({
      onScene: (scene) => this.#onScene(scene),
      onFrame: (frame, { catchingUp }) => this.#onFrame(frame, catchingUp),
      onCheck: (check) => showCheck(this.#seat, check),
      onConnection: (ok) => void (byId("offline").hidden = ok),
      askSeed: async ({ offer, gameId }) => {
        if (offer && gameId) {
          showProof(this.#seat, { gameId, commitment: offer.commitment });
          await showOffer(offer.commitment, gameId, this.#leaving.signal);
          if (!this.#left) showSheet("waiting");
        }
        return takeSeed();
      },
    });
  }

  /** @param {Scene} scene */
  #onScene(scene) {
    if (scene.round !== this.#round || scene.phase === "lobby") {
      this.#round = scene.round;
      this.#frame = this.#asked = null;
      byId("table").hidden = byId("history").hidden = true;
      clearVerdict();
    }
    if (scene.solo && scene.phase === "lobby") this.#seat.start().catch(complain);
    this.#deadline = performance.now() + (scene.seconds_left ?? Infinity) * 1000;
    write("where", scene.solo ? "" : `Room ${scene.code}`);
    showProof(this.#seat);
    showAway(scene);
    if (this.#frame) drawSeats(scene, this.#frame);
    this.#settle();
  }

  /** Shows the scene's phase, if its frames have been shown. */
  #settle() {
    const [scene, frame] = [this.#scene, this.#frame];
    const behind = !this.#left && this.#behind;
    const asking = !behind && !this.#left && scene.phase === "playing" && frame?.choices.length;
    this.#ask(asking ? frame : null);
    countDownTo(behind ? Infinity : this.#deadline);
    if (behind) return;
    if (this.#left || scene.phase === "over") showEnding(scene, frame, this.#left);
    else if (scene.phase === "lobby" && !scene.solo) showLobby(scene);
    else if (!frame && byId("offer").hidden) showWaiting(scene);
    document.body.dataset.phase = scene.phase;
  }

  /** @param {Frame | null} frame */
  #ask(frame) {
    if (frame === this.#asked) return;
    this.#asked = frame;
    hideCoach();
    if (this.#frame) drawHand(this.#frame, Boolean(frame));
    document.title = frame ? `Your turn · ${TITLE}` : TITLE;
    if (!frame) return;
    const cards = frame.cards.map(({ card, badge }) => fullName(card, badge)).join("; ");
    say(`${question(frame)} You hold ${cards}.`);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} catchingUp
   */
  async #onFrame(frame, catchingUp) {
    const paced = () => !catchingUp && !instant && !this.#left;
    const own = frame.by === frame.seat && !frame.stand_in;
    if (paced() && this.#frame && frame.step && !own) {
      await pause(this.#drawnAt + stay(this.#frame) - performance.now());
    }
    [this.#frame, this.#drawnAt] = [frame, performance.now()];
    if (!this.#left) showSheet(null);
    drawTable(this.#scene, frame);
    drawHand(frame, false);
    tell(frame);
    if (!catchingUp) say([...frame.news, ...frame.outcome].join(" "));
    if (paced() && frame.outcome.length) {
      await pause(stay(frame));
      const last = !this.#behind && this.#scene.phase !== "playing";
      if (paced() && !last) await showOutcome(this.#scene, frame, this.#leaving.signal);
    }
    this.#settle();
  }

  /** @param {string} action */
  async #move(action) {
    const frame = this.#asked;
    if (!frame) return;
    // The frame stays the one asked, so that a scene arriving meanwhile does not offer it again.
    drawHand(frame, false);
    hideCoach();
    complain(null);
    try {
      await this.#seat.move(frame, action);
    } catch (error) {
      complain(error);
      if (frame === this.#asked) drawHand(frame, true);
    }
  }

  async #hint() {
    const frame = this.#asked;
    const hint = await this.#seat.hint();
    if (frame === this.#asked) showCoach(hint);
  }

  async #comeBack() {
    await this.#seat.back();
    if (this.#left) location.reload();
  }

  async #again() {
    // The lobby keeps no seat for someone who has left.
    if (this.#left) await this.#seat.back();
    await this.#seat.again();
    if (this.#left) location.reload();
  }

  async #askToLeave() {
    const phase = this.#seat.scene?.phase ?? "over";
    if (this.#left || ["lobby", "sealing", "over"].includes(phase)) await this.#goHome();
    else if (instant) await this.#leave();
    else /** @type {HTMLDialogElement} */ (byId("leaving")).showModal();
  }

  async #leave() {
    await this.#seat.leave();
    this.#leaving.abort();
    // The seat no longer follows the room, so it cannot say whether leaving ended the game.
    try {
      this.#parting = { ...(await peek(this.#seat.code)), seat: this.#scene.seat };
    } finally {
      showAway(this.#scene);
      this.#settle();
    }
  }

  async #goHome() {
    try {
      const inLobby = ["lobby", "sealing"].includes(this.#seat.scene?.phase ?? "");
      if (!this.#left) await this.#seat.leave();
      if (inLobby) this.#seat.forget();
    } finally {
      location.assign(address());
    }
  }
}
