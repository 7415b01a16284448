/** How long a freed slot is held for the person it is offered to. */
export const OFFER_MINUTES = 30;

/** When offers go out, in the establishment's wall time, `end` excluded. */
export const OFFER_HOURS = { start: '08:00', end: '21:00' };

export const MAX_OFFERS_PER_REQUEST = 5;
