import type { PublicService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { buttonClassName } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './menu.module.css';

/** Each whole row is one link, so that a thumb cannot miss it. */
export function MenuList({ services }: { services: PublicService[] }): ReactElement {
  const action = buttonClassName({ variant: 'secondary', size: 'sm', className: styles.action });
  return (
    <ul className={styles.list}>
      {services.map(({ id, title, description, durationMinutes, priceCents }) => (
        <li key={id}>
          <Link to={`/services/${id}`}>
            <strong className={styles.name}>{title}</strong>{' '}
            <span className={styles.description}>{description}</span>{' '}
            <span className={styles.terms}>
              <strong>{formatEuros(priceCents)}</strong> · {formatDuration(durationMinutes)}
            </span>{' '}
            <span className={action}>Prendre RDV</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
