/** The service refused a call, or its last attempt failed. */
export class ServiceError extends Error {
    /**
     * @param {number | null} status null if no answer came
     * @param {{title?: string, detail?: string, field?: string}} problem
     * @param {ErrorOptions} [options]
     */
    constructor(status: number | null, problem: {
        title?: string;
        detail?: string;
        field?: string;
    }, options?: ErrorOptions);
    status: number | null;
    problem: {
        title?: string;
        detail?: string;
        field?: string;
    };
}
/** The token is in a private field, which neither `JSON.stringify` nor `console.log` prints. */
export class Connection {
    /**
     * @param {string | URL} url
     * @param {string | null | undefined} token
     * @param {ClientOptions} options
     */
    constructor(url: string | URL, token: string | null | undefined, options: ClientOptions);
    /**
     * Every attempt sends the same request, which the service carries out only once.
     * @param {string} method
     * @param {string} path
     * @param {object} [body]
     * @param {Record<string, string>} [extraHeaders]
     * @returns {Promise<any>}
     */
    call(method: string, path: string, body?: object, extraHeaders?: Record<string, string>): Promise<any>;
    #private;
}
export type ClientOptions = {
    attempts?: number;
    timeout?: number;
    fetch?: typeof fetch;
};
