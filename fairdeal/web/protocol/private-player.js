// Version 2, section 5: the player's side, which checks each receipt as it arrives.

import { PRIVATE_RECEIPT_FORMAT, SHARED_TERMS, aDeck } from "./documents.js";
import { textOf } from "./inputs.js";
import { UnreadableError } from "./json.js";
import { checkOptions } from "./options.js";
import { callsInTurn } from "./pacing.js";
import { pileAt, recipientName, withPileDefaults } from "./piles.js";
import {
  ObjectionError,
  OrderError,
  asObjection,
  authenticOf,
  chooseSeed,
  compareTerms,
  readKeys,
  readOffer,
  readOwnReceipt,
  readValue,
  sealOf,
} from "./player-steps.js";
import { checkPrivateGame } from "./private-checks.js";
import { somePiles } from "./private-documents.js";
import { PrivatePool } from "./private-pool.js";
import { weightOf } from "./report.js";
import { PRIVATE_PLAYER_FORMAT, aSavedPrivatePlayer, ticketOfSaved } from "./saved-documents.js";
import { anObject } from "./shapes.js";
import { isPrivateReceipt } from "./versions.js";

/**
 * @import { PrivateReceipt, PrivateTicket, SeenCard } from "./private-documents.js"
 * @import { SavedPrivatePlayer } from "./saved-documents.js"
 * @typedef {{privateCheckers?: import("./private-checks.js").PrivateCheckers}} Options
 * @typedef {{deck: string | readonly string[], piles: import("./piles.js").GivenPiles,
 *   reveal?: boolean | null, game?: object | null, label?: string | null}} Terms
 */

const someTerms = anObject(
  { deck: aDeck, piles: somePiles },
  { game: SHARED_TERMS.game, label: SHARED_TERMS.label },
);

/** A receipt is good and its cards are noted, but earlier ones have not arrived. */
export class GapError extends Error {
  name = "GapError";
}

/**
 * The terms as an offer would state them. Bad ones are the caller's mistake and blame no operator.
 * @param {Terms} terms
 * @returns {Record<string, unknown>}
 */
function readTerms({ deck, piles, reveal, game, label }) {
  if (!deck || !piles) {
    throw new UnreadableError("accept needs the deck and the piles of the game that you joined");
  }
  const terms = readValue({
    deck,
    piles: withPileDefaults(piles),
    game: game ?? undefined,
    label: label ?? undefined,
  });
  someTerms(terms, "$");
  return { ...terms, reveal: !!reveal };
}

/**
 * The text to keep of a receipt. Bad bytes and unpaired surrogates are written as the escapes of
 * unpaired surrogates: the receipt is still unreadable, but the saved player is not.
 * @param {unknown} receipt
 */
function textToKeep(receipt) {
  let text;
  try {
    text = textOf(receipt);
  } catch (error) {
    if (!(receipt instanceof Uint8Array)) throw asObjection(error);
    text = new TextDecoder().decode(receipt).replaceAll("\ufffd", "\udcff");
  }
  return text.replace(/\p{Surrogate}/gu, (lone) => `\\u${lone.charCodeAt(0).toString(16)}`);
}

/**
 * Steps 6 and 7: what the ticket will hold once these cards are noted.
 * @param {PrivateTicket} ticket
 * @param {SeenCard[]} cards of one receipt that has no finding of weight fail
 * @param {PrivatePool} pool
 */
function withCardsNoted({ seat, seen = [] }, cards, pool) {
  const noted = new Map(seen.map((entry) => [entry.position, entry]));
  // A receipt may list a position both ways, in any order, so the face-up cards go first.
  for (const { position, to, card } of cards) {
    if (card === undefined || noted.get(position)?.card !== undefined) continue;
    if (!pool.positions.get(position)?.hasProof && pool.masters.length === 0) {
      throw new ObjectionError(`position ${position} is shown without a proof`);
    }
    noted.set(position, { position, to, card });
  }
  for (const { position, to } of cards) {
    if (noted.get(position)?.card !== undefined) continue;
    if (to === seat || pileAt(pool.layout, position)?.owner === "table") {
      throw new ObjectionError(`position ${position} went to ${recipientName(to)} face down`);
    }
    noted.set(position, { position, to });
  }
  return [...noted.values()].sort((a, b) => a.position - b.position);
}

/** One seed for one private deal. Get one from a `Sitting`, or from `create` or `restore`. */
export class PrivatePlayer {
  #state;
  #options;
  /**
   * What the kept receipts state. It is built from them when first needed.
   * @type {PrivatePool | undefined}
   */
  #pool;
  #sitting;
  #inTurn;

  /**
   * @param {unknown} saved
   * @param {Options} options
   * @param {import("./player-steps.js").SittingLink} [sitting]
   */
  constructor(saved, { privateCheckers }, sitting) {
    /** @type {SavedPrivatePlayer} */
    const state = readValue(saved);
    aSavedPrivatePlayer(state, "$");
    this.#state = state;
    this.#options = { privateCheckers };
    this.#sitting = sitting;
    this.#inTurn = sitting?.inTurn ?? callsInTurn();
  }

