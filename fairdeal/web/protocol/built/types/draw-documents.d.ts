/** @param {Draw} draw */
export function aDraw(draw: Draw): void;
export type DrawOffer = {
    entries: string[];
    count: number;
    distinct?: true;
    beacon: string;
    round: number;
    label?: string;
};
export type Winner = {
    entry: number;
    name: string;
};
export type Draw = {
    format: string;
    offer: DrawOffer;
    beacon_signature?: string;
    winners?: Winner[];
};
