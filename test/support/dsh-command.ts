// Which dsh the tests and the demo run. It needs no test runner, so the demo uses it too.
import { execFileSync } from 'node:child_process'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

const ROOT = join(import.meta.dirname, '../..')

/** `scripts/dev setup` installs both. */
export const NEWEST_DSH = join(ROOT, '.dev/dsh')
export const OLDEST_DSH = join(ROOT, 'test/harness/node_modules/.bin/dsh')

const chosen = process.env.KERNELBOX_TEST_DSH || NEWEST_DSH
/** A name without a slash is looked up on the PATH. */
export const DSH = resolve(chosen.includes('/') ? chosen : execFileSync('which', [chosen], { encoding: 'utf8' }).trim())

/** dsh sends nothing to its makers, and talks to no model but the one at `modelUrl`. */
export function dshEnv(home: string, modelUrl?: string): Record<string, string | undefined> {
  const model = { DEEPSEEK_API_KEY: modelUrl && 'scripted', DEEPSEEK_BASE_URL: modelUrl }
  return { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1', ...model }
}

/** An environment in which dsh loads that file of test/support first. */
export function preloading(file: string): { NODE_OPTIONS: string } {
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, file))}` }
}

const versions = new Map<string, string>()

export function versionOf(dsh = DSH): string {
  if (!versions.has(dsh)) {
    versions.set(dsh, execFileSync(dsh, ['--version'], { env: dshEnv(tmpdir()), encoding: 'utf8' }).trim())
  }
  return versions.get(dsh)!
}

/** Whether the dsh under test is that release, such as `0.2.1`, one of its previews, or a later one. */
export function isAtLeast(release: string): boolean {
  return versionOf().split('-')[0]!.localeCompare(release, 'en', { numeric: true }) >= 0
}
