import type { KernelConfig } from '../config.ts'

/** How OpenSSL (in Python, curl and Node), git with GnuTLS, and uv report an authority that they do not know. */
const UNKNOWN_AUTHORITY = new RegExp(
  [
    '(verify failed|problem|result|Error|reason): (unable to get local issuer|self.signed|unable to verify the first) cert',
    'verification failed(\\. CAfile|: certificate signer not trusted)',
    'invalid peer certificate: UnknownIssuer',
  ].join('|'),
)

/** A model that meets this error tends to turn the check off, and does not know that the user has a key for it. */
export function certificateNotes(outputs: string[], { caFile, build }: KernelConfig): string[] {
  if (!outputs.some(text => UNKNOWN_AUTHORITY.test(text))) return []
  const remedy = caFile ? 'add its certificate to the file that caFile names' : 'set caFile to its certificate'
  const which = build.caFile ? ' That key is outside `build`: build.caFile covers only the default image.' : ''
  return [
    "A server's certificate is from an unknown authority. If that is a company's or a proxy's own, the user can " +
      `${remedy} in the kernelbox config.${which}`,
  ]
}
