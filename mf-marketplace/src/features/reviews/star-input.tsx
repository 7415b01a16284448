import { STAR_LABELS } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { ChipGroup } from '@belle-heure/ui';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './star-input.module.css';

interface StarInputProps {
  /** 0 until one is chosen. */
  stars: number;
  error: string | undefined;
  onChange: (stars: number) => void;
}

/** Five radio buttons drawn as stars, so the arrow keys and screen readers work unaided. */
export function StarInput({ stars, error, onChange }: StarInputProps): ReactElement {
  return (
    <ChipGroup legend="Votre note" error={error}>
      <div className={styles.stars}>
        {STAR_LABELS.map((label, index) => (
          <span key={label} className={index < stars ? styles.lit : undefined}>
            <input
              type="radio"
              name="stars"
              aria-label={`${plural(index + 1, 'étoile')}, ${label.toLowerCase()}`}
              checked={stars === index + 1}
              onChange={() => onChange(index + 1)}
            />
            <Star size={32} strokeWidth={1.5} aria-hidden />
          </span>
        ))}
      </div>
      <span aria-hidden className={styles.meaning}>
        {STAR_LABELS[stars - 1]}
      </span>
    </ChipGroup>
  );
}
