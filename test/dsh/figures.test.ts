import { describe, expect } from 'vitest'
import { outputsOf } from '../../src/dsh/session-log/record.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { IMAGE_MODEL, type Outcome, TASK, TEXT_MODEL } from '../support/dsh.ts'
import { python, textsOf } from '../support/model.ts'
import { raised, sharedConversation } from './fixture.ts'

const PLOT = python('import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.savefig("plot.png")\nplt.show()')
const READ = python('from __dsh__.tools import read_image\n_ = await read_image(file_path="plot.png")')
const NESTED = python(`from __dsh__.tools import run_kernel_code
(await run_kernel_code(language="python", code="import matplotlib.pyplot as plt; plt.plot([1]); None"))["logs"]`)
const TWELVE = python('import PIL.Image\nfor n in range(1, 13): print("n", n); display(PIL.Image.new("RGB", (n, 9)))')
const TALL = python('plt.figure(figsize=(6, 36)).add_axes((0, 0, 1, 1)).axis("off");')
const RICH = python(`import pandas, IPython.display
display(IPython.display.Markdown("# Title"))
pandas.DataFrame({"a": [1]})`)

function resultsOf({ driven }: Outcome) {
  return driven.events.filter(({ type }) => type === 'tool/result').map(({ data }) => data)
}

/** How many images each request had. */
function imageCounts({ model }: Outcome): number[] {
  return model.requests(TASK).map(request => textsOf(request).join().split('[image]').length - 1)
}

describe('a model with image input', () => {
  const conversation = sharedConversation({ patch: [IMAGE_MODEL] })
  conversation.test(
    "sees a cell's figure, a tool's image and a nested cell's figure",
    [PLOT, READ, NESTED],
    (results, outcome) => {
      expect(imageCounts(outcome)).toEqual([0, 1, 2, 3, 11, 12, 12])
      expect(results[0]).toMatch(/^\(drew 1 figure\)/)
      expect(results.join()).not.toContain('cannot see')
    },
  )

  conversation.test('gets the first 8 of 12 figures in order, and learns their places', [TWELVE], ([text], outcome) => {
    const { message, meta } = resultsOf(outcome)[3]
    const attached = [...JSON.stringify(message).matchAll(/"width":(\d+)/g)].map(([, width]) => Number(width))
    expect(attached).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
    expect(text).toMatch(/Figure 1 follows "n 1", 2 follows "n 2",.* 8 follows "n 8"\.[^]*first 8 of 12 figures/)
    expect(meta.outputs.map((output: any) => output.text ?? output.width)).toEqual(
      Array.from({ length: 12 }, (_, index) => [`n ${index + 1}`, index + 1]).flat(),
    )
    expect(meta).not.toHaveProperty('notes')
  })

  conversation.test('gets a tall figure at the largest size that dsh stores', [TALL], (_results, outcome) => {
    expect(resultsOf(outcome)[4].meta.figures).toMatchObject([{ height: isAtLeast('0.1.2') ? 3620 : 2000 }])
  })

  conversation.test('reads the text of displays, which the record holds only once', [RICH], ([text], outcome) => {
    const { meta } = resultsOf(outcome)[5]
    expect(text).toBe('<stdout>\n# Title\n</stdout>\n<return>\n   a\n0  1\n</return>')
    expect(JSON.stringify(meta).match(/# Title|0 {2}1/g)).toHaveLength(2)
    expect(outputsOf(meta)).toMatchObject([
      { mediaType: 'text/markdown', source: '# Title', text: '# Title' },
      { mediaType: 'text/html', source: expect.stringContaining('<table'), text: '   a\n0  1', isValue: true },
    ])
  })
})

describe('a model without image input', () => {
  sharedConversation({ patch: [TEXT_MODEL] }).test(
    'is sent none, and is told how to keep a figure',
    [PLOT, READ, NESTED],
    (results, outcome) => {
      const note = expect.stringMatching(/A figure was drawn, but you cannot see images.*plt\.savefig/)
      const [plotted] = outcome.driven.events.filter(({ type }) => type === 'tool/result')
      expect(imageCounts(outcome)).toEqual([0, 0, 0, 0])
      expect(results).toEqual([note, raised('ToolCallError: read_image'), note])
      expect(plotted!.data.meta.figures).toMatchObject([{ mediaType: 'image/png' }])
    },
  )
})
