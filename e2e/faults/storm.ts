import { expect, test } from '@playwright/test';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectReplicasToMatchOwners } from '../support/replicas';
import { startTestStack } from '../support/stack';
import { Audit } from './audit';
import { Crowd } from './crowd';
import { FAULTS } from './faults';
import { PatientApi } from './patient-api';
import { buildTown } from './town';

/** Past billing's waits before it asks Stripe again, and short of a deposit's hold. */
const RETRIES_DUE_MS = 3 * 60_000;
/** An event whose worker was killed comes back within about a minute. */
const RECOVERY = { timeout: 150_000, intervals: [1000] };

interface Storm {
  faults: string[];
  clients: number;
  outageMs: number;
  report?: (line: string) => void;
}

function internalErrorsIn(logs: string): string[] {
  const lines = readdirSync(logs).flatMap((log) =>
    readFileSync(join(logs, log), 'utf8').split('\n'),
  );
  return lines.filter((line) => /"msg":"request"/.test(line) && /"status":500\b/.test(line));
}

/** Plays faults one after the other under a crowd, and then checks the books. */
export async function weather({ faults, clients, outageMs, report }: Storm): Promise<void> {
  const incidents: string[] = [];
  const stack = await startTestStack({
    database: { durable: true },
    env: { ACCESS_TOKEN_SECONDS: '3600' },
    report: (line) => /unexpectedly/.test(line) && incidents.push(line),
  });
  try {
    const town = await buildTown(stack, clients);
    const api = new PatientApi(stack.url);
    const crowd = new Crowd(api, town);
    try {
      await crowd.progress();
      for (const name of faults) {
        report?.(name);
        const mend = await FAULTS[name]!(stack);
        await sleep(outageMs);
        await mend();
        await crowd.progress();
      }
      // The audit would pass on a kind of write that nobody made.
      while (crowd.promises.lacksAKind()) await crowd.progress();
    } finally {
      await crowd.leave();
    }
    const done = { ...crowd.promises.summary(), outagesMet: api.outages };
    report?.(JSON.stringify(done));
    expect(api.outages).toBeGreaterThan(0);

    await stack.settle();
    stack.setClock(new Date(stack.now().getTime() + RETRIES_DUE_MS));
    const audit = new Audit(stack, crowd.promises);
    await expect(async () => {
      await audit.depositsAddUp();
      await audit.subscriptionsAddUp(town.shops.map(({ id }) => id));
      await audit.nothingIsLeftOver();
    }).toPass(RECOVERY);
    await audit.writesExistOnce();
    await audit.noAgendaOverlaps();
    await audit.loyaltyAddsUp();
    await expectReplicasToMatchOwners(stack);
    expect(internalErrorsIn(stack.logsFolder), 'requests answered 500').toEqual([]);
    expect(incidents, 'processes that died of another’s fault').toEqual([]);
  } finally {
    cpSync(stack.logsFolder, test.info().outputPath('logs'), { recursive: true });
    await stack.stop();
  }
}
