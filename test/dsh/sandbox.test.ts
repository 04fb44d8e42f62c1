import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { type Conversation, converse, newPlace, TASK } from '../support/dsh.ts'
import { python } from '../support/model.ts'
import { raised } from './fixture.ts'

const WRITE = python('open("note", "w").close()')
const CONFINED = { runtime: 'process', pythonImpl: 'stdlib', sandboxConfinement: true }

/** `steps` run in workspace-write mode, the next in read-only mode, and the last in workspace-write mode again. */
async function switchModes(
  conversation: Conversation,
  readOnly: Conversation['steps'],
  writable: Conversation['steps'],
) {
  const actions = [
    { say: TASK },
    { command: '/permission read-only' },
    { say: 'Read' },
    { command: '/permission workspace-write' },
    { say: 'Write' },
  ]
  const outcome = await converse({
    ...conversation,
    scripts: { Read: readOnly!, Write: writable! },
    drive: { actions },
  })
  return { ...outcome, readOnly: outcome.model.results('Read'), writable: outcome.model.results('Write') }
}

test('a new sandbox mode holds from the next cell, for its code and its tools, with state restored', async () => {
  const { readOnly, writable, workspace } = await switchModes(
    { steps: [python('from __dsh__.tools import write\nkept = 1')] },
    [python('kept'), python('open("direct", "w")'), python('await write(file_path="bridged", content="")')],
    [WRITE],
  )
  expect(readOnly).toEqual([
    expect.stringMatching(
      /^\[the interpreter was restarted; restored .*kept; other state inside modules was reset; cause: the workspace became read-only\]\n1$/,
    ),
    raised('Read-only file system'),
    raised(/ToolCallError: write: .*read-only/),
  ])
  expect(writable[0]).toContain('the workspace became writable')
  expect(readdirSync(workspace)).toEqual(['note'])
})

test("with dsh's home inside the workspace, a cell sees neither its credentials nor its snapshots", async () => {
  const { home } = await newPlace()
  writeFileSync(join(home, '.env'), 'MADE_UP_KEY=made-up\n')
  const look = 'sorted(os.listdir()), os.listdir("home"), "DEEPSEEK_API_KEY" in os.environ'
  const { results } = await converse({
    place: { home, workspace: dirname(home) },
    steps: [python('import os'), python(look)],
  })
  expect(results[1]).toBe(`(['home', 'workspace'], [], False)`)
  expect(readdirSync(join(home, 'kernelbox/shells'))).toHaveLength(1)
})

test("sandboxConfinement runs the process runtime in dsh's sandbox, in either mode", async () => {
  // The sandbox gives a writable /tmp, so the folder that must stay closed is elsewhere.
  const outside = mkdtempSync('/var/tmp/kernelbox-test-')
  onTestFinished(() => rmSync(outside, { recursive: true }))
  const denied = raised(/Read-only file system|Permission denied/)
  const { results, readOnly, writable, workspace } = await switchModes(
    {
      config: CONFINED,
      steps: [python('kept = 1\nopen("first", "w").close()'), python(`open("${outside}/note", "w")`)],
    },
    [python('kept'), python('open("second", "w")')],
    [WRITE],
  )
  expect(results).toEqual(['(no output)', denied])
  expect(readOnly).toEqual([expect.stringMatching(/restored .*kept.*\n1$/), denied])
  expect(writable[0]).toMatch(/\(no output\)$/)
  expect([readdirSync(workspace).sort(), readdirSync(outside)]).toEqual([['first', 'note'], []])
})

test('sandboxConfinement refuses to run without a sandbox', async () => {
  const patch = ['sandbox', 'bash-sandbox', 'tool-bash', 'permission'].map(id => ({ id, disabled: true }))
  const { results, workspace } = await converse({ config: CONFINED, patch, steps: [WRITE] })
  expect(results[0]).toMatch(/^Error: The kernel was not started.*this dsh has no sandbox/s)
  expect(existsSync(join(workspace, 'note'))).toBe(false)
})
