// A user other than root, with no passwd entry. Becoming it needs root, and vitest is optional.
import { chownSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './install.ts'

export const [UID, GID] = [54321, 54322]

/**
 * The arguments of a spawn that runs Node as that user, in a home below the empty folder `root`. The checkout may lie
 * in a folder that only root can enter, so the user gets it at another path, in a mount namespace that ends with the
 * process.
 */
export function nodeAsOrdinaryUser(root: string, args: (checkout: string) => string[], env = process.env) {
  const [home, checkout] = [join(root, 'home'), join(root, 'checkout')]
  for (const folder of [home, checkout]) mkdirSync(folder)
  for (const folder of [root, home]) chownSync(folder, UID, GID)
  // As a member of the docker group does, it reaches the engine through the socket's group.
  const socket = env.DOCKER_HOST?.replace('unix://', '') ?? '/var/run/docker.sock'
  const become = ['setpriv', `--reuid=${UID}`, `--regid=${GID}`, `--groups=${statSync(socket).gid}`]
  const script = 'mount --bind "$1" "$2" && shift 2 && exec "$@"'
  const inherited = Object.entries(env).filter(([name]) => !/^(VITEST|DSH_|TMPDIR)/.test(name))
  return [
    'unshare',
    ['--mount', 'sh', '-c', script, 'sh', ROOT, checkout, ...become, process.execPath, ...args(checkout)],
    { cwd: home, env: { ...Object.fromEntries(inherited), HOME: home, NO_COLOR: '1' } },
  ] as const
}

/** Node's arguments for a vitest that writes nothing into the checkout. */
export function vitest(args: string[]): (checkout: string) => string[] {
  const options = '--configLoader native --no-cache'.split(' ')
  return checkout => [
    join(checkout, 'node_modules/vitest/vitest.mjs'),
    'run',
    ...options,
    `--root=${checkout}`,
    ...args,
  ]
}
