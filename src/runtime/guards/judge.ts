// Compares what a container saw with what it was asked to be. It knows nothing of any engine.
import { type KernelConfig, LIMITS } from '../../config.ts'
import type { EngineRecord, Expectation, Finding } from './expectation.ts'
import { judgeFiles } from './judge-files.ts'
import { judgeLimits } from './judge-limits.ts'
import { isGvisor, type Observation } from './observation.ts'
import type { Guard } from './report.ts'

/** Once its module is loaded, the kernel puts each of these in every network namespace, where it is down. */
const TUNNEL_DEVICES = new Set('tunl0 sit0 gre0 gretap0 erspan0 ip_vti0 ip6_vti0 ip6tnl0 ip6gre0'.split(' '))
/** WSL and Jetson have one device for all their GPUs. */
const ALL_GPUS_DEVICE = /^(dxg|nvgpu|nvhost-gpu)$/

export function needsRecord({ config }: Expectation, seen: Observation): boolean {
  return config.ociRuntime !== undefined || isGvisor(seen)
}

/** A finding in `own`, which the runtime made by its own means, takes the place of the one with its name. */
export function judge(expected: Expectation, seen: Observation, record?: EngineRecord, own: Finding[] = []): Guard[] {
  const { config } = expected
  const findings = [
    ...(config.ociRuntime ? [judgeRuntime(expected, seen, record)] : []),
    ...judgeFiles(expected, seen),
    ...(config.network === 'none' ? [judgeNetwork(seen)] : []),
    judgePrivileges(seen),
    ...judgeLimits(expected, seen, record),
    ...(config.gpus ? [judgeGpus(config.gpus, seen)] : []),
  ]
  const byName = new Map([...findings, ...own].map(finding => [finding.name, finding]))
  return [...byName.values()].map(({ name, holds, waived, seen, source = 'container', remedy }): Guard => {
    if (holds) return { name, status: 'held', seen, source }
    const status = waived ? 'waived' : statusWithout(name, config)
    const canWaive = status === 'failed' && LIMITS.some(limit => limit === name)
    const waiver = canWaive ? ` To run without this limit, add \`${name}\` to the list \`waive\` in the config.` : ''
    return { name, status, seen, source, remedy: (remedy ?? expected.remedy(name)) + waiver }
  })
}

function statusWithout(name: Guard['name'], { waive, writtenLimits = [] }: KernelConfig): Guard['status'] {
  const limit = LIMITS.find(each => each === name)
  if (!limit) return 'failed'
  if (waive.includes(limit)) return 'waived'
  return writtenLimits.includes(limit) ? 'failed' : 'absent'
}

function judgeRuntime({ config, gVisor }: Expectation, seen: Observation, record?: EngineRecord): Finding {
  const name = 'ociRuntime'
  if (gVisor) return judgeGvisor(name, seen)
  const { runtime = 'unknown' } = record ?? {}
  // Podman gives a path when it was given one.
  const holds = [runtime, runtime.split('/').at(-1)].includes(config.ociRuntime)
  return {
    name,
    holds,
    seen: `the runtime is ${runtime}${isGvisor(seen) ? ', which is gVisor' : ''}`,
    source: 'engine',
  }
}

export function judgeGvisor(name: Finding['name'], seen: Observation): Finding {
  const holds = isGvisor(seen)
  return { name, holds, seen: `the kernel is ${holds ? 'gVisor' : `Linux ${seen.kernel.split(' ')[0]}, not gVisor`}` }
}

function judgeNetwork({ interfaces }: Observation): Finding {
  const others = interfaces.filter(({ name, up }) => up || !TUNNEL_DEVICES.has(name)).map(({ name }) => name)
  const holds = others.length === 0
  const seen = holds ? 'only a loopback interface' : `the container has a network, through ${others.join(', ')}`
  return { name: 'network', holds, seen }
}

function judgePrivileges(seen: Observation): Finding {
  const { CapEff, CapPrm, CapBnd, CapInh, CapAmb = '0', NoNewPrivs } = seen.process
  const problems = [
    [CapEff, CapPrm, CapBnd, CapInh, CapAmb].some(set => !/^0+$/.test(set ?? '')) && 'the container has capabilities',
    // A gVisor that does not show the flag has it on for every process.
    (NoNewPrivs ?? (isGvisor(seen) ? '1' : '0')) !== '1' && 'a setuid program could gain privileges',
  ].filter(Boolean)
  const found = problems.join(', and ') || 'no capabilities, and no way to gain any'
  return { name: 'privileges', holds: problems.length === 0, seen: found }
}

function judgeGpus(gpus: number | 'all', { devices }: Observation): Finding {
  const shared = devices.find(name => ALL_GPUS_DEVICE.test(name))
  if (shared) return { name: 'gpus', holds: true, seen: `/dev/${shared}, which does not show the number of GPUs` }
  const count = (form: RegExp) => devices.filter(name => form.test(name)).length
  const found = count(/^nvidia\d+$/) || count(/^renderD\d+$/)
  const seen = `the container has ${found || 'no'} GPU${found === 1 ? '' : 's'}`
  return { name: 'gpus', holds: found >= (gpus === 'all' ? 1 : gpus), seen }
}
