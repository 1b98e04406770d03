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

const ENCODER = new TextEncoder();
const REUSED_BYTES = new Uint8Array(1024);

/** @param {string} text */
export function sha256OfText(text) {
  // In a browser, making a new array for a short text takes longer than hashing it.
  const { read, written } = ENCODER.encodeInto(text, REUSED_BYTES);
  return sha256(read === text.length ? REUSED_BYTES.subarray(0, written) : utf8(text));
}

/**
 * The protocol's `H`.
 * @param {string} text
 */
export function digest(text) {
  return toHex(sha256OfText(text));
}

/** 128 random bits, in hex. */
export const randomDigits = () => toHex(crypto.getRandomValues(new Uint8Array(16)));
