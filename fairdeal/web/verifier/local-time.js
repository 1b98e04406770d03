// Times as the user reads and types them, in this device's zone.
import { hasCalendarDate, parseTime, utcText } from "../protocol/times.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** @param {number} time How far this device's clock is then ahead of UTC. */
const offsetAt = (time) => -new Date(time).getTimezoneOffset() * MINUTE;

/** @param {number} time */
export function localAndUtc(time) {
  if (!hasCalendarDate(time) || offsetAt(time) === 0) return utcText(time);
  const local = utcText(time + offsetAt(time)).replace("UTC", "your time");
  return `${local} (${utcText(time)})`;
}

/**
 * A time with a zone, or else in this device's. NaN if it is neither.
 * @param {string} text
 */
export function typedTime(text) {
  const zoned = parseTime(text);
  if (!Number.isNaN(zoned)) return zoned;
  const onTheClock = parseTime(`${text.trim()}Z`);
  // When clocks go back, an hour comes twice. The later one cannot make a late id look early.
  const later = onTheClock - offsetAt(onTheClock + DAY);
  const earlier = onTheClock - offsetAt(onTheClock - DAY);
  return later + offsetAt(later) === onTheClock ? later : earlier;
}
