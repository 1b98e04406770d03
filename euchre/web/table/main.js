// Shows the seat that the address names, or else the start screen.
import { el } from "../../../fairdeal/web/dom.js";
import { about, persist, Seat } from "../client/index.js";
import { address, addressRoom, parameter } from "./address.js";
import { openHome, showHome } from "./home.js";
import { installServiceWorker } from "./install.js";
import { showInvitation } from "./invitation.js";
import { openMyGames } from "./my-games.js";
import { byId, complain, dialog, on } from "./page.js";
import { ignoreDoubleTaps } from "./taps.js";
import { Visit } from "./visit.js";

/** Its signal tells the screen in view that another has taken its place. */
let screen = new AbortController();

/** @param {"home" | "room"} id */
function showScreen(id) {
  screen.abort();
  screen = new AbortController();
  complain(null);
  byId("home").hidden = id !== "home";
  byId("room").hidden = byId("leave").hidden = id !== "room";
  document.body.dataset.phase = id;
  scrollTo(0, 0);
  return screen.signal;
}

/** @param {Seat} seat */
function enter(seat) {
  addressRoom(seat.code);
  const exits = {
    goHome,
    reopen: () => openRoom(seat.code),
    invite: () => invite(seat.code, true),
  };
  new Visit(seat, exits, showScreen("room")).run().catch(complain);
}

/** @type {(code: string, hadSeat: boolean) => void} */
function invite(code, hadSeat) {
  const signal = showScreen("home");
  showHome();
  showInvitation(code, hadSeat, signal).catch(complain);
}

/** @param {string} code */
function openRoom(code) {
  const seat = Seat.resume(code);
  if (seat) enter(seat);
  else invite(code, false);
}

function followAddress() {
  for (const open of document.querySelectorAll("dialog")) open.close();
  const code = parameter("room");
  if (code) return openRoom(code);
  showScreen("home");
  showHome();
}

function goHome() {
  if (parameter("room")) history.pushState(null, "", address());
  followAddress();
}

/** Nothing else waits for the rules, so the page works without them. */
async function loadRules() {
  const { rules } = await persist(about, new AbortController().signal);
  const terms = /** @type {string[][]} */ (rules).flatMap(([topic, text]) => [
    el("dt", "", topic),
    el("dd", "", text),
  ]);
  byId("rule-list").prepend(...terms);
  byId("no-rules").hidden = true;
}

// The table takes the height that the bar and any notices leave, so a notice covers none of it.
new ResizeObserver(() => {
  document.body.style.setProperty("--top", `${byId("top").offsetHeight}px`);
}).observe(byId("top"));

installServiceWorker();
ignoreDoubleTaps();
on("brand", goHome);
on("dismiss", () => complain(null));
on("show-rules", () => dialog("rules").showModal());
openHome(enter, openRoom);
openMyGames(openRoom);
addEventListener("popstate", followAddress);
followAddress();
loadRules().catch(() => {}); // The rules' dialog says that they have not come.
