// A file as an input, however it was saved: UTF-8 or UTF-16, with a mark or not, gzipped or not.
import { MAX_SITTING_TEXT, fitsAsSitting, kindOf } from "../protocol/inputs.js";
import { looksLikeBets } from "../sites/index.js";
import { inputFromMessage, isDrawMessage } from "./draw-message.js";
import { causeOf } from "./parts.js";
import { looksLikeRelayAnswer } from "./round-text.js";

/**
 * @typedef {object} Input
 * @property {string} name
 * @property {"receipt" | "ticket" | "saved" | "draw" | "message" | "bets" | "unread"} kind `saved`
 *   is a saved player or sitting, and `message` is an organiser's message with no link
 * @property {string} [postedId] the draw id in an organiser's message
 * @property {boolean} [isConfirmed] whether the user has said that its tickets are their own
 * @property {string} text
 * @property {string} [trouble] why it cannot be read, or not all of it
 */

const MAX_BYTES = 64 * 2 ** 20;
const BAD_BYTE = "\udcff";
const TOO_LARGE =
  "larger than 64 MiB, this page's limit (256 MiB for a sitting); fairdeal verify reads archives of any size";
const STRAY_ROUND =
  "this looks like a round of drand; remove it, add the draw, and paste the round under " +
  "“Or paste its signature”";
const NOT_A_RECEIPT = "this is not a receipt, a ticket, a draw or a site's bet";
const NAMES_ANY_FORMAT = /"format"\s*:\s*"fairdeal/;
const JSON_START = /^\s*[[{]/;
// eslint-disable-next-line no-control-regex
const BINARY = /^%PDF-|[\x00-\x08]/;
const NAMES_DRAW_FORMAT = /"format"\s*:\s*"fairdeal-draw/;
const NAMES_SAVED_FORMAT = /"format"\s*:\s*"fairdeal-(player|sitting)/;
const NAMES_GAME_FORMAT = /"format"\s*:\s*"fairdeal\\?\//;

/** @param {Blob} file */
async function unzipped(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_SITTING_TEXT;) {
    const { value } = await reader.read().catch(() => {
      throw new Error("its gzip data is damaged or cut short, or is several files joined");
    });
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Error(TOO_LARGE);
}

/** @param {Uint8Array} bytes JSON starts with ASCII, so a zero byte tells UTF-16 with no mark. */
function encodingOf([first, second]) {
  if (first === 0 || (first === 0xfe && second === 0xff)) return "utf-16be";
  return second === 0 || (first === 0xff && second === 0xfe) ? "utf-16le" : "utf-8";
}

/** @param {string} name Spreadsheets and other office documents are zip files too. */
function whyZipIsNotRead(name) {
  if (/\.(xls[xmb]?|ods)$/i.test(name)) {
    return "it is a workbook: `fairdeal check` reads one of bets";
  }
  if (/\.(docx|pptx|od[tsp])$/i.test(name)) return NOT_A_RECEIPT;
  return "it is a zip file: unzip it first, and add the files in it";
}

/**
 * Rejects with the cause if the file has no text to give.
 * @param {File} file
 */
async function fileText(file) {
  if (file.size > MAX_SITTING_TEXT) throw new Error(TOO_LARGE);
  let bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Error("cannot be read; if it is a folder, choose the files in it");
    }),
  );
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    bytes = new Uint8Array(await (await unzipped(file)).arrayBuffer());
  }
  if (String.fromCharCode(...bytes.slice(0, 4)) === "PK\x03\x04") {
    throw new Error(whyZipIsNotRead(file.name));
  }
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A patched seed would accuse an honest operator. A lone surrogate only spoils its own line.
    return new TextDecoder(encoding).decode(bytes).replaceAll("\ufffd", BAD_BYTE);
  }
}

/** @param {string} text As `fileText` gave it. */
function spoilage(text) {
  if (!new RegExp(BAD_BYTE, "u").test(text)) return undefined;
  return "it has bytes that are neither UTF-8 nor UTF-16 text; if it was edited, save it as UTF-8";
}

/** @type {(name: string, trouble: string) => Input} */
const unread = (name, trouble) => ({ name, kind: "unread", text: "", trouble });

/** @type {(name: string, text: string) => Input} */
export function inputOf(name, text) {
  if (looksLikeRelayAnswer(text)) return unread(name, STRAY_ROUND);
  const startsAsJson = JSON_START.test(text);
  if (!startsAsJson && BINARY.test(text.slice(0, 4096))) return unread(name, NOT_A_RECEIPT);
  if (!NAMES_ANY_FORMAT.test(text)) {
    if (looksLikeBets(text)) return { name, text, kind: "bets" };
    if (!startsAsJson && text.trim()) return unread(name, NOT_A_RECEIPT);
  }
  const kind = kindOf(text);
  if (kind === "ticket" && NAMES_SAVED_FORMAT.test(text)) return { name, text, kind: "saved" };
  const onlyDraws = NAMES_DRAW_FORMAT.test(text) && !NAMES_GAME_FORMAT.test(text);
  return { name, text, kind: onlyDraws ? "draw" : kind };
}

/** @type {(file: File) => Promise<Input>} */
export async function inputFromFile(file) {
  try {
    const text = await fileText(file);
    if (text.length > MAX_BYTES && !fitsAsSitting(text)) return unread(file.name, TOO_LARGE);
    if (isDrawMessage(text)) return await inputFromMessage(file.name, text);
    const input = inputOf(file.name, text);
    const trouble = input.trouble ?? spoilage(text);
    return trouble && input.kind === "bets" ? unread(file.name, trouble) : { ...input, trouble };
  } catch (error) {
    return unread(file.name, causeOf(error));
  }
}
