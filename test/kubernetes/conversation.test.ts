/** @module-tag root */
// One conversation through the real dsh, with the default guards, as the account of deploy/kubernetes.yaml.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCode } from '../dsh/fixture.ts'
import { URL_FORM, visit } from '../ports/client.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { converse, TASK } from '../support/dsh.ts'
import { call, python, type Step } from '../support/model.ts'
import { webServer } from '../support/web-server.ts'

const namespace = clusterNamespace()

const SERVE = `import http.server, threading
server = http.server.ThreadingHTTPServer(("127.0.0.1", 8000), http.server.SimpleHTTPRequestHandler)
threading.Thread(target=server.serve_forever, daemon=True).start()`

const WITHIN_A_CELL = `from __dsh__.tools import read, write
open("asked.txt", "w").write("for the tool")
seen = await read(file_path="asked.txt")
await write(file_path="answer.txt", content="for the cell")
"for the tool" in str(seen), open("answer.txt").read()`

const endOfJob: Step = results =>
  call('job_output', { job_id: /cell-\w+/.exec(results.at(-1)!)![0], wait: true, timeout_ms: 120_000 })

test('cells, tools and commands share files, and the network, jobs, ports and restarts work as on Docker', async () => {
  const allowed = await webServer((_request, response) => response.end('allowed'))
  const fetch = (url: string) => python(`from urllib.request import urlopen\nurlopen("${url}").read()`)
  let page: unknown
  const { model, driven, system, workspace } = await converse({
    config: { ...namespace.config, bashIn: 'container', allowHosts: [allowed.host] },
    files: { 'data/sales.csv': 'item,price\r\ntea,3\r\ncake,4\r\n' },
    steps: [
      python('import csv\ntotal = sum(int(row["price"]) for row in csv.DictReader(open("data/sales.csv")))\ntotal'),
      python('print("total", total, file=open("report.txt", "w"), flush=True)'),
      call('read', { file_path: 'report.txt' }),
      call('write', { file_path: 'reply.txt', content: 'from a tool' }),
      runCode('typescript', 'require("fs").readFileSync("reply.txt", "utf8")'),
      python(WITHIN_A_CELL),
      call('bash', { command: 'cat reply.txt; echo; hostname | tee host.txt', description: 'Run a command' }),
      call('read', { file_path: 'host.txt' }),
    ],
    scripts: {
      Network: [fetch(allowed.url), python(SERVE)],
      Job: [python('doubled = total * 2\nopen("job.txt", "w").write("done")', { background: true }), endOfJob],
      Visit: [
        python('await __dsh__.expose(8000)'),
        async results => {
          page = (await visit(URL_FORM.exec(results.at(-1)!)![0].concat('report.txt'))).body
          return python('doubled')
        },
      ],
      Restarted: [python('doubled, open("job.txt").read()')],
    },
    drive: {
      actions: [
        { say: TASK },
        { say: 'Network' },
        { say: 'Job' },
        { command: '/kernel port 8000' },
        { say: 'Visit' },
        { command: '/kernel status' },
        { command: '/kernel restart' },
        { say: 'Restarted' },
      ],
    },
  })
  const matching = (...patterns: RegExp[]) => patterns.map(pattern => expect.stringMatching(pattern))
  expect(system).toMatch(/Cells run in a container .* has a copy of the workspace/)
  expect(model.results(TASK)).toEqual(
    matching(
      /^7$/,
      /no output/,
      /total 7/,
      /reply\.txt/,
      /"value": ?"from a tool"/,
      /\(True, 'for the cell'\)/,
      /^from a tool\ndsh-kernelbox-[\da-f]{12}\n/,
      /dsh-kernelbox-[\da-f]{12}/,
    ),
  )
  expect(model.results('Network')).toEqual(matching(/b'allowed'/, /listens on port 8000/))
  expect(model.results('Job')[1]).toMatch(/doubled.*status: completed/s)
  expect(page).toBe('total 7\n')
  expect(model.results('Restarted')).toEqual(matching(/restored as of cell.*the user restarted it.*\(14, 'done'\)/s))
  expect(readFileSync(join(workspace, 'job.txt'), 'utf8')).toBe('done')
  expect(driven.answers[1]!.text).toMatch(/^Kernel: running.*\nMemory: \d+ MB\nLimits: 2048 MB, 2 CPUs, /s)
  expect(await namespace.kubectl(['get', 'pods', '--output=name'])).toBe('')
})
