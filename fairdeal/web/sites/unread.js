// Whether a value that was not read could matter to the verdict, by its look and its name.

import { holdsReadableCards, isBlank, isCard, looksLikeCards, WORDS } from "./cards.js";
import { HASH, normalized } from "./fields.js";

/** @type {(value: unknown) => boolean} */
const isASmallNumber = (value) => typeof value === "string" && /^\d{1,3}$/.test(value);

/** @type {(name: string, endings: string[]) => boolean} */
const endsWithAny = (name, endings) => endings.some((ending) => name.endsWith(ending));

/**
 * Sites also write a card as a number, or with its suit in a member of its own.
 * @type {(name: string, value: unknown, codes: string[]) => boolean}
 */
function areCodedCards(name, value, codes) {
  if (Array.isArray(value) && value.length && value.every(isASmallNumber)) {
    return endsWithAny(name, WORDS.endings.cards) || value.every((each) => codes.includes(each));
  }
  if (name.endsWith("suit")) return typeof value === "string" && !isBlank(value);
  return name.endsWith("card") && isASmallNumber(value);
}

/**
 * What a value under these names looks like. Only "cards" keeps a bet from passing. `known` holds
 * the bet's own seeds and hash, and `codes` the site's own names for cards.
 * @type {(path: string[], value: unknown, known?: (string | null)[], codes?: string[]) =>
 *   "cards" | "a card" | "a hash" | undefined}
 */
export function unreadKind(path, value, known = [], codes = []) {
  const text = typeof value === "string" ? value : "";
  if (known.includes(text)) return;
  const names = path.map(normalized);
  const name = names[names.length - 1];
  const hash = HASH.exec(text)?.[1].toLowerCase();
  if (hash && !known.includes(hash)) {
    // The next seed's hash is rightly not this bet's.
    const isNext = names.some((each) => each.includes("next"));
    return isNext ? undefined : "a hash";
  }
  const areCoded = areCodedCards(name, value, codes);
  const isOneCard = !areCoded && isCard(text);
  if (!areCoded && !isOneCard && !looksLikeCards(value)) return;
  if (names.some((each) => WORDS.start_card.includes(each))) {
    // The player chooses hilo's start card, so it is no part of the deal.
    return Array.isArray(value) || (!isOneCard && holdsReadableCards(text)) ? "cards" : undefined;
  }
  // Initials such as JD look like a card, and so may a short id.
  const isALabel = names.join(".") === "player" || endsWithAny(name, WORDS.endings.labels);
  return isOneCard && isALabel && !names.some((each) => each.includes("card")) ? "a card" : "cards";
}
