// dsh's background jobs. At first dsh asked a job for its output, and later the job writes it.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { JobRegistry } from '@deepseek-ai/dsh-jobs'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { hasMethods } from './modules.ts'

export interface JobEnding {
  status: 'completed' | 'killed' | 'failed'
  /** A few words for the job's status line. */
  detail?: string
  /** Follows its output. */
  result: string
}

export interface JobWork {
  /** It never rejects. */
  done: Promise<JobEnding>
  cancel(): void
  /** The lines that were completed since the last call. */
  takeLines(): string
  /** The line that is being written, such as a progress bar. */
  currentLine(): string
  onOutput(listener: () => void): void
}

export interface JobRequest {
  label: string
  owner: Agent
  call: ToolExecution
  /** For one answer of `job_output`. */
  maxBytes: number
  /** Called unless dsh refuses the job. */
  run(): JobWork
}

/** Returns the job's id. It throws dsh's refusal, as when the agent has too many jobs. */
export type StartJob = (request: JobRequest) => string

interface JobWriter {
  append(text: string): void
  updateProgress(line: string | undefined): void
}

const KIND = 'cell'
/** Each write is an event for all of dsh's clients. */
const WRITE_DELAY_MS = 100

export function adaptJobs(jobs: JobRegistry): StartJob {
  if (!hasMethods(jobs, 'start')) throw new Error('its jobs service has no start()')
  const start = (spec: object) => jobs.start(spec as Parameters<JobRegistry['start']>[0])
  return ({ label, owner, call: { callId, rootCallId }, maxBytes, run }) => {
    const common = { kind: KIND, label, outputLimitBytes: maxBytes }
    if (!hasMethods(jobs, 'readAt')) return start({ ...common, owner, run: () => readOnDemand(run()) })
    const toolCall = { callId, rootCallId }
    return start({ ...common, owner: owner.id, toolCall, run: (job: JobWriter) => writeTo(job, run()) })
  }
}

function readOnDemand({ done, cancel, takeLines, currentLine }: JobWork): object {
  let result: string | undefined
  const readOutput = () => {
    const text = takeLines() + (result ?? currentLine())
    result &&= ''
    return text
  }
  return { cancel, readOutput, done: done.then(ending => ((result = ending.result), ending)) }
}

function writeTo(job: JobWriter, { done, cancel, takeLines, currentLine, onOutput }: JobWork): object {
  let timer: NodeJS.Timeout | undefined
  const write = () => {
    clearTimeout(timer)
    timer = undefined
    job.append(takeLines())
    job.updateProgress(currentLine() || undefined)
  }
  onOutput(() => (timer ??= setTimeout(write, WRITE_DELAY_MS)))
  return { cancel, done: done.finally(write) }
}
