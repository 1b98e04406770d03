// How often a bid makes, by the hand's value and the bidder's seat. It follows euchre/bid_odds.py.

import BID_ODDS from "../../bid_odds.json" with { type: "json" };

/** @type {Record<string, number[][]>} */
const TABLE = BID_ODDS;
const SEATS = ["dealer", "first seat", "second seat", "third seat"];

/**
 * Each row is in rising order, and its first band also takes any lower value.
 * @param {import("../rules.js").View} view
 * @param {string} suit
 * @param {number} value
 * @param {boolean} alone
 */
export function bandOf(view, suit, value, alone) {
  const bid = suit === view.turned[1] ? "order" : "call";
  const seat = SEATS[(view.seat - view.dealer + 4) % 4];
  const row = TABLE[alone ? `${seat}, ${bid} alone` : `${seat}, ${bid}`];
  const [, bids, made, marches] = row.findLast(([least]) => least <= value) ?? row[0];
  return { bids, made, marches };
}
