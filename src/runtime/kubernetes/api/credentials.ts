// Finds the cluster as kubectl does. The client's own search ends at localhost:8080, refuses files that share a name,
// and ignores `tokenFile`.
import { existsSync, readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { isIPv6 } from 'node:net'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import type * as Kubernetes from '@kubernetes/client-node'
import { parse } from 'yaml'
import { z } from 'zod'
import { messageOf, RuntimeError } from '../../../support/errors.ts'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const TOKEN_FILE = 'kernelbox-token-file'

const text = z.string().nullish()
const clusterSchema = z.looseObject({ server: text, 'certificate-authority': text })
const userSchema = z.looseObject({
  'client-certificate': text,
  'client-key': text,
  tokenFile: text,
  'token-file': text,
  exec: z.looseObject({ command: z.string(), apiVersion: text, env: z.array(z.unknown()).nullish() }).nullish(),
})
const contextSchema = z.object({ cluster: text, user: text, namespace: text })
const kubeconfigSchema = z.object({
  'current-context': text,
  clusters: z.array(z.object({ name: z.string(), cluster: clusterSchema })).nullish(),
  users: z.array(z.object({ name: z.string(), user: userSchema.nullish() })).nullish(),
  contexts: z.array(z.object({ name: z.string(), context: contextSchema })).nullish(),
})

type Kubeconfig = z.output<typeof kubeconfigSchema>

/** One cluster and one user, with a kubeconfig's keys and absolute paths. */
export interface Access {
  /** Absent for the service account of the pod that we run in. */
  context?: string
  namespace: string
  cluster: z.output<typeof clusterSchema> & { server: string }
  user: z.output<typeof userSchema>
}

/** Reads the files anew. `context` overrides their current one. */
export function findAccess(context?: string): Access {
  const files = kubeconfigPaths().filter(path => existsSync(path))
  if (files.length > 0) return fromKubeconfigs(files, context)
  // Whoever names a file or a context does not mean the cluster that dsh happens to run in.
  if (process.env.KUBECONFIG) {
    throw new RuntimeError(`KUBECONFIG names no file that exists (${process.env.KUBECONFIG}). Correct it, or unset it.`)
  }
  const access = context === undefined ? fromServiceAccount() : undefined
  if (access) return access
  const lacking = context ? `for the context "${context}"` : "and no pod's service account"
  throw new RuntimeError(
    `No Kubernetes cluster was found: there is no ${defaultKubeconfig()} ${lacking}. Set KUBECONFIG to a kubeconfig ` +
      'file. If dsh runs in a pod, mount the token of its service account, and leave `kubernetes.context` out.',
  )
}

/** The paths that give access to a cluster, of all users. They need not exist. */
export function credentialFiles(): string[] {
  const files = [...new Set([...kubeconfigPaths(), defaultKubeconfig()])]
  const named = files.flatMap(file => {
    try {
      return (readKubeconfig(file).users ?? []).map(({ user }) => user)
    } catch {
      // If it is the one in use, the start is refused for that.
      return []
    }
  })
  const paths = named.flatMap(user => [user?.['client-certificate'], user?.['client-key'], user?.tokenFile])
  // Credential plugins keep their tokens in the cache.
  const cache = join(dirname(defaultKubeconfig()), 'cache')
  return [...new Set([...files, ...paths.filter(path => typeof path === 'string'), cache, SERVICE_ACCOUNT])]
}

/** The client's form of it. */
export function makeKubeconfig(client: typeof Kubernetes, { cluster, user }: Access): Kubernetes.KubeConfig {
  const { tokenFile, exec } = user
  const kubeconfig = new client.KubeConfig()
  // A service account's token is replaced before it expires, so each request reads it.
  kubeconfig.addAuthenticator({
    isAuthProvider: ({ authProvider }) => authProvider?.name === TOKEN_FILE,
    async applyAuthentication(_user, options) {
      const token = (await readFile(tokenFile!, 'utf8')).trim()
      options.headers = { ...options.headers, Authorization: `Bearer ${token}` }
    },
  })
  // The client refuses plain HTTP, as `kubectl proxy` speaks it, without this key.
  const forHttp = cluster.server.startsWith('http:') && { 'insecure-skip-tls-verify': true }
  const forTokenFile = tokenFile && { token: null, 'auth-provider': { name: TOKEN_FILE } }
  const forPlugin = exec && { exec: { ...exec, env: [...(exec.env ?? []), pluginRequest(exec.apiVersion, cluster)] } }
  if (exec) kubeconfig.loadExecCredentialPluginPolicyFromKuberc()
  kubeconfig.loadFromString(
    JSON.stringify({
      'current-context': 'only',
      contexts: [{ name: 'only', context: { cluster: 'only', user: 'only' } }],
      clusters: [{ name: 'only', cluster: { ...cluster, ...forHttp } }],
      users: [{ name: 'only', user: { ...user, ...forTokenFile, ...forPlugin } }],
    }),
  )
  return kubeconfig
}

/** kubectl gives a credential plugin this variable, and the client does not. Without it, one may wait for a terminal. */
function pluginRequest(apiVersion: unknown, cluster: Access['cluster']): { name: string; value: string } {
  const request = { apiVersion, kind: 'ExecCredential', spec: { interactive: false, cluster } }
  return { name: 'KUBERNETES_EXEC_INFO', value: JSON.stringify(request) }
}

function defaultKubeconfig(): string {
  return join(homedir(), '.kube', 'config')
}

function kubeconfigPaths(): string[] {
  const listed = process.env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? []
  return listed.length > 0 ? listed.map(path => resolve(path)) : [defaultKubeconfig()]
}

/** Of two entries with one name, the first counts. */
function fromKubeconfigs(files: string[], chosen?: string): Access {
  const configs = files.map(readKubeconfig)
  const where = `The kubeconfig (${files.join(', ')})`
  const contexts = configs.flatMap(config => config.contexts ?? [])
  const name = chosen ?? configs.map(config => config['current-context']).find(Boolean)
  const context = contexts.find(each => each.name === name)?.context
  if (!name || !context) {
    const remedy = contexts.length
      ? `Set \`kubernetes.context\` to one of: ${contexts.map(each => each.name).join(', ')}.`
      : 'Set KUBECONFIG to a file that has one.'
    throw new RuntimeError(`${where} has no ${name ? `context "${name}"` : 'current context'}. ${remedy}`)
  }
  const cluster = configs.flatMap(config => config.clusters ?? []).find(each => each.name === context.cluster)?.cluster
  const user = configs.flatMap(config => config.users ?? []).find(each => each.name === context.user)
  const lacks = (what: string) =>
    new RuntimeError(
      `${where} lacks ${what}, which its context "${name}" needs. Correct it, or choose another context.`,
    )
  if (!cluster?.server) throw lacks(`the server of the cluster "${context.cluster ?? ''}"`)
  if (context.user && !user) throw lacks(`the user "${context.user}"`)
  const server = (cluster.server.includes('://') ? cluster.server : `https://${cluster.server}`).replace(/\/+$/, '')
  if (!URL.canParse(server)) throw lacks(`a valid URL in place of "${cluster.server}"`)
  const namespace = context.namespace || 'default'
  return { context: name, namespace, cluster: { ...cluster, server }, user: user?.user ?? {} }
}

function fromServiceAccount(): Access | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env
  const tokenFile = join(SERVICE_ACCOUNT, 'token')
  if (!host || !port || !existsSync(tokenFile)) return undefined
  const namespaceFile = join(SERVICE_ACCOUNT, 'namespace')
  return {
    namespace: existsSync(namespaceFile) ? readFileSync(namespaceFile, 'utf8').trim() : 'default',
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      'certificate-authority': join(SERVICE_ACCOUNT, 'ca.crt'),
    },
    user: { tokenFile },
  }
}

