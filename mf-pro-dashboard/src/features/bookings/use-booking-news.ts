import { formatDateTime } from '@belle-heure/locale';
import { readAgain, useApi, useShell, type ApiResponse } from '@belle-heure/remote-kit';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { isUnpaid } from '../deposits/deposit-fact';
import { clientNameOf } from './client-name';
import { BOOKINGS } from './queries';

type Detail = ApiResponse<'GET /api/booking/pro/bookings/:id'>;

/** Nothing for what the establishment did itself, nor before a deposit is paid. */
function newsOf(booking: Detail): string | undefined {
  const { history, client, status, startsAt, timeZone } = booking;
  const last = history.at(-1);
  if (!last || last.by === 'professional' || isUnpaid(booking)) return undefined;
  const subject = `${clientNameOf(client)}, ${formatDateTime(startsAt, timeZone)}`;
  const justPaid = booking.deposit?.outcome === 'held' && history.length === 2;
  if (last.change === 'created' || justPaid) return `Nouvelle réservation\u00a0: ${subject}`;
  if (last.change === 'moved') return `Réservation déplacée\u00a0: ${subject}`;
  if (status !== 'cancelled') return undefined;
  return `${last.by === 'system' ? 'Demande expirée' : 'Réservation annulée'}\u00a0: ${subject}`;
}

/** Refreshes the bookings on screen as they change, and says what happened. */
export function useBookingNews(): void {
  const api = useApi();
  const client = useQueryClient();
  const { on, notify } = useShell();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    const refresh = (): Promise<void> => readAgain(client, BOOKINGS);
    async function announce(id: string): Promise<void> {
      const booking = await api('GET /api/booking/pro/bookings/:id', { params: { id }, signal });
      const message = newsOf(booking);
      if (message) notify({ tone: 'success', message });
    }

    const stops = [
      on('live-resumed', () => void refresh()),
      // The list reports an outage itself; a toast that is missed loses nothing.
      on(
        'booking-changed',
        ({ bookingId }) => void Promise.allSettled([refresh(), announce(bookingId)]),
      ),
    ];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [api, client, on, notify]);
}
