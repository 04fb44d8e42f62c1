import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { z } from 'zod'
import { LANGUAGE_NAMES } from './languages/names.ts'

const KIB = 1024
const MIB = 1024 * KIB
const DAY_MS = 86_400_000
/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1

/** The limits that some engines cannot enforce. */
export const LIMITS = ['memoryMb', 'cpus', 'pidsLimit'] as const
export type Limit = (typeof LIMITS)[number]

/** These turn a guard on. With nothing after the colon, the default would silently leave it off. */
const KEYS_THAT_NEED_A_VALUE = new Set([
  'mode',
  'bridge.allow',
  'bashIn',
  'ociRuntime',
  'kubernetes.runtimeClass',
  'diskMb',
  'sandboxConfinement',
])

const STRICT_VALUES = { mode: 'code', bashIn: 'container', bridge: { allow: [] } }

/** Values from environment variables and templates come as text. The library's types still ask for the real thing. */
function alsoFromText<Value>(schema: z.ZodType<Value, Value>, form: RegExp, parse: (text: string) => Value) {
  return z.preprocess((value: Value) => (typeof value === 'string' && form.test(value) ? parse(value) : value), schema)
}

const number = (schema: z.ZodNumber) => alsoFromText(schema, /^\d+(\.\d+)?$/, Number)
const integer = (min: number, max = Number.MAX_SAFE_INTEGER) => number(z.int().min(min).max(max))
const flag = alsoFromText(z.boolean(), /^(true|false)$/, value => value === 'true')
const text = z.string().min(1)
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const absolutePath = text.refine(isAbsolute, 'expected an absolute path')
const milliseconds = integer(1, MAX_TIMER_MS)
const language = z.enum(LANGUAGE_NAMES)
const hostRule = z
  .string()
  .regex(
    /^((\*\.)?([\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])|\[?[\da-f:.]+\]?\/\d{1,3}\]?)(:\d{1,5})?$/i,
    'expected host, *.domain or host:port, with no scheme or path, or a range such as 10.0.0.0/8',
  )

/** One that no tool could match would deny nothing. */
const deniedTool = text.regex(
  /^[^\s,()]+$/,
  "expected one tool's name, such as bash or mcp__github__*, with no arguments",
)

const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// URL' })
const packages = (form: RegExp, example: string) =>
  z.array(z.string().trim().regex(form, `expected one package, such as ${example}`)).optional()

const build = z.strictObject({
  baseImage: text.optional(),
  network: text.optional(),
  aptMirror: webAddress.optional(),
  pipIndex: webAddress.optional(),
  caFile: absolutePath.optional(),
  apt: packages(/^[a-z\d][\w.+:=~/-]*$/, 'graphviz'),
  pip: packages(/^[A-Za-z\d].*$/, 'plotly or polars==1.30.0'),
})

const DNS_LABEL = '[a-z\\d]([a-z\\d-]{0,61}[a-z\\d])?'
const DNS_NAME = `${DNS_LABEL}(\\.${DNS_LABEL})*`
const LABEL_PART = '[A-Za-z\\d]([\\w.-]{0,61}[A-Za-z\\d])?'
const matching = (form: string, expected: string) => z.string().regex(new RegExp(`^${form}$`), `expected ${expected}`)

const objectName = matching(DNS_NAME, 'a name of lowercase letters, digits, - and .').max(253)
const labelKey = matching(`(${DNS_NAME}/)?${LABEL_PART}`, 'the key of a label, such as example.com/pool')
/** YAML reads the usual `true` as a boolean. */
const labelValue = scalar.pipe(matching(`(${LABEL_PART})?`, 'up to 63 letters, digits, -, _ and .'))

const toleration = z
  .strictObject({
    key: labelKey.optional(),
    operator: z.enum(['Exists', 'Equal']).optional(),
    value: labelValue.optional(),
    effect: z.enum(['NoSchedule', 'PreferNoSchedule', 'NoExecute']).optional(),
    tolerationSeconds: integer(0).optional(),
  })
  .refine(each => (each.operator === 'Exists' ? !each.value : each.key), 'expected a key, or `Exists` with no value')
  .refine(each => each.tolerationSeconds === undefined || each.effect === 'NoExecute', 'expected `effect: NoExecute`')

