import { defineConfig } from '@playwright/test';

// `npm run test:s3`, which needs SeaweedFS and takes too long for `npm test`. It opens no browser.
export default defineConfig({
  testMatch: '*.trial.ts',
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
