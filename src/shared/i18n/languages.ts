// Chooses the language of the messages and, separately, the locale that numbers and dates are formatted for.

/** Each language's tag, which also names its folder of messages, and its name in that language. */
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

/**
 * Reads a tag as systems give it, such as "pt-PT", "de_AT.UTF-8" or "en-US@posix". Undefined for one like "C".
 * Intl.Locale loads no formatting data and takes half a millisecond, so it may be used before the first paint.
 */
function parseTag(tag: string): Intl.Locale | undefined {
  const [name = '', keywords = ''] = tag.replaceAll('_', '-').split('@')
  // macOS names a region that differs from the language's own like this: "en-US@rg=dezzzz".
  const region = new URLSearchParams(keywords.replaceAll(';', '&')).get('rg')?.slice(0, 2)
  try {
    return new Intl.Locale(name.split('.')[0]!, { region })
  } catch {
    return undefined
  }
}

/** The first of the tags that has a translation, whatever its region. */
export function chooseLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const language = parseTag(tag)?.language
    const translated = LANGUAGE_IDS.find((id) => id.split('-')[0] === language)
    if (translated) return translated
  }
  return 'en'
}

/** The first valid tag, in a form that every Intl formatter accepts. */
export function chooseLocale(tags: readonly string[]): string {
  // The digits on tiles and clocks are 0 to 9 everywhere, so the other numbers match them. Asking Intl.Locale for
  // that would load its formatting data.
  return `${tags.map(parseTag).find(Boolean)?.baseName ?? 'en'}-u-nu-latn`
}
