// Bets as a player pastes them: verify links, and lines copied from a fairness dialog.

import { giveWay } from "../protocol/pacing.js";
import { isCard, looksLikeCards, WORDS } from "./cards.js";
import { normalized, trimmed } from "./fields.js";
import { BetError, UNSEEN } from "./bets.js";
import { fieldOf, namesCards, readLink, readRow } from "./rows.js";

/**
 * @import { Found, Reading } from "./reading.js"
 * @typedef {{line: number, label: string, value: string}} Entry A label may be empty.
 */

const MAX_BET_LINES = 200;
const MAX_LABEL_WORDS = 5;
const LABEL_AND_VALUE = /^([\p{L}_][^:=\t]{0,59})[:=\t]\s*(.*)$/su;
const NAMES_A_SEED = /\b(?:server|client) seed\b/i;
const SEED_FIELDS = ["server seed", "hash", "client seed", "nonce"];

/** @type {(text: string) => {label: string, value: string}} */
function labelAndValue(text) {
  if (readLink(text, null)) return { label: "verify link", value: text };
  if (text.length < 100 && fieldOf(text)) return { label: text.replace(/[:=]$/, ""), value: "" };
  const match = LABEL_AND_VALUE.exec(text);
  if (match) return { label: match[1].trim(), value: match[2] };
  const words = text.split(/\s+/);
  for (let count = Math.min(MAX_LABEL_WORDS, words.length - 1); count > 0; count--) {
    const label = words.slice(0, count).join(" ");
    const value = words.slice(count).join(" ");
    const isOneValue = count === words.length - 1 && !value.startsWith("(");
    if (fieldOf(label) && (isOneValue || looksLikeCards(value))) return { label, value };
  }
  return NAMES_A_SEED.test(text) && text.length <= 60
    ? { label: text, value: "" }
    : { label: "", value: text };
}

/**
 * A label with no value takes the next line, unless that line has a label that is known.
 * @type {(lines: string[]) => Generator<Entry>}
 */
function* entriesOf(lines) {
  /** @type {Entry | undefined} */
  let waiting;
  for (const [index, line] of lines.entries()) {
    const text = trimmed(line);
    if (!text || WORDS.buttons.includes(text.toLowerCase())) continue;
    const entry = { line: index + 1, ...labelAndValue(text) };
    const isItsValue = waiting && !fieldOf(entry.label) && !NAMES_A_SEED.test(text);
    if (waiting) yield isItsValue ? { ...waiting, value: text } : waiting;
    waiting = undefined;
    if (isItsValue) continue;
    if (entry.value) yield entry;
    else waiting = entry;
  }
  if (waiting) yield waiting;
}

/** @type {(lines: string[]) => boolean} */
export function isDialog(lines) {
  const filled = [...entriesOf(lines)].filter(({ value }) => value);
  const fields = filled.map(({ label }) => fieldOf(label));
  return (
    fields.includes("link") || SEED_FIELDS.filter((field) => fields.includes(field)).length > 1
  );
}

/** @type {(name: string, lines: string[], reading: Reading) => Promise<Found[]>} */
export async function dialogBets(name, lines, reading) {
  /** @type {Found[]} */
  const found = [];
  /** @type {Entry[]} */
  let group = [];
  let length = 0;
  const endBet = () => {
    const source = `${name}:${group.find(({ label }) => fieldOf(label))?.line ?? 1}`;
    const cells = group.map(({ label, line, value }) => ({
      label: label || `line ${line}`,
      value,
    }));
    found.push(reading.record(source, () => readRow(cells, source, reading)));
    group = [];
    length = 0;
  };
  for (const entry of entriesOf(lines)) {
    await giveWay();
    const { label, value } = entry;
    if (!value && [...Object.keys(WORDS.hands), "link"].includes(fieldOf(label) ?? "")) continue;
    // A new bet starts where a label comes again.
    if (fieldOf(label) && group.some((other) => normalized(other.label) === normalized(label))) {
      endBet();
    }
    if (++length > MAX_BET_LINES) throw new BetError(`a bet has over ${MAX_BET_LINES} lines`);
    // Copying from a page often puts each card of a hand on a line of its own.
    const last = group.at(-1);
    const isALoneCard = !label && (isCard(value) || value === UNSEEN);
    if (last && isALoneCard && namesCards(last.label) && looksLikeCards(last.value)) {
      last.value += ` ${value}`;
    } else group.push(entry);
  }
  endBet();
  return found;
}
