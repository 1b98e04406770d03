// The operator: one private deal for each hand. It knows nothing of HTTP.
/* global setTimeout, clearTimeout */

import { PrivateDealer, digest } from "fairdeal";
import { DECK, PILES, SEATS } from "./terms.js";

const SEED_WAIT_MS = 10_000;
const FLOP_TURN_RIVER = [3, 1, 1];

export class Room {
  #key;
  #send;
  /** Every game by its id, so that a player can fetch an ending that it missed. */
  #dealers = new Map();
  /** By seat, for the next hand. */
  #seals = new Map();
  /** The hand in progress, or null. */
  #hand = null;

  /** `send(seat, message)` may lose a message. */
  constructor(key, send) {
    this.#key = key;
    this.#send = send;
  }

  /** Takes one message from a seat, and gives the reply if there is one. */
  async handle(seat, message) {
    switch (message.type) {
      case "seal":
        return this.#takeSeal(seat, message.hash);
      case "seed":
        return this.#takeSeed(seat, message.seed);
      case "next":
        return this.#dealNext();
      case "fold":
        return this.#fold();
      case "catch-up":
        if (!this.#dealers.has(message.gameId)) throw new Error("there is no such game");
        return this.#dealers.get(message.gameId).seatReceipt(seat);
      default:
        throw new Error("an unknown message");
    }
  }

  async #takeSeal(seat, hash) {
    if (this.#hand) throw new Error("a hand is in progress");
    if (typeof hash !== "string" || !/^[0-9a-f]{64}$/.test(hash)) throw new Error("a bad seal");
    this.#seals.set(seat, { seat, hash });
    if (this.#seals.size < SEATS.length) return;

    const seals = SEATS.map((each) => this.#seals.get(each));
    this.#seals.clear();
    const dealer = await PrivateDealer.create(DECK, PILES, { seals, key: this.#key });
    this.#dealers.set(dealer.gameId, dealer);
    // The deck depends on every seed, so no card can be dealt if one never comes.
    const timer = setTimeout(() => this.#end("abandoned"), SEED_WAIT_MS);
    this.#hand = { dealer, seals, seeds: new Map(), timer, board: [...FLOP_TURN_RIVER] };
    this.#tellAll("offer", () => dealer.offer());
  }

  #takeSeed(seat, seed) {
    if (!this.#hand) throw new Error("no hand is in progress");
    const { dealer, seals, seeds, timer } = this.#hand;
    if (typeof seed !== "string" || digest(seed) !== seals[seat].hash) {
      throw new Error("this is not the sealed seed");
    }
    seeds.set(seat, seed);
    if (seeds.size < SEATS.length) return;

    dealer.takeSeeds(SEATS.map((each) => seeds.get(each)));
    clearTimeout(timer);
    this.#step({ deal: SEATS.map((to) => ({ to, count: 2 })) });
  }

  /** A real room would come here after each round of betting. */
  #dealNext() {
    const { dealer, board } = this.#dealtHand();
    if (board.length > 0) {
      this.#step({ deal: [{ to: "table", count: board.shift() }] });
    } else {
      dealer.show(dealer.cards().map((card) => card.position));
      this.#end("finished");
    }
  }

  #fold() {
    this.#dealtHand();
    this.#end("finished");
  }

  #dealtHand() {
    if (this.#hand?.seeds.size !== SEATS.length) throw new Error("no cards are dealt");
    return this.#hand;
  }

  #step(request) {
    const step = this.#hand.dealer.step(request);
    this.#tellAll("cards", (seat) => step.forSeat(seat));
  }

  #end(ended) {
    const { dealer } = this.#hand;
    dealer.end(ended);
    this.#tellAll("end", (seat) => dealer.seatReceipt(seat));
    this.#hand = null;
  }

  #tellAll(type, receiptFor) {
    const { gameId } = this.#hand.dealer;
    for (const seat of SEATS) this.#send(seat, { type, gameId, receipt: receiptFor(seat) });
  }
}
