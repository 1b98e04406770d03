// Each scheme's traits, as in fairdeal/external/sites/schemes.py.

import { DEALS } from "./deals.js";

/**
 * @typedef {object} Scheme
 * @property {string} name
 * @property {"blackjack" | "baccarat" | "videopoker" | "hilo"} game
 * @property {string} order Who gets the cards, as they are drawn.
 * @property {boolean} live Checked against rounds captured on the site.
 * @property {import("./deals.js").Deal} deal
 * @property {number} shown How many cards to show of a round that gives none.
 * @property {number} most How many cards a round can draw.
 * @property {import("./deals.js").Spelling} seedAs In the commitment.
 * @property {import("./deals.js").Spelling} keyAs In the draw.
 * @property {{player: number[], dealer: number[]}} seating The places of the opening hands.
 * @property {boolean} [seatingInferred]
 * @property {boolean} [splitDrawsFirst]
 * @property {boolean} [undrawnStartCard]
 * @property {number} [seedLength] If set, the scheme is guessed only for seeds of this length.
 * @property {boolean} [biased]
 */

/** @type {Record<string, Partial<Scheme>>} */
const GAMES = {
  blackjack: { order: "player, up card, player, hole card, then as played" },
  baccarat: { order: "player, banker, player, banker, then any third cards", shown: 6 },
  videopoker: { order: "the hand of five, then the replacements", most: 52 },
  hilo: { order: "one card after another" },
};
const USUAL = { shown: 10, most: 416, seedAs: "text", keyAs: "text", live: true };
const ALTERNATE = { player: [0, 2], dealer: [1, 3] };
const STAKE = { seating: { player: [0, 1], dealer: [2, 3] }, seatingInferred: true, live: false };
const STAKE_ORDER =
  "the first two seem to be the player's and the next two the house's, but that is " +
  "inferred and other verifiers disagree";

/**
 * A name's second word is its game.
 * @type {(name: string, deal: Scheme["deal"], traits?: Partial<Scheme>) => Scheme}
 */
function scheme(name, deal, traits) {
  const game = name.split("-")[1];
  /** @type {any} */
  const whole = { name, game, deal, seating: ALTERNATE, ...USUAL, ...GAMES[game], ...traits };
  return whole;
}

const BCGAME_2019 = scheme("bcgame-videopoker-2019", DEALS.bcgameVideoPoker2019, { biased: true });

/** @type {Map<string, Scheme>} */
export const SCHEMES = new Map(
  [
    scheme("stake-blackjack", DEALS.stakeEndless, { ...STAKE, order: STAKE_ORDER }),
    scheme("stake-hilo", DEALS.stakeEndless, STAKE),
    scheme("stake-baccarat", DEALS.stakeEndless, { ...STAKE, order: STAKE_ORDER }),
    scheme("stake-videopoker", DEALS.stakeVideoPoker, STAKE),
    scheme("duel-blackjack", DEALS.duelBlackjack, { seedAs: "hex", keyAs: "hex" }),
    scheme("duel-videopoker", DEALS.duelVideoPoker, {
      order: `${GAMES.videopoker.order}, leftmost discard first`,
      seedAs: "hex",
      keyAs: "hex",
    }),
    scheme("bcgame-videopoker", DEALS.bcgameVideoPoker, { biased: true }),
    BCGAME_2019,
    scheme("bcgame-baccarat", DEALS.bcgameBaccarat, { most: 104, biased: true }),
    scheme("housebets-baccarat", DEALS.housebetsBaccarat),
    scheme("housebets-hilo", DEALS.housebetsHilo, {
      order: `${GAMES.hilo.order}; the start card comes from the browser and is not drawn`,
      undrawnStartCard: true,
    }),
    scheme("liqd-blackjack", DEALS.liqdBlackjack, {
      order: `${GAMES.blackjack.order}; after a split the second hand draws first`,
      splitDrawsFirst: true,
      keyAs: "hex",
      seedLength: 32,
    }),
  ].map((each) => [each.name, each]),
);

// A site's record names its game, but not which of the site's rules was then in use.
export const EARLIER_RULES = [
  { of: "bcgame-videopoker", when: "until 8 April 2020", rule: BCGAME_2019 },
  {
    of: "bcgame-videopoker",
    when: "from April 2020 to December 2021",
    rule: scheme("bcgame-videopoker", DEALS.bcgameVideoPoker2020),
  },
];
