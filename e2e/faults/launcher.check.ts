import { expect } from '@playwright/test';
import { DEMO_CLIENT, EMAIL, mailboxOf, processesOf, START } from '../support/launcher';
import { canSignIn, signUp } from '../support/stack-api';
import { test } from '../support/stack-command';

function killIfAlive(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    expect(error).toMatchObject({ code: 'ESRCH' });
  }
}

test('kill -9 loses nothing and blocks no later start', async ({ run, dataDir }) => {
  let launcher = run(START);
  const site = await launcher.ready();
  const crashes = {
    npm: () => launcher.child.kill('SIGKILL'),
    launcher: () => launcher.signalGroup('SIGKILL'),
    everything: () => {
      for (const pid of [-launcher.child.pid!, ...processesOf(dataDir)]) killIfAlive(pid);
    },
  };
  for (const [victim, crash] of Object.entries(crashes)) {
    await signUp(site, `${victim}@example.org`);
    await crash();
    launcher = run(START, { PORT: new URL(site).port });
    await launcher.ready();
    expect(await canSignIn(site, `${victim}@example.org`), `after killing ${victim}`).toBe(true);
  }
  await launcher.signalGroup('SIGKILL');
  await expect.poll(() => processesOf(dataDir), { timeout: 30_000 }).toEqual([]);
});

test('the demo survives an interrupted load, and is reset on request', async ({ run }) => {
  const interrupted = run('npm start');
  await interrupted.printed(/Loading the demo/);
  await interrupted.signalGroup('SIGKILL');

  const first = run('npm start -- --small-demo');
  const site = await first.ready();
  expect(first.output).toContain('Erasing a half-loaded demo');
  for (const shown of DEMO_CLIENT) expect(first.output).toContain(shown);
  await signUp(site, EMAIL);
  await (await mailboxOf(first)).mail(EMAIL, /Confirmez/);
  await first.signalGroup('SIGINT');

  const reset = run('npm start -- --reset-demo --small-demo', { PORT: new URL(site).port });
  await reset.printed(/Erasing the demo/);
  expect((await fetch(`${site}/readyz`)).status).toBe(503);
  await reset.ready();
  expect(await (await mailboxOf(reset)).messages()).toEqual([]);
  expect(await canSignIn(site, ...DEMO_CLIENT)).toBe(true);
  expect(await canSignIn(site, EMAIL)).toBe(false);
});
