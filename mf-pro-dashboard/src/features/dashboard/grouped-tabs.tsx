import type { ReactElement } from 'react';
import styles from './navigation.module.css';
import { TabLink, type Navigation } from './tab-link';
import { TAB_GROUPS, TABS } from './tabs';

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
    </div>
  );
}
