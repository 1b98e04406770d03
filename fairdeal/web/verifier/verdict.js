// The verdict in a sentence, with what it rests on. It never says more than the report does.
import { counted, el, visible } from "../dom.js";
import { WORST_FIRST } from "./games.js";
import { code, paged, quoted } from "./parts.js";

/** @type {Record<string, [sign: string, title: string, meaning: string]>} */
const VERDICTS = {
  verified: [
    "✓",
    "Verified",
    "The offer and the seed are the ones in the ticket, and every deck follows from them: the " +
      "operator could not choose the cards.",
  ],
  consistent: [
    "=",
    "Consistent",
    "Every deck follows from the committed secret and the listed seeds.",
  ],
  partial: ["!", "Partial", "Nothing was found false, but not everything is shown."],
  failed: ["✕", "Failed", "Something stated here is false."],
  unreadable: [
    "?",
    "Unreadable",
    "Some input could not be read. That says nothing about the operator.",
  ],
};

// A private deal opens single cards and no deck. These claim less, and hold for both versions.
/** @type {Record<string, string>} */
const MEANINGS_WITH_PRIVATE_DEAL = {
  verified:
    "The offer and the seed are the ones in the ticket, and each card that is shown follows from " +
    "them: the operator could not choose those cards.",
  consistent:
    "Each card that is shown follows from the operator's commitment and the listed seeds.",
};

const CARDS_HIDDEN = "Cards that stayed face down were not checked.";
const NO_TICKET = "Without the player's ticket, nothing shows that the offer came before the seed.";
const SEED_REUSED =
  "The ticket's seed was used in another game too, so the operator may have known it and " +
  "chosen the cards. Use a new seed for each game.";

/** @type {(tone: string, sign: string, title: string, sentence: string, ...rest: import("../dom.js").Child[]) => HTMLElement} */
export function banner(tone, sign, title, sentence, ...rest) {
  const mark = el("span", "sign", sign);
  mark.setAttribute("aria-hidden", "true");
  const heading = el("h2", "", sign && mark, el("span", "", title));
  return el("div", `banner ${tone}`, heading, el("p", "sentence", sentence), ...rest);
}

/** @param {import("./parts.js").Finding} finding A checker that is absent or broke is not this. */
const isUnreplayedBot = (finding) =>
  finding.code === "play_not_checked" && finding.message.startsWith("bots are not replayed");

/** @param {import("./parts.js").Finding} finding */
const isOwnSeedReused = (finding) =>
  finding.code === "seed_reused" && finding.message.startsWith("the ticket's seed");

/** @type {(game: import("./parts.js").GameReport, code: string) => boolean} */
const hasFinding = (game, code) => game.findings.some((finding) => finding.code === code);

/** @param {import("./parts.js").GameReport[]} games */
function whyNotVerified(games) {
  const consistent = games.filter((game) => game.verdict === "consistent");
  const reasons = [
    consistent.some((game) => !hasFinding(game, "no_ticket")) && SEED_REUSED,
    consistent.some((game) => hasFinding(game, "no_ticket")) && NO_TICKET,
  ];
  return reasons.filter(Boolean).join(" ");
}

