// The HTTP calls of docs/table.md, and what they answer.

/**
 * @typedef {[number, string][]} Played
 * @typedef {{hand: number, step: number, action: string | null, by: number | null,
 *   stand_in: boolean, seat: number, dealer: number, turned: string, score: number[],
 *   points: number[], phase: string, turn: number, bids: string[], trump: string | null,
 *   maker: number | null, sitting_out: number | null, trick: Played,
 *   tricks: {plays: Played, winner: number}[],
 *   cards: {card: string, badge: string, why_not: string | null}[], discard: string | null,
 *   bowers: Record<string, string>,
 *   choices: {action: string, name: string}[], duty: string | null, counter: string | null,
 *   news: string[], outcome: string[]}} Frame
 * @typedef {{code: string, version: number, solo: boolean, phase: string, round: number,
 *   seat: number | null, seats: {name: string, bot: string | null, away: boolean, ready: boolean}[],
 *   wait: number, seconds_left: number | null, notice: string, game_id: string | null,
 *   closed: number, frames: Frame[], more: boolean, earlier: Scene | null}} Scene
 * @typedef {{token?: string, body?: object, signal?: AbortSignal}} Request
 */

// The server holds a poll for 20 seconds, so a longer silence is a dead connection.
const PATIENCE_MS = 30_000;
const UNREACHABLE = "The table cannot be reached. Check your connection and try again.";

/** The message is for the player. `status` is the server's, or 0 if it gave no answer. */
export class RoomError extends Error {
  name = "RoomError";

  /**
   * @param {string} message
   * @param {{status?: number, passing?: boolean}} [details]
   */
  constructor(message, { status = 0, passing = false } = {}) {
    super(message);
    this.status = status;
    this.passing = passing;
  }
}

/** @type {(error: unknown) => error is RoomError & {passing: true}} */
export const isPassing = (error) => error instanceof RoomError && error.passing;

/** @param {unknown} error */
export const isUnreachable = (error) => isPassing(error) && !error.status;

/** @param {unknown} error Whether it says that the room, or the seat in it, is no more. */
export const isGone = (error) => error instanceof RoomError && error.status === 404;

/**
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<{text: string, value: any}>}
 */
export async function call(path, { token, body, signal } = {}) {
  let response, text, value;
  try {
    response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { "X-Seat-Token": token }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), ...(signal ? [signal] : [])]),
    });
    text = await response.text();
    // An answer that is not JSON is a proxy's or a captive portal's, and not the operator's word.
    value = JSON.parse(text);
  } catch {
    throw new RoomError(UNREACHABLE, { passing: true });
  }
  if (response.ok) return { text, value };
  const { status } = response;
  throw new RoomError(typeof value?.detail === "string" ? value.detail : UNREACHABLE, {
    status,
    passing: status === 408 || status === 429 || status >= 500,
  });
}

/** @param {number} failures The wait is longer after each. */
export function backOff(failures) {
  const delay = Math.min(5000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((done) => setTimeout(done, delay));
}

/**
 * Repeat a call through passing trouble, until it is answered or the signal is given.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {AbortSignal} signal
 * @param {() => void} [onTrouble]
 */
export async function persist(attempt, signal, onTrouble) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error) || signal.aborted) throw error;
      onTrouble?.();
      await backOff(failures);
    }
  }
}

/** @param {string} code */
export const roomPath = (code) => `/euchre/rooms/${code}`;

/** @param {string} gameId */
export const receiptPath = (gameId) => `/v1/games/${encodeURIComponent(gameId)}`;

/** @returns {Promise<{levels: string[], rules: any, wait: number}>} */
export const about = async () => (await call("/euchre/about")).value;

/**
 * Where other devices reach this server. Only a browser on its own machine is told.
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export const networkUrls = async (signal) =>
  (await persist(() => call("/euchre/network", { signal }), signal)).value.urls;

/**
 * A room as someone without a seat sees it.
 * @param {string} code
 * @returns {Promise<Scene>}
 */
export const peek = async (code) => (await call(roomPath(code))).value;
