import type { AdminAppointment, BookingSource } from '@belle-heure/contracts';
import { formatDuration, formatEuros, formatPhone, plural } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { BookingStatusBadge, Dialog } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { DeleteButton } from '../actions/action-button';
import { Effects } from '../actions/effects';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { startOf } from './appointment-time';

const SOURCES: Record<BookingSource, string> = {
  online: 'Réservé en ligne',
  desk: 'Saisi par l’établissement',
  import: 'Importé',
};

function whoIsTold({ status, clientHasEmail }: AdminAppointment): string {
  if (status === 'cancelled') return 'Il était déjà annulé\u00a0: personne ne sera prévenu.';
  return clientHasEmail
    ? 'Le client et l’établissement seront prévenus par email.'
    : 'Seul l’établissement sera prévenu\u00a0: ce client n’a pas d’adresse email.';
}

export function AppointmentDetail({ item, onClose }: DetailProps<AdminAppointment>): ReactElement {
  const { id, status, startsAt, endsAt, services, clientPhone, loyaltyPoints } = item;
  const api = useApi();
  const footer = (
    <DeleteButton
      title="Supprimer le rendez-vous"
      success="Rendez-vous supprimé."
      run={(reason) =>
        api('POST /api/booking/admin/appointments/:id/deletion', {
          params: { id },
          body: { reason },
        })
      }
      onDone={onClose}
    >
      <Effects
        of={[
          'Il disparaîtra définitivement de l’agenda, de l’historique du client et des statistiques.',
          (status === 'pending' || status === 'confirmed') && 'Son créneau sera libéré.',
          loyaltyPoints > 0 &&
            `La carte de fidélité du client perdra ${plural(loyaltyPoints, 'point')}.`,
          'Un avis laissé sur cette visite sera supprimé\u00a0; une facture sera conservée.',
          whoIsTold(item),
        ]}
      />
    </DeleteButton>
  );
  return (
    <Dialog title={item.clientName} footer={footer} onClose={onClose}>
      <Facts
        of={{
          Date: startOf(item),
          Durée: formatDuration((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000),
          Statut: <BookingStatusBadge status={status} />,
          [services.length > 1 ? 'Services' : 'Service']: services.join('\n'),
          Montant: formatEuros(item.totalCents),
          Établissement: item.provider.name,
          Avec: item.staffName,
          'Téléphone du client': clientPhone && formatPhone(clientPhone),
          Origine: SOURCES[item.source],
          'Réservé le': momentOf(item.createdAt),
        }}
      />
    </Dialog>
  );
}
