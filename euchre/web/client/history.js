// Every game that this browser has played, from what it stored. Only `refresh` needs the server.

import { Player } from "../../../fairdeal/web/protocol/index.js";
import { playFault } from "../record.js";
import { audit } from "./audit.js";
import { codeOf, storedGames } from "./store.js";
import { Witness } from "./witness.js";

/**
 * @typedef {import("./store.js").StoredGame} StoredGame
 * @typedef {ReturnType<typeof describe>} PastGame
 */

/**
 * The score after the receipt's last hand, the side of `seat` first. A receipt that has failed may
 * hold anything.
 * @param {any} receipt
 * @param {number} seat
 */
function scoreIn(receipt, seat) {
  const hands = Array.isArray(receipt?.hands) ? receipt.hands : [];
  const last = hands.findLast((/** @type {any} */ hand) => hand?.play && !playFault(hand.play));
  const { score = [0, 0], points = [0, 0] } = last?.play ?? {};
  return [seat % 2, 1 - (seat % 2)].map((side) => Number(score[side] + points[side]));
}

/** @param {StoredGame} stored */
function describe(stored) {
  const { game, token, began, isLatest } = stored;
  const { ticket } = Player.restore(game.player);
  const seat = ticket.seat ?? 0;
  const canGoOn = isLatest && !game.final && Date.now() / 1000 < (game.offer?.expires ?? Infinity);
  return {
    stored,
    began,
    gameId: ticket.game_id,
    ticket,
    receipt: game.failed ?? game.receipt ?? null,
    final: Boolean(game.final),
    score: scoreIn(JSON.parse(game.receipt ?? "null"), seat),
    /** @type {string[]} Each is "human" or a bot's id. */
    opponents: [1, 3].map((step) => game.offer?.game.seats[(seat + step) % 4]),
    /** @type {string} */
    partner: game.offer?.game.seats[(seat + 2) % 4],
    keyChanged: Boolean(game.earlierKey),
    /** The room's code, if the game can be gone back to. */
    code: canGoOn ? codeOf(token) : null,
  };
}

/** Newest first. */
export const pastGames = async () => (await storedGames()).map(describe);

/**
 * Checks the stored receipt again. What was found wrong during the game counts too.
 * @param {PastGame} past
 * @returns {Promise<{verdict: import("./audit.js").Verdict, problems: string[]}>}
 */
export async function judge({ stored, receipt }) {
  const { verdict, faults } = await audit(receipt ?? "", stored.game, { due: 0, over: false });
  const problems = [...new Set([...stored.problems, ...faults])];
  return { verdict: problems.length ? "failed" : verdict, problems };
}

/**
 * Fetches and stores the latest receipt of a game that was left unfinished. Says whether it came.
 * @param {PastGame} past
 */
export async function refresh({ stored }) {
  const { fetched } = await new Witness(stored.token).check(stored.round, { due: 0, over: false });
  return fetched;
}
