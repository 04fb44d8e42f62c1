import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { codeCells } from '../jupyter/notebooks.ts'
import { converse, IMAGE_MODEL, TASK } from '../support/dsh.ts'
import { OLDEST_DSH, preloading } from '../support/dsh-command.ts'
import { installInto } from '../support/install.ts'
import { python } from '../support/model.ts'
import { runCode } from './fixture.ts'

test('a conversation from the oldest dsh goes on in the newest, with its variables, packages and logged cells', async () => {
  const drive = { session: 'session-upgraded', actions: [{ say: TASK }] }
  const cells = [
    'import os\nfrom PIL import Image\npicture = Image.new("RGB", (30, 20))\npicture.save("a.png")\npicture',
    'open(os.path.expanduser("~/note"), "w").write("at home")\n_ = await __dsh__.tools.read_image(file_path="a.png")',
    'picture.size, open(os.path.expanduser("~/note")).read()',
  ]
  const inSession = (code: string) => runCode('typescript', code, { session: 's' })
  const place = await converse({
    dsh: OLDEST_DSH,
    patch: [IMAGE_MODEL],
    steps: [python(cells[0]!), python(cells[1]!), inSession('const n = 3')],
    drive,
  })

  await installInto(place.home)
  const { model, driven, stderr } = await converse({
    place,
    env: preloading('pypi-build-fixes.cjs'),
    scripts: { More: [python(cells[2]!), inSession('n')] },
    drive: { ...drive, resume: true, actions: [{ say: 'More' }, { command: '/kernel export' }] },
  })
  const [cell, session] = model.results('More')
  expect(cell).toMatch(/restored as of cell 2: .*\]\n\(\(30, 20\), 'at home'\)$/)
  expect([JSON.parse(session!).value, stderr]).toEqual([3, ''])

  const notebook = JSON.parse(readFileSync(driven.answers[0]!.text.split('\n')[1]!, 'utf8'))
  const code = codeCells(notebook)
  expect(code.map((each: any) => each.source)).toEqual(cells)
  expect(code[0].outputs[0].data).toHaveProperty(['image/png'])
  expect(code[1].metadata.kernelbox.calls).toMatchObject([{ name: 'read_image', outcome: 'ok' }])
})
