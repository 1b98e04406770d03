// Known answers, run through the very functions that check receipts.

import { isSignatureOf, randomnessOf } from "./beacon.js";
import { idOf } from "./documents.js";
import { outcomeOf } from "./draw-outcome.js";
import { digest, hmacSha256, sha512, toHex, utf8 } from "./hashing.js";
import { LockedDeck } from "./locked-deck.js";
import { deckOf } from "./shuffle.js";
import { ed25519Accepts } from "./signing.js";

const EXAMPLE_MASTER = "0123456789abcdef".repeat(4);

/** @type {Record<string, () => boolean>} */
const GAME_TESTS = {
  // These four are NIST's examples for FIPS 180.
  "SHA-256, one block": () =>
    digest("abc") === "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
  "SHA-256, two blocks": () =>
    digest("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq") ===
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  "SHA-256, a million letters": () =>
    digest("a".repeat(1_000_000)) ===
    "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
  "SHA-512": () =>
    toHex(sha512(utf8("abc"))) ===
    "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a" +
      "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",

  // RFC 4231, test case 2.
  "HMAC-SHA-256": () =>
    toHex(hmacSha256(utf8("Jefe"), utf8("what do ya want for nothing?"))) ===
    "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",

  // The worked example of docs/protocol.md, whose first byte is rejected.
  Shuffle() {
    const offer = { commitment: "", capacity: 2, seed_root: "", deck: [..."ABCDE"] };
    const hand = { n: 1, seed: digest(`${EXAMPLE_MASTER}:1`) };
    return deckOf(offer, hand, "lucky 17").join("") === "BAEDC";
  },

  // It has five cards, so that the tree has `none` leaves too.
  "Locked deck": () =>
    new LockedDeck(EXAMPLE_MASTER, 5).commitment ===
    "4e0c39c807a356e60aa4462c27b3497748e76822910c81efcd4a642040d35ad7",

  // RFC 8032, section 7.1, test 1, which signs the empty message.
  Ed25519() {
    const key = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
    const signature =
      "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155" +
      "5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";
    return ed25519Accepts(key, signature, "") && !ed25519Accepts(key, signature, "x");
  },
};

const ROUND_42 =
  "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a";

/** @type {Record<string, () => boolean>} */
const DRAW_TESTS = {
  // The worked example of docs/draw-protocol.md.
  Draw() {
    const offer = { entries: [..."ABCDE"], count: 2, beacon: "quicknet", round: 42 };
    return outcomeOf(idOf(offer), offer, randomnessOf(ROUND_42)).order.join() === "2,1,0,4,3";
  },

  BLS: () => isSignatureOf(42, ROUND_42) && !isSignatureOf(43, ROUND_42),
};

/** Never rejects: a test that throws has failed. */
export const selfTest = async () => run({ ...GAME_TESTS, ...DRAW_TESTS });

/** `selfTest` for a game's client, whose bundle then holds no BLS. */
export const selfTestGames = async () => run(GAME_TESTS);

/** @param {Record<string, () => boolean>} tests */
function run(tests) {
  return Object.entries(tests).map(([name, passes]) => {
    try {
      return { name, ok: passes() };
    } catch {
      return { name, ok: false };
    }
  });
}
