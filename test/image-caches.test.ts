// What the default image has built ahead, and that it is never used where it would be wrong.
import { expect, test } from 'vitest'
import { value } from './runtime/cells.ts'
import { testKernel } from './support/kernel.ts'

const PLOT = `
import sys
compiled = []
sys.addaudithook(lambda event, args: event == "compile" and compiled.append(str(args[1])))
import pandas, matplotlib.pyplot
pandas.Series([3, 1, 2]).plot(title="Units")`

/** Whether the matplotlib of a new process knows a font in the home. */
const FINDS_OWN_FONT =
  `sh("python3 -c 'import matplotlib.font_manager as m, os; ` +
  `print(sum(f.fname.startswith(os.environ[\\"HOME\\"]) for f in m.fontManager.ttflist))'")`

test('a first plot builds no list of fonts and no bytecode, and fonts that are added later are found', async () => {
  const kernel = await testKernel({ snapshot: false })
  const plotted = await kernel.run(PLOT)
  expect(plotted.figures, plotted.text).toHaveLength(1)
  expect(await value(kernel, '[name for name in compiled if name.startswith("/usr/")]')).toEqual([])
  expect(await value(kernel, 'sh("fc-list | grep -c wqy-microhei.ttc")')).toBe('2')
  expect(await value(kernel, 'sh("find ~ $TMPDIR /tmp -type f")')).toBe('')

  for (const [index, folder] of ['~/.fonts', '~/.local/share/fonts'].entries()) {
    await value(kernel, `sh("install -Dt ${folder} /usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")`)
    expect(await value(kernel, FINDS_OWN_FONT)).toBe(String(index + 1))
  }
})

test("the kernel's bytecode is the image's, is checked against the source, and cannot be changed", async () => {
  const kernel = await testKernel({ snapshot: false })
  await kernel.run('import kernelbox.server; cached = kernelbox.server.__cached__')
  const facts = '[os.path.realpath(cached), Path(cached).read_bytes()[4], write(cached)]'
  const CHECKED_HASH = 3
  expect(await value(kernel, facts)).toEqual([expect.stringMatching(/^\/usr\/local\/lib\//), CHECKED_HASH, 'EROFS'])
})

test("IPython's profile is made when a magic needs it", async () => {
  const kernel = await testKernel({ snapshot: false })
  const { stdout, text } = await kernel.run('%bookmark here /usr\n%cd -q -b here\n!pwd')
  expect(stdout, text).toMatch(/^\/usr$/m)
})
