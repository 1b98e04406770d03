/**
 * In a browser, `utf8` takes longer than the hash. Nearly every text is short and in ASCII, whose
 * character codes are its UTF-8 bytes.
 * @param {string} text
 */
export function sha256OfText(text: string): Uint8Array<ArrayBufferLike>;
/**
 * The protocol's `H`.
 * @param {string} text
 */
export function digest(text: string): string;
/** @type {(text: string) => Uint8Array} */
export const utf8: (text: string) => Uint8Array;
/** @type {(bytes: Uint8Array) => string} */
export const toHex: (bytes: Uint8Array) => string;
/** @type {(hex: string) => Uint8Array} */
export const fromHex: (hex: string) => Uint8Array;
/** @type {(bytes: Uint8Array) => Uint8Array} */
export const sha256: (bytes: Uint8Array) => Uint8Array;
/** @type {(bytes: Uint8Array) => Uint8Array} */
export const sha512: (bytes: Uint8Array) => Uint8Array;
/** @type {(key: Uint8Array, message: Uint8Array) => Uint8Array} */
export const hmacSha256: (key: Uint8Array, message: Uint8Array) => Uint8Array;
export function randomDigits(): string;
export function randomSecret(): string;
