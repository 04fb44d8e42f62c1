import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../support/kernel.ts'
import { pair, QUIET, sh, tree, under } from './fixture.ts'

/** NTFS through FUSE. It also has no events that can be relied on, and no modes. It lists names in lower case. */
function shareThatIgnoresCase(): string {
  const [image, share] = [join(scratchFolder(), 'image'), scratchFolder()]
  const script = 'truncate -s 4M "$0"; mkntfs -FQq "$0" 2>&1; lowntfs-3g -o ignore_case "$0" "$1"'
  execFileSync('sh', ['-ec', script, image, share])
  onTestFinished(() => void execFileSync('umount', ['--lazy', share]))
  return share
}

test('on a host that ignores case, another spelling replaces nothing', { tags: ['root'] }, async () => {
  const files = { readme: 'host', 'data/a': 'host', '.env': 'SECRET', moved: 'moved' }
  const access = under({ readable: ['data'], hidden: ['.env'] })
  const sides = await pair({ host: join(shareThatIgnoresCase(), 'work'), files, access })
  sh(sides.copy, 'mv moved README; mkdir DATA; echo cell > DATA/a; echo cell > .ENV; printf cell > new')
  expect(await sides.run()).toEqual({
    conflicts: [],
    refused: expect.arrayContaining(
      ['.ENV', 'DATA', 'README'].map(path => ({ path, to: 'host', reason: 'unsupported' })),
    ),
    unsynced: 4,
  })
  expect(tree(sides.host)).toEqual({ ...files, data: '/', new: 'cell' })
  sh(sides.copy, 'rm -r DATA .ENV; mv README other')
  expect(await sides.run()).toEqual(QUIET)
  const { '.env': _, ...visible } = tree(sides.host)
  expect(visible).toEqual({ readme: 'host', data: '/', 'data/a': 'host', new: 'cell', other: 'moved' })
  expect(tree(sides.copy)).toEqual(visible)
})
