// vitest runs this before all projects, so it does not start the cluster: the first test that needs it does.
import { TestCluster } from './cluster-control.ts'

export async function setup(): Promise<() => Promise<void>> {
  const wasRunning = await TestCluster.shared.isRunning()
  return async () => {
    if (!wasRunning && (await TestCluster.shared.isRunning())) await TestCluster.shared.stop()
  }
}
