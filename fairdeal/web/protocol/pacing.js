// Long work in short turns, so that a page keeps drawing and answering.

const TURN_MS = 50;
let turnBegan = 0;

/** Give way to the event loop if this turn has run long. */
export async function giveWay() {
  if (performance.now() - turnBegan < TURN_MS) return;
  // A message, because browsers slow a background tab's timers to one a second.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  turnBegan = performance.now();
}

/**
 * Gives a function that starts each call once all earlier ones have ended. A game's checker may
 * return a promise, and a later receipt or offer must not overtake the one that it is judging.
 */
export function callsInTurn() {
  /** @type {Promise<unknown>} */
  let lastCall = Promise.resolve();
  /** @type {<T>(call: () => Promise<T>) => Promise<T>} */
  const inTurn = (call) => {
    const result = lastCall.then(call);
    lastCall = result.catch(() => {});
    return result;
  };
  return inTurn;
}
