// Turns a failed request to the API server into a cause and a remedy.
import { STATUS_CODES } from 'node:http'
import { z } from 'zod'
import type { KernelConfig } from '../../../config.ts'
import { messageOf, RuntimeError } from '../../../support/errors.ts'

export const INSTALL_CLIENT =
  'Run `dsh plugin --profile NAME add @kubernetes/client-node@2` with the name of your profile, and restart dsh. ' +
  'Without dsh, run `npm install @kubernetes/client-node@2`.'

const MANIFEST = 'deploy/kubernetes.yaml'
const DETAIL_CHARS = 1000

const NETWORK_CODES =
  /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|EAI_AGAIN|UND_ERR_(SOCKET|\w+_TIMEOUT))$/
const TLS_CODES = /CERT|^ERR_(TLS|SSL|OSSL)_|^UNABLE_TO_|^EPROTO$/
/** What a server that is starting or overloaded answers, or the balancer in front of it. */
const AWAY_STATUSES = [429, 502, 503, 504]
const AWAY_DETAILS = /not yet ready to handle request|etcdserver: |apiserver is shutting down/
/** Each new object updates the ResourceQuota, and of several at once, one can lose. A new quota has no count yet. */
const BUSY_QUOTA = /cannot be fulfilled on \w*resourcequotas|quota evaluation timed out|status unknown for quota/

/** `away` may pass by itself. `rights` is a refusal by RBAC. */
export type FailureKind = 'away' | 'tls' | 'credentials' | 'rights' | 'other'

export class ClusterError extends RuntimeError {
  readonly kind: FailureKind
  /** Absent when the API server did not answer. */
  readonly status?: number
  /** The server's or the system's own words. */
  readonly detail: string

  constructor(message: string, facts: { kind: FailureKind; status?: number; detail: string }) {
    super(message)
    this.kind = facts.kind
    this.status = facts.status
    this.detail = facts.detail
  }
}

/** For a failed creation. A busy quota has the same status. */
export function isNameTaken(error: unknown): boolean {
  return error instanceof ClusterError && error.status === 409 && error.kind !== 'away'
}

export class NoAnswer extends Error {
  constructor(ms: number, plugin?: string) {
    super(`no answer within ${ms} ms${plugin ? `, from it or from the credential plugin ${plugin}` : ''}`)
  }
}

/** An answer to a request of our own, in the shape of the client's `ApiException`. */
export class Refusal extends Error {
  readonly code: number
  readonly body: string

  constructor(code: number, body: string) {
    super(`status ${code}`)
    this.code = code
    this.body = body
  }
}

interface Target {
  server: string
  context?: string
  namespace: string
  config: KernelConfig
}

export function explainFailure(error: unknown, action: string, target: Target): ClusterError {
  if (error instanceof ClusterError) return error
  const { code, body } = error as { code?: unknown; body?: unknown }
  return typeof code === 'number' && code in STATUS_CODES
    ? explainAnswer(code, detailOf(code, body), action, target)
    : explainSilence(innermost(error), action, target)
}

/** Text of the cluster, on one line. A cell may have chosen parts of it. */
export function excerpt(text: string | undefined): string {
  const line = (text ?? '').replace(/\s+/g, ' ').trim().replace(/\.+$/, '')
  return line.length > DETAIL_CHARS ? `${line.slice(0, DETAIL_CHARS)}…` : line
}

function explainAnswer(status: number, detail: string, action: string, target: Target): ClusterError {
  const [kind, remedy] = judgeAnswer(status, detail, target)
  const message = `The cluster at ${target.server} refused to ${action}: ${detail}.`
  return new ClusterError(remedy ? `${message}\n${remedy}` : message, { kind, status, detail })
}

function judgeAnswer(status: number, detail: string, target: Target): [FailureKind, string?] {
  if (AWAY_STATUSES.includes(status) || AWAY_DETAILS.test(detail) || BUSY_QUOTA.test(detail)) {
    return ['away', 'Its API server is starting or overloaded. Try again, or raise `startupTimeoutMs`.']
  }
  if (status === 401) {
    const remedy = target.context
      ? `The credentials of the context "${target.context}" are wrong or have expired. Log in again, or renew its token.`
      : "The token of this pod's service account is not valid. Check that the account exists, and start the pod anew."
    return ['credentials', remedy]
  }
  if (status === 403 && /cannot \w+ (resource|path)|^Forbidden$/.test(detail)) {
    const remedy =
      `Apply ${MANIFEST}, and bind its Role to this user in the namespace "${target.namespace}". ` +
      'If kernels belong in another namespace, or that one does not exist, set `kubernetes.namespace`.'
    return ['rights', remedy]
  }
  return ['other', remedyFor(detail, target)]
}

