// One person's run of games at one table. Each ticket lists the deals dropped just before it.

import { MAX_AFTER, idOf, typedHash } from "./documents.js";
import { textOf } from "./inputs.js";
import { checkOptions } from "./options.js";
import { callsInTurn } from "./pacing.js";
import { Player } from "./player.js";
import { ObjectionError, OrderError, readValue, unguessableSeed } from "./player-steps.js";
import { PrivatePlayer } from "./private-player.js";
import { PRIVATE_PLAYER_FORMAT, SITTING_FORMAT, aSavedSitting } from "./saved-documents.js";
import { anInteger } from "./shapes.js";
import { claimsToEndTheGame, judgeEnding } from "./sitting-games.js";
import { readReceipt } from "./versions.js";

/**
 * @import { SittingLink } from "./player-steps.js"
 * @import { SavedGame, SavedSitting } from "./saved-documents.js"
 * @typedef {Pick<import("./verify.js").Options, "checkers" | "privateCheckers">} GameCheckers
 * @typedef {{seed?: string | null, seat?: number | null, sealed?: boolean,
 *   reused?: boolean}} Choices `reused` if the seed was used before, outside this sitting
 */

/** @type {<T>(value: T) => T} */
function deepFrozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFrozen);
  return Object.freeze(value);
}

