import { configDefaults, defineConfig } from 'vitest/config'
import { OLDEST_DSH } from './test/support/dsh-command.ts'

const THROUGH_DSH = ['test/{dsh,web}/*.test.ts', 'test/install/dsh.test.ts', 'test/catalogue/stock-tools.test.ts']

/** Between them, these touch every adapter in src/dsh/versions that the oldest dsh needs. */
const ON_OLDEST_DSH = [
  'test/dsh/{bridge,delegate,doctor,figures,kernel-command,notebook,prompt,session-log}.test.ts',
  'test/web/{figures,presets}.test.ts',
]

export default defineConfig({
  test: {
    // Every test file runs real containers, so more workers only starve each other.
    maxWorkers: 2,
    testTimeout: 180_000,
    // A hook may have to build an image.
    hookTimeout: 600_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'kernel',
          include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
          exclude: [...configDefaults.exclude, 'test/harness/**', ...THROUGH_DSH],
        },
      },
      { extends: true, test: { name: 'dsh', include: THROUGH_DSH } },
      { extends: true, test: { name: 'oldest-dsh', include: ON_OLDEST_DSH, env: { KERNELBOX_TEST_DSH: OLDEST_DSH } } },
    ],
  },
})
