import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { exactLine, exactValue } from '../../src/output/exact-text.ts'

test.for([
  ['a no-break space and a line separator', 'a\u00a0b\u2028c', 'a⟦U+00A0⟧b⟦U+2028⟧c'],
  ['letters that look blank', '\u3164\u2800\u{e0041}', '⟦U+3164⟧⟦U+2800⟧⟦U+E0041⟧'],
  ['half of a surrogate pair', '\ud800', '⟦U+D800⟧'],
  ['a pile of accents', `e${'\u0301'.repeat(4)}`, `e${'\u0301'.repeat(3)}⟦U+0301⟧`],
  ['the marks themselves', '▸ ↵ ⟦U+0041⟧', '⟦U+25B8⟧ ⟦U+21B5⟧ ⟦U+27E6⟧U+0041⟦U+27E7⟧'],
  ['the order around Hebrew words', 'cp א ב', 'cp א\u200e ב\u200e'],
  ['ordinary text', 'grep "é\\n"\t文件 🙂', 'grep "é\\n"\t文件 🙂'],
] as const)('%s', ([, text, shown]) => expect(exactLine(text)).toBe(shown))

test('any text can be read back from what is shown', () => {
  const readBack = (shown: string) =>
    shown.replaceAll('\u200e', '').replace(/⟦U\+(\w+)⟧/g, (_, code: string) => String.fromCodePoint(parseInt(code, 16)))
  const property = fc.property(fc.string({ unit: 'binary' }), text => {
    expect(readBack(exactLine(text))).toBe(text)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test('a value shows its ends, its lines and its type', () => {
  const shown = ['1', 1, '', 'a\n\nb\n', { 'k\u202e': ['x\n'] }].map(value => exactValue('v\n', value))
  expect(shown.map(lines => lines.join('|').replace('▸ v⟦U+000A⟧:', ''))).toEqual([
    ' “1”',
    ' 1',
    ' “”',
    '|a↵|↵|b↵',
    String.raw` {"k⟦U+202E⟧":["x\n"]}`,
  ])
})
