import { buffer } from 'node:stream/consumers'
import type { Header } from 'tar-stream'

type Entry = Partial<Header> & { name: string; content?: Buffer }

export async function tar(entries: Entry[]): Promise<Buffer> {
  const archive = (await import('tar-stream')).pack()
  for (const { content, ...header } of entries) archive.entry(header, content ?? Buffer.alloc(0))
  archive.finalize()
  return buffer(archive)
}
