import type { ClientRecord } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import clients from '../clients.module.css';
import { useDayOf } from '../use-day-of';
import { useFileChange } from '../use-file-change';
import { ConsentDialog, SOURCE_LABELS } from './consent-dialog';
import { RecordSection } from './record-section';
import styles from './record.module.css';

export function ChoicesSection({ client }: { client: ClientRecord }): ReactElement {
  const { id, blocked, marketingConsent: consent } = client;
  const { notify } = useShell();
  const dayOf = useDayOf();
  const [asking, setAsking] = useState(false);
  const block = useFileChange((api, body: { blocked: boolean }) =>
    api('PATCH /api/booking/pro/clients/:id', { params: { id }, body }),
  );
  const toggle = (): void =>
    block.mutate(
      { blocked: !blocked },
      {
        onSuccess: () =>
          notify({
            tone: 'success',
            message: `Réservation en ligne ${blocked ? 'autorisée' : 'bloquée'}`,
          }),
        onError: ({ message }) => notify({ tone: 'error', message }),
      },
    );

  return (
    <RecordSection title="Autorisations">
      <div className={styles.choice}>
        <strong>Offres commerciales</strong>
        <p className={clients.muted}>
          {consent
            ? `${consent.given ? 'Accord donné' : 'Refus exprimé'} le ${dayOf(consent.at)}, ${SOURCE_LABELS[consent.source].toLowerCase()}.`
            : 'Aucun accord recueilli\u00a0: n’envoyez pas d’offre à ce client.'}
        </p>
        <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
          Noter son choix
        </Button>
      </div>
      <div className={styles.choice}>
        <strong>Réservation en ligne</strong>
        <p className={clients.muted}>
          {blocked
            ? 'Bloquée. Ses rendez-vous sont maintenus, et vous pouvez lui en donner d’autres.'
            : 'Autorisée. Un client bloqué est seulement invité à vous contacter.'}
        </p>
        <Button variant="secondary" size="sm" loading={block.isPending} onClick={toggle}>
          {blocked ? 'Débloquer' : 'Bloquer'}
        </Button>
      </div>
      {asking && <ConsentDialog id={id} onClose={() => setAsking(false)} />}
    </RecordSection>
  );
}
