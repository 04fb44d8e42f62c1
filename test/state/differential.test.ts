import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { testConversation } from '../support/conversation.ts'
import { fuzzOptions } from '../support/fuzz.ts'
import { type Cell, generate, HOLDER, type Program } from './differential-programs.ts'
import {
  IMPORTS,
  OF_NUMPY_AND_PANDAS,
  OF_OTHER_PACKAGES,
  OF_THE_LANGUAGE,
  PACKAGE_IMPORTS,
} from './differential-values.ts'

interface Seen extends Cell {
  output: string
  /** All that the restarts and undos have said so far of values that they did not bring back. */
  notices: string
}

/** Each program has a shell of its own in one kernel, so that they share the cost of each restart. */
async function runAll(programs: Program[], imports: string, isDisturbed: boolean): Promise<Seen[]> {
  const { conversation, shell, workspace } = testConversation()
  writeFileSync(join(workspace, 'holder.py'), HOLDER)
  const seen: Seen[] = []
  let notices = ''
  const runners = programs.map((_, index) => async (code: string, undo?: number) => {
    const result = await shell(`program ${index}`)(code, { undo })
    notices += [result.restart, ...result.notes].join(';').match(/(lost|left as they are)\b.*/g) ?? ''
    return result
  })
  for (const run of runners) expect((await run(imports)).traceback).toBe('')
  for (const round of programs[0]!.rounds.keys()) {
    if (isDisturbed && round > 0) await conversation.restart({ kind: 'restart-requested' })
    // First all shells, since one that is not restored yet has not brought back the settings that they share.
    for (const [index, run] of isDisturbed && round > 0 ? runners.entries() : []) {
      const { detour, undoesLate } = programs[index]!.rounds[round - 1]!
      await (undoesLate && detour.length > 0 ? run('', detour.length) : run('pass'))
    }
    for (const [index, run] of runners.entries()) {
      const { cells, detour, undoesLate } = programs[index]!.rounds[round]!
      for (const cell of cells) {
        const { stdout, stderr, traceback } = await run(cell.code)
        seen.push({ ...cell, output: stdout + stderr + traceback.trim().split('\n').at(-1), notices })
      }
      if (!isDisturbed || detour.length === 0) continue
      // On a busy machine, a save that waits too long is given up, and undo cannot go there.
      await conversation.shell({ language: 'python', key: `program ${index}` }).saved()
      for (const cell of detour) await run(cell.code)
      if (!undoesLate) await run('', detour.length)
    }
  }
  return seen
}

const { seed: firstSeed, numRuns } = fuzzOptions(1)
const SEEDS = Array.from({ length: numRuns }, (_, index) => firstSeed + index)
const WITH_PACKAGES = `${IMPORTS}\n${PACKAGE_IMPORTS}`

const KINDS = [
  { kind: 'the language', values: OF_THE_LANGUAGE, imports: IMPORTS, rounds: 3 },
  { kind: 'numpy and pandas', values: OF_NUMPY_AND_PANDAS, imports: WITH_PACKAGES, rounds: 2 },
  { kind: 'other packages', values: OF_OTHER_PACKAGES, imports: WITH_PACKAGES, rounds: 1 },
]

test.each(SEEDS.flatMap(seed => KINDS.map(each => ({ ...each, seed }))))(
  'programs over $kind print the same with restarts and undos as without, or a notice names the cause (seed $seed)',
  async ({ seed, values, imports, rounds }) => {
    const programs = generate(seed, values, { values: 4, rounds })
    const [plain, disturbed] = await Promise.all([runAll(programs, imports, false), runAll(programs, imports, true)])
    const failed = plain.filter(
      ({ output }) => /Error\b(?!\()/.test(output) && !/^(ValueError$|ZeroDivision)/.test(output),
    )
    expect(failed.map(({ code, output }) => `${code}\n${output}`)).toEqual([])

    const lost = programs.flatMap(program => program.lost)
    const isExplained = ({ about, notices }: Seen) => lost.includes(about!) && notices.includes(about!)
    const differing = disturbed.filter((cell, index) => cell.output !== plain[index]!.output && !isExplained(cell))
    const reports = [...Map.groupBy(differing, cell => cell.about)].map(([name, [first]]) => {
      const index = disturbed.indexOf(first!)
      const history = disturbed.slice(0, index + 1).filter(cell => cell.about === name)
      const said = first!.notices.match(new RegExp(`${name}\\w*[^()]*\\(.*?\\)`)) ?? 'nothing'
      const outcome = `without: ${plain[index]!.output}\nwith: ${first!.output}\nthe notices said: ${said}`
      return `${history.map(cell => cell.code).join('\n---\n')}\n${outcome}`
    })
    expect(reports.join('\n\n========\n')).toBe('')
  },
)
