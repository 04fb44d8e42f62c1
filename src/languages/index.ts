import type { LanguageDescriptor } from './descriptor.ts'
import type { Language } from './names.ts'
import { python } from './python/index.ts'
import { typescript } from './typescript.ts'

export const LANGUAGES: Record<Language, LanguageDescriptor> = { python, typescript }
