import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseValidKeys } from '../../src/config.ts'
import { PYTHON_PACKAGES, surroundings } from '../../src/dsh/prompt/surroundings.ts'
import { ROOT } from '../support/install.ts'

const UNCHECKED_POD = { runtime: 'kubernetes', image: 'own', waive: ['network'] }

const promptFor = (config: Record<string, unknown>) => surroundings(parseValidKeys(config), 'Other tools')

test('the default image has each Python package that the prompt names', () => {
  const wanted = readFileSync(join(ROOT, 'default-image/requirements.in'), 'utf8').split('\n')
  expect(wanted).toEqual(expect.arrayContaining(PYTHON_PACKAGES))
})

test.each([
  [{}, /2048 MB.*tools run on the host.*the user is asked.*Installed: numpy, pandas/, /proxy/],
  [{ memoryMb: 512, askForHosts: false }, /512 MB.*no network/, /asked/],
  [{ bridge: { allow: ['read'] } }, /no network/, /asked/],
  [{ allowHosts: ['example.org'] }, /reaches example.org and no other host/, /asked/],
  [{ allowHosts: ['example.org'], askForHosts: true }, /reaches example.org; .* the user is asked/, /no other/],
  [{ ...UNCHECKED_POD, askForHosts: false }, /container/, /network/],
  [{ ...UNCHECKED_POD, allowHosts: ['example.org'] }, /reaches example.org\./, /no other/],
  [{ network: 'bridge' }, /container/, /network|asked|proxy/],
  [{ image: 'own', build: { pip: ['polars'] } }, /container/, /Installed|polars/],
  [{ runtime: 'process' }, /run on the host/, /container|Installed|MB|network/],
  [
    {
      build: { pip: ['polars==1.30', 'own @ https://a:secret@example.org/o.whl', 'https://b:secret@x'], apt: ['g++'] },
    },
    /pytest, polars, own, git.*g\+\+\.$/,
    /secret|https/,
  ],
])('the prompt is true under %j', (config, said, notSaid) => {
  expect(promptFor(config)).toMatch(said)
  expect(promptFor(config)).not.toMatch(notSaid)
})
