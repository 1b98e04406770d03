export function requireSeat(seat: number, seatCount: number): void;
/** The cards are in a private field, so that a step cannot be sent or logged whole by mistake. */
export class Step {
    /**
     * @param {Required<SeenCard>[]} cards
     * @param {number} seatCount
     * @param {(seat?: number) => PrivateReceipt} receiptFor with no seat, for onlookers
     */
    constructor(cards: Required<SeenCard>[], seatCount: number, receiptFor: (seat?: number) => PrivateReceipt);
    /**
     * The receipt to send to this seat, and to no other.
     * @param {number} seat
     */
    forSeat(seat: number): PrivateReceipt;
    /** The receipt for onlookers. */
    get public(): PrivateReceipt;
    /** Every card with its label, for the operator alone. */
    get cards(): Required<SeenCard>[];
    get positions(): number[];
    #private;
}
export type DealRequest = {
    to: Recipient;
    count?: number;
    stock?: boolean;
    face_up?: boolean;
};
export type StepRequest = {
    deal?: readonly DealRequest[];
    show?: readonly number[];
};
import type { PrivateReceipt } from "./private-documents.js";
import type { SeenCard } from "./private-documents.js";
import type { Recipient } from "./piles.js";
