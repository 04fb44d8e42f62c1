import type { Execution } from '../core/execution.ts'
import type { Output } from '../output/types.ts'
import { messageOf } from '../support/errors.ts'

/** Passes a cell's figures and displays to a callback. If that throws, the cell goes on, and gets a note. */
export function followDisplays(onDisplay: (output: Exclude<Output, { kind: 'text' }>) => void) {
  const notes: string[] = []
  const onStart = ({ outputs }: Execution) =>
    outputs.subscribeToShown(output => {
      try {
        onDisplay(output)
      } catch (error) {
        notes[0] ??= `The onDisplay callback threw: ${messageOf(error)}`
      }
    })
  return { onStart, notes }
}
