import { setTimeout } from 'node:timers'
import type { EmbeddedFile } from '../../src/protocol/embedded.ts'
import type { BoundTool, Request } from '../../src/protocol/frames.ts'
import { DELEGATE, EXPOSE } from '../../src/protocol/limits.ts'
import { callingCell } from './cell.ts'
import { send } from './channel.ts'
import { strictJson } from './json.ts'
import { briefly } from './traceback.ts'

export class ToolCallError extends Error {
  toolName: string

  constructor(toolName: string, message: string) {
    super(message)
    this.toolName = toolName
  }
}
// The bundler shortens class names.
Object.defineProperty(ToolCallError, 'name', { value: 'ToolCallError' })
ToolCallError.prototype.name = 'ToolCallError'

type Tool = ((args?: unknown) => Promise<unknown>) & { description?: string }
type Group = Record<string, unknown>

interface OpenCall {
  resolve(value: unknown): void
  reject(error: ToolCallError): void
  /** Made at the call, so that its stack shows the caller's line. */
  error: ToolCallError
}

export const tools: Group = {}
const functions = new Map<string, Tool>()
const names = new WeakMap<object, string>()
const openCalls = new Map<number, OpenCall>()
const abandoned = new WeakSet<object>()
/** Of the running cell's long results. */
let summaries = new WeakMap<object, { text: string; json: string }>()
const { stringify } = JSON
let lastCall = 0

function fail({ error, reject }: OpenCall, message: string): void {
  const frames = String(error.stack).slice(error.name.length)
  error.message = message
  error.stack = `${error.name}: ${message}${frames}`
  reject(error)
}

function callTool(name: string, args: unknown): Promise<unknown> {
  const error = new ToolCallError(name, '')
  // V8 writes the stack's first line when it is first read.
  void error.stack
  return new Promise((resolve, reject) => {
    const open = { resolve, reject, error }
    const cell = callingCell()
    if (!cell || cell.interrupted) {
      if (cell) abandoned.add(error)
      // After a timer, or a loop that retries would never let the next cell in.
      setTimeout(fail, 1, open, `${name} was not called: the cell that started this code has ended`)
      return
    }
    try {
      const json = strictJson(args, 'arguments')
      if (!json?.startsWith('{')) throw new TypeError('they must be one object, as in { name: value }')
      send({ type: 'call', cell: cell.id, call: ++lastCall, name, arguments: JSON.parse(json) })
      openCalls.set(lastCall, open)
    } catch (problem) {
      fail(open, `${name} was not called, because its arguments cannot be sent as JSON: ${briefly(problem)}`)
    }
  })
}

/** The same function for as long as the kernel lives, whatever the catalogue says by then. */
export function toolFunction(name: string): Tool {
  let tool = functions.get(name)
  if (!tool) {
    tool = Object.defineProperty((args: unknown = {}) => callTool(name, args), 'name', { value: name })
    functions.set(name, tool)
    names.set(tool, name)
  }
  return tool
}

export const harness = Object.freeze({
  delegate: (prompt: string): Promise<unknown> => callTool(DELEGATE, { prompt }),
  expose: (port: number): Promise<unknown> => callTool(EXPOSE, { port }),
})

export function toolNameOf(value: object): string | undefined {
  return names.get(value)
}

/** Defines rather than assigns: a tool may be called `__proto__`. */
function bind(group: Group, name: string, value: unknown, enumerable: boolean): void {
  Object.defineProperty(group, name, { value, enumerable, configurable: true, writable: true })
}

const mcp: Group = {}
const servers = new Map<string, Group>()

export function setCatalogue(catalogue: BoundTool[]): void {
  // Emptied in place, so that a group which a cell has kept stays current.
  for (const group of [tools, mcp, ...servers.values()]) {
    for (const name of Object.getOwnPropertyNames(group)) delete group[name]
  }
  for (const { name, doc, mcp: place } of catalogue) {
    const tool = toolFunction(name)
    Object.defineProperty(tool, 'description', { value: doc, configurable: true })
    bind(tools, name, tool, !place)
    if (!place) continue
    const server = serverGroup(place.server)
    if (!Object.hasOwn(server, place.rawTool)) bind(server, place.rawTool, tool, false)
    if (!Object.hasOwn(mcp, place.rawServer)) bind(mcp, place.rawServer, server, false)
    bind(server, place.tool, tool, true)
    bind(mcp, place.server, server, true)
  }
  if (catalogue.some(tool => tool.mcp)) bind(tools, 'mcp', mcp, true)
}

/** The group of one MCP server, or of all of them. */
export function serverGroup(server?: string): Group {
  if (server === undefined) return mcp
  if (!servers.has(server)) servers.set(server, {})
  return servers.get(server)!
}

export function serverNames(): string[] {
  return [...servers.keys()]
}

/** The result keeps its type as far as it can: a string with a property has to be a String object. */
function withFiles(value: unknown, files: EmbeddedFile[]): object {
  const embedded = files.map(file => ('blob' in file ? { ...file, blob: Buffer.from(file.blob, 'base64') } : file))
  const holder: Group = Object(value)
  if (!Object.hasOwn(holder, 'embedded')) bind(holder, 'embedded', embedded, false)
  return holder
}

export function settleCall(reply: Request<'reply'>): void {
  const { call, value, error, summary, embedded } = reply
  const open = openCalls.get(call)
  if (!open) return
  openCalls.delete(call)
  if (summary && typeof value === 'object' && value) summaries.set(value, { text: summary, json: stringify(value) })
  if (error === undefined) open.resolve(embedded ? withFiles(value, embedded) : value)
  else fail(open, error)
}

/** The short form of a long result that a tool gave this cell, unless the cell has changed that result. */
export function summaryOf(value: unknown): string | undefined {
  const summary = summaries.get(value as object)
  try {
    return summary && summary.json === stringify(value) ? summary.text : undefined
  } catch {
    return undefined
  }
}

/** At the end of a cell. */
export function endCalls(): void {
  for (const open of openCalls.values()) {
    abandoned.add(open.error)
    fail(open, `the cell ended before ${open.error.toolName} answered; await the call`)
  }
  openCalls.clear()
  summaries = new WeakMap()
}

export function isAbandonedCall(thrown: unknown): boolean {
  return abandoned.has(thrown as object)
}
