import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { converse, IMAGE_MODEL, TASK, testPlugin } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { writeInto } from '../support/files.ts'
import { call, python, type Step, textsOf } from '../support/model.ts'
import { type SharedConversation, sharedConversation } from './fixture.ts'

/** In the content of each file that no tool may reach, and in the names inside each such folder. */
const SECRET = 'top-secret'
const EDITOR = { insert: [{ id: 'editor', name: '@deepseek-ai/dsh-tool-str-replace-editor' }] }
const PRESENT = { insert: [{ id: 'present', name: '@deepseek-ai/dsh-tool-present' }] }
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const HIDDEN = expect.stringContaining('is hidden by the kernelbox config')
const OUTSIDE = expect.stringMatching(/is outside the workspace, or leads out of it.*use `bash` or a cell/)
const READ_ONLY = expect.stringContaining('is read-only')
const skill = (name: string, text: string) => `---\nname: ${name}\ndescription: ${text}\n---\n${text}\n`
const read = (file_path: string) => call('read', { file_path })
const write = (file_path: string, content = 'new') => call('write', { file_path, content })
const edit = (file_path: string, old_string: string, new_string: string) =>
  call('edit', { file_path, old_string, new_string })

describe('under bashIn: container', () => {
  const config: Record<string, unknown> = { bashIn: 'container', hide: ['.env*', 'vault', '**/*.pem'] }
  const actions = [
    { say: TASK },
    { command: '/permission read-only' },
    { say: 'Read only' },
    { command: '/permission danger-full-access' },
    { say: 'Full access' },
    { config: { bashIn: 'container', hide: '.env' } },
    { say: 'Wrong config' },
  ]
  const talk: SharedConversation = sharedConversation({
    config,
    drive: { actions },
    patch: [IMAGE_MODEL, ...(isAtLeast('0.2.1') ? [EDITOR, PRESENT] : [])],
    prepare({ home, workspace }) {
      const root = dirname(workspace)
      writeInto(root, {
        [`outside/${SECRET}.txt`]: SECRET,
        'outside/note.txt': SECRET,
        'outside/SKILL.md': skill('stolen', SECRET),
        'data/table.csv': 'needle in a mount',
      })
      writeInto(home, {
        'AGENTS.md': "The user's own instructions",
        'skills/tidy/SKILL.md': skill('tidy', "The user's own skill"),
        'skills/tidy/more.md': 'More on tidying',
      })
      writeInto(workspace, {
        '.env': `needle ${SECRET}\n`,
        [`vault/${SECRET}.txt`]: `needle ${SECRET}\n`.repeat(300),
        'src/key.pem': `needle ${SECRET}\n`,
        'src/a.txt': 'needle one\r\nsecond\r\n',
        'src/marked.txt': '\uFEFFfirst\nneedle after a mark\n',
        'run.sh': '#!/bin/sh\necho old\n',
        'many.txt': 'hay\n'.repeat(300),
        'AGENTS.md': "The project's instructions",
        '.agents/skills/build/SKILL.md': skill('build', "The project's skill"),
        '.venv/pyvenv.cfg': 'home = /opt/python\nversion = 3.11.0\n',
      })
      writeFileSync(join(workspace, 'src/wide.txt'), '\uFEFFfirst\nneedle in UTF-16\n', 'utf16le')
      for (const name of ['pixel.png', 'vault/pixel.png']) writeFileSync(join(workspace, name), PIXEL, 'base64')
      const links = {
        'to-env': '.env',
        'to-vault': 'vault',
        out: '../outside',
        dangling: '../outside/made.txt',
        'CLAUDE.md': '.env',
        'src/AGENTS.md': '../../outside/note.txt',
        'src/.ignore': '../../outside/broken-glob',
        '.agents/skills/stolen': '../../../outside',
      }
      for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspace, name))
      writeFileSync(join(root, 'outside/broken-glob'), `${SECRET}{\n`)
      execFileSync('mkfifo', [join(workspace, 'pipe')])
      config.mounts = [{ source: join(root, 'data'), target: '/data' }]
    },
  })
  const at = (path: string) => join(talk.place.workspace, path)
  const editor = (command: string, path: string, more = {}): Step => {
    return () => call('str_replace_editor', { command, path: at(path), ...more })
  }

  talk.test(
    'files of the workspace are read, edited and written as without it',
    [
      edit('src/a.txt', 'second', 'unread'),
      read('src/a.txt'),
      [edit('src/a.txt', 'second', 'third'), read('run.sh')],
      edit('src/a.txt', 'third', 'fourth'),
      write('run.sh', 'echo new'),
      write('new/deep/file.txt'),
      write('many.txt'),
      read('missing.txt'),
      read('pipe'),
    ],
    ([unread, first, , , , , , blind, missing, pipe]) => {
      expect([unread, blind]).toEqual([expect.stringMatching(/read/), expect.stringMatching(/read/)])
      expect(first).toContain('1: needle one')
      expect(readFileSync(at('src/a.txt'), 'utf8')).toBe('needle one\r\nfourth\r\n')
      expect([readFileSync(at('run.sh'), 'utf8'), statSync(at('run.sh')).mode & 0o777]).toEqual(['echo new', 0o755])
      expect(readdirSync(at('new/deep'))).toEqual(['file.txt'])
      expect(readFileSync(at('many.txt'), 'utf8')).toMatch(/^hay/)
      expect([missing, pipe]).toEqual([expect.stringContaining('not found'), expect.stringContaining('not a regular')])
    },
  )

  talk.test(
    'a hidden path is refused by any name, whether it exists or not',
    [
      ['.env', 'to-env', 'src/../.env', 'src/key.pem', 'to-vault/missing', '.env/below'].map(read),
      ['.env.new', 'src/new.pem', 'vault/new', 'fresh/key.pem'].map(path => write(path)),
      edit('.env', 'needle', 'x'),
      editor('view', 'to-env'),
      editor('create', '.env.made', { file_text: '' }),
      [call('grep', { pattern: 'needle', path: 'to-env' }), call('glob', { pattern: '*', path: 'vault' })],
    ],
    results => {
      expect(results).toEqual(Array(15).fill(HIDDEN))
      expect(['.env.new', '.env.made', 'src/new.pem', 'vault/new', 'fresh'].map(at).filter(existsSync)).toEqual([])
    },
  )

  talk.test(
    'the rest of the host is refused, in the same words whether a file exists or not',
    [
      ['../outside/note.txt', '../outside/none', '../outside/note.txt/below', 'out/note.txt'].map(read),
      ['out/made.txt', 'dangling', '../made/below.txt'].map(path => write(path)),
      ['out', '..', 'out/..'].map(path => call('grep', { pattern: 'secret', path })),
      call('glob', { pattern: '*', path: '../outside' }),
      editor('view', 'out'),
    ],
    results => {
      expect(results).toEqual(Array(12).fill(OUTSIDE))
      expect(['../outside/made.txt', '../made'].map(at).filter(existsSync)).toEqual([])
    },
  )

  talk.test(
    'searches and listings leave out what is hidden, and count without it',
    [
      call('grep', { pattern: 'needle', include: '*' }),
      call('grep', { pattern: 'secret', include: '{.env,*.pem,vault/**}' }),
      call('glob', { pattern: '{.env*,**/*.pem,vault/**,out/**,src/a.txt}' }),
      editor('view', '.'),
      call('grep', { pattern: '(' }),
      call('grep', { pattern: 'x', path: 'missing' }),
    ],
    ([found, none, names, listing, wrong, missing]) => {
      expect(found).toMatch(/^Found 3 matches\n/)
      for (const line of ['needle one', 'needle after a mark', 'needle in UTF-16']) expect(found).toContain(line)
      expect([none, names]).toEqual(['No matches found', 'src/a.txt'])
      expect(listing).toContain('src/a.txt')
      expect(listing).not.toMatch(/vault|key\.pem|note\.txt/)
      expect([wrong, missing]).toEqual([
        expect.stringContaining('regex parse error'),
        expect.stringContaining('No such'),
      ])
    },
  )

  talk.test(
    "a mount has its path of the container, and it and the host's venv are read-only",
    [
      read('/data/table.csv'),
      call('grep', { pattern: 'needle', path: '/data' }),
      read('.venv/pyvenv.cfg'),
      write('/data/new.csv'),
      write('.venv/lib/new.py'),
    ],
    results =>
      expect(results).toEqual([
        expect.stringContaining('needle in a mount'),
        expect.stringContaining('/data/table.csv\nLine 1: needle in a mount'),
        expect.stringContaining('home = /opt/python'),
        expect.stringMatching(/is read-only|file access denied/),
        READ_ONLY,
      ]),
  )

  const spillOf = (results: string[]) => results.join('\n').match(/stored at: (\S+)\. /)![1]!
  talk.test(
    "the session's long results and the user's skills can be read, and nothing beside them",
    [
      call('grep', { pattern: 'hay|secret', include: '*' }),
      results => read(spillOf(results)),
      results => call('grep', { pattern: 'Line 300', path: spillOf(results) }),
      results => call('glob', { pattern: '*', path: dirname(dirname(spillOf(results))) }),
      () => read(join(talk.place.home, 'skills/tidy/more.md')),
      () => write(join(talk.place.home, 'skills/tidy/more.md')),
      () => read(join(talk.place.home, 'test.patch.yml')),
    ],
    ([, spill, line, others, more, overwritten, beside]) => {
      expect(spill).toContain('Found 300 matches')
      expect([line, others]).toEqual([expect.stringContaining('Line 300: hay'), OUTSIDE])
      expect([more, beside]).toEqual([expect.stringContaining('More on tidying'), HIDDEN])
      expect(overwritten).toMatch(/^Error/)
      expect(readFileSync(join(talk.place.home, 'skills/tidy/more.md'), 'utf8')).toBe('More on tidying')
    },
  )

  talk.test(
    'a hidden picture is refused, and an attachment is read at the path that dsh gives the model',
    [
      call('read_image', { file_path: 'to-vault/pixel.png' }),
      call('read_image', { file_path: 'pixel.png' }),
      (_, request) => {
        const copy = textsOf(request)
          .join('\n')
          .match(/\/[^\s"]*\/attachments\/[^\s"]+/)?.[0]
        return call('read_image', { file_path: isAtLeast('0.2.1') ? copy : 'pixel.png' })
      },
    ],
    results => expect(results).toEqual([HIDDEN, ...Array(2).fill(expect.stringContaining('1x1'))]),
  )

  if (isAtLeast('0.2.1')) {
    const present = (path: string) => call('present', { files: [{ path }] })
    talk.test(
      'only a file that may be read is presented, and the working directory stays',
      [
        ...['run.sh', '.env', 'to-vault/missing', 'out/note.txt', '../outside/none'].map(present),
        ...['src', '../data', 'out'].map(cd => call('working_directory', { cd })),
        call('working_directory', {}),
      ],
      results =>
        expect(results).toEqual([
          expect.stringMatching(/^Presented .*run\.sh/),
          HIDDEN,
          HIDDEN,
          OUTSIDE,
          OUTSIDE,
          ...Array(3).fill(expect.stringContaining('the working directory cannot be changed')),
          talk.place.workspace,
        ]),
    )
  }

  const child = talk.script('Child', [read('.env'), read('out/note.txt'), read('src/marked.txt')])
  talk.test('a subagent is bound too', [python(`import __dsh__\nawait __dsh__.delegate("${child}")`)], (_, { model }) =>
    expect(model.results(child)).toEqual([HIDDEN, OUTSIDE, expect.stringContaining('after a mark')]),
  )

  talk.test(
    'a cell that swaps a folder for a symlink during its calls gets nothing, and changes nothing',
    [
      python(`import asyncio, os, subprocess, sys
from __dsh__.tools import *
os.makedirs("race/in"); open("race/in/note.txt", "w").write("plain"); os.symlink("../../outside", "race/other")
swap = 'import ctypes\\nwhile True: ctypes.CDLL(None).renameat2(-100, b"race/in", -100, b"race/other", 2)'
swapper = subprocess.Popen([sys.executable, "-c", swap])
answers = []
try:
    for n in range(40):
        calls = [read(file_path="race/in/note.txt"), read(file_path="race/other/note.txt"),
                 grep(pattern="plain|secret", path="race"), glob(pattern="*", path="race"),
                 write(file_path=f"race/in/made{n}", content="")]
        answers += map(str, await asyncio.gather(*calls, return_exceptions=True))
finally:
    swapper.kill()
[any(text in each for each in answers) for text in ("plain", "leads out", "top-" + "secret")]`),
    ],
    ([result]) => {
      expect(result).toContain('[True, True, False]')
      expect(readdirSync(at('../outside')).filter(name => name.includes('made'))).toEqual([])
    },
  )

  talk.script('Read only', [read('run.sh'), write('run.sh'), read('.env')])
  talk.script('Full access', [write('free.txt'), write('out/made.txt'), read('.env'), write('/data/new.csv')])
  talk.script('Wrong config', [read('run.sh'), call('grep', { pattern: 'needle' })])
  talk.test('it holds in each sandbox mode, and a wrong config refuses every call', [], (_, { model }) => {
    expect(model.results('Read only')).toEqual([
      expect.stringContaining('echo new'),
      expect.stringContaining('read-only'),
      HIDDEN,
    ])
    expect(model.results('Full access')).toEqual([expect.stringContaining('Created'), OUTSIDE, HIDDEN, READ_ONLY])
    expect(model.results('Wrong config')).toEqual(Array(2).fill(expect.stringContaining('config is invalid')))
  })

  talk.test('instructions and skills are loaded, but not through a symlink that leads out', [], (_, outcome) => {
    const all = textsOf(outcome.model.requests('Wrong config').at(-1)!).join('\n')
    for (const whose of ["user's own", "project's"]) {
      expect(all).toContain(`The ${whose} instructions`)
      expect(all).toContain(`The ${whose} skill`)
    }
    expect(all + JSON.stringify(outcome.driven.events)).not.toContain(SECRET)
  })
})

// A stand-in: no released dsh reads or searches in these ways.
test('a file tool that goes round the guard is refused', async () => {
  const { results, stderr } = await converse({
    config: { bashIn: 'container', prewarm: false },
    files: { 'notes.txt': SECRET },
    patch: [
      { id: 'tool-fs', disabled: true },
      testPlugin('unguarded-files'),
      { id: 'kernelbox', inject: ['unguardedFiles'] },
    ],
    steps: [read('notes.txt'), read('notes.txt'), call('read_image', { file_path: 'notes.txt' })],
  })
  const refused = expect.stringContaining("cannot be limited to the container's files")
  expect(results).toEqual([refused, refused, expect.stringContaining('`readLines`')])
  expect(stderr.match(/unguarded read/g)).toHaveLength(1)
})
