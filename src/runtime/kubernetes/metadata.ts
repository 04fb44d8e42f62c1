// The labels and annotations of our objects in a cluster. A label's value is short and plain, so text is an annotation.
import { randomBytes } from 'node:crypto'
import type { V1ObjectMeta } from '@kubernetes/client-node'
import { CONVERSATION, digest, harnessLabels, HOME, LABEL, type Labels } from '../labels.ts'
import type { SandboxSpec } from '../types.ts'

/** On every object of ours. The NetworkPolicy of deploy/kubernetes.yaml selects pods by this and the next. */
export const ROLE_LABEL = `${LABEL}/role`
export const NETWORK_LABEL = `${LABEL}/network`
export const HOME_LABEL = `${LABEL}/home`

export type Role = 'kernel' | 'probe' | 'storage' | 'home'

const LABEL_VALUE = /^[a-z\d]([\w.-]{0,61}[a-z\d])?$/i
/** An object's annotations have 256 KiB in all. */
const MAX_CONVERSATION_CHARS = 1024

/** The text itself where a label can hold it. */
export function labelValue(text: string): string {
  return LABEL_VALUE.test(text) ? text : digest(text)
}

export function roleLabels(role: Role): Labels {
  return { 'app.kubernetes.io/managed-by': LABEL, [ROLE_LABEL]: role }
}

/**
 * For a new pod of this process. Its annotations are the labels that a container has on Docker, so `isOwn` and
 * `harnessState` take them. The name is chosen here, so that a pod can be removed when the answer to its creation is lost.
 */
export function podMetadata(
  role: Exclude<Role, 'home'>,
  spec?: Pick<SandboxSpec, 'home' | 'conversation'>,
): V1ObjectMeta & { name: string } {
  return {
    name: `${LABEL}-${role === 'kernel' ? '' : `${role}-`}${randomBytes(6).toString('hex')}`,
    labels: {
      ...roleLabels(role),
      ...(spec && { [HOME_LABEL]: labelValue(spec.home) }),
      // A service mesh's sidecar would outlive the keeper, and carry traffic past the NetworkPolicy.
      'sidecar.istio.io/inject': 'false',
    },
    annotations: {
      ...harnessLabels(),
      ...(spec && { [CONVERSATION]: spec.conversation.slice(0, MAX_CONVERSATION_CHARS), [HOME]: spec.home }),
      'linkerd.io/inject': 'disabled',
      // Karpenter would otherwise end a running cell, only to pack the nodes more tightly.
      'karpenter.sh/do-not-disrupt': 'true',
    },
  }
}
