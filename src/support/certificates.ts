import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { messageOf, RuntimeError } from './errors.ts'

/** One that was cut short matches too, so that it fails instead of being passed over. */
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g

/** Only the certificates, as PEM: the file may hold a private key too, which must not get into an image or a container. */
export function certificatesIn(content: Buffer): string {
  const certificates = content.toString().match(CERTIFICATE) ?? [content]
  return certificates.map(each => new X509Certificate(each).toString()).join('')
}

/** `key` is the config key that names the file. */
export function readCaFile(key: string, path: string): string {
  try {
    return certificatesIn(readFileSync(path))
  } catch (cause) {
    // OpenSSL's own words, such as "no start line", help nobody.
    const why = (cause as NodeJS.ErrnoException).syscall ? messageOf(cause) : 'it has no certificate, or a damaged one'
    throw new RuntimeError(`${key} ${path} cannot be used: ${why}. Name a file with certificates in PEM or DER form.`)
  }
}
