import { BadgeCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from './badge';
import styles from './verified-badge.module.css';

const MEANING = 'Notre équipe a vérifié le SIRET de cet établissement.';

/** `compact` is the mark alone, for beside a name on a card. */
export function VerifiedBadge({ compact }: { compact?: boolean }): ReactElement {
  return compact ? (
    <span role="img" aria-label="Professionnel vérifié" title={MEANING} className={styles.mark}>
      <BadgeCheck size={16} aria-hidden />
    </span>
  ) : (
    <span title={MEANING}>
      <Badge tone="success">
        <BadgeCheck size={14} aria-hidden />
        Professionnel vérifié
      </Badge>
    </span>
  );
}
