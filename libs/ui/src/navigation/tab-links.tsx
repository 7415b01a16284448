import { useEffect, useRef, type ReactElement } from 'react';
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
  const nav = useRef<HTMLElement>(null);
  const upToCurrent = tabs
    .slice(0, tabs.findIndex(({ current }) => current) + 1)
    .map((tab) => tab.label)
    .join();

  // On a phone the row may scroll sideways; `scrollIntoView` would move the page as well.
  useEffect(() => {
    const row = nav.current;
    const tab = row?.querySelector('[aria-current]');
    if (!row || !tab?.previousSibling) return;
    const hidden = tab.getBoundingClientRect().right - row.getBoundingClientRect().right;
    if (hidden > 0) row.scrollLeft += Math.ceil(hidden);
  }, [upToCurrent]);

  return (
    <nav ref={nav} aria-label={label} className={classNames(styles.tabs, className)}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.current ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
