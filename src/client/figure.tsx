import { useEffect, useRef, useState } from 'react'
import type { StoredFigure } from '../dsh/session-log/record.ts'
import type { Translate } from './labels.ts'

export type LoadFigure = (figure: StoredFigure) => Promise<string>

const MAX_HEIGHT_PX = 320

export function Figure(props: { figure: StoredFigure; number: number; load: LoadFigure; t: Translate }) {
  const { figure, number, load, t } = props
  const [url, setUrl] = useState<string>()
  const [failure, setFailure] = useState<string>()
  const fullSize = useRef<HTMLDialogElement>(null)

  useEffect(() => {
    if (failure === undefined) load(figure).then(setUrl, (error: unknown) => setFailure(String(error)))
    // `load` and `figure` are new objects on every render of the conversation; the id says which picture this is.
  }, [figure.attachmentId, failure])

  if (failure !== undefined) {
    return (
      <button type="button" className="kb-link" title={failure} onClick={() => setFailure(undefined)}>
        {t('figureFailed')}
      </button>
    )
  }
  // The frame has its final size before the picture arrives, so the conversation does not jump.
  const ratio = figure.width / figure.height
  const frame = { aspectRatio: ratio, width: Math.min(figure.width, MAX_HEIGHT_PX * ratio) }
  const picture = url && <img src={url} alt={t('figureAlt', { number })} />
  return (
    <>
      <button type="button" className="kb-figure" style={frame} onClick={() => fullSize.current?.showModal()}>
        {picture}
      </button>
      <dialog ref={fullSize} className="kb-full-size" onClick={() => fullSize.current?.close()}>
        {picture}
      </dialog>
    </>
  )
}
