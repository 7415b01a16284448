import { tabAddress } from '../dashboard/tab-address';

/** What the URL says of the agenda. */
export interface AgendaAddress {
  /** Today, when missing. */
  date?: string;
  view?: 'week';
  staff?: string;
  /** The booking whose sheet is open. */
  booking?: string;
  /** The record that the next booking is for. */
  client?: string;
}

const ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

export function isDate(text: string): boolean {
  return /^20\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

/** A parameter that makes no sense is ignored. */
export function agendaAddressIn(params: URLSearchParams): AgendaAddress {
  const valid = (name: string, test: (text: string) => boolean): string | undefined =>
    params.getAll(name).find(test);
  return {
    date: valid('date', isDate),
    view: params.get('view') === 'week' ? 'week' : undefined,
    staff: valid('staff', (text) => ID.test(text)),
    client: valid('client', (text) => ID.test(text)),
    booking: valid('booking', (text) => ID.test(text)),
  };
}

export function agendaHref(address: AgendaAddress): string {
  return tabAddress('agenda', { ...address });
}
