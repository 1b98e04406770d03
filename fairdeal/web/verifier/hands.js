// A hand as the receipt states it, with each card marked that the shuffle does not give.
import { cardBack, cardName, namedCard, smallCard } from "../cards.js";
import { counted, el, visible } from "../dom.js";
import { findingList, folded, paged, tag } from "./parts.js";
import { working } from "./working.js";

/** @typedef {readonly string[]} Labels */

/** @type {(stated: Labels, due: Labels) => (string | undefined)[][]} */
const sideBySide = (stated, due) =>
  Array.from({ length: Math.max(stated.length, due.length) }, (_, i) => [stated[i], due[i]]);

/** @type {(title: import("../dom.js").Child[], stated: Labels, due: Labels, faces: boolean) => HTMLElement} */
function pile(title, stated, due, faces) {
  const [draw, name] = faces ? [smallCard, cardName] : [namedCard, visible];
  const pairs = sideBySide(stated, due);
  // The first wrong card is never left behind the button.
  const step = Math.max(60, pairs.findIndex(([found, right]) => found !== right) + 1);
  const cards = paged(
    el("div", "row"),
    pairs,
    ([found, right]) => {
      const drawn = found === undefined ? cardBack() : draw(found);
      if (found === right) return drawn;
      const fault = found === undefined ? "missing:" : "should be";
      const note = right === undefined ? "one too many" : `${fault} ${name(right)}`;
      return el("span", "wrong", drawn, el("span", "", note));
    },
    step,
  );
  return el("div", "seat", el("p", "", ...title), cards);
}

/** @type {(statement: import("./parts.js").Statement, faces: boolean) => HTMLElement} */
function table({ hand, expected }, faces) {
  const [stated, due] = [hand.dealt ?? [], expected.dealt ?? []];
  const seats = Array.from({ length: Math.max(stated.length, due.length) }, (_, seat) => {
    const [deals, should] = [seat === hand.dealer, seat === expected.dealer];
    const role = deals ? (should ? "dealer" : "✕ not the dealer") : should && "✕ should deal";
    return () =>
      pile([`Seat ${seat}`, role && tag("", role)], stated[seat] ?? [], due[seat] ?? [], faces);
  });
  if (hand.turned?.length || expected.turned?.length) {
    seats.push(() => pile(["Turned up"], hand.turned ?? [], expected.turned ?? [], faces));
  }
  return paged(el("div", "felt"), seats, (draw) => draw());
}

/**
 * @param {import("./parts.js").Game} game
 * @param {import("./parts.js").Statement} statement
 * @param {readonly import("./parts.js").Finding[]} findings Those of the whole game.
 */
export function handView(game, statement, findings) {
  const { hand, expected } = statement;
  const faces = typeof game.offer.deck === "string";
  const own = findings.filter((finding) => finding.hand === hand.n);
  const misplaced = sideBySide(hand.deck, expected.deck).filter(([a, b]) => a !== b).length;
  const deck = () =>
    el("div", "felt", pile(["The deck, top first"], hand.deck, expected.deck, faces));
  const steps = () => {
    const node = el("div", "working");
    void working(game, statement).then((parts) => node.append(el("div", "", ...parts)));
    return [node];
  };
  return el(
    "section",
    "hand",
    el("h3", "", `Hand ${hand.n}`),
    own.some((finding) => finding.weight === "fail")
      ? tag("fail", "✕ something is wrong")
      : el("span", "soft", "The cards follow from the stated seeds."),
    findingList(own),
    game.offer.deal ? table(statement, faces) : deck(),
    game.offer.deal &&
      folded(
        ["The whole deck ", misplaced > 0 && tag("fail", `✕ ${counted(misplaced, "place")} wrong`)],
        () => [deck()],
        misplaced > 0,
      ),
    folded(["How this deck was made, step by step"], steps),
  );
}
