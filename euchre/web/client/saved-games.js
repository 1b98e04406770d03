// All of this browser's tickets and receipts, as one file for `fairdeal verify --mine`.

import { Sitting } from "../../../fairdeal/web/protocol/index.js";
import { pastGames } from "./history.js";

/**
 * The games, oldest first, as saved sittings. Those hold each receipt as a string that is read only
 * as a receipt, so nothing that the operator sent can pass for the person's ticket. Each game has a
 * sitting to itself, since an operator can repeat a game id, which one sitting may not hold twice.
 */
export async function savedGames() {
  return (await pastGames()).reverse().map(({ ticket, stored: { game } }) => {
    const receipts = new Set([game.passed, game.failed, game.receipt].filter(Boolean));
    return { ...new Sitting().toJSON(), games: [{ ticket, receipts: [...receipts] }] };
  });
}
