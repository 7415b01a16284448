import {
  ENV_CHECK_API_PATH,
  processReportSchema,
  SHELL_REPORT_PATH,
  type EnvironmentCheck,
  type PartCheck,
  type ProcessReport,
} from '@belle-heure/contracts';
import type { FastifyInstance } from 'fastify';
import { ask, type Upstream } from './upstreams';

/** Longer than a part gives its own checks, so that a slow database is told from a dead part. */
const HEALTH_TIMEOUT_MS = 4000;

interface Parts {
  services: Upstream[];
  shell: Upstream;
  ownReport: ProcessReport;
}

async function healthOf({ url }: Upstream): Promise<PartCheck['health']> {
  try {
    const reply = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) });
    await reply.body?.cancel();
    return reply.ok ? 'ready' : 'not-ready';
  } catch {
    return 'down';
  }
}

function reportOf(...request: Parameters<typeof ask>): Promise<ProcessReport | undefined> {
  return ask(...request)
    .then((body) => processReportSchema.parse(body))
    .catch(() => undefined);
}

/** The gateway reads no token. The caller is an admin if any service takes theirs for one. */
async function reportsFor(
  authorization: string | undefined,
  { services, shell, ownReport }: Parts,
): Promise<(ProcessReport | undefined)[]> {
  if (!authorization) return [];
  const reports = await Promise.all(
    services.map((part) =>
      reportOf(part, `/api/${part.name}/admin/environment`, { authorization }),
    ),
  );
  if (!reports.some(Boolean)) return [];
  return [...reports, await reportOf(shell, SHELL_REPORT_PATH), ownReport];
}

function summarise(parts: PartCheck[]): EnvironmentCheck {
  const unwell = parts.filter(({ health }) => health !== 'ready').map(({ name }) => name);
  const success = unwell.length === 0;
  const message = success ? 'Every service is ready.' : `Not ready: ${unwell.join(', ')}.`;
  if (!parts.some(({ report }) => report)) return { success, message, parts };

  const missing = parts
    .flatMap(({ report }) => Object.entries(report?.envStatus ?? {}))
    .filter(([, { needed, hasValue }]) => needed && !hasValue);
  const missingVars = [...new Set(missing.map(([name]) => name))];
  const allConfigured = missingVars.length === 0 && parts.every(({ report }) => report);
  return { success, message, parts, allConfigured, missingVars };
}

export function addEnvCheckRoute(server: FastifyInstance, parts: Parts): void {
  const upstreams = [...parts.services, parts.shell];
  server.get(ENV_CHECK_API_PATH, async ({ headers }, reply) => {
    const [healths, reports] = await Promise.all([
      Promise.all(
        upstreams.map(async (part) => ({ name: part.name, health: await healthOf(part) })),
      ),
      reportsFor(headers.authorization, parts),
    ]);
    reply.header('cache-control', 'no-store');
    const all: PartCheck[] = [...healths, { name: 'gateway', health: 'ready' }];
    return summarise(all.map((part, index) => ({ ...part, report: reports[index] })));
  });
}
