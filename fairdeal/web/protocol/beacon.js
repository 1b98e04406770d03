// Section 2 of the draw protocol: the rounds of drand's quicknet chain.

import { bls12_381, numberToBytesBE } from "./built/noble-bls.js";
import { fromHex, sha256, toHex } from "./hashing.js";

export const CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const PUBLIC_KEY =
  "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c" +
  "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb" +
  "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";
const HASH_TAG = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";
const FIRST_ROUND_SECONDS = 1692803367;
const PERIOD_SECONDS = 3;

/**
 * In milliseconds, as `Date` counts. It loses precision only long after the last possible `Date`.
 * @param {number} round
 */
export function dueTime(round) {
  return 1000 * (FIRST_ROUND_SECONDS + PERIOD_SECONDS * (round - 1));
}

/** @param {string} signature */
export function randomnessOf(signature) {
  return toHex(sha256(fromHex(signature)));
}

/**
 * The signature's bytes decide the result, so a second spelling would give the organiser a choice.
 * The library refuses one, and infinity, and a point outside the subgroup; tests try each.
 * @param {number} round
 * @param {string} signature 96 hex digits
 */
export function isSignatureOf(round, signature) {
  const { hash, verify } = bls12_381.shortSignatures;
  const message = hash(sha256(numberToBytesBE(round, 8)), HASH_TAG);
  return verify(fromHex(signature), message, fromHex(PUBLIC_KEY));
}
