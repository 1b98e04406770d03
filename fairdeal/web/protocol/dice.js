// Section 1: a stream of bytes from a key, and unbiased numbers from the stream.

import { sha256OfText } from "./hashing.js";

/**
 * The bytes of block 0, block 1 and so on, where block `k` is `H(key:k)`.
 * @param {string} key
 * @param {(text: string, block: Uint8Array) => void} [onBlock]
 * @returns {Generator<number, never>}
 */
export function* byteStream(key, onBlock) {
  for (let k = 0; ; k++) {
    const text = `${key}:${k}`;
    const block = sha256OfText(text);
    onBlock?.(text, block);
    yield* block;
  }
}

/**
 * The protocol's `draw(m)`, which is `value % m`. Only a public draw needs four bytes at a time.
 * @param {Generator<number, never>} stream
 * @param {number} m
 */
export function draw(stream, m) {
  const width = m <= 256 ? 1 : m <= 65536 ? 2 : 4;
  const range = 256 ** width;
  const rejected = [];
  for (;;) {
    let value = 0;
    for (let read = 0; read < width; read++) value = value * 256 + stream.next().value;
    if (value < range - (range % m)) return { rejected, value };
    rejected.push(value);
  }
}

/**
 * Dice that anyone with the key can roll again. Each call gives the next number from 0 to `m - 1`.
 * @param {string} key
 * @returns {(m: number) => number}
 */
export function dice(key) {
  const stream = byteStream(key);
  return (m) => {
    if (!Number.isInteger(m) || m < 1 || m > 2 ** 32) {
      throw new RangeError(`dice have 1 to 2^32 sides, not ${m}`);
    }
    return draw(stream, m).value % m;
  };
}
