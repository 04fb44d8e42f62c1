// Shows a cell's HTML or Markdown in a frame that runs no script and loads nothing, and that its styles cannot leave.
import { useEffect, useRef, useState } from 'react'
import type { Display } from '../output/types.ts'
import styles from './frame.css'
import { nodesOf } from './sanitize.ts'

const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:; base-uri 'none'; form-action 'none'`
const EMPTY_PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${styles}</style><body>`
/** Such markup was written for a white page. */
const SETS_COLOURS = /(color|background|fill)\s*[:=]/i

export function Markup({ display, title }: { display: Display; title: string }) {
  const box = useRef<HTMLDivElement>(null)
  const [isLaidOut, setLaidOut] = useState(false)

  // A long conversation has many cards that are folded away, and a frame is costly.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry!.contentRect.width > 0 && setLaidOut(true))
    observer.observe(box.current!)
    return () => observer.disconnect()
  }, [])

  return <div ref={box}>{isLaidOut && <Frame display={display} title={title} />}</div>
}

function Frame({ display, title }: { display: Display; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null)
  const [page, setPage] = useState<Document | null>(null)
  const [height, setHeight] = useState(0)
  const isSheet = SETS_COLOURS.test(display.source)

  // The page stays while a running cell updates the display, so that it does not flicker.
  useEffect(() => {
    page?.documentElement.toggleAttribute('data-sheet', isSheet)
    page?.body.replaceChildren(nodesOf(display))
  }, [page, display.source])

  // dsh marks its theme on the <body>, and card.css gives the frame its scheme from that.
  useEffect(() => {
    if (!page) return
    const follow = () => {
      if (frame.current) page.documentElement.style.colorScheme = getComputedStyle(frame.current).colorScheme
    }
    const observer = new MutationObserver(follow)
    observer.observe(document.body, { attributes: true })
    follow()
    return () => observer.disconnect()
  }, [page, isSheet])

  useEffect(() => {
    if (!page) return
    const root = page.documentElement
    const scrollbar = () => (page.defaultView?.innerHeight ?? 0) - root.clientHeight
    const fit = () => setHeight(Math.ceil(root.getBoundingClientRect().height) + scrollbar())
    const observer = new ResizeObserver(fit)
    observer.observe(root)
    // A scrollbar takes room only once the frame has a height.
    page.defaultView?.addEventListener('resize', fit)
    return () => observer.disconnect()
  }, [page])

  return (
    <iframe
      ref={frame}
      className="kb-frame"
      title={title}
      // The origin lets the card fill and measure the page. Never add allow-scripts to it.
      sandbox="allow-same-origin"
      srcDoc={EMPTY_PAGE}
      data-sheet={isSheet || undefined}
      style={{ height }}
      onLoad={event => setPage(event.currentTarget.contentDocument)}
    />
  )
}
