// What the banner says when all that failed is a value that the user typed. A slip in typing looks
// just like a swapped seed or game, so it shows both values and accuses no one.
import { el, visible } from "../dom.js";
import { facts } from "./parts.js";

/**
 * @typedef {import("./judging.js").Judged} Judged
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {import("../dom.js").Child} Child
 */

/** @param {import("./parts.js").Finding} finding */
export const isFromTyping = ({ code, message }) =>
  code === "unexpected_game" ||
  code === "unexpected_key" ||
  (code.startsWith("unexpected_") && message.startsWith("you typed"));

/** @param {GameReport} game Its verdict, or "differs" if only typed values fail it. */
export function shownVerdict({ verdict, findings }) {
  const fails = findings.filter(({ weight }) => weight === "fail");
  return fails.length > 0 && fails.every(isFromTyping) ? "differs" : verdict;
}

/**
 * How many characters two texts share at their start, and then at their end.
 * @type {(one: string[], other: string[]) => {start: number, end: number}}
 */
function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return { start, end };
}

/** @type {(text: string, other: string) => HTMLElement} The text, with its difference marked. */
function marked(text, other) {
  const characters = [...text];
  const { start, end } = sharedEnds(characters, [...other]);
  /** @type {(from: number, to?: number) => string} */
  const part = (from, to) => visible(characters.slice(from, to).join(""));
  const last = characters.length - end;
  return el("code", "", part(0, start), el("mark", "", part(start, last)), part(last));
}

/** @type {(what: string, typed: string, stated: string[], ifRight: string) => Child[]} */
function bothValues(what, typed, stated, ifRight) {
  const likeness = (/** @type {string} */ text) => {
    const { start, end } = sharedEnds([...typed], [...text]);
    return start + end;
  };
  const [nearest] = [...stated].sort((a, b) => likeness(b) - likeness(a));
  const title = new Set(stated).size > 1 ? `The nearest ${what} here` : `The file's ${what}`;
  return [
    facts([
      [`The ${what} you typed`, marked(typed, nearest ?? typed)],
      [title, nearest === undefined ? "none" : marked(nearest, typed)],
    ]),
    el("p", "", `If you typed it right, the check has failed: ${ifRight}`),
  ];
}

/** @type {(judged: Judged) => import("./banner.js").Wording} */
export function typedWording({ games, typed, examined }) {
  /** @param {string} code */
  const idsWith = (code) =>
    games
      .filter(({ findings }) => findings.some((one) => one.code === code && isFromTyping(one)))
      .map((game) => game.game_id);
  const gameOf = (/** @type {string} */ id) =>
    examined.games.get(id) ?? examined.privateGames.get(id);

  /** @type {Child[]} */
  const detail = [];
  const otherIds = idsWith("unexpected_game");
  if (otherIds.length > 0 && examined.sources.has(typed.id)) {
    const advice =
      "One file has the id that you typed, and the others fail. Remove them or the id.";
    detail.push(el("p", "", advice));
  } else if (otherIds.length > 0) {
    const ifRight = otherIds.every((id) => examined.draws.has(id))
      ? "this is not the list, the time or the terms that were announced."
      : "this is not the game that you were offered.";
    detail.push(...bothValues("id", typed.id, otherIds, ifRight));
  }
  const seeds = gameOf(typed.id)?.seeds ?? [];
  const hasOtherSeed = idsWith("unexpected_seed").length > 0;
  if (idsWith("unexpected_cards").length > 0 || (hasOtherSeed && seeds.includes(typed.seed))) {
    const ifRight = "If you typed the seat right, the check has failed.";
    detail.push(el("p", "", `The receipt does not have your seed at that seat. ${ifRight}`));
  } else if (hasOtherSeed) {
    detail.push(...bothValues("seed", typed.seed, seeds, "the operator did not use your seed."));
  }
  const otherwiseSigned = idsWith("unexpected_key");
  if (otherwiseSigned.length > 0) {
    const keys = otherwiseSigned.flatMap((id) => gameOf(id)?.offer.operator_key ?? []);
    detail.push(...bothValues("key", typed.key, keys, "that key did not sign this."));
  }
  return { sentence: "Check your typing: what you typed is not what the file states.", detail };
}
