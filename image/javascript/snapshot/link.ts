import { randomUUID } from 'node:crypto'
import type { LinkAnswer } from '../protocol.ts'

const listeners = new Map<string, (answer: LinkAnswer) => void>()

export function openLink(listener: (answer: LinkAnswer) => void): string {
  const link = randomUUID()
  listeners.set(link, listener)
  return link
}

export function closeLink(link: string): void {
  listeners.delete(link)
}

export function answerLink(answer: LinkAnswer): void {
  listeners.get(answer.link)?.(answer)
}
