import { expect, test } from 'vitest'
import { versionOf } from '../support/dsh-command.ts'
import { python } from '../support/model.ts'
import { openWeb } from '../support/web.ts'

test('/kernel shows the status', async () => {
  const { page, say, type } = await openWeb({ scripts: { Go: [python('answer = 42')] } })
  await say('Go')
  await type('/kernel')
  const row = page.locator('[data-chat-flow-kind="command"]')
  await row.getByText('Kernel: running for').click()
  expect(await row.innerText()).toMatch(/\nImage: .+\nMemory: \d+ MB\nLimits: 2048 MB.*\nVariables: answer\n/s)
  expect(await row.innerText()).toMatch(new RegExp(`\ndsh: ${versionOf()}\nOn: .*, card, preset$`))
})
