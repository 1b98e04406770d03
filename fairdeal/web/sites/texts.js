// Each pasted or dropped text goes to the reader for its form.

import { dialogBets, isDialog } from "./dialogs.js";
import { jsonBets } from "./records.js";
import { ASK_THE_COMMAND, BetError, NO_BET } from "./bets.js";
import { fieldOf, namesABet } from "./rows.js";

/** @import { Found, Reading } from "./reading.js" */

const MAX_CHARACTERS = 8 * 2 ** 20;
const MAX_LINES = 200_000;
const HEAD = 2 ** 16;
const LINE_END = /\r\n?|\n/;
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*[{"\]]|\[\s*\[\s*\{)/;
const JSON_MEMBER = /^[\s{[]*"[^"]+"\s*:/;
const BET_MEMBER = /(?:seed|nonce|verif|gameUnique|gameName)[\w ()-]{0,30}"\s*:/i;

/** @type {(line: string) => boolean} */
function isTableHeader(line) {
  const cells = line.split(/[,;\t]/);
  const fields = cells.flatMap((cell) => fieldOf(cell) ?? []);
  const hasLinks = cells.some((cell) => namesABet(cell) && fieldOf(cell) === "link");
  const hasSeeds = fields.includes("nonce") || fields.includes("client seed");
  return hasLinks ? cells.length > 1 : hasSeeds && fields.length > 1;
}

/** @type {(text: string) => "json" | "table" | "wrapped json" | "dialog" | undefined} */
function formOf(text) {
  const head = text.slice(0, HEAD);
  const lines = head.split(LINE_END, 100);
  if (STARTS_AS_JSON.test(head)) return "json";
  if (head.startsWith("PK") && head.includes("xl/")) return "table";
  if (lines.some((line) => JSON_MEMBER.test(line))) return "wrapped json";
  if (lines.some(isTableHeader)) return "table";
  if (isDialog(lines)) return "dialog";
}

/** @type {(text: string) => boolean} */
export function looksLikeBets(text) {
  try {
    const form = formOf(text);
    return form?.endsWith("json") ? BET_MEMBER.test(text.slice(0, HEAD)) : form !== undefined;
  } catch (error) {
    // Only a link is refused this early, and checking it will say why.
    return error instanceof BetError;
  }
}

/** @type {(name: string, text: string, reading: Reading) => Promise<Found[]>} */
export async function readText(name, text, reading) {
  const form = formOf(text);
  if (form === "table") {
    throw new BetError("this page does not read tables of bets, but `fairdeal check` does");
  }
  if (form === "wrapped json") throw new BetError("copy its JSON whole, with no text around it");
  if (!form) throw new BetError(NO_BET);
  if (text.length > MAX_CHARACTERS) throw new BetError(`it is over 8 MiB. ${ASK_THE_COMMAND}`);
  if (form === "json") return jsonBets(name, text, reading);
  const lines = text.split(LINE_END, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    throw new BetError(`it has over 200,000 lines. ${ASK_THE_COMMAND}`);
  }
  return dialogBets(name, lines, reading);
}
