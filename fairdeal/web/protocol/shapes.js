// The kinds of value that the protocol's tables name. Each shape throws if a value does not fit it.

import { UnreadableError, excerpt } from "./json.js";

/** @typedef {(value: any, path: string) => void} Shape */

/**
 * @param {unknown} condition
 * @param {string} cause
 * @param {string} path
 * @returns {asserts condition}
 */
export function demand(condition, cause, path) {
  if (!condition) throw new UnreadableError(`${cause}, at ${path}`);
}

/** @type {(low: number, high: number) => string} */
const bounds = (low, high) => (high === Infinity ? `${low} or more` : `${low} to ${high}`);

/** @type {(value: unknown) => value is Record<string, any>} */
export const isJsonObject = (value) =>
  typeof value === "object" && !!value && !Array.isArray(value);

/** @type {(low?: number, high?: number) => Shape} */
export const anInteger =
  (low = -Infinity, high = Infinity) =>
  (value, path) => {
    demand(Number.isInteger(value), "expected an integer", path);
    demand(value >= low && value <= high, `expected ${bounds(low, high)}`, path);
  };

/** @type {(high?: number) => Shape} */
export const aText =
  (high = Infinity) =>
  (value, path) => {
    demand(typeof value === "string", "expected a text", path);
    // A character is a code point, which is one or two of the units that `length` counts.
    const fits = value.length <= high || (value.length <= 2 * high && [...value].length <= high);
    demand(value && fits, `expected ${bounds(1, high)} characters`, path);
  };

/** @type {(digits: number) => Shape} */
export const hexDigits = (digits) => (value, path) => {
  const fits = typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
  demand(fits, `expected ${digits} lower-case hex digits`, path);
};

/** @type {(item: Shape, low?: number, high?: number) => Shape} */
export const aList =
  (item, low = 0, high = Infinity) =>
  (value, path) => {
    demand(Array.isArray(value), "expected a list", path);
    const fits = value.length >= low && value.length <= high;
    demand(fits, `expected ${bounds(low, high)} entries`, path);
    value.forEach((entry, index) => item(entry, `${path}[${index}]`));
  };

/** @type {Shape} */
export const anyObject = (value, path) => demand(isJsonObject(value), "expected an object", path);

/** @type {(required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
export const anObject = (required, optional = {}) => {
  const shapes = new Map(Object.entries({ ...required, ...optional }));
  const needed = Object.keys(required);
  return (value, path) => {
    anyObject(value, path);
    const missing = needed.find((name) => !Object.hasOwn(value, name));
    if (missing) throw new UnreadableError(`${missing} is missing, at ${path}`);
    for (const name of Object.keys(value)) {
      const shape = shapes.get(name);
      if (!shape) throw new UnreadableError(`an unknown member ${excerpt(name)}, at ${path}`);
      shape(value[name], `${path}.${name}`);
    }
  };
};

/** @type {Shape} */
export const anyText = (value, path) => demand(typeof value === "string", "expected a text", path);

/** @type {Shape} */
export const aBoolean = (value, path) =>
  demand(typeof value === "boolean", "expected true or false", path);

/** @type {(...allowed: string[]) => Shape} */
export const oneOf =
  (...allowed) =>
  (value, path) =>
    demand(allowed.includes(value), `expected ${allowed.join(" or ")}`, path);

export const aHash = hexDigits(64);
