// Which parts of the plugin work on this dsh. A part that meets a dsh it does not know is turned off, with a notice.
import { messageOf } from '../../support/errors.ts'

/** Each feature, with what its loss means. */
const WITHOUT = {
  prompt: 'the system prompt does not describe the kernel',
  bridge: 'cells cannot call tools, so call them directly',
  'code mode': 'the other tools stay in view, and only those that the `bridge` config leaves out are refused',
  'tool guard':
    '`mode: code` cannot refuse a direct call of a tool, not even of one that the `bridge` config leaves out',
  delegate: '`__dsh__.delegate` cannot wait for a subagent, so call the `subagent` tool',
  'background cells': 'a call with `background` is refused',
  'sub-call log': "a cell's tool calls are not logged, and Auto review refuses them",
  'log reading': '`/kernel export` does not work, and a forked conversation has no variables or packages',
  'working directory': 'cells stay in the workspace when the working directory moves',
  images: "neither figures nor tools' images are shown, so save them to files",
  'image input': 'figures are not sent to the model, even if it takes images',
  'asking for hosts': 'cells reach only the hosts in `allowHosts`',
  command: 'there is no `/kernel` command',
  card: 'the web UI shows cells as plain tool calls, or without their figures',
  preset: "there is no CodeAct preset, so set `mode: code` on the profile's kernelbox row",
}

export const NEEDS_BRIDGE = 'without the bridge, hidden tools would be out of reach'

export type Feature = keyof typeof WITHOUT

export class Features {
  readonly #version: string
  readonly #tellUser: (line: string) => void
  readonly #on = new Set<Feature>()
  readonly #notices = new Map<Feature, string>()
  readonly #told = new WeakMap<object, number>()

  constructor(version: string, tellUser: (line: string) => void) {
    this.#version = version
    this.#tellUser = tellUser
  }

  /** A feature that has no use in this profile, such as the card without a web UI, is neither on nor off. */
  get on(): Feature[] {
    return (Object.keys(WITHOUT) as Feature[]).filter(feature => this.#on.has(feature))
  }

  /** One sentence for each feature that is off. */
  get notices(): string[] {
    return [...this.#notices.values()]
  }

  /** Says why the feature is off, if it is. */
  noticeOf(feature: Feature): string | undefined {
    return this.#notices.get(feature)
  }

  /** For the rest of the process. Returns the notice. */
  turnOff(feature: Feature, cause: string): string {
    if (!this.#notices.has(feature)) {
      const notice =
        `The feature "${feature}" is off: ${WITHOUT[feature]}. dsh-kernelbox does not know this part of ` +
        `dsh ${this.#version} (${cause}). Updating dsh-kernelbox may mend that.`
      this.#on.delete(feature)
      this.#notices.set(feature, notice)
      this.#tellUser(notice)
      if (feature === 'bridge' && this.#on.has('code mode')) this.turnOff('code mode', NEEDS_BRIDGE)
    }
    return this.#notices.get(feature)!
  }

  /** Runs work that relies on dsh, unless the feature is off. If the work throws, the feature goes off. */
  attempt<T>(feature: Feature, work: () => T): T | undefined {
    if (this.#notices.has(feature)) return undefined
    try {
      const result = work()
      if (!this.#notices.has(feature)) this.#on.add(feature)
      return result
    } catch (error) {
      this.turnOff(feature, messageOf(error))
      return undefined
    }
  }

  /** The notices that this reader has not had yet. */
  takeNotices(reader: object): string[] {
    const told = this.#told.get(reader) ?? 0
    if (told === this.#notices.size) return []
    this.#told.set(reader, this.#notices.size)
    return this.notices.slice(told)
  }
}
