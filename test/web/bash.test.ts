import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newPlace } from '../support/dsh.ts'
import { isAtLeast } from '../support/dsh-command.ts'
import { loopbackIndex } from '../support/loopback-index.ts'
import { call, python } from '../support/model.ts'
import { installPreset, openWeb, startConversation } from '../support/web.ts'

const CONFIG = '  config: { bashIn: container }\n'

const fromCell = (command: string) =>
  python(`from __dsh__.tools import bash
ran = await bash(command="${command}", description="Run a command")
print(ran["stdout"]["text"], ran["stderr"]["text"])`)

test("a preset's bashIn holds for its agents alone, and a command can have the user asked for a host", async () => {
  const place = await newPlace('web')
  const index = await loopbackIndex(place.workspace)
  const scripts = {
    Act: [fromCell('echo ~')],
    Delegate: [python('await __dsh__.delegate("Child")')],
    Child: [fromCell(`[ -d /kernelbox ] && curl -so /dev/null -w '%{http_code}' https://new.example.test`)],
    Native: [call('bash', { command: 'echo ~', description: 'Show the home' })],
  }
  writeFileSync(join(place.home, 'kernelbox-preset.yml'), `- id: kernelbox\n  name: dsh-kernelbox\n${CONFIG}`)
  const web = await openWeb({ place, upgraded: true, scripts, config: { env: index.env }, patch: [index.plugin] })
  if (!isAtLeast('0.1.7')) {
    await installPreset(web)
    appendFileSync(join(place.home, '.agent-presets/codeact/agent.cordis.yml'), CONFIG)
    await web.page.reload()
  }

  await startConversation(web, 'CodeAct')
  await web.say('Act', { unfold: false })
  expect(web.model.results('Act')).toEqual([expect.stringContaining('/kernelbox/home')])
  const allow = web.page.getByRole('button', { name: 'Allow once' })
  await Promise.all([web.say('Delegate', { unfold: false }), allow.click()])
  expect(web.model.results('Child')[0]).toMatch(/200 \[kernelbox: The user allowed new\.example\.test/)

  await startConversation(web, 'Standard mode')
  await web.say('Native', { unfold: false })
  expect(web.model.results('Native')).toEqual([expect.stringMatching(/^\/(?!kernelbox)/)])
})
