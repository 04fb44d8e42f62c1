/** The JavaScript kernel: one process for one shell. docs/protocol.md describes its descriptors and frames. */
import type { SnapshotLimits } from '../../src/protocol/frames.ts'
import { callingCell, resume } from './cell.ts'
import { listen, send } from './channel.ts'
import { watchChildren } from './children.ts'
import { hideAdditions, RUNTIME } from './compile/instrument.ts'
import { prepareEnvironment } from './environment.ts'
import { sendFetchThroughProxy } from './fetch.ts'
import { makeProbe, watchForInterrupts } from './interrupt/probe.ts'
import { bindImports, cellImport, commonJsGlobals } from './modules.ts'
import { captureOutput, reportStrayErrors } from './output.ts'
import { shortenTimers } from './present.ts'
import { taking } from './project/bindings.ts'
import { Shell } from './shell.ts'
import { Saver } from './snapshot/save.ts'
import { rememberTools, startTracking } from './snapshot/start.ts'
import { answerTransfer } from './snapshot/transfer.ts'
import { harness, setCatalogue, settleCall, ToolCallError, tools } from './tools.ts'
import { hideKernelFrames } from './traceback.ts'
import { installGlobals, shadows } from './variables.ts'

let limits: SnapshotLimits
let shell: Shell

function open(id: string, save: boolean): void {
  shell = new Shell(save ? new Saver(id, limits) : undefined)
  const runtime = { callingCell, resume, bindImports, taking, import: cellImport, shadows, probe: makeProbe(shell) }
  Object.defineProperty(globalThis, RUNTIME, { value: Object.freeze(runtime) })
  installGlobals(Object.assign(commonJsGlobals(), { tools, ToolCallError, __dsh__: harness }))
  watchForInterrupts()
  if (save) startTracking()
  send({ type: 'opened', shell: id })
}

// The supervisor's SIGINT is for kernels that need it.
process.on('SIGINT', () => {})
prepareEnvironment()
captureOutput()
watchChildren()
shortenTimers()
sendFetchThroughProxy()
reportStrayErrors()
hideKernelFrames()
hideAdditions()

listen(frame => {
  switch (frame.type) {
    case 'init':
      limits = frame
      return
    case 'open':
      return open(frame.shell, frame.save)
    case 'tools':
      setCatalogue(frame.tools)
      return rememberTools()
    case 'run':
    case 'restore':
      return shell.submit(frame)
    case 'reply':
      return settleCall(frame)
    case 'interrupt':
      return shell.interrupt(frame.cell)
    case 'accept':
    case 'ack':
    case 'data':
    case 'drop':
      return answerTransfer(frame)
  }
})