  /** @param {{seed?: string | null, seat: number, sealed?: boolean} & Options} choices */
  static async create(choices) {
    checkOptions(choices, ["seed", "seat", "sealed", "privateCheckers"]);
    const { seed, seat, sealed = false, ...options } = choices;
    const chosen = chooseSeed(seed, sealed);
    return new PrivatePlayer({ format: PRIVATE_PLAYER_FORMAT, ...chosen, seat }, options);
  }

  /**
   * @param {unknown} saved what `toJSON` gave, or its JSON text
   * @param {Options} [options]
   */
  static restore(saved, options = {}) {
    checkOptions(options, ["privateCheckers"]);
    return new PrivatePlayer(saved, options);
  }

  /** All that `restore` needs. It holds the seed and the cards, so it stays on the device. */
  toJSON() {
    return structuredClone(this.#state);
  }

  /** What a sealed player hands in before the offer. */
  seal() {
    return sealOf(this.#state);
  }

  get seat() {
    return this.#state.seat;
  }

  /** The id of the accepted offer, or undefined before `accept`. */
  get gameId() {
    return this.#state.game_id;
  }

  get seed() {
    return this.ticket.seed;
  }

  /** @returns {PrivateTicket} */
  get ticket() {
    if (this.#state.game_id === undefined) throw new OrderError("accept an offer first");
    return ticketOfSaved(this.#state);
  }

  /** Each position so far, rising, with its `card` once it was face up. */
  get cards() {
    return (this.#state.seen ?? []).map((entry) => ({ ...entry }));
  }

  /** The text of each distinct receipt, protested ones too. */
  get receipts() {
    return [...(this.#state.receipts ?? [])];
  }

  /**
   * Check an offer and return the ticket. Store the player before sending the seed.
   * @param {unknown} offerReceipt a value or its JSON text
   * @param {Terms & {key?: import("./player-steps.js").ExpectedKey}} expected never taken from the
   *   offer itself
   */
  async accept(offerReceipt, expected) {
    checkOptions(expected, ["deck", "piles", "reveal", "game", "label", "key"]);
    const terms = readTerms(expected);
    const keys = readKeys(expected.key);
    const text = textOf(offerReceipt);
    return this.#inTurn(async () => {
      const { id, offer } = readOffer(this.#state, text, { format: PRIVATE_RECEIPT_FORMAT, keys });
      compareTerms({ reveal: false, ...offer }, terms);
      if (this.seat >= offer.piles.seats.length) {
        throw new ObjectionError(`the offer has no seat ${this.seat}`);
      }
      if (this.#state.game_id === undefined) {
        const accepted = { ...this.#state, game_id: id, receipts: [text] };
        const added = this.#sitting?.admit(ticketOfSaved(accepted), text, offer.operator_key);
        this.#state = { ...accepted, ...added };
      }
      return this.ticket;
    });
  }

  /**
   * Keep and check a receipt, note its cards and return the ticket. Store the player afterwards,
   * even if this rejects.
   * @param {unknown} receipt a value or its JSON text
   */
  receive(receipt) {
    return this.#take(receipt, { isCatchingUp: false });
  }

  /**
   * As `receive`, for the seat's receipt so far. A gap that remains is an objection.
   * @param {unknown} receipt
   */
  catchUp(receipt) {
    return this.#take(receipt, { isCatchingUp: true });
  }

  /**
   * Keep and check a receipt in its turn, and tell the sitting whatever came of it.
   * @param {unknown} given
   * @param {{isCatchingUp: boolean}} how
   */
  async #take(given, how) {
    const text = textToKeep(given);
    return this.#inTurn(async () => {
      const id = this.ticket.game_id;
      const kept = (this.#state.receipts ??= []);
      if (!kept.includes(text)) kept.push(text);
      try {
        await this.#check(text, how);
      } catch (error) {
        if (error instanceof ObjectionError) this.#sitting?.protest(id);
        throw error;
      } finally {
        this.#sitting?.note(this.ticket);
        await this.#sitting?.file(id, text);
      }
      return this.ticket;
    });
  }

  /**
   * Steps 4 to 8.
   * @param {string} text
   * @param {{isCatchingUp: boolean}} how
   */
  async #check(text, { isCatchingUp }) {
    const { ticket } = this;
    const id = ticket.game_id;
    // A game id fixes the version.
    const receipt = /** @type {PrivateReceipt} */ (readOwnReceipt(text, id));
    if (this.#pool) this.#pool.add([receipt]);
    else {
      // A receipt that is not authentic met a protest when it came, and spoils no later one.
      const kept = authenticOf(this.receipts, id).map((one) => one.receipt);
      this.#pool = new PrivatePool(id, receipt.offer);
      this.#pool.add(kept.filter(isPrivateReceipt));
    }
    const pool = this.#pool;
    const { raised } = await checkPrivateGame(pool, [ticket], this.#options);
    const failure = raised.find(({ code }) => weightOf(code) === "fail");
    if (failure) throw new ObjectionError(failure.message);

    const seen = withCardsNoted(ticket, receipt.cards ?? [], pool);
    const gap = raised.find(({ code }) => code === "cards_missing");
    if (gap && isCatchingUp) throw new ObjectionError(`a card was skipped: ${gap.message}`);
    if (seen.length > 0) this.#state.seen = seen;
    if (gap) throw new GapError(`${gap.message}; ask for this seat's receipt so far`);
  }
}
