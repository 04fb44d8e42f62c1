import { useMemo, useState } from 'react'
import { type CallProps, Code } from '../dsh/versions/browser/index.tsx'
import { LANGUAGE_TITLES } from '../languages/names.ts'
import { type Cell, type Part, readCell } from './cell.ts'
import { Figure, type LoadFigure } from './figure.tsx'
import { FoldedText } from './folded-text.tsx'
import type { Host } from './host.ts'
import type { Translate } from './labels.ts'
import { useProgress } from './progress.ts'

export function Card({ sessionId, toolName, call, inspect, host, t }: CallProps & { host: Host }) {
  const cell = useMemo(() => readCell(toolName, call), [toolName, call])
  const [open, setOpen] = useState(true)
  const progress = useProgress(host, sessionId, cell.state === 'running')
  const parts: Part[] = progress ? [{ kind: 'progress', text: progress }] : cell.parts
  const hasBody = cell.code !== '' || parts.length > 0
  const loadFigure: LoadFigure = figure => host.figure(sessionId, figure)
  return (
    <div className="kb-card" data-state={cell.state}>
      <div className="kb-head">
        <button type="button" className="kb-toggle" aria-expanded={open && hasBody} onClick={() => setOpen(!open)}>
          <Heading cell={cell} toolName={toolName} t={t} />
        </button>
        {inspect && (
          <button type="button" className="kb-inspect" onClick={inspect}>
            {t('inspect')}
          </button>
        )}
        <span className="kb-facts">{facts(cell, t)}</span>
      </div>
      {open && hasBody && (
        <div className="kb-body">
          {cell.code !== '' && <Code code={cell.code} language={cell.language} t={t} />}
          {parts.map((part, index) => (
            <Output key={index} part={part} loadFigure={loadFigure} t={t} />
          ))}
        </div>
      )}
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

function facts({ session, executionCount, elapsedMs = 0 }: Cell, t: Translate): string {
  const seconds = elapsedMs / 1000
  return [
    session && t('session', { name: session }),
    seconds >= 1 && `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`,
    executionCount && `[${executionCount}]`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function Output({ part, loadFigure, t }: { part: Part; loadFigure: LoadFigure; t: Translate }) {
  return (
    <div className="kb-part" data-part={part.kind} role="group" aria-label={t(part.kind)}>
      <span className="kb-label" aria-hidden>
        {t(part.kind)}
      </span>
      <div className="kb-content">
        {part.kind === 'figure' ? (
          part.figures.map((figure, index) => (
            <Figure key={index} figure={figure} number={index + 1} load={loadFigure} t={t} />
          ))
        ) : (
          <FoldedText text={part.text} t={t} />
        )}
      </div>
    </div>
  )
}
