// The real dsh, headless, with the packed plugin and a scripted model.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { kernelConfigSchema } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { DSH, dshEnv } from './dsh-command.ts'
import { installInto, linkKubernetesClient } from './install.ts'
import { type Model, type ModelOptions, type ModelRequest, scriptedModel, type Step } from './model.ts'

export const TASK = 'Do the task'

export interface Place {
  home: string
  workspace: string
}

/**
 * What a person does, in order. `say` runs a turn, and stops it once the workspace has the file `stopAt`. `command`
 * types a slash command. `fork` goes on in a fork of the conversation, and `goTo` in a session of this run.
 * `config` reloads the plugin with that config, and does not wait for that before the turn `meanwhile`.
 */
export type Action =
  | { say: string; stopAt?: string }
  | { command: string }
  | { fork: true | { afterTurn?: number; session?: string } }
  | { goTo: string }
  | { config: object; meanwhile?: string }

/** Registers a clean-up. The last one registered runs first. */
export type Defer = (cleanUp: () => void | Promise<void>) => void

export interface Conversation extends ModelOptions {
  /** The model's steps for `TASK`. */
  steps?: Step[]
  /** Its steps for other user messages, such as a subagent's prompt. */
  scripts?: Record<string, Step[]>
  /** The kernelbox row's config. With `runtime: kubernetes`, the profile gets the client too. */
  config?: object
  /** More entries for dsh's patch. */
  patch?: object[]
  files?: Record<string, string>
  env?: Record<string, string | undefined>
  /** Another dsh than the one under test. */
  dsh?: string
  /** A home and workspace from an earlier run. */
  place?: Place
  /** Replaces dsh's one-task runner with one that can resume a session and type commands. */
  drive?: { actions: Action[]; session?: string; resume?: boolean }
}

export interface Outcome extends Place {
  model: Model
  exitCode: number | null
  stdout: string
  stderr: string
  /** The tool results that the model read for `TASK`. */
  results: string[]
  /** The first request for `TASK`. */
  request: ModelRequest
  system: string
  /** With `drive`: each command's answer, and the session's events as dsh holds them at the end. */
  readonly driven: { answers: { kind: string; text: string }[]; events: { type: string; data: any }[] }
}

/** A patch entry that mounts one of the plugins in test/support/plugins. */
export function testPlugin(name: string, config: object = {}): object {
  return { insert: [{ id: name, name: join(import.meta.dirname, 'plugins', `${name}.mjs`), config }] }
}

/** Patch entries that choose what the model takes, since dsh's versions differ in their default. */
export const [IMAGE_MODEL, TEXT_MODEL] = [['text', 'image'], ['text']].map(inputModalities => ({
  id: 'llm-deepseek',
  config: { models: ['deepseek-flash', 'deepseek-v4-flash'].map(id => ({ id, inputModalities })) },
})) as [object, object]

/** A new dsh home with the plugin, and a workspace. They go when the test ends, and so do their volumes. */
export async function newPlace(profile = 'headless', defer: Defer = onTestFinished, dsh = DSH): Promise<Place> {
  // Not in /tmp, where dsh's sandbox would hide the plugin.
  const root = realpathSync(mkdtempSync('/var/tmp/kernelbox-test-'))
  defer(() => rmSync(root, { recursive: true, force: true }))
  const place = { home: join(root, 'home'), workspace: join(root, 'workspace') }
  mkdirSync(place.workspace)
  await installInto(place.home, profile, dsh)
  defer(async () => {
    await sweep(createHost(kernelConfigSchema.parse({ snapshotDir: join(place.home, 'kernelbox') })), 0)
  })
  return place
}

export async function startDsh(
  conversation: Conversation,
  defer: Defer = onTestFinished,
): Promise<Place & { model: Model; child: ChildProcess; finished: Promise<Outcome> }> {
  const { steps = [], scripts, config, patch = [], files = {}, env, drive, dsh = DSH } = conversation
  const { home, workspace } = conversation.place ?? (await newPlace('headless', defer, dsh))
  const place = { home, workspace }
  if (config && 'runtime' in config && config.runtime === 'kubernetes') await linkKubernetesClient(home)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true })
    writeFileSync(join(workspace, name), content)
  }
  const model = await scriptedModel({ [TASK]: steps, ...scripts }, conversation)
  const report = join(home, 'driven.json')
  const entries = [
    ...(config ? [{ id: 'kernelbox', config }] : []),
    ...(drive ? [{ id: 'headless-runner', disabled: true }, testPlugin('driver', { ...drive, report })] : []),
    ...patch,
  ]
  writeFileSync(join(home, 'test.patch.yml'), JSON.stringify(entries))
  const child = spawn(dsh, ['--profile', 'headless', '--patch', join(home, 'test.patch.yml'), TASK], {
    cwd: workspace,
    env: { ...dshEnv(home, model.url), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  defer(() => {
    child.kill('SIGKILL')
    model.close()
  })
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [exitCode]]) => {
      const request = model.requests(TASK)[0]!
      return {
        ...place,
        model,
        exitCode,
        stdout,
        stderr,
        results: model.results(TASK),
        request,
        system: request?.messages[0]!.text,
        get driven() {
          return JSON.parse(readFileSync(report, 'utf8'))
        },
      }
    },
  )
  return { ...place, model, child, finished }
}

/** Runs dsh to its end, which must be a clean one. */
export async function converse(conversation: Conversation, defer?: Defer): Promise<Outcome> {
  const outcome = await (await startDsh(conversation, defer)).finished
  if (outcome.exitCode !== 0) throw new Error(`dsh exited with ${outcome.exitCode}:\n${outcome.stderr}`)
  return outcome
}
