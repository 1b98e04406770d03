// Signatures as section 5 checks them, on the point operations of @noble/curves.

import { bytesToNumberLE, concatBytes, ed25519 } from "./built/noble.js";
import { fromHex, sha512, utf8 } from "./hashing.js";
import { canonical } from "./json.js";

const { Point } = ed25519;

/** @param {string} point */
const withoutSignBit = (point) => BigInt.asUintN(255, bytesToNumberLE(fromHex(point)));

const ORDER_EIGHT = [
  "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
  "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
].map(withoutSignBit);

/** @param {string} point It is weak if it has small order, or is a second spelling of another. */
function isWeak(point) {
  const y = withoutSignBit(point);
  return y <= 1n || y >= 2n ** 255n - 20n || ORDER_EIGHT.includes(y);
}

// A table of a key's multiples takes as long as 16 checks, and makes each later one 3 times faster.
const USES_BEFORE_TABLE = 16;
/** @type {{key: string, point: any, uses: number} | undefined} */
let lastKey;

/** @param {string} key Gives nothing if it is no point of the curve. */
function pointOf(key) {
  if (key !== lastKey?.key) {
    if (!ed25519.utils.isValidPublicKey(fromHex(key), false)) return undefined;
    lastKey = { key, point: Point.fromHex(key), uses: 0 };
  }
  if (++lastKey.uses === USES_BEFORE_TABLE) lastKey.point.precompute();
  return lastKey.point;
}

/**
 * RFC 8032's check that R = [S]B - [k]A. noble's own `verify` multiplies both sides by the
 * cofactor, and so accepts signatures that the protocol and OpenSSL refuse.
 * @param {string} key
 * @param {string} signature
 * @param {string} text
 */
export function ed25519Accepts(key, signature, text) {
  const A = pointOf(key);
  const R = signature.slice(0, 64);
  const S = bytesToNumberLE(fromHex(signature.slice(64)));
  if (!A || !Point.Fn.isValid(S)) return false;
  const hash = sha512(concatBytes(fromHex(R), fromHex(key), utf8(text)));
  const k = Point.Fn.create(bytesToNumberLE(hash));
  return Point.BASE.multiplyUnsafe(S).subtract(A.multiplyUnsafe(k)).toHex() === R;
}

/**
 * Why a receipt's signature is invalid, or nothing if it is valid or the offer has no key.
 * @param {{offer: {operator_key?: string}, signature?: string}} receipt
 */
export function signatureFault({ signature, ...body }) {
  const key = body.offer.operator_key;
  if (!key) return undefined;
  if (!signature) return "the offer names a key, but a receipt is not signed";
  if (isWeak(key)) return "the offer's key is a weak one, under which no signature counts";
  if (isWeak(signature.slice(0, 64))) {
    return "a receipt's signature has a weak R, so does not count";
  }
  if (ed25519Accepts(key, signature, canonical(body))) return undefined;
  return "a receipt's signature does not hold under the offer's key";
}
