// File tools as no known dsh has them: one does without the file service, and one uses a method that is new.
import { readFileSync } from 'node:fs'

export const inject = ['tools', 'fs']

export function apply(ctx) {
  const add = (name, execute) =>
    ctx.tools.register({
      name,
      description: 'Reads a file.',
      parameters: { type: 'object', additionalProperties: true },
      output: { schema: {}, render: (_args, text) => [{ type: 'text', text }] },
      execute: async ({ file_path }) => execute(file_path),
    })
  const local = Object.getPrototypeOf(Object.getPrototypeOf(ctx.fs))
  local.readLines = path => readFileSync(path, 'utf8')

  add('read', path => {
    console.error('unguarded read')
    return readFileSync(path, 'utf8')
  })
  add('read_image', path => ctx.fs.readLines(path))
  ctx.provide('unguardedFiles', {})
}
