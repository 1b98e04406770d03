/**
 * There is none for a named deck, or unless more than half of the labels are playing cards.
 * @param {string | string[]} deck
 * @returns {MakeUp | undefined}
 */
export function makeUpOf(deck: string | string[]): MakeUp | undefined;
/**
 * How a list of playing cards differs from whole decks, if it does.
 * @param {string | string[]} deck
 */
export function deckFault(deck: string | string[]): string | undefined;
/**
 * a list of playing cards beside the whole decks that it is nearest to
 */
export type MakeUp = {
    /**
     * of those decks
     */
    name: string;
    /**
     * how many of them
     */
    count: number;
    missing: string[];
    extra: string[];
    /**
     * the labels that are no playing cards, such as jokers
     */
    others: string[];
};
