import { run } from './install.ts'
import { scratchFolder } from './kernel.ts'
import { nodeAsOrdinaryUser } from './ordinary-user.ts'

export { GID, UID } from './ordinary-user.ts'

/** Runs Node as the ordinary user, in a home that goes when the test ends. */
export async function runAsOtherUser(args: (checkout: string) => string[]) {
  const [program, programArgs, options] = nodeAsOrdinaryUser(scratchFolder(), args)
  const { stdout } = await run(program, programArgs, options)
  return { stdout, home: options.cwd }
}
