import { expect, test } from 'vitest'
import { buildCatalogue, type ToolSpec } from '../../src/languages/python/stubs/index.ts'

const string = { type: 'string' }
const object = (properties: object, ...required: string[]) => ({ type: 'object', properties, required })
const spec = (name: string, parameters: unknown = object({}), returns?: unknown): ToolSpec => ({
  name,
  description: 'Does it.',
  parameters,
  returns,
})

test('a tool has a signature and named types in the block, and its descriptions in the doc', () => {
  const parameters = object(
    { file_path: { ...string, description: 'Which file.' }, offset: { type: 'number', default: 1 } },
    'file_path',
  )
  const returns = object({ lines: { type: 'array', items: object({ text: string }) } }, 'lines')
  const classes = 'class Line(TypedDict): text: NotRequired[str]\nclass ReadResult(TypedDict): lines: list[Line]'
  expect(buildCatalogue([spec('read', parameters, returns)])).toEqual({
    block:
      `from typing import Any, Literal, NotRequired, Protocol, TypedDict\n\n${classes}\n\n` +
      'async def read(*, file_path: str, offset: float = ...) -> ReadResult: ...',
    tools: [
      {
        name: 'read',
        doc: `Does it.\n\nParameters:\n  file_path: Which file.\n  offset: (default: 1)\n\n${classes}`,
        parameters: [
          { name: 'file_path', type: 'str', required: true },
          { name: 'offset', type: 'float', required: false },
        ],
        open: false,
        returns: 'ReadResult',
      },
    ],
  })
})

test.each([
  [undefined, 'Any'],
  [true, 'Any'],
  [{ type: ['null', 'string'] }, 'str | None'],
  [{ type: 'integer', nullable: true }, 'int | None'],
  [{ anyOf: [{ const: 'a' }, { enum: [1, true, null] }] }, "Literal['a', 1, True] | None"],
  [{ enum: ["it's\n```{{"] }, "Literal['it\\'s\\x0a\\x60\\x60\\x60\\x7b{']"],
  [{ enum: [0.5] }, 'float'],
  [{ type: 'string', anyOf: [{ format: 'date' }] }, 'str'],
  [{ type: 'object' }, 'dict[str, Any]'],
  [{ type: 'object', additionalProperties: string }, 'dict[str, str]'],
  [{ type: 'array', prefixItems: [string, { type: 'integer' }] }, 'list[str | int]'],
  [{ allOf: [{ $ref: '#/$defs/a~1b%20c' }], $defs: { 'a/b c': string } }, 'str'],
  [{ $ref: 'other.json#/a' }, 'Any'],
  [{ $ref: '#' }, 'Any'],
])('%j is %s', (schema, type) => {
  expect(buildCatalogue([spec('a', object({}), schema)]).tools[0]!.returns).toBe(type)
})

test('equal structures share a class, and different ones never share a name', () => {
  const { tools, block } = buildCatalogue([
    spec('a_b', object({}), object({ x: string, y: string })),
    spec('aB', object({}), object({ z: string })),
    spec('c_a_b', object({}), object({ y: { ...string, description: 'Why.' }, x: string })),
  ])
  expect(tools.map(tool => tool.returns)).toEqual(['ABResult', 'ABResult2', 'ABResult2'])
  expect(block.match(/^class /gm)).toHaveLength(2)
})

test('a result that several tools share is not named after one of them', () => {
  const goals = ['create_goal', 'get_goal'].map(name => spec(name, object({}), object({ goal: string })))
  const runs = ['ralph', 'workflow'].map(name => spec(name, object({}), object({ runId: string })))
  const remote = { ...spec('mcp__s__x', object({}), object({ goal: string })), mcp: { server: 's', tool: 'x' } }
  const { tools } = buildCatalogue([...goals, ...runs, remote])
  expect(tools.map(tool => tool.returns)).toEqual(['GoalResult', 'GoalResult', 'Result', 'Result', 'GoalResult'])
})

test('a type that contains itself is cut where it recurs', () => {
  const $defs = { Node: object({ children: { type: 'array', items: { $ref: '#/$defs/Node' } } }, 'children') }
  expect(buildCatalogue([spec('a', { ...object({ tree: { $ref: '#/$defs/Node' } }), $defs })]).block).toContain(
    'class Node(TypedDict): children: list[dict[str, Any]]',
  )
})

test('what Python cannot name is still shown', () => {
  const parameters = object({ from: { ...string, description: 'Sender.' }, 城市: string, kwargs: string }, 'from')
  const { tools, block } = buildCatalogue([spec('send-mail', parameters, object({ 'x-id': string }, 'x-id'))])
  expect(block).toContain("SendMailResult = TypedDict('SendMailResult', {'x-id': str})")
  expect(block).toContain(
    "# await getattr(__dsh__.tools, 'send-mail')(*, 城市: str = ..., **kwargs) -> SendMailResult" +
      "  # kwargs: {'from': str, 'kwargs': NotRequired[str]}",
  )
  expect(tools[0]!.doc).toContain("**{'from': str} (required): Sender.")
})

test('parameters are gathered through allOf, and those of alternatives are optional', () => {
  const branch = (kind: string) => object({ kind: { const: kind } }, 'kind')
  const parameters = { allOf: [object({ id: string }, 'id')], oneOf: ['x', 'y'].map(branch) }
  const { block } = buildCatalogue([spec('a', parameters)])
  expect(block).toContain("async def a(*, id: str, kind: Literal['x', 'y'] = ...) -> Any: ...")
})

test('a long list of values, and the descriptions of inner keys, are in the doc only', () => {
  const zone = { enum: Array.from({ length: 200 }, (_, index) => `zone${index}`) }
  const rows = { type: 'array', items: object({ id: { ...string, description: 'Which row.' } }) }
  const { tools, block } = buildCatalogue([spec('a', object({ zone, rows }, 'zone', 'rows'))])
  expect(block).toContain('(*, zone: str, rows: list[Row])')
  expect(tools[0]!.doc).toContain("'zone199'.\n  rows[].id: Which row.")
})
