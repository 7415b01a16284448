import { test } from '@playwright/test';
import { FAULTS } from './faults';
import { weather } from './storm';

const ROUNDS = 2;

test('every acknowledged write outlives each fault, twice over', async () => {
  const faults = Array.from({ length: ROUNDS }, () => Object.keys(FAULTS)).flat();
  await weather({ faults, clients: 6, outageMs: 1500, report: (line) => console.log(`• ${line}`) });
});
