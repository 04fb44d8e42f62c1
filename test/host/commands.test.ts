// Bash commands in a real container. test/dsh/bash.test.ts has their way there from dsh's tool.
import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { KernelConfigInput } from '../../src/config.ts'
import { USER_RESTART } from '../../src/output/causes.ts'
import { commandsOf } from '../support/commands.ts'
import { testConversation } from '../support/conversation.ts'

function open(config?: KernelConfigInput) {
  const { conversation, workspace, shell } = testConversation(config)
  return { conversation, workspace, cell: shell('main'), ...commandsOf(conversation) }
}

test('a command has its folder, input, output and ending, and bad input is explained', async () => {
  const { run, workspace, cell } = open({ maxOutputBytes: 2 ** 20 })
  mkdirSync(join(workspace, '数据 1'))
  const directory = join(workspace, '数据 1')
  expect(await run('pwd; cat; echo é >&2; exit 7', { directory, stdin: '你好' })).toMatchObject({
    stdout: `${directory}\n你好`,
    stderr: 'é\n',
    exitCode: 7,
  })
  expect((await run('echo invalid peer certificate: UnknownIssuer')).stderr).toContain('the user can set caFile')
  expect(await run('cat; kill -SEGV $$')).toMatchObject({ stdout: '', exitCode: undefined, signal: 11 })
  expect(await run('yes | head -1; ls /proc/self/fd; kill 0')).toMatchObject({
    stdout: 'y\n0\n1\n2\n3\n',
    stderr: '',
    signal: 15,
  })
  const refusal = async (...args: Parameters<typeof run>) => (await run(...args)).error?.message
  expect(await refusal('true', { directory: '/absent' })).toMatch(/^The command was not run: .*\/absent\. Set workdir/)
  expect(await refusal('echo \0')).toContain('NUL')
  expect(await refusal(`: ${'x'.repeat(200_000)}`)).toContain('Write it to a file')
  expect(await refusal('true', { environment: { PATH: '/absent' } })).toContain('Add bash to the image')

  expect(await run('exit 1', { signal: AbortSignal.abort() })).toMatchObject({ stopped: 'cancelled' })

  const long = await run('seq 100000')
  expect([long.stdout.length, long.stdout.slice(-7)]).toEqual([64_000, '100000\n'])
  expect(long.stderr).toContain('open it with bash or a cell')
  const spill = 'glob.glob(os.path.expanduser("~/.kernelbox/output/*-stdout.txt"))[0]'
  expect((await cell(`import glob, os\nlen(open(${spill}).readlines())`)).text).toBe('100000')
  const flood = await run('yes 好 | head -c 50000000', { keepBytes: 1002 })
  expect(flood.stdout).toBe(`\n${'好\n'.repeat(250)}`)
  expect(flood.stderr).toContain('only the first 1048576 bytes')
})

test('a stop leaves no process, and spares those of cells and of other commands', async () => {
  const { run, start, cell } = open()
  await cell('import subprocess\nchild = subprocess.Popen(["sleep", "7001"])')
  // It holds the pipes and writes to them after its command has ended.
  const left = '(until [ -e go ]; do sleep 0.01; done; echo late; exec sleep 7002) & echo early'
  expect(await run(left, { graceMs: 50 })).toMatchObject({ stdout: 'early\n', exitCode: 0 })
  await run('touch go; until pgrep -fx "sleep 7002"; do sleep 0.01; done')

  const escaping = start(
    `(setsid env -i sleep 7003 &); (trap '' TERM; setsid sleep 7004 &) >/dev/null 2>&1
    until [ $(pgrep -cfx 'sleep 700[34]') = 2 ]; do sleep 0.01; done
    trap 'echo tidied; exit 3' TERM; echo ready; sleep 7005 & wait`,
    { graceMs: 2000 },
  )
  await escaping.printed('ready')
  escaping.command.cancel()
  expect(await escaping.ended).toMatchObject({ stdout: 'ready\ntidied\n', exitCode: 3, stopped: 'cancelled' })
  expect(await run('sleep 7006', { timeoutMs: 1 })).toMatchObject({ stopped: 'timeout' })
  expect(await run('kill -9 $PPID; sleep 7007')).toMatchObject({ signal: 9 })
  expect((await run('pgrep -ax -r RSDT sleep | cut -d" " -f3')).stdout).toBe('7001\n7002\n')
  expect(await run('pkill python; echo spared')).toMatchObject({ stdout: 'spared\n', stderr: '' })
  expect((await run('pkill -f [s]upervise; sleep 7008')).stderr).toMatch(/ended because the container.*kill by pid/s)
})

