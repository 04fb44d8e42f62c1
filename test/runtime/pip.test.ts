import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { testKernel } from '../support/kernel.ts'
import { value } from './cells.ts'
import { folder } from './fixture.ts'

const WHEEL = 'mine-1.0-py3-none-any.whl'

test('a plain pip install of native code and a script works, and outlives a restart', async () => {
  const workspace = folder({
    'mine/__init__.py': 'import ctypes\nzlib = ctypes.CDLL(__path__[0] + "/native.so")\ndef main(): print("ran")\n',
    'mine-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n',
    'mine-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-any\n',
    'mine-1.0.dist-info/entry_points.txt': '[console_scripts]\nmine = mine:main\n',
    'mine-1.0.dist-info/RECORD': '',
  })
  const kernel = await testKernel({ workspace })
  await kernel.run(`!cp /usr/lib/*/libz.so.1 mine/native.so && python3 -m zipfile -c ${WHEEL} mine mine-1.0.dist-info`)
  execFileSync('rm', ['-r', 'mine', 'mine-1.0.dist-info'], { cwd: workspace })
  expect(await kernel.text(`!pip install --no-index ${WHEEL}`)).toMatch('Successfully installed mine')
  const probes = '[sh("mine"), bool(__import__("mine").zlib.zlibVersion)]'
  expect(await value(kernel, probes)).toEqual(['ran', true])
  await kernel.restart()
  expect(await value(kernel, probes)).toEqual(['ran', true])
})
