// The time at which a user saw a draw's id, and times in messages. All are in milliseconds.

import { UnreadableError, excerpt } from "./json.js";

const DATE = String.raw`(?<date>\d{4}-\d\d-\d\d)`;
const CLOCK = String.raw`(?<minute>\d\d:\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?`;
const ZONE = String.raw`Z|UTC|(?<zoneHours>[+-]\d\d)(?::?(?<zoneMinutes>\d\d))?`;
const ZONED_TIME = new RegExp(`^${DATE}[T ]${CLOCK} ?(?:${ZONE})$`, "i");
const YEAR_10000 = Date.UTC(10000, 0);

/**
 * Fractions of a second are dropped, which changes nothing: rounds are due on whole seconds.
 * @param {string} text
 * @returns {number} NaN if the text is no time with a zone
 */
export function parseTime(text) {
  const parts = ZONED_TIME.exec(text.trim())?.groups;
  if (!parts) return NaN;
  // A time with no seconds stands for the last second of its minute.
  const { date, minute, second = "59", zoneHours = "+00", zoneMinutes = "00" } = parts;
  const onTheClock = `${date}T${minute}:${second}`;
  // `Date` would take 30 February for a day in March.
  const exists = new Date(`${onTheClock}Z`).toJSON()?.startsWith(onTheClock);
  return exists ? Date.parse(`${onTheClock}${zoneHours}:${zoneMinutes}`) : NaN;
}

/** @param {string | Date} announced */
export function readAnnounced(announced) {
  const time = announced instanceof Date ? announced.getTime() : parseTime(String(announced));
  if (!Number.isNaN(time)) return time;
  throw new UnreadableError(
    `${excerpt(String(announced))} is not a time with a zone, such as 2027-03-01T19:50+01:00`,
  );
}

/** @param {number} time */
export const hasCalendarDate = (time) => time < YEAR_10000;

/** @param {number} time */
export function utcText(time) {
  if (!hasCalendarDate(time)) return "a time after the year 9999";
  return `${new Date(time).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}
