import { useState } from 'react'
import type { Translate } from './labels.ts'

/** Both ends stay in view: a table's header is at the top, and an exception at the bottom. */
const LINES_AT_EACH_END = 6
const MOST_LINES_UNFOLDED = 16

export function FoldedText({ text, t }: { text: string; t: Translate }) {
  const [unfolded, setUnfolded] = useState(false)
  const lines = text.split('\n')
  // Wrapping would scramble a table, but a lone line has no columns to keep.
  if (lines.length <= MOST_LINES_UNFOLDED) {
    return (
      <div className="kb-text" data-wrap={lines.length === 1 || undefined}>
        <pre>{text}</pre>
      </div>
    )
  }
  const toggle = (
    <button type="button" className="kb-link" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
      {unfolded ? t('less') : t('more', { count: lines.length - 2 * LINES_AT_EACH_END })}
    </button>
  )
  // Both ends are in one scrolling box, so that a wide table's columns stay in line.
  return (
    <div className="kb-text">
      <div className="kb-lines">
        <pre>{unfolded ? text : lines.slice(0, LINES_AT_EACH_END).join('\n')}</pre>
        {toggle}
        {!unfolded && <pre>{lines.slice(-LINES_AT_EACH_END).join('\n')}</pre>}
      </div>
    </div>
  )
}
