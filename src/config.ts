import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { z } from 'zod'

const KIB = 1024
const MIB = 1024 * KIB
const DAY_MS = 86_400_000
/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1

const text = z.string().min(1)
const absolutePath = text.refine(isAbsolute, 'expected an absolute path')
const milliseconds = z.int().min(1).max(MAX_TIMER_MS)
const language = z.enum(['python', 'typescript'])
const hostRule = z
  .string()
  .regex(
    /^(\*\.)?([\w-]+(\.[\w-]+)*|\[[\da-f:.]+\])(:\d{1,5})?$/i,
    'expected host, *.domain or host:port, with no scheme or path',
  )

/** The keys that say where and how kernels run. The library and the command line take these too. */
export const kernelConfigSchema = z.strictObject({
  image: text.optional(),
  pythonImpl: z.enum(['ipykernel', 'stdlib']).default('ipykernel'),
  pythonPath: text.default('python3'),
  nodePath: text.default('node'),
  preload: z.strictObject({ python: z.string().optional(), typescript: z.string().optional() }).default({}),
  envAllow: z.array(text).default(['LANG', 'LANGUAGE', 'LC_*', 'TERM', 'TZ']),
  env: z
    .record(z.string().regex(/^[^=\0]+$/), z.union([z.string(), z.number(), z.boolean()]).transform(String))
    .default({}),
  inheritEnv: z.boolean().default(false),
  allowHosts: z.array(hostRule).default([]),
  network: text.default('none'),
  memoryMb: z.int().min(64).default(2048),
  cpus: z.number().min(0.01).default(2),
  pidsLimit: z.int().min(16).default(512),
  mounts: z
    .array(
      z.strictObject({ source: absolutePath, target: absolutePath.optional(), readOnly: z.boolean().default(true) }),
    )
    .default([]),
  hide: z.array(text).default([]),
  workspaceMap: z.record(absolutePath, text).default({}),
  ociRuntime: text.optional(),
  gpus: z.union([z.literal('all'), z.int().min(1)]).optional(),
  maxContainers: z.int().min(1).default(16),
  sessionIdleMs: milliseconds.default(30 * 60_000),
  maxWallMs: milliseconds.default(600_000),
  hardInterruptMs: milliseconds.default(5000),
  shutdownGraceMs: milliseconds.default(1000),
  startupTimeoutMs: milliseconds.default(30_000),
  maxOutputLineChars: z.int().min(16).default(4096),
  maxResultBytes: z
    .int()
    .min(KIB)
    .default(32 * KIB),
  maxOutputBytes: z
    .int()
    .min(KIB)
    .default(64 * MIB),
  snapshot: z.boolean().default(true),
  snapshotDir: absolutePath.optional(),
  snapshotMaxBytes: z
    .int()
    .min(KIB)
    .default(512 * MIB),
  snapshotMaxEntryBytes: z
    .int()
    .min(KIB)
    .default(256 * MIB),
  retentionMs: z
    .int()
    .min(1)
    .default(14 * DAY_MS),
  runtime: z.enum(['docker', 'process']).default('docker'),
})

export const pluginConfigSchema = kernelConfigSchema.extend({
  mode: z.enum(['code', 'both']).optional(),
  toolName: z
    .string()
    .regex(/^[A-Za-z][\w-]{0,63}$/, 'expected up to 64 letters, digits, _ or -, starting with a letter')
    .refine(name => name !== 'run_code' && name !== 'run_kernel_code', 'that name belongs to another tool')
    .default('python'),
  uiOnly: z.boolean().default(false),
  languages: z.array(language).default(['python', 'typescript']),
  bridge: z.strictObject({ allow: z.array(text).optional(), deny: z.array(text).optional() }).default({}),
  prewarm: z.boolean().default(true),
  sandboxConfinement: z.boolean().default(false),
})

export type Language = z.output<typeof language>
export type KernelConfig = z.output<typeof kernelConfigSchema>
export type KernelConfigInput = z.input<typeof kernelConfigSchema>
export type PluginConfig = z.output<typeof pluginConfigSchema>

export class ConfigError extends Error {
  override name = 'ConfigError'
}

/** Fills in the defaults, or throws an error that names every wrong key. */
export function parseConfig<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input ?? {})
  if (parsed.success) return parsed.data
  throw new ConfigError(
    `The kernelbox config is invalid:\n${z.prettifyError(parsed.error)}\n` +
      'Correct or remove these keys; docs/configuration.md lists every key and its default.',
  )
}

/** The folder that dsh keeps its credentials and sessions in, by dsh's own rule. */
export function harnessHome(): string {
  const configured = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : join(homedir(), '.dsh')
  return resolve(configured.replace(/^~(?=$|\/)/, homedir))
}
