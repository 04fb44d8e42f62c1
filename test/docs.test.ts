import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { pluginConfigSchema } from '../src/config.ts'
import { TRANSITIONS } from '../src/core/shell-state.ts'
import { ROOT } from './support/install.ts'

const pages = globSync(['README.md', 'docs/*.md'], { cwd: ROOT })
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8')

test('the configuration page has every key with its default, and no other', () => {
  const rows = [...read('docs/configuration.md').matchAll(/^\| `([a-z]\w*)` \| (?:`(.*?)` )?\|/gm)]
  const documented = Object.fromEntries(rows.map(([, key, value]) => [key, value && JSON.parse(value)]))
  expect(rows.map(([, key]) => key).sort()).toEqual(Object.keys(pluginConfigSchema.shape).sort())
  expect(documented).toEqual(pluginConfigSchema.parse({}))
})

test('every config in the manual is valid', () => {
  const blocks = pages.flatMap(page => [...read(page).matchAll(/^```yaml\n(- id: kernelbox\n[^`]*)```/gm)])
  expect(blocks.length).toBeGreaterThan(2)
  for (const [, block] of blocks) expect(pluginConfigSchema.safeParse(parse(block!)[0].config).error).toBeUndefined()
})

test('the README lists every page, and every link leads to a file', () => {
  const links = (page: string) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target!))
  expect(pages.flatMap(links).filter(target => !existsSync(join(ROOT, target)))).toEqual([])
  expect(['README.md', ...links('README.md')]).toEqual(expect.arrayContaining(pages))
})

test('every link to a heading finds it', () => {
  // As GitHub makes them.
  const anchors = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap(page =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)]
      .filter(([, file, anchor]) => !anchors(file ? join(dirname(page), file) : page).includes(anchor!))
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})

test("the diagram of a shell's states has every transition, and no other", () => {
  const drawn = [...read('docs/architecture.md').matchAll(/^ +(\w+) --> (\w+)/gm)].map(
    ([, from, to]) => `${from} ${to}`,
  )
  const real = Object.entries(TRANSITIONS).flatMap(([from, targets]) => targets.map(to => `${from} ${to}`))
  expect(drawn.sort()).toEqual(real.sort())
})
