// One visit to a table: it takes what the client reports, and decides what is in view.
import { droppedDeals, isGone, RoomError } from "../client/index.js";
import { parameter } from "./address.js";
import { countDownTo, showAway } from "./clock.js";
import { hideCoach, showCoach } from "./coach.js";
import { askRedeal, showDropped } from "./dropped-deals.js";
import { keepResult, showEnding, showNextGame, showOutcome, showStopped } from "./ending.js";
import { fullName } from "./faces.js";
import { clearVerdict, openFairness, showCheck, showProof } from "./fairness.js";
import { drawHand, onMove, question, untickAlone } from "./hand.js";
import { showWayBack } from "./home.js";
import { onKey } from "./keys.js";
import { openLobby, showLobby, showOffer, showWaiting, takeSeed } from "./lobby.js";
import { instant, pause, RESULT_MS, stay } from "./pace.js";
import { byId, complain, dialog, messageOf, on, say, showSheet, write } from "./page.js";
import { tell } from "./story.js";
import { drawSeats, drawTable } from "./table.js";
import { closedRoom, endsGame, UNREVEALED } from "./words.js";

/** @import { DroppedDeals, Frame, Scene, Seat } from "../client/index.js" */

/**
 * @typedef {object} Exits The ways out of a visit.
 * @property {() => void} goHome
 * @property {() => void} reopen Begins another at the same seat.
 * @property {() => void} invite Shows the room as one that the player has no seat in.
 * @property {() => Promise<void>} [playElsewhere] Takes the place of another game at this table.
 */

const TITLE = document.title;
const BEFORE_OFFER = ["lobby", "sealing"];
const BETWEEN_GAMES = [...BEFORE_OFFER, "over"];

/** @type {(a: Frame | null | undefined, b: Frame | null | undefined) => boolean} */
const same = (a, b) => a?.hand === b?.hand && a?.step === b?.step;

