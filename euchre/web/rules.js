// One hand of euchre, by the rules of docs/euchre.md. Cards are their labels, such as "JS".

/**
 * @typedef {"round one" | "discard" | "round two" | "tricks"} Stage
 * @typedef {{seat: number, card: string}} Played
 * @typedef {object} View what the seat to act knows
 * @property {Stage} stage
 * @property {number} seat
 * @property {number} dealer
 * @property {string} turned
 * @property {number[]} score before the hand
 * @property {string[]} cards its own
 * @property {string[]} allowed the suits that it may bid, or the cards that it may discard or play
 * @property {boolean} stuck whether it must bid
 * @property {string} trump once the bidding is over
 * @property {number} maker once the bidding is over
 * @property {number | undefined} sittingOut
 * @property {string | undefined} discard only for the dealer
 * @property {Played[][]} pastTricks
 * @property {Played[]} trick the one under way
 */

const SUIT_LETTERS = ["S", "H", "D", "C"];
const RANKS_RISING = "9TJQKA";
/** @type {Record<string, string>} */
const SAME_COLOUR = { S: "C", C: "S", H: "D", D: "H" };

/** The cards in rising number. */
export const DECK = [...RANKS_RISING].flatMap((rank) => SUIT_LETTERS.map((suit) => rank + suit));

/** @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;

/** @type {(card: string, trump: string) => string} */
export const suitOf = (card, trump) =>
  card[0] === "J" && card[1] === SAME_COLOUR[trump] ? trump : card[1];

/** @type {(card: string, trump: string) => number} */
export function strength(card, trump) {
  const rank = RANKS_RISING.indexOf(card[0]);
  if (suitOf(card, trump) !== trump) return rank;
  if (card[0] === "J") return card[1] === trump ? 100 : 99;
  return 90 + rank;
}

/** @type {(trick: Played[], trump: string) => Played} */
export function winningPlay(trick, trump) {
  const led = suitOf(trick[0].card, trump);
  let [best] = trick;
  for (const next of trick) {
    const suit = suitOf(next.card, trump);
    const canWin = suit === led || suit === trump;
    if (canWin && strength(next.card, trump) > strength(best.card, trump)) best = next;
  }
  return best;
}

/** A hand in progress. `turn` is the seat to act, and `points` is set after the fifth trick. */
export class EuchreHand {
  /** @type {number[] | undefined} */
  points;
  /** @type {Stage} */
  #stage = "round one";
  #dealer;
  #held;
  #turned;
  #trump = "";
  #maker = 0;
  #alone = false;
  /** @type {string | undefined} */
  #discard;
  /** @type {Played[][]} */
  #pastTricks = [];
  /** @type {Played[]} */
  #trick = [];
  #won = [0, 0];

  /**
   * @param {number} dealer
   * @param {string[][]} dealt
   * @param {string} turned
   */
  constructor(dealer, dealt, turned) {
    this.#dealer = dealer;
    this.#held = dealt.map((cards) => [...cards]);
    this.#turned = turned;
    this.turn = (dealer + 1) % 4;
  }

  /** @returns {string[]} */
  legalActions() {
    if (this.points) return [];
    const allowed = this.#allowed();
    switch (this.#stage) {
      case "round one":
        return ["pass", "order", "order alone"];
      case "discard":
        return allowed.map((card) => `discard ${card}`);
      case "round two": {
        const calls = allowed.flatMap((suit) => [`call ${suit}`, `call ${suit} alone`]);
        return this.turn === this.#dealer ? calls : ["pass", ...calls];
      }
      case "tricks":
        return allowed.map((card) => `play ${card}`);
    }
  }

  /**
   * What the seat to act knows, which leaves out the other seats' cards.
   * @param {number[]} score
   * @returns {View}
   */
  view(score) {
    const isDealer = this.turn === this.#dealer;
    return {
      stage: this.#stage,
      seat: this.turn,
      dealer: this.#dealer,
      turned: this.#turned,
      score,
      cards: [...this.#held[this.turn]],
      allowed: this.#allowed(),
      stuck: isDealer && this.#stage === "round two",
      trump: this.#trump,
      maker: this.#maker,
      sittingOut: this.#alone ? partnerOf(this.#maker) : undefined,
      discard: isDealer ? this.#discard : undefined,
      pastTricks: [...this.#pastTricks],
      trick: [...this.#trick],
    };
  }

  /** @param {string} action one of `legalActions()` */
  apply(action) {
    if (action === "pass") {
      if (this.turn === this.#dealer) this.#stage = "round two";
      this.turn = (this.turn + 1) % 4;
    } else if (this.#stage === "round one" || this.#stage === "round two") this.#bid(action);
    else {
      const card = action.slice(-2);
      this.#held[this.turn] = this.#held[this.turn].filter((other) => other !== card);
      if (this.#stage === "discard") {
        this.#discard = card;
        this.#beginTricks();
      } else this.#play(card);
    }
  }

  /** @param {string} action an order or a call */
  #bid(action) {
    const [verb, suit] = action.split(" ");
    this.#maker = this.turn;
    this.#alone = action.endsWith(" alone");
    this.#trump = verb === "call" ? suit : this.#turned[1];
    if (verb === "call") this.#beginTricks();
    else {
      this.#stage = "discard";
      this.turn = this.#dealer;
      this.#held[this.turn].push(this.#turned);
    }
  }

  /** The suits that the seat to act may bid, or the cards that it may discard or play. */
  #allowed() {
    const turnedSuit = this.#turned[1];
    if (this.#stage === "round one") return [turnedSuit];
    if (this.#stage === "round two") return SUIT_LETTERS.filter((suit) => suit !== turnedSuit);
    const held = this.#held[this.turn];
    const led = this.#trick[0] && suitOf(this.#trick[0].card, this.#trump);
    const following = held.filter((card) => suitOf(card, this.#trump) === led);
    return following.length > 0 ? following : [...held];
  }

  #beginTricks() {
    this.#stage = "tricks";
    this.turn = this.#leftOf(this.#dealer);
  }

  /** @param {number} seat */
  #leftOf(seat) {
    const next = (seat + 1) % 4;
    return this.#alone && next === partnerOf(this.#maker) ? (next + 1) % 4 : next;
  }

  /** @param {string} card */
  #play(card) {
    this.#trick.push({ seat: this.turn, card });
    this.turn = this.#leftOf(this.turn);
    if (this.#trick.length < (this.#alone ? 3 : 4)) return;
    this.turn = winningPlay(this.#trick, this.#trump).seat;
    this.#pastTricks.push(this.#trick);
    this.#trick = [];
    this.#won[this.turn % 2]++;
    if (this.#pastTricks.length < 5) return;
    const makers = this.#maker % 2;
    this.points = [0, 0];
    if (this.#won[makers] < 3) this.points[1 - makers] = 2;
    else if (this.#won[makers] < 5) this.points[makers] = 1;
    else this.points[makers] = this.#alone ? 4 : 2;
  }
}
