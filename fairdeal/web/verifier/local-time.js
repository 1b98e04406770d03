// Times as the user reads and types them, in this device's zone.
import { hasCalendarDate, parseTime, utcText } from "../protocol/times.js";

const CLOCK = /(?<![\d:+-])(\d\d?):(\d\d(?::\d\d)?)(?:\s*([ap])\.?m\.?)?/i;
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

/** @param {string} text Rewrites "9:00" as "09:00", and "10:05 PM" as "22:05". */
function with24Hours(text) {
  return text.replace(CLOCK, (whole, hour, rest, half) => {
    if (!half) return `${hour.padStart(2, "0")}:${rest}`;
    if (Number(hour) < 1 || Number(hour) > 12) return whole;
    const hours = (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0);
    return `${String(hours).padStart(2, "0")}:${rest}`;
  });
}

/**
 * NaN if it is no time. With no date it is the last such time, which cannot make a late id look
 * early.
 * @param {string} typed
 */
export function typedTime(typed) {
  const text = with24Hours(typed.trim().replace(/,?\s+/g, " "));
  if (!/^\d\d:/.test(text)) return datedTime(text);
  const now = Date.now();
  const dates = [now + DAY, now, now - DAY, now - 2 * DAY].map((day) => utcText(day).slice(0, 10));
  // A time with no seconds stands for the end of its minute, which may be yet to come.
  return (
    dates.map((date) => datedTime(`${date} ${text}`)).find((time) => time < now + MINUTE) ?? NaN
  );
}

/**
 * A time with a zone, or else in this device's. NaN if it is neither.
 * @param {string} text
 */
function datedTime(text) {
  const zoned = parseTime(text);
  if (!Number.isNaN(zoned)) return zoned;
  const onTheClock = parseTime(`${text}Z`);
  // When clocks go back, an hour comes twice. The later one cannot make a late id look early.
  const later = onTheClock - offsetAt(onTheClock + DAY);
  const earlier = onTheClock - offsetAt(onTheClock - DAY);
  return later + offsetAt(later) === onTheClock ? later : earlier;
}
