import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { codeCells } from '../jupyter/notebooks.ts'
import { converse, TASK } from '../support/dsh.ts'
import { call, python } from '../support/model.ts'
import { validateNotebook } from '../web/nbformat.ts'
import { runCode } from './fixture.ts'

const session = 'session-undo'
const inSession = (more: object) => call('run_kernel_code', { language: 'typescript', session: 's', ...more })

test('both tools and /kernel undo put variables back, also after a restart of dsh', async () => {
  const first = await converse({
    steps: [
      python('rows = [1]'),
      python('rows.append(2)'),
      python('rows.clear()\nextra = 1\nopen("made", "w").close()'),
      call('python', { undo: 1, description: 'Take that back' }),
      python('rows.append(3)\nimport os\nrows, "extra" in dir(), os.listdir()'),
      python('rows.clear()', { undo: 9 }),
      call('python', { description: 'Nothing' }),
      inSession({ code: 'const seen = new Set([1])' }),
      inSession({ code: 'seen.add(2)' }),
      inSession({ code: 'seen.size', undo: 1 }),
      runCode('python', '1', { undo: 1 }),
    ],
    drive: { session, actions: [{ say: TASK }] },
  })
  const [undone, after, tooFar, noCode, , , inTypeScript, oneShot] = first.results.slice(3)
  expect(first.system).toContain('`undo: N`')
  expect(undone).toMatch(/^<note>\nUndid 1 cell: .* after cell 2; put back: rows; deleted: extra\. .*files were not/)
  expect(after).toBe("([1, 2, 3], False, ['made'])")
  expect(tooFar).toMatch(/^Error: Cannot undo 9 cells: .* 3 cells at most/)
  expect(noCode).toMatch(/^Error: invalid arguments.*undo/)
  expect(JSON.parse(inTypeScript!)).toMatchObject({ value: 1, logs: [expect.stringContaining('Undid 1 cell')] })
  expect(oneShot).toMatch(/^Error: Cannot undo: a cell without a session/)

  const commands = (...inputs: string[]) => inputs.map(input => ({ command: `/kernel ${input}` }))
  const { results, driven } = await converse({
    place: first,
    steps: [python('rows'), python('rows = None')],
    drive: {
      session,
      resume: true,
      actions: [...commands('undo 2', 'undo 5', 'undo -1'), { say: TASK }, ...commands('undo', 'export')],
    },
  })
  const [done, refused, wrong, , exported] = driven.answers
  expect(done).toMatchObject({ kind: 'success', text: expect.stringMatching(/^Undid 2 cells: .* after cell 1/) })
  expect(refused).toMatchObject({ kind: 'error', text: expect.stringMatching(/^Cannot undo 5 cells/) })
  expect(wrong).toMatchObject({ kind: 'error', text: expect.stringMatching(/^Usage/) })
  expect(results[0]).toMatch(/<return>\n\[1\]\n.*Undid 2 cells/s)

  const notebook = JSON.parse(readFileSync(exported!.text.split('\n')[1]!, 'utf8'))
  validateNotebook(notebook)
  const replayed = codeCells(notebook).filter(cell => !cell.metadata.tags.includes('skip-execution'))
  expect(replayed.map((cell: any) => cell.source)).toEqual(['rows = [1]', '', 'rows'])
  expect(JSON.stringify(notebook)).toMatch(/were undone later.*Asked to undo 1 cell first/)
})
