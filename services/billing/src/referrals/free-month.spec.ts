import { freeMonthEnd } from './free-month';

const NOW = new Date('2027-03-01T07:00:00Z');

function endOf(
  periodEnd: string,
  terms: Partial<Parameters<typeof freeMonthEnd>[0]> = {},
): unknown {
  const running = { phase: 'running', periodEnd: new Date(periodEnd), cancelAt: null } as const;
  return (
    freeMonthEnd({ ...running, ...terms }, NOW)
      ?.toISOString()
      .slice(0, 10) ?? null
  );
}

describe('a referrer’s free month', () => {
  it('follows the current period, and ends on the last day of a short month', () => {
    expect(endOf('2027-03-20')).toBe('2027-04-20');
    expect(endOf('2028-01-31')).toBe('2028-02-29');
  });

  it.each(['pending', 'unpaid', 'paused', 'ended'] as const)('waits while %s', (phase) => {
    expect(endOf('2027-03-20', { phase })).toBeNull();
  });

  it('waits for a renewal that is about to happen, or overdue', () => {
    expect(endOf('2027-03-01T07:30:00Z')).toBeNull();
    expect(endOf('2027-02-28')).toBeNull();
  });

  it('waits if the subscription is to end before it does', () => {
    expect(endOf('2027-03-20', { cancelAt: new Date('2027-03-20') })).toBeNull();
    expect(endOf('2027-03-20', { cancelAt: new Date('2027-04-20') })).toBe('2027-04-20');
  });

  it('waits until it ends within two years', () => {
    expect(endOf('2029-01-20')).toBe('2029-02-20');
    expect(endOf('2029-02-20')).toBeNull();
  });
});
