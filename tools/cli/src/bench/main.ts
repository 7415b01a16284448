import { searchRoutes } from '@belle-heure/contracts';
import { NOTHING_OUTSIDE, startStack } from '@belle-heure/stack';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureChromium } from '../ensure-chromium';
import { report } from '../report';
import { measurePage, type PageFigures } from './lighthouse';
import { untilQuiet } from './until-quiet';

const RUNS = 3;

function meetsGoals({ performance, accessibility, seo, scriptKb }: PageFigures): boolean {
  return performance >= 95 && accessibility === 100 && seo === 100 && scriptKb <= 180;
}

async function pagesOf(site: string): Promise<Record<string, string>> {
  const { path, response } = searchRoutes.searchServices;
  const reply = await fetch(`${site}${path}?search=canut+balayage`);
  const [service] = response.parse(await reply.json()).items;
  return { home: '/', list: '/services', service: `/services/${service?.id}` };
}

/** `npm run bench`: the public pages in Lighthouse, on production builds and the demo data. */
export async function main(signal: AbortSignal): Promise<void> {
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
  console.log(
    `\nLighthouse mobile, median run of ${RUNS}, on ${cpus().length} × ${cpus()[0]?.model}`,
  );
  console.table(medians);
  const short = Object.entries(medians).filter(([, figures]) => !meetsGoals(figures));
  if (short.length > 0)
    throw new Error(`Short of a goal: ${short.map(([page]) => page).join(', ')}.`);
}
