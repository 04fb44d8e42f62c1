import { useEffect, useState } from 'react'
import type { StoredFigure } from '../dsh/session-log/record.ts'
import type { Translate } from './labels.ts'
import { Picture } from './picture.tsx'

export type LoadFigure = (figure: StoredFigure) => Promise<string>

export function Figure(props: { figure: StoredFigure; number: number; load: LoadFigure; t: Translate }) {
  const { figure, number, load, t } = props
  const [url, setUrl] = useState<string>()
  const [failure, setFailure] = useState<string>()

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
  return <Picture url={url} size={figure} alt={t('figureAlt', { number })} />
}
