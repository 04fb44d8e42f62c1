/** Remarks for the model. They go out with the next result, however that cell ends. */
const pending = new Set<string>()
const LISTED = 6

export function note(text: string): void {
  pending.add(text)
}

export function takeNotes(): string[] {
  const notes = [...pending]
  pending.clear()
  return notes
}

export function listOf(items: Iterable<string>): string {
  const all = [...new Set(items)]
  return all.slice(0, LISTED).join(', ') + (all.length > LISTED ? ` and ${all.length - LISTED} more` : '')
}
