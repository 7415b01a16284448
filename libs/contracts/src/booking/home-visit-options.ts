export const MAX_ZONE_RADIUS_KM = 100;
export const MAX_TRAVEL_MINUTES = 180;
export const MAX_TRAVEL_FEE_CENTS = 20_000;
export const MAX_ACCESS_NOTES_LENGTH = 500;

/** What the form proposes. Nothing applies until it is saved. */
export const DEFAULT_HOME_VISIT_SETTINGS = { radiusKm: 10, travelMinutes: 20, feeCents: 0 };
