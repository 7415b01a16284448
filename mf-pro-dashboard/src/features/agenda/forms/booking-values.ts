import type { DeskBooking, OwnService, ProBooking } from '@belle-heure/contracts';
import { formatDuration, formatEurosForInput, parseEuros } from '@belle-heure/locale';
import {
  timingErrors,
  timingFields,
  timingOf,
  type Errors,
  type TimingValues,
} from './timing-values';

export interface PlaceValues {
  atHome: boolean;
  street: string;
  postcode: string;
  city: string;
  accessNotes: string;
}

export interface BookingValues extends TimingValues, PlaceValues {
  /** An empty one is a list with nothing chosen yet. */
  serviceIds: string[];
  price: string;
  teamNotes: string;
}

/** Something that can be chosen: a service of the catalogue, or one that a booking already has. */
export type Offer = Pick<OwnService, 'id' | 'title' | 'durationMinutes' | 'priceCents'> &
  Partial<Pick<OwnService, 'atHome' | 'staffIds'>>;

type BookingFields = Required<Omit<DeskBooking, 'clientId' | 'newClient' | 'repeat' | 'override'>>;

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

export function chosenAmong(offers: Offer[], serviceIds: string[]): Offer[] {
  return serviceIds.flatMap((chosen) => offers.find(({ id }) => id === chosen) ?? []);
}

export function totalsOf(chosen: Offer[]): Pick<BookingValues, 'duration' | 'price'> {
  if (chosen.length === 0) return { duration: '', price: '' };
  return {
    duration: formatDuration(sum(chosen.map(({ durationMinutes }) => durationMinutes))),
    price: formatEurosForInput(sum(chosen.map(({ priceCents }) => priceCents))),
  };
}

export function placeOf(homeVisit: ProBooking['homeVisit']): PlaceValues {
  const { street = '', postcode = '', city = '' } = homeVisit?.address ?? {};
  const accessNotes = homeVisit?.accessNotes ?? '';
  return { atHome: homeVisit !== null, street, postcode, city, accessNotes };
}

export function valuesOf(booking: ProBooking): BookingValues {
  return {
    ...timingOf(booking, booking.timeZone),
    ...placeOf(booking.homeVisit),
    serviceIds: booking.lines.map(({ serviceId }) => serviceId),
    price: formatEurosForInput(sum(booking.lines.map(({ priceCents }) => priceCents))),
    teamNotes: booking.teamNotes ?? '',
  };
}

export function bookingErrors(values: BookingValues): Errors {
  // The duration and the price come with the service.
  if (!values.serviceIds.some(Boolean)) return { serviceIds: 'Veuillez choisir une prestation.' };
  const errors = timingErrors(values);
  if (parseEuros(values.price) === null) errors.priceCents = 'Par exemple 28 ou 28,50.';
  return errors;
}

export function bookingFields(values: BookingValues, timeZone: string): BookingFields {
  const { atHome, street, postcode, city, accessNotes } = values;
  return {
    ...timingFields(values, timeZone),
    serviceIds: values.serviceIds.filter(Boolean),
    priceCents: parseEuros(values.price) ?? 0,
    teamNotes: values.teamNotes,
    homeVisit: atHome ? { address: { street, postcode, city }, accessNotes } : null,
  };
}
