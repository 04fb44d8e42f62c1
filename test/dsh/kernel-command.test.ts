import { expect, test } from 'vitest'
import { converse, TASK } from '../support/dsh.ts'
import { versionOf } from '../support/dsh-command.ts'
import { python } from '../support/model.ts'
import { runCode } from './fixture.ts'

test('/kernel shows, restarts and resets the kernel, and the model is told', async () => {
  const { driven, model, workspace } = await converse({
    config: { memoryMb: 512 },
    steps: [python('total = 42\nopen("note", "w").close()'), runCode('typescript', '1', { session: 'web' })],
    scripts: { Restarted: [python('total')], Reset: [python('import os\nprint(os.listdir())\ntotal')] },
    drive: {
      actions: [
        { command: '/kernel' },
        { say: TASK },
        { command: '/kernel status' },
        { command: '/kernel restart' },
        { command: '/kernel' },
        { say: 'Restarted' },
        { command: '/kernel reset' },
        { say: 'Reset' },
        { command: '/kernel explode' },
      ],
    },
  })
  const [unused, running, restarted, stopped, reset, wrong] = driven.answers

  expect(unused!.text).toMatch(/^Kernel: not running.*Variables: none\nSnapshot: none yet\n/s)
  expect(running!.text.split('\n')).toEqual([
    expect.stringMatching(/^Kernel: running for \d+ s$/),
    expect.stringMatching(/^Image: \S+$/),
    expect.stringMatching(/^Memory: \d+ MB$/),
    'Limits: 512 MB, 2 CPUs, 512 processes, no network',
    `Workspace: ${workspace}`,
    'Cells: 1',
    'Variables: total',
    'Sessions: web (typescript)',
    expect.stringMatching(/^Snapshot: /),
    `dsh: ${versionOf()}`,
    expect.stringMatching(
      /^On: prompt, bridge, delegate, background cells, sub-call log, log reading, (working directory, )?images, image input, asking for hosts, command$/,
    ),
  ])
  expect([restarted!.kind, reset!.kind]).toEqual(['success', 'success'])
  expect(stopped!.text).toMatch(/^Kernel: not running.*Variables: total.*Snapshot: cell 1, 1 saved/s)
  expect(model.results('Restarted')).toEqual([
    '[the interpreter was restarted; restored as of cell 1: total; other state inside modules was reset; cause: the user restarted it]\n42',
  ])
  expect(model.results('Reset')[0]).toMatch(
    /^\[.*every earlier binding is gone; cause: the user reset it\]\n<stdout>\n\['note'\].*NameError/s,
  )
  expect(wrong).toMatchObject({
    kind: 'error',
    text: expect.stringMatching(/^Usage: \/kernel \[status \| undo \[N\] \| restart/),
  })
})
