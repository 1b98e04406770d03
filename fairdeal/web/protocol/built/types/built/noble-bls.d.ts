export var bls12_381: Readonly<{
    longSignatures: Readonly<{
        lengths: any;
        keygen(seed: any): {
            secretKey: any;
            publicKey: any;
        };
        getPublicKey(secretKey: any): any;
        sign(message: any, secretKey: any, unusedArg: any): any;
        verify(signature: any, message: any, publicKey: any, unusedArg: any): any;
        verifyBatch(signature: any, items: any): any;
        aggregatePublicKeys(publicKeys: any): any;
        aggregateSignatures(signatures: any): any;
        hash(messageBytes: any, DST: any): any;
        Signature: any;
    }>;
    shortSignatures: Readonly<{
        lengths: any;
        keygen(seed: any): {
            secretKey: any;
            publicKey: any;
        };
        getPublicKey(secretKey: any): any;
        sign(message: any, secretKey: any, unusedArg: any): any;
        verify(signature: any, message: any, publicKey: any, unusedArg: any): any;
        verifyBatch(signature: any, items: any): any;
        aggregatePublicKeys(publicKeys: any): any;
        aggregateSignatures(signatures: any): any;
        hash(messageBytes: any, DST: any): any;
        Signature: any;
    }>;
    G1: Readonly<{
        readonly defaults: any;
        Point: any;
        hashToCurve(msg: any, options: any): any;
        encodeToCurve(msg: any, options: any): any;
        /** See {@link H2CHasher} */
        mapToCurve(scalars: any): any;
        hashToScalar(msg: any, options: any): any;
    }>;
    G2: Readonly<{
        readonly defaults: any;
        Point: any;
        hashToCurve(msg: any, options: any): any;
        encodeToCurve(msg: any, options: any): any;
        /** See {@link H2CHasher} */
        mapToCurve(scalars: any): any;
        hashToScalar(msg: any, options: any): any;
    }>;
    lengths: Readonly<{
        seed: number;
    }>;
    millerLoopBatch: (pairs: any, withFinalExponent?: boolean) => any;
    pairing: (Q: any, P: any, withFinalExponent?: boolean) => any;
    pairingBatch: (pairs: any, withFinalExponent?: boolean) => any;
    fields: Readonly<{
        Fr: any;
        Fp: any;
        Fp2: any;
        Fp6: any;
        Fp12: any;
    }>;
    params: Readonly<{
        ateLoopSize: any;
        xNegative: any;
        twistType: any;
        postPrecompute: any;
    }>;
    utils: Readonly<{
        randomSecretKey: (seed: any) => any;
        calcPairingPrecomputes: (point: any) => any[][];
    }>;
}>;
export function numberToBytesBE(n: any, len: any): any;
