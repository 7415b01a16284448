import type { AgendaDays } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/remote-kit';
import { Alert, Button, Dialog, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { StatusControl } from '../../bookings/status-control';
import { isUnpaid } from '../../deposits/deposit-fact';
import { visitorOf } from '../entry-text';
import { EditBookingDialog } from '../forms/edit-booking-dialog';
import { useBookingDetail } from '../queries';
import { BookingFacts } from './booking-facts';
import { BookingHistory } from './booking-history';
import { CancelSeries } from './cancel-series';
import { ClientLinks } from './client-links';
import styles from './sheet.module.css';

interface BookingSheetProps {
  id: string;
  agenda: AgendaDays;
  onClose: () => void;
}

export function BookingSheet({ id, agenda, onClose }: BookingSheetProps): ReactElement {
  const { data: booking, error, refetch } = useBookingDetail(id);
  const [editing, setEditing] = useState(false);
  const [failure, setFailure] = useState<string>();
  const footer = booking && !isUnpaid(booking) && (
    <Button variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
      Modifier ou déplacer
    </Button>
  );

  function unavailable(): ReactElement {
    if (error instanceof ApiError && error.status === 404) return <p>{error.message}</p>;
    return error ? (
      <ErrorState headingLevel={3} onRetry={() => void refetch()}>
        {error.message}
      </ErrorState>
    ) : (
      <Loading>
        <Skeleton className={styles.placeholder} />
      </Loading>
    );
  }

  return (
    <>
      <Dialog
        title={booking ? visitorOf(booking) : 'Rendez-vous'}
        footer={footer}
        onClose={onClose}
      >
        {booking ? (
          <div className={styles.sheet}>
            <ClientLinks booking={booking} />
            <BookingFacts booking={booking} />
            <div onChange={() => setFailure(undefined)} onClick={() => setFailure(undefined)}>
              {!isUnpaid(booking) && (
                <StatusControl booking={booking} now={agenda.now} onFailure={setFailure} />
              )}
            </div>
            {failure && <Alert tone="error">{failure}</Alert>}
            {booking.seriesId && <CancelSeries booking={booking} />}
            <BookingHistory booking={booking} staff={agenda.staff} />
          </div>
        ) : (
          unavailable()
        )}
      </Dialog>
      {booking && editing && (
        <EditBookingDialog
          booking={booking}
          staff={agenda.staff}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
