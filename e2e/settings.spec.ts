import type { EnvironmentCheck } from '@belle-heure/contracts';
import { newSecrets, PARTS, WORKSPACE } from '@belle-heure/stack';
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readComposeFile } from './deploy/harness/compose-file';
import { trialSettings } from './deploy/harness/trial-settings';
import { signInAdmin } from './support/admin';
import { SiteApi } from './support/site-api';

/** The image sets the first three, and production refuses the others. */
const NOT_FOR_COMPOSE = [
  ...['HOST', 'PORT', 'ASSETS_DIR'],
  ...['RATE_LIMITS', 'CLOCK_FILE', 'SILENCE_FILE', 'DEMO_DATA', 'LIVE_RELOAD'],
];

/** The names in the first column of the page's tables. */
function documentedSettings(): string[] {
  const page = readFileSync(join(WORKSPACE, 'docs/operators.md'), 'utf8');
  const section = page.slice(page.indexOf('\n## Settings\n'));
  const cells = section.match(/^\|[^|]+/gm) ?? [];
  return cells.flatMap((cell) => cell.match(/(?<=`)[A-Z][A-Z\d_]+(?=`)/g) ?? []);
}

test('every setting that a process reads is in the operators’ tables, and Compose passes it', async () => {
  const admin = await signInAdmin();
  const { parts } = await new SiteApi().call<EnvironmentCheck>(
    'GET /api/env-check',
    undefined,
    admin,
  );
  expect(parts).toHaveLength(Object.keys(PARTS).length);
  const { containers } = readComposeFile(trialSettings(), 'trial');
  const given = Object.fromEntries(containers.map((it) => [it.name, Object.keys(it.environment)]));
  const read = parts.map(({ name, report }) => ({
    name,
    settings: Object.keys(report!.envStatus),
  }));

  const documented = documentedSettings();
  const all = [
    ...read.map(({ settings }) => settings),
    ...Object.values(given),
    Object.keys(newSecrets()),
  ];
  expect([...new Set(all.flat())].filter((name) => !documented.includes(name))).toEqual([]);

  for (const { name, settings } of read) {
    const expected = settings.filter((setting) => !NOT_FOR_COMPOSE.includes(setting));
    expect(given[name]!.sort(), name).toEqual(expected.sort());
  }
});
