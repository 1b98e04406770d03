// Which seats are the user's, and what the game called each seat.

/**
 * @typedef {import("./parts.js").Game | import("./parts.js").PrivateGame} AnyGame
 * @typedef {Record<string, (offer: any, ownSeat?: number) => string[] | undefined>} SeatNames
 *   by `game.name`
 * @typedef {{own: number[], title: (seat: number) => string, named: (message: string) => string}} Seats
 */

/** @type {(game: AnyGame, ticket: import("./judging.js").HeldTicket["ticket"]) => number | undefined} */
function seatOf({ offer, seeds = [] }, { seat, seed }) {
  return seat ?? offer.seals?.[seeds.indexOf(seed)]?.seat;
}

/** @type {(game: AnyGame, tickets: import("./judging.js").HeldTicket[], seatNames: SeatNames) => Seats} */
export function seatsOf(game, tickets, seatNames) {
  const own = [...new Set(tickets.flatMap(({ ticket }) => seatOf(game, ticket) ?? []))];
  const { offer } = game;
  const gameName = offer.game?.name ?? "";
  const ownSeat = own.length === 1 ? own[0] : undefined;
  const names = Object.hasOwn(seatNames, gameName) ? seatNames[gameName](offer, ownSeat) : [];
  const nameOf = (/** @type {number} */ seat) => (own.includes(seat) ? "You" : names?.[seat]);
  return {
    own,
    title: (seat) => (nameOf(seat) ? `${nameOf(seat)} (seat ${seat})` : `Seat ${seat}`),
    named: (message) =>
      message.replace(/\bseat (\d+)\b/, (said, seat) => {
        const name = nameOf(Number(seat));
        return name ? `${name} (${said})` : said;
      }),
  };
}
