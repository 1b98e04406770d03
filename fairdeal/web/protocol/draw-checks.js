// Section 4 of the draw protocol: the findings that the documents of one draw give.

import { dueTime, isSignatureOf, randomnessOf } from "./beacon.js";
import { TYPING_SLIP } from "./checks.js";
import { outcomeOf } from "./draw-outcome.js";
import { quote } from "./json.js";
import { addToGroup } from "./pool.js";
import { gameReport, newFindings } from "./report.js";
import { utcText } from "./times.js";

/**
 * @import { Draw, Winner } from "./draw-documents.js"
 * @import { Outcome } from "./draw-outcome.js"
 * @import { Raise } from "./report.js"
 * @typedef {object} DrawOptions
 * @property {string | null} expect
 * @property {string[]} keys
 * @property {number | null} announced when the user saw the id in `expect`
 * @property {number} [firstSeen] when the page first saw this draw's id, if that was in time
 * @typedef {object} Result what one document states, and how that was judged
 * @property {string} signature
 * @property {string} randomness of that signature
 * @property {Winner[]} winners
 * @property {"confirmed" | "invalid"} beacon whether it is drand's signature of the round
 * @property {Outcome} [outcome] what the signature gives, unless it is invalid
 * @property {boolean} follows whether `winners` are those of `outcome`
 * @typedef {object} ShownDraw
 * @property {Draw["offer"]} offer
 * @property {number} due
 * @property {number | null} announced when the user saw this id
 * @property {boolean} isFirstSeen whether that is `firstSeen`, and not the user's word
 * @property {boolean} hasAnnouncement whether one of the documents has no winners
 * @property {Result[]} results
 */

const MAX_NAME_SHOWN = 256;

/** @param {Winner} winner A false result may state a name of any length. */
function described({ entry, name, prize }) {
  const won = prize === undefined ? "" : ` for ${quote(prize.slice(0, MAX_NAME_SHOWN))}`;
  return `${quote(name.slice(0, MAX_NAME_SHOWN))} (entry ${entry})${won}`;
}

/** @type {(expected: Winner[], found: Winner[]) => string | undefined} */
function winnersDifference(expected, found) {
  if (expected.length !== found.length) {
    return `the number of winners: expected ${expected.length}, found ${found.length}`;
  }
  const at = expected.findIndex(
    ({ entry, name, prize }, index) =>
      entry !== found[index].entry || name !== found[index].name || prize !== found[index].prize,
  );
  if (at < 0) return undefined;
  return `winner ${at + 1}: expected ${described(expected[at])}, found ${described(found[at])}`;
}

/**
 * Judge each result by itself. Those with one signature share one shuffle.
 * @param {string} id
 * @param {Draw[]} documents
 * @param {Raise} raise
 */
function checkResults(id, documents, raise) {
  const { offer } = documents[0];
  /** @type {Map<string, Winner[][]>} */
  const statedWinners = new Map();
  for (const { beacon_signature: signature, winners } of documents) {
    if (signature && winners) addToGroup(statedWinners, signature, winners);
  }
  /** @type {Result[]} */
  const results = [];
  for (const [signature, lists] of statedWinners) {
    const randomness = randomnessOf(signature);
    if (!isSignatureOf(offer.round, signature)) {
      raise(
        "beacon_invalid",
        `this is not drand's signature of round ${offer.round}: ${signature}`,
      );
      for (const winners of lists) {
        results.push({ signature, randomness, winners, beacon: "invalid", follows: false });
      }
      continue;
    }
    const outcome = outcomeOf(id, offer, randomness);
    for (const winners of lists) {
      const difference = winnersDifference(outcome.winners, winners);
      if (difference) raise("winners_mismatch", difference);
      results.push({
        signature,
        randomness,
        winners,
        beacon: "confirmed",
        outcome,
        follows: !difference,
      });
    }
  }
  return results;
}

/** @type {(announced: number | null, due: number, raise: Raise) => void} */
function checkTime(announced, due, raise) {
  if (announced === null) {
    raise("no_ticket", `nothing shows that the id was public before ${utcText(due)}`);
  } else if (announced >= due) {
    const times = `you may have seen the id as late as ${utcText(announced)}. Its round was due at ${utcText(due)}`;
    raise("announced_late", `${times}, so the organiser may have known the round already`);
  }
}

/**
 * @param {string} id
 * @param {Draw[]} documents of that id, at least one
 * @param {DrawOptions} options
 * @returns {{report: import("./report.js").GameReport, shown: ShownDraw}}
 */
export function judgeDraw(id, documents, options) {
  const { raised, raise } = newFindings();
  const { offer } = documents[0];
  const results = checkResults(id, documents, raise);
  if (results.length === 0) {
    raise("not_drawn", "this is an announcement, which has no winners yet");
  }
  if (options.expect && options.expect !== id) {
    const message = `expected the id ${options.expect}, found ${id}; ${TYPING_SLIP}`;
    raise("unexpected_game", message, undefined, { isSlip: true });
  }
  if (options.keys.length > 0) {
    raise("unexpected_key", `expected key ${options.keys.join(" or ")}, but a draw has no key`);
  }
  // The time at which the user saw another id says nothing of this one.
  const stated = options.expect === id ? options.announced : null;
  const announced = options.firstSeen ?? stated;
  const due = dueTime(offer.round);
  checkTime(announced, due, raise);

  const hands = results.length > 0 ? 1 : 0;
  const report = gameReport(id, hands, raised, { signed: false, witnessed: announced !== null });
  const hasAnnouncement = documents.some(({ winners }) => !winners);
  const isFirstSeen = options.firstSeen !== undefined;
  return { report, shown: { offer, due, announced, isFirstSeen, hasAnnouncement, results } };
}
