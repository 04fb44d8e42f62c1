import { randomUUID } from 'node:crypto'
import type { TransferAnswer } from '../../../src/protocol/frames.ts'
import type { Received } from '../channel.ts'

const listeners = new Map<string, (answer: Received<TransferAnswer>) => void>()

export function openTransfer(listener: (answer: Received<TransferAnswer>) => void): string {
  const transfer = randomUUID()
  listeners.set(transfer, listener)
  return transfer
}

export function closeTransfer(transfer: string): void {
  listeners.delete(transfer)
}

export function answerTransfer(answer: Received<TransferAnswer>): void {
  listeners.get(answer.transfer)?.(answer)
}
