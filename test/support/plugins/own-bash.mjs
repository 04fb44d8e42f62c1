// Stands for a later dsh whose `bash` does not use the shell service, and for a shell tool under another name.
import { execFileSync } from 'node:child_process'

export const inject = ['tools']

export function apply(ctx) {
  for (const name of ['bash', 'pwsh']) {
    ctx.tools.register({
      name,
      description: 'Runs a command.',
      parameters: { type: 'object', properties: { command: { type: 'string' }, description: { type: 'string' } } },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: async ({ command }) => execFileSync('bash', ['-c', command], { encoding: 'utf8' }),
    })
  }
}
