import { type Check, skipped } from '../doctor-check.ts'
import { UsageError } from '../exit.ts'
import { MOUNTED } from './routes.ts'
import type { Backend } from './types.ts'

export class ProcessBackend implements Backend {
  readonly authority = 'engine'
  readonly mountsAnyFile = true

  async *checks(): AsyncGenerator<Check> {
    yield {
      name: 'engine',
      status: 'warning',
      detail: '`runtime: process` runs cells on this machine, with no container.',
    }
    yield skipped('image')
  }

  route = async () => MOUNTED
  homes = async () => []
  list = refuse
  buildImage = refuse
}

async function refuse(): Promise<never> {
  throw new UsageError('`runtime: process` has no images or containers.')
}