export class Visit {
  #seat;
  #exits;
  #closed;
  /** @type {Frame | null} The one in view. */
  #frame = null;
  /** @type {Scene | null} The room as it was once this player had left it. */
  #parting = null;
  /** @type {Frame | null} The one whose choices are on offer. */
  #asked = null;
  /** @type {number | null} When the game's result was shown, until the player goes on from it. */
  #resultAt = null;
  #wantsAnother = false;
  #drawnAt = 0;
  #deadline = Infinity;
  #round = -1;
  #leaving = new AbortController();
  /** The room may show that the player has left before its answer to Leave arrives. */
  #leaveAnswered = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {Exits} exits
   * @param {AbortSignal} signal Says that another screen has taken the table's place.
   */
  constructor(seat, exits, signal) {
    this.#seat = seat;
    this.#exits = exits;
    this.#closed = signal;
    openLobby(seat, signal);
    openFairness(seat, signal);
    onMove((action) => this.#move(action), signal);
    addEventListener("keydown", onKey, { signal });
    on("hint", () => this.#hint(), { signal });
    on("back", () => this.#whileSeated(() => this.#comeBack()), { signal });
    on("again", () => this.#whileSeated(() => this.#again()), { signal });
    on("leave", () => this.#askToLeave(), { signal });
    on("go-home", exits.goHome, { signal });
    on("join-again", exits.invite, { signal });
    byId("really-leave").onclick = () => this.#leave().catch(complain);
    signal.addEventListener("abort", () => this.#close());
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

  /** Whether leaving now would abandon nothing. The last cards may still be being shown. */
  get #betweenGames() {
    const { phase = "over", frames = [] } = this.#seat.scene ?? {};
    return BETWEEN_GAMES.includes(phase) || frames.some(endsGame);
  }

  async run() {
    try {
      await this.#whileSeated(() => this.#follow());
    } catch (error) {
      this.#stop("The table has stopped", messageOf(error));
    }
  }

  /** @param {() => Promise<unknown>} action If it finds that the seat is gone, says why. */
  async #whileSeated(action) {
    try {
      await action();
    } catch (error) {
      if (!isGone(error)) throw error;
      this.#seat.forget();
      if (this.#closed.aborted) return;
      const { ticket, final } = this.#seat.proof;
      const isUnrevealed = Boolean(ticket) && !final;
      // With nothing to keep in view, the link is just an invitation again.
      if (!this.#seat.scene && byId("alarm").hidden && !isUnrevealed) return this.#exits.invite();
      const hasClosed = await this.#seat.peek().then(() => false, isGone);
      if (!hasClosed) {
        return this.#stop("You have no seat now", "The room went on without you.", true);
      }
      const { title, text } = isUnrevealed ? UNREVEALED : closedRoom(this.#seat.code, true);
      this.#stop(title, text);
    }
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  #stop(title, text, mayJoin = false) {
    if (this.#closed.aborted) return;
    this.#leaving.abort();
    this.#ask(null);
    countDownTo(Infinity);
    byId("offline").hidden = true;
    showStopped(title, text, mayJoin);
  }

  #follow() {
    return this.#seat.run({
      onScene: (scene) => this.#onScene(scene),
      onFrame: (frame, { catchingUp }) => this.#onFrame(frame, catchingUp),
      beforeNextGame: () => this.#holdResult(),
      onCheck: (check) => showCheck(this.#seat, check),
      onConnection: (ok) => void (byId("offline").hidden = ok),
      askRedeal: (dropped) => this.#askRedeal(dropped),
      askSeed: async ({ offer, gameId, earlierKey, dropped }) => {
        this.#closed.throwIfAborted();
        if (offer && gameId) {
          const { commitment, operator_key: key } = offer;
          showProof(this.#seat, { gameId, commitment, key, earlierKey });
          showDropped(dropped, "deal");
          await showOffer(commitment, gameId, this.#leaving.signal);
          this.#closed.throwIfAborted();
          if (!this.#left) showSheet("waiting");
        }
        return takeSeed();
      },
    });
  }

  /** @param {DroppedDeals} dropped */
  async #askRedeal(dropped) {
    if (this.#left) return false;
    const goesOn = await askRedeal(dropped, this.#leaving.signal);
    if (this.#left) return false;
    if (goesOn) showSheet("waiting");
    else {
      // Going home keeps a seat that has an offer, and this one is to have no seed.
      const hasOffer = !this.#betweenGames;
      this.#exits.goHome();
      if (hasOffer) this.#giveUpSeat().catch(() => {});
    }
    return goesOn;
  }

  /** @param {Scene} scene */
  #onScene(scene) {
    if (scene.round !== this.#round) {
      this.#round = scene.round;
      this.#clearTable();
    }
    keepResult(scene);
    this.#deadline = performance.now() + (scene.seconds_left ?? Infinity) * 1000;
    write("where", scene.solo ? "" : `Room ${scene.code}`);
    showProof(this.#seat);
    showAway(scene);
    // In the lobby the seats may no longer be those of the game that is still in view.
    if (this.#frame && scene.phase !== "lobby") drawSeats(scene, this.#frame);
    this.#settle();
  }

  #clearTable() {
    this.#ask(null);
    this.#frame = this.#resultAt = null;
    this.#wantsAnother = false;
    byId("table").hidden = byId("history").hidden = true;
    showSheet(null);
    clearVerdict();
  }

  /** Shows the scene's phase, if its frames have been shown. */
  #settle() {
    if (this.#closed.aborted) return;
    const [scene, frame] = [this.#scene, this.#frame];
    const behind = !this.#left && this.#behind;
    const asking = !behind && !this.#left && scene.phase === "playing" && frame?.choices.length;
    this.#ask(asking ? frame : null);
    countDownTo(behind ? Infinity : this.#deadline);
    if (behind) return;
    if (scene.phase === "lobby" && !this.#left) return this.#settleInLobby(scene);
    if (this.#left || scene.phase === "over" || (frame && endsGame(frame))) {
      this.#resultAt ??= performance.now();
      showEnding(scene, frame, this.#left);
    } else if (!frame && byId("offer").hidden && byId("redeal").hidden) showWaiting(scene);
    document.body.dataset.phase = scene.phase;
  }

  /** @param {Scene} scene */
  #settleInLobby(scene) {
    // Someone else's Play again does not take this player's result away.
    if (this.#resultAt !== null && !this.#wantsAnother) {
      return showNextGame("The room is open for another game, and you still have your seat.");
    }
    if (this.#resultAt !== null) this.#clearTable();
    if (scene.solo) this.#seat.command({ do: "start" }).catch(complain);
    else {
      if (byId("lobby").hidden) this.#warnInLobby().catch(complain);
      showLobby(scene);
    }
    document.body.dataset.phase = scene.phase;
  }

  async #warnInLobby() {
    byId("dropped").hidden = true;
    const dropped = await droppedDeals();
    if (!byId("lobby").hidden) showDropped(dropped, "start");
  }

  /** The others have begun another game, which waits until this player has seen the result. */
  async #holdResult() {
    if (this.#resultAt === null || this.#wantsAnother) return;
    showNextGame("The next game is starting.");
    await pause(this.#resultAt + RESULT_MS - performance.now());
  }

  /** @param {Frame | null} frame */
  #ask(frame) {
    if (frame === this.#asked) return;
    this.#asked = frame;
    hideCoach();
    untickAlone();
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
    if (this.#closed.aborted) return;
    [this.#frame, this.#drawnAt] = [frame, performance.now()];
    if (!this.#left) showSheet(null);
    drawTable(this.#scene, frame);
    drawHand(frame, false);
    tell(frame);
    if (!catchingUp) say([...frame.news, ...frame.outcome].join(" "));
    // When one move gives the player the next one too, a double tap must not make both.
    const movesAgain = own && frame.choices.length > 0;
    if (paced() && (movesAgain || frame.outcome.length)) await pause(stay(frame));
    if (paced() && frame.outcome.length && !endsGame(frame)) {
      await showOutcome(this.#scene, frame, this.#leaving.signal);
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
    await this.#leaveAnswered;
    await this.#seat.command({ do: "back" });
    if (this.#left) this.#exits.reopen();
  }

  async #again() {
    if (this.#exits.playElsewhere) return this.#exits.playElsewhere();
    this.#wantsAnother = true;
    await this.#leaveAnswered;
    // The lobby keeps no seat for someone who has left.
    if (this.#left) await this.#seat.command({ do: "back" });
    try {
      await this.#seat.command({ do: "again" });
    } catch (error) {
      const hasBegun = error instanceof RoomError && error.status === 409;
      if (!hasBegun) throw error;
    }
    if (this.#left) this.#exits.reopen();
    else if (this.#scene.phase === "lobby") this.#settle();
  }

  async #askToLeave() {
    if (this.#left || this.#betweenGames) this.#exits.goHome();
    else if (instant) await this.#leave();
    else dialog("leaving").showModal();
  }

  async #leave() {
    // The game may have been decided while the question was up.
    if (this.#betweenGames) return this.#exits.goHome();
    const left = this.#seat.leave().then(() => this.#leaving.abort());
    this.#leaveAnswered = left.catch(() => {});
    await left;
    // The seat no longer follows the room, so it cannot say whether leaving ended the game.
    try {
      const room = await this.#seat.peek();
      // The bots' names depend on the viewer's seat, which a look without a token does not have.
      const seats = room.seats.map((now, n) => ({ ...now, name: this.#scene.seats[n].name }));
      this.#parting = { ...room, seats, seat: this.#scene.seat };
    } finally {
      if (!this.#closed.aborted) showAway(this.#scene);
      this.#settle();
    }
  }

  /** A seat in a game under way is kept to go back to. Any other would hold up the next game. */
  #close() {
    const mayGiveUpSeat = !this.#left && this.#betweenGames;
    this.#seat.stop();
    this.#leaving.abort();
    this.#clearTable();
    countDownTo(Infinity);
    write("where", "");
    byId("away").hidden = byId("offline").hidden = byId("verdict").hidden = true;
    // If this does not arrive, the room takes the seat back when it has waited for a seal.
    if (mayGiveUpSeat) this.#giveUpSeat().catch(() => {});
  }

  async #giveUpSeat() {
    const seat = this.#seat;
    let phase = seat.scene?.phase;
    if (!phase) {
      // The player went before the first scene came, so only the room knows whether a game is on.
      ({ phase } = await seat.peek());
      // They may have come back while the answer was on its way.
      const hasReturned = parameter("room") === seat.code;
      if (hasReturned || !BETWEEN_GAMES.includes(phase)) return;
    }
    await seat.leave();
    if (!BEFORE_OFFER.includes(phase)) return;
    seat.forget();
    showWayBack();
  }
}
