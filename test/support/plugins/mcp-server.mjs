// An MCP server on stdio. With a number as its argument, it has that many plain tools and no others.
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=='

const server = new Server({ name: 'test', version: '1.0.0' }, { capabilities: { tools: { listChanged: true } } })
const tools = new Map()
const object = (properties = {}) => ({ type: 'object', properties, required: Object.keys(properties) })
const text = (...texts) => ({ content: texts.map(each => ({ type: 'text', text: each })) })
const add = (name, run, more) =>
  tools.set(name, { run, listed: { name, description: `About ${name}.`, inputSchema: object(), ...more } })

function addCalendar() {
  const events = ({ day }) => ({
    ...text(`{"events":["lunch on ${day}"]}`),
    structuredContent: { events: [`lunch on ${day}`] },
  })
  const inputSchema = object({ day: { type: 'string' } })
  const outputSchema = object({ events: { type: 'array', items: { type: 'string' } } })
  add('list_events', events, { inputSchema, outputSchema })
  add('draft_seven', events, {
    inputSchema,
    outputSchema: { ...outputSchema, $schema: 'http://json-schema.org/draft-07/schema#' },
  })
  add('undeclared', () => ({ ...text('one', 'two'), structuredContent: { ignored: true } }))
  add('picture', () => ({ content: [{ type: 'image', mimeType: 'image/png', data: PIXEL }] }))
  const files = [
    { uri: 'file:///days.csv', mimeType: 'text/csv', text: 'day,events\nMonday,1\n' },
    { uri: 'file:///days.bin', blob: Buffer.alloc(2 ** 20, 0xff).toString('base64') },
  ].map(resource => ({ type: 'resource', resource }))
  add('download', () => ({ content: [...text('Two files.').content, ...files] }))
  add('export_events', args => ({ ...events(args), content: files }), { inputSchema, outputSchema })
  add('free-slots', () => text('none'))
  add('dotted.name', () => text('hashed'))
  add('broken', () => ({ ...text('the calendar is locked'), isError: true }))
  add('toggle', async () => {
    if (!tools.delete('extra')) add('extra', () => text('here'))
    await server.sendToolListChanged()
    return text('toggled')
  })
}

const count = Number(process.argv[2] ?? 0)
for (let n = 0; n < count; n++) add(`tool_${n}`, () => text(String(n)))
if (count === 0) addCalendar()

server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...tools.values()].map(tool => tool.listed) }))
server.setRequestHandler(CallToolRequestSchema, ({ params }) => tools.get(params.name).run(params.arguments))
await server.connect(new StdioServerTransport())
