// A package index on loopback that a dsh reaches under the names of the public one, over TLS.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { join } from 'node:path'
import { PYPI, PYPI_FILES } from '../../src/egress/askable.ts'
import { testPlugin } from './dsh.ts'
import { webServer } from './web-server.ts'

const NAMES = [PYPI, PYPI_FILES, '*.example.test']
const WHEEL = 'fastescape-1.0-py3-none-any.whl'

/** A cell that makes the index's one package, `fastescape`, out of a C extension that the image has. */
export const MAKE_WHEEL = `import zipfile, pathlib, markupsafe._speedups
native = pathlib.Path(markupsafe._speedups.__file__)
with zipfile.ZipFile("${WHEEL}", "w") as wheel:
    wheel.write(native, f"fastescape/{native.name}")
    wheel.writestr("fastescape/__init__.py", "from ._speedups import _escape_inner as escape")
    wheel.writestr("fastescape-1.0.dist-info/METADATA", "Metadata-Version: 2.1\\nName: fastescape\\nVersion: 1.0\\n")
    wheel.writestr("fastescape-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: false\\nTag: py3-none-any\\n")
    wheel.writestr("fastescape-1.0.dist-info/RECORD", "")`

export interface LoopbackIndex {
  /** The patch entry that sends all of the proxy's connections to it. */
  plugin: object
  /** Makes cells trust its certificate. */
  env: Record<string, string>
  /** The names that the proxy has looked up, each once. */
  lookups(): string[]
}

export async function loopbackIndex(workspace: string, { saysYes = false } = {}): Promise<LoopbackIndex> {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext basicConstraints=CA:FALSE ' +
    `-addext subjectAltName=${NAMES.map(name => `DNS:${name}`).join(',')}`
  execFileSync('openssl', request.split(' '), { cwd: workspace, stdio: 'ignore' })
  const read = (name: string) => readFileSync(join(workspace, name))
  const answer: RequestListener = ({ url }, response) => {
    if (url!.endsWith('.whl')) response.end(read(WHEEL))
    else response.setHeader('content-type', 'text/html').end(`<a href="https://${NAMES[1]}/${WHEEL}">${WHEEL}</a>`)
  }
  const { port } = await webServer(answer, { key: read('key'), cert: read('cert') })
  const [lookups, cert] = [join(workspace, 'lookups'), join(workspace, 'cert')]
  writeFileSync(lookups, '')
  return {
    plugin: testPlugin('loopback-internet', { port, lookups, saysYes }),
    env: { PIP_CERT: cert, SSL_CERT_FILE: cert },
    lookups: () => [...new Set(read('lookups').toString().match(/.+/g))],
  }
}
