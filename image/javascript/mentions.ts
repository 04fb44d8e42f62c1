/** The words in the code that cells have run or a restore has brought back. */
const words = new Set<string>()

export function recordWords(code: string): void {
  for (const [word] of code.matchAll(/[A-Za-z_$][\w$]*/g)) words.add(word)
}

export function wasMentioned(word: string): boolean {
  return words.has(word)
}
