// From a list and the organiser's terms to an announcement, as `fairdeal draw announce` makes it.
import { dueTime } from "../protocol/beacon.js";
import { DRAW_FORMAT } from "../protocol/documents.js";
import { MAX_PRIZES, sum } from "../protocol/draw-documents.js";
import { counted } from "../protocol/phrases.js";

/**
 * @typedef {{name: string, count: number}} Prize
 * @typedef {object} Terms
 * @property {"prizes" | "order" | "groups"} kind
 * @property {Prize[]} prizes
 * @property {number} reserves
 * @property {number} groups
 * @property {boolean} distinct whether a name wins one prize at most
 * @property {string} label
 * @property {number} time in milliseconds, or NaN
 * @typedef {{entries: string[], chances: number[]}} List
 */

const MAX_PRIZE_NAME = 128;
const MAX_LABEL = 256;

/** Something that the organiser has to put right. The message says what. */
export class Mistake extends Error {}

/** @type {(number: number, least: number, what: string) => void} */
function requireWhole(number, least, what) {
  if (!Number.isSafeInteger(number) || number < least) {
    throw new Mistake(`${what} must be a whole number, ${least} or more.`);
  }
}

/** @type {(names: number, groups: number) => Prize[]} */
function groupsOf(names, groups) {
  requireWhole(groups, 2, "The number of groups");
  if (groups > names) throw new Mistake(`${names} names cannot fill ${groups} groups.`);
  return Array.from({ length: groups }, (_, place) => ({
    name: `Group ${place + 1}`,
    count: Math.floor(names / groups) + (place < names % groups ? 1 : 0),
  }));
}

/** @type {(list: List, terms: Terms) => Prize[]} */
function prizesOf({ entries, chances }, terms) {
  if (terms.kind === "order") return [{ name: "Pick", count: entries.length }];
  if (terms.kind === "groups") return groupsOf(entries.length, terms.groups);

  if (terms.prizes.length === 0) throw new Mistake("Name at least one prize.");
  for (const { name, count } of terms.prizes) {
    if (!name || [...name].length > MAX_PRIZE_NAME) {
      throw new Mistake(`Give each prize a name of 1 to ${MAX_PRIZE_NAME} characters.`);
    }
    requireWhole(count, 1, `The number of “${name}”`);
  }
  requireWhole(terms.reserves, 0, "The number of reserves");
  const prizes = [...terms.prizes];
  if (terms.reserves > 0) prizes.push({ name: "Reserve", count: terms.reserves });

  const wanted = sum(prizes.map(({ count }) => count));
  const available = terms.distinct ? entries.length : sum(chances);
  if (wanted > available) {
    const what = counted(wanted, "prize") + (terms.reserves > 0 ? " and reserves" : "");
    const from = counted(available, terms.distinct ? "name" : "chance");
    throw new Mistake(`${what} cannot be drawn from ${from}. Offer fewer, or add names.`);
  }
  return prizes;
}

/** @param {number} time The result is the first round that is due then or later. */
function firstRoundFrom(time) {
  return 1 + Math.ceil((time - dueTime(1)) / (dueTime(2) - dueTime(1)));
}

/**
 * Throws a Mistake for terms that a draw cannot have.
 * @param {List} list
 * @param {Terms} terms
 * @param {number} now
 */
export function announcementOf(list, terms, now) {
  const prizes = prizesOf(list, terms);
  if (prizes.length > MAX_PRIZES) {
    throw new Mistake(`A draw has at most ${counted(MAX_PRIZES, "prize")} or groups.`);
  }
  if ([...terms.label].length > MAX_LABEL) {
    throw new Mistake(`The title may have ${MAX_LABEL} characters.`);
  }
  if (Number.isNaN(terms.time)) throw new Mistake("Choose the date and the time of the draw.");
  if (terms.time <= now) {
    throw new Mistake("That time has passed, so anyone could know the result. Choose a later one.");
  }
  const offer = {
    entries: list.entries,
    ...(list.chances.some((count) => count > 1) && { chances: list.chances }),
    prizes,
    ...((terms.distinct || terms.kind !== "prizes") && { distinct: true }),
    beacon: "quicknet",
    round: firstRoundFrom(terms.time),
    ...(terms.label && { label: terms.label }),
  };
  return { format: DRAW_FORMAT, offer };
}

/** @typedef {ReturnType<typeof announcementOf>} Announcement */
