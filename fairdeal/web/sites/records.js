// Finding the rounds in JSON, at any depth: sites' own records, and objects with known names.

import { giveWay } from "../protocol/pacing.js";
import { looksLikeCards } from "./cards.js";
import { lacking, MOST_SEED_CHARACTERS, normalized, roundFrom } from "./fields.js";
import { JsonObject, readJson } from "./json.js";
import { NO_BET, statementsOf } from "./rounds.js";
import { fieldOf, namesARound, namesCards, readRow } from "./rows.js";
import { readShape, shapeOf, SHAPES } from "./shapes.js";

/**
 * @import { Round } from "./rounds.js"
 * @import { Cell } from "./rows.js"
 * @import { Found, Reading } from "./reading.js"
 * @typedef {object} Place
 * @property {string} source
 * @property {string[]} path The names of the members that lead here.
 * @property {boolean} [isElement] Whether the last step was into a list.
 * @property {boolean} [inAList]
 * @property {boolean} [inARound]
 */

/** @type {(name: string) => boolean} */
const isBesideRounds = (name) => SHAPES.beside_rounds.includes(name);

/** @type {(value: unknown) => Cell[]} */
const cellsOf = (value) =>
  value instanceof Map ? [...value].map(([label, value]) => ({ label, value })) : [];

/** @type {(cells: Cell[], test: (label: string) => boolean) => boolean} */
const has = (cells, test) => cells.some(({ label }) => test(label));

/** @type {(label: string) => boolean} */
const namesClientSeed = (label) => fieldOf(label) === "client seed";

/** @type {(value: unknown) => boolean} */
const mayHoldMore = (value) =>
  value !== null && typeof value === "object" && !looksLikeCards(value);

/**
 * An object's members, if it is a round. Its seeds and nonce may stand together one level down.
 * @type {(record: JsonObject, place: Place) => Cell[] | undefined}
 */
function asARow(record, place) {
  let cells = cellsOf(record);
  if (!has(cells, namesARound) && !place.inARound) {
    const holders = cells.filter(
      ({ label, value }) =>
        !isBesideRounds(label) &&
        has(cellsOf(value), namesARound) &&
        !shapeOf(SHAPES.records, value),
    );
    if (holders.length === 1) {
      cells = [...cellsOf(holders[0].value), ...cells.filter((cell) => cell !== holders[0])];
    }
  }
  if (!has(cells, namesARound)) {
    // The form may supply the nonce of a record that stands alone.
    const isAlone = !place.path.length && !cells.some(({ value }) => mayHoldMore(value));
    return isAlone && has(cells, namesClientSeed) ? cells : undefined;
  }
  if (has(cells, namesCards)) return cells;
  if (!place.inARound) return place.path.some(isBesideRounds) ? undefined : cells;
  const hasSeeds = has(cells, (label) => namesClientSeed(label) || fieldOf(label) === "link");
  return place.isElement && hasSeeds ? cells : undefined;
}

/**
 * A capture repeats a round's seeds around one or more copies of the site's own record.
 * @type {(outer: Round, found: Found) => found is Round}
 */
const isACopy = (outer, found) =>
  "hands" in found &&
  found.hash === outer.hash &&
  found.clientSeed === outer.clientSeed &&
  found.nonce === outer.nonce &&
  [null, outer.serverSeed].includes(found.serverSeed);

