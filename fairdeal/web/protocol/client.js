// The operator's client for the receipt service. It holds a token, so it belongs on a server.

import { typedHash } from "./documents.js";
import { randomDigits } from "./hashing.js";
import { Connection } from "./service-calls.js";

export { ServiceError } from "./service-calls.js";

/**
 * @typedef {import("./documents.js").Receipt} Receipt
 * @typedef {import("./private-documents.js").PrivateReceipt} PrivateReceipt
 * @typedef {Required<import("./private-documents.js").SeenCard>} Card
 * @typedef {{idempotencyKey?: string, [member: string]: unknown}} Terms
 * @typedef {{to: number | "table", count?: number, stock?: boolean, face_up?: boolean}} Dealing
 */

/**
 * @param {"v1" | "v2"} version
 * @param {string} gameId
 * @param {(string | number)[]} rest
 */
function gamePath(version, gameId, ...rest) {
  const parts = [version, "games", typedHash(gameId, "a game id"), ...rest];
  return `/${parts.map(encodeURIComponent).join("/")}`;
}

/**
 * @param {Connection} connection
 * @param {"v1" | "v2"} version
 * @param {Terms} terms
 */
function postOffer(connection, version, { idempotencyKey, ...terms }) {
  return connection.call("POST", `/${version}/games`, terms, {
    // Encoded so that any text can be a key, which a header could not carry.
    "Idempotency-Key": encodeURIComponent(idempotencyKey ?? randomDigits()),
  });
}

/**
 * @param {Connection} connection
 * @param {"v1" | "v2"} version
 * @param {string} [state]
 * @returns {AsyncGenerator<Record<string, any>>}
 */
async function* listGames(connection, version, state) {
  const query = new URLSearchParams(state ? { state } : {});
  for (;;) {
    const { games, next } = await connection.call("GET", `/${version}/games?${query}`);
    yield* games;
    if (!next) return;
    query.set("after", next);
  }
}

/** The cards are in a private field, so that a step cannot be sent or logged whole by mistake. */
class Step {
  #answer;

  /** @param {{cards: Card[], public: PrivateReceipt, seats: PrivateReceipt[]}} answer */
  constructor(answer) {
    this.#answer = answer;
  }

  /**
   * The receipt to send to this seat, and to no other.
   * @param {number} seat
   */
  forSeat(seat) {
    const receipt = Number.isInteger(seat) && this.#answer.seats[seat];
    if (!receipt) throw new RangeError(`this game has no seat ${seat}`);
    return receipt;
  }

  /** The receipt for onlookers. */
  get public() {
    return this.#answer.public;
  }

  /** Every card with its label, for the operator alone. */
  get cards() {
    return this.#answer.cards;
  }

  get positions() {
    return this.cards.map((card) => card.position);
  }
}

/** The calls for `fairdeal/2` games. */
class PrivateCalls {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {string | string[]} deck
   * @param {{seats: number[], table?: number, stock?: number}} piles
   * @param {Terms} [terms]
   * @returns {Promise<{game_id: string, receipt: PrivateReceipt}>}
   */
  async offer(deck, piles, terms) {
    return postOffer(this.#connection, "v2", { ...terms, deck, piles });
  }

  /** @type {(gameId: string, seeds: string[]) => Promise<PrivateReceipt>} */
  async takeSeeds(gameId, seeds) {
    return this.#connection.call("PUT", gamePath("v2", gameId, "seeds"), { player_seeds: seeds });
  }

  /**
   * @param {string} gameId
   * @param {number} n the next step, counted from 1
   * @param {{deal?: Dealing[], show?: number[]}} [step]
   */
  async step(gameId, n, step = {}) {
    return new Step(await this.#connection.call("PUT", gamePath("v2", gameId, "steps", n), step));
  }

  /** @type {(gameId: string, ended?: string, play?: object) => Promise<PrivateReceipt>} */
  async end(gameId, ended = "finished", play = undefined) {
    return this.#connection.call("PUT", gamePath("v2", gameId, "end"), { ended, play });
  }

  /** @type {(gameId: string) => Promise<PrivateReceipt>} */
  async receipt(gameId) {
    return this.#connection.call("GET", gamePath("v2", gameId));
  }

  /** @type {(gameId: string, seat: number) => Promise<PrivateReceipt>} */
  async seatReceipt(gameId, seat) {
    return this.#connection.call("GET", gamePath("v2", gameId, "seats", seat));
  }

  /** @param {string} [state] */
  games(state) {
    return listGames(this.#connection, "v2", state);
  }
}

/** The calls for `fairdeal/1` games, with those for `fairdeal/2` under `private`. */
export class Client {
  #connection;

  /**
   * @param {string | URL} url
   * @param {string | null} [token]
   * @param {import("./service-calls.js").ClientOptions} [options] `timeout` is in seconds
   */
  constructor(url, token, options = {}) {
    this.#connection = new Connection(url, token, options);
    this.private = new PrivateCalls(this.#connection);
  }

  /**
   * @param {string | string[]} deck
   * @param {Terms} [terms]
   * @returns {Promise<{game_id: string, receipt: Receipt}>}
   */
  async offer(deck, terms) {
    return postOffer(this.#connection, "v1", { ...terms, deck });
  }

  /** @type {(gameId: string, seeds: string[]) => Promise<Receipt>} */
  async takeSeeds(gameId, seeds) {
    return this.#connection.call("PUT", gamePath("v1", gameId, "seeds"), { player_seeds: seeds });
  }

  /** @type {(gameId: string, n: number) => Promise<{n: number} & import("./documents.js").Cards>} */
  async deal(gameId, n) {
    return this.#connection.call("PUT", gamePath("v1", gameId, "hands", n));
  }

  /** @type {(gameId: string, n: number, play?: object) => Promise<Receipt>} */
  async close(gameId, n, play) {
    return this.#connection.call("PUT", gamePath("v1", gameId, "hands", n, "close"), { play });
  }

  /** @type {(gameId: string, ended?: string) => Promise<Receipt>} */
  async reveal(gameId, ended = "finished") {
    return this.#connection.call("PUT", gamePath("v1", gameId, "reveal"), { ended });
  }

  /** @type {(gameId: string) => Promise<Receipt>} */
  async receipt(gameId) {
    return this.#connection.call("GET", gamePath("v1", gameId));
  }

  /** @param {string} [state] */
  games(state) {
    return listGames(this.#connection, "v1", state);
  }

  /** @type {(operator: string) => Promise<string[]>} */
  async keys(operator) {
    const path = `/v1/operators/${encodeURIComponent(operator)}/keys`;
    return (await this.#connection.call("GET", path)).keys;
  }
}
