// dsh folds a finished turn's calls away, and their cards with them. So its figures are shown again below its answer.
import { useEffect, useState } from 'react'
import type { StoredFigure } from '../dsh/session-log/record.ts'
import type { TurnProps } from '../dsh/versions/browser/index.tsx'
import { Figure } from './figure.tsx'
import type { Host } from './host.ts'

/** The last ones, since a turn's early figures are often drafts. */
const SHOWN_AT_FIRST = 8

export function TurnFigures({ sessionId, turn, host, t }: TurnProps & { host: Host }) {
  const [figures, setFigures] = useState<StoredFigure[]>([])
  const [unfolded, setUnfolded] = useState(false)

  useEffect(() => {
    // Without an answer, the figures are still on their cards.
    host.figuresOfTurn(sessionId, turn).then(setFigures, console.warn)
  }, [sessionId, turn])

  const distinct = [...new Map(figures.map(figure => [figure.attachmentId, figure])).values()]
  if (distinct.length === 0) return null
  const folded = unfolded ? 0 : Math.max(0, distinct.length - SHOWN_AT_FIRST)
  return (
    <div className="kb-turn-figures" role="group" aria-label={t('turnFigures')}>
      {folded > 0 && (
        <button type="button" className="kb-link" onClick={() => setUnfolded(true)}>
          {t('earlierFigures', { count: folded })}
        </button>
      )}
      {distinct.slice(folded).map((figure, index) => (
        <Figure
          key={figure.attachmentId}
          figure={figure}
          number={folded + index + 1}
          load={each => host.figure(sessionId, each)}
          t={t}
        />
      ))}
    </div>
  )
}
