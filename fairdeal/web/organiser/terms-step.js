// The second step of the form: the prizes and the time.
import { button, el } from "../dom.js";
import { byId, field } from "../verifier/parts.js";
import { Mistake } from "./announcement.js";

/** @import { Terms } from "./announcement.js" */

const MINUTE = 60_000;
const DEFAULT_LEAD = 60 * MINUTE;

/** @param {number} time As a field for a local date and time holds it. */
function onTheClock(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toJSON().slice(0, 16);
}

/** @type {(name: string, onChange: () => void) => HTMLInputElement} */
function addPrize(name, onChange) {
  const nameField = Object.assign(el("input", ""), { value: name });
  const count = Object.assign(el("input", ""), { type: "number", min: "1", value: "1" });
  const remove = button("✕", () => {
    row.remove();
    onChange();
    byId("new-add-prize").focus();
  });
  remove.ariaLabel = "Remove this prize";
  const labels = [el("label", "", "Prize", nameField), el("label", "", "How many", count)];
  const row = el("div", "prize", ...labels, remove);
  byId("new-prize-list").append(row);
  return nameField;
}

/** @param {() => void} onChange */
export function prepareTerms(onChange) {
  addPrize("Winner", onChange);
  field("new-time").value = onTheClock(Date.now() + DEFAULT_LEAD);
  byId("new-zone").textContent = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The path of a file on this device is private, and of no use to an entrant.
  if (location.protocol.startsWith("http")) {
    field("new-page").value = location.origin + location.pathname;
  }
  byId("new-add-prize").addEventListener("click", () => {
    addPrize("", onChange).focus();
    onChange();
  });
  byId("new-terms").addEventListener("input", () => {
    byId("new-for-prizes").hidden = field("new-kind").value !== "prizes";
    byId("new-for-groups").hidden = field("new-kind").value !== "groups";
    onChange();
  });
}

function readTime() {
  const typed = field("new-time").value;
  const time = new Date(typed).getTime();
  if (Number.isNaN(time)) return time;
  // When the clocks go forward an hour is skipped, and when they go back one comes twice.
  if (!typed.startsWith(onTheClock(time)) || typed.startsWith(onTheClock(time + 60 * MINUTE))) {
    throw new Mistake("The clocks change around then. Choose another time.");
  }
  return time;
}

/** @returns {Terms} */
export function readTerms() {
  const prizes = [...byId("new-prize-list").children].map((row) => {
    const [name, count] = row.querySelectorAll("input");
    return { name: name.value.trim(), count: count.valueAsNumber };
  });
  return {
    kind: /** @type {Terms["kind"]} */ (field("new-kind").value),
    prizes,
    reserves: Number(field("new-reserves").value),
    groups: Number(field("new-groups").value),
    distinct: !field("new-twice").checked,
    label: field("new-label").value.trim(),
    time: readTime(),
  };
}

export function readPageUrl() {
  const url = field("new-page").value.trim();
  if (url && !/^https?:\/\/\S+$/i.test(url)) {
    throw new Mistake("The page's address must start with https:// and have no spaces.");
  }
  return url;
}
