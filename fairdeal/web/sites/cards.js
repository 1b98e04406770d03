// Cards as people and sites spell them.

import words from "../../external/sites/files/words.json" with { type: "json" };
import { BetError, UNSEEN } from "./bets.js";

/** @import { Cards, Hands } from "./bets.js" */

export const WORDS = words;
const MAX_CARD_CHARACTERS = 16 * 416;
/** @type {Record<string, Record<string, string>>} */
const { suit_signs, rank_words, suit_words } = /** @type {any} */ (WORDS.cards);
const SUIT_SIGNS = Object.keys(suit_signs).join("");
const CARD_OR_WORD = /(10|[2-9TJQKA]) ?([SHDC])|([SHDC]) ?(10|[2-9TJQKA])|\S{1,8}/g;
const RANK = "(?:10|[2-9TJQKA])";
const SUIT = `[SHDC${SUIT_SIGNS}]\ufe0f?`;
const CARD = `(?:${RANK}${SUIT}|${SUIT}${RANK})`;
const LETTER = "\\p{L}\\p{N}_";
const ONE_CARD = new RegExp(`^(?:${RANK} ?${SUIT}|${SUIT} ?${RANK})$`);
const EVERY_CARD = new RegExp(CARD, "giu");
const CARDS_IN_TEXT = new RegExp(
  `(?<![${LETTER}])${CARD}[^${LETTER}.:]{1,4}${CARD}(?![${LETTER}])`,
  "iu",
);
// These state cards in ways that are not read, such as "A K" and "Ace of Spades".
const UNREAD_SPELLINGS = [
  new RegExp(`^(?=.*[AKQJ])${RANK}(?:[ ,]{1,2}${RANK}){1,51}$`),
  new RegExp(WORDS.cards.unread.join("|"), "iu"),
];

/** @type {(text: string) => boolean} */
export const isBlank = (text) => WORDS.blank.includes(text.trim().toLowerCase());

/** @type {(text: string) => string} */
function plain(text) {
  const signs = [...text.toUpperCase().replace(/\ufe0e|\ufe0f/g, "")];
  return signs
    .map((c) => (WORDS.cards.separators.includes(c) ? " " : (suit_signs[c] ?? c)))
    .join("");
}

/** @type {(value: unknown) => boolean} */
export function isCard(value) {
  if (value instanceof Map) return value.has("rank") && value.has("suit");
  return typeof value === "string" && value.length < 8 && ONE_CARD.test(plain(value).trim());
}

/**
 * Whether a value that could not be read was meant as cards, and is no name or amount.
 * @type {(value: unknown) => boolean}
 */
export function isMostlyCards(value) {
  if (typeof value !== "string") return Array.isArray(value) && value.some(isCard);
  const words = plain(value.slice(0, 1000)).match(/\S+/g) ?? [];
  return words.length > 1 && 2 * words.filter(isCard).length >= words.length;
}

/**
 * Heads and tails, as in THTH, would otherwise be read as tens of hearts.
 * @type {(value: unknown) => boolean}
 */
export const areCoinFlips = (value) => typeof value === "string" && /^[HT]{2,}$/.test(value);

/** @type {(text: string) => boolean} */
export function holdsReadableCards(text) {
  if (text.length > 2 && areCoinFlips(text)) return false;
  const rest = text.replace(EVERY_CARD, "");
  return (rest !== text && !/[\p{L}\p{N}_]/u.test(rest)) || CARDS_IN_TEXT.test(text);
}

/** @type {(value: unknown) => boolean} */
export function looksLikeCards(value) {
  return [value].flat().some((each) => {
    if (typeof each !== "string") return isCard(each);
    return holdsReadableCards(each) || UNREAD_SPELLINGS.some((pattern) => pattern.test(each));
  });
}

/** @type {(card: unknown, codes?: Map<string, string>) => string} */
function cardText(card, codes) {
  if (card === null) return "";
  if (typeof card === "string") return codes?.get(card) ?? card;
  if (card instanceof Map) {
    const [rank, suit] = ["rank", "suit"].map((key) => `${card.get(key) ?? ""}`.toUpperCase());
    const label = (rank_words[rank] ?? rank) + (suit_words[suit.replace(/S$/, "")] ?? suit);
    if (isCard(label)) return label;
    if (card.get("face_down") === true) return UNSEEN;
  }
  throw new BetError("each card must be text such as 10H, or have a rank and a suit");
}

/**
 * From a text or a list. `codes` are a site's own names for cards.
 * @type {(given: unknown, codes?: Map<string, string>, mayBeFaceDown?: boolean) => Cards}
 */
export function readCards(given, codes, mayBeFaceDown) {
  const text = Array.isArray(given)
    ? given.map((card) => cardText(card, codes)).join(" ")
    : (given ?? "");
  if (typeof text !== "string") throw new BetError("the cards must be text");
  if (text.length > MAX_CARD_CHARACTERS) throw new BetError("there are too many cards");
  if (isBlank(text)) return [];
  const cards = [...plain(text).matchAll(CARD_OR_WORD)].map((match, i) => {
    const rank = match[1] ?? match[4];
    if (rank) return rank.replace("10", "T") + (match[2] ?? match[3]);
    if (mayBeFaceDown && WORDS.cards.face_down.includes(match[0])) return UNSEEN;
    // It is not quoted, since it may be an address or an id that is out of place.
    throw new BetError(`card ${i + 1} cannot be read; write cards as TH, 10h or 10♥`);
  });
  return cards.every((card) => card === UNSEEN) ? [] : cards;
}

/**
 * The places that a mask such as H-H-- holds, if this is one.
 * @type {(given: unknown) => number[] | undefined}
 */
function maskPlaces(given) {
  const isFlags = Array.isArray(given) && given.every((each) => typeof each === "boolean");
  const text = isFlags ? given.map(Number).join("") || "none" : given;
  if (typeof text !== "string") return;
  const mask = text.trim().toUpperCase().replace(/^'| /g, "");
  if (!/^(?:[H-]{5}|[01]{5}|[YN]{5}|ALL|NONE)$/.test(mask)) return;
  return [0, 1, 2, 3, 4].filter((i) => mask === "ALL" || "H1Y".includes(mask[i]));
}

/** @type {(role: string, given: unknown, codes?: Map<string, string>) => Partial<Hands> | null} */
export function readHand(role, given, codes) {
  const heldPlaces = role === "held" && maskPlaces(given);
  if (heldPlaces) return { heldPlaces };
  const cards = readCards(given, codes, ["player", "split", "dealer"].includes(role));
  return cards.length ? { [role]: cards } : null;
}
