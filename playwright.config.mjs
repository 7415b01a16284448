import { defineConfig } from '@playwright/test';

// The global set-up sets E2E_BASE_URL and CHROMIUM_PATH; each worker then reads this file afresh.
export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/stack-setup.ts',
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.E2E_BASE_URL,
    locale: 'fr-FR',
    // Far from Paris, so that a screen showing the browser's time instead of the salon's is caught.
    timezoneId: 'America/Los_Angeles',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      // Painting directly costs less than emulating a graphics card.
      args: ['--disable-quic', '--disable-gpu'],
    },
  },
  projects: [
    {
      name: 'phone',
      grep: /@journey|@phone/,
      use: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    },
    {
      name: 'desktop',
      grepInvert: /@phone/,
      // Every frame of an animation is painted by the processor. The phone keeps them.
      use: { viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' },
    },
  ],
});
