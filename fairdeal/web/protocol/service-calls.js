// HTTP calls to the receipt service, tried again until one is answered.

import { checkOptions } from "./options.js";

/** @typedef {{attempts?: number, timeout?: number, fetch?: typeof fetch}} ClientOptions */

const FIRST_WAIT_SECONDS = 0.25;
const MAX_BACKOFF_SECONDS = 8;
const MAX_RETRY_AFTER_SECONDS = 60;

/** The service refused a call, or its last attempt failed. */
export class ServiceError extends Error {
  name = "ServiceError";

  /**
   * @param {number | null} status null if no answer came
   * @param {{title?: string, detail?: string, field?: string}} problem
   * @param {ErrorOptions} [options]
   */
  constructor(status, problem, options) {
    super([status, problem.detail ?? problem.title].filter(Boolean).join(": "), options);
    this.status = status;
    this.problem = problem;
  }
}

/** @param {number | null} status */
const isWorthRepeating = (status) =>
  status === null || status === 408 || status === 429 || status >= 500;

/** @param {string} text */
function jsonObjectIn(text) {
  try {
    const value = JSON.parse(text);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** @param {Response} response */
function retryAfterSeconds(response) {
  const seconds = Number(response.headers.get("Retry-After"));
  return seconds <= MAX_RETRY_AFTER_SECONDS ? seconds : 0;
}

/** The token is in a private field, which neither `JSON.stringify` nor `console.log` prints. */
export class Connection {
  #url;
  #token;
  #attempts;
  #timeout;
  #fetch;

  /**
   * @param {string | URL} url
   * @param {string | null | undefined} token
   * @param {ClientOptions} options
   */
  constructor(url, token, options) {
    checkOptions(options, ["attempts", "timeout", "fetch"]);
    const { attempts = 6, timeout = 30, fetch = globalThis.fetch } = options;
    const { protocol, origin, pathname, username, password } = new URL(url);
    if (!["http:", "https:"].includes(protocol) || username || password) {
      throw new TypeError("the URL must be http:// or https://, with no user name or password");
    }
    // `fetch` would refuse such a header with a message that quotes the token.
    if (token && !/^[!-~]+$/.test(token)) {
      throw new TypeError("the token has a space, a line break or a character outside ASCII");
    }
    if (!Number.isInteger(attempts) || attempts < 1) {
      throw new RangeError("attempts must be a whole number, 1 or more");
    }
    if (!Number.isFinite(timeout) || timeout <= 0) {
      throw new RangeError("timeout must be a number of seconds above 0");
    }
    this.#url = origin + pathname.replace(/\/+$/, "");
    this.#token = token;
    this.#attempts = attempts;
    this.#timeout = timeout;
    this.#fetch = fetch;
  }

  /**
   * Every attempt sends the same request, which the service carries out only once.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {Record<string, string>} [extraHeaders]
   * @returns {Promise<any>}
   */
  async call(method, path, body, extraHeaders) {
    const headers = new Headers(extraHeaders);
    if (this.#token) headers.set("Authorization", `Bearer ${this.#token}`);
    if (body) headers.set("Content-Type", "application/json");
    const request = { method, headers, body: body && JSON.stringify(body) };
    for (let attempt = 1; ; attempt++) {
      const { answer, error, retryAfter = 0 } = await this.#attempt(path, request);
      if (!error) return answer;
      if (attempt === this.#attempts || !isWorthRepeating(error.status)) throw error;
      const backoff = Math.min(FIRST_WAIT_SECONDS * 2 ** (attempt - 1), MAX_BACKOFF_SECONDS);
      const seconds = Math.max(backoff, retryAfter);
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }

  /**
   * @param {string} path
   * @param {RequestInit} request
   * @returns {Promise<{answer?: object, error?: ServiceError, retryAfter?: number}>}
   */
  async #attempt(path, request) {
    // Browsers refuse a `fetch` that is called as a method of another object.
    const fetch = this.#fetch;
    const signal = AbortSignal.timeout(Math.ceil(this.#timeout * 1000));
    let response, text;
    try {
      // The service never redirects, and following one would send the body somewhere else.
      response = await fetch(this.#url + path, { ...request, signal, redirect: "manual" });
      text = await response.text();
    } catch (cause) {
      const problem = { title: "No answer", detail: `no answer from ${this.#url}: ${cause}` };
      return { error: new ServiceError(null, problem, { cause }) };
    }
    const answer = jsonObjectIn(text);
    if (response.ok && answer) return { answer };
    const problem = answer ?? { title: "the answer is not the service's JSON" };
    const error = new ServiceError(response.status, problem);
    return { error, retryAfter: retryAfterSeconds(response) };
  }
}
