import { types } from 'node:util'

const { stringify } = JSON

/** What JSON would silently change or drop, with the remedy. */
function lossOf(value: unknown): string | undefined {
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'symbol') return 'a symbol'
  if (typeof value === 'bigint') return 'a BigInt (convert it with String() or Number())'
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value)
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1)
  if (tag === 'Object') return undefined
  if (types.isMap(value)) return 'a Map (convert it with Object.fromEntries())'
  if (types.isSet(value) || types.isTypedArray(value)) return `a ${tag} (convert it with Array.from())`
  if (types.isPromise(value)) return 'a Promise (await it)'
  if (types.isNativeError(value)) return 'an Error (use its message)'
  if (types.isBoxedPrimitive(value)) return lossOf(value.valueOf())
  return Object.keys(value).length === 0 ? `an object of type ${tag}` : undefined
}

/** JSON.stringify that refuses to lose data. As usual, `toJSON` applies and undefined properties are left out. */
export function strictJson(root: unknown, rootName: string): string | undefined {
  const holders: unknown[] = []
  const keys: string[] = []
  const refuse = (key: string, what: string): never => {
    const steps = [...keys, key].slice(1).map((step, at) => (Array.isArray(holders[at]) ? `[${step}]` : `.${step}`))
    throw new TypeError(`${rootName}${steps.join('').slice(0, 200)} is ${what}`)
  }
  return stringify(root, function (this: unknown, key: string, value: unknown) {
    while (holders.length > 0 && holders.at(-1) !== this) {
      holders.pop()
      keys.pop()
    }
    const loss = lossOf(value)
    if (loss) refuse(key, loss)
    if (typeof value === 'object' && value !== null) {
      if (holders.includes(value)) refuse(key, 'a circular reference')
      holders.push(value)
      keys.push(key)
    }
    return value
  })
}
