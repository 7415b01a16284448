import { Button } from '@belle-heure/ui';
import { Heart, X } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './swipe-page.module.css';
import { useArrowKeys } from './use-arrow-keys';

export function Choices({ onChoose }: { onChoose: (liked: boolean) => void }): ReactElement {
  useArrowKeys(onChoose);
  return (
    <div className={styles.choices}>
      <Button
        variant="secondary"
        size="lg"
        icon={X}
        aria-keyshortcuts="ArrowLeft"
        onClick={() => onChoose(false)}
      >
        Passer
      </Button>
      <Button size="lg" icon={Heart} aria-keyshortcuts="ArrowRight" onClick={() => onChoose(true)}>
        J’aime
      </Button>
      <p className={styles.keys}>Au clavier&nbsp;: flèches gauche et droite.</p>
    </div>
  );
}
