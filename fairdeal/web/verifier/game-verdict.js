// What the banner says of games. It never says more than the report does.
import { counted, el } from "../dom.js";
import { troublesOf } from "./judging.js";
import { findingText, grouped, hasFinding, placeText } from "./parts.js";
import { WHERE_TICKETS_ARE, hasTicketOfAnotherGame } from "./ticket-notes.js";

/**
 * @typedef {import("./judging.js").Judged} Judged
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {import("./banner.js").Wording} Wording
 */

/** @type {Record<string, string>} */
const WITH_WHOLE_DECKS = {
  verified:
    "The offer and the seed are the ones in the ticket, and every deck follows from them: the " +
    "operator could not choose the cards.",
  consistent: "Every deck follows from the committed secret and the listed seeds.",
};

// A private deal opens single cards and no deck. These claim less, and hold for both versions.
/** @type {Record<string, string>} */
const WITH_A_PRIVATE_DEAL = {
  verified:
    "The offer and the seed are the ones in the ticket, and each card that is shown follows from " +
    "them: the operator could not choose those cards.",
  consistent:
    "Each card that is shown follows from the operator's commitment and the listed seeds.",
};

/** @type {Record<string, string>} */
const WHY_PARTIAL = {
  hands_missing: "Hands are left out, and nothing is known of their cards.",
  cards_missing: "Cards are left out, and nothing is known of them.",
  hand_unbound: "A hand is not tied to the offer, so it could have been made up later.",
  card_unproven: "A card has no proof, so it could have been made up later.",
  card_withheld: "A card that you should have seen is not shown.",
  not_revealed: "The operator has not revealed its secret. Ask for the game's last receipt.",
  not_ended: "The game is not over in these receipts. Ask for its last one.",
  no_hands: "No hand is shown.",
  no_cards: "No card is shown.",
  ended_early: "The game stopped before its end. A receipt cannot show who stopped it, or why.",
  play_not_checked: "Not all of the play was checked.",
};

const CARDS_HIDDEN = "Cards that stayed face down were not checked.";
const NO_TICKET = "Without the player's ticket, nothing shows that the offer came before the seed.";
const SEED_REUSED =
  "The ticket's seed was used in another game too, so the operator may have known it and " +
  "chosen the cards. Use a new seed for each game.";

/** @param {import("./parts.js").Finding} finding */
const isOwnSeedReused = ({ code, message }) =>
  code === "seed_reused" && message.startsWith("the ticket's seed");

/** @param {GameReport[]} games Why they would not be verified even if nothing were open. */
function ticketGaps(games) {
  const isReused = games.some(({ findings }) => findings.some(isOwnSeedReused));
  const lacksTicket = games.some((game) => hasFinding(game, "no_ticket"));
  return [isReused && SEED_REUSED, lacksTicket && NO_TICKET].filter(Boolean).join(" ");
}

/** @type {(compared: number, hands: number) => string} */
function cardsCompared(compared, hands) {
  if (compared === 0) {
    return "No cards were compared with what you saw, since the ticket holds none: compare them yourself.";
  }
  const share = `${grouped(compared)} of ${counted(hands, "hand")}`;
  const rest = compared < hands ? "; the ticket holds none for the rest" : "";
  return `The opening cards that you saw match the receipt in ${share}${rest}.`;
}

/** @param {import("./parts.js").Examined} examined */
function whatWasCompared({ report, games, privateGames }) {
  /** @type {(shown: Map<string, {compared: number[]}>) => number} */
  const total = (shown) => [...shown.values()].reduce((sum, game) => sum + game.compared.length, 0);
  const hands = report.games.reduce(
    (sum, game) => sum + (games.has(game.game_id) ? game.hands : 0),
    0,
  );
  if (privateGames.size === 0) return cardsCompared(total(games), hands);
  const cards = total(privateGames);
  const inPrivate = cards
    ? `The receipts match ${counted(cards, "card")} that you saw face up.`
    : "The ticket holds no face-up card to compare: compare the cards yourself.";
  if (games.size === 0) return inPrivate;
  return `Open deals: ${cardsCompared(total(games), hands)} Private deals: ${inPrivate}`;
}

