// The constants of docs/protocol.md. The JavaScript kernel bundles this file, so it imports nothing.

export const PROTOCOL_VERSION = 1
export const MAX_FRAME_BYTES = 16 * 2 ** 20
export const MAX_CHUNK_BYTES = 2 ** 20
/** How many chunks a kernel may have unacknowledged, and how many fetches unanswered. */
export const CHUNK_WINDOW = 8
export const MAX_WAITING_TRANSFERS = 32
export const MAX_TUNNEL_PIECE_BYTES = 256 * 2 ** 10
/** Of the end of each output stream of a command. */
export const MAX_KEPT_COMMAND_BYTES = 4 * 2 ** 20
export const MAX_LISTED_PORTS = 64
export const MAX_CHUNKS = 200_000
export const MAX_NAMES = 50_000
export const MAX_NOTES = 100
export const MAX_CELLS_IN_KERNEL = 10_000
export const MAX_JSON_DEPTH = 100
/** From this size, a background cell gets a copy of a variable only if its code can reach it. */
export const LARGE_PART_BYTES = 16 * 2 ** 20
/** The name in a `call` frame that asks for a subagent's answer. */
export const DELEGATE = '__dsh__.delegate'
/** The name in a `call` frame that asks for the URL of a port. */
export const EXPOSE = '__dsh__.expose'

/** Deeper JSON would overflow the stack of the code that serialises it next. */
export function isTooDeep(value: unknown, levelsLeft = MAX_JSON_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levelsLeft === 0 || Object.values(value).some(each => isTooDeep(each, levelsLeft - 1))
}
