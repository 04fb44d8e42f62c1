const KEYWORDS = new Set(
  (
    'False None True and as assert async await break class continue def del elif else except finally for from ' +
    'global if import in is lambda nonlocal not or pass raise return try while with yield'
  ).split(' '),
)

// Node knows a newer Unicode than the container's Python may, so only long-settled alphabets count.
const LETTERS = 'A-Za-z_À-ÖØ-öø-žΑ-ΡΣ-Ωά-ώЀ-џぁ-ゖァ-ヺー一-龥가-힣'
const IDENTIFIER = new RegExp(`^[${LETTERS}][${LETTERS}0-9]*$`)

export const isKeyword = (name: string): boolean => KEYWORDS.has(name)

export const isDunder = (name: string): boolean => name.startsWith('__') && name.endsWith('__')

/**
 * Whether Python source can bind exactly this name, in a class as well as outside one. The parser folds names
 * to NFKC, and two leading underscores are either mangled or the interpreter's own, as `__debug__` is.
 */
export function isNameable(name: string): boolean {
  return IDENTIFIER.test(name) && !isKeyword(name) && !name.startsWith('__') && name === name.normalize('NFKC')
}

/** A string literal on one line that can neither close a Markdown fence nor open a `{{template}}`. */
export function quote(text: string): string {
  return `'${text.replace(/['\\`\p{C}\p{Zl}\p{Zp}]|\{(?=\{)/gu, escaped)}'`
}

function escaped(character: string): string {
  if (character === "'" || character === '\\') return `\\${character}`
  const hex = character.codePointAt(0)!.toString(16)
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`
}

/** The ASCII words of a text as a class name, or '' when it has none. */
export function pascalCase(text: string): string {
  const words = text.slice(0, 64).match(/[A-Za-z][A-Za-z0-9]*/g) ?? []
  return words.map(word => word.charAt(0).toUpperCase() + word.slice(1)).join('')
}

/** By code unit, since a locale's order differs from one machine to the next. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)
