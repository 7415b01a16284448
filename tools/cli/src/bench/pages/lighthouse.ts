import { WORKSPACE } from '@belle-heure/stack';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';

const score = z
  .object({ score: z.number() })
  .transform((category) => Math.round(category.score * 100));
const measure = z.object({ numericValue: z.number() }).transform((audit) => audit.numericValue);
const request = z.object({ resourceType: z.string().optional(), transferSize: z.number() });

const reportSchema = z.object({
  environment: z.object({ benchmarkIndex: z.number() }),
  categories: z.object({ performance: score, accessibility: score, seo: score }),
  audits: z.object({
    'largest-contentful-paint': measure,
    'total-blocking-time': measure,
    'network-requests': z.object({ details: z.object({ items: z.array(request) }) }),
  }),
});

export interface PageFigures {
  performance: number;
  accessibility: number;
  seo: number;
  /** As transferred: Brotli, with the replies' headers. */
  scriptKb: number;
  largestPaintMs: number;
  blockingMs: number;
  /** Lighthouse's measure of the processor. Its fourfold slowdown is meant for 1,500 to 2,000. */
  benchmarkIndex: number;
}

/** One first visit, on Lighthouse's simulated phone and network. */
export async function measurePage(
  url: string,
  chromium: string,
  signal: AbortSignal,
): Promise<PageFigures> {
  const flags = [
    '--headless',
    '--disable-quic',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const { stdout } = await promisify(execFile)(
    join(WORKSPACE, 'node_modules/.bin/lighthouse'),
    [
      url,
      '--quiet',
      '--output=json',
      '--no-enable-error-reporting',
      '--disable-full-page-screenshot',
      '--only-categories=performance,accessibility,seo',
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { env: { ...process.env, CHROME_PATH: chromium }, maxBuffer: 100_000_000, signal },
  );
  const { environment, categories, audits } = reportSchema.parse(JSON.parse(stdout));
  const scripts = audits['network-requests'].details.items.filter(
    (item) => item.resourceType === 'Script',
  );
  return {
    ...categories,
    scriptKb: Math.round(
      scripts.reduce((bytes, { transferSize }) => bytes + transferSize, 0) / 1000,
    ),
    largestPaintMs: Math.round(audits['largest-contentful-paint']),
    blockingMs: Math.round(audits['total-blocking-time']),
    benchmarkIndex: Math.round(environment.benchmarkIndex),
  };
}
