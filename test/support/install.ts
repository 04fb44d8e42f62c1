// Puts the packed plugin into a dsh home, as a user would. It needs no test runner, so the demo uses it too.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, rename, rm, stat, symlink, utimes } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { DSH, dshEnv, versionOf } from './dsh-command.ts'

export const ROOT = join(import.meta.dirname, '../..')
const PLUGIN = 'dsh-kernelbox'
const INSTALLS = `/var/tmp/kernelbox-installs-${process.getuid!()}`
const HOUR_MS = 3_600_000

export const run = promisify(execFile)

/** Packs what is built now into `folder`. */
export async function pack(folder: string): Promise<string> {
  const { stdout } = await run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], {
    cwd: ROOT,
  })
  return join(folder, stdout.trim())
}

export async function addPlugin(home: string, profile: string, source: string, dsh = DSH): Promise<void> {
  await run(dsh, ['plugin', '--profile', profile, 'add', source], { env: dshEnv(home) })
}

/** From the files that would be packed, since packing them takes each test file more than a second. */
function buildDigest(dsh: string): string {
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { files: string[] }
  const paths = globSync(['package.json', ...files.flatMap(entry => [entry, `${entry}/**`])], { cwd: ROOT })
  const hash = createHash('sha256').update(dsh + versionOf(dsh))
  for (const path of paths.toSorted()) {
    if (statSync(join(ROOT, path)).isFile()) hash.update(path).update(readFileSync(join(ROOT, path)))
  }
  return hash.digest('hex').slice(0, 12)
}

/** One real install for each build, profile and dsh, which all test files share. */
async function sharedInstall(profile: string, dsh: string): Promise<string> {
  await mkdir(INSTALLS, { recursive: true })
  for (const name of await readdir(INSTALLS)) {
    const found = await stat(join(INSTALLS, name)).catch(() => undefined)
    if (found && found.mtimeMs < Date.now() - HOUR_MS) await rm(join(INSTALLS, name), { recursive: true, force: true })
  }
  const home = join(INSTALLS, `${profile}-${buildDigest(dsh)}`)
  // An install that is in use must not look old.
  if (existsSync(home)) return utimes(home, new Date(), new Date()).then(() => home)
  const draft = await mkdtemp(join(INSTALLS, 'draft-'))
  try {
    await addPlugin(draft, profile, await pack(draft), dsh)
    // Another test file may have won the race.
    await rename(draft, home).catch(error => existsSync(home) || Promise.reject(error))
    return home
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

const installs = new Map<string, Promise<string>>()

/** Makes `home` a dsh home whose profile has the plugin. */
export async function installInto(home: string, profile = 'headless', dsh = DSH): Promise<void> {
  const key = `${profile} ${dsh}`
  if (!installs.has(key)) installs.set(key, sharedInstall(profile, dsh))
  const source = join(await installs.get(key)!, 'profiles', profile)
  const target = join(home, 'profiles', profile)
  await rm(join(home, 'profiles'), { recursive: true, force: true })
  await cp(source, target, { recursive: true, filter: path => basename(path) !== 'node_modules' })
  // dsh lends its packages only to code that really lies in the profile, so the plugin itself is no link.
  await cp(join(source, 'node_modules', PLUGIN), join(target, 'node_modules', PLUGIN), { recursive: true })
  for (const name of await readdir(join(source, 'node_modules'))) {
    if (name !== PLUGIN) await symlink(join(source, 'node_modules', name), join(target, 'node_modules', name))
  }
}

/** Gives a profile from `installInto` the Kubernetes client, as a link to this checkout's. The install tests add the real one. */
export async function linkKubernetesClient(home: string, profile = 'headless'): Promise<void> {
  const link = join(home, 'profiles', profile, 'node_modules/@kubernetes')
  if (!existsSync(link)) await symlink(join(ROOT, 'node_modules/@kubernetes'), link)
}
