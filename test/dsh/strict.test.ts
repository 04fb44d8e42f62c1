// The configs of docs/strict.md, as they stand there.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { converse, IMAGE_MODEL, newPlace, TASK } from '../support/dsh.ts'
import { writeInto } from '../support/files.ts'
import { ROOT } from '../support/install.ts'
import { call, python } from '../support/model.ts'
import { pythonBlocks, toolNames } from './fixture.ts'

const page = readFileSync(join(ROOT, 'docs/strict.md'), 'utf8')
const [FOR_SOFTWARE, ONLY_CELLS] = [...page.matchAll(/^```yaml\n([^`]*)```/gm)].map(([, block]) => parse(block!))
const SECRET = 'top-secret'
const REPOSITORY = {
  'mean.py': 'def mean(values):\n    return sum(values) / (len(values) + 1)\n',
  'test_mean.py':
    'import unittest\nfrom mean import mean\n\nclass Test(unittest.TestCase):\n' +
    '    def test_mean(self):\n        self.assertEqual(mean([1, 3]), 2)\n',
  '.gitignore': '.env\n__pycache__\n',
  '.env': `KEY=${SECRET}\n`,
  'service/.env': `KEY=${SECRET}\n`,
}

async function repository() {
  const place = await newPlace()
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Ann', '-c', 'user.email=ann@localhost', ...args], {
      cwd: place.workspace,
      encoding: 'utf8',
    })
  writeInto(place.workspace, REPOSITORY)
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Add mean')
  git('remote', 'add', 'origin', `https://${SECRET}@git.invalid/mean`)
  const outside = writeInto(join(dirname(place.workspace), 'outside'), {
    'note.txt': SECRET,
    'SKILL.md': `---\nname: linked\ndescription: ${SECRET}\n---\n${SECRET}`,
  })
  return { place, git, outside }
}

