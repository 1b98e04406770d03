// The checkers and seat names of the installed games. Each game's script hands over its own.

/** @import { SeatNames } from "./seats.js" */

/** @type {{checkers: Record<string, import("../protocol/judging.js").Checker>, seatNames: SeatNames}} */
export const installed = { checkers: {}, seatNames: {} };

/**
 * verifier_page.py ends each game's script with a call of this, so an error stops only that script.
 * @param {typeof installed.checkers} checkers
 * @param {SeatNames} seatNames
 * @param {string[]} otherGames their names, for which this script may not answer
 */
export function addGame(checkers, seatNames, otherGames) {
  for (const [name, check] of Object.entries(checkers)) {
    if (!otherGames.includes(name)) installed.checkers[name] = check;
  }
  for (const [name, namesOf] of Object.entries(seatNames)) {
    if (otherGames.includes(name)) continue;
    installed.seatNames[name] = (offer, ownSeat) => {
      try {
        return namesOf(offer, ownSeat);
      } catch {
        // The seats keep their numbers, and the verdict is still shown.
        return undefined;
      }
    };
  }
}
