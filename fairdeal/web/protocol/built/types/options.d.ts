/**
 * @param {unknown} options
 * @param {string[]} known
 */
export function checkOptions(options: unknown, known: string[]): void;
