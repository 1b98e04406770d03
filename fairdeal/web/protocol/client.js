// The operator's client for the receipt service. It holds a token, so it belongs on a server.

import { typedHash } from "./documents.js";
import { randomDigits } from "./hashing.js";
import { checkOptions } from "./options.js";
import { Connection } from "./service-calls.js";
import { Step } from "./step.js";

export { ServiceError } from "./service-calls.js";

/**
 * @import { Ending, Receipt, Terms } from "./documents.js"
 * @import { PrivateReceipt, PrivateTerms } from "./private-documents.js"
 * @typedef {{idempotencyKey?: string}} RepeatOption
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
 * @param {RepeatOption & Record<string, unknown>} terms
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

/** The calls for `fairdeal/2` games. */
class PrivateCalls {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {string | readonly string[]} deck
   * @param {import("./piles.js").GivenPiles} piles
   * @param {PrivateTerms & RepeatOption} [terms]
   * @returns {Promise<{game_id: string, receipt: PrivateReceipt}>}
   */
  async offer(deck, piles, terms = {}) {
    checkOptions(terms, ["seals", "reveal", "game", "expires", "label", "idempotencyKey"]);
    return postOffer(this.#connection, "v2", { ...terms, deck, piles });
  }

  /** @type {(gameId: string, seeds: string[]) => Promise<PrivateReceipt>} */
  async takeSeeds(gameId, seeds) {
    return this.#connection.call("PUT", gamePath("v2", gameId, "seeds"), { player_seeds: seeds });
  }

  /**
   * @param {string} gameId
   * @param {number} n the next step, counted from 1
   * @param {import("./step.js").StepRequest} [step]
   */
  async step(gameId, n, step = {}) {
    checkOptions(step, ["deal", "show"]);
    const answer = await this.#connection.call("PUT", gamePath("v2", gameId, "steps", n), step);
    const { cards, seats } = answer;
    return new Step(cards, seats.length, (seat) =>
      seat === undefined ? answer.public : seats[seat],
    );
  }

  /** @type {(gameId: string, ended?: Ending, play?: object) => Promise<PrivateReceipt>} */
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
   * @param {string | readonly string[]} deck
   * @param {Terms & RepeatOption} [terms]
   * @returns {Promise<{game_id: string, receipt: Receipt}>}
   */
  async offer(deck, terms = {}) {
    const known = ["capacity", "deal", "seals", "game", "expires", "label", "idempotencyKey"];
    checkOptions(terms, known);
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

  /** @type {(gameId: string, ended?: Ending) => Promise<Receipt>} */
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
