import type { Frame, Part } from '../protocol/frames.ts'

/**
 * The values that a kernel has sent and `diskMb` had no room for. The kernel takes them to be saved, so each later
 * snapshot must name them as skipped, until it brings them again or removes them.
 */
export class UnstoredValues {
  #names = new Set<string>()

  get isEmpty(): boolean {
    return this.#names.size === 0
  }

  clear(): void {
    this.#names.clear()
  }

  /** Returns the frame without the parts that `lacksRoom`, and the function to call once that has been committed. */
  leaveOut(frame: Frame<'snapshot'>, lacksRoom: (part: Part) => boolean, reason: string) {
    const names = new Set(frame.base === undefined ? [] : this.#names)
    const settled = [...frame.removed, ...frame.skipped.map(({ name }) => name)]
    for (const name of [...settled, ...frame.parts.flatMap(part => part.names)]) names.delete(name)
    const { refused = [], parts = [] } = Object.groupBy(frame.parts, part => (lacksRoom(part) ? 'refused' : 'parts'))
    for (const name of refused.flatMap(part => part.names)) names.add(name)
    const skipped = [...frame.skipped, ...[...names].map(name => ({ name, reason }))]
    return { frame: { ...frame, parts, skipped }, committed: () => void (this.#names = names) }
  }
}