function remedyFor(detail: string, { namespace, config }: Target): string | undefined {
  if (/admission webhook|ValidatingAdmissionPolicy/.test(detail)) {
    return `A policy of the cluster forbids this. Change the config to suit it, or ask the cluster's operator to exempt the namespace "${namespace}".`
  }
  if (/failed calling webhook/.test(detail)) return "An admission webhook is not working. Tell the cluster's operator."
  if (/exceeded quota/.test(detail)) {
    return /persistentvolumeclaims|requests\.storage/.test(detail)
      ? `The namespace "${namespace}" has no room for another home. Run \`kernelbox prune\`, lower \`kubernetes.homes.sizeMb\` or \`retentionMs\`, or raise its ResourceQuota.`
      : `The namespace "${namespace}" is full. Try again when other conversations have ended, lower \`memoryMb\`, \`cpus\`, \`kubernetes.requests\` or \`sessionIdleMs\`, or raise its ResourceQuota.`
  }
  if (/failed quota/.test(detail)) {
    return `The ResourceQuota needs a value that the pod does not set. Give the namespace "${namespace}" a LimitRange with a default for it.`
  }
  if (/(maximum|minimum) \S+ usage per|limit to request ratio/.test(detail)) {
    const keys = /per PersistentVolumeClaim/.test(detail)
      ? '`kubernetes.homes.sizeMb`'
      : '`memoryMb`, `cpus` and `kubernetes.requests`'
    return `Set ${keys} within the LimitRange of the namespace "${namespace}", or change that.`
  }
  if (/violates PodSecurity/.test(detail)) {
    return (
      'Kernel pods meet the `restricted` standard as they are sent, so look for a webhook or a policy that changes ' +
      `them, such as one that adds a sidecar, and turn it off for the namespace "${namespace}".`
    )
  }
  if (/namespaces "[^"]*" not found|because it is being terminated/.test(detail)) {
    return `Create the namespace with ${MANIFEST}, or set \`kubernetes.namespace\` to one that exists.`
  }
  if (/RuntimeClass "[^"]*" not found/.test(detail)) {
    return `Create the RuntimeClass "${config.kubernetes.runtimeClass}", or correct \`kubernetes.runtimeClass\`.`
  }
  if (/error looking up service account/.test(detail)) return 'The namespace is not ready yet. Try again in a moment.'
  if (/ is invalid: /.test(detail)) return 'Correct the key of the config that this value comes from.'
  if (/error dialing backend|unable to upgrade connection|No agent available/.test(detail)) {
    return "The API server could not reach the container through its node's kubelet. Check that node."
  }
  if (/Upgrade request required/.test(detail)) return 'Let each proxy in front of the API server pass WebSockets.'
  return undefined
}

function explainSilence(error: NodeJS.ErrnoException, action: string, { server, context }: Target): ClusterError {
  const code = String(error.code ?? '')
  const detail = excerpt(messageOf(error)) || code || 'no reason was given'
  const source = context ? `the context "${context}"` : "this pod's service account"
  const failure = (kind: FailureKind, cause: string, remedy: string) =>
    new ClusterError(`Could not ${action}: ${cause} (${detail}).\n${remedy}`, { kind, detail })
  if (TLS_CODES.test(code)) {
    const remedy = `Check the server, the certificate authority, \`tls-server-name\` and the client certificate of ${source}.`
    return failure('tls', `TLS with the API server at ${server} failed`, remedy)
  }
  const isAway = error instanceof NoAnswer || NETWORK_CODES.test(code)
  if (isAway || code === 'ENOTFOUND' || /proxy|tunnel|socks|Bad response/i.test(detail)) {
    const remedy = `Check that the cluster runs and that this machine reaches it, and the address and proxy of ${source}.`
    return failure(isAway ? 'away' : 'other', `the API server at ${server} cannot be reached`, remedy)
  }
  const remedy = `Check the files and the credential plugin of ${source}, and the server's address. Log in again if need be.`
  return failure('credentials', `no request to ${server} could be made`, remedy)
}

/** `fetch` and the WebSocket wrap the system's error. */
function innermost(error: unknown): Error {
  const { cause, error: inner, errors } = error as { cause?: unknown; error?: unknown; errors?: unknown[] }
  const next = cause ?? inner ?? errors?.[0]
  return next instanceof Error ? innermost(next) : (error as Error)
}

const statusSchema = z.object({ message: z.string().min(1) })

function detailOf(status: number, body: unknown): string {
  const plain = STATUS_CODES[status]!
  if (typeof body !== 'string') return excerpt(statusSchema.safeParse(body).data?.message) || plain
  try {
    return excerpt(statusSchema.parse(JSON.parse(body)).message)
  } catch {
    // A proxy's page of HTML says no more than its status.
    return (!/^\s*[<{]/.test(body) && excerpt(body)) || plain
  }
}

/** The answer to a request of our own that did not succeed. */
export async function readRefusal(response: AsyncIterable<Buffer> & { statusCode?: number }): Promise<Refusal> {
  let body = ''
  for await (const bytes of response) if ((body += bytes.toString()).length > 64 * DETAIL_CHARS) break
  return new Refusal(response.statusCode ?? 500, body)
}
