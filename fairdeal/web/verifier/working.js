// One hand's derivation, step by step.
import { el, visible } from "../dom.js";
import { derive } from "../protocol/shuffle.js";
import { code, facts, paged } from "./parts.js";

/** @type {(cell: "th" | "td", texts: (string | number)[]) => HTMLElement} */
const line = (cell, texts) => el("tr", "", ...texts.map((text) => el(cell, "", `${text}`)));

/**
 * @param {import("./parts.js").Game} game
 * @param {import("./parts.js").Statement} statement
 */
export async function working({ offer }, { hand, playerSeed }) {
  const { blocks, swaps, deck } = await derive(offer, hand, playerSeed);
  const body = el("tbody", "");
  const head = el("thead", "", line("th", ["Place", "Rejected", "Draw", "Swap with", "Card"]));
  return [
    el("h4", "", "1. The seeds"),
    el("p", "", `The hand seed should be the SHA-256 of the master, a colon and ${hand.n}.`),
    facts([
      ["Hand seed", code(hand.seed)],
      [offer.seals ? "Seeds' hash" : "Player seed", code(playerSeed)],
    ]),
    el("h4", "", "2. The stream of bytes"),
    el("p", "", "Each text is hashed with SHA-256, which any other tool can redo."),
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
      "From the bottom of the sorted deck up, each place swaps with the one that the next byte " +
        "picks (two bytes, above place 255). A value that would favour some places is rejected.",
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
