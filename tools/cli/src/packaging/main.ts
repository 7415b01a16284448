import { buildWhatIsStale, PACKAGE } from '@belle-heure/stack';
import { report } from '../report';
import { assemblePackage } from './assemble-package';

/** What `npm pack` and an install from git do first. */
export async function main(signal: AbortSignal): Promise<void> {
  await buildWhatIsStale({ report, signal });
  report('Putting the package together');
  await assemblePackage(PACKAGE);
}
