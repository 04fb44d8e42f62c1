import { openKernel } from 'dsh-kernelbox/library'

const kernel = await openKernel()
try {
  await kernel.run('import numpy as np\nsquares = np.arange(5) ** 2')
  const { status, value } = await kernel.run('int(squares.sum())')
  console.log(status, value) // ok 30
} finally {
  await kernel.close()
}
