#!/usr/bin/env node
import { Command } from 'commander'
import { kernelConfigSchema } from '../config.ts'
import { messageOf } from '../kernel/types.ts'
import { Engine, ensureImage } from '../runtime/docker/index.ts'

const program = new Command('kernelbox')
program
  .command('image')
  .command('build')
  .description('build the kernel image, unless the engine has it')
  .action(async () => {
    const engine = await Engine.connect(kernelConfigSchema.parse({}).startupTimeoutMs)
    console.log((await ensureImage(engine, undefined, { onProgress: line => console.error(line) })).name)
  })

await program.parseAsync().catch(error => program.error(`kernelbox: ${messageOf(error)}`))
