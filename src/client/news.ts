import { type RefObject, useEffect, useRef, useState } from 'react'
import type { CallKey, CellNews } from '../dsh/card/questions.ts'
import type { Host } from './host.ts'

/** What the host says of a call, while `call` is given: its cell's progress, and then its kept record. */
export function useNews(host: Host, call: CallKey | undefined, card: RefObject<Element | null>, isOpen: boolean) {
  const [last, setLast] = useState<{ time: number; news: CellNews }>()
  const wantsOutputs = useRef(isOpen)
  useEffect(() => void (wantsOutputs.current = isOpen), [isOpen])

  useEffect(() => {
    if (!call) return setLast(undefined)
    return host.cells.watch({
      call,
      isShown: () => !!card.current?.checkVisibility(),
      wantsOutputs: () => wantsOutputs.current,
      onNews: news => setLast({ time: call.time, news }),
    })
  }, [JSON.stringify(call)])

  // Where a provider reuses call ids, one card shows one call after another.
  return last?.time === call?.time ? last?.news : undefined
}
