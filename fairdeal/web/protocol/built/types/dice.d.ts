/**
 * The bytes of block 0, block 1 and so on, where block `k` is `H(key:k)`.
 * @param {string} key
 * @param {(text: string, block: Uint8Array) => void} [onBlock]
 * @returns {Generator<number, never>}
 */
export function byteStream(key: string, onBlock?: (text: string, block: Uint8Array) => void): Generator<number, never>;
/**
 * The protocol's `draw(m)`, which is `value % m`. Only a public draw needs four bytes at a time.
 * @param {Generator<number, never>} stream
 * @param {number} m
 */
export function draw(stream: Generator<number, never>, m: number): {
    rejected: number[];
    value: number;
};
/**
 * Dice that anyone with the key can roll again. Each call gives the next number from 0 to `m - 1`.
 * @param {string} key
 * @returns {(m: number) => number}
 */
export function dice(key: string): (m: number) => number;
