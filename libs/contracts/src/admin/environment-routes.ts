import { z } from 'zod';
import { route } from '../http/route';

const settingStatusSchema = z.object({
  exists: z.boolean(),
  hasValue: z.boolean(),
  preview: z.string().nullable().describe('Of the value or its default. Never a secret'),
  needed: z.boolean().describe('The process starts without it, but a feature does not work'),
});
export type SettingStatus = z.infer<typeof settingStatusSchema>;

/** What one process says of itself. */
export const processReportSchema = z.object({
  version: z.string(),
  envStatus: z.record(z.string(), settingStatusSchema),
  warnings: z.array(z.string()),
});
export type ProcessReport = z.infer<typeof processReportSchema>;

export interface PartCheck {
  name: string;
  health: 'ready' | 'not-ready' | 'down';
  /** For an admin, from a part that answers. */
  report?: ProcessReport;
}

/** The gateway's answer at `ENV_CHECK_API_PATH`. */
export interface EnvironmentCheck {
  /** Every part is ready. */
  success: boolean;
  message: string;
  parts: PartCheck[];
  /** This and `missingVars` are for admins. It is false while a part does not report. */
  allConfigured?: boolean;
  missingVars?: string[];
}

const report = {
  method: 'GET',
  summary: 'This service’s version, the state of its settings, and its warnings',
  access: 'admin',
  response: processReportSchema,
} as const;

export const environmentRoutes = {
  identity: route({ ...report, path: '/api/identity/admin/environment' }),
  catalogue: route({ ...report, path: '/api/catalogue/admin/environment' }),
  booking: route({ ...report, path: '/api/booking/admin/environment' }),
  billing: route({ ...report, path: '/api/billing/admin/environment' }),
  messaging: route({ ...report, path: '/api/messaging/admin/environment' }),
  releases: route({ ...report, path: '/api/releases/admin/environment' }),
};
