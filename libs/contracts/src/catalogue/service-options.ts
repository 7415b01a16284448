export const SERVICE_STATUSES = ['draft', 'published', 'archived'] as const;
export type ServiceStatus = (typeof SERVICE_STATUSES)[number];

export const SERVICE_STATUS_LABELS: Record<ServiceStatus, string> = {
  draft: 'Brouillon',
  published: 'Publié',
  archived: 'Archivé',
};

export const DEFAULT_DURATION_MINUTES = 30;
export const MAX_PRICE_CENTS = 1_000_000;

export const DEFAULT_DYNAMIC_PRICING = {
  enabled: false,
  discountPercentage: 15,
  minHoursBefore: 24,
};
