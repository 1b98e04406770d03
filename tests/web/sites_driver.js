// Runs a job on each input from standard input, for tests/web/test_sites*.py.

import { json } from "node:stream/consumers";
import { checkBets, looksLikeBets, SCHEMES } from "../../fairdeal/web/sites/index.js";

const FIELDS =
  "scheme serverSeed hash clientSeed nonce player split dealer dealt held final cards".split(" ");
const EMPTY_FORM = Object.fromEntries(FIELDS.map((field) => [field, ""]));

/** A long text is given as pairs of a piece and how often it repeats. */
const expanded = (text) =>
  Array.isArray(text) ? text.map(([piece, times]) => piece.repeat(times)).join("") : text;

const JOBS = {
  check({ texts, typed }) {
    const inputs = texts.map((text, i) => ({ name: `text${i}`, text: expanded(text) }));
    return checkBets(inputs, { ...EMPTY_FORM, ...typed });
  },
  looks: (text) => looksLikeBets(expanded(text)),
  /** Deals from these blocks of words, then from blocks of zeros. */
  scripted({ name, blocks, count }) {
    const block = (k) => [...(blocks[k] ?? []), ...Array(8).fill(0)].slice(0, 8);
    try {
      return SCHEMES.get(name).deal({ block }, count);
    } catch (error) {
      return error.message;
    }
  },
};

const results = [];
for (const input of await json(process.stdin)) results.push(await JOBS[process.argv[2]](input));
console.log(JSON.stringify(results));
