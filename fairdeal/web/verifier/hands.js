// A hand as the receipt states it, with each card marked that the shuffle does not give.
import { counted, el } from "../dom.js";
import { findingList, folded, paged, tag } from "./parts.js";
import { pile, sideBySide } from "./pile.js";
import { working } from "./working.js";

/** @type {(statement: import("./parts.js").Statement, seats: import("./seats.js").Seats, faces: boolean) => HTMLElement} */
function table({ hand, expected }, seats, faces) {
  const [stated, due] = [hand.dealt ?? [], expected.dealt ?? []];
  const piles = Array.from({ length: Math.max(stated.length, due.length) }, (_, seat) => {
    const [deals, should] = [seat === hand.dealer, seat === expected.dealer];
    const role = deals ? (should ? "dealer" : "✕ not the dealer") : should && "✕ should deal";
    return () => {
      const title = [seats.title(seat), role && tag("", role)];
      const node = pile(title, stated[seat] ?? [], due[seat] ?? [], faces);
      node.classList.toggle("own", seats.own.includes(seat));
      return node;
    };
  });
  if (hand.turned?.length || expected.turned?.length) {
    piles.push(() => pile(["Turned up"], hand.turned ?? [], expected.turned ?? [], faces));
  }
  return paged(el("div", "felt"), piles, (draw) => draw());
}

/**
 * @param {import("./parts.js").Game} game
 * @param {import("./parts.js").Statement} statement
 * @param {readonly import("./parts.js").Finding[]} findings Those of the whole game.
 * @param {import("./seats.js").Seats} seats
 */
export function handView(game, statement, findings, seats) {
  const { hand, expected } = statement;
  const faces = typeof game.offer.deck === "string";
  const own = findings.filter((finding) => finding.hand === hand.n);
  const misplaced = sideBySide(hand.deck, expected.deck).filter(([a, b]) => a !== b).length;
  const deck = () =>
    el("div", "felt", pile(["The deck, top first"], hand.deck, expected.deck, faces));
  const steps = () => [el("div", "working", ...working(game, statement))];
  return el(
    "section",
    "hand",
    el("h3", "", `Hand ${hand.n}`),
    own.some((finding) => finding.weight === "fail")
      ? tag("fail", "✕ something is wrong")
      : el("span", "soft", "The cards follow from the stated seeds."),
    findingList(own),
    game.offer.deal ? table(statement, seats, faces) : deck(),
    game.offer.deal &&
      folded(
        ["The whole deck ", misplaced > 0 && tag("fail", `✕ ${counted(misplaced, "place")} wrong`)],
        () => [deck()],
        misplaced > 0,
      ),
    folded(["How this deck was made, step by step"], steps),
  );
}
