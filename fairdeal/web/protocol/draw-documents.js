// Section 1 of the draw protocol: what an announcement and a result may hold, in each version.

import { aList, anInteger, anObject, anyText, aText, demand, hexDigits } from "./shapes.js";

/**
 * @typedef {{entries: string[], distinct?: true, beacon: string, round: number,
 *   label?: string}} CommonTerms
 * @typedef {{name: string, count: number}} Prize
 * @typedef {CommonTerms & {count: number}} DrawOffer1
 * @typedef {CommonTerms & {chances?: number[], prizes: Prize[]}} DrawOffer2
 * @typedef {DrawOffer1 | DrawOffer2} DrawOffer
 * @typedef {{entry: number, name: string, prize?: string}} Winner `prize` is in version 2
 * @typedef {{format: string, offer: DrawOffer, beacon_signature?: string,
 *   winners?: Winner[]}} Draw
 * @typedef {import("./shapes.js").Shape} Shape
 */

const MAX_ENTRIES = 1_000_000;
export const MAX_CHANCES = 1_000_000;
export const MAX_PRIZES = 1000;

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
const anOfferWith = (required, optional) =>
  anObject(
    {
      entries: aList(aText(128), 2, MAX_ENTRIES),
      beacon: (value, path) => demand(value === "quicknet", "expected quicknet", path),
      round: anInteger(1),
      ...required,
    },
    {
      distinct: (value, path) => demand(value === true, "expected true", path),
      label: aText(256),
      ...optional,
    },
  );

/** @type {(offer: Shape, winner: Shape) => Shape} */
const aDocumentWith = (offer, winner) => (draw, path) => {
  const result = { beacon_signature: hexDigits(96), winners: aList(winner) };
  anObject({ format: aText(), offer }, result)(draw, path);
  const { beacon_signature: signature, winners } = draw;
  demand(!winners || signature, "winners without a beacon_signature", path);
  demand(!signature || winners, "a beacon_signature without winners", path);
};

const version1Members = aDocumentWith(
  anOfferWith({ count: anInteger(1) }),
  anObject({ entry: anInteger(0), name: anyText }),
);

const version2Members = aDocumentWith(
  anOfferWith(
    { prizes: aList(anObject({ name: aText(128), count: anInteger(1) }), 1, MAX_PRIZES) },
    { chances: aList(anInteger(1)) },
  ),
  anObject({ entry: anInteger(0), name: anyText, prize: anyText }),
);

/** @param {{offer: DrawOffer1}} draw */
export function aDraw1(draw) {
  version1Members(draw, "$");
  const { entries, count, distinct } = draw.offer;
  anInteger(1, distinct ? new Set(entries).size : entries.length)(count, "$.offer.count");
}

/** @param {{offer: DrawOffer2}} draw */
export function aDraw2(draw) {
  version2Members(draw, "$");
  const { entries, chances = entries.map(() => 1), prizes, distinct } = draw.offer;
  demand(new Set(entries).size === entries.length, "two entries are the same", "$.offer.entries");
  demand(chances.length === entries.length, "expected one for each entry", "$.offer.chances");
  const total = sum(chances);
  demand(total <= MAX_CHANCES, `they add up to more than ${MAX_CHANCES}`, "$.offer.chances");
  const places = distinct ? entries.length : total;
  const winners = sum(prizes.map(({ count }) => count));
  demand(winners <= places, `their counts add up to more than ${places}`, "$.offer.prizes");
}
