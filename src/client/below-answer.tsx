// dsh folds a finished turn's calls away, and their cards with them. So its figures, and its background cells that still
// run, are shown again below its answer.
import { useEffect, useMemo, useState } from 'react'
import type { TurnSummary } from '../dsh/card/questions.ts'
import type { StoredFigure } from '../dsh/session-log/record.ts'
import type { TurnProps } from '../dsh/versions/browser/index.tsx'
import { Card } from './card.tsx'
import { Figure } from './figure.tsx'
import type { Host } from './host.ts'

type Props = TurnProps & { host: Host }

/** The last ones, since a turn's early figures are often drafts. */
const SHOWN_AT_FIRST = 8

export function BelowAnswer(props: Props) {
  const { sessionId, turn, host } = props
  const [summary, setSummary] = useState<TurnSummary>()

  useEffect(() => {
    // Without an answer, it is all still on the cards.
    host.summaryOfTurn(sessionId, turn).then(setSummary, console.warn)
  }, [sessionId, turn])

  if (!summary) return null
  return (
    <>
      {summary.figures.length > 0 && <Figures {...props} figures={summary.figures} />}
      {summary.jobs.length > 0 && (
        <div className="kb-turn-jobs">
          {summary.jobs.map((job, index) => (
            <Job key={index} {...props} job={job} />
          ))}
        </div>
      )}
    </>
  )
}

function Figures({ sessionId, figures, host, t }: Props & { figures: StoredFigure[] }) {
  const [unfolded, setUnfolded] = useState(false)
  const distinct = [...new Map(figures.map(figure => [figure.attachmentId, figure])).values()]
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

function Job({ sessionId, job, host, t }: Props & { job: TurnSummary['jobs'][number] }) {
  const call = useMemo(() => {
    const { callId, time, arguments: args, answeredAt } = job.call
    const result = { text: '', isError: false, stopped: false, meta: job.record, time: answeredAt }
    return { logged: { callId, time }, arguments: args, subCalls: [], result }
  }, [job])
  return <Card {...{ sessionId, call, host, t }} toolName={job.toolName} withoutCode />
}
