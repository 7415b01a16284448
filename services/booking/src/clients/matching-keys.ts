import { foldText, formatPhone } from '@belle-heure/locale';
import type { Client } from './client.entities';

export interface PersonName {
  firstName: string;
  lastName?: string | null;
}

type MatchingKeys = Pick<Client, 'firstNameKey' | 'nameKey' | 'nameText' | 'phoneDigits'>;

/** A name with no letter, such as `???`, stands for itself: it must not equal every other one. */
const fold = (name: string): string => foldText(name) || name.trim();

const wholeName = ({ firstName, lastName }: PersonName): string =>
  fold(`${firstName} ${lastName ?? ''}`);

export function firstNameKeyOf(firstName: string): string {
  return fold(firstName).replaceAll(' ', '');
}

/** The same for `Zoé Lœuillet` and `LOEUILLET zoe`. */
export function nameKeyOf(name: PersonName): string {
  return wholeName(name).split(' ').sort().join(' ');
}

/** The columns by which a record is searched and compared. */
export function matchingKeys(person: PersonName & { phone: string | null }): MatchingKeys {
  return {
    firstNameKey: firstNameKeyOf(person.firstName),
    nameKey: nameKeyOf(person),
    nameText: wholeName(person),
    phoneDigits: person.phone && formatPhone(person.phone).replace(/\D/g, ''),
  };
}