export class Sitting {
  #keys;
  #maxDropped;
  #checkers;
  /**
   * By game id, oldest first. A game is frozen, and replaced when it changes, so `toJSON` need not
   * copy it and a store can tell which games to write.
   * @type {Map<string, SavedGame>}
   */
  #games = new Map();
  /** @type {Set<string>} The ids of games that none of their receipts so far has ended. */
  #inProgress = new Set();
  #redealAllowed = false;
  /** @type {Player | PrivatePlayer | null} */
  #current = null;
  /** @type {SittingLink} */
  #link = {
    inTurn: callsInTurn(),
    admit: (ticket, offerText, key) => this.#admit(ticket, offerText, key),
    note: (ticket) => this.#update(ticket.game_id, { ticket }),
    protest: (id) => this.#update(id, { protested: true }),
    file: (id, text) => this.#file(id, text),
  };

  /** @param {{keys?: readonly string[] | null, maxDropped?: number} & GameCheckers} [options] */
  constructor(options = {}) {
    checkOptions(options, ["keys", "maxDropped", "checkers", "privateCheckers"]);
    const { keys, maxDropped = 2, checkers, privateCheckers } = options;
    anInteger(0, Number.MAX_SAFE_INTEGER)(maxDropped, "maxDropped");
    const typedKeys = [keys ?? []].flat().map((key) => typedHash(key, "a key"));
    this.#keys = [...new Set(typedKeys)].sort();
    this.#maxDropped = maxDropped;
    this.#checkers = { checkers, privateCheckers };
  }

  /**
   * @param {unknown} saved what `toJSON` gave, or its JSON text
   * @param {GameCheckers} [checkers]
   */
  static restore(saved, checkers = {}) {
    checkOptions(checkers, ["checkers", "privateCheckers"]);
    /** @type {SavedSitting} */
    const state = readValue(saved);
    aSavedSitting(state, "$");
    const sitting = new Sitting({ ...checkers, keys: state.keys, maxDropped: state.max_dropped });
    for (const game of state.games ?? []) sitting.#store(game);
    sitting.#redealAllowed = !!state.redeal_allowed;
    if (state.player) sitting.restorePlayer(state.player);
    return sitting;
  }

  /** All that `restore` needs. It holds seeds and cards, so it stays on the player's device. */
  toJSON() {
    /** @type {SavedSitting} */
    const saved = { format: SITTING_FORMAT, max_dropped: this.#maxDropped };
    if (this.#keys.length > 0) saved.keys = [...this.#keys];
    if (this.#games.size > 0) saved.games = this.#allGames;
    if (this.#redealAllowed) saved.redeal_allowed = true;
    if (this.#current) saved.player = this.#current.toJSON();
    return saved;
  }

  /** @param {Choices} [choices] as for `Player.create` */
  player(choices = {}) {
    return this.#link.inTurn(async () => {
      const player = await Player.create(this.#withSafeSeed(choices));
      return /** @type {Player} */ (this.restorePlayer(player));
    });
  }

  /** @param {Choices & {seat: number}} choices as for `PrivatePlayer.create` */
  privatePlayer(choices) {
    return this.#link.inTurn(async () => {
      const player = await PrivatePlayer.create(this.#withSafeSeed(choices));
      return /** @type {PrivatePlayer} */ (this.restorePlayer(player));
    });
  }

  /** @param {unknown} saved any player's `toJSON`, or its JSON text */
  restorePlayer(saved) {
    const state = readValue(saved);
    const player =
      state?.format === PRIVATE_PLAYER_FORMAT
        ? new PrivatePlayer(state, this.#checkers, this.#link)
        : new Player(state, this.#link);
    if (state.game_id && !this.#games.has(state.game_id)) {
      throw new OrderError("this player's game is not in the sitting");
    }
    this.#current = player;
    return player;
  }

  /** @param {unknown} receipt is filed under its game even if it is false, for `verify` to judge */
  async keep(receipt) {
    const text = textOf(receipt);
    await this.#link.inTurn(async () => {
      const id = idOf(readReceipt(text).offer);
      if (!this.#games.has(id)) throw new ObjectionError(`the receipt is for another game, ${id}`);
      await this.#file(id, text);
    });
  }

  /** Note that the person chose to stop the last game, which then does not count as dropped. */
  leave() {
    this.#closeLastGame("left");
  }

  /** Let one more offer through, although too many deals were dropped. */
  allowRedeal() {
    this.#redealAllowed = true;
  }

  /** The player that was made or restored last, or null. */
  get current() {
    return this.#current;
  }

  /** The ids that the next ticket would list as dropped. */
  get after() {
    const games = this.#allGames;
    const lastFinished = games.map(({ outcome }) => outcome).lastIndexOf("finished");
    const dropped = games.slice(lastFinished + 1).filter(({ outcome }) => outcome !== "left");
    return dropped.slice(-MAX_AFTER).map(({ ticket }) => ticket.game_id);
  }

  get needsRedeal() {
    return this.after.length > this.#maxDropped && !this.#redealAllowed;
  }

  get dropped() {
    const dropped = this.#allGames.filter(({ outcome }) => outcome === "dropped");
    return dropped.map(({ ticket }) => ticket.game_id);
  }

  get tickets() {
    return this.#allGames.map(({ ticket }) => structuredClone(ticket));
  }

  get receipts() {
    return this.#allGames.flatMap(({ receipts }) => receipts);
  }

  get #allGames() {
    return [...this.#games.values()];
  }

  /** @type {<C extends Choices>(given: C) => Omit<C, "reused">} */
  #withSafeSeed(given) {
    checkOptions(given, ["seed", "seat", "sealed", "reused"]);
    const { reused, ...choices } = given;
    const { seed, sealed } = given;
    // Sealing adds random digits anyway.
    if (typeof seed !== "string" || sealed) return choices;
    const wasUsed = reused || this.#allGames.some(({ ticket }) => ticket.seed === seed);
    return { ...choices, seed: unguessableSeed(seed, wasUsed) };
  }

  /** @param {SavedGame} game */
  #store({ ticket, receipts, outcome, protested }) {
    const game = { ticket, receipts, ...(outcome && { outcome }), ...(protested && { protested }) };
    this.#games.set(ticket.game_id, deepFrozen(game));
  }

  /** @type {(id: string) => SavedGame} */
  #game(id) {
    return /** @type {SavedGame} */ (this.#games.get(id));
  }

  /** @type {(id: string, changes: Partial<SavedGame>) => void} */
  #update(id, changes) {
    this.#store({ ...this.#game(id), ...changes });
  }

  /** @param {"left" | "dropped"} outcome */
  #closeLastGame(outcome) {
    const last = this.#allGames.at(-1);
    if (last && !last.outcome) this.#store({ ...last, outcome });
  }

  /** @type {SittingLink["admit"]} */
  #admit(ticket, offerText, key) {
    if (this.#keys.length > 0 && !(key && this.#keys.includes(key))) {
      throw new ObjectionError("the offer is not under one of this sitting's keys");
    }
    if (this.#games.has(ticket.game_id)) {
      throw new ObjectionError("this offer has had a seed already, and a second would be a choice");
    }
    this.#closeLastGame("dropped");
    const { after } = this;
    if (this.needsRedeal) {
      throw new ObjectionError(`too many deals in a row were dropped: ${after.length}`);
    }
    const time = Math.floor(Date.now() / 1000);
    this.#store({ ticket: { ...ticket, after: [...after], time }, receipts: [offerText] });
    this.#redealAllowed = false;
    return { after, time };
  }

  /** @type {SittingLink["file"]} */
  async #file(id, text) {
    const { receipts } = this.#game(id);
    if (!receipts.includes(text)) this.#update(id, { receipts: [...receipts, text] });
    // This spares reading all the earlier receipts again after each new one.
    if (this.#inProgress.has(id) && !claimsToEndTheGame(text)) return;
    const ending = await judgeEnding(this.#game(id), this.#checkers);
    if (!ending) {
      this.#inProgress.add(id);
      return;
    }
    this.#inProgress.delete(id);

    // `leave` and `see` do not wait their turn, so the game may have changed meanwhile.
    const game = this.#game(id);
    if (!game.protested) this.#update(id, { receipts: ending.needed });
    if (game.ticket.game_id !== this.#allGames.at(-1)?.ticket.game_id) return;
    if (ending.wasPlayed) this.#update(id, { outcome: "finished" });
    else if (game.outcome === "finished") this.#update(id, { outcome: undefined });
  }
}
