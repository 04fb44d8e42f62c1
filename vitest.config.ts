import { configDefaults, defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts', 'examples/**/*.test.ts'],
    exclude: [...configDefaults.exclude, 'test/harness/**'],
    // Every test file runs real containers, so more workers only starve each other.
    maxWorkers: 2,
    testTimeout: 120_000,
    // A hook may have to build an image.
    hookTimeout: 600_000,
  },
})