const kubernetes = z.strictObject({
  context: text.optional(),
  namespace: matching(DNS_LABEL, 'up to 63 lowercase letters, digits and -').optional(),
  runtimeClass: objectName.optional(),
  nodeSelector: z.record(labelKey, labelValue).optional(),
  tolerations: z.array(toleration).optional(),
  imagePullSecrets: z.array(objectName).optional(),
  gpuResource: matching(`${DNS_NAME}/${LABEL_PART}`, 'a resource, such as amd.com/gpu').optional(),
  requests: z
    .strictObject({ memoryMb: integer(16).optional(), cpus: number(z.number().min(0.001)).optional() })
    .optional(),
  claims: z.record(absolutePath, objectName).optional(),
  homes: z
    .strictObject({ storageClass: objectName.optional(), sizeMb: integer(16).optional(), claim: objectName.optional() })
    .optional(),
})

/** The keys that say where and how kernels run. The library and the command line take these too. */
export const kernelConfigSchema = z.strictObject({
  image: text.optional(),
  build: build.default({}),
  pythonImpl: z.enum(['ipykernel', 'stdlib']).default('ipykernel'),
  pythonPath: text.default('python3'),
  nodePath: text.default('node'),
  preload: z.partialRecord(language, z.string().optional()).default({}),
  envAllow: z.array(text).default(['LANG', 'LANGUAGE', 'LC_*', 'TERM', 'TZ']),
  env: z.record(z.string().regex(/^[^=\0]+$/), scalar).default({}),
  inheritEnv: flag.default(false),
  allowHosts: z.array(hostRule).default([]),
  proxy: text.optional(),
  noProxy: z.array(text).default([]),
  caFile: absolutePath.optional(),
  fakeIpRanges: z.array(text).default([]),
  network: text.default('none'),
  memoryMb: integer(64).default(2048),
  cpus: number(z.number().min(0.01)).default(2),
  pidsLimit: integer(16).default(512),
  diskMb: integer(16).optional(),
  waive: z.array(z.enum([...LIMITS, 'network'])).default([]),
  mounts: z
    .array(z.strictObject({ source: absolutePath, target: absolutePath.optional(), readOnly: flag.default(true) }))
    .default([]),
  hide: z.array(text).default([]),
  workspaceMap: z.record(absolutePath, text).default({}),
  workspaceSync: flag.default(false),
  syncMaxMb: integer(1).default(2048),
  ociRuntime: text.optional(),
  gpus: z.union([z.literal('all'), integer(1)]).optional(),
  maxContainers: integer(1).default(16),
  sessionIdleMs: milliseconds.default(30 * 60_000),
  maxWallMs: milliseconds.default(600_000),
  maxBackgroundMs: milliseconds.default(86_400_000),
  hardInterruptMs: milliseconds.default(5000),
  shutdownGraceMs: milliseconds.default(1000),
  startupTimeoutMs: milliseconds.default(30_000),
  maxOutputLineChars: integer(16).default(4096),
  maxResultBytes: integer(KIB).default(32 * KIB),
  maxOutputBytes: integer(KIB).default(64 * MIB),
  snapshot: flag.default(true),
  snapshotDir: absolutePath.optional(),
  snapshotMaxBytes: integer(KIB).default(2048 * MIB),
  snapshotMaxEntryBytes: integer(KIB).default(2048 * MIB),
  retentionMs: integer(1).default(14 * DAY_MS),
  runtime: z.enum(['docker', 'kubernetes', 'process']).default('docker'),
  kubernetes: kubernetes.default({}),
})

export const pluginConfigSchema = kernelConfigSchema.extend({
  mode: z.enum(['code', 'both']).optional(),
  toolName: z
    .string()
    .regex(/^[A-Za-z][\w-]{0,63}$/, 'expected up to 64 letters, digits, _ or -, starting with a letter')
    .refine(name => name !== 'run_code' && name !== 'run_kernel_code', 'that name belongs to another tool')
    .default('python'),
  uiOnly: flag.default(false),
  languages: z.array(language).default(() => [...LANGUAGE_NAMES]),
  bridge: z.strictObject({ allow: z.array(text).optional(), deny: z.array(deniedTool).optional() }).default({}),
  bashIn: z.enum(['host', 'container']).default('host'),
  askForHosts: flag.default(true),
  prewarm: flag.default(true),
  sandboxConfinement: flag.default(false),
})

/** `parseConfig` adds this. A start needs these limits, and only warns of a default one that is absent. */
interface WrittenLimits {
  writtenLimits?: Limit[]
}

export type KernelConfig = z.output<typeof kernelConfigSchema> & WrittenLimits
export type KernelConfigInput = z.input<typeof kernelConfigSchema>
export type PluginConfig = z.output<typeof pluginConfigSchema> & WrittenLimits

export class ConfigError extends Error {
  override name = 'ConfigError'
}

