// When this browser first saw each draw id, by the device's clock. Like a ticket for a game, it is
// the user's own record that the list was fixed before its round.
import { dueTime, isSignatureOf } from "../protocol/beacon.js";
import { judgeDraw } from "../protocol/draw-checks.js";

const FORMAT = "fairdeal-seen/1";
const KEY_START = "fairdeal-seen:";

/** @typedef {{format: string, seen: number, round?: number}} Seen A bare message has no round. */

/** @type {Map<string, number>} Where the browser refuses storage, this lasts as long as the tab. */
const seenInThisTab = new Map();

/** @type {(id: string) => Seen | undefined} */
function stored(id) {
  try {
    const record = JSON.parse(localStorage.getItem(KEY_START + id) ?? "{}");
    return record.format === FORMAT && Number.isInteger(record.seen) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(id: string, seen: number, round?: number) => void} */
function store(id, seen, round = stored(id)?.round) {
  seenInThisTab.set(id, seen);
  // Another page could load many lists in a hidden frame, and later show the one that suits it.
  if (window.top !== window) return;
  try {
    localStorage.setItem(KEY_START + id, JSON.stringify({ format: FORMAT, seen, round }));
  } catch {
    // `isRemembered` tells the user.
  }
}

/** @param {string} id Whether its time will outlast this tab. */
export const isRemembered = (id) => stored(id) !== undefined;

/**
 * How many other draws of this round the browser has seen. An organiser who announced several
 * could choose among them.
 * @type {(id: string, round: number) => number}
 */
export function othersOfRound(id, round) {
  if (!isRemembered(id)) return 0;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_START));
  const ids = keys.map((key) => key.slice(KEY_START.length));
  return ids.filter((other) => other !== id && stored(other)?.round === round).length;
}

/**
 * Gives the time at which this id was first seen, which may be now. A late time is kept too, so
 * that setting the clock back afterwards changes nothing.
 * @param {string} id
 * @param {number} [round]
 */
export function noteSeen(id, round) {
  const seen = stored(id)?.seen ?? seenInThisTab.get(id) ?? Date.now();
  store(id, seen, round);
  return seen;
}

/**
 * `judgeDraw`, with the time at which this browser saw the id if that was before the round.
 * @type {typeof judgeDraw}
 */
export function judgeSeenDraw(id, documents, options) {
  const { round } = documents[0].offer;
  const due = dueTime(round);
  // A true signature that is here before its time shows that the device's clock is slow.
  const isClockSlow =
    Date.now() < due &&
    documents.some(({ beacon_signature: stated }) => stated && isSignatureOf(round, stated));
  if (isClockSlow) store(id, due);
  const seen = noteSeen(id, round);
  return judgeDraw(id, documents, { ...options, firstSeen: seen < due ? seen : undefined });
}
