import { plural } from '@belle-heure/locale';
import { readAgain, useShell } from '@belle-heure/remote-kit';
import { Alert, Button, Dialog } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { PlanningCard } from '../planning-card';
import styles from '../planning.module.css';
import { PLANNING, useStranded } from '../queries';
import { StrandedRow } from './stranded-row';

const SHOWN_IN_PAGE = 3;
const ADVICE =
  'Le planning a changé, mais rien n’a été annulé. Déplacez, annulez ou maintenez chaque rendez-vous.';

/** In the page while any remains, and in a dialog as soon as a change strands more. */
export function StrandedBookings(): ReactElement | null {
  const { data, isError, isFetchedAfterMount, refetch } = useStranded();
  const client = useQueryClient();
  const { on } = useShell();
  useEffect(
    () => on('booking-changed', () => void readAgain(client, [...PLANNING, 'stranded'])),
    [on, client],
  );

  const [open, setOpen] = useState(false);
  const [known, setKnown] = useState<number>();
  if (isFetchedAfterMount && data && data.total !== known) {
    setKnown(data.total);
    setOpen(data.total > (known ?? Infinity) || (open && data.total > 0));
  }

  if (isError) {
    return (
      <Alert tone="warning">
        Impossible de vérifier si des rendez-vous sont à replacer.{' '}
        <Button variant="ghost" size="sm" onClick={() => void refetch()}>
          Vérifier de nouveau
        </Button>
      </Alert>
    );
  }
  if (!data?.total) return null;

  const { items, total } = data;
  const title = `${plural(total, 'rendez-vous', 'rendez-vous')} à replacer`;
  const rows = items.map((booking) => <StrandedRow key={booking.id} booking={booking} />);
  const close = (): void => setOpen(false);
  return (
    <>
      <PlanningCard title={title} lead={ADVICE} className={styles.warning}>
        <ul>{rows.slice(0, SHOWN_IN_PAGE)}</ul>
        {total > SHOWN_IN_PAGE && (
          <Button variant="secondary" className={styles.action} onClick={() => setOpen(true)}>
            Tout afficher
          </Button>
        )}
      </PlanningCard>
      <Dialog
        open={open}
        title={title}
        onClose={close}
        footer={
          <Button variant="secondary" onClick={close}>
            Plus tard
          </Button>
        }
      >
        <div className={styles.stack}>
          <p>{ADVICE}</p>
          <ul>{rows}</ul>
          {total > items.length && <p>Les suivants s’afficheront une fois ceux-ci traités.</p>}
        </div>
      </Dialog>
    </>
  );
}
