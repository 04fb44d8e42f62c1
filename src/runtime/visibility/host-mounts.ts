import { readFile } from 'node:fs/promises'

/** Where this machine has mounted a file system that can be written to. Elsewhere than on Linux, the engine is in a VM. */
export async function writableMountPoints(): Promise<string[]> {
  if (process.platform !== 'linux') return []
  const writable = new Map<string, boolean>()
  for (const line of (await readFile('/proc/self/mountinfo', 'utf8')).trim().split('\n')) {
    const [, , , , escaped = '', options = ''] = line.split(' ')
    const path = escaped.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
    writable.set(path, options.startsWith('rw') && !line.includes(' - autofs '))
  }
  return [...writable].flatMap(([path, isWritable]) => (isWritable ? path : []))
}
