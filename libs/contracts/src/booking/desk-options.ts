// The desk's limits. It imports nothing, so a browser that uses it downloads no schema.

/** The desk books at any multiple of this, whatever step clients are offered. */
export const DESK_STEP_MINUTES = 5;
export const MAX_DESK_DURATION_MINUTES = 720;
export const MAX_DESK_PRICE_CENTS = 10_000_000;
/** How far from today the desk may write, in either direction. A series may end later. */
export const DESK_REACH_DAYS = 731;
export const MAX_REPEAT_WEEKS = 12;
export const MAX_REPEAT_COUNT = 52;
export const MAX_BLOCK_MINUTES = 1440;
export const MAX_BLOCK_LABEL_LENGTH = 80;
