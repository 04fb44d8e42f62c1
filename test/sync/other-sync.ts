// A second conversation, on a thread of its own. It shares no state with the first, as if it were another process.
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import { startSync } from '../../src/runtime/sync/index.ts'
import { writeInto } from '../support/files.ts'
import { localAgent } from './agent.ts'

const source = workerData as string
const [copy, proc] = [join(source, '../other-copy'), join(source, '../proc')]
mkdirSync(copy)
const sync = await startSync({
  copy: { source, targets: [], readOnly: false },
  maxMb: 64,
  rules: async () => () => 'writable',
  openAgent: async () => localAgent(copy, proc).channel,
})
parentPort!.postMessage('ready')
const [names] = (await once(parentPort!, 'message')) as [string[]]
writeInto(copy, Object.fromEntries(names.map(name => [name, `second ${name}`])))
while ((await sync.run()).unsynced);
await sync.close()
