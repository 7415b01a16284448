import { isDate, isId } from '@belle-heure/contracts';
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

/** A parameter that makes no sense is ignored. */
export function agendaAddressIn(params: URLSearchParams): AgendaAddress {
  const valid = (name: string, test: (text: string) => boolean): string | undefined =>
    params.getAll(name).find(test);
  return {
    date: valid('date', isDate),
    view: params.get('view') === 'week' ? 'week' : undefined,
    staff: valid('staff', isId),
    client: valid('client', isId),
    booking: valid('booking', isId),
  };
}

export function agendaHref(address: AgendaAddress): string {
  return tabAddress('agenda', { ...address });
}
