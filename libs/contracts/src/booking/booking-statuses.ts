export const BOOKING_STATUSES = [
  'pending',
  'confirmed',
  'completed',
  'cancelled',
  'no_show',
] as const;
export type BookingStatus = (typeof BOOKING_STATUSES)[number];

export const BOOKING_STATUS_LABELS: Record<BookingStatus, string> = {
  pending: 'En attente',
  confirmed: 'Confirmé',
  completed: 'Terminé',
  cancelled: 'Annulé',
  no_show: 'Absent',
};

/** Who acts on a booking. `system` is the expiry of an unanswered request. */
export const BOOKING_PARTIES = ['client', 'professional', 'system'] as const;
export type BookingParty = (typeof BOOKING_PARTIES)[number];

/** `online` is the client's own doing, `desk` the professional's. */
export const BOOKING_SOURCES = ['online', 'desk', 'import'] as const;
export type BookingSource = (typeof BOOKING_SOURCES)[number];

export const MAX_NOTES_LENGTH = 1000;

export const MAX_SERVICES_PER_VISIT = 10;
