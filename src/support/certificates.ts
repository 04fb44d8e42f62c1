import { X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { messageOf, RuntimeError } from './errors.ts'

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g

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
    throw new RuntimeError(
      `${key} ${path} cannot be used: ${messageOf(cause)}. Name a file with certificates in PEM or DER form.`,
    )
  }
}
