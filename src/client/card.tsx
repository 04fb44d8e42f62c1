import { useMemo, useRef, useState } from 'react'
import { type CallProps, Code } from '../dsh/versions/browser/index.tsx'
import { LANGUAGE_TITLES } from '../languages/names.ts'
import { type Cell, needsNews, readCell } from './cell.ts'
import type { Host } from './host.ts'
import type { Translate } from './labels.ts'
import { useNews } from './news.ts'
import { Parts } from './parts.tsx'
import { FoldedCalls, MOST_CALLS_UNFOLDED } from './tool-calls.tsx'
import { WholeOutput } from './whole-output.tsx'

export function Card(props: CallProps & { host: Host; withoutCode?: boolean }) {
  const { sessionId, toolName, call, inspect, host, withoutCode, t } = props
  const element = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(true)
  const key = call.logged && { sessionId, ...call.logged, arguments: call.arguments, answeredAt: call.result?.time }
  const news = useNews(host, needsNews(call) ? key : undefined, element, open)
  const cell = useMemo(() => readCell(toolName, call, news), [toolName, call, news])
  const showsCode = cell.code !== '' && !withoutCode
  const hasBody = showsCode || cell.parts.length > 0
  return (
    <div ref={element} className="kb-card" data-state={cell.state}>
      <div className="kb-head">
        <button type="button" className="kb-toggle" aria-expanded={open && hasBody} onClick={() => setOpen(!open)}>
          <Heading cell={cell} toolName={toolName} t={t} />
        </button>
        {inspect && (
          <button type="button" className="kb-inspect" onClick={inspect}>
            {t('inspect')}
          </button>
        )}
        <Facts cell={cell} t={t} />
      </div>
      {open && hasBody && (
        <div className="kb-body">
          {showsCode && <Code code={cell.code} language={cell.language} t={t} />}
          <Parts parts={cell.parts} loadFigure={figure => host.figure(sessionId, figure)} t={t} />
          {cell.fullOutput && <WholeOutput id={cell.fullOutput} host={host} t={t} />}
        </div>
      )}
      {call.subCalls.length > MOST_CALLS_UNFOLDED && <FoldedCalls calls={call.subCalls} t={t} />}
    </div>
  )
}

function Heading({ cell, toolName, t }: { cell: Cell; toolName: string; t: Translate }) {
  const name = cell.language ? LANGUAGE_TITLES[cell.language] : toolName
  const title = cell.description ?? cell.code.trim().split('\n', 1)[0]
  return (
    <>
      <svg className="kb-icon" viewBox="0 0 14 14" aria-hidden>
        <path className="kb-icon-closed" d="M4.25 3.75 1 7l3.25 3.25M9.75 3.75 13 7l-3.25 3.25M8 2.25l-2 9.5" />
        <path className="kb-icon-open" d="M3 5.25 7 9.25l4-4" />
      </svg>
      <span className="kb-name">{name}</span>
      {title && (
        <span className="kb-title" title={title}>
          {title}
        </span>
      )}
      {cell.reset && <span className="kb-badge">{t('reset')}</span>}
      {cell.undo && <span className="kb-badge">{t('undo', { count: cell.undo })}</span>}
      {cell.parts[0]?.kind === 'restart' && <span className="kb-badge kb-restarted">{t('restarted')}</span>}
      {cell.state !== 'ok' && <span className="kb-badge kb-state">{t(cell.state)}</span>}
    </>
  )
}

/** A narrow card keeps only the time. */
function Facts({ cell: { session, executionCount, elapsedMs = 0 }, t }: { cell: Cell; t: Translate }) {
  return (
    <span className="kb-facts">
      {session && <span className="kb-detail">{t('session', { name: session })}</span>}
      {elapsedMs >= 1000 && <span role="timer">{duration(elapsedMs / 1000, t)}</span>}
      {!!executionCount && <span className="kb-detail">[{executionCount}]</span>}
    </span>
  )
}

function duration(seconds: number, t: Translate): string {
  if (seconds < 10) return t('seconds', { seconds: Number(seconds.toFixed(1)) })
  const whole = Math.round(seconds)
  if (whole < 60) return t('seconds', { seconds: whole })
  return t('minutes', { minutes: Math.floor(whole / 60), seconds: whole % 60 })
}
