// Fills in the templates of euchre/sentences.json, which Python fills in too.

import SENTENCES from "../../sentences.json" with { type: "json" };
import { SUIT_LETTERS } from "../rules.js";

/** @type {Record<string, Record<string, string>>} */
const TEMPLATES = SENTENCES.templates;

export const RULES = SENTENCES.rules;
export const { you: YOU, it: IT } = SENTENCES.pronouns;

/** @type {(group: string, key: string, values?: Record<string, string | number>) => string} */
export const say = (group, key, values = {}) =>
  TEMPLATES[group][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} clause */
export const sentence = (clause) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;

/** @param {string} suit */
export const suitName = (suit) => SENTENCES.suits[SUIT_LETTERS.indexOf(suit)];

/** @param {string} card */
export const face = (card) =>
  card[0].replace("T", "10") + SENTENCES.pips[SUIT_LETTERS.indexOf(card[1])];
