/** Makes the programs that cells start write plain text, and never wait for a pager. The user's `env` wins. */
const DEFAULTS = {
  NO_COLOR: '1',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  MPLBACKEND: 'agg',
  PYTHONUNBUFFERED: '1',
  PIP_DISABLE_PIP_VERSION_CHECK: '1',
  npm_config_update_notifier: 'false',
}

export function prepareEnvironment(): void {
  const { env } = process
  for (const [name, value] of Object.entries(DEFAULTS)) {
    // With both set, each Node process prints a warning.
    if (name !== 'NO_COLOR' || !env.FORCE_COLOR) env[name] ??= value
  }
  Object.assign(env, { COLUMNS: '200', LINES: '100' })
}
