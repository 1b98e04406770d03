// The player: it checks each receipt as it comes, and shows only the cards that passed.
/* global Blob, EventSource, URL, URLSearchParams, confirm, document, fetch, localStorage, location */

import { GapError, ObjectionError, Sitting, verify } from "fairdeal";
import { DECK, PILES } from "./terms.js";

const link = new URLSearchParams(location.search);
const seat = Number(link.get("seat"));
const messages = `/messages?token=${link.get("token")}`;
const byId = (id) => document.getElementById(id);

// One sitting outlives every hand and reload, so that no dropped deal is forgotten.
const storageName = `sitting ${link.get("key")} ${seat}`;
const stored = localStorage.getItem(storageName);
const sitting = stored ? Sitting.restore(stored) : new Sitting({ keys: [link.get("key")] });
const save = () => localStorage.setItem(storageName, JSON.stringify(sitting));
let isPlaying = false;

async function send(message) {
  const response = await fetch(messages, { method: "POST", body: JSON.stringify(message) });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

async function join() {
  // If the last game's ending was lost, that game would count as dropped.
  await catchUp();
  if (isPlaying) return;
  if (sitting.needsRedeal) {
    if (!confirm(`${sitting.after.length} deals in a row were dropped. Play on?`)) return;
    sitting.allowRedeal();
  }
  // A seed serves for one offer only: the room has seen it, and could pick a deck to suit it.
  if (!sitting.current || sitting.current.gameId) {
    await sitting.privatePlayer({ seat, sealed: true });
  }
  save();
  await send({ type: "seal", hash: sitting.current.seal().hash });
  say("Waiting for the other player.");
}

async function takeMessage({ type, gameId, receipt }) {
  const player = sitting.current;
  if (type === "offer") {
    await player.accept(receipt, { deck: DECK, piles: PILES });
    save(); // The ticket is stored before the seed leaves.
    isPlaying = true;
    say("Waiting for the seeds.");
    if (!byId("withhold").checked) await send({ type: "seed", seed: player.seed });
  } else if (gameId !== player?.gameId) {
    const wasAccepted = sitting.tickets.some((ticket) => ticket.game_id === gameId);
    if (!wasAccepted) say("The offer never came, so this hand is off.");
  } else if (type === "end") {
    await takeWholeReceipt(receipt);
  } else {
    await takeCards(receipt);
  }
}

async function takeCards(receipt) {
  const player = sitting.current;
  try {
    await player.receive(receipt);
  } catch (error) {
    if (!(error instanceof GapError)) throw error;
    return catchUp();
  }
  // A gap shows only within one pile, so the board does not tell that the hole cards were lost.
  if (!player.cards.some(({ to }) => to === seat)) return catchUp();
  say("Every card so far is checked.");
}

/** Fetch all that this seat may see of its last game. */
async function catchUp() {
  const gameId = sitting.current?.gameId;
  if (gameId) await takeWholeReceipt(JSON.parse(await send({ type: "catch-up", gameId })));
}

async function takeWholeReceipt(receipt) {
  const player = sitting.current;
  await player.catchUp(receipt);
  isPlaying = !receipt.end;
  if (isPlaying) return say("Caught up with the table.");
  const { games } = await verify([], sitting);
  const { verdict, findings } = games.find((game) => game.game_id === player.gameId);
  const lines = findings.map((finding) => finding.message);
  say([`The hand is ${receipt.end.ended}. Verdict: ${verdict}.`, ...lines].join("\n"));
}

function say(text) {
  byId("status").textContent = text;
}

function draw() {
  const cards = sitting.current?.cards ?? [];
  const piles = { mine: seat, theirs: 1 - seat, board: "table" };
  for (const [id, owner] of Object.entries(piles)) {
    const labels = cards.filter(({ to }) => to === owner).map(({ card }) => card ?? "??");
    byId(id).textContent = labels.join(" ");
  }
  byId("next").disabled = byId("fold").disabled = !isPlaying;
}

let queue = Promise.resolve();

/** Clicks and messages take turns. After an objection, nothing more is sent or taken. */
function inTurn(action) {
  queue = queue.then(async () => {
    if (byId("controls").disabled) return;
    try {
      await action();
    } catch (error) {
      byId("controls").disabled = error instanceof ObjectionError;
      say(`${error.name}: ${error.message}`);
    }
    save(); // Even a receipt that met an objection is kept, as the evidence.
    draw();
  });
}

const events = new EventSource(messages);
// This also runs after each lost connection.
events.onopen = () =>
  inTurn(async () => {
    say("Connected.");
    await catchUp();
  });
events.onerror = () => say("Not connected.");
events.onmessage = ({ data }) => {
  if (byId("lose").checked) byId("lose").checked = false;
  else inTurn(() => takeMessage(JSON.parse(data)));
};

byId("join").onclick = () => inTurn(join);
byId("next").onclick = () => inTurn(() => send({ type: "next" }));
byId("fold").onclick = () => inTurn(() => send({ type: "fold" }));
byId("download").onclick = () => {
  byId("download").href = URL.createObjectURL(new Blob([JSON.stringify(sitting)]));
};
