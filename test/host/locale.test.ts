import { expect, test } from 'vitest'
import { useEnv } from '../runtime/fixture.ts'
import { testKernel } from '../support/kernel.ts'

test.each([
  { LANG: 'en_US.UTF-8', LC_ALL: undefined, LC_CTYPE: 'UTF-8', LC_TIME: 'de_DE@euro', LC_PAPER: 'POSIX' },
  { LANG: 'zh_CN.GBK', LC_ALL: 'zh_CN.UTF-8', LC_PAPER: 'POSIX' },
])("the host's locale, which the image lacks, gives way to C.UTF-8: $LANG", async host => {
  useEnv({ ...host, LC_TERMINAL: 'iTerm2' })
  const kernel = await testKernel()
  const { stdout, stderr, text } = await kernel.run(`import locale, os
locale.setlocale(locale.LC_ALL, "")
print(locale.nl_langinfo(locale.CODESET), os.environ["LANG"], os.environ["LC_PAPER"], os.environ["LC_TERMINAL"])
!perl -e 1; bash -c 'echo -n 中文 | wc -m'`)
  expect([stdout, stderr], text).toEqual(['UTF-8 C.UTF-8 POSIX iTerm2\n2', ''])
})
