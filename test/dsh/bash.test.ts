// `bashIn: container`. test/host/commands.test.ts has what a command does once it is in the container.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { converse, TASK, testPlugin } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { call, python, type Step } from '../support/model.ts'
import { sharedConversation } from './fixture.ts'

const config = { bashIn: 'container' }
const HOME = '/kernelbox/home\n'

const bash = (command: string, more: object = {}) => call('bash', { command, description: 'Run a command', ...more })
const jobIn = (results: string[]) => /(?<=background job )bash-\w+/.exec(results.join())![0]
const onJob =
  (tool: string, args: object = {}): Step =>
  results =>
    call(tool, { job_id: jobIn(results), ...args })
const END = { wait: true, timeout_ms: 120_000 }

describe('in one conversation', () => {
  const talk = sharedConversation({
    config,
    env: { MADE_UP_TOKEN: 'made-up' },
    files: { 'app/note': 'in app\n' },
    patch: [testPlugin('host-shell')],
  })

  talk.test(
    'bash runs in the container without secrets, as the prompt says, and a hook stays on the host',
    [bash('echo ~; cat note; echo shared > /tmp/file; echo bad >&2; exit 3', { workdir: 'app' }), bash('env')],
    ([first, env], { system, workspace }) => {
      expect(first).toBe(`${HOME}in app\n[stderr]\nbad\n[exit code: 3]`)
      expect(env).toMatch(/^DSH_SESSION_ID=/m)
      expect(env).not.toMatch(/made-up|DEEPSEEK|DSH_HOME/)
      expect(readFileSync(join(workspace, 'hook.txt'), 'utf8')).not.toBe(HOME)
      expect(system).toContain('Tools other than `bash` run on the host.')
      expect(system).toContain('`bash` runs in the same container as cells')
    },
  )

  talk.test(
    'a cell can call it, and open the file with a long output',
    [
      python(`from __dsh__.tools import bash
long = await bash(command="cat /tmp/file; seq 100000", description="Count")
print(open("/tmp/file").read(7) == open(long["stdout"]["spillPath"]).read(7), long["stdout"]["truncated"])`),
    ],
    ([result]) => expect(result).toMatch(/True True.*The rest is in the file `spillPath`/s),
  )

  const task = talk.script('Look', [bash('cat /tmp/file')])
  talk.test(
    "a subagent's bash runs in the same container",
    [python(`await __dsh__.delegate("${task}")`)],
    (_, { model }) => expect(model.results(task)).toEqual(['shared\n']),
  )

  talk.test(
    'a job serves a port to cells, and job_kill ends it',
    [
      bash('python -m http.server 8123 -d app', { run_in_background: true }),
      bash('until curl -s localhost:8123/note; do sleep 0.02; done'),
      python('import urllib.request\nprint(urllib.request.urlopen("http://localhost:8123/note").read())'),
      onJob('job_kill'),
      onJob('job_output', END),
      bash('pgrep -cf "http[.]server"'),
    ],
    ([, fetched, inCell, , output, left]) => {
      expect(fetched).toBe('in app\n')
      expect(inCell).toMatch(/b'in app\\n'.*A server listens on port 8123/s)
      expect(output).toMatch(/Serving HTTP.*\[stderr\].*GET \/note.*status: killed/s)
      expect(left).toBe('0\n[exit code: 1]')
    },
  )

  talk.test(
    'a timeout does what it does on the host, and a wrong workdir or an escalation is refused',
    [
      bash('touch never', { workdir: 'absent' }),
      bash('touch never', { sandbox_permissions: 'danger-full-access', justification: 'It needs the host' }),
      bash('sleep 7000', { timeoutMs: 200 }),
    ],
    ([workdir, escalation, timeout], { workspace }) => {
      expect(workdir).toMatch(/^Error: The command was not run: .*absent\. Set workdir/)
      expect(escalation).toMatch(/^Error: `sandbox_permissions` cannot widen/)
      expect(timeout).toMatch(isAtLeast('0.2.0') ? /moved to background job/ : /timed out after 200ms/)
      expect(readdirSync(workspace)).not.toContain('never')
    },
  )
})

