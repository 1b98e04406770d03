// The operator's side of a private deal: offer, take seeds, deal and show cards, end.

import { Dealing, NOT_YET_KNOWN, asJson, publicKeyOf, readTerms } from "./dealer-steps.js";
import { PRIVATE_RECEIPT_FORMAT, anEnding, labelsOf } from "./documents.js";
import { randomSecret } from "./hashing.js";
import { LockedDeck, slotsByPosition } from "./locked-deck.js";
import { checkOptions } from "./options.js";
import { withPileDefaults } from "./piles.js";
import { placeCards, readStep } from "./placing.js";
import { OrderError, readValue } from "./player-steps.js";
import { PRIVATE_DEALER_FORMAT, aSavedPrivateDealer } from "./saved-dealers.js";
import { anyObject, demand } from "./shapes.js";
import { playerSeedOf } from "./shuffle.js";
import { Step, requireSeat } from "./step.js";

/**
 * @import { KeyOption } from "./dealer-steps.js"
 * @import { Ending } from "./documents.js"
 * @import { GivenPiles, Recipient } from "./piles.js"
 * @import { DealtCard, PrivateReceipt, PrivateTerms } from "./private-documents.js"
 * @import { Placed, SavedPrivateDealer } from "./saved-dealers.js"
 */

/** @type {(card: Placed, seat?: number) => boolean} With no seat, for an onlooker. */
const maySee = (card, seat) => !!card.face_up || card.to === seat;

/** One shuffle under one new master. Each receipt that it returns is for one kind of reader. */
export class PrivateDealer {
  /** @type {Dealing<PrivateReceipt>} */
  #game;
  #deck;
  /** @type {number[] | undefined} The slot at each position, once the first card needs it. */
  #slots;
  /** @type {Map<number, Placed>} By position. */
  #placed = new Map();
  #play;
  /** A game that was restored while open may have dealt cards that its save lacks. */
  #knowsEveryCard;

  /**
   * @private
   * @param {unknown} saved
   * @param {KeyOption["key"]} key
   */
  constructor(saved, key) {
    /** @type {SavedPrivateDealer} */
    const state = readValue(saved);
    aSavedPrivateDealer(state);
    const { master, offer } = state;
    this.#game = new Dealing(PRIVATE_RECEIPT_FORMAT, state, key);
    this.#deck = new LockedDeck(master, labelsOf(offer).length);
    demand(
      this.#deck.commitment === offer.commitment,
      "the master is not this offer's",
      "$.master",
    );
    for (const card of state.cards ?? []) this.#placed.set(card.position, card);
    this.#play = state.play;
    this.#knowsEveryCard = state.ended_undealt ?? false;
  }

  /**
   * @param {string | readonly string[]} deck "euchre24", "standard52" or a list of labels
   * @param {GivenPiles} piles
   * @param {PrivateTerms & KeyOption} [terms]
   */
  static async create(deck, piles, terms = {}) {
    checkOptions(terms, ["seals", "reveal", "game", "expires", "label", "key"]);
    const { seals, reveal, game, expires, label, key } = terms;
    const offer = readTerms(PRIVATE_RECEIPT_FORMAT, {
      commitment: NOT_YET_KNOWN,
      deck,
      piles: withPileDefaults(piles),
      seals,
      reveal: reveal === false ? undefined : reveal,
      operator_key: publicKeyOf(key),
      game,
      expires,
      label,
    });
    const master = randomSecret();
    offer.commitment = new LockedDeck(master, labelsOf(offer).length).commitment;
    const dealer = new PrivateDealer({ format: PRIVATE_DEALER_FORMAT, master, offer }, key);
    dealer.#knowsEveryCard = true;
    return dealer;
  }

  /**
   * The dealer that `save` was called on. A signed game needs the same `key`.
   * Stop using the first dealer: if it ends with no card, it publishes this one's master.
   * @param {unknown} saved what `save` gave, or its JSON text
   * @param {KeyOption} [options]
   */
  static restore(saved, options = {}) {
    checkOptions(options, ["key"]);
    return new PrivateDealer(saved, options.key);
  }

  /**
   * All that `restore` needs, apart from the signing key. It holds the master, which gives away
   * every card: keep it as secret as a key.
   * @returns {SavedPrivateDealer}
   */
  save() {
    const { master, offer, seeds, ended } = this.#game;
    const cards = this.#inOrder().map((card) => ({ ...card, face_up: card.face_up || undefined }));
    return asJson({
      format: PRIVATE_DEALER_FORMAT,
      master,
      offer,
      player_seeds: seeds,
      cards: cards.length > 0 ? cards : undefined,
      ended,
      play: this.#play,
      ended_undealt: this.#endedUndealt() || undefined,
    });
  }

  get gameId() {
    return this.#game.id;
  }

  /** The first receipt. Publish it before any player's seed is known. */
  offer() {
    return this.#game.receipt({ player_seeds: undefined });
  }

