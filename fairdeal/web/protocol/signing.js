// Signatures as section 5 checks them: WebCrypto's Ed25519, less the points of small order.

import { fromHex, toHex, utf8 } from "./hashing.js";
import { canonical } from "./json.js";

/** @param {string} hex */
const littleEndian = (hex) => BigInt(`0x${toHex(fromHex(hex).reverse())}`);
/** @param {string} key */
const withoutSignBit = (key) => BigInt.asUintN(255, littleEndian(key));

const GROUP_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;
const ORDER_EIGHT = [
  "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
  "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
].map(withoutSignBit);

/** @param {string} point It is weak if it has small order, or is a second spelling of another. */
function isWeak(point) {
  const y = withoutSignBit(point);
  return y <= 1n || y >= 2n ** 255n - 20n || ORDER_EIGHT.includes(y);
}

// RFC 8032, section 7.1, test 1: a signature of the empty message.
const RFC_KEY = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
const RFC_SIGNATURE =
  "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155" +
  "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";

export const NO_ED25519 =
  "it is signed, and this browser or runtime cannot check Ed25519 signatures: " +
  "use a newer one, or `fairdeal verify`";

/**
 * @param {string} key
 * @param {string} signature
 * @param {string} text
 */
async function ed25519Accepts(key, signature, text) {
  try {
    const loaded = await crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);
    return await crypto.subtle.verify("Ed25519", loaded, fromHex(signature), utf8(text));
  } catch (error) {
    // Some engines refuse a key that is no point of the curve; any other trouble is not a verdict.
    if (error instanceof DOMException && error.name === "DataError") return false;
    throw error;
  }
}

/** Whether this engine passes a true signature and refuses a false one. */
export async function ed25519Works() {
  const answers = ["", "x"].map((text) => ed25519Accepts(RFC_KEY, RFC_SIGNATURE, text));
  return Promise.all(answers).then(
    ([right, wrong]) => right && !wrong,
    () => false,
  );
}

/**
 * Why a receipt's signature is invalid, or nothing if it is valid or the offer has no key.
 * @param {{offer: {operator_key?: string}, signature?: string}} receipt
 */
export async function signatureFault({ signature, ...body }) {
  const key = body.offer.operator_key;
  if (!key) return undefined;
  if (!signature) return "the offer names a key, but a receipt is not signed";
  if (isWeak(key)) return "the offer's key is a weak one, under which no signature counts";
  if (isWeak(signature.slice(0, 64))) {
    return "a receipt's signature has a weak R, so does not count";
  }
  const reduced = littleEndian(signature.slice(64)) < GROUP_ORDER;
  if (reduced && (await ed25519Accepts(key, signature, canonical(body)))) return undefined;
  return "a receipt's signature does not hold under the offer's key";
}
