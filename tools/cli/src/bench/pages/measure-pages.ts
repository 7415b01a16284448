import { searchRoutes } from '@belle-heure/contracts';
import { NOTHING_OUTSIDE, startStack } from '@belle-heure/stack';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from '../../ensure-chromium';
import { report } from '../../report';
import { atLeast, atMost, type Figure } from '../figures';
import { untilQuiet } from '../until-quiet';
import { measurePage, type PageFigures } from './lighthouse';

const RUNS = 3;

function figuresOf(page: string, figures: PageFigures): Figure[] {
  return [
    atLeast(`Lighthouse performance, ${page}`, figures.performance, 95),
    atLeast(`Lighthouse accessibility, ${page}`, figures.accessibility, 100),
    atLeast(`Lighthouse SEO, ${page}`, figures.seo, 100),
    atMost(`JavaScript, ${page}`, figures.scriptKb, 180, ' kB'),
  ];
}

async function pagesOf(site: string): Promise<Record<string, string>> {
  const { path, response } = searchRoutes.searchServices;
  const reply = await fetch(`${site}${path}?search=canut+balayage`);
  const [service] = response.parse(await reply.json()).items;
  return { home: '/', list: '/services', service: `/services/${service?.id}` };
}

/** The public pages in Lighthouse, on production builds and the demo data. */
export async function measurePages(signal: AbortSignal): Promise<Figure[]> {
  const chromium = await ensureChromium(signal);
  const dataDir = mkdtempSync(join(tmpdir(), 'belle-heure-bench-'));
  const env = { ...NOTHING_OUTSIDE, RATE_LIMITS: 'off' };
  const stack = await startStack({ dataDir, demo: true, build: true, env, report, signal });
  const medians: Record<string, PageFigures> = {};
  try {
    for (const [page, path] of Object.entries(await pagesOf(stack.url))) {
      // The server's first rendering also loads its code, which no later visitor waits for.
      await (await fetch(stack.url + path)).arrayBuffer();
      const busy = await untilQuiet(signal);
      report(`Measuring the ${page} page, ${RUNS} times, on a machine ${busy}% busy`);
      const runs: PageFigures[] = [];
      while (runs.length < RUNS) runs.push(await measurePage(stack.url + path, chromium, signal));
      const median = runs.sort((a, b) => a.performance - b.performance)[Math.floor(RUNS / 2)];
      if (median) medians[page] = median;
    }
  } finally {
    await stack.stop();
    rmSync(dataDir, { recursive: true, force: true });
  }
  console.log(`\nLighthouse mobile, median run of ${RUNS}`);
  console.table(medians);
  return Object.entries(medians).flatMap(([page, figures]) => figuresOf(page, figures));
}
