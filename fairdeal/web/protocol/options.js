// The options of a public call. A misspelt one would switch a check off, so it is an error.

import { UnreadableError, excerpt } from "./json.js";

/**
 * @param {unknown} options
 * @param {string[]} known
 */
export function checkOptions(options, known) {
  const hint = `the options are ${known.join(", ")}`;
  // A list, a Map or a promise has no keys of its own, and would pass for no options.
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new UnreadableError(`expected an object of options; ${hint}`);
  }
  for (const name of Object.keys(/** @type {object} */ (options))) {
    if (known.includes(name)) continue;
    throw new UnreadableError(`an unknown option ${excerpt(name)}; ${hint}`);
  }
}
