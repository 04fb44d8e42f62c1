import { expect, test } from 'vitest'
import { httpServer } from '../egress/fixture.ts'
import { APP } from '../ports/app.ts'
import { URL_FORM } from '../ports/client.ts'
import { converse, TASK } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { runCode } from './fixture.ts'

/** The note about unsaved values comes with whichever result follows the save. */
const notesOf = (result: string) =>
  (result.match(/<note>.*?<\/note>/gs) ?? []).filter(note => !/cannot be saved/.test(note))
const CHILD = `import subprocess, sys
child = subprocess.Popen([sys.executable, "-um", "http.server", "8002"], stdout=subprocess.PIPE)
child.stdout.readline()`

test('servers and dials get one note, a headless run asks nobody, and /kernel port opens and closes', async () => {
  const onHost = await httpServer((_request, response) => response.end())
  const dialHost = python(`import urllib.request\nurllib.request.urlopen("http://localhost:${onHost.port}")`)
  const { results, driven, model, stderr } = await converse({
    env: { DEBUG: 'kernelbox' },
    steps: [
      python(`${APP}\nserver = start(8000)`),
      python('internal = start(0)'),
      python('print(start(0).server_port)'),
      python(CHILD),
      runCode('typescript', 'require("node:http").createServer().listen(8003); 1', { session: 'web' }),
      python('with http.server.HTTPServer(("", 8004), App) as blocking: blocking.serve_forever()', { timeoutMs: 3000 }),
      dialHost,
      dialHost,
      python('await __dsh__.expose(8000)'),
      python('await __dsh__.expose("8000")'),
      runCode('typescript', 'await __dsh__.expose(65536)', { session: 'web' }),
    ],
    scripts: {
      Again: [python('await __dsh__.expose(8000)'), runCode('typescript', 'await __dsh__.expose(8000)')],
      Later: [python('1'), python('2')],
    },
    drive: {
      actions: [
        { command: '/kernel port 8000' },
        { say: TASK },
        ...['8000', '8002', '8002 close', '8002 close', '8009', '0', 'x', ''].map(rest => ({
          command: `/kernel port ${rest}`,
        })),
        { command: '/kernel' },
        { say: 'Again' },
        { command: '/kernel restart' },
        { say: 'Later' },
      ],
    },
  })
  const one = (pattern: RegExp) => [expect.stringMatching(pattern)]
  expect(results.slice(0, 8).map(notesOf)).toEqual([
    one(/listens on port 8000 .*`await __dsh__.expose\(8000\)`/),
    [],
    one(/listens on port \d{5} /),
    one(/listens on port 8002 /),
    [],
    one(/listened on port 8004 .*`background: true`/),
    one(/localhost is the container.*"localhost:PORT" to allowHosts/),
    [],
  ])
  expect(results[4]).toMatch(/listens on port 8003 /)
  expect(results.slice(8)).toEqual([
    expect.stringMatching(/nobody is asked in a headless run.*`\/kernel port 8000`/),
    expect.stringMatching('a whole number from 1 to 65535'),
    expect.stringMatching('a whole number from 1 to 65535'),
  ])

  const answers = driven.answers.map(({ kind, text }) => `${kind}: ${text}`)
  const url = URL_FORM.exec(answers[1]!)![0]
  expect(answers.slice(0, 10)).toEqual(
    [
      /^error: The kernel is not running/,
      /^success: Port 8000: http.*ssh -L (\d+):127.0.0.1:\1/s,
      /^success: Port 8002: http/,
      /^success: The URL of port 8002 is closed/,
      /^error: Port 8002 has no URL/,
      /^error: Nothing listens on port 8009\./,
      ...Array(3).fill(/^error: Usage: \/kernel port N/),
      /^success: Kernel: running/,
    ].map(pattern => expect.stringMatching(pattern)),
  )
  expect(answers[9]!.match(/^Port .*/gm)).toEqual([`Port 8000: ${url}`])
  expect(model.results('Again')).toEqual([expect.stringContaining(url), expect.stringContaining(url)])
  expect(model.results('Again')[0]).toContain('The URL of port 8002 has closed, because the user closed it.')
  expect(model.results('Later').map(notesOf)).toEqual([
    one(/The URL of port 8000 has closed, because the user restarted it/),
    [],
  ])
  expect(stderr).toContain('url.open')
  for (const part of url.match(/[\da-f]{20,}/g)!) expect(stderr).not.toContain(part)
})

test('a background cell can be the server, and is told of a dial to the host', async () => {
  const onHost = await httpServer((_request, response) => response.end())
  const background = { background: true }
  const { results } = await converse({
    steps: [
      python(`import socket\nsocket.create_connection(("127.0.0.1", ${onHost.port}))`, background),
      ([started]) => call('job_output', { job_id: /cell-\w+/.exec(started!)![0], wait: true, timeout_ms: 120_000 }),
      python(`${APP}\nstart(8000)\nopen("up", "w").close()\ngo_on.wait()`, background),
      python('import os, time\nwhile not os.path.exists("up"): time.sleep(0.05)  # for the server'),
    ],
  })
  expect(results).toEqual([
    expect.not.stringContaining('expose'),
    expect.stringMatching(/Connection refused.*localhost is the container/s),
    expect.stringContaining('in an ordinary cell, `await __dsh__.expose(PORT)`'),
    expect.stringMatching(/listens on port 8000 /),
  ])
})

test('a config that lists the tools of cells leaves `expose` out, and a name for the host gets the note too', async () => {
  const { results } = await converse({
    config: { bridge: { allow: [] } },
    steps: [
      python(`${APP}\nserver = start(8000)`),
      python('await __dsh__.expose(8000)'),
      python('print("curl: (6) Could not resolve host: host.docker.internal")'),
    ],
  })
  expect(results).toEqual([
    expect.stringMatching('the user can type `/kernel port 8000` for a URL'),
    expect.stringMatching('the `bridge` key of the config does not allow it'),
    expect.stringMatching('localhost is the container'),
  ])
})
