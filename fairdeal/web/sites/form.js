// The values typed into the form, and how they are added to a bet.

import { readHand } from "./cards.js";
import { betFrom } from "./fields.js";
import { asBetError, BetError, statement, statementsOf } from "./bets.js";

/**
 * @import { Bet, Unreadable } from "./bets.js"
 * @import { Typed } from "./index.js"
 */

export const FORM = "the form";
/** @type {Record<string, string>} */
const SEED_FIELD_NAMES = {
  serverSeed: "server seed",
  hash: "hash",
  clientSeed: "client seed",
  nonce: "nonce",
};
const HANDS = ["player", "split", "dealer", "dealt", "held", "final"];

/**
 * The form as a bet, which may lack anything, and the fields that cannot be read.
 * @type {(typed: Typed) => {form: Bet, faults: Unreadable[]}}
 */
export function readForm(typed) {
  /** @type {Record<string, string>} */
  const fields = {};
  const hands = {};
  const faults = [];
  for (const [field, text] of Object.entries(typed)) {
    const own = { [SEED_FIELD_NAMES[field] ?? field]: text };
    try {
      if (HANDS.includes(field)) Object.assign(hands, readHand(field, text));
      // Each field is first read alone, so that a fault can name it.
      else betFrom(FORM, own, null);
      Object.assign(fields, own);
    } catch (error) {
      faults.push({ source: FORM, message: asBetError(error).message, field });
    }
  }
  const form = { ...betFrom(FORM, fields, null), hands: statement(hands) };
  return { form: { ...form, origin: form.cards.length ? "typed" : "file" }, faults };
}

/**
 * Fill in what the bet lacks, and add the form's cards to its own.
 * @type {(bet: Bet & Record<string, unknown>, form: Bet & Record<string, unknown>) => void}
 */
export function addForm(bet, form) {
  for (const [field, name] of Object.entries(SEED_FIELD_NAMES)) {
    bet[field] ??= form[field];
    if (form[field] !== null && form[field] !== bet[field]) {
      throw new BetError(
        `the pasted bet has another ${name}. Empty this, or remove that bet`,
        field,
      );
    }
  }
  if (!statementsOf(form).length) return;
  bet.hands = [...statementsOf(bet), ...form.hands];
  bet.cards = form.cards;
  if (form.cards.length) bet.origin = "typed";
}
