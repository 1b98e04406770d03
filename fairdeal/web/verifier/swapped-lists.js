// A result that is not of the announcement beside it. Each is a true draw by itself, so no finding
// tells of it.
import { el } from "../dom.js";
import { canonical } from "../protocol/json.js";
import { banner } from "./banner.js";
import { holdersOf } from "./draw-terms.js";
import { facts, grouped, quoted } from "./parts.js";

/** @typedef {import("./parts.js").Draw["offer"]} Offer */

const MAX_NAMES_SHOWN = 10;

/** @param {string[]} names */
function someNames(names) {
  const shown = names.slice(0, MAX_NAMES_SHOWN).flatMap((name) => [", ", quoted(name)]);
  const more = names.length - MAX_NAMES_SHOWN;
  return (
    names.length > 0 && el("span", "", ...shown.slice(1), more > 0 && ` and ${grouped(more)} more`)
  );
}

/** @type {(announced: Offer, drawn: Offer) => HTMLElement} */
function differences(announced, drawn) {
  const [before, after] = [announced, drawn].map((offer) => holdersOf(offer).chances);
  const kept = [...after.keys()].filter((name) => before.has(name));
  const [first, second] = [announced, drawn].map((offer) => new Map(Object.entries(offer)));
  const fields = [...new Set([...first.keys(), ...second.keys()])].filter(
    (field) => canonical(first.get(field) ?? "") !== canonical(second.get(field) ?? ""),
  );
  return facts([
    ["Added", someNames([...after.keys()].filter((name) => !before.has(name)))],
    ["Removed", someNames([...before.keys()].filter((name) => !after.has(name)))],
    ["Other chances", someNames(kept.filter((name) => before.get(name) !== after.get(name)))],
    ["Changed fields", fields.join(", ")],
  ]);
}

/** @param {import("./parts.js").Examined["draws"]} draws */
export function swappedListWarning(draws) {
  const announced = [...draws.values()].filter(({ hasAnnouncement }) => hasAnnouncement);
  const stray = [...draws.values()].find(({ hasAnnouncement }) => !hasAnnouncement);
  if (announced.length === 0 || !stray) return undefined;
  const { offer } = announced.find(({ due }) => due === stray.due) ?? announced[0];
  const sentence =
    "A result here has another list or other terms than the announcement beside it. If they are " +
    "meant to be one draw, do not accept its winners, and ask the organiser why.";
  return banner("failed", "≠", "Not the announced draw", sentence, differences(offer, stray.offer));
}
