import { run } from './jest-setup';

export default async function tearDown(): Promise<void> {
  await run.stopTestCluster?.();
}
