import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { classNames } from '../class-names';
import styles from './tab-links.module.css';

export interface TabLink {
  to: string;
  label: string;
  current: boolean;
}

export interface TabLinksProps {
  /** The accessible name of the navigation. */
  label: string;
  tabs: readonly TabLink[];
  className?: string;
}

/** Tabs that are plain links, so that each has an address and Back works. */
export function TabLinks({ label, tabs, className }: TabLinksProps): ReactElement {
  return (
    <nav aria-label={label} className={classNames(styles.tabs, className)}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.current ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
