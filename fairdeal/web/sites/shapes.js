// Sites' own records and links, read as shapes.json describes them.

import shapes from "../../external/sites/files/shapes.json" with { type: "json" };
import { isCard, readHand } from "./cards.js";
import { bySuit } from "./deals.js";
import { normalized, betFrom } from "./fields.js";
import { attempt, BetError, statement } from "./bets.js";
import { earlierRules } from "./schemes.js";

/**
 * @import { Hands, Bet, Scheme } from "./bets.js"
 * @import { Fields } from "./fields.js"
 * @typedef {{hands: Record<string, string[]>, within?: string[], spelling?: string,
 *   skip_first?: boolean}} Statement
 * @typedef {{scheme: string | null, has?: string[], statements?: Statement[]}} Game
 * @typedef {{name: string, has: string[][], lacks?: string[], equals?: Record<string, string>,
 *   game?: string[], server_seed?: string[], hash?: string[], client_seed?: string[],
 *   nonce?: string[], games: Record<string, Game>}} Shape
 * @typedef {{parent: Map<string, unknown>, name: string, value: unknown}} Member
 * @typedef {{otherGame: string, bet?: Bet}} OtherGame `bet` has its seeds and nonce, if readable.
 */

/** @type {{beside_rounds: string[], spellings: Record<string, Record<string, string>>,
 *   records: any[], links: any[]}} */
export const SHAPES = shapes;

/** @type {(spelling?: string) => Map<string, string>} */
function cardCodes(spelling) {
  const codes = new Map();
  for (const [suit, ace] of Object.entries(spelling ? SHAPES.spellings[spelling] : {})) {
    bySuit(suit).forEach((card, i) =>
      codes.set(
        ace.replace(/\d+$/, (n) => `${Number(n) + i}`),
        card,
      ),
    );
  }
  return codes;
}

/** @type {(record: unknown, path: string) => Member[]} */
function membersAt(record, path) {
  /** @type {Member[]} */
  let found = [{ parent: new Map(), name: "", value: record }];
  for (const key of path ? path.split(".") : []) {
    const parents = found.flatMap(({ value }) => value).filter((each) => each instanceof Map);
    found = parents.flatMap((parent) => {
      const names = key === "*" ? [...parent.keys()] : [key];
      return names.map((name) => ({ parent, name, value: parent.get(name) }));
    });
    found = found.filter(({ value }) => value !== undefined && value !== null);
    if (!found.length) break;
  }
  return found;
}

/** @type {(record: unknown, path: string) => unknown[]} */
const valuesAt = (record, path) => membersAt(record, path).map(({ value }) => value);

/** @type {(record: unknown, paths?: string[]) => Member[]} */
const firstAt = (record, paths = []) =>
  paths.map((path) => membersAt(record, path)).find((found) => found.length) ?? [];

/** @type {(name: string, values: unknown[]) => unknown} */
export function onlyValue(name, values) {
  if (new Set(values).size < 2) return values[0];
  throw new BetError(`it gives the ${name} twice, and either could be meant`);
}

/** @type {(candidates: Shape[], record: unknown) => Shape | undefined} */
export function shapeOf(candidates, record) {
  return candidates.find(
    ({ has, equals = {}, lacks }) =>
      has.every((paths) => firstAt(record, paths).length) &&
      Object.entries(equals).every(([path, text]) => valuesAt(record, path)[0] === text) &&
      !firstAt(record, lacks).length,
  );
}

/** @type {(name: string, fields: Fields) => OtherGame} */
export function otherGame(name, fields) {
  const bet = attempt(() => betFrom("", { ...fields, scheme: null, cards: null }, null));
  return { otherGame: name, bet };
}

/** @type {(described: Statement, holder: unknown, read: Member[]) => Hands[]} */
function statementAt(described, holder, read) {
  const stated = {};
  const codes = cardCodes(described.spelling);
  for (const [role, paths] of Object.entries(described.hands)) {
    const members = firstAt(holder, paths);
    for (const member of members) read.push(member);
    const found = members.map(({ value }) => value);
    // A path that leads to single cards gives one hand.
    const areCards = found.every(
      (value) => isCard(value) || (typeof value === "string" && codes.has(value)),
    );
    const hands = found.length && areCards ? [found] : found;
    const roles = role === "player" ? [role, "split"] : [role];
    if (hands.length > roles.length) {
      throw new BetError("it has more hands than we know the order of");
    }
    hands.forEach((hand, i) => {
      const cards = described.skip_first && Array.isArray(hand) ? hand.slice(1) : hand;
      Object.assign(stated, readHand(roles[i], cards, codes));
    });
  }
  return statement(stated);
}

/**
 * `read` holds each member whose cards were read, and `codes` the site's own names for cards.
 * @type {(shape: Shape, record: unknown, chosen: Scheme | null) =>
 *   {fields: Fields, hands: Hands[], read: Member[], codes: string[]} | OtherGame}
 */
export function readShape(shape, record, chosen) {
  /** @type {(name: string, paths?: string[]) => unknown} */
  const one = (name, paths = []) =>
    onlyValue(
      name,
      paths.flatMap((path) => valuesAt(record, path)),
    );
  const given = one("game", shape.game);
  const name = typeof given === "string" && /^[\w .-]{1,40}$/.test(given) ? given : "unnamed";
  const game = new Map(Object.entries(shape.games)).get(normalized(name)) ?? shape.games["*"];
  const seeds = {
    "server seed": one("server seed", shape.server_seed),
    hash: one("hash", shape.hash),
    "client seed": one("client seed", shape.client_seed),
    nonce: one("nonce", shape.nonce),
  };
  if (!game) return otherGame(name, seeds);
  // A site may give several games one name.
  if (game.has && !firstAt(record, game.has).length) return otherGame(shape.name, seeds);
  // The player may name the rule that the site had at the time.
  const isEarlier = earlierRules(game.scheme).some(({ deal }) => deal === chosen?.deal);
  const fields = { scheme: isEarlier ? null : game.scheme, ...seeds };
  /** @type {Member[]} */
  const read = [];
  const hands = (game.statements ?? []).flatMap((described) => {
    const holders = (described.within ?? [""]).flatMap((path) => valuesAt(record, path));
    if (holders.length > 100) throw new BetError("it states its cards over 100 times");
    return holders.flatMap((holder) => statementAt(described, holder, read));
  });
  const codes = (game.statements ?? []).flatMap(({ spelling }) => [...cardCodes(spelling).keys()]);
  return { fields, hands, read, codes };
}
