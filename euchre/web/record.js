// The shapes that docs/euchre.md gives to an offer and to a hand's `play`.

/**
 * @typedef {{action: number, bot: string}} Standin
 * @typedef {{score: number[], actions: string[], points?: number[], standins?: Standin[]}} Play
 * @typedef {{deck: unknown, capacity: number, game?: Record<string, any>,
 *   deal?: {seats: number, cards: number, turned: number}}} Terms
 */

export const HUMAN_SEAT = "human";

/** @type {(value: any, names: string[]) => boolean} */
const hasOnly = (value, names) =>
  typeof value === "object" && !!value && Object.keys(value).every((key) => names.includes(key));

/** @type {(value: unknown) => boolean} */
const isTextList = (value) => Array.isArray(value) && value.every((one) => typeof one === "string");

/** @type {(value: unknown) => boolean} */
const isIntegerPair = (value) =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);

/** @type {(seats: string[], firstDealer: number) => Record<string, any>} */
export const offerTerms = (seats, firstDealer) => ({
  deck: "euchre24",
  capacity: 19,
  deal: { seats: 4, cards: 5, turned: 1, first_dealer: firstDealer },
  game: { name: "euchre/1", seats },
});

/**
 * What keeps an offer from being euchre's, if anything.
 * @param {Terms} offer
 */
export function termsFault({ deck, capacity, deal, game }) {
  if (deck !== "euchre24") return "euchre is played with the deck euchre24";
  if (capacity !== 19) return "a game of euchre has a capacity of 19";
  if (deal?.seats !== 4 || deal.cards !== 5 || deal.turned !== 1) {
    return "euchre deals 5 cards to each of 4 seats and turns 1";
  }
  if (!hasOnly(game, ["name", "seats"]) || !isTextList(game?.seats) || game?.seats.length !== 4) {
    return "the offer's game must have just a name and four seats, each a text";
  }
  return undefined;
}

/**
 * What keeps a value from being a `Play`, if anything.
 * @param {Record<string, any>} play
 */
export function playFault(play) {
  const { score, actions, points, standins = [] } = play;
  if (!hasOnly(play, ["score", "actions", "points", "standins"])) {
    return "the play has a member that euchre does not know";
  }
  if (!isIntegerPair(score)) return "the score must be two integers";
  if (!isTextList(actions)) return "the actions must be a list of texts";
  if (points !== undefined && !isIntegerPair(points)) return "the points must be two integers";
  if (!Array.isArray(standins)) return "the stand-ins must be a list";
  let previous = -1;
  for (const standin of standins) {
    const { action, bot } = standin ?? {};
    if (!hasOnly(standin, ["action", "bot"]) || !Number.isInteger(action)) {
      return "a stand-in must have just an action's place and a bot";
    }
    if (typeof bot !== "string" || bot === HUMAN_SEAT) return "a stand-in must be a bot";
    if (action <= previous || action >= actions.length) {
      return "the stand-ins must name places among the actions, in rising order";
    }
    previous = action;
  }
  return undefined;
}
