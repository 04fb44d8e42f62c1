import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { toolNames } from '../dsh/fixture.ts'
import { OLDEST_DSH } from '../support/dsh-command.ts'
import { installInto } from '../support/install.ts'
import { python } from '../support/model.ts'
import { forkAfterTurn, installPreset, openWeb, partsOf, startConversation } from '../support/web.ts'

test('a CodeAct conversation from the oldest dsh goes on in the newest, with its cards and its config', async () => {
  const old = await openWeb({
    dsh: OLDEST_DSH,
    scripts: { Before: [python('kept = 41\nkept', { description: 'Keep' })] },
  })
  await installPreset(old)
  await old.page.reload()
  await startConversation(old, 'CodeAct')
  await old.say('Before')
  await old.stop()
  appendFileSync(join(old.home, '.agent-presets/codeact/agent.cordis.yml'), '  config: { env: { FROM: the preset } }\n')

  await installInto(old.home, 'web')
  const after = [python('kept + 1, __import__("os").environ["FROM"]')]
  const web = await openWeb({
    place: old,
    upgraded: true,
    scripts: { After: [...after, python('kept = 0')], Forked: after },
  })
  await web.page.getByRole('treeitem', { name: /A conversation|Before/ }).click()
  await web.page.locator('[data-chat-flow-kind="turn-tail"]').waitFor({ state: 'attached' })
  await web.say('After')
  expect(toolNames(web.model.requests('After')[0]!)).toEqual(['python'])
  expect(web.model.results('After')[0]).toMatch(/restored .*kept.*\]\n\(42, 'the preset'\)$/)
  expect(await partsOf(web.card('Keep'))).toEqual({ value: '41' })
  expect(web.output()).toMatch(/kernelbox: .*agent.cordis.yml, only the kernelbox entry still applies/)

  await forkAfterTurn(web, 1)
  await web.say('Forked')
  expect(web.model.results('Forked')[0]).toContain("(42, 'the preset')")
})

test('a preset file as Windows saves it works, and a broken one is named with its remedy', async () => {
  const first = await openWeb()
  const file = join(first.home, 'kernelbox-preset.yml')
  writeFileSync(file, '- id: [kernelbox\n')
  await first.type('/kernel preset')
  await first.page.getByText(/kernelbox-preset.yml cannot be read. Correct it, or delete it/).waitFor()

  writeFileSync(file, '\ufeff- id: kernelbox\r\n  name: dsh-kernelbox\r\n')
  await installPreset(first)
})
