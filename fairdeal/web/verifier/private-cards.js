// A private deal's cards: the user's own, the table's and those shown, with the rest as backs.
import { counted, el } from "../dom.js";
import { positionCount } from "../protocol/piles.js";
import { addToGroup } from "../protocol/pool.js";
import { CAUSES } from "../protocol/report.js";
import { paged } from "./parts.js";
import { CARDS_AT_ONCE, drawnCard, titledRow, wrongCard } from "./pile.js";

/**
 * @typedef {import("./parts.js").PrivateGame} PrivateGame
 * @typedef {PrivateGame["cards"][number]} DealtCard
 */

/** @type {(game: PrivateGame, findings: readonly import("./parts.js").Finding[]) => (card: DealtCard) => HTMLElement} */
function cardDrawer({ offer, master, withProof }, findings) {
  const fails = findings.filter(({ weight }) => weight === "fail");
  const wrong = new Set(fails.map((finding) => CAUSES.get(finding)?.position));
  const hasTrueMaster = !!master && !fails.some(({ code }) => code === "commitment_mismatch");
  const proved = new Set(withProof);
  return ({ position, card: label }) => {
    const card = drawnCard(label, typeof offer.deck === "string");
    if (wrong.has(position)) return wrongCard(card, `no. ${position}, wrong`);
    const lacksProof = label !== undefined && !hasTrueMaster && !proved.has(position);
    return el(
      "span",
      "noted",
      card,
      el("span", "", `no. ${position}${lacksProof ? ", no proof" : ""}`),
    );
  };
}

/**
 * @param {PrivateGame} game
 * @param {readonly import("./parts.js").Finding[]} findings
 * @param {import("./seats.js").Seats} seats
 */
export function privateCards(game, findings, seats) {
  if (game.cards.length === 0) return undefined;
  /** @type {Map<DealtCard["to"], DealtCard[]>} */
  const held = new Map();
  for (const card of game.cards) addToGroup(held, card.to, card);
  const others = [...held.keys()].filter((to) => to !== "table").sort((a, b) => a - b);
  /** @type {DealtCard["to"][]} */
  const inOrder = [...seats.own, "table", ...others];
  const draw = cardDrawer(game, findings);
  /** @param {DealtCard["to"]} to */
  const row = (to) => {
    const cards = paged(el("div", "row"), held.get(to) ?? [], draw, CARDS_AT_ONCE);
    const node = titledRow([to === "table" ? "The table" : seats.title(to)], cards);
    node.classList.toggle("own", to !== "table" && seats.own.includes(to));
    return node;
  };
  const recipients = [...new Set(inOrder)].filter((to) => held.has(to));
  const unlisted = positionCount(game.offer.piles) - game.cards.length;
  return el(
    "section",
    "hand",
    paged(el("div", "felt"), recipients, row),
    el(
      "p",
      "soft",
      "The number under a card is its position in the deal, which the findings use. A back is a card that " +
        "these receipts do not show.",
      unlisted > 0 && ` They do not list the offer's ${counted(unlisted, "other position")}.`,
    ),
  );
}
