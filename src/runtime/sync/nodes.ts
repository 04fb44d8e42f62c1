// What the host knows of its own files.
import { type Entry, parentOf, same, sizeOf } from './entries.ts'
import type { Stamp } from './stamps.ts'

export interface Node {
  readonly path: string
  /** Absent while it is hidden, or has not been read yet. */
  entry?: Entry
  /** Of the file that `entry` describes. */
  stamp?: Stamp
  /** Why it is not synced, by the rules. */
  verdict?: 'hidden' | 'outside'
  isLocal: boolean
  children?: Set<Node>
}

export interface NodeEvents {
  onChange(path: string): void
  /** It is no longer what it was: gone, or of another kind. */
  onEnd(node: Node): void
}

export class Nodes {
  readonly root: Node = { path: '', isLocal: false, children: new Set() }
  /** Of the files that are synced. */
  bytes = 0
  readonly #byPath = new Map([['', this.root]])
  readonly #events: NodeEvents

  constructor(events: NodeEvents) {
    this.#events = events
  }

  get count(): number {
    return this.#byPath.size - 1
  }

  all(): Iterable<Node> {
    return this.#byPath.values()
  }

  get(path: string): Node | undefined {
    return this.#byPath.get(path)
  }

  has(node: Node): boolean {
    return this.#byPath.get(node.path) === node
  }

  /** Its folder must be known. */
  ensure(path: string): Node {
    let node = this.#byPath.get(path)
    if (node) return node
    const folder = this.#byPath.get(parentOf(path))!
    node = { path, entry: undefined, stamp: undefined, isLocal: folder.isLocal }
    folder.children!.add(node)
    this.#byPath.set(path, node)
    return node
  }

  set(node: Node, entry: Entry | undefined, stamp?: Stamp): void {
    if (node.entry && node.entry.kind !== entry?.kind) this.#events.onEnd(node)
    if (entry?.kind === 'folder') node.children ??= new Set()
    else if (node.children) {
      for (const child of node.children) this.drop(child)
      node.children = undefined
    }
    if (node.path && !same(node.entry, entry)) this.#events.onChange(node.path)
    this.bytes += sizeOf(entry) - sizeOf(node.entry)
    node.entry = entry
    node.stamp = stamp
  }

  drop(node: Node): void {
    this.set(node, undefined)
    this.#byPath.get(parentOf(node.path))?.children?.delete(node)
    this.#byPath.delete(node.path)
  }
}
