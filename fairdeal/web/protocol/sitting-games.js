// One game of a sitting: whether it was played to its end, and which receipts are worth keeping.

import { UnreadableError, canonical } from "./json.js";
import { judgeGame } from "./judging.js";
import { authenticOf } from "./player-steps.js";
import { weightOf } from "./report.js";
import { endsTheGame, isPrivateReceipt, readReceipt } from "./versions.js";

/**
 * @typedef {import("./versions.js").AnyReceipt} AnyReceipt
 * @typedef {{text: string, receipt: AnyReceipt}} Kept
 */

/** @type {(checked: import("./judging.js").Checked | undefined, seat?: number) => boolean} */
function dealtToSeat(checked, seat = 0) {
  if (!checked?.shownPrivate) return !!checked?.hands;
  const { offer, cards } = checked.shownPrivate;
  const onlyWatches = offer.piles.seats[seat] === 0 && offer.piles.stock === 0;
  return cards.some(({ to, card }) => onlyWatches || (to === seat && card !== undefined));
}

/**
 * Each thing that a receipt states, as a string.
 * @type {(receipt: AnyReceipt, isMasterOut: boolean) => string[]}
 */
function factsOf(receipt, isMasterOut) {
  /** @type {[string, unknown][]} */
  const facts = [["seeds", receipt.player_seeds]];
  if (isPrivateReceipt(receipt)) {
    facts.push(["end", receipt.end], ["master", receipt.master], ["play", receipt.play]);
    for (const { position, to, card, proof } of receipt.cards ?? []) {
      facts.push([`recipient ${position}`, to], [`card ${position}`, card]);
      if (proof && !isMasterOut) facts.push(["proof", position]);
    }
  } else {
    facts.push(["reveal", receipt.reveal]);
    for (const hand of receipt.hands ?? []) facts.push(["hand", { ...hand, proof: null }]);
  }
  return facts.filter(([, value]) => value !== undefined).map(canonical);
}

/** @param {Kept[]} all Returns the texts that state something which no later one does. */
function textsThatAddSomething(all) {
  const isMasterOut = all.some(({ receipt }) => "master" in receipt);
  const known = new Set();
  const texts = [];
  for (const { text, receipt } of [...all].reverse()) {
    const facts = factsOf(receipt, isMasterOut);
    if (facts.some((fact) => !known.has(fact))) texts.push(text);
    for (const fact of facts) known.add(fact);
  }
  return texts.reverse();
}

/** @param {string} text */
export function claimsToEndTheGame(text) {
  try {
    return endsTheGame(readReceipt(text));
  } catch (error) {
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}

/**
 * Gives nothing until an authentic receipt ends the game. `needed` is all of the texts if anything
 * is wrong with one of them, since any may then be evidence.
 * @param {import("./saved-documents.js").SavedGame} game
 * @param {import("./verify.js").Options} checkers
 */
export async function judgeEnding({ ticket, receipts: texts }, checkers) {
  const authentic = authenticOf(texts, ticket.game_id);
  if (!authentic.some(({ receipt }) => endsTheGame(receipt))) return undefined;

  const { raised, checked } = await judgeGame(ticket.game_id, authentic, [ticket], checkers);
  const hasFailed = raised.some(({ code }) => weightOf(code) === "fail");
  const endedEarly = raised.some(({ code }) => code === "ended_early");
  const isClean = !hasFailed && authentic.length === texts.length;
  return {
    wasPlayed: !hasFailed && !endedEarly && dealtToSeat(checked, ticket.seat),
    needed: isClean ? textsThatAddSomething(authentic) : texts,
  };
}
