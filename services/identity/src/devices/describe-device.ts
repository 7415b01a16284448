import type { Device } from '@belle-heure/contracts';
import Bowser from 'bowser';

const KNOWN_BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

export function describeDevice(
  userAgent: string | null,
): Pick<Device, 'browser' | 'system' | 'handheld'> {
  if (!userAgent) return { browser: null, system: null, handheld: false };
  const { browser, os, platform } = Bowser.parse(userAgent);
  return {
    // The parser repeats a name that it doesn't know, and whoever signs in chooses that text.
    browser: browser.name && KNOWN_BROWSERS.has(browser.name) ? browser.name : null,
    system: os.name ?? null,
    handheld: platform.type === 'mobile' || platform.type === 'tablet',
  };
}
