// What the row `flood` has a model do. Each answer must match its pattern.
import { call, python, type ToolCall } from '../../../test/support/model.ts'

export type Flood = [call: string | ToolCall, answer: RegExp][]

const AT_LIMIT = /output-limit/
const CHANNEL = 'from kernelbox.cell import current\nchannel = current().shell.channel.send_encoded'
/** A kernel that exits is restored before the next cell. */
const CRASH: Flood[number] = ['import os; os._exit(1)', /KernelExit/]
const undo = (code: string) => python(code, { undo: 1 })
const sized = (code: string) => `import asyncio\nfrom __dsh__.tools import sized\n${code}`

export const FLOODS: Record<string, Flood> = {
  'no flood': [['import time; time.sleep(3); 1', /^1$/]],
  'endless small prints': [['while True: print("line of text " * 3)', AT_LIMIT]],
  'endless empty lines': [['while True: print("\\n" * 100_000)', AT_LIMIT]],
  'lines of 10 MB': [['while True: print("é" * 5_000_000)', AT_LIMIT]],
  'colours and redraws on stderr': [
    ['import sys\nwhile True: sys.stderr.write(("\\r\\x1b[32m42%\\x1b[0m" * 9 + "\\r\\x1b[K\\n") * 500)', AT_LIMIT],
  ],
  '2,000 displays': [
    ['from IPython.display import HTML\nfor i in range(2000): display(HTML(f"<b>{i}</b>"))\n1', /\b1\b/],
  ],
  '8 figures of 5 MB': [
    [
      `import os, PIL.Image
for _ in range(8): display(PIL.Image.frombytes("RGB", (1200, 1200), os.urandom(3 * 1200**2)))`,
      /figures/,
    ],
  ],
  '2,000 times clear_output': [
    ['from IPython.display import clear_output\nfor i in range(2000): clear_output(wait=True); print(i)', /1999/],
  ],
  '2,000 gathered tool calls': [[sized('len(await asyncio.gather(*(sized(size=9) for _ in range(2000))))'), /^2000$/]],
  'tool arguments of 15 MB': [[sized('[await sized(text="x" * 15_000_000) for _ in range(3)]'), /^\['', '', ''\]$/]],
  'tool answers of 15 MB': [[sized('sum([len(await sized(size=15_000_000)) for _ in range(3)])'), /^45000000$/]],
  'a value of 50 MB': [
    ['class Long:\n  def __repr__(self): return ("word " * 1000 + "\\n") * 10_000\nLong()', /word/],
    [
      call('run_kernel_code', { language: 'python', code: '["word " * 1000] * 10_000', description: 'A list' }),
      /maxResultBytes/,
    ],
  ],
  '300,000 tiny frames': [
    [`${CHANNEL}\nfor _ in range(30): channel(b'{"type":"opened","shell":"none"}\\n' * 10_000)\ndel channel\n1`, /^1$/],
  ],
  'a malformed frame of 15 MB': [
    [
      `${CHANNEL}\nchannel(b'{"type":"figure","data":[' + b'{},' * 5_000_000 + b'0]}\\n')\nimport time; time.sleep(60)`,
      /KernelExit/,
    ],
  ],
  'a snapshot of 400 MB, undo, restore': [
    ['import numpy as np\nbig = np.random.default_rng(0).random(50_000_000)\nbig[0] = 1', /no output/],
    ['big += 1', /no output/],
    [undo('float(big[0])'), /1\.0[^]*Undid 1 cell/],
    CRASH,
    ['float(big[0])', /restarted[^]*1\.0/],
  ],
  // The host keeps 100,000, with the kernel's own.
  '99,000 names, undo, restore': [
    ['globals().update({f"v{i}": i for i in range(99_000)})', /no output/],
    ['globals().update({f"v{i}": -i for i in range(99_000)})', /no output/],
    [undo('v7'), /\n7\n[^]*Undid 1 cell/],
    CRASH,
    ['v7', /restarted[^]*\n7\b/],
  ],
  '19,000 names, undo, restore': [
    ['globals().update({f"v{i}": [i] * 50 for i in range(19_000)})', /no output/],
    ['globals().update({f"v{i}": [-i] * 50 for i in range(19_000)})', /no output/],
    [undo('v7[0]'), /\n7\n[^]*Undid 1 cell/],
    CRASH,
    ['v7[0]', /restarted[^]*\b7\b/],
  ],
  '120 changes, restore, undo': [
    ...Array.from({ length: 120 }, (_, n): Flood[number] => [
      `globals().update({f"v${n % 10}_{i}": [${n}] * 100 for i in range(100)})`,
      /no output|change faster than they can be saved/,
    ]),
    CRASH,
    ['globals().update({f"v{n}_{i}": None for n in range(10) for i in range(100)})', /restarted; restored/],
    [undo('len(v0_0)'), /\n100\n[^]*Undid 1 cell/],
  ],
}
