// When this browser first saw each draw id, by the device's clock. Like a ticket for a game, it is
// the user's own record that the list was fixed before its round.
import { dueTime, isSignatureOf } from "../protocol/beacon.js";
import { judgeDraw } from "../protocol/draw-checks.js";

const FORMAT = "fairdeal-seen/1";

/** @type {Map<string, number>} Where the browser refuses storage, this lasts as long as the tab. */
const seenInThisTab = new Map();

/** @param {string} id */
function stored(id) {
  try {
    const { format, seen } = JSON.parse(localStorage.getItem(`fairdeal-seen:${id}`) ?? "{}");
    return format === FORMAT && Number.isInteger(seen) ? Number(seen) : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(id: string, seen: number) => void} */
function store(id, seen) {
  seenInThisTab.set(id, seen);
  try {
    localStorage.setItem(`fairdeal-seen:${id}`, JSON.stringify({ format: FORMAT, seen }));
  } catch {
    // `isRemembered` tells the user.
  }
}

/** @param {string} id Whether its time will outlast this tab. */
export const isRemembered = (id) => stored(id) !== undefined;

/**
 * Gives the time at which this id was first seen, which may be now. A late time is kept too, so
 * that setting the clock back afterwards changes nothing.
 * @param {string} id
 */
export function noteSeen(id) {
  const seen = stored(id) ?? seenInThisTab.get(id) ?? Date.now();
  store(id, seen);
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
  const seen = noteSeen(id);
  return judgeDraw(id, documents, { ...options, firstSeen: seen < due ? seen : undefined });
}
