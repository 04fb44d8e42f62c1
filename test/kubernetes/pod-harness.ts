// A harness that a test can kill or freeze. It prints the name of its pod, and later how that ended.
import { kernelConfigSchema } from '../../src/config.ts'
import { KubernetesRuntime } from '../../src/runtime/kubernetes/runtime.ts'
import { ready } from '../runtime/ready.ts'

const { config, host, spec, silenceMs } = JSON.parse(process.argv[2]!)
const runtime = new KubernetesRuntime(kernelConfigSchema.parse(config), host, silenceMs)
const sandbox = await ready(await runtime.start(spec))
console.log(sandbox.id)
console.log((await sandbox.ended).problem)
