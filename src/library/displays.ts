import type { Execution } from '../core/execution.ts'
import type { Output } from '../output/types.ts'
import { messageOf } from '../support/errors.ts'

/** Passes a cell's figures and displays to a callback. If that throws, the cell goes on, and gets a note. */
export function followDisplays(onDisplay: (output: Exclude<Output, { kind: 'text' }>) => void) {
  const notes: string[] = []
  const onStart = ({ outputs }: Execution) => {
    let cursor = 0
    outputs.subscribe(() => {
      const page = outputs.read(cursor)
      cursor = page.cursor
      for (const { position: _, ...output } of page.outputs) {
        try {
          if (output.kind !== 'text') onDisplay(output)
        } catch (error) {
          notes[0] ??= `The onDisplay callback threw: ${messageOf(error)}`
        }
      }
    })
  }
  return { onStart, notes }
}
