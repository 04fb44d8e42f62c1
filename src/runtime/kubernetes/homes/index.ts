// The homes of one store: a claim for each, or a folder for each on `kubernetes.homes.claim`.
import type { V1PersistentVolumeClaim as Claim, V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../../config.ts'
import { RuntimeError } from '../../../support/errors.ts'
import { debugLog } from '../../../support/log.ts'
import { ignore, unlessAborted, within } from '../../../support/waiting.ts'
import { digest, harnessLabels, harnessState, HOME, LABEL, PROCESS } from '../../labels.ts'
import type { RuntimeHost, SandboxSpec, StartOptions } from '../../types.ts'
import type { Cluster } from '../api/client.ts'
import { missingClaim } from '../explain-start.ts'
import { checkStorageClass, createClaim, findClaim } from './claim.ts'
import { type Company, HELPER_ROOT, runHelper, type Step } from './helper.ts'
import { HomeRecords, storeIdentity } from './records.ts'
import { HOME_LABEL, labelValue, roleLabels } from '../metadata.ts'
import type { ClaimPath } from '../volumes/claims.ts'
import { hasFinished } from '../api/pod-watch.ts'

const STORE_LABEL = `${LABEL}/store`
const DELETE_MS = 10 * 60_000
const HOMES_PER_HELPER = 200
/** How long a failed start waits for its clean-up, which then goes on alone. */
const UNDO_MS = 5000

const LOST_HOME =
  "This conversation's home was not found in the cluster: it was deleted, or made under another runtime. The new one " +
  'has neither the installed packages nor the files in ~. Install the packages again.'

/** A home, from before its pod is made until the start has ended. */
export interface HomeLease extends Company {
  home: ClaimPath
  source?: ClaimPath
  /** No pod is known to have used its claim, whose top may still belong to root alone. */
  isFresh: boolean
  /** Returns a warning if an earlier home was lost. */
  started(pod: V1Pod): Promise<string | undefined>
  /** Removes a home that no pod has used. It never rejects. */
  failed(pod?: V1Pod): Promise<void>
}

export class Homes {
  readonly #config: KernelConfig
  readonly #store: string
  readonly #records: HomeRecords
  readonly #hasUsedHome: RuntimeHost['hasUsedHome']
  /** Until its pod exists, the cluster does not know that a home is in use. */
  readonly #starts = new Set<SandboxSpec>()
  readonly #removals = new Map<string, Promise<unknown>>()
  /** Those whose claim this process has made, and no pod has used. */
  readonly #unused = new Set<string>()
  #hasStorageClass = false

  constructor(config: KernelConfig, store: string, hasUsedHome?: RuntimeHost['hasUsedHome']) {
    this.#config = config
    this.#hasUsedHome = hasUsedHome
    this.#store = store
    this.#records = new HomeRecords(store)
  }

  /** Of its claim, or of its folder on the shared claim. */
  async nameOf(home: string): Promise<string> {
    return `${LABEL}-${await storeIdentity(this.#store)}-${home}`
  }

  /** The caller ends the lease with `started` or `failed`. */
  async claim(cluster: Cluster, given: SandboxSpec, options: StartOptions = {}): Promise<HomeLease> {
    const spec = { ...given }
    const sourceHome = spec.task?.sourceHome
    this.#starts.add(spec)
    const failed = async (pod?: V1Pod) => {
      if (!this.#starts.delete(spec) || !(this.#unused.has(spec.home) || (pod && foundUnused(pod)))) return
      await this.#remove(cluster, [spec.home], { afterFailure: true }).catch(debugLog.failure('remove a new home'))
    }
    try {
      await unlessAborted(options.signal, Promise.resolve(this.#removals.get(spec.home)))
      const shared = await this.#sharedClaim(cluster, options)
      const source = sourceHome ? (shared ?? (await this.#sourceClaim(cluster, sourceHome, options))) : undefined
      const claim = shared ?? (await this.#ownClaim(cluster, spec.home, options))
      const { uid } = claim.metadata!
      const pathOf = async (home: string, { metadata }: Claim) => ({
        claim: metadata!.name!,
        subPath: shared ? await this.nameOf(home) : '',
      })
      const home = await pathOf(spec.home, claim)
      // In this order, since a pod is recorded before a cell runs in it.
      const wasUsed = await this.#hasUsedHome?.(spec.home)
      const record = await this.#records.read(spec.home)
      if (shared && (record?.sharedClaim !== home.claim || record.namespace !== cluster.namespace)) {
        await this.#records.write(spec.home, { ...record, namespace: cluster.namespace, sharedClaim: home.claim })
      }
      const names = await Promise.all([spec.home, ...(sourceHome ? [sourceHome] : [])].map(each => this.nameOf(each)))
      return {
        home,
        source: source && (await pathOf(sourceHome!, source)),
        ...(await company(cluster, source ?? claim, names, options)),
        isFresh: record?.usedOn !== uid,
        started: pod => {
          // The record is from before the pod, since another first pod may have found the folder unused too.
          const isGone = record?.usedOn ? record.usedOn !== uid || foundUnused(pod) : !!wasUsed
          return this.#started(cluster, spec, uid, isGone)
        },
        failed,
      }
    } catch (error) {
      await within(UNDO_MS, failed())
      throw error
    }
  }

  /** Until then each pod warns again, since no result follows a task or a pod that was only warmed. */
  async lossWasTold(home: string): Promise<void> {
    const record = await this.#records.read(home)
    if (record?.lost) await this.#records.write(home, { ...record, lost: false })
  }

  async list(cluster: Cluster): Promise<string[]> {
    const claims = await cluster.list('claims', `${STORE_LABEL}=${await storeIdentity(this.#store)}`)
    const homes = claims.flatMap(({ metadata }) =>
      metadata?.deletionTimestamp ? [] : (metadata?.annotations?.[HOME] ?? []),
    )
    for (const home of await this.#records.list()) {
      if ((await this.#records.read(home))?.namespace === cluster.namespace) homes.push(home)
    }
    return [...new Set(homes)]
  }

  /** Returns those that it removed. It leaves a home that a start or a pod uses. */
  remove(cluster: Cluster, homes: string[]): Promise<string[]> {
    return this.#remove(cluster, homes, { afterFailure: false })
  }

  async #sharedClaim(cluster: Cluster, options: StartOptions): Promise<Claim | undefined> {
    const name = this.#config.kubernetes.homes?.claim
    if (!name) return undefined
    const claim = await findClaim(cluster, name, options)
    if (!claim) throw new RuntimeError(missingClaim(name, cluster.namespace))
    if (claim.spec?.accessModes?.some(mode => mode === 'ReadWriteMany' || mode === 'ReadWriteOnce')) return claim
    throw new RuntimeError(
      `Homes cannot share the claim "${name}", whose access mode is ${claim.spec?.accessModes?.join(', ')}. ` +
        'Set `kubernetes.homes.claim` to a claim that is ReadWriteMany.',
    )
  }

  async #sourceClaim(cluster: Cluster, home: string, options: StartOptions): Promise<Claim> {
    const name = await this.nameOf(home)
    const claim = await cluster.get('claims', name, { ...options, wait: true })
    if (claim && !claim.metadata?.deletionTimestamp) return claim
    throw new RuntimeError(`The home that has the packages is gone, with its claim "${name}". Install them again.`)
  }

  async #ownClaim(cluster: Cluster, home: string, options: StartOptions): Promise<Claim> {
    const name = await this.nameOf(home)
    const found = await findClaim(cluster, name, options)
    if (found) return found
    const store = await storeIdentity(this.#store)
    const labels = { ...roleLabels('home'), [STORE_LABEL]: store, [HOME_LABEL]: labelValue(home) }
    this.#unused.add(home)
    const claim = await createClaim(cluster, { name, labels, annotations: { ...harnessLabels(), [HOME]: home } })
    if (!claim) return this.#ownClaim(cluster, home, options)
    // A class that the cluster has filled in is one that exists.
    const isDefault = !!claim.spec?.storageClassName && !this.#config.kubernetes.homes?.storageClass
    if (!isDefault && !this.#hasStorageClass) await checkStorageClass(cluster, claim, options)
    this.#hasStorageClass = !!claim.spec?.storageClassName
    return claim
  }

  async #started({ namespace }: Cluster, spec: SandboxSpec, uid: string | undefined, isGone: boolean) {
    this.#unused.delete(spec.home)
    const record = await this.#records.read(spec.home)
    const lost = isGone || !!record?.lost
    if (record?.usedOn !== uid || !!record?.lost !== lost) {
      await this.#records.write(spec.home, { ...record, namespace, usedOn: uid, lost })
    }
    this.#starts.delete(spec)
    return lost && !spec.task ? LOST_HOME : undefined
  }

  /** After a failed start, it leaves a claim that was used, and the record of an earlier home that is gone. */
  async #remove(cluster: Cluster, wanted: string[], { afterFailure }: { afterFailure: boolean }): Promise<string[]> {
    const starting = [...this.#starts].flatMap(({ home, task }) => [home, task?.sourceHome])
    const homes = wanted.filter(home => !starting.includes(home))
    const earlier = Promise.all(homes.map(home => this.#removals.get(home)))
    const removal = earlier.then(() => this.#removeIdle(cluster, homes, afterFailure))
    const settled = removal.catch(ignore)
    for (const home of homes) this.#removals.set(home, settled)
    try {
      return await removal
    } finally {
      for (const home of homes) if (this.#removals.get(home) === settled) this.#removals.delete(home)
    }
  }

  async #removeIdle(cluster: Cluster, homes: string[], afterFailure: boolean): Promise<string[]> {
    const removed = new Set<string>()
    const forget = async (home: string) => {
      if (!afterFailure || !(await this.#records.read(home))?.usedOn) await this.#records.forget(home)
    }
    const onShared = new Map<string, string[]>()
    for (const home of homes) {
      const name = await this.nameOf(home)
      const [record, claim, pods] = await Promise.all([
        this.#records.read(home),
        cluster.get('claims', name),
        cluster.list('pods', useLabel(name)),
      ])
      const wasUsed = record?.usedOn === claim?.metadata?.uid
      if (pods.some(isLive) || (claim && (wasUsed ? afterFailure : isBeingStartedElsewhere(claim)))) continue
      const uid = claim?.metadata?.deletionTimestamp ? undefined : claim?.metadata?.uid
      if (uid && (await cluster.remove('claims', name, { uid }))) removed.add(home)
      this.#unused.delete(home)
      if (record?.namespace !== cluster.namespace) continue
      if (record.sharedClaim) onShared.set(record.sharedClaim, [...(onShared.get(record.sharedClaim) ?? []), home])
      else await forget(home)
    }
    for (const [claim, all] of onShared) {
      while (all.length > 0) {
        const some = all.splice(0, HOMES_PER_HELPER)
        if (await this.#deleteFolders(cluster, claim, some)) for (const home of some) removed.add(home)
        await Promise.all(some.map(forget))
      }
    }
    return [...removed]
  }

  /** False if the claim itself has gone. */
  async #deleteFolders(cluster: Cluster, name: string, homes: string[]): Promise<boolean> {
    const claim = await cluster.get('claims', name)
    if (!claim || claim.metadata?.deletionTimestamp) return false
    const folders = await Promise.all(homes.map(home => this.nameOf(home)))
    const steps = folders.map((folder): Step => ['delete', `${HELPER_ROOT}/${folder}`])
    const helper = { action: 'delete a home', claim: name, steps, runMs: DELETE_MS }
    await runHelper(cluster, { ...helper, ...(await company(cluster, claim, [], {})) })
    return true
  }
}

/** On each pod that uses the claim or the folder with that name. */
function useLabel(name: string): string {
  return `${LABEL}/uses-${digest(name)}`
}

/** A pod that matches its own affinity can go to any node, if no other pod matches. */
async function company(cluster: Cluster, claim: Claim, others: string[], options: StartOptions): Promise<Company> {
  const key = useLabel(claim.metadata!.name!)
  const labels = Object.fromEntries([key, ...others.map(useLabel)].map(label => [label, 'true']))
  if (claim.spec?.accessModes?.includes('ReadWriteMany')) return { labels }
  const pods = claim.spec?.volumeName ? await cluster.list('pods', key, { ...options, wait: true }) : []
  // A pod on a node that has died never finishes terminating, and would keep its successor there.
  if (pods.length > 0 && !pods.some(isLive)) return { labels }
  const term = { labelSelector: { matchLabels: { [key]: 'true' } }, topologyKey: 'kubernetes.io/hostname' }
  return { labels, affinity: { podAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [term] } } }
}

function isLive(pod: V1Pod): boolean {
  return !pod.metadata?.deletionTimestamp && !hasFinished(pod)
}

/** Another process with this store has made the claim, and may be about to make its pod. */
function isBeingStartedElsewhere({ metadata }: Claim): boolean {
  const { annotations = {} } = metadata!
  return annotations[PROCESS] !== harnessLabels()[PROCESS] && harnessState(annotations, true) === 'alive'
}

/** What image/pod/storage.py says of a folder on the shared claim. */
function foundUnused({ status }: V1Pod): boolean {
  return !!status?.initContainerStatuses?.some(({ state }) => state?.terminated?.message === 'unused')
}
