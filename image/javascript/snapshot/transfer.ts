import { randomUUID } from 'node:crypto'
import type { TransferAnswer } from '../../../src/protocol/frames.ts'

const listeners = new Map<string, (answer: TransferAnswer) => void>()

export function openTransfer(listener: (answer: TransferAnswer) => void): string {
  const transfer = randomUUID()
  listeners.set(transfer, listener)
  return transfer
}

export function closeTransfer(transfer: string): void {
  listeners.delete(transfer)
}

export function answerTransfer(answer: TransferAnswer): void {
  listeners.get(answer.transfer)?.(answer)
}
