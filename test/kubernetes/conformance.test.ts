/** @module-tag root */
import { join } from 'node:path'
import { LANGUAGES } from '../conformance/samples.ts'
import { conformance } from '../conformance/suite.ts'
import { clusterNamespace } from '../support/cluster.ts'
import { podOf } from './pods.ts'

const namespace = clusterNamespace()

async function inPod(workspace: string, ...argv: string[]): Promise<string> {
  return namespace.kubectl(['exec', (await podOf(namespace, workspace)).name, '--', ...argv])
}

// Each kernel of the suite would have two probe pods of its own. conversation.test.ts has the check of the network.
conformance(
  { ...namespace.config, waive: ['network'] },
  {
    create: (workspace, name) => inPod(workspace, 'touch', join(workspace, name)),
    exists: async (workspace, name) => (await inPod(workspace, 'ls', workspace)).split('\n').includes(name),
  },
  // Python without IPython asks nothing more of a runtime, and would cost seven more pods.
  { IPython: LANGUAGES.IPython!, TypeScript: LANGUAGES.TypeScript! },
)
