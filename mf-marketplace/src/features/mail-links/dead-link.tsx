import { ApiError, MessagePage } from '@belle-heure/remote-kit';
import { Link2Off } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const INVALID = {
  title: 'Ce lien n’est pas valide',
  hint: 'Il est peut-être trop ancien, ou n’a pas été copié en entier.',
};

const REASONS: Record<string, { title: string; hint?: string }> = {
  link_expired: { title: 'Ce lien a expiré' },
  link_used: { title: 'Ce lien a déjà servi' },
  link_not_found: INVALID,
  validation_failed: INVALID,
};

/** Whether trying again is of no use. */
export function isDeadLink(error: unknown): error is ApiError {
  return error instanceof ApiError && error.code in REASONS;
}

export interface WayOut {
  advice: string;
  action: ReactNode;
}

export function DeadLink({ error, advice, action }: WayOut & { error: ApiError }): ReactElement {
  const { title, hint } = REASONS[error.code] ?? INVALID;
  return (
    <MessagePage icon={Link2Off} title={title} status={200} actions={action}>
      {hint} {advice}
    </MessagePage>
  );
}
