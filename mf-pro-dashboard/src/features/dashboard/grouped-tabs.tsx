import { ShieldCheck, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './navigation.module.css';
import { TabLink, type Navigation } from './tab-link';
import { TAB_GROUPS, TABS } from './tabs';

/** The person's own pages, since the header's profile icon leads a professional here. */
const ACCOUNT_LINKS = [
  { to: '/profile', label: 'Mon profil', icon: UserRound },
  { to: '/securite', label: 'Sécurité', icon: ShieldCheck },
];

export function GroupedTabs(navigation: Navigation): ReactElement {
  const groups = TAB_GROUPS.map((title) => ({
    title,
    names: navigation.tabs.filter((name) => TABS[name].group === title),
  })).filter(({ names }) => names.length > 0);
  return (
    <div className={styles.groups}>
      {groups.map(({ title, names }) => (
        <div key={title} role="group" aria-label={title}>
          <p aria-hidden className={styles.group}>
            {title}
          </p>
          {names.map((name) => (
            <TabLink key={name} name={name} {...navigation} />
          ))}
        </div>
      ))}
      <div role="group" aria-label="Mon compte">
        <p aria-hidden className={styles.group}>
          Mon compte
        </p>
        {ACCOUNT_LINKS.map(({ to, label, icon: Icon }) => (
          <Link key={to} to={to} className={styles.link}>
            <Icon size={20} strokeWidth={1.75} aria-hidden />
            {label}
          </Link>
        ))}
      </div>
    </div>
  );
}
