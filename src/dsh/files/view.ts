// What an agent's file tools may touch: what its container sees of the host, and a few files that dsh names to the model.
import { join, relative, resolve } from 'node:path'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { harnessHome } from '../../config.ts'
import type { AccessRules, Placement } from '../../runtime/types.ts'
import { existingRealpath, futureRealpath, isWithin, upwards } from '../../runtime/visibility/paths.ts'
import { topAgentOf } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { isAttachment, isSpillFile, skillFolders } from './own-files.ts'

const WHY = 'Under `bashIn: container`, file tools reach only the workspace and the configured `mounts`.'
const FOR_THE_CONTAINER = "For the container's own files, such as its /tmp and home, use `bash` or a cell."

/** These name only the path as it was given. Where it leads on the host is not for the model to learn. */
const REFUSALS = {
  hidden: (name: string) =>
    `"${name}" is hidden by the kernelbox config, so it cannot be read, searched, created or changed. ` +
    'Go on without it, or ask the user.',
  outside: (name: string) => `"${name}" is outside the workspace, or leads out of it. ${WHY} ${FOR_THE_CONTAINER}`,
  readOnly: (name: string) =>
    `"${name}" is read-only, because the sandbox mode is read-only. Ask the user to change the mode; ` +
    '`sandbox_permissions` cannot do that under `bashIn: container`.',
  readable: (name: string) =>
    `"${name}" is read-only: it belongs to a read-only mount, to a Python venv of the host, or to dsh. ` +
    'Write to another place in the workspace, or use `bash` to change a venv inside the container.',
}

export class FileView {
  readonly #plugin: PluginInstance
  readonly #agent: Agent
  readonly #placement: Placement
  readonly #access: AccessRules
  #skillFolders: string[] = []

  private constructor(plugin: PluginInstance, agent: Agent, placement: Placement, access: AccessRules) {
    this.#plugin = plugin
    this.#agent = agent
    this.#placement = placement
    this.#access = access
  }

  /** For one tool call. It rejects when the config is wrong. */
  static async of(plugin: PluginInstance, agent: Agent): Promise<FileView> {
    const { placement } = topAgentOf(plugin.ctx, agent)
    return new FileView(plugin, agent, placement, await plugin.host.runtime.accessRules(placement))
  }

  /** A mount can have another path in the container, and the model knows it by that one. */
  onHost(path: string): string {
    const given = path.startsWith('/') ? resolve(path) : path
    const [mount] = this.#plugin.config.mounts
      .flatMap(({ source, target }) => (target && isWithin(resolve(target), given) ? { source, target } : []))
      .sort((a, b) => b.target.length - a.target.length)
    const { workspace } = this.#placement
    if (!mount || (isWithin(workspace, given) && !isWithin(workspace, resolve(mount.target)))) return path
    return join(mount.source, relative(mount.target, given))
  }

  /** Throws unless the path, which need not exist, may be read. Call it first for the path that the model gave. */
  async admit(path: string, name: string): Promise<void> {
    const real = futureRealpath(path)
    if (!this.canRead(real)) {
      const folders = await skillFolders(this.#plugin, this.#agent)
      // A cell could point a skill of the workspace at any folder.
      this.#skillFolders = folders.flatMap(folder =>
        this.isReachedByCells(folder) ? [] : (existingRealpath(folder) ?? []),
      )
    }
    this.mustRead(real, name)
  }

  canRead(real: string): boolean {
    const access = this.#access(real)
    if (access === 'readable' || access === 'writable') return true
    // dsh's home is hidden from cells, but holds the user's skills and attachments.
    if (access === 'hidden' && !isWithin(futureRealpath(harnessHome()), real)) return false
    return (
      this.#skillFolders.some(folder => isWithin(folder, real)) ||
      isSpillFile(this.#plugin, this.#agent, real) ||
      isAttachment(this.#plugin, this.#agent, real)
    )
  }

  mustRead(real: string, name: string): void {
    if (!this.canRead(real)) throw new Error(REFUSALS[this.#access(real) === 'hidden' ? 'hidden' : 'outside'](name))
  }

  canWrite(real: string): boolean {
    return this.#access(real) === 'writable'
  }

  mustWrite(real: string, name: string): void {
    if (this.canWrite(real)) return
    this.mustRead(real, name)
    throw new Error(REFUSALS[this.#placement.readOnly ? 'readOnly' : 'readable'](name))
  }

  /** Whether the way to this path goes through a folder of the container, where a cell could have put a symlink. */
  isReachedByCells(path: string): boolean {
    if (isWithin(harnessHome(), path)) return false
    return upwards(path).some(part => ['readable', 'writable'].includes(this.#access(part)))
  }
}
