// The form for what the user saved: an id, with a seed and a key or the time of seeing it.
import { typedTime } from "./local-time.js";
import { byId, field } from "./parts.js";

/**
 * @typedef {object} Typed
 * @property {string} id
 * @property {string} seed
 * @property {string} seat
 * @property {string} key
 * @property {Date | undefined} announced
 * @property {string} error why these values cannot be used, or nothing
 */

const FIELD_NAMES = {
  "game-id": "id",
  announced: "time",
  seed: "seed",
  seat: "seat",
  key: "key",
};

/** @type {Typed} */
export const NOTHING_TYPED = {
  id: "",
  seed: "",
  seat: "",
  key: "",
  announced: undefined,
  error: "",
};

/** @param {string} text */
const isHashOrEmpty = (text) => /^([0-9a-f]{64})?$/.test(text);

/** @param {Omit<Typed, "error">} typed */
function errorIn({ id, seed, seat, key, announced }) {
  if (!isHashOrEmpty(id)) return "An id is 64 characters from 0-9 and a-f.";
  if (!isHashOrEmpty(key)) return "A key is 64 characters from 0-9 and a-f.";
  if (seed && !id) return "A seed needs its game id: together they are the ticket.";
  if (!/^\d{0,4}$/.test(seat)) return "A seat is a number, counted from 0.";
  if (seat && !seed) return "A seat goes with a game id and a seed.";
  if ([...seed].length > 256) return "A seed has at most 256 characters.";
  if (announced && Number.isNaN(announced.getTime())) {
    return "Write the time as 2027-03-01 19:50 or 2027-03-01 7:50 PM. A zone such as +01:00 may follow.";
  }
  if (announced && !id) return "A time needs the draw id that you saw then.";
  return "";
}

/** @returns {Typed} */
export function readTyped() {
  const [id, seat, key] = ["game-id", "seat", "key"].map((name) =>
    field(name).value.trim().toLowerCase(),
  );
  const time = field("announced").value.trim();
  const announced = time ? new Date(typedTime(time)) : undefined;
  const typed = { id, seat, key, seed: field("seed").value, announced };
  return { ...typed, error: errorIn(typed) };
}

/** The names of the fields that hold something. */
export function filledFields() {
  return Object.entries(FIELD_NAMES)
    .filter(([id]) => field(id).value)
    .map(([, name]) => name);
}

export function clearTyped() {
  for (const id of Object.keys(FIELD_NAMES)) field(id).value = "";
}

/** @param {string} id The field's. */
export function askFor(id) {
  byId("saved").setAttribute("open", "");
  field(id).focus();
}
