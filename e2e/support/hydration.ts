import { expect, type Page } from '@playwright/test';

/**
 * React marks each element that it takes over; the server's HTML has no such mark. Until then the
 * browser sends a search form itself, with its empty fields in the address.
 */
export async function untilHydrated(page: Page): Promise<void> {
  const isLive = (main: Element): boolean =>
    [...main.querySelectorAll('h1, form')].every((element) =>
      Object.keys(element).some((key) => key.startsWith('__reactFiber')),
    );
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect.poll(() => page.getByRole('main').evaluate(isLive)).toBe(true);
}
