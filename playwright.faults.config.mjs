// Every fault, where `npm test` plays three: `npm run faults`.
import { defineConfig } from '@playwright/test';
import longChecks from './playwright.deploy.config.mjs';

export default defineConfig({
  ...longChecks,
  testDir: 'e2e/faults',
  testMatch: '*.check.ts',
  timeout: 900_000,
});
