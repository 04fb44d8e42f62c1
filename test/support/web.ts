// The real `dsh web` with the packed plugin and a scripted model, open in Chromium.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Locator, type Page } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { type Conversation, newPlace, type Place } from './dsh.ts'
import { DSH, dshEnv, preloading } from './dsh-command.ts'
import { type Model, scriptedModel, type Step } from './model.ts'

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']
const PATIENCE_MS = 60_000

export interface WebOptions extends Pick<Conversation, 'config' | 'patch' | 'files' | 'place'> {
  /** The model's steps for each user message. */
  scripts?: Record<string, Step[]>
}

export interface Web extends Place {
  page: Page
  model: Model
  /** The process id of dsh, which its containers carry as a label. */
  pid: number
  /** Sends a message or a slash command, and does not wait for the answer. */
  type(text: string): Promise<void>
  /** Sends a message and waits until its turn has ended. */
  say(text: string): Promise<void>
  /** The card whose heading holds this text. */
  card(title: string): Locator
  stop(): Promise<void>
}

/** The text of each part of a card, by the label that a person reads. */
export async function partsOf(card: Locator): Promise<Record<string, string>> {
  await card.waitFor()
  const entries = await card
    .getByRole('group')
    .evaluateAll(parts => parts.map(part => [part.ariaLabel, (part.lastElementChild as HTMLElement).innerText]))
  return Object.fromEntries(entries)
}

/** With a `place` from an earlier run, the page opens with that run's conversations in its sidebar. */
export async function openWeb(options: WebOptions = {}): Promise<Web> {
  const { scripts = {}, config, patch = [], files = {} } = options
  const place = options.place ?? (await newPlace('web'))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(place.workspace, name), content)
  const model = await scriptedModel(scripts)
  onTestFinished(() => model.close())
  const server = await serve(place, model, [...(config ? [{ id: 'kernelbox', config }] : []), ...patch])
  const page = await newPage()
  const added = await page.request.post(`${server.url}/api/workspace.create`, {
    data: { type: 'client-request', rpcId: '1', method: 'workspace.create', payload: { path: place.workspace } },
  })
  if (!(await added.json()).result.ok) throw new Error(`dsh refused the workspace: ${await added.text()}`)
  await page.goto(server.url)
  if (!options.place) await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click()

  async function type(text: string) {
    const composer = page.locator('[data-composer-card] textarea:enabled:not([readonly])')
    await composer.fill(text)
    await page.getByRole('button', { name: 'Send message' }).click()
  }
  return {
    ...place,
    page,
    model,
    pid: server.pid,
    type,
    async say(text) {
      const endings = page.locator('[data-chat-flow-kind="turn-tail"]')
      const earlier = await endings.count()
      await type(text)
      await endings.nth(earlier).waitFor({ state: 'attached' })
    },
    card: title => page.locator('.kb-card').filter({ has: page.locator('.kb-title', { hasText: title }) }),
    async stop() {
      await page.close()
      await server.stop()
    },
  }
}

async function serve({ home, workspace }: Place, model: Model, entries: object[]) {
  const patch = join(home, 'test.patch.yml')
  writeFileSync(patch, JSON.stringify(entries))
  const child = spawn(DSH, ['--profile', 'web', '--patch', patch, '--no-open', '--port', '0'], {
    cwd: workspace,
    env: { ...dshEnv(home, model.url), ...preloading('pypi-build-fixes.cjs') },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const exited = once(child, 'exit')
  const stop = async () => {
    child.kill()
    await exited
  }
  onTestFinished(stop)
  return { url: await announcedUrl(child), pid: child.pid!, stop }
}

function announcedUrl(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = ''
    const read = (chunk: Buffer) => {
      output += chunk
      const url = /dsh web: (http:\S+)\s/.exec(output)?.[1]
      if (url) resolve(url)
    }
    child.stdout!.on('data', read)
    child.stderr!.on('data', read)
    child.on('close', () => reject(new Error(`dsh web ended before it listened:\n${output}`)))
  })
}

async function newPage(): Promise<Page> {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim()
  const browser = await chromium.launch({ executablePath, args: QUIET })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({
    locale: 'en-US',
    viewport: { width: 1200, height: 1000 },
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  page.setDefaultTimeout(PATIENCE_MS)
  return page
}
