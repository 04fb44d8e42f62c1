import { openKernel } from 'dsh-kernelbox/library'

const prices = new Map([['tea', 4]])
const price = {
  description: 'The price of an item.',
  parameters: { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] },
  run({ item }) {
    if (!prices.has(item)) throw new Error(`Nobody sells ${item}.`)
    return prices.get(item)
  },
}

const kernel = await openKernel({ tools: { price } })
try {
  const { value } = await kernel.run('from __dsh__.tools import price\n3 * await price(item="tea")')
  console.log(value) // 12
} finally {
  await kernel.close()
}
