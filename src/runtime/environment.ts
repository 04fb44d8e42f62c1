import { userInfo } from 'node:os'
import type { KernelConfig } from '../config.ts'
import { HOME_FOLDER, TEMP_FOLDER } from './layout.ts'
import type { VenvPlan } from './mounts/planner.ts'

type Environment = Record<string, string>

/** These describe the host's own folders, so only their exact name in `envAllow` passes them on. */
const HOST_LAYOUT = /^(PWD|OLDPWD|SHELL|HOSTNAME|TE?MP|XDG_\w+|LD_\w+|PYTHON(HOME|PATH|USERBASE)|VIRTUAL_ENV)$/

const THREAD_POOL_SIZES = [
  'OMP_NUM_THREADS',
  'OPENBLAS_NUM_THREADS',
  'MKL_NUM_THREADS',
  'NUMEXPR_NUM_THREADS',
  'RAYON_NUM_THREADS',
  'POLARS_MAX_THREADS',
  'LOKY_MAX_CPU_COUNT',
  'PYTHON_CPU_COUNT',
]

/** Libraries count the machine's cores, not the quota, and would spend it on contention. */
export function threadPools(cpus: number): Environment {
  return Object.fromEntries(THREAD_POOL_SIZES.map(name => [name, String(Math.ceil(cpus))]))
}

/** The time that a person has to allow a host. npm waits this long by itself. */
const PROXY_TIMEOUT_S = '300'

/** An installer would repeat a refusal until its retries are spent, and give up while the user is being asked. */
const BEHIND_THE_PROXY = {
  PIP_RETRIES: '0',
  PIP_TIMEOUT: PROXY_TIMEOUT_S,
  UV_HTTP_RETRIES: '0',
  UV_HTTP_TIMEOUT: PROXY_TIMEOUT_S,
  UV_HTTP_CONNECT_TIMEOUT: PROXY_TIMEOUT_S,
  // Otherwise `npm test` would have the user asked for the registry.
  NPM_CONFIG_UPDATE_NOTIFIER: 'false',
}

/** How pip, uv and npm reach packages from a container. */
export function installerSettings({ network, build }: KernelConfig): Environment {
  return { ...(network === 'none' && BEHIND_THE_PROXY), ...(build.pipIndex && packageIndex(build.pipIndex)) }
}

/** Cells can read their environment, so the login and the query of the URL stay on the host. */
function packageIndex(url: string): Environment {
  const { protocol, host, origin, pathname } = new URL(url)
  const index = origin + pathname
  // pip passes over an index without TLS unless it is told to trust it.
  return { PIP_INDEX_URL: index, UV_DEFAULT_INDEX: index, ...(protocol === 'http:' && { PIP_TRUSTED_HOST: host }) }
}

/** These may hold a login, and name nothing that a container without a network can reach. */
const HOST_PROXY = /(^|_)(https?|all|ftp|pip|npm_config)_proxy$/i

/** Podman can give a container its own values of these, unless they are set. The supervisor then sets the first two. */
const NO_PROXIES = Object.fromEntries(
  ['http_proxy', 'https_proxy', 'ftp_proxy'].flatMap(name => [name, name.toUpperCase()]).map(name => [name, '']),
)

/** From weakest to strongest: `defaults`, the host's allowed variables, `fixed`, and the `env` key. */
export function sandboxEnvironment(config: KernelConfig, defaults: Environment, fixed: Environment): Environment {
  const passed = Object.entries(process.env).filter(([name]) => isAllowed(config, name))
  return {
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    ...(isProxied(config) && NO_PROXIES),
    ...defaults,
    ...(Object.fromEntries(passed) as Environment),
    ...fixed,
    ...config.env,
  }
}

/** For an image that sets no PATH. */
export const USUAL_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'

const TRUSTING_GIT = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'safe.directory', GIT_CONFIG_VALUE_0: '*' }

export interface ContainerFacts {
  /** How many it can really use. */
  cpus: number
  imagePath?: string
  venvs: VenvPlan
  /** It does not run as the harness's user. */
  isOtherUser?: boolean
}

/** What a container has on top of its image's variables. */
export function containerEnvironment(config: KernelConfig, facts: ContainerFacts): Environment {
  const { cpus, imagePath, venvs, isOtherUser } = facts
  const prefix = `${HOME_FOLDER}/.local`
  const defaults = {
    ...threadPools(cpus),
    ...installerSettings(config),
    // pip turns to the user site by itself, since the root is read-only. PIP_USER would break it in a venv.
    PIP_BREAK_SYSTEM_PACKAGES: '1',
    PIP_ROOT_USER_ACTION: 'ignore',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PYTHONUSERBASE: prefix,
    NPM_CONFIG_PREFIX: prefix,
    // The top folder of a copy may belong to root, and git refuses a repository of another user.
    ...((venvs.uncopied || isOtherUser) && TRUSTING_GIT),
  }
  const { uncopied, covers: covered, hostVenv, hostProject } = venvs
  const covers = uncopied ?? covered
  const user = userName()
  return sandboxEnvironment(config, defaults, {
    HOME: HOME_FOLDER,
    TMPDIR: TEMP_FOLDER,
    USER: user,
    LOGNAME: user,
    PATH: `${prefix}/bin:${imagePath ?? USUAL_PATH}`,
    KERNELBOX_VENVS: JSON.stringify({ covers, hostVenv, hostProject }),
  })
}

function userName(): string {
  try {
    return userInfo().username
  } catch {
    // The harness itself runs under a uid with no passwd entry.
    return 'user'
  }
}

function isProxied({ runtime, network }: KernelConfig): boolean {
  return runtime !== 'process' && network === 'none'
}

function isAllowed(config: KernelConfig, name: string): boolean {
  const { envAllow, inheritEnv } = config
  if (isProxied(config) && HOST_PROXY.test(name)) return false
  if (envAllow.includes(name)) return true
  if (HOST_LAYOUT.test(name)) return false
  return inheritEnv || envAllow.some(pattern => pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)))
}
