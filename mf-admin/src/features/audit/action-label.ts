import { ADMIN_ACTIONS, type AuditEntry } from '@belle-heure/contracts';

const LABELS: Partial<Record<string, string>> = ADMIN_ACTIONS;

/** A service released after the console may log an action that it has no words for. */
export function actionLabel({ action }: AuditEntry): string {
  return LABELS[action] ?? action;
}
