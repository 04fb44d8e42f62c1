import type { ShellPosition } from '../../core/fork-log.ts'
import type { PackagesCopy } from '../../core/packages.ts'
import { listNames } from '../../output/restart-notice.ts'

interface Inherited {
  saves: boolean
  /** The variables that it inherited have been deleted since. */
  wasReset: boolean
  /** The shells whose state is no longer kept. Absent when nothing is known of that turn. */
  missing: ShellPosition[] | undefined
  packages: PackagesCopy | { failure: string }
}

const PACKAGES = {
  copied: 'It has its own copy of the packages that were installed then.',
  edited: 'It has its own copy of the packages that were installed then, but a large file in them was edited later.',
  gone: 'The packages that were installed then are no longer kept: install again what you need.',
}

/** For the first result of a fork. */
export function forkNote({ saves, wasReset, missing, packages }: Inherited): string {
  return [
    'This conversation is a fork.',
    ...(wasReset ? [] : [describeVariables(saves, missing)]),
    typeof packages === 'string' ? PACKAGES[packages] : `It lacks the packages of that turn. ${packages.failure}`,
    'The workspace is shared, and other files in ~ were not copied.',
  ].join(' ')
}

function describeVariables(saves: boolean, missing: Inherited['missing']): string {
  if (!saves) return 'It has no variables of the turn at which it was forked, since snapshots are off.'
  if (missing?.length === 0) return 'It has its own copy of the variables of the turn at which it was forked.'
  const names = missing?.map(({ language, session }) => (session ? `${language} session "${session}"` : 'your shell'))
  return `The variables of the turn at which it was forked are no longer kept${names ? ` for ${listNames(names)}` : ''}.`
}
