import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { EVENTUALLY, runCode } from '../dsh/fixture.ts'
import { versionOf } from '../support/dsh-command.ts'
import { python } from '../support/model.ts'
import { openWeb, partsOf, type Web } from '../support/web.ts'
import { webServer } from '../support/web-server.ts'

/** Types a command, and resolves to its answer as the transcript shows it, with no click. */
async function command({ page, type }: Web, line: string): Promise<string> {
  const answers = page.locator('[data-chat-flow-kind="command"] .kb-command[aria-busy="false"] .kb-command-answer')
  const earlier = await answers.count()
  await type(line)
  return answers.nth(earlier).innerText()
}

/** Sends a message, and gives the command once `begun` resolves. Resolves to its answer as shown after the turn. */
async function during(web: Web, message: string, begun: () => Promise<unknown>, line: string): Promise<string> {
  const { page } = web
  // dsh 0.1.0-rc.8 has no send button during a turn.
  const type = async (text: string) => {
    const composer = page.locator('[data-composer-card]').getByRole('textbox')
    await composer.fill(text)
    await composer.press('Enter')
  }
  await Promise.all([web.say(message, { unfold: false }), begun().then(() => command({ ...web, type }, line))])
  // The newest dsh has folded the command's row with the turn's calls.
  const folds = await page.locator('[data-turn-process]').count()
  const shown = page.locator(folds > 0 ? '.kb-above-composer .kb-command-answer' : '.kb-command-answer').last()
  await shown.waitFor()
  const answer = await shown.innerText()
  await web.unfold()
  await page.locator('.kb-above-composer').waitFor({ state: 'detached' })
  return answer
}

const made = (web: Web, file: string) => () => vi.waitUntil(() => existsSync(join(web.workspace, file)), 60_000)
const sleeping = (file: string) => `import time\nopen("${file}", "w").close()\ntime.sleep(999)`

test(
  '/kernel tells the truth before the first message, during a cell, and after restarts',
  { timeout: 360_000 },
  async () => {
    const scripts = {
      Go: [python('answer = 42\ngen = (n for n in [1])'), runCode('typescript', '1', { session: 'web' })],
      Restart: [python(`half = 21\n${sleeping('one')}`, { description: 'Restarted' })],
      Reset: [python(sleeping('two'), { description: 'Deleted' }), python('answer')],
      Serve: [python('import socket\nserver = socket.create_server(("127.0.0.1", 8000))')],
    }
    const web = await openWeb({ scripts })
    const { page } = web
    const aboveComposer = page.locator('.kb-above-composer')
    await web.type('/kernel explode')
    await aboveComposer.getByText('/kernel [status').waitFor()
    await aboveComposer.getByRole('button', { name: 'Close' }).click()
    await aboveComposer.waitFor({ state: 'detached' })
    await web.type('/kernel')
    await aboveComposer.getByText('not running').waitFor()
    await web.say('Go')
    await aboveComposer.waitFor({ state: 'detached' })

    const running = await command(web, '/kernel')
    expect(running).toMatch(
      /^Kernel: running for .*\nImage: .+\nMemory: \d+ MB\nLimits: 2048 MB.*\nVariables: answer, gen\n/s,
    )
    expect(running).toMatch(new RegExp(`\ndsh: ${versionOf()}\nOn: .*, card, preset$`))

    expect(await during(web, 'Restart', made(web, 'one'), '/kernel restart')).toMatch(
      /^The kernel was stopped.*\nThis interrupted 1 cell.\nLost: gen$/,
    )
    const restarted = 'the user restarted the kernel, which stopped this cell. The next call starts a new interpreter'
    expect(web.model.results('Restart')).toEqual([expect.stringContaining(restarted)])
    expect(await web.card('Restarted').locator('.kb-badge').allInnerTexts()).toEqual(['Interrupted'])
    const stopped = /^Kernel: not running.*\nVariables: answer, half, time\nLost: gen\nSessions: web \(typescript\)\n/s
    expect(await command(web, '/kernel')).toMatch(stopped)
    await page.setViewportSize({ width: 420, height: 900 })
    const isCut = (all: Element[]) =>
      all.some(each => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
    // The sidebar takes a moment to close.
    await expect.poll(() => page.locator('.kb-command-answer').evaluateAll(isCut), EVENTUALLY).toBe(false)
    await web.stop()

    const second = await openWeb({ scripts, place: web })
    await second.page.getByRole('treeitem', { name: /A conversation|Go/ }).click()
    await second.page.getByText('Lost: gen').last().waitFor()
    expect(await command(second, '/kernel')).toMatch(stopped)

    expect(await during(second, 'Reset', made(second, 'two'), '/kernel reset')).toMatch(
      /were deleted.*\nThis interrupted 1 cell.$/,
    )
    const deleted = 'the user reset the kernel, which stopped this cell. All variables were deleted.'
    expect(second.model.results('Reset')).toEqual([
      expect.stringContaining(deleted),
      expect.stringMatching(/the user reset it.*NameError/s),
    ])
    expect(await second.card('Deleted').locator('.kb-state').innerText()).toBe('Interrupted')
    expect(await partsOf(second.card('Deleted'))).toMatchObject({ error: expect.stringContaining(deleted) })
    expect(await command(second, '/kernel')).toMatch(/\nVariables: none\nSnapshot: /)

    await second.say('Serve', { unfold: false })
    const url = /^Port 8000: (\S+)/.exec(await command(second, '/kernel port 8000'))?.[1]
    expect(await second.page.locator('.kb-command').getByRole('link').getAttribute('href')).toBe(url)
  },
)

test('/kernel reset and restart cancel a cell that waits for its container', async () => {
  // The image cannot be built before this index answers, which it never does.
  const index = await webServer(() => {})
  const waiting = (description: string) => [python('open("ran", "w").close()', { description })]
  const web = await openWeb({
    config: { build: { pip: ['held'], pipIndex: `${index.url}/simple`, network: 'host' } },
    scripts: { reset: waiting('Before reset'), restart: waiting('Before restart') },
  })
  for (const [action, did] of Object.entries({ reset: 'reset', restart: 'restarted' })) {
    const card = web.card(`Before ${action}`)
    const begun = () => card.getByText('Building the image').waitFor({ state: 'attached' })
    expect(await during(web, action, begun, `/kernel ${action}`)).toContain('This interrupted 1 cell.')
    const told = expect.stringContaining(`the user ${did} the kernel before this cell began. Nothing ran.`)
    expect([web.model.results(action), await partsOf(card)]).toEqual([[told], { error: told }])
    expect(await card.locator('.kb-state').innerText()).toBe('Interrupted')
  }
})
