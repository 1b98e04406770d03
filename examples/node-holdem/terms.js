// What both sides know before any offer. A player compares each offer with this.

export const DECK = "standard52";
export const PILES = { seats: [2, 2], table: 5 };
export const SEATS = [0, 1];
