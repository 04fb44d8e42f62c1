// Why an interpreter ended, in words that can follow "because".
import { constants } from 'node:os'
import type { KernelConfig } from '../config.ts'
import type { Ending } from '../runtime/types.ts'
import type { Frame } from './protocol.ts'

export function outOfMemory({ memoryMb }: KernelConfig): string {
  return `ran out of memory (the limit is ${memoryMb} MB, set by memoryMb)`
}

export function kernelCause(exit: Frame<'exit'>, config: KernelConfig): string {
  if (exit.problem) return exit.problem
  if (exit.outOfMemory) return `the kernel ${outOfMemory(config)}`
  if (exit.signal === undefined) return `the kernel exited with code ${exit.code}`
  const name = Object.entries(constants.signals).find(([, number]) => number === exit.signal)?.[0]
  return `the kernel was killed by ${name ?? `signal ${exit.signal}`}`
}

export function containerCause({ outOfMemory: starved, problem, exitCode }: Ending, config: KernelConfig): string {
  if (starved) return `the container ${outOfMemory(config)}`
  const clause = problem?.replace(/\.$/, '').replace(/^The /, 'the ')
  if (clause) return clause.startsWith('the container') ? clause : `the container ended: ${clause}`
  const manner = exitCode === 137 ? 'was killed' : 'ended'
  return `the container ${manner}${exitCode === undefined ? '' : ` (exit code ${exitCode})`}`
}
