// The two forms in which the package reaches a user, made from the working tree.
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { pack, ROOT, run } from '../support/install.ts'

/**
 * As on a machine with no compiler. Otherwise npm spends minutes on the optional native parts of dockerode's ssh2,
 * several times over for a git URL.
 */
export const INSTALL_ENV = {
  ...process.env,
  CC: 'false',
  CXX: 'false',
  NODE_GYP_FORCE_PYTHON: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
}

export const INSTALL_TIMEOUT_MS = 600_000

/** A new repository, because the checkout may be shallow or detached, or have changes. Nothing in it is built. */
async function gitUrl(folder: string): Promise<string> {
  const repository = join(folder, 'repository')
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT })
  for (const name of stdout.split('\0')) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(repository, name))
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
  const git = (...args: string[]) => run('git', args, { cwd: repository, env })
  await git('init')
  await git('add', '--all')
  await git('-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--quiet', '--message', 'Release')
  return `git+${pathToFileURL(repository)}#${(await git('rev-parse', 'HEAD')).stdout.trim()}`
}

export const SOURCES = [
  ['the tarball', pack],
  ['a git URL', gitUrl],
] as const
