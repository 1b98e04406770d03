// Names that may be one person or two.
import lookAlikes from "../../issue/draw/look_alikes.json" with { type: "json" };
import { EVERY, matches } from "./list-patterns.js";

/**
 * @import { Layout } from "./list-headings.js"
 * @import { Entry, Row } from "./list-rules.js"
 */

const AS_ASCII = new Map(
  Object.entries(lookAlikes).flatMap(([ascii, others]) => [...others].map((c) => [c, ascii])),
);
// eslint-disable-next-line no-misleading-character-class
const ACCENTS_AND_JOINERS = /[\u0300-\u036f\u00ad\u200c\u200d\ufe00-\ufe0f]/g;

/** @param {string} name Two names look alike if they share one of these. */
function likenessesOf(name) {
  const bare = name.normalize("NFKD").replace(ACCENTS_AND_JOINERS, "").replaceAll("’", "'");
  const ascii = bare.replace(/\P{ASCII}/gu, (letter) => AS_ASCII.get(letter) ?? letter);
  // There are two because a letter may look Latin as a capital only, as the Cyrillic EN does.
  return [bare.toLowerCase(), ascii.toLowerCase()];
}

/**
 * @param {Entry[]} entries
 * @returns {Map<Entry, Entry>} each entry that looks like an earlier one, and the earliest of those
 */
export function findLookAlikes(entries) {
  const [firsts, alike] = [new Map(), new Map()];
  for (const entry of entries) {
    const likenesses = likenessesOf(entry.name);
    const first = likenesses.map((likeness) => firsts.get(likeness)).find(Boolean);
    if (first) alike.set(entry, first);
    for (const likeness of likenesses) {
      if (!firsts.has(likeness)) firsts.set(likeness, first ?? entry);
    }
  }
  return alike;
}

/** @type {(head: Row[], layout: Layout) => number[]} The columns that tell people apart. */
function idColumns(head, { heading, names }) {
  if (!heading) return [];
  const below = head.filter(({ line }) => line > heading.line);
  /** @param {number} place */
  const holdsContacts = (place) =>
    below.some(({ cells }) => {
      const cell = cells[place] ?? "";
      return matches("email", cell) || matches("phone", cell);
    });
  return [...heading.cells.keys()]
    .filter((place) => !names.includes(place))
    .filter((place) => matches("person_heading", heading.cells[place]) || holdsContacts(place));
}

/** @param {string} cell */
const idIn = (cell = "") =>
  (cell.includes("@") ? cell : cell.replace(EVERY.id_punctuation, "")).toLowerCase();

/**
 * The lines that share a name, but not an email, a phone number or the like.
 * @type {(entries: Entry[], head: Row[], layout: Layout) => number[]}
 */
export function clashingLines(entries, head, layout) {
  const lines = new Set();
  for (const place of idColumns(head, layout)) {
    for (const { rows } of entries) {
      const [first, ...others] = rows.filter(({ cells }) => idIn(cells[place]));
      for (const { line, cells } of others) {
        if (idIn(cells[place]) !== idIn(first.cells[place])) lines.add(first.line).add(line);
      }
    }
  }
  return [...lines].sort((a, b) => a - b);
}
