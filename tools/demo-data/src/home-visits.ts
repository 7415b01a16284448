import { homeVisitRoutes, type HomeVisitInput } from '@belle-heure/contracts';
import { ACCESS_NOTES } from './content/people';
import { PLACES } from './content/places';
import type { DemoSalon } from './salons';

export async function setZone({ owner, dice }: DemoSalon): Promise<void> {
  await owner.call(homeVisitRoutes.saveHomeVisitSettings, {
    body: {
      radiusKm: dice.pick([10, 12, 15]),
      travelMinutes: dice.pick([20, 30]),
      feeCents: dice.pick([0, 400, 500, 600]),
    },
  });
}

/** A made-up door in one of the city's streets, which are all inside its home worker's zone. */
export function imagineHome({ city, dice }: DemoSalon): HomeVisitInput {
  const streets = PLACES[city]?.filter(([, type]) => type !== 'domicile') ?? [];
  const [, , street, postcode] = dice.pick(streets);
  return {
    address: { street: street.replace(/^\d+/, '3 bis'), postcode, city },
    accessNotes: dice.pick(ACCESS_NOTES),
  };
}
