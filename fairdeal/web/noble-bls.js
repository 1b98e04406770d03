// Only draws need BLS. No bundler can drop it from a file that holds it, so it is built apart from
// noble.js, and a game's client is spared it.

export { bls12_381 } from "@noble/curves/bls12-381.js";
export { numberToBytesBE } from "@noble/curves/utils.js";
