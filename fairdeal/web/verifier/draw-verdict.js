// What the banner says of draws. It never says more than the report does.
import { counted, el, visible } from "../dom.js";
import { hasFinding } from "./parts.js";

/**
 * @typedef {import("./parts.js").GameReport} GameReport
 * @typedef {import("./banner.js").Wording} Wording
 */

const WINNERS_FOLLOW = "The winners follow from the list and from the round that you copied.";
const OWN_COPY =
  "This holds only if you copied the round from drand itself. A round from the organiser could be " +
  "made up.";
const OWN_RECORD = `${OWN_COPY} You must also have seen that id yourself at that time.`;

/** @type {Record<string, string>} */
const OPEN_QUESTIONS = {
  not_drawn: "An announcement has no winners yet.",
  beacon_not_checked:
    "The winners are not checked yet: copy the round from drand and paste it below.",
  announced_late:
    "Your time is not before the round, so the organiser may have known the round when making " +
    "the list. A time with no seconds counts as the end of its minute.",
};

/** @type {(draws: GameReport[]) => Wording} For wrong winners or a wrong round. */
function failure(draws) {
  const fails = draws.flatMap(({ findings }) => findings).filter((f) => f.weight === "fail");
  // Only this finding stands whatever the user typed or pasted.
  const mismatch = fails.find(({ code }) => code === "winners_mismatch");
  const others = fails.length > 1 && ` (and ${counted(fails.length - 1, "more finding")} below)`;
  if (mismatch) {
    const finding = el("p", "", el("strong", "", visible(mismatch.message)), others);
    const weight = "A draw is not signed, so this shows that a file is wrong, not who made it so.";
    return {
      sentence: "The stated winners do not follow from the list and the file's own signature.",
      detail: [finding, el("p", "", weight)],
    };
  }
  const advice =
    "Check your copy first: both values are below. If it is just what drand shows for that " +
    "round, the result is false.";
  return {
    sentence: "The round in the result differs from the one that you copied.",
    detail: [el("p", "", advice, others)],
  };
}

/** @type {(verdict: string, draws: GameReport[]) => Wording} */
export function drawsWording(verdict, draws) {
  if (verdict === "failed") return failure(draws);
  if (verdict === "partial") {
    const open = Object.entries(OPEN_QUESTIONS)
      .filter(([code]) => draws.some((draw) => hasFinding(draw, code)))
      .map(([, sentence]) => sentence);
    return { sentence: open.join(" "), detail: [] };
  }
  if (verdict === "consistent") {
    const gap = "Nothing here shows that the list was public before that round.";
    return { sentence: `${WINNERS_FOLLOW} ${gap}`, detail: [el("p", "", OWN_COPY)] };
  }
  const inTime = "You saw the list's id before that round, so the list was not made to suit it.";
  return { sentence: `${WINNERS_FOLLOW} ${inTime}`, detail: [el("p", "", OWN_RECORD)] };
}
