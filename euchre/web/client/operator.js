// Whoever deals a seat's games: a room on the server, or this browser. The seat treats both alike.

import { LocalOperator } from "../local/operator.js";
import { call, peek, receiptPath, roomPath } from "./calls.js";
import { isLocal } from "./store.js";

/**
 * @import { Scene } from "./calls.js"
 * @typedef {{version: number, round: number, hand: number, step: number}} Cursor
 *   The last scene and frame that a seat has.
 * @typedef {{do: string} & Record<string, any>} Command One of those in docs/table.md.
 * @typedef {{action: string, advice: string, stakes: string, values: any[]}} Hint
 * @typedef {object} Operator
 * @property {(after: Cursor, signal: AbortSignal) => Promise<Scene>} look waits for a new version
 * @property {() => Promise<Scene>} peek answers at once, with no frames
 * @property {(command: Command, signal?: AbortSignal) => Promise<unknown>} send
 * @property {() => Promise<Hint>} hint
 * @property {(gameId: string, signal?: AbortSignal) => Promise<string>} receipt as JSON text
 */

/** @type {(token: string, code: string) => Operator} */
const roomOperator = (token, code) => ({
  async look({ version, round, hand, step }, signal) {
    const search = `version=${version}&round=${round}&hand=${hand}&step=${step}`;
    return (await call(`${roomPath(code)}?${search}`, { token, signal })).value;
  },
  peek: () => peek(code),
  send: (body, signal) => call(roomPath(code), { token, body, signal }),
  hint: async () => (await call(`${roomPath(code)}/hint`, { token })).value,
  receipt: async (gameId, signal) => (await call(receiptPath(gameId), { signal })).text,
});

/**
 * @param {string} token
 * @param {string} [code] A receipt outlives its room, and needs none.
 * @returns {Operator}
 */
export const operatorOf = (token, code = "") =>
  isLocal(token) ? new LocalOperator(token) : roomOperator(token, code);
