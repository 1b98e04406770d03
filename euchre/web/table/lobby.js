// Before the cards: choosing seats, and giving a seed.
import { cardBack } from "../../../fairdeal/web/cards.js";
import { counted, el } from "../../../fairdeal/web/dom.js";
import { remember } from "./choices.js";
import { showFriendLink } from "./friend-link.js";
import { byId, complain, control, on, showSheet, write } from "./page.js";
import { levelOf } from "./words.js";

/** @import { Scene, Seat } from "../client/index.js" */

/** @type {(seat: Seat, signal: AbortSignal) => void} */
export function openLobby(seat, signal) {
  write("room-code", seat.code);
  if (!seat.isLocal) {
    showFriendLink(seat.code, signal).catch((error) => signal.aborted || complain(error));
  }
  byId("deck").replaceChildren(cardBack(), cardBack(), cardBack());
  byId("start").before(byId("seeding"));
  for (const n of [0, 1, 2, 3]) {
    on(`chair-${n}`, () => seat.command({ do: "sit", seat: n }), { signal });
  }

  /** @type {Promise<unknown> | undefined} */
  let renaming;
  async function rename() {
    const name = control("own-name").value;
    await (renaming = seat.command({ do: "rename", name }));
    remember({ name });
  }
  async function start() {
    // Pressing Start is often what takes the focus from the name, and so what sends it.
    await renaming?.catch(() => {});
    await seat.command({ do: "start" });
  }
  on("own-name", rename, { type: "change", signal });
  on("start", start, { signal });
}

/** @param {Scene} scene */
export function showLobby(scene) {
  for (const [n, { name, bot }] of scene.seats.entries()) {
    const chair = control(`chair-${n}`);
    const mine = n === scene.seat;
    const side = mine ? "you" : n % 2 === (scene.seat ?? 0) % 2 ? "your partner" : "opponent";
    chair.className = mine ? "mine" : bot ? "free" : "";
    chair.disabled = !bot && !mine;
    chair.replaceChildren(
      el("b", "", bot ? "Sit here" : name),
      el("small", "", bot ? `${levelOf(bot)} bot` : side),
    );
  }
  if (document.activeElement !== byId("own-name")) {
    control("own-name").value = scene.seats[scene.seat ?? 0].name;
  }
  const wait = counted(scene.wait, "second");
  write("lobby-notice", scene.notice);
  write("lobby-wait", `Bots fill the empty seats, and stand in for anyone who takes over ${wait}.`);
  showSheet("lobby");
}

/** @param {Scene} scene */
export function showWaiting(scene) {
  const late = scene.seats.filter((seat) => !seat.bot && !seat.ready).map((seat) => seat.name);
  const what = scene.phase === "sealing" ? "a sealed seed" : "a seed";
  const waiting = scene.seconds_left !== null && late.length > 0;
  write("awaited", waiting ? `Waiting for ${what} from ${late.join(", ")}.` : "");
  showSheet("waiting");
}

/** What was typed, if anything. The box is emptied, since each game takes a new seed. */
export function takeSeed() {
  const typed = control("own-seed").value;
  control("own-seed").value = "";
  return typed.trim() ? typed : null;
}

/**
 * Shows what the table has committed to, until the player asks for the deal.
 * @param {string} commitment
 * @param {string} gameId
 * @param {AbortSignal} signal Ends the wait early.
 */
export async function showOffer(commitment, gameId, signal) {
  write("offer-commitment", commitment);
  write("offer-id", gameId);
  byId("deal").before(byId("seeding"));
  showSheet("offer");
  byId("deal").focus({ preventScroll: true });
  await new Promise((done) => {
    signal.onabort = byId("offer").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      done(null);
    };
  });
}
