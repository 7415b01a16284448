import type { Position } from '@belle-heure/contracts';

/** When every stack of the benchmark starts: a Monday, hours before any reminder comes due. */
export const BENCH_START = new Date('2027-03-01T05:00:00+01:00');

/** Ends every name and address of the model that must differ in each copy. */
export const MARK = 'zqzq';

export const MODEL_TOWN = {
  name: 'Dijon',
  code: '21231',
  postcode: '21000',
  position: { latitude: 47.32, longitude: 5.04 } satisfies Position,
};

export const ADMIN_EMAIL = 'admin@bench.example';
