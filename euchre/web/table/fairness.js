// The fairness panel and the alarm. The client does the checking; this shows what it found.
import { counted, el } from "../../../fairdeal/web/dom.js";
import { byId, control, copy, on, write } from "./page.js";

/** @import { Check, Seat } from "../client/index.js" */

/** @param {Seat} seat */
const alarmKey = (seat) => `fairdeal-euchre-alarm/1/${seat.code}`;

/** @type {(kind: string, brief: string, summary: string) => void} */
function showVerdict(kind, brief, summary) {
  // Nothing that passes later takes a failure back.
  if (byId("verdict").className === "bad") return;
  write("verdict", brief);
  for (const id of ["check-result", "ending-check"]) write(id, summary);
  for (const id of ["check-result", "ending-check", "verdict"]) byId(id).className = kind;
  byId("verdict").hidden = false;
}

/** @param {string[]} sentences The summary, then each problem. */
function soundAlarm([summary, ...problems]) {
  if (!byId("alarm").hidden) return;
  showVerdict("bad", "Check failed", summary);
  byId("alarm").hidden = false;
  byId("alarm").append(
    el("h2", "", "This game failed its check"),
    el("p", "", summary),
    el("ul", "", ...problems.map((problem) => el("li", "", problem))),
    el("p", "", "Download the receipt and ticket, and keep them."),
  );
}

export function clearVerdict() {
  showVerdict("", "Fairness", "Each hand is checked as soon as it ends.");
}

/**
 * @param {Seat} seat
 * @param {{gameId: string, commitment: string}} [offered] An offer that has had no seed yet.
 */
export function showProof(seat, offered) {
  const { gameId, commitment, seed, ticket, receipt } = { ...seat.proof, ...offered };
  byId("proof").hidden = !gameId;
  write("game-id", gameId ?? "");
  write("commitment", commitment ?? "");
  write("seed", seed ?? "not given yet");
  control("check").disabled = control("download").disabled = !ticket;
  control("copy").disabled = !receipt;
}

/** @type {(seat: Seat, check: Check) => void} */
export function showCheck(seat, { ok, hands, final, problems, summary }) {
  showProof(seat);
  if (!ok) {
    const sentences = [summary, ...problems.filter((problem) => problem !== summary)];
    soundAlarm(sentences);
    sessionStorage.setItem(alarmKey(seat), sentences.join("\n"));
  } else if (hands || final) showVerdict("good", counted(hands, "deal"), summary);
  else showVerdict("", "Fairness", summary);
}

/** @type {(name: string, text: string) => void} */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(el("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Seat} seat */
export function openFairness(seat) {
  clearVerdict();
  showProof(seat);
  const earlier = sessionStorage.getItem(alarmKey(seat));
  if (earlier) soundAlarm(earlier.split("\n"));
  const check = async () => showCheck(seat, await seat.check());
  on("check", async () => {
    await check();
    byId("check-result").animate({ opacity: [0.2, 1] }, 400);
  });
  on("copy", () => copy("copy", seat.proof.receipt ?? ""));
  on("download", async () => {
    try {
      // A receipt that failed is evidence, so it is not replaced by a newer one.
      if (byId("alarm").hidden) await check();
    } finally {
      const { gameId, receipt, ticket } = seat.proof;
      const name = gameId?.slice(0, 12);
      if (receipt) save(`receipt-${name}.json`, receipt);
      if (ticket) save(`ticket-${name}.json`, JSON.stringify(ticket, null, 2));
    }
  });
}
