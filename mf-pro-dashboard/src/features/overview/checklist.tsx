import { VisuallyHidden } from '@belle-heure/ui';
import { ChevronRight, Circle, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';
import styles from './checklist.module.css';
import { Part } from './part';
import type { FirstStep } from './use-first-steps';

export function Checklist({ steps }: { steps: FirstStep[] }): ReactElement {
  const done = steps.filter((step) => step.done).length;
  const progress = <p className={styles.progress}>{`${done} sur ${steps.length}`}</p>;
  return (
    <Part title="Pour bien démarrer" control={progress}>
      <ul className={styles.steps}>
        {steps.map(({ label, to, done }) => (
          <li key={label}>
            {done ? (
              <p className={styles.done}>
                <CircleCheck size={20} aria-hidden />
                {label}
                <VisuallyHidden> (fait)</VisuallyHidden>
              </p>
            ) : (
              <Link to={to} className={styles.todo}>
                <Circle size={20} aria-hidden />
                <span>{label}</span>
                <ChevronRight size={18} aria-hidden />
              </Link>
            )}
          </li>
        ))}
      </ul>
      <p className={styles.aside}>
        Vous venez d’un autre logiciel ?{' '}
        <Link to={tabAddress('imports')}>Importez vos clients et vos rendez-vous</Link>.
      </p>
    </Part>
  );
}
