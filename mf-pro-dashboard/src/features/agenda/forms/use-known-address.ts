import type { ClientSummary } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { useQuery } from '@tanstack/react-query';
import { BOOKINGS } from '../../bookings/queries';
import { placeOf, type PlaceValues } from './booking-values';

const ADDRESS = /^(.*?)[\s,]+(\d{5})\s+(.+)$/;

/** Where a client was last visited, door code included; or else the address on their record. */
export function useKnownAddress(record: ClientSummary | null): PlaceValues {
  const api = useApi();
  const id = record?.id ?? '';
  const { data } = useQuery({
    queryKey: [...BOOKINGS, 'addresses', id],
    queryFn: ({ signal }) =>
      api('GET /api/booking/pro/clients/:id/bookings', { params: { id }, signal }),
    enabled: record !== null,
  });
  const visit = data?.items.find(({ homeVisit }) => homeVisit)?.homeVisit;
  if (visit) return placeOf(visit);
  const address = record?.address ?? '';
  const [, street = address, postcode = '', city = ''] = ADDRESS.exec(address) ?? [];
  return { ...placeOf(null), street, postcode, city };
}
