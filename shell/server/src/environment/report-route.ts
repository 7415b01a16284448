import { SHELL_REPORT_PATH } from '@belle-heure/contracts';
import { notFound, reportProcess, type Environment } from '@belle-heure/service-kit/process';
import { siteContent } from '@belle-heure/site-content';
import type { FastifyInstance } from 'fastify';
import { shellSettings, type ShellSettings } from '../settings';
import { sampleContentWarnings } from './sample-content';

/** For the gateway itself, which passes it on to admins. A forwarded request is a visitor's. */
export function addReportRoute(
  server: FastifyInstance,
  settings: ShellSettings,
  env: Environment,
): void {
  const warnings = settings.APP_MODE === 'production' ? sampleContentWarnings(siteContent) : [];
  const report = reportProcess(shellSettings, settings, env, { warnings });
  server.get(SHELL_REPORT_PATH, ({ headers }) => {
    if ('x-forwarded-for' in headers) throw notFound();
    return report;
  });
}
