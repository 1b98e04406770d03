/** @typedef {(value: any, path: string) => void} Shape */
/**
 * @param {unknown} condition
 * @param {string} cause
 * @param {string} path
 * @returns {asserts condition}
 */
export function demand(condition: unknown, cause: string, path: string): asserts condition;
/** @type {(value: unknown) => value is Record<string, any>} */
export const isJsonObject: (value: unknown) => value is Record<string, any>;
/** @type {(low?: number, high?: number) => Shape} */
export const anInteger: (low?: number, high?: number) => Shape;
/** @type {(high?: number) => Shape} */
export const aText: (high?: number) => Shape;
/** @type {(digits: number) => Shape} */
export const hexDigits: (digits: number) => Shape;
/** @type {(item: Shape, low?: number, high?: number) => Shape} */
export const aList: (item: Shape, low?: number, high?: number) => Shape;
/** @type {Shape} */
export const anyObject: Shape;
/** @type {(required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape} */
export const anObject: (required: Record<string, Shape>, optional?: Record<string, Shape>) => Shape;
/** @type {Shape} */
export const anyText: Shape;
/** @type {Shape} */
export const aBoolean: Shape;
/** @type {(...allowed: string[]) => Shape} */
export const oneOf: (...allowed: string[]) => Shape;
export const aHash: Shape;
export type Shape = (value: any, path: string) => void;
