// Why a workspace cannot be copied at all.
import { RuntimeError } from '../../support/errors.ts'
import { type Limits, toText } from './entries.ts'
import type { Nodes } from './nodes.ts'

type Amount = [path: string, amount: number]

const NAMED = 5
const REMEDY = 'add what cells do not need to `hide`, or choose a smaller workspace'

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20).toLocaleString('en')} MB`
}

export function tooLarge(source: string, { maxBytes }: Limits, files: Amount[]): RuntimeError {
  const total = files.reduce((sum, [, size]) => sum + size, 0)
  return new RuntimeError(
    `The workspace ${source} cannot be copied to the container: it holds ${megabytes(total)}, and \`syncMaxMb\` ` +
      `allows ${megabytes(maxBytes)}. The largest parts are ${largest(files, megabytes)}. Raise \`syncMaxMb\`, ${REMEDY}.`,
  )
}

/** `last` is the folder at which the count stopped. */
export function tooMany(source: string, { maxEntries }: Limits, nodes: Nodes, last: Amount): RuntimeError {
  const amounts = [...nodes.all()].map(({ path }): Amount => [path, 1])
  const parts = largest([...amounts, last], count => `at least ${count.toLocaleString('en')}`)
  return new RuntimeError(
    `The workspace ${source} cannot be copied to the container: it has more than ${maxEntries.toLocaleString('en')} ` +
      `files and folders, which is the limit. The largest parts are ${parts}. To go on, ${REMEDY}.`,
  )
}

function largest(amounts: Amount[], word: (amount: number) => string): string {
  const sums = new Map<string, number>()
  for (const [path, amount] of amounts) {
    const top = path.split('/', 1)[0] || '.'
    sums.set(top, (sums.get(top) ?? 0) + amount)
  }
  const first = [...sums].sort((a, b) => b[1] - a[1]).slice(0, NAMED)
  return first.map(([name, sum]) => `${JSON.stringify(toText(name))} (${word(sum)})`).join(', ')
}
