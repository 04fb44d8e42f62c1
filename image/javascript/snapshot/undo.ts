import type { Part } from '../../../src/protocol/frames.ts'
import { type Group, survey, variables } from './ledger.ts'
import { digestOf } from './pack.ts'
import { isHidden, removeRoot, STATE_ORDER } from './roots.ts'

/** The group that equals this part, if there is one. The digest covers all names of the group. */
function equalGroup({ names, data }: Part, sizes: Map<Group, number>): Group | undefined {
  const group = variables.get(names[0]!)?.group
  if (group?.digest !== digestOf(data) || sizes.get(group) !== names.length) return undefined
  // Loading other keys of `state` changes their order.
  return names.includes(STATE_ORDER) ? undefined : group
}

/** Deletes the variables that differ from the snapshot, and returns the parts to load. */
export function clearForUndo(parts: Part[], leave: string[]): Part[] {
  // A timer may have changed something since the last save.
  const { roots } = survey()
  const sizes = new Map<Group, number>()
  for (const { group } of variables.values()) sizes.set(group, (sizes.get(group) ?? 0) + 1)
  const equal = new Map(parts.map(part => [part, equalGroup(part, sizes)]))
  const kept = new Set(equal.values())
  // An instance must be loaded again if its class is.
  for (let before = 0; before !== kept.size;) {
    before = kept.size
    for (const group of kept) {
      const isKept = (name: string): boolean => variables.has(name) && kept.has(variables.get(name)!.group)
      if (group && ![...group.uses.keys()].every(isKept)) kept.delete(group)
    }
  }

  const left = new Set(leave)
  for (const root of roots) {
    if (kept.has(variables.get(root.name)!.group) || left.has(root.name) || isHidden(root.name)) continue
    removeRoot(root)
    variables.delete(root.name)
  }
  return parts.filter(part => !equal.get(part) || !kept.has(equal.get(part)))
}
