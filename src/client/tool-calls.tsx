// Folds the rows of a cell that calls many tools.
import { useLayoutEffect, useRef, useState } from 'react'
import { hideSubCalls, type SubCallState } from '../dsh/versions/browser/index.tsx'
import type { Translate } from './labels.ts'

export const MOST_CALLS_UNFOLDED = 10
const LAST_SHOWN = 3
const FAILURES_SHOWN = 10

export function FoldedCalls({ calls, t }: { calls: SubCallState[]; t: Translate }) {
  const button = useRef<HTMLButtonElement>(null)
  const [unfolded, setUnfolded] = useState(false)
  const indexesOf = (state: SubCallState) => calls.flatMap((each, index) => (each === state ? index : []))
  const failed = indexesOf('failed')
  // A call that waits for approval is still running, so it is never hidden.
  const hidden = [...indexesOf('ok'), ...failed.slice(FAILURES_SHOWN)].filter(at => at < calls.length - LAST_SHOWN)

  useLayoutEffect(() => hideSubCalls(button.current!, new Set(unfolded ? [] : hidden)))

  const all = t(failed.length > 0 ? 'allCallsWithFailed' : 'allCalls', { count: calls.length, failed: failed.length })
  return (
    <button
      ref={button}
      type="button"
      className="kb-link kb-calls"
      aria-expanded={unfolded}
      onClick={() => setUnfolded(!unfolded)}
    >
      {unfolded ? t('fewerCalls') : all}
    </button>
  )
}
