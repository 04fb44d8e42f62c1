#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError } from 'commander'
import { ConfigError } from '../config.ts'
import { createHost } from '../create-host.ts'
import { packageRoot } from '../runtime/payload.ts'
import { messageOf } from '../support/errors.ts'
import { backendOf } from './backends/index.ts'
import type { Backend } from './backends/types.ts'
import type { Check } from './doctor-check.ts'
import { doctor } from './doctor.ts'
import { BAD_USAGE, exitOnWriteError, FAILED, interruptibly, UsageError } from './exit.ts'
import { prune, summary } from './prune.ts'
import { ps, table } from './ps.ts'
import { run } from './run.ts'
import { loadConfig } from './settings.ts'

interface Flags {
  config?: string
  json?: boolean
  all?: boolean
}

const JSON_FLAG = ['--json', 'print the result as JSON'] as const
const DETAIL_COLUMN = 21

const program = new Command('kernelbox')
  .description('Checks, builds and tidies the containers of dsh-kernelbox, and runs scripts in them.')
  .version(JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')).version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride()

function command(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .option('-c, --config <file>', "YAML or JSON: the plugin's config keys, or the dsh patch file that has them")
}

function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2))
}

async function backend(flags: Flags): Promise<Backend> {
  return backendOf(createHost(await loadConfig(flags.config)))
}

function checkLine({ name, status, detail }: Check): string {
  const head = `${status.padEnd(9)}${name}`.padEnd(DETAIL_COLUMN)
  return `${head}${detail.replaceAll('\n', `\n${' '.repeat(DETAIL_COLUMN)}`)}`.trimEnd()
}

command(program, 'doctor', 'check that cells can run on the current folder, and say what to mend')
  .option(...JSON_FLAG)
  .action(async (flags: Flags) => {
    const config = await loadConfig(flags.config)
    process.exitCode = await interruptibly(async signal => {
      const checks: Check[] = []
      for await (const check of doctor(config, signal)) {
        checks.push(check)
        if (!flags.json) console.log(checkLine(check))
      }
      const ok = checks.every(({ status }) => status !== 'failed')
      if (flags.json) printJson({ ok, checks })
      return ok ? 0 : FAILED
    })
  })

const image = program.command('image').description('manage the kernel image')
command(
  image,
  'build',
  'build the default image or pull the configured one, if it is missing, and print its name',
).action(async (flags: Flags) => {
  console.log(await (await backend(flags)).buildImage(line => console.error(line)))
})

command(program, 'run', 'run a script in a fresh container on the current folder, and exit with its code')
  .argument('<file>', 'a Python, JavaScript or TypeScript file')
  .argument('[args...]', 'for the script')
  .passThroughOptions()
  .action(async (file: string, args: string[], flags: Flags) => {
    const config = await loadConfig(flags.config)
    process.exitCode = await interruptibly(signal => run(file, args, config, signal))
  })

command(program, 'ps', "list kernelbox's containers on the engine, or its pods in the namespace, of every user")
  .option(...JSON_FLAG)
  .action(async (flags: Flags) => {
    const rows = await ps(await backend(flags))
    if (flags.json) printJson(rows)
    else console.log(table(rows))
  })

command(program, 'prune', 'remove old images and what your dead processes left; with --config, expired state too')
  .option('--all', 'to uninstall: also remove every saved variable and installed package, and the present image')
  .option(...JSON_FLAG)
  .action(async (flags: Flags) => {
    const pruned = await prune(await loadConfig(flags.config), flags.all ? 'all' : flags.config ? 'expired' : 'dead')
    if (flags.json) printJson(pruned)
    else console.log(summary(pruned))
  })

for (const stream of [process.stdout, process.stderr]) stream.on('error', exitOnWriteError)
try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && BAD_USAGE
  } else {
    console.error(`kernelbox: ${messageOf(error)}`)
    process.exitCode = error instanceof UsageError || error instanceof ConfigError ? BAD_USAGE : FAILED
  }
}
