/** @param {PrivateReceipt} receipt */
export function aPrivateReceipt(receipt: PrivateReceipt): void;
export const somePiles: import("./shapes.js").Shape;
/** @type {Shape} */
export const aRecipient: Shape;
export const someSeenCards: import("./shapes.js").Shape;
export const aPrivateTicket: import("./shapes.js").Shape;
export type PrivateOffer = Omit<import("./documents.js").Offer, "capacity" | "seed_root" | "deal"> & {
    piles: import("./piles.js").Piles;
    reveal?: true;
};
export type PrivateTerms = Omit<import("./documents.js").Terms, "capacity" | "deal"> & {
    reveal?: boolean | null;
};
export type Proof = {
    number: string;
    salt: string;
    by_slot: string[];
    by_card: string[];
};
export type SeenCard = {
    position: number;
    to: import("./piles.js").Recipient;
    card?: string;
};
export type DealtCard = SeenCard & {
    proof?: Proof;
};
export type End = {
    card_count: number;
    ended: import("./documents.js").Ending;
};
export type PrivateReceipt = {
    format: string;
    offer: PrivateOffer;
    player_seeds?: string[];
    cards?: DealtCard[];
    end?: End;
    master?: string;
    play?: Record<string, any>;
    signature?: string;
};
export type PrivateTicket = {
    format: string;
    game_id: string;
    seed: string;
    seat: number;
    seen?: SeenCard[];
    after?: string[];
    time?: number;
};
export type Shape = import("./shapes.js").Shape;
