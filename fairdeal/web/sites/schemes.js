// The sites' schemes, as schemes.json describes them for this code and for Python.

import data from "../../external/sites/schemes.json" with { type: "json" };
import { DEALS } from "./deals.js";

/**
 * @typedef {object} Scheme The class of this name in schemes.py explains each trait.
 * @property {string} name
 * @property {"blackjack" | "baccarat" | "videopoker" | "hilo"} game
 * @property {import("./deals.js").Deal} deal
 * @property {string} order
 * @property {{player: number[], dealer: number[], established: boolean,
 *   split_draws_first?: boolean}} seating
 * @property {boolean} [undrawn_start_card]
 * @property {import("./deals.js").Spelling} seed_as
 * @property {import("./deals.js").Spelling} key_as
 * @property {number} [seed_length]
 * @property {number} shown
 * @property {number} most
 * @property {string} fairness
 * @property {boolean} [biased]
 */

/** @type {Record<string, any>} */
const { usual, games, sites } = data;

/** @type {Map<string, Scheme>} */
export const SCHEMES = new Map();
for (const [name, own] of Object.entries(data.schemes)) {
  const [site, game] = name.split("-");
  const traits = { name, game, ...usual, ...games[game], ...sites[site], ...own };
  SCHEMES.set(name, { ...traits, deal: DEALS[traits.deal] });
}

/**
 * A site's record names its game, but not the rule of the time.
 * @type {(name: string | null) => {when: string, deal: Scheme["deal"]}[]}
 */
export const earlierRules = (name) =>
  data.earlier_rules
    .filter(({ of }) => of === name)
    .map(({ when, deal }) => ({ when, deal: DEALS[deal] }));