function readKubeconfig(file: string): Kubeconfig {
  const config = parseKubeconfig(file)
  const absolute = (path?: string | null) => (path ? resolve(dirname(file), path) : undefined)
  for (const { cluster } of config.clusters ?? []) {
    cluster['certificate-authority'] = absolute(cluster['certificate-authority'])
  }
  for (const { user } of config.users ?? []) {
    if (!user) continue
    user['client-certificate'] = absolute(user['client-certificate'])
    user['client-key'] = absolute(user['client-key'])
    user.tokenFile = absolute(user.tokenFile ?? user['token-file'])
    delete user['token-file']
    if (user.exec?.command.includes('/')) user.exec.command = resolve(dirname(file), user.exec.command)
  }
  return config
}

function parseKubeconfig(file: string): Kubeconfig {
  try {
    const bytes = readFileSync(file)
    // Windows PowerShell writes UTF-16.
    const content = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes)
    return kubeconfigSchema.parse(parse(content, { logLevel: 'error', merge: true, uniqueKeys: false }) ?? {})
  } catch (error) {
    // After its first line, the YAML parser quotes the file, which has secrets.
    const problem = error instanceof z.ZodError ? describeIssue(error) : messageOf(error).split(/:?\n/)[0]
    throw new RuntimeError(
      `The kubeconfig ${file} cannot be read: ${problem}. Correct it, or set KUBECONFIG to another file.`,
    )
  }
}

function describeIssue({ issues: [issue] }: z.ZodError): string {
  return `${issue!.message}, at ${issue!.path.join('.') || 'its top'}`
}
