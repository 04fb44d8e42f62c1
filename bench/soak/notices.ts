// Reads the product's notices as a model must: from their words alone.
import type { CellResult } from '../../src/output/types.ts'
import { demand } from './findings.ts'
import { PYTHON, VARIABLES } from './holders.ts'
import { variableOf } from './state.ts'

export interface RestartNotice {
  /** The cell whose variables came back. Absent if none did. */
  asOf?: number
  /** What it says of a name, if anything. */
  fateOf(name: string): 'restored' | 'lost' | undefined
  /** Variables that date from before that cell. */
  earlier: { name: string; cell: number }[]
  admitsOlder: boolean
  split: string[]
}

export interface UndoNotice {
  asOf: number
  /** The variables that it could not put back. */
  unsure: string[]
  split: string[]
}

/** The end of a background cell, as the next result tells it. */
export interface MergeNotice {
  /** Empty if the host was killed before it had stored the cell's title. */
  mark: string
  /** The cell that it counts as. Absent if nothing was loaded. */
  count?: number
  failed: boolean
  taken: string[]
  clashes: { name: string; spare: string }[]
  lost: string[]
}

/** Those that the model follows. */
function namesIn(list = ''): string[] {
  const words = list.replace(/\(.*?\)/g, '').split(/\W+/)
  return words.filter(word => VARIABLES.includes(variableOf(word)))
}

/** The variables of which this list has a part: the variable or a companion, but not all of them. */
function splitBy(list: string): string[] {
  const words = list.replace(/\(.*?\)/g, '').split(/\W+/)
  return VARIABLES.filter(name => {
    const group = [name, ...(PYTHON[name].companions?.names ?? [])]
    return group.some(each => words.includes(each)) && !group.every(each => words.includes(each))
  })
}

function copiedApart(notice: string): string[] {
  return [...notice.matchAll(/; ([^;]+) came back as separate copies/g)].flatMap(([, list]) => namesIn(list))
}

export function readRestart(notice: string): RestartNotice {
  const [, asOf, restored = ''] = /; restored as of cell (\d+): ([^;\]]+)/.exec(notice) ?? []
  demand(asOf || notice.includes('every earlier binding is gone'), 'the notice does not say what was restored')
  const lost = /; lost(?: \d+)?: (.*?\)(?:, …)?)[;\]]/.exec(notice)?.[1] ?? ''
  const fateOf = (name: string) => {
    if (namesIn(restored).includes(name)) return 'restored'
    if (namesIn(lost).includes(name)) return 'lost'
    // A long list ends in a count. There are too few names for both to be long.
    if (/ and \d+ more/.test(restored)) return 'restored'
    return / and \d+ more/.test(lost) ? 'lost' : undefined
  }
  const older = [...notice.matchAll(/; (\w+) is as of cell (\d+)/g)]
  const earlier = older.flatMap(([, word, cell]) => namesIn(word).map(name => ({ name, cell: Number(cell) })))
  const ofOneCell = [...Map.groupBy(older, ([, , cell]) => cell).values()].map(all =>
    all.map(([, word]) => word).join(),
  )
  const split = [...[lost, ...ofOneCell].flatMap(splitBy), ...copiedApart(notice)]
  const admitsOlder = notice.includes('older than the last cell')
  return { asOf: asOf ? Number(asOf) : undefined, fateOf, earlier, admitsOlder, split }
}

export function readUndo(notice: string): UndoNotice {
  const moment = /as they were (?:after cell (\d+)|before the first cell)/.exec(notice)
  demand(moment, 'the undo does not say where it went')
  const unsure = /; (left as they are|lost|\w+ is as of).*/.exec(notice)?.[0] ?? ''
  return { asOf: Number(moment[1] ?? 0), unsure: namesIn(unsure), split: [...splitBy(unsure), ...copiedApart(notice)] }
}

export function readMerges({ notes, arrivals = [] }: CellResult): MergeNotice[] {
  const told = notes.filter(note => /^(The|A) background cell .*has ended/.test(note))
  demand(told.length === arrivals.length, 'its notes and its arrivals differ')
  return told.map((note, index) => {
    const after = (words: string) => namesIn(note.split(words)[1]?.split('.')[0])
    const spares = after("The background cell's are in ")
    return {
      mark: /^The background cell "(.*?)"/.exec(note)?.[1] ?? '',
      count: arrivals[index]!.count,
      failed: note.includes('none of its variables came back'),
      taken: after('added before this cell ran: '),
      clashes: spares.map(spare => ({ name: variableOf(spare), spare })),
      lost: after('These did not come back: '),
    }
  })
}
