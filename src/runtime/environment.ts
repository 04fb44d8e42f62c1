import type { KernelConfig } from '../config.ts'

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

/** From weakest to strongest: `defaults`, the host's allowed variables, `fixed`, and the `env` key. */
export function sandboxEnvironment(config: KernelConfig, defaults: Environment, fixed: Environment): Environment {
  const passed = Object.entries(process.env).filter(([name]) => isAllowed(config, name))
  return {
    LANG: 'C.UTF-8',
    PYTHONUTF8: '1',
    ...defaults,
    ...(Object.fromEntries(passed) as Environment),
    ...fixed,
    ...config.env,
  }
}

function isAllowed({ envAllow, inheritEnv }: KernelConfig, name: string): boolean {
  if (envAllow.includes(name)) return true
  if (HOST_LAYOUT.test(name)) return false
  return inheritEnv || envAllow.some(pattern => pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)))
}
