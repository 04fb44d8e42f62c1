// Runs the cell of one call for an agent, and adds the notes that only dsh's side can give.
import type { z } from 'zod'
import type { Execution, FollowOptions } from '../../core/execution.ts'
import type { CellRequest } from '../../core/types.ts'
import { ignore, unlessAborted } from '../../support/waiting.ts'
import { type Catalogues, CODE_TOOL } from '../bridge/catalogues.ts'
import { CellBridge } from '../bridge/cell-bridge.ts'
import { missedInContainer, twoSides } from '../bridge/two-sides.ts'
import { isWaitingForUs } from '../bridge/waits.ts'
import { showLive } from '../card/live-cells.ts'
import { conversationOf, findForking } from '../conversations.ts'
import type { PluginInstance } from '../plugin-instance.ts'
import { dialNotes, portNotes } from '../ports/notes.ts'
import { isCalledByCell } from '../versions/index.ts'
import { startJob } from './background-job.ts'
import { type Call, type CallResult, type CellArguments, type CellTool, textOf } from './types.ts'
import { whereToRun } from './working-directory.ts'

const CIRCULAR = 'A cell of that session is waiting for this call, so it could never start. Use another session.'

export async function runCall<Args extends CellArguments>(
  plugin: PluginInstance,
  catalogues: Catalogues,
  tool: CellTool<Args>,
  args: z.output<Args>,
  call: Call,
): Promise<CallResult> {
  const { agent, exec } = call
  const conversation = await conversationOf(plugin, agent)
  const target = tool.target(args, conversation, agent)
  const shell = typeof target === 'string' ? undefined : target
  if (shell && isWaitingForUs(shell)) throw new Error(CIRCULAR)
  const catalogue = catalogues.of(agent, exec)
  const tools = tool.name === CODE_TOOL ? catalogue.withoutCodeTool : catalogue.tools
  const bridge = new CellBridge(plugin, { agent, exec, shell, tools, unwrappings: catalogue.unwrappings })
  let executionId: string | undefined
  const onStart = (execution: Execution) => {
    executionId = execution.id
    execution.outputs.keepFullText()
    showLive(agent, exec, execution)
  }

  function run(request: CellRequest & FollowOptions): Promise<CallResult> {
    const whole = { ...request, bridge, onStart, isNested: isCalledByCell(exec) }
    return typeof target === 'string' ? conversation.runOnce(target, whole) : target.run(whole)
  }

  function runInBackground(request: CellRequest): CallResult {
    shell?.checkBackground()
    const title = tool.title(args)
    return startJob(plugin, call, {
      title,
      hasShell: !!shell,
      async run(options) {
        const result = await run({ ...request, ...options, background: { title } })
        const ofDials = dialNotes(plugin, { conversation, code: request.code, result })
        return { ...result, executionId, notes: [...result.notes, ...ofDials] }
      },
      render: result => textOf(tool.answer(result)),
    })
  }

  return conversation.calls.run(exec.signal, async signal => {
    const { directory, takeNotes } = await whereToRun(plugin, conversation, agent)
    const request = { ...tool.request(args), directory }
    const forking = findForking(agent)
    // A call that is cancelled meanwhile runs no cell, and its result says so.
    if (forking) await unlessAborted(signal, forking.beforeCell()).catch(ignore)
    if (shell && request.reset) forking?.willReset(shell)
    const result =
      args.background && request.code.trim() && !signal.aborted
        ? runInBackground(request)
        : await run({ ...request, signal }).finally(() => bridge.close())
    forking?.cellEnded()
    const isFirstHand = !isCalledByCell(exec)
    const ofFork = isFirstHand && agent.id === conversation.id && !signal.aborted ? await forking?.takeNotes(exec) : []
    const hasOtherTools = plugin.mode === 'both' || tools.length > 0
    if (hasOtherTools && missedInContainer(plugin, agent, result)) bridge.notes.add(twoSides(plugin))
    const ofPorts = isFirstHand ? portNotes(plugin, { conversation, code: request.code, result }) : []
    return {
      ...result,
      notes: [...(ofFork ?? []), ...(isFirstHand ? takeNotes() : []), ...result.notes, ...bridge.notes, ...ofPorts],
    }
  })
}
