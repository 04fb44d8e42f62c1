// What the local tests cannot show: cells reach the copy through another mount than the agent, and are other processes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { kernelConfigSchema, parseConfig } from '../../src/config.ts'
import { sweep } from '../../src/core/host.ts'
import { createHost } from '../../src/create-host.ts'
import { connect } from '../support/engines.ts'
import { scratchFolder, testKernel } from '../support/kernel.ts'

test('each write of a kernel to a mapped array reaches the host, also after a cell has killed the agent', async () => {
  const kernel = await testKernel({ workspaceSync: true })
  const onHost = async (code: string) => {
    expect((await kernel.run(code)).notes.filter(note => /sync|host/.test(note))).toEqual([])
    return [...readFileSync(join(kernel.workspace, 'array'))]
  }
  expect(await onHost('import numpy, time; a = numpy.memmap("array", "uint8", "w+", shape=3)')).toEqual([0, 0, 0])
  // The pause makes the file's time old enough for the sync to rely on.
  expect(await onHost('a[0] = 1; time.sleep(0.05)')).toEqual([1, 0, 0])
  expect(await onHost('a[1] = 2; time.sleep(0.05)')).toEqual([1, 2, 0])
  const kill = `
import subprocess
subprocess.run(["pkill", "-9", "-x", "kernelbox-sync"], check=True)
a[2] = 3`
  expect(await onHost(kill)).toEqual([1, 2, 3])
})

test('a sweep removes the volume of a copy that a crashed engine left, and not one in use', async () => {
  const kernel = await testKernel({ workspaceSync: true })
  const { docker } = await connect()
  const containers = await docker.listContainers()
  const [copy] = containers.flatMap(({ Mounts }) =>
    Mounts.filter(({ Destination }) => Destination === kernel.workspace),
  )
  const { Labels } = await docker.getVolume(copy!.Name!).inspect()
  const orphan = `${copy!.Name}-orphan`
  await docker.createVolume({ Name: orphan, Labels })
  await sweep(createHost(parseConfig(kernelConfigSchema, { snapshotDir: scratchFolder() })))
  await expect(docker.getVolume(orphan).inspect()).rejects.toThrow(/no such volume/i)
  await expect(docker.getVolume(copy!.Name!).inspect()).resolves.toMatchObject({ Labels })
})
