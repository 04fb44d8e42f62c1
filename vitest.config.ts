import { configDefaults, defineConfig } from 'vitest/config'
import { OLDEST_DSH } from './test/support/dsh-command.ts'

/** These need no engine, no dsh and no build. */
const FAST = [
  'test/{core,protocol,egress}/*.test.ts',
  'test/catalogue/{examples,hostile-schemas,mcp,surroundings}.test.ts',
  'test/sync/!(docker|case).test.ts',
  'test/{config,docs}.test.ts',
]

const THROUGH_DSH = ['test/{dsh,web}/*.test.ts', 'test/install/dsh.test.ts', 'test/catalogue/stock-tools.test.ts']

/**
 * Between them, these touch every adapter in src/dsh/versions that the oldest dsh needs. Its presets and the answers of
 * its slash commands are in test/web/upgrading.test.ts, which starts both versions.
 */
const ON_OLDEST_DSH = [
  'test/dsh/{background,bash,bindings,bridge,delegate,doctor,figures,file-tools,kernel-command,mcp,notebook,prompt,session-log}.test.ts',
  'test/web/{approvals,hosts,progress}.test.ts',
]

/** It starts a vitest of its own with two workers, so it runs alone, after the rest. */
const ON_NEWER_ENGINES = ['test/conformance/newer-engines.test.ts']

/** Their cluster uses the processor even when idle, so they run last, and the first of them starts it. */
const IN_A_CLUSTER = ['test/kubernetes/*.test.ts']

export default defineConfig({
  test: {
    // Most test files run real containers, so more workers only starve each other.
    maxWorkers: 2,
    testTimeout: 180_000,
    // A hook may have to build an image.
    hookTimeout: 600_000,
    tags: [
      { name: 'root', description: 'Starts an engine or a cluster, mounts, changes its user or needs gVisor.' },
      {
        name: 'each-engine',
        description: 'Also runs on the newer engines, as an ordinary user, unless it needs root.',
      },
    ],
    projects: [
      { extends: true, test: { name: 'fast', include: FAST } },
      {
        extends: true,
        test: {
          name: 'kernel',
          include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
          exclude: [
            ...configDefaults.exclude,
            'test/harness/**',
            ...FAST,
            ...THROUGH_DSH,
            ...ON_NEWER_ENGINES,
            ...IN_A_CLUSTER,
          ],
        },
      },
      { extends: true, test: { name: 'dsh', include: THROUGH_DSH } },
      { extends: true, test: { name: 'oldest-dsh', include: ON_OLDEST_DSH, env: { KERNELBOX_TEST_DSH: OLDEST_DSH } } },
      { extends: true, test: { name: 'engines', include: ON_NEWER_ENGINES, sequence: { groupOrder: 1 } } },
      {
        extends: true,
        test: {
          name: 'kubernetes',
          include: IN_A_CLUSTER,
          globalSetup: 'test/support/cluster-setup.ts',
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
})
