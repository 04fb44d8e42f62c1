// `workspaceSync` through dsh: its tools work on the host's files, and cells and commands on a copy.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { containersOf, until } from '../support/cells.ts'
import { TASK } from '../support/dsh.ts'
import { writeInto } from '../support/files.ts'
import { call, python, type Step, textsOf } from '../support/model.ts'
import { after, runCode, sharedConversation } from './fixture.ts'

const bash = (command: string, more: object = {}) => call('bash', { command, description: 'Run a command', ...more })
const read = (file_path: string) => call('read', { file_path })
const onJob =
  (tool: string, args: object): Step =>
  results =>
    call(tool, { job_id: /(?<=background job )bash-\w+/.exec(results.join())![0], ...args })
const git = (workspace: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@localhost', ...args], { cwd: workspace }).toString()

const talk = sharedConversation({
  config: { workspaceSync: true, bashIn: 'container', hide: ['**/.env'] },
  drive: { actions: [{ say: TASK }, { command: '/kernel' }] },
  prepare({ workspace }) {
    writeInto(workspace, {
      '.gitignore': '.venv\n.env\n',
      '.env': 'secret',
      '.venv/pyvenv.cfg': 'home = /opt/python/bin\nversion = 3.11.2\n',
      'pyproject.toml': '[project]\nname = "shop"\nversion = "1"\n',
      'shop.py': 'def total(a, b):\n    return a - b\n',
      'test_shop.py': 'from shop import total\nassert total(1, 2) == 3\nprint("passed")\n',
    })
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'First'],
    ])
      git(workspace, ...args)
  },
})

talk.test(
  'the model mends a bug with the file tools, then tests and commits in the copy',
  [
    python('import shop\nshop.total(1, 2)'),
    read('shop.py'),
    call('edit', { file_path: 'shop.py', old_string: 'a - b', new_string: 'a + b' }),
    python('shop.total(1, 2)'),
    bash('.venv/bin/python test_shop.py && git -c user.name=a -c user.email=a@localhost commit -qam Mend; ls .env'),
  ],
  ([before, , , mended, committed], { workspace, system, driven }) => {
    expect([before, mended]).toEqual(['-1', expect.stringMatching(/^3$|<return>\n3\n/)])
    expect(committed).toMatch(/^passed\n[^]*No such file/)
    expect(git(workspace, 'log', '--format=%s') + git(workspace, 'diff', 'HEAD')).toBe('Mend\nFirst\n')
    expect(readdirSync(join(workspace, '.venv'))).toEqual(['pyvenv.cfg'])
    expect(system).toContain('The container has a copy of the workspace')
    expect(driven.answers[0]!.text).toContain(`${workspace} (a synced copy)`)
  },
)

const task = talk.script('Answer', [read('question'), call('write', { file_path: 'answer', content: 'yes' })])
talk.test(
  "a cell's tools and subagents see its files, and it sees theirs",
  [
    python(`from pathlib import Path
Path("question").write_text("well?")
await __dsh__.delegate("${task}")
Path("answer").read_text()`),
    runCode(
      'typescript',
      `const fs = await import('node:fs')
fs.writeFileSync('one', 'from a cell')
const { lines } = await tools.read({ file_path: 'one' })
await tools.write({ file_path: 'two', content: lines[0].text + ', and back' })
return fs.readFileSync('two', 'utf8')`,
    ),
  ],
  ([answer, both], { model }) => {
    expect([model.results(task)[0], answer]).toEqual([expect.stringContaining('well?'), "'yes'"])
    expect(both).toContain('from a cell, and back')
  },
)

/** It looks from outside, since any call would sync. */
async function changeWhatTheJobWrote(): Promise<void> {
  const { workspace } = talk.place
  const [container] = await containersOf(talk.place)
  await until(() => container!.infoArchive({ path: join(workspace, 'done') }))
  writeFileSync(join(workspace, 'both.txt'), 'host')
}

talk.test(
  "a job sees a direct `write`, `read` sees the job's file, and a conflict is told once",
  [
    bash('until [ -e go ]; do sleep 0.02; done; echo job | tee both.txt reply; touch done; sleep 600', {
      run_in_background: true,
    }),
    call('write', { file_path: 'go', content: '' }),
    after(changeWhatTheJobWrote, read('reply')),
    onJob('job_kill', {}),
    python('1'),
  ],
  ([, , reply, , last], { workspace, model }) => {
    expect([reply, last]).toEqual([expect.stringContaining('job'), '1'])
    const told = textsOf(model.requests(TASK).at(-1)!).join('\n')
    const conflicts = [...told.matchAll(/"both.txt" has the host's version, and "(.*?)" has/g)]
    expect(conflicts.map(([, keptAs]) => readFileSync(join(workspace, keptAs!), 'utf8'))).toEqual(['job\n'])
  },
)
