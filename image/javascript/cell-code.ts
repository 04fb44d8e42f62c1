/** What saves need to know about the code that cells have run, or that a restore has brought back. */
const words = new Set<string>()
let mayHaveWritten = false

export function recordWords(code: string): void {
  for (const [word] of code.matchAll(/[A-Za-z_$][\w$]*/g)) words.add(word)
}

export function wasMentioned(word: string): boolean {
  return words.has(word)
}

export function noteWriting(): void {
  mayHaveWritten = true
}

/** Whether any code that could change an object has run since the last call. */
export function takeWriting(): boolean {
  const answer = mayHaveWritten
  mayHaveWritten = false
  return answer
}
