// What a company keeps between its users and the internet, on loopback.
import { createHash, randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { tar } from '../../src/runtime/docker/archive.ts'
import { privateAuthority } from '../support/company.ts'
import { webServer } from '../support/web-server.ts'
import { writeWheel } from '../support/wheels.ts'
import { folder } from './fixture.ts'

/** An https index with the one package `inhouse`, under a private authority. It answers npm's ping, and git too. */
export async function privateIndex() {
  const root = folder()
  const wheel = writeWheel(root, 'inhouse', '1')
  const { caFile, keyFile, tls } = privateAuthority(root)
  const { url, port } = await webServer(({ url: path }, response) => {
    if (path === `/${wheel}`) response.end(readFileSync(join(root, wheel)))
    else if (path!.includes('/-/ping')) response.end('{}')
    else if (path!.includes('.git/')) response.end()
    else response.setHeader('content-type', 'text/html').end(`<a href="/${wheel}">${wheel}</a>`)
  }, tls)
  return { url: `${url}/simple`, port, caFile, keyFile, tls }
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
