// Notices when the table keeps a seat waiting. Leaving a game then is not the person's own choice.

/** @import { Scene } from "./calls.js" */

// Closing a page makes its calls fail too, so trouble counts only once it has lasted this long.
const TROUBLE_MS = 3000;
// A room takes up to 5 seconds to notice that someone's time is up.
const NOTICE_SECONDS = 15;

export class StallTimers {
  #witness;
  #signal;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #answerTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #moveTimer;

  /**
   * @param {import("./witness.js").Witness} witness
   * @param {AbortSignal} signal Says that the table is no longer followed.
   */
  constructor(witness, signal) {
    this.#witness = witness;
    this.#signal = signal;
  }

  /** @type {(ms: number, flag: "stalled" | "unreachable") => ReturnType<typeof setTimeout>} */
  #flagAfter(ms, flag) {
    return setTimeout(() => {
      // No operator can take the person's device offline.
      if (this.#signal.aborted || !navigator.onLine) return;
      // If the storage has failed, the next step that needs it says so.
      this.#witness.changeUnfinished((game) => (game[flag] = true)).catch(() => {});
    }, ms);
  }

  /** The table should answer at once: it is the first call, or the last one failed. */
  expectAnswer() {
    this.#answerTimer ??= this.#flagAfter(TROUBLE_MS, "unreachable");
  }

  async answered() {
    if (this.#answerTimer === undefined) return;
    clearTimeout(this.#answerTimer);
    this.#answerTimer = undefined;
    await this.#witness.changeUnfinished((game) => (game.unreachable = false));
  }

  /**
   * Another person's move is due by the end of the room's wait, when a bot stands in.
   * @param {Scene} scene one with new frames
   */
  expectMove({ frames, seat, seats, wait }) {
    clearTimeout(this.#moveTimer);
    // No clock runs for the sake of someone who is away.
    if (frames.at(-1)?.turn === seat || seats[seat ?? 0].away) return;
    this.#moveTimer = this.#flagAfter((wait + NOTICE_SECONDS) * 1000, "stalled");
  }
}
