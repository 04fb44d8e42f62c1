import type { Language } from '../../src/languages/names.ts'
import { DIALECTS, PLAIN, RICH, type Twist, type Variable, VARIABLES } from './dialects.ts'
import type { Random } from './random.ts'

/** A file in the conversation's workspace. Each cell appends its mark first, whatever the product then reports. */
export const JOURNAL = 'journal'
/** `<conversation.agent#cell>`, in all that a cell prints, sends or returns. */
export const MARK = /<(c\d+\.\w+)#\d+>/g

/** Without an amount, it deletes the variable. */
export interface Step {
  name: Variable
  amount?: number
}

/** A cell, and all that it does if nothing stops it. */
export interface Script {
  mark: string
  code: string
  steps: Step[]
  /** What it prints after the line that shows its variables. */
  stdout: string
  stderr: string
  /** The texts that it passes to `echo`. Its value is the answers. */
  calls: string[]
  twist?: Twist
}

export interface Outline {
  mark: string
  language: Language
  /** `shedding` deletes the rich variables, and so changes the way of saving. */
  style: 'plain' | 'rich' | 'shedding'
  twist?: Twist
}

/** What a cell prints just before its twist. */
export function cue(mark: string): string {
  return `${mark} now`
}

export function writeScript({ mark, language, style, twist }: Outline, random: Random): Script {
  const dialect = DIALECTS[language]
  const { holders } = dialect
  const numbered = (most: number, word: string) =>
    Array.from({ length: random.between(0, most) }, (_, index) => `${mark} ${word} ${index}`)
  const changed = ['total' as const, random.pick(style === 'rich' ? VARIABLES : PLAIN)!]
  const steps: Step[] = [
    ...changed.map(name => ({ name, amount: random.between(1, 1_000_000) })),
    ...(style === 'shedding' ? RICH.map(name => ({ name })) : []),
  ]
  const [lines, warnings, calls] = [numbered(3, '漢'), numbered(1, 'warning'), numbered(3, 'call')]
  if (twist) lines.push(cue(mark))
  const code = [
    dialect.append(JOURNAL, mark),
    dialect.print(mark, ...VARIABLES.map(name => dialect.readIfBound(name, holders[name].read))),
    ...dialect.opening,
    ...steps.flatMap(({ name, amount }) => [
      amount ? dialect.addOrBind(name, holders[name].add(amount), holders[name].make(amount)) : dialect.remove(name),
      ...(random.oneIn(4) ? [dialect.sleep(random.between(0, 60))] : []),
    ]),
    ...warnings.map(text => dialect.warn(text)),
    ...lines.map(text => dialect.print(text)),
    twist ? dialect.twists[twist] : dialect.gather(calls),
  ].join('\n')
  const printed = (texts: string[]) => texts.map(text => `${text}\n`).join('')
  return { mark, code, steps, stdout: printed(lines), stderr: printed(warnings), calls: twist ? [] : calls, twist }
}
