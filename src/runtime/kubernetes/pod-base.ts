import type { V1Container, V1ObjectMeta, V1Pod } from '@kubernetes/client-node'
import type { KernelConfig } from '../../config.ts'
import { CONTAINER } from './api/exec.ts'

/** Any will do but root, which the `restricted` standard refuses. */
const PLAIN_USER = 1000

/** Kubernetes replaces `$(NAME)` in a command, and `$$` with one `$`. */
export function literal(argv: string[]): string[] {
  return argv.map(text => text.replaceAll('$', () => '$$'))
}

/** What all our pods share: one container that passes the `restricted` standard, on the nodes that the config names. */
export function basePod(
  { image, kubernetes }: KernelConfig,
  metadata: V1ObjectMeta,
  container?: Partial<V1Container>,
): V1Pod {
  const { runtimeClass, nodeSelector, tolerations, imagePullSecrets } = kubernetes
  const uid = process.getuid?.()
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata,
    spec: {
      restartPolicy: 'Never',
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      terminationGracePeriodSeconds: 1,
      runtimeClassName: runtimeClass,
      nodeSelector,
      tolerations,
      imagePullSecrets: imagePullSecrets?.map(name => ({ name })),
      securityContext: {
        runAsNonRoot: true,
        runAsUser: uid || PLAIN_USER,
        runAsGroup: uid ? process.getgid?.() : PLAIN_USER,
        seccompProfile: { type: 'RuntimeDefault' },
      },
      containers: [
        {
          ...container,
          name: CONTAINER,
          image,
          terminationMessagePolicy: 'FallbackToLogsOnError',
          securityContext: {
            allowPrivilegeEscalation: false,
            readOnlyRootFilesystem: true,
            capabilities: { drop: ['ALL'] },
          },
        },
      ],
    },
  }
}
