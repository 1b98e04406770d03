// One hand of euchre, by the rules of docs/euchre.md. Cards are their labels, such as "JS".

const SUIT_LETTERS = ["S", "H", "D", "C"];
const RANKS_RISING = "9TJQKA";
/** @type {Record<string, string>} */
const SAME_COLOUR = { S: "C", C: "S", H: "D", D: "H" };

/** A hand in progress. `turn` is the seat to act, and `points` is set after the fifth trick. */
export class EuchreHand {
  /** @type {number[] | undefined} */
  points;
  /** @type {"round one" | "discard" | "round two" | "tricks"} */
  #stage = "round one";
  #dealer;
  #held;
  #turned;
  #trump = "";
  #maker = 0;
  #alone = false;
  /** @type {{seat: number, card: string}[]} */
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
    const held = this.#held[this.turn];
    switch (this.#stage) {
      case "round one":
        return ["pass", "order", "order alone"];
      case "discard":
        return held.map((card) => `discard ${card}`);
      case "round two": {
        const suits = SUIT_LETTERS.filter((suit) => suit !== this.#turned[1]);
        const calls = suits.flatMap((suit) => [`call ${suit}`, `call ${suit} alone`]);
        return this.turn === this.#dealer ? calls : ["pass", ...calls];
      }
      case "tricks": {
        const led = this.#trick[0] && this.#suitOf(this.#trick[0].card);
        const following = held.filter((card) => this.#suitOf(card) === led);
        return (following.length > 0 ? following : held).map((card) => `play ${card}`);
      }
    }
  }

  /** @param {string} action one of `legalActions()` */
  apply(action) {
    const [verb, object] = action.split(" ");
    if (verb === "pass") {
      if (this.turn === this.#dealer) this.#stage = "round two";
      this.turn = (this.turn + 1) % 4;
    } else if (verb === "order" || verb === "call") {
      this.#maker = this.turn;
      this.#alone = action.endsWith(" alone");
      this.#trump = verb === "call" ? object : this.#turned[1];
      if (verb === "call") this.#beginTricks();
      else {
        this.#stage = "discard";
        this.turn = this.#dealer;
        this.#held[this.turn].push(this.#turned);
      }
    } else {
      this.#held[this.turn] = this.#held[this.turn].filter((card) => card !== object);
      if (verb === "discard") this.#beginTricks();
      else this.#play(object);
    }
  }

  #beginTricks() {
    this.#stage = "tricks";
    this.turn = this.#leftOf(this.#dealer);
  }

  /** @param {number} seat */
  #leftOf(seat) {
    const next = (seat + 1) % 4;
    return this.#alone && next === (this.#maker + 2) % 4 ? (next + 1) % 4 : next;
  }

  /** @param {string} card */
  #suitOf(card) {
    return card === `J${SAME_COLOUR[this.#trump]}` ? this.#trump : card[1];
  }

  /** @param {string} card */
  #strength(card) {
    const rank = RANKS_RISING.indexOf(card[0]);
    const suit = this.#suitOf(card);
    if (suit !== this.#trump) return suit === this.#suitOf(this.#trick[0].card) ? rank : -1;
    if (card[0] !== "J") return 10 + rank;
    return card[1] === this.#trump ? 21 : 20;
  }

  /** @param {string} card */
  #play(card) {
    this.#trick.push({ seat: this.turn, card });
    this.turn = this.#leftOf(this.turn);
    if (this.#trick.length < (this.#alone ? 3 : 4)) return;
    this.turn = this.#trick.reduce((best, next) =>
      this.#strength(next.card) > this.#strength(best.card) ? next : best,
    ).seat;
    this.#trick = [];
    this.#won[this.turn % 2]++;
    if (this.#won[0] + this.#won[1] < 5) return;
    const makers = this.#maker % 2;
    this.points = [0, 0];
    if (this.#won[makers] < 3) this.points[1 - makers] = 2;
    else if (this.#won[makers] < 5) this.points[makers] = 1;
    else this.points[makers] = this.#alone ? 4 : 2;
  }
}
