// The operator's side of a whole-deck game: offer, take seeds, deal and close each hand, reveal.

import { Dealing, NOT_YET_KNOWN, asJson, publicKeyOf, readTerms } from "./dealer-steps.js";
import { RECEIPT_FORMAT, anEnding } from "./documents.js";
import { digest, randomSecret } from "./hashing.js";
import { checkOptions } from "./options.js";
import { OrderError, readValue } from "./player-steps.js";
import { DEALER_FORMAT, aSavedDealer, someClosedHands } from "./saved-dealers.js";
import { demand } from "./shapes.js";
import { dealOut, deckOf, playerSeedOf } from "./shuffle.js";
import { Tree, handSeed, handSeeds } from "./tree.js";

/**
 * @import { KeyOption } from "./dealer-steps.js"
 * @import { Cards, Ending, Hand, Receipt, Terms } from "./documents.js"
 * @import { SavedDealer } from "./saved-dealers.js"
 */

/** One game under one new master. Every receipt that it returns is safe to publish. */
export class Dealer {
  /** @type {Dealing<Receipt>} */
  #game;
  #tree;
  #closedHands;
  #handIsOpen;

  /**
   * @private
   * @param {unknown} saved
   * @param {KeyOption["key"]} key
   */
  constructor(saved, key) {
    /** @type {SavedDealer} */
    const state = readValue(saved);
    aSavedDealer(state);
    const { master, offer } = state;
    this.#game = new Dealing(RECEIPT_FORMAT, state, key);
    this.#tree = new Tree(handSeeds(master, offer.capacity));
    const isOwn = digest(master) === offer.commitment && this.#tree.root === offer.seed_root;
    demand(isOwn, "the master is not this offer's", "$.master");
    this.#closedHands = state.hands ?? [];
    this.#handIsOpen = state.hand_is_open ?? false;
  }

  /**
   * @param {string | readonly string[]} deck "euchre24", "standard52" or a list of labels
   * @param {Terms & KeyOption} [terms]
   */
  static async create(deck, terms = {}) {
    checkOptions(terms, ["capacity", "deal", "seals", "game", "expires", "label", "key"]);
    const { capacity = 32, deal, seals, game, expires, label, key } = terms;
    const master = randomSecret();
    const offer = readTerms(RECEIPT_FORMAT, {
      commitment: digest(master),
      capacity,
      seed_root: NOT_YET_KNOWN,
      deck,
      deal,
      seals,
      operator_key: publicKeyOf(key),
      game,
      expires,
      label,
    });
    offer.seed_root = new Tree(handSeeds(master, offer.capacity)).root;
    return new Dealer({ format: DEALER_FORMAT, master, offer }, key);
  }

  /**
   * The dealer that `save` was called on. A signed game needs the same `key`.
   * @param {unknown} saved what `save` gave, or its JSON text
   * @param {KeyOption} [options]
   */
  static restore(saved, options = {}) {
    checkOptions(options, ["key"]);
    return new Dealer(saved, options.key);
  }

  /**
   * All that `restore` needs, apart from the signing key. It holds the master, which gives away
   * every deck of the game: keep it as secret as a key.
   * @returns {SavedDealer}
   */
  save() {
    const { master, offer, seeds, ended } = this.#game;
    return asJson({
      format: DEALER_FORMAT,
      master,
      offer,
      player_seeds: seeds,
      hands: this.#closedHands.length > 0 ? this.#closedHands : undefined,
      hand_is_open: this.#handIsOpen || undefined,
      ended,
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

  /** Open the next hand. The cards are for the operator's eyes. */
  deal() {
    this.#game.requireSeeds();
    if (this.#handIsOpen) throw new OrderError("the open hand must be closed first");
    if (this.#closedHands.length === this.#game.offer.capacity) {
      throw new OrderError("the offer's capacity is used up");
    }
    this.#handIsOpen = true;
    return this.openHand();
  }

  /**
   * What `deal` gave for the hand that is open, as is needed after `restore`.
   * @returns {{n: number} & Cards}
   */
  openHand() {
    const n = this.#openHandNumber();
    return { n, ...this.#cards(n) };
  }

  /** Provisional: the open hand's secret seeds, for bots whose dice a checker can redo. */
  botSeeds() {
    const n = this.#openHandNumber();
    return { handSeed: handSeed(this.#game.master, n), playerSeed: this.#playerSeed() };
  }

  /**
   * End the open hand. Returns its receipt, which shows the whole deck.
   * @param {object | null} [play]
   */
  close(play) {
    const n = this.#openHandNumber();
    // The play is read at the depth that it will have in a receipt.
    const { hands } = readValue({ hands: [{ play: play ?? undefined }] });
    someClosedHands(hands, this.#game.offer);
    this.#closedHands.push(hands[0]);
    this.#handIsOpen = false;
    return this.#game.receipt({ hands: [this.#closedHand(n)] });
  }

  /**
   * End the game. A hand still open is included, and then the game cannot count as finished.
   * @param {Ending} [ended]
   */
  reveal(ended = "finished") {
    this.#game.requireNotOver();
    anEnding(ended, "$.reveal.ended");
    this.#game.ended = this.#handIsOpen && ended === "finished" ? "abandoned" : ended;
    if (this.#handIsOpen) this.#closedHands.push({});
    this.#handIsOpen = false;
    return this.receipt();
  }

  /** All that is public so far: never an open hand. */
  receipt() {
    const { master, ended } = this.#game;
    const hands = this.#closedHands.map((_, index) => this.#closedHand(index + 1));
    return this.#game.receipt({
      hands: hands.length > 0 ? hands : undefined,
      reveal: ended && { master, hand_count: hands.length, ended },
    });
  }

  #openHandNumber() {
    if (!this.#handIsOpen) throw new OrderError("no hand is open");
    return this.#closedHands.length + 1;
  }

  #playerSeed() {
    return playerSeedOf(this.#game.offer, this.#game.seeds ?? []);
  }

  /** @param {number} n */
  #cards(n) {
    const { master, offer } = this.#game;
    return dealOut(offer, n, deckOf(offer, { n, seed: handSeed(master, n) }, this.#playerSeed()));
  }

  /** @type {(n: number) => Hand} */
  #closedHand(n) {
    const { master, ended } = this.#game;
    // Once the master is out, it proves every hand.
    const proof = ended ? undefined : this.#tree.proof(n - 1);
    return { n, seed: handSeed(master, n), ...this.#cards(n), proof, ...this.#closedHands[n - 1] };
  }
}
