import { chownSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, run } from './install.ts'
import { scratchFolder } from './kernel.ts'

export const [UID, GID] = [54321, 54322]

/**
 * Runs Node as a user with no passwd entry, in that user's home. The checkout may lie in a folder that only root can
 * enter, so the user gets it at another path, in a mount namespace that ends with the process.
 */
export async function runAsOtherUser(args: (checkout: string) => string[]) {
  const root = scratchFolder()
  const [home, checkout] = [join(root, 'home'), join(root, 'checkout')]
  for (const folder of [home, checkout]) mkdirSync(folder)
  for (const folder of [root, home]) chownSync(folder, UID, GID)
  // As a member of the docker group does, it reaches the engine through the socket's group.
  const socket = process.env.DOCKER_HOST?.replace('unix://', '') ?? '/var/run/docker.sock'
  const become = ['setpriv', `--reuid=${UID}`, `--regid=${GID}`, `--groups=${statSync(socket).gid}`]
  const script = 'mount --bind "$1" "$2" && shift 2 && exec "$@"'
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|DSH_|TMPDIR)/.test(name))
  const { stdout } = await run(
    'unshare',
    ['--mount', 'sh', '-c', script, 'sh', ROOT, checkout, ...become, process.execPath, ...args(checkout)],
    { cwd: home, env: { ...Object.fromEntries(inherited), HOME: home, NO_COLOR: '1' } },
  )
  return { stdout, home }
}
