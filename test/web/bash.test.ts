import { expect, test } from 'vitest'
import { newPlace } from '../support/dsh.ts'
import { loopbackIndex } from '../support/loopback-index.ts'
import { call, python } from '../support/model.ts'
import { choosePreset, openWithPreset, startConversation } from '../support/web.ts'

const fromCell = (command: string) =>
  python(`from __dsh__.tools import bash
ran = await bash(command="${command}", description="Run a command")
print(ran["stdout"]["text"], ran["stderr"]["text"])`)

test("a preset's bashIn holds for its agents alone, and a command can have the user asked for a host", async () => {
  const place = await newPlace('web')
  const index = await loopbackIndex(place.workspace)
  const scripts = {
    Act: [fromCell('echo ~'), python('await __dsh__.delegate("Child")')],
    Child: [fromCell(`[ -d /kernelbox ] && curl -so /dev/null -w '%{http_code}' https://new.example.test`)],
    Native: [call('bash', { command: 'echo ~', description: 'Show the home' })],
  }
  const options = { place, scripts, config: { env: index.env }, patch: [index.plugin] }
  const web = await openWithPreset({ bashIn: 'container' }, options)

  await choosePreset(web, 'CodeAct')
  const allow = web.page.getByRole('button', { name: 'Allow once' })
  await Promise.all([web.say('Act', { unfold: false }), allow.click()])
  expect(web.model.results('Act')[0]).toContain('/kernelbox/home')
  expect(web.model.results('Child')[0]).toMatch(/200 \[kernelbox: The user allowed new\.example\.test/)

  await startConversation(web, 'Standard mode')
  await web.say('Native', { unfold: false })
  expect(web.model.results('Native')).toEqual([expect.stringMatching(/^\/(?!kernelbox)/)])
})
