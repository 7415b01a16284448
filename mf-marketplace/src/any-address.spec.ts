import { dateSchema, idSchema, instantSchema } from '@belle-heure/contracts';
import fc from 'fast-check';
import { readAuthPlace } from './features/auth/auth-address';
import { readVisitChoice } from './features/booking/visit-address';
import { readWish } from './features/waiting-list/waiting-address';

const SEEDED = { seed: 2027, numRuns: 500 };

const days = fc
  .tuple(
    fc.constantFrom('0000', '1999', '2027', '2028', '9999', '+275760', '-000001'),
    fc.constantFrom('00', '02', '09', '13'),
    fc.constantFrom('00', '01', '29', '31'),
  )
  .map((parts) => parts.join('-'));
const ids = fc.oneof(fc.uuid(), fc.string());

it('leads nowhere but this site after signing in, whatever the address says', () => {
  const unit = fc.constantFrom('/', '\\', '.', '..', '\t', '%2f', '@', ':', '?', 'a.example');
  fc.assert(
    fc.property(fc.string({ unit }), (wanted) => {
      const { next = '/' } = readAuthPlace(new URLSearchParams({ next: `/${wanted}` }));
      return new URL(next, 'https://site.example').origin === 'https://site.example';
    }),
    SEEDED,
  );
});

it('reads from any address a visit that the API could be asked for', () => {
  const slots = fc.oneof(
    days.map((day) => `${day}T10:00:00Z`),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.record({ slot: slots, staff: ids, with: ids }), (query) => {
      const { startsAt, staffId, extraIds } = readVisitChoice(new URLSearchParams(query));
      instantSchema.optional().parse(startsAt);
      for (const id of [staffId, ...extraIds]) idSchema.optional().parse(id);
    }),
    SEEDED,
  );
});

it('reads from any address a day to wait for that exists, or none', () => {
  fc.assert(
    fc.property(fc.oneof(days, fc.string()), (wait) => {
      dateSchema.optional().parse(readWish(new URLSearchParams({ wait }))?.date);
    }),
    SEEDED,
  );
});
