/** @param {string | undefined} label A playing card gets its name beside the receipt's label. */
export function cardInWords(label: string | undefined): string;
/** @param {number} number */
export function ordinal(number: number): string;
/** @param {(number | string)[]} items For a message, which has to stay short. */
export function firstTen(items: (number | string)[]): string;
export function counted(count: number, noun: string): string;
