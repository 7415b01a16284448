import type { ServiceName } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { mergeLogs, readCursor, type MergedLog } from './merge-logs';

/** What each service logs. */
const PARTS: [ServiceName, string][] = [
  ['identity', 'les comptes'],
  ['catalogue', 'les services, les avis et le contenu du site'],
  ['booking', 'les rendez-vous'],
  ['billing', 'les paiements et les factures'],
  ['messaging', 'les conversations'],
  ['releases', 'les versions du site'],
];

interface AuditLog extends MergedLog {
  /** The parts that could not be read. */
  missing: string[];
}

/** Fails only when no service answers. */
export function useAuditLog(
  search: string | undefined,
  cursor: string | null,
): UseQueryResult<AuditLog> {
  const api = useApi();
  const query = { search, ...readCursor(cursor) };
  return useQuery({
    queryKey: ['audit', query],
    queryFn: async ({ signal }) => {
      const asked = PARTS.map(([name]) => api(`GET /api/${name}/admin/audit`, { query, signal }));
      const answers = await Promise.all(asked.map((answer) => answer.catch(() => null)));
      const logs = answers.filter((log) => log !== null);
      if (logs.length === 0) await Promise.all(asked);
      const missing = PARTS.filter((_, index) => !answers[index]).map(([, part]) => part);
      return { ...mergeLogs(logs), missing };
    },
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
}
