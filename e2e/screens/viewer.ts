import { DEMO_PASSWORD } from '@belle-heure/demo-data';
import { expect, test, type Page } from '@playwright/test';
import { collectFaults, expectAccessible } from '../support/page-faults';
import type { Person } from '../support/people';
import { deadButtons, linksOf } from './inspect';

export const DATA = /\/api\/(catalogue|booking|billing|messaging|identity|releases)\//;
export const OUTAGE = {
  status: 503,
  json: { detail: 'Ce service est momentanément indisponible. Veuillez réessayer.' },
};

/** Chromium logs each refusal, and some of these screens are there to show one. */
const REFUSAL = /status of (400|404|503)|^ApiError/;

export const demo = (name: string) =>
  ({ email: `${name}@demo.example`, password: DEMO_PASSWORD }) as Person;

export const firstLink = async (page: Page, from: string, prefix: string): Promise<string> => {
  await page.goto(from);
  return (await page.locator(`main a[href^="${prefix}"]`).first().getAttribute('href'))!;
};

/** Photographs and checks what the page shows, and returns its links to this site. */
export async function viewerOf(page: Page, { fullPage }: { fullPage: boolean }) {
  const { name: width, outputDir } = test.info().project;
  const faults = await collectFaults(page);
  return async (...names: string[]): Promise<string[]> => {
    const name = [width, ...names].map((part) => part.replace(/\W+/g, '-')).join('_');
    await page.screenshot({
      path: `${outputDir}/screens/${name}.png`,
      fullPage,
      animations: 'disabled',
    });
    await expectAccessible(page).catch((error) => faults.push(String(error)));
    const { inner, deadAnchors } = await linksOf(page);
    const logged = faults.splice(0).filter((fault) => !REFUSAL.test(fault));
    expect.soft([...logged, ...deadAnchors, ...(await deadButtons(page))], name).toEqual([]);
    return inner;
  };
}
