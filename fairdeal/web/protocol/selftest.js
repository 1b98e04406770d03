// Known answers, run through the very functions that check receipts.

import { randomnessOf } from "./beacon.js";
import { gameId } from "./documents.js";
import { outcomeOf } from "./draw-outcome.js";
import { sha256Hex } from "./hashing.js";
import { commitmentOf } from "./locked-deck.js";
import { derive } from "./shuffle.js";
import { ed25519Works } from "./signing.js";

const FIPS_EXAMPLES = [
  ["one block", "abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  [
    "two blocks",
    "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  ],
  [
    "a million letters",
    "a".repeat(1_000_000),
    "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
  ],
];

const EXAMPLE_MASTER = "0123456789abcdef".repeat(4);
const EXAMPLE_COMMITMENT = "4e0c39c807a356e60aa4462c27b3497748e76822910c81efcd4a642040d35ad7";
const ROUND_42_SIGNATURE =
  "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a";

/** The worked example of docs/protocol.md, whose first byte is rejected. */
async function exampleShuffleHolds() {
  const offer = { commitment: "", capacity: 2, seed_root: "", deck: [..."ABCDE"] };
  const seed = await sha256Hex(`${EXAMPLE_MASTER}:1`);
  return (await derive(offer, { n: 1, seed }, "lucky 17")).deck.join("") === "BAEDC";
}

/** Five cards, so that the tree has `none` leaves too. */
async function exampleLockedDeckHolds() {
  return (await commitmentOf(EXAMPLE_MASTER, 5)) === EXAMPLE_COMMITMENT;
}

/** The worked example of docs/draw-protocol.md. */
async function exampleDrawHolds() {
  const offer = { entries: [..."ABCDE"], count: 2, beacon: "quicknet", round: 42 };
  const randomness = await randomnessOf(ROUND_42_SIGNATURE);
  const { order } = await outcomeOf(await gameId(offer), offer, randomness);
  return order.join() === "2,1,0,4,3";
}

/**
 * Never rejects: an engine without WebCrypto fails every test.
 * @returns {Promise<{name: string, ok: boolean}[]>}
 */
export function selfTest() {
  /** @type {(name: string, passes: Promise<boolean>) => Promise<{name: string, ok: boolean}>} */
  const outcome = async (name, passes) => ({ name, ok: await passes.catch(() => false) });
  return Promise.all([
    ...FIPS_EXAMPLES.map(([name, text, hash]) =>
      outcome(
        `SHA-256, ${name}`,
        sha256Hex(text).then((found) => found === hash),
      ),
    ),
    outcome("Shuffle", exampleShuffleHolds()),
    outcome("Locked deck", exampleLockedDeckHolds()),
    outcome("Draw", exampleDrawHolds()),
    outcome("Ed25519", ed25519Works()),
  ]);
}
