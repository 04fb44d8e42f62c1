// How a request proves that it knows a URL's secret: by the start of its path, or by the cookie that the URL sets.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

const COOKIE = 'kernelbox-url'

export interface Admission {
  /** The path for the server, without the secret. */
  path: string
  /** What came before that path. It is empty for a request that had only the cookie. */
  prefix: string
}

export class Secret {
  readonly prefix: string
  readonly #cookie: string

  constructor() {
    const value = randomBytes(16).toString('hex')
    this.prefix = `/${value}`
    this.#cookie = `${COOKIE}=${value}`
  }

  /** `Lax`, because a click in dsh's page comes from another site, and `Strict` would fail on the redirect. */
  get setCookie(): string {
    return `${this.#cookie}; Path=/; HttpOnly; SameSite=Lax`
  }

  admit({ url = '', headers }: IncomingMessage): Admission | undefined {
    const { prefix } = this
    if (isSame(url.slice(0, prefix.length), prefix)) {
      // With one slash only: `//name` as a redirect would leave this site.
      return { prefix, path: url.slice(prefix.length).replace(/^[/\\]*/, '/') }
    }
    const hasCookie = cookiesIn(headers.cookie ?? '').some(cookie => isSame(cookie, this.#cookie))
    return hasCookie && url.startsWith('/') ? { prefix: '', path: url } : undefined
  }
}

/** The value of a `Cookie` header, with only the server's own cookies. */
export function withoutOurCookie(header: string): string {
  return cookiesIn(header)
    .filter(cookie => !cookie.startsWith(`${COOKIE}=`))
    .join('; ')
}

function cookiesIn(header: string): string[] {
  return header.split(';').map(cookie => cookie.trim())
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)]
  return a.length === b.length && timingSafeEqual(a, b)
}
