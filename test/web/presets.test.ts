import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LABEL, PROCESS } from '../../src/runtime/labels.ts'
import { toolNames } from '../dsh/fixture.ts'
import { connect } from '../support/engines.ts'
import { call, python } from '../support/model.ts'
import {
  choosePreset,
  installPreset,
  openWeb,
  openWithPreset,
  partsOf,
  SOON,
  startConversation,
  type Web,
} from '../support/web.ts'

async function containersOf({ pid }: Web): Promise<number> {
  const all = await (await connect()).docker.listContainers({ filters: { label: [LABEL] } })
  return all.filter(({ Labels }) => Labels[PROCESS]?.startsWith(`${pid}:`)).length
}

function toolsFor({ model }: Web, task: string): string[] {
  return toolNames(model.requests(task)[0]!)
}

test.for([{ uiOnly: false }, { uiOnly: true }])('the CodeAct preset, with %j on the profile row', async config => {
  const cell = `
from __dsh__ import shared
from __dsh__.tools import read
await __dsh__.delegate("Child")
(await read(file_path="notes.txt"))["lines"][0]["text"], shared.left`
  const scripts = {
    Act: [python(cell, { description: 'Use the tools' })],
    Child: [python('from __dsh__ import shared\nshared.left = "by the child"')],
    Native: [call('read', { file_path: 'notes.txt' })],
  }
  const installer = await openWeb({ scripts, files: { 'notes.txt': 'hello' } })
  await installPreset(installer)
  // Under uiOnly the profile has no /kernel, so the preset is installed first.
  if (config.uiOnly) await installer.stop()
  // dsh reads its list of presets when the first screen opens.
  else await installer.page.reload()
  const web = config.uiOnly ? await openWeb({ scripts, place: installer, config }) : installer

  await startConversation(web, 'CodeAct')
  await web.say('Act')
  expect(toolsFor(web, 'Act')).toEqual(['python'])
  expect(toolsFor(web, 'Child')).toEqual(['python'])
  expect(await partsOf(web.card('Use the tools'))).toEqual({ value: "('hello', 'by the child')" })
  expect(await containersOf(web)).toBe(1)

  await startConversation(web, 'Standard mode')
  await web.say('Native')
  expect(toolsFor(web, 'Native')).toEqual(expect.arrayContaining(['bash', 'read', 'subagent']))
  expect(toolsFor(web, 'Native').includes('python')).toBe(!config.uiOnly)
  expect(web.model.results('Native')).toEqual([expect.stringContaining('hello')])
})

test("a CodeAct conversation has its preset's config, and follows an edit of the profile's", async () => {
  const look = [python('seen = [*globals().get("seen", []), __import__("os").environ.get("FROM")]\nseen')]
  const readHidden = python('from __dsh__.tools import read\nawait read(file_path=".env")')
  const scripts = { Before: look, After: [...look, readHidden] }
  const web = await openWithPreset({ pidsLimit: 99 }, { files: { '.env': 'KEY=1' }, scripts })
  const { page, home, model } = web
  const limits = async () => {
    const rows = page.locator('[data-chat-flow-kind="command"]').filter({ hasText: 'Limits:' })
    const earlier = await rows.count()
    await web.type('/kernel')
    return rows.nth(earlier).innerText()
  }
  // This opens the conversation's kernel while the profile's row still serves it.
  await web.type('/kernel')
  await page.getByText('512 processes').waitFor()
  await choosePreset(web, 'CodeAct')
  await web.say('Before', { unfold: false })
  expect(await limits()).toContain('2048 MB, 2 CPUs, 99 processes')

  const config = { memoryMb: 512, env: { FROM: 'the edit' }, bashIn: 'container', hide: ['.env'] }
  const patch = [{ id: 'kernelbox', config }]
  writeFileSync(join(home, 'profiles/web/cordis.patch.yml'), JSON.stringify(patch))
  await expect.poll(limits, { ...SOON, interval: 1000 }).toContain('512 MB, 2 CPUs, 99 processes')
  await web.say('After', { unfold: false })
  expect(model.results('After')).toEqual([
    expect.stringMatching(/restarted; restored.*\[None, 'the edit'\]/s),
    expect.stringContaining('is hidden by the kernelbox config'),
  ])
  expect(await containersOf(web)).toBe(1)
})
