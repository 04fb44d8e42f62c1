// The default image without its large libraries. Each engine of a test must load a copy, and this halves that time.
import { type Engine, ensureImage } from '../../src/runtime/docker/index.ts'
import { run } from './install.ts'

const LIBRARIES =
  'pyarrow scipy duckdb _duckdb sympy pandas statsmodels sklearn fontTools matplotlib seaborn networkx reportlab lxml PIL pillow'
const LEFT_OUT = ['./usr/share/doc', ...LIBRARIES.split(' ').map(name => `./usr/local/lib/*/dist-packages/${name}*`)]
const NAME = 'kernelbox-test-small:latest'
const MADE_FROM = 'kernelbox-test.made-from'
const COPY = `
  docker run --rm --network=none --log-driver=none "$IMAGE" tar --create --directory=/ --one-file-system $EXCLUDES . |
    docker import "$@" - ${NAME}`

/** Makes it in the shared engine, unless an earlier run did. Returns its name. */
export async function ensureSmallImage(shared: Engine): Promise<string> {
  const { id, env } = await ensureImage(shared)
  const label = `${MADE_FROM}=${id}`
  if ((await shared.docker.listImages({ filters: { reference: [NAME], label: [label] } })).length > 0) return NAME
  const changes = [...Object.entries(env).map(pair => `ENV ${pair.join('=')}`), `LABEL dsh-kernelbox=1 ${label}`]
  const EXCLUDES = LEFT_OUT.map(pattern => `--exclude=${pattern}`).join(' ')
  await run('bash', ['-fo', 'pipefail', '-c', COPY, 'bash', ...changes.map(change => `--change=${change}`)], {
    env: { ...process.env, DOCKER_HOST: shared.endpoint.url, IMAGE: id, EXCLUDES },
  })
  return NAME
}
