export const RELEASE_REPORT_PATH = '/api/releases/reports';

/** What a browser can say of a release. */
export const RELEASE_OUTCOMES = ['loaded', 'load-failed', 'render-failed'] as const;
export type ReleaseOutcome = (typeof RELEASE_OUTCOMES)[number];

/** How long a browser's report counts. */
export const RELEASE_REPORT_DAYS = 7;

/** What can happen to a release, as the console words it. Stored by name. */
export const RELEASE_STEPS = {
  published: 'Publiée',
  'canary-started': 'Mise à l’essai',
  promoted: 'Mise en service',
  'canary-stopped': 'Essai arrêté',
  'canary-withdrawn': 'Essai retiré automatiquement',
  'rolled-back': 'Retirée du service',
} as const;
export type ReleaseStep = keyof typeof RELEASE_STEPS;

export const MAX_RELEASE_BYTES = 20 * 1024 * 1024;

/** By which a service tells a remote's token from an account's. */
export const PUBLISHER_TOKEN_PREFIX = 'bhr_';
