// The start screen as someone sees it who has a room's link and no seat there.
import { isGone, peek, persist } from "../client/index.js";
import { codeIn } from "./address.js";
import { byId, control, write } from "./page.js";
import { closedRoom } from "./words.js";

/** @import { Scene } from "../client/index.js" */

const LOOK_AGAIN_MS = 3000;

/** @param {string} code Empty if there is no room to join, which puts the form back in its place. */
function offerToJoin(code) {
  const place = byId(code ? "invitation" : "friends-row");
  if (byId("joining").parentNode === place) return;
  place.append(byId("joining"));
  control("join-code").value = code;
  byId("join-room").classList.toggle("primary", Boolean(code));
  byId("play-bots").classList.toggle("primary", !code);
}

/** @type {(title: string, text: string) => void} */
function show(title, text) {
  write("invited", title);
  write("company", text);
  byId("invitation").hidden = false;
  byId("resume").hidden = true;
}

/** @type {(scene: Scene, hadSeat: boolean) => void} */
function showRoom({ code, seats, phase, solo }, hadSeat) {
  const names = seats.filter((seat) => !seat.bot).map((seat) => seat.name);
  const company = `${hadSeat ? "You have no seat here now. " : ""}At the table: ${names.join(", ") || "no one"}.`;
  const isOpen = !solo && phase === "lobby" && names.length < seats.length;
  if (solo) show("A game against bots", "It has no seat for anyone else.");
  else if (isOpen) show(`Join room ${code}`, company);
  else if (phase === "lobby") show(`Room ${code} is full`, company);
  else show(`Room ${code} has a game on`, `${company} You can join between games.`);
  offerToJoin(isOpen ? code : "");
}

/**
 * Follows the room, since a seat may come free.
 * @param {string} typed The code in the link.
 * @param {boolean} hadSeat
 * @param {AbortSignal} signal
 */
export async function showInvitation(typed, hadSeat, signal) {
  const code = codeIn(typed);
  signal.addEventListener("abort", () => {
    byId("invitation").hidden = byId("offline").hidden = true;
    offerToJoin("");
  });
  const onTrouble = () => (byId("offline").hidden = false);
  for (let wasOpen = hadSeat; !signal.aborted; wasOpen = true) {
    try {
      const scene = await persist(() => peek(code), signal, onTrouble);
      if (signal.aborted) return;
      showRoom(scene, hadSeat);
    } catch (error) {
      if (signal.aborted) return;
      if (!isGone(error)) throw error;
      const { title, text } = closedRoom(code, wasOpen);
      show(title, text);
      return offerToJoin("");
    } finally {
      if (!signal.aborted) byId("offline").hidden = true;
    }
    await new Promise((done) => setTimeout(done, LOOK_AGAIN_MS));
  }
}
