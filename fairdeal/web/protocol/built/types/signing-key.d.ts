/** An operator's private key. `console.log` and `JSON.stringify` show only `public`. */
export class SigningKey {
    /**
     * A new key, or the one whose `secret()` this is.
     * @param {string | null} [secret]
     */
    static create(secret?: string | null): Promise<SigningKey>;
    /**
     * @private
     * @param {string} secret
     */
    private constructor();
    /** @readonly */
    readonly public: string;
    secret(): string;
    /** @param {string} text */
    sign(text: string): string;
    #private;
}
