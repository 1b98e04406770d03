/**
 * @param {string} id
 * @param {Draw[]} documents of that id, at least one
 * @param {DrawOptions} options
 * @returns {{report: import("./report.js").GameReport, shown: ShownDraw}}
 */
export function judgeDraw(id: string, documents: Draw[], options: DrawOptions): {
    report: import("./report.js").GameReport;
    shown: ShownDraw;
};
export type DrawOptions = {
    expect: string | null;
    keys: string[];
    /**
     * when the user saw the id in `expect`
     */
    announced: number | null;
    /**
     * when the page first saw this draw's id, if that was in time
     */
    firstSeen?: number | undefined;
};
/**
 * what one document states, and how that was judged
 */
export type Result = {
    signature: string;
    /**
     * of that signature
     */
    randomness: string;
    winners: Winner[];
    /**
     * whether it is drand's signature of the round
     */
    beacon: "confirmed" | "invalid";
    /**
     * what the signature gives, unless it is invalid
     */
    outcome?: Outcome | undefined;
    /**
     * whether `winners` are those of `outcome`
     */
    follows: boolean;
};
export type ShownDraw = {
    offer: Draw["offer"];
    due: number;
    /**
     * when the user saw this id
     */
    announced: number | null;
    /**
     * whether that is `firstSeen`, and not the user's word
     */
    isFirstSeen: boolean;
    /**
     * whether one of the documents has no winners
     */
    hasAnnouncement: boolean;
    results: Result[];
};
import type { Draw } from "./draw-documents.js";
import type { Winner } from "./draw-documents.js";
import type { Outcome } from "./draw-outcome.js";
