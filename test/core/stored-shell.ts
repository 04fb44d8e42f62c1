import type { KernelConfigInput } from '../../src/config.ts'
import type { CellRequest } from '../../src/core/types.ts'
import { storageId } from '../../src/snapshots/state-folder.ts'
import { useSavingKernel } from './saving-kernel.ts'
import { World } from './world.ts'

/** A shell with a kernel that saves, and whose host can be restarted. */
export class StoredShell {
  readonly world: World
  readonly key: string
  #opened

  constructor(where: KernelConfigInput | World = {}, key = 'main') {
    this.world = where instanceof World ? where : new World(where)
    if (this.world !== where) useSavingKernel(this.world)
    this.key = key
    this.#opened = this.#open()
  }

  get shell() {
    return this.#opened.shell
  }

  get folder(): string {
    return `/state/shells/${storageId(this.key)}`
  }

  /** Resolves when the cell's snapshot is on disk. `values` is what the variables were at its end. */
  async run(code: string, request: Partial<CellRequest> = {}) {
    const result = await this.#opened.run(code, request)
    await this.shell.saved()
    return { ...result, values: JSON.parse(result.stdout || '{}') as Record<string, string> }
  }

  async runAll(...cells: string[]): Promise<void> {
    for (const code of cells) await this.run(code)
  }

  close(): Promise<void> {
    return this.#opened.conversation.close()
  }

  async restartHost(): Promise<void> {
    await this.close()
    this.#opened = this.#open()
  }

  #open() {
    return this.world.shell({}, this.world.conversation(this.key))
  }
}
