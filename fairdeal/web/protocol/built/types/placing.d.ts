export function readStep(request: StepRequest): StepRequest;
/**
 * Deal, and then show. Returns the cards that this touches, and changes nothing.
 * @param {Piles} piles
 * @param {Map<number, Placed>} placed the cards so far, by position
 * @param {StepRequest} step
 */
export function placeCards(piles: Piles, placed: Map<number, Placed>, { deal, show }: StepRequest): Placed[];
import type { StepRequest } from "./step.js";
import type { Piles } from "./piles.js";
import type { Placed } from "./saved-dealers.js";
