// Section 6: the player's side, which keeps a seed back until there is a ticket for it.

import { RECEIPT_FORMAT, TICKET_FORMAT, readReceipt, readTicket, typedHash } from "./documents.js";
import { textOf } from "./inputs.js";
import { UnreadableError, canonical, parseWhole } from "./json.js";
import {
  ObjectionError,
  OrderError,
  checkOfferForSeed,
  chooseSeed,
  parseOffer,
  readValue,
  sealOf,
  signedGameId,
} from "./player-steps.js";

export { ObjectionError, OrderError } from "./player-steps.js";

/**
 * @typedef {import("./documents.js").Ticket} Ticket
 * @typedef {{format: string, seed: string, seat?: number, seal?: string, game_id?: string,
 *   dealt_to?: boolean, hand_size?: number, seen?: Ticket["seen"]}} SavedPlayer
 */

const PLAYER_FORMAT = "fairdeal-player/1";
const NO_GAME_YET = "0".repeat(64);

/**
 * A fresh ticket, put through the verifier's own reader so that none is issued that it would refuse.
 * @param {SavedPlayer} state
 */
function ticketFrom({ game_id = NO_GAME_YET, seed, seat, seen }) {
  return readTicket(parseWhole(textOf({ format: TICKET_FORMAT, game_id, seed, seat, seen })));
}

/** One seed for one offer. Get one from `Player.create` or `Player.restore`. */
export class Player {
  #state;

  /**
   * @private
   * @param {SavedPlayer} state
   */
  constructor(state) {
    if (state?.format !== PLAYER_FORMAT) {
      throw new UnreadableError(`not a saved player, which has "format": "${PLAYER_FORMAT}"`);
    }
    if (state.seal !== undefined) {
      typedHash(state.seal, "a seal");
      if (state.seat === undefined) throw new UnreadableError("a sealed player needs a seat");
    }
    ticketFrom(state);
    this.#state = state;
  }

  /** @param {{seed?: string | null, seat?: number | null, sealed?: boolean}} [choices] */
  static async create({ seed, seat, sealed = false } = {}) {
    const chosen = await chooseSeed(seed, sealed);
    return new Player({ format: PLAYER_FORMAT, ...chosen, seat: seat ?? undefined });
  }

  /** @param {unknown} saved what `toJSON` gave, or its JSON text */
  static restore(saved) {
    return new Player(readValue(saved));
  }

  /**
   * All that `restore` needs. It holds the seed, so it stays on the player's device.
   * @returns {SavedPlayer}
   */
  toJSON() {
    return JSON.parse(JSON.stringify(this.#state));
  }

  /** What a sealed player hands in before the offer. */
  seal() {
    return sealOf(this.#state);
  }

  /**
   * Check an offer and return the ticket. Store it before sending the seed.
   * @param {unknown} offerReceipt a value or its JSON text
   * @param {{key?: string | null}} [expected] the operator's public key
   */
  async accept(offerReceipt, { key } = {}) {
    const receipt = readReceipt(parseOffer(textOf(offerReceipt), RECEIPT_FORMAT));
    const { offer } = receipt;
    const id = await signedGameId(receipt, key);

    // Nothing is awaited from here on, so of two offers that race only one is accepted.
    const hasBegun = !!(receipt.player_seeds || receipt.reveal);
    checkOfferForSeed(this.#state, { id, seals: offer.seals, hasBegun });
    const { seat } = this.#state;
    this.#state.game_id = id;
    if (offer.deal && seat !== undefined && seat < offer.deal.seats) {
      this.#state.dealt_to = true;
      this.#state.hand_size = offer.deal.cards;
    }
    return this.ticket;
  }

  get ticket() {
    if (this.#state.game_id === undefined) throw new OrderError("accept an offer first");
    return ticketFrom(this.#state);
  }

  get seed() {
    return this.ticket.seed;
  }

  /**
   * Note this seat's opening cards of hand `n`, and return the ticket to store again.
   * @param {number} n
   * @param {string[]} cards
   */
  see(n, cards) {
    const { seen = [] } = this.ticket;
    if (!this.#state.dealt_to) {
      throw new OrderError("the offer deals no cards to this player's seat");
    }
    const noted = ticketFrom({ ...this.#state, seen: [...seen, { n, cards }] }).seen;
    // A saved player may lack `hand_size`, and then its first hand tells the size.
    const size = this.#state.hand_size ?? (seen[0]?.cards ?? cards).length;
    if (cards.length !== size) {
      throw new UnreadableError(
        "only opening cards can be noted, not a board or a later card: " +
          `the offer deals ${size} to this seat, and this is ${cards.length}`,
      );
    }
    const due = seen.length + 1;
    if (n === due) this.#state.seen = noted;
    else if (n > due || canonical(seen[n - 1].cards.sort()) !== canonical([...cards].sort())) {
      throw new ObjectionError(`hand ${due} was due, but new cards were shown as hand ${n}`);
    }
    return this.ticket;
  }
}
