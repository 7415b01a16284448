import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives `work` an output folder for a build, and removes it afterwards. */
export async function inTemporaryFolder<Result>(
  work: (output: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'belle-heure-remote-'));
  try {
    return await work(join(folder, 'output'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
