// The checks that are too long for `npm test`, or need more programs: `npm run test:deploy`.
import { defineConfig } from '@playwright/test';
import everyday from './playwright.config.mjs';

export default defineConfig({
  ...everyday,
  testDir: 'e2e/deploy',
  testMatch: ['*.spec.ts', '*.check.ts'],
  globalSetup: './e2e/deploy/harness/set-up.ts',
  workers: 1,
  timeout: 600_000,
  projects: everyday.projects?.filter(({ name }) => name === 'desktop'),
});
