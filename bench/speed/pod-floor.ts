// The floor in a cluster: a pod that only waits, and bare processes in it, reached by exec as the product's are.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createReadStream, createWriteStream, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { KernelConfig } from '../../src/config.ts'
import type { Cluster } from '../../src/runtime/kubernetes/api/client.ts'
import { exec, type Execution } from '../../src/runtime/kubernetes/api/exec.ts'
import { basePod } from '../../src/runtime/kubernetes/pod-base.ts'
import { waitUntilRunning } from '../../src/runtime/kubernetes/wait-until-running.ts'
import { timed } from './sampling.ts'

const ECHO = readFileSync(join(import.meta.dirname, '../peer/floor.py'), 'utf8')
const FOLDER = '/data'

export class BarePod implements AsyncDisposable {
  readonly #name = `floor-${randomUUID()}`
  readonly #cluster: Cluster
  readonly #config: KernelConfig
  #echo?: Execution

  constructor(cluster: Cluster, config: KernelConfig) {
    this.#cluster = cluster
    this.#config = config
  }

  /** Milliseconds from the pod's creation to the first echo. */
  start(): Promise<number> {
    const pod = basePod(this.#config, { name: this.#name })
    const { cpus, memoryMb } = this.#config
    pod.spec!.volumes = [{ name: 'data', emptyDir: {} }]
    Object.assign(pod.spec!.containers[0]!, {
      command: ['sleep', 'infinity'],
      volumeMounts: [{ name: 'data', mountPath: FOLDER }],
      resources: { limits: { cpu: String(cpus), memory: `${memoryMb}Mi` }, requests: { cpu: '10m', memory: '64Mi' } },
    })
    return timed(async () => {
      await this.#cluster.create('pods', pod)
      await waitUntilRunning(this.#cluster, this.#name)
      this.#echo = await this.#exec('python3', '-c', ECHO)
      await this.time()
    })
  }

  time(): Promise<number> {
    const { channel } = this.#echo!
    return timed(async () => {
      channel.write('1+1\n')
      assert.equal(String(await once(channel, 'data')), '1+1\n')
    })
  }

  /** Milliseconds until tar has unpacked a copy of the folder in the pod. */
  sendFolder(folder: string): Promise<number> {
    const unpack = `cd $(mktemp -d -p ${FOLDER}) && tar --extract`
    return timed(() => this.#feed(spawn('tar', ['--create', '--directory', folder, '.']).stdout, unpack))
  }

  sendFile(path: string): Promise<number> {
    return timed(() => this.#feed(createReadStream(path), `head -c ${statSync(path).size} >${FOLDER}/file`))
  }

  /** Gets back what `sendFile` sent. The process waits, since an exec that has ended can lose what is on its way. */
  fetchFile(path: string, bytes: number): Promise<number> {
    return timed(async () => {
      const { channel, close } = await this.#exec('cat', `${FOLDER}/file`, '-')
      async function* content() {
        let left = bytes
        for await (const piece of channel) {
          yield piece as Buffer
          if ((left -= piece.length) === 0) return
        }
        throw new Error(`The exec ended with ${left} bytes to come.`)
      }
      await pipeline(content, createWriteStream(path)).finally(close)
    })
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#echo?.close()
    await this.#cluster.remove('pods', this.#name, { graceSeconds: 0 })
  }

  /** The script must know where its input ends. */
  async #feed(source: Readable, script: string): Promise<void> {
    const { channel, exit } = await this.#exec('sh', '-c', script)
    source.pipe(channel.resume(), { end: false })
    assert.deepEqual(await exit, { code: 0 }, channel.stderrTail)
  }

  #exec(...argv: string[]): Promise<Execution> {
    return exec(this.#cluster, this.#name, argv)
  }
}
