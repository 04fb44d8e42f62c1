// Keys that the chosen runtime cannot honour. To ignore one would leave the user with less than was asked for.
import { ConfigError, type KernelConfig } from '../config.ts'

type Problem = string | false | undefined

export function checkRuntimeKeys(config: KernelConfig): void {
  const found = config.runtime === 'kubernetes' ? problemsInPods(config) : problemsElsewhere(config)
  const problems = found.filter(Boolean)
  if (problems.length > 0) throw new ConfigError(`The kernelbox config is invalid: ${problems.join('\n')}`)
}

function problemsInPods(config: KernelConfig): Problem[] {
  const { requests = {}, gpuResource } = config.kubernetes
  return [
    config.image === undefined &&
      '`runtime: kubernetes` needs an `image` that the cluster can pull. Build one with `kernelbox image build` ' +
        '(without this config), push it to your registry, and set `image`. docs/kubernetes.md has the commands.',
    config.ociRuntime &&
      '`ociRuntime` names a runtime of a Docker engine. For pods, name a RuntimeClass in `kubernetes.runtimeClass`.',
    Object.keys(config.workspaceMap).length > 0 &&
      "`workspaceMap` gives paths on a Docker engine's machine. For pods, name shared storage in `kubernetes.claims`, " +
        'or remove the key to have the workspace copied.',
    !['none', 'cluster'].includes(config.network) &&
      `a pod cannot join the network "${config.network}". Set \`network\` to \`none\`, or to \`cluster\` for whatever ` +
        "the cluster's policies allow.",
    config.gpus === 'all' && 'a pod cannot ask for `gpus: all`. Set `gpus` to the number that each conversation gets.',
    gpuResource && !config.gpus && '`kubernetes.gpuResource` asks for nothing without `gpus`. Set that to a number.',
    ...(['memoryMb', 'cpus'] as const).map(
      key =>
        (requests[key] ?? 0) > config[key] &&
        `\`kubernetes.requests.${key}\` (${requests[key]}) exceeds the limit \`${key}\` (${config[key]}). Lower the ` +
          'request, or raise the limit.',
    ),
  ]
}

function problemsElsewhere({ runtime, kubernetes, waive, workspaceSync }: KernelConfig): Problem[] {
  return [
    Object.values(kubernetes).some(value => value !== undefined) &&
      `the keys under \`kubernetes\` do nothing with \`runtime: ${runtime}\`. Set \`runtime: kubernetes\`, or remove them.`,
    waive.includes('network') &&
      '`waive: [network]` is only for `runtime: kubernetes`. To give cells a network here, set `network`.',
    workspaceSync &&
      runtime === 'process' &&
      '`workspaceSync` copies the workspace into a container, and `runtime: process` has none. Remove one of the two keys.',
  ]
}
