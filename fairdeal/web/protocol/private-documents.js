// The tables of version 2's sections 3 to 5: what a receipt and a ticket may hold.

import {
  SHARED_TERMS,
  SITTING_MEMBERS,
  aDeck,
  anEnding,
  aSeed,
  checkSharedRules,
  labelsOf,
} from "./documents.js";
import { positionCount } from "./piles.js";
import {
  aHash,
  aList,
  anInteger,
  anObject,
  anyObject,
  anyText,
  aText,
  demand,
  hexDigits,
} from "./shapes.js";

/**
 * @typedef {Omit<import("./documents.js").Offer, "capacity" | "seed_root" | "deal"> &
 *   {piles: import("./piles.js").Piles, reveal?: true}} PrivateOffer
 * @typedef {Omit<import("./documents.js").Terms, "capacity" | "deal"> &
 *   {reveal?: boolean | null}} PrivateTerms
 * @typedef {{number: string, salt: string, by_slot: string[], by_card: string[]}} Proof
 * @typedef {{position: number, to: import("./piles.js").Recipient, card?: string}} SeenCard
 * @typedef {SeenCard & {proof?: Proof}} DealtCard
 * @typedef {{card_count: number, ended: import("./documents.js").Ending}} End
 * @typedef {{format: string, offer: PrivateOffer, player_seeds?: string[], cards?: DealtCard[],
 *   end?: End, master?: string, play?: Record<string, any>, signature?: string}} PrivateReceipt
 * @typedef {{format: string, game_id: string, seed: string, seat: number,
 *   seen?: SeenCard[], after?: string[], time?: number}} PrivateTicket
 * @typedef {import("./shapes.js").Shape} Shape
 */

const MAX_POSITION = 4095;

export const somePiles = anObject({
  seats: aList(anInteger(0), 1, 64),
  table: anInteger(0),
  stock: anInteger(0),
});

const aPrivateOffer = anObject(
  { commitment: aHash, deck: aDeck, piles: somePiles },
  { reveal: (value, path) => demand(value === true, "expected true", path), ...SHARED_TERMS },
);

/** @type {Shape} */
export const aRecipient = (value, path) => {
  const fits = value === "table" || (Number.isInteger(value) && value >= 0);
  demand(fits, 'expected a seat\'s number or "table"', path);
};

const aProof = anObject({
  number: (value, path) => {
    const fits = typeof value === "string" && /^[0-9]{4}$/.test(value);
    demand(fits, "expected a text of four digits", path);
  },
  salt: aHash,
  by_slot: aList(aHash),
  by_card: aList(aHash),
});

const aDealtCard = anObject(
  { position: anInteger(0), to: aRecipient },
  { card: anyText, proof: aProof },
);

const receiptMembers = anObject(
  { format: aText(), offer: aPrivateOffer },
  {
    player_seeds: aList(aSeed, 1),
    cards: aList(aDealtCard, 1),
    end: anObject({ card_count: anInteger(0), ended: anEnding }),
    master: aHash,
    play: anyObject,
    signature: hexDigits(128),
  },
);

export const someSeenCards = aList(
  anObject({ position: anInteger(0, MAX_POSITION), to: aRecipient }, { card: anyText }),
);

export const aPrivateTicket = anObject(
  { format: aText(), game_id: aHash, seed: aSeed, seat: anInteger(0) },
  { seen: someSeenCards, ...SITTING_MEMBERS },
);

/** @param {PrivateReceipt} receipt */
export function aPrivateReceipt(receipt) {
  receiptMembers(receipt, "$");
  const { offer, player_seeds: seeds, cards, end, master, play } = receipt;
  const size = labelsOf(offer).length;
  const positions = positionCount(offer.piles);
  const seatCount = offer.piles.seats.length;
  const pilesFit = positions >= 1 && positions <= size;
  demand(pilesFit, `the piles must hold 1 to ${size} cards in all`, "$.offer.piles");
  checkSharedRules(receipt, seatCount);
  demand(!cards || seeds, "cards without player_seeds", "$");
  demand(!master || end, "a master without an end", "$");
  demand(!play || end, "play without an end", "$");
  demand(!play || offer.game, "play without a game in the offer", "$");
  if (end) anInteger(0, positions)(end.card_count, "$.end.card_count");
  cards?.forEach(({ position, to, card, proof }, index) => {
    const path = `$.cards[${index}]`;
    anInteger(0, positions - 1)(position, `${path}.position`);
    if (to !== "table") anInteger(0, seatCount - 1)(to, `${path}.to`);
    if (!proof) return;
    demand(card !== undefined, "a proof without a card", path);
    anInteger(0, size - 1)(Number(proof.number), `${path}.proof.number`);
  });
}
