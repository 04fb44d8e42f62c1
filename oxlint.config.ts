import { defineConfig, type OxlintOverride } from 'oxlint'

/** The folders and files of `src`, lowest first. Each may import only those before it. */
const LAYERS = [
  'support',
  'protocol',
  'languages',
  'config',
  'runtime',
  'egress',
  'ports',
  'output',
  'snapshots',
  'core',
  'create-host',
  'library',
  'dsh',
  'client',
  'cli',
]

/** These get the clock, the disk, the log and the runtime passed in, so that tests can run them in memory. */
const IN_MEMORY = ['output', 'snapshots', 'core']

/** `client` is only a folder, and a runtime has a `client.ts` of its own. */
const pathPattern = (layer: string) => (layer === 'client' ? 'client/' : `${layer}(/|\\.ts$)`)

function layerRules(layer: string, index: number): OxlintOverride {
  const higher = LAYERS.slice(index + 1)
  const inMemory = IN_MEMORY.includes(layer)
  const patterns = [
    higher.length > 0 && {
      regex: `^(\\.\\.?/)+(${higher.map(pathPattern).join('|')})`,
      message: `${layer} is a lower layer. See docs/architecture.md.`,
    },
    higher.includes('dsh') && { regex: '^@deepseek-ai/', message: 'Only src/dsh and src/client know dsh.' },
    inMemory && { group: ['**/runtime/**', '!**/runtime/types.ts'], message: 'Use the runtime that is passed in.' },
    inMemory && { regex: '/support/', importNames: ['systemClock', 'debugLog'], message: 'Use the one passed in.' },
  ].filter(pattern => pattern !== false)
  return {
    files: [`src/${layer}/**`, `src/${layer}.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      ...(inMemory && { 'no-restricted-globals': ['error', 'setTimeout', 'setInterval', 'performance'] }),
    },
  }
}

export default defineConfig({
  plugins: ['eslint', 'typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  rules: {
    eqeqeq: ['error', 'always', { null: 'ignore' }],
    'no-var': 'error',
    'prefer-const': 'error',
    'import/no-cycle': ['error', { ignoreTypes: false }],
    'unicorn/prefer-node-protocol': 'error',
  },
  overrides: [
    ...LAYERS.map(layerRules),
    {
      files: ['image/**'],
      rules: {
        'no-restricted-imports': [
          'error',
          {
            patterns: [
              {
                group: ['**/src/*.ts', '**/src/*/**', '!**/src/protocol/*'],
                message: 'A kernel shares only the protocol.',
              },
            ],
          },
        ],
      },
    },
  ],
  ignorePatterns: ['**/dist/**', '**/node_modules/**'],
})
