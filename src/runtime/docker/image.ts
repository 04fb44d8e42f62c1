import type { KernelConfig } from '../../config.ts'
import { messageOf, RuntimeError } from '../../support/errors.ts'
import type { StartOptions } from '../types.ts'
import { tar } from './archive.ts'
import { proxyArguments } from './client-config.ts'
import { type Engine, tolerate } from './engine.ts'
import { type ImageSource, joinJob } from './image-jobs.ts'
import { LABEL } from '../labels.ts'
import { loginFor } from './logins.ts'
import { buildAuthorities, defaultRecipe, kernelSources, plainRecipe, type Recipe, REPOSITORY } from './recipes.ts'

export interface Image {
  name: string
  id: string
  env: Record<string, string>
  /** It has the home volume's top folder, open to every user, and the engine copies that into a new volume. */
  preparesHome: boolean
}

type Build = KernelConfig['build']
type ImageConfig = Partial<Pick<KernelConfig, 'image' | 'build' | 'caFile'>>

/** Loose, but it keeps out what would change the path of a request. */
const REFERENCE = /^\w[\w.:@-]*(\/\w[\w.:@-]*)*$/

const REMEDIES = {
  image: 'Correct `image`, run `docker login` for its registry, or pull or build it on that engine yourself.',
  'build.baseImage':
    'Set `build.baseImage` to Debian 13 in a registry that the engine can reach, and run `docker login` if that ' +
    'registry needs it. A pull uses the proxy and the authorities of the engine itself.',
  build:
    'If packages could not be fetched, set `build.aptMirror`, `build.pipIndex`, `caFile` or `build.network` ' +
    "(or KERNELBOX_BUILD_NETWORK), or the proxies in Docker's config.json. Node comes from conda-forge, unless " +
    '`build.baseImage` has it, as node:24-trixie-slim does. The base must be Debian 13. Or set `image` to any ' +
    'image with Python 3.10 or later.',
}

/** Finds the configured image or the default one. What is missing is pulled or built, with no deadline. */
export async function ensureImage(
  engine: Engine,
  config: ImageConfig = {},
  options: StartOptions = {},
): Promise<Image> {
  const { image, build = {} } = config
  if (image !== undefined) return ensurePulled(engine, image, 'image', options)
  return ensureBuilt(engine, await defaultRecipe(build), config, options)
}

export async function defaultImageName(build: Build = {}): Promise<string> {
  return (await defaultRecipe(build)).name
}

export async function findImage(engine: Engine, name: string, signal?: AbortSignal): Promise<Image | undefined> {
  const inspect = (abortSignal: AbortSignal) => engine.docker.getImage(name).inspect({ abortSignal } as object)
  const found = await engine.call('look up an image', inspect, { signal }).catch(tolerate(404))
  if (!found) return undefined
  const pairs = (found.Config?.Env ?? []).map(pair => pair.split(/=(.*)/s, 2))
  const preparesHome = found.Config?.Labels?.[`${LABEL}.prepares-home`] === '1'
  return { name, id: found.Id, env: Object.fromEntries(pairs), preparesHome }
}

/** The names of all default images, each before the one that it is built on. */
export async function listOwnImages(engine: Engine): Promise<string[]> {
  const images = await engine.call('list images', abortSignal =>
    engine.docker.listImages({ filters: { label: [LABEL] }, abortSignal }),
  )
  // A user's image that is built on ours inherits the label, so the name decides. Podman puts a registry before it.
  const ours = new RegExp(`^(localhost/|docker\\.io/library/)?${REPOSITORY}:[\\da-f]{16}(-[\\da-f]{16})?$`)
  const names = images.flatMap(({ RepoTags }) => RepoTags ?? []).filter(name => ours.test(name))
  return names.sort((a, b) => b.length - a.length)
}

/** Those of an earlier release or another base. One that only has other additions may be another config's. */
export async function listOldImages(engine: Engine, build: Build = {}): Promise<string[]> {
  const current = await plainRecipe(build)
  return (await listOwnImages(engine)).filter(name => !name.includes(current.name))
}

/** False when a container still uses it. */
export async function removeImage(engine: Engine, name: string): Promise<boolean> {
  const remove = (abortSignal: AbortSignal) => engine.docker.getImage(name).remove({ abortSignal })
  return (await engine.call('remove an image', remove).then(() => true, tolerate(404, 409))) ?? false
}

async function ensureBuilt(engine: Engine, recipe: Recipe, config: ImageConfig, options: StartOptions): Promise<Image> {
  const { build = {}, caFile } = config
  const { name, base, files } = recipe
  const found = await findImage(engine, name, options.signal)
  if (found) return found
  const baseImage = await (typeof base === 'string'
    ? ensurePulled(engine, base, 'build.baseImage', options)
    : ensureBuilt(engine, base, config, options))
  const open = async () => {
    const sent = typeof base === 'string' ? await kernelSources() : {}
    const context = Object.entries({ ...files, ...sent, ...(await buildAuthorities(build, caFile)) })
    const archive = await tar(context.map(([path, text]) => ({ name: path, content: Buffer.from(text) })))
    const sources = { BASE_IMAGE: baseImage.name, APT_MIRROR: build.aptMirror, PIP_INDEX: build.pipIndex }
    const networkmode = build.network ?? process.env.KERNELBOX_BUILD_NETWORK
    const buildargs = { ...(await proxyArguments(engine.endpoint.url)), ...sources } as Record<string, string>
    const settings = {
      t: name,
      forcerm: true,
      labels: { [LABEL]: '1' },
      buildargs,
      ...(networkmode && { networkmode }),
    }
    // dockerode takes a Buffer too, which its typings omit.
    return engine.background.buildImage(archive as never, settings)
  }
  return acquire(engine, { name, verb: 'build', remedy: REMEDIES.build, open }, options)
}

async function ensurePulled(engine: Engine, name: string, key: keyof typeof REMEDIES, options: StartOptions) {
  if (!REFERENCE.test(name)) {
    throw new RuntimeError(`"${name}" is not the name of an image. Set \`${key}\` to one such as python:3.13-slim.`)
  }
  const found = await findImage(engine, name, options.signal)
  if (found) return found
  // A public image needs no login, so a broken credential helper must not stop the pull.
  const authconfig = await loginFor(name, engine.description.product).catch((error: unknown) => {
    options.onProgress?.(`Pulling without a login. ${messageOf(error)}`)
  })
  const open = () => engine.background.pull(name, authconfig ? { authconfig } : {})
  return acquire(engine, { name, verb: 'pull', remedy: REMEDIES[key], open }, options)
}

async function acquire(engine: Engine, source: ImageSource, options: StartOptions): Promise<Image> {
  await joinJob(engine, source, options)
  const made = await findImage(engine, source.name, options.signal)
  if (made) return made
  throw new RuntimeError(`The engine did not finish the ${source.verb} of the image ${source.name}. ${source.remedy}`)
}
