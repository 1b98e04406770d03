// The verdict in a sentence, with what it rests on. It never says more than the report does.
import { counted, el, visible } from "../dom.js";
import { drawsWording } from "./draw-verdict.js";
import { WORST_FIRST } from "./games.js";
import { code, grouped, hasFinding, paged, quoted } from "./parts.js";

/**
 * @typedef {import("./parts.js").Examined} Examined
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {{sentence: string, detail: import("../dom.js").Child[]}} Wording
 */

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
    "Some input could not be read. That says nothing about anyone's honesty.",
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
  return `The opening cards that you saw match the receipt in ${grouped(compared)} of ${counted(hands, "hand")}${compared < hands ? "; the ticket holds none for the rest" : ""}.`;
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

/** @type {(ticket: Relied, examined: Examined) => HTMLElement} */
function whyIgnored({ source, typed, document: ticket }, { draws }) {
  if (draws.has(ticket.game_id)) {
    const what = typed ? "The seed that you typed" : visible(source);
    return el("li", "", `${what} was not used: it has no effect on a draw.`);
  }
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

/** @type {(verdict: string, games: GameReport[], tickets: Relied[], examined: Examined) => Wording} */
function gamesWording(verdict, games, tickets, examined) {
  const findings = games.flatMap((game) => game.findings);
  const open = findings.filter((finding) => finding.weight === "partial");
  let [, , sentence] = VERDICTS[verdict];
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
  return { sentence, detail };
}

/**
 * Games and draws each have their own words, which are used if one of them has the verdict.
 * @type {(report: import("./parts.js").Report, tickets: Relied[], examined: Examined) => Wording}
 */
function wording({ verdict, games: all, unreadable }, tickets, examined) {
  if (verdict === "unreadable") {
    const [, , meaning] = VERDICTS[verdict];
    const sentence = unreadable.length ? meaning : "No receipt was found. Add one to check.";
    return { sentence, detail: [] };
  }
  const games = all.filter(({ game_id: id }) => !examined.draws.has(id));
  const draws = all.filter(({ game_id: id }) => examined.draws.has(id));
  if (draws.length === 0) return gamesWording(verdict, games, tickets, examined);
  if (games.length === 0) return drawsWording(verdict, draws);

  /** @type {[string, Wording][]} */
  const parts = [];
  if (games.some((game) => game.verdict === verdict)) {
    parts.push(["Games", gamesWording(verdict, games, tickets, examined)]);
  }
  if (draws.some((draw) => draw.verdict === verdict)) {
    parts.push(["Draws", drawsWording(verdict, draws)]);
  }
  return {
    sentence: parts.map(([subject, { sentence }]) => `${subject}: ${sentence}`).join(" "),
    detail: parts.flatMap(([, { detail }]) => detail),
  };
}

/** @type {(all: GameReport[], examined: Examined) => string} */
function counts(all, { draws }) {
  const games = all.filter(({ game_id: id }) => !draws.has(id));
  const hands = games.reduce((sum, game) => sum + game.hands, 0);
  const totals = [];
  if (games.length > 0) totals.push(counted(games.length, "game"), counted(hands, "hand"));
  if (draws.size > 0) totals.push(counted(draws.size, "draw"));
  const tally = WORST_FIRST.flatMap((name) => {
    const count = all.filter((game) => game.verdict === name).length;
    return count ? [`${grouped(count)} ${name}`] : [];
  });
  return all.length > 1 ? `${totals.join(", ")}: ${tally.join(", ")}` : totals.join(", ");
}

/** @type {(report: import("./parts.js").Report, tickets: Relied[], ignored: Relied[], examined: Examined) => HTMLElement} */
export function verdictView(report, tickets, ignored, examined) {
  const { verdict, games, unreadable } = report;
  const [sign, title] = VERDICTS[verdict];
  const { sentence, detail } = wording(report, tickets, examined);
  return banner(
    verdict,
    sign,
    title,
    sentence,
    ...detail,
    ignored.length > 0 && paged(el("ul", ""), ignored, (ticket) => whyIgnored(ticket, examined)),
    paged(el("ul", ""), unreadable, ({ source, message }) =>
      el("li", "", el("strong", "", visible(source)), `: ${visible(message)}`),
    ),
    games.length > 0 && el("p", "soft", counts(games, examined)),
    tickets.length > 0 && reliedOn(tickets),
  );
}
