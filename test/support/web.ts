// The real `dsh web` with the packed plugin and a scripted model, open in Chromium.
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Locator, type Page } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { type Conversation, newPlace, type Place } from './dsh.ts'
import { DSH, dshEnv, isAtLeast, preloading } from './dsh-command.ts'
import { type Model, scriptedModel, type Step } from './model.ts'

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update']
const PATIENCE_MS = 60_000
/** For `expect.poll`. */
export const SOON = { timeout: PATIENCE_MS }
const COMPOSER = '[data-composer-card] :is(textarea:enabled:not([readonly]), [contenteditable="true"])'

export interface WebOptions extends Pick<Conversation, 'config' | 'patch' | 'files' | 'place' | 'dsh'> {
  /** The id of every tool call, as some providers give. */
  callId?: string
  /** The model's steps for each user message. */
  scripts?: Record<string, Step[]>
  /** Whether an older dsh made the `place`. */
  upgraded?: boolean
}

export interface Web extends Place {
  page: Page
  model: Model
  /** The process id of dsh, which its containers carry as a label. */
  pid: number
  /** Sends a message or a slash command, and does not wait for the answer. */
  type(text: string): Promise<void>
  /** Sends a message, waits until its turn has ended, and unfolds the turn's calls unless told not to. */
  say(text: string, options?: { unfold: boolean }): Promise<void>
  /** Opens every line under which dsh has folded tool calls. */
  unfold(): Promise<void>
  /** What dsh has printed. */
  output(): string
  /** The card whose heading holds this text. */
  card(title: string): Locator
  stop(): Promise<void>
}

/** The parts of a card in order, each as the label that a person reads, and its text. */
export async function rowsOf(card: Locator): Promise<[string, string][]> {
  await card.waitFor()
  return card
    .getByRole('group')
    .evaluateAll(parts =>
      parts.map((part): [string, string] => [part.ariaLabel!, (part.lastElementChild as HTMLElement).innerText]),
    )
}

/** The text of each part of a card, by its label. */
export async function partsOf(card: Locator): Promise<Record<string, string>> {
  return Object.fromEntries(await rowsOf(card))
}

/** The width of each picture's own pixels, or 0 while it loads. */
export function pictureWidths(scope: Locator): Promise<number[]> {
  return scope
    .locator('.kb-figure img')
    .evaluateAll(images => images.map(image => (image as HTMLImageElement).naturalWidth))
}

/** With a `place` from an earlier run, the page opens with that run's conversations in its sidebar. */
export async function openWeb(options: WebOptions = {}): Promise<Web> {
  const { scripts = {}, config, patch = [], files = {}, dsh = DSH } = options
  const place = options.place ?? (await newPlace('web', onTestFinished, dsh))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(place.workspace, name), content)
  const model = await scriptedModel(scripts, { callId: options.callId })
  onTestFinished(() => model.close())
  const server = await serve(dsh, place, model, [...(config ? [{ id: 'kernelbox', config }] : []), ...patch])
  const page = await newPage()
  await addWorkspace(page, server.url, place.workspace)
  await page.goto(server.url)
  // dsh greets a new home, and an old one after an upgrade.
  const greeting = page.getByRole('dialog').getByRole('button', { name: 'Continue' })
  if (!options.place || options.upgraded) await greeting.click()

  async function unfold() {
    const folded = page.locator(':is([data-turn-process], [data-process-activity])[aria-expanded="false"]:visible')
    while (await folded.count()) await folded.first().click()
  }

  async function type(text: string) {
    await page.locator(COMPOSER).fill(text)
    await page.getByRole('button', { name: 'Send message' }).click()
  }
  return {
    ...place,
    page,
    model,
    pid: server.pid,
    type,
    unfold,
    output: server.output,
    async say(text, options = { unfold: true }) {
      const endings = page.locator('[data-chat-flow-kind="turn-tail"]')
      const earlier = await endings.count()
      await type(text)
      await endings.nth(earlier).waitFor({ state: 'attached' })
      if (options.unfold) await unfold()
    },
    card: title =>
      page.locator('.kb-card:not(.kb-turn-jobs *)').filter({ has: page.locator('.kb-title', { hasText: title }) }),
    async stop() {
      await page.close()
      await server.stop()
    },
  }
}

async function serve(dsh: string, { home, workspace }: Place, model: Model, entries: object[]) {
  const patch = join(home, 'test.patch.yml')
  writeFileSync(patch, JSON.stringify(entries))
  const child = spawn(dsh, ['--profile', 'web', '--patch', patch, '--no-open', '--port', '0'], {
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
  let output = ''
  const url = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer) => {
      output += chunk
      const announced = /dsh web: (http:\S+)\s/.exec(output)?.[1]
      if (announced) resolve(announced)
    }
    child.stdout.on('data', read)
    child.stderr.on('data', read)
    child.on('close', () => reject(new Error(`dsh web ended before it listened:\n${output}`)))
  })
  return { url, pid: child.pid!, stop, output: () => output }
}

