// Judges a game's public receipt by the ticket and by all that the seat kept, and words the result.

import { counted } from "../../../fairdeal/web/dom.js";
import { Player, examineGames } from "../../../fairdeal/web/protocol/index.js";
import { checkers } from "../checker.js";
import { HUMAN_SEAT, termsFault } from "../record.js";
import { compareHand } from "./compare.js";
import { isNearExpiry } from "./outcome.js";

/**
 * @typedef {"verified" | "consistent" | "partial" | "failed" | "open" | "unchecked"} Verdict
 *   The first four are the verifier's. A game is "open" while it goes on and all its hands pass.
 * @typedef {{ok: boolean, verdict: Verdict, hands: number, final: boolean, problems: string[],
 *   summary: string, doubts?: string[]}} Check
 * @typedef {import("./store.js").Game} Game
 * @typedef {import("./compare.js").Facts} Facts
 * @typedef {{faults: string[], held: number[], compared: number[], final: boolean,
 *   verdict: Verdict, summary: string, doubts: string[]}} Audit
 */

// The verifier calls these gaps, but the table's public receipt holds every hand with its proof.
const WITHHOLDING = ["hand_unbound", "hands_missing"];

/**
 * Why a game that has no fault cannot be verified, in a player's words.
 * @param {{code: string}[]} findings
 * @param {{after?: string[]}} ticket
 */
export function doubtsIn(findings, { after }) {
  const dropped = after
    ? `${counted(after.length, "deal")} before this game ${after.length === 1 ? "was" : "were"} dropped`
    : "Another of your games was offered and never dealt";
  const doubts = {
    after_dropped_deal: `${dropped}, so the operator could have waited for cards that it liked.`,
    seed_short: "Your seed was short, so the operator could have guessed it and picked the cards.",
    seed_reused: "A seed is in another game too, so the operator could have foreseen it.",
  };
  const isFound = (/** @type {string} */ code) => findings.some((found) => found.code === code);
  return Object.entries(doubts).flatMap(([code, doubt]) => (isFound(code) ? [doubt] : []));
}

/**
 * What is wrong with an offer for the seats of a scene, beyond what `Player.accept` sees.
 * @param {Record<string, any>} offer
 * @param {import("./calls.js").Scene} scene
 */
export function offerFault(offer, { seats, seat }) {
  if (offer.game?.name !== "euchre/1") return "the offer is not for euchre";
  const fault = termsFault(/** @type {any} */ (offer));
  if (fault) return fault;
  const shown = seats.map(({ bot }) => bot ?? HUMAN_SEAT);
  if (JSON.stringify(shown) !== JSON.stringify(offer.game.seats)) {
    return "the offer has other people and bots in the seats than the table shows";
  }
  const people = shown.flatMap((who, place) => (who === HUMAN_SEAT ? [place] : []));
  const seeding = offer.seals?.map((/** @type {{seat: number}} */ seal) => seal.seat) ?? [seat];
  return String(people) === String(seeding)
    ? undefined
    : "the offer does not take one seed from each person";
}

/**
 * @param {string} receipt
 * @param {Game} game one with a ticket
 * @param {{due: number, over: boolean}} known what had ended before the receipt was asked for
 * @returns {Promise<Audit>}
 */
export async function audit(receipt, game, { due, over }) {
  const { ticket } = Player.restore(game.player);
  const receipts = [{ name: "the receipt", text: receipt }];
  if (game.passed) receipts.push({ name: "the receipt before it", text: game.passed });
  const { report, games } = await examineGames(receipts, [ticket], {
    checkers,
    expect: ticket.game_id,
  });
  const findings = report.games.flatMap((judged) => judged.findings);
  const faults = [
    ...report.unreadable.map(({ message }) => `The receipt cannot be read: ${message}.`),
    ...findings
      .filter(({ weight, code }) => weight === "fail" || WITHHOLDING.includes(code))
      .map(({ hand, message }) => `${hand ? `Hand ${hand}` : "The receipt fails"}: ${message}.`),
  ];

  // The latest receipt is the one that the player downloads, so it has to be whole by itself.
  const latest = report.unreadable.length ? {} : JSON.parse(receipt);
  const held = [...new Set((latest.hands ?? []).map((/** @type {any} */ hand) => hand.n))];
  /** @type {Facts[]} */
  const shown = game.shown.map((text) => JSON.parse(text));
  // A game's last receipt owes every hand that was shown. Only an expiry may make it come late.
  const isLast = latest.reveal || (over && !isNearExpiry(game));
  const owed = Math.max(due, isLast ? (ticket.seen?.length ?? 0) : 0);
  for (let n = 1; n <= owed; n++) {
    if (!held.includes(n)) faults.push(`Hand ${n}: it is over, but there is no receipt for it.`);
  }

  const compared = new Set(game.compared);
  const expired = latest.reveal?.ended === "expired";
  let [stoodIn, anyStandIn, unrecorded] = [0, false, false];
  for (const { hand, expected } of games.get(ticket.game_id)?.hands ?? []) {
    const { dealer = 0, dealt = [], turned = [] } = expected;
    const { n, play } = hand;
    const frames = shown.filter((facts) => facts.hand === n);
    const ours = { ...game, seat: ticket.seat ?? 0, shown: frames, expired };
    const result = compareHand({ n, dealer, dealt, turned: turned[0], play }, ours);
    faults.push(...result.faults);
    stoodIn += result.stoodIn;
    anyStandIn ||= !!play?.standins?.length;
    unrecorded ||= result.unrecorded || !play;
    if (frames.length) compared.add(n);
  }

  const final = !!latest.reveal;
  const unseen = held.filter((n) => !compared.has(n)).length;
  const awaited = shown.find(({ hand, phase }) => phase === "over" && !held.includes(hand));
  const bots = game.offer?.game.seats.some((/** @type {string} */ who) => who !== HUMAN_SEAT);
  const unchecked = findings.find(({ code }) => code === "play_not_checked");
  const playChecked = unchecked
    ? `Not all of the play was checked: ${unchecked.message}.`
    : (bots || anyStandIn) && "Every move by a bot follows its published rule.";
  const matches = unseen ? "" : ", and the receipt matches what you were shown and what you played";
  const ticketSaved = game.offer?.operator_key
    ? "The offer is signed and your ticket is saved."
    : "Your ticket is saved.";
  const sentences = [
    held.length
      ? `${counted(held.length, "hand")} checked: the cards follow from the commitment and your seed${matches}.`
      : final
        ? "No hand was dealt."
        : `${ticketSaved} No hand is checked yet.`,
    unseen && `${counted(unseen, "hand")} had not been shown here, so nothing was compared there.`,
    awaited && `The receipt for hand ${awaited.hand} has not come yet.`,
    unrecorded && "The last hand's play is not all recorded, so not all of it was checked.",
    stoodIn && `A bot made ${counted(stoodIn, "move")} for you.`,
    final && "The revealed master matches the commitment.",
    final && findings.some(({ code }) => code === "ended_early") && "The game ended early.",
    held.length && playChecked,
  ];
  const summary = sentences.filter(Boolean).join(" ");
  const soFar = unchecked ? "partial" : "open";
  const verdict = /** @type {Verdict} */ (
    faults.length ? "failed" : final ? report.verdict : soFar
  );
  const wasNeverDealt = final && !held.length;
  const doubts = verdict === "verified" || wasNeverDealt ? [] : doubtsIn(findings, ticket);
  return { faults, held, compared: [...compared], final, verdict, summary, doubts };
}
