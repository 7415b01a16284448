import type { SiteContent } from '@belle-heure/site-content';
import { createHash } from 'node:crypto';

/** The fingerprints of the members of the content file, as it is shipped. */
const SAMPLES = {
  marketingFigures: '60957fc2f2f0',
  companyFigures: 'a6e692980725',
  jobOffers: 'e3e95c2e0a86',
  pressReleases: 'f2d3a5e35265',
  legal: 'fa42e9287327',
  contacts: '40a5ceb07cd0',
} satisfies Partial<Record<keyof SiteContent, string>>;

function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}

export function sampleContentWarnings(content: SiteContent): string[] {
  const unchanged = Object.entries(SAMPLES)
    .filter(([member, sample]) => fingerprint(Reflect.get(content, member)) === sample)
    .map(([member]) => member);
  if (unchanged.length === 0) return [];
  return [
    `The site still shows sample content. Replace these in libs/site-content, then rebuild: ${unchanged.join(', ')}.`,
  ];
}
