// A game of one person against three bots, whose dealer is in this tab. It stores nothing.

import { Dealer } from "../../../fairdeal/web/protocol/index.js";
import { BOTS, botMove, diceFor } from "../bots/index.js";
import { RoomError } from "../client/calls.js";
import { isWon } from "../client/outcome.js";
import { offerTerms } from "../record.js";
import { EuchreHand } from "../rules.js";
import { frame, hint } from "../words/index.js";

/**
 * @import { Frame } from "../client/calls.js"
 * @typedef {{id: string, dealer: unknown, actions: string[]}} SavedGame
 *   `dealer` holds the master and the closed hands, and `actions` are those of the open hand.
 * @typedef {{n: number, dealer: number, dealt: string[][], turned: string[], score: number[],
 *   actions: string[]}} Hand `score` is from before it.
 */

export const OWN_SEAT = 0;
export const NAMES = ["You", "West", "North", "East"];

/** @type {(cards: object, play?: object) => Hand} */
const handOf = (cards, play) => /** @type {Hand} */ ({ ...cards, ...play });

/** @param {Hand} hand */
const start = ({ dealer, dealt, turned }) => new EuchreHand(dealer, dealt, turned[0]);

/** @param {Hand} hand */
function replay(hand) {
  const state = start(hand);
  for (const action of hand.actions) state.apply(action);
  return state;
}

/**
 * What the person is shown after the deal and after each action.
 * @param {Hand} hand
 * @returns {Frame[]}
 */
function framesOf(hand) {
  const state = start(hand);
  const common = { n: hand.n, standIn: false, names: NAMES };
  let view = state.view(hand.score, OWN_SEAT);
  const frames = [frame({ ...common, step: 0, before: null, action: null, view })];
  for (const action of hand.actions) {
    const before = view;
    state.apply(action);
    view = state.view(hand.score, OWN_SEAT);
    frames.push(frame({ ...common, step: frames.length, before, action, view }));
  }
  return frames;
}

/** Between calls, a game that is under way always has an open hand with the person on turn. */
export class LocalGame {
  #dealer;
  #actions;

  /**
   * @param {Dealer} dealer
   * @param {string[]} actions
   */
  constructor(dealer, actions) {
    this.#dealer = dealer;
    this.#actions = actions;
    /** All that is public so far. */
    this.receipt = dealer.receipt();
  }

  /**
   * The first dealer is drawn here, so it is in the offer before the seed is known. The offer is
   * not signed, since a key that the person holds would show nothing to anyone.
   * @param {string[]} seats
   */
  static async create(seats) {
    const firstDealer = crypto.getRandomValues(new Uint8Array(1))[0] % 4;
    const { deck, ...terms } = offerTerms(seats, firstDealer);
    return new LocalGame(await Dealer.create(deck, terms), []);
  }

  /** @param {SavedGame} saved */
  static restore({ dealer, actions }) {
    return new LocalGame(Dealer.restore(dealer), [...actions]);
  }

  /** @returns {SavedGame} */
  save() {
    return { id: this.id, dealer: this.#dealer.save(), actions: this.#actions };
  }

  get id() {
    return this.#dealer.gameId;
  }

  /** @returns {string[]} Each is "human" or a bot's id. */
  get seats() {
    return this.receipt.offer.game?.seats;
  }

  get phase() {
    if (this.receipt.reveal) return "over";
    return this.receipt.player_seeds ? "playing" : "seeding";
  }

  get #score() {
    const { score = [0, 0], points = [0, 0] } = this.receipt.hands?.at(-1)?.play ?? {};
    return [0, 1].map((side) => score[side] + points[side]);
  }

  /** @returns {Hand} */
  get #openHand() {
    return handOf(this.#dealer.openHand(), { score: this.#score, actions: this.#actions });
  }

  /** @param {number} first The earliest hand that is wanted. */
  framesFrom(first) {
    const hands = (this.receipt.hands ?? []).map((hand) => handOf(hand, hand.play));
    if (this.phase === "playing") hands.push(this.#openHand);
    return hands.filter(({ n }) => n >= first).flatMap(framesOf);
  }

  hint() {
    if (this.phase !== "playing") throw new RoomError("A hint is for your own turn.");
    const hand = this.#openHand;
    return hint(replay(hand).view(hand.score, OWN_SEAT));
  }

  /**
   * A second tab at the same seat sends the same seed again, which changes nothing.
   * @param {string} gameId
   * @param {string} seed
   */
  takeSeed(gameId, seed) {
    if (gameId !== this.id || this.phase !== "seeding") return;
    this.receipt = this.#dealer.takeSeeds([seed]);
    this.#dealer.deal();
    this.#playOn();
  }

  /**
   * `n` and `step` say which position is meant, so that a late move is never misapplied.
   * @type {(n: number, step: number, action: string) => void}
   */
  move(n, step, action) {
    if (this.phase !== "playing" || n !== this.#openHand.n || step !== this.#actions.length) {
      throw new RoomError("The game has moved on.");
    }
    if (!replay(this.#openHand).legalActions().includes(action)) {
      throw new RoomError("That move is not allowed now.");
    }
    this.#actions.push(action);
    this.#playOn();
  }

  leave() {
    if (this.phase === "over") return;
    if (this.phase === "playing") this.#closeHand();
    this.receipt = this.#dealer.reveal("abandoned");
  }

  /** Makes the bots' moves and deals further hands, until the person is on turn or a side has won. */
  #playOn() {
    for (;;) {
      const hand = this.#openHand;
      const { handSeed, playerSeed } = this.#dealer.botSeeds();
      const state = replay(hand);
      while (!state.points) {
        const bot = BOTS.get(this.seats[state.turn]);
        if (!bot) return; // It is the person's turn.
        const roll = diceFor({ n: hand.n, seed: handSeed }, playerSeed, this.#actions.length);
        const { action } = botMove(bot, state.view(hand.score), roll);
        state.apply(action);
        this.#actions.push(action);
      }
      this.#closeHand();
      if (isWon(this.#score)) break;
      this.#dealer.deal();
    }
    this.receipt = this.#dealer.reveal("finished");
  }

  #closeHand() {
    const hand = this.#openHand;
    const { points } = replay(hand);
    this.#dealer.close({ score: hand.score, actions: hand.actions, ...(points && { points }) });
    this.#actions = [];
    this.receipt = this.#dealer.receipt();
  }
}
