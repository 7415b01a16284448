import { Card, classNames } from '@belle-heure/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './subscription.module.css';

interface SubscriptionCardProps {
  title: string;
  badge?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function SubscriptionCard(props: SubscriptionCardProps): ReactElement {
  const { title, badge, className, children } = props;
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id} className={classNames(styles.card, className)}>
      <div className={styles.heading}>
        <h3 id={id}>{title}</h3>
        {badge}
      </div>
      {children}
    </Card>
  );
}
