/**
 * An operator could put a ticket among its receipts, so one found there is own only with `mine`.
 * @param {unknown} receipts
 * @param {unknown} tickets
 */
export function readGiven(receipts: unknown, tickets: unknown, mine?: boolean): Promise<Given>;
export type Parsed = import("./json.js").Parsed;
export type AnyTicket = import("./versions.js").AnyTicket;
export type Stated = import("./versions.js").AnyReceipt | import("./draw-documents.js").Draw;
export type NamedText = import("./inputs.js").NamedText;
/**
 * `kept` is the texts of a saved player's or sitting's receipts
 */
export type Contents = {
    tickets?: AnyTicket[];
    document?: Stated;
    kept?: [place: string, text: string][];
};
/**
 * `own` if the user says that they saved it themselves
 */
export type GivenTicket = {
    source: string;
    input: NamedText;
    ticket: AnyTicket;
    own: boolean;
};
export type Given = {
    /**
     * receipts and draws
     */
    documents: {
        source: string;
        input: NamedText;
        document: Stated;
    }[];
    tickets: GivenTicket[];
    refusals: import("./inputs.js").Refusal[];
};
