// Runs generated programs in two kernels. One has no snapshots. The other is restarted, and runs cells that it undoes.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fuzzOptions } from '../support/fuzz.ts'
import { sharedKernel } from '../support/kernel.ts'
import { DUMP, FIRST_CELL, program, type Stretch } from './programs.ts'
import { KEEPERS, ROUTES } from './routes.ts'
import { javascript, writeFiles } from './support.ts'

const plain = sharedKernel({ ...javascript, snapshot: false })
const disturbed = sharedKernel(javascript)

async function runInBoth(code: string, reset = false): Promise<string | undefined> {
  const how = { reset, timeoutMs: 20_000 }
  const [expected, actual] = await Promise.all([plain.run(code, how), disturbed.run(code, how)])
  const errorOf = ({ traceback }: typeof actual) => traceback.split('\n')[0]
  expect([actual.stdout, errorOf(actual)], `${code.slice(0, 200)} ${actual.restart}`).toEqual([
    expected.stdout,
    errorOf(expected),
  ])
  if (!code.includes('halfway')) expect(actual.status, actual.text).toBe('ok')
  return actual.restart
}

/** Returns the variables that a restart will lose. Only this stretch uses its routes, since a restart ends them. */
async function runSteps(steps: Stretch['steps'], prefix: string): Promise<string[]> {
  const bumps: string[] = []
  const lost: string[] = []
  for (const [index, step] of steps.entries()) {
    if ('code' in step) await runInBoth(step.code)
    else if ('bump' in step) await runInBoth(bumps.splice(step.bump % bumps.length, 1).join())
    else {
      const [route, holder] = [ROUTES[step.route]!, prefix + index]
      await runInBoth(route.hand(step.name, holder))
      bumps.push(route.bump(step.name, holder))
      if (route.isLost) lost.push(holder)
    }
  }
  return lost
}

async function disturb({ undone, restart }: Stretch): Promise<void> {
  const cells = [...undone, ...(restart === 'before the undo' ? ['process.exit()', '1'] : [])]
  for (const code of cells) await disturbed.run(code)
  if (cells.length > 0) await disturbed.run('', { undo: cells.length })
  if (restart === 'at the end') await disturbed.run('process.exit()')
}

const runs = { ...fuzzOptions(8), endOnFailure: true }

test('restarts and undone cells change no output', { timeout: runs.numRuns * 20_000 }, async () => {
  for (const kernel of [plain, disturbed]) writeFiles(kernel, KEEPERS)
  const property = fc.asyncProperty(program, async stretches => {
    await runInBoth(FIRST_CELL, true)
    let unsavable: string[] = []
    for (const [index, stretch] of stretches.entries()) {
      unsavable.push(...(await runSteps(stretch.steps, `h${index}_`)))
      await disturb(stretch)
      const notice = await runInBoth(DUMP)
      if (stretch.restart === 'at the end') {
        expect(/; lost\b/.test(notice!), notice).toBe(unsavable.length > 0)
        if (unsavable.length <= 3)
          for (const name of unsavable) expect(notice).toMatch(new RegExp(`lost.*\\b${name}\\b`))
      }
      if (stretch.restart !== 'none') unsavable = []
    }
  })
  await fc.assert(property, runs)
})
