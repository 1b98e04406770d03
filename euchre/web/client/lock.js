// A lock that all of a site's tabs share. `navigator.locks` is missing on plain HTTP, so this one
// rests on a rule of IndexedDB: a database is not deleted while any tab has it open. Each lock is
// an empty database, and the tab that created it holds the lock until it closes the database. The
// browser does that for a tab that is closed or crashes, so no timeout is needed.

import { noStorage } from "./store.js";

/**
 * Waits for any holder. Gives null if another tab was then quicker to create the database.
 * @param {string} name
 * @returns {Promise<IDBDatabase | null>}
 */
const createAnew = (name) =>
  new Promise((resolve, reject) => {
    // Requests for one database are carried out in order, so the second waits for the first.
    indexedDB.deleteDatabase(name);
    const request = indexedDB.open(name);
    let created = false;
    request.onupgradeneeded = () => (created = true);
    request.onsuccess = () => {
      if (!created) request.result.close();
      resolve(created ? request.result : null);
    };
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
async function acquire(name) {
  try {
    for (;;) {
      const held = await createAnew(name);
      if (held) return held;
    }
  } catch {
    throw noStorage();
  }
}

/**
 * Runs `work` once no other call, in any tab, holds the lock of this name.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work must not ask for the same lock
 * @returns {Promise<T>}
 */
export async function withLock(name, work) {
  const held = await acquire(`fairdeal-euchre-lock:${name}`);
  try {
    return await work();
  } finally {
    held.close();
    // Otherwise every seat would leave an empty database behind.
    indexedDB.deleteDatabase(held.name);
  }
}
