// What a company keeps between its users and the internet, on loopback.
import { execFileSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { tar } from '../../src/runtime/docker/archive.ts'
import { webServer } from '../support/web-server.ts'
import { writeWheel } from '../support/wheels.ts'
import { folder } from './fixture.ts'

/** An https index with the one package `inhouse`, under a private authority. */
export async function privateIndex() {
  const root = folder()
  const run = (command: string) => execFileSync('sh', ['-c', command], { cwd: root, stdio: 'pipe' })
  const read = (name: string) => readFileSync(join(root, name))
  const wheel = writeWheel(root, 'inhouse', '1')
  const newCertificate = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'
  run(`${newCertificate} -subj /CN=authority -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign`)
  run(
    `${newCertificate} -subj /CN=index -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key ` +
      '-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE',
  )
  const { url } = await webServer(
    ({ url: path }, response) => {
      if (path === `/${wheel}`) response.end(read(wheel))
      else response.setHeader('content-type', 'text/html').end(`<a href="/${wheel}">${wheel}</a>`)
    },
    { key: read('key.pem'), cert: read('cert.pem') },
  )
  return { url: `${url}/simple`, caFile: join(root, 'ca.pem'), keyFile: join(root, 'ca.key') }
}

/** A registry that gives one new image, which holds a single file, to this login only. */
export async function privateRegistry(login: string) {
  const digest = (content: Buffer) => `sha256:${createHash('sha256').update(content).digest('hex')}`
  const blobs = new Map<string, Buffer>()
  const blob = (kind: string, content: Buffer) => {
    blobs.set(digest(content), content)
    return { mediaType: `application/vnd.docker.${kind}`, digest: digest(content), size: content.length }
  }
  const json = (value: object) => Buffer.from(JSON.stringify(value))
  const layer = await tar([{ name: 'file', content: randomBytes(16) }])
  const architecture = process.arch === 'x64' ? 'amd64' : process.arch
  const config = { architecture, os: 'linux', config: {}, rootfs: { type: 'layers', diff_ids: [digest(layer)] } }
  const mediaType = 'application/vnd.docker.distribution.manifest.v2+json'
  const manifest = json({
    schemaVersion: 2,
    mediaType,
    config: blob('container.image.v1+json', json(config)),
    layers: [blob('image.rootfs.diff.tar.gzip', gzipSync(layer))],
  })
  const { host } = await webServer(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${Buffer.from(login).toString('base64')}`) {
      return void response.writeHead(401, { 'www-authenticate': 'Basic realm="private"' }).end()
    }
    const content = blobs.get(url!.split('/').at(-1)!) ?? manifest
    response.writeHead(200, { 'content-type': mediaType, 'content-length': content.length }).end(content)
  })
  return { host, image: `${host}/team/base:1` }
}
