import { type RefObject, useEffect, useRef, useState } from 'react'
import type { CallKey, CellNews } from '../dsh/card-questions.ts'
import type { Host } from './host.ts'

/** What the host says of a call, while `call` is given: its cell's progress, and then its kept record. */
export function useNews(host: Host, call: CallKey | undefined, card: RefObject<Element | null>, isOpen: boolean) {
  const [news, setNews] = useState<CellNews>()
  const wantsOutputs = useRef(isOpen)
  useEffect(() => void (wantsOutputs.current = isOpen), [isOpen])

  useEffect(() => {
    if (!call) return setNews(undefined)
    return host.cells.watch({
      call,
      isShown: () => !!card.current?.checkVisibility(),
      wantsOutputs: () => wantsOutputs.current,
      onNews: setNews,
    })
  }, [JSON.stringify(call)])

  return call && news
}
