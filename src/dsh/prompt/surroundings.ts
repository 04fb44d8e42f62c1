// What the prompt says of the place where cells run. Each sentence must hold under the config at hand.
import type { PluginConfig } from '../../config.ts'
import { capabilitiesOf, usesDefaultImage } from '../../runtime/index.ts'

/** Those of default-image/requirements.in that a model would choose by name. A test compares the two. */
export const PYTHON_PACKAGES = [
  ...'numpy pandas scipy matplotlib seaborn scikit-learn statsmodels sympy duckdb pyarrow pillow'.split(' '),
  ...'openpyxl pypdf reportlab python-docx python-pptx beautifulsoup4 requests pytest'.split(' '),
]
const PROGRAMS = ['git', 'uv', 'node']

const COPY =
  'The container has a copy of the workspace, synced before and after each cell, command and tool call, not while one runs.'

/** The rest of a requirement may be a URL with a password in it. */
const PACKAGE_NAME = /^[\w.+-]+(?=$|[\s[<>=!~;@])/

/** `otherTools` is what to call the model's other tools, if it has any. */
export function surroundings(
  config: PluginConfig,
  otherTools: string | undefined,
  absentLimits: readonly string[] = [],
  isCopy = false,
): string {
  const { contained, proxied, isolated } = capabilitiesOf(config)
  if (!contained) return 'Cells run on the host, in the working directory.'
  const limitsMemory = ![...config.waive, ...absentLimits].includes('memoryMb')
  return [
    `Cells run in a container${limitsMemory ? ` with ${config.memoryMb} MB of memory` : ''}.`,
    otherTools
      ? `${otherTools} run on the host. Both see the workspace at one path, but do not share /tmp or programs.`
      : 'It has the workspace at its usual path.',
    isCopy && COPY,
    'Only the workspace and ~ outlive a restart.',
    proxied && network(config, isolated),
    usesDefaultImage(config) && installed(config),
  ]
    .filter(Boolean)
    .join(' ')
}

function network({ allowHosts, askForHosts }: PluginConfig, isolated: boolean): string | false {
  if (allowHosts.length === 0) {
    return askForHosts
      ? 'When a cell needs a host, as for `%pip install`, the user is asked.'
      : isolated && 'There is no network.'
  }
  const others = askForHosts ? '; for another host, the user is asked' : isolated ? ' and no other host' : ''
  return `An HTTP proxy reaches ${allowHosts.join(', ')}${others}.`
}

function installed({ build: { pip = [], apt = [] } }: PluginConfig): string {
  const names = (packages: string[]) => packages.flatMap(each => PACKAGE_NAME.exec(each)?.[0] ?? [])
  return `Installed: ${[...new Set([...PYTHON_PACKAGES, ...names(pip), ...PROGRAMS, ...names(apt)])].join(', ')}.`
}
