// My games: every game that this browser has played, with its verdict and its files.
import { button, el } from "../../../fairdeal/web/dom.js";
import { judge, pastGames, refresh } from "../client/index.js";
import { HUMAN_SEAT } from "../record.js";
import { parameter } from "./address.js";
import { saveReceipt, saveTicket } from "./downloads.js";
import { byId, complain, dialog, on } from "./page.js";
import { isWon, levelOf, TONES } from "./words.js";

/** @import { PastGame, Verdict } from "../client/index.js" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {Record<Verdict, string>} */
const VERDICTS = {
  verified: "Verified",
  consistent: "Consistent",
  partial: "Partial",
  failed: "Failed its check",
  open: "No fault so far",
  unchecked: "Not checked",
};

/** @param {PastGame} game */
function result({ score, final }) {
  const [us, them] = score;
  if (isWon(score)) return `${us > them ? "Won" : "Lost"} ${us}–${them}`;
  return `${final ? "Ended early" : "Unfinished"} at ${us}–${them}`;
}

/** @param {PastGame} game */
function company({ opponents, partner }) {
  if (opponents.includes(HUMAN_SEAT)) return "against people";
  const against = `against ${[...new Set(opponents.map(levelOf))].join(" and ")} bots`;
  return partner === HUMAN_SEAT ? `with a friend ${against}` : against;
}

/**
 * @param {PastGame} game
 * @param {(code: string) => void} openRoom
 */
function row(game, openRoom) {
  const { code, began, gameId } = game;
  const goBack = button("Go back to it", () => {
    dialog("games").close();
    if (code && code !== parameter("room")) openRoom(code);
  });
  goBack.className = "primary";
  const date = Number.isFinite(began) ? `${DATE.format(began)}, ` : "";
  const node = el(
    "li",
    "",
    el("h3", "", result(game)),
    el("span", "verdict", "Checking…"),
    el("p", "soft", `${date}${company(game)} `, el("code", "", gameId.slice(0, 12))),
    game.keyChanged && el("p", "warn", "The operator's key changed with this game."),
    el(
      "div",
      "row",
      code && goBack,
      button("Receipt", () => saveReceipt(game)),
      button("Ticket", () => saveTicket(game)),
    ),
  );
  node.dataset.game = gameId;
  return node;
}

/** @type {(node: HTMLElement, game: PastGame) => Promise<void>} */
async function showVerdict(node, game) {
  const { verdict, problems } = await judge(game);
  const label = el("span", `verdict ${TONES[verdict]}`, VERDICTS[verdict]);
  node.querySelector(".verdict")?.replaceWith(label);
  if (problems.length) node.lastElementChild?.before(el("p", "problem", problems[0]));
}

/**
 * Shows what is stored at once, and then what the server has for the games left unfinished.
 * @param {(code: string) => void} openRoom
 * @param {AbortSignal} closed
 */
async function showGames(openRoom, closed) {
  const games = await pastGames();
  const rows = games.map((game) => row(game, openRoom));
  byId("game-list").replaceChildren(...rows);
  byId("no-games").hidden = games.length > 0;
  dialog("games").showModal();
  for (const [i, game] of games.entries()) {
    if (closed.aborted) return;
    await showVerdict(rows[i], game);
  }
  for (const [i, game] of games.entries()) {
    if (closed.aborted) return;
    if (game.final || !(await refresh(game))) continue;
    const latest = (await pastGames()).find(({ gameId }) => gameId === game.gameId) ?? game;
    if (latest.receipt === game.receipt) continue;
    const node = row(latest, openRoom);
    await showVerdict(node, latest);
    rows[i].replaceWith(node);
  }
}

/** @param {(code: string) => void} openRoom */
export function openMyGames(openRoom) {
  on("show-games", () => {
    const showing = new AbortController();
    dialog("games").onclose = () => showing.abort();
    // It is not awaited, since a server that hangs must not keep the list from opening again.
    showGames(openRoom, showing.signal).catch(complain);
  });
}
