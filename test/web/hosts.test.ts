import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { PYPI, PYPI_FILES } from '../../src/egress/askable.ts'
import { after, EVENTUALLY, systemOf } from '../dsh/fixture.ts'
import { newPlace } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { loopbackIndex, MAKE_WHEEL } from '../support/loopback-index.ts'
import { call, python } from '../support/model.ts'
import { openWeb, type Web } from '../support/web.ts'

const fetching = (host: string) => python(`import urllib.request\nurllib.request.urlopen("https://${host}").status`)

/** Sends a message, and clicks these buttons of the questions for these hosts. Resolves to what the model read. */
async function answering(
  web: Web,
  message: string,
  answers: Record<string, 'Allow once' | 'Reject'>,
  beforeClick = () => {},
) {
  async function answer() {
    for (const [hosts, name] of Object.entries(answers)) {
      await web.page.getByText(`Let cells connect to ${hosts}?`).waitFor()
      beforeClick()
      await web.page.getByRole('button', { name }).click()
    }
  }
  await Promise.all([web.say(message, { unfold: false }), answer()])
  return web.model.results(message)
}

test('a click allows an index with its file host, and both a yes and a no last for the conversation', async () => {
  const place = await newPlace('web')
  const index = await loopbackIndex(place.workspace)
  const scripts = {
    Install: [python(MAKE_WHEEL), python('%pip install fastescape\nimport fastescape\nfastescape.escape("<")')],
    Others: [fetching('no.example.test'), fetching('private.example.test')],
    Child: [fetching('child.example.test')],
    Delegate: [python('await __dsh__.delegate("Child")')],
    Again: [python('!uv pip install --target /tmp/t fastescape'), fetching('no.example.test')],
    Unattended: [fetching('new.example.test')],
  }
  const options = { place, scripts, config: { env: index.env }, patch: [index.plugin] }
  const first = await openWeb({ ...options, upgraded: true })

  const nothingLookedUp = () => expect(index.lookups()).toEqual([])
  const pair = { [`${PYPI} and ${PYPI_FILES}`]: 'Allow once' } as const
  const [, installed] = await answering(first, 'Install', pair, nothingLookedUp)
  expect(installed).toMatch(/Successfully installed fastescape-1.0.*'&lt;'.*The user allowed \S+ and files/s)
  expect(
    await answering(first, 'Others', { 'no.example.test': 'Reject', 'private.example.test': 'Allow once' }),
  ).toEqual([expect.stringMatching('the user declined it'), expect.stringMatching('which is not a public address')])
  await answering(first, 'Delegate', { 'child.example.test': 'Allow once' })
  expect(first.model.results('Child')).toEqual([expect.stringMatching(/^200$/m)])
  expect(systemOf(first.model.requests('Child')[0]!)).toContain(
    'When a cell needs a host, as for `%pip install`, the user',
  )
  await first.stop()

  const second = await openWeb(options)
  await second.page.getByRole('treeitem', { name: /A conversation|Install/ }).click()
  await second.page.locator('[data-chat-flow-kind="turn-tail"]').nth(2).waitFor({ state: 'attached' })
  expect(await answering(second, 'Again', {})).toEqual([
    expect.stringMatching(/\+ fastescape==1.0/),
    expect.stringMatching('the user declined it'),
  ])

  // This sets the policy `never`, whose automatic "no" must not count as the user's.
  await second.type('/permission danger-full-access')
  await second.page.getByRole('button', { name: /Full access/i }).waitFor()
  expect(await answering(second, 'Unattended', {})).toEqual([
    expect.stringMatching('new.example.test:443 is not allowed;'),
  ])
  expect(index.lookups()).toEqual([PYPI, PYPI_FILES, 'private.example.test', 'child.example.test'])
})

test("a background subagent's question outlasts its parent's answer, and a client that gives up", async () => {
  const place = await newPlace('web')
  const index = await loopbackIndex(place.workspace)
  const question = () => web.page.getByText('Let cells connect to slow.example.test?').waitFor()
  const impatient = `import urllib.request
try: urllib.request.urlopen("https://slow.example.test", timeout=0.2)
finally: open("gave-up", "w").close()`
  const subagent = { description: 'Fetch', prompt: 'Child', ...(!isAtLeast('0.2.1') && { run_in_background: true }) }
  const web: Web = await openWeb({
    place,
    upgraded: true,
    config: { env: index.env },
    patch: [index.plugin],
    scripts: {
      Go: [call('subagent', subagent), after(question, 'It is under way.')],
      Child: [python(impatient), fetching('slow.example.test')],
    },
  })
  await web.type('Go')
  await web.page.getByText('It is under way.').first().waitFor()
  await vi.waitUntil(() => existsSync(join(place.workspace, 'gave-up')), EVENTUALLY)
  await web.page.getByRole('button', { name: 'Allow once' }).click()
  await expect
    .poll(() => web.model.results('Child'), EVENTUALLY)
    .toEqual([expect.stringMatching(/timed out.*The user allowed slow.example.test/s), expect.stringMatching(/^200$/m)])
})