test('no sandbox mode, stop or wrong config sends it to the host, and a reload with `host` does', async () => {
  let job = ''
  const scripts: Record<string, Step[]> = {
    Full: [bash('echo ~')],
    Stop: [bash('(setsid sleep 7000 &); touch begun; sleep 7000')],
    Left: [bash('pgrep -c sleep')],
    Job: [
      bash('touch /tmp/job; sleep 7000', { run_in_background: true }),
      results => ((job = jobIn(results)), bash('until [ -e /tmp/job ]; do sleep 0.01; done')),
    ],
    Read: [bash('touch never'), () => call('job_output', { job_id: job, ...END })],
    Invalid: [bash('touch never')],
    Process: [bash('touch never')],
    Mount: [bash('touch never')],
    Host: [bash('echo ~')],
  }
  const actions = [
    { command: '/permission danger-full-access' },
    { say: 'Full' },
    { say: 'Stop', stopAt: 'begun' },
    { say: 'Left' },
    { say: 'Job' },
    { command: '/permission read-only' },
    { say: 'Read' },
    { command: '/permission danger-full-access' },
    { config: { bashIn: 'docker' } },
    { say: 'Invalid' },
    { config: { ...config, runtime: 'process' } },
    { say: 'Process' },
    { config: { ...config, mounts: [{ source: '/absent/kernelbox' }] } },
    { say: 'Mount' },
    { config: { prewarm: false } },
    { say: 'Host' },
  ]
  const { model, workspace } = await converse({ config, scripts, drive: { actions } })
  expect(['Full', 'Left', 'Read', 'Invalid', 'Process', 'Mount', 'Host'].flatMap(model.results)).toEqual([
    HOME,
    '0\n[exit code: 1]',
    expect.stringContaining('Read-only file system'),
    expect.stringMatching(/ended because the workspace became read-only.*status: killed/s),
    expect.stringMatching(/^Error: The kernelbox config is invalid.*bashIn/s),
    expect.stringMatching(/^Error: .*`runtime: process` has none/),
    expect.stringMatching(/^Error: .*\/absent\/kernelbox/),
    expect.stringMatching(/^\/(?!kernelbox)/),
  ])
  expect(readdirSync(workspace)).toEqual(['begun'])
})

test('a fork has the packages that commands had installed at its turn, though no cell has run', async () => {
  // As pip would, which takes seconds.
  const install = (version: number) => [bash(`mkdir -p ~/.local/bin; echo ${version} > ~/.local/bin/tiny`)]
  const look = [bash('cat ~/.local/bin/tiny'), bash('echo again')]
  const actions = [{ say: TASK }, { say: 'Second' }, { say: 'Third' }, { fork: { afterTurn: 2 } }, { say: 'Fork' }]
  const scripts = { Second: install(2), Third: install(3), Fork: look }
  const { model } = await converse({ config, steps: install(1), scripts, drive: { actions } })
  expect(model.results('Fork')).toEqual([expect.stringMatching(/^2\n.*is a fork.*copy of the packages/s), 'again\n'])
})

test('a bash that does not use the shell service is refused, and so is another shell', async () => {
  const { results, workspace } = await converse({
    config: { ...config, prewarm: false },
    patch: [{ id: 'tool-bash', disabled: true }, testPlugin('own-bash')],
    steps: [bash('touch never'), call('pwsh', { command: 'touch never' })],
    drive: { actions: [{ say: TASK }] },
  })
  expect(results).toEqual([
    expect.stringMatching(/^Error: `bash` was refused: its commands cannot be sent to the container/),
    expect.stringMatching(/^Error: `pwsh` runs on the host, and was refused/),
  ])
  expect(readdirSync(workspace)).toEqual([])
})
