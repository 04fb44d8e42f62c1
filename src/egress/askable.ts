// Which hosts a person may be asked to allow, and which of them go together.
import { entryOf, WEB_PORTS } from './rules.ts'
import { addressOf, parseTarget, type Target } from './target.ts'

export const PYPI = 'pypi.org'
export const PYPI_FILES = 'files.pythonhosted.org'

/** A package index is of no use without the host that serves its files. */
const INDEXES_WITH_FILE_HOSTS = [
  [PYPI, PYPI_FILES],
  [`test.${PYPI}`, `test-${PYPI_FILES}`],
  ['registry.npmmirror.com', 'cdn.npmmirror.com'],
]

const LOCAL_NAME = /^[^.]*$|\.(arpa|corp|home|internal|intranet|lan|local|localdomain|localhost|private)$/

/** False for an address or a local name. It looks nothing up, so the address is checked again when it is dialled. */
export function isAskable({ host }: Target): boolean {
  return addressOf(host) === undefined && !LOCAL_NAME.test(host)
}

/** The `allowHosts` entries that a cell needs in order to use this target. */
export function entriesNeededFor(target: Target, pipIndex?: string): string[] {
  const entry = entryOf(target)
  const known = INDEXES_WITH_FILE_HOSTS.find(entries => entries.includes(entry))
  if (known) return known
  // Many mirrors list the packages themselves, and leave the files to PyPI.
  return pipIndex && entryOfUrl(pipIndex) === entry ? [entry, PYPI_FILES] : [entry]
}

function entryOfUrl(url: string): string | undefined {
  const target = parseTarget(new URL(url).host, WEB_PORTS[0])
  return target && entryOf(target)
}
