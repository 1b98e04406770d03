/**
 * RFC 8032's check that R = [S]B - [k]A. noble's own `verify` multiplies both sides by the
 * cofactor, and so accepts signatures that the protocol and OpenSSL refuse.
 * @param {string} key
 * @param {string} signature
 * @param {string} text
 */
export function ed25519Accepts(key: string, signature: string, text: string): boolean;
/**
 * Why a receipt's signature is invalid, or nothing if it is valid or the offer has no key.
 * @param {{offer: {operator_key?: string}, signature?: string}} receipt
 */
export function signatureFault({ signature, ...body }: {
    offer: {
        operator_key?: string;
    };
    signature?: string;
}): "the offer names a key, but a receipt is not signed" | "the offer's key is a weak one, under which no signature counts" | "a receipt's signature has a weak R, so does not count" | "a receipt's signature does not hold under the offer's key" | undefined;
