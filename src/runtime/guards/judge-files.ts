// Compares the mounts that a container has with those that it was to have.
import { upwards } from '../visibility/paths.ts'
import type { Expectation, Finding } from './expectation.ts'
import type { Observation } from './observation.ts'

const NAMED_PATHS = 3

export function judgeFiles(expected: Expectation, seen: Observation): Finding[] {
  const masks = new Set(expected.masks)
  // The mask over its folder may have covered it, and then nothing is there.
  const unmounted = new Set(
    seen.unmounted.filter(path => !upwards(path).some(above => above !== path && masks.has(above))),
  )
  return [
    ...(masks.size + expected.config.hide.length > 0 ? [judgeMasks(expected, seen, unmounted)] : []),
    judgeBinds(expected, unmounted),
    judgeReadOnly(expected, seen),
  ]
}

function judgeMasks(
  { masks, binds, scratch }: Expectation,
  { contents }: Observation,
  unmounted: Set<string>,
): Finding {
  // The engine makes a mount point, and the folders above it, even inside a mask.
  const targets = [...masks, ...scratch, ...binds.map(({ target }) => target)]
  const made = new Set(Object.keys(contents).length > 0 ? targets.flatMap(upwards) : [])
  const showsContent = (mask: string) => {
    const content = contents[mask] ?? []
    return typeof content === 'number' || content.some(name => !made.has(`${mask}/${name}`))
  }
  if (masks.length === 0) return { name: 'hide', holds: true, seen: 'no path matches yet' }
  const open = masks.filter(mask => unmounted.has(mask) || showsContent(mask))
  const seen = open.length > 0 ? `${list(open)} not hidden` : `${count(masks)} covered and empty`
  return { name: 'hide', holds: open.length === 0, seen }
}

function judgeBinds({ binds }: Expectation, unmounted: Set<string>): Finding {
  const targets = binds.map(({ target }) => target)
  const missing = targets.filter(target => unmounted.has(target))
  const seen = `${missing.length > 0 ? `${list(missing)} not` : count(targets)} mounted`
  return { name: 'mounts', holds: missing.length === 0, seen }
}

function judgeReadOnly({ binds, scratch }: Expectation, { writable }: Observation): Finding {
  const isReadOnly = new Map([
    ...binds.map(({ target, readOnly }) => [target, readOnly] as const),
    ...scratch.map(target => [target, false] as const),
  ])
  // The innermost mount that was asked for decides.
  const wrong = writable.filter(path => isReadOnly.get(upwards(path).find(each => isReadOnly.has(each)) ?? '/') ?? true)
  if (wrong.length > 0) return { name: 'readOnly', holds: false, seen: `${list(wrong)} writable` }
  const paths = ['/', ...binds.filter(({ readOnly }) => readOnly).map(({ target }) => target)]
  return { name: 'readOnly', holds: true, seen: `${list(paths)} read-only` }
}

function count(paths: string[]): string {
  return paths.length === 1 ? '1 path is' : `${paths.length} paths are`
}

function list(paths: string[]): string {
  const more = paths.length - NAMED_PATHS
  const named = paths.slice(0, NAMED_PATHS).map(path => (path === '/' ? 'the root file system' : JSON.stringify(path)))
  return `${named.join(', ')}${more > 0 ? ` and ${more} more` : ''} ${paths.length === 1 ? 'is' : 'are'}`
}
