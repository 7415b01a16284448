import { VisuallyHidden } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './navigation.module.css';
import { tabAddress } from './tab-address';
import { TABS, type TabName } from './tabs';

export interface Navigation {
  /** Those that this person may open. */
  tabs: TabName[];
  current: TabName;
  /** How many requests await an answer. */
  pending: number;
  onChoose?: () => void;
}

export function TabLink(props: Navigation & { name: TabName }): ReactElement {
  const { name, current, pending, onChoose } = props;
  const { label, icon: Icon } = TABS[name];
  const waiting = name === 'bookings' && pending > 0;
  return (
    <Link
      to={tabAddress(name)}
      aria-current={name === current ? 'page' : undefined}
      className={styles.link}
      onClick={onChoose}
    >
      <Icon size={20} strokeWidth={1.75} aria-hidden />
      {label}
      {waiting && (
        <>
          <VisuallyHidden>{` (${pending} en attente)`}</VisuallyHidden>
          <span aria-hidden className={styles.count} data-count={pending > 99 ? '99+' : pending} />
        </>
      )}
    </Link>
  );
}
