/** @param {{offer: DrawOffer1}} draw */
export function aDraw1(draw: {
    offer: DrawOffer1;
}): void;
/** @param {{offer: DrawOffer2}} draw */
export function aDraw2(draw: {
    offer: DrawOffer2;
}): void;
export const MAX_CHANCES: 1000000;
export const MAX_PRIZES: 1000;
/** @type {(numbers: number[]) => number} */
export const sum: (numbers: number[]) => number;
export type CommonTerms = {
    entries: string[];
    distinct?: true;
    beacon: string;
    round: number;
    label?: string;
};
export type Prize = {
    name: string;
    count: number;
};
export type DrawOffer1 = CommonTerms & {
    count: number;
};
export type DrawOffer2 = CommonTerms & {
    chances?: number[];
    prizes: Prize[];
};
export type DrawOffer = DrawOffer1 | DrawOffer2;
/**
 * `prize` is in version 2
 */
export type Winner = {
    entry: number;
    name: string;
    prize?: string;
};
export type Draw = {
    format: string;
    offer: DrawOffer;
    beacon_signature?: string;
    winners?: Winner[];
};
export type Shape = import("./shapes.js").Shape;
