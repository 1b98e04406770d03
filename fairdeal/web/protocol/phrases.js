// Numbers as messages put them.

const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} number */
export function ordinal(number) {
  return `${number}${ORDINAL_ENDINGS[ORDINAL_RULES.select(number)]}`;
}

/** @param {number[]} numbers For a message, which has to stay short. */
export function firstTen(numbers) {
  const more = numbers.length > 10 ? ` and ${numbers.length - 10} more` : "";
  return numbers.slice(0, 10).join(", ") + more;
}
