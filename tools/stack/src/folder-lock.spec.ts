import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { acquireLock } from './folder-lock';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'belle-heure-lock-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('a folder lock', () => {
  it('names its holder to the next one who asks, until it is released', async () => {
    const lock = await acquireLock(folder, { patienceMs: 0 });
    await expect(acquireLock(folder, { patienceMs: 0 })).rejects.toMatchObject({
      pid: process.pid,
    });
    lock.release();
    (await acquireLock(folder, { patienceMs: 0 })).release();
    expect(readdirSync(folder)).toEqual([]);
  });

  it('ignores the claim of a dead process whose id has been reused', async () => {
    writeFileSync(join(folder, `${process.pid}-1-abcd`), '');
    (await acquireLock(folder, { patienceMs: 0 })).release();
    expect(readdirSync(folder)).toEqual([]);
  });

  it('waits for a holder that is leaving, however impatient the caller', async () => {
    const lock = await acquireLock(folder, { patienceMs: 0 });
    lock.announceRelease();
    const next = acquireLock(folder, { patienceMs: 0 });
    expect(await Promise.race([next, sleep(300, 'waiting')])).toBe('waiting');
    lock.release();
    (await next).release();
  });
});
