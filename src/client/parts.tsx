// The rows of a card below its code.
import { useMemo } from 'react'
import type { Display } from '../output/types.ts'
import type { Part } from './cell.ts'
import { Figure, type LoadFigure } from './figure.tsx'
import { FoldedText } from './folded-text.tsx'
import type { Translate } from './labels.ts'
import { Markup } from './markup.tsx'
import { Picture } from './picture.tsx'
import { svgUrl } from './sanitize.ts'

interface Tools {
  loadFigure: LoadFigure
  t: Translate
}

export function Parts({ parts, loadFigure, t }: Tools & { parts: Part[] }) {
  const figuresBefore = (index: number) =>
    parts.slice(0, index).reduce((sum, part) => sum + ('figures' in part ? part.figures.length : 0), 0)
  return parts.map((part, index) => (
    <div key={index} className="kb-part" data-part={part.kind} role="group" aria-label={t(part.kind)}>
      <span className="kb-label" aria-hidden>
        {t(part.kind)}
      </span>
      <div className="kb-content">
        <Content part={part} firstFigure={figuresBefore(index) + 1} loadFigure={loadFigure} t={t} />
      </div>
    </div>
  ))
}

function Content({ part, firstFigure, loadFigure, t }: Tools & { part: Part; firstFigure: number }) {
  if ('text' in part) return <FoldedText text={part.text} t={t} />
  if ('label' in part) return t(part.label)
  if ('display' in part) {
    const { display } = part
    if (display.mediaType === 'image/svg+xml') return <Svg display={display} t={t} />
    return <Markup display={display} title={t(part.kind)} />
  }
  return part.figures.map((figure, index) =>
    'url' in figure ? (
      <Picture key={index} url={figure.url} alt={t('figureAlt', { number: firstFigure + index })} />
    ) : (
      <Figure key={index} figure={figure} number={firstFigure + index} load={loadFigure} t={t} />
    ),
  )
}

/** As a picture, in which the browser runs no script and loads nothing. */
function Svg({ display: { source, text }, t }: { display: Display; t: Translate }) {
  const url = useMemo(() => svgUrl(source), [source])
  return url ? <Picture url={url} alt={t('svgAlt')} /> : <FoldedText text={text} t={t} />
}
