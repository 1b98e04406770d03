/** Never rejects: a test that throws has failed. */
export function selfTest(): Promise<{
    name: string;
    ok: boolean;
}[]>;