/** @type {(name: string, text: string, reading: Reading) => Promise<Found[]>} */
export async function jsonRounds(name, text, reading) {
  let seedsFound = 0;

  /**
   * Keep a value that may be a seed, name one that looks like cards, and say if that is all of it.
   * @type {(value: unknown, place: Place, round?: Round) => boolean}
   */
  function isLeftover(value, { path, source }, round) {
    if (!path.length) return false;
    const label = normalized(path[path.length - 1]).replaceAll("unhashed", "");
    const maybeSeed = label.includes("seed") && !/hash|client/.test(label);
    if (maybeSeed && typeof value === "string" && value && value.length <= MOST_SEED_CHARACTERS) {
      reading.seeds.add(value);
      seedsFound++;
    } else reading.noteUnread(path, value, source, round);
    return !mayHoldMore(value);
  }

  /** @type {(value: unknown, place: Place, round: Round, read: Set<unknown>) => Promise<void>} */
  async function noteTheRest(value, place, round, read) {
    await giveWay();
    if (read.has(value) || isLeftover(value, place, round)) return;
    for (const each of Array.isArray(value) ? value : []) {
      await noteTheRest(each, place, round, read);
    }
    for (const cell of cellsOf(value)) {
      await noteTheRest(cell.value, { ...place, path: [...place.path, cell.label] }, round, read);
    }
  }

  /** @type {(shape: import("./shapes.js").Shape, record: JsonObject, source: string) => Promise<Found>} */
  async function siteRecord(shape, record, source) {
    let read = new Set();
    const found = reading.record(source, () => {
      const bet = readShape(shape, record, reading.scheme);
      if ("otherGame" in bet) return bet;
      read = bet.read;
      return { ...roundFrom(source, bet.fields, reading.scheme), hands: bet.hands, origin: "site" };
    });
    if ("hands" in found) await noteTheRest(record, { source, path: [] }, found, read);
    return found;
  }

  /** @type {(cells: Cell[], place: Place) => Promise<Found[]>} */
  async function row(cells, { source, path, inARound }) {
    const outer = reading.record(source, () => readRow(cells, source, reading));
    const inner = [];
    for (const { label, value } of cells) {
      if (fieldOf(label) === "nonce" || !mayHoldMore(value)) continue;
      const within = { source, path: inARound ? [...path, label] : [label], inARound: true };
      inner.push(...(await search(value, within)));
    }
    if (!("hands" in outer) || lacking(outer)) {
      return has(cells, namesCards) || !inner.length ? [outer, ...inner] : inner;
    }
    for (const copy of inner.filter((found) => isACopy(outer, found))) {
      outer.scheme = copy.scheme ?? outer.scheme;
      outer.hands.push(...statementsOf(copy));
    }
    return [outer, ...inner.filter((found) => !isACopy(outer, found))];
  }

  /**
   * In a list of rounds, an entry that holds neither a round nor just a seed is a fault.
   * @type {(values: unknown[], place: Place) => Promise<Found[]>}
   */
  async function entries(values, place) {
    const found = [];
    const empty = [];
    for (const value of values) {
      const seedsBefore = seedsFound;
      const own = await search(value, place);
      found.push(...own);
      const isBet = has(cellsOf(value), (label) => namesCards(label) || namesClientSeed(label));
      if (!own.length && (seedsFound === seedsBefore || isBet)) empty.push(value);
    }
    if (place.inARound || place.path.some(isBesideRounds)) return found;
    for (const value of found.length || !place.path.length ? empty : []) {
      const source = value instanceof JsonObject ? `${name}:${value.line}` : place.source;
      found.push(
        reading.record(source, () => ({
          source,
          message: NO_BET,
        })),
      );
    }
    return found;
  }

  /** @type {(value: unknown, outer: Place) => Promise<Found[]>} */
  async function search(value, outer) {
    await giveWay();
    const place =
      value instanceof JsonObject ? { ...outer, source: `${name}:${value.line}` } : outer;
    if (value instanceof JsonObject) {
      const shape = shapeOf(SHAPES.records, value);
      if (shape) return [await siteRecord(shape, value, place.source)];
      const cells = asARow(value, place);
      if (cells) return row(cells, place);
    }
    if (isLeftover(value, place)) return [];
    const found = [];
    if (Array.isArray(value)) {
      const within = { ...place, isElement: true, inAList: true };
      if (!place.inAList) return entries(value, within);
      for (const each of value) found.push(...(await search(each, within)));
    }
    for (const { label, value: member } of cellsOf(value)) {
      found.push(
        ...(await search(member, { ...place, path: [...place.path, label], isElement: false })),
      );
    }
    return found;
  }

  return entries(await readJson(text), { source: name, path: [] });
}
