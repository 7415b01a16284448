import type { ImportedValues, ImportKind } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { nameKeyOf } from '../../../clients/matching-keys';
import { readAppointment } from './appointment-row';
import { readClient } from './client-row';
import { readLoyalty } from './loyalty-row';
import { mergeClients } from './merge-clients';
import type { RowReader } from './row-reader';
import { readService } from './service-row';

export interface RowRules<Value> {
  read(row: RowReader): Value;
  /** Two rows that share one of these are the same thing… */
  keys(value: Value): unknown[][];
  /** …unless both have this, and it differs. */
  mark?(value: Value): string | null;
  merge(first: Value, second: Value): Value;
}

function joined(first: string | null, second: string | null): string | null {
  if (!first || !second || first.includes(second)) return first ?? second;
  return first.length + second.length < 1000 ? `${first}\n${second}` : first;
}

export const ROW_RULES: { [Kind in ImportKind]: RowRules<ImportedValues[Kind]> } = {
  clients: {
    read: readClient,
    keys(client) {
      const name = nameKeyOf(client);
      if (client.reference) return [[name, client.reference]];
      const contacts = [client.phone, client.email].filter(Boolean);
      return contacts.length > 0 ? contacts.map((contact) => [name, contact]) : [[name]];
    },
    // A father and son may share a name and a phone.
    mark: ({ birthday }) => birthday,
    merge: mergeClients,
  },
  services: {
    read: readService,
    keys: (service) => [
      [
        foldText(service.title),
        service.priceCents,
        service.durationMinutes,
        service.category,
        service.reference,
      ],
    ],
    merge: (first, { staffNames }) => ({
      ...first,
      staffNames:
        first.staffNames &&
        staffNames &&
        [...new Set([...first.staffNames, ...staffNames])].slice(0, 100),
    }),
  },
  appointments: {
    read: readAppointment,
    keys: (visit) => [
      [
        visit.startsAt,
        nameKeyOf(visit),
        foldText(visit.services.map(({ title }) => title).join(' ')),
        foldText(visit.staffName ?? ''),
        visit.status === 'cancelled',
        visit.reference,
      ],
    ],
    mark: ({ phone }) => phone,
    merge: (first, second) => ({
      ...first,
      phone: first.phone ?? second.phone,
      email: first.email ?? second.email,
      teamNotes: joined(first.teamNotes, second.teamNotes),
      clientNotes: joined(first.clientNotes, second.clientNotes),
    }),
  },
  loyalty: {
    read: readLoyalty,
    keys: ({ firstName, lastName, ...entry }) => [
      [nameKeyOf({ firstName, lastName }), ...Object.values(entry)],
    ],
    merge: (first) => first,
  },
};
