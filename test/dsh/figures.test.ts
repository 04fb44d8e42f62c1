import { describe, expect } from 'vitest'
import { IMAGE_MODEL, type Outcome, TASK, TEXT_MODEL } from '../support/dsh.ts'
import { python, textsOf } from '../support/model.ts'
import { raised, sharedConversation } from './fixture.ts'

const PLOT = python('import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.savefig("plot.png")\nplt.show()')
const READ = python('from __dsh__.tools import read_image\n_ = await read_image(file_path="plot.png")')
const NESTED = python(`from __dsh__.tools import run_kernel_code
(await run_kernel_code(language="python", code="import matplotlib.pyplot as plt; plt.plot([1]); None"))["logs"]`)

/** How many images each request had. */
function imageCounts({ model }: Outcome): number[] {
  return model.requests(TASK).map(request => textsOf(request).join().split('[image]').length - 1)
}

describe('a model with image input', () => {
  sharedConversation({ patch: [IMAGE_MODEL] }).test(
    "sees a cell's figure, a tool's image and a nested cell's figure",
    [PLOT, READ, NESTED],
    (results, outcome) => {
      expect(imageCounts(outcome)).toEqual([0, 1, 2, 3])
      expect(results[0]).toMatch(/^\(drew 1 figure\)/)
      expect(results.join()).not.toContain('cannot see')
    },
  )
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
