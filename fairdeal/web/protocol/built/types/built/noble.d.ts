export function bytesToHex(bytes: any): any;
export function bytesToNumberLE(bytes: any): bigint;
export function concatBytes(...arrays: any[]): Uint8Array<ArrayBuffer>;
export var ed25519: Readonly<{
    keygen: (seed: any) => {
        secretKey: any;
        publicKey: any;
    };
    getPublicKey: (secretKey: any) => any;
    sign: (msg: any, secretKey: any, options?: {}) => any;
    verify: (sig: any, msg: any, publicKey: any, options?: {
        zip215: any;
    }) => any;
    utils: {
        getExtendedPublicKey: (secretKey: any) => {
            head: any;
            prefix: any;
            scalar: any;
            point: any;
            pointBytes: any;
        };
        randomSecretKey: (seed: any) => any;
        isValidSecretKey: (key: any) => boolean;
        isValidPublicKey: (key: any, zip215: any) => boolean;
        /** Converts an Edwards public key to a companion Montgomery public key. */
        toMontgomery(publicKey: any): any;
        toMontgomerySecret(secretKey: any): any;
    };
    Point: any;
    lengths: {
        secretKey: any;
        publicKey: any;
        signature: number;
        seed: any;
    };
}>;
export function hexToBytes(hex: any): any;
export function hmac(hash: any, key: any, message: any): any;
export var sha256: any;
export var sha512: any;
export function utf8ToBytes(str: any): Uint8Array<ArrayBuffer>;
