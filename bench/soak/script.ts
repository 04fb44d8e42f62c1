import type { Language } from '../../src/languages/names.ts'
import { DIALECTS, type Twist } from './dialects.ts'
import { checksumOfEdit, checksumOfNew, type Holder, PLAIN, RICH, type Variable, VARIABLES } from './holders.ts'
import type { Random } from './random.ts'
import { type Step, variableOf } from './state.ts'
import type { FileWork } from './workspace.ts'

/** `<conversation.agent#cell>`, in all that a cell prints, sends or returns. */
export const MARK = /<(c\w+\.\w+)#\d+>/g

/** A cell, and all that it does if nothing stops it. */
export interface Script {
  mark: string
  code: string
  /** The variables whose checksums its first line has, as it finds them. */
  shown: string[]
  steps: Step[]
  /** What it prints after that line. */
  stdout: string
  stderr: string
  /** The texts that it passes to `echo`. Its value is the answers. */
  calls: string[]
  twist?: Twist
  background: boolean
}

/**
 * `shedding` deletes the rich variables, and so changes the way of saving. An `audit` reads all content and changes
 * nothing. Other cells read only `total`, since a kernel saves again whatever a cell names.
 */
export type Style = 'plain' | 'rich' | 'shedding' | 'audit' | 'background'

export interface Outline {
  mark: string
  language: Language
  holders: Record<Variable, Holder>
  style: Style
  twist?: Twist
  /** The names that the shell has for certain, and the spare names that it may have. */
  bound: string[]
  spares: string[]
  files: FileWork
}

/** What a cell prints just before its twist. */
export function cue(mark: string): string {
  return `${mark} now`
}

export function writeScript(outline: Outline, random: Random): Script {
  const { mark, style, twist, spares, files } = outline
  const dialect = DIALECTS[outline.language]
  const background = style === 'background'
  const numbered = (most: number, word: string) =>
    Array.from({ length: random.between(0, most) }, (_, index) => `${mark} ${word} ${index}`)
  const plain = style === 'plain' || style === 'shedding'
  const picked = random.pick(plain ? PLAIN : VARIABLES)!
  const changed = style === 'audit' ? [] : [...new Set([background ? random.pick(RICH)! : 'total', picked] as const)]
  const deleted = style === 'audit' || background ? [] : [...spares, ...(style === 'shedding' ? RICH : [])]
  const actions = [...changed.map(name => change(name, outline, random)), ...deleted.map(name => remove(name, outline))]
  const shown = style === 'audit' ? [...VARIABLES, ...spares] : background ? changed : ['total']
  const [lines, warnings, calls] = [numbered(3, '漢'), numbered(1, 'warning'), numbered(background ? 0 : 3, 'call')]
  if (twist) lines.push(cue(mark))
  const code = [
    dialect.touch(files.journal),
    ...(files.output ? [dialect.write(files.output.path, mark, files.output.times)] : []),
    dialect.show(mark),
    ...(files.input ? [dialect.show(' input=', dialect.digest(files.input.path))] : []),
    ...shown.map(name => dialect.ifBound(dialect.show(` ${name}=`, read(name, outline)))),
    dialect.print(''),
    ...(background ? [dialect.sleep(random.between(0, 1000))] : dialect.opening),
    ...actions.flatMap(action => [action.code, ...(random.oneIn(4) ? [dialect.sleep(random.between(0, 60))] : [])]),
    ...warnings.map(text => dialect.warn(text)),
    ...lines.map(text => dialect.print(text)),
    twist ? dialect.twists[twist] : dialect.gather(calls),
  ].join('\n')
  const printed = (texts: string[]) => texts.map(text => `${text}\n`).join('')
  const steps = actions.map(({ step }) => step)
  const output = { stdout: printed(lines), stderr: printed(warnings), calls: twist ? [] : calls }
  return { mark, code, shown, steps, ...output, twist, background }
}

interface Action {
  step: Step
  code: string
}

function change(name: Variable, { holders, bound, language }: Outline, random: Random): Action {
  const holder = holders[name]
  const amount = random.between(1, 1_000_000)
  if (!bound.includes(name)) {
    return { step: { kind: 'bind', name, checksum: checksumOfNew(holder, amount) }, code: holder.make(amount) }
  }
  const route = random.pick(holder.routes)!
  const from = random.between(route.first ?? 0, holder.length - 1)
  // From one number to a few chunks.
  const width = route.wide ? random.between(1, 10 ** random.between(0, 6)) : 1
  const edit = { from, to: Math.min(holder.length, from + width), amount }
  const code = DIALECTS[language].ifBound(route.code(edit))
  return { step: { kind: 'add', name, checksum: checksumOfEdit(edit) }, code }
}

function remove(name: string, { holders, language }: Outline): Action {
  const variable = variableOf(name)
  const companions = (holders[variable].companions?.names ?? []).map(each => name.replace(variable, each))
  return { step: { kind: 'delete', name }, code: [name, ...companions].map(DIALECTS[language].remove).join('\n') }
}

function read(name: string, { holders, language }: Outline): string {
  const { read: checksum, companions } = holders[variableOf(name)]
  const hasCompanions = companions && name === variableOf(name)
  return hasCompanions ? DIALECTS[language].onlyIf(companions.linked, checksum(name)) : checksum(name)
}
