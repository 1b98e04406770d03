// The start screen: play the bots, make a room, or join one.
import { card } from "../../../fairdeal/web/cards.js";
import { el } from "../../../fairdeal/web/dom.js";
import { peek, Seat } from "../client/index.js";
import { address, byId, control, on, write } from "./page.js";
import { best } from "./results.js";
import { capital } from "./words.js";

// From the matches in docs/bots.md. A level that is not listed comes last.
const STRONGEST_FIRST = ["hard", "medium", "sharp", "steady", "loose", "easy"];
const CHOICE = "fairdeal-euchre-choice/1";

/** @type {(what: string, otherwise: string) => string} */
const chosen = (what, otherwise) => localStorage.getItem(`${CHOICE}/${what}`) ?? otherwise;

/** What the form says, which is remembered for the next visit. */
function choices() {
  const level = /** @type {HTMLInputElement | null} */ (byId("levels").querySelector(":checked"));
  const made = {
    name: control("name").value,
    bots: level?.value ?? "medium",
    partner: control("partner").value,
  };
  for (const [what, value] of Object.entries(made)) {
    localStorage.setItem(`${CHOICE}/${what}`, value);
  }
  return made;
}

/** @param {string} level */
function levelChoice(level) {
  const checked = level === chosen("bots", "medium");
  const radio = Object.assign(el("input", ""), { type: "radio", name: "bots", value: level });
  radio.checked = checked;
  const score = best(level);
  const note = el("small", "", score ? `best ${score.join("–")}` : "not played");
  return el("label", "level", radio, el("b", "", capital(level)), note);
}

/** @param {string} typed A code, in any case and spacing, or a whole link. */
function codeIn(typed) {
  const code = (/room=(\w+)/.exec(typed)?.[1] ?? typed).normalize("NFKC").replace(/[\s-]/g, "");
  if (!/^[a-z]{4,24}$/i.test(code)) throw new Error("A room's code is four letters.");
  return code.toUpperCase();
}

/**
 * @param {string[]} levels
 * @param {(seat: Seat) => void} enter
 */
export function showHome(levels, enter) {
  const ranked = [...levels].sort(
    (a, b) => STRONGEST_FIRST.indexOf(b) - STRONGEST_FIRST.indexOf(a),
  );
  const partner = chosen("partner", "hard");
  byId("fan").append(...["JH", "JD", "AH", "KH", "QH"].map(card));
  byId("levels").append(...ranked.map(levelChoice));
  byId("partner").append(...ranked.map((l) => new Option(capital(l), l, false, l === partner)));
  control("name").value = chosen("name", "");

  const last = Seat.resume();
  byId("resume").hidden = !last;
  byId("resume").setAttribute("href", address(last?.code));

  on("play-bots", async () => enter(await Seat.open({ ...choices(), solo: true })));
  on("make-room", async () => {
    const { name, bots } = choices();
    enter(await Seat.open({ name, bots, solo: false }));
  });
  const join = async () => {
    const code = codeIn(control("join-code").value);
    enter(Seat.resume(code) ?? (await Seat.join(code, { name: choices().name })));
  };
  on("joining", join, "submit");
  byId("home").hidden = false;
}

/** @param {string} typed The code in a link that someone was sent. */
export async function showInvitation(typed) {
  const code = codeIn(typed);
  const scene = await peek(code);
  const names = scene.seats.filter((seat) => !seat.bot).map((seat) => seat.name);
  const begun = scene.phase === "lobby" ? "" : " You can join once they are back in the lobby.";
  write("invited", `Join room ${code}`);
  write("company", `At the table: ${names.join(", ") || "no one"}.${begun}`);
  control("join-code").value = code;
  byId("join-room").classList.add("primary");
  byId("play-bots").classList.remove("primary");
  byId("invitation").append(byId("joining"));
  byId("invitation").hidden = false;
  byId("resume").hidden = true;
}
