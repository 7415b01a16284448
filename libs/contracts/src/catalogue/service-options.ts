export const SERVICE_STATUSES = ['draft', 'published', 'archived'] as const;
export type ServiceStatus = (typeof SERVICE_STATUSES)[number];

export const SERVICE_STATUS_LABELS: Record<ServiceStatus, string> = {
  draft: 'Brouillon',
  published: 'Publié',
  archived: 'Archivé',
};

export const MAX_SERVICES = 1000;
export const DEFAULT_DURATION_MINUTES = 30;
export const MAX_PRICE_CENTS = 1_000_000;

export const MAX_CLEAN_UP_MINUTES = 120;
/** The least work before and after a waiting time, and the shortest waiting time. */
export const MIN_STAGE_MINUTES = 5;

export const WAITING_MESSAGE = `Le temps de pose doit tenir dans la durée du service, avec au moins ${MIN_STAGE_MINUTES} minutes de travail ensuite.`;

/** Whether there is work left after the waiting time. */
export function waitingFits(service: {
  durationMinutes: number;
  waiting: { afterMinutes: number; minutes: number } | null;
}): boolean {
  const { durationMinutes, waiting } = service;
  return !waiting || waiting.afterMinutes + waiting.minutes + MIN_STAGE_MINUTES <= durationMinutes;
}

export const DEFAULT_DYNAMIC_PRICING = {
  enabled: false,
  discountPercentage: 15,
  minHoursBefore: 24,
};
