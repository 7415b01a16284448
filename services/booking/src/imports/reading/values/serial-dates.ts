const DAY_ZERO = Date.UTC(1899, 11, 30);

/** The last day of 2199. */
export const MAX_SERIAL = 109_573;

/** Spreadsheets count days from the end of 1899, and the time as a fraction of a day. */
export function fromSerial(serial: number): { date: string; time: string } {
  const moment = new Date(DAY_ZERO + Math.round(serial * 1440) * 60_000).toISOString();
  return { date: moment.slice(0, 10), time: moment.slice(11, 16) };
}
