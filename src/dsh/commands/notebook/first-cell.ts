// The cell that supplies `__dsh__`. Its modules and the tools' answers are packed, so no logged text is ever code.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { deflate } from 'node:zlib'
import { packageRoot } from '../../../runtime/payload.ts'
import type { KeptAnswers } from '../../session-log/kept-answers.ts'
import type { LoggedCell } from '../../session-log/logged-cells.ts'

/** Under image/python. Each imports only those before it. */
const MODULES = [
  ...['__init__', 'arguments', 'awaiting', 'embedded'].map(name => `kernelbox/${name}`),
  ...['__init__', 'answers', 'background', 'modules', 'nested_loop', 'shells', 'setup'].map(
    name => `dsh_notebook/${name}`,
  ),
]
const FAILURE = /^Error: (?!the cell ended before this call did$)/

export type AnsweredCell = { id: string; source: string } & KeptAnswers

export async function firstCellSource(cells: AnsweredCell[], tools: string[]): Promise<string> {
  const read = (path: string) => readFile(join(packageRoot(), 'image/python', `${path}.py`), 'utf8')
  const modules = await Promise.all(
    MODULES.map(async path => [path.replace('/__init__', '').replace('/', '.'), await read(path)]),
  )
  const packed = await promisify(deflate)(JSON.stringify([Object.fromEntries(modules), cells, tools]))
  const loader = (await read('dsh_notebook/first_cell')).replace(/ +# noqa.*/, '')
  return `${loader}\n\n_supply_dsh("${packed.toString('base64')}")\ndel _supply_dsh`
}

/** Where nothing was kept, the log still has each call, and the message of one that failed. */
export function answersOf({ firstCallId = '', subCalls }: LoggedCell, kept: Map<string, KeptAnswers>): KeptAnswers {
  const found = kept.get(firstCallId)
  if (found) return found
  const calls = subCalls
    .filter(({ depth }) => depth === 0)
    .map(({ name, arguments: args, error = '' }, rank) => ({
      name,
      arguments: { ...Object(args) },
      rank,
      ...(FAILURE.test(error) && { error: error.replace(FAILURE, '') }),
    }))
  return { calls, complete: calls.every(call => 'error' in call) }
}
