// A background cell as one of dsh's jobs.
import type { FollowOptions } from '../../core/execution.ts'
import { figuresNote, startedNote } from '../../output/background-notes.ts'
import { LineFeed } from '../../output/line-feed.ts'
import { bareResult } from '../../output/result.ts'
import type { CellResult, CellStatus } from '../../output/types.ts'
import { messageOf } from '../../support/errors.ts'
import { findConversation } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { keepRecord } from '../session-log/kept-records.ts'
import type { JobEnding, JobWork } from '../versions/index.ts'
import { recordResult } from './recording.ts'
import { type Call, type CallResult, keyOf } from './types.ts'

export interface BackgroundCell {
  title: string
  /** Whether it has a shell to take variables from, and to give them to. */
  hasShell: boolean
  run(options: FollowOptions): Promise<CallResult>
  /** What the model reads of a result. */
  render(result: CellResult): string
}

const NO_JOBS = 'This profile of dsh has no background jobs. Run the cell without `background`.'

const DETAILS: Record<CellStatus, string | undefined> = {
  ok: undefined,
  exception: 'the cell raised',
  timeout: 'the cell timed out',
  abort: undefined,
  'worker-exit': 'its kernel ended',
  'invalid-output': 'its value cannot be read',
  'output-limit': 'too much output',
}

export function startJob(plugin: PluginInstance, call: Call, cell: BackgroundCell): CallResult {
  const { dsh, config } = plugin
  if (!dsh.startJob) throw new Error(dsh.features.noticeOf('background cells') ?? NO_JOBS)
  const job = dsh.startJob({
    label: cell.title.replace(/\s+/g, ' ').trim() || 'cell',
    owner: call.agent,
    call: call.exec,
    maxBytes: config.maxResultBytes,
    run: () => runAsJob(plugin, call, cell),
  })
  return { ...bareResult('ok', ''), job, notes: [startedNote(job, cell.hasShell)] }
}

function runAsJob(plugin: PluginInstance, call: Call, { run, render }: BackgroundCell): JobWork {
  const { maxOutputLineChars, maxResultBytes } = plugin.config
  const abort = new AbortController()
  // Half, since the value and the traceback must fit in the same answer.
  const feed = new LineFeed(maxOutputLineChars, maxResultBytes / 2)
  let listener: (() => void) | undefined

  async function finish(result: CallResult, detail = DETAILS[result.status]): Promise<JobEnding> {
    feed.end()
    const { record } = await recordResult(plugin, call.agent, result)
    await keepRecord(plugin, keyOf(call), record, findConversation(call.agent)?.disk?.outputs)
    const { status, figures, notes } = result
    const rest = {
      ...result,
      background: '',
      stdout: '',
      stderr: '',
      notes: [...notes, ...figuresNote(figures.length)],
    }
    const wasStopped = status === 'abort' && !abort.signal.aborted
    return {
      status: status === 'ok' ? 'completed' : status === 'abort' ? 'killed' : 'failed',
      detail: wasStopped ? 'its kernel was stopped' : detail,
      result: render(rest),
    }
  }

  const running = run({
    signal: abort.signal,
    onOutput({ stream, text }) {
      feed.write(stream, text)
      listener?.()
    },
  })
  return {
    done: running.then(finish, (error: unknown) =>
      finish(bareResult('worker-exit', messageOf(error)), 'it did not run'),
    ),
    cancel: () => abort.abort(),
    takeLines: () => feed.takeLines(),
    currentLine: () => feed.currentLine(),
    onOutput: added => (listener = added),
  }
}