/** @type {(compared: number, hands: number) => string} */
function cardsCompared(compared, hands) {
  if (compared === 0) {
    return "No cards were compared with what you saw, since the ticket holds none: compare them yourself.";
  }
  return `The opening cards that you saw match the receipt in ${compared.toLocaleString("en")} of ${counted(hands, "hand")}${compared < hands ? "; the ticket holds none for the rest" : ""}.`;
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

/** @param {import("./parts.js").Finding[]} fails */
function blame(fails) {
  const [{ hand, message }] = fails;
  const where = hand && !message.startsWith("hand ") ? `hand ${hand}: ` : "";
  const proven = new Set(fails.filter((f) => f.evidence).map((f) => f.code));
  const others = fails.length > 1 && ` (and ${counted(fails.length - 1, "more finding")} below)`;
  let weight =
    "This is not evidence against the operator. It shows that a file is wrong, but not who made it so.";
  if (proven.size) {
    weight = `The offer's key signed this, so it is evidence against its holder: ${[...proven].join(", ")}.`;
  } else if (fails.every((f) => f.code.startsWith("unexpected_"))) {
    weight = "This rests on what you saved or typed, so it is not evidence that others can check.";
  }
  return [el("p", "", el("strong", "", where + visible(message)), others), el("p", "", weight)];
}

/** @typedef {{ source: string, typed: boolean, document: { game_id: string, seed: string } }} Relied */

/** @param {Relied} ticket */
function whyIgnored({ source, typed }) {
  const cause = typed
    ? "The seed that you typed was not used. A private deal needs the ticket file, which also " +
      "holds your seat."
    : `${visible(source)} was not used: the ticket and its game are of different versions.`;
  return el("li", "", cause);
}

/** @param {Relied[]} tickets */
function reliedOn(tickets) {
  return el(
    "div",
    "relied",
    el("p", "", el("strong", "", tickets.length > 1 ? "Tickets relied on" : "Ticket relied on")),
    paged(
      el("ul", ""),
      tickets,
      ({ source, document: { game_id: id, seed } }) =>
        el(
          "li",
          "",
          `${visible(source)}: game `,
          code(`${id.slice(0, 12)}…`),
          ", seed ",
          quoted(seed),
        ),
      5,
    ),
    el(
      "p",
      "",
      "A ticket means something only if you saved it yourself, before you sent your seed. If it " +
        "came from the operator or anyone else, remove it.",
    ),
  );
}

/** @type {(report: import("./parts.js").Report, tickets: Relied[], ignored: Relied[], examined: import("./parts.js").Examined) => HTMLElement} */
export function verdictView({ verdict, games, unreadable }, tickets, ignored, examined) {
  const [sign, title, meaning] = VERDICTS[verdict];
  const findings = games.flatMap((game) => game.findings);
  const open = findings.filter((finding) => finding.weight === "partial");
  const hands = games.reduce((sum, game) => sum + game.hands, 0);
  const tally = WORST_FIRST.flatMap((name) => {
    const count = games.filter((game) => game.verdict === name).length;
    return count ? [`${count.toLocaleString("en")} ${name}`] : [];
  });
  let sentence = meaning;
  if (examined.privateGames.size > 0 && verdict in MEANINGS_WITH_PRIVATE_DEAL) {
    sentence = MEANINGS_WITH_PRIVATE_DEAL[verdict];
    if (games.some((game) => hasFinding(game, "cards_hidden"))) sentence += ` ${CARDS_HIDDEN}`;
  }
  /** @type {import("../dom.js").Child[]} */
  let detail = [];
  if (verdict === "failed") {
    detail = blame(findings.filter((finding) => finding.weight === "fail"));
  } else if (verdict === "verified") {
    sentence += ` ${whatWasCompared(examined)}`;
  } else if (verdict === "consistent") {
    sentence += ` ${whyNotVerified(games)}`;
  } else if (verdict === "unreadable" && !unreadable.length) {
    sentence = "No receipt was found. Add one to check.";
  } else if (verdict === "partial" && open.every(isUnreplayedBot)) {
    sentence = "The deals and the rules hold, but this page does not replay the bots.";
    const ticket = tickets.length ? " --ticket ticket.json" : "";
    detail = [
      el(
        "p",
        "",
        "To check the bots' moves too, run ",
        code(`fairdeal verify receipt.json${ticket}`),
      ),
      games.some((game) => hasFinding(game, "no_ticket")) && el("p", "", NO_TICKET),
      findings.some(isOwnSeedReused) && el("p", "", SEED_REUSED),
    ];
  }
  return banner(
    verdict,
    sign,
    title,
    sentence,
    ...detail,
    ignored.length > 0 && paged(el("ul", ""), ignored, whyIgnored),
    paged(el("ul", ""), unreadable, ({ source, message }) =>
      el("li", "", el("strong", "", visible(source)), `: ${visible(message)}`),
    ),
    games.length > 0 &&
      el(
        "p",
        "soft",
        `${counted(games.length, "game")}, ${counted(hands, "hand")}`,
        games.length > 1 && `: ${tally.join(", ")}`,
      ),
    tickets.length > 0 && reliedOn(tickets),
  );
}
