// The hashes, from @noble/hashes. They need no WebCrypto, so they work on a plain-HTTP page too.

import * as noble from "./built/noble.js";

/** @type {(text: string) => Uint8Array} */
export const utf8 = noble.utf8ToBytes;

/** @type {(bytes: Uint8Array) => string} */
export const toHex = noble.bytesToHex;

/** @type {(hex: string) => Uint8Array} */
export const fromHex = noble.hexToBytes;

/** @type {(bytes: Uint8Array) => Uint8Array} */
export const sha256 = noble.sha256;

/** @type {(bytes: Uint8Array) => Uint8Array} */
export const sha512 = noble.sha512;

/** @type {(key: Uint8Array, message: Uint8Array) => Uint8Array} */
export const hmacSha256 = (key, message) => noble.hmac(noble.sha256, key, message);

const REUSED_BYTES = new Uint8Array(1024);

/**
 * In a browser, `utf8` takes longer than the hash. Nearly every text is short and in ASCII, whose
 * character codes are its UTF-8 bytes.
 * @param {string} text
 */
export function sha256OfText(text) {
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 127 || at === REUSED_BYTES.length) return sha256(utf8(text));
    REUSED_BYTES[at] = code;
  }
  return sha256(REUSED_BYTES.subarray(0, text.length));
}

/**
 * The protocol's `H`.
 * @param {string} text
 */
export function digest(text) {
  return toHex(sha256OfText(String(text)));
}

/** 128 random bits, in hex. */
export const randomDigits = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** 256 random bits, in hex, for a master or a signing key. */
export const randomSecret = () => toHex(crypto.getRandomValues(new Uint8Array(32)));
