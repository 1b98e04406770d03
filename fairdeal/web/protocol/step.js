// What one step of a private deal gives the operator, from a dealer and the service alike.

/**
 * @import { Recipient } from "./piles.js"
 * @import { PrivateReceipt, SeenCard } from "./private-documents.js"
 * @typedef {{to: Recipient, count?: number, stock?: boolean, face_up?: boolean}} DealRequest
 * @typedef {{deal?: readonly DealRequest[], show?: readonly number[]}} StepRequest
 */

/**
 * A missing seat would otherwise get the onlookers' receipt, and "table" its face-down cards.
 * @type {(seat: number, seatCount: number) => void}
 */
export function requireSeat(seat, seatCount) {
  if (Number.isInteger(seat) && seat >= 0 && seat < seatCount) return;
  throw new RangeError(`a seat is a number from 0 to ${seatCount - 1}`);
}

/** The cards are in a private field, so that a step cannot be sent or logged whole by mistake. */
export class Step {
  #cards;
  #seatCount;
  #receiptFor;

  /**
   * @param {Required<SeenCard>[]} cards
   * @param {number} seatCount
   * @param {(seat?: number) => PrivateReceipt} receiptFor with no seat, for onlookers
   */
  constructor(cards, seatCount, receiptFor) {
    this.#cards = cards;
    this.#seatCount = seatCount;
    this.#receiptFor = receiptFor;
  }

  /**
   * The receipt to send to this seat, and to no other.
   * @param {number} seat
   */
  forSeat(seat) {
    requireSeat(seat, this.#seatCount);
    return this.#receiptFor(seat);
  }

  /** The receipt for onlookers. */
  get public() {
    return this.#receiptFor();
  }

  /** Every card with its label, for the operator alone. */
  get cards() {
    return this.#cards;
  }

  get positions() {
    return this.cards.map((card) => card.position);
  }
}
