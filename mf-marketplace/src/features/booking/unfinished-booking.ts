// What lets a visitor sign in and come back: the slot travels in the address, and the notes,
// which are private, stay in this tab's storage.

export const SLOT_PARAM = 'slot';

const notesKey = (serviceId: string): string => `booking-notes:${serviceId}`;

export function addressOfSlot(serviceId: string, startsAt: string): string {
  return `/services/${serviceId}?${new URLSearchParams({ [SLOT_PARAM]: startsAt })}`;
}

export function slotInAddress(query: URLSearchParams): string | null {
  const instant = Date.parse(query.get(SLOT_PARAM) ?? '');
  return Number.isNaN(instant) ? null : new Date(instant).toISOString();
}

export function keptNotes(serviceId: string): string {
  try {
    return sessionStorage.getItem(notesKey(serviceId)) ?? '';
  } catch {
    return ''; // The server has no storage, and a browser may refuse it.
  }
}

export function keepNotes(serviceId: string, notes: string): void {
  try {
    if (notes === '') sessionStorage.removeItem(notesKey(serviceId));
    else sessionStorage.setItem(notesKey(serviceId), notes);
  } catch {
    // Without storage the slot still comes back, and the notes are asked again.
  }
}
