// What the default image is built from. Its name is a hash of all that decides its contents, which mirrors do not.
// The release's version stands for the kernel's code, so that an edit to that code needs no new image.
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { rootCertificates } from 'node:tls'
import type { KernelConfig } from '../../config.ts'
import { certificatesIn, readCaFile } from '../../support/certificates.ts'
import { debugLog } from '../../support/log.ts'
import { packageRoot, readSentFiles } from '../payload.ts'
import { digest } from '../labels.ts'

type Build = KernelConfig['build']
type Files = Record<string, string>

export interface Recipe {
  name: string
  /** The image that it is built on: one from a registry, or one of ours. */
  base: string | Recipe
  /** The build context, by path. */
  files: Files
}

export const REPOSITORY = 'dsh-kernelbox'
const DEFAULT_BASE = 'debian:trixie-slim'
const FOLDER = 'default-image'
const EXTENSION_FILES = ['extend.sh', 'extended.Dockerfile']

let packaged: Promise<Files> | undefined
let version: Promise<string> | undefined

/** The image without what `build` adds to it. */
export async function plainRecipe(build: Build): Promise<Recipe> {
  const all = Object.entries(await (packaged ??= readPackagedFiles()))
  const files = Object.fromEntries(all.filter(([path]) => !EXTENSION_FILES.some(name => path.endsWith(`/${name}`))))
  const base = build.baseImage ?? (process.env.KERNELBOX_BASE_IMAGE || DEFAULT_BASE)
  const release = await (version ??= readVersion())
  return { name: `${REPOSITORY}:${digest(JSON.stringify(files), base, release)}`, base, files }
}

/** Additions make a small image on top of the plain one, so that changing them does not repeat the long build. */
export async function defaultRecipe(build: Build): Promise<Recipe> {
  const base = await plainRecipe(build)
  const { apt = [], pip = [], caFile } = build
  if (apt.length + pip.length === 0 && !caFile) return base
  const own = await packaged!
  const files = {
    Dockerfile: own[`${FOLDER}/extended.Dockerfile`]!,
    [`${FOLDER}/extend.sh`]: own[`${FOLDER}/extend.sh`]!,
    [`${FOLDER}/sources.sh`]: own[`${FOLDER}/sources.sh`]!,
    [`${FOLDER}/apt.txt`]: apt.join('\n'),
    [`${FOLDER}/pip.txt`]: pip.join('\n'),
    [`${FOLDER}/trusted-ca.pem`]: caFile ? readCaFile('build.caFile', caFile) : '',
  }
  return { name: `${base.name}-${digest(JSON.stringify(files))}`, base, files }
}

/** The authorities that a build trusts besides the image's own. `sharedCaFile` is the key `caFile` outside `build`. */
export async function buildAuthorities({ caFile, aptMirror }: Build, sharedCaFile?: string): Promise<Files> {
  const { SSL_CERT_FILE: hostBundle } = process.env
  const lists = [
    // apt needs these to fetch the image's own.
    aptMirror?.startsWith('https:') && rootCertificates.join('\n'),
    hostBundle && (await readFile(hostBundle).then(certificatesIn).catch(debugLog.failure('read SSL_CERT_FILE'))),
    caFile && readCaFile('build.caFile', caFile),
    sharedCaFile && readCaFile('caFile', sharedCaFile),
  ]
  return { [`${FOLDER}/build-ca.pem`]: lists.filter(Boolean).join('\n') }
}

/** The plain image keeps the bytecode of these. */
export async function kernelSources(): Promise<Files> {
  const sources = (await readSentFiles()).filter(([path]) => path.endsWith('.py'))
  return Object.fromEntries(sources.map(([path, content]) => [`image/${path}`, content.toString()]))
}

async function readVersion(): Promise<string> {
  return (JSON.parse(await readFile(join(packageRoot(), 'package.json'), 'utf8')) as { version: string }).version
}

async function readPackagedFiles(): Promise<Files> {
  const root = packageRoot()
  const entries = await readdir(join(root, FOLDER), { withFileTypes: true })
  const paths = entries.filter(entry => entry.isFile()).map(({ name }) => `${FOLDER}/${name}`)
  const read = async (path: string) => [path, await readFile(join(root, path), 'utf8')]
  return Object.fromEntries(await Promise.all(['Dockerfile', ...paths.sort()].map(read)))
}
