import { rewardText, type LoyaltyProgramme } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { Badge, Button, Card, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { Settings2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import styles from './loyalty.module.css';
import { ProgrammeDialog } from './programme-dialog';
import { useProgramme } from './queries';

function summaryOf(rules: LoyaltyProgramme): string {
  const earning =
    rules.type === 'points'
      ? `${plural(rules.pointsPerAmount, 'point')} par euro dépensé`
      : `${plural(rules.pointsPerVisit, 'point')} par visite`;
  return `${earning}. À ${plural(rules.threshold, 'point')}\u00a0: ${rewardText(rules.reward)}.`;
}

export function ProgrammeSection(): ReactElement {
  const { data: rules, error, refetch } = useProgramme();
  const [editing, setEditing] = useState(false);
  if (!rules && error) {
    return (
      <ErrorState
        title="Les règles de fidélité n’ont pas pu être chargées"
        headingLevel={3}
        onRetry={() => void refetch()}
      >
        {error.message}
      </ErrorState>
    );
  }
  if (!rules) {
    return (
      <Loading>
        <Skeleton className={styles.placeholder} />
      </Loading>
    );
  }
  return (
    <Card as="section" className={styles.programme}>
      <div>
        <div className={styles.state}>
          <h3>Programme de fidélité</h3>
          <Badge tone={rules.enabled ? 'success' : 'neutral'}>
            {rules.enabled ? 'Activé' : 'Désactivé'}
          </Badge>
        </div>
        <p>{summaryOf(rules)}</p>
      </div>
      <Button
        variant={rules.enabled ? 'secondary' : 'primary'}
        icon={Settings2}
        onClick={() => setEditing(true)}
      >
        Configurer
      </Button>
      {editing && <ProgrammeDialog rules={rules} onClose={() => setEditing(false)} />}
    </Card>
  );
}
