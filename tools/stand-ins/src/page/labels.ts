import { formatDateTime, formatPhone } from '@belle-heure/locale';
import type { Message } from '../mailbox/message';

export function titleOf({ kind, subject, from }: Message): string {
  return kind === 'sms' ? `SMS de ${from}` : subject || '(sans objet)';
}

export function recipientsOf({ kind, to }: Message): string {
  return (kind === 'sms' ? to.map(formatPhone) : to).join(', ');
}

export function timeOf({ receivedAt }: Message): string {
  return formatDateTime(receivedAt, 'Europe/Paris');
}

/** An address of the mailbox that keeps the filter by recipient. */
export function pathTo(path: string, to: string, more: Record<string, string> = {}): string {
  const query = new URLSearchParams({ ...(to && { to }), ...more }).toString();
  return query ? `${path}?${query}` : path;
}
