import { parseSiret } from '@belle-heure/locale';

export const DEMO_PASSWORD = 'Belle-Heure-demo-1';

export const CLIENT_EMAIL = 'client@demo.example';
export const PRO_EMAIL = 'pro@demo.example';
export const ADMIN_EMAIL = 'admin@demo.example';

export const DEMO_ACCOUNTS = [
  { label: 'Client', email: CLIENT_EMAIL },
  { label: 'Professional', email: PRO_EMAIL },
  { label: 'Admin', email: ADMIN_EMAIL },
];

/** In the block that the French regulator keeps for fiction, so that nobody is ever called. */
export function fictitiousPhone(serial: number): string {
  return `019900${String(serial).padStart(4, '0')}`;
}

/** Its keys are right, but its SIREN is far below those that the business register gives out. */
export function fictitiousSiret(serial: number): string | undefined {
  const stem = String(serial).padStart(8, '0');
  const candidates = Array.from(
    { length: 100 },
    (_, keys) => `${stem}${Math.floor(keys / 10)}0001${keys % 10}`,
  );
  return candidates.find(parseSiret);
}
