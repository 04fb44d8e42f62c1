// What no engine on a test machine shows: cgroup v2, swap, tunnel devices, GPUs and other releases of gVisor.
import { expect, test } from 'vitest'
import { type KernelConfigInput, kernelConfigSchema, parseConfig } from '../../src/config.ts'
import type { EngineRecord, Expectation } from '../../src/runtime/guards/expectation.ts'
import { judge } from '../../src/runtime/guards/judge.ts'
import type { Observation } from '../../src/runtime/guards/observation.ts'

const GIB = 2 ** 30
const V2 = { 'memory.max': `${2 * GIB}`, 'memory.swap.max': '0', 'cpu.max': '200000 100000', 'pids.max': '512' }
const V2_OPEN = { 'memory.max': 'max', 'memory.swap.max': 'max', 'cpu.max': 'max 100000', 'pids.max': 'max' }
const V1 = { 'cpu.cfs_quota_us': '200000', 'cpu.cfs_period_us': '100000', 'pids.max': '512' }
const V1_MEMORY = { ...V1, 'memory.limit_in_bytes': `${2 * GIB}` }
const CAPABILITIES = { CapInh: '00', CapPrm: '00', CapEff: '00', CapBnd: '00' }
const GOOD: Observation = {
  unmounted: [],
  contents: {},
  writable: [],
  cgroups: [V2],
  process: { ...CAPABILITIES, NoNewPrivs: '1' },
  memory: { MemTotal: '16000000', SwapTotal: '4000000' },
  interfaces: [],
  kernel: '6.12.0 #1 SMP',
  devices: ['null', 'nvidiactl'],
}
const GVISOR = {
  kernel: '4.19.0-gvisor #1 SMP',
  cgroups: [V2_OPEN],
  process: CAPABILITIES,
  memory: { MemTotal: `${2 * 2 ** 20}`, SwapTotal: '0' },
}
const RECORD: EngineRecord = { runtime: 'runc', memoryBytes: 2 * GIB, swapBytes: 0, cpus: 2, pids: 512 }
const ALL_ABSENT = 'memoryMb absent, cpus absent, pidsLimit absent'

interface Case {
  config?: KernelConfigInput
  asked?: Partial<Expectation>
  seen?: Partial<Observation>
  record?: Partial<EngineRecord>
}

const inReadOnly = {
  binds: [
    { target: '/w', readOnly: true },
    { target: '/w/out', readOnly: false },
  ],
}

test.for<[string, Case, string]>([
  ['cgroup v2', {}, ''],
  ['limits on a cgroup above', { seen: { cgroups: [V2, V2_OPEN] } }, ''],
  ['no limits on v2', { seen: { cgroups: [V2_OPEN] } }, ALL_ABSENT],
  ['no cgroups', { seen: { cgroups: [] } }, ALL_ABSENT],
  ["Podman's own limit of processes", { seen: { cgroups: [{ ...V2, 'pids.max': '2048' }] } }, 'pidsLimit absent'],
  ['a quota that systemd rounded', { config: { cpus: 1.995 } }, ''],
  ['a limit above the one that was set', { config: { cpus: 1 } }, 'cpus failed'],
  ['the same, waived', { config: { cpus: 1, waive: ['cpus'] } }, 'cpus waived'],
  ['an empty key, which sets nothing', { config: { cpus: null as never }, seen: { cgroups: [] } }, ALL_ABSENT],
  ['free swap on v2', { seen: { cgroups: [{ ...V2, 'memory.swap.max': 'max' }] } }, 'memoryMb absent'],
  ['no swap accounting', { seen: { cgroups: [V1_MEMORY] } }, 'memoryMb absent'],
  ['no swap accounting and no swap', { seen: { cgroups: [V1_MEMORY], memory: { SwapTotal: '0' } } }, ''],
  ['swap accounting on v1', { seen: { cgroups: [{ ...V1_MEMORY, 'memory.memsw.limit_in_bytes': `${2 * GIB}` }] } }, ''],
  ['gVisor', { seen: GVISOR }, ''],
  ['gVisor outside its cgroup', { seen: { ...GVISOR, memory: GOOD.memory } }, ALL_ABSENT],
  ['gVisor with no quota on record', { seen: GVISOR, record: { cpus: Infinity } }, 'cpus absent'],
  ['gVisor by another name', { config: { ociRuntime: 'box' }, asked: { gVisor: true }, seen: GVISOR }, ''],
  ['that name without gVisor', { config: { ociRuntime: 'runc' }, asked: { gVisor: true } }, 'ociRuntime failed'],
  ['another runtime on record', { config: { ociRuntime: 'kata' } }, 'ociRuntime failed'],
  ['a runtime on record by its path', { config: { ociRuntime: 'kata' }, record: { runtime: '/opt/kata' } }, ''],
  ['Linux without the flag', { seen: { process: CAPABILITIES } }, 'privileges failed'],
  ['tunnel devices', { seen: { interfaces: ['tunl0', 'ip6tnl0'].map(name => ({ name, up: false })) } }, ''],
  ['a tunnel that is up', { seen: { interfaces: [{ name: 'sit0', up: true }] } }, 'network failed'],
  [
    'a network that was asked for',
    { config: { network: 'own' }, seen: { interfaces: [{ name: 'eth0', up: true }] } },
    '',
  ],
  ['enough GPUs', { config: { gpus: 2 }, seen: { devices: ['nvidia0', 'nvidia3'] } }, ''],
  ['too few GPUs', { config: { gpus: 2 }, seen: { devices: ['nvidia0', 'nvidiactl'] } }, 'gpus failed'],
  ['GPUs on WSL', { config: { gpus: 'all' }, seen: { devices: ['dxg'] } }, ''],
  ['a mask filled with a copy', { asked: { masks: ['/w/a'] }, seen: { contents: { '/w/a': ['key'] } } }, 'hide failed'],
  ['no mask over an empty file', { asked: { masks: ['/w/a'] }, seen: { unmounted: ['/w/a'] } }, 'hide failed'],
  [
    'a mount point in a mask',
    { asked: { masks: ['/w'], scratch: ['/w/a/b'] }, seen: { contents: { '/w': ['a'] } } },
    '',
  ],
  ['a writable mount below a read-only one', { asked: inReadOnly, seen: { writable: ['/w/usb'] } }, 'readOnly failed'],
  ['one that was asked for', { asked: inReadOnly, seen: { writable: ['/w/out', '/w/out/usb'] } }, ''],
])('%s', ([, { config = {}, asked, seen, record }, problems]) => {
  const expected = { masks: [], binds: [], scratch: [], gVisor: false, remedy: () => 'Mend it.', ...asked }
  const guards = judge(
    { ...expected, config: parseConfig(kernelConfigSchema, config) },
    { ...GOOD, ...seen },
    { ...RECORD, ...record },
  )
  const notHeld = guards.filter(({ status }) => status !== 'held')
  expect(notHeld.map(({ name, status }) => `${name} ${status}`).join(', ')).toBe(problems)
})
