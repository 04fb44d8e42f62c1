// The browser card bundles this file, so it imports nothing.

/** Each language by its name in configs and tool calls, with the title that a person reads. */
export const LANGUAGE_TITLES = { python: 'Python', typescript: 'TypeScript' } as const

export type Language = keyof typeof LANGUAGE_TITLES

export const LANGUAGE_NAMES = Object.keys(LANGUAGE_TITLES) as Language[]

/** The language of an agent's own shell, of an exported notebook, and of the library by default. */
export const MAIN_LANGUAGE: Language = 'python'

export function isLanguage(name: unknown): name is Language {
  return LANGUAGE_NAMES.includes(name as Language)
}
