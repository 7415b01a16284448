import { join } from 'node:path';
import { DIST } from '../workspace';

export interface Part {
  /** The Nx project's folder, whose bundle is dist/<project>/main.js. */
  project: string;
  /** It is given the database, and `main.js migrate` manages the schema named after it. */
  hasSchema?: boolean;
  /** Settings given only to the parts that list them. The data folder generates those that are not set. */
  secrets?: string[];
  /** Also given to this part alone, but never generated. */
  credentials?: string[];
}

const TABLE = {
  identity: {
    project: 'services/identity',
    hasSchema: true,
    secrets: ['IDENTITY_SECRET'],
    credentials: ['OIDC_PROVIDERS'],
  },
  catalogue: { project: 'services/catalogue', hasSchema: true },
  booking: {
    project: 'services/booking',
    hasSchema: true,
    secrets: ['BOOKING_SECRET', 'VOUCHER_SECRET'],
  },
  billing: {
    project: 'services/billing',
    hasSchema: true,
    secrets: ['VOUCHER_SECRET'],
    credentials: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET', 'STRIPE_CONNECT_WEBHOOK_SECRET'],
  },
  messaging: {
    project: 'services/messaging',
    hasSchema: true,
    secrets: ['MESSAGING_PRIVATE_KEY'],
    credentials: ['SMTP_URL', 'SMS_API_KEY'],
  },
  releases: { project: 'services/releases', hasSchema: true },
  shell: { project: 'shell/server' },
  gateway: { project: 'services/gateway' },
} satisfies Record<string, Part>;

export type PartName = keyof typeof TABLE;

/** The processes of a stack. Each is told where the others are, as <NAME>_URL. */
export const PARTS: Record<PartName, Part> = TABLE;

export const PART_NAMES = Object.keys(PARTS) as PartName[];
export const SCHEMA_OWNERS = PART_NAMES.filter((name) => PARTS[name].hasSchema);
export const SECRETS = [...new Set(PART_NAMES.flatMap((name) => PARTS[name].secrets ?? []))];
export const CREDENTIALS = PART_NAMES.flatMap((name) => PARTS[name].credentials ?? []);

export type ProgramName = PartName | 'stand-ins';

/** What the launcher can run: the parts, and the stand-ins, which are no part of a real site. */
export const PROGRAMS: Record<ProgramName, Part> = {
  ...PARTS,
  'stand-ins': { project: 'tools/stand-ins' },
};

export function bundleOf(name: ProgramName): string {
  return join(DIST, PROGRAMS[name].project, 'main.js');
}

export function forEachPart<T>(valueOf: (name: PartName) => T): Record<PartName, T> {
  return Object.fromEntries(PART_NAMES.map((name) => [name, valueOf(name)])) as Record<PartName, T>;
}
