import { buildWhatIsStale } from '@belle-heure/stack';
import { chooseChromium } from '../../support/stack-setup';

export default async function setUp(): Promise<void> {
  chooseChromium();
  await buildWhatIsStale({ report: (line) => console.log(`• ${line}`) });
}
