import type { ClientSummary, DeskBooking } from '@belle-heure/contracts';
import type { Errors } from './timing-values';

/** A record of the file, or else a name and a phone number for a new one. */
export interface ClientValues {
  record: ClientSummary | null;
  name: string;
  phone: string;
}

export const NOBODY: ClientValues = { record: null, name: '', phone: '' };

/** The caller's number may be typed first, to look them up. */
export const isNumber = (text: string): boolean => /^[\s+().-]*\d[\d\s().-]*$/.test(text);

export function clientErrors({ record, name }: ClientValues): Errors {
  return record || (name.trim() !== '' && !isNumber(name))
    ? {}
    : { 'newClient.firstName': 'Choisissez un client, ou saisissez son nom.' };
}

export function clientFields({
  record,
  name,
  phone,
}: ClientValues): Pick<DeskBooking, 'clientId' | 'newClient'> {
  if (record) return { clientId: record.id };
  const [firstName = '', ...rest] = name.trim().split(/\s+/);
  return { newClient: { firstName, lastName: rest.join(' '), phone } };
}
