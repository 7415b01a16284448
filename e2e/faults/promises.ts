/** What the site has acknowledged, and must therefore hold whatever happened to it. */
export class Promises {
  /** By id, each booking as its last acknowledged write left it. */
  readonly bookings = new Map<string, { notes: string; startsAt: string; status: string }>();
  /** The bookings whose deposit Stripe's page took. */
  readonly paidDeposits = new Set<string>();
  readonly messages: string[] = [];
  /** The idempotency keys of loyalty bonuses. */
  readonly bonuses: string[] = [];
  /** By e-mail address, the first name that each new account was given. */
  readonly accounts = new Map<string, string>();
  readonly subscribedSalons: string[] = [];
  readonly reviewedBookings: string[] = [];
  moves = 0;
  /** Times that someone else took first. */
  lostRaces = 0;

  lacksAKind(): boolean {
    const { lostRaces, ...writes } = this.summary();
    return Object.values(writes).includes(0);
  }

  summary(): Record<string, number> {
    const counts = Object.entries(this).map(([name, kept]) => [
      name,
      typeof kept === 'number' ? kept : [...kept].length,
    ]);
    return Object.fromEntries(counts);
  }
}
