import { findChromium } from '@belle-heure/stack';
import { chromium } from '@playwright/test';
import { report } from './report';
import { succeeds } from './succeeds';

const APT_INSTALL = 'env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium';

/** Resolves to the path of a Chromium, which is installed if there is none. */
export async function ensureChromium(signal: AbortSignal): Promise<string> {
  const find = (): string | undefined => findChromium(chromium.executablePath());
  const isRoot = process.getuid?.() === 0;
  if (!find()) {
    report("Installing Playwright's Chromium");
    const downloaded = await succeeds('playwright install --no-shell chromium', signal);
    if (downloaded && isRoot) await succeeds('playwright install-deps chromium', signal);
  }
  if (!find() && isRoot) {
    report("Installing Debian's Chromium instead");
    await succeeds('apt-get update -qq', signal);
    await succeeds(APT_INSTALL, signal);
  }
  const path = find();
  if (path) return path;
  throw new Error(
    'No Chromium was found or could be installed: install one, or set CHROMIUM_PATH.',
  );
}
