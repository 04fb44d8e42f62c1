// Shows untrusted values to a person, whole, as plain text in which no character can hide or move another.

const NAME_MARK = '▸'
const LINE_END = '↵'

/** What has no shape or looks like a space, the marks that are used here, and piles of accents that cover other lines. */
const MISLEADING = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800▸↵⟦⟧]|(?<=\p{M}{3})\p{M}/gu
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]+/gu
const LEFT_TO_RIGHT_MARK = '\u200e'

/** On one line. A misleading character is written as its number, such as `⟦U+202E⟧`. */
export function exactLine(text: string): string {
  const codeOf = (character: string) => character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')
  return (
    text
      .replace(MISLEADING, character => (character === '\t' ? character : `⟦U+${codeOf(character)}⟧`))
      // Otherwise, what stands between two Hebrew or Arabic words is drawn backwards.
      .replace(RIGHT_TO_LEFT, `$&${LEFT_TO_RIGHT_MARK}`)
  )
}

/** The lines that show one named value. The marks keep them clear where a page joins all lines into one. */
export function exactValue(name: string, value: unknown): string[] {
  const label = `${NAME_MARK} ${exactLine(name)}:`
  if (typeof value !== 'string') return [`${label} ${exactLine(JSON.stringify(value))}`]
  const lines = value.split('\n').map(exactLine)
  if (lines.length === 1) return [`${label} “${lines[0]}”`]
  const last = lines.pop()
  return [label, ...lines.map(line => line + LINE_END), ...(last ? [last] : [])]
}