  /**
   * Take one seed, or one for each seal. Returns the offer with the seeds.
   * @param {readonly string[]} seeds
   */
  takeSeeds(seeds) {
    this.#game.takeSeeds(seeds);
    return this.#game.receipt();
  }

  /**
   * Deal to a seat or "table", from its own pile or from the stock.
   * @param {Recipient} to
   * @param {number} [count]
   * @param {{stock?: boolean, faceUp?: boolean | null}} [options]
   */
  deal(to, count = 1, options = {}) {
    checkOptions(options, ["stock", "faceUp"]);
    const { stock, faceUp } = options;
    return this.step({ deal: [{ to, count, stock, face_up: faceUp ?? undefined }] });
  }

  /**
   * Turn dealt cards up for everyone.
   * @param {readonly number[]} positions
   */
  show(positions) {
    return this.step({ show: positions ?? null });
  }

  /**
   * Several deals, and then a show, with one receipt for each reader.
   * @param {import("./step.js").StepRequest} [request]
   */
  step(request = {}) {
    const step = readStep(request);
    this.#game.requireSeeds();
    const { piles } = this.#game.offer;
    const touched = placeCards(piles, this.#placed, step);
    for (const card of touched) this.#placed.set(card.position, card);

    const withLabels = touched.map((card) => this.#withLabel(card));
    return new Step(withLabels, piles.seats.length, (seat) => {
      const cards = touched.map((card) => this.#listed(card, maySee(card, seat), true));
      return this.#game.receipt({ cards: cards.length > 0 ? cards : undefined });
    });
  }

  /**
   * End the game, and turn up the table's cards. Returns the public receipt. If no card was dealt,
   * the receipt has the master, unless this dealer came from `restore`.
   * @param {Ending} [ended]
   * @param {object | null} [play]
   */
  end(ended = "finished", play = undefined) {
    this.#game.requireNotOver();
    anEnding(ended, "$.end.ended");
    if (play !== undefined && play !== null) {
      demand(this.#game.offer.game, "play without a game in the offer", "$.play");
      const copy = readValue({ play }).play;
      anyObject(copy, "$.play");
      this.#play = copy;
    }
    this.#game.ended = ended;
    return this.receipt();
  }

  /** All that is public so far. */
  receipt() {
    return this.#wholeReceipt(undefined, this.#isMasterPublic());
  }

  /**
   * All that this seat may see so far. It is for that seat, and for no one else.
   * @param {number} seat
   */
  seatReceipt(seat) {
    requireSeat(seat, this.#game.offer.piles.seats.length);
    return this.#wholeReceipt(seat, this.#isMasterPublic());
  }

  /** The ended game with its master, which opens every card, the folded ones too. */
  auditorReceipt() {
    if (!this.#game.ended) throw new OrderError("the master stays secret until the game has ended");
    return this.#wholeReceipt(undefined, true);
  }

  /** Every card dealt so far, for the operator's eyes. */
  cards() {
    return this.#inOrder().map((card) => this.#withLabel(card));
  }

  #inOrder() {
    return [...this.#placed.values()].sort((a, b) => a.position - b.position);
  }

  /** Whether the game is known to have ended with no card, and so has nothing private. */
  #endedUndealt() {
    return !!this.#game.ended && this.#placed.size === 0 && this.#knowsEveryCard;
  }

  #isMasterPublic() {
    const { ended, offer } = this.#game;
    return !!(ended && offer.reveal) || this.#endedUndealt();
  }

  /** @type {(seat: number | undefined, withMaster: boolean) => PrivateReceipt} */
  #wholeReceipt(seat, withMaster) {
    const { master, ended } = this.#game;
    const cards = this.#inOrder().map((card) => {
      const isTurnedUpByTheEnd = !!ended && card.to === "table";
      return this.#listed(card, maySee(card, seat) || isTurnedUpByTheEnd, !withMaster);
    });
    return this.#game.receipt({
      cards: cards.length > 0 ? cards : undefined,
      end: ended && { card_count: cards.length, ended },
      master: withMaster ? master : undefined,
      play: this.#play,
    });
  }

  /** @type {(card: Placed, isVisible: boolean, withProof: boolean) => DealtCard} */
  #listed(card, isVisible, withProof) {
    if (!isVisible) return { position: card.position, to: card.to };
    const proof = withProof ? this.#deck.proof(this.#slotAt(card.position)) : undefined;
    return { ...this.#withLabel(card), proof };
  }

  /** @param {Placed} card */
  #withLabel({ position, to }) {
    const number = this.#deck.numbers[this.#slotAt(position)];
    return { position, to, card: labelsOf(this.#game.offer)[number] };
  }

  /** @param {number} position */
  #slotAt(position) {
    const { id, offer, seeds = [] } = this.#game;
    this.#slots ??= slotsByPosition(id, playerSeedOf(offer, seeds), labelsOf(offer).length);
    return this.#slots[position];
  }
}
