// The message that an organiser posts, and the file that can go with it.
import { visible } from "../dom.js";
import { dueTime } from "../protocol/beacon.js";
import { idOf } from "../protocol/documents.js";
import { counted, firstTen } from "../protocol/phrases.js";
import { linkTo } from "../verifier/draw-link.js";
import { utcText } from "../protocol/times.js";
import { sizeText } from "./preview.js";

/**
 * @import { Announcement, Terms } from "./announcement.js"
 * @import { Listed } from "./list-rules.js"
 * @typedef {Awaited<ReturnType<typeof messageFor>>} Message
 */

/** @type {(announcement: Announcement, kind: Terms["kind"]) => string} */
function whatIsDrawn({ offer }, kind) {
  if (kind === "order") return "the order of all the names";
  if (kind === "groups") return counted(offer.prizes.length, "group");
  const prizes = offer.prizes.map(({ name, count }) => `${visible(name)} × ${count}`);
  return `${firstTen(prizes)}. ${offer.distinct ? "No name wins twice" : "Each chance can win"}`;
}

/** @param {number} time The reader may be in another zone, so this names the organiser's. */
function whenText(time) {
  const local = new Date(time).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "long" });
  return `${local} (${utcText(time)})`;
}

/**
 * @param {Announcement} announcement
 * @param {Listed} listed
 * @param {Terms["kind"]} kind
 * @param {string} pageUrl empty if it is not known
 */
export async function messageFor(announcement, listed, kind, pageUrl) {
  const { offer } = announcement;
  const [id, due] = [idOf(offer), dueTime(offer.round)];
  const fileName = `announcement-${id.slice(0, 8)}.json`;
  const link = await linkTo(announcement, pageUrl);
  const toSee = "To see the list now, and the result then,";
  const page = pageUrl || "fairdeal's page, verify.html";
  const withLink = pageUrl ? "open this link:" : `paste this message into ${page}:`;
  const lines = [
    offer.label ? `Public draw: ${visible(offer.label)}` : "Public draw",
    `What: ${whatIsDrawn(announcement, kind)}.`,
    `List: ${sizeText(listed)}`,
    `When: ${whenText(due)}`,
    `Draw id: ${id}`,
    `drand round ${offer.round} decides it, and no one can know that round before then.`,
    "Keep this message: its time shows that the list was fixed first.",
    link ? `${toSee} ${withLink}\n${link}` : `${toSee} give the file ${fileName} to ${page}`,
  ];
  // With a line for each name, entrants can search the file for their own.
  const fileText = `${JSON.stringify(announcement, null, 1)}\n`;
  return { text: lines.join("\n"), due, hasLink: !!link, fileName, fileText };
}
