export function ensureSystemPackages(needs: Record<string, string>): void
