import { join } from 'node:path'
import { expect } from 'vitest'
import { IMAGE_MODEL, TASK } from '../support/dsh.ts'
import { python, type Step, textsOf } from '../support/model.ts'
import { pythonBlocks, raised, sharedConversation } from './fixture.ts'

function server(serverName: string, ...args: string[]) {
  const script = join(import.meta.dirname, '../support/plugins/mcp-server.mjs')
  const config = { transport: 'stdio', serverName, command: process.execPath, args: [script, ...args] }
  return { insert: [{ id: `mcp-${serverName}`, name: '@deepseek-ai/dsh-mcp-client', config }] }
}

const talk = sharedConversation({
  config: { mode: 'code' },
  patch: [server('calendar'), server('big-box', '100'), IMAGE_MODEL],
})

talk.test('a NameError names the deep import', [python('list_events'), python('mcp')], ([tool, group]) => {
  expect(tool).toContain('Import it: from __dsh__.tools.mcp.calendar import list_events')
  expect(group).toContain('from __dsh__.tools import mcp')
})

talk.test(
  'tools are grouped by server, in the prompt and in modules',
  [
    python(`import __dsh__.tools as tools, __dsh__.tools.mcp.calendar
from __dsh__.tools import mcp
from __dsh__.tools.mcp import calendar
from __dsh__.tools.mcp.calendar import list_events
dir(mcp), list_events is calendar.list_events is mcp.calendar.list_events is tools.mcp__calendar__list_events`),
  ],
  ([result], { request }) => {
    const block = pythonBlocks(request).at(-1)
    expect(result).toBe(`(['big_box', 'calendar'], True)`)
    expect(block).toContain('class CalendarServer(Protocol):')
    expect(block).toContain('  async def list_events(self, *, day: str) -> EventsResult: ...')
    expect(block).toContain('  async def undeclared(self) -> str: ...')
    expect(block).not.toContain('mcp__calendar__list_events')
  },
)

talk.test(
  'the declared schema decides how a result is unwrapped',
  [python('await list_events(day="Monday")'), python('await calendar.undeclared()'), python('await calendar.broken()')],
  results =>
    expect(results).toEqual([
      `{'events': ['lunch on Monday']}`,
      String.raw`'one\ntwo'`,
      raised('the calendar is locked'),
    ]),
)

talk.test(
  'a tool whose output schema dsh has dropped gives text, as the prompt says',
  [python('await calendar.draft_seven(day="Monday")')],
  ([result], { system }) => {
    expect(result).toBe(`'{"events":["lunch on Monday"]}'`)
    expect(system).toContain('async def draft_seven(self, *, day: str) -> str: ...')
  },
)

talk.test(
  'an image alone is an empty string, and the model sees it',
  [python('await calendar.picture()')],
  ([result], { model }) => {
    expect(result).toBe(`''`)
    expect(textsOf(model.requests(TASK).at(-1)!).filter(text => text.includes('[image]'))).toHaveLength(1)
  },
)

talk.test(
  'a result keeps its type, and has the files of its resource blocks',
  [
    python('r = await calendar.download()\ntable, raw = r.embedded\nr, table, raw["blob"] == b"\\xff" * 2**20'),
    python('e = await calendar.export_events(day="Monday")\ne, len(e.embedded)'),
    python('import os; os._exit(1)'),
    python('r, e["events"], e.embedded == r.embedded'),
  ],
  ([text, structured, , restored], { system }) => {
    expect(text!.replace(/\s+/g, ' ')).toContain(
      String.raw`('Two files.', {'uri': 'file:///days.csv', 'mimeType': 'text/csv', 'text': 'day,events\nMonday,1\n'}, True)`,
    )
    expect(text).toContain("They are in the result's `.embedded` list")
    expect(structured).toContain(`({'events': ['lunch on Monday']}, 2)`)
    expect(restored).toContain(`('Two files.', ['lunch on Monday'], True)`)
    expect(system).toContain('`result.embedded`')
  },
)

const inScript = (code: string) =>
  python(`await tools.run_kernel_code(language="typescript", session="s", code=${JSON.stringify(code)})`)
talk.test(
  'so it does in JavaScript',
  [
    inScript(`const r = await tools.mcp.calendar.download(), e = await tools.mcp.calendar.export_events({ day: "x" })
return [r, e, r.embedded[0].text.length, e.embedded[1].blob.at(-1)]`),
    inScript('process.exit(1)'),
    inScript('[r.length, e.events.length, r.embedded[1].blob.length, e.embedded.length]'),
  ],
  ([fresh, , restored]) => {
    expect(fresh).toContain(`'value': ['Two files.', {'events': ['lunch on x']}, 20, 255]`)
    expect(restored).toContain(`'value': [10, 1, 1048576, 2]`)
  },
)

talk.test(
  'a hyphen shows as an underscore, and a hashed name stays flat',
  [
    python(
      'await calendar.free_slots(), await getattr(calendar, "free-slots")(), getattr(mcp, "big-box") is mcp.big_box',
    ),
    python('[flat] = [name for name in dir(tools) if name.startswith("mcp__")]\nflat, await getattr(tools, flat)()'),
  ],
  ([hyphen, hashed], { system }) => {
    expect(hyphen).toBe(`('none', 'none', True)`)
    expect(hashed).toMatch(/^\('mcp__calendar__dotted_name_[\da-f]{12}', 'hashed'\)$/)
    expect(system).toMatch(/^async def mcp__calendar__dotted_name_[\da-f]{12}\(\) -> str/m)
  },
)

talk.test(
  'import * binds the flat names, and a server binds its own',
  [
    python(
      `from __dsh__.tools import *
from __dsh__.tools.mcp.big_box import *
await mcp__calendar__undeclared(), await tool_7()`,
    ),
  ],
  ([result]) => expect(result).toContain(String.raw`('one\ntwo', '7')`),
)

talk.test(
  '100 tools are all listed and callable',
  [
    python(
      'import asyncio\nsum(map(int, await asyncio.gather(*(getattr(mcp.big_box, n)() for n in dir(mcp.big_box)))))',
    ),
  ],
  ([result], { system }) => {
    expect(result).toBe('4950')
    expect(system.match(/async def tool_\d+\(self\)/g)).toHaveLength(100)
  },
)

/** dsh lists the tools again on hearing of the change, so a round trip to the same server comes after that. */
const toggle: Step[] = [python('await calendar.toggle()'), python('await calendar.undeclared()')]
talk.test(
  'a tool that appears or vanishes between cells shows in modules that were already imported',
  [
    ...toggle,
    python('extra = calendar.extra\n"extra" in dir(calendar), await extra()'),
    ...toggle,
    python('hasattr(calendar, "extra")'),
    python('await extra()'),
  ],
  ([, , present, , , absent, stale], { model }) => {
    const listed = model.requests(TASK).map(request => pythonBlocks(request).at(-1)!.includes('def extra('))
    expect([present, absent, stale]).toEqual([`(True, 'here')`, 'False', raised('no such tool is available')])
    expect([listed[0], listed.includes(true), listed.at(-1)]).toEqual([false, true, false])
  },
)
