// All that the receipts of a version 2 game state, with what hashing says about it. Each seed list,
// master and proof is hashed once, when it is first added, so a player can add a receipt at a time.

import { labelsOf } from "./documents.js";
import { canonical } from "./json.js";
import { LockedDeck, cardProofHolds, slotsByPosition } from "./locked-deck.js";
import { layOut } from "./piles.js";
import { distinctValues } from "./pool.js";
import { playerSeedOf } from "./shuffle.js";

/**
 * @import { DealtCard, PrivateReceipt } from "./private-documents.js"
 * @typedef {object} Position what the receipts say about one position
 * @property {Set<import("./piles.js").Recipient>} recipients
 * @property {Set<string>} labels
 * @property {boolean} hasProof right or wrong
 * @typedef {object} FaceUpCard one distinct statement of a card with its label
 * @property {number} position
 * @property {number} slot under the seeds of the receipt that lists it
 * @property {string} label
 * @property {import("./private-documents.js").Proof} [proof]
 * @property {boolean} [proofHolds]
 */

/**
 * Merge another list of labels into `agreed`, leaving null wherever the two differ. A card differs
 * from one of many lists exactly when it differs from their merged list, so no card needs to be
 * compared with each.
 * @param {(string | null)[] | undefined} agreed
 * @param {(string | null)[]} labels
 */
function mergeLabels(agreed, labels) {
  return agreed ? agreed.map((label, at) => (label === labels[at] ? label : null)) : labels;
}

export class PrivatePool {
  /** @type {Map<number, Position>} */
  positions = new Map();
  /** @type {FaceUpCard[]} */
  faceUp = [];
  /** @type {string[][]} */
  seedLists = [];
  /** @type {import("./private-documents.js").End[]} */
  ends = [];
  /** @type {string[]} */
  masters = [];
  /** @type {Record<string, any>[]} */
  plays = [];
  hasFalseMaster = false;
  /**
   * The label that the masters put in each slot, or null where they differ.
   * @type {(string | null)[] | undefined}
   */
  masterLabelsBySlot;

  #gameId;
  /** @type {Map<string, number[]>} */
  #slotsBySeeds = new Map();
  /** @type {Set<string>} */
  #faceUpKeys = new Set();

  /**
   * @param {string} gameId
   * @param {PrivateReceipt["offer"]} offer
   */
  constructor(gameId, offer) {
    this.#gameId = gameId;
    this.offer = offer;
    this.labels = labelsOf(offer);
    this.layout = layOut(offer.piles);
  }

  /** @param {PrivateReceipt[]} receipts of this game, and validly signed if it has a key */
  add(receipts) {
    for (const { player_seeds: seeds, cards = [] } of receipts) {
      if (!seeds) continue;
      const slots = this.#slotsFor(seeds);
      for (const card of cards) this.#addCard(card, slots[card.position]);
    }
    const known = new Set(this.masters);
    for (const master of distinctValues(receipts.map((receipt) => receipt.master))) {
      if (!known.has(master)) this.#addMaster(master);
    }
    const seedLists = receipts.map((receipt) => receipt.player_seeds);
    this.seedLists = distinctValues([...this.seedLists, ...seedLists]);
    this.ends = distinctValues([...this.ends, ...receipts.map((receipt) => receipt.end)]);
    this.plays = distinctValues([...this.plays, ...receipts.map((receipt) => receipt.play)]);
  }

  /** @param {string[]} seeds */
  #slotsFor(seeds) {
    const key = canonical(seeds);
    let slots = this.#slotsBySeeds.get(key);
    if (!slots) {
      const playerSeed = playerSeedOf(this.offer, seeds);
      slots = slotsByPosition(this.#gameId, playerSeed, this.labels.length);
      this.#slotsBySeeds.set(key, slots);
    }
    return slots;
  }

  /**
   * @param {DealtCard} card
   * @param {number} slot
   */
  #addCard({ position, to, card: label, proof }, slot) {
    let stated = this.positions.get(position);
    if (!stated) {
      stated = { recipients: new Set(), labels: new Set(), hasProof: false };
      this.positions.set(position, stated);
    }
    stated.recipients.add(to);
    if (label === undefined) return;
    stated.labels.add(label);
    if (proof) stated.hasProof = true;

    const key = canonical([position, slot, label, proof ?? null]);
    if (this.#faceUpKeys.has(key)) return;
    this.#faceUpKeys.add(key);
    const proofHolds =
      proof && cardProofHolds(this.offer.commitment, this.labels.length, slot, proof);
    this.faceUp.push({ position, slot, label, proof, proofHolds });
  }

  /** @param {string} master */
  #addMaster(master) {
    const deck = new LockedDeck(master, this.labels.length);
    // At most one master is the true one, so no more than two trees are ever built.
    this.hasFalseMaster ||= deck.commitment !== this.offer.commitment;
    const labels = deck.numbers.map((number) => this.labels[number]);
    this.masterLabelsBySlot = mergeLabels(this.masterLabelsBySlot, labels);
    this.masters.push(master);
  }

  /**
   * The label that the masters put at each position under every seed list, or null where they
   * differ. There is no list unless there are both a master and seeds.
   */
  masterLabelsByPosition() {
    const bySlot = this.masterLabelsBySlot;
    if (!bySlot) return undefined;
    /** @type {(string | null)[] | undefined} */
    let agreed;
    for (const slots of this.#slotsBySeeds.values()) {
      const labels = slots.map((slot) => bySlot[slot]);
      agreed = mergeLabels(agreed, labels);
    }
    return agreed;
  }

  /** The least `card_count`, which is the one that a card can be beyond. */
  get fewestCards() {
    return this.ends.reduce((least, end) => Math.min(least, end.card_count), Infinity);
  }

  /**
   * The stated positions in rising order, each with its label if it is shown.
   * @returns {import("./private-documents.js").SeenCard[]}
   */
  cards() {
    const fromMaster = this.masterLabelsByPosition();
    const rising = [...this.positions].sort(([a], [b]) => a - b);
    return rising.map(([position, { recipients, labels }]) => {
      const [to] = recipients;
      const [stated] = labels;
      const card = stated ?? fromMaster?.[position];
      return typeof card === "string" ? { position, to, card } : { position, to };
    });
  }
}
