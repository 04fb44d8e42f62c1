import { readFile } from 'node:fs/promises'

/** A file of guest/, which holds what the commands run inside the container. */
export function guestSource(name: string): Promise<string> {
  return readFile(new URL(`guest/${name}`, import.meta.url), 'utf8')
}

/** A cell that calls the file's `main`. A JSON list of strings is also a Python one. */
export async function guestCell(name: string, ...args: string[]): Promise<string> {
  return `${await guestSource(name)}\nmain(*${JSON.stringify(args)})`
}
