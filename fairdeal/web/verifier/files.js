// A file as an input, however it was saved: UTF-8 or UTF-16, with a mark or not, gzipped or not.
import { kindOf } from "../protocol/inputs.js";
import { causeOf } from "./parts.js";
import { looksLikeRelayAnswer } from "./round-text.js";

/** @typedef {{ name: string, kind: string, text: string, trouble?: string, example?: boolean }} Input */

const MOST_BYTES = 64 * 2 ** 20;
const BAD_BYTE = "\udcff";
const TOO_LARGE =
  "larger than 64 MiB, this page's limit; fairdeal verify reads archives of any size";
const ROUND_IN_A_FILE =
  "this looks like a round of drand, but a file could have come from the organiser; " +
  "remove it, and paste the round from drand itself";
const NAMES_DRAW_FORMAT = /"format"\s*:\s*"fairdeal-draw/;
const NAMES_GAME_FORMAT = /"format"\s*:\s*"fairdeal\\?\//;

/** @param {Blob} file */
async function unzipped(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES;) {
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

/**
 * Rejects with the cause if the file has no text to give.
 * @param {Blob} file
 */
async function textOf(file) {
  if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
  let bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Error("cannot be read; if it is a folder, choose the files in it");
    }),
  );
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    bytes = new Uint8Array(await (await unzipped(file)).arrayBuffer());
  }
  if (String.fromCharCode(...bytes.slice(0, 4)) === "PK\x03\x04") {
    throw new Error("it is a zip file: unzip it first, or give it to fairdeal verify");
  }
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // A patched seed would accuse an honest operator. A lone surrogate only spoils its own line.
    return new TextDecoder(encoding).decode(bytes).replaceAll("\ufffd", BAD_BYTE);
  }
}

/** @param {string} text As `textOf` gave it. */
function spoilage(text) {
  // Another kind of file, such as a PDF, would not be helped by saving it again.
  if (!text.includes("fairdeal") || !new RegExp(BAD_BYTE, "u").test(text)) return undefined;
  return "it has bytes that are neither UTF-8 nor UTF-16 text; if it was edited, save it as UTF-8";
}

/** @type {(name: string, text: string) => Input} */
export function inputOf(name, text) {
  const onlyDraws = NAMES_DRAW_FORMAT.test(text) && !NAMES_GAME_FORMAT.test(text);
  return { name, text, kind: onlyDraws ? "draw" : kindOf(text) };
}

/** @type {(file: File) => Promise<Input>} */
export async function inputFromFile(file) {
  const refused = { name: file.name, kind: "file", text: "" };
  try {
    const text = await textOf(file);
    if (looksLikeRelayAnswer(text)) return { ...refused, trouble: ROUND_IN_A_FILE };
    return { ...inputOf(file.name, text), trouble: spoilage(text) };
  } catch (error) {
    return { ...refused, trouble: causeOf(error) };
  }
}