/** Through dsh's API, since the page would open a native dialog. A dsh whose URL has a token has the newer API. */
async function addWorkspace({ request }: Page, url: string, path: string): Promise<void> {
  const hasToken = new URL(url).searchParams.has('token')
  const method = hasToken ? 'workspace/create' : 'workspace.create'
  const payload = hasToken ? { args: { request: { path } } } : { path }
  // This turns the token into a cookie.
  await request.get(url)
  const data = { type: 'client-request', rpcId: '1', method, payload }
  const added = await request.post(new URL(`/api/${method}`, url).href, { data })
  if (!(await added.json()).result.ok) throw new Error(`dsh refused the workspace: ${await added.text()}`)
}

async function newPage(): Promise<Page> {
  // The shell has no window and no browser UI, which saves each test more than a second.
  const lookUp = 'command -v chromium-headless-shell || which chromium'
  const executablePath = execSync(lookUp, { encoding: 'utf8' }).trim()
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

export async function startConversation(web: Web, preset: string): Promise<void> {
  const { page } = web
  await page.locator(COMPOSER).waitFor()
  // The old session stays on the page until the new one exists, and would get the preset. rc.8 marks no session.
  const shown = await page
    .locator('[data-conversation-session]')
    .evaluateAll(views => views.map(view => view.getAttribute('data-conversation-session')))
  await page.getByRole('button', { name: 'New session', exact: true }).last().click()
  for (const id of shown)
    await page.locator(`[data-conversation-session="${id}"]`).first().waitFor({ state: 'detached' })
  await choosePreset(web, preset)
}

/** For the open conversation, which must have had no message yet. */
export async function choosePreset({ page }: Web, preset: string): Promise<void> {
  await page.getByRole('button', { name: /^(Standard mode|CodeAct)$/ }).click()
  // dsh shows the choice before it has applied it. A new session is in the standard mode already.
  await Promise.all([
    preset === 'CodeAct' && page.waitForResponse(/agentPresets?[./]select/).then(response => response.finished()),
    page.getByRole('menuitem', { name: new RegExp(`^${preset}`) }).click(),
  ])
  await page.getByRole('button', { name: preset, exact: true }).waitFor()
}

/** Forks the open conversation after that turn, counted from 1, and goes on in the fork. It must be an earlier turn. */
export async function forkAfterTurn({ page }: Web, turn: number): Promise<void> {
  const endings = page.locator('[data-chat-flow-kind="turn-tail"]')
  await endings.nth(turn - 1).hover()
  await endings
    .nth(turn - 1)
    .getByRole('button', { name: 'Branch into a new conversation' })
    .click()
  await endings.nth(turn).waitFor({ state: 'detached' })
  await endings.nth(turn - 1).waitFor()
}

export async function installPreset({ page, type }: Web): Promise<void> {
  await type('/kernel preset')
  await page.getByText('The CodeAct preset is installed').waitFor()
}

/** A new home with the CodeAct preset, open at an empty conversation in the standard mode. dsh starts only once. */
export async function openWithPreset(presetConfig: object, options: WebOptions = {}): Promise<Web> {
  const place = options.place ?? (await newPlace('web'))
  const config = `  config: ${JSON.stringify(presetConfig)}\n`
  writeFileSync(join(place.home, 'kernelbox-preset.yml'), `- id: kernelbox\n  name: dsh-kernelbox\n${config}`)
  const web = await openWeb({ ...options, place, upgraded: true })
  if (isAtLeast('0.1.7')) {
    // dsh makes the first session after the page has loaded. A preset that is chosen before that would be lost.
    await web.page.locator('[data-conversation-session]').first().waitFor({ state: 'attached' })
    return web
  }
  await installPreset(web)
  appendFileSync(join(place.home, '.agent-presets/codeact/agent.cordis.yml'), config)
  await web.page.reload()
  await startConversation(web, 'Standard mode')
  return web
}

/** Reloads the page with one expression of the plugin's bundle replaced. */
export async function reloadWith(page: Page, expression: string, replacement: string): Promise<void> {
  await page.route('**/plugins/**', async route => {
    if (route.request().resourceType() !== 'script') return route.continue()
    const response = await route.fetch()
    const [others, ...ours] = (await response.text()).split("id: 'dsh-kernelbox'")
    const body = [others, ...ours.map(text => text.replace(expression, replacement))].join("id: 'dsh-kernelbox'")
    await route.fulfill({ response, body })
  })
  await page.reload()
}
