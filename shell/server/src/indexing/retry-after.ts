/** How long a crawler is asked to wait after a 503. */
export const RETRY_AFTER_SECONDS = 30;
