// Opens and photographs every screen, at both widths: `npm run test:screens`.
import { defineConfig } from '@playwright/test';
import everyday from './playwright.config.mjs';

export default defineConfig({
  ...everyday,
  testDir: 'e2e/screens',
  testMatch: '*.check.ts',
  fullyParallel: true,
  timeout: 600_000,
});
