import { formatAddress, formatEuros } from '@belle-heure/locale';
import { Button, classNames, Fact } from '@belle-heure/ui';
import { Car, CircleAlert, CircleCheck, House, MapPin } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Draft } from '../booking/draft';
import type { Visit } from '../booking/visit';
import { AddressDialog } from './address-dialog';
import styles from './home-visit.module.css';
import { useHome } from './queries';
import { describeZone } from './zone-wording';

interface HomeCardProps {
  visit: Visit;
  draft: Draft;
  onDraft: (draft: Draft) => void;
}

/** The zone and the fee, and whether the client's address is served, before any time is chosen. */
export default function HomeCard({ visit, draft, onDraft }: HomeCardProps): ReactElement {
  const { home, refusal } = useHome(visit, draft);
  const [editing, setEditing] = useState(false);
  const { feeCents, radiusKm } = visit.homeVisit ?? {};
  const served = refusal === null && Boolean(radiusKm);
  const icon = served ? CircleCheck : MapPin;
  return (
    <div role="group" aria-label="Rendez-vous à domicile" className={styles.card}>
      <Fact icon={House}>
        <strong>À domicile</strong>, {describeZone(visit)}
      </Fact>
      <Fact icon={Car}>
        {feeCents ? `Déplacement\u00a0: ${formatEuros(feeCents)}` : 'Sans frais de déplacement'}
      </Fact>
      <div aria-live="polite">
        {home && (
          <Fact
            icon={refusal ? CircleAlert : icon}
            className={classNames(served && styles.served, Boolean(refusal) && styles.unserved)}
          >
            {formatAddress(home.address)} <small>{served ? 'Adresse desservie' : refusal}</small>
          </Fact>
        )}
      </div>
      <Button variant="secondary" size="sm" onClick={() => setEditing(true)}>
        {home ? 'Changer d’adresse' : 'Indiquer mon adresse'}
      </Button>
      {editing && (
        <AddressDialog
          {...{ visit, home, refusal }}
          onAccepted={(accepted) => {
            onDraft({ ...draft, home: accepted });
            setEditing(false);
          }}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
