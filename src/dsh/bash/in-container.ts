// Runs one command of dsh's `bash` tool in the agent's container.
import type { Agent } from '@deepseek-ai/dsh-agent'
import { Command, type CommandPlace, type StreamName } from '../../core/command.ts'
import { conversationOf, findForking } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { whereToRun } from '../tools/working-directory.ts'
import { isSubagent } from '../versions/index.ts'
import type { ShellRequest, ShellWork } from '../versions/shell.ts'

/** As dsh sets them on the host. */
const NO_TERMINAL = { NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }
/** dsh's other variables name paths of the host, or come from plugins, which may put a secret there. */
const PASSED_VARIABLES = new Set(['DSH_SHELL', 'DSH_SESSION_ID'])
/** From 1 on. The host may be a Mac, whose numbers differ. */
const LINUX_SIGNALS = (
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT ' +
  'CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS'
).split(' ')

export function startCommand(plugin: PluginInstance, agent: Agent, request: ShellRequest, isDirect: boolean): Command {
  const { command: script, workdir, variables, ...rest } = request
  const passed = Object.entries(variables).filter(([name]) => PASSED_VARIABLES.has(name))
  const environment = { ...NO_TERMINAL, ...Object.fromEntries(passed) }
  // The model may never read the output of a call that a cell or a program has made.
  const readsNotes = isDirect && !isSubagent(agent)
  const takeNotes = async () => (readsNotes && (await findForking(agent)?.takeNotes())) || []
  const command = Command.start(findPlace(plugin, agent, workdir), {
    ...rest,
    script,
    environment,
    takeNotes,
    isNested: !isDirect,
  })
  void command.result.then(() => findForking(agent)?.cellEnded())
  return command
}

async function findPlace(plugin: PluginInstance, agent: Agent, workdir: string): Promise<CommandPlace> {
  const conversation = await conversationOf(plugin, agent)
  await findForking(agent)?.beforeCell()
  // dsh resolves `workdir` from the agent's working directory, which a mount may show at another path.
  const onHost = plugin.dsh.workingDirectory(agent)
  if (!onHost || !`${workdir}/`.startsWith(`${onHost}/`)) return { conversation, directory: workdir }
  const { directory = onHost } = await whereToRun(plugin, conversation, agent)
  return { conversation, directory: directory + workdir.slice(onHost.length) }
}

export function asShellWork(command: Command): ShellWork {
  const reader = (name: StreamName) => ({
    readFrom(offset: number) {
      const read = command.output[name].readFrom(offset)
      const spillPath = command.spillFiles[name]
      return { ...read, ...(spillPath && command.output[name].isCut && { spillPath }) }
    },
  })
  return {
    stdout: reader('stdout'),
    stderr: reader('stderr'),
    kill: () => command.cancel(),
    done: command.result.then(({ exitCode, signal, stopped, error }) => ({
      exitCode: exitCode ?? null,
      signal: signal ? `SIG${LINUX_SIGNALS[signal - 1] ?? signal}` : null,
      timedOut: stopped === 'timeout',
      aborted: stopped === 'cancelled',
      error,
    })),
  }
}
