import { Button, ButtonLink, EmptyState } from '@belle-heure/ui';
import { RotateCcw, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { FAVOURITES_ADDRESS } from '../client-space/addresses';
import styles from './swipe-page.module.css';

export function DeckEnd({ onRestart }: { onRestart: () => void }): ReactElement {
  const actions = (
    <div className={styles.endActions}>
      <Button icon={RotateCcw} onClick={onRestart}>
        Recommencer
      </Button>
      <ButtonLink to={FAVOURITES_ADDRESS} variant="secondary">
        Voir mes favoris
      </ButtonLink>
    </div>
  );
  return (
    <EmptyState icon={Sparkles} title="Plus de professionnels disponibles" action={actions}>
      Vous avez vu tous les services publiés.
    </EmptyState>
  );
}
