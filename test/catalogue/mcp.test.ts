import { expect, test } from 'vitest'
import { buildCatalogue, importLine, mcpPlace } from '../../src/languages/python/stubs/index.ts'

const catalogueOf = (...names: string[]) =>
  buildCatalogue(names.map(name => ({ name, description: '', parameters: { properties: {} }, mcp: mcpPlace(name) })))

test.each([
  ['mcp__my-server__list_events', { server: 'my-server', tool: 'list_events' }],
  ['mcp__a__b__c', { server: 'a', tool: 'b__c' }],
  ['mcp__a____init__', { server: 'a', tool: '__init__' }],
  ['mcp__a__get_user_0123456789ab', undefined],
  [`mcp__${'a'.repeat(33)}__b`, undefined],
  ['mcp__a__', undefined],
  ['read', undefined],
])('the place of %s is %j', (name, place) => expect(mcpPlace(name)).toEqual(place))

test('each server is a Protocol under mcp; a dunder stays flat, and a tool called mcp is left out', () => {
  const { block, tools } = catalogueOf('mcp', 'mcp__my-cal__list-events', 'mcp__my-cal____init__', 'mcp__1st__2nd')
  expect(block.split('\n').slice(2)).toEqual([
    'class StServer(Protocol):',
    "  # await getattr(getattr(mcp, '1st'), '2nd')() -> Any",
    '  ...',
    'class MyCalServer(Protocol):',
    '  async def list_events(self) -> Any: ...',
    'class Mcp(Protocol):',
    "  # getattr(mcp, '1st'): StServer",
    '  my_cal: MyCalServer',
    'mcp: Mcp',
    '',
    "# await getattr(__dsh__.tools, 'mcp__my-cal____init__')() -> Any",
  ])
  expect(tools.map(tool => tool.mcp)).toEqual([
    { server: '1st', tool: '2nd', rawServer: '1st', rawTool: '2nd' },
    undefined,
    { server: 'my_cal', tool: 'list_events', rawServer: 'my-cal', rawTool: 'list-events' },
  ])
})

test('importLine uses the Python spelling unless it is ambiguous', () => {
  const { tools } = catalogueOf('read', '2-fa', 'mcp__s__a-b', 'mcp__s__a_b', 'mcp__s__c-d', 'mcp__s__import')
  expect(tools.map(importLine)).toEqual([
    "import __dsh__.tools; tool_2_fa = getattr(__dsh__.tools, '2-fa')",
    'from __dsh__.tools import read',
    "import __dsh__.tools; a_b = getattr(__dsh__.tools.mcp.s, 'a-b')",
    'from __dsh__.tools.mcp.s import a_b',
    'from __dsh__.tools.mcp.s import c_d',
    'from __dsh__.tools.mcp.s import import_',
  ])
})
