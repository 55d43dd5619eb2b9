// Numbers as players read them. Done by hand because the first use of Intl costs start-up 25 ms.

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** "1:05", "1:05.32" or "2:01:05". */
export function formatTime(ms: number, decimals: 0 | 1 | 2 = 0): string {
  const pad = (part: number): string => String(Math.floor(part)).padStart(2, '0')
  const hours = Math.floor(ms / 3_600_000)
  const minutes = Math.floor(ms / 60_000) % 60
  const fraction = decimals > 0 ? `.${pad((ms % 1000) / 10).slice(0, decimals)}` : ''
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad((ms / 1000) % 60)}${fraction}`
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`
}

/** Never rounded to a certainty. */
export function formatChance(chance: number): string {
  return chance >= 0.95
    ? `${Math.min(99.9, chance * 100).toFixed(1)}%`
    : chance < 0.01
      ? '<1%'
      : `${Math.round(chance * 100)}%`
}
