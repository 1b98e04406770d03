// What every part of the page uses: its elements, its address, and ways to tell the player.
import { el } from "../../../fairdeal/web/dom.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

export const query = new URLSearchParams(location.search);

/**
 * The address of a room, or of the start screen, at the present pace.
 * @param {string} [code]
 */
export function address(code) {
  const next = new URLSearchParams(code ? { room: code } : {});
  if (query.has("pace")) next.set("pace", query.get("pace") ?? "");
  return `/?${next}`.replace(/\?$/, "");
}

/**
 * Leaves the same text alone, so that a live region does not repeat it and a selection survives.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {string} text For screen readers only. */
export function say(text) {
  const log = byId("spoken");
  log.append(el("p", "", text));
  if (log.children.length > 12) log.firstElementChild?.remove();
}

/** @param {unknown} error Nothing clears the message. */
export function complain(error) {
  byId("error").hidden = !error;
  write("error-text", error instanceof Error ? error.message : `${error ?? ""}`);
}

/**
 * Runs an action for each event, one at a time, and shows what it throws.
 * @param {string} id
 * @param {() => unknown} action
 */
export function on(id, action, type = "click") {
  let busy = false;
  byId(id).addEventListener(type, async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    complain(null);
    try {
      await action();
    } catch (error) {
      complain(error);
    }
    busy = false;
  });
}

/**
 * @param {string} id The button that asked, which says when it is done.
 * @param {string} text
 */
export async function copy(id, text) {
  await navigator.clipboard.writeText(text);
  byId(id).classList.add("done");
  say("Copied.");
  setTimeout(() => byId(id).classList.remove("done"), 2000);
}

/** @param {string | null} id The one sheet to lay on the table, if any. */
export function showSheet(id) {
  for (const sheet of document.querySelectorAll(".sheet")) {
    if (!(sheet instanceof HTMLElement) || sheet.hidden === (sheet.id !== id)) continue;
    sheet.hidden = sheet.id !== id;
    if (!sheet.hidden) sheet.focus({ preventScroll: true });
  }
}
