// Built from fairdeal/web/verifier/main.js by `npm run build`. Do not edit it.
// @ts-nocheck
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// fairdeal/web/protocol/json.js
var MAX_DEPTH = 32;
var HOPELESS_DEPTH = 300;
var MAX_VALUES = 2e6;
var NUMBER_TOKEN = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|NaN|-?Infinity/y;
var PLAIN_INTEGER = /^(?:0|-?[1-9]\d*)$/;
var ORDINARY_RUN = /[^"\\\x00-\x1f]*/y;
var ESCAPE_TOKEN = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
var LONE_SURROGATE = /\p{Surrogate}/u;
var LITERALS = Object.entries({ true: true, false: false, null: null });
var UnreadableError = class extends Error {
  name = "UnreadableError";
};
var NotJsonError = class extends UnreadableError {
};
function quote(text) {
  const escape = (odd) => `\\u{${odd.codePointAt(0)?.toString(16)}}`;
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}]/gu, escape);
}
function excerpt(text) {
  if (text === void 0) return "nothing";
  if (/^[\w/.-]{1,64}$/.test(text)) return text;
  return quote(text.length > 64 ? `${text.slice(0, 64)}...` : text);
}
var isLeaf = (value) => value === null || typeof value !== "object";
function canonical(value) {
  if (isLeaf(value)) return JSON.stringify(value);
  if (Array.isArray(value)) {
    return value.every(isLeaf) ? JSON.stringify(value) : `[${value.map(canonical).join(",")}]`;
  }
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}
var JsonReader = class {
  #text;
  #at = 0;
  #values = 0;
  /** @type {(string | number)[]} */
  #path = [];
  /** @type {string | undefined} */
  #fault;
  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }
  /** How much of the text has been read. */
  get offset() {
    return this.#at;
  }
  /** @returns {Parsed} */
  document() {
    this.#fault = void 0;
    const value = this.#value();
    return { value, fault: this.#fault };
  }
  /**
   * Step over `mark` if it comes next.
   * @param {string} mark
   */
  take(mark) {
    if (this.#peek() !== mark) return false;
    this.#at++;
    return true;
  }
  /** @param {string} mark */
  need(mark) {
    if (!this.take(mark)) throw this.#notJson(`expected '${mark}'`);
  }
  end() {
    if (this.#peek() === void 0) return;
    throw this.#notJson(
      "more text after the end (put several documents in an array, or one a line)"
    );
  }
  #peek() {
    let next = this.#text[this.#at];
    while (next === " " || next === "\n" || next === "\r" || next === "	") {
      next = this.#text[++this.#at];
    }
    return next;
  }
  /** @param {RegExp} token */
  #match(token) {
    token.lastIndex = this.#at;
    if (!token.test(this.#text)) return false;
    this.#at = token.lastIndex;
    return true;
  }
  /** @param {string} cause */
  #notJson(cause) {
    if (this.#at >= this.#text.length) return new UnreadableError("not JSON: it is cut short");
    let line2 = 1;
    let start = 0;
    for (let end; (end = this.#text.indexOf("\n", start)) >= 0 && end < this.#at; line2++) {
      start = end + 1;
    }
    const [rest] = this.#text.slice(this.#at, this.#at + 200).split(/[\r\n]/);
    const found = quote(rest.replace(/[\w-]{20,}/g, "...").slice(0, 40));
    const place = `line ${line2} column ${this.#at - start + 1}`;
    return new NotJsonError(`not JSON: ${cause} at ${place}, found ${found}`);
  }
  /** @param {string} cause */
  #note(cause) {
    if (this.#fault) return;
    const steps = this.#path.map(
      (key) => typeof key === "number" ? `[${key}]` : `.${excerpt(key)}`
    );
    this.#fault = `${cause}, at $${steps.join("")}`;
  }
  /** @returns {unknown} */
  #value() {
    const first = this.#peek();
    if (first === '"') return this.#string();
    if (++this.#values > MAX_VALUES) {
      throw new UnreadableError(
        "more than 2,000,000 numbers, arrays and objects in one text; try `fairdeal verify`"
      );
    }
    if (first === "{" || first === "[") {
      const tooDeep = `nested more than ${MAX_DEPTH} deep`;
      if (this.#path.length >= HOPELESS_DEPTH) throw new UnreadableError(tooDeep);
      const depth = this.#path.length - (this.#path[0] === "receipt" ? 1 : 0);
      if (depth >= MAX_DEPTH) this.#note(tooDeep);
      this.#at++;
      return first === "{" ? this.#object() : this.#array();
    }
    const start = this.#at;
    if (this.#match(NUMBER_TOKEN)) return this.#integer(this.#text.slice(start, this.#at));
    const literal = LITERALS.find(([word]) => this.#text.startsWith(word, start));
    if (!literal) throw this.#notJson("expected a value");
    this.#at += literal[0].length;
    return literal[1];
  }
  /** @param {string} spelling */
  #integer(spelling) {
    const number = Number(spelling);
    if (!PLAIN_INTEGER.test(spelling)) this.#note(`${excerpt(spelling)} is not a plain integer`);
    else if (!Number.isSafeInteger(number)) this.#note("a number beyond 2^53 - 1");
    return number;
  }
  #string() {
    const start = this.#at++;
    let escaped = false;
    while (this.#match(ORDINARY_RUN) && this.#text[this.#at] !== '"') {
      if (!this.#match(ESCAPE_TOKEN)) throw this.#notJson("a control character or a bad escape");
      escaped = true;
    }
    const written = this.#text.slice(start + 1, this.#at++);
    const text = escaped ? JSON.parse(`"${written}"`) : written;
    if (LONE_SURROGATE.test(written) || escaped && LONE_SURROGATE.test(text)) {
      this.#note("an unpaired surrogate");
    }
    return text;
  }
  #array() {
    const items = [];
    if (this.take("]")) return items;
    do {
      this.#path.push(items.length);
      items.push(this.#value());
      this.#path.pop();
    } while (this.take(","));
    this.need("]");
    return items;
  }
  #object() {
    const members = /* @__PURE__ */ new Map();
    if (this.take("}")) return {};
    do {
      if (this.#peek() !== '"') throw this.#notJson("expected a key in double quotes");
      const key = this.#string();
      this.need(":");
      this.#path.push(key);
      if (members.has(key)) this.#note("a repeated key");
      members.set(key, this.#value());
      this.#path.pop();
    } while (this.take(","));
    this.need("}");
    return Object.fromEntries(members);
  }
};
function parseWhole(text) {
  const reader = new JsonReader(text);
  const parsed = reader.document();
  reader.end();
  return parsed;
}

// fairdeal/web/protocol/phrases.js
var ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
var ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
var RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
var SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
function cardInWords(label) {
  if (!label || !/^[2-9TJQKA][SHDC]$/.test(label)) return excerpt(label);
  return `the ${RANKS[label[0]] ?? label[0]} of ${SUITS[label[1]]} (${label})`;
}
function ordinal(number) {
  return `${number}${ORDINAL_ENDINGS[ORDINAL_RULES.select(number)]}`;
}
function firstTen(items) {
  const more = items.length > 10 ? ` and ${items.length - 10} more` : "";
  return items.slice(0, 10).join(", ") + more;
}
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// fairdeal/web/dom.js
function el(tag2, className, ...children) {
  const node = document.createElement(tag2);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}
function button(label, action) {
  const node = el("button", "", label);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}
function visible(text) {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (c) => `\\u{${c.codePointAt(0)?.toString(16)}}`);
}

// fairdeal/web/protocol/without-dealers.js
var without_dealers_exports = {};
__export(without_dealers_exports, {
  GapError: () => GapError,
  ObjectionError: () => ObjectionError,
  OrderError: () => OrderError,
  Player: () => Player,
  PrivatePlayer: () => PrivatePlayer,
  Sitting: () => Sitting,
  UnreadableError: () => UnreadableError,
  derive: () => derive,
  dice: () => dice,
  digest: () => digest,
  examine: () => examine,
  excerpt: () => excerpt,
  gameId: () => gameId,
  kindOf: () => kindOf,
  ordinal: () => ordinal,
  selfTest: () => selfTest,
  sha256Hex: () => sha256Hex,
  verify: () => verify
});

// fairdeal/web/protocol/built/noble.js
var fromNumH = (n) => n / 2 ** 32 | 0;
var fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function _checkOutputLength(length, title = "outputLen") {
  anumber(length, title);
  if (length >= 2 ** 29)
    throw new RangeError(atitle(title) + "expected fewer than 2^29 bytes");
  return length;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message2 = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message2);
  throw new RangeError(message2);
}
function ahash(h) {
  if (typeof h !== "function" || typeof h.create !== "function")
    throw new TypeError("expected hash wrapped by utils.createHasher");
  if (Object.prototype.hasOwnProperty.call(h, "tupleMode") && h.tupleMode)
    throw new TypeError("expected a byte-stream hash");
  anumber(h.outputLen);
  anumber(h.blockLen);
  if (h.outputLen < 1 || h.blockLen < 1)
    throw new Error("hash blockLen / outputLen must be >= 1");
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function clean(...arrays) {
  for (let i = 0; i < arrays.length; i++) {
    arrays[i].fill(0);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
var hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
var hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  const batch = [];
  let hex = "";
  for (const byte of bytes) {
    batch.push(hexes[byte]);
    if (batch.length === 4096) {
      hex += batch.join("");
      batch.length = 0;
    }
  }
  return hex + batch.join("");
}
function asciiToBase16(ch) {
  return ch >= 48 && ch <= 57 ? ch - 48 : ch >= 65 && ch <= 70 ? ch - (65 - 10) : ch >= 97 && ch <= 102 ? ch - (97 - 10) : void 0;
}
function hexToBytes(hex) {
  if (typeof hex !== "string")
    throw new TypeError("hex string expected, got " + typeof hex);
  if (hasHexBuiltin) {
    try {
      return Uint8Array.fromHex(hex);
    } catch (error) {
      if (error instanceof SyntaxError)
        throw new RangeError(error.message);
      throw error;
    }
  }
  const hl = hex.length;
  const al = hl / 2;
  if (hl % 2)
    throw new RangeError("hex string expected, got unpadded hex of length " + hl);
  const array = new Uint8Array(al);
  for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
    const n1 = asciiToBase16(hex.charCodeAt(hi));
    const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
    if (n1 === void 0 || n2 === void 0) {
      const char = hex[hi] + hex[hi + 1];
      throw new RangeError('hex string expected, got non-hex character "' + char + '" at index ' + hi);
    }
    array[ai] = n1 * 16 + n2;
  }
  return array;
}
function utf8ToBytes(str) {
  if (typeof str !== "string")
    throw new TypeError("string expected");
  const encoded = new TextEncoder().encode(str);
  try {
    return new Uint8Array(encoded);
  } finally {
    clean(encoded);
  }
}
function concatBytes(...arrays) {
  let sum = 0;
  for (let i = 0; i < arrays.length; i++) {
    const a = arrays[i];
    abytes(a);
    sum += a.length;
  }
  const res = new Uint8Array(sum);
  for (let i = 0, pad = 0; i < arrays.length; i++) {
    const a = arrays[i];
    res.set(a, pad);
    pad += a.length;
  }
  return res;
}
function _hashOnce(hash, message2) {
  try {
    _checkOutputLength(hash.outputLen);
    return hash.update(message2).digest();
  } catch (error) {
    hash.destroy();
    throw error;
  }
}
function _digestOutput(hash) {
  let out;
  try {
    out = new Uint8Array(_checkOutputLength(hash.outputLen));
    hash.digestInto(out);
    return out;
  } catch (error) {
    if (out)
      clean(out);
    hash.destroy();
    throw error;
  }
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
function randomBytes(bytesLength = 32) {
  anumber(bytesLength, "bytesLength");
  const cr = typeof globalThis === "object" ? globalThis.crypto : null;
  if (typeof cr?.getRandomValues !== "function")
    throw new Error("crypto.getRandomValues must be defined");
  if (bytesLength > 65536)
    throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
  return cr.getRandomValues(new Uint8Array(bytesLength));
}
var oidNist = (suffix) => ({
  // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
  // Larger suffix values would need base-128 OID encoding and a different length byte.
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});
var HashMD = class {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0; i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
function _primeRoots(out, fn, check2) {
  let h = 0;
  for (let p = 2, i = 0; i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check2)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);
var SHA512_IV = /* @__PURE__ */ Uint32Array.from([
  1779033703,
  4089235720,
  3144134277,
  2227873595,
  1013904242,
  4271175723,
  2773480762,
  1595750129,
  1359893119,
  2917565137,
  2600822924,
  725511199,
  528734635,
  4215389547,
  1541459225,
  327033209
]);
var SHA256_K = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Int32Array(64),
  Math.cbrt,
  -366505483
);
var SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
var sha256OneShotBusy = false;
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
var SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0; i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0; ; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2; i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0; i < 16; i++)
      W[i] = 0;
    for (let i = 0; i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
  // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S = new Int32Array(8);
    S.set(IV);
    this.S = S;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 4)
      SHA256_W[i] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i = 0; i < 16; i++)
      SHA256_W[i] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i = 0; i < 8; i++)
      this.S[i] = 0;
  }
};
var _SHA256 = class extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
};
var SHA512_K = /* @__PURE__ */ (() => {
  const K = new Uint32Array(160);
  const big = BigInt;
  const _2n4 = big(2);
  const _3n2 = big(3);
  const _2_32n = big(2 ** 32);
  for (let p = 2, i = 0; i < 160; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d < p)
      continue;
    const n = big(p) << big(192);
    let y = big(Math.ceil(Math.cbrt(p) * 2 ** 40)) << big(24);
    let x;
    do {
      x = y;
      y = (_2n4 * x + n / (x * x)) / _3n2;
    } while (y < x);
    K[i++] = Number(x / _2_32n);
    K[i++] = Number(x % _2_32n);
  }
  return K;
})();
var SHA512_W_H = /* @__PURE__ */ new Uint32Array(16);
var SHA512_W_L = /* @__PURE__ */ new Uint32Array(16);
var SHA512_S = /* @__PURE__ */ new Int32Array(16);
var sha512OneShotBusy = false;
function sha512Compress(S, Wh, Wl) {
  let Ah = S[0] | 0;
  let Al = S[1] | 0;
  let Bh = S[2] | 0;
  let Bl = S[3] | 0;
  let Ch = S[4] | 0;
  let Cl = S[5] | 0;
  let Dh = S[6] | 0;
  let Dl = S[7] | 0;
  let Eh = S[8] | 0;
  let El = S[9] | 0;
  let Fh = S[10] | 0;
  let Fl = S[11] | 0;
  let Gh = S[12] | 0;
  let Gl = S[13] | 0;
  let Hh = S[14] | 0;
  let Hl = S[15] | 0;
  for (let i = 0; i < 80; i++) {
    const j = i & 15;
    if (i >= 16) {
      const xh = Wh[j + 1 & 15];
      const xl = Wl[j + 1 & 15];
      const yh = Wh[j + 14 & 15];
      const yl = Wl[j + 14 & 15];
      const s0h = xh >>> 1 ^ xl << 31 ^ xh >>> 8 ^ xl << 24 ^ xh >>> 7;
      const s0l = xh << 31 ^ xl >>> 1 ^ xh << 24 ^ xl >>> 8 ^ xh << 25 ^ xl >>> 7;
      const s1h = yh >>> 19 ^ yl << 13 ^ yh << 3 ^ yl >>> 29 ^ yh >>> 6;
      const s1l = yh << 13 ^ yl >>> 19 ^ yh >>> 29 ^ yl << 3 ^ yh << 26 ^ yl >>> 6;
      const lo = Wl[j + 9 & 15] + Wl[j] + (s0l >>> 0) + (s1l >>> 0);
      Wh[j] = Wh[j + 9 & 15] + Wh[j] + s0h + s1h + (lo / 2 ** 32 | 0);
      Wl[j] = lo;
    }
    const S1h = Eh >>> 14 ^ El << 18 ^ Eh >>> 18 ^ El << 14 ^ Eh << 23 ^ El >>> 9;
    const S1l = Eh << 18 ^ El >>> 14 ^ Eh << 14 ^ El >>> 18 ^ Eh >>> 9 ^ El << 23;
    const t1l = (Hl >>> 0) + SHA512_K[2 * i + 1] + Wl[j] + ((Gl ^ El & (Fl ^ Gl)) >>> 0) + (S1l >>> 0);
    const T1h = Hh + SHA512_K[2 * i] + Wh[j] + (Gh ^ Eh & (Fh ^ Gh)) + S1h;
    const S0h = Ah >>> 28 ^ Al << 4 ^ Ah << 30 ^ Al >>> 2 ^ Ah << 25 ^ Al >>> 7;
    const S0l = Ah << 4 ^ Al >>> 28 ^ Ah >>> 2 ^ Al << 30 ^ Ah >>> 7 ^ Al << 25;
    const MAJh = Ah & Bh ^ Ch & (Ah ^ Bh);
    const MAJl = Al & Bl ^ Cl & (Al ^ Bl);
    Hh = Gh;
    Hl = Gl;
    Gh = Fh;
    Gl = Fl;
    Fh = Eh;
    Fl = El;
    const el2 = (Dl >>> 0) + t1l;
    Eh = Dh + T1h + (el2 / 2 ** 32 | 0) | 0;
    El = el2 | 0;
    Dh = Ch;
    Dl = Cl;
    Ch = Bh;
    Cl = Bl;
    Bh = Ah;
    Bl = Al;
    const al = t1l + (S0l >>> 0) + (MAJl >>> 0);
    Ah = T1h + S0h + MAJh + (al / 2 ** 32 | 0) | 0;
    Al = al | 0;
  }
  let l = (S[1] >>> 0) + (Al >>> 0);
  S[0] += Ah + (l / 2 ** 32 | 0);
  S[1] = l;
  l = (S[3] >>> 0) + (Bl >>> 0);
  S[2] += Bh + (l / 2 ** 32 | 0);
  S[3] = l;
  l = (S[5] >>> 0) + (Cl >>> 0);
  S[4] += Ch + (l / 2 ** 32 | 0);
  S[5] = l;
  l = (S[7] >>> 0) + (Dl >>> 0);
  S[6] += Dh + (l / 2 ** 32 | 0);
  S[7] = l;
  l = (S[9] >>> 0) + (El >>> 0);
  S[8] += Eh + (l / 2 ** 32 | 0);
  S[9] = l;
  l = (S[11] >>> 0) + (Fl >>> 0);
  S[10] += Fh + (l / 2 ** 32 | 0);
  S[11] = l;
  l = (S[13] >>> 0) + (Gl >>> 0);
  S[12] += Gh + (l / 2 ** 32 | 0);
  S[13] = l;
  l = (S[15] >>> 0) + (Hl >>> 0);
  S[14] += Hh + (l / 2 ** 32 | 0);
  S[15] = l;
}
function sha512PaddedWord(input, len, pos) {
  if (pos + 4 <= len)
    return input[pos] << 24 | input[pos + 1] << 16 | input[pos + 2] << 8 | input[pos + 3];
  let word = 0;
  for (let k = 0; k < 4 && pos + k <= len; k++)
    word |= (pos + k < len ? input[pos + k] : 128) << 24 - 8 * k;
  return word;
}
function sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl) {
  S.set(IV);
  const end = len < 112 ? 128 : 256;
  for (let block = 0; block < end; block += 128) {
    for (let i = 0; i < 16; i++) {
      Wh[i] = sha512PaddedWord(input, len, block + i * 8);
      Wl[i] = sha512PaddedWord(input, len, block + i * 8 + 4);
    }
    if (block + 128 === end)
      Wl[15] = len * 8;
    sha512Compress(S, Wh, Wl);
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha512HashOneShot(input, len, IV, outputLen) {
  const shared = !sha512OneShotBusy;
  const S = shared ? SHA512_S : new Int32Array(16);
  const Wh = shared ? SHA512_W_H : new Uint32Array(16);
  const Wl = shared ? SHA512_W_L : new Uint32Array(16);
  if (shared)
    sha512OneShotBusy = true;
  try {
    return sha512OneShotCore(input, len, IV, outputLen, S, Wh, Wl);
  } finally {
    clean(S, Wh, Wl);
    if (shared)
      sha512OneShotBusy = false;
  }
}
function sha512Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 239, (input, len) => sha512HashOneShot(input, len, IV, outputLen));
}
var SHA2_64B = class extends HashMD {
  // Chaining value as sixteen high/low u32 halves: Ah, Al, Bh, Bl, ..., Hh, Hl. The shared
  // compressor updates it in place, so `process()` copies no state in or out. Int32Array matches
  // the compressor's other callers (one element type at every call site).
  S;
  constructor(outputLen, IV) {
    super(128, outputLen, 16, false);
    this.S = new Int32Array(IV);
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 8) {
      SHA512_W_H[i] = view.getUint32(offset);
      SHA512_W_L[i] = view.getUint32(offset + 4);
    }
    sha512Compress(this.S, SHA512_W_H, SHA512_W_L);
  }
  roundClean() {
    clean(SHA512_W_H, SHA512_W_L);
  }
  destroy() {
    this.destroyed = true;
    clean(this.buffer, this.S);
  }
};
var _SHA512 = class extends SHA2_64B {
  constructor() {
    super(64, SHA512_IV);
  }
};
var sha256 = /* @__PURE__ */ sha256Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
  SHA256_IV
);
var sha512 = /* @__PURE__ */ sha512Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA512(), /* @__PURE__ */ oidNist(3)),
  SHA512_IV
);
function aarray(item, title, inner = () => {
}) {
  if (!Array.isArray(item))
    throw new TypeError(`"${title}" expected array, got type=${typeof item}`);
  for (let i = 0; i < item.length; i++)
    inner(item[i], `${title}[${i}]`);
  return item;
}
var abytes2 = (value, length, title) => abytes(value, length, title);
var anumber2 = anumber;
function aobject(value, title = "object") {
  if (value === null || typeof value !== "object" || Array.isArray(value) || ArrayBuffer.isView(value) || Object.prototype.toString.call(value) !== "[object Object]")
    throw new TypeError(title === "object" ? "expected valid options object" : `"${title}" expected object, got type=${typeof value}`);
  return value;
}
var hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
function _getOwnOption(options, key) {
  const o = options;
  if (hasOwn(o, key))
    return options[key];
  if (!(key in o))
    return void 0;
  for (let p = Object.getPrototypeOf(o); p !== null; p = Object.getPrototypeOf(p)) {
    if (!hasOwn(p, key))
      continue;
    if (p === Object.prototype)
      return void 0;
    throw new TypeError(`param "${String(key)}" is invalid: expected own property`);
  }
  return void 0;
}
function afunction(value, title) {
  if (typeof value !== "function")
    throw new TypeError(`"${title}" is invalid: expected function, got ${typeof value}`);
  return value;
}
var bytesToHex2 = bytesToHex;
var concatBytes2 = (...arrays) => concatBytes(...arrays);
var hexToBytes2 = (hex) => hexToBytes(hex);
var isBytes2 = isBytes;
var randomBytes2 = (bytesLength) => randomBytes(bytesLength);
var _0n = /* @__PURE__ */ BigInt(0);
var _1n = /* @__PURE__ */ BigInt(1);
var atitle2 = (title) => title ? `"${title}" ` : "";
function abool2(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle2(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abignumber(n) {
  if (typeof n === "bigint") {
    if (!isPosBig(n))
      throw new RangeError("positive bigint expected, got " + n);
  } else
    anumber2(n);
  return n;
}
function asafenumber(value, title = "") {
  if (typeof value !== "number") {
    const prefix = title && `"${title}" `;
    throw new TypeError(prefix + "expected number, got type=" + typeof value);
  }
  if (!Number.isSafeInteger(value)) {
    const prefix = title && `"${title}" `;
    throw new RangeError(prefix + "expected safe integer, got " + value);
  }
}
function hexToNumber(hex) {
  if (typeof hex !== "string")
    throw new TypeError("hex string expected, got " + typeof hex);
  return hex === "" ? _0n : BigInt("0x" + hex);
}
function bytesToNumberBE(bytes) {
  return hexToNumber(bytesToHex(bytes));
}
function bytesToNumberLE(bytes) {
  return hexToNumber(bytesToHex(copyBytes(abytes(bytes)).reverse()));
}
function numberToBytesBE(n, len) {
  anumber(len);
  if (len === 0)
    throw new Error("zero output length is invalid");
  n = abignumber(n);
  const expectedLen = len * 2;
  const hex = n.toString(16);
  if (hex.length > expectedLen)
    throw new RangeError("number is too large");
  return hexToBytes(hex.padStart(expectedLen, "0"));
}
function numberToBytesLE(n, len) {
  return numberToBytesBE(n, len).reverse();
}
function copyBytes(bytes) {
  return Uint8Array.from(abytes2(bytes));
}
function isPosBig(n) {
  return typeof n === "bigint" && _0n <= n;
}
function inRange(n, min, max) {
  return isPosBig(n) && isPosBig(min) && isPosBig(max) && min <= n && n < max;
}
function aInRange(title, n, min, max) {
  if (!inRange(n, min, max))
    throw new RangeError("expected valid " + title + ": " + min + " <= n < " + max + ", got " + n);
}
function bitLen(n) {
  if (n < _0n)
    throw new Error("expected non-negative bigint, got " + n);
  return n === _0n ? 0 : n.toString(2).length;
}
var bitMask = (n) => {
  anumber2(n, "n");
  return (_1n << BigInt(n)) - _1n;
};
function validateObject(object, fields = {}, optFields = {}, title = "object") {
  aobject(object, title);
  aobject(fields, "fields");
  aobject(optFields, "optFields");
  function checkField(fieldName, expectedType, isOpt) {
    const label = title === "object" ? `param "${String(fieldName)}"` : `"${title}.${String(fieldName)}"`;
    let val;
    if (!isOpt && expectedType === "function") {
      val = object[fieldName];
    } else {
      try {
        val = _getOwnOption(object, fieldName);
      } catch {
        throw new TypeError(`${label} is invalid: expected own property`);
      }
    }
    if (isOpt && val === void 0)
      return;
    const current = typeof val;
    if (current !== expectedType || val === null)
      throw new TypeError(`${label} is invalid: expected ${expectedType}, got ${current}`);
  }
  const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
  iter(fields, false);
  iter(optFields, true);
}
var _0n2 = /* @__PURE__ */ BigInt(0);
var _1n2 = /* @__PURE__ */ BigInt(1);
var _2n = /* @__PURE__ */ BigInt(2);
var _3n = /* @__PURE__ */ BigInt(3);
var _4n = /* @__PURE__ */ BigInt(4);
var _5n = /* @__PURE__ */ BigInt(5);
var _7n = /* @__PURE__ */ BigInt(7);
var _8n = /* @__PURE__ */ BigInt(8);
var _9n = /* @__PURE__ */ BigInt(9);
var _15n = /* @__PURE__ */ BigInt(15);
var _16n = /* @__PURE__ */ BigInt(16);
var POW_WINDOWED_MIN = /* @__PURE__ */ BigInt("0x10000000000000000");
function mod(a, b) {
  if (b <= _0n2)
    throw new Error("mod: expected positive modulus, got " + b);
  const result = a % b;
  return result >= _0n2 ? result : b + result;
}
function pow(num, power, modulo) {
  if (modulo <= _1n2)
    throw new Error("pow: expected modulus > 1, got " + modulo);
  if (typeof power !== "bigint")
    throw new TypeError("invalid exponent: expected bigint, got " + typeof power);
  if (power < _0n2)
    throw new Error("invalid exponent, negatives unsupported");
  if (power === _0n2)
    return _1n2;
  if (power === _1n2)
    return num;
  let d = num % modulo;
  if (d < _0n2)
    d += modulo;
  if (power < POW_WINDOWED_MIN) {
    let p2 = _1n2;
    while (power > _0n2) {
      if (power & _1n2)
        p2 = p2 * d % modulo;
      d = d * d % modulo;
      power >>= _1n2;
    }
    return p2;
  }
  const digits = [];
  while (power > _0n2) {
    digits.push(Number(power & _15n));
    power >>= _4n;
  }
  const table2 = new Array(16);
  table2[0] = _1n2;
  table2[1] = d;
  for (let i = 2; i < 16; i++)
    table2[i] = table2[i - 1] * d % modulo;
  let p = table2[digits[digits.length - 1]];
  for (let w = digits.length - 2; w >= 0; w--) {
    p = p * p % modulo;
    p = p * p % modulo;
    p = p * p % modulo;
    p = p * p % modulo;
    const digit = digits[w];
    if (digit !== 0)
      p = p * table2[digit] % modulo;
  }
  return p;
}
function pow2(x, power, modulo) {
  if (modulo <= _1n2)
    throw new Error("pow2: expected modulus > 1, got " + modulo);
  if (power < _0n2)
    throw new Error("pow2: expected non-negative exponent, got " + power);
  let res = x;
  while (power-- > _0n2) {
    res *= res;
    res %= modulo;
  }
  return res;
}
function invert(number, modulo) {
  if (number === _0n2)
    throw new Error("invert: expected non-zero number");
  if (modulo <= _1n2)
    throw new Error("invert: expected modulus > 1, got " + modulo);
  let a = mod(number, modulo);
  let b = modulo;
  let x = _0n2, u = _1n2;
  while (a !== _0n2) {
    const q = b / a;
    const r = b - a * q;
    const m = x - u * q;
    b = a, a = r, x = u, u = m;
  }
  const gcd = b;
  if (gcd !== _1n2)
    throw new Error("invert: does not exist");
  return mod(x, modulo);
}
function assertIsSquare(Fp2, root, n) {
  const F = Fp2;
  if (!F.eql(F.sqr(root), n))
    throw new Error("Cannot find square root");
}
function aoddModulus(order, fnName) {
  if ((order & _1n2) === _0n2)
    throw new Error(fnName + ": expected odd modulus, got " + order);
}
function sqrt3mod4(Fp2, n) {
  const F = Fp2;
  const p1div4 = (F.ORDER + _1n2) / _4n;
  const root = F.pow(n, p1div4);
  assertIsSquare(F, root, n);
  return root;
}
function sqrt5mod8(Fp2, n) {
  const F = Fp2;
  const p5div8 = (F.ORDER - _5n) / _8n;
  const n2 = F.mul(n, _2n);
  const v = F.pow(n2, p5div8);
  const nv = F.mul(n, v);
  const i = F.mul(F.mul(nv, _2n), v);
  const root = F.mul(nv, F.sub(i, F.ONE));
  assertIsSquare(F, root, n);
  return root;
}
function sqrt9mod16(P) {
  const Fp_ = Field(P);
  const tn = tonelliShanks(P);
  const c1 = tn(Fp_, Fp_.neg(Fp_.ONE));
  const c2 = tn(Fp_, c1);
  const c3 = tn(Fp_, Fp_.neg(c1));
  const c4 = (P + _7n) / _16n;
  return ((Fp2, n) => {
    const F = Fp2;
    let tv1 = F.pow(n, c4);
    let tv2 = F.mul(tv1, c1);
    const tv3 = F.mul(tv1, c2);
    const tv4 = F.mul(tv1, c3);
    const e1 = F.eql(F.sqr(tv2), n);
    const e2 = F.eql(F.sqr(tv3), n);
    tv1 = F.cmov(tv1, tv2, e1);
    tv2 = F.cmov(tv4, tv3, e2);
    const e3 = F.eql(F.sqr(tv2), n);
    const root = F.cmov(tv1, tv2, e3);
    assertIsSquare(F, root, n);
    return root;
  });
}
function tonelliShanks(P) {
  if (P < _3n)
    throw new Error("sqrt is not defined for small field");
  aoddModulus(P, "tonelliShanks");
  let Q = P - _1n2;
  let S = 0;
  while (Q % _2n === _0n2) {
    Q /= _2n;
    S++;
  }
  let Z = _2n;
  const _Fp = Field(P);
  while (FpLegendre(_Fp, Z) === 1) {
    if (Z++ > 1e3)
      throw new Error("Cannot find square root: probably non-prime P");
  }
  if (S === 1)
    return sqrt3mod4;
  let cc = _Fp.pow(Z, Q);
  const Q1div2 = (Q + _1n2) / _2n;
  return function tonelliSlow(Fp2, n) {
    const F = Fp2;
    if (F.is0(n))
      return n;
    if (FpLegendre(F, n) !== 1)
      throw new Error("Cannot find square root");
    let M = S;
    let c = F.mul(F.ONE, cc);
    let t = F.pow(n, Q);
    let R = F.pow(n, Q1div2);
    while (!F.eql(t, F.ONE)) {
      if (F.is0(t))
        throw new Error("Cannot find square root: probably non-prime P");
      let i = 1;
      let t_tmp = F.sqr(t);
      while (!F.eql(t_tmp, F.ONE)) {
        i++;
        t_tmp = F.sqr(t_tmp);
        if (i === M)
          throw new Error("Cannot find square root");
      }
      const exponent = _1n2 << BigInt(M - i - 1);
      const b = F.pow(c, exponent);
      M = i;
      c = F.sqr(b);
      t = F.mul(t, c);
      R = F.mul(R, b);
    }
    return R;
  };
}
function FpSqrt(P) {
  aoddModulus(P, "Fp.sqrt");
  if (P % _4n === _3n)
    return sqrt3mod4;
  if (P % _8n === _5n)
    return sqrt5mod8;
  if (P % _16n === _9n)
    return sqrt9mod16(P);
  return tonelliShanks(P);
}
var isNegativeLE = (num, modulo) => (mod(num, modulo) & _1n2) === _1n2;
var FIELD_FIELDS = [
  "create",
  "isValid",
  "is0",
  "neg",
  "inv",
  "sqrt",
  "sqr",
  "eql",
  "add",
  "sub",
  "mul",
  "pow",
  "div",
  "addN",
  "subN",
  "mulN",
  "sqrN"
];
function validateField(field2) {
  aobject(field2, "field");
  if (typeof field2.ORDER !== "bigint")
    throw new TypeError('param "ORDER" is invalid: expected bigint, got ' + typeof field2.ORDER);
  asafenumber(field2.BYTES, "BYTES");
  asafenumber(field2.BITS, "BITS");
  for (const name of FIELD_FIELDS)
    afunction(field2[name], "field." + name);
  if (field2.BYTES < 1 || field2.BITS < 1)
    throw new Error("invalid field: expected BYTES/BITS > 0");
  if (field2.ORDER <= _1n2)
    throw new Error("invalid field: expected ORDER > 1, got " + field2.ORDER);
  return field2;
}
function FpInvertBatch(Fp2, nums, passZero = false) {
  validateField(Fp2);
  aarray(nums, "nums");
  abool2(passZero, "passZero");
  const F = Fp2;
  const inverted = new Array(nums.length).fill(passZero ? F.ZERO : void 0);
  const multipliedAcc = nums.reduce((acc, num, i) => {
    if (F.is0(num))
      return acc;
    inverted[i] = acc;
    return F.mul(acc, num);
  }, F.ONE);
  const invertedAcc = F.inv(multipliedAcc);
  nums.reduceRight((acc, num, i) => {
    if (F.is0(num))
      return acc;
    inverted[i] = F.mul(acc, inverted[i]);
    return F.mul(acc, num);
  }, invertedAcc);
  return inverted;
}
function FpLegendre(Fp2, n) {
  validateField(Fp2);
  const F = Fp2;
  aoddModulus(F.ORDER, "FpLegendre");
  const p1mod2 = (F.ORDER - _1n2) / _2n;
  const powered = F.pow(n, p1mod2);
  const yes = F.eql(powered, F.ONE);
  const zero = F.eql(powered, F.ZERO);
  const no = F.eql(powered, F.neg(F.ONE));
  if (!yes && !zero && !no)
    throw new Error("invalid Legendre symbol result");
  return yes ? 1 : zero ? 0 : -1;
}
function nLength(n, nBitLength) {
  if (nBitLength !== void 0)
    anumber2(nBitLength);
  if (n <= _0n2)
    throw new Error("invalid n length: expected positive n, got " + n);
  if (nBitLength !== void 0 && nBitLength < 1)
    throw new Error("invalid n length: expected positive bit length, got " + nBitLength);
  const bits = bitLen(n);
  if (nBitLength !== void 0 && nBitLength < bits)
    throw new Error(`invalid n length: expected nBitLength (${nBitLength}) >= bitLen(n) (${bits})`);
  const _nBitLength = nBitLength !== void 0 ? nBitLength : bits;
  const nByteLength = Math.ceil(_nBitLength / 8);
  return { nBitLength: _nBitLength, nByteLength };
}
var FIELD_SQRT = /* @__PURE__ */ new WeakMap();
var _Field = class {
  ORDER;
  BITS;
  BYTES;
  isLE;
  ZERO = _0n2;
  ONE = _1n2;
  _lengths;
  _mod;
  constructor(ORDER, opts = {}) {
    if (ORDER <= _1n2)
      throw new Error("invalid field: expected ORDER > 1, got " + ORDER);
    let _nbitLength = void 0;
    this.isLE = false;
    validateObject(opts, {}, {
      BITS: "number",
      sqrt: "function",
      isLE: "boolean",
      allowedLengths: "object",
      modFromBytes: "boolean"
    });
    const BITS = _getOwnOption(opts, "BITS");
    const sqrt = _getOwnOption(opts, "sqrt");
    const isLE = _getOwnOption(opts, "isLE");
    const allowedLengths = _getOwnOption(opts, "allowedLengths");
    const modFromBytes = _getOwnOption(opts, "modFromBytes");
    if (typeof BITS === "number")
      _nbitLength = BITS;
    if (typeof sqrt === "function")
      Object.defineProperty(this, "sqrt", { value: sqrt, enumerable: true });
    if (typeof isLE === "boolean")
      this.isLE = isLE;
    if (allowedLengths)
      this._lengths = Object.freeze(allowedLengths.slice());
    if (typeof modFromBytes === "boolean")
      this._mod = modFromBytes;
    const { nBitLength, nByteLength } = nLength(ORDER, _nbitLength);
    if (nByteLength > 2048)
      throw new Error("invalid field: expected ORDER of <= 2048 bytes");
    this.ORDER = ORDER;
    this.BITS = nBitLength;
    this.BYTES = nByteLength;
    Object.freeze(this);
  }
  create(num) {
    return mod(num, this.ORDER);
  }
  isValid(num) {
    if (typeof num !== "bigint")
      throw new TypeError("invalid field element: expected bigint, got " + typeof num);
    return _0n2 <= num && num < this.ORDER;
  }
  is0(num) {
    return num === _0n2;
  }
  // is valid and invertible
  isValidNot0(num) {
    return !this.is0(num) && this.isValid(num);
  }
  isOdd(num) {
    return (num & _1n2) === _1n2;
  }
  neg(num) {
    return mod(-num, this.ORDER);
  }
  eql(lhs, rhs) {
    return lhs === rhs;
  }
  sqr(num) {
    return mod(num * num, this.ORDER);
  }
  add(lhs, rhs) {
    return mod(lhs + rhs, this.ORDER);
  }
  sub(lhs, rhs) {
    return mod(lhs - rhs, this.ORDER);
  }
  mul(lhs, rhs) {
    return mod(lhs * rhs, this.ORDER);
  }
  pow(num, power) {
    return pow(num, power, this.ORDER);
  }
  div(lhs, rhs) {
    return mod(lhs * invert(rhs, this.ORDER), this.ORDER);
  }
  // Same as above, but doesn't normalize
  sqrN(num) {
    return num * num;
  }
  addN(lhs, rhs) {
    return lhs + rhs;
  }
  subN(lhs, rhs) {
    return lhs - rhs;
  }
  mulN(lhs, rhs) {
    return lhs * rhs;
  }
  inv(num) {
    return invert(num, this.ORDER);
  }
  sqrt(num) {
    let sqrt = FIELD_SQRT.get(this);
    if (!sqrt)
      FIELD_SQRT.set(this, sqrt = FpSqrt(this.ORDER));
    return sqrt(this, num);
  }
  toBytes(num) {
    return this.isLE ? numberToBytesLE(num, this.BYTES) : numberToBytesBE(num, this.BYTES);
  }
  fromBytes(bytes, skipValidation = false) {
    abytes2(bytes);
    abool2(skipValidation, "skipValidation");
    const { _lengths: allowedLengths, BYTES, isLE, ORDER, _mod: modFromBytes } = this;
    if (allowedLengths) {
      if (bytes.length < 1 || !allowedLengths.includes(bytes.length) || bytes.length > BYTES) {
        throw new Error("Field.fromBytes: expected " + allowedLengths + " bytes, got " + bytes.length);
      }
      const padded = new Uint8Array(BYTES);
      padded.set(bytes, isLE ? 0 : padded.length - bytes.length);
      bytes = padded;
    }
    if (bytes.length !== BYTES)
      throw new Error("Field.fromBytes: expected " + BYTES + " bytes, got " + bytes.length);
    let scalar = isLE ? bytesToNumberLE(bytes) : bytesToNumberBE(bytes);
    if (modFromBytes)
      scalar = mod(scalar, ORDER);
    if (!skipValidation) {
      if (!this.isValid(scalar))
        throw new Error("invalid field element: outside of range 0..ORDER");
    }
    return scalar;
  }
  // TODO: we don't need it here, move out to separate fn
  invertBatch(lst) {
    return FpInvertBatch(this, lst, true);
  }
  // We can't move this out because Fp6, Fp12 implement it
  // and it's unclear what to return in there.
  cmov(a, b, condition) {
    abool2(condition, "condition");
    return condition ? b : a;
  }
};
function Field(ORDER, opts = {}) {
  Object.freeze(_Field.prototype);
  return new _Field(ORDER, opts);
}
var _0n3 = /* @__PURE__ */ BigInt(0);
var _1n3 = /* @__PURE__ */ BigInt(1);
var _4n2 = /* @__PURE__ */ BigInt(4);
var BLIND_BYTES = 16;
var BLIND_BITS = 128;
var FW_WINDOW = 5;
var TABLE_BYTES_MAX = /* @__PURE__ */ (() => 2 ** 31)();
function validatePointCons(Point2) {
  const pc = Point2;
  if (typeof pc !== "function")
    throw new TypeError('"Point" expected constructor, got type=' + typeof Point2);
  afunction(pc.fromAffine, "Point.fromAffine");
  afunction(pc.fromBytes, "Point.fromBytes");
  afunction(pc.fromHex, "Point.fromHex");
  aobject(pc.BASE, "Point.BASE");
  aobject(pc.ZERO, "Point.ZERO");
  validateField(pc.Fp);
  validateField(pc.Fn);
}
function normalizeZ(c, points) {
  validatePointCons(c);
  validateMSMPoints(points, c);
  const invertedZs = FpInvertBatch(c.Fp, points.map((p) => p.Z));
  return points.map((p, i) => c.fromAffine(p.toAffine(invertedZs[i])));
}
function validateW(W, bits, min = 1) {
  anumber2(W, "windowSize");
  if (W < min || W > bits)
    throw new RangeError("invalid window size, expected [" + min + ".." + bits + "], got W=" + W);
}
function validateTableBytes(numPoints, fpBytes) {
  const bytes = numPoints * (4 * fpBytes + 128);
  if (bytes > TABLE_BYTES_MAX)
    throw new RangeError("invalid window size: table would need ~" + Math.ceil(bytes / 2 ** 20) + " MiB, max " + TABLE_BYTES_MAX / 2 ** 20 + " MiB");
}
function probeRandomBytes(randomBytes3, length) {
  if (randomBytes3 === void 0)
    return void 0;
  afunction(randomBytes3, "randomBytes");
  try {
    const probe = randomBytes3(length);
    if (!isBytes2(probe) || probe.length !== length)
      return void 0;
  } catch {
    return void 0;
  }
  return randomBytes3;
}
function validateMSMPoints(points, c) {
  aarray(points, "points");
  points.forEach((p, i) => {
    if (!(p instanceof c))
      throw new Error("invalid point at index " + i);
  });
}
function validateMSMScalars(scalars, field2, maxScalar) {
  if (!Array.isArray(scalars))
    throw new Error("array of scalars expected");
  scalars.forEach((s, i) => {
    const ok = maxScalar === void 0 ? field2.isValid(s) : isPosBig(s) && s < maxScalar;
    if (!ok)
      throw new Error("invalid scalar at index " + i);
  });
}
var pointWindowSizes = /* @__PURE__ */ new WeakMap();
function getWindowSize(P) {
  return pointWindowSizes.get(P) || 1;
}
function oddMultiples(p, size) {
  const dbl = p.double();
  const t = [p];
  for (let j = 1; j < size; j++)
    t.push(t[j - 1].add(dbl));
  return t;
}
function wnafDigits(n, W) {
  const size = 2 ** W;
  const half = size / 2;
  const mask = BigInt(size - 1);
  const d = [];
  while (n > _0n3) {
    let w = 0;
    if (n & _1n3) {
      w = Number(n & mask);
      if (w >= half)
        w -= size;
      n -= BigInt(w);
    }
    d.push(w);
    n >>= _1n3;
  }
  return d;
}
function signedWindowDigits(n, W, windows) {
  const size = 2 ** W;
  const half = size / 2;
  const mask = BigInt(size - 1);
  const shiftBy = BigInt(W);
  const d = [];
  for (let w = 0; w < windows; w++) {
    let v = Number(n & mask);
    n >>= shiftBy;
    if (v > half) {
      v -= size;
      n += _1n3;
    }
    d.push(v);
  }
  if (n !== _0n3)
    throw new Error("invalid wnaf");
  return d;
}
function wnafWalk(zero, tables, digits) {
  let max = 0;
  for (const d of digits)
    max = Math.max(max, d.length);
  let acc = zero;
  for (let bit = max - 1; bit >= 0; bit--) {
    if (bit !== max - 1)
      acc = acc.double();
    for (let i = 0; i < digits.length; i++) {
      const w = digits[i][bit];
      if (w) {
        const item = tables[i][Math.abs(w) - 1 >> 1];
        acc = acc.add(w < 0 ? item.negate() : item);
      }
    }
  }
  return acc;
}
var ScalarMultiplier = class {
  Point;
  BASE;
  ZERO;
  randomBytes;
  wnafPrecomputes = /* @__PURE__ */ new WeakMap();
  baseCanBeBlinded;
  bits;
  // Parametrized with a given Point class (not individual point)
  constructor(Point2, randomBytes3) {
    validatePointCons(Point2);
    this.randomBytes = probeRandomBytes(randomBytes3, BLIND_BYTES);
    this.Point = Point2;
    this.BASE = Point2.BASE;
    this.ZERO = Point2.ZERO;
    this.bits = Point2.Fn.BITS;
  }
  /**
   * Creates a signed fixed-window wNAF precomputation table: for every window w, the
   * multiples `[1..2^(W−1)]⋅2^(w⋅W)⋅P`, flattened. All doublings are baked into the table,
   * so cached multiplication is additions-only. `windows = ceil(bits/W) + 1`: the extra
   * window absorbs the final carry of signed-digit recoding.
   * For a 256-bit curve and W=6, the table is 44⋅32 = 1408 points.
   * @param point - Point instance
   * @param W - window size
   * @param bits - scalar bitlength the table must cover
   */
  buildWnafTable(point, W, bits) {
    const windows = Math.ceil(bits / W) + 1;
    const half = 2 ** (W - 1);
    const comp = [];
    let base = point;
    for (let w = 0; w < windows; w++) {
      let acc = base;
      for (let i = 0; i < half; i++) {
        comp.push(acc);
        acc = acc.add(base);
      }
      base = comp[comp.length - 1].double();
    }
    return { W, bits, windows, comp };
  }
  /**
   * Implements ec multiplication using precomputed signed fixed-window wNAF tables.
   * Constant-time: fixed window count with one table addition per window — zero digits feed
   * the fake accumulator — and no doublings; the lookup scans the whole window slice.
   * Scalar bounds are validated by the public entry points ({@link ScalarMultiplier.mulCT},
   * {@link ScalarMultiplier.mulCTBlinded}, {@link ScalarMultiplier.mulUnsafe});
   * signedWindowDigits throws if `n` exceeds the table.
   * @returns real and fake (for const-time) points
   */
  wnafCachedCT(precomputes, n) {
    const { W, windows, comp } = precomputes;
    const half = 2 ** (W - 1);
    const digits = signedWindowDigits(n, W, windows);
    let p = this.ZERO;
    let f = this.BASE;
    for (let w = 0; w < windows; w++) {
      const digit = digits[w];
      const start = w * half;
      const idx = Math.abs(digit) - 1;
      let sel = comp[start];
      for (let i = 1; i < half; i++)
        sel = i === idx ? comp[start + i] : sel;
      const neg = sel.negate();
      if (digit === 0)
        f = f.add(comp[start]);
      else
        p = p.add(digit < 0 ? neg : sel);
    }
    return { p, f };
  }
  // Cache key is point identity plus (W, bits); at most two entries exist per point (public-width
  // `Fn.BITS` and blinded `Fn.BITS + BLIND_BITS`). Callers must not reuse the same point with
  // incompatible `transform(...)` layouts and expect a separate cache entry.
  getWnafPrecomputes(W, point, bits, transform) {
    let entries = this.wnafPrecomputes.get(point);
    let comp = entries?.find((entry) => entry.W === W && entry.bits === bits);
    if (!comp) {
      comp = this.buildWnafTable(point, W, bits);
      if (typeof transform === "function")
        comp = { ...comp, comp: transform(comp.comp) };
      if (!entries) {
        entries = [];
        this.wnafPrecomputes.set(point, entries);
      }
      entries.push(comp);
    }
    return comp;
  }
  assertPoint(point) {
    if (!(point instanceof this.Point))
      throw new TypeError('"point" expected Point instance, got type=' + typeof point);
  }
  // Shared prologue of the constant-time entry points. Rejects scalar 0: in key/signature-style
  // callers a zero scalar means broken upstream plumbing, and concrete Points already reject it.
  // Uses inRange instead of Fn.isValidNot0: validateField() only certifies the arithmetic subset.
  validateMulInput(point, scalar) {
    this.assertPoint(point);
    if (!inRange(scalar, _1n3, this.Point.Fn.ORDER))
      throw new Error("invalid scalar");
  }
  // Constant-time dispatch shared by mulCT / mulCTBlinded. Un-precomputed points (W===1, e.g.
  // ECDH peer keys) skip building a throwaway cached table in favor of a small fixed-window
  // multiply. `n` must be < 2^bits.
  runCT(point, n, bits, transform) {
    const W = getWindowSize(point);
    if (W === 1)
      return this.fixedWindowCT(point, n, bits);
    return this.wnafCachedCT(this.getWnafPrecomputes(W, point, bits, transform), n);
  }
  mulCT(point, scalar, transform) {
    this.validateMulInput(point, scalar);
    return this.runCT(point, scalar, this.bits, transform);
  }
  mulCTBlinded(point, scalar, transform) {
    this.validateMulInput(point, scalar);
    if (this.randomBytes === void 0)
      throw new Error("randomBytes is required for scalar blinding");
    const bits = this.Point.Fn.BITS + BLIND_BITS;
    const blind = this.randomBytes(BLIND_BYTES);
    if (!isBytes2(blind) || blind.length !== BLIND_BYTES)
      throw new Error("randomBytes returned invalid byte array");
    blind[0] = blind[0] & 63 | 128;
    const n = scalar + bytesToNumberBE(blind) * this.Point.Fn.ORDER;
    return this.runCT(point, n, bits, transform);
  }
  /**
   * Constant-time multiplication `n*point` for an un-precomputed point, via a small fixed window.
   * A cached wNAF table only pays off when reused; a flat 2^FW_WINDOW table (`size-1` adds) is
   * far cheaper to build for a single use. The point-operation sequence is independent of `n`:
   * build the table, then per window exactly FW_WINDOW doublings, a data-oblivious scan over
   * every table entry, and one addition (adds the identity when the window digit is 0 — never
   * skipped).
   *
   * `n` must be `< 2^bits`. Assumes complete addition (adding the identity costs the same as any
   * add), which holds for the Weierstrass/Edwards point types used here. The table is left in
   * projective form (no normalizeZ): normalizing this small a table costs more than the
   * mixed-add savings it would buy for a single multiply.
   * @returns real point `p`; `f` duplicates it only to match {@link wnafCachedCT}'s return shape
   * (this path needs no fake accumulator — its op-count is already scalar-independent).
   */
  fixedWindowCT(point, n, bits) {
    const W = FW_WINDOW;
    const size = 1 << W;
    const mask = bitMask(W);
    const table2 = new Array(size);
    table2[0] = this.ZERO;
    for (let i = 1; i < size; i++)
      table2[i] = table2[i - 1].add(point);
    const windows = Math.ceil(bits / W);
    let acc = this.ZERO;
    for (let window2 = windows - 1; window2 >= 0; window2--) {
      if (window2 !== windows - 1)
        for (let d = 0; d < W; d++)
          acc = acc.double();
      const digit = Number(n >> BigInt(window2 * W) & mask);
      let sel = table2[0];
      for (let i = 1; i < size; i++)
        sel = i === digit ? table2[i] : sel;
      acc = acc.add(sel);
    }
    return { p: acc, f: acc };
  }
  shouldBlind(point, cofactor) {
    if (this.randomBytes === void 0)
      return false;
    if (cofactor === _1n3)
      return true;
    if (point !== this.BASE)
      return false;
    if (this.baseCanBeBlinded === void 0)
      this.baseCanBeBlinded = this.mulUnsafe(this.BASE, this.Point.Fn.ORDER).is0();
    return this.baseCanBeBlinded;
  }
  mulSecret(point, scalar, cofactor, transform) {
    return this.shouldBlind(point, cofactor) ? this.mulCTBlinded(point, scalar, transform) : this.mulCT(point, scalar, transform);
  }
  mulUnsafe(point, scalar, transform) {
    this.assertPoint(point);
    if (!isPosBig(scalar))
      throw new Error("invalid scalar");
    const W = getWindowSize(point);
    if (W === 1 || scalar >= this.Point.Fn.ORDER)
      return mulAddUnsafe(this.Point, [point], [scalar], true);
    const precomputes = this.getWnafPrecomputes(W, point, this.bits, transform);
    return this.wnafCachedCT(precomputes, scalar).p;
  }
  // Remembers the window size used for precomputed wNAF multiplication of the given point
  // and drops any previously built tables. Usually only the base point is precomputed.
  // W=1 resets the point to the un-precomputed (table-less) paths.
  // W is additionally capped so tables stay under ~2 GiB ({@link TABLE_BYTES_MAX}).
  setWindowSize(point, W) {
    this.assertPoint(point);
    validateW(W, this.bits);
    const windows = Math.ceil((this.bits + BLIND_BITS) / W) + 1;
    validateTableBytes(windows * 2 ** (W - 1), this.Point.Fp.BYTES);
    pointWindowSizes.set(point, W);
    this.wnafPrecomputes.delete(point);
  }
  // True when a window size is set: tables themselves are built lazily on first multiply.
  hasWindowSize(point) {
    return getWindowSize(point) !== 1;
  }
};
function mulAddUnsafe(c, points, scalars, allowOversized = false) {
  validatePointCons(c);
  validateMSMPoints(points, c);
  abool2(allowOversized, "allowOversized");
  validateMSMScalars(scalars, c.Fn, allowOversized ? c.Fn.ORDER ** _4n2 : void 0);
  if (points.length !== scalars.length)
    throw new Error("arrays of points and scalars must have equal length");
  const tables = points.map((p) => oddMultiples(p, 4));
  const digits = scalars.map((n) => wnafDigits(n, 4));
  return wnafWalk(c.ZERO, tables, digits);
}
function createField(order, field2, isLE) {
  if (field2) {
    if (field2.ORDER !== order)
      throw new Error("Field.ORDER must match order: Fp == p, Fn == n");
    validateField(field2);
    return field2;
  } else {
    return Field(order, { isLE });
  }
}
function createCurveFields(type, CURVE, curveOpts = {}, FpFnLE) {
  if (type !== "weierstrass" && type !== "edwards")
    throw new Error('expected curve type "weierstrass" or "edwards"');
  if (FpFnLE === void 0)
    FpFnLE = type === "edwards";
  if (!CURVE || typeof CURVE !== "object")
    throw new Error(`expected valid ${type} CURVE object`);
  validateObject(curveOpts);
  const _b = type === "weierstrass" ? "b" : "d";
  const own = {};
  for (const p of ["p", "n", "h", "Gx", "Gy", "a", _b]) {
    const val = _getOwnOption(CURVE, p);
    if (val !== void 0)
      own[p] = val;
  }
  for (const p of ["p", "n", "h"]) {
    const val = own[p];
    if (!(isPosBig(val) && val !== _0n3))
      throw new Error(`CURVE.${p} must be positive bigint`);
  }
  const Fp2 = createField(own.p, _getOwnOption(curveOpts, "Fp"), FpFnLE);
  const Fn = createField(own.n, _getOwnOption(curveOpts, "Fn"), FpFnLE);
  for (const p of ["Gx", "Gy", "a", _b]) {
    if (!Fp2.isValid(own[p]))
      throw new Error(`CURVE.${p} must be valid field element of CURVE.Fp`);
  }
  CURVE = Object.freeze({ ...CURVE, ...own });
  return { CURVE, Fp: Fp2, Fn };
}
function createKeygen(randomSecretKey, getPublicKey) {
  return function keygen(seed) {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  };
}
var _0n4 = /* @__PURE__ */ BigInt(0);
var _1n4 = /* @__PURE__ */ BigInt(1);
var _2n2 = /* @__PURE__ */ BigInt(2);
var _4n3 = /* @__PURE__ */ BigInt(4);
var _8n2 = /* @__PURE__ */ BigInt(8);
function isEdValidXY(Fp2, CURVE, x, y) {
  const x2 = Fp2.sqr(x);
  const y2 = Fp2.sqr(y);
  const left = Fp2.add(Fp2.mul(CURVE.a, x2), y2);
  const right = Fp2.add(Fp2.ONE, Fp2.mul(CURVE.d, Fp2.mul(x2, y2)));
  return Fp2.eql(left, right);
}
function edwards(params, extraOpts = {}) {
  validateObject(extraOpts, {}, { FpFnLE: "boolean" }, "extraOpts");
  const opts = extraOpts;
  const validated = createCurveFields("edwards", params, opts, _getOwnOption(opts, "FpFnLE"));
  const { Fp: Fp2, Fn } = validated;
  let CURVE = validated.CURVE;
  const { h: cofactor } = CURVE;
  if (FpLegendre(Fp2, CURVE.a) !== 1)
    throw new Error("edwards: CURVE.a must be a square in Fp for complete addition formulas");
  if (FpLegendre(Fp2, CURVE.d) !== -1)
    throw new Error("edwards: CURVE.d must be a non-square in Fp for complete addition formulas");
  validateObject(opts, {}, { uvRatio: "function", randomBytes: "function" });
  const randomBytes3 = _getOwnOption(opts, "randomBytes") ?? randomBytes2;
  const uvRatioOpt = _getOwnOption(opts, "uvRatio");
  const MASK = _2n2 << BigInt(Fp2.BYTES * 8) - _1n4;
  if (!Fp2.isLE)
    throw new RangeError("edwards: Fp must be little-endian");
  if (Fp2.ORDER >= MASK >> _1n4)
    throw new RangeError("edwards: Fp needs a spare top bit for the sign of x, use wider Fp");
  function isOdd(n) {
    if (!Fp2.isOdd)
      throw new Error("Field does not have .isOdd()");
    return Fp2.isOdd(n);
  }
  const uvRatio2 = uvRatioOpt === void 0 ? (u, v) => {
    try {
      return { isValid: true, value: Fp2.sqrt(Fp2.div(u, v)) };
    } catch (e) {
      return { isValid: false, value: _0n4 };
    }
  } : uvRatioOpt;
  if (!isEdValidXY(Fp2, CURVE, CURVE.Gx, CURVE.Gy))
    throw new Error("bad curve params: generator point");
  const mulA = Fp2.eql(CURVE.a, Fp2.neg(Fp2.ONE)) ? (x) => Fp2.neg(x) : Fp2.eql(CURVE.a, Fp2.ONE) ? (x) => x : (x) => Fp2.mul(CURVE.a, x);
  function acoord(title, n, banZero = false) {
    const min = banZero ? _1n4 : _0n4;
    aInRange("coordinate " + title, n, min, Fp2.ORDER);
    return n;
  }
  function aedpoint(other) {
    if (!(other instanceof Point2))
      throw new Error("EdwardsPoint expected");
  }
  class Point2 {
    static BASE = new Point2(CURVE.Gx, CURVE.Gy, Fp2.ONE, Fp2.mul(CURVE.Gx, CURVE.Gy));
    static ZERO = new Point2(Fp2.ZERO, Fp2.ONE, Fp2.ONE, Fp2.ZERO);
    static Fp = Fp2;
    static Fn = Fn;
    X;
    Y;
    Z;
    T;
    constructor(X, Y, Z, T) {
      this.X = acoord("x", X);
      this.Y = acoord("y", Y);
      this.Z = acoord("z", Z, true);
      this.T = acoord("t", T);
      Object.freeze(this);
    }
    static CURVE() {
      return CURVE;
    }
    /**
     * Create one extended Edwards point from affine coordinates.
     * Does NOT validate that the point is on-curve or torsion-free.
     * Use `.assertValidity()` on adversarial inputs.
     */
    static fromAffine(p) {
      if (p instanceof Point2)
        throw new Error("extended point not allowed");
      const { x, y } = p || {};
      acoord("x", x);
      acoord("y", y);
      return new Point2(x, y, Fp2.ONE, Fp2.mul(x, y));
    }
    // Uses algo from RFC8032 5.1.3.
    static fromBytes(bytes, zip215 = false) {
      const len = Fp2.BYTES;
      const { a, d } = CURVE;
      bytes = copyBytes(abytes2(bytes, len, "point"));
      abool2(zip215, "zip215");
      const normed = copyBytes(bytes);
      const lastByte = bytes[len - 1];
      normed[len - 1] = lastByte & ~128;
      const y = bytesToNumberLE(normed);
      const max = zip215 ? MASK : Fp2.ORDER;
      aInRange("point.y", y, _0n4, max);
      const y2 = Fp2.sqr(y);
      const u = Fp2.sub(y2, Fp2.ONE);
      const v = Fp2.sub(Fp2.mulN(d, y2), a);
      let { isValid, value: x } = uvRatio2(u, v);
      if (!isValid)
        throw new RangeError("bad point: invalid y coordinate");
      const isXOdd = isOdd(x);
      const isLastByteOdd = (lastByte & 128) !== 0;
      if (!zip215 && Fp2.is0(x) && isLastByteOdd)
        throw new RangeError("bad point: x=0 and x_0=1");
      if (isLastByteOdd !== isXOdd)
        x = Fp2.neg(x);
      return Point2.fromAffine({ x, y: zip215 ? Fp2.create(y) : y });
    }
    static fromHex(hex, zip215 = false) {
      return Point2.fromBytes(hexToBytes2(hex), zip215);
    }
    get x() {
      return this.toAffine().x;
    }
    get y() {
      return this.toAffine().y;
    }
    precompute(windowSize = 6, isLazy = true) {
      abool2(isLazy, "isLazy");
      wnaf.setWindowSize(this, windowSize);
      if (!isLazy)
        this.multiply(_2n2);
      return this;
    }
    // Useful in fromAffine() - not for fromBytes(), which always created valid points.
    assertValidity() {
      const p = this;
      const { a, d } = CURVE;
      if (p.is0())
        throw new RangeError("bad point: ZERO");
      const { X, Y, Z, T } = p;
      const X2 = Fp2.sqr(X);
      const Y2 = Fp2.sqr(Y);
      const Z2 = Fp2.sqr(Z);
      const Z4 = Fp2.sqr(Z2);
      const aX2 = Fp2.mul(X2, a);
      const left = Fp2.mul(Fp2.add(aX2, Y2), Z2);
      const right = Fp2.add(Z4, Fp2.mul(d, Fp2.mul(X2, Y2)));
      if (!Fp2.eql(left, right))
        throw new RangeError("bad point: equation left != right (1)");
      const XY = Fp2.mul(X, Y);
      const ZT = Fp2.mul(Z, T);
      if (!Fp2.eql(XY, ZT))
        throw new RangeError("bad point: equation left != right (2)");
    }
    // Compare one point to another.
    equals(other) {
      aedpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      const X1Z2 = Fp2.mul(X1, Z2);
      const X2Z1 = Fp2.mul(X2, Z1);
      const Y1Z2 = Fp2.mul(Y1, Z2);
      const Y2Z1 = Fp2.mul(Y2, Z1);
      return Fp2.eql(X1Z2, X2Z1) && Fp2.eql(Y1Z2, Y2Z1);
    }
    is0() {
      return this.equals(Point2.ZERO);
    }
    negate() {
      return new Point2(Fp2.neg(this.X), this.Y, this.Z, Fp2.neg(this.T));
    }
    // Fast algo for doubling Extended Point.
    // https://hyperelliptic.org/EFD/g1p/auto-twisted-extended.html#doubling-dbl-2008-hwcd
    // Cost: 4M + 4S + 1*a + 6add + 1*2.
    double() {
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const A = Fp2.sqr(X1);
      const B = Fp2.sqr(Y1);
      const C = Fp2.mul(Fp2.sqr(Z1), _2n2);
      const D = mulA(A);
      const x1y1 = Fp2.addN(X1, Y1);
      const E = Fp2.sub(Fp2.subN(Fp2.sqr(x1y1), A), B);
      const G = Fp2.addN(D, B);
      const F = Fp2.subN(G, C);
      const H = Fp2.subN(D, B);
      const X3 = Fp2.mul(E, F);
      const Y3 = Fp2.mul(G, H);
      const T3 = Fp2.mul(E, H);
      const Z3 = Fp2.mul(F, G);
      return new Point2(X3, Y3, Z3, T3);
    }
    // Fast algo for adding 2 Extended Points.
    // https://hyperelliptic.org/EFD/g1p/auto-twisted-extended.html#addition-add-2008-hwcd
    // Cost: 9M + 1*a + 1*d + 7add.
    add(other) {
      aedpoint(other);
      const { d } = CURVE;
      const { X: X1, Y: Y1, Z: Z1, T: T1 } = this;
      const { X: X2, Y: Y2, Z: Z2, T: T2 } = other;
      const A = Fp2.mul(X1, X2);
      const B = Fp2.mul(Y1, Y2);
      const C = Fp2.mul(Fp2.mulN(T1, d), T2);
      const D = Fp2.mul(Z1, Z2);
      const E = Fp2.sub(Fp2.subN(Fp2.mulN(Fp2.addN(X1, Y1), Fp2.addN(X2, Y2)), A), B);
      const F = Fp2.subN(D, C);
      const G = Fp2.addN(D, C);
      const H = Fp2.sub(B, mulA(A));
      const X3 = Fp2.mul(E, F);
      const Y3 = Fp2.mul(G, H);
      const T3 = Fp2.mul(E, H);
      const Z3 = Fp2.mul(F, G);
      return new Point2(X3, Y3, Z3, T3);
    }
    subtract(other) {
      aedpoint(other);
      return this.add(other.negate());
    }
    // Constant-time multiplication.
    multiply(scalar) {
      if (!Fn.isValidNot0(scalar))
        throw new RangeError("invalid scalar: expected 1 <= sc < curve.n");
      const { p, f } = wnaf.mulSecret(this, scalar, cofactor, normalize);
      return normalize([p, f])[0];
    }
    // Non-constant-time multiplication. Uses double-and-add algorithm.
    // It's faster, but should only be used when you don't care about
    // an exposed private key e.g. sig verification.
    // Keeps the same subgroup-scalar contract: 0 is allowed for public-scalar callers, but
    // n and larger values are rejected instead of being reduced mod n to the identity point.
    multiplyUnsafe(scalar) {
      if (!Fn.isValid(scalar))
        throw new RangeError("invalid scalar: expected 0 <= sc < curve.n");
      if (scalar === _0n4)
        return Point2.ZERO;
      if (this.is0() || scalar === _1n4)
        return this;
      return wnaf.mulUnsafe(this, scalar, normalize);
    }
    // Checks if point is of small order.
    // If you add something to small order point, you will have "dirty"
    // point with torsion component.
    // Clears cofactor and checks if the result is 0.
    isSmallOrder() {
      return this.clearCofactor().is0();
    }
    // Multiplies point by curve order and checks if the result is 0.
    // Returns `false` is the point is dirty.
    isTorsionFree() {
      return wnaf.mulUnsafe(this, CURVE.n).is0();
    }
    // Converts Extended point to default (x, y) coordinates.
    // Can accept precomputed Z^-1 - for example, from invertBatch.
    toAffine(invertedZ) {
      const p = this;
      let iz = invertedZ;
      if (iz != null && typeof iz !== "bigint")
        throw new TypeError('"invertedZ" expected bigint, got type=' + typeof iz);
      const { X, Y, Z } = p;
      const is0 = p.is0();
      if (iz == null)
        iz = is0 ? Fp2.create(_8n2) : Fp2.inv(Z);
      const x = Fp2.mul(X, iz);
      const y = Fp2.mul(Y, iz);
      const zz = Fp2.mul(Z, iz);
      if (is0)
        return { x: Fp2.ZERO, y: Fp2.ONE };
      if (!Fp2.eql(zz, Fp2.ONE))
        throw new Error("invZ was invalid");
      return { x, y };
    }
    clearCofactor() {
      if (cofactor === _1n4)
        return this;
      if (cofactor === _2n2)
        return this.double();
      if (cofactor === _4n3)
        return this.double().double();
      if (cofactor === _8n2)
        return this.double().double().double();
      return this.multiplyUnsafe(cofactor);
    }
    toBytes() {
      const { x, y } = this.toAffine();
      const bytes = Fp2.toBytes(y);
      bytes[bytes.length - 1] |= isOdd(x) ? 128 : 0;
      return bytes;
    }
    toHex() {
      return bytesToHex2(this.toBytes());
    }
    toString() {
      return `<Point ${this.is0() ? "ZERO" : this.toHex()}>`;
    }
  }
  const normalize = (points) => normalizeZ(Point2, points);
  const wnaf = new ScalarMultiplier(Point2, randomBytes3);
  if (wnaf.bits >= 6)
    Point2.BASE.precompute(6);
  Object.freeze(Point2.prototype);
  Object.freeze(Point2);
  return Point2;
}
function eddsa(Point2, cHash, eddsaOpts = {}) {
  validatePointCons(Point2);
  if (typeof cHash !== "function")
    throw new Error('"hash" function param is required');
  const hash = cHash;
  const opts = eddsaOpts;
  validateObject(opts, {}, {
    adjustScalarBytes: "function",
    randomBytes: "function",
    domain: "function",
    prehash: "function",
    zip215: "boolean",
    mapToCurve: "function",
    toMontgomery: "function",
    toMontgomerySecret: "function"
  });
  const prehash = _getOwnOption(opts, "prehash");
  const { BASE, Fp: Fp2, Fn } = Point2;
  if (!Fn.isLE)
    throw new RangeError("eddsa: Fn must be little-endian");
  const outputLen = hash.outputLen;
  const expectedLen = 2 * Fp2.BYTES;
  if (outputLen !== void 0) {
    asafenumber(outputLen, "hash.outputLen");
    if (outputLen !== expectedLen)
      throw new Error(`hash.outputLen must be ${expectedLen}, got ${outputLen}`);
  }
  const randomBytes3 = _getOwnOption(opts, "randomBytes") ?? randomBytes2;
  const toMontgomery2 = _getOwnOption(opts, "toMontgomery");
  const toMontgomerySecret2 = _getOwnOption(opts, "toMontgomerySecret");
  const adjustScalarBytesOpt = _getOwnOption(opts, "adjustScalarBytes");
  const adjustScalarBytes2 = adjustScalarBytesOpt === void 0 ? (bytes) => bytes : adjustScalarBytesOpt;
  const domainOpt = _getOwnOption(opts, "domain");
  const domain = domainOpt === void 0 ? (data, ctx, phflag) => {
    abool2(phflag, "phflag");
    if (ctx.length || phflag)
      throw new Error("Contexts/pre-hash are not supported");
    return data;
  } : domainOpt;
  function modN_LE(hash2) {
    return Fn.create(bytesToNumberLE(hash2));
  }
  function getPrivateScalar(key) {
    const len = lengths.secretKey;
    abytes2(key, lengths.secretKey, "secretKey");
    const hashed = abytes2(hash(key), 2 * len, "hashedSecretKey");
    const head = adjustScalarBytes2(hashed.slice(0, len));
    const prefix = hashed.slice(len, 2 * len);
    const scalar = modN_LE(head);
    return { head, prefix, scalar };
  }
  function getExtendedPublicKey(secretKey) {
    const { head, prefix, scalar } = getPrivateScalar(secretKey);
    const point = BASE.multiply(scalar);
    const pointBytes = point.toBytes();
    return { head, prefix, scalar, point, pointBytes };
  }
  function getPublicKey(secretKey) {
    return getExtendedPublicKey(secretKey).pointBytes;
  }
  function hashDomainToScalar(context = Uint8Array.of(), ...msgs) {
    const msg = concatBytes2(...msgs);
    return modN_LE(hash(domain(msg, abytes2(context, void 0, "context"), !!prehash)));
  }
  function sign(msg, secretKey, options = {}) {
    validateObject(options, {}, {}, "options");
    msg = copyBytes(abytes2(msg, void 0, "message"));
    let context = _getOwnOption(options, "context");
    if (context !== void 0)
      context = copyBytes(abytes2(context, void 0, "context"));
    if (prehash)
      msg = prehash(msg);
    const { prefix, scalar, pointBytes } = getExtendedPublicKey(secretKey);
    const r = hashDomainToScalar(context, prefix, msg);
    const R = BASE.multiply(r).toBytes();
    const k = hashDomainToScalar(context, R, pointBytes, msg);
    const s = Fn.create(r + k * scalar);
    if (!Fn.isValid(s))
      throw new Error("sign failed: invalid s");
    const rs = concatBytes2(R, Fn.toBytes(s));
    return abytes2(rs, lengths.signature, "result");
  }
  const verifyOpts = {
    zip215: _getOwnOption(opts, "zip215")
  };
  function verify3(sig, msg, publicKey, options = verifyOpts) {
    validateObject(options);
    const context = _getOwnOption(options, "context");
    const zip215Option = _getOwnOption(options, "zip215");
    const zip215 = zip215Option === void 0 ? !!verifyOpts.zip215 : zip215Option;
    const len = lengths.signature;
    sig = copyBytes(abytes2(sig, len, "signature"));
    msg = abytes2(msg, void 0, "message");
    publicKey = copyBytes(abytes2(publicKey, lengths.publicKey, "publicKey"));
    if (zip215 !== void 0)
      abool2(zip215, "zip215");
    domain(Uint8Array.of(), context === void 0 ? Uint8Array.of() : abytes2(context, void 0, "context"), !!prehash);
    if (prehash)
      msg = prehash(msg);
    const mid = len / 2;
    const r = sig.subarray(0, mid);
    const s = bytesToNumberLE(sig.subarray(mid, len));
    let A, R, SB;
    try {
      A = Point2.fromBytes(publicKey, zip215);
      R = Point2.fromBytes(r, zip215);
      SB = BASE.multiplyUnsafe(s);
    } catch (error) {
      return false;
    }
    if (!zip215 && A.isSmallOrder())
      return false;
    const k = hashDomainToScalar(context, r, publicKey, msg);
    const RkA = R.add(A.multiplyUnsafe(k));
    return RkA.subtract(SB).clearCofactor().is0();
  }
  const _size = Fp2.BYTES;
  const lengths = {
    secretKey: _size,
    publicKey: _size,
    signature: 2 * _size,
    seed: _size
  };
  function randomSecretKey(seed) {
    seed = seed === void 0 ? randomBytes3(lengths.seed) : seed;
    return abytes2(seed, lengths.seed, "seed");
  }
  function isValidSecretKey(key) {
    return isBytes2(key) && key.length === lengths.secretKey;
  }
  function isValidPublicKey(key, zip215) {
    if (zip215 !== void 0)
      abool2(zip215, "zip215");
    try {
      return !!Point2.fromBytes(key, zip215 === void 0 ? verifyOpts.zip215 : zip215);
    } catch (error) {
      return false;
    }
  }
  const utils = {
    getExtendedPublicKey,
    randomSecretKey,
    isValidSecretKey,
    isValidPublicKey,
    /** Converts an Edwards public key to a companion Montgomery public key. */
    toMontgomery(publicKey) {
      if (toMontgomery2 === void 0)
        throw new Error("Montgomery conversion is not supported for this curve");
      return toMontgomery2(Point2.fromBytes(publicKey));
    },
    toMontgomerySecret(secretKey) {
      if (toMontgomerySecret2 === void 0)
        throw new Error("Montgomery conversion is not supported for this curve");
      return toMontgomerySecret2(secretKey);
    }
  };
  Object.freeze(lengths);
  Object.freeze(utils);
  return Object.freeze({
    keygen: createKeygen(randomSecretKey, getPublicKey),
    getPublicKey,
    sign,
    verify: verify3,
    utils,
    Point: Point2,
    lengths
  });
}
var _1n5 = /* @__PURE__ */ BigInt(1);
var _2n3 = /* @__PURE__ */ BigInt(2);
var _5n2 = /* @__PURE__ */ BigInt(5);
var _8n3 = /* @__PURE__ */ BigInt(8);
var ed25519_CURVE_p = /* @__PURE__ */ BigInt("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
var ed25519_CURVE = /* @__PURE__ */ (() => ({
  p: ed25519_CURVE_p,
  n: BigInt("0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"),
  h: _8n3,
  a: BigInt("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffec"),
  d: BigInt("0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3"),
  Gx: BigInt("0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a"),
  Gy: BigInt("0x6666666666666666666666666666666666666666666666666666666666666658")
}))();
function ed25519_pow_2_252_3(x) {
  const _10n = BigInt(10), _20n = BigInt(20), _40n = BigInt(40), _80n = BigInt(80);
  const P = ed25519_CURVE_p;
  const x2 = x * x % P;
  const b2 = x2 * x % P;
  const b4 = pow2(b2, _2n3, P) * b2 % P;
  const b5 = pow2(b4, _1n5, P) * x % P;
  const b10 = pow2(b5, _5n2, P) * b5 % P;
  const b20 = pow2(b10, _10n, P) * b10 % P;
  const b40 = pow2(b20, _20n, P) * b20 % P;
  const b80 = pow2(b40, _40n, P) * b40 % P;
  const b160 = pow2(b80, _80n, P) * b80 % P;
  const b240 = pow2(b160, _80n, P) * b80 % P;
  const b250 = pow2(b240, _10n, P) * b10 % P;
  const pow_p_5_8 = pow2(b250, _2n3, P) * x % P;
  return { pow_p_5_8, b2 };
}
function adjustScalarBytes(bytes) {
  bytes[0] &= 248;
  bytes[31] &= 127;
  bytes[31] |= 64;
  return bytes;
}
var ED25519_SQRT_M1 = /* @__PURE__ */ BigInt("19681161376707505956807079304988542015446066515923890162744021073123829784752");
function uvRatio(u, v) {
  const P = ed25519_CURVE_p;
  const v3 = mod(v * v * v, P);
  const v7 = mod(v3 * v3 * v, P);
  const pow3 = ed25519_pow_2_252_3(u * v7).pow_p_5_8;
  let x = mod(u * v3 * pow3, P);
  const vx2 = mod(v * x * x, P);
  const root1 = x;
  const root2 = mod(x * ED25519_SQRT_M1, P);
  const useRoot1 = vx2 === u;
  const useRoot2 = vx2 === mod(-u, P);
  const noRoot = vx2 === mod(-u * ED25519_SQRT_M1, P);
  if (useRoot1)
    x = root1;
  if (useRoot2 || noRoot)
    x = root2;
  if (isNegativeLE(x, P))
    x = mod(-x, P);
  return { isValid: useRoot1 || useRoot2, value: x };
}
var ed25519_Point = /* @__PURE__ */ edwards(ed25519_CURVE, { uvRatio });
var Fp = /* @__PURE__ */ (() => ed25519_Point.Fp)();
function toMontgomery(point) {
  const { y } = point;
  return Fp.toBytes(Fp.div(_1n5 + y, _1n5 - y));
}
function toMontgomerySecret(secretKey) {
  const size = ed25519_Point.Fp.BYTES;
  abytes(secretKey, size);
  return adjustScalarBytes(sha512(secretKey.subarray(0, size))).slice(0, size);
}
function ed(opts) {
  return eddsa(ed25519_Point, sha512, Object.assign({ adjustScalarBytes, toMontgomery, toMontgomerySecret, zip215: true }, opts));
}
var ed25519 = /* @__PURE__ */ ed({});
var _HMAC = class {
  oHash;
  iHash;
  blockLen;
  outputLen;
  canXOF = false;
  finished = false;
  destroyed = false;
  constructor(hash, key) {
    ahash(hash);
    abytes(key, void 0, "key");
    this.iHash = hash.create();
    if (typeof this.iHash.update !== "function")
      throw new Error("expected Hash instance");
    this.blockLen = this.iHash.blockLen;
    this.outputLen = this.iHash.outputLen;
    const blockLen = this.blockLen;
    const pad = new Uint8Array(blockLen);
    let hashedKey;
    let oHash;
    try {
      if (key.length > blockLen) {
        const keyHash = hash.create();
        try {
          hashedKey = new Uint8Array(_checkOutputLength(keyHash.outputLen));
          keyHash.update(key).digestInto(hashedKey);
        } finally {
          keyHash.destroy();
        }
      }
      pad.set(hashedKey ?? key);
      for (let i = 0; i < pad.length; i++)
        pad[i] ^= 54;
      this.iHash.update(pad);
      this.oHash = oHash = hash.create();
      for (let i = 0; i < pad.length; i++)
        pad[i] ^= 54 ^ 92;
      oHash.update(pad);
    } catch (error) {
      this.iHash.destroy();
      oHash?.destroy();
      throw error;
    } finally {
      clean(pad);
      if (hashedKey)
        clean(hashedKey);
    }
  }
  update(buf) {
    aexists(this);
    this.iHash.update(buf);
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const buf = out.subarray(0, this.outputLen);
    this.iHash.digestInto(buf);
    this.oHash.update(buf);
    this.oHash.digestInto(buf);
    this.destroy();
  }
  digest() {
    aexists(this);
    return _digestOutput(this);
  }
  _cloneInto(to) {
    const existing = to;
    to ||= Object.create(Object.getPrototypeOf(this), {});
    const { oHash, iHash, finished, destroyed, blockLen, outputLen, canXOF } = this;
    to = to;
    to.finished = finished;
    to.destroyed = destroyed;
    to.blockLen = blockLen;
    to.outputLen = outputLen;
    to.canXOF = canXOF;
    to.oHash = oHash._cloneInto(existing?.oHash);
    to.iHash = iHash._cloneInto(existing?.iHash);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
  destroy() {
    this.destroyed = true;
    this.oHash.destroy();
    this.iHash.destroy();
  }
};
var hmac = /* @__PURE__ */ (() => {
  const hmac_ = ((hash, key, message2) => _hashOnce(new _HMAC(hash, key), message2));
  hmac_.create = (hash, key) => new _HMAC(hash, key);
  return hmac_;
})();

// fairdeal/web/protocol/hashing.js
var utf8 = utf8ToBytes;
var toHex = bytesToHex;
var fromHex = hexToBytes;
var sha2562 = sha256;
var sha5122 = sha512;
var hmacSha256 = (key, message2) => hmac(sha256, key, message2);
var REUSED_BYTES = new Uint8Array(1024);
function sha256OfText(text) {
  for (let at = 0; at < text.length; at++) {
    const code2 = text.charCodeAt(at);
    if (code2 > 127 || at === REUSED_BYTES.length) return sha2562(utf8(text));
    REUSED_BYTES[at] = code2;
  }
  return sha2562(REUSED_BYTES.subarray(0, text.length));
}
function digest(text) {
  return toHex(sha256OfText(String(text)));
}
var randomDigits = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

// fairdeal/web/protocol/shapes.js
function demand(condition, cause, path) {
  if (!condition) throw new UnreadableError(`${cause}, at ${path}`);
}
var bounds = (low, high) => high === Infinity ? `${low} or more` : `${low} to ${high}`;
var isJsonObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
var anInteger = (low = -Infinity, high = Infinity) => (value, path) => {
  demand(Number.isInteger(value), "expected an integer", path);
  demand(value >= low && value <= high, `expected ${bounds(low, high)}`, path);
};
var aText = (high = Infinity) => (value, path) => {
  demand(typeof value === "string", "expected a text", path);
  const fits = value.length <= high || value.length <= 2 * high && [...value].length <= high;
  demand(value && fits, `expected ${bounds(1, high)} characters`, path);
};
var hexDigits = (digits) => (value, path) => {
  const fits = typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
  demand(fits, `expected ${digits} lower-case hex digits`, path);
};
var aList = (item, low = 0, high = Infinity) => (value, path) => {
  demand(Array.isArray(value), "expected a list", path);
  const fits = value.length >= low && value.length <= high;
  demand(fits, `expected ${bounds(low, high)} entries`, path);
  value.forEach((entry, index) => item(entry, `${path}[${index}]`));
};
var anyObject = (value, path) => demand(isJsonObject(value), "expected an object", path);
var anObject = (required, optional = {}) => {
  const shapes = new Map(Object.entries({ ...required, ...optional }));
  const needed = Object.keys(required);
  return (value, path) => {
    anyObject(value, path);
    const missing = needed.find((name) => !Object.hasOwn(value, name));
    if (missing) throw new UnreadableError(`${missing} is missing, at ${path}`);
    for (const name of Object.keys(value)) {
      const shape = shapes.get(name);
      if (!shape) throw new UnreadableError(`an unknown member ${excerpt(name)}, at ${path}`);
      shape(value[name], `${path}.${name}`);
    }
  };
};
var anyText = (value, path) => demand(typeof value === "string", "expected a text", path);
var aBoolean = (value, path) => demand(typeof value === "boolean", "expected true or false", path);
var oneOf = (...allowed) => (value, path) => demand(allowed.includes(value), `expected ${allowed.join(" or ")}`, path);
var aHash = hexDigits(64);

// fairdeal/web/protocol/documents.js
var RECEIPT_FORMAT = "fairdeal/1";
var TICKET_FORMAT = "fairdeal-ticket/1";
var PRIVATE_RECEIPT_FORMAT = "fairdeal/2";
var PRIVATE_TICKET_FORMAT = "fairdeal-ticket/2";
var DRAW_FORMAT = "fairdeal-draw/1";
var MAX_HANDS = 4096;
var MAX_AFTER = 4096;
var SHORTEST_SAFE_SEED = 16;
var deckOfRanks = (ranks) => [...ranks].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
var NAMED_DECKS = /* @__PURE__ */ new Map([
  ["euchre24", deckOfRanks("9TJQKA")],
  ["standard52", deckOfRanks("23456789TJQKA")]
]);
function labelsOf({ deck }) {
  const labels = typeof deck === "string" ? NAMED_DECKS.get(deck) : deck;
  demand(labels, "an unknown deck", "$.offer.deck");
  return labels;
}
function idOf(offer) {
  let format = RECEIPT_FORMAT;
  if ("piles" in offer) format = PRIVATE_RECEIPT_FORMAT;
  if ("entries" in offer) format = DRAW_FORMAT;
  return digest(`${format}:${canonical(offer)}`);
}
var aSeed = aText(256);
var someTexts = aList(anyText);
var ownLabels = aList(aText(64), 2, 4096);
var anEnding = oneOf("finished", "abandoned", "expired");
var aDeck = (value, path) => typeof value === "string" ? demand(NAMED_DECKS.has(value), `an unknown deck ${excerpt(value)}`, path) : ownLabels(value, path);
var SHARED_TERMS = {
  seals: aList(anObject({ seat: anInteger(0), hash: aHash }), 1, 64),
  operator_key: aHash,
  game: (value, path) => {
    anyObject(value, path);
    aText()(value.name, `${path}.name`);
  },
  expires: anInteger(0),
  label: aText(256)
};
var aDeal = anObject({
  seats: anInteger(1),
  cards: anInteger(1),
  turned: anInteger(0),
  first_dealer: anInteger(0)
});
var anOffer = anObject(
  { commitment: aHash, capacity: anInteger(1, MAX_HANDS), seed_root: aHash, deck: aDeck },
  { deal: aDeal, ...SHARED_TERMS }
);
var aHand = anObject(
  { n: anInteger(1), seed: aHash, deck: someTexts },
  {
    proof: aList(aHash),
    dealer: anInteger(),
    dealt: aList(someTexts),
    turned: someTexts,
    play: anyObject
  }
);
var aReveal = anObject({ master: aHash, hand_count: anInteger(0), ended: anEnding });
var receiptMembers = anObject(
  { format: aText(), offer: anOffer },
  {
    player_seeds: aList(aSeed, 1),
    hands: aList(aHand, 1),
    reveal: aReveal,
    signature: hexDigits(128)
  }
);
var SITTING_MEMBERS = { after: aList(aHash, 0, MAX_AFTER), time: anInteger(0) };
var someSeenHands = aList(anObject({ n: anInteger(1, MAX_HANDS), cards: someTexts }));
var ticketMembers = anObject(
  { format: oneOf(TICKET_FORMAT), game_id: aHash, seed: aSeed },
  { seat: anInteger(0), seen: someSeenHands, ...SITTING_MEMBERS }
);
function aTicket(ticket, path) {
  ticketMembers(ticket, path);
  demand(!ticket.seen || ticket.seat !== void 0, "seen without a seat", path);
}
var formatOf = (value) => isJsonObject(value) ? value.format : void 0;
function checkSharedRules({ offer, player_seeds: seeds, signature }, seatCount = Infinity) {
  offer.seals?.forEach(({ seat }, index, seals) => {
    const path = `$.offer.seals[${index}].seat`;
    demand(index === 0 || seat > seals[index - 1].seat, "the seats must rise", path);
    anInteger(0, seatCount - 1)(seat, path);
  });
  const wanted = offer.seals?.length ?? 1;
  demand(!seeds || seeds.length === wanted, `the offer calls for ${wanted}`, "$.player_seeds");
  demand(!signature || offer.operator_key, "a signature without an operator_key", "$");
}
function checkDealFits(offer) {
  const { deal } = offer;
  if (!deal) return;
  anInteger(0, deal.seats - 1)(deal.first_dealer, "$.offer.deal.first_dealer");
  const enough = deal.seats * deal.cards + deal.turned <= labelsOf(offer).length;
  demand(enough, "the deal needs more cards than the deck has", "$.offer.deal");
}
function aReceipt(receipt) {
  receiptMembers(receipt, "$");
  const { offer, player_seeds: seeds, hands, reveal } = receipt;
  checkDealFits(offer);
  checkSharedRules(receipt, offer.deal?.seats);
  demand(!hands || seeds, "hands without player_seeds", "$");
  if (reveal) anInteger(0, offer.capacity)(reveal.hand_count, "$.reveal.hand_count");
  hands?.forEach((hand, index) => {
    const path = `$.hands[${index}]`;
    anInteger(1, offer.capacity)(hand.n, `${path}.n`);
    for (const name of ["dealer", "dealt", "turned"]) {
      const cause = offer.deal ? `${name} is missing` : `${name} without a deal in the offer`;
      demand(name in hand === !!offer.deal, cause, path);
    }
    demand(!hand.play || offer.game, "play without a game in the offer", path);
  });
}
function typedHash(text, noun) {
  const hash = String(text).trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(hash)) return hash;
  throw new UnreadableError(`${noun} must be 64 hex digits, not ${excerpt(String(text))}`);
}

// fairdeal/web/protocol/dice.js
function* byteStream(key, onBlock) {
  for (let k = 0; ; k++) {
    const text = `${key}:${k}`;
    const block = sha256OfText(text);
    onBlock?.(text, block);
    yield* block;
  }
}
function draw(stream, m) {
  const width = m <= 256 ? 1 : m <= 65536 ? 2 : 4;
  const range = 256 ** width;
  const rejected = [];
  for (; ; ) {
    let value = 0;
    for (let read = 0; read < width; read++) value = value * 256 + stream.next().value;
    if (value < range - range % m) return { rejected, value };
    rejected.push(value);
  }
}
function dice(key) {
  const stream = byteStream(key);
  return (m) => {
    if (!Number.isInteger(m) || m < 1 || m > 2 ** 32) {
      throw new RangeError(`dice have 1 to 2^32 sides, not ${m}`);
    }
    return draw(stream, m).value % m;
  };
}

// fairdeal/web/protocol/shuffle.js
function playerSeedOf(offer, seeds) {
  return offer.seals ? digest(canonical(seeds)) : seeds[0];
}
function shuffled(cards, key, working2) {
  const stream = byteStream(
    key,
    (text, block) => working2?.blocks.push({ text, hash: toHex(block) })
  );
  const deck = [...cards];
  for (let i = deck.length - 1; i >= 1; i--) {
    const { rejected, value } = draw(stream, i + 1);
    const j = value % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
    working2?.swaps.push({ i, rejected, value, j, card: deck[i] });
  }
  return deck;
}
function deckOf(offer, { n, seed }, playerSeed, working2) {
  return shuffled(labelsOf(offer), `${seed}:${playerSeed}:${n}`, working2);
}
function workingOf(offer, hand, playerSeed) {
  const working2 = { blocks: [], swaps: [] };
  const deck = deckOf(offer, hand, playerSeed, working2);
  return { ...working2, deck };
}
function dealOut({ deal }, n, deck) {
  if (!deal) return { deck };
  const dealer = (deal.first_dealer + n - 1) % deal.seats;
  const count = deal.seats * deal.cards;
  const dealt = Array.from({ length: deal.seats }, () => []);
  for (let p = 0; p < count; p++) dealt[(dealer + 1 + p) % deal.seats].push(deck[p]);
  return { deck, dealer, dealt, turned: deck.slice(count, count + deal.turned) };
}

// fairdeal/web/protocol/pacing.js
var TURN_MS = 50;
var turnBegan = 0;
async function giveWay() {
  if (performance.now() - turnBegan < TURN_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  turnBegan = performance.now();
}
function callsInTurn() {
  let lastCall = Promise.resolve();
  const inTurn = (call) => {
    const result = lastCall.then(call);
    lastCall = result.catch(() => {
    });
    return result;
  };
  return inTurn;
}

// fairdeal/web/protocol/inputs.js
var MAX_TEXT = 64 * 2 ** 20;
var MAX_SITTING_TEXT = 256 * 2 ** 20;
var MAX_ELEMENTS = 1e5;
var MAX_STRAY_LINES = 1e4;
var SHORTEST_DOCUMENT = 100;
var SITE_WORDS = /(server|client)[ _-]?seed|\bnonce\b/i;
var SITE_HISTORY = "this looks like a site's history of bets: check it with `fairdeal check`";
var FORMAT_NAME = /fairdeal(-ticket|-draw|-player|-sitting)?\\?\//;
var FIRST_FORMAT = /"format"\s*:\s*"fairdeal(-ticket|-player|-sitting)?\//;
var SITTING_START = /^\s*\{\s*"format"\s*:\s*"fairdeal-sitting\//;
function kindOf(text) {
  if (/"offer"\s*:\s*\{/.test(text)) return "receipt";
  return FIRST_FORMAT.exec(text.replaceAll("\\/", "/"))?.[1] ? "ticket" : "receipt";
}
function textOf(input) {
  try {
    if (typeof input === "string") return input.replace(/^\uFEFF/, "");
    if (input instanceof Uint8Array) return new TextDecoder("utf-8", { fatal: true }).decode(input);
    return JSON.stringify(input ?? null, (_, value) => {
      if (typeof value !== "number" || Number.isFinite(value)) return value;
      throw new RangeError(`${value} is not a plain integer`);
    }).toString();
  } catch (error) {
    throw new UnreadableError(`not JSON: ${error instanceof Error ? error.message : error}`);
  }
}
var fitsAsSitting = (text) => SITTING_START.test(text) && text.length <= MAX_SITTING_TEXT;
function checkSize(text) {
  if (text.length > MAX_TEXT) throw new UnreadableError("more than 64 MiB in one JSON text");
  return text;
}
async function wholePieces(text, name) {
  const reader = new JsonReader(fitsAsSitting(text) ? text : checkSize(text));
  const pieces = [];
  const add = (source) => {
    const parsed = reader.document();
    pieces.push({ source, parse: () => parsed });
  };
  if (!reader.take("[")) add(name);
  else if (!reader.take("]")) {
    do {
      if (pieces.length === MAX_ELEMENTS) {
        throw new UnreadableError("more than 100,000 documents in one array");
      }
      add(`${name}[${pieces.length}]`);
      await giveWay();
    } while (reader.take(","));
    reader.need("]");
  }
  reader.end();
  return pieces;
}
async function linePieces(text, name) {
  const pieces = [];
  let [number, strays, anyWhole] = [0, 0, false];
  for (const [, line2] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++number % 1024 === 0) await giveWay();
    const content = line2.trim();
    if (!content) continue;
    const source = `${name}:${number}`;
    if (pieces.length === 0 && content.startsWith("[")) return void 0;
    if (content.length < SHORTEST_DOCUMENT && ++strays > MAX_STRAY_LINES) {
      const fault = "reading stopped after 10,000 lines too short to be a document";
      const parse = () => {
        throw new UnreadableError(fault);
      };
      pieces.push({ source, parse });
      break;
    }
    anyWhole ||= content.startsWith("{") && content.endsWith("}") && content.includes('"format"');
    pieces.push({ source, parse: () => parseWhole(checkSize(line2.replace(/^\uFEFF/, ""))) });
  }
  return anyWhole && pieces.length > 1 ? pieces : void 0;
}
async function piecesOf({ name, text: given }) {
  const text = textOf(given);
  if (!text.trim()) throw new UnreadableError("it is empty");
  const head = text.slice(0, 2 ** 16);
  if (SITE_WORDS.test(head) && !FORMAT_NAME.test(text)) throw new UnreadableError(SITE_HISTORY);
  try {
    return await wholePieces(text, name);
  } catch (error) {
    const lines = error instanceof UnreadableError && await linePieces(text, name);
    if (!lines) throw error;
    return lines;
  }
}
var isNamedText = (input) => typeof input?.name === "string" && "text" in input && !("format" in input);
function withNames(inputs, label) {
  return (Array.isArray(inputs) ? inputs : [inputs]).map(
    (input, index) => isNamedText(input) ? input : { name: `${label}[${index}]`, text: input }
  );
}

// fairdeal/web/protocol/decks.js
var PLAYING_CARDS = new Set(labelsOf({ deck: "standard52" }));
function usualSpelling(label) {
  return label.replace(/[a-z]/g, (letter) => letter.toUpperCase()).replace(/^10/, "T");
}
function compareWithWholeDecks(cards, name) {
  const deck = labelsOf({ deck: name });
  const count = Math.max(1, Math.round(cards.length / deck.length));
  const missing = [];
  const extra = [];
  for (const card of PLAYING_CARDS) {
    const wanted = deck.includes(card) ? count : 0;
    const found = cards.filter((other) => other === card).length;
    if (found < wanted) missing.push(...Array(wanted - found).fill(card));
    if (found > wanted) extra.push(...Array(found - wanted).fill(card));
  }
  return { name, count, missing, extra };
}
var differences = ({ missing, extra }) => missing.length + extra.length;
function makeUpOf(deck) {
  if (typeof deck === "string") return void 0;
  const cards = deck.map(usualSpelling).filter((card) => PLAYING_CARDS.has(card));
  if (cards.length <= deck.length / 2) return void 0;
  const [nearest] = [...NAMED_DECKS.keys()].map((name) => compareWithWholeDecks(cards, name)).sort((a, b) => differences(a) - differences(b));
  return { ...nearest, others: deck.filter((label) => !PLAYING_CARDS.has(usualSpelling(label))) };
}
function deckFault(deck) {
  const makeUp = makeUpOf(deck);
  if (!makeUp || differences(makeUp) === 0) return void 0;
  const { name, count, missing, extra } = makeUp;
  const parts = [];
  if (missing.length > 0) parts.push(`lacks ${firstTen(missing)}`);
  if (extra.length > 0) parts.push(`has extra ${firstTen(extra)}`);
  return `compared with ${counted(count, `${name} deck`)}, it ${parts.join(" and ")}`;
}

// fairdeal/web/protocol/options.js
function checkOptions(options, known) {
  const hint = `the options are ${known.join(", ")}`;
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw new UnreadableError(`expected an object of options; ${hint}`);
  }
  for (const name of Object.keys(
    /** @type {object} */
    options
  )) {
    if (known.includes(name)) continue;
    throw new UnreadableError(`an unknown option ${excerpt(name)}; ${hint}`);
  }
}

// fairdeal/web/protocol/signing.js
var { Point } = ed25519;
var withoutSignBit = (point) => BigInt.asUintN(255, bytesToNumberLE(fromHex(point)));
var ORDER_EIGHT = [
  "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
  "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"
].map(withoutSignBit);
function isWeak(point) {
  const y = withoutSignBit(point);
  return y <= 1n || y >= 2n ** 255n - 20n || ORDER_EIGHT.includes(y);
}
var USES_BEFORE_TABLE = 16;
var lastKey;
function pointOf(key) {
  if (key !== lastKey?.key) {
    if (!ed25519.utils.isValidPublicKey(fromHex(key), false)) return void 0;
    lastKey = { key, point: Point.fromHex(key), uses: 0 };
  }
  if (++lastKey.uses === USES_BEFORE_TABLE) lastKey.point.precompute();
  return lastKey.point;
}
function ed25519Accepts(key, signature, text) {
  const A = pointOf(key);
  const R = signature.slice(0, 64);
  const S = bytesToNumberLE(fromHex(signature.slice(64)));
  if (!A || !Point.Fn.isValid(S)) return false;
  const hash = sha5122(concatBytes(fromHex(R), fromHex(key), utf8(text)));
  const k = Point.Fn.create(bytesToNumberLE(hash));
  return Point.BASE.multiplyUnsafe(S).subtract(A.multiplyUnsafe(k)).toHex() === R;
}
function signatureFault({ signature, ...body }) {
  const key = body.offer.operator_key;
  if (!key) return void 0;
  if (!signature) return "the offer names a key, but a receipt is not signed";
  if (isWeak(key)) return "the offer's key is a weak one, under which no signature counts";
  if (isWeak(signature.slice(0, 64))) {
    return "a receipt's signature has a weak R, so does not count";
  }
  if (ed25519Accepts(key, signature, canonical(body))) return void 0;
  return "a receipt's signature does not hold under the offer's key";
}

// fairdeal/web/protocol/draw-documents.js
var MAX_ENTRIES = 1e6;
var aDrawOffer = anObject(
  {
    entries: aList(aText(128), 2, MAX_ENTRIES),
    count: anInteger(1),
    beacon: (value, path) => demand(value === "quicknet", "expected quicknet", path),
    round: anInteger(1)
  },
  { distinct: (value, path) => demand(value === true, "expected true", path), label: aText(256) }
);
var drawMembers = anObject(
  { format: aText(), offer: aDrawOffer },
  {
    beacon_signature: hexDigits(96),
    winners: aList(anObject({ entry: anInteger(0), name: anyText }))
  }
);
function aDraw(draw2) {
  drawMembers(draw2, "$");
  const { offer, beacon_signature: signature, winners } = draw2;
  const mostWinners = offer.distinct ? new Set(offer.entries).size : offer.entries.length;
  anInteger(1, mostWinners)(offer.count, "$.offer.count");
  demand(!winners || signature, "winners without a beacon_signature", "$");
  demand(!signature || winners, "a beacon_signature without winners", "$");
}

// fairdeal/web/protocol/piles.js
function withPileDefaults(piles) {
  if (!isJsonObject(piles)) return piles;
  return { ...piles, table: piles.table ?? 0, stock: piles.stock ?? 0 };
}
function positionCount({ seats: seats2, table: table2, stock }) {
  return seats2.reduce((sum, size) => sum + size, table2 + stock);
}
function layOut({ seats: seats2, table: table2, stock }) {
  const layout = [];
  const append = (size, owner) => {
    const start = layout.at(-1)?.end ?? 0;
    layout.push({ start, end: start + size, owner });
  };
  seats2.forEach((size, seat) => append(size, seat));
  append(table2, "table");
  append(stock);
  return layout;
}
function pileAt(layout, position) {
  return layout.find(({ end }) => position < end);
}
function dealtByPile(layout, positions, before) {
  const dealt = new Map(before);
  for (const position of positions) {
    const pile2 = pileAt(layout, position);
    if (pile2) dealt.set(pile2, Math.max(dealt.get(pile2) ?? 0, position - pile2.start + 1));
  }
  return dealt;
}
function totalDealt(dealt) {
  return [...dealt.values()].reduce((sum, count) => sum + count, 0);
}
function recipientName(to) {
  return to === "table" ? "the table" : `seat ${to}`;
}

// fairdeal/web/protocol/private-documents.js
var MAX_POSITION = 4095;
var somePiles = anObject({
  seats: aList(anInteger(0), 1, 64),
  table: anInteger(0),
  stock: anInteger(0)
});
var aPrivateOffer = anObject(
  { commitment: aHash, deck: aDeck, piles: somePiles },
  { reveal: (value, path) => demand(value === true, "expected true", path), ...SHARED_TERMS }
);
var aRecipient = (value, path) => {
  const fits = value === "table" || Number.isInteger(value) && value >= 0;
  demand(fits, `expected a seat's number or "table"`, path);
};
var aProof = anObject({
  number: (value, path) => {
    const fits = typeof value === "string" && /^[0-9]{4}$/.test(value);
    demand(fits, "expected a text of four digits", path);
  },
  salt: aHash,
  by_slot: aList(aHash),
  by_card: aList(aHash)
});
var aDealtCard = anObject(
  { position: anInteger(0), to: aRecipient },
  { card: anyText, proof: aProof }
);
var receiptMembers2 = anObject(
  { format: aText(), offer: aPrivateOffer },
  {
    player_seeds: aList(aSeed, 1),
    cards: aList(aDealtCard, 1),
    end: anObject({ card_count: anInteger(0), ended: anEnding }),
    master: aHash,
    play: anyObject,
    signature: hexDigits(128)
  }
);
var someSeenCards = aList(
  anObject({ position: anInteger(0, MAX_POSITION), to: aRecipient }, { card: anyText })
);
var aPrivateTicket = anObject(
  { format: aText(), game_id: aHash, seed: aSeed, seat: anInteger(0) },
  { seen: someSeenCards, ...SITTING_MEMBERS }
);
function aPrivateReceipt(receipt) {
  receiptMembers2(receipt, "$");
  const { offer, player_seeds: seeds, cards, end, master, play } = receipt;
  const size = labelsOf(offer).length;
  const positions = positionCount(offer.piles);
  const seatCount = offer.piles.seats.length;
  const pilesFit = positions >= 1 && positions <= size;
  demand(pilesFit, `the piles must hold 1 to ${size} cards in all`, "$.offer.piles");
  checkSharedRules(receipt, seatCount);
  demand(!cards || seeds, "cards without player_seeds", "$");
  demand(!master || end, "a master without an end", "$");
  demand(!play || end, "play without an end", "$");
  demand(!play || offer.game, "play without a game in the offer", "$");
  if (end) anInteger(0, positions)(end.card_count, "$.end.card_count");
  cards?.forEach(({ position, to, card, proof }, index) => {
    const path = `$.cards[${index}]`;
    anInteger(0, positions - 1)(position, `${path}.position`);
    if (to !== "table") anInteger(0, seatCount - 1)(to, `${path}.to`);
    if (!proof) return;
    demand(card !== void 0, "a proof without a card", path);
    anInteger(0, size - 1)(Number(proof.number), `${path}.proof.number`);
  });
}

// fairdeal/web/protocol/versions.js
var isPrivateReceipt = (receipt) => receipt.format === PRIVATE_RECEIPT_FORMAT;
var isPrivateTicket = (ticket) => ticket.format === PRIVATE_TICKET_FORMAT;
var isDraw = (document2) => document2.format === DRAW_FORMAT;
var endsTheGame = (receipt) => "reveal" in receipt || "end" in receipt;
var SHAPES = {
  [RECEIPT_FORMAT]: aReceipt,
  [PRIVATE_RECEIPT_FORMAT]: aPrivateReceipt,
  [DRAW_FORMAT]: aDraw,
  [TICKET_FORMAT]: aTicket,
  [PRIVATE_TICKET_FORMAT]: aPrivateTicket
};
var FORMATS = {
  receipt: [RECEIPT_FORMAT, PRIVATE_RECEIPT_FORMAT, DRAW_FORMAT],
  ticket: [TICKET_FORMAT, PRIVATE_TICKET_FORMAT]
};
function readDocument({ value, fault }, noun) {
  const stated = formatOf(value);
  const known = FORMATS[noun];
  if (typeof stated !== "string") {
    const names = known.map((name) => `"${name}"`).join(" or ");
    throw new UnreadableError(`not a ${noun}, which is an object with "format": ${names}`);
  }
  if (fault) throw new UnreadableError(fault);
  if (known.includes(stated)) {
    SHAPES[stated](value, "$");
    return value;
  }
  if (stated === DRAW_FORMAT) throw new UnreadableError("a draw, given as a ticket");
  if (FORMATS.ticket.includes(stated)) throw new UnreadableError("a ticket, given as a receipt");
  if (FORMATS.receipt.includes(stated)) throw new UnreadableError("a receipt, given as a ticket");
  throw new UnreadableError(
    `an unknown version ${excerpt(stated)}: this verifier reads ${known.join(" and ")}`
  );
}
function readReceiptOrDraw({ value, fault }) {
  if (!isJsonObject(value) || Object.keys(value).sort().join() !== "game_id,receipt") {
    return readDocument({ value, fault }, "receipt");
  }
  const receipt = readDocument({ value: value.receipt, fault }, "receipt");
  const id = idOf(receipt.offer);
  demand(value.game_id === id, `expected the receipt's game id, ${id}`, "$.game_id");
  return receipt;
}
function readReceipt(text) {
  const document2 = readReceiptOrDraw(parseWhole(text));
  if (isDraw(document2)) throw new UnreadableError("a draw, given as a receipt");
  return document2;
}
function anyTicket(value, path) {
  if (formatOf(value) === PRIVATE_TICKET_FORMAT) aPrivateTicket(value, path);
  else aTicket(value, path);
}

// fairdeal/web/protocol/player-steps.js
var MAX_TYPED_PART = 223;
var PLAYER_CLASSES = /* @__PURE__ */ new Map([
  [RECEIPT_FORMAT, "Player"],
  [PRIVATE_RECEIPT_FORMAT, "PrivatePlayer"]
]);
var ObjectionError = class extends Error {
  name = "ObjectionError";
};
var OrderError = class extends Error {
  name = "OrderError";
};
function unguessableSeed(typed, wasUsed) {
  aSeed(typed, "$.seed");
  const characters = [...typed];
  if (characters.length >= SHORTEST_SAFE_SEED && !wasUsed) return typed;
  return `${characters.slice(0, MAX_TYPED_PART).join("")}:${randomDigits()}`;
}
function chooseSeed(typed, sealed) {
  const random = randomDigits();
  let seed = typed ?? random;
  aSeed(seed, "$.seed");
  if (!sealed) return { seed };
  if (typeof typed === "string") {
    if ([...typed].length > MAX_TYPED_PART) {
      throw new UnreadableError("a seed that is sealed may have at most 223 characters");
    }
    seed = `${typed}:${random}`;
  }
  return { seed, seal: digest(seed) };
}
function readValue(input) {
  const { value, fault } = parseWhole(textOf(input));
  if (fault) throw new UnreadableError(fault);
  return value;
}
function sealOf({ seat, seal }) {
  if (seal === void 0 || seat === void 0) {
    throw new OrderError("only a player created with sealed: true has a seal");
  }
  return { seat, hash: seal };
}
function compareTerms(offer, terms) {
  for (const [name, expected] of Object.entries(terms)) {
    if (canonical(offer[name] ?? null) === canonical(expected)) continue;
    throw new ObjectionError(`the offer differs in "${name}" from the game that you joined`);
  }
}
function readKeys(key) {
  if (key === void 0 || key === null) return void 0;
  const keys = [key].flat().map((one) => typedHash(one, "a key"));
  if (keys.length === 0) throw new UnreadableError("`key` is an empty list, so no offer can match");
  return keys;
}
function readOffer({ game_id: accepted, seat, seal }, text, { format, keys }) {
  const receipt = readDocument(parseWhole(text), "receipt");
  if (isDraw(receipt)) throw new UnreadableError("a draw, given as a receipt");
  if (receipt.format !== format) {
    const [needed, used] = [PLAYER_CLASSES.get(receipt.format), PLAYER_CLASSES.get(format)];
    throw new UnreadableError(
      `this is a ${receipt.format} offer, which needs a ${needed}, not a ${used}`
    );
  }
  const { offer } = receipt;
  if (keys && !keys.some((key) => key === offer.operator_key)) {
    throw new ObjectionError("the offer is not under the expected key");
  }
  const fault = signatureFault(receipt);
  if (fault) throw new ObjectionError(fault);
  const id = idOf(offer);
  if (accepted !== void 0 && accepted !== id) {
    throw new ObjectionError("a second offer for the same seed");
  }
  if (accepted === void 0 && (receipt.player_seeds || endsTheGame(receipt))) {
    throw new ObjectionError("this game has already begun");
  }
  const sealedAtSeat = offer.seals?.find((entry) => entry.seat === seat)?.hash;
  if ((seal || offer.seals) && (!seal || sealedAtSeat !== seal)) {
    throw new ObjectionError("the offer does not hold this player's seal at this player's seat");
  }
  return { id, offer };
}
function asObjection(error) {
  if (!(error instanceof UnreadableError)) return error;
  return new ObjectionError(`the receipt cannot be read: ${error.message}`);
}
function readOwnReceipt(text, expectedId) {
  let receipt;
  try {
    receipt = readReceipt(text);
  } catch (error) {
    throw asObjection(error);
  }
  const id = idOf(receipt.offer);
  if (id !== expectedId) throw new ObjectionError(`the receipt is for another game, ${id}`);
  const fault = signatureFault(receipt);
  if (fault) throw new ObjectionError(fault);
  return receipt;
}
function authenticOf(texts, id) {
  return texts.flatMap((text) => {
    try {
      return [{ text, receipt: readOwnReceipt(text, id) }];
    } catch (error) {
      if (error instanceof ObjectionError) return [];
      throw error;
    }
  });
}

// fairdeal/web/protocol/saved-documents.js
var PLAYER_FORMAT = "fairdeal-player/1";
var PRIVATE_PLAYER_FORMAT = "fairdeal-player/2";
var SITTING_FORMAT = "fairdeal-sitting/1";
function demandFormat(value, format, noun) {
  if (formatOf(value) === format) return;
  throw new UnreadableError(`not a saved ${noun}, which has "format": "${format}"`);
}
var SEED_MEMBERS = { seal: aHash, game_id: aHash, ...SITTING_MEMBERS };
var playerMembers = anObject(
  { format: anyText, seed: aSeed },
  {
    ...SEED_MEMBERS,
    seat: anInteger(0),
    dealt_to: aBoolean,
    hand_size: anInteger(1),
    seen: someSeenHands
  }
);
var privatePlayerMembers = anObject(
  { format: anyText, seed: aSeed, seat: anInteger(0) },
  { ...SEED_MEMBERS, receipts: aList(anyText), seen: someSeenCards }
);
function checkAccepted({ game_id, after, time }, hasHistory, path) {
  const hasAccepted = hasHistory || after || time !== void 0;
  demand(game_id || !hasAccepted, "an accepted offer without a game_id", path);
}
function aSavedPlayer(state, path) {
  demandFormat(state, PLAYER_FORMAT, "player");
  playerMembers(state, path);
  demand(!state.seal || state.seat !== void 0, "a sealed player needs a seat", path);
  demand(!state.seen || state.seat !== void 0, "seen without a seat", path);
  checkAccepted(state, state.dealt_to || state.hand_size || state.seen?.length, path);
}
function aSavedPrivatePlayer(state, path) {
  demandFormat(state, PRIVATE_PLAYER_FORMAT, "private player");
  privatePlayerMembers(state, path);
  checkAccepted(state, state.receipts?.length || state.seen?.length, path);
  state.seen?.forEach(({ position }, index, seen) => {
    const rises = index === 0 || position > seen[index - 1].position;
    demand(rises, "the positions must rise", `${path}.seen[${index}].position`);
  });
}
function anySavedPlayer(value, path) {
  if (formatOf(value) === PRIVATE_PLAYER_FORMAT) aSavedPrivatePlayer(value, path);
  else aSavedPlayer(value, path);
}
var aSavedGame = anObject(
  { ticket: anyTicket, receipts: aList(anyText) },
  { outcome: oneOf("finished", "left", "dropped"), protested: aBoolean }
);
var sittingMembers = anObject(
  { format: anyText, max_dropped: anInteger(0) },
  {
    keys: aList(aHash),
    games: aList(aSavedGame),
    redeal_allowed: aBoolean,
    player: anySavedPlayer
  }
);
function aSavedSitting(state, path) {
  demandFormat(state, SITTING_FORMAT, "sitting");
  sittingMembers(state, path);
  const ids = /* @__PURE__ */ new Set();
  state.games?.forEach(({ ticket, outcome }, index, games2) => {
    const place = `${path}.games[${index}]`;
    demand(!ids.has(ticket.game_id), "this game is listed twice", place);
    demand(outcome || index === games2.length - 1, "only the last game may lack an outcome", place);
    ids.add(ticket.game_id);
  });
  const accepted = state.player?.game_id;
  demand(!accepted || ids.has(accepted), "its game is not in the sitting", `${path}.player`);
}
function ticketOfSaved({ format, game_id, seed, seat, seen, after, time }) {
  const isPrivate = format === PRIVATE_PLAYER_FORMAT;
  const ticket = {
    format: isPrivate ? PRIVATE_TICKET_FORMAT : TICKET_FORMAT,
    game_id,
    seed,
    seat,
    seen: seen?.length ? seen : void 0,
    after,
    time
  };
  return JSON.parse(JSON.stringify(ticket));
}

// fairdeal/web/protocol/player.js
var someOpenTerms = anObject({}, { deck: aDeck, deal: aDeal });
var Player = class _Player {
  #state;
  #sitting;
  /**
   * @param {unknown} saved
   * @param {import("./player-steps.js").SittingLink} [sitting]
   */
  constructor(saved, sitting) {
    const state = readValue(saved);
    aSavedPlayer(state, "$");
    this.#state = state;
    this.#sitting = sitting;
  }
  /** @param {{seed?: string | null, seat?: number | null, sealed?: boolean}} [choices] */
  static async create(choices = {}) {
    checkOptions(choices, ["seed", "seat", "sealed"]);
    const { seed, seat, sealed = false } = choices;
    const chosen = chooseSeed(seed, sealed);
    return new _Player({ format: PLAYER_FORMAT, ...chosen, seat: seat ?? void 0 });
  }
  /** @param {unknown} saved what `toJSON` gave, or its JSON text */
  static restore(saved) {
    return new _Player(saved);
  }
  /**
   * All that `restore` needs. It holds the seed, so it stays on the player's device.
   * @returns {SavedPlayer}
   */
  toJSON() {
    return structuredClone(this.#state);
  }
  /** What a sealed player hands in before the offer. */
  seal() {
    return sealOf(this.#state);
  }
  /**
   * Check an offer and return the ticket. Store it before sending the seed.
   * @param {unknown} offerReceipt a value or its JSON text
   * @param {{deck?: string | readonly string[] | null, deal?: import("./documents.js").Deal | null,
   *   key?: import("./player-steps.js").ExpectedKey}} [expected] never taken from the offer itself
   */
  async accept(offerReceipt, expected = {}) {
    checkOptions(expected, ["deck", "deal", "key"]);
    const { deck, deal, key } = expected;
    const keys = readKeys(key);
    const terms = readValue({ deck: deck ?? void 0, deal: deal ?? void 0 });
    someOpenTerms(terms, "$");
    const text = textOf(offerReceipt);
    const take = async () => {
      const { id, offer } = readOffer(this.#state, text, { format: RECEIPT_FORMAT, keys });
      compareTerms(offer, terms);
      const fault = !terms.deck && deckFault(offer.deck);
      if (fault) throw new ObjectionError(`the offer's cards are not whole decks: ${fault}`);
      if (this.#state.game_id === void 0) {
        const accepted = { ...this.#state, game_id: id };
        const added = this.#sitting?.admit(ticketOfSaved(accepted), text, offer.operator_key);
        this.#state = { ...accepted, ...added };
      }
      const { seat } = this.#state;
      if (offer.deal && seat !== void 0 && seat < offer.deal.seats) {
        this.#state.dealt_to = true;
        this.#state.hand_size = offer.deal.cards;
      }
      return this.ticket;
    };
    return this.#sitting ? this.#sitting.inTurn(take) : take();
  }
  /** @returns {Ticket} */
  get ticket() {
    if (this.#state.game_id === void 0) throw new OrderError("accept an offer first");
    return ticketOfSaved(this.#state);
  }
  /** The id of the accepted offer, or undefined before `accept`. */
  get gameId() {
    return this.#state.game_id;
  }
  get seed() {
    return this.ticket.seed;
  }
  /**
   * Note this seat's opening cards of hand `n`, and return the ticket to store again.
   * @param {number} n
   * @param {string[]} cards
   */
  see(n, cards) {
    const { game_id: id, seen = [] } = this.ticket;
    if (!this.#state.dealt_to) {
      throw new OrderError("the offer deals no cards to this player's seat");
    }
    const noted = readValue([...seen, { n, cards }]);
    someSeenHands(noted, "$.seen");
    const size = this.#state.hand_size ?? (seen[0]?.cards ?? cards).length;
    if (cards.length !== size) {
      throw new UnreadableError(
        `only opening cards can be noted, not a board or a later card: the offer deals ${size} to this seat, and this is ${cards.length}`
      );
    }
    const due = seen.length + 1;
    if (n === due) this.#state.seen = noted;
    else if (n > due || canonical(seen[n - 1].cards.sort()) !== canonical([...cards].sort())) {
      this.#sitting?.protest(id);
      throw new ObjectionError(`hand ${due} was due, but new cards were shown as hand ${n}`);
    }
    this.#sitting?.note(this.ticket);
    return this.ticket;
  }
};

// fairdeal/web/protocol/report.js
var NOTE_CODES = [
  "no_ticket",
  "unsigned",
  "seed_reused",
  "seed_short",
  "seat_not_noted",
  "after_dropped_deal",
  "cards_hidden"
];
var PARTIAL_CODES = [
  "no_receipt",
  "not_revealed",
  "hand_unbound",
  "hands_missing",
  "no_hands",
  "ended_early",
  "play_not_checked",
  "not_ended",
  "no_cards",
  "cards_missing",
  "card_unproven",
  "card_withheld",
  "not_drawn",
  "announced_late",
  "beacon_not_checked"
];
var WEIGHT_ORDER = ["fail", "partial", "note"];
var WORST_FIRST = ["failed", "unreadable", "partial", "consistent", "verified"];
var CAUSES = /* @__PURE__ */ new WeakMap();
var weightOf = (code2) => NOTE_CODES.includes(code2) ? "note" : PARTIAL_CODES.includes(code2) ? "partial" : "fail";
function newFindings() {
  const raised = [];
  return {
    raised,
    raise: (code2, message2, hand, cause) => void raised.push({ code: code2, message: message2, hand, cause })
  };
}
function sortedOnce(entries, keyOf) {
  if (entries.length < 2) return [...entries];
  const keyed = entries.map((entry) => ({ entry, key: keyOf(entry) }));
  const compare2 = (a, b) => {
    const at = a.key.findIndex((part2, index) => part2 !== b.key[index]);
    return at < 0 ? 0 : a.key[at] < b.key[at] ? -1 : 1;
  };
  return keyed.sort(compare2).filter((item, index) => index === 0 || compare2(keyed[index - 1], item) !== 0).map(({ entry }) => entry);
}
function gameReport(id, hands, raised, { signed, witnessed }) {
  const strangers = raised.some(({ code: code2 }) => code2 === "unexpected_key");
  const weighed = raised.map(({ code: code2, message: message2, hand = null, weight = weightOf(code2), cause }) => {
    const followsFromSigned = code2 !== "signature_invalid" && !code2.startsWith("unexpected_");
    const evidence = weight === "fail" && signed && !strangers && followsFromSigned;
    const finding2 = { code: code2, weight, hand, evidence, message: message2 };
    if (cause) CAUSES.set(finding2, cause);
    return finding2;
  });
  const findings = sortedOnce(weighed, ({ weight, hand, code: code2, message: message2 }) => [
    WEIGHT_ORDER.indexOf(weight),
    hand ?? 0,
    code2,
    message2
  ]);
  let verdict = witnessed ? "verified" : "consistent";
  if (findings[0]?.weight === "partial") verdict = "partial";
  if (findings[0]?.weight === "fail") verdict = "failed";
  return { game_id: id, verdict, hands, findings };
}
function wholeReport(games2, refusals, anyReceipt) {
  const verdicts = new Set(games2.map((game) => game.verdict));
  if (refusals.length > 0 || !anyReceipt) verdicts.add("unreadable");
  return {
    verdict: WORST_FIRST.find((verdict) => verdicts.has(verdict)) ?? "unreadable",
    games: sortedOnce(games2, (game) => [game.game_id]),
    unreadable: sortedOnce(refusals, ({ source, message: message2 }) => [source, message2])
  };
}

// fairdeal/web/protocol/pool.js
function addToGroup(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
function distinctValues(values) {
  const present = values.filter((value) => value !== void 0);
  return sortedOnce(present, (value) => [canonical(value)]);
}
function poolOf(receipts) {
  const { offer } = receipts[0];
  const stated = /* @__PURE__ */ new Map();
  const proofs = [];
  for (const { hands, player_seeds: seeds } of receipts) {
    if (!hands || !seeds) continue;
    const playerSeed = playerSeedOf(offer, seeds);
    for (const { proof, ...hand } of hands) {
      addToGroup(stated, hand.n, { hand, playerSeed });
      if (proof) proofs.push({ n: hand.n, seed: hand.seed, proof });
    }
  }
  const byNumber = /* @__PURE__ */ new Map();
  for (const [n, all] of [...stated].sort(([a], [b]) => a - b)) {
    const distinct = sortedOnce(all, ({ hand, playerSeed }) => [canonical(hand), playerSeed]);
    for (const { hand, playerSeed } of distinct) {
      const expected = dealOut(offer, n, deckOf(offer, hand, playerSeed));
      addToGroup(byNumber, n, { hand, playerSeed, expected });
    }
  }
  const statements = [...byNumber.values()].flat();
  const reveals = distinctValues(receipts.map((receipt) => receipt.reveal));
  const seedLists = distinctValues(receipts.map((receipt) => receipt.player_seeds));
  const highest = statements.at(-1)?.hand.n ?? 0;
  const last = reveals.reduce((most, reveal) => Math.max(most, reveal.hand_count), highest);
  return { offer, seedLists, reveals, statements, byNumber, proofs: distinctValues(proofs), last };
}

// fairdeal/web/protocol/tree.js
var leafHash = (leaf) => sha256OfText(`\0${leaf}`);
var NODE_BYTES = Uint8Array.of(1, ...new Uint8Array(64));
function nodeHash(left, right) {
  NODE_BYTES.set(left, 1);
  NODE_BYTES.set(right, 33);
  return sha2562(NODE_BYTES);
}
var handSeed = (master, n) => digest(`${master}:${n}`);
function handSeeds(master, capacity) {
  return Array.from({ length: capacity }, (_, index) => handSeed(master, index + 1));
}
var Tree = class {
  #levels;
  /**
   * Pairing from the left, and carrying an odd node up as it is, builds the RFC's tree.
   * @param {string[]} leaves
   */
  constructor(leaves) {
    let level = leaves.map(leafHash);
    this.#levels = [level];
    while (level.length > 1) {
      const pairs = [];
      for (let at = 0; at < level.length; at += 2) pairs.push(level.slice(at, at + 2));
      level = pairs.map(([left, right]) => right ? nodeHash(left, right) : left);
      this.#levels.push(level);
    }
    this.root = toHex(level[0]);
  }
  /**
   * A leaf's siblings, from the leaf up. A node that was carried up has none at that level.
   * @param {number} index
   */
  proof(index) {
    const siblings = this.#levels.map((level, height) => level[index >> height ^ 1]);
    return siblings.filter((sibling) => sibling !== void 0).map(toHex);
  }
};
function provesLeaf(tree, leaf, proof) {
  let node = leafHash(leaf.text);
  let used = 0;
  for (let index = leaf.index, last = tree.leafCount - 1; last > 0; index >>= 1, last >>= 1) {
    const odd = index % 2 === 1;
    if (!odd && index === last) continue;
    if (used === proof.length) return false;
    const sibling = fromHex(proof[used++]);
    node = odd ? nodeHash(sibling, node) : nodeHash(node, sibling);
  }
  return used === proof.length && toHex(node) === tree.root;
}
function proofHolds(offer, { n, seed }, proof) {
  const tree = { root: offer.seed_root, leafCount: offer.capacity };
  return provesLeaf(tree, { index: n - 1, text: seed }, proof);
}

// fairdeal/web/protocol/checks.js
var TYPING_SLIP = "a typing slip could be the cause";
function checkReveals({ offer, reveals, statements }, raise) {
  const masters = [...new Set(reveals.map((reveal) => reveal.master))];
  for (const master of masters.slice(0, 2)) {
    const seeds = handSeeds(master, offer.capacity);
    if (digest(master) !== offer.commitment) {
      raise("commitment_mismatch", "the revealed master is not the one that was committed to");
    }
    if (new Tree(seeds).root !== offer.seed_root) {
      raise("seed_root_mismatch", "the revealed master does not give the offer's seed root");
    }
    for (const { hand } of statements) {
      if (hand.seed === seeds[hand.n - 1]) continue;
      raise("hand_seed_mismatch", "the revealed master gives this hand another seed", hand.n);
    }
  }
  for (const { ended } of reveals) {
    if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
  }
}
function checkProofs({ offer, proofs }, raise) {
  for (const { proof, ...hand } of proofs) {
    if (proofHolds(offer, hand, proof)) continue;
    raise("proof_invalid", "the proof does not tie this hand's seed to the offer", hand.n);
  }
}
function checkSeeds({ offer: { seals = [] }, seedLists }, raise) {
  const hashes = new Set(seals.map((seal) => seal.hash));
  for (const seeds of seedLists) {
    const listed = seeds.map(digest);
    for (const hash of listed) hashes.add(hash);
    seals.forEach(({ seat, hash }, index) => {
      if (hash !== listed[index]) raise("seal_mismatch", `seat ${seat} sealed another seed`);
    });
  }
  return hashes;
}
function firstDifference(place, expected = [], found = []) {
  for (let at = 0; at < Math.max(expected.length, found.length); at++) {
    if (expected[at] === found[at]) continue;
    const both = `expected ${cardInWords(expected[at])}, found ${cardInWords(found[at])}`;
    return `${place}, ${ordinal(at + 1)} card: ${both}`;
  }
  return void 0;
}
function dealDifference({ hand, expected }) {
  if (!expected.dealt || !hand.dealt) return void 0;
  if (hand.dealer !== expected.dealer) {
    return `dealer: expected seat ${expected.dealer}, found ${hand.dealer}`;
  }
  if (hand.dealt.length !== expected.dealt.length) {
    return `expected cards for ${expected.dealt.length} seats, found ${hand.dealt.length}`;
  }
  for (const [seat, cards] of expected.dealt.entries()) {
    const difference = firstDifference(`seat ${seat}`, cards, hand.dealt[seat]);
    if (difference) return difference;
  }
  return firstDifference("the turned cards", expected.turned, hand.turned);
}
function checkCards({ statements }, raise) {
  const misdealt = /* @__PURE__ */ new Set();
  for (const statement2 of statements) {
    const { n, deck } = statement2.hand;
    const inDeck = firstDifference("the deck", statement2.expected.deck, deck);
    const inDeal = dealDifference(statement2);
    if (inDeck) raise("deck_mismatch", inDeck, n);
    if (inDeal) raise("deal_mismatch", inDeal, n);
    if (inDeck || inDeal) misdealt.add(n);
  }
  return misdealt;
}
function checkConflicts({ seedLists, reveals, byNumber }, raise) {
  if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
  if (reveals.length > 1) raise("conflict", "the receipts hold different reveals");
  for (const [n, versions] of byNumber) {
    if (distinctValues(versions.map(({ hand }) => hand)).length === 1) continue;
    raise("conflict", "this hand is stated in different ways", n);
  }
}
var earliestEnd = ({ reveals }) => reveals.reduce((least, reveal) => Math.min(least, reveal.hand_count), Infinity);
function checkExtent(pool, raise) {
  const { reveals, byNumber, proofs, last } = pool;
  const proven = new Set(proofs.map(({ n }) => n));
  const end = earliestEnd(pool);
  if (reveals.length === 0) raise("not_revealed", "the master has not been revealed");
  if (byNumber.size === 0) raise("no_hands", "no hand is shown");
  for (const n of byNumber.keys()) {
    if (n > end) raise("hand_beyond_end", `the reveal ends the game after hand ${end}`, n);
    if (reveals.length === 0 && !proven.has(n)) {
      raise("hand_unbound", "neither a proof nor a reveal ties this hand to the offer", n);
    }
  }
  const missing = Array.from({ length: last }, (_, at) => at + 1).filter((n) => !byNumber.has(n));
  if (missing.length > 0) raise("hands_missing", `no receipt shows hand ${firstTen(missing)}`);
}
function checkTicketSeeds({ offer: { seals }, seedLists }, tickets, raise) {
  const distinct = sortedOnce(tickets, (t) => [t.seed, t.seat ?? -1, t.typed ? 1 : 0]);
  for (const { seed, seat, typed } of distinct) {
    const own = (seeds) => seals && seat !== void 0 ? seeds.filter((_, at) => seals[at].seat === seat) : seeds;
    const lacking2 = seedLists.find((seeds) => !own(seeds).includes(seed));
    if (!lacking2) continue;
    const both = `${quote(seed)}, but the receipt lists ${own(lacking2).map(quote).join(", ") || "none"}`;
    const message2 = typed ? `you typed the seed ${both}; ${TYPING_SLIP}` : `the ticket holds the seed ${both}`;
    raise("unexpected_seed", message2, void 0, { isSlip: typed });
  }
}
var sameCards = (stated, sortedSeen) => stated?.length === sortedSeen.length && canonical([...stated].sort()) === canonical(sortedSeen);
function checkTickets(pool, tickets, raise) {
  checkTicketSeeds(pool, tickets, raise);
  const { deal } = pool.offer;
  const end = earliestEnd(pool);
  const entries = tickets.flatMap(
    ({ seat = 0, seen = [] }) => seen.map(({ n, cards }) => ({ seat, n, cards: [...cards].sort() }))
  );
  const compared = /* @__PURE__ */ new Set();
  for (const { seat, n, cards } of sortedOnce(entries, (e) => [e.n, e.seat, canonical(e.cards)])) {
    const stated = pool.byNumber.get(n) ?? [];
    if (!deal || seat >= deal.seats) {
      raise("unexpected_cards", `you saw cards at seat ${seat}, to which the offer deals none`, n);
    } else if (n > end) {
      raise("unexpected_cards", `you saw this hand, but the reveal ends after hand ${end}`, n);
    } else if (stated.length > 0) {
      compared.add(n);
      if (stated.some(({ hand }) => !sameCards(hand.dealt?.[seat], cards))) {
        raise("unexpected_cards", `seat ${seat} is shown with other cards than you saw`, n);
      }
    }
  }
  return [...compared];
}

// fairdeal/web/protocol/play.js
var CHECKER_CODES = [
  "illegal_play",
  "score_mismatch",
  "bot_deviation",
  "ended_early",
  "play_not_checked"
];
var SHUFFLE_ONLY = {
  code: "play_not_checked",
  weight: "note",
  message: "only the shuffle was asked for"
};
async function runChecker(checkers2, gameName, record) {
  const code2 = "play_not_checked";
  const name = excerpt(gameName);
  if (!Object.hasOwn(checkers2, gameName)) {
    return [{ code: code2, message: `there is no checker here for the game ${name}` }];
  }
  const raised = [];
  try {
    for (const found of await checkers2[gameName](record)) {
      if (!CHECKER_CODES.includes(found.code)) throw new TypeError(`it raised ${found.code}`);
      raised.push({ code: found.code, message: found.message, hand: found.hand });
    }
  } catch (error) {
    raised.push({ code: code2, message: `the checker for ${name} broke down: ${excerpt(String(error))}` });
  }
  return raised;
}

// fairdeal/web/protocol/private-checks.js
function raiseAt(raise, position, code2, fault) {
  raise(code2, `position ${position}: ${fault}`, void 0, { position });
}
function positionList(positions) {
  const rising = [...positions].sort((a, b) => a - b);
  return `${rising.length === 1 ? "position" : "positions"} ${firstTen(rising)}`;
}
var masterPuts = (label) => label === null ? "a master puts another card there" : `the master puts ${cardInWords(label)} there`;
var hasOtherThan = (values, value) => values.size > (values.has(value) ? 1 : 0);
function checkLabels({ hasFalseMaster, faceUp: faceUp2, labels, masterLabelsBySlot }, raise) {
  if (hasFalseMaster) {
    raise("commitment_mismatch", "the revealed master is not the one that was committed to");
  }
  for (const { position, slot, label, proof, proofHolds: proofHolds2 } of faceUp2) {
    if (proof && !proofHolds2) {
      raiseAt(raise, position, "proof_invalid", "the proof does not tie this card to the offer");
    }
    const mismatch2 = (cause) => raiseAt(
      raise,
      position,
      "card_mismatch",
      `a receipt has ${cardInWords(label)}, but ${cause}`
    );
    const proven = proof && labels[Number(proof.number)];
    if (proof && proven !== label) mismatch2(`its proof is for ${cardInWords(proven)}`);
    if (masterLabelsBySlot && masterLabelsBySlot[slot] !== label) {
      mismatch2(masterPuts(masterLabelsBySlot[slot]));
    }
  }
}
function checkRecipients({ positions, layout }, raise) {
  for (const [position, { recipients }] of positions) {
    const owner = pileAt(layout, position)?.owner;
    if (owner === void 0) continue;
    for (const to of recipients) {
      if (to === owner) continue;
      const both = `it belongs to ${recipientName(owner)}, but went to ${recipientName(to)}`;
      raiseAt(raise, position, "deal_mismatch", both);
    }
  }
}
function checkPrivateConflicts({ seedLists, ends, masters, plays, positions }, raise) {
  if (seedLists.length > 1) raise("conflict", "the receipts list different player seeds");
  if (ends.length > 1) raise("conflict", "the receipts end the game in different ways");
  if (masters.length > 1) raise("conflict", "the receipts hold different masters");
  if (plays.length > 1) raise("conflict", "the receipts record different play");
  for (const [position, { recipients, labels }] of positions) {
    if (recipients.size > 1) {
      raiseAt(raise, position, "conflict", "it goes to different recipients");
    }
    if (labels.size > 1) raiseAt(raise, position, "conflict", "it is shown as different cards");
  }
}
function checkPrivateExtent({ offer, layout, positions, ends, masters, fewestCards }, raise) {
  if (ends.length === 0) raise("not_ended", "no receipt ends the game");
  for (const { ended } of ends) {
    if (ended !== "finished") raise("ended_early", `the operator says that the game was ${ended}`);
  }
  if (offer.reveal && masters.length === 0) {
    raise("not_revealed", "the offer promises the master, which has not been revealed");
  }
  const byPile = dealtByPile(layout, positions.keys());
  const dealt = totalDealt(byPile);
  if (dealt > fewestCards) {
    raise("card_beyond_end", `the end puts the cards dealt at ${fewestCards}, but ${dealt} were`);
  }
  const skipped = [];
  for (const [{ start }, count] of byPile) {
    for (let position = start; position < start + count; position++) {
      if (!positions.has(position)) skipped.push(position);
    }
  }
  const mostCards = ends.reduce((most, end) => Math.max(most, end.card_count), 0);
  if (skipped.length > 0) {
    raise("cards_missing", `no receipt lists ${positionList(skipped)}, which must have been dealt`);
  } else if (positions.size < mostCards) {
    const both = `${mostCards}, but the receipts list ${positions.size}`;
    raise("cards_missing", `the end puts the cards dealt at ${both}`);
  }
}
function checkAnyCards({ layout, positions }, tickets, raise) {
  if (positions.size === 0) {
    raise("no_cards", "no card is listed");
    return;
  }
  const seats2 = new Set(tickets.map((ticket) => ticket.seat));
  const dealt = dealtByPile(layout, positions.keys());
  for (const pile2 of layout) {
    const isTicketsPile = typeof pile2.owner === "number" && seats2.has(pile2.owner);
    if (isTicketsPile && pile2.end > pile2.start && !dealt.has(pile2)) {
      raise("no_cards", `none of the cards of your seat, ${pile2.owner}, is listed`);
    }
  }
}
function checkShown({ positions, masters }, tickets, raise) {
  if (masters.length > 0) return;
  const seats2 = new Set(tickets.map((ticket) => ticket.seat));
  const [unproven, withheld, hidden] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const [position, { recipients, labels, hasProof }] of positions) {
    if (labels.size > 0) {
      if (!hasProof) unproven.add(position);
    } else {
      hidden.add(position);
      if ([...recipients].some((to) => to === "table" || seats2.has(to))) withheld.add(position);
    }
  }
  for (const { position, card } of tickets.flatMap(({ seen = [] }) => seen)) {
    if (card !== void 0 && !positions.get(position)?.hasProof) unproven.add(position);
  }
  if (unproven.size > 0) raise("card_unproven", `no receipt proves ${positionList(unproven)}`);
  if (withheld.size > 0) {
    raise("card_withheld", `dealt to you or the table, but not shown: ${positionList(withheld)}`);
  }
  if (hidden.size > 0) raise("cards_hidden", `still face down: ${positionList(hidden)}`);
}
function seenCardFault({ layout, positions }, { position, to, card }, fromMaster) {
  const pile2 = pileAt(layout, position);
  if (!pile2) return "you saw it dealt, but it is in none of the offer's piles";
  const stated = positions.get(position);
  const sawItGo = `you saw it go to ${recipientName(to)}`;
  if (pile2.owner !== void 0 && pile2.owner !== to) {
    return `${sawItGo}, but it belongs to ${recipientName(pile2.owner)}`;
  }
  if (stated && hasOtherThan(stated.recipients, to)) return `${sawItGo}, but a receipt disagrees`;
  if (card === void 0) return void 0;
  if (stated && hasOtherThan(stated.labels, card)) {
    return `you saw ${cardInWords(card)}, but a receipt has another card`;
  }
  if (fromMaster !== void 0 && fromMaster !== card) {
    return `you saw ${cardInWords(card)}, but ${masterPuts(fromMaster)}`;
  }
  return void 0;
}
function checkPrivateTickets(pool, tickets, raise) {
  const { offer, layout, positions, fewestCards } = pool;
  const fromMaster = pool.masterLabelsByPosition();
  const dealt = dealtByPile(layout, positions.keys());
  const compared = /* @__PURE__ */ new Set();
  for (const { seat, seen = [], typed } of tickets) {
    if (seat >= offer.piles.seats.length) {
      const yours = `you ${typed ? "typed" : "sat at"} seat ${seat}`;
      raise("unexpected_cards", `${yours}, which the offer does not have`, void 0, {
        isSlip: typed
      });
    }
    for (const entry of seen) {
      const { position, card } = entry;
      const fault = seenCardFault(pool, entry, fromMaster?.[position]);
      if (fault) raiseAt(raise, position, "unexpected_cards", fault);
      const isShown = !!fromMaster || !!positions.get(position)?.labels.size;
      if (card !== void 0 && isShown) compared.add(position);
    }
    const seenPositions = seen.map((entry) => entry.position);
    const withSeen = totalDealt(dealtByPile(layout, seenPositions, dealt));
    if (withSeen > totalDealt(dealt) && withSeen > fewestCards) {
      const unlisted = new Set(seenPositions.filter((position) => !positions.has(position)));
      const but = `the end puts the cards dealt at only ${fewestCards}`;
      raise("unexpected_cards", `you saw ${positionList(unlisted)} too, but ${but}`);
    }
  }
  return [...compared].sort((a, b) => a - b);
}
async function checkPlay(pool, hasConflict, { privateCheckers, shuffleOnly }) {
  const { offer, layout, positions, ends, plays } = pool;
  const stockStart = layout[layout.length - 1].start;
  const usesStock = [...positions.keys()].some((position) => position >= stockStart);
  if (!offer.game && !usesStock) return [];
  if (shuffleOnly) return [SHUFFLE_ONLY];
  const code2 = "play_not_checked";
  if (!offer.game) {
    return [
      { code: code2, message: "the offer names no game whose rules say who gets the stock's cards" }
    ];
  }
  if (hasConflict) return [{ code: code2, message: "the receipts conflict, so the play was not checked" }];
  const record = { offer, end: ends[0], play: plays[0], cards: pool.cards() };
  const found = await runChecker(privateCheckers ?? {}, offer.game.name, record);
  return found.map((finding2) => ({ ...finding2, hand: null }));
}
async function checkPrivateGame(pool, tickets, options) {
  const { raised, raise } = newFindings();
  const hashes = checkSeeds(pool, raise);
  checkLabels(pool, raise);
  checkRecipients(pool, raise);
  checkPrivateConflicts(pool, raise);
  checkPrivateExtent(pool, raise);
  checkAnyCards(pool, tickets, raise);
  checkShown(pool, tickets, raise);
  checkTicketSeeds(pool, tickets, raise);
  const compared = checkPrivateTickets(pool, tickets, raise);
  const hasConflict = raised.some(({ code: code2 }) => code2 === "conflict");
  return { raised: raised.concat(await checkPlay(pool, hasConflict, options)), hashes, compared };
}

// fairdeal/web/protocol/locked-deck.js
function shuffle(size, prefix) {
  const numbers = Array.from({ length: size }, (_, number) => number);
  return shuffled(numbers, prefix);
}
function widthOf(size) {
  let width = 1;
  while (width < size) width *= 2;
  return width;
}
function leavesOf(width, { slot, number, salt }) {
  return {
    bySlot: { index: slot, text: `slot:${slot}:${number}:${salt}` },
    byCard: { index: width + number, text: `card:${slot}:${number}:${salt}` }
  };
}
function slotsByPosition(gameId2, playerSeed, size) {
  return shuffle(size, `${gameId2}:${playerSeed}`);
}
var LockedDeck = class {
  #master;
  #width;
  /** @type {Tree | undefined} */
  #builtTree;
  /**
   * @param {string} master
   * @param {number} size
   */
  constructor(master, size) {
    this.#master = master;
    this.#width = widthOf(size);
    this.numbers = shuffle(size, `${master}:cards`);
  }
  get commitment() {
    return this.#tree.root;
  }
  /**
   * @param {number} slot
   * @returns {import("./private-documents.js").Proof}
   */
  proof(slot) {
    const card = this.#card(slot);
    const { bySlot, byCard } = leavesOf(this.#width, card);
    return {
      number: String(card.number).padStart(4, "0"),
      salt: card.salt,
      by_slot: this.#tree.proof(bySlot.index),
      by_card: this.#tree.proof(byCard.index)
    };
  }
  /** @param {number} slot */
  #card(slot) {
    return { slot, number: this.numbers[slot], salt: digest(`${this.#master}:salt:${slot}`) };
  }
  get #tree() {
    this.#builtTree ??= new Tree(this.#leaves());
    return this.#builtTree;
  }
  #leaves() {
    const leaves = new Array(2 * this.#width).fill("none");
    for (const slot of this.numbers.keys()) {
      const { bySlot, byCard } = leavesOf(this.#width, this.#card(slot));
      leaves[bySlot.index] = bySlot.text;
      leaves[byCard.index] = byCard.text;
    }
    return leaves;
  }
};
function cardProofHolds(commitment2, size, slot, proof) {
  const width = widthOf(size);
  const tree = { root: commitment2, leafCount: 2 * width };
  const { bySlot, byCard } = leavesOf(width, { ...proof, slot, number: Number(proof.number) });
  return provesLeaf(tree, bySlot, proof.by_slot) && provesLeaf(tree, byCard, proof.by_card);
}

// fairdeal/web/protocol/private-pool.js
function mergeLabels(agreed, labels) {
  return agreed ? agreed.map((label, at) => label === labels[at] ? label : null) : labels;
}
var PrivatePool = class {
  /** @type {Map<number, Position>} */
  positions = /* @__PURE__ */ new Map();
  /** @type {FaceUpCard[]} */
  faceUp = [];
  /** @type {string[][]} */
  seedLists = [];
  /** @type {import("./private-documents.js").End[]} */
  ends = [];
  /** @type {string[]} */
  masters = [];
  /** @type {Record<string, any>[]} */
  plays = [];
  hasFalseMaster = false;
  /**
   * The label that the masters put in each slot, or null where they differ.
   * @type {(string | null)[] | undefined}
   */
  masterLabelsBySlot;
  #gameId;
  /** @type {Map<string, number[]>} */
  #slotsBySeeds = /* @__PURE__ */ new Map();
  /** @type {Set<string>} */
  #faceUpKeys = /* @__PURE__ */ new Set();
  /**
   * @param {string} gameId
   * @param {PrivateReceipt["offer"]} offer
   */
  constructor(gameId2, offer) {
    this.#gameId = gameId2;
    this.offer = offer;
    this.labels = labelsOf(offer);
    this.layout = layOut(offer.piles);
  }
  /** @param {PrivateReceipt[]} receipts of this game, and validly signed if it has a key */
  add(receipts) {
    for (const { player_seeds: seeds, cards = [] } of receipts) {
      if (!seeds) continue;
      const slots = this.#slotsFor(seeds);
      for (const card of cards) this.#addCard(card, slots[card.position]);
    }
    const known = new Set(this.masters);
    for (const master of distinctValues(receipts.map((receipt) => receipt.master))) {
      if (!known.has(master)) this.#addMaster(master);
    }
    const seedLists = receipts.map((receipt) => receipt.player_seeds);
    this.seedLists = distinctValues([...this.seedLists, ...seedLists]);
    this.ends = distinctValues([...this.ends, ...receipts.map((receipt) => receipt.end)]);
    this.plays = distinctValues([...this.plays, ...receipts.map((receipt) => receipt.play)]);
  }
  /** @param {string[]} seeds */
  #slotsFor(seeds) {
    const key = canonical(seeds);
    let slots = this.#slotsBySeeds.get(key);
    if (!slots) {
      const playerSeed = playerSeedOf(this.offer, seeds);
      slots = slotsByPosition(this.#gameId, playerSeed, this.labels.length);
      this.#slotsBySeeds.set(key, slots);
    }
    return slots;
  }
  /**
   * @param {DealtCard} card
   * @param {number} slot
   */
  #addCard({ position, to, card: label, proof }, slot) {
    let stated = this.positions.get(position);
    if (!stated) {
      stated = { recipients: /* @__PURE__ */ new Set(), labels: /* @__PURE__ */ new Set(), hasProof: false };
      this.positions.set(position, stated);
    }
    stated.recipients.add(to);
    if (label === void 0) return;
    stated.labels.add(label);
    if (proof) stated.hasProof = true;
    const key = canonical([position, slot, label, proof ?? null]);
    if (this.#faceUpKeys.has(key)) return;
    this.#faceUpKeys.add(key);
    const proofHolds2 = proof && cardProofHolds(this.offer.commitment, this.labels.length, slot, proof);
    this.faceUp.push({ position, slot, label, proof, proofHolds: proofHolds2 });
  }
  /** @param {string} master */
  #addMaster(master) {
    const deck = new LockedDeck(master, this.labels.length);
    this.hasFalseMaster ||= deck.commitment !== this.offer.commitment;
    const labels = deck.numbers.map((number) => this.labels[number]);
    this.masterLabelsBySlot = mergeLabels(this.masterLabelsBySlot, labels);
    this.masters.push(master);
  }
  /**
   * The label that the masters put at each position under every seed list, or null where they
   * differ. There is no list unless there are both a master and seeds.
   */
  masterLabelsByPosition() {
    const bySlot = this.masterLabelsBySlot;
    if (!bySlot) return void 0;
    let agreed;
    for (const slots of this.#slotsBySeeds.values()) {
      const labels = slots.map((slot) => bySlot[slot]);
      agreed = mergeLabels(agreed, labels);
    }
    return agreed;
  }
  /** The least `card_count`, which is the one that a card can be beyond. */
  get fewestCards() {
    return this.ends.reduce((least, end) => Math.min(least, end.card_count), Infinity);
  }
  /**
   * The stated positions in rising order, each with its label if it is shown.
   * @returns {import("./private-documents.js").SeenCard[]}
   */
  cards() {
    const fromMaster = this.masterLabelsByPosition();
    const rising = [...this.positions].sort(([a], [b]) => a - b);
    return rising.map(([position, { recipients, labels }]) => {
      const [to] = recipients;
      const [stated] = labels;
      const card = stated ?? fromMaster?.[position];
      return typeof card === "string" ? { position, to, card } : { position, to };
    });
  }
};

// fairdeal/web/protocol/private-player.js
var someTerms = anObject(
  { deck: aDeck, piles: somePiles },
  { game: SHARED_TERMS.game, label: SHARED_TERMS.label }
);
var GapError = class extends Error {
  name = "GapError";
};
function readTerms({ deck, piles, reveal, game, label }) {
  if (!deck || !piles) {
    throw new UnreadableError("accept needs the deck and the piles of the game that you joined");
  }
  const terms = readValue({
    deck,
    piles: withPileDefaults(piles),
    game: game ?? void 0,
    label: label ?? void 0
  });
  someTerms(terms, "$");
  return { ...terms, reveal: !!reveal };
}
function textToKeep(receipt) {
  let text;
  try {
    text = textOf(receipt);
  } catch (error) {
    if (!(receipt instanceof Uint8Array)) throw asObjection(error);
    text = new TextDecoder().decode(receipt).replaceAll("�", "\uDCFF");
  }
  return text.replace(/\p{Surrogate}/gu, (lone) => `\\u${lone.charCodeAt(0).toString(16)}`);
}
function withCardsNoted({ seat, seen = [] }, cards, pool) {
  const noted = new Map(seen.map((entry) => [entry.position, entry]));
  for (const { position, to, card } of cards) {
    if (card === void 0 || noted.get(position)?.card !== void 0) continue;
    if (!pool.positions.get(position)?.hasProof && pool.masters.length === 0) {
      throw new ObjectionError(`position ${position} is shown without a proof`);
    }
    noted.set(position, { position, to, card });
  }
  for (const { position, to } of cards) {
    if (noted.get(position)?.card !== void 0) continue;
    if (to === seat || pileAt(pool.layout, position)?.owner === "table") {
      throw new ObjectionError(`position ${position} went to ${recipientName(to)} face down`);
    }
    noted.set(position, { position, to });
  }
  return [...noted.values()].sort((a, b) => a.position - b.position);
}
var PrivatePlayer = class _PrivatePlayer {
  #state;
  #options;
  /**
   * What the kept receipts state. It is built from them when first needed.
   * @type {PrivatePool | undefined}
   */
  #pool;
  #sitting;
  #inTurn;
  /**
   * @param {unknown} saved
   * @param {Options} options
   * @param {import("./player-steps.js").SittingLink} [sitting]
   */
  constructor(saved, { privateCheckers }, sitting) {
    const state = readValue(saved);
    aSavedPrivatePlayer(state, "$");
    this.#state = state;
    this.#options = { privateCheckers };
    this.#sitting = sitting;
    this.#inTurn = sitting?.inTurn ?? callsInTurn();
  }
  /** @param {{seed?: string | null, seat: number, sealed?: boolean} & Options} choices */
  static async create(choices) {
    checkOptions(choices, ["seed", "seat", "sealed", "privateCheckers"]);
    const { seed, seat, sealed = false, ...options } = choices;
    const chosen = chooseSeed(seed, sealed);
    return new _PrivatePlayer({ format: PRIVATE_PLAYER_FORMAT, ...chosen, seat }, options);
  }
  /**
   * @param {unknown} saved what `toJSON` gave, or its JSON text
   * @param {Options} [options]
   */
  static restore(saved, options = {}) {
    checkOptions(options, ["privateCheckers"]);
    return new _PrivatePlayer(saved, options);
  }
  /** All that `restore` needs. It holds the seed and the cards, so it stays on the device. */
  toJSON() {
    return structuredClone(this.#state);
  }
  /** What a sealed player hands in before the offer. */
  seal() {
    return sealOf(this.#state);
  }
  get seat() {
    return this.#state.seat;
  }
  /** The id of the accepted offer, or undefined before `accept`. */
  get gameId() {
    return this.#state.game_id;
  }
  get seed() {
    return this.ticket.seed;
  }
  /** @returns {PrivateTicket} */
  get ticket() {
    if (this.#state.game_id === void 0) throw new OrderError("accept an offer first");
    return ticketOfSaved(this.#state);
  }
  /** Each position so far, rising, with its `card` once it was face up. */
  get cards() {
    return (this.#state.seen ?? []).map((entry) => ({ ...entry }));
  }
  /** The text of each distinct receipt, protested ones too. */
  get receipts() {
    return [...this.#state.receipts ?? []];
  }
  /**
   * Check an offer and return the ticket. Store the player before sending the seed.
   * @param {unknown} offerReceipt a value or its JSON text
   * @param {Terms & {key?: import("./player-steps.js").ExpectedKey}} expected never taken from the
   *   offer itself
   */
  async accept(offerReceipt, expected) {
    checkOptions(expected, ["deck", "piles", "reveal", "game", "label", "key"]);
    const terms = readTerms(expected);
    const keys = readKeys(expected.key);
    const text = textOf(offerReceipt);
    return this.#inTurn(async () => {
      const { id, offer } = readOffer(this.#state, text, { format: PRIVATE_RECEIPT_FORMAT, keys });
      compareTerms({ reveal: false, ...offer }, terms);
      if (this.seat >= offer.piles.seats.length) {
        throw new ObjectionError(`the offer has no seat ${this.seat}`);
      }
      if (this.#state.game_id === void 0) {
        const accepted = { ...this.#state, game_id: id, receipts: [text] };
        const added = this.#sitting?.admit(ticketOfSaved(accepted), text, offer.operator_key);
        this.#state = { ...accepted, ...added };
      }
      return this.ticket;
    });
  }
  /**
   * Keep and check a receipt, note its cards and return the ticket. Store the player afterwards,
   * even if this rejects.
   * @param {unknown} receipt a value or its JSON text
   */
  receive(receipt) {
    return this.#take(receipt, { isCatchingUp: false });
  }
  /**
   * As `receive`, for the seat's receipt so far. A gap that remains is an objection.
   * @param {unknown} receipt
   */
  catchUp(receipt) {
    return this.#take(receipt, { isCatchingUp: true });
  }
  /**
   * Keep and check a receipt in its turn, and tell the sitting whatever came of it.
   * @param {unknown} given
   * @param {{isCatchingUp: boolean}} how
   */
  async #take(given, how) {
    const text = textToKeep(given);
    return this.#inTurn(async () => {
      const id = this.ticket.game_id;
      const kept = this.#state.receipts ??= [];
      if (!kept.includes(text)) kept.push(text);
      try {
        await this.#check(text, how);
      } catch (error) {
        if (error instanceof ObjectionError) this.#sitting?.protest(id);
        throw error;
      } finally {
        this.#sitting?.note(this.ticket);
        await this.#sitting?.file(id, text);
      }
      return this.ticket;
    });
  }
  /**
   * Steps 4 to 8.
   * @param {string} text
   * @param {{isCatchingUp: boolean}} how
   */
  async #check(text, { isCatchingUp }) {
    const { ticket } = this;
    const id = ticket.game_id;
    const receipt = (
      /** @type {PrivateReceipt} */
      readOwnReceipt(text, id)
    );
    if (this.#pool) this.#pool.add([receipt]);
    else {
      const kept = authenticOf(this.receipts, id).map((one) => one.receipt);
      this.#pool = new PrivatePool(id, receipt.offer);
      this.#pool.add(kept.filter(isPrivateReceipt));
    }
    const pool = this.#pool;
    const { raised } = await checkPrivateGame(pool, [ticket], this.#options);
    const failure = raised.find(({ code: code2 }) => weightOf(code2) === "fail");
    if (failure) throw new ObjectionError(failure.message);
    const seen = withCardsNoted(ticket, receipt.cards ?? [], pool);
    const gap = raised.find(({ code: code2 }) => code2 === "cards_missing");
    if (gap && isCatchingUp) throw new ObjectionError(`a card was skipped: ${gap.message}`);
    if (seen.length > 0) this.#state.seen = seen;
    if (gap) throw new GapError(`${gap.message}; ask for this seat's receipt so far`);
  }
};

// fairdeal/web/protocol/beacon.js
var CHAIN_HASH = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
var FIRST_ROUND_SECONDS = 1692803367;
var PERIOD_SECONDS = 3;
function dueTime(round) {
  return 1e3 * (FIRST_ROUND_SECONDS + PERIOD_SECONDS * (round - 1));
}
function randomnessOf(signature) {
  return toHex(sha2562(fromHex(signature)));
}
function readRound(copy, path) {
  anyObject(copy, path);
  const { round, signature, randomness } = copy;
  anInteger(1, Number.MAX_SAFE_INTEGER)(round, `${path}.round`);
  if (randomness !== void 0) aHash(randomness, `${path}.randomness`);
  if (signature === void 0) {
    demand(randomness, "expected a signature or a randomness", path);
    return { round, randomness };
  }
  hexDigits(96)(signature, `${path}.signature`);
  const derived = randomnessOf(signature);
  const agree2 = randomness === void 0 || randomness === derived;
  demand(agree2, "the randomness is not the hash of the signature", path);
  return { round, signature, randomness: derived };
}
function readRounds(copies) {
  const rounds = /* @__PURE__ */ new Map();
  for (const [index, copy] of copies.entries()) {
    const known = readRound(copy, `rounds[${index}]`);
    const earlier = rounds.get(known.round);
    if (earlier && earlier.randomness !== known.randomness) {
      throw new UnreadableError(`two copies of round ${known.round} differ`);
    }
    rounds.set(known.round, { ...earlier, ...known });
  }
  return rounds;
}

// fairdeal/web/protocol/draw-outcome.js
function outcomeOf(id, { entries, count, distinct }, randomness) {
  const places = entries.map((_, place) => place);
  let order = shuffled(places, `${id}:${randomness}`);
  if (distinct) order = firstOfEachName(order, entries);
  const winners = order.slice(0, count).map((entry) => ({ entry, name: entries[entry] }));
  return { order, winners };
}
function firstOfEachName(order, entries) {
  const firsts = /* @__PURE__ */ new Map();
  for (const entry of order) {
    if (!firsts.has(entries[entry])) firsts.set(entries[entry], entry);
  }
  return [...firsts.values()];
}

// fairdeal/web/protocol/selftest.js
var EXAMPLE_MASTER = "0123456789abcdef".repeat(4);
var TESTS = {
  // These four are NIST's examples for FIPS 180.
  "SHA-256, one block": () => digest("abc") === "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
  "SHA-256, two blocks": () => digest("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq") === "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  "SHA-256, a million letters": () => digest("a".repeat(1e6)) === "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0",
  "SHA-512": () => toHex(sha5122(utf8("abc"))) === "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f",
  // RFC 4231, test case 2.
  "HMAC-SHA-256": () => toHex(hmacSha256(utf8("Jefe"), utf8("what do ya want for nothing?"))) === "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",
  // The worked example of docs/protocol.md, whose first byte is rejected.
  Shuffle() {
    const offer = { commitment: "", capacity: 2, seed_root: "", deck: [..."ABCDE"] };
    const hand = { n: 1, seed: digest(`${EXAMPLE_MASTER}:1`) };
    return deckOf(offer, hand, "lucky 17").join("") === "BAEDC";
  },
  // It has five cards, so that the tree has `none` leaves too.
  "Locked deck": () => new LockedDeck(EXAMPLE_MASTER, 5).commitment === "4e0c39c807a356e60aa4462c27b3497748e76822910c81efcd4a642040d35ad7",
  // The worked example of docs/draw-protocol.md.
  Draw() {
    const offer = { entries: [..."ABCDE"], count: 2, beacon: "quicknet", round: 42 };
    const signature = "95a9f9f5b231b7714de1553105d8ffdf3dcda24cfdb1e689319bccf79a9c8ce430a91b811fbfaf763900bc998b5d686a";
    return outcomeOf(idOf(offer), offer, randomnessOf(signature)).order.join() === "2,1,0,4,3";
  },
  // RFC 8032, section 7.1, test 1, which signs the empty message.
  Ed25519() {
    const key = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";
    const signature = "e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e065224901555fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b";
    return ed25519Accepts(key, signature, "") && !ed25519Accepts(key, signature, "x");
  }
};
async function selfTest() {
  return Object.entries(TESTS).map(([name, passes]) => {
    try {
      return { name, ok: passes() };
    } catch {
      return { name, ok: false };
    }
  });
}

// fairdeal/web/protocol/judging.js
async function checkGamePlay({ offer, last, reveals, statements }, misdealt, options) {
  if (!offer.game) return [];
  if (options.shuffleOnly) return [SHUFFLE_ONLY];
  const hands = statements.filter(({ hand }) => !misdealt.has(hand.n)).map(({ hand, playerSeed }) => ({ hand, playerSeed }));
  const record = { offer, last, revealed: reveals.length > 0, hands };
  return runChecker(options.checkers ?? {}, offer.game.name, record);
}
async function checkVersion1(receipts, tickets, options) {
  const { raised, raise } = newFindings();
  const pool = poolOf(receipts);
  const hashes = checkSeeds(pool, raise);
  checkReveals(pool, raise);
  checkProofs(pool, raise);
  checkConflicts(pool, raise);
  checkExtent(pool, raise);
  const compared = checkTickets(pool, tickets, raise);
  const inPlay = await checkGamePlay(pool, checkCards(pool, raise), options);
  const { offer, seedLists, reveals, statements, byNumber } = pool;
  const shown = { offer, seeds: seedLists[0], reveal: reveals[0], hands: statements, compared };
  const seeds = seedLists.flat();
  return { offer, raised: raised.concat(inPlay), hands: byNumber.size, seeds, hashes, shown };
}
async function checkVersion2(id, receipts, tickets, options) {
  const { offer } = receipts[0];
  const pool = new PrivatePool(id, offer);
  pool.add(receipts);
  const { raised, hashes, compared } = await checkPrivateGame(pool, tickets, options);
  const cards = pool.cards();
  const [seeds, end, master] = [pool.seedLists[0], pool.ends[0], pool.masters[0]];
  const withProof = [...pool.positions].filter(([, { hasProof }]) => hasProof).map(([at]) => at);
  const shownPrivate = { offer, seeds, end, master, cards, withProof, compared };
  const hands = cards.length > 0 ? 1 : 0;
  return { offer, raised, hands, seeds: pool.seedLists.flat(), hashes, shownPrivate };
}
function ticketsThatCount(receipt, tickets) {
  if (!receipt) return tickets;
  return tickets.filter((ticket) => isPrivateTicket(ticket) === isPrivateReceipt(receipt));
}
function withKnownDrops(ticket, others) {
  const saved = ticket.typed && others.find((one) => one.after?.length && one.seed === ticket.seed);
  return saved ? { ...ticket, after: saved.after } : ticket;
}
async function judgeGame(id, given, allTickets, options) {
  const { raised, raise } = newFindings();
  if (given.length === 0) raise("no_receipt", "there is a ticket for this game, but no receipt");
  for (const { fault } of given) if (fault) raise("signature_invalid", fault);
  const kept = given.filter(({ fault }) => !fault).map(({ receipt }) => receipt);
  const tickets = ticketsThatCount(given[0]?.receipt, allTickets);
  const hashed = tickets.map((ticket) => ({
    ...withKnownDrops(ticket, tickets),
    hash: digest(ticket.seed)
  }));
  if (kept.length === 0) return { id, raised, tickets: hashed };
  const checked = isPrivateReceipt(kept[0]) ? await checkVersion2(
    id,
    kept.filter(isPrivateReceipt),
    tickets.filter(isPrivateTicket),
    options
  ) : await checkVersion1(
    /** @type {Receipt[]} */
    kept,
    /** @type {Ticket[]} */
    tickets,
    options
  );
  if (tickets.length === 0) {
    raise("no_ticket", "no ticket shows that the operator's secret was fixed before the seed");
  } else if (!tickets.some(({ own }) => own)) {
    raise(
      "no_ticket",
      "the ticket came with the receipts, so the operator could have put it there"
    );
  }
  const key = checked.offer.operator_key;
  if (!key) {
    raise("unsigned", "the receipt is not signed, so it cannot prove to others who dealt the game");
  }
  if (options.expect && options.expect !== id) {
    const message2 = `expected game ${options.expect}, found ${id}; ${TYPING_SLIP}`;
    raise("unexpected_game", message2, void 0, { isSlip: true });
  }
  if (options.keys?.length && !(key && options.keys.includes(key))) {
    const found = key ? `${key}; ${TYPING_SLIP}` : "none";
    const message2 = `expected key ${options.keys.join(" or ")}, found ${found}`;
    raise("unexpected_key", message2, void 0, { isSlip: !!key });
  }
  return { id, raised: raised.concat(checked.raised), tickets: hashed, checked };
}

// fairdeal/web/protocol/sitting-games.js
function dealtToSeat(checked, seat = 0) {
  if (!checked?.shownPrivate) return !!checked?.hands;
  const { offer, cards } = checked.shownPrivate;
  const onlyWatches = offer.piles.seats[seat] === 0 && offer.piles.stock === 0;
  return cards.some(({ to, card }) => onlyWatches || to === seat && card !== void 0);
}
function factsOf(receipt, isMasterOut) {
  const facts2 = [["seeds", receipt.player_seeds]];
  if (isPrivateReceipt(receipt)) {
    facts2.push(["end", receipt.end], ["master", receipt.master], ["play", receipt.play]);
    for (const { position, to, card, proof } of receipt.cards ?? []) {
      facts2.push([`recipient ${position}`, to], [`card ${position}`, card]);
      if (proof && !isMasterOut) facts2.push(["proof", position]);
    }
  } else {
    facts2.push(["reveal", receipt.reveal]);
    for (const hand of receipt.hands ?? []) facts2.push(["hand", { ...hand, proof: null }]);
  }
  return facts2.filter(([, value]) => value !== void 0).map(canonical);
}
function textsThatAddSomething(all) {
  const isMasterOut = all.some(({ receipt }) => "master" in receipt);
  const known = /* @__PURE__ */ new Set();
  const texts = [];
  for (const { text, receipt } of [...all].reverse()) {
    const facts2 = factsOf(receipt, isMasterOut);
    if (facts2.some((fact) => !known.has(fact))) texts.push(text);
    for (const fact of facts2) known.add(fact);
  }
  return texts.reverse();
}
function claimsToEndTheGame(text) {
  try {
    return endsTheGame(readReceipt(text));
  } catch (error) {
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}
async function judgeEnding({ ticket, receipts: texts }, checkers2) {
  const authentic = authenticOf(texts, ticket.game_id);
  if (!authentic.some(({ receipt }) => endsTheGame(receipt))) return void 0;
  const { raised, checked } = await judgeGame(ticket.game_id, authentic, [ticket], checkers2);
  const hasFailed = raised.some(({ code: code2 }) => weightOf(code2) === "fail");
  const endedEarly = raised.some(({ code: code2 }) => code2 === "ended_early");
  const isClean = !hasFailed && authentic.length === texts.length;
  return {
    wasPlayed: !hasFailed && !endedEarly && dealtToSeat(checked, ticket.seat),
    needed: isClean ? textsThatAddSomething(authentic) : texts
  };
}

// fairdeal/web/protocol/sitting.js
function deepFrozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFrozen);
  return Object.freeze(value);
}
var Sitting = class _Sitting {
  #keys;
  #maxDropped;
  #checkers;
  /**
   * By game id, oldest first. A game is frozen, and replaced when it changes, so `toJSON` need not
   * copy it and a store can tell which games to write.
   * @type {Map<string, SavedGame>}
   */
  #games = /* @__PURE__ */ new Map();
  /** @type {Set<string>} The ids of games that none of their receipts so far has ended. */
  #inProgress = /* @__PURE__ */ new Set();
  #redealAllowed = false;
  /** @type {Player | PrivatePlayer | null} */
  #current = null;
  /** @type {SittingLink} */
  #link = {
    inTurn: callsInTurn(),
    admit: (ticket, offerText, key) => this.#admit(ticket, offerText, key),
    note: (ticket) => this.#update(ticket.game_id, { ticket }),
    protest: (id) => this.#update(id, { protested: true }),
    file: (id, text) => this.#file(id, text)
  };
  /** @param {{keys?: readonly string[] | null, maxDropped?: number} & GameCheckers} [options] */
  constructor(options = {}) {
    checkOptions(options, ["keys", "maxDropped", "checkers", "privateCheckers"]);
    const { keys, maxDropped = 2, checkers: checkers2, privateCheckers } = options;
    anInteger(0, Number.MAX_SAFE_INTEGER)(maxDropped, "maxDropped");
    const typedKeys = [keys ?? []].flat().map((key) => typedHash(key, "a key"));
    this.#keys = [...new Set(typedKeys)].sort();
    this.#maxDropped = maxDropped;
    this.#checkers = { checkers: checkers2, privateCheckers };
  }
  /**
   * @param {unknown} saved what `toJSON` gave, or its JSON text
   * @param {GameCheckers} [checkers]
   */
  static restore(saved, checkers2 = {}) {
    checkOptions(checkers2, ["checkers", "privateCheckers"]);
    const state = readValue(saved);
    aSavedSitting(state, "$");
    const sitting = new _Sitting({ ...checkers2, keys: state.keys, maxDropped: state.max_dropped });
    for (const game of state.games ?? []) sitting.#store(game);
    sitting.#redealAllowed = !!state.redeal_allowed;
    if (state.player) sitting.restorePlayer(state.player);
    return sitting;
  }
  /** All that `restore` needs. It holds seeds and cards, so it stays on the player's device. */
  toJSON() {
    const saved = { format: SITTING_FORMAT, max_dropped: this.#maxDropped };
    if (this.#keys.length > 0) saved.keys = [...this.#keys];
    if (this.#games.size > 0) saved.games = this.#allGames;
    if (this.#redealAllowed) saved.redeal_allowed = true;
    if (this.#current) saved.player = this.#current.toJSON();
    return saved;
  }
  /** @param {Choices} [choices] as for `Player.create` */
  player(choices = {}) {
    return this.#link.inTurn(async () => {
      const player = await Player.create(this.#withSafeSeed(choices));
      return (
        /** @type {Player} */
        this.restorePlayer(player)
      );
    });
  }
  /** @param {Choices & {seat: number}} choices as for `PrivatePlayer.create` */
  privatePlayer(choices) {
    return this.#link.inTurn(async () => {
      const player = await PrivatePlayer.create(this.#withSafeSeed(choices));
      return (
        /** @type {PrivatePlayer} */
        this.restorePlayer(player)
      );
    });
  }
  /** @param {unknown} saved any player's `toJSON`, or its JSON text */
  restorePlayer(saved) {
    const state = readValue(saved);
    const player = state?.format === PRIVATE_PLAYER_FORMAT ? new PrivatePlayer(state, this.#checkers, this.#link) : new Player(state, this.#link);
    if (state.game_id && !this.#games.has(state.game_id)) {
      throw new OrderError("this player's game is not in the sitting");
    }
    this.#current = player;
    return player;
  }
  /** @param {unknown} receipt is filed under its game even if it is false, for `verify` to judge */
  async keep(receipt) {
    const text = textOf(receipt);
    await this.#link.inTurn(async () => {
      const id = idOf(readReceipt(text).offer);
      if (!this.#games.has(id)) throw new ObjectionError(`the receipt is for another game, ${id}`);
      await this.#file(id, text);
    });
  }
  /** Note that the person chose to stop the last game, which then does not count as dropped. */
  leave() {
    this.#closeLastGame("left");
  }
  /** Let one more offer through, although too many deals were dropped. */
  allowRedeal() {
    this.#redealAllowed = true;
  }
  /** The player that was made or restored last, or null. */
  get current() {
    return this.#current;
  }
  /** The ids that the next ticket would list as dropped. */
  get after() {
    const games2 = this.#allGames;
    const lastFinished = games2.map(({ outcome }) => outcome).lastIndexOf("finished");
    const dropped = games2.slice(lastFinished + 1).filter(({ outcome }) => outcome !== "left");
    return dropped.slice(-MAX_AFTER).map(({ ticket }) => ticket.game_id);
  }
  get needsRedeal() {
    return this.after.length > this.#maxDropped && !this.#redealAllowed;
  }
  get dropped() {
    const dropped = this.#allGames.filter(({ outcome }) => outcome === "dropped");
    return dropped.map(({ ticket }) => ticket.game_id);
  }
  get tickets() {
    return this.#allGames.map(({ ticket }) => structuredClone(ticket));
  }
  get receipts() {
    return this.#allGames.flatMap(({ receipts }) => receipts);
  }
  get #allGames() {
    return [...this.#games.values()];
  }
  /** @type {<C extends Choices>(given: C) => Omit<C, "reused">} */
  #withSafeSeed(given) {
    checkOptions(given, ["seed", "seat", "sealed", "reused"]);
    const { reused, ...choices } = given;
    const { seed, sealed } = given;
    if (typeof seed !== "string" || sealed) return choices;
    const wasUsed = reused || this.#allGames.some(({ ticket }) => ticket.seed === seed);
    return { ...choices, seed: unguessableSeed(seed, wasUsed) };
  }
  /** @param {SavedGame} game */
  #store({ ticket, receipts, outcome, protested }) {
    const game = { ticket, receipts, ...outcome && { outcome }, ...protested && { protested } };
    this.#games.set(ticket.game_id, deepFrozen(game));
  }
  /** @type {(id: string) => SavedGame} */
  #game(id) {
    return (
      /** @type {SavedGame} */
      this.#games.get(id)
    );
  }
  /** @type {(id: string, changes: Partial<SavedGame>) => void} */
  #update(id, changes2) {
    this.#store({ ...this.#game(id), ...changes2 });
  }
  /** @param {"left" | "dropped"} outcome */
  #closeLastGame(outcome) {
    const last = this.#allGames.at(-1);
    if (last && !last.outcome) this.#store({ ...last, outcome });
  }
  /** @type {SittingLink["admit"]} */
  #admit(ticket, offerText, key) {
    if (this.#keys.length > 0 && !(key && this.#keys.includes(key))) {
      throw new ObjectionError("the offer is not under one of this sitting's keys");
    }
    if (this.#games.has(ticket.game_id)) {
      throw new ObjectionError("this offer has had a seed already, and a second would be a choice");
    }
    this.#closeLastGame("dropped");
    const { after } = this;
    if (this.needsRedeal) {
      throw new ObjectionError(`too many deals in a row were dropped: ${after.length}`);
    }
    const time = Math.floor(Date.now() / 1e3);
    this.#store({ ticket: { ...ticket, after: [...after], time }, receipts: [offerText] });
    this.#redealAllowed = false;
    return { after, time };
  }
  /** @type {SittingLink["file"]} */
  async #file(id, text) {
    const { receipts } = this.#game(id);
    if (!receipts.includes(text)) this.#update(id, { receipts: [...receipts, text] });
    if (this.#inProgress.has(id) && !claimsToEndTheGame(text)) return;
    const ending = await judgeEnding(this.#game(id), this.#checkers);
    if (!ending) {
      this.#inProgress.add(id);
      return;
    }
    this.#inProgress.delete(id);
    const game = this.#game(id);
    if (!game.protested) this.#update(id, { receipts: ending.needed });
    if (game.ticket.game_id !== this.#allGames.at(-1)?.ticket.game_id) return;
    if (ending.wasPlayed) this.#update(id, { outcome: "finished" });
    else if (game.outcome === "finished") this.#update(id, { outcome: void 0 });
  }
};

// fairdeal/web/protocol/comparing.js
var SHORTEST_UNIQUE_SEED = 32;
function repeated(values) {
  const [once, again] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const value of values) (once.has(value) ? again : once).add(value);
  return again;
}
var keyedCommitment = ({ offer }) => `${offer.commitment}:${offer.operator_key}`;
var hashesOf = ({ checked, tickets }) => [
  .../* @__PURE__ */ new Set([...checked?.hashes ?? [], ...tickets.map(({ hash }) => hash)])
];
var hasUnplayedTicket = ({ checked, tickets }) => !checked?.hands && tickets.some(({ after, seen }) => !after && !seen?.length);
function droppedBefore({ after }, id, unplayed) {
  if (after?.length) {
    const dropped = `the ticket lists ${counted(after.length, "deal")} dropped just before this one`;
    return `${dropped}, so the operator could have waited for a deck that it liked`;
  }
  const others = unplayed.size - (unplayed.has(id) ? 1 : 0);
  if (after || others === 0) return void 0;
  return `you hold a ticket for ${counted(others, "other game")} of which no card is known, so the operator could have waited for a deck that it liked; if such a game was played, give its receipt`;
}
function choicesLeft(ticket, id, { offer }, unplayed) {
  const notes = [];
  if ([...ticket.seed].length < SHORTEST_SAFE_SEED) {
    const message2 = `the ticket's seed has fewer than ${SHORTEST_SAFE_SEED} characters, so the operator could have guessed it`;
    notes.push({ code: "seed_short", message: message2 });
  }
  const hasSeveralSeats = "deal" in offer && !!offer.deal && offer.deal.seats >= 2;
  const isSealed = offer.seals?.some(({ hash }) => hash === ticket.hash);
  if (ticket.seat === void 0 && hasSeveralSeats && !isSealed) {
    const message2 = "the ticket has no seat, so the operator could have chosen one after seeing the deck";
    notes.push({ code: "seat_not_noted", message: message2 });
  }
  const dropped = droppedBefore(ticket, id, unplayed);
  if (dropped) notes.push({ code: "after_dropped_deal", message: dropped });
  return notes;
}
function whoseSeedIsReused({ tickets }, sharedHashes) {
  if (tickets.some(({ hash }) => !sharedHashes.has(hash))) {
    return "another player's seed is in another game too; one new seed is enough";
  }
  const whose = tickets.length > 0 ? "the ticket's" : "a player's";
  return `${whose} seed is in another game too, so the operator may have known it`;
}
function compareOneGame(game, checked, { hashes, commitments: commitments2, unplayed }) {
  const { id, raised, tickets } = game;
  if (commitments2.has(keyedCommitment(checked))) {
    raised.push({ code: "commitment_reused", message: "another game has the same commitment" });
  }
  if (hashesOf(game).some((hash) => hashes.has(hash))) {
    raised.push({ code: "seed_reused", message: whoseSeedIsReused(game, hashes) });
  }
  for (const ticket of tickets) {
    const notes = choicesLeft(ticket, id, checked, unplayed);
    raised.push(...notes);
    if (ticket.own && notes.length === 0 && !hashes.has(ticket.hash)) game.leftNoChoice = true;
  }
}
function traceLostSeeds(games2) {
  const listedIn = /* @__PURE__ */ new Map();
  for (const { id, checked, tickets } of games2) {
    if (tickets.length > 0) continue;
    for (const seed of checked?.seeds ?? []) addToGroup(listedIn, seed, id);
  }
  for (const { raised, tickets } of games2) {
    const finding2 = raised.find(({ code: code2 }) => code2 === "no_receipt");
    const lost = tickets.find(
      ({ seed }) => listedIn.has(seed) && [...seed].length >= SHORTEST_UNIQUE_SEED
    );
    if (!finding2 || !lost) continue;
    const [other] = listedIn.get(lost.seed) ?? [];
    finding2.message += `; its seed turned up in game ${other}, which you never accepted`;
  }
}
function compareGames(games2) {
  const across = {
    hashes: repeated(games2.flatMap(hashesOf)),
    commitments: repeated(
      games2.flatMap(({ checked }) => checked ? keyedCommitment(checked) : [])
    ),
    unplayed: new Set(games2.filter(hasUnplayedTicket).map(({ id }) => id))
  };
  for (const game of games2) if (game.checked) compareOneGame(game, game.checked, across);
  traceLostSeeds(games2);
}

// fairdeal/web/protocol/times.js
var DATE = String.raw`(?<date>\d{4}-\d\d-\d\d)`;
var CLOCK = String.raw`(?<minute>\d\d:\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?`;
var ZONE = String.raw`Z|UTC|(?<zoneHours>[+-]\d\d)(?::?(?<zoneMinutes>\d\d))?`;
var ZONED_TIME = new RegExp(`^${DATE}[T ]${CLOCK} ?(?:${ZONE})$`, "i");
var YEAR_10000 = Date.UTC(1e4, 0);
function parseTime(text) {
  const parts = ZONED_TIME.exec(text.trim())?.groups;
  if (!parts) return NaN;
  const { date, minute, second = "59", zoneHours = "+00", zoneMinutes = "00" } = parts;
  const onTheClock = `${date}T${minute}:${second}`;
  const exists = (/* @__PURE__ */ new Date(`${onTheClock}Z`)).toJSON()?.startsWith(onTheClock);
  return exists ? Date.parse(`${onTheClock}${zoneHours}:${zoneMinutes}`) : NaN;
}
function readAnnounced(announced) {
  const time = announced instanceof Date ? announced.getTime() : parseTime(String(announced));
  if (!Number.isNaN(time)) return time;
  throw new UnreadableError(
    `${excerpt(String(announced))} is not a time with a zone, such as 2027-03-01T19:50+01:00`
  );
}
var hasCalendarDate = (time) => time < YEAR_10000;
function utcText(time) {
  if (!hasCalendarDate(time)) return "a time after the year 9999";
  return `${new Date(time).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

// fairdeal/web/protocol/draw-checks.js
var MAX_NAME_SHOWN = 256;
var described = ({ entry, name }) => `${quote(name.slice(0, MAX_NAME_SHOWN))} (entry ${entry})`;
function winnersDifference(expected, found) {
  if (expected.length !== found.length) {
    return `the number of winners: expected ${expected.length}, found ${found.length}`;
  }
  const at = expected.findIndex(
    ({ entry, name }, index) => entry !== found[index].entry || name !== found[index].name
  );
  if (at < 0) return void 0;
  return `winner ${at + 1}: expected ${described(expected[at])}, found ${described(found[at])}`;
}
function beaconDifference(copy, signature, randomness) {
  const values = copy.signature ? `the signature ${copy.signature}, but the result states ${signature}` : `the randomness ${copy.randomness}, but the result's signature gives ${randomness}`;
  return `your copy of round ${copy.round} has ${values}; check that you copied the right value`;
}
function checkResults(id, documents, copy, raise) {
  const statedWinners = /* @__PURE__ */ new Map();
  for (const { beacon_signature: signature, winners } of documents) {
    if (signature && winners) addToGroup(statedWinners, signature, winners);
  }
  const results = [];
  for (const [signature, lists] of statedWinners) {
    const randomness = randomnessOf(signature);
    if (copy && copy.randomness !== randomness) {
      raise("beacon_invalid", beaconDifference(copy, signature, randomness));
      for (const winners of lists) {
        results.push({ signature, randomness, winners, beacon: "invalid", follows: false });
      }
      continue;
    }
    const beacon = copy ? "confirmed" : "not_checked";
    const outcome = outcomeOf(id, documents[0].offer, randomness);
    for (const winners of lists) {
      const difference = winnersDifference(outcome.winners, winners);
      if (difference) raise("winners_mismatch", difference);
      results.push({ signature, randomness, winners, beacon, outcome, follows: !difference });
    }
  }
  return results;
}
function checkTime(announced, due, raise) {
  if (announced === null) {
    raise("no_ticket", `nothing shows that the id was public before ${utcText(due)}`);
  } else if (announced >= due) {
    const times = `you may have seen the id as late as ${utcText(announced)}. Its round was due at ${utcText(due)}`;
    raise("announced_late", `${times}, so the organiser may have known the round already`);
  }
}
function judgeDraw(id, documents, options) {
  const { raised, raise } = newFindings();
  const { offer } = documents[0];
  const copy = options.rounds.get(offer.round);
  const results = checkResults(id, documents, copy, raise);
  if (results.length === 0) {
    raise("not_drawn", "this is an announcement, which has no winners yet");
  } else if (!copy) {
    const message2 = `the signature of round ${offer.round} was not compared with a copy from drand`;
    raise("beacon_not_checked", message2);
  }
  if (options.expect && options.expect !== id) {
    const message2 = `expected the id ${options.expect}, found ${id}; ${TYPING_SLIP}`;
    raise("unexpected_game", message2, void 0, { isSlip: true });
  }
  if (options.keys.length > 0) {
    raise("unexpected_key", `expected key ${options.keys.join(" or ")}, but a draw has no key`);
  }
  const announced = options.expect === id ? options.announced : null;
  const due = dueTime(offer.round);
  checkTime(announced, due, raise);
  const hands = results.length > 0 ? 1 : 0;
  const report = gameReport(id, hands, raised, { signed: false, witnessed: announced !== null });
  return { report, shown: { offer, due, announced, copy, results } };
}

// fairdeal/web/protocol/given.js
var HOW_IT_STARTS = {
  receipts: 'a receipt starts with {"format": "fairdeal/1"',
  tickets: 'a ticket starts with {"format": "fairdeal-ticket/1"'
};
var withPlaces = (texts, path) => texts.map((text, at) => [`${path}receipts[${at}]`, text]);
function checkSavedSeal(player, path) {
  if (!player?.seal) return;
  demand(player.seal === digest(player.seed), "it is not the seed's hash", path);
}
function contentsOfPlayer(player) {
  anySavedPlayer(player, "$");
  checkSavedSeal(player, "$.seal");
  if (!player.game_id) return {};
  return { tickets: [ticketOfSaved(player)], kept: withPlaces(player.receipts ?? [], "") };
}
function contentsOfSitting(sitting) {
  aSavedSitting(sitting, "$");
  checkSavedSeal(sitting.player, "$.player.seal");
  const { games: games2 = [] } = sitting;
  return {
    tickets: games2.map(({ ticket }) => ticket),
    kept: games2.flatMap(({ receipts }, at) => withPlaces(receipts, `games[${at}].`))
  };
}
function contentsOf(parsed, label) {
  const format = formatOf(parsed.value);
  if ([PLAYER_FORMAT, PRIVATE_PLAYER_FORMAT, SITTING_FORMAT].includes(format)) {
    if (parsed.fault) throw new UnreadableError(parsed.fault);
    const saved = (
      /** @type {any} */
      parsed.value
    );
    return format === SITTING_FORMAT ? contentsOfSitting(saved) : contentsOfPlayer(saved);
  }
  if (label === "tickets" || format === TICKET_FORMAT || format === PRIVATE_TICKET_FORMAT) {
    return { tickets: [readDocument(parsed, "ticket")] };
  }
  return { document: readReceiptOrDraw(parsed) };
}
async function addInputs({ documents, tickets, refusals }, inputs, label, own) {
  const attempt2 = async (source, read, kind = label) => {
    await giveWay();
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      const hint = error instanceof NotJsonError ? `; ${HOW_IT_STARTS[kind]}` : "";
      refusals.push({ source, message: error.message + hint });
      return void 0;
    }
  };
  for (const input of withNames(inputs, label)) {
    for (const { source, parse } of await attempt2(input.name, () => piecesOf(input)) ?? []) {
      const contents = await attempt2(source, () => contentsOf(parse(), label));
      for (const ticket of contents?.tickets ?? []) tickets.push({ source, input, ticket, own });
      if (contents?.document) documents.push({ source, input, document: contents.document });
      for (const [place, text] of contents?.kept ?? []) {
        const document2 = await attempt2(`${source}.${place}`, () => readReceipt(text), "receipts");
        if (document2) documents.push({ source, input, document: document2 });
      }
    }
  }
}
async function readGiven(receipts, tickets, mine = false) {
  const given = { documents: [], tickets: [], refusals: [] };
  await addInputs(given, receipts, "receipts", mine);
  await addInputs(given, tickets, "tickets", true);
  return given;
}

// fairdeal/web/protocol/verify.js
var OPTION_NAMES = [
  "expect",
  "keys",
  "shuffleOnly",
  "mine",
  "checkers",
  "privateCheckers",
  "announced",
  "rounds",
  "onProgress"
];
function readOptions(options) {
  const { expect = null, announced = null, keys, rounds } = options;
  if (announced !== null && expect === null) {
    throw new UnreadableError("`announced` is when you saw a draw's id, so give that as `expect`");
  }
  return {
    expect: expect === null ? null : typedHash(expect, "a game id"),
    keys: [keys ?? []].flat().map((key) => typedHash(key, "a public key")),
    announced: announced === null ? null : readAnnounced(announced),
    rounds: readRounds([rounds ?? []].flat())
  };
}
async function groupReceipts(read) {
  const receiptsOf = /* @__PURE__ */ new Map();
  const drawsOf = /* @__PURE__ */ new Map();
  const sources = /* @__PURE__ */ new Map();
  for (const { source, document: document2 } of read) {
    const id = idOf(document2.offer);
    addToGroup(sources, id, source);
    if (isDraw(document2)) addToGroup(drawsOf, id, document2);
    else addToGroup(receiptsOf, id, { receipt: document2, fault: signatureFault(document2) });
    await giveWay();
  }
  return { receiptsOf, drawsOf, sources };
}
async function examineGiven(given, options) {
  const asked = readOptions(options);
  const { receiptsOf, drawsOf, sources } = await groupReceipts(given.documents);
  const ticketsOf = /* @__PURE__ */ new Map();
  for (const { ticket, input, own } of given.tickets) {
    if (drawsOf.has(ticket.game_id)) continue;
    addToGroup(ticketsOf, ticket.game_id, { ...ticket, typed: input.typed, own });
  }
  const gameIds = [.../* @__PURE__ */ new Set([...receiptsOf.keys(), ...ticketsOf.keys()])].sort();
  const gameOptions = { ...options, expect: asked.expect, keys: asked.keys };
  let done = 0;
  const countOne = () => options.onProgress?.(++done, gameIds.length + drawsOf.size);
  const judged = [];
  for (const id of gameIds) {
    const [receipts, tickets] = [receiptsOf.get(id) ?? [], ticketsOf.get(id) ?? []];
    judged.push(await judgeGame(id, receipts, tickets, gameOptions));
    countOne();
    await giveWay();
  }
  compareGames(judged);
  const reports = [];
  const games2 = /* @__PURE__ */ new Map();
  const privateGames = /* @__PURE__ */ new Map();
  for (const { id, raised, checked, leftNoChoice = false } of judged) {
    const signed = !!checked?.offer.operator_key;
    reports.push(gameReport(id, checked?.hands ?? 0, raised, { signed, witnessed: leftNoChoice }));
    if (checked?.shown) games2.set(id, checked.shown);
    if (checked?.shownPrivate) privateGames.set(id, checked.shownPrivate);
    await giveWay();
  }
  const draws = /* @__PURE__ */ new Map();
  for (const [id, documents] of drawsOf) {
    const { report: report2, shown } = judgeDraw(id, documents, asked);
    reports.push(report2);
    draws.set(id, shown);
    countOne();
    await giveWay();
  }
  const anyReceipt = receiptsOf.size > 0 || drawsOf.size > 0;
  const report = wholeReport(reports, given.refusals, anyReceipt);
  return { report, games: games2, privateGames, draws, sources };
}
async function examine(receipts, tickets = [], options = {}) {
  checkOptions(options, OPTION_NAMES);
  return examineGiven(await readGiven(receipts, tickets ?? [], options.mine === true), options);
}
async function verify(receipts, tickets = [], options = {}) {
  return (await examine(receipts, tickets, options)).report;
}

// fairdeal/web/protocol/without-dealers.js
var sha256Hex = async (text) => digest(text);
var gameId = async (offer) => idOf(offer);
var derive = async (...given) => workingOf(...given);

// fairdeal/web/small-cards.js
var SUITS2 = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
var RANKS2 = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
var PIPS = {
  S: "M0-10C3-5 9-2 9 3c0 4-6 5-8 1 0 3 1 5 3 6h-8c2-1 3-3 3-6-2 4-8 3-8-1 0-5 6-8 9-13z",
  H: "M0 10C-3 5-9.5 1-9.5-4.5c0-6 8-7 9.5-.5 1.5-6.5 9.5-5.5 9.5.5C9.5 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  C: "M2.5-1.6a4.5 4.5 0 1 1-1.6 5Q1 8 4 10h-8Q-1 8-.9 3.4a4.5 4.5 0 1 1-1.6-5 4.6 4.6 0 1 1 5 0z"
};
function svg(tag2, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag2);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.append(...children);
  return node;
}
var pip = (suit, x, y, scale, down = false) => svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${down ? -scale : scale})` });
var rankText = (rank, x, y, size) => svg("text", { x, y, "font-size": size, "text-anchor": "middle" }, rank === "T" ? "10" : rank);
var hasFace = (label) => /^[2-9TJQKA][SHDC]$/.test(label);
function cardName(label) {
  return hasFace(label) ? `${RANKS2[label[0]] ?? label[0]} of ${SUITS2[label[1]]}` : visible(label);
}
function picture(kind, name, content) {
  const node = el("span", `card ${kind}`, content);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", name);
  return node;
}
function namedCard(label) {
  const shown = visible(label.length > 128 ? `${label.slice(0, 128)}…` : label);
  return picture("named", shown, shown);
}
function cardBack() {
  return picture("back", "a card face down");
}
var compactFace = (rank, suit) => [
  rankText(rank, rank === "T" ? 37 : 30, 53, 56),
  pip(suit, 60, 98, 2.9)
];
var drawnFaces = /* @__PURE__ */ new Map();
function faceUp(label, size, draw2) {
  if (!hasFace(label)) return namedCard(label);
  const [rank, suit] = label;
  const face = drawnFaces.get(label + size) ?? svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, ...draw2(rank, suit));
  drawnFaces.set(label + size, face);
  const colour = "HD".includes(suit) ? "red" : "black";
  return picture(`${colour} ${size}`, cardName(label), face.cloneNode(true));
}
var smallCard = (label) => faceUp(label, "small", compactFace);

// fairdeal/web/verifier/parts.js
var byId = (id) => (
  /** @type {HTMLElement} */
  document.getElementById(id)
);
var field = (id) => (
  /** @type {HTMLInputElement} */
  byId(id)
);
var causeOf = (error) => error instanceof Error ? error.message : `${error}`;
var grouped = (number) => number.toLocaleString("en");
var hasFinding = (game, code2) => game.findings.some((finding2) => finding2.code === code2);
var isSlip = (finding2) => !!CAUSES.get(finding2)?.isSlip;
var troublesOf = ({ findings }) => findings.filter((finding2) => finding2.weight !== "note" && !isSlip(finding2));
function shownVerdict({ verdict, findings }) {
  const fails = findings.filter(({ weight }) => weight === "fail");
  return fails.length > 0 && fails.every(isSlip) ? "differs" : verdict;
}
var folded = (summary, draw2, open = false) => {
  const node = el("details", "", el("summary", "", ...summary));
  const fill = () => node.children.length === 1 && node.append(el("div", "", ...draw2()));
  node.addEventListener("toggle", fill);
  node.open = open;
  if (open) fill();
  return node;
};
function paged(container, items, draw2, step = 50, frame = container) {
  let shown = 0;
  const extend = () => {
    const nodes = items.slice(shown, shown + step).map((item) => draw2(item, shown++));
    container.append(...nodes);
    more.textContent = `Show more (${grouped(items.length - shown)} left)`;
    more.hidden = shown === items.length;
    return nodes[0];
  };
  const more = button("", () => {
    const first = extend();
    first.tabIndex = -1;
    first.focus();
  });
  more.className = "more";
  extend();
  return el("div", "", frame, !more.hidden && more);
}
var tag = (tone, text) => el("span", `tag ${tone}`, text);
var code = (text) => el("code", "", visible(text));
var quoted = (text) => el("q", "", visible(text));
function facts(rows) {
  const stated = rows.filter(([, value]) => value);
  return el(
    "dl",
    "",
    ...stated.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)])
  );
}
function placeText(source) {
  return visible(source).replace(/:(\d+)$/, ", line $1").replace(/\[(\d+)\]$/, (_, index) => `, entry ${Number(index) + 1}`);
}
function findingText({ hand, message: message2 }) {
  const where = hand && !message2.startsWith("hand ") ? `hand ${hand}: ` : "";
  return where + visible(message2);
}
var WEIGHTS = { fail: "wrong", partial: "open", note: "note" };
function findingList(findings) {
  return paged(el("ul", "findings"), findings, (finding2) => {
    const mark = tag(finding2.weight, WEIGHTS[finding2.weight]);
    const name = finding2.evidence ? `${finding2.code}, evidence` : finding2.code;
    return el("li", "", mark, ` ${findingText(finding2)} `, el("code", "soft", name));
  });
}

// fairdeal/web/verifier/banner.js
var HEADINGS = {
  verified: ["✓", "Verified"],
  consistent: ["=", "Consistent"],
  partial: ["!", "Partial"],
  differs: ["≠", "Not what you typed"],
  slip: ["≠", "Check your copy"],
  failed: ["✕", "Failed"],
  unreadable: ["?", "Unreadable"]
};
var REFUSALS_AT_ONCE = 10;
function banner(tone, sign, title, sentence, ...rest) {
  const mark = el("span", "sign", sign);
  mark.setAttribute("aria-hidden", "true");
  const heading = el("h2", "", sign && mark, el("span", "", title));
  return el("div", `banner ${tone}`, heading, el("p", "sentence", sentence), ...rest);
}
var notice = (title, sentence, ...rest) => banner("idle", "", title, sentence, ...rest);
function verdictBanner(verdict, { sentence, detail, hasOddDeck }, ...rest) {
  const [sign, title] = HEADINGS[verdict];
  if (!hasOddDeck) return banner(verdict, sign, title, sentence, ...detail, ...rest);
  return banner("partial", "!", `${title}, but check the deck`, sentence, ...detail, ...rest);
}
function tally(verdicts) {
  const count = (name) => verdicts.filter((one) => one === name).length;
  return [...new Set(verdicts)].map((name) => `${grouped(count(name))} ${name}`).join(", ");
}
function refusalList(refusals) {
  const { compare: compare2 } = new Intl.Collator("en", { numeric: true });
  const inOrder = [...refusals].sort((a, b) => compare2(a.source, b.source));
  const row = ({ source, message: message2 }) => el("li", "", el("strong", "", placeText(source)), `: ${visible(message2)}`);
  return paged(el("ul", ""), inOrder, row, REFUSALS_AT_ONCE);
}

// fairdeal/web/sites/bets.js
var UNSEEN = "?";
var NO_BET = "it holds no bet with seeds and a nonce";
var ASK_THE_COMMAND = "Try `fairdeal check`";
var BetError = class extends Error {
  /**
   * @param {string} message
   * @param {string} [field] The form's field for the value at fault.
   */
  constructor(message2, field2) {
    super(message2);
    this.field = field2;
  }
};
function asBetError(error) {
  if (error instanceof BetError) return error;
  throw error;
}
function attempt(work) {
  try {
    return work();
  } catch (error) {
    asBetError(error);
  }
}
function handsOf(stated) {
  const none = { drawn: [], dealt: [], player: [], split: [], dealer: [], held: [], final: [] };
  return { ...none, unnamed: [], ...stated };
}
function cardCount({ drawn, dealt, player, split, dealer, held, final, unnamed }) {
  const seated = [...player, ...split, ...dealer];
  return Math.max(...[seated, drawn, dealt, held, final, unnamed].map((cards) => cards.length));
}
var statement = (stated) => [handsOf(stated)].filter((hands) => cardCount(hands) > 0);
var statementsOf = (bet) => [...statement({ drawn: bet.cards }), ...bet.hands];

// fairdeal/web/sites/chance.js
var RARE = 1 / 1e3;
var DECK = 52;
var inPlace = (count) => DECK ** -count;
function inAnyOrder(count, among) {
  let chance = 1;
  for (let i = 0; i < count; i++) chance *= (among - i) / DECK;
  return Math.min(1, chance);
}
var isRare = (chance, tries) => chance * tries <= RARE;

// fairdeal/external/sites/schemes.json
var schemes_default = {
  usual: {
    seating: { player: [0, 2], dealer: [1, 3], established: true },
    seed_as: "text",
    key_as: "text",
    first_nonce: 0,
    decks: null,
    shown: 10,
    most: 416,
    fairness: "exactly even",
    live: true
  },
  games: {
    blackjack: { order: "player, up card, player, hole card, then as played" },
    baccarat: { order: "player, banker, player, banker, then any third cards", shown: 6 },
    videopoker: { order: "the hand of five, then the replacements", decks: 1, most: 52 },
    hilo: { order: "one card after another" }
  },
  sites: {
    stake: {
      deal: "stake_endless",
      method: "each number is a place in the deck 2D 2H 2S 2C 3D ... AC, and no card leaves it",
      seating: { player: [0, 1], dealer: [2, 3], established: false },
      first_nonce: null,
      fairness: "even to about 1 part in 100 million",
      live: false
    },
    duel: { seed_as: "hex", key_as: "hex" },
    bcgame: {
      fairness: "biased: its sort keys overlap, so some cards come together more often than in a fair deck",
      biased: true
    },
    housebets: { first_nonce: 1 },
    liqd: { key_as: "hex", seed_length: 32 }
  },
  schemes: {
    "stake-blackjack": {
      order: "the first two seem to be the player's and the next two the house's, but that is inferred and other verifiers disagree"
    },
    "stake-hilo": {},
    "stake-baccarat": {
      order: "the first two seem to be the player's and the next two the house's, but that is inferred and other verifiers disagree"
    },
    "stake-videopoker": {
      deal: "stake_videopoker",
      method: "each number takes that card out of what is left of the deck 2D 2H 2S 2C 3D ... AC"
    },
    "duel-blackjack": {
      deal: "duel_blackjack",
      method: "each number is a place in the deck 2D 2H 2S 2C 3D ... AC, and no card leaves it"
    },
    "duel-videopoker": {
      deal: "duel_videopoker",
      method: "in the deck 2D 2H 2S 2C 3D ... AC, places 51 down to 1 each swap with the next number's place",
      order: "the hand of five, then the replacements, leftmost discard first"
    },
    "bcgame-videopoker": {
      deal: "bcgame_videopoker",
      method: "card j of a fixed list is keyed by the last hash turned left by j digits, and the cards are sorted by key; bets before 24 December 2021 used another rule"
    },
    "bcgame-videopoker-2019": {
      deal: "bcgame_videopoker_2019",
      method: "card j of AS 2S ... KS, then hearts, clubs and diamonds, is keyed by the hash turned left by j digits, and the cards are sorted by key; this rule ended on 8 April 2020",
      first_nonce: null
    },
    "bcgame-baccarat": {
      deal: "bcgame_baccarat",
      method: "card j of a fixed list is keyed by a hash turned left by j digits, once for each of the last two hashes, and the 104 cards are sorted by key",
      fairness: "biased: its sort keys overlap, with an effect that has not been measured",
      decks: 2,
      most: 104
    },
    "housebets-baccarat": {
      deal: "housebets_baccarat",
      method: "in a shoe of eight decks AS 2S ... KC, place i, from 0, swaps with the place that is the next number further on",
      decks: 8
    },
    "housebets-hilo": {
      deal: "housebets_hilo",
      method: "each number is a place in the deck AS 2S ... KC, and no card leaves it",
      order: "one card after another; the start card comes from the browser and is not drawn",
      undrawn_start_card: true
    },
    "liqd-blackjack": {
      deal: "liqd_blackjack",
      method: "in a shoe of eight decks AC 2C ... KC, then hearts, spades and diamonds, places 415 down to 1 each swap with the next number's place",
      order: "player, up card, player, hole card, then as played; after a split the second hand draws first",
      seating: { player: [0, 2], dealer: [1, 3], established: true, split_draws_first: true },
      decks: 8
    }
  },
  bcgame_order: "AS 4H 7C TD 2S KC 5H 8C JD 3S 6H QD 9C AH 4C 7D TS 2H KD 5C 8D JS 3H 6C QS 9D AC 4D 7S TH 2C KS 5D 8S JH 3C 6D QH 9S AD 4S 7H TC 2D KH 5S 8H JC 3D 6S QC 9H",
  earlier_rules: [
    { of: "bcgame-videopoker", when: "until 8 April 2020", deal: "bcgame_videopoker_2019" },
    { of: "bcgame-videopoker", when: "from April 2020 to December 2021", deal: "bcgame_videopoker_2020" }
  ]
};

// fairdeal/web/sites/deals.js
var WORD_VALUES = 2 ** 32;
var HEX = /^(?:0x)?((?:[ \t-\r]*[0-9a-fA-F]{2})*)[ \t-\r]*$/;
var bySuit = (suits) => [...suits].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
var BY_RANK = [..."23456789TJQKA"].flatMap((rank) => [..."DHSC"].map((suit) => rank + suit));
var BCGAME_ORDER = schemes_default.bcgame_order.split(" ");
function seedBytes(seed, spelling) {
  if (spelling === "text") return utf8(seed);
  const hex = HEX.exec(seed);
  if (!hex) throw new BetError("the server seed is not hex, which this scheme needs", "serverSeed");
  return fromHex(hex[1].replace(/\s/g, ""));
}
var commitment = (seed, spelling) => toHex(sha2562(seedBytes(seed, spelling)));
function commitments(seed) {
  const asText = commitment(seed, "text");
  return HEX.test(seed) ? [asText, commitment(seed, "hex")] : [asText];
}
function sourceOf({ serverSeed, clientSeed, nonce }, keyAs) {
  const key = seedBytes(serverSeed ?? "", keyAs);
  const mac = (message2) => hmacSha256(key, utf8(message2));
  return {
    joined: `${serverSeed}${clientSeed}${nonce}`,
    macHex: () => toHex(mac(`${clientSeed}:${nonce}`)),
    block(k) {
      const view = new DataView(mac(`${clientSeed}:${nonce}:${k}`).buffer);
      return Array.from({ length: 8 }, (_, i) => view.getUint32(4 * i));
    }
  };
}
var wholeMultiple = (m, span = WORD_VALUES) => span - span % m;
function pickInBlock(block, m, span) {
  const word = block.find((each) => each < wholeMultiple(m, span));
  if (word === void 0) throw new BetError("a block has no usable word, so there is no deal");
  return word % m;
}
function streamPicker(source) {
  const words = [];
  let next = 0;
  return (m) => {
    for (; ; ) {
      if (next === words.length) words.push(...source.block(next / 8));
      const word = words[next++];
      if (word < wholeMultiple(m)) return word % m;
    }
  };
}
function fractions(source, count) {
  const words = [];
  for (let k = 0; words.length < count; k++) words.push(...source.block(k));
  return words.slice(0, count).map((word) => word / WORD_VALUES);
}
function swap(cards, i, j) {
  [cards[i], cards[j]] = [cards[j], cards[i]];
}
var eightDecks = (suits) => bySuit(suits.repeat(8));
var sha512Hex = (text) => toHex(sha5122(utf8(text)));
function sortedByRotations(hashes, count, deck = BCGAME_ORDER) {
  const keyed = hashes.flatMap(
    (hash) => deck.map((card, j) => ({ card, key: hash.slice(j) + hash.slice(0, j) }))
  );
  keyed.sort((a, b) => a.key === b.key ? 0 : a.key < b.key ? -1 : 1);
  return keyed.slice(0, count).map(({ card }) => card);
}
var DEALS = {
  stake_endless(source, count) {
    return fractions(source, count).map((part2) => BY_RANK[Math.floor(part2 * 52)]);
  },
  stake_videopoker(source, count) {
    const deck = [...BY_RANK];
    const parts = fractions(source, count);
    return parts.flatMap((part2) => deck.splice(Math.floor(part2 * deck.length), 1));
  },
  duel_blackjack(source, count) {
    return Array.from({ length: count }, (_, k) => BY_RANK[pickInBlock(source.block(k), 52)]);
  },
  duel_videopoker(source, count) {
    const deck = [...BY_RANK];
    for (let i = 51; i > 0; i--) {
      swap(deck, i, pickInBlock(source.block(51 - i), i + 1, WORD_VALUES - 1));
    }
    return deck.slice(0, count);
  },
  bcgame_videopoker_2019(source, count) {
    return sortedByRotations([sha512Hex(source.joined)], count, bySuit("SHCD"));
  },
  bcgame_videopoker_2020(source, count) {
    return sortedByRotations([sha512Hex(source.joined)], count);
  },
  bcgame_videopoker(source, count) {
    return sortedByRotations([sha512Hex(source.macHex())], count);
  },
  bcgame_baccarat(source, count) {
    const first = digest(source.macHex());
    return sortedByRotations([first, digest(first)], count);
  },
  housebets_baccarat(source, count) {
    const shoe = eightDecks("SHDC");
    const pick = streamPicker(source);
    for (let i = 0; i < count; i++) swap(shoe, i, i + pick(416 - i));
    return shoe.slice(0, count);
  },
  housebets_hilo(source, count) {
    const deck = bySuit("SHDC");
    const pick = streamPicker(source);
    return Array.from({ length: count }, () => deck[pick(52)]);
  },
  liqd_blackjack(source, count) {
    const shoe = eightDecks("CHSD");
    for (let i = 415; i > 0; i--) swap(shoe, i, pickInBlock(source.block(i), i + 1));
    return shoe.slice(0, count);
  }
};

// fairdeal/external/sites/messages.json
var messages_default = {
  fail: {
    commitment_mismatch: "the hash of the server seed: expected {stated}, found {found}",
    "commitment_mismatch.not_hex": "the server seed is not hex, which this scheme needs",
    cards_mismatch: "the {name}: expected {due}, found {stated}",
    nonce_conflict: "nonce {nonce} has two results: {cards} here, and {before} at {source}"
  },
  partial: {
    not_revealed: "the server seed is not revealed yet",
    no_hash: "no hash shows that the site was bound to this server seed",
    no_cards: "no cards were given to compare with the deal",
    no_nonce: "the bet has no nonce, so only the seed's hash was checked",
    unread_cards: "the record seems to hold cards that were not compared with the deal",
    unread_column: '"{name}" looks like {kind} at {source}, and was not read',
    no_players_hand: "only the first two cards were compared, since later ones depend on the player's hand",
    seating_unknown: "these are the right cards in other hands than we expect, at a site where who gets which card is not established",
    no_scheme_fits: "we do not know how this site deals, so its cards are not checked",
    "no_scheme_fits.true_hash": "the seed fits its hash, but we do not know how this site deals",
    "no_scheme_fits.wrong_hash": "a site that we do not know may hash its seeds in another way than SHA-256",
    no_scheme_for_game: "we have no scheme for this game at {site}, so its cards are not checked",
    too_few_cards: "so few cards would often fit some site's scheme by chance",
    no_one_scheme: "a scheme fits this bet, but no one scheme deals all the bets of its game and seed pair",
    earlier_rule: "the bet follows the rule that the site had {when}",
    spreadsheet_damage: "it was checked {how}",
    "spreadsheet_damage.rounded": "a spreadsheet seems to have rounded a seed, so the cards cannot be checked",
    cards_are_a_hand: "{advice}"
  },
  note: {
    possible_slip: "{slip}",
    "possible_slip.link": "the scheme was taken from the form of the link. Another site with links of that form may deal in its own way",
    possible_deal: "{scheme} deals {cards}",
    unmatched_seed: "the input reveals a seed that fits no bet's hash",
    other_games: "skipped {bets} on other games: {games}",
    name_the_scheme: "no scheme fits {unknown}, though {schemes} fits {fitting}",
    biased_shuffle: "{scheme} is {fairness}. A bet can match all the same",
    nonce_gap: 'hash {hash}... with client seed "{client_seed}" skips nonce {nonces}; other games may have used them'
  },
  changes: {
    nonce: "with nonce {nonce}: the nonce may be off by one",
    seeds_swapped: "with the seeds swapped",
    hash_swapped: "with the server seed and its hash swapped",
    space: 'with the {which} seed "{seed}": a stray space was added or lost',
    lower_case: "with the server seed in lower case",
    capital: "with no capital at the start of the client seed",
    marks: `without the ="..." or ' that a spreadsheet put around a seed`,
    zeros: 'with the {which} seed "{seed}": a spreadsheet dropped its leading zeros',
    split_exchanged: "with the two hands of the split exchanged",
    hands_exchanged: "with the player's and the dealer's hands exchanged",
    draw_order: "as all the cards in the order drawn, and not as a hand",
    hex: "with the server seed decoded from hex, which is not this scheme's way",
    text: "with the server seed taken as text, which is not this scheme's way"
  },
  slips: {
    reordered: "these are the right cards in another order; the order is: {order}",
    another_scheme: "it would fit another scheme: {schemes}",
    hash_as_seed: "the hash was given as the server seed, which the site may not have revealed yet",
    maybe_hash_as_seed: "with no hash to compare, the hash may have been given as the server seed",
    another_hash: "the cards follow from the seeds, so the hash may be another seed's, or the bet's",
    rounded: "a spreadsheet may have turned a seed into a number; import it as text"
  },
  verdicts: {
    consistent: "The cards in this record are the ones that its seeds deal, and each server seed fits its hash",
    partial: "Nothing false was found, but the check is not complete: {cause}",
    unreadable: "Some input could not be read, which says nothing about the site",
    commitment_mismatch: "A server seed in this record does not fit its hash",
    cards_mismatch: "Some cards in this record are not the ones that its seeds deal",
    nonce_conflict: "This record gives two different results for one bet",
    gaps: "; the bets skip {nonces}"
  },
  advice: {
    consistent: "Make sure that you saw the hash before you chose your seed, and that none of your bets is left out. No record can show that, so it is at best consistent. The rules of play and the payouts are not checked.",
    failed: "Compare the seeds, nonce and cards with what the site shows. If they are copied right, keep the record and ask the site to explain it. The record is not signed, so this shows that it is wrong, not who made it so.",
    unreadable: "Put right what is named below, and check again.",
    possible_slip: "Read the notes below: a slip in copying may explain this.",
    cards_are_a_hand: "Give the cards as advised here, and check again.",
    not_revealed: "Rotate your seed in the site's fairness settings. Then export again, or give the revealed seed with --seeds.",
    no_hash: "Add the hash that the site showed before you played.",
    no_cards: "Add the cards that you were dealt, or compare them with the deal below.",
    no_nonce: "Add the nonce, which is the number of the bet. If it is under another name, add --column nonce=NAME.",
    unread_column: "Some values look like cards or a hash, and were not read. To check one, add --column FIELD=NAME with a field such as cards, player, dealer, final or hash. If it is something else, use the field ignore.",
    no_players_hand: "Add the player's hand.",
    seating_unknown: "Compare the deal below with the order in which you saw the cards come.",
    no_scheme_fits: "If `fairdeal check --list` has your site and game, name it with --scheme. Wrong cards then fail.",
    too_few_cards: "Name your site and game with --scheme. `fairdeal check --list` has the names.",
    no_one_scheme: "Name your site and game with --scheme or, if the games differ, name each in a `game` column.",
    earlier_rule: "Look at the bet's date. That rule is right only for a bet of that time.",
    spreadsheet_damage: "Export again, and import the seeds as text.",
    unmatched_seed: "A revealed seed fits no bet's hash. If the site gave it for these bets, it is false or mistyped: compare the two with --server-seed and --hash.",
    nonce_gap: "Other games use up nonces, but so would a site that skips good hands. `fairdeal audit` tests for that."
  },
  advice_on_the_page: {
    not_revealed: "Rotate your seed in the site's fairness settings. Then put the revealed seed in the form.",
    no_nonce: "Add the nonce, which is the number of the bet.",
    unread_column: "Some values look like cards or a hash, and were not read. `fairdeal check --column` can read them.",
    no_scheme_fits: "If the form lists your site and game, choose it. Wrong cards then fail.",
    too_few_cards: "Choose your site and game in the form.",
    no_one_scheme: "Choose your site and game in the form or, if the games differ, check each game apart.",
    unmatched_seed: "A revealed seed fits no bet's hash. If the site gave it for these bets, it is false or mistyped: put it in the form beside one bet."
  }
};

// fairdeal/web/sites/findings.js
var MESSAGES = messages_default;
var WEIGHTS2 = ["fail", "partial", "note"];
var ADVICE = { ...MESSAGES.advice, ...MESSAGES.advice_on_the_page };
var message = (group, name, values = {}) => MESSAGES[group][name].replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);
function finding(name, values) {
  const [weight] = WEIGHTS2.filter((each) => name in MESSAGES[each]);
  return { code: name.split(".")[0], weight, message: message(weight, name, values) };
}
var hasCode = (findings, code2) => findings.some((each) => each.code === code2);
var isFailure = ({ weight }) => weight === "fail";
function verdictOf(findings) {
  if (findings.some(isFailure)) return "failed";
  return findings.some(({ weight }) => weight === "partial") ? "partial" : "consistent";
}

// fairdeal/web/sites/comparing.js
var LONGEST_HAND = 21;
var comparison = (fields) => ({
  cards: [],
  hands: {},
  stated: {},
  findings: [],
  chance: 1,
  ...fields
});
var hasDealer = ({ game }) => game === "blackjack" || game === "baccarat";
function handName(role, scheme) {
  if (role === "drawn" || role === "unnamed") return "cards";
  return role === "dealer" && scheme?.game === "baccarat" ? "banker" : role;
}
function asStated(bet) {
  const named = statementsOf(bet).flatMap((hands) => Object.entries(hands));
  const given = named.filter(([role, cards]) => role !== "heldPlaces" && cards.length);
  return Object.fromEntries(
    given.map(([role, cards]) => [handName(role, bet.scheme), cards.map(String)])
  );
}
var agree = (due, stated) => due.every((card, i) => [card, UNSEEN].includes(stated[i]));
var seenCount = (stated) => stated.filter((card) => card !== UNSEEN).length;
function areAmong(stated, cards) {
  const copies = (list, card) => list.filter((each) => each === card).length;
  return stated.every((card) => card === UNSEEN || copies(stated, card) <= copies(cards, card));
}
var mismatch = (name, due, stated) => finding("cards_mismatch", { name, due: due.join(" "), stated: stated.join(" ") });
function seats(hands, { seating }) {
  const player = { role: "player", stated: hands.player, places: [...seating.player] };
  const split = { role: "split", stated: hands.split, places: [seating.player[1], 5] };
  const dealer = { role: "dealer", stated: hands.dealer, places: [...seating.dealer] };
  if (hands.split.length) player.places[1] = 4;
  let next = hands.split.length ? 6 : 4;
  const players = seating.split_draws_first ? [split, player] : [player, split];
  for (const seat of [...players, dealer]) {
    while (hands.player.length && seat.places.length < seat.stated.length) seat.places.push(next++);
    seat.places = seat.places.slice(0, seat.stated.length);
  }
  return [player, split, dealer].filter(({ stated }) => stated.length);
}
function inDrawOrder(stated, scheme, deal, name = "cards") {
  const due = deal.slice(0, stated.length);
  const found = comparison({ cards: due, stated: { [name]: stated } });
  if (agree(due, stated)) return { ...found, chance: inPlace(seenCount(stated)) };
  const isReseated = hasDealer(scheme) && !scheme.seating.established && areAmong(stated, due);
  if (!isReseated) return { ...found, findings: [mismatch("cards", due, stated)] };
  const chance = inAnyOrder(seenCount(stated), due.length);
  return { ...found, findings: [finding("seating_unknown")], chance };
}
function atATable(hands, scheme, deal) {
  const found = comparison({});
  for (const { role, stated, places } of seats(hands, scheme)) {
    const name = handName(role, scheme);
    const due = places.map((place) => deal[place]);
    found.hands[name] = due;
    found.stated[name] = stated;
    found.chance *= inPlace(seenCount(stated.slice(0, due.length)));
    found.cards = deal.slice(0, Math.max(found.cards.length - 1, ...places) + 1);
    if (!agree(due, stated)) found.findings.push(mismatch(`${name} cards`, due, stated));
    else if (due.length < stated.length) found.findings.push(finding("no_players_hand"));
  }
  if (!found.findings.some(isFailure) || scheme.seating.established) return found;
  const every = [...hands.player, ...hands.split, ...hands.dealer];
  let unstated = Math.max(0, 2 - hands.dealer.length);
  if (!hands.player.length) unstated += scheme.game === "blackjack" ? LONGEST_HAND : 3;
  const cards = deal.slice(0, every.length + unstated);
  if (!areAmong(every, cards)) return found;
  const chance = inAnyOrder(seenCount(every), cards.length);
  return { ...found, cards, hands: {}, findings: [finding("seating_unknown")], chance };
}
function heldAndFinal({ held: named, heldPlaces, final }, deal) {
  const dealt = deal.slice(0, 5);
  const found = comparison({ cards: dealt, hands: { dealt } });
  if (!areAmong(named, dealt)) {
    const wrong2 = mismatch("held cards", ["some of", ...dealt], named);
    return { ...found, stated: { held: named }, findings: [wrong2] };
  }
  const kept = heldPlaces?.map((place) => dealt[place]) ?? (named.length ? named : final);
  const held = dealt.filter((card) => kept.includes(card));
  found.hands.held = held;
  if (heldPlaces || named.length) found.stated.held = held;
  if (!final.length) return { ...found, chance: inAnyOrder(named.length, 5) };
  const waysToHold = 2 ** 5;
  found.chance = waysToHold * inAnyOrder(5, 5);
  let next = 5;
  const due = dealt.map((card) => held.includes(card) ? card : deal[next++]);
  const wrong = final.filter((card, i) => !due.includes(card) || final.indexOf(card) < i);
  if (wrong.length) found.findings.push(mismatch("final cards", due, final));
  found.cards = deal.slice(0, next);
  found.hands.final = due;
  found.stated.final = due.flatMap((card) => final.includes(card) ? card : wrong.splice(0, 1));
  return found;
}
function impossible(hands, scheme) {
  const { game, most } = scheme;
  const longest = game === "baccarat" ? 3 : game === "blackjack" ? LONGEST_HAND : most;
  const limits = {
    player: longest,
    split: game === "blackjack" ? longest : 0,
    dealer: hasDealer(scheme) ? longest : 0,
    held: game === "videopoker" ? most : 0
  };
  for (const [field2, limit] of Object.entries(limits)) {
    if (hands[
      /** @type {Role} */
      field2
    ].length <= limit) continue;
    return { why: `has ${limit ? `at most ${limit}` : "no"} ${field2} cards`, field: field2 };
  }
  if (game === "videopoker" && ![0, 5].includes(hands.final.length)) {
    return { why: "has a final hand of 5 cards", field: "final" };
  }
  if (cardCount(hands) > most) return { why: `draws at most ${most} cards` };
}
function readings(cards, scheme) {
  if (cards.length < 2) return [];
  if (scheme.game === "hilo") {
    return scheme.undrawn_start_card ? [handsOf({ drawn: cards.slice(1) })] : [];
  }
  const options = [handsOf(hasDealer(scheme) ? { player: cards } : { final: cards })];
  for (let at = 2; at < cards.length; at++) {
    options.push(handsOf({ player: cards.slice(0, at), dealer: cards.slice(at) }));
  }
  return options.filter((hands) => !impossible(hands, scheme));
}
function bestReading(cards, scheme, deal) {
  const asHands = readings(cards, scheme).flatMap((hands) => partsOf(hands, scheme, deal));
  const tried = [inDrawOrder(cards, scheme, deal), ...asHands];
  const possible = tried.filter(({ findings }) => !findings.some(isFailure));
  const best = possible.sort((a, b) => a.findings.length - b.findings.length)[0] ?? tried[0];
  return { ...best, chance: Math.min(1, best.chance * tried.length) };
}
function partsOf(hands, scheme, deal) {
  const { drawn, dealt, player, split, dealer, held, final } = hands;
  const parts = [];
  const inexact = [hands.unnamed];
  if (scheme.game === "videopoker") {
    inexact.push(player);
    if (final.length || held.length || hands.heldPlaces) parts.push(heldAndFinal(hands, deal));
    else if (dealt.length) parts.push(comparison({ hands: { dealt: deal.slice(0, 5) } }));
    if (dealt.length) {
      parts.push(inDrawOrder(dealt, scheme, deal, dealt.length > 5 ? "cards" : "dealt"));
    }
  } else if (scheme.game === "hilo") {
    inexact.push(dealt, player, final);
  } else {
    inexact.push(dealt, final);
    if (player.length || split.length || dealer.length) parts.push(atATable(hands, scheme, deal));
  }
  if (drawn.length) parts.push(inDrawOrder(drawn, scheme, deal));
  for (const cards of inexact) if (cards.length) parts.push(bestReading(cards, scheme, deal));
  return parts;
}
function combined(parts) {
  const whole = comparison({});
  const size = ({ hands }) => Object.values(hands).flat().length;
  for (const part2 of parts) {
    if (part2.cards.length > whole.cards.length) whole.cards = part2.cards;
    if (size(part2) > size(whole)) whole.hands = part2.hands;
    whole.chance = Math.min(whole.chance, part2.chance);
  }
  for (const part2 of parts) {
    for (const [name, cards] of Object.entries(part2.stated)) {
      const due = part2.hands[name] ?? part2.cards;
      if (whole.hands[name] && !agree(due, whole.hands[name])) continue;
      const stated = whole.stated[name] ??= [];
      cards.forEach((card, i) => {
        if ((stated[i] ?? UNSEEN) === UNSEEN || ![due[i], UNSEEN].includes(card)) stated[i] = card;
      });
    }
  }
  const byMessage = new Map(parts.flatMap((part2) => part2.findings).map((f) => [f.message, f]));
  const findings = [...byMessage.values()];
  whole.findings = [...findings.filter(isFailure), ...findings.filter((each) => !isFailure(each))];
  return whole;
}
function compare(bet, scheme) {
  const source = sourceOf(bet, scheme.key_as);
  const statements = statementsOf(bet);
  let needed = scheme.shown;
  for (const hands of statements) {
    const fault = impossible(hands, scheme);
    if (fault) throw new BetError(`${scheme.name} ${fault.why}`, fault.field);
    needed = Math.max(needed, cardCount(hands) + LONGEST_HAND + 2);
  }
  const deal = scheme.deal(source, Math.min(needed, scheme.most));
  if (!statements.length) return comparison({ cards: deal });
  return combined(statements.flatMap((hands) => partsOf(hands, scheme, deal)));
}

// fairdeal/web/sites/schemes.js
var { usual, games, sites } = schemes_default;
var SCHEMES = /* @__PURE__ */ new Map();
for (const [name, own] of Object.entries(schemes_default.schemes)) {
  const [site, game] = name.split("-");
  const traits = { name, game, ...usual, ...games[game], ...sites[site], ...own };
  SCHEMES.set(name, { ...traits, deal: DEALS[traits.deal] });
}
var earlierRules = (name) => schemes_default.earlier_rules.filter(({ of }) => of === name).map(({ when, deal }) => ({ when, deal: DEALS[deal] }));

// fairdeal/external/sites/files/words.json
var words_default = {
  fields: {
    scheme: { sure: ["scheme"], vague: [] },
    "server seed": {
      sure: [
        "serverseed",
        "revealedserverseed",
        "serverseedrevealed",
        "unhashedserverseed",
        "serverseedunhashed"
      ],
      vague: ["revealedseed"]
    },
    hash: {
      sure: [
        "serverseedhash",
        "serverseedhashed",
        "hashedserverseed",
        "serverseedsha256",
        "sha256serverseed",
        "serverseedhashsha256",
        "serverseedsha256hash",
        "sha256ofserverseed",
        "hashofserverseed",
        "serverseedcommitment"
      ],
      vague: [
        "hash",
        "seedhash",
        "serverhash",
        "hashedseed",
        "activeserverseedhash",
        "activeserverseedhashed"
      ]
    },
    "client seed": { sure: ["clientseed"], vague: ["playerseed", "activeclientseed"] },
    nonce: { sure: ["nonce"], vague: [] },
    cards: { sure: ["cards"], vague: ["cardsdrawn", "drawncards", "dealtcards"] }
  },
  hands: {
    dealt: ["dealt", "dealtcards", "cardsdealt", "dealthand", "initialcards", "initialhand"],
    player: [
      "player",
      "playercards",
      "playerhand",
      "playerscards",
      "playershand",
      "yourcards",
      "yourhand"
    ],
    split: ["split", "splitcards", "splithand"],
    dealer: [
      "dealer",
      "dealercards",
      "dealerhand",
      "dealerscards",
      "dealershand",
      "banker",
      "bankercards",
      "bankerhand",
      "bankerscards",
      "bankershand"
    ],
    held: ["held", "heldcards", "hold", "holds", "playerhold"],
    final: ["final", "finalcards", "finalhand"],
    unnamed: ["hand", "handcards", "result", "resultcards", "outcome"]
  },
  links: {
    sure: ["verifylink", "verifyurl", "verificationlink", "verificationurl"],
    vague: ["verify", "link", "url"]
  },
  game: ["game", "gamename", "gametype"],
  other_games: [
    "coinflip",
    "crash",
    "diamonds",
    "dice",
    "dragontower",
    "keno",
    "limbo",
    "mines",
    "plinko",
    "road",
    "roulette",
    "slide",
    "slots",
    "sports",
    "sportsbook",
    "tower",
    "wheel"
  ],
  start_card: ["startcard", "startingcard"],
  endings: {
    cards: ["card", "cards", "hand", "hands", "deck", "player", "dealer", "banker"],
    labels: [
      "name",
      "user",
      "initials",
      "id",
      "seed",
      "country",
      "lang",
      "language",
      "locale",
      "calls",
      "flips"
    ]
  },
  cards: {
    suit_signs: { "♠": "S", "♥": "H", "♦": "D", "♣": "C", "♤": "S", "♡": "H", "♢": "D", "♧": "C" },
    rank_words: { ACE: "A", JACK: "J", QUEEN: "Q", KING: "K" },
    suit_words: { SPADE: "S", HEART: "H", DIAMOND: "D", CLUB: "C" },
    separators: `,;|/-[]'"`,
    face_down: ["?", "??", "XX"],
    unread: [
      "\\b(?:ace|king|queen|jack|ten|nine|eight|seven|six|five|four|three|two|10|[2-9AKQJ]) of (?:spades|hearts|diamonds|clubs)\\b",
      "\\b(?:spade|heart|diamond|club):[0-9]",
      '"suit" ?:',
      "[🂡-🃞]"
    ]
  },
  buttons: ["copy", "copied", "change", "verify"],
  blank: [
    "",
    "-",
    "n/a",
    "#n/a",
    "na",
    "nan",
    "null",
    "none",
    "hidden",
    "unrevealed",
    "not revealed",
    "not yet revealed",
    "not revealed yet",
    "pending",
    "active",
    "?"
  ]
};

// fairdeal/web/sites/cards.js
var WORDS = words_default;
var MAX_CARD_CHARACTERS = 16 * 416;
var { suit_signs, rank_words, suit_words } = (
  /** @type {any} */
  WORDS.cards
);
var SUIT_SIGNS = Object.keys(suit_signs).join("");
var CARD_OR_WORD = /(10|[2-9TJQKA]) ?([SHDC])|([SHDC]) ?(10|[2-9TJQKA])|\S{1,8}/g;
var RANK = "(?:10|[2-9TJQKA])";
var SUIT = `[SHDC${SUIT_SIGNS}]️?`;
var CARD = `(?:${RANK}${SUIT}|${SUIT}${RANK})`;
var LETTER = "\\p{L}\\p{N}_";
var ONE_CARD = new RegExp(`^(?:${RANK} ?${SUIT}|${SUIT} ?${RANK})$`);
var EVERY_CARD = new RegExp(CARD, "giu");
var CARDS_IN_TEXT = new RegExp(
  `(?<![${LETTER}])${CARD}[^${LETTER}.:]{1,4}${CARD}(?![${LETTER}])`,
  "iu"
);
var UNREAD_SPELLINGS = [
  new RegExp(`^(?=.*[AKQJ])${RANK}(?:[ ,]{1,2}${RANK}){1,51}$`),
  new RegExp(WORDS.cards.unread.join("|"), "iu")
];
var isBlank = (text) => WORDS.blank.includes(text.trim().toLowerCase());
function plain(text) {
  const signs = [...text.toUpperCase().replace(/\ufe0e|\ufe0f/g, "")];
  return signs.map((c) => WORDS.cards.separators.includes(c) ? " " : suit_signs[c] ?? c).join("");
}
function isCard(value) {
  if (value instanceof Map) return value.has("rank") && value.has("suit");
  return typeof value === "string" && value.length < 8 && ONE_CARD.test(plain(value).trim());
}
function isMostlyCards(value) {
  if (typeof value !== "string") return Array.isArray(value) && value.some(isCard);
  const words = plain(value.slice(0, 1e3)).match(/\S+/g) ?? [];
  return words.length > 1 && 2 * words.filter(isCard).length >= words.length;
}
var areCoinFlips = (value) => typeof value === "string" && /^[HT]{2,}$/.test(value);
function holdsReadableCards(text) {
  if (text.length > 2 && areCoinFlips(text)) return false;
  const rest = text.replace(EVERY_CARD, "");
  return rest !== text && !/[\p{L}\p{N}_]/u.test(rest) || CARDS_IN_TEXT.test(text);
}
function looksLikeCards(value) {
  return [value].flat().some((each) => {
    if (typeof each !== "string") return isCard(each);
    return holdsReadableCards(each) || UNREAD_SPELLINGS.some((pattern) => pattern.test(each));
  });
}
function cardText(card, codes) {
  if (card === null) return "";
  if (typeof card === "string") return codes?.get(card) ?? card;
  if (card instanceof Map) {
    const [rank, suit] = ["rank", "suit"].map((key) => `${card.get(key) ?? ""}`.toUpperCase());
    const label = (rank_words[rank] ?? rank) + (suit_words[suit.replace(/S$/, "")] ?? suit);
    if (isCard(label)) return label;
    if (card.get("face_down") === true) return UNSEEN;
  }
  throw new BetError("each card must be text such as 10H, or have a rank and a suit");
}
function readCards(given, codes, mayBeFaceDown) {
  const text = Array.isArray(given) ? given.map((card) => cardText(card, codes)).join(" ") : given ?? "";
  if (typeof text !== "string") throw new BetError("the cards must be text");
  if (text.length > MAX_CARD_CHARACTERS) throw new BetError("there are too many cards");
  if (isBlank(text)) return [];
  const cards = [...plain(text).matchAll(CARD_OR_WORD)].map((match, i) => {
    const rank = match[1] ?? match[4];
    if (rank) return rank.replace("10", "T") + (match[2] ?? match[3]);
    if (mayBeFaceDown && WORDS.cards.face_down.includes(match[0])) return UNSEEN;
    throw new BetError(`card ${i + 1} cannot be read; write cards as TH, 10h or 10♥`);
  });
  return cards.every((card) => card === UNSEEN) ? [] : cards;
}
function maskPlaces(given) {
  const isFlags = Array.isArray(given) && given.every((each) => typeof each === "boolean");
  const text = isFlags ? given.map(Number).join("") || "none" : given;
  if (typeof text !== "string") return;
  const mask = text.trim().toUpperCase().replace(/^'| /g, "");
  if (!/^(?:[H-]{5}|[01]{5}|[YN]{5}|ALL|NONE)$/.test(mask)) return;
  return [0, 1, 2, 3, 4].filter((i) => mask === "ALL" || "H1Y".includes(mask[i]));
}
function readHand(role, given, codes) {
  const heldPlaces = role === "held" && maskPlaces(given);
  if (heldPlaces) return { heldPlaces };
  const cards = readCards(given, codes, ["player", "split", "dealer"].includes(role));
  return cards.length ? { [role]: cards } : null;
}

// fairdeal/web/sites/fields.js
var MAX_SEED_CHARACTERS = 1024;
var HASH = /^[\s='"]*(?:0x)?([0-9a-f]{64})[\s='"]*$/i;
var MARKS = /^[='"]+|[='"]+$/g;
var NONCE = /^(?:(\d+)(?:[.,]00?)?|([1-9]\d{0,2}(?:[,' \xa0\u202f]\d{3}){1,5}))$/;
var SAYS_NOT_REVEALED = /\b(?:reveal(?:ed)?|rotat(?:e|ed|ion|ing)|hidden)\b/i;
var normalized = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
var trimmed = (text) => text.replace(/^[\s\u200b]+|(?<![\s\u200b])[\s\u200b]+$/g, "");
function fieldText(fields, name) {
  const text = fields[name] ?? "";
  if (typeof text !== "string") throw new BetError(`the ${name} must be text, in quotes`);
  if (text.length > MAX_SEED_CHARACTERS) {
    throw new BetError(`the ${name} is over 1,024 characters`);
  }
  if (/[\p{Surrogate}\ufffd]/u.test(text)) {
    throw new BetError(`the ${name} is not valid UTF-8 text`);
  }
  return text;
}
function readScheme(text) {
  const scheme = [...SCHEMES.values()].find(({ name }) => normalized(name) === normalized(text));
  if (!scheme && text.trim()) throw new BetError("it names a scheme that we do not know");
  return scheme ?? null;
}
function readServerSeed(text) {
  const isASentence = text.trim().split(" ").length > 2 && SAYS_NOT_REVEALED.test(text);
  return isASentence || isBlank(text) ? null : text;
}
function readHash(text) {
  const match = HASH.exec(text);
  if (match || isBlank(text.replace(MARKS, ""))) return match && match[1].toLowerCase();
  throw new BetError(`the hash is not 64 hex digits; it has ${text.length} characters`);
}
function readNonce(text) {
  if (isBlank(text)) return null;
  const match = NONCE.exec(
    text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC")).replace(MARKS, "").trim()
  );
  if (!match) throw new BetError("the nonce is not a whole number written in digits");
  const digits = match[1] ?? match[2].replace(/\D/g, "");
  if (digits.length > 15) throw new BetError(`the nonce has over 15 digits. ${ASK_THE_COMMAND}`);
  return Number(digits);
}
function betFrom(source, fields, scheme) {
  const bet = {
    scheme: readScheme(fieldText(fields, "scheme")) ?? scheme,
    serverSeed: readServerSeed(fieldText(fields, "server seed")),
    hash: readHash(fieldText(fields, "hash")),
    clientSeed: fieldText(fields, "client seed") || null,
    nonce: readNonce(fieldText(fields, "nonce")),
    cards: readCards(fields.cards)
  };
  const most = bet.scheme?.most ?? 416;
  if (bet.cards.length > most) throw new BetError(`a bet draws at most ${most} cards`);
  return { source, ...bet, hands: [], origin: "file" };
}
function lacking({ serverSeed, hash, clientSeed, nonce }) {
  if (!serverSeed && !hash) {
    return { message: "it has neither a server seed nor its hash", field: "serverSeed" };
  }
  if (!clientSeed) return { message: "it has no client seed", field: "clientSeed" };
  if (nonce === null && !(serverSeed && hash)) {
    return { message: "it has no nonce", field: "nonce" };
  }
}

// fairdeal/web/sites/spreadsheet-damage.js
var MAX_LOST_ZEROS = 12;
var ROUNDED_NUMBER = /^(?:\d(?:[.,]\d+)?e\+\d+|[1-9]\d{14}0+)$/i;
var MARKED = /^(?:="(.+)"|'(.+))$/;
var SHORT_HEX = /^[0-9a-f]{1,63}$/i;
var isRounded = (seed) => ROUNDED_NUMBER.test(seed);
var couldBeDamaged = (seed) => SHORT_HEX.test(seed) || MARKED.test(seed) || isRounded(seed);
var unmarked = (seed) => seed.replace(MARKED, "$1$2");
function withZeros(seed) {
  if (!SHORT_HEX.test(seed)) return [];
  return Array.from({ length: MAX_LOST_ZEROS }, (_, i) => "0".repeat(i + 1) + seed);
}
function repairsOf(server, client) {
  const found = [];
  if (MARKED.test(server) || MARKED.test(client)) {
    const how = message("changes", "marks");
    found.push({ seeds: { serverSeed: unmarked(server), clientSeed: unmarked(client) }, how });
  }
  for (const seed of withZeros(client)) {
    const how = message("changes", "zeros", { which: "client", seed });
    found.push({ seeds: { serverSeed: server, clientSeed: seed }, how });
  }
  for (const seed of withZeros(server)) {
    const how = message("changes", "zeros", { which: "server", seed });
    found.push({ seeds: { serverSeed: seed, clientSeed: client }, how });
  }
  return found;
}

// fairdeal/web/sites/slips.js
function fit(bet, scheme) {
  return attempt(() => {
    if (bet.hash && bet.hash !== commitment(bet.serverSeed ?? "", scheme.seed_as)) return;
    const found = compare(bet, scheme);
    return found.findings.some(isFailure) ? void 0 : found;
  });
}
function fitsRarely(bet, scheme, tries) {
  const found = fit(bet, scheme);
  return !!found && isRare(found.chance, tries);
}
var hasAWrongHash = ({ hash, serverSeed }) => hash !== null && !commitments(serverSeed ?? "").includes(hash);
function worthTrying({ scheme, serverSeed, game }) {
  if (scheme) return [scheme];
  const ofItsGame = [...SCHEMES.values()].filter((each) => !game || each.game === game);
  return ofItsGame.filter(({ seed_length }) => !seed_length || seed_length === serverSeed?.length);
}
function fittingSchemes(bet) {
  const schemes = worthTrying({ ...bet, scheme: null });
  return schemes.filter((scheme) => fitsRarely(bet, scheme, schemes.length));
}
var change = (name, values) => message("changes", name, values);
var spacings = (seed) => /* @__PURE__ */ new Set([seed, trimmed(seed), `${trimmed(seed)} `, ` ${trimmed(seed)}`]);
function* changesToTry({ serverSeed, clientSeed, hash, nonce, hands }) {
  const [server, client] = [serverSeed ?? "", clientSeed ?? ""];
  for (const near of [Number(nonce) - 1, Number(nonce) + 1]) {
    if (near >= 0) yield [change("nonce", { nonce: near }), { nonce: near }];
  }
  yield [change("seeds_swapped"), { serverSeed: client, clientSeed: server }];
  if (hash) yield [change("hash_swapped"), { serverSeed: hash, hash: server.trim().toLowerCase() }];
  for (const newServer of spacings(server)) {
    for (const newClient of spacings(client)) {
      if (newServer === server && newClient === client) continue;
      const [which, seed] = newClient === client ? ["server", newServer] : ["client", newClient];
      yield [change("space", { which, seed }), { serverSeed: newServer, clientSeed: newClient }];
    }
  }
  const lower = server.toLowerCase();
  if (lower !== server) yield [change("lower_case"), { serverSeed: lower }];
  const uncapitalised = client.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
  if (uncapitalised !== client) yield [change("capital"), { clientSeed: uncapitalised }];
  for (const { how, seeds } of repairsOf(server, client)) yield [how, seeds];
  if (hands.length !== 1) return;
  const [{ player, split, dealer }] = hands;
  if (split.length) {
    yield [change("split_exchanged"), { hands: [{ ...hands[0], player: split, split: player }] }];
  } else if (player.length || dealer.length) {
    yield [change("hands_exchanged"), { hands: [{ ...hands[0], player: dealer, dealer: player }] }];
    if (!dealer.length) yield [change("draw_order"), { hands: [handsOf({ drawn: player })] }];
  }
}
var areSameCards = (a, b) => a.length === b.length && areAmong(b, a);
function isReordered(bet, scheme, tries) {
  const found = attempt(() => compare(bet, scheme));
  if (!found?.findings.some(isFailure)) return false;
  if (!isRare(inAnyOrder(found.cards.length, found.cards.length), tries)) return false;
  return statementsOf(bet).every(
    ({ drawn, dealt, player, split, dealer }) => areSameCards([...drawn, ...dealt, ...player, ...split, ...dealer], found.cards)
  );
}
function* slipsUnder(bet, scheme, schemesTried) {
  const changes2 = [...changesToTry(bet)];
  const tries = schemesTried * (changes2.length + 2);
  const isShownByTheHash = hasAWrongHash(bet);
  for (const [how, changed] of changes2) {
    const found = fit({ ...bet, ...changed }, scheme);
    if (found && (isShownByTheHash || isRare(found.chance, tries))) {
      yield [`it would fit ${how}`, "serverSeed" in changed || "clientSeed" in changed];
    }
  }
  const spelling = scheme.seed_as === "text" ? "hex" : "text";
  const respelled = { ...scheme, seed_as: spelling, key_as: spelling };
  if (fitsRarely(bet, respelled, tries)) yield [`it would fit ${change(spelling)}`];
  else if (bet.scheme && bet.hash && fit({ ...bet, cards: [], hands: [] }, respelled)) {
    yield [`the hash would fit ${change(spelling)}`];
  }
  if (isReordered(bet, scheme, tries)) yield [message("slips", "reordered", scheme)];
}
function likelySlips(bet) {
  const slips = /* @__PURE__ */ new Map();
  const add = (name, values) => slips.set(message("slips", name, values), name === "hash_as_seed");
  const server = bet.serverSeed?.trim().toLowerCase() ?? "";
  const schemes = worthTrying(bet);
  if (server === bet.hash) add("hash_as_seed");
  if ([server, bet.clientSeed ?? ""].some(isRounded)) add("rounded");
  for (const scheme of schemes) {
    for (const [slip, isInASeed] of slipsUnder(bet, scheme, schemes.length)) {
      slips.set(bet.scheme ? slip : `under ${scheme.name}, ${slip}`, isInASeed);
    }
  }
  const others = bet.scheme ? fittingSchemes(bet).map(({ name }) => name) : [];
  if (others.length) add("another_scheme", { schemes: others.join(", ") });
  if (!slips.size && hasAWrongHash(bet)) {
    const unhashed = { ...bet, hash: null };
    if (schemes.some((scheme) => fitsRarely(unhashed, scheme, schemes.length))) add("another_hash");
  }
  if (!slips.size && !bet.hash && /^[0-9a-f]{64}$/.test(server)) add("maybe_hash_as_seed");
  return [...slips].map(([slip, isInASeed]) => ({
    ...finding("possible_slip", { slip }),
    isInASeed
  }));
}
function isThatHand(bet, hands, scheme, tries) {
  const found = fit({ ...bet, cards: [], hands: [...bet.hands, hands] }, scheme);
  if (!found || areSameCards(hands.final, found.cards)) return false;
  if (!hands.drawn.length && !Object.keys(found.hands).length) return false;
  return fitsRarely({ ...bet, cards: [], hands: [hands] }, scheme, tries);
}
function adviceFor(hands) {
  if (hands.drawn.length) {
    return "the first card is the start card, which is not drawn: leave it out";
  }
  const named = Object.entries(hands).filter(([, cards]) => cards.length);
  const advice = named.map(([role, cards]) => `${cards.join(" ")} as the ${role} hand`);
  return `the cards are not the draw order: give ${advice.join(" and ")}`;
}
function cardsAsAHand(bet) {
  const schemes = worthTrying(bet);
  for (const scheme of schemes) {
    const kinds = [readings(bet.cards, scheme)];
    if (hasDealer(scheme) && bet.cards.length > 1) kinds.push([handsOf({ dealer: bet.cards })]);
    for (const options of kinds) {
      const tries = schemes.length * kinds.length * options.length;
      for (const hands of options) {
        if (isThatHand(bet, hands, scheme, tries)) return adviceFor(hands);
      }
    }
  }
}

// fairdeal/web/sites/checking.js
var MAX_SEARCHED_FOR_SLIPS = 200;
var notCompared = (...findings) => comparison({ findings });
function wrongHash(bet) {
  if (!hasAWrongHash(bet)) return [];
  const found = commitment(bet.serverSeed ?? "", "text");
  return [finding("commitment_mismatch", { stated: bet.hash, found })];
}
function underAnyOfItsRules(bet, scheme) {
  const found = compare(bet, scheme);
  if (!found.findings.length || !["site", "link"].includes(bet.origin)) return found;
  const rules = earlierRules(scheme.name);
  for (const { when, deal } of rules) {
    const earlier = compare(bet, { ...scheme, deal });
    if (earlier.findings.length || !isRare(earlier.chance, rules.length)) continue;
    return { ...earlier, findings: [finding("earlier_rule", { when })] };
  }
  return found;
}
function underItsScheme(bet, scheme, seed) {
  const hashed = attempt(() => commitment(seed, scheme.seed_as));
  if (!bet.hash || bet.hash === hashed) return underAnyOfItsRules(bet, scheme);
  if (!hashed) return notCompared(finding("commitment_mismatch.not_hex"));
  const found = attempt(() => underAnyOfItsRules(bet, scheme)) ?? notCompared();
  found.findings.unshift(finding("commitment_mismatch", { stated: bet.hash, found: hashed }));
  return found;
}
function underEveryScheme(bet, joint) {
  const wrong = wrongHash(bet);
  if (wrong.length) return [[], notCompared(...wrong, finding("no_scheme_fits.wrong_hash"))];
  const unknown = notCompared(finding(bet.hash ? "no_scheme_fits.true_hash" : "no_scheme_fits"));
  if (!joint) {
    const schemes = worthTrying(bet).filter((scheme) => fit(bet, scheme));
    const deals = schemes.map((scheme) => {
      const cards = compare(bet, scheme).cards.join(" ");
      return finding("possible_deal", { scheme: scheme.name, cards });
    });
    return [schemes, deals.length ? notCompared(...deals) : unknown];
  }
  if (joint.found.length) return [joint.found, compare(bet, joint.found[0])];
  if (joint.hasAnyLeft) return [[], notCompared(finding("too_few_cards"))];
  const alone = fittingSchemes(bet);
  return [alone, alone.length ? notCompared(finding("no_one_scheme")) : unknown];
}
var BetHistory = class {
  #chosen;
  #joint;
  #nonces;
  #mismatches = 0;
  /** How many bets no scheme fits. */
  #unknown = 0;
  /** @type {Map<string, number>} How many bets each set of schemes fits. */
  #guessed = /* @__PURE__ */ new Map();
  /**
   * @param {Scheme | null} chosen In the form.
   * @param {Map<Bet, SchemesFound>} joint
   * @param {Nonces} nonces
   */
  constructor(chosen, joint, nonces) {
    this.#chosen = chosen;
    this.#joint = joint;
    this.#nonces = nonces;
  }
  /**
   * Throws a BetError for a bet of which nothing can be told.
   * @type {(bet: Bet) => CheckedBet}
   */
  check(bet) {
    const { source, scheme, serverSeed, hash, clientSeed, nonce } = bet;
    const [fitting, found] = this.#compare(bet);
    const names = fitting.map(({ name }) => name);
    const hasADeal = serverSeed !== null && nonce !== null;
    const hasCards = statementsOf(bet).length > 0;
    let { findings } = found;
    const isSearchable = hasADeal && (!!scheme || !this.#chosen);
    if (isSearchable && (findings.some(isFailure) || !names.length)) {
      findings = this.#withSlips(bet, findings);
    }
    if (bet.damage) findings.push(bet.damage);
    if (!hash) findings.push(finding("no_hash"));
    if (hasADeal && !hasCards) findings.push(finding("no_cards"));
    if (bet.hasUnreadCards) findings.push(finding("unread_cards"));
    findings.unshift(...this.#nonces.conflicts(bet, names));
    return {
      ...{ source, serverSeed, hash, clientSeed, nonce },
      ...found,
      stated: found.cards.length ? found.stated : asStated(bet),
      // Schemes that fit this bet alone served only to tell two games on one nonce apart.
      schemes: hasCode(findings, "no_one_scheme") ? [] : names,
      isGuessed: !scheme && isSearchable && hasCards,
      findings,
      verdict: verdictOf(findings)
    };
  }
  /** @type {(bet: Bet) => [schemes: Scheme[], found: Comparison]} */
  #compare(bet) {
    const { scheme, serverSeed } = bet;
    const named = scheme ? [scheme] : [];
    if (bet.nonce === null) return [named, notCompared(...wrongHash(bet), finding("no_nonce"))];
    if (serverSeed === null) {
      return [named, bet.damage ? notCompared() : notCompared(finding("not_revealed"))];
    }
    if (scheme) {
      try {
        return [named, underItsScheme(bet, scheme, serverSeed)];
      } catch (error) {
        const { message: message2, field: field2 } = asBetError(error);
        const slips = this.#slips(bet).map((slip) => slip.message);
        throw new BetError([message2, ...slips].join("; "), field2);
      }
    }
    if (this.#chosen) {
      const [site] = this.#chosen.name.split("-");
      return [[], notCompared(...wrongHash(bet), finding("no_scheme_for_game", { site }))];
    }
    const [fitting, found] = underEveryScheme(bet, this.#joint.get(bet));
    const names = fitting.map(({ name }) => name).join(" or ");
    if (hasCode(found.findings, "no_scheme_fits")) this.#unknown++;
    if (names && statementsOf(bet).length) {
      this.#guessed.set(names, (this.#guessed.get(names) ?? 0) + 1);
    }
    return [fitting, found];
  }
  /** @param {Bet} bet */
  #slips(bet) {
    return ++this.#mismatches <= MAX_SEARCHED_FOR_SLIPS ? likelySlips(bet) : [];
  }
  /** @type {(bet: Bet, findings: Finding[]) => Finding[]} */
  #withSlips(bet, findings) {
    const notes = [];
    const advice = this.#mismatches < MAX_SEARCHED_FOR_SLIPS && cardsAsAHand(bet);
    if (advice) {
      const asAHand = finding("cards_are_a_hand", { advice });
      if (bet.origin === "typed") return [asAHand];
      notes.push({ ...asAHand, weight: "note" });
    }
    notes.push(...this.#slips(bet));
    if (bet.origin === "link") notes.push(finding("possible_slip.link"));
    return [...findings, ...notes];
  }
  /** @type {(checked: CheckedBet[]) => Generator<Finding>} */
  *notes(checked) {
    if (this.#unknown && this.#guessed.size) {
      const [[schemes, fitting]] = [...this.#guessed].sort((a, b) => b[1] - a[1]);
      const unknown = counted(this.#unknown, "bet");
      yield finding("name_the_scheme", { unknown, schemes, fitting });
    }
    const used = new Set(checked.flatMap(({ schemes }) => schemes));
    for (const { name, biased, fairness } of SCHEMES.values()) {
      if (biased && used.has(name)) yield finding("biased_shuffle", { scheme: name, fairness });
    }
  }
};

// fairdeal/web/sites/form.js
var FORM = "the form";
var SEED_FIELD_NAMES = {
  serverSeed: "server seed",
  hash: "hash",
  clientSeed: "client seed",
  nonce: "nonce"
};
var HANDS = ["player", "split", "dealer", "dealt", "held", "final"];
function readForm(typed) {
  const fields = {};
  const hands = {};
  const faults = [];
  for (const [field2, text] of Object.entries(typed)) {
    const own = { [SEED_FIELD_NAMES[field2] ?? field2]: text };
    try {
      if (HANDS.includes(field2)) Object.assign(hands, readHand(field2, text));
      else betFrom(FORM, own, null);
      Object.assign(fields, own);
    } catch (error) {
      faults.push({ source: FORM, message: asBetError(error).message, field: field2 });
    }
  }
  const form = { ...betFrom(FORM, fields, null), hands: statement(hands) };
  return { form: { ...form, origin: form.cards.length ? "typed" : "file" }, faults };
}
function addForm(bet, form) {
  for (const [field2, name] of Object.entries(SEED_FIELD_NAMES)) {
    bet[field2] ??= form[field2];
    if (form[field2] !== null && form[field2] !== bet[field2]) {
      throw new BetError(
        `the pasted bet has another ${name}. Empty this, or remove that bet`,
        field2
      );
    }
  }
  if (!statementsOf(form).length) return;
  bet.hands = [...statementsOf(bet), ...form.hands];
  bet.cards = form.cards;
  if (form.cards.length) bet.origin = "typed";
}

// fairdeal/web/sites/joining.js
var LIKE_A_SEED = /^[0-9a-f]{30,}$/i;
async function joinSeeds(bets, candidates) {
  const waiting = bets.filter(({ serverSeed }) => !serverSeed);
  if (!waiting.length) return false;
  const seeds = /* @__PURE__ */ new Set([...candidates, ...bets.flatMap(({ serverSeed }) => serverSeed ?? [])]);
  const byHash = /* @__PURE__ */ new Map();
  for (const seed of seeds) {
    for (const hash of commitments(seed)) byHash.set(hash, seed);
    await giveWay();
  }
  for (const bet of waiting) bet.serverSeed = byHash.get(bet.hash) ?? null;
  const known = new Set(bets.flatMap(({ serverSeed, hash }) => [serverSeed, hash]));
  const spare = [...candidates].filter((seed) => !known.has(seed) && !byHash.has(seed));
  return waiting.some(({ serverSeed }) => !serverSeed) && spare.some((seed) => LIKE_A_SEED.test(seed));
}

// fairdeal/web/sites/nonces.js
var MAX_GAPS_SHOWN = 8;
function drawOrder({ scheme, cards, hands: statements }) {
  if (cards.length || !scheme) return cards.join(" ");
  if (!scheme.seating.established && scheme.game !== "videopoker") return "";
  const known = [];
  for (const hands of statements) {
    hands.drawn.forEach((card, place) => known[place] = card);
    if (scheme.game === "videopoker") hands.dealt.forEach((card, place) => known[place] = card);
    for (const { stated, places } of hasDealer(scheme) ? seats(hands, scheme) : []) {
      places.forEach((place, i) => known[place] = stated[i]);
    }
  }
  const gap = known.findIndex((card) => !card || card === UNSEEN);
  return (gap < 0 ? known : known.slice(0, gap)).join(" ");
}
function seedPair({ hash, serverSeed, clientSeed }, schemes = []) {
  if (!hash && !serverSeed) return;
  const spelling = SCHEMES.get(schemes[0])?.seed_as ?? "text";
  return JSON.stringify([hash ?? commitment(serverSeed ?? "", spelling), clientSeed]);
}
var Nonces = class {
  /** @type {Map<string, {cards: string, source: string}>} */
  #results = /* @__PURE__ */ new Map();
  /** @type {Map<string, number[]>} By seed pair, since games that share one fill each other's gaps. */
  #used = /* @__PURE__ */ new Map();
  /** @type {Map<string, number[]>} */
  #ofOtherGames = /* @__PURE__ */ new Map();
  /** @param {Bet} bet */
  addOtherGame(bet) {
    const seeds = seedPair(bet);
    if (seeds && bet.nonce !== null) addToGroup(this.#ofOtherGames, seeds, bet.nonce);
  }
  /**
   * Record a bet, and say if its nonce had another result before.
   * @type {(bet: Bet, schemes: string[]) => Finding[]}
   */
  conflicts(bet, schemes) {
    const { nonce } = bet;
    const seeds = seedPair(bet, schemes);
    if (nonce === null || !seeds) return [];
    addToGroup(this.#used, seeds, nonce);
    const game = schemes.length ? schemes : bet.game ?? "";
    const key = JSON.stringify([game, seeds, nonce]);
    const cards = drawOrder(bet);
    const before = this.#results.get(key);
    if (!before || cards.startsWith(before.cards)) {
      this.#results.set(key, { cards, source: bet.source });
    } else if (!before.cards.startsWith(cards)) {
      const both = { cards, before: before.cards, source: before.source };
      return [finding("nonce_conflict", { nonce, ...both })];
    }
    return [];
  }
  /** A note of each seed pair that has gaps between its first and last bet, and the nonces in all. */
  gaps() {
    const notes = [];
    let missing = 0;
    for (const [seeds, nonces] of this.#used) {
      const [first, last] = [Math.min(...nonces), Math.max(...nonces)];
      const others = (this.#ofOtherGames.get(seeds) ?? []).filter((n) => first < n && n < last);
      const used = [.../* @__PURE__ */ new Set([...nonces, ...others])].sort((a, b) => a - b);
      missing += last - first + 1 - used.length;
      const gaps = used.slice(1).flatMap((nonce, i) => {
        const [from, to] = [used[i] + 1, nonce - 1];
        return from > to ? [] : from < to ? `${from} to ${to}` : `${from}`;
      });
      if (!gaps.length) continue;
      const [hash, client_seed] = JSON.parse(seeds);
      const more = gaps.length > MAX_GAPS_SHOWN ? " and more" : "";
      const shown = gaps.slice(0, MAX_GAPS_SHOWN).join(", ") + more;
      notes.push(finding("nonce_gap", { hash: hash.slice(0, 12), client_seed, nonces: shown }));
    }
    return { notes, missing };
  }
};

// fairdeal/web/sites/unread.js
var isASmallNumber = (value) => typeof value === "string" && /^\d{1,3}$/.test(value);
var endsWithAny = (name, endings) => endings.some((ending) => name.endsWith(ending));
function areCodedCards(name, value, codes) {
  if (Array.isArray(value) && value.length && value.every(isASmallNumber)) {
    return endsWithAny(name, WORDS.endings.cards) || value.every((each) => codes.includes(each));
  }
  if (name.endsWith("suit")) return typeof value === "string" && !isBlank(value);
  return name.endsWith("card") && isASmallNumber(value);
}
function unreadKind(path, value, known = [], codes = []) {
  const text = typeof value === "string" ? value : "";
  if (known.includes(text)) return;
  const names = path.map(normalized);
  const name = names[names.length - 1];
  const hash = HASH.exec(text)?.[1].toLowerCase();
  if (hash && !known.includes(hash)) {
    const isNext = names.some((each) => each.includes("next"));
    return isNext ? void 0 : "a hash";
  }
  const areCoded = areCodedCards(name, value, codes);
  const isOneCard = !areCoded && isCard(text);
  if (!areCoded && !isOneCard && !looksLikeCards(value)) return;
  if (names.some((each) => WORDS.start_card.includes(each))) {
    return Array.isArray(value) || !isOneCard && holdsReadableCards(text) ? "cards" : void 0;
  }
  const isALabel = names.join(".") === "player" || endsWithAny(name, WORDS.endings.labels);
  return isOneCard && isALabel && !names.some((each) => each.includes("card")) ? "a card" : "cards";
}

// fairdeal/web/sites/reading.js
var MAX_RECORDS = 1e4;
var MAX_NAMED = 50;
var MAX_KEYS_SHOWN = 4;
var PLAIN_NAME = /^(?!.*\d{3})[\p{L}_][\p{L}\d_ ]{0,39}$/u;
var Reading = class {
  /** @type {Set<string>} */
  seeds = /* @__PURE__ */ new Set();
  /** @type {Map<string, Finding>} */
  unread = /* @__PURE__ */ new Map();
  /** If this grows while a bet is read, that bet is partial. */
  unreadCards = 0;
  #records = 0;
  #withCards = /* @__PURE__ */ new Set();
  #withOtherText = /* @__PURE__ */ new Set();
  /** @param {Scheme | null} scheme For bets that name none. */
  constructor(scheme) {
    this.scheme = scheme;
  }
  /** @type {(source: string, read: () => Found) => Found} */
  record(source, read) {
    if (++this.#records > MAX_RECORDS) {
      throw new BetError(`this page reads at most 10,000 bets. ${ASK_THE_COMMAND}`);
    }
    try {
      return read();
    } catch (error) {
      return { source, message: asBetError(error).message };
    }
  }
  /**
   * Name a value of the record that is being read, if `unreadKind` gave it a kind.
   * @type {(path: string[], kind: string | undefined, source: string) => void}
   */
  noteUnread(path, kind, source) {
    if (kind === "cards") this.unreadCards++;
    if (kind) this.#name(path, kind, source);
  }
  /**
   * A name that holds a hand in one bet must not hold unread text in another.
   * @type {(label: string, value: unknown, source: string, wasRead: boolean) => void}
   */
  notePossibleHand(label, value, source, wasRead) {
    const kind = unreadKind([label], value);
    if (wasRead) this.#withCards.add(label);
    else if (kind === "cards" || kind === "a card") this.noteUnread([label], kind, source);
    else if (typeof value === "string" && !isBlank(value)) {
      this.#withOtherText.add(label);
      if (this.#withCards.has(label)) this.noteUnread([label], "cards", source);
    }
    if (this.#withCards.has(label) && this.#withOtherText.has(label)) {
      this.#name([label], "cards", "some bets");
    }
  }
  /** @type {(path: string[], kind: string, source: string) => void} */
  #name(path, kind, source) {
    const keys = path.slice(-MAX_KEYS_SHOWN);
    const name = keys.map((each) => PLAIN_NAME.test(each) ? each : "*").join(".");
    const weight = kind === "cards" ? "partial" : "note";
    const key = `${weight} ${this.unread.size < MAX_NAMED ? name : ""}`;
    if (this.unread.has(key)) return;
    this.unread.set(key, { ...finding("unread_column", { name, kind, source }), weight });
  }
};

// fairdeal/web/sites/searches.js
async function searchJointly(bets, guesses, fitUnder) {
  let left = guesses.map((guess) => ({ guess, chance: 1, isExact: true }));
  const nonces = /* @__PURE__ */ new Set();
  for (const bet of bets) {
    await giveWay();
    const next = [];
    for (const { guess, chance, isExact } of left) {
      const found2 = fitUnder(bet, guess);
      if (!found2) continue;
      const both = nonces.has(bet.nonce) ? Math.min(chance, found2.chance) : chance * found2.chance;
      next.push({ guess, chance: both, isExact: isExact && !found2.findings.length });
    }
    left = next;
    nonces.add(bet.nonce);
  }
  const rare = left.filter(({ chance }) => isRare(chance, guesses.length));
  const exact = rare.filter(({ isExact }) => isExact);
  const found = (exact.length ? exact : rare).map(({ guess }) => guess);
  return { found, hasAnyLeft: left.length > 0 };
}
function groupsOf(bets, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const bet of bets) addToGroup(groups, JSON.stringify(keyOf(bet)), bet);
  return groups.values();
}
function isEvidence(bet) {
  const hasADeal = bet.serverSeed !== null && bet.nonce !== null;
  return hasADeal && statementsOf(bet).length > 0 && !hasAWrongHash(bet);
}
async function searchSchemes(bets) {
  const unnamed = bets.filter((bet) => !bet.scheme && isEvidence(bet));
  const byBet = /* @__PURE__ */ new Map();
  for (const group of groupsOf(unnamed, (r) => [r.serverSeed, r.clientSeed, r.game ?? ""])) {
    const schemes = await searchJointly(group, worthTrying(group[0]), fit);
    for (const bet of group) byBet.set(bet, schemes);
  }
  return byBet;
}
function mayBeDamaged({ serverSeed, clientSeed, origin }) {
  if (serverSeed === null || ["site", "link"].includes(origin)) return false;
  return couldBeDamaged(serverSeed) || couldBeDamaged(clientSeed ?? "");
}
function applyRepair(bet, { seeds, how }) {
  Object.assign(bet, seeds, { damage: finding("spreadsheet_damage", { how }) });
}
function dropSeed(bet) {
  Object.assign(bet, { serverSeed: null, damage: finding("spreadsheet_damage.rounded") });
}
function repairByHash(bet) {
  if (!hasAWrongHash(bet)) return;
  for (const repair of repairsOf(bet.serverSeed ?? "", bet.clientSeed ?? "")) {
    if (!hasAWrongHash({ ...bet, ...repair.seeds })) return applyRepair(bet, repair);
  }
  if (isRounded(bet.serverSeed ?? "")) dropSeed(bet);
}
var fitAsNamed = (bet) => fit(
  bet,
  /** @type {Scheme} */
  bet.scheme
);
async function repairByCards(group) {
  const [server, client] = [group[0].serverSeed ?? "", group[0].clientSeed ?? ""];
  const bets = group.filter(isEvidence);
  for (const [i, bet] of bets.entries()) {
    await giveWay();
    const asWritten = fitAsNamed(bet);
    if (asWritten && isRare(asWritten.chance, i + 1)) return;
  }
  const { found } = await searchJointly(
    bets,
    repairsOf(server, client),
    (bet, { seeds }) => fitAsNamed({ ...bet, ...seeds })
  );
  if (found.length) return group.forEach((bet) => applyRepair(bet, found[0]));
  for (const bet of bets) {
    await giveWay();
    const hasLostDigits = isRounded(client) || isRounded(server) && !bet.hash;
    if (hasLostDigits && !fitAsNamed(bet)) dropSeed(bet);
  }
}
async function repairSeeds(bets) {
  const suspects = bets.filter(mayBeDamaged);
  for (const bet of suspects) {
    await giveWay();
    repairByHash(bet);
  }
  const named = suspects.filter(({ scheme, serverSeed }) => scheme && serverSeed);
  for (const group of groupsOf(named, (bet) => [bet.serverSeed, bet.clientSeed])) {
    await repairByCards(group);
  }
}

// fairdeal/external/sites/files/shapes.json
var shapes_default = {
  beside_rounds: ["meta", "seeds"],
  spellings: {
    bcgame: { S: "161", H: "177", C: "193", D: "209" },
    housebets: { S: "0", H: "13", D: "26", C: "39" },
    liqd: { S: "SPADE:1", H: "HEART:1", D: "DIAMOND:1", C: "CLUB:1" }
  },
  records: [
    {
      name: "BC.Game bet",
      has: [["gameUnique"]],
      game: ["gameUnique"],
      server_seed: ["seedHistory.serverSeed", "gameData.seedHistory.serverSeed"],
      hash: ["seedHistory.serverSeedHash", "gameData.seedHistory.serverSeedHash"],
      client_seed: ["seedHistory.clientSeed", "gameData.seedHistory.clientSeed"],
      nonce: ["betLog.nonce", "gameData.betLog.nonce"],
      games: {
        videopoker: {
          scheme: "bcgame-videopoker",
          statements: [
            {
              within: ["betLog.gv", "gameData.betLog.gv"],
              spelling: "bcgame",
              hands: { drawn: ["initialHard"], held: ["holdHard"], final: ["playerHard"] }
            }
          ]
        },
        baccarat: {
          scheme: "bcgame-baccarat",
          statements: [
            {
              within: ["betLog.gv", "gameData.betLog.gv"],
              spelling: "bcgame",
              hands: { player: ["players"], dealer: ["bankers"] }
            }
          ]
        }
      }
    },
    {
      name: "Duel video poker",
      has: [
        ["seed.serverSeedHashed"],
        ["deal.response.initial_cards", "draw.response.final_cards"]
      ],
      hash: ["seed.serverSeedHashed"],
      client_seed: ["seed.clientSeed"],
      nonce: ["seed.nonce"],
      games: {
        "*": {
          scheme: "duel-videopoker",
          statements: [
            { hands: { dealt: ["deal.response.initial_cards"] } },
            {
              within: ["draw.response"],
              hands: {
                dealt: ["initial_cards"],
                held: ["held_cards"],
                final: ["final_cards"]
              }
            },
            {
              within: ["draw"],
              hands: { held: ["request.held_cards"], final: ["response.final_cards"] }
            }
          ]
        }
      }
    },
    {
      name: "Duel blackjack",
      has: [
        ["server_seed_hashed"],
        [
          "blackjack.player.hands",
          "deal.player.hands",
          "deal.blackjack.player.hands",
          "final.player.hands",
          "final.blackjack.player.hands",
          "final.blackjackNext.blackjack.player.hands"
        ]
      ],
      server_seed: ["server_seed"],
      hash: ["server_seed_hashed", "deal.server_seed_hashed", "final.server_seed_hashed"],
      client_seed: ["client_seed", "deal.client_seed", "final.client_seed"],
      nonce: ["nonce", "deal.nonce", "final.nonce"],
      games: {
        "*": {
          scheme: "duel-blackjack",
          statements: [
            {
              within: [
                "blackjack",
                "deal",
                "deal.blackjack",
                "actionResponses.blackjack",
                "actionResponses.blackjackNext.blackjack",
                "final",
                "final.blackjack",
                "final.blackjackNext.blackjack"
              ],
              hands: { player: ["player.hands.cards"], dealer: ["dealer.hands.cards"] }
            }
          ]
        }
      }
    },
    {
      name: "HouseBets",
      has: [["fairness.version"], ["fairness.hashedServerSeed"]],
      game: ["fairness.version"],
      hash: ["fairness.hashedServerSeed"],
      client_seed: ["fairness.clientSeed"],
      nonce: ["fairness.nonce"],
      games: {
        shoe8: {
          scheme: "housebets-baccarat",
          statements: [
            {
              hands: { drawn: ["deck"], player: ["player.cards"], dealer: ["banker.cards"] }
            },
            {
              spelling: "housebets",
              hands: { player: ["cards.player"], dealer: ["cards.banker"] }
            }
          ]
        },
        canonical: {
          scheme: "housebets-hilo",
          has: ["cards", "startCard", "events.card"],
          statements: [
            { spelling: "housebets", skip_first: true, hands: { drawn: ["cards"] } },
            { spelling: "housebets", hands: { drawn: ["events.card"] } }
          ]
        }
      }
    },
    {
      name: "HouseBets, a game that is over in one step",
      has: [["fairnessVersion"], ["game.name"], ["game.nonce"]],
      game: ["game.name"],
      hash: ["game.hashedSeed"],
      client_seed: ["game.clientSeed"],
      nonce: ["game.nonce"],
      games: {}
    },
    {
      name: "LIQD",
      has: [["hashedServerSeed"], ["playerHands.cards"], ["dealerHand"]],
      server_seed: ["serverSeed"],
      hash: ["hashedServerSeed"],
      client_seed: ["clientSeed"],
      nonce: ["nonce"],
      games: {
        "*": {
          scheme: "liqd-blackjack",
          statements: [
            {
              spelling: "liqd",
              hands: {
                drawn: ["localSequence"],
                player: ["playerHands.cards"],
                dealer: ["dealerHand.cards", "dealerHand"]
              }
            },
            { within: ["sideBets.*"], spelling: "liqd", hands: { player: ["playerHand"] } }
          ]
        }
      }
    },
    {
      name: "Stake archive",
      has: [["data.gameName"]],
      equals: { "data.type": "casino" },
      game: ["data.gameName"],
      server_seed: ["data.serverSeed"],
      hash: ["data.serverSeedHash"],
      client_seed: ["data.clientSeed"],
      nonce: ["data.nonce"],
      games: {
        baccarat: { scheme: "stake-baccarat" },
        blackjack: { scheme: "stake-blackjack" },
        hilo: { scheme: "stake-hilo" },
        videopoker: { scheme: "stake-videopoker" }
      }
    },
    {
      name: "Stake archive, a sports bet or another provider's game",
      has: [["id"], ["data.type"]],
      lacks: ["nonce", "data.nonce", "data.*.nonce"],
      game: ["data.type"],
      games: {}
    },
    {
      name: "Stake lookup",
      has: [["game"], ["inputs.clientSeed", "clientSeed.seed"]],
      game: ["game"],
      server_seed: ["inputs.serverSeed", "serverSeed.seed"],
      hash: ["inputs.serverSeedHash", "serverSeed.seedHash"],
      client_seed: ["inputs.clientSeed", "clientSeed.seed"],
      nonce: ["inputs.nonce", "nonce"],
      games: {
        baccarat: {
          scheme: "stake-baccarat",
          statements: [
            { hands: { player: ["state.playerCards"], dealer: ["state.bankerCards"] } },
            { hands: { player: ["state.player.cards"], dealer: ["state.dealer.cards"] } }
          ]
        },
        blackjack: {
          scheme: "stake-blackjack",
          statements: [
            { hands: { player: ["state.player.cards"], dealer: ["state.dealer.cards"] } }
          ]
        },
        hilo: {
          scheme: "stake-hilo",
          statements: [{ hands: { drawn: ["state.rounds.card"] } }]
        },
        videopoker: {
          scheme: "stake-videopoker",
          statements: [
            { hands: { dealt: ["state.initialHand"], final: ["state.playerHand"] } }
          ]
        }
      }
    }
  ],
  links: [
    {
      name: "Stake link",
      has: [["game"], ["clientSeed"]],
      equals: { modal: "verify" },
      game: ["game"],
      server_seed: ["serverSeed"],
      hash: ["serverSeedHash"],
      client_seed: ["clientSeed"],
      nonce: ["nonce"],
      games: {
        baccarat: { scheme: "stake-baccarat" },
        blackjack: { scheme: "stake-blackjack" },
        hilo: { scheme: "stake-hilo" },
        videopoker: { scheme: "stake-videopoker" }
      }
    },
    {
      name: "BC.Game link",
      has: [["s"], ["c"], ["n"]],
      game: ["page"],
      server_seed: ["s"],
      client_seed: ["c"],
      nonce: ["n"],
      games: {
        baccaratsinglehtml: { scheme: "bcgame-baccarat" },
        videopokerhtml: { scheme: "bcgame-videopoker" },
        "*": { scheme: null }
      }
    }
  ]
};

// fairdeal/web/sites/shapes.js
var SHAPES2 = shapes_default;
function cardCodes(spelling) {
  const codes = /* @__PURE__ */ new Map();
  for (const [suit, ace] of Object.entries(spelling ? SHAPES2.spellings[spelling] : {})) {
    bySuit(suit).forEach(
      (card, i) => codes.set(
        ace.replace(/\d+$/, (n) => `${Number(n) + i}`),
        card
      )
    );
  }
  return codes;
}
function membersAt(record, path) {
  let found = [{ parent: /* @__PURE__ */ new Map(), name: "", value: record }];
  for (const key of path ? path.split(".") : []) {
    const parents = found.flatMap(({ value }) => value).filter((each) => each instanceof Map);
    found = parents.flatMap((parent) => {
      const names = key === "*" ? [...parent.keys()] : [key];
      return names.map((name) => ({ parent, name, value: parent.get(name) }));
    });
    found = found.filter(({ value }) => value !== void 0 && value !== null);
    if (!found.length) break;
  }
  return found;
}
var valuesAt = (record, path) => membersAt(record, path).map(({ value }) => value);
var firstAt = (record, paths = []) => paths.map((path) => membersAt(record, path)).find((found) => found.length) ?? [];
function onlyValue(name, values) {
  if (new Set(values).size < 2) return values[0];
  throw new BetError(`it gives the ${name} twice, and either could be meant`);
}
function shapeOf(candidates, record) {
  return candidates.find(
    ({ has: has2, equals = {}, lacks }) => has2.every((paths) => firstAt(record, paths).length) && Object.entries(equals).every(([path, text]) => valuesAt(record, path)[0] === text) && !firstAt(record, lacks).length
  );
}
function otherGame(name, fields) {
  const bet = attempt(() => betFrom("", { ...fields, scheme: null, cards: null }, null));
  return { otherGame: name, bet };
}
function statementAt(described2, holder, read) {
  const stated = {};
  const codes = cardCodes(described2.spelling);
  for (const [role, paths] of Object.entries(described2.hands)) {
    const members = firstAt(holder, paths);
    for (const member of members) read.push(member);
    const found = members.map(({ value }) => value);
    const areCards = found.every(
      (value) => isCard(value) || typeof value === "string" && codes.has(value)
    );
    const hands = found.length && areCards ? [found] : found;
    const roles = role === "player" ? [role, "split"] : [role];
    if (hands.length > roles.length) {
      throw new BetError("it has more hands than we know the order of");
    }
    hands.forEach((hand, i) => {
      const cards = described2.skip_first && Array.isArray(hand) ? hand.slice(1) : hand;
      Object.assign(stated, readHand(roles[i], cards, codes));
    });
  }
  return statement(stated);
}
function readShape(shape, record, chosen) {
  const one = (name2, paths = []) => onlyValue(
    name2,
    paths.flatMap((path) => valuesAt(record, path))
  );
  const given = one("game", shape.game);
  const name = typeof given === "string" && /^[\w .-]{1,40}$/.test(given) ? given : "unnamed";
  const game = new Map(Object.entries(shape.games)).get(normalized(name)) ?? shape.games["*"];
  const seeds = {
    "server seed": one("server seed", shape.server_seed),
    hash: one("hash", shape.hash),
    "client seed": one("client seed", shape.client_seed),
    nonce: one("nonce", shape.nonce)
  };
  if (!game) return otherGame(name, seeds);
  if (game.has && !firstAt(record, game.has).length) return otherGame(shape.name, seeds);
  const isEarlier = earlierRules(game.scheme).some(({ deal }) => deal === chosen?.deal);
  const fields = { scheme: isEarlier ? null : game.scheme, ...seeds };
  const read = [];
  const hands = (game.statements ?? []).flatMap((described2) => {
    const holders = (described2.within ?? [""]).flatMap((path) => valuesAt(record, path));
    if (holders.length > 100) throw new BetError("it states its cards over 100 times");
    return holders.flatMap((holder) => statementAt(described2, holder, read));
  });
  const codes = (game.statements ?? []).flatMap(({ spelling }) => [...cardCodes(spelling).keys()]);
  return { fields, hands, read, codes };
}

// fairdeal/web/sites/rows.js
var MAX_LINK_CHARACTERS = 8192;
var LINK = /^(?:[^?(]*\()?((?:https?:\/\/|[\w.-]+\/)[^?]*)?\?([^#&]*&[^#]*)/;
var ONE_CARD_COLUMN = /card\d{1,3}$/;
var FIELDS = Object.entries({ link: WORDS.links, ...WORDS.fields });
var FIELD_OF = /* @__PURE__ */ new Map();
for (const [role, names] of Object.entries(WORDS.hands)) {
  for (const name of names) FIELD_OF.set(name, role);
}
for (const [field2, { sure, vague }] of FIELDS) {
  for (const name of [...sure, ...vague]) FIELD_OF.set(name, field2);
}
var fieldOf = (label) => FIELD_OF.get(normalized(label));
function namesCards(label) {
  const field2 = fieldOf(label) ?? "";
  return field2 === "cards" || field2 in WORDS.hands || ONE_CARD_COLUMN.test(normalized(label));
}
var namesABet = (label) => ["nonce", ...WORDS.links.sure].includes(normalized(label));
function readLink(text, chosen) {
  if (typeof text !== "string" || text.length > MAX_LINK_CHARACTERS) return;
  const [link, another] = text.split(/[\s<>]/).map((word) => LINK.exec(word)).filter(Boolean);
  if (!link) return;
  if (another) throw new BetError("put each link on a line of its own");
  const query = [...new URLSearchParams(link[2].replace(/(?<![).,])[).,]+$/, ""))];
  const record = [["page", link[1]?.split("/").at(-1)], ...query].map(
    ([name, value]) => /* @__PURE__ */ new Map([[name, value]])
  );
  const shape = shapeOf(SHAPES2.links, record);
  if (shape) return readShape(shape, record, chosen);
  const fields = {};
  for (const field2 of Object.keys(WORDS.fields).filter((each) => each !== "scheme")) {
    const given = query.filter(([name]) => fieldOf(name) === field2);
    fields[field2] = onlyValue(
      field2,
      given.map(([, value]) => value)
    );
  }
  return fields["client seed"] === void 0 ? void 0 : { fields };
}
function addLink(fields, link) {
  for (const [field2, linked] of Object.entries(link)) {
    const own = fields[field2] ??= linked;
    const isUnescaped = typeof own === "string" && own.replaceAll("+", " ") === linked;
    if (!linked || field2 === "scheme" || isUnescaped) continue;
    const both = [own, linked];
    onlyValue(field2, field2 === "nonce" ? both.map((each) => readNonce(`${each}`)) : both);
  }
}
function handIn(role, { label, value }, source, reading) {
  if (normalized(label).includes("card")) return readHand(role, value);
  if (role === "unnamed" && areCoinFlips(value) && !isCard(value)) return null;
  let hand = null;
  try {
    hand = readHand(role, value);
  } catch (error) {
    if (role !== "unnamed" && isMostlyCards(value)) throw asBetError(error);
  }
  if (label.trim().toLowerCase() === "player" && hand?.player?.length === 1) hand = null;
  reading.notePossibleHand(label, value, source, hand !== null);
  return hand;
}
var isCardGame = (game) => [...SCHEMES.values()].some((scheme) => scheme.game === game);
function schemeFor(game, chosen) {
  if (!chosen || !isCardGame(game) || chosen.game === game) return chosen;
  return SCHEMES.get(`${chosen.name.split("-")[0]}-${game}`) ?? null;
}
var showsCards = (cells) => cells.some(({ value }) => !areCoinFlips(value) && (isCard(value) || looksLikeCards(value)));
var seedsOf = ({ hash, serverSeed, clientSeed }) => [hash, serverSeed, clientSeed];
function readRow(cells, source, reading) {
  const unreadBefore = reading.unreadCards;
  const row = cells.map((cell) => ({ ...cell, name: normalized(cell.label) }));
  const named = (names) => row.filter(({ name }) => names.includes(name));
  const best = ({ sure, vague }) => named(sure).length ? named(sure) : named(vague);
  const gameName = named(WORDS.game)[0]?.value;
  const game = typeof gameName === "string" ? normalized(gameName) : "";
  if (WORDS.other_games.includes(game) && !showsCards(row)) {
    const first = FIELDS.map(([field2, names]) => [field2, best(names)[0]?.value]);
    return otherGame(game, Object.fromEntries(first));
  }
  if (row.some(({ name }) => ONE_CARD_COLUMN.test(name))) {
    throw new BetError(`it has a field for each card. ${ASK_THE_COMMAND}`);
  }
  const scheme = schemeFor(game, reading.scheme);
  const unused = new Set(row);
  const fields = {};
  for (const [field2, names] of Object.entries(WORDS.fields)) {
    let found = best(names);
    if (field2 === "cards" && !named(names.sure).length && named(WORDS.hands.dealt).length) {
      found = named(["dealtcards"]);
    }
    for (const cell of found) unused.delete(cell);
    const values = found.map(({ value }) => value).filter((value) => value !== null && value !== "");
    fields[field2] = onlyValue(field2, values);
  }
  const namesItsScheme = !!fields.scheme;
  for (const { value } of best(WORDS.links)) {
    const link = readLink(value, scheme);
    if (link && "otherGame" in link) return link;
    if (link) addLink(fields, link.fields);
  }
  const origin = fields.scheme && !namesItsScheme ? "link" : "file";
  const bet = betFrom(source, fields, scheme);
  const byRole = [];
  for (const [role, names] of Object.entries(WORDS.hands)) {
    const found = named(names).filter((cell) => unused.has(cell));
    byRole.push(found.flatMap((cell) => handIn(role, cell, source, reading) ?? []));
    for (const cell of found) unused.delete(cell);
  }
  for (let k = 0; byRole.some((hands) => k < hands.length); k++) {
    bet.hands.push(...statement(Object.assign({}, ...byRole.map((own) => own[k] ?? own.at(-1)))));
  }
  for (const { label, value } of unused) {
    reading.noteUnread([label], unreadKind([label], value, seedsOf(bet)), source);
  }
  const hasUnreadCards = reading.unreadCards > unreadBefore;
  const cardGame = isCardGame(game) ? game : "";
  return { ...bet, origin, game: cardGame, hasUnreadCards };
}

// fairdeal/web/sites/dialogs.js
var MAX_BET_LINES = 200;
var MAX_LABEL_WORDS = 5;
var LABEL_AND_VALUE = /^([\p{L}_][^:=\t]{0,59})[:=\t]\s*(.*)$/su;
var NAMES_A_SEED = /\b(?:server|client) seed\b/i;
var SEED_FIELDS = ["server seed", "hash", "client seed", "nonce"];
function labelAndValue(text) {
  if (readLink(text, null)) return { label: "verify link", value: text };
  if (text.length < 100 && fieldOf(text)) return { label: text.replace(/[:=]$/, ""), value: "" };
  const match = LABEL_AND_VALUE.exec(text);
  if (match) return { label: match[1].trim(), value: match[2] };
  const words = text.split(/\s+/);
  for (let count = Math.min(MAX_LABEL_WORDS, words.length - 1); count > 0; count--) {
    const label = words.slice(0, count).join(" ");
    const value = words.slice(count).join(" ");
    const isOneValue = count === words.length - 1 && !value.startsWith("(");
    if (fieldOf(label) && (isOneValue || looksLikeCards(value))) return { label, value };
  }
  return NAMES_A_SEED.test(text) && text.length <= 60 ? { label: text, value: "" } : { label: "", value: text };
}
function* entriesOf(lines) {
  let waiting;
  for (const [index, line2] of lines.entries()) {
    const text = trimmed(line2);
    if (!text || WORDS.buttons.includes(text.toLowerCase())) continue;
    const entry = { line: index + 1, ...labelAndValue(text) };
    const isItsValue = waiting && !fieldOf(entry.label) && !NAMES_A_SEED.test(text);
    if (waiting) yield isItsValue ? { ...waiting, value: text } : waiting;
    waiting = void 0;
    if (isItsValue) continue;
    if (entry.value) yield entry;
    else waiting = entry;
  }
  if (waiting) yield waiting;
}
function isDialog(lines) {
  const filled = [...entriesOf(lines)].filter(({ value }) => value);
  const fields = filled.map(({ label }) => fieldOf(label));
  return fields.includes("link") || SEED_FIELDS.filter((field2) => fields.includes(field2)).length > 1;
}
async function dialogBets(name, lines, reading) {
  const found = [];
  let group = [];
  let length = 0;
  const endBet = () => {
    const source = `${name}:${group.find(({ label }) => fieldOf(label))?.line ?? 1}`;
    const cells = group.map(({ label, line: line2, value }) => ({
      label: label || `line ${line2}`,
      value
    }));
    found.push(reading.record(source, () => readRow(cells, source, reading)));
    group = [];
    length = 0;
  };
  for (const entry of entriesOf(lines)) {
    await giveWay();
    const { label, value } = entry;
    if (!value && [...Object.keys(WORDS.hands), "link"].includes(fieldOf(label) ?? "")) continue;
    if (fieldOf(label) && group.some((other) => normalized(other.label) === normalized(label))) {
      endBet();
    }
    if (++length > MAX_BET_LINES) throw new BetError(`a bet has over ${MAX_BET_LINES} lines`);
    const last = group.at(-1);
    const isALoneCard = !label && (isCard(value) || value === UNSEEN);
    if (last && isALoneCard && namesCards(last.label) && looksLikeCards(last.value)) {
      last.value += ` ${value}`;
    } else group.push(entry);
  }
  endBet();
  return found;
}

// fairdeal/web/sites/json.js
var MAX_DEPTH2 = 64;
var LONGEST_NAME = 200;
var TOKENS = /"[^"\\]*(?:\\[^][^"\\]*){0,99999}"?|[^\s"{}[\],:]+|[{}[\]\n]/g;
var LITERAL_NAMES = ["true", "false", "null"];
var JsonObject = class extends Map {
  line = 0;
};
async function readJson(text) {
  const documents = [];
  const open = [];
  let name;
  let line2 = 1;
  let start = 0;
  let count = 0;
  const fault = (cause) => new BetError(`by line ${line2}, its JSON ${cause}. ${ASK_THE_COMMAND}`);
  const parse = (written) => {
    try {
      return JSON.parse(written);
    } catch {
      throw fault("is malformed or cut short");
    }
  };
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (++count % 4096 === 0) await giveWay();
    if (token === "\n") {
      line2++;
      continue;
    }
    const parent = open.at(-1) ?? documents;
    if (!open.length) start = index;
    if (token === "}" || token === "]") {
      open.pop();
    } else if (parent instanceof Map && name === void 0) {
      name = `${parse(token)}`;
      if (name.length > LONGEST_NAME) throw fault(`has a name of over ${LONGEST_NAME} characters`);
      if (parent.has(name)) throw fault("repeats a name, and either value could be meant");
    } else {
      let value = token[0] === '"' || LITERAL_NAMES.includes(token) ? parse(token) : token;
      if (token === "[") value = [];
      if (token === "{") value = Object.assign(new JsonObject(), { line: line2 });
      if (parent instanceof Map) parent.set(`${name}`, value);
      else parent.push(value);
      name = void 0;
      if (token === "[" || token === "{") open.push(value);
      if (open.length > MAX_DEPTH2) throw fault(`is nested more than ${MAX_DEPTH2} deep`);
    }
    if (!open.length) parse(text.slice(start, index + token.length));
  }
  if (open.length) throw fault("is cut short");
  return documents;
}

// fairdeal/web/sites/records.js
var SURE_FIELDS = Object.values(WORDS.fields).flatMap(({ sure }) => sure);
var isBesideBets = (name) => SHAPES2.beside_rounds.includes(name);
var cellsOf = (value) => value instanceof Map ? [...value].map(([label, value2]) => ({ label, value: value2 })) : [];
var has = (cells, test) => cells.some(({ label }) => test(label));
var namesClientSeed = (label) => fieldOf(label) === "client seed";
var mayHoldMore = (value) => value !== null && typeof value === "object" && !looksLikeCards(value);
function holdsANonce(value) {
  if (Array.isArray(value)) return value.some(holdsANonce);
  return cellsOf(value).some((cell) => fieldOf(cell.label) === "nonce" || holdsANonce(cell.value));
}
function mayBeAServerSeed(name, value) {
  if (typeof value !== "string" || !value || value.length > MAX_SEED_CHARACTERS) return false;
  const label = normalized(name).replaceAll("unhashed", "");
  return label.includes("seed") && !/hash|client/.test(label);
}
function asARow(record, place) {
  let cells = cellsOf(record);
  if (!has(cells, namesABet) && !place.inABet) {
    const holders = cells.filter(
      ({ label, value }) => !isBesideBets(label) && has(cellsOf(value), namesABet) && !shapeOf(SHAPES2.records, value)
    );
    if (holders.length === 1) {
      cells = [...cellsOf(holders[0].value), ...cells.filter((cell) => cell !== holders[0])];
    }
  }
  if (!has(cells, namesABet)) {
    const isABet = has(cells, namesCards) || !place.path.length;
    const fields = cells.map(({ label }) => fieldOf(label));
    const hasAllSeeds = ["server seed", "hash", "client seed"].every((one) => fields.includes(one));
    if (isABet && hasAllSeeds && !holdsANonce(record)) return cells;
    const isAlone = !place.path.length && !cells.some(({ value }) => mayHoldMore(value));
    return isAlone && has(cells, namesClientSeed) ? cells : void 0;
  }
  if (has(cells, namesCards)) return cells;
  if (!place.inABet) return place.path.some(isBesideBets) ? void 0 : cells;
  const hasSeeds = has(cells, (label) => namesClientSeed(label) || fieldOf(label) === "link");
  return place.isElement && hasSeeds ? cells : void 0;
}
var isACopy = (outer, found) => "hands" in found && found.hash === outer.hash && found.clientSeed === outer.clientSeed && found.nonce === outer.nonce && [null, outer.serverSeed].includes(found.serverSeed);
async function jsonBets(name, text, reading) {
  let seedsFound = 0;
  function isLeftover(value, { path, source }, site) {
    if (!path.length) return false;
    const kind = unreadKind(path, value, site?.known, site?.codes);
    if (site?.isAnotherGame) {
      if (kind !== "cards" || typeof value === "string" && isCard(value)) return false;
    } else if (kind !== "cards" && mayBeAServerSeed(path[path.length - 1], value)) {
      reading.seeds.add(value);
      seedsFound++;
      return true;
    }
    if (kind !== "a hash" || site) reading.noteUnread(path, kind, source);
    return kind !== void 0;
  }
  async function noteTheRest(value, place, site) {
    await giveWay();
    if (isLeftover(value, place, site)) return;
    for (const each of Array.isArray(value) ? value : []) await noteTheRest(each, place, site);
    for (const cell of cellsOf(value)) {
      await noteTheRest(cell.value, { ...place, path: [...place.path, cell.label] }, site);
    }
  }
  async function siteRecord(shape, record, source) {
    const unreadBefore = reading.unreadCards;
    let site = { isAnotherGame: true };
    const found = reading.record(source, () => {
      const shaped = readShape(shape, record, reading.scheme);
      if ("otherGame" in shaped) return shaped;
      const bet = betFrom(source, shaped.fields, reading.scheme);
      for (const { parent, name: name2 } of shaped.read) parent.delete(name2);
      site = { known: seedsOf(bet), codes: shaped.codes };
      return { ...bet, hands: shaped.hands, origin: "site" };
    });
    if ("message" in found) return found;
    await noteTheRest(record, { source, path: [] }, site);
    if ("hands" in found) found.hasUnreadCards = reading.unreadCards > unreadBefore;
    return found;
  }
  async function row(cells, { source, path, inABet }) {
    const unreadBefore = reading.unreadCards;
    const outer = reading.record(source, () => readRow(cells, source, reading));
    const inner = [];
    for (const { label, value } of cells) {
      if (SURE_FIELDS.includes(normalized(label)) || !mayHoldMore(value)) continue;
      const within = { source, path: inABet ? [...path, label] : [label], inABet: true };
      inner.push(...await search2(value, within));
    }
    if (inner.length && "message" in outer) {
      for (const { label, value } of cells.filter((cell) => !fieldOf(cell.label))) {
        reading.noteUnread([label], unreadKind([label], value), source);
      }
    }
    const isAnotherGame = inner.length > 0 && inner.every((found) => "otherGame" in found);
    if (isAnotherGame && !showsCards(cells)) return inner.slice(0, 1);
    if (!("hands" in outer) || lacking(outer)) {
      return has(cells, namesCards) || !inner.length ? [outer, ...inner] : inner;
    }
    outer.hasUnreadCards = reading.unreadCards > unreadBefore;
    for (const copy of inner.filter((found) => isACopy(outer, found))) {
      outer.scheme = copy.scheme ?? outer.scheme;
      outer.hands.push(...statementsOf(copy));
    }
    return [outer, ...inner.filter((found) => !isACopy(outer, found))];
  }
  async function entries(values, place) {
    const found = [];
    const empty = [];
    for (const value of values) {
      const seedsBefore = seedsFound;
      const own = await search2(value, place);
      found.push(...own);
      const isBet = has(cellsOf(value), (label) => namesCards(label) || namesClientSeed(label));
      if (!own.length && (seedsFound === seedsBefore || isBet)) empty.push(value);
    }
    if (place.inABet || place.path.some(isBesideBets)) return found;
    for (const value of found.length || !place.path.length ? empty : []) {
      const source = value instanceof JsonObject ? `${name}:${value.line}` : place.source;
      found.push(reading.record(source, () => ({ source, message: NO_BET })));
    }
    return found;
  }
  async function search2(value, outer) {
    await giveWay();
    const place = value instanceof JsonObject ? { ...outer, source: `${name}:${value.line}` } : outer;
    if (value instanceof JsonObject) {
      const shape = shapeOf(SHAPES2.records, value);
      if (shape) return [await siteRecord(shape, value, place.source)];
      const cells = asARow(value, place);
      if (cells) return row(cells, place);
    }
    if (isLeftover(value, place)) return [];
    const found = [];
    if (Array.isArray(value)) {
      const within = { ...place, isElement: true, inAList: true };
      if (!place.inAList) return entries(value, within);
      for (const each of value) found.push(...await search2(each, within));
    }
    for (const { label, value: member } of cellsOf(value)) {
      found.push(
        ...await search2(member, { ...place, path: [...place.path, label], isElement: false })
      );
    }
    return found;
  }
  return entries(await readJson(text), { source: name, path: [] });
}

// fairdeal/web/sites/texts.js
var MAX_CHARACTERS = 8 * 2 ** 20;
var MAX_LINES = 2e5;
var HEAD = 2 ** 16;
var LINE_END = /\r\n?|\n/;
var STARTS_AS_JSON = /^\s*(?:\{|\[\s*[{"\]]|\[\s*\[\s*\{)/;
var JSON_MEMBER = /^[\s{[]*"[^"]+"\s*:/;
var BET_MEMBER = /(?:seed|nonce|verif|gameUnique|gameName)[\w ()-]{0,30}"\s*:/i;
function isTableHeader(line2) {
  const cells = line2.split(/[,;\t]/);
  const fields = cells.flatMap((cell) => fieldOf(cell) ?? []);
  const hasLinks = cells.some((cell) => namesABet(cell) && fieldOf(cell) === "link");
  const hasSeeds = fields.includes("nonce") || fields.includes("client seed");
  return hasLinks ? cells.length > 1 : hasSeeds && fields.length > 1;
}
function formOf(text) {
  const head = text.slice(0, HEAD);
  const lines = head.split(LINE_END, 100);
  if (STARTS_AS_JSON.test(head)) return "json";
  if (head.startsWith("PK") && head.includes("xl/")) return "table";
  if (lines.some((line2) => JSON_MEMBER.test(line2))) return "wrapped json";
  if (lines.some(isTableHeader)) return "table";
  if (isDialog(lines)) return "dialog";
}
function looksLikeBets(text) {
  try {
    const form = formOf(text);
    return form?.endsWith("json") ? BET_MEMBER.test(text.slice(0, HEAD)) : form !== void 0;
  } catch (error) {
    return error instanceof BetError;
  }
}
async function readText(name, text, reading) {
  const form = formOf(text);
  if (form === "table") {
    throw new BetError("this page does not read tables of bets, but `fairdeal check` does");
  }
  if (form === "wrapped json") throw new BetError("copy its JSON whole, with no text around it");
  if (!form) throw new BetError(NO_BET);
  if (text.length > MAX_CHARACTERS) throw new BetError(`it is over 8 MiB. ${ASK_THE_COMMAND}`);
  if (form === "json") return jsonBets(name, text, reading);
  const lines = text.split(LINE_END, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    throw new BetError(`it has over 200,000 lines. ${ASK_THE_COMMAND}`);
  }
  return dialogBets(name, lines, reading);
}

// fairdeal/web/sites/index.js
var NEEDS_ONE = "it can be added to just one bet, so it was not used. Empty it, or keep one bet";
var OWN_SCHEME = "a bet that names its own game was not checked under the scheme that you chose";
async function readBetTexts(inputs, typed, form, { findings, unreadable }, nonces) {
  const reading = new Reading(form.scheme);
  const bets = [];
  const otherGames = [];
  for (const { name, text } of inputs) {
    try {
      for (const found of await readText(name, text, reading)) {
        if ("hands" in found) bets.push(found);
        else if ("otherGame" in found) otherGames.push(found);
        else unreadable.push(found);
      }
    } catch (error) {
      unreadable.push({ source: name, message: asBetError(error).message });
    }
  }
  if (!bets.length && !otherGames.length && !unreadable.length) {
    unreadable.push({ source: inputs[0].name, message: NO_BET });
  }
  findings.push(...reading.unread.values());
  if (otherGames.length) {
    for (const { bet } of otherGames) if (bet) nonces.addOtherGame(bet);
    const games2 = [...new Set(otherGames.map(({ otherGame: otherGame2 }) => otherGame2))].slice(0, 8).join(", ");
    findings.push(finding("other_games", { bets: counted(otherGames.length, "bet"), games: games2 }));
  }
  const seed = typed.serverSeed.trim();
  if (form.serverSeed) reading.seeds.add(seed);
  let hasSpareSeed = await joinSeeds(bets, reading.seeds);
  const isSeedUsed = bets.some(({ serverSeed }) => serverSeed === seed);
  const filled = Object.entries(typed).filter(([, text]) => text.trim()).map(([field2]) => field2);
  if (bets.length === 1 && !unreadable.length) {
    try {
      addForm(bets[0], isSeedUsed ? { ...form, serverSeed: null } : form);
      if (form.serverSeed) hasSpareSeed = false;
    } catch (error) {
      const { message: message2, field: field2 } = asBetError(error);
      unreadable.push({ source: FORM, message: message2, field: field2 });
      return [];
    }
  } else {
    for (const field2 of filled.filter((each) => !["scheme", "serverSeed"].includes(each))) {
      unreadable.push({ source: FORM, message: NEEDS_ONE, field: field2 });
    }
    if (seed && !isSeedUsed) hasSpareSeed = true;
  }
  if (hasSpareSeed) findings.push(finding("unmatched_seed"));
  if (form.scheme && bets.some(({ scheme }) => scheme !== form.scheme)) {
    findings.push({ code: "not_used", weight: "note", message: OWN_SCHEME });
  }
  return bets;
}
async function checkBets(inputs, typed) {
  const { form, faults } = readForm(typed);
  const report = {
    verdict: "unreadable",
    rounds: [],
    findings: [],
    missingNonces: 0,
    unreadable: faults
  };
  if (faults.length) return report;
  const nonces = new Nonces();
  const bets = inputs.length ? await readBetTexts(inputs, typed, form, report, nonces) : [form];
  const lacks = new Map(bets.map((bet) => [bet, lacking(bet)]));
  const complete = bets.filter((bet) => !lacks.get(bet));
  await repairSeeds(complete);
  const history = new BetHistory(form.scheme, await searchSchemes(complete), nonces);
  for (const bet of bets) {
    await giveWay();
    const lack = lacks.get(bet);
    try {
      if (lack) throw new BetError(lack.message, lack.field);
      report.rounds.push(history.check(bet));
    } catch (error) {
      const { message: message2, field: field2 } = asBetError(error);
      const place = bet === form ? { field: field2 } : { lacks: lack?.field };
      report.unreadable.push({ source: bet.source, message: message2, ...place });
    }
  }
  const { notes, missing } = nonces.gaps();
  report.missingNonces = missing;
  report.findings.push(...history.notes(report.rounds), ...notes);
  const verdict = verdictOf([
    ...report.findings,
    ...report.rounds.flatMap(({ findings }) => findings)
  ]);
  const isWhole = report.rounds.length && !report.unreadable.length;
  return { ...report, verdict: isWhole || verdict === "failed" ? verdict : "unreadable" };
}

// fairdeal/web/verifier/bet-form.js
var SEED_BOXES = (
  /** @type {const} */
  ["serverSeed", "hash", "clientSeed", "nonce"]
);
var HAND_BOXES = ["player", "split", "dealer", "dealt", "held", "final", "cards"];
var BET_BOXES = ["scheme", ...SEED_BOXES, ...HAND_BOXES];
var HANDS_OF_GAME = {
  blackjack: ["player", "split", "dealer"],
  baccarat: ["player", "dealer"],
  videopoker: ["dealt", "held", "final"],
  hilo: ["cards"]
};
var TITLE_WORDS = {
  stake: "Stake",
  duel: "Duel",
  bcgame: "BC.Game",
  housebets: "HouseBets",
  liqd: "LIQD",
  videopoker: "video poker",
  2019: "until April 2020"
};
var foundScheme = "";
var chosenGame;
var betField = (name) => field(`bet-${name}`);
function schemeTitle(name) {
  return name.split("-").map((word) => TITLE_WORDS[word] ?? word).join(" ");
}
function showHandFields() {
  const scheme = SCHEMES.get(betField("scheme").value || foundScheme);
  const wanted = scheme ? HANDS_OF_GAME[scheme.game] : HAND_BOXES;
  for (const name of HAND_BOXES) {
    const label = (
      /** @type {HTMLElement} */
      betField(name).parentElement
    );
    label.hidden = !wanted.includes(name) && !betField(name).value;
  }
  chosenGame = SCHEMES.get(betField("scheme").value)?.game;
  byId("bet-order").textContent = scheme ? `The order of the draw: ${scheme.order}.` : "";
}
function onSchemeChange() {
  const game = SCHEMES.get(betField("scheme").value)?.game;
  if (game && chosenGame && game !== chosenGame) {
    const others = HAND_BOXES.filter((name) => !HANDS_OF_GAME[game].includes(name));
    for (const name of others) betField(name).value = "";
  }
  showHandFields();
}
function prepareBetForm() {
  for (const name of SCHEMES.keys()) {
    const option = el("option", "", schemeTitle(name));
    option.value = name;
    betField("scheme").append(option);
  }
  betField("scheme").addEventListener("change", onSchemeChange);
}
function betFieldTitle(name) {
  const label = betField(name).previousSibling?.textContent ?? name;
  return label.split(",")[0].trim();
}
function readBetForm() {
  const entries = BET_BOXES.map((name) => [name, betField(name).value]);
  return (
    /** @type {TypedBet} */
    Object.fromEntries(entries)
  );
}
var EMPTY_BET = (
  /** @type {TypedBet} */
  Object.fromEntries(BET_BOXES.map((name) => [name, ""]))
);
function isBetFormFilled() {
  return BET_BOXES.some((name) => betField(name).value);
}
function clearBetForm() {
  for (const name of BET_BOXES) betField(name).value = "";
}
function reflectInBetForm(report) {
  const bet = report?.rounds.length === 1 ? report.rounds[0] : void 0;
  for (const name of SEED_BOXES) {
    betField(name).placeholder = betField(name).value ? "" : visible(`${bet?.[name] ?? ""}`);
  }
  for (const name of BET_BOXES) {
    const isWrong = !!report?.unreadable.some((refusal) => refusal.field === name);
    betField(name).setAttribute("aria-invalid", `${isWrong}`);
  }
  foundScheme = bet?.schemes.length === 1 && !betField("scheme").value ? bet.schemes[0] : "";
  const unchosen = foundScheme ? `Found: ${schemeTitle(foundScheme)}` : "Not listed, or not sure";
  byId("bet-any-scheme").textContent = unchosen;
  showHandFields();
}
function openBetForm(name) {
  byId("bet").setAttribute("open", "");
  const firstHand = HAND_BOXES.find((hand) => !betField(hand).parentElement?.hidden);
  betField(name === "cards" && firstHand ? firstHand : name).focus();
}

// fairdeal/web/verifier/pile.js
var CARDS_AT_ONCE = 60;
var sideBySide = (stated, due) => Array.from({ length: Math.max(stated.length, due.length) }, (_, i) => [stated[i], due[i]]);
function drawnCard(label, faces) {
  if (label === void 0) return cardBack();
  return faces ? smallCard(label) : namedCard(label);
}
var wrongCard = (card, note) => el("span", "noted wrong", card, el("span", "", note));
var titledRow = (title, cards) => el("div", "seat", el("p", "", ...title), cards);
function pile(title, stated, due, faces) {
  const name = faces ? cardName : visible;
  const pairs = sideBySide(stated, due);
  const step = Math.max(CARDS_AT_ONCE, pairs.findIndex(([found, right]) => found !== right) + 1);
  const compared = ([found, right]) => {
    const card = drawnCard(found, faces);
    if (found === right) return card;
    if (right === void 0) return wrongCard(card, "one too many");
    return wrongCard(card, `${found === void 0 ? "missing:" : "should be"} ${name(right)}`);
  };
  return titledRow(title, paged(el("div", "row"), pairs, compared, step));
}

// fairdeal/web/verifier/result-list.js
var MAX_OPEN = 3;
function resultList(items, rowOf) {
  return paged(el("div", ""), items, (item, place) => {
    const { kind, verdict, title, sources, cause, content } = rowOf(item);
    const more = sources.length > 1 ? ` and ${grouped(sources.length - 1)} more` : "";
    const summary = [
      tag(verdict, verdict),
      " ",
      ...title,
      el("span", "soft", ` in ${placeText(sources[0])}${more}`),
      cause && el("span", "cause", findingText(cause))
    ];
    const node = folded(summary, content, items.length <= MAX_OPEN || place === 0 && !!cause);
    node.className = `game ${kind}`;
    return node;
  });
}

// fairdeal/web/verifier/bets.js
var SLIP = "These values do not fit together, but a seed seems to be miscopied. If it is just as the site shows it, the check has failed.";
var GUESSED = "No site and game was named, so all were tried, and wrong cards cannot fail. Choose yours in the form, if it is listed.";
var FORM_ADDED = "What the form holds was taken as part of what you pasted or dropped.";
var FIELD_FOR = {
  not_revealed: "serverSeed",
  no_hash: "hash",
  no_nonce: "nonce",
  no_cards: "cards"
};
var HAND_TITLES = {
  player: "Player",
  split: "Second hand",
  dealer: "Dealer",
  banker: "Banker",
  dealt: "First five",
  held: "Held",
  final: "Final five",
  cards: "Cards as stated"
};
var worstFirst = (bets) => WORST_FIRST.flatMap((worst) => bets.filter(({ verdict }) => verdict === worst));
function sentenceOf({ verdict, missingNonces }, findings) {
  const cause = findings.find(({ weight }) => weight !== "note");
  const name = verdict === "failed" && cause ? cause.code : verdict;
  const gaps = message("verdicts", "gaps", { nonces: counted(missingNonces, "nonce") });
  return `${visible(message("verdicts", name, { cause: cause?.message }))}${missingNonces ? gaps : ""}.`;
}
function missingField({ rounds, unreadable }) {
  if (rounds.length + unreadable.length !== 1) return void 0;
  const [bet] = rounds;
  if (!bet) return unreadable[0].lacks;
  if (bet.schemes.length !== 1 && bet.serverSeed && bet.nonce !== null) return "scheme";
  return bet.findings.map(({ code: code2 }) => FIELD_FOR[code2]).find(Boolean);
}
function betVerdictView(report, hasFormAdded, startAnother) {
  const { verdict, rounds, findings, unreadable } = report;
  const bets = worstFirst(rounds);
  const worst = bets.at(0);
  const { serverSeed, clientSeed } = readBetForm();
  const mayBeMiscopied = bets.length === 1 && verdict === "failed" && (serverSeed || clientSeed);
  const slips = mayBeMiscopied ? bets[0].findings.filter(({ isInASeed }) => isInASeed) : [];
  const causes = slips.length > 0 ? slips : (worst?.findings ?? []).filter(({ code: code2 }) => code2 !== "possible_deal");
  const refusals = unreadable.map(({ source, field: field2, message: message2 }) => ({
    source: field2 ? `${betFieldTitle(field2)}, in the form` : source,
    message: message2
  }));
  const missing = missingField(report);
  const verdicts = bets.length > 1 ? `: ${tally(bets.map((bet) => bet.verdict))}` : "";
  const allFindings = [...bets.flatMap((bet) => bet.findings), ...findings];
  const urgent = allFindings.filter(({ weight }) => verdict !== "failed" || weight !== "partial");
  const topics = /* @__PURE__ */ new Set([...urgent.map(({ code: code2 }) => code2), verdict]);
  const advice = [...topics].flatMap((topic) => ADVICE[topic] ?? []);
  const detail = [
    ...advice.map((text) => el("p", "", el("strong", "", "Next: "), text)),
    missing && button("Add what is missing", () => openBetForm(missing)),
    worst && button("Check another bet", startAnother),
    bets.length > 1 && causes.length > 0 && el("p", "", `In ${placeText(bets[0].source)}:`),
    findingList([...causes, ...findings]),
    refusalList(refusals),
    bets.some(({ isGuessed }) => isGuessed) && el("p", "", el("strong", "", GUESSED)),
    hasFormAdded && worst && el("p", "", FORM_ADDED),
    worst && el("p", "soft", counted(bets.length, "bet"), verdicts)
  ];
  if (slips.length > 0) return verdictBanner("slip", { sentence: SLIP, detail });
  return verdictBanner(verdict, { sentence: sentenceOf(report, allFindings), detail });
}
function cardRows(bet) {
  const hasWrongCards = hasFinding(bet, "cards_mismatch");
  const rows = Object.entries(bet.stated).map(([name, cards]) => {
    const due = bet.hands[name] ?? (name === "cards" ? bet.cards : []);
    const stated = cards.map((card) => card === "?" ? void 0 : card);
    const expected = stated.map((card, at) => card && hasWrongCards ? due[at] ?? card : card);
    return pile([HAND_TITLES[name]], stated, expected, true);
  });
  if (bet.cards.length > 0) rows.push(pile(["What the seeds deal"], bet.cards, bet.cards, true));
  return rows;
}
function betView(bet) {
  const { schemes, serverSeed, hash, clientSeed, nonce } = bet;
  const rows = cardRows(bet);
  const absent = hasFinding(bet, "spreadsheet_damage") ? "not used" : "not revealed";
  return [
    rows.length > 0 && el("section", "hand", el("div", "felt", ...rows)),
    findingList(bet.findings),
    facts([
      ["Site and game", schemes.map(schemeTitle).join(", or ")],
      ["Server seed", serverSeed === null ? absent : quoted(serverSeed)],
      ["Its hash", hash ? code(hash) : "not given"],
      ["Client seed", clientSeed && quoted(clientSeed)],
      ["Nonce", `${nonce ?? "not given"}`]
    ])
  ];
}
function betList(bets) {
  return resultList(worstFirst(bets), (bet) => ({
    kind: "bet",
    verdict: bet.verdict,
    title: [bet.nonce === null ? "Bet with no nonce" : `Bet with nonce ${bet.nonce}`],
    sources: [bet.source],
    cause: bet.findings.find(({ weight }) => weight !== "note"),
    content: () => betView(bet)
  }));
}

// fairdeal/web/verifier/local-time.js
var MINUTE = 6e4;
var DAY = 24 * 60 * MINUTE;
var offsetAt = (time) => -new Date(time).getTimezoneOffset() * MINUTE;
function localAndUtc(time) {
  if (!hasCalendarDate(time) || offsetAt(time) === 0) return utcText(time);
  const local = utcText(time + offsetAt(time)).replace("UTC", "your time");
  return `${local} (${utcText(time)})`;
}
function typedTime(text) {
  const zoned = parseTime(text);
  if (!Number.isNaN(zoned)) return zoned;
  const onTheClock = parseTime(`${text.trim()}Z`);
  const later = onTheClock - offsetAt(onTheClock + DAY);
  const earlier = onTheClock - offsetAt(onTheClock - DAY);
  return later + offsetAt(later) === onTheClock ? later : earlier;
}

// fairdeal/web/verifier/name-search.js
var MAX_SUGGESTIONS = 5;
var MAX_WINS_LISTED = 10;
var NAMES_PER_TURN = 4096;
var LATIN_ACCENTS = /[\u0300-\u036f]/g;
var searchKey = (name) => name.normalize("NFKD").replace(/[\s\p{Cf}]/gu, "").replace(LATIN_ACCENTS, "").replaceAll("’", "'").toUpperCase();
async function search(query, entries, outcome) {
  const wanted = searchKey(query);
  const standings = /* @__PURE__ */ new Map();
  const similar = /* @__PURE__ */ new Set();
  for (const [at, name] of entries.entries()) {
    if (at % NAMES_PER_TURN === 0) await giveWay();
    const key = searchKey(name);
    if (key === wanted) {
      const standing = standings.get(name) ?? { name, chances: 0, bestPlace: 0, wins: [] };
      standing.chances++;
      standings.set(name, standing);
    } else if (similar.size < MAX_SUGGESTIONS && key.includes(wanted)) {
      similar.add(name);
    }
  }
  outcome?.order.forEach((entry, at) => {
    const standing = standings.get(entries[entry]);
    if (standing && standing.bestPlace === 0) standing.bestPlace = at + 1;
  });
  outcome?.winners.forEach(({ name }, at) => standings.get(name)?.wins.push(at + 1));
  return { standings: [...standings.values()], similar: [...similar] };
}
function howItFared({ chances, bestPlace, wins }, size) {
  const place = `${chances > 1 ? "Best place" : "Place"} in the whole order`;
  const listed = wins.slice(0, MAX_WINS_LISTED).map(grouped).join(", ");
  const more = wins.length > MAX_WINS_LISTED ? ` (${grouped(wins.length)} times in all)` : "";
  const won = wins.length > 0 ? `Won, as winner ${listed}${more}.` : "Did not win.";
  return `${won} ${place}: ${grouped(bestPlace)} of ${grouped(size)}.`;
}
function standingView(standing, { offer, results }, result) {
  const size = offer.entries.length;
  const listed = ` is on the list, with ${counted(standing.chances, "chance")} in ${grouped(size)}. `;
  const line2 = el("li", "", quoted(standing.name), listed);
  const places = result?.outcome?.order.length ?? size;
  if (result?.beacon === "confirmed") {
    line2.append(el("strong", "", howItFared(standing, places)));
  } else if (result) {
    line2.append(tag("partial", "not checked"), " If the file's round is the true one: ");
    line2.append(howItFared(standing, places));
  } else if (results.length > 0) {
    line2.append("Its place is not known until the round is confirmed.");
  } else {
    line2.append("There are no winners yet.");
  }
  return line2;
}
async function answerView(query, draw2, result) {
  const { standings, similar } = await search(query, draw2.offer.entries, result?.outcome);
  if (standings.length === 0) {
    return el(
      "div",
      "",
      el("p", "", quoted(query), " is not on the list."),
      similar.length > 0 && el("p", "soft", "Some names that contain it:"),
      el("ul", "", ...similar.map((name) => el("li", "", quoted(name))))
    );
  }
  return el(
    "div",
    "",
    standings.length > 1 && el("p", "", "The draw counts these spellings as different names."),
    paged(el("ul", ""), standings, (standing) => standingView(standing, draw2, result), 10)
  );
}
function nameSearch(draw2, result) {
  const box = el("input", "");
  box.required = true;
  box.spellcheck = false;
  const answer = el("div", "answer");
  answer.setAttribute("aria-live", "polite");
  const form = el("form", "", el("label", "", "Your name", box), el("button", "", "Find"));
  form.autocomplete = "off";
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = box.value;
    const view = await answerView(query, draw2, result);
    if (box.value === query) answer.replaceChildren(view);
  });
  box.addEventListener("input", () => answer.replaceChildren());
  return el("section", "search", el("h3", "", "Where am I?"), form, answer);
}

// fairdeal/web/verifier/round-text.js
var SIGNATURE_DIGITS = 96;
var RANDOMNESS_DIGITS = 64;
var MAX_COPY = 2e3;
var MEMBER_NAME = /(?<![a-z_])(round|randomness|signature)(?![a-z_])/;
var PUNCTUATION = /[\s\p{Cf}"'\x60‘’“”:,{}]/gu;
var COPY_AGAIN = "Copy all that drand's page shows.";
var CUT_SHORT = `This looks cut short. ${COPY_AGAIN}`;
var NOT_A_ROUND = `This is not a whole signature (${SIGNATURE_DIGITS} characters from 0-9 and a-f) or randomness (${RANDOMNESS_DIGITS}). ${COPY_AGAIN}`;
var OTHER_CHAIN = "This is from another of drand's chains. Draws use the one called quicknet.";
var isHex = (text, digits) => text.length === digits && /^[0-9a-f]*$/.test(text);
var withoutPunctuation = (text) => text.toLowerCase().replace(PUNCTUATION, "");
function membersIn(text) {
  const [, ...namesAndValues] = text.toLowerCase().split(MEMBER_NAME);
  const members = /* @__PURE__ */ new Map();
  for (let at = 0; at < namesAndValues.length; at += 2) {
    members.set(namesAndValues[at], withoutPunctuation(namesAndValues[at + 1]));
  }
  return members;
}
function looksLikeRelayAnswer(text) {
  if (text.length > MAX_COPY || text.includes("fairdeal")) return false;
  const members = membersIn(text);
  return members.has("randomness") || members.has("round") && members.has("signature");
}
function valuesIn(text) {
  const members = membersIn(text);
  if (members.size > 0) return Object.fromEntries(members);
  const value = withoutPunctuation(text);
  return value.length === RANDOMNESS_DIGITS ? { randomness: value } : { signature: value };
}
async function readRoundTextFor(text, id, { offer, results }) {
  if (/fairdeal|beacon_signature/i.test(text)) {
    throw new UnreadableError("This is from the draw's own file. The value must come from drand.");
  }
  if (text.length > MAX_COPY) throw new UnreadableError(NOT_A_ROUND);
  if (/previous_signature/i.test(text)) throw new UnreadableError(OTHER_CHAIN);
  const isUnclosed = text.includes("{") && !text.includes("}");
  if (isUnclosed || text.includes("…")) throw new UnreadableError(CUT_SHORT);
  const { round: statedRound, signature, randomness } = valuesIn(text);
  const isWhole = (signature !== void 0 || randomness !== void 0) && (signature === void 0 || isHex(signature, SIGNATURE_DIGITS)) && (randomness === void 0 || isHex(randomness, RANDOMNESS_DIGITS));
  if (!isWhole) throw new UnreadableError(NOT_A_ROUND);
  if (randomness === CHAIN_HASH) {
    throw new UnreadableError(`This is part of the link's address. ${COPY_AGAIN}`);
  }
  if (statedRound !== void 0 && Number(statedRound) !== offer.round) {
    throw new UnreadableError(
      `This is round ${visible(statedRound)}, but the draw needs round ${offer.round}.`
    );
  }
  const copy = { round: offer.round, signature, randomness };
  try {
    readRounds([copy]);
  } catch {
    throw new UnreadableError(`Its signature and randomness do not go together. ${COPY_AGAIN}`);
  }
  if (randomness === id) {
    throw new UnreadableError(`This is the draw's id, not its round. ${COPY_AGAIN}`);
  }
  if (randomness && results.some(({ signature: signature2 }) => signature2.includes(randomness))) {
    throw new UnreadableError(CUT_SHORT);
  }
  return copy;
}

// fairdeal/web/verifier/round-box.js
var RELAY = "https://api.drand.sh";
function linkToRound(round) {
  const link = el("a", "", `Open round ${round} at drand`);
  link.href = `${RELAY}/${CHAIN_HASH}/public/${round}`;
  link.target = "_blank";
  link.rel = "noreferrer";
  return link;
}
function pasteForm(id, draw2, actions2) {
  const alert = el("p", "alert");
  alert.setAttribute("role", "alert");
  const box = el("textarea", "");
  box.rows = 3;
  box.required = true;
  box.spellcheck = false;
  const form = el(
    "form",
    "",
    el("label", "", "What drand shows", box),
    alert,
    el("button", "primary", "Compare")
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    readRoundTextFor(box.value, id, draw2).then(actions2.useRound, (error) => {
      alert.textContent = `Not used. ${causeOf(error)}`;
    });
  });
  box.addEventListener("input", (event) => {
    alert.textContent = "";
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") form.requestSubmit();
  });
  return form;
}
function copyBesideResult(copy, results) {
  const kind = copy.signature ? "signature" : "randomness";
  const differing = results.find(({ beacon }) => beacon === "invalid");
  return facts([
    ["Your copy", code(copy.signature ?? copy.randomness)],
    [`The file's ${kind}`, differing && code(differing[kind])]
  ]);
}
function roundBox(id, draw2, actions2) {
  const { offer, copy, results } = draw2;
  const link = linkToRound(offer.round);
  if (!copy) {
    return el(
      "section",
      "round",
      el("h3", "", "Check the round"),
      el("p", "", link, " (a new tab), copy all that it shows, and paste that here."),
      el("p", "soft", "It must come from drand itself, not from the organiser or the file."),
      pasteForm(id, draw2, actions2)
    );
  }
  const confirmed = results.some(({ beacon }) => beacon === "confirmed");
  const advice = confirmed ? ". Your copy counts only if it came from there, not from the organiser or the file." : " and check your copy against it. A slip in copying looks just like a false result.";
  return el(
    "section",
    "round",
    el("h3", "", confirmed ? "The round that you copied" : "Your copy differs from the file"),
    copyBesideResult(copy, results),
    el("p", "", link, advice),
    button("Copy it again", () => actions2.forgetRound(offer.round))
  );
}

// fairdeal/web/verifier/draws.js
var WINNERS_AT_ONCE = 20;
var MAX_NAME_SHOWN2 = 256;
var isolated = (text) => el("bdi", "", visible(text));
function whatIsDrawn({ entries, count, distinct }) {
  const drawn = `${counted(count, "winner")} from ${grouped(entries.length)} entries`;
  return distinct ? `${drawn}; no name wins twice` : drawn;
}
function winnerList(winners) {
  const row = ({ name }, at) => {
    const shown = name.length > MAX_NAME_SHOWN2 ? `${name.slice(0, MAX_NAME_SHOWN2)}…` : name;
    return el("li", "", el("span", "soft", grouped(at + 1)), isolated(shown));
  };
  return paged(el("ul", "names"), winners, row, WINNERS_AT_ONCE);
}
function usableResult(results) {
  const confirmed = results.find(({ beacon }) => beacon === "confirmed");
  if (confirmed) return confirmed;
  const allAgree = results.every((one) => one.follows && one.signature === results[0].signature);
  return allAgree ? results[0] : void 0;
}
function checkedWinners(winners, results) {
  const source = "from this list and the round that you copied";
  const wrong = results.find(({ follows }) => !follows);
  if (!wrong) {
    return [
      el("h3", "", "Winners"),
      el("p", "soft", `They follow ${source}.`),
      winnerList(winners)
    ];
  }
  return [
    el("h3", "", "The true winners"),
    el("p", "", `A result that you gave is false. These were worked out ${source}.`),
    winnerList(winners),
    folded(["What the false result states"], () => [winnerList(wrong.winners)])
  ];
}
function uncheckedWinners(results) {
  const wrong = results.find(({ follows }) => !follows);
  let mark = tag("partial", "not checked");
  let caution = "They follow from the file's own signature, which could be made up.";
  if (wrong?.beacon === "invalid") {
    caution = "They were not compared, since the file's round differs from your copy.";
  } else if (wrong) {
    mark = tag("fail", "wrong");
    caution = "The file's own signature gives others. Check the round to see the true winners.";
  } else if (!usableResult(results)) {
    caution = "The files state different signatures, and at most one is true. Check the round.";
  }
  return [
    el("h3", "", "Winners as the file states them ", mark),
    el("p", "soft", caution),
    winnerList((wrong ?? results[0]).winners)
  ];
}
function winnersView(results) {
  if (results.length === 0) {
    const advice = "This is an announcement. Add the result when the organiser publishes it.";
    return [el("h3", "", "No winners yet"), el("p", "soft", advice)];
  }
  const outcome = results.find(({ beacon }) => beacon === "confirmed")?.outcome;
  return outcome ? checkedWinners(outcome.winners, results) : uncheckedWinners(results);
}
function deadlineView({ due, announced }, actions2) {
  const deadline = el("strong", "", localAndUtc(due));
  return el(
    "section",
    "deadline",
    el("h3", "", "Was the list public in time?"),
    el("p", "", "The id must have been published before ", deadline, ", when the round is due."),
    announced === null ? button("Type the id that you saw, and when", actions2.askForId) : el("p", "", `You say that you had seen it by ${localAndUtc(announced)}.`)
  );
}
function drawView(report, draw2, actions2) {
  const { game_id: id, findings } = report;
  const { offer, results } = draw2;
  const unexpected = "This is not the list whose id you typed. All that follows is about this one.";
  const round = results.length > 0 && roundBox(id, draw2, actions2);
  const isConfirmed = results.some(({ beacon }) => beacon === "confirmed");
  return [
    offer.label && el("h3", "label", isolated(offer.label)),
    facts([
      ["Drawn", whatIsDrawn(offer)],
      ["Decided by", `round ${offer.round} of drand's quicknet`],
      ["Draw id", code(id)]
    ]),
    hasFinding(report, "unexpected_game") && el("p", "alert", unexpected),
    // The round comes first for as long as it is the user's next step.
    !isConfirmed && round,
    el("section", "winners", ...winnersView(results)),
    nameSearch(draw2, usableResult(results)),
    deadlineView(draw2, actions2),
    isConfirmed && round,
    findings.length > 0 && el("section", "", findingList(findings))
  ];
}

// fairdeal/web/verifier/working.js
var line = (cell, texts) => el("tr", "", ...texts.map((text) => el(cell, "", `${text}`)));
function hashStep(text, name, stated) {
  const hash = digest(text);
  const outcome = hash === stated ? "✓ the same" : el("span", "", "✕ differs: ", code(stated));
  return facts([
    ["Text", code(text)],
    ["SHA-256", code(hash)],
    [name, outcome]
  ]);
}
function fromMasterToHandSeed({ offer, reveal }, { n, seed }) {
  const rule = `This hand's seed is the SHA-256 of the master, a colon and ${n}.`;
  if (!reveal) {
    return [el("p", "", `${rule} The master is not revealed, so that cannot be redone.`)];
  }
  return [
    el("p", "", "The master is the operator's secret. Its SHA-256 is the offer's commitment."),
    hashStep(reveal.master, "Commitment", offer.commitment),
    el("p", "", rule),
    hashStep(`${reveal.master}:${n}`, "Hand seed", seed)
  ];
}
function working(game, { hand, playerSeed }) {
  const { offer } = game;
  const { blocks, swaps, deck } = workingOf(offer, hand, playerSeed);
  const body = el("tbody", "");
  const head = el("thead", "", line("th", ["Place", "Rejected", "Draw", "Swap with", "Card"]));
  return [
    el("h4", "", "1. From the master to the hand seed"),
    ...fromMasterToHandSeed(game, hand),
    el("h4", "", "2. The stream of bytes"),
    facts([
      ["Hand seed", code(hand.seed)],
      [offer.seals ? "Seeds' hash" : "Player seed", code(playerSeed)]
    ]),
    el("p", "", "Each text joins those two, the hand's number and a count. Any tool can hash it."),
    paged(
      el("div", ""),
      blocks,
      ({ text, hash }, k) => facts([
        [`Text ${k}`, code(text)],
        ["SHA-256", code(hash)]
      ])
    ),
    el("h4", "", "3. The swaps"),
    el(
      "p",
      "",
      "The top of the sorted deck is place 0. From the bottom up, each place swaps with the one that the next byte picks (two bytes, above place 255). A value that would favour some places is rejected."
    ),
    paged(
      body,
      swaps,
      ({ i, rejected, value, j, card }) => line("td", [i, rejected.join(", "), `${value} mod ${i + 1}`, j, visible(card)]),
      100,
      el("table", "", head, body)
    ),
    el("h4", "", "4. The deck that results, top first"),
    el("p", "", code(deck.join(typeof offer.deck === "string" ? " " : ", "))),
    offer.deal && el(
      "p",
      "",
      "Cards go out one at a time from the top, starting with the seat after the dealer."
    )
  ];
}

// fairdeal/web/verifier/hands.js
function table({ hand, expected }, seats2, faces) {
  const [stated, due] = [hand.dealt ?? [], expected.dealt ?? []];
  const piles = Array.from({ length: Math.max(stated.length, due.length) }, (_, seat) => {
    const [deals, should] = [seat === hand.dealer, seat === expected.dealer];
    const role = deals ? should ? "dealer" : "✕ not the dealer" : should && "✕ should deal";
    return () => {
      const title = [seats2.title(seat), role && tag("", role)];
      const node = pile(title, stated[seat] ?? [], due[seat] ?? [], faces);
      node.classList.toggle("own", seats2.own.includes(seat));
      return node;
    };
  });
  if (hand.turned?.length || expected.turned?.length) {
    piles.push(() => pile(["Turned up"], hand.turned ?? [], expected.turned ?? [], faces));
  }
  return paged(el("div", "felt"), piles, (draw2) => draw2());
}
function handView(game, statement2, findings, seats2) {
  const { hand, expected } = statement2;
  const faces = typeof game.offer.deck === "string";
  const own = findings.filter((finding2) => finding2.hand === hand.n);
  const misplaced = sideBySide(hand.deck, expected.deck).filter(([a, b]) => a !== b).length;
  const deck = () => el("div", "felt", pile(["The deck, top first"], hand.deck, expected.deck, faces));
  const steps = () => [el("div", "working", ...working(game, statement2))];
  return el(
    "section",
    "hand",
    el("h3", "", `Hand ${hand.n}`),
    own.some((finding2) => finding2.weight === "fail") ? tag("fail", "✕ something is wrong") : el("span", "soft", "The cards follow from the stated seeds."),
    findingList(own),
    game.offer.deal ? table(statement2, seats2, faces) : deck(),
    game.offer.deal && folded(
      ["The whole deck ", misplaced > 0 && tag("fail", `✕ ${counted(misplaced, "place")} wrong`)],
      () => [deck()],
      misplaced > 0
    ),
    folded(["How this deck was made, step by step"], steps)
  );
}

// fairdeal/web/verifier/private-cards.js
function cardDrawer({ offer, master, withProof }, findings) {
  const fails = findings.filter(({ weight }) => weight === "fail");
  const wrong = new Set(fails.map((finding2) => CAUSES.get(finding2)?.position));
  const hasTrueMaster = !!master && !fails.some(({ code: code2 }) => code2 === "commitment_mismatch");
  const proved = new Set(withProof);
  return ({ position, card: label }) => {
    const card = drawnCard(label, typeof offer.deck === "string");
    if (wrong.has(position)) return wrongCard(card, `no. ${position}, wrong`);
    const lacksProof = label !== void 0 && !hasTrueMaster && !proved.has(position);
    return el(
      "span",
      "noted",
      card,
      el("span", "", `no. ${position}${lacksProof ? ", no proof" : ""}`)
    );
  };
}
function privateCards(game, findings, seats2) {
  if (game.cards.length === 0) return void 0;
  const held = /* @__PURE__ */ new Map();
  for (const card of game.cards) addToGroup(held, card.to, card);
  const others = [...held.keys()].filter((to) => to !== "table").sort((a, b) => a - b);
  const inOrder = [...seats2.own, "table", ...others];
  const draw2 = cardDrawer(game, findings);
  const row = (to) => {
    const cards = paged(el("div", "row"), held.get(to) ?? [], draw2, CARDS_AT_ONCE);
    const node = titledRow([to === "table" ? "The table" : seats2.title(to)], cards);
    node.classList.toggle("own", to !== "table" && seats2.own.includes(to));
    return node;
  };
  const recipients = [...new Set(inOrder)].filter((to) => held.has(to));
  const unlisted = positionCount(game.offer.piles) - game.cards.length;
  return el(
    "section",
    "hand",
    paged(el("div", "felt"), recipients, row),
    el(
      "p",
      "soft",
      "The number under a card is its position in the deal, which the findings use. A back is a card that these receipts do not show.",
      unlisted > 0 && ` They do not list the offer's ${counted(unlisted, "other position")}.`
    )
  );
}

// fairdeal/web/verifier/games.js
var HANDS_IN_VIEW = 20;
function deckText(deck) {
  if (typeof deck === "string") return deck;
  const size = counted(deck.length, "label");
  const makeUp = makeUpOf(deck);
  if (!makeUp) return `${size}, of the game's own: ${visible(firstTen(deck))}`;
  const fault = deckFault(deck);
  const cards = fault ? `not whole decks: ${fault}` : counted(makeUp.count, `whole ${makeUp.name} deck`);
  const others = makeUp.others.length > 0 ? `; also ${visible(firstTen(makeUp.others))}` : "";
  return `${size}, ${cards}${others}`;
}
function sharedTerms(id, { offer, seeds }, seats2, master) {
  const told = (seeds ?? []).map((seed, i) => [
    offer.seals ? `${seats2.title(offer.seals[i].seat)}, seed` : "Player seed",
    quoted(seed)
  ]);
  return [
    ["Game id", code(id)],
    ["Label", offer.label && quoted(offer.label)],
    ["Master", el("span", "", master ? code(master) : "not revealed", " (the operator's secret)")],
    [
      "Commitment",
      el(
        "span",
        "",
        code(offer.commitment),
        " (a hash that fixes the operator's part of the shuffle)"
      )
    ],
    ["Signed by", offer.operator_key && code(offer.operator_key)],
    ...told,
    ["Deck", deckText(offer.deck)],
    ["Game", offer.game && code(JSON.stringify(offer.game).slice(0, 1e3))]
  ];
}
function termsView(rows) {
  const node = folded(["Terms and seeds"], () => [facts(rows)]);
  node.className = "terms";
  return node;
}
function privateGameView({ game_id: id, findings }, game, seats2) {
  const { piles } = game.offer;
  return [
    findingList(findings),
    termsView([
      ...sharedTerms(id, game, seats2, game.master),
      ["Piles", `seats ${piles.seats.join(", ")}; table ${piles.table}; stock ${piles.stock}`],
      ["Compared with the ticket", counted(game.compared.length, "card")]
    ]),
    privateCards(game, findings, seats2)
  ];
}
function openGameView({ game_id: id, findings }, game, seats2) {
  const { offer, reveal, compared } = game;
  const { deal } = offer;
  const present = new Set(game.hands.map(({ hand }) => hand.n));
  const failed = new Set(findings.filter((f) => f.weight === "fail").map((f) => f.hand));
  const wrong = game.hands.filter(({ hand }) => failed.has(hand.n));
  const hands = [...wrong, ...game.hands.filter(({ hand }) => !failed.has(hand.n))];
  return [
    findingList(findings.filter(({ hand }) => hand === null || !present.has(hand))),
    termsView([
      ...sharedTerms(id, game, seats2, reveal?.master),
      ["Deal", deal && `${counted(deal.cards, "card")} to each of ${counted(deal.seats, "seat")}`],
      [
        "Compared with the ticket",
        compared.length ? `opening cards of hand ${compared.join(", ")}` : "no cards"
      ]
    ]),
    paged(el("div", ""), hands, (hand) => handView(game, hand, findings, seats2), HANDS_IN_VIEW)
  ];
}
function gameList({ games: games2, seats: seats2, examined }, actions2) {
  const content = (report) => {
    const id = report.game_id;
    const [draw2, game, privateGame, itsSeats] = [
      examined.draws.get(id),
      examined.games.get(id),
      examined.privateGames.get(id),
      seats2.get(id)
    ];
    if (draw2) return drawView(report, draw2, actions2);
    if (game && itsSeats) return openGameView(report, game, itsSeats);
    if (privateGame && itsSeats) return privateGameView(report, privateGame, itsSeats);
    return [findingList(report.findings), facts([["Game id", code(id)]])];
  };
  return resultList(games2, (report) => {
    const { game_id: id, hands } = report;
    const isDraw2 = examined.draws.has(id);
    const shortId = code(`${id.slice(0, 12)}…`);
    return {
      kind: isDraw2 ? "draw" : "",
      verdict: shownVerdict(report),
      title: isDraw2 ? ["Draw ", shortId] : ["Game ", shortId, `, ${counted(hands, "hand")}`],
      sources: [...new Set(examined.sources.get(id))],
      cause: troublesOf(report)[0],
      content: () => content(report)
    };
  });
}

// fairdeal/web/verifier/seats.js
function seatOf({ offer, seeds = [] }, { seat, seed }) {
  return seat ?? offer.seals?.[seeds.indexOf(seed)]?.seat;
}
function seatsOf(game, tickets, seatNames) {
  const own = [...new Set(tickets.flatMap(({ ticket }) => seatOf(game, ticket) ?? []))];
  const { offer } = game;
  const gameName = offer.game?.name ?? "";
  const ownSeat = own.length === 1 ? own[0] : void 0;
  const names = Object.hasOwn(seatNames, gameName) ? seatNames[gameName](offer, ownSeat) : [];
  const nameOf = (seat) => own.includes(seat) ? "You" : names?.[seat];
  return {
    own,
    title: (seat) => nameOf(seat) ? `${nameOf(seat)} (seat ${seat})` : `Seat ${seat}`,
    named: (message2) => message2.replace(/\bseat (\d+)\b/, (said, seat) => {
      const name = nameOf(Number(seat));
      return name ? `${name} (${said})` : said;
    })
  };
}

// fairdeal/web/verifier/judging.js
function inOrderToShow(games2) {
  const gamesByCode = /* @__PURE__ */ new Map();
  const codesOf = (game) => troublesOf(game).map(({ code: code2 }) => code2);
  for (const code2 of games2.flatMap((game) => [...new Set(codesOf(game))])) {
    gamesByCode.set(code2, (gamesByCode.get(code2) ?? 0) + 1);
  }
  const ranked = games2.map((game) => ({
    game,
    badness: WORST_FIRST.indexOf(game.verdict),
    alike: codesOf(game).reduce(
      (fewest, code2) => Math.min(fewest, gamesByCode.get(code2) ?? 0),
      games2.length + 1
    )
  }));
  return ranked.sort((a, b) => a.badness - b.badness || a.alike - b.alike).map(({ game }) => game);
}
function ticketsByUse(held, { games: games2, privateGames, draws, sources }) {
  const isIgnored = ({ ticket }) => draws.has(ticket.game_id) || (isPrivateTicket(ticket) ? games2 : privateGames).has(ticket.game_id);
  const withReceipt = held.filter(({ ticket }) => sources.has(ticket.game_id));
  return {
    relied: withReceipt.filter((ticket) => !isIgnored(ticket)),
    ignored: withReceipt.filter(isIgnored),
    withoutReceipt: held.filter(({ ticket }) => !sources.has(ticket.game_id))
  };
}
function seatsByGame({ games: games2, privateGames }, ticketsOf, seatNames) {
  const seats2 = /* @__PURE__ */ new Map();
  for (const [id, game] of [...games2, ...privateGames]) {
    const ownTickets = (ticketsOf.get(id) ?? []).filter(({ own }) => own);
    seats2.set(id, seatsOf(game, ownTickets, seatNames));
  }
  return seats2;
}
async function typedTickets({ id, seed, seat }, { documents }) {
  if (!seed) return [];
  const isPrivate = seat && documents.some(({ document: { offer } }) => "piles" in offer && idOf(offer) === id);
  const format = isPrivate ? PRIVATE_TICKET_FORMAT : TICKET_FORMAT;
  const text = JSON.stringify({ format, game_id: id, seed, seat: seat ? Number(seat) : void 0 });
  return (await readGiven([], { name: "typed in", text, typed: true })).tickets;
}
async function readSupplied(inputs) {
  const ofKind = (...kinds) => inputs.filter(({ kind }) => kinds.includes(kind));
  const given = await readGiven(ofKind("receipt", "draw"), ofKind("ticket", "saved"));
  const confirmed = new Set(inputs.filter(({ isConfirmed }) => isConfirmed));
  const withReceipts = new Set(given.documents.map(({ input }) => input));
  for (const held of given.tickets) {
    held.own = confirmed.has(held.input) || held.own && !withReceipts.has(held.input);
  }
  return given;
}
async function judge(inputs, typed, options, seatNames) {
  const { id, key, announced } = typed;
  const asked = { ...options, expect: id || void 0, keys: key ? [key] : void 0, announced };
  const given = await readSupplied(inputs);
  const tickets = [...given.tickets, ...await typedTickets(typed, given)];
  const examined = await examineGiven({ ...given, tickets }, asked);
  const { report } = examined;
  const lost = inputs.flatMap(
    ({ name, trouble }) => trouble ? [{ source: name, message: trouble }] : []
  );
  const held = tickets.map((one) => ({ ...one, typed: !!one.input.typed }));
  const byUse = ticketsByUse(held, examined);
  const ticketsOf = /* @__PURE__ */ new Map();
  for (const one of byUse.relied) addToGroup(ticketsOf, one.ticket.game_id, one);
  const seats2 = seatsByGame(examined, ticketsOf, seatNames);
  const unconfirmed = new Set(held.filter(({ own }) => !own).map(({ input }) => input));
  const games2 = report.games.filter((game) => !hasFinding(game, "no_receipt"));
  for (const { game_id: id2, findings } of games2) {
    for (const finding2 of findings.filter(({ hand }) => hand)) {
      finding2.message = seats2.get(id2)?.named(finding2.message) ?? finding2.message;
    }
  }
  return {
    verdict: lost.length && report.verdict !== "failed" ? "unreadable" : report.verdict,
    unreadable: [...lost, ...report.unreadable],
    games: inOrderToShow(games2),
    ...byUse,
    ticketsOf,
    unconfirmed: inputs.filter((input) => unconfirmed.has(input)),
    seats: seats2,
    typed,
    examined
  };
}

// fairdeal/web/verifier/typing.js
var FIELD_NAMES = {
  "game-id": "id",
  announced: "time",
  seed: "seed",
  seat: "seat",
  key: "key"
};
var NOTHING_TYPED = {
  id: "",
  seed: "",
  seat: "",
  key: "",
  announced: void 0,
  error: ""
};
var isHashOrEmpty = (text) => /^([0-9a-f]{64})?$/.test(text);
function errorIn({ id, seed, seat, key, announced }) {
  if (!isHashOrEmpty(id)) return "An id is 64 characters from 0-9 and a-f.";
  if (!isHashOrEmpty(key)) return "A key is 64 characters from 0-9 and a-f.";
  if (seed && !id) return "A seed needs its game id: together they are the ticket.";
  if (!/^\d{0,4}$/.test(seat)) return "A seat is a number, counted from 0.";
  if (seat && !seed) return "A seat goes with a game id and a seed.";
  if ([...seed].length > 256) return "A seed has at most 256 characters.";
  if (announced && Number.isNaN(announced.getTime())) {
    return "Write the time as 2027-03-01 19:50, or with a zone as 2027-03-01 19:50+01:00.";
  }
  if (announced && !id) return "A time needs the draw id that you saw then.";
  return "";
}
function readTyped() {
  const [id, seat, key] = ["game-id", "seat", "key"].map(
    (name) => field(name).value.trim().toLowerCase()
  );
  const time = field("announced").value.trim();
  const announced = time ? new Date(typedTime(time)) : void 0;
  const typed = { id, seat, key, seed: field("seed").value, announced };
  return { ...typed, error: errorIn(typed) };
}
function filledFields() {
  return Object.entries(FIELD_NAMES).filter(([id]) => field(id).value).map(([, name]) => name);
}
function clearTyped() {
  for (const id of Object.keys(FIELD_NAMES)) field(id).value = "";
}
function askFor(id) {
  byId("saved").setAttribute("open", "");
  field(id).focus();
}

// fairdeal/wording.json
var wording_default = {
  about: "What `fairdeal verify` and the page say of a verdict. Keys are causes: a finding's code, or one that the program adds. The first sentence whose cause applies is shown, then every such step and detail in this order. {} stands for a value. A text under `terminal` or `page` is added to its step there.",
  nothing_to_do: "Nothing. Keep the receipt and your ticket if you may want to check again.",
  input: {
    sentences: {
      unreadable: {
        unread: "Some input could not be read, which says nothing about anyone's honesty.",
        always: "No receipt was found."
      }
    },
    steps: {
      unread: "Get a fresh copy of each file named below, or leave it out to see the verdict on the rest.",
      nothing_found: "Give the receipt: the file of cards that the game handed you when it ended."
    },
    details: {},
    terminal: {},
    page: {}
  },
  game: {
    sentences: {
      verified: {
        irregular_deck: "The cards shown were shuffled fairly, but the deck is not a usual one.",
        plain_ticket: "Going by the tickets here, the cards shown were shuffled fairly: whoever ran the game could not choose them.",
        private: "The cards shown were shuffled fairly: whoever ran the game could not choose them.",
        always: "The cards were shuffled fairly: whoever ran the game could not choose them."
      },
      consistent: {
        irregular_deck: "Every card shown matches the recorded shuffle, but the deck is not a usual one.",
        dropped_count: "Every card shown matches the recorded shuffle, but the tickets show {}, so this does not prove a fair deal.",
        always: "Every card shown matches the recorded shuffle, but that alone does not prove a fair deal."
      },
      partial: {
        irregular_deck: "Not everything could be checked, and the deck is not a usual one.",
        dropped_count: "Nothing false was found, but the tickets show {}, and not everything could be checked.",
        always: "Nothing false was found, but not everything could be checked."
      },
      failed: {
        deck_mismatch: "The deck in the receipt is not the one that the shuffle gives.",
        deal_mismatch: "The deal in the receipt is not the one that the shuffle gives.",
        card_mismatch: "A card in the receipt is not the one that the shuffle gives.",
        unexpected_seed: "The receipt does not use your seed, the random part that you added to the shuffle.",
        unexpected_cards: "The receipt and the ticket disagree about the cards that you were dealt.",
        illegal_play: "The game in the receipt breaks its own rules.",
        score_mismatch: "The score in the receipt does not follow from the play.",
        bot_deviation: "The receipt has a bot make a move that this bot would not make.",
        signature_invalid: "A receipt's signature is missing or wrong, so it may be damaged or forged.",
        unexpected_key: "The receipt is not signed, though you asked for a signature.",
        false: "Something in the receipt is false, so it does not show a fair game.",
        other_games: "There are other games here than the one that you asked for.",
        always: "What you typed is not what the receipt says."
      }
    },
    steps: {
      false: "Keep the receipt and your ticket just as they are. Do not play on until this is explained.",
      evidence: `Show both to the other players, and to whoever oversees the game. What is marked "evidence" below is signed, so anyone can hold it against the owner of that key. Make sure that the key is the operator's.`,
      own_record: "Show both to the operator, and ask the other players to check their own. This rests on what you saved or typed, so it is not evidence that others can check.",
      not_signed: "Ask the operator for a fresh copy, and check that. If it fails too, show the other players. This file is not evidence against the operator, since nothing shows that they wrote it.",
      other_games: "Check that game alone.",
      slip: "Check your typing against both values below. If you typed it right, the check has failed: keep the receipt, and show the operator and the other players.",
      irregular_deck: "Make sure that your game is played with this deck: {}. If it is not, do not play on.",
      none_compared: "Compare the cards below with the ones that you saw. No cards were compared for you, since the ticket holds none.",
      plain_ticket: "If you were offered other games, add their tickets too, above all those in which no card came. The verdict depends on it, since a ticket here does not say whether deals were dropped before it.",
      wrong_ticket: "Make sure that you picked the right ticket: one here is for another game than the receipt.",
      no_receipt: "A ticket's game has no receipt here. Add it, or ask the operator for it. That game may be a deal that the operator dropped, and removing its ticket only hides that.",
      hands_missing: "Hands are left out, and nothing is known of their cards. Ask the operator for the whole receipt.",
      cards_missing: "Cards are left out, and nothing is known of them. Ask the operator for the whole receipt.",
      hand_unbound: "A hand has no proof, so it could have been made up later. The game's last receipt settles that.",
      card_unproven: "A card has no proof, so it could have been made up later. Add your own seat's receipts, or ask the operator for the proof.",
      card_withheld: "A card that you should have seen is not shown. Add your own seat's receipts, since the public one leaves out your cards.",
      not_revealed: "The operator has not revealed the secret behind the shuffle. When the game is over, ask for its last receipt.",
      not_ended: "These receipts stop before the game's end. When it is over, ask the operator for the last one.",
      no_hands: "A game shows no hand. If you were dealt one, ask the operator for its receipt.",
      no_cards: "A game shows no card, or none of yours. If you were dealt any, ask the operator for your seat's receipt.",
      ended_early: "A game stopped before its end, and no receipt can show who stopped it or why. If it was not you and it keeps happening, leave the table.",
      play_not_checked: "Not all of the play was checked against the game's rules. The reason is below.",
      after_dropped_deal: "A deal was dropped, or has a ticket and no cards, so the operator could have waited for a deck that it liked. If you did play that game, add its receipt. A lost connection can cost one deal; if it keeps happening, leave the table.",
      seed_reused: "A seed was used in another game too. If it is yours, the operator may have known it and chosen the cards. Use a new seed for each game.",
      seed_short: "Your seed is short, so the operator could have guessed it and chosen the cards. Next time let your device make the seed, or use 16 or more random characters.",
      seat_not_noted: "Your ticket names no seat, so the operator could have chosen yours after seeing the cards. If you knew your seat before you sent your seed, give it.",
      not_your_ticket: "A ticket came with the receipts, so the operator could have put it there.",
      no_ticket: 'Add your ticket. Without it, nothing shows that the game was not made up afterwards. "fairdeal play" prints its path, and the web table downloads it with the receipt.'
    },
    details: {
      all_hands_compared: "The opening cards that you saw match the receipt in {}.",
      some_hands_compared: "The opening cards that you saw match the receipt in {}; the ticket holds none for the rest.",
      cards_compared: "The receipts match {} that you saw face up.",
      recipients_checked: "Each card went where it was meant to go.",
      play_checked: "The recorded play follows the game's rules, and any bot its own.",
      play_skipped: "As you asked, the game's rules were not checked: neither the moves, nor who should get each card from the stock.",
      cards_hidden: "Cards that stayed face down were not checked.",
      other_ticket: "A note below is about another ticket or seed. The verdict stands, since one ticket that left the operator no choice is enough.",
      unsigned: "The receipt is not signed. Your own ticket is enough to convince you, but you could not prove to others who dealt this game.",
      passed: "No receipt can show that the operator kept the cards secret, that a seat called human is one, why a game ended, or whose key signed it.",
      private: "Nor can a private deal show that every card due was dealt before the end, or that the other players were in this same game: compare game ids with them.",
      always: "The operator is whoever ran the game. Your ticket is the note that your device saved before the deal. It holds your seed, the random part that you added to the shuffle."
    },
    terminal: {
      evidence: "--key checks that.",
      other_games: "Use --game in place of --expect.",
      play_not_checked: "Install the game's checker if it has one, or add --shuffle-only to check just the shuffle.",
      seat_not_noted: "Use --expect, --seed and --seat.",
      not_your_ticket: "If you saved it yourself, add --mine.",
      no_ticket: "Give it with --ticket."
    },
    page: {
      evidence: 'You can check that under "Type what you saved".',
      other_games: "Remove the other files, or the id that you typed.",
      play_not_checked: 'The command "fairdeal verify" may be able to check it.',
      seat_not_noted: 'Type it with the game id and the seed under "Type what you saved".',
      not_your_ticket: "If you saved it yourself, say so above."
    }
  },
  draw: {
    sentences: {
      verified: {
        always: "The winners were drawn fairly from this list: the organiser could not choose them."
      },
      consistent: {
        always: "The winners follow from the list and a public random number, but that alone does not prove a fair draw."
      },
      partial: {
        announced_late: "Nothing false was found, but nothing shows that the list was fixed in time.",
        beacon_not_checked: "The winners are not confirmed, since the random number behind them has not been checked.",
        always: "This is the announcement of a draw, which has no winners yet."
      },
      failed: {
        winners_mismatch: "The winners in this file do not follow from its own list and random number.",
        beacon_invalid: "The random number in this file is not the one that drand published.",
        copy_differs: "The random number in this file is not the one that you copied.",
        unexpected_key: "You asked for a signing key, and a draw is signed by none.",
        other_games: "There are other draws here than the one that you asked for.",
        always: "This is not the draw whose id you gave."
      }
    },
    steps: {
      winners_mismatch: "Keep this file and the organiser's first message, and show the organiser and the other entrants. A draw is not signed, so this shows that the file is wrong, but not who made it so.",
      beacon_invalid: "Do not accept these winners. Keep the file, and show the organiser and the other entrants. `fairdeal draw finish` on the announcement gives the true result.",
      copy_differs: "Check your copy first: both values are below. If it is just what drand shows, the result is false: keep it, and show the organiser and the other entrants.",
      unexpected_key: "Check the draw without a key.",
      other_games: "Check that draw alone.",
      slip: "Check your typing against both ids below. If you typed it right, the list, the time or the terms are not the ones announced: keep the first message, and show the other entrants.",
      not_drawn: "Keep the announcement, and check the result when the organiser publishes it.",
      other_draw: "The result beside the announcement has another id, so it is of another draw. Ask the organiser why.",
      beacon_not_checked: "Check the random number against drand.",
      announced_late: "Look for an earlier message with this id. Your time is not before the round, so the organiser may have known the random number when making the list. A time with no seconds counts as the end of its minute.",
      no_ticket: "The draw is fair only if its id was public before the random number was. Take the id and the time from the organiser's first message.",
      verified: "Make sure that you are on the list."
    },
    details: {
      own_copy: "This holds only if you copied the round from drand itself. A round from the organiser could be made up.",
      verified: "This rests on your having seen the draw's id yourself, at the time that you gave.",
      passed: "No draw can show that its list is complete, that it was the only one announced, that the winners got their prizes, or that most of drand's members did not collude.",
      always: "drand is a public service that gives a new random number, called a round, every three seconds."
    },
    terminal: {
      other_games: "Use --game in place of --expect.",
      not_drawn: "After the time below, `fairdeal draw finish` gives you the result too.",
      beacon_not_checked: "Reinstall py-arkworks-bls12381, or use the verifier page.",
      no_ticket: "Give them as --expect DRAW_ID --announced TIME.",
      verified: "--name NAME shows your place."
    },
    page: {
      other_games: "Remove the other files, or the id that you typed.",
      beacon_not_checked: "Follow the link below, and paste what it shows.",
      no_ticket: 'Type both under "Type what you saved".',
      verified: '"Where am I?" below shows your place.'
    }
  }
};

// fairdeal/web/verifier/summary.js
var CHOICES = ["after_dropped_deal", "seed_reused", "seed_short", "seat_not_noted"];
var asCauses = (names) => Object.fromEntries(names.map((name) => [name, ""]));
function inWords(subject, verdict, found) {
  const words = wording_default[subject];
  const causes = { ...found, ...asCauses(["always", verdict]) };
  const chosen = (texts, additions = {}) => Object.entries(texts).filter(([cause]) => cause in causes).map(
    ([cause, text]) => `${text.replace("{}", () => causes[cause])} ${additions[cause] ?? ""}`.trim()
  );
  return {
    sentence: chosen(words.sentences[verdict])[0],
    steps: chosen(words.steps, words.page),
    details: chosen(words.details),
    hasOddDeck: "irregular_deck" in causes
  };
}
function causesOfFailure(games2) {
  const fails = games2.flatMap(({ findings }) => findings).filter(({ weight }) => weight === "fail");
  const certain = fails.filter((finding2) => !isSlip(finding2));
  const causes = certain.map(({ code: code2 }) => code2 === "beacon_invalid" ? "copy_differs" : code2);
  if (certain.some(({ evidence }) => evidence)) {
    causes.push("false", "evidence");
  } else if (certain.length > 0) {
    const isOwn = causes.every((code2) => code2.startsWith("unexpected_"));
    causes.push("false", isOwn ? "own_record" : "not_signed");
  }
  if (certain.length < fails.length) {
    const isAnother = games2.filter(({ hands }) => hands).map((g) => hasFinding(g, "unexpected_game"));
    causes.push(new Set(isAnother).size > 1 ? "other_games" : "slip");
  }
  return asCauses(causes);
}
function causesOfOne(game, verdict, { ticketsOf }) {
  const tickets = ticketsOf.get(game.game_id) ?? [];
  const codes = game.findings.map(({ code: code2 }) => {
    if (game.verdict === "verified" && CHOICES.includes(code2)) return "other_ticket";
    return code2 === "no_ticket" && tickets.length > 0 ? "not_your_ticket" : code2;
  });
  if (verdict !== "verified") {
    return codes.filter((code2) => code2 !== "unsigned" && code2 !== "other_ticket");
  }
  const isPlain = tickets.length > 0 && tickets.every(({ own, ticket }) => !own || !ticket.after);
  return isPlain ? [...codes, "plain_ticket"] : codes;
}
function whatWasCompared(games2, { games: wholeDecks, privateGames }) {
  const total = (shown) => [...shown.values()].reduce((sum, game) => sum + game.compared.length, 0);
  const causes = {};
  if (wholeDecks.size > 0) {
    const count = total(wholeDecks);
    const hands = games2.reduce((sum, g) => sum + (wholeDecks.has(g.game_id) ? g.hands : 0), 0);
    const cause = count < hands ? "some_hands_compared" : "all_hands_compared";
    causes[count ? cause : "none_compared"] = `${grouped(count)} of ${counted(hands, "hand")}`;
  }
  if (privateGames.size > 0) {
    const count = total(privateGames);
    causes[count ? "cards_compared" : "none_compared"] = counted(count, "card");
    causes.recipients_checked = "";
  }
  return causes;
}
function causesOfGames(games2, verdict, { examined, relied }) {
  const causes = verdict === "verified" ? whatWasCompared(games2, examined) : {};
  const offers = [...examined.games.values(), ...examined.privateGames.values()].map(
    (g) => g.offer
  );
  const [fault] = offers.flatMap(({ deck }) => deckFault(deck) ?? []);
  if (fault) causes.irregular_deck = fault;
  const dropped = new Set(relied.flatMap(({ ticket }) => ticket.after ?? []));
  if (dropped.size > 0) causes.dropped_count = counted(dropped.size, "dropped deal");
  if (verdict === "partial") return causes;
  if (examined.privateGames.size > 0) causes.private = "";
  if (offers.every(({ game }) => game)) causes.play_checked = "";
  return causes;
}
function causesOfDraws(draws, verdict) {
  if (verdict !== "partial") return { own_copy: "" };
  return new Set(draws.map(({ hands }) => hands)).size > 1 ? { other_draw: "" } : {};
}
function ofSubject(subject, verdict, games2, judged) {
  if (verdict === "failed") return inWords(subject, verdict, causesOfFailure(games2));
  const causes = {
    ...asCauses(games2.flatMap((game) => causesOfOne(game, verdict, judged))),
    ...(subject === "game" ? causesOfGames : causesOfDraws)(games2, verdict, judged)
  };
  if ("no_receipt" in causes && "no_ticket" in causes) causes.wrong_ticket = "";
  if (verdict !== "partial") causes.passed = "";
  return inWords(subject, verdict, causes);
}
function summarise(judged) {
  const { report, draws } = judged.examined;
  if (judged.verdict === "unreadable") {
    const cause = judged.unreadable.length > 0 ? "unread" : "nothing_found";
    return inWords("input", "unreadable", asCauses([cause]));
  }
  const [worst, others] = (
    /** @type {Summary[][]} */
    [[], []]
  );
  for (
    const subject of
    /** @type {const} */
    ["game", "draw"]
  ) {
    const own = report.games.filter(({ game_id: id }) => draws.has(id) === (subject === "draw"));
    const verdict = WORST_FIRST.find((name) => own.some((game) => game.verdict === name));
    if (!verdict || judged.verdict === "failed" && verdict !== "failed") continue;
    const summary = ofSubject(subject, verdict, own, judged);
    if (verdict === judged.verdict) worst.push(summary);
    else others.push(summary);
  }
  const [first, ...rest] = [...worst, ...others];
  for (const other of rest) {
    first.steps.push(...other.steps);
    first.details.push(other.sentence, ...other.details);
  }
  if (first.steps.length === 0) first.steps.push(wording_default.nothing_to_do);
  return first;
}

// fairdeal/web/verifier/ticket-notes.js
var TICKETS_IN_VIEW = 5;
function whyIgnored({ source, typed, ticket }, { examined }) {
  const what = typed ? "The seed that you typed" : placeText(source);
  let cause = "the ticket and its game are of different versions";
  if (examined.draws.has(ticket.game_id)) cause = "it has no effect on a draw";
  else if (typed) cause = "a private deal needs your seat too";
  return el("li", "", `${what} was not used: ${cause}.`);
}
function ticketList(title, tickets, idText) {
  const row = ({ source, ticket: { game_id: id, seed } }) => el("li", "", `${placeText(source)}: game `, code(idText(id)), ", seed ", quoted(seed));
  return el(
    "div",
    "tickets",
    el("p", "", el("strong", "", `${tickets.length > 1 ? "Tickets" : "Ticket"} ${title}`)),
    paged(el("ul", ""), tickets, row, TICKETS_IN_VIEW)
  );
}
function ticketNotes(judged) {
  const { ignored } = judged;
  const relied = judged.relied.filter(({ own }) => own);
  const withoutReceipt = judged.withoutReceipt.filter(({ typed }) => !typed);
  const whenItCounts = "A ticket means something only if you saved it yourself, before you sent your seed. If it came from the operator or anyone else, remove it.";
  return [
    paged(el("ul", ""), ignored, (ticket) => whyIgnored(ticket, judged)),
    withoutReceipt.length > 0 && ticketList("with no receipt", withoutReceipt, String),
    relied.length > 0 && ticketList("relied on", relied, (id) => `${id.slice(0, 12)}…`),
    relied.length > 0 && el("p", "caution", whenItCounts)
  ];
}

// fairdeal/web/verifier/typed-values.js
function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && one[start] === other[start]) start++;
  let end = 0;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end++;
  return { start, end };
}
function marked(text, other) {
  const characters = [...text];
  const { start, end } = sharedEnds(characters, [...other]);
  const part2 = (from, to) => visible(characters.slice(from, to).join(""));
  const last = characters.length - end;
  return el("code", "", part2(0, start), el("mark", "", part2(start, last)), part2(last));
}
function bothValues(what, typed, stated) {
  const likeness = (text) => {
    const { start, end } = sharedEnds([...typed], [...text]);
    return start + end;
  };
  const [nearest] = [...stated].sort((a, b) => likeness(b) - likeness(a));
  const title = new Set(stated).size > 1 ? `The nearest ${what} here` : `The file's ${what}`;
  return facts([
    [`The ${what} you typed`, marked(typed, nearest ?? typed)],
    [title, nearest === void 0 ? "none" : marked(nearest, typed)]
  ]);
}
function typedBesideStated({ games: games2, typed, examined }) {
  const idsWith = (code2) => games2.filter(({ findings }) => findings.some((one) => one.code === code2 && isSlip(one))).map((game) => game.game_id);
  const gameOf = (id) => examined.games.get(id) ?? examined.privateGames.get(id);
  const otherIds = examined.sources.has(typed.id) ? [] : idsWith("unexpected_game");
  const seeds = gameOf(typed.id)?.seeds ?? [];
  const hasOtherSeed = idsWith("unexpected_seed").length > 0;
  const hasOtherSeat = idsWith("unexpected_cards").length > 0 || hasOtherSeed && seeds.includes(typed.seed);
  const keys = idsWith("unexpected_key").flatMap((id) => gameOf(id)?.offer.operator_key ?? []);
  return [
    otherIds.length > 0 && bothValues("id", typed.id, otherIds),
    hasOtherSeat && el("p", "", "The receipt does not have your seed at that seat."),
    hasOtherSeed && !hasOtherSeat && bothValues("seed", typed.seed, seeds),
    keys.length > 0 && bothValues("key", typed.key, keys)
  ];
}

// fairdeal/web/verifier/verdict.js
function counts({ games: all, examined: { draws } }) {
  const games2 = all.filter(({ game_id: id }) => !draws.has(id));
  const hands = games2.reduce((sum, game) => sum + game.hands, 0);
  const totals = [];
  if (games2.length > 0) totals.push(counted(games2.length, "game"), counted(hands, "hand"));
  if (draws.size > 0) totals.push(counted(draws.size, "draw"));
  return totals.join(", ") + (all.length > 1 ? `: ${tally(all.map(shownVerdict))}` : "");
}
function firstTrouble({ games: games2, examined }) {
  const [worst] = games2;
  const finding2 = worst && troublesOf(worst)[0];
  if (!finding2 || examined.draws.has(worst.game_id)) return void 0;
  const [source] = examined.sources.get(worst.game_id) ?? [];
  const where = games2.length > 1 && ` (${placeText(source)})`;
  return el("p", "", el("strong", "", findingText(finding2)), where);
}
function part(title, className, lines, lead) {
  const items = lines.map((line2) => el("li", "", visible(line2)));
  return items.length > 0 && el("div", className, el("h3", "", title), lead, el("ul", "", ...items));
}
function nextStep(judged) {
  const { verdict, games: games2, unreadable, typed } = judged;
  const { length } = judged.withoutReceipt.filter((ticket) => !ticket.typed);
  if (games2.length === 0 && unreadable.length === 0 && length > 0) {
    const title = length === 1 ? "Now add its receipt" : "Now add their receipts";
    const sentence2 = "A ticket is your own note of a game. The cards are in the operator's receipt.";
    return notice(
      title,
      sentence2,
      el("p", "", wording_default.game.steps.no_receipt),
      ...ticketNotes(judged)
    );
  }
  const needsSeat = typed.seed && !typed.seat && judged.examined.privateGames.has(typed.id);
  if (!needsSeat || verdict === "failed") return void 0;
  const sentence = "This is a private deal, so your seed can be checked only with your seat.";
  const asking = button("Type my seat", () => askFor("seat"));
  return notice("Now add your seat", sentence, asking);
}
function verdictView(judged) {
  const request = nextStep(judged);
  if (request) return request;
  const { verdict, games: games2, unreadable } = judged;
  const { sentence, steps, details, hasOddDeck } = summarise(judged);
  const onlyTyped = verdict === "failed" && !games2.map(shownVerdict).includes("failed");
  const detail = [
    part("What to do", "steps", steps),
    refusalList(unreadable),
    ...typedBesideStated(judged),
    part("Details", "details", details, firstTrouble(judged)),
    el("p", "soft", counts(judged)),
    ...ticketNotes(judged)
  ];
  return verdictBanner(onlyTyped ? "differs" : verdict, { sentence, detail, hasOddDeck });
}

// fairdeal/web/verifier/answers.js
var WHERE_TICKETS_ARE = "Your ticket is a small file that your device saved before the deal. “fairdeal play” prints its path, and the web table downloads it with the receipt.";
function questionAbout(input, { actions: actions2 }) {
  const confirm = button("I saved it myself: use it", () => {
    input.isConfirmed = true;
    actions2.check();
  });
  const title = input.kind === "saved" ? "Did your device save this?" : "Is this your own ticket?";
  const sentence = `“${visible(input.name)}” holds tickets as well as receipts. A ticket counts only if you saved it before you sent your seed, and it did not come from the operator.`;
  return { banner: notice(title, sentence, confirm) };
}
async function answersOnReceipts(inputs, typed, context) {
  const { supplied: supplied2, installed: installed2, actions: actions2, bar } = context;
  const options = {
    checkers: installed2.checkers,
    rounds: [...supplied2.rounds.values()],
    onProgress(done, total) {
      const share = Math.floor(50 * done / total) / 50;
      if (share !== bar.value) bar.value = share;
    }
  };
  const judged = await judge(inputs, typed, options, installed2.seatNames);
  const list = gameList(judged, actions2);
  return [
    ...judged.unconfirmed.map((input) => questionAbout(input, context)),
    { banner: verdictView(judged), list }
  ];
}
async function answerOnBets({ supplied: supplied2, actions: actions2 }) {
  const bets = await supplied2.checkBets();
  const hasFormAdded = supplied2.ofKind("bets").length > 0 && isBetFormFilled();
  return {
    banner: betVerdictView(bets, hasFormAdded, actions2.startAnotherBet),
    list: betList(bets.rounds),
    bets
  };
}
async function answersOnSupplied(context) {
  const { supplied: supplied2 } = context;
  const typed = readTyped();
  const answers = [];
  const inputs = supplied2.ofKind("receipt", "ticket", "saved", "draw", "unread");
  if (typed.error) {
    answers.push({
      banner: notice("No verdict", "Correct or remove what you typed.", typed.error)
    });
  } else if (inputs.length > 0) {
    answers.push(...await answersOnReceipts(inputs, typed, context));
  } else if (filledFields().length > 0) {
    const sentence = "What you typed is compared with a receipt or a draw.";
    answers.push({ banner: notice("Now add the file", sentence) });
  }
  if (supplied2.ofKind("bets").length > 0 || isBetFormFilled()) {
    answers.push(await answerOnBets(context));
  }
  if (answers.length === 0) {
    const sentence = "Add a receipt with your ticket, a draw or a bet. Or try an example.";
    answers.push({ banner: notice("Nothing checked yet", sentence, WHERE_TICKETS_ARE) });
  }
  if (supplied2.earlierBets.length > 0) {
    const heading = el("h3", "", "Earlier bets, which the verdict above is not about");
    answers.push({ list: el("section", "earlier", heading, betList(supplied2.earlierBets)) });
  }
  return answers;
}
async function answersOnExample(inputs, context) {
  const { supplied: supplied2, actions: actions2 } = context;
  const answers = await answersOnReceipts(inputs, NOTHING_TYPED, context);
  const sentence = "What you added or typed is kept, and is no part of it.";
  const aside = notice("This is an example", sentence, button("Back to my own", actions2.check));
  return supplied2.rows().length > 0 ? [{ banner: aside }, ...answers] : answers;
}

// fairdeal/web/verifier/browser-test.js
async function testSelf() {
  const failing = (await selfTest()).filter(({ ok }) => !ok).map(({ name }) => name);
  byId("self-test").textContent = failing.length ? "✕ The self-test failed." : "✓ The self-test passed: this browser gives the known answers for hashes and signatures.";
  return failing.length ? `This browser gave a wrong answer for: ${failing.join("; ")}.` : "";
}

// fairdeal/web/verifier/events.js
function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}
function isForAField({ target }, data) {
  if (!(target instanceof Element) || !target.matches("input, textarea")) return false;
  return !(target.closest("#betting") && looksLikeBets(data?.getData("text") ?? ""));
}
function listenForDrops({ addFiles: addFiles2, addText: addText2 }) {
  const receive = (event, data) => {
    event.preventDefault();
    if (data?.files.length) addFiles2([...data.files]);
    else if (data?.getData("text").trim()) addText2(data.getData("text"));
  };
  document.addEventListener("paste", (event) => {
    if (!isForAField(event, event.clipboardData)) receive(event, event.clipboardData);
  });
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    document.body.classList.add("dragging");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
  document.addEventListener("drop", (event) => {
    document.body.classList.remove("dragging");
    const data = event.dataTransfer;
    if (data?.files.length || !isForAField(event, data)) receive(event, data);
  });
}
function listen(handlers) {
  for (const name of ["good", "tampered"]) {
    byId(name).addEventListener("click", () => handlers.showExample(name));
  }
  const picker = field("files");
  byId("pick").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    handlers.addFiles([...picker.files ?? []]);
    picker.value = "";
  });
  onSubmit("pasting", () => {
    handlers.addText(field("pasted").value);
    field("pasted").value = "";
  });
  for (const form of ["typing", "betting"]) {
    onSubmit(form, handlers.check);
    byId(form).addEventListener("input", handlers.withdrawVerdict);
  }
  listenForDrops(handlers);
}

// fairdeal/web/verifier/files.js
var MAX_BYTES = 64 * 2 ** 20;
var BAD_BYTE = "\uDCFF";
var TOO_LARGE = "larger than 64 MiB, this page's limit (256 MiB for a sitting); fairdeal verify reads archives of any size";
var STRAY_ROUND = "this looks like a round of drand, but it could have come from the organiser; remove it, and paste the round from drand itself into the draw's box, “What drand shows”";
var NOT_A_RECEIPT = "this is not a receipt, a ticket, a draw or a site's bet";
var NAMES_ANY_FORMAT = /"format"\s*:\s*"fairdeal/;
var JSON_START = /^\s*[[{]/;
var BINARY = /^%PDF-|[\x00-\x08]/;
var NAMES_DRAW_FORMAT = /"format"\s*:\s*"fairdeal-draw/;
var NAMES_SAVED_FORMAT = /"format"\s*:\s*"fairdeal-(player|sitting)/;
var NAMES_GAME_FORMAT = /"format"\s*:\s*"fairdeal\\?\//;
async function unzipped(file) {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0; size <= MAX_SITTING_TEXT; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error("its gzip data is damaged or cut short, or is several files joined");
    });
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Error(TOO_LARGE);
}
function encodingOf([first, second]) {
  if (first === 0 || first === 254 && second === 255) return "utf-16be";
  return second === 0 || first === 255 && second === 254 ? "utf-16le" : "utf-8";
}
function whyZipIsNotRead(name) {
  if (/\.(xls[xmb]?|ods)$/i.test(name)) {
    return "it is a workbook: `fairdeal check` reads one of bets";
  }
  if (/\.(docx|pptx|od[tsp])$/i.test(name)) return NOT_A_RECEIPT;
  return "it is a zip file: unzip it first, and add the files in it";
}
async function fileText(file) {
  if (file.size > MAX_SITTING_TEXT) throw new Error(TOO_LARGE);
  let bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => {
      throw new Error("cannot be read; if it is a folder, choose the files in it");
    })
  );
  if (bytes[0] === 31 && bytes[1] === 139) {
    bytes = new Uint8Array(await (await unzipped(file)).arrayBuffer());
  }
  if (String.fromCharCode(...bytes.slice(0, 4)) === "PK") {
    throw new Error(whyZipIsNotRead(file.name));
  }
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(encoding).decode(bytes).replaceAll("�", BAD_BYTE);
  }
}
function spoilage(text) {
  if (!new RegExp(BAD_BYTE, "u").test(text)) return void 0;
  return "it has bytes that are neither UTF-8 nor UTF-16 text; if it was edited, save it as UTF-8";
}
var unread = (name, trouble) => ({ name, kind: "unread", text: "", trouble });
function inputOf(name, text) {
  if (looksLikeRelayAnswer(text)) return unread(name, STRAY_ROUND);
  const startsAsJson = JSON_START.test(text);
  if (!startsAsJson && BINARY.test(text.slice(0, 4096))) return unread(name, NOT_A_RECEIPT);
  if (!NAMES_ANY_FORMAT.test(text)) {
    if (looksLikeBets(text)) return { name, text, kind: "bets" };
    if (!startsAsJson && text.trim()) return unread(name, NOT_A_RECEIPT);
  }
  const kind = kindOf(text);
  if (kind === "ticket" && NAMES_SAVED_FORMAT.test(text)) return { name, text, kind: "saved" };
  const onlyDraws = NAMES_DRAW_FORMAT.test(text) && !NAMES_GAME_FORMAT.test(text);
  return { name, text, kind: onlyDraws ? "draw" : kind };
}
async function inputFromFile(file) {
  try {
    const text = await fileText(file);
    if (text.length > MAX_BYTES && !fitsAsSitting(text)) return unread(file.name, TOO_LARGE);
    const input = inputOf(file.name, text);
    const trouble = input.trouble ?? spoilage(text);
    return trouble && input.kind === "bets" ? unread(file.name, trouble) : { ...input, trouble };
  } catch (error) {
    return unread(file.name, causeOf(error));
  }
}

// fairdeal/web/verifier/example.js
function exampleInputs(example, name) {
  const { receipt, ticket } = structuredClone(example);
  const [hand] = receipt.hands;
  if (name === "tampered") hand.dealt[1][2] = hand.deck.at(-1);
  return [
    inputOf(`the ${name} example`, JSON.stringify(receipt)),
    inputOf("the example's ticket", JSON.stringify(ticket))
  ];
}

// fairdeal/web/verifier/installed-games.js
var installed = { checkers: {}, seatNames: {} };
function addGame(checkers2, seatNames, otherGames) {
  for (const [name, check2] of Object.entries(checkers2)) {
    if (!otherGames.includes(name)) installed.checkers[name] = check2;
  }
  for (const [name, namesOf] of Object.entries(seatNames)) {
    if (otherGames.includes(name)) continue;
    installed.seatNames[name] = (offer, ownSeat) => {
      try {
        return namesOf(offer, ownSeat);
      } catch {
        return void 0;
      }
    };
  }
}

// fairdeal/web/verifier/pasted-text.js
var MAX_DIVIDED = 2 ** 21;
function documentsIn(text) {
  if (text.length > MAX_DIVIDED) return [];
  const reader = new JsonReader(text);
  const end = text.trimEnd().length;
  const documents = [];
  try {
    while (reader.offset < end) {
      const start = reader.offset;
      reader.document();
      documents.push(text.slice(start, reader.offset));
    }
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
  return documents;
}
var oneOnEachLine = (documents) => documents.map((document2) => document2.replace(/[\r\n]/g, "")).join("\n");
function inputFromPaste(name, text) {
  const whole = inputOf(name, text);
  const documents = whole.kind === "bets" ? [] : documentsIn(text);
  return documents.length < 2 ? whole : inputOf(name, oneOnEachLine(documents));
}

// fairdeal/web/verifier/supplied.js
var ROWS_AT_ONCE = 8;
var Supplied = class {
  /** @type {Input[]} */
  inputs = [];
  /** @type {Map<number, import("../protocol/beacon.js").RoundCopy>} What was copied from drand. */
  rounds = /* @__PURE__ */ new Map();
  /** @type {import("./bets.js").Bet[]} Those that were checked before the present ones. */
  earlierBets = [];
  /** @param {Input[]} added One that is here already is not added again. */
  add(added) {
    const key = ({ name, text, trouble }) => `${name}\0${trouble}\0${text}`;
    const byKey = new Map([...this.inputs, ...added].map((input) => [key(input), input]));
    this.inputs = [...byKey.values()];
  }
  checkBets() {
    return checkBets(this.ofKind("bets"), readBetForm());
  }
  /** Keep the present bets' results, so that none of their values is taken for the next bet's. */
  async setBetsAside() {
    const present = this.ofKind("bets");
    const { rounds, findings } = await this.checkBets();
    if (rounds.length === 0) return;
    for (const bet of rounds) {
      bet.findings.push(...findings);
      bet.verdict = verdictOf(bet.findings);
    }
    this.earlierBets.unshift(...rounds);
    this.inputs = this.inputs.filter((input) => !present.includes(input));
    clearBetForm();
  }
  /** @param {Input[]} added They start afresh if they hold a bet, and not just a revealed seed. */
  async makeRoomForBets(added) {
    const bets = added.filter(({ kind }) => kind === "bets");
    if (bets.length === 0) return;
    const { rounds, unreadable } = await checkBets(bets, EMPTY_BET);
    if (rounds.length > 0 || unreadable.some(({ lacks }) => lacks)) await this.setBetsAside();
  }
  /** @param {Input} input */
  remove(input) {
    this.inputs = this.inputs.filter((other) => other !== input);
    if (input.kind === "bets" && this.ofKind("bets").length === 0) clearBetForm();
  }
  /** @param {Input["kind"][]} kinds */
  ofKind(...kinds) {
    return this.inputs.filter(({ kind }) => kinds.includes(kind));
  }
  /** @returns {Row[]} */
  rows() {
    const rows = [];
    const filled = filledFields();
    if (filled.length) rows.push({ kind: "Typed", name: filled.join(", "), remove: clearTyped });
    if (isBetFormFilled()) rows.push({ kind: "Typed", name: "a bet", remove: clearBetForm });
    for (const round of this.rounds.keys()) {
      rows.push({
        kind: "Copied",
        name: `round ${round}`,
        remove: () => this.rounds.delete(round)
      });
    }
    for (const input of this.inputs) {
      rows.push({ kind: input.kind, name: visible(input.name), remove: () => this.remove(input) });
    }
    if (this.earlierBets.length > 0) {
      const name = counted(this.earlierBets.length, "bet");
      rows.push({ kind: "Earlier", name, remove: () => this.earlierBets = [] });
    }
    return rows;
  }
  removeAll() {
    this.inputs = [];
    this.earlierBets = [];
    this.rounds.clear();
    clearTyped();
    clearBetForm();
  }
  /** @param {() => void} onRemove */
  show(onRemove) {
    const rowView = ({ kind, name, remove }) => {
      const removing = button("Remove", (click) => {
        if (click.detail > 1) return;
        remove();
        onRemove();
      });
      removing.setAttribute("aria-label", `Remove ${name}`);
      return el("li", "", el("span", "", el("strong", "", kind), ` ${name}`), removing);
    };
    const rows = this.rows();
    const all = {
      kind: "All",
      name: counted(rows.length, "input"),
      remove: () => this.removeAll()
    };
    const listed = rows.length > 1 ? [all, ...rows] : rows;
    byId("inputs").replaceChildren(paged(el("ul", ""), listed, rowView, ROWS_AT_ONCE));
  }
};

// fairdeal/web/verifier/main.js
var supplied = new Supplied();
var broken = testSelf();
var changes = Promise.resolve();
var turn = 0;
var pastes = 0;
var actions = {
  check,
  startAnotherBet() {
    change2(
      () => supplied.setBetsAside(),
      () => openBetForm("scheme")
    );
  },
  useRound(copy) {
    supplied.rounds.set(copy.round, copy);
    check();
  },
  forgetRound(round) {
    supplied.rounds.delete(round);
    check();
  },
  askForId: () => askFor("game-id")
};
function show(answers) {
  byId("verdict").replaceChildren(...answers.flatMap((answer) => answer.banner ?? []));
  byId("games").replaceChildren(...answers.flatMap((answer) => answer.list ?? []));
}
var noVerdict = (sentence, cause) => [
  { banner: banner("unreadable", "?", "No verdict", sentence, visible(cause)) }
];
function focusVerdict() {
  if (readTyped().error) return;
  byId("verdict").focus({ preventScroll: true });
  byId("verdict").scrollIntoView({ block: "nearest" });
}
async function replaceVerdict(work, afterwards = focusVerdict) {
  const myTurn = ++turn;
  const bar = el("progress", "");
  bar.setAttribute("aria-label", "Progress");
  show([{ banner: notice("Checking…", "Checking all that you added.", bar) }]);
  const answer = async () => {
    await changes;
    supplied.show(check);
    byId("typing-error").textContent = readTyped().error;
    return work({ supplied, installed, actions, bar });
  };
  const cause = await broken;
  const ownFault = "This is a fault in the page, and says nothing about any game, draw or bet.";
  const answers = cause ? noVerdict("The self-test failed, so nothing is checked.", cause) : await answer().catch((error) => noVerdict(ownFault, causeOf(error)));
  if (myTurn !== turn) return;
  show(answers);
  reflectInBetForm(answers.find((answer2) => answer2.bets)?.bets);
  afterwards();
}
function check() {
  void replaceVerdict(answersOnSupplied);
}
function change2(step, afterwards) {
  changes = changes.then(step, step);
  void replaceVerdict(answersOnSupplied, afterwards);
}
function withdrawVerdict() {
  turn++;
  const sentence = "What you typed has changed. Press the button under it to check.";
  show([{ banner: notice("Not checked yet", sentence) }]);
}
function addFiles(files) {
  change2(async () => {
    const added = [];
    for (const file of files) added.push(await inputFromFile(file));
    if (isBetFormFilled()) await supplied.makeRoomForBets(added);
    supplied.add(added);
  });
}
function addText(text) {
  const added = [inputFromPaste(`pasted text ${++pastes}`, text)];
  change2(async () => {
    await supplied.makeRoomForBets(added);
    supplied.add(added);
  });
}
function showExample(name) {
  const example = JSON.parse(byId("example-game").textContent);
  void replaceVerdict((context) => answersOnExample(exampleInputs(example, name), context));
}
var { checkers } = installed;
async function verify2(receipts, tickets, options) {
  const cause = await broken;
  if (cause) throw new Error(cause);
  return verify(receipts, tickets, { checkers, ...options });
}
Object.assign(window, { fairdeal: { ...without_dealers_exports, checkers, verify: verify2 }, addFairdealGame: addGame });
byId("fan").append(...["AC", "QH", "JS"].map(smallCard));
prepareBetForm();
listen({ addFiles, addText, showExample, check, withdrawVerdict });
void replaceVerdict(answersOnSupplied, () => {
});
/*! @noble/hashes 2.5.1

The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
/*! @noble/curves 2.5.2

The MIT License (MIT)

Copyright (c) 2022 Paul Miller (https://paulmillr.com)

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the “Software”), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED “AS IS”, WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
/*! Bundled license information:

@noble/curves/utils.js:
@noble/curves/abstract/modular.js:
@noble/curves/abstract/curve.js:
@noble/curves/abstract/edwards.js:
@noble/curves/ed25519.js:
  (*! noble-curves - MIT License (c) 2022 Paul Miller (paulmillr.com) *)
*/
