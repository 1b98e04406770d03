// What a saved dealer may hold. Python saves the same members.

import { PRIVATE_RECEIPT_FORMAT, RECEIPT_FORMAT, aReceipt, aSeed, anEnding } from "./documents.js";
import { layOut, pileAt } from "./piles.js";
import { aPrivateReceipt, aRecipient } from "./private-documents.js";
import { demandFormat } from "./saved-documents.js";
import {
  aBoolean,
  aHash,
  aList,
  anInteger,
  anObject,
  anyObject,
  anyText,
  demand,
} from "./shapes.js";

/**
 * @import { Ending, Offer } from "./documents.js"
 * @import { Recipient } from "./piles.js"
 * @import { PrivateOffer } from "./private-documents.js"
 * @typedef {{format: string, master: string, player_seeds?: string[], ended?: Ending}} SavedDealing
 * @typedef {{play?: Record<string, any>}} ClosedHand
 * @typedef {SavedDealing & {offer: Offer, hands?: ClosedHand[],
 *   hand_is_open?: boolean}} SavedDealer
 * @typedef {{position: number, to: Recipient, face_up?: boolean}} Placed where a card went, and
 *   whether everyone has seen it
 * @typedef {SavedDealing & {offer: PrivateOffer, cards?: Placed[], play?: Record<string, any>,
 *   ended_undealt?: boolean}} SavedPrivateDealer
 */

export const DEALER_FORMAT = "fairdeal-dealer/1";
export const PRIVATE_DEALER_FORMAT = "fairdeal-dealer/2";

const REQUIRED = { format: anyText, master: aHash, offer: anyObject };
const OPTIONAL = { player_seeds: aList(aSeed), ended: anEnding };

const closedHands = aList(anObject({}, { play: anyObject }));
const dealerMembers = anObject(REQUIRED, {
  ...OPTIONAL,
  hands: closedHands,
  hand_is_open: aBoolean,
});

const privateDealerMembers = anObject(REQUIRED, {
  ...OPTIONAL,
  cards: aList(anObject({ position: anInteger(0), to: aRecipient }, { face_up: aBoolean })),
  play: anyObject,
  ended_undealt: aBoolean,
});

/** @type {(hands: ClosedHand[], offer: Offer) => void} */
export function someClosedHands(hands, offer) {
  closedHands(hands, "$.hands");
  const hasPlay = hands.some(({ play }) => play);
  demand(offer.game || !hasPlay, "play without a game in the offer", "$.hands");
}

/** @param {SavedDealer} state */
export function aSavedDealer(state) {
  demandFormat(state, DEALER_FORMAT, "dealer");
  dealerMembers(state, "$");
  const { offer, player_seeds: seeds, hands = [], hand_is_open: isOpen, ended } = state;
  aReceipt({ format: RECEIPT_FORMAT, offer });
  someClosedHands(hands, offer);
  const dealt = hands.length + (isOpen ? 1 : 0);
  demand(seeds || dealt === 0, "hands without player_seeds", "$");
  demand(dealt <= offer.capacity, "more hands than the offer's capacity", "$.hands");
  demand(!(ended && isOpen), "an ended game has no open hand", "$.ended");
}

/** @type {(cards: Placed[], offer: PrivateOffer) => void} */
function checkPlaced(cards, { piles }) {
  const layout = layOut(piles);
  const positions = new Set(cards.map(({ position }) => position));
  demand(positions.size === cards.length, "a position is listed twice", "$.cards");
  cards.forEach(({ position, to, face_up }, index) => {
    const path = `$.cards[${index}]`;
    const pile = pileAt(layout, position);
    demand(pile, "this position is in no pile", path);
    const follows = position === pile.start || positions.has(position - 1);
    demand(follows, "the position before this one is skipped", path);
    const isRecipient = to === "table" || to < piles.seats.length;
    const isDue = isRecipient && (pile.owner === undefined || pile.owner === to);
    demand(isDue, "the offer does not allow this recipient", path);
    demand(face_up || pile.owner !== "table", "the table's pile is face up", path);
  });
}

/** @param {SavedPrivateDealer} state */
export function aSavedPrivateDealer(state) {
  demandFormat(state, PRIVATE_DEALER_FORMAT, "private dealer");
  privateDealerMembers(state, "$");
  const { offer, player_seeds: seeds, cards = [], ended, play } = state;
  aPrivateReceipt({ format: PRIVATE_RECEIPT_FORMAT, offer });
  demand(seeds || cards.length === 0, "cards without player_seeds", "$");
  demand(!play || ended, "play without an end", "$");
  demand(!play || offer.game, "play without a game in the offer", "$");
  const isUndealt = ended && cards.length === 0;
  demand(!state.ended_undealt || isUndealt, "it needs an end, and no cards", "$.ended_undealt");
  checkPlaced(cards, offer);
}
