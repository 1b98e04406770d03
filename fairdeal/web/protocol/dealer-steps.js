// The steps that the dealers of both versions take: an offer, its seeds, and signed receipts.

import { idOf } from "./documents.js";
import { digest } from "./hashing.js";
import { UnreadableError, canonical } from "./json.js";
import { OrderError, readValue } from "./player-steps.js";
import { demand } from "./shapes.js";
import { SigningKey } from "./signing-key.js";
import { readDocument } from "./versions.js";

/**
 * @import { Ending } from "./documents.js"
 * @import { AnyReceipt } from "./versions.js"
 * @typedef {{key?: SigningKey | null}} KeyOption
 */

/** Stands for a tree's root while the terms, which give the tree's size, are being read. */
export const NOT_YET_KNOWN = "0".repeat(64);

/** @param {unknown} key It is never quoted, since it may be a secret given by mistake. */
export function publicKeyOf(key) {
  if (key === undefined || key === null) return undefined;
  if (key instanceof SigningKey) return key.public;
  throw new UnreadableError("`key` must be what `await SigningKey.create(secret)` gives");
}

/**
 * A checked copy of an offer's members. One that is null is left out.
 * @param {string} format
 * @param {Record<string, unknown>} members
 */
export function readTerms(format, members) {
  const stated = Object.entries(members).filter(([, value]) => value !== null);
  const value = readValue({ format, offer: Object.fromEntries(stated) });
  return readDocument({ value }, "receipt").offer;
}

/**
 * A copy that has no undefined member, and shares nothing with the dealer.
 * @type {<T>(value: T) => T}
 */
export const asJson = (value) => JSON.parse(JSON.stringify(value));

/**
 * The part of a game that both versions have. A step that throws changes nothing.
 * @template {AnyReceipt} Receipt
 */
export class Dealing {
  /** @type {string[] | undefined} */
  seeds;

  /**
   * @param {Receipt["format"]} format
   * @param {{master: string, offer: Receipt["offer"], player_seeds?: string[],
   *   ended?: Ending}} saved
   * @param {KeyOption["key"]} key
   */
  constructor(format, { master, offer, player_seeds, ended }, key) {
    if (publicKeyOf(key) !== offer.operator_key) {
      throw new UnreadableError("`key` is not the signing key that this game's offer names");
    }
    this.format = format;
    this.master = master;
    this.offer = offer;
    this.key = key;
    this.id = idOf(offer);
    if (player_seeds) this.takeSeeds(player_seeds);
    this.ended = ended;
  }

  /** @param {readonly string[]} given */
  takeSeeds(given) {
    this.requireNotOver();
    if (this.seeds) throw new OrderError("the seeds are in already");
    const { format, offer } = this;
    const value = readValue({ format, offer, player_seeds: given ?? null });
    const seeds = readDocument({ value }, "receipt").player_seeds;
    offer.seals?.forEach(({ seat, hash }, index) => {
      const path = `$.player_seeds[${index}]`;
      demand(digest(seeds[index]) === hash, `seat ${seat} sealed another seed`, path);
    });
    this.seeds = seeds;
  }

  requireNotOver() {
    if (this.ended) throw new OrderError("the game is over");
  }

  requireSeeds() {
    this.requireNotOver();
    if (!this.seeds) throw new OrderError("the players' seeds are not in yet");
  }

  /**
   * A signed receipt of the offer, the seeds so far, and these members.
   * @param {Partial<Receipt>} [members]
   * @returns {Receipt}
   */
  receipt(members) {
    const { format, offer, seeds, key } = this;
    const body = /** @type {Receipt} */ (
      asJson({ format, offer, player_seeds: seeds, ...members })
    );
    return key ? { ...body, signature: key.sign(canonical(body)) } : body;
  }
}
