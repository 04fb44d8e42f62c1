// What image/supervisor/guards.py is asked, and what it answers.
import { z } from 'zod'

/** Paths in the container. */
export interface Question {
  masks: string[]
  binds: string[]
  readOnly: string[]
}

const texts = z.array(z.string())
const fields = z.record(z.string(), z.string())

export const observationSchema = z.object({
  /** The masks and binds that are not mount points. */
  unmounted: texts,
  /** For each mask that is not empty, the names in it or its size. */
  contents: z.record(z.string(), z.union([texts, z.number()])),
  /** The root if it is writable, and the writable mounts at or below the read-only paths. */
  writable: texts,
  /** The text of the files with limits, for each cgroup that applies to the container and that it can see. */
  cgroups: z.array(fields),
  /** From /proc/self/status. */
  process: fields,
  /** From /proc/meminfo, in KiB. */
  memory: fields,
  /** Without the loopback interface. */
  interfaces: z.array(z.object({ name: z.string(), up: z.boolean() })),
  /** The release and the version, as `uname` gives them. */
  kernel: z.string(),
  /** The names in /dev and /dev/dri. */
  devices: texts,
})

export type Observation = z.output<typeof observationSchema>

/** gVisor has always given this date for its kernel. Its later releases also name themselves. */
export function isGvisor({ kernel }: Observation): boolean {
  return /-gvisor |#1 SMP Sun Jan 10 15:06:54 PST 2016$/.test(kernel)
}