/** @type {(games: GameReport[], judged: Judged) => Wording} */
function passed(games, { verdict, examined }) {
  const meanings = examined.privateGames.size > 0 ? WITH_A_PRIVATE_DEAL : WITH_WHOLE_DECKS;
  const allHavePlay = games.every(({ game_id: id }) => examined.games.get(id)?.offer.game);
  const sentences = [
    meanings[verdict],
    allHavePlay && "The recorded play follows the game's rules, and any bot its own.",
    games.some((game) => hasFinding(game, "cards_hidden")) && CARDS_HIDDEN,
    verdict === "verified" ? whatWasCompared(examined) : ticketGaps(games),
  ];
  const lacksTicket = games.some((game) => hasFinding(game, "no_ticket"));
  return {
    sentence: sentences.filter(Boolean).join(" "),
    detail: [lacksTicket && el("p", "", WHERE_TICKETS_ARE)],
  };
}

/** @type {(game: GameReport, judged: Judged) => string} Where to look, among several games. */
function whereIs(game, { games, examined }) {
  const [source] = examined.sources.get(game.game_id) ?? [];
  return games.length > 1 ? ` (${placeText(source)})` : "";
}

/** @type {(games: GameReport[], judged: Judged) => Wording} */
function partial(games, judged) {
  const reasons = Object.entries(WHY_PARTIAL).flatMap(([code, reason]) => {
    const [first, ...others] = games.filter((game) => hasFinding(game, code));
    const finding = first?.findings.find((one) => one.code === code);
    if (!finding) return [];
    const more = others.length ? `, and ${counted(others.length, "more game")}` : "";
    const example = el("span", "soft", findingText(finding), whereIs(first, judged), more);
    return [el("li", "", el("strong", "", reason), " ", example)];
  });
  let sentence = "Nothing was found false, but not everything is shown.";
  if (hasTicketOfAnotherGame(judged)) sentence = "This ticket is for another game.";
  else if (reasons.length === 0) sentence = "A ticket's game has no receipt here.";
  return { sentence, detail: [el("ul", "", ...reasons), el("p", "", ticketGaps(games))] };
}

/** @type {(games: GameReport[], judged: Judged) => Wording} */
function failed(games, judged) {
  const fails = games.flatMap((game) =>
    troublesOf(game)
      .filter(({ weight }) => weight === "fail")
      .map((finding) => ({ ...finding, game })),
  );
  const [first] = fails;
  const others = fails.length > 1 && ` (and ${counted(fails.length - 1, "more finding")} below)`;
  const proven = new Set(fails.filter(({ evidence }) => evidence).map(({ code }) => code));
  let weight =
    "This is not evidence against the operator. It shows that a file is wrong, but not who made it so.";
  if (proven.size) {
    weight = `The offer's key signed this, so it is evidence against its holder: ${[...proven].join(", ")}.`;
  } else if (fails.every(({ code }) => code.startsWith("unexpected_"))) {
    weight = "This rests on your own ticket, so it is not evidence that others can check.";
  }
  const sentence = fails.some(({ code }) => code === "unexpected_seed")
    ? "The operator did not use the seed that your ticket saved."
    : "Something stated here is false.";
  const cause = el("strong", "", findingText(first));
  return {
    sentence,
    detail: [el("p", "", cause, whereIs(first.game, judged), others), el("p", "", weight)],
  };
}

/** @type {(games: GameReport[], judged: Judged) => Wording} */
export function gamesWording(games, judged) {
  if (judged.verdict === "failed") return failed(games, judged);
  return judged.verdict === "partial" ? partial(games, judged) : passed(games, judged);
}
