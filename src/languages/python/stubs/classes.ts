import { compareText, isKeyword, isNameable, quote } from './python.ts'

export const TYPING_NAMES = ['Any', 'Literal', 'NotRequired', 'Protocol', 'TypedDict']
/** Names that mean something else to whoever reads or writes a cell. */
const FAMILIAR_NAMES = ['Exception', 'In', 'Out', 'Path', 'ToolCallError', 'Warning']

export interface TypedDict {
  name: string
  source: string
  uses: TypedDict[]
  /** Greater than that of every class it uses. */
  order: number
}

export interface Entry {
  key: string
  type: string
}

export const optionalUnless = (required: boolean, type: string): string => (required ? type : `NotRequired[${type}]`)

export const dictDisplay = (entries: Entry[]): string =>
  `{${entries.map(({ key, type }) => `${quote(key)}: ${type}`).join(', ')}}`

/** The classes of one catalogue: each name is given once, and each structure defined once. */
export class Classes {
  readonly #taken: Set<string>
  readonly #byStructure = new Map<string, TypedDict>()

  constructor(reserved: string[]) {
    this.#taken = new Set([...reserved, ...TYPING_NAMES, ...FAMILIAR_NAMES])
  }

  /** Takes the short name if it is free, or else the long one, numbered if need be. */
  claim(short: string, long: string = short): string {
    const isFree = (name: string): boolean => name !== '' && !isKeyword(name) && !this.#taken.has(name)
    let name = isFree(short) ? short : long
    for (let number = 2; !isFree(name); number++) name = `${long}${number}`
    this.#taken.add(name)
    return name
  }

  typedDict(entries: Entry[], uses: TypedDict[], short: string, long: string): TypedDict {
    const structure = dictDisplay(entries.toSorted((a, b) => compareText(a.key, b.key)))
    const known = this.#byStructure.get(structure)
    if (known) return known
    const name = this.claim(short, long)
    const source = entries.every(({ key }) => isNameable(key))
      ? `class ${name}(TypedDict): ${entries.map(({ key, type }) => `${key}: ${type}`).join('; ')}`
      : `${name} = TypedDict('${name}', ${dictDisplay(entries)})`
    const defined = { name, source, uses, order: this.#byStructure.size }
    this.#byStructure.set(structure, defined)
    return defined
  }
}

/** The source of these classes and of all that they use, each after those it needs. */
export function definitionsOf(classes: TypedDict[]): string[] {
  const needed = new Set(classes)
  for (const { uses } of needed) for (const used of uses) needed.add(used)
  return [...needed].sort((a, b) => a.order - b.order).map(({ source }) => source)
}
