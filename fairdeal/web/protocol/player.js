// Section 6: the player's side, which keeps a seed back until there is a ticket for it.

import { deckFault } from "./decks.js";
import { RECEIPT_FORMAT, aDeal, aDeck, someSeenHands } from "./documents.js";
import { textOf } from "./inputs.js";
import { UnreadableError, canonical } from "./json.js";
import { checkOptions } from "./options.js";
import {
  ObjectionError,
  OrderError,
  chooseSeed,
  compareTerms,
  readKeys,
  readOffer,
  readValue,
  sealOf,
} from "./player-steps.js";
import { PLAYER_FORMAT, aSavedPlayer, ticketOfSaved } from "./saved-documents.js";
import { anObject } from "./shapes.js";

/**
 * @typedef {import("./documents.js").Ticket} Ticket
 * @typedef {import("./saved-documents.js").SavedPlayer} SavedPlayer
 */

const someOpenTerms = anObject({}, { deck: aDeck, deal: aDeal });

/** One seed for one offer. Get one from a `Sitting`, `Player.create` or `Player.restore`. */
export class Player {
  #state;
  #sitting;

  /**
   * @param {unknown} saved
   * @param {import("./player-steps.js").SittingLink} [sitting]
   */
  constructor(saved, sitting) {
    /** @type {SavedPlayer} */
    const state = readValue(saved);
    aSavedPlayer(state, "$");
    this.#state = state;
    this.#sitting = sitting;
  }

  /** @param {{seed?: string | null, seat?: number | null, sealed?: boolean}} [choices] */
  static async create(choices = {}) {
    checkOptions(choices, ["seed", "seat", "sealed"]);
    const { seed, seat, sealed = false } = choices;
    const chosen = chooseSeed(seed, sealed);
    return new Player({ format: PLAYER_FORMAT, ...chosen, seat: seat ?? undefined });
  }

  /** @param {unknown} saved what `toJSON` gave, or its JSON text */
  static restore(saved) {
    return new Player(saved);
  }

  /**
   * All that `restore` needs. It holds the seed, so it stays on the player's device.
   * @returns {SavedPlayer}
   */
  toJSON() {
    return structuredClone(this.#state);
  }

  /** What a sealed player hands in before the offer. */
  seal() {
    return sealOf(this.#state);
  }

  /**
   * Check an offer and return the ticket. Store it before sending the seed.
   * @param {unknown} offerReceipt a value or its JSON text
   * @param {{deck?: string | readonly string[] | null, deal?: import("./documents.js").Deal | null,
   *   key?: import("./player-steps.js").ExpectedKey}} [expected] never taken from the offer itself
   */
  async accept(offerReceipt, expected = {}) {
    checkOptions(expected, ["deck", "deal", "key"]);
    const { deck, deal, key } = expected;
    const keys = readKeys(key);
    const terms = readValue({ deck: deck ?? undefined, deal: deal ?? undefined });
    someOpenTerms(terms, "$");
    const text = textOf(offerReceipt);
    const take = async () => {
      const { id, offer } = readOffer(this.#state, text, { format: RECEIPT_FORMAT, keys });
      compareTerms(offer, terms);
      const fault = !terms.deck && deckFault(offer.deck);
      if (fault) throw new ObjectionError(`the offer's cards are not whole decks: ${fault}`);

      if (this.#state.game_id === undefined) {
        const accepted = { ...this.#state, game_id: id };
        const added = this.#sitting?.admit(ticketOfSaved(accepted), text, offer.operator_key);
        this.#state = { ...accepted, ...added };
      }
      const { seat } = this.#state;
      if (offer.deal && seat !== undefined && seat < offer.deal.seats) {
        this.#state.dealt_to = true;
        this.#state.hand_size = offer.deal.cards;
      }
      return this.ticket;
    };
    return this.#sitting ? this.#sitting.inTurn(take) : take();
  }

  /** @returns {Ticket} */
  get ticket() {
    if (this.#state.game_id === undefined) throw new OrderError("accept an offer first");
    return ticketOfSaved(this.#state);
  }

  /** The id of the accepted offer, or undefined before `accept`. */
  get gameId() {
    return this.#state.game_id;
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
    const { game_id: id, seen = [] } = this.ticket;
    if (!this.#state.dealt_to) {
      throw new OrderError("the offer deals no cards to this player's seat");
    }
    const noted = readValue([...seen, { n, cards }]);
    someSeenHands(noted, "$.seen");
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
      this.#sitting?.protest(id);
      throw new ObjectionError(`hand ${due} was due, but new cards were shown as hand ${n}`);
    }
    this.#sitting?.note(this.ticket);
    return this.ticket;
  }
}
