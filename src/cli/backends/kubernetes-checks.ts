// What `doctor` asks the API server before it starts a pod.
import type { KernelConfig } from '../../config.ts'
import { capabilitiesOf } from '../../runtime/index.ts'
import type { Cluster } from '../../runtime/kubernetes/api/client.ts'
import { ClusterError } from '../../runtime/kubernetes/api/explain.ts'
import { ignore } from '../../support/waiting.ts'
import type { Finding } from '../doctor-check.ts'

const ENFORCE_LABEL = 'pod-security.kubernetes.io/enforce'

interface Rule {
  group?: string
  /** With its subresource after a slash. */
  resource: string
  verbs: string[]
  /** Present where kernels run without it. */
  lossWithout?: string
}

export async function describeCluster(cluster: Cluster, signal: AbortSignal): Promise<string> {
  const { server, context, namespace } = cluster
  const { gitVersion } = await cluster.call('tell its version', each => cluster.api('VersionApi').getCode({}, each), {
    signal,
  })
  const login = context ? `the context "${context}"` : "this pod's service account"
  return `Kubernetes ${gitVersion} at ${server} (from ${login}), namespace "${namespace}"`
}

export async function checkPermissions(cluster: Cluster, signal: AbortSignal): Promise<Finding> {
  const [user, ...lacked] = await Promise.all([
    nameOfUser(cluster, signal),
    ...neededRules(cluster.config).map(rule => lackedPart(cluster, rule, signal)),
  ])
  const missing = lacked.filter(({ verbs }) => verbs.length > 0)
  if (missing.length === 0) return `${user} may do all that kernels need`
  const message = [
    `In the namespace "${cluster.namespace}", ${user} may not:`,
    ...missing.map(
      ({ resource, verbs, lossWithout }) =>
        `- ${verbs.join(', ')} ${resource}${lossWithout ? ` (${lossWithout})` : ''}`,
    ),
    'Apply deploy/kubernetes.yaml, and bind its Role to this user there.',
  ].join('\n')
  if (missing.every(({ lossWithout }) => lossWithout)) return { warning: message }
  throw new Error(`${message} If kernels belong in another namespace, set \`kubernetes.namespace\`.`)
}

export async function checkNamespace(cluster: Cluster, signal: AbortSignal): Promise<Finding> {
  const name = cluster.namespace
  let level: string | undefined
  try {
    const { metadata } = await cluster.call(
      'read the namespace',
      each => cluster.api('CoreV1Api').readNamespace({ name }, each),
      { signal },
    )
    level = metadata?.labels?.[ENFORCE_LABEL]
  } catch (error) {
    if (!(error instanceof ClusterError && error.status === 403)) throw error
    return {
      skipped: `This user may not read its Pod Security label. See \`kubectl get namespace ${name} --show-labels\`.`,
    }
  }
  if (level === 'restricted') return 'it enforces the Pod Security standard `restricted`'
  return {
    warning:
      `It ${level ? `enforces only the Pod Security standard \`${level}\`` : 'has no Pod Security label'}, so ` +
      "whoever has dsh's credentials may be able to start pods with more rights than a kernel's. " +
      'If only kernels run there, run ' +
      `\`kubectl label --overwrite namespace ${name} ${ENFORCE_LABEL}=restricted\`.`,
  }
}

function neededRules(config: KernelConfig): Rule[] {
  const { isolated } = capabilitiesOf(config)
  return [
    { resource: 'pods', verbs: ['create', 'get', 'list', 'watch', 'delete'] },
    { resource: 'pods/exec', verbs: ['get', 'create'] },
    {
      resource: 'persistentvolumeclaims',
      verbs: config.kubernetes.homes?.claim ? ['get', 'list'] : ['create', 'get', 'list', 'delete'],
    },
    { resource: 'events', verbs: ['list'], lossWithout: 'a pod that does not start is then less well explained' },
    { group: 'networking.k8s.io', resource: 'networkpolicies', verbs: isolated ? ['list'] : [] },
  ]
}

/** The rule with only the verbs that this user lacks. */
async function lackedPart(cluster: Cluster, rule: Rule, signal: AbortSignal): Promise<Rule> {
  const [resource, subresource] = rule.resource.split('/')
  const isAllowed = async (verb: string) => {
    const resourceAttributes = { namespace: cluster.namespace, group: rule.group, resource, subresource, verb }
    const body = { spec: { resourceAttributes } }
    const review = await cluster.call(
      "check this user's rights",
      each => cluster.api('AuthorizationV1Api').createSelfSubjectAccessReview({ body }, each),
      { signal },
    )
    return review.status?.allowed
  }
  const allowed = await Promise.all(rule.verbs.map(isAllowed))
  return { ...rule, verbs: rule.verbs.filter((_, index) => !allowed[index]) }
}

/** As a RoleBinding must spell it. Kubernetes tells it from 1.28. */
async function nameOfUser(cluster: Cluster, signal: AbortSignal): Promise<string> {
  const review = await cluster
    .call('name this user', each => cluster.api('AuthenticationV1Api').createSelfSubjectReview({ body: {} }, each), {
      signal,
    })
    .catch(ignore)
  return review?.status?.userInfo?.username ?? 'this user'
}
