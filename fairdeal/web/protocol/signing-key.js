// An operator's Ed25519 key. The signing itself is that of @noble/curves.

import { ed25519 } from "./built/noble.js";
import { fromHex, randomSecret, toHex, utf8 } from "./hashing.js";
import { UnreadableError } from "./json.js";

/** An operator's private key. `console.log` and `JSON.stringify` show only `public`. */
export class SigningKey {
  #secret;

  /**
   * @private
   * @param {string} secret
   */
  constructor(secret) {
    if (typeof secret !== "string" || !/^[0-9a-fA-F]{64}$/.test(secret)) {
      throw new UnreadableError("a signing key's secret is 64 hex digits");
    }
    this.#secret = fromHex(secret);
    /** @readonly */
    this.public = toHex(ed25519.getPublicKey(this.#secret));
    Object.freeze(this);
  }

  /**
   * A new key, or the one whose `secret()` this is.
   * @param {string | null} [secret]
   */
  static async create(secret) {
    return new SigningKey(secret ?? randomSecret());
  }

  secret() {
    return toHex(this.#secret);
  }

  /** @param {string} text */
  sign(text) {
    return toHex(ed25519.sign(utf8(text), this.#secret));
  }
}
