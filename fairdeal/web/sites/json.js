// JSON and JSON Lines. JSON.parse alone would round a seed that is a number, and hide a repeated
// name, so here it only checks the grammar.

import { giveWay } from "../protocol/pacing.js";
import { ASK_THE_COMMAND, BetError } from "./bets.js";

const MAX_DEPTH = 64;
const LONGEST_NAME = 200;
const TOKENS = /"[^"\\]*(?:\\[^][^"\\]*){0,99999}"?|[^\s"{}[\],:]+|[{}[\]\n]/g;
const LITERAL_NAMES = ["true", "false", "null"];

/** @extends {Map<string, any>} */
export class JsonObject extends Map {
  line = 0;
}

/**
 * Each value at the top of a text, with numbers as the text that they were written in.
 * @type {(text: string) => Promise<unknown[]>}
 */
export async function readJson(text) {
  /** @type {unknown[]} */
  const documents = [];
  /** @type {(unknown[] | JsonObject)[]} */
  const open = [];
  /** @type {string | undefined} */
  let name;
  let line = 1;
  let start = 0;
  let count = 0;
  /** @type {(cause: string) => BetError} */
  const fault = (cause) => new BetError(`by line ${line}, its JSON ${cause}. ${ASK_THE_COMMAND}`);
  /** @type {(written: string) => any} */
  const parse = (written) => {
    try {
      return JSON.parse(written);
    } catch {
      throw fault("is malformed or cut short");
    }
  };
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (++count % 4096 === 0) await giveWay();
    if (token === "\n") {
      line++;
      continue;
    }
    const parent = open.at(-1) ?? documents;
    if (!open.length) start = index;
    if (token === "}" || token === "]") {
      open.pop();
    } else if (parent instanceof Map && name === undefined) {
      name = `${parse(token)}`;
      if (name.length > LONGEST_NAME) throw fault(`has a name of over ${LONGEST_NAME} characters`);
      if (parent.has(name)) throw fault("repeats a name, and either value could be meant");
    } else {
      let value = token[0] === '"' || LITERAL_NAMES.includes(token) ? parse(token) : token;
      if (token === "[") value = [];
      if (token === "{") value = Object.assign(new JsonObject(), { line });
      if (parent instanceof Map) parent.set(`${name}`, value);
      else parent.push(value);
      name = undefined;
      if (token === "[" || token === "{") open.push(value);
      if (open.length > MAX_DEPTH) throw fault(`is nested more than ${MAX_DEPTH} deep`);
    }
    if (!open.length) parse(text.slice(start, index + token.length));
  }
  if (open.length) throw fault("is cut short");
  return documents;
}
