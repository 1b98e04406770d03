// One step of a private deal: which positions it deals and shows. No card's label is known here.

import { checkOptions } from "./options.js";
import { counted } from "./phrases.js";
import { dealtByPile, layOut, recipientName } from "./piles.js";
import { OrderError, readValue } from "./player-steps.js";
import { aRecipient } from "./private-documents.js";
import { aBoolean, aList, anInteger, anObject, demand } from "./shapes.js";

/**
 * @import { Piles } from "./piles.js"
 * @import { Placed } from "./saved-dealers.js"
 * @import { StepRequest } from "./step.js"
 */

const dealMembers = anObject(
  { to: aRecipient },
  { count: anInteger(1), stock: aBoolean, face_up: aBoolean },
);

/** @type {import("./shapes.js").Shape} */
function aDealRequest(request, path) {
  checkOptions(request, ["to", "count", "stock", "face_up"]);
  dealMembers(request, path);
  const hidesTheBoard = request.to === "table" && !request.stock && request.face_up === false;
  const rule = "the table's pile is dealt face up; to keep a card hidden, deal it later";
  demand(!hidesTheBoard, rule, path);
}

const aStep = anObject({}, { deal: aList(aDealRequest), show: aList(anInteger(0)) });

/** @type {(request: StepRequest) => StepRequest} A checked copy. */
export function readStep(request) {
  checkOptions(request, ["deal", "show"]);
  const step = readValue(request);
  aStep(step, "$");
  return step;
}

/**
 * Deal, and then show. Returns the cards that this touches, and changes nothing.
 * @param {Piles} piles
 * @param {Map<number, Placed>} placed the cards so far, by position
 * @param {StepRequest} step
 */
export function placeCards(piles, placed, { deal = [], show = [] }) {
  const layout = layOut(piles);
  const dealt = dealtByPile(layout, placed.keys());
  /** @type {Map<number, Placed>} */
  const touched = new Map();
  deal.forEach(({ to, count = 1, stock, face_up = to === "table" }, index) => {
    const ownPile = layout.find(({ owner }) => owner === to);
    demand(ownPile, "the offer has no such seat", `$.deal[${index}].to`);
    const pile = stock ? layout[layout.length - 1] : ownPile;
    const used = dealt.get(pile) ?? 0;
    const first = pile.start + used;
    if (first + count > pile.end) {
      const name = stock ? "the stock" : `${recipientName(to)}'s pile`;
      throw new OrderError(`${name} has ${counted(pile.end - first, "card")} left, not ${count}`);
    }
    for (let position = first; position < first + count; position++) {
      touched.set(position, { position, to, face_up });
    }
    dealt.set(pile, used + count);
  });
  for (const position of show) {
    const card = touched.get(position) ?? placed.get(position);
    if (!card) throw new OrderError(`position ${position} has not been dealt, so cannot be shown`);
    touched.set(position, { ...card, face_up: true });
  }
  return [...touched.values()];
}
