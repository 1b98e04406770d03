// The nonces of each seed pair: whether one has two results, and how many are missing.

import { addToGroup } from "../protocol/pool.js";
import { UNSEEN } from "./bets.js";
import { hasDealer, seats } from "./comparing.js";
import { commitment } from "./deals.js";
import { finding } from "./findings.js";
import { SCHEMES } from "./schemes.js";

/**
 * @import { Bet, Cards } from "./bets.js"
 * @import { Finding } from "./findings.js"
 */

const MAX_GAPS_SHOWN = 8;

/**
 * The order of the draw, as far as the record alone shows it with no gap.
 * @type {(bet: Bet) => string}
 */
function drawOrder({ scheme, cards, hands: statements }) {
  if (cards.length || !scheme) return cards.join(" ");
  if (!scheme.seating.established && scheme.game !== "videopoker") return "";
  /** @type {Cards} */
  const known = [];
  for (const hands of statements) {
    hands.drawn.forEach((card, place) => (known[place] = card));
    if (scheme.game === "videopoker") hands.dealt.forEach((card, place) => (known[place] = card));
    for (const { stated, places } of hasDealer(scheme) ? seats(hands, scheme) : []) {
      places.forEach((place, i) => (known[place] = stated[i]));
    }
  }
  const gap = known.findIndex((card) => !card || card === UNSEEN);
  return (gap < 0 ? known : known.slice(0, gap)).join(" ");
}

/** @type {(bet: Bet, schemes?: string[]) => string | undefined} */
function seedPair({ hash, serverSeed, clientSeed }, schemes = []) {
  if (!hash && !serverSeed) return;
  const spelling = SCHEMES.get(schemes[0])?.seed_as ?? "text";
  return JSON.stringify([hash ?? commitment(serverSeed ?? "", spelling), clientSeed]);
}

export class Nonces {
  /** @type {Map<string, {cards: string, source: string}>} */
  #results = new Map();
  /** @type {Map<string, number[]>} By seed pair, since games that share one fill each other's gaps. */
  #used = new Map();
  /** @type {Map<string, number[]>} */
  #ofOtherGames = new Map();

  /** @param {Bet} bet */
  addOtherGame(bet) {
    const seeds = seedPair(bet);
    if (seeds && bet.nonce !== null) addToGroup(this.#ofOtherGames, seeds, bet.nonce);
  }

  /**
   * Record a bet, and say if its nonce had another result before.
   * @type {(bet: Bet, schemes: string[]) => Finding[]}
   */
  conflicts(bet, schemes) {
    const { nonce } = bet;
    const seeds = seedPair(bet, schemes);
    if (nonce === null || !seeds) return [];
    addToGroup(this.#used, seeds, nonce);
    const game = schemes.length ? schemes : (bet.game ?? "");
    const key = JSON.stringify([game, seeds, nonce]);
    const cards = drawOrder(bet);
    const before = this.#results.get(key);
    // One record may show more of a bet's cards than another, and still agree with it.
    if (!before || cards.startsWith(before.cards)) {
      this.#results.set(key, { cards, source: bet.source });
    } else if (!before.cards.startsWith(cards)) {
      const both = { cards, before: before.cards, source: before.source };
      return [finding("nonce_conflict", { nonce, ...both })];
    }
    return [];
  }

  /** A note of each seed pair that has gaps between its first and last bet, and the nonces in all. */
  gaps() {
    const notes = [];
    let missing = 0;
    for (const [seeds, nonces] of this.#used) {
      const [first, last] = [Math.min(...nonces), Math.max(...nonces)];
      const others = (this.#ofOtherGames.get(seeds) ?? []).filter((n) => first < n && n < last);
      const used = [...new Set([...nonces, ...others])].sort((a, b) => a - b);
      missing += last - first + 1 - used.length;
      const gaps = used.slice(1).flatMap((nonce, i) => {
        const [from, to] = [used[i] + 1, nonce - 1];
        return from > to ? [] : from < to ? `${from} to ${to}` : `${from}`;
      });
      if (!gaps.length) continue;
      const [hash, client_seed] = JSON.parse(seeds);
      const more = gaps.length > MAX_GAPS_SHOWN ? " and more" : "";
      const shown = gaps.slice(0, MAX_GAPS_SHOWN).join(", ") + more;
      notes.push(finding("nonce_gap", { hash: hash.slice(0, 12), client_seed, nonces: shown }));
    }
    return { notes, missing };
  }
}
