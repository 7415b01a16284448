import type { OwnLoyaltyCard } from '@belle-heure/contracts';
import { formatDay, wallTimeIn } from '@belle-heure/locale';
import { Button, ButtonLink, Card, Dialog, LoyaltyCardFace, LoyaltyLedger } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import styles from './loyalty.module.css';
import { useOwnStatement } from './queries';

export function OwnCard({ card }: { card: OwnLoyaltyCard }): ReactElement {
  const { provider, relativeName, programme, points } = card;
  const [showsHistory, setShowsHistory] = useState(false);
  const title = relativeName ? `${provider.name} · pour ${relativeName}` : provider.name;
  return (
    <Card as="li" className={styles.card}>
      <LoyaltyCardFace card={card} title={<strong>{title}</strong>} />
      <div className={styles.actions}>
        {points >= programme.threshold && (
          <p>Demandez votre récompense lors de votre prochaine visite.</p>
        )}
        {!programme.enabled && <p>Ce programme est suspendu&nbsp;: vos points sont conservés.</p>}
        <Button variant="secondary" size="sm" onClick={() => setShowsHistory(true)}>
          Historique
        </Button>
        <ButtonLink to={`/services?provider=${provider.id}`} variant="ghost" size="sm">
          Prendre RDV
        </ButtonLink>
      </div>
      {showsHistory && (
        <Dialog title={title} onClose={() => setShowsHistory(false)}>
          <History card={card} />
        </Dialog>
      )}
    </Card>
  );
}

function History({ card: { id, provider } }: { card: OwnLoyaltyCard }): ReactElement {
  const dayOf = (instant: string): string =>
    formatDay(wallTimeIn(instant, provider.timeZone).date, 'dated');
  return <LoyaltyLedger query={useOwnStatement(id)} dayOf={dayOf} />;
}
