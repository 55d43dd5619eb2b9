export function ensureSystemPackages(needs: Record<string, string>): void
export function provideSystemPackages(needs: Record<string, string>): string | undefined