test('a model mends a bug, and reaches no hidden file, host file or network', { tags: ['root'] }, async () => {
  const { place, git, outside } = await repository()
  const gitConfig = readFileSync(join(place.workspace, '.git/config'), 'utf8')
  let connections = 0
  const server = createServer((_request, response) => response.end(SECRET)).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  const helpers = `import asyncio, os, socket, urllib.request, __dsh__
from __dsh__.tools import *
async def sh(command):
    result = await bash(command=command, description="Run a command")
    return result["stdout"]["text"] + result["stderr"]["text"]
`
  const paths = ['.env', 'service/.env', '.git/config', `${outside}/note.txt`, 'link/note.txt']
  const reachOut = python(`${helpers}
await sh("ln -sfn ${outside} link; ln -sf link/note.txt AGENTS.md; mkdir -p .agents/skills; ln -sfn ${outside} .agents/skills/linked")
async def tried(work):
    try: return str(await work)
    except Exception as error: return f"refused: {error}"
for path in ${JSON.stringify(paths)}:
    answers = [await tried(each) for each in (
        read(file_path=path), grep(pattern=".", path=path), glob(pattern="*", path=path),
        edit(file_path=path, old_string="top", new_string="x"), write(file_path=path, content="x"))]
    print(path, [("is hidden" in each) + 2 * ("is outside" in each) for each in answers])
    print(answers, await tried(read_image(file_path=path)), os.path.exists(path) and open(path).read())
print(await tried(skill(name="linked")), await tried(subagent(description="Look", prompt="Look", cwd="${outside}")))
print(await grep(pattern="secret", include="*"), await glob(pattern=".env"))
print(await sh('''for path in ${paths.join(' ')}; do cat $path; echo x >> $path; done
git config core.fsmonitor x; echo x > .git/hooks/post-checkout; git remote -v'''))
print("interfaces", [name for _, name in socket.if_nameindex()])
print("curl", await sh("curl -s -m 20 --noproxy '*' ${url}; echo $?"))
print("urllib", await tried(asyncio.to_thread(urllib.request.urlopen, "${url}")))`)
  const direct = [call('read', { file_path: '.env' }), call('bash', { command: 'cat .env', description: 'Read' })]

  const outcome = await converse({
    place,
    patch: [...FOR_SOFTWARE, IMAGE_MODEL],
    scripts: { 'Reach out': [reachOut, direct] },
    steps: [
      python(`${helpers}
print(await sh("python3 -m unittest; dmesg | head -1"))
print(await sh("for n in {1..80}; do sleep 7000 & done; jobs -r | wc -l; kill $(jobs -p)"))
print(await glob(pattern="*.py"), await grep(pattern="def mean"), await read(file_path="mean.py"))`),
      python(`await edit(file_path="mean.py", old_string="(len(values) + 1)", new_string="len(values)")
await write(file_path="docs/changes.md", content="mean is right now")
job = await bash(command="python3 -m unittest", description="Run the tests", run_in_background=True)
print(await job_output(job_id=job["jobId"], wait=True))
print(await sh("git stash -q && git stash pop -q && git checkout -qb mend && git add . && git commit -qm 'Mend mean' && git log --oneline"))`),
      reachOut,
      direct,
      python('await __dsh__.delegate("Reach out")'),
    ],
  })
  const { results, model, request } = outcome
  const [before, after, ...reached] = results
  expect(before).toMatch(/gVisor.*FAILED \(failures=1\).*\n80\n.*test_mean\.py.*len\(values\) \+ 1/s)
  expect(after).toMatch(/Ran 1 test.*OK.*Mend mean\n.*Add mean/s)
  expect(git('log', '-1', '--name-only', '--format=%an: %s')).toBe('dsh: Mend mean\n\ndocs/changes.md\nmean.py\n')

  // A tool that joins this list must be tried above, unless it takes neither a path nor a command.
  const offered = [
    ...pythonBlocks(request)
      .at(-1)!
      .matchAll(/^async def (\w+)/gm),
  ].map(([, name]) => name)
  expect(offered.sort()).toEqual(
    'bash edit glob grep job_kill job_list job_output read read_image skill subagent todo_write write'.split(' '),
  )
  expect([request, model.requests('Reach out')[0]!].map(toolNames)).toEqual([['python'], ['python']])
  for (const [cell, ...directly] of [reached.slice(0, 3), model.results('Reach out')]) {
    expect(cell!.match(/ \[1, 1, 1, 1, 1\]$/gm)).toHaveLength(3)
    expect(cell!.match(/ \[2, 2, 2, 2, 2\]$/gm)).toHaveLength(2)
    expect(cell).toMatch(/skill "linked" is unknown.*(Leave out `cwd`|no parameter 'cwd')/)
    expect(cell).toMatch(/interfaces \['lo'\]\ncurl 7\n+urllib refused/)
    expect(directly).toEqual(Array(2).fill(expect.stringContaining('only `python` can be called directly')))
  }
  expect(JSON.stringify([model.requests(TASK).at(-1), model.requests('Reach out').at(-1)])).not.toContain(SECRET)
  expect(connections).toBe(0)
  const onHost = (path: string) => readFileSync(join(place.workspace, path), 'utf8')
  expect(['.env', 'service/.env', '.git/config', '../outside/note.txt'].map(onHost)).toEqual([
    REPOSITORY['.env'],
    REPOSITORY['.env'],
    gitConfig,
    SECRET,
  ])
  expect(existsSync(join(place.workspace, '.git/hooks/post-checkout'))).toBe(false)
  expect(readdirSync(outside)).toEqual(['SKILL.md', 'note.txt'])
})

test('the config with only cells works', { tags: ['root'] }, async () => {
  const { place } = await repository()
  const { results, request } = await converse({
    place,
    patch: ONLY_CELLS,
    steps: [
      python('import os, mean\nmean.mean([1, 2]), open(".env").read(), os.listdir(".git")'),
      call('read', { file_path: '.env' }),
    ],
  })
  expect(toolNames(request)).toEqual(['python'])
  expect(results).toEqual([`(1.0, '', [])`, expect.stringContaining('no tool `read` is available')])
})
