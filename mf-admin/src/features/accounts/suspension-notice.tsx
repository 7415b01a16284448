import type { AdminAccount } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert } from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { momentOf } from '../list/paris-time';

/** The date is the account's; who and why come from the audit log, and follow when it answers. */
export function SuspensionNotice({ account }: { account: AdminAccount }): ReactElement | null {
  const { id, suspendedAt } = account;
  const api = useApi();
  const { data } = useQuery({
    queryKey: ['suspension', id, suspendedAt],
    queryFn: () => api('GET /api/identity/admin/audit', { query: { targetId: id } }),
    enabled: suspendedAt !== null,
  });
  if (!suspendedAt) return null;
  const entry = data?.items.find(({ action }) => action === 'account.suspended');
  return (
    <Alert tone="warning">
      Suspendu le {momentOf(suspendedAt)}
      {entry ? ` par ${entry.adminName}. Motif : ${entry.reason ?? '—'}` : '.'}
    </Alert>
  );
}
