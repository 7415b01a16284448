import { newSecrets, WORKSPACE } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { readComposeFile } from './harness/compose-file';
import type { Settings } from './harness/container';
import { operatorSettings } from './harness/production-site';
import { trialSettings } from './harness/trial-settings';

/** It needs no engine, and calls none. */
function composeConfig(settings: Settings, profile?: string) {
  const file = test.info().outputPath('settings.env');
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  writeFileSync(file, lines.join(''));
  const options = ['--env-file', file, ...(profile ? ['--profile', profile] : [])];
  const result = spawnSync('docker-compose', [...options, 'config', '--format=json'], {
    cwd: WORKSPACE,
    env: { PATH: process.env.PATH },
    encoding: 'utf8',
  });
  if (result.error) throw new Error('docker-compose was not found: see docs/operators.md.');
  return result;
}

for (const profile of [undefined, 'trial']) {
  test(`Compose reads the file as the tests do, for ${profile ?? 'production'}`, async () => {
    const settings = profile ? trialSettings() : await operatorSettings();
    const { stdout, stderr } = composeConfig(settings, profile);
    expect(stderr).toBe('');
    const { postgres, ...services } = JSON.parse(stdout).services;
    const ours = readComposeFile(settings, profile);

    expect(postgres.environment).toEqual(ours.postgres);
    expect(Object.keys(services).sort()).toEqual(ours.containers.map(({ name }) => name).sort());
    for (const { name, project, command, environment, published } of ours.containers) {
      const service = services[name];
      expect(service).toMatchObject({ build: { args: { PROJECT: project } }, read_only: true });
      expect([service.command ?? [], service.environment]).toEqual([command, environment]);
      const port = { host_ip: '127.0.0.1', published: String(published), target: 3000 };
      expect(service.ports ?? []).toMatchObject(published ? [port] : []);
    }
  });
}

test('no secret has a default', async () => {
  const settings = await operatorSettings();
  for (const name of Object.keys(newSecrets())) {
    const { status, stderr } = composeConfig({ ...settings, [name]: '' });
    expect([status, stderr]).toEqual([1, expect.stringContaining(name)]);
  }
});
