/** One measure, beside its goal. */
export interface Figure {
  name: string;
  measured: string;
  goal: string;
  met: boolean;
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function atLeast(name: string, value: number, goal: number, unit = ''): Figure {
  const measured = `${rounded(value)}${unit}`;
  return { name, measured, goal: `${goal}${unit} or more`, met: value >= goal };
}

export function atMost(name: string, value: number, goal: number, unit = ''): Figure {
  const measured = `${rounded(value)}${unit}`;
  return { name, measured, goal: `${goal}${unit} at most`, met: value <= goal };
}

/** A rate as a share of B, the bare server's. */
export function shareOf(name: string, perSecond: number, bare: number, goal: number): Figure {
  const measured = `B/${rounded(bare / perSecond)}, ${Math.round(perSecond)} a second`;
  return { name, measured, goal: `B/${goal}`, met: perSecond >= bare / goal };
}

/** By the nearest rank: `share` of the values are no greater. */
export function percentile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const value = sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}
