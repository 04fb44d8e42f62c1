// Opens the text of a cell whose output was cut. It can be megabytes long, so it is drawn one page at a time.
import { useEffect, useMemo, useRef, useState } from 'react'
import type { Host } from './host.ts'
import type { Label, Translate } from './labels.ts'

interface Props {
  id: string
  host: Host
  t: Translate
}

const PAGE_CHARS = 50_000
/** A line this long is no row of a table. */
const LONG_LINE = /^.{1000}/m

export function WholeOutput(props: Props) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="kb-link kb-open-output" onClick={() => setOpen(true)}>
        {props.t('openOutput')}
      </button>
      {open && <Viewer {...props} onClose={() => setOpen(false)} />}
    </>
  )
}

function Viewer({ id, host, t, onClose }: Props & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null)
  const [text, setText] = useState<string>()
  const [status, setStatus] = useState<Label>('loading')
  const [page, setPage] = useState(0)
  const pages = useMemo(() => pagesOf(text ?? ''), [text])

  useEffect(() => {
    dialog.current!.showModal()
    host.fullOutput(id).then(
      found => (found === null ? setStatus('outputGone') : setText(found)),
      () => setStatus('outputFailed'),
    )
  }, [id])

  const action = (label: Label, act: () => void, disabled = false) => (
    <button type="button" className="kb-link" disabled={disabled} onClick={act}>
      {t(label)}
    </button>
  )
  const last = pages.length - 1
  return (
    <dialog ref={dialog} className="kb-whole-output" aria-label={t('wholeOutput')} onClose={onClose}>
      <header>
        <span>{last > 0 ? t('page', { page: page + 1, pages: pages.length }) : t('wholeOutput')}</span>
        {last > 0 && (
          <>
            {action('firstPage', () => setPage(0), page === 0)}
            {action('previousPage', () => setPage(page - 1), page === 0)}
            {action('nextPage', () => setPage(page + 1), page === last)}
            {action('lastPage', () => setPage(last), page === last)}
          </>
        )}
        {action('download', () => download(text!), text === undefined)}
        {action('close', () => dialog.current!.close())}
      </header>
      <pre key={page} data-wrap={LONG_LINE.test(pages[page] ?? '') || undefined}>
        {text === undefined ? t(status) : pages[page]}
      </pre>
    </dialog>
  )
}

/** A page ends with a whole line, unless one line fills it. */
function pagesOf(text: string): string[] {
  const pages: string[] = []
  for (let start = 0; start < text.length; start += pages.at(-1)!.length) {
    const page = text.slice(start, start + PAGE_CHARS)
    const isLast = start + page.length === text.length
    pages.push(isLast ? page : page.slice(0, page.lastIndexOf('\n') + 1) || page.replace(/[\ud800-\udbff]$/, ''))
  }
  return pages
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }))
  Object.assign(document.createElement('a'), { href, download: 'output.txt' }).click()
  URL.revokeObjectURL(href)
}
