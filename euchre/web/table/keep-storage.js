// A browser may delete a site's data unless it has agreed to keep it. Safari does after a week away.

/** @type {Promise<boolean> | undefined} */
let asked;

/**
 * Gives whether the browser has agreed. Firefox puts the question to the person, so it is asked
 * once in a visit, and not during play. Over plain HTTP there is no `navigator.storage` to ask.
 */
export const askToKeepStorage = () =>
  (asked ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false));
