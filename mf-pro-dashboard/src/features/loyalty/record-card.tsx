import { ErrorState, LoyaltyCardFace } from '@belle-heure/ui';
import type { ReactNode } from 'react';
import { RecordSection } from '../clients/record/record-section';
import { CardActions } from './card-actions';
import { useStatement } from './queries';

/** A client's card, within their record. A salon that has no programme sees nothing of it. */
export function RecordCard({ id }: { id: string }): ReactNode {
  const { data: card, error, refetch } = useStatement(id);
  if (!card && error) {
    return (
      <ErrorState
        title="La carte de fidélité n’a pas pu être chargée"
        headingLevel={3}
        onRetry={() => void refetch()}
      >
        {error.message}
      </ErrorState>
    );
  }
  if (!card || (!card.programme.enabled && card.version === 0)) return null;
  return (
    <RecordSection title="Fidélité">
      <LoyaltyCardFace card={card} title="Solde" />
      <CardActions card={card} />
    </RecordSection>
  );
}
