import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../support/install.ts'

const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8')

test("the manual's snippets are the examples, which the install tests run", () => {
  const snippets = [...read('docs/library.md').matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code)
  const examples = readdirSync(join(ROOT, 'examples/library')).map(name => read('examples/library', name))
  expect(snippets.toSorted()).toEqual(examples.toSorted())
})
