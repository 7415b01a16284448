import type { StrandedBooking, StrandingReason } from '@belle-heure/contracts';
import { formatDateTime, formatPhone } from '@belle-heure/locale';
import { Button, ButtonLink, classNames } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { tabAddress } from '../../dashboard/tab-address';
import styles from '../planning.module.css';
import { usePlanningAction } from '../use-planning-action';

const REASONS: Record<StrandingReason, string> = {
  staff_inactive: 'Ne prend plus de rendez-vous',
  time_off: 'Absence',
  closure: 'Fermeture',
  holiday: 'Jour férié',
  outside_hours: 'Hors horaires',
};

export function StrandedRow({ booking }: { booking: StrandedBooking }): ReactElement {
  const { id, date, startsAt, timeZone, clientName, phone, titles, staff, reason } = booking;
  const keep = usePlanningAction(
    (api) => api('POST /api/booking/pro/stranded-bookings/:id/keep', { params: { id } }),
    'Rendez-vous maintenu.',
  );
  const details = [titles.join(', '), staff?.name, REASONS[reason], phone && formatPhone(phone)];
  return (
    <li className={classNames(styles.row, styles.wideRow)}>
      <div>
        <strong>
          {formatDateTime(startsAt, timeZone)} · {clientName}
        </strong>
        <p className={styles.muted}>{details.filter(Boolean).join(' · ')}</p>
      </div>
      <div className={styles.buttons}>
        <ButtonLink variant="secondary" size="sm" to={tabAddress('agenda', { date, booking: id })}>
          Voir dans l’agenda
        </ButtonLink>
        <Button variant="ghost" size="sm" loading={keep.busy} onClick={() => keep.run()}>
          Maintenir
        </Button>
      </div>
    </li>
  );
}
