// What a spreadsheet does to a seed that it takes for a number, and what the seed may have been.

import { message } from "./findings.js";

/**
 * @typedef {object} Repair
 * @property {{serverSeed: string, clientSeed: string}} seeds
 * @property {string} how Completes "it would fit".
 */

const MAX_LOST_ZEROS = 12;
// Spreadsheets keep 15 digits of a number, and show a long one as 1.23E+20.
const ROUNDED_NUMBER = /^(?:\d(?:[.,]\d+)?e\+\d+|[1-9]\d{14}0+)$/i;
// These marks keep a spreadsheet from reading a cell as a number.
const MARKED = /^(?:="(.+)"|'(.+))$/;
const SHORT_HEX = /^[0-9a-f]{1,63}$/i;

/** @type {(seed: string) => boolean} */
export const isRounded = (seed) => ROUNDED_NUMBER.test(seed);

/** @type {(seed: string) => boolean} */
export const couldBeDamaged = (seed) =>
  SHORT_HEX.test(seed) || MARKED.test(seed) || isRounded(seed);

/** @type {(seed: string) => string} */
const unmarked = (seed) => seed.replace(MARKED, "$1$2");

/** @type {(seed: string) => string[]} */
function withZeros(seed) {
  if (!SHORT_HEX.test(seed)) return [];
  return Array.from({ length: MAX_LOST_ZEROS }, (_, i) => "0".repeat(i + 1) + seed);
}

/**
 * Each pair of seeds that a spreadsheet could have saved as these.
 * @type {(server: string, client: string) => Repair[]}
 */
export function repairsOf(server, client) {
  const found = [];
  if (MARKED.test(server) || MARKED.test(client)) {
    const how = message("changes", "marks");
    found.push({ seeds: { serverSeed: unmarked(server), clientSeed: unmarked(client) }, how });
  }
  for (const seed of withZeros(client)) {
    const how = message("changes", "zeros", { which: "client", seed });
    found.push({ seeds: { serverSeed: server, clientSeed: seed }, how });
  }
  for (const seed of withZeros(server)) {
    const how = message("changes", "zeros", { which: "server", seed });
    found.push({ seeds: { serverSeed: seed, clientSeed: client }, how });
  }
  return found;
}
