// Section 1 of the draw protocol: what an announcement and a result may hold.

import { aList, anInteger, anObject, anyText, aText, demand, hexDigits } from "./shapes.js";

/**
 * @typedef {{entries: string[], count: number, distinct?: true, beacon: string, round: number,
 *   label?: string}} DrawOffer
 * @typedef {{entry: number, name: string}} Winner
 * @typedef {{format: string, offer: DrawOffer, beacon_signature?: string,
 *   winners?: Winner[]}} Draw
 */

const MAX_ENTRIES = 1_000_000;

const aDrawOffer = anObject(
  {
    entries: aList(aText(128), 2, MAX_ENTRIES),
    count: anInteger(1),
    beacon: (value, path) => demand(value === "quicknet", "expected quicknet", path),
    round: anInteger(1),
  },
  { distinct: (value, path) => demand(value === true, "expected true", path), label: aText(256) },
);

const drawMembers = anObject(
  { format: aText(), offer: aDrawOffer },
  {
    beacon_signature: hexDigits(96),
    winners: aList(anObject({ entry: anInteger(0), name: anyText })),
  },
);

/** @param {Draw} draw */
export function aDraw(draw) {
  drawMembers(draw, "$");
  const { offer, beacon_signature: signature, winners } = draw;
  const mostWinners = offer.distinct ? new Set(offer.entries).size : offer.entries.length;
  anInteger(1, mostWinners)(offer.count, "$.offer.count");
  demand(!winners || signature, "winners without a beacon_signature", "$");
  demand(!signature || winners, "a beacon_signature without winners", "$");
}
