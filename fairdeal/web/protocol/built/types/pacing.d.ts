/** Give way to the event loop if this turn has run long. */
export function giveWay(): Promise<void>;
/**
 * Gives a function that starts each call once all earlier ones have ended. A game's checker may
 * return a promise, and a later receipt or offer must not overtake the one that it is judging.
 */
export function callsInTurn(): <T>(call: () => Promise<T>) => Promise<T>;
