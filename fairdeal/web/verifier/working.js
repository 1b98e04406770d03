// One hand's derivation, step by step.
import { el, visible } from "../dom.js";
import { digest } from "../protocol/hashing.js";
import { workingOf } from "../protocol/shuffle.js";
import { code, facts, paged } from "./parts.js";

/** @type {(cell: "th" | "td", texts: (string | number)[]) => HTMLElement} */
const line = (cell, texts) => el("tr", "", ...texts.map((text) => el(cell, "", `${text}`)));

/** @type {(text: string, name: string, stated: string) => HTMLElement} */
function hashStep(text, name, stated) {
  const hash = digest(text);
  const outcome = hash === stated ? "✓ the same" : el("span", "", "✕ differs: ", code(stated));
  return facts([
    ["Text", code(text)],
    ["SHA-256", code(hash)],
    [name, outcome],
  ]);
}

/** @type {(game: import("./parts.js").Game, hand: import("./parts.js").Statement["hand"]) => HTMLElement[]} */
function fromMasterToHandSeed({ offer, reveal }, { n, seed }) {
  const rule = `This hand's seed is the SHA-256 of the master, a colon and ${n}.`;
  if (!reveal) {
    return [el("p", "", `${rule} The master is not revealed, so that cannot be redone.`)];
  }
  return [
    el("p", "", "The master is the operator's secret. Its SHA-256 is the offer's commitment."),
    hashStep(reveal.master, "Commitment", offer.commitment),
    el("p", "", rule),
    hashStep(`${reveal.master}:${n}`, "Hand seed", seed),
  ];
}

/**
 * @param {import("./parts.js").Game} game
 * @param {import("./parts.js").Statement} statement
 */
export function working(game, { hand, playerSeed }) {
  const { offer } = game;
  const { blocks, swaps, deck } = workingOf(offer, hand, playerSeed);
  const body = el("tbody", "");
  const head = el("thead", "", line("th", ["Place", "Rejected", "Draw", "Swap with", "Card"]));
  return [
    el("h4", "", "1. From the master to the hand seed"),
    ...fromMasterToHandSeed(game, hand),
    el("h4", "", "2. The stream of bytes"),
    facts([
      ["Hand seed", code(hand.seed)],
      [offer.seals ? "Seeds' hash" : "Player seed", code(playerSeed)],
    ]),
    el("p", "", "Each text joins those two, the hand's number and a count. Any tool can hash it."),
    paged(el("div", ""), blocks, ({ text, hash }, k) =>
      facts([
        [`Text ${k}`, code(text)],
        ["SHA-256", code(hash)],
      ]),
    ),
    el("h4", "", "3. The swaps"),
    el(
      "p",
      "",
      "The top of the sorted deck is place 0. From the bottom up, each place swaps with the one " +
        "that the next byte picks (two bytes, above place 255). A value that would favour some " +
        "places is rejected.",
    ),
    paged(
      body,
      swaps,
      ({ i, rejected, value, j, card }) =>
        line("td", [i, rejected.join(", "), `${value} mod ${i + 1}`, j, visible(card)]),
      100,
      el("table", "", head, body),
    ),
    el("h4", "", "4. The deck that results, top first"),
    el("p", "", code(deck.join(typeof offer.deck === "string" ? " " : ", "))),
    offer.deal &&
      el(
        "p",
        "",
        "Cards go out one at a time from the top, starting with the seat after the dealer.",
      ),
  ];
}
