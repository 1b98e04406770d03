// One hand of euchre, by the rules of docs/euchre.md. Cards are their labels, such as "JS".

/**
 * @typedef {"order" | "call" | "discard" | "play" | "over"} Phase the first two are bidding rounds
 * @typedef {{seat: number, card: string}} Played
 * @typedef {object} View what one seat knows
 * @property {Phase} phase
 * @property {number} seat
 * @property {number} turn once the hand is over, the winner of the last trick
 * @property {number} dealer
 * @property {string} turned
 * @property {number[]} score before the hand
 * @property {number[]} points none until the hand is over
 * @property {string[]} bids from the dealer's left, passes included
 * @property {string[]} cards its own
 * @property {string[]} allowed on its turn, the suits it may bid or the cards it may give up
 * @property {boolean} stuck whether it must bid
 * @property {string} trump once the bidding is over
 * @property {number} maker once the bidding is over
 * @property {number | undefined} sittingOut
 * @property {string | undefined} discard only for the dealer
 * @property {Played[][]} pastTricks
 * @property {Played[]} trick the one under way
 */

export const SUIT_LETTERS = ["S", "H", "D", "C"];
export const WINNING_SCORE = 10;
const RANKS_RISING = "9TJQKA";
/** @type {Record<string, string>} */
const SAME_COLOUR = { S: "C", C: "S", H: "D", D: "H" };

/** The cards in rising number. */
export const DECK = [...RANKS_RISING].flatMap((rank) => SUIT_LETTERS.map((suit) => rank + suit));

/** @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;

/** @param {string} trump */
export const leftBower = (trump) => `J${SAME_COLOUR[trump]}`;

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

/**
 * The legal actions of a view. A seat that is not on turn has none.
 * @param {Pick<View, "phase" | "allowed" | "stuck">} view
 * @returns {string[]}
 */
export function actionsOf({ phase, allowed, stuck }) {
  if (allowed.length === 0) return [];
  if (phase === "order") return ["pass", "order", "order alone"];
  if (phase === "call") {
    const calls = allowed.flatMap((suit) => [`call ${suit}`, `call ${suit} alone`]);
    return stuck ? calls : ["pass", ...calls];
  }
  return allowed.map((card) => `${phase} ${card}`);
}

/** A hand in progress. `turn` is the seat to act, and `points` is set after the fifth trick. */
export class EuchreHand {
  /** @type {number[] | undefined} */
  points;
  /** @type {Phase} */
  #phase = "order";
  #dealer;
  #held;
  #turned;
  /** @type {string[]} */
  #bids = [];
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
    return actionsOf({ phase: this.#phase, allowed: this.#allowed(), stuck: this.#isStuck() });
  }

  /**
   * What a seat knows, which leaves out the other seats' cards. Later actions do not change it.
   * @param {number[]} score
   * @returns {View}
   */
  view(score, seat = this.turn) {
    const isOnTurn = seat === this.turn;
    return {
      phase: this.#phase,
      seat,
      turn: this.turn,
      dealer: this.#dealer,
      turned: this.#turned,
      score: [...score],
      points: this.points ?? [0, 0],
      bids: [...this.#bids],
      cards: [...this.#held[seat]],
      allowed: isOnTurn ? this.#allowed() : [],
      stuck: isOnTurn && this.#isStuck(),
      trump: this.#trump,
      maker: this.#maker,
      sittingOut: this.#alone ? partnerOf(this.#maker) : undefined,
      discard: seat === this.#dealer ? this.#discard : undefined,
      pastTricks: [...this.#pastTricks],
      trick: [...this.#trick],
    };
  }

  /** @param {string} action one of `legalActions()` */
  apply(action) {
    if (action === "pass") {
      this.#bids.push(action);
      if (this.turn === this.#dealer) this.#phase = "call";
      this.turn = (this.turn + 1) % 4;
    } else if (this.#phase === "order" || this.#phase === "call") this.#bid(action);
    else {
      const card = action.slice(-2);
      this.#held[this.turn] = this.#held[this.turn].filter((other) => other !== card);
      if (this.#phase === "discard") {
        this.#discard = card;
        this.#beginTricks();
      } else this.#play(card);
    }
  }

  /** @param {string} action an order or a call */
  #bid(action) {
    const [verb, suit] = action.split(" ");
    this.#bids.push(action);
    this.#maker = this.turn;
    this.#alone = action.endsWith(" alone");
    this.#trump = verb === "call" ? suit : this.#turned[1];
    if (verb === "call") this.#beginTricks();
    else {
      this.#phase = "discard";
      this.turn = this.#dealer;
      this.#held[this.turn].push(this.#turned);
    }
  }

  /** The suits that the seat to act may bid, or the cards that it may discard or play. */
  #allowed() {
    const turnedSuit = this.#turned[1];
    if (this.#phase === "order") return [turnedSuit];
    if (this.#phase === "call") return SUIT_LETTERS.filter((suit) => suit !== turnedSuit);
    const held = this.#held[this.turn];
    const led = this.#trick[0] && suitOf(this.#trick[0].card, this.#trump);
    const following = held.filter((card) => suitOf(card, this.#trump) === led);
    return following.length > 0 ? following : [...held];
  }

  #isStuck() {
    return this.#phase === "call" && this.turn === this.#dealer;
  }

  #beginTricks() {
    this.#phase = "play";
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
    this.#phase = "over";
    const makers = this.#maker % 2;
    this.points = [0, 0];
    if (this.#won[makers] < 3) this.points[1 - makers] = 2;
    else if (this.#won[makers] < 5) this.points[makers] = 1;
    else this.points[makers] = this.#alone ? 4 : 2;
  }
}
