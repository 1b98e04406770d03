// The example game, as it was dealt or with one card changed.
import { inputOf } from "./files.js";

/** @typedef {{receipt: Record<string, any>, ticket: object}} Example */

/** @type {(example: Example, name: string) => import("./files.js").Input[]} */
export function exampleInputs(example, name) {
  const { receipt, ticket } = structuredClone(example);
  const [hand] = receipt.hands;
  if (name === "tampered") hand.dealt[1][2] = hand.deck.at(-1);
  return [
    inputOf(`the ${name} example`, JSON.stringify(receipt)),
    inputOf("the example's ticket", JSON.stringify(ticket)),
  ];
}
