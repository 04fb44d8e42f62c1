// The config's keys about the network, read once for all containers.
import { createSecureContext, getCACertificates, type SecureContext } from 'node:tls'
import type { KernelConfig } from '../config.ts'
import { readCaFile } from '../support/certificates.ts'
import { parseRules, type Rules } from './rules.ts'
import { adviceWithoutProxy, parseUpstream, type Upstream } from './upstream-choice.ts'

export interface NetworkSettings {
  rules: Rules
  upstream?: Upstream
  /** What an https proxy's certificate is checked against, if Node's own authorities are not enough. */
  proxyTrust?: SecureContext
  /** For a direct connection that failed. */
  advice?: string
  /** Those of `caFile`, as PEM. */
  certificates?: string
}

/** Throws an error that names the wrong key. `env` is the host's environment. */
export function readNetworkSettings(config: KernelConfig, env: NodeJS.ProcessEnv): NetworkSettings {
  const rules = parseRules(config.allowHosts, config.fakeIpRanges)
  const upstream = parseUpstream(config, env)
  const certificates = config.caFile && readCaFile('caFile', config.caFile)
  const usesTls = upstream?.tunnels.tls || upstream?.requests.tls
  const proxyTrust = usesTls ? trustOf(config, certificates) : undefined
  return { rules, upstream, proxyTrust, advice: adviceWithoutProxy(config, env), certificates }
}

function trustOf({ build }: KernelConfig, certificates: string | undefined): SecureContext | undefined {
  const own = [certificates, build.caFile && readCaFile('build.caFile', build.caFile)].flatMap(each => each || [])
  return own.length > 0 ? createSecureContext({ ca: [...getCACertificates(), ...own] }) : undefined
}
