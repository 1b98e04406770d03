// The games and draws of a report, worst first. A game has its findings, terms and hands.
import { counted, el } from "../dom.js";
import { drawView } from "./draws.js";
import { handView } from "./hands.js";
import { code, facts, findingList, folded, paged, quoted, tag } from "./parts.js";

export const WORST_FIRST = ["failed", "unreadable", "partial", "consistent", "verified"];
const MOST_IN_FULL = 3;

/**
 * The rows that games of both versions have.
 * @type {(id: string, game: import("./parts.js").Game | import("./parts.js").PrivateGame, master?: string) => [string, import("../dom.js").Child][]}
 */
function sharedTerms(id, { offer, seeds }, master) {
  const { deck } = offer;
  /** @type {[string, Node][]} */
  const told = (seeds ?? []).map((seed, i) => [
    offer.seals ? `Seat ${offer.seals[i].seat} seed` : "Player seed",
    quoted(seed),
  ]);
  return [
    ["Game id", code(id)],
    ["Label", offer.label && quoted(offer.label)],
    ["Commitment", code(offer.commitment)],
    ["Master", master ? code(master) : "not revealed"],
    ["Signed by", offer.operator_key && code(offer.operator_key)],
    ...told,
    ["Deck", typeof deck === "string" ? deck : counted(deck.length, "label")],
    ["Game", offer.game && code(JSON.stringify(offer.game).slice(0, 1000))],
  ];
}

/** @type {(id: string, game: import("./parts.js").Game) => HTMLElement} */
function terms(id, game) {
  const { offer, reveal, compared } = game;
  const { deal } = offer;
  return facts([
    ...sharedTerms(id, game, reveal?.master),
    ["Deal", deal && `${counted(deal.cards, "card")} to each of ${counted(deal.seats, "seat")}`],
    [
      "Compared with the ticket",
      compared.length ? `opening cards of hand ${compared.join(", ")}` : "no cards",
    ],
  ]);
}

/** @type {(report: import("./parts.js").GameReport, game: import("./parts.js").PrivateGame) => import("../dom.js").Child[]} */
function privateGameView({ game_id: id, findings }, game) {
  const { seats, table, stock } = game.offer.piles;
  const stated = folded(["Terms and seeds"], () => [
    facts([
      ...sharedTerms(id, game, game.master),
      ["Piles", `seats ${seats.join(", ")}; table ${table}; stock ${stock}`],
      ["Compared with the ticket", counted(game.compared.length, "card")],
    ]),
  ]);
  stated.className = "terms";
  const note = "This is a private deal. This page checks its cards but does not draw them.";
  return [findingList(findings), stated, el("p", "soft", note)];
}

/** @type {(report: import("./parts.js").GameReport, game?: import("./parts.js").Game) => import("../dom.js").Child[]} */
function gameView({ game_id: id, findings }, game) {
  if (!game) return [findingList(findings), facts([["Game id", code(id)]])];
  const present = new Set(game.hands.map(({ hand }) => hand.n));
  const failed = new Set(findings.filter((f) => f.weight === "fail").map((f) => f.hand));
  const wrong = game.hands.filter(({ hand }) => failed.has(hand.n));
  const hands = [...wrong, ...game.hands.filter(({ hand }) => !failed.has(hand.n))];
  const stated = folded(["Terms and seeds"], () => [terms(id, game)]);
  stated.className = "terms";
  return [
    findingList(findings.filter(({ hand }) => hand === null || !present.has(hand))),
    stated,
    paged(el("div", ""), hands, (hand) => handView(game, hand, findings), 20),
  ];
}

/**
 * @param {import("./parts.js").Examined} examined
 * @param {import("./round-box.js").DrawActions} actions
 */
export function gameList({ report, games, privateGames, draws }, actions) {
  const sorted = WORST_FIRST.flatMap((worst) => report.games.filter((g) => g.verdict === worst));
  return paged(el("div", ""), sorted, (game, i) => {
    const { game_id: id, verdict, hands } = game;
    const shortId = code(`${id.slice(0, 12)}…`);
    const open = sorted.length <= MOST_IN_FULL || (i === 0 && verdict === "failed");
    const draw = draws.get(id);
    if (draw) {
      const summary = [tag(verdict, verdict), " Draw ", shortId];
      const node = folded(summary, () => drawView(game, draw, actions), open);
      node.className = "game draw";
      return node;
    }
    const privateGame = privateGames.get(id);
    const node = folded(
      [tag(verdict, verdict), " Game ", shortId, `, ${counted(hands, "hand")}`],
      () => (privateGame ? privateGameView(game, privateGame) : gameView(game, games.get(id))),
      open,
    );
    node.className = "game";
    return node;
  });
}
