import { expect, test } from 'vitest'
import { settle, World } from './world.ts'

const markdown = (source: string) => ({ rich: { mediaType: 'text/markdown' as const, source }, text: source })

test('a live reader learns of updates and of clear_output', async () => {
  const world = new World()
  const { outputs } = await world.shell().start('wait')
  world.cell.send({ type: 'display', ...markdown('old'), id: 'a' })
  world.cell.print('text')
  await settle()
  const seen = () => outputs.current().map(({ id, read }) => ({ id, ...read() }))
  const first = seen()
  expect(first).toMatchObject([{ source: 'old' }, { text: 'text' }])
  world.cell.send({ type: 'display', ...markdown('new'), id: 'a', update: true })
  world.cell.send({ type: 'clear', wait: true })
  await settle()
  expect(seen()).toMatchObject([{ source: 'new', id: expect.toSatisfy(id => id !== first[0]!.id) }, first[1]])

  world.cell.print('next')
  await settle()
  expect(seen()).toMatchObject([{ text: 'next' }])
})

test('a kernel that ignores the limits cannot make the outputs grow', async () => {
  const world = new World()
  const { result } = await world.shell().start('wait')
  for (let round = 0; round < 2000; round++) {
    world.cell.print(`${round}\n`)
    world.cell.send({ type: 'display', ...markdown('m') })
    world.cell.send({ type: 'figure', mediaType: 'image/png', data: 'AQI=', id: 'a', update: round % 3 === 0 })
    world.cell.send({ type: 'withdraw', figure: 0 })
  }
  world.cell.finish()
  expect((await result).outputs.length).toBeLessThan(400)
})

test('the full text of a flood is its two ends', async () => {
  const world = new World()
  const { outputs, result } = world.shell().shell.execute({ code: 'wait', value: 'repr' })
  outputs.keepFullText()
  await settle()
  for (const letter of 'abcdefghijklmn') world.cell.print(letter.repeat(2 ** 20))
  world.cell.finish()
  const squeezed = (await result).fullOutput!.replace(/([a-n])\1{1023}/g, '$1').replace(/(.)\1{1023}/g, '$1')
  expect(squeezed).toBe(`abcd\n[… ${6 * 2 ** 20} characters left out …]\nklmn`)
})