/** Fills in the defaults, or throws an error that names every wrong key. */
export function parseConfig<Schema extends z.ZodObject>(
  schema: Schema,
  input: unknown,
): z.output<Schema> & WrittenLimits {
  const given = withoutEmptyKeys(schema, input ?? {}) as Record<string, unknown>
  const parsed = schema.safeParse(given)
  if (parsed.success) return { ...parsed.data, writtenLimits: LIMITS.filter(key => given[key] !== undefined) }
  throw new ConfigError(
    `The kernelbox config is invalid:\n${z.prettifyError(parsed.error)}\n` +
      'Correct or remove these keys; docs/configuration.md lists every key and its default.',
  )
}

export function parsePluginConfig(input: Record<string, unknown>): PluginConfig {
  const config = withImpliedKeys(input)
  if (config.bashIn === 'host' || config.runtime !== 'process') return config
  throw new ConfigError(
    'The kernelbox config is invalid: `bashIn: container` needs a container, and `runtime: process` has none. ' +
      'Remove one of the two keys.',
  )
}

/** Whoever wrote a list of hosts or tools has decided what cells may reach. Then `askForHosts` is off unless it is set. */
function withImpliedKeys(input: Record<string, unknown>): PluginConfig {
  const config = parseConfig(pluginConfigSchema, input)
  const isSet = (key: keyof PluginConfig) => input[key] !== undefined && input[key] !== null
  const hasList = isSet('allowHosts') || config.bridge.allow !== undefined
  return hasList && !isSet('askForHosts') ? { ...config, askForHosts: false } : config
}

/** In YAML, a key with nothing under it is null. For a key that the schema knows, that means the default. */
function withoutEmptyKeys(schema: z.ZodType, input: unknown): unknown {
  // An unknown key is reported at its parent, so its own path is not among these.
  const refused = new Set(schema.safeParse(input).error?.issues.map(issue => issue.path.join('.')))
  const prune = (value: unknown, path: PropertyKey[]): unknown => {
    if (Array.isArray(value)) return value.map((each, index) => prune(each, [...path, index]))
    if (typeof value !== 'object' || value === null) return value
    const entries = Object.entries(value).flatMap(([key, each]) => {
      const name = [...path, key].join('.')
      const isEmpty = each === null && refused.has(name) && !KEYS_THAT_NEED_A_VALUE.has(name)
      return isEmpty ? [] : [[key, prune(each, [...path, key])]]
    })
    return Object.fromEntries(entries)
  }
  return prune(input, [])
}

/** The config with defaults in place of its wrong keys. A wrong key that keeps tools from the host has its strict value. */
export function parseValidKeys(input: Record<string, unknown>): PluginConfig {
  const keys = Object.entries(input).map(([key, value]) => withoutEmptyKeys(pluginConfigSchema, { [key]: value }))
  const wrong = keys.filter(key => !pluginConfigSchema.validate(key)).flatMap(key => Object.keys(key as object))
  // The value also tells which key was meant, as in `bash: container`.
  const strict = Object.entries(STRICT_VALUES).filter(([key, value]) =>
    wrong.some(each => isSameName(each, key) || input[each] === value),
  )
  const valid = keys.filter(key => pluginConfigSchema.validate(key))
  return withImpliedKeys(Object.assign({}, ...valid, Object.fromEntries(strict)))
}

/** Whether they differ only in case and punctuation, as `WebFetch` and `web_fetch` do. */
export function isSameName(first: string, second: string): boolean {
  const plain = (name: string) => name.toLowerCase().replace(/[_.-]/g, '')
  return plain(first) === plain(second)
}

/** The config that stands in a row of dsh's patch file, but outside its `config`. dsh ignores it without a word. */
export function misplacedKeys(row: object): { keys: Record<string, unknown>; problem: ConfigError } | undefined {
  const isMisspeltConfig = (key: string) => key !== 'config' && /^conf(i?g)?(s|uration)?$/i.test(key)
  const isOurs = (key: string) => Object.keys(pluginConfigSchema.shape).some(each => isSameName(each, key))
  const found = Object.entries(row).filter(([key]) => isOurs(key) || isMisspeltConfig(key))
  if (found.length === 0) return undefined
  const names = found.map(([key]) => `\`${key}\``).join(', ')
  return {
    keys: Object.assign({}, ...found.map(([key, value]) => (isOurs(key) ? { [key]: value } : value))),
    problem: new ConfigError(
      `The kernelbox config is invalid: its row has ${names} beside \`id\`, where dsh ignores that. ` +
        'Write `config:` below `id`, and indent the keys under it.',
    ),
  }
}

/** The folder that dsh keeps its credentials and sessions in, by dsh's own rule. */
export function harnessHome(): string {
  const configured = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return resolve(configured.replace(/^~(?=$|\/)/, homedir))
}
