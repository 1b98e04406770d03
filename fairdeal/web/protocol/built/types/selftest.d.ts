export function selfTest(): Promise<{
    name: string;
    ok: boolean;
}[]>;
export function selfTestGames(): Promise<{
    name: string;
    ok: boolean;
}[]>;