test("a kernel's end is told even if another kernel keeps a stopped supervisor alive", async () => {
  const { shell } = testConversation({ pythonImpl: 'stdlib' })
  await shell('server')('import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN)')
  const result = await shell('main', { language: 'typescript' })(
    'process.kill(process.ppid); await new Promise(() => {})',
  )
  expect(result.text).toMatch(/kernel was killed/)
})

test('commands share files, ports and the proxy with cells, and run while a cell is stuck', async () => {
  const server = createServer((_, response) => response.end('from the host'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const { port } = server.address() as AddressInfo
  const { run, start, cell } = open({ allowHosts: [`localhost:${port}`] })
  expect((await run(`curl -s http://localhost:${port}`)).stdout).toBe('from the host')
  expect((await run(`curl -s http://localhost:${port + 1}`)).stderr).toMatch(/^\[kernelbox: .*allowHosts/)

  await start('echo served > /tmp/page; python -m http.server 8123 -d /tmp').printed('Serving')
  const get = 'import http.client\nc = http.client.HTTPConnection("127.0.0.1", 8123)\nc.request("GET", "/page")'
  expect((await cell(`${get}\nc.getresponse().read()`)).value).toBe("b'served\\n'")

  const stuck = cell(
    'import os\nopen(os.path.expanduser("~/stuck"), "w").close()\nwhile not os.path.exists("go"): pass',
  )
  expect((await run('until [ -e ~/stuck ]; do sleep 0.01; done; touch go')).exitCode).toBe(0)
  expect((await stuck).status).toBe('ok')
})

test("`python` and `pytest` are those of the project's environment, from the moment that there is a project", async () => {
  const { run, cell, workspace } = open()
  expect((await run('echo "$VIRTUAL_ENV"')).stdout).toBe('\n')
  mkdirSync(join(workspace, 'src/shop'), { recursive: true })
  writeFileSync(join(workspace, 'pyproject.toml'), '[project]\nname = "shop"\nversion = "1"\n')
  writeFileSync(join(workspace, 'src/shop/__init__.py'), 'PRICE = 3\n')
  writeFileSync(join(workspace, 'test_shop.py'), 'import shop\ndef test_price(): assert shop.PRICE == 3\n')
  expect((await run('pytest -q')).stdout).toContain('1 passed')
  const { stdout } = await run('which python pytest')
  expect(stdout).toContain('.project-env/bin/python')
  expect((await cell('!which python pytest')).stdout).toBe(stdout.trim())
})

test('a command that uses up the memory is killed, and the kernel that holds most of it is not', async () => {
  const { run, cell } = open({ memoryMb: 400, snapshot: false })
  await cell('held = b"x" * 250_000_000')
  const { stderr, signal } = await run('python -c \'b"x" * 300_000_000\'')
  expect([signal, stderr]).toEqual([9, expect.stringContaining('memoryMb')])
  expect((await cell('len(held)')).text).toBe('250000000')
})

test('a command keeps its container from being idle, and says why that ended without running again', async () => {
  const { conversation, run, start, workspace } = open({ sessionIdleMs: 1 })
  const begin = async () => {
    const started = start('echo run >> runs; echo ready; until [ -e ~/go ]; do sleep 0.01; done')
    await started.printed('ready')
    return started
  }
  const killed = await begin()
  await conversation.supervisor!.sandbox.kill()
  expect(await killed.ended).toMatchObject({
    stdout: 'ready\n',
    stderr: expect.stringMatching(/ended because the container was killed.*not run again/),
  })

  const restarted = await begin()
  await conversation.stop(USER_RESTART)
  expect((await restarted.ended).stderr).toContain('because the user restarted it')

  const [awaited, background] = [await begin(), await begin()]
  background.command.detach()
  conversation.setPlacement({ workspace, readOnly: true })
  expect((await background.ended).stderr).toContain('because the workspace became read-only')
  expect((await run('touch ~/go runs')).stderr).toMatch(/Read-only file system.*new container, because the workspace/s)
  expect(await awaited.ended).toMatchObject({ exitCode: 0, stderr: '' })
  expect(readFileSync(join(workspace, 'runs'), 'utf8')).toBe('run\n'.repeat(4))
})
