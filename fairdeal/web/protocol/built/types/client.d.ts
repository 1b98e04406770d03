export { ServiceError } from "./service-calls.js";
/** The calls for `fairdeal/1` games, with those for `fairdeal/2` under `private`. */
export class Client {
    /**
     * @param {string | URL} url
     * @param {string | null} [token]
     * @param {import("./service-calls.js").ClientOptions} [options] `timeout` is in seconds
     */
    constructor(url: string | URL, token?: string | null, options?: import("./service-calls.js").ClientOptions);
    private: PrivateCalls;
    /**
     * @param {string | readonly string[]} deck
     * @param {Terms & RepeatOption} [terms]
     * @returns {Promise<{game_id: string, receipt: Receipt}>}
     */
    offer(deck: string | readonly string[], terms?: Terms & RepeatOption): Promise<{
        game_id: string;
        receipt: Receipt;
    }>;
    takeSeeds(gameId: string, seeds: string[]): Promise<Receipt>;
    deal(gameId: string, n: number): Promise<{
        n: number;
    } & import("./documents.js").Cards>;
    close(gameId: string, n: number, play?: object): Promise<Receipt>;
    reveal(gameId: string, ended?: Ending): Promise<Receipt>;
    receipt(gameId: string): Promise<Receipt>;
    /** @param {string} [state] */
    games(state?: string): AsyncGenerator<Record<string, any>, any, any>;
    keys(operator: string): Promise<string[]>;
    #private;
}
export type RepeatOption = {
    idempotencyKey?: string;
};
/** The calls for `fairdeal/2` games. */
declare class PrivateCalls {
    /** @param {Connection} connection */
    constructor(connection: Connection);
    /**
     * @param {string | readonly string[]} deck
     * @param {import("./piles.js").GivenPiles} piles
     * @param {PrivateTerms & RepeatOption} [terms]
     * @returns {Promise<{game_id: string, receipt: PrivateReceipt}>}
     */
    offer(deck: string | readonly string[], piles: import("./piles.js").GivenPiles, terms?: PrivateTerms & RepeatOption): Promise<{
        game_id: string;
        receipt: PrivateReceipt;
    }>;
    takeSeeds(gameId: string, seeds: string[]): Promise<PrivateReceipt>;
    /**
     * @param {string} gameId
     * @param {number} n the next step, counted from 1
     * @param {import("./step.js").StepRequest} [step]
     */
    step(gameId: string, n: number, step?: import("./step.js").StepRequest): Promise<Step>;
    end(gameId: string, ended?: Ending, play?: object): Promise<PrivateReceipt>;
    receipt(gameId: string): Promise<PrivateReceipt>;
    seatReceipt(gameId: string, seat: number): Promise<PrivateReceipt>;
    /** @param {string} [state] */
    games(state?: string): AsyncGenerator<Record<string, any>, any, any>;
    #private;
}
import type { Terms } from "./documents.js";
import type { Receipt } from "./documents.js";
import type { Ending } from "./documents.js";
import type { PrivateTerms } from "./private-documents.js";
import type { PrivateReceipt } from "./private-documents.js";
import { Step } from "./step.js";
import { Connection } from "./service-calls.js";
