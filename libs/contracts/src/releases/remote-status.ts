import { z } from 'zod';
import { idSchema } from '../http/fields';
import { RELEASE_STEPS, type ReleaseStep } from './release-options';

export const remoteNameSchema = z
  .string('Nom de module invalide.')
  .regex(/^mf-[a-z\d][a-z\d-]{0,60}$/, 'Un nom comme mf-cadeaux est attendu.');

/** Of the visitors who reported lately. One who had both failures counts once in `failures`. */
const healthSchema = z.object({
  visitors: z.int(),
  failures: z.int(),
  loadFailures: z.int(),
  renderFailures: z.int(),
});
export type ReleaseHealth = z.infer<typeof healthSchema>;

const summarySchema = z.object({
  version: z.string(),
  publishedAt: z.iso.datetime().nullable().describe('Null for the build that came with the shell'),
  health: healthSchema,
});
export type ReleaseSummary = z.infer<typeof summarySchema>;

const stepSchema = z.object({
  at: z.iso.datetime(),
  step: z.enum(Object.keys(RELEASE_STEPS) as ReleaseStep[]).meta({ 'x-open': true }),
  version: z.string(),
  by: z.string().nullable().describe('A token’s label or an admin’s name. Null when automatic'),
  detail: z.string().nullable(),
});

export const remoteStatusSchema = z.object({
  name: z.string(),
  stable: z.string().nullable().describe('The version that visitors get. Null when there is none'),
  canary: z.object({ version: z.string(), percent: z.int() }).nullable(),
  rollback: z
    .object({ from: z.string(), to: z.string().nullable() })
    .nullable()
    .describe('What a rollback would do. With no `to`, the remote would leave the site'),
  releases: z.array(summarySchema).describe('Those in service and the 20 latest, latest first'),
  history: z.array(stepSchema).describe('The 50 latest steps, latest first'),
});
export type RemoteStatus = z.infer<typeof remoteStatusSchema>;

export const publisherTokenSchema = z.object({
  id: idSchema,
  remote: z.string(),
  label: z.string(),
  createdAt: z.iso.datetime(),
  usedAt: z.iso.datetime().nullable(),
});
export type PublisherToken = z.infer<typeof publisherTokenSchema>;
