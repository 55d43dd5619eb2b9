/** Each under the name that its own speakers look for. A language's catalogue is the folder of the same tag. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  ru: 'Русский',
  ja: '日本語',
  ko: '한국어',
  'zh-CN': '简体中文',
} as const

export type Language = keyof typeof LANGUAGES
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[]

export interface Locale {
  readonly language: Language
  /** For numbers and dates: the player's own region, where their system names one for this language. */
  readonly locale: string
}

const baseOf = (tag: string): string => tag.split(/[-_.@]/, 1)[0]!.toLowerCase()

/** `wanted` is the system's list of tags, such as "pt-PT" or "de_AT.UTF-8", the most wanted first. */
export function chooseLocale(choice: Language | 'system', wanted: readonly string[]): Locale {
  const known = wanted.flatMap((tag) => LANGUAGE_IDS.filter((id) => baseOf(id) === baseOf(tag)))
  const language = choice === 'system' ? (known[0] ?? 'en') : choice
  const base = baseOf(language)
  const region = /^\w+?[-_]([a-z]{2}|\d{3})(?:[.@]|$)/i.exec(wanted.find((tag) => baseOf(tag) === base) ?? '')?.[1]
  // Chinese regions differ in script too, and the catalogue has only one.
  return { language, locale: region && base !== 'zh' ? `${base}-${region.toUpperCase()}` : language }
}
