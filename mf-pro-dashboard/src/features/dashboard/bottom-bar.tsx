import { Dialog } from '@belle-heure/ui';
import { Ellipsis } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { GroupedTabs } from './grouped-tabs';
import styles from './navigation.module.css';
import { TabLink, type Navigation } from './tab-link';
import { TABS } from './tabs';

/** A phone's navigation: the daily tabs under the thumb, and the others in a sheet. */
export function BottomBar({ title, ...navigation }: Navigation & { title: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const { tabs, current } = navigation;
  const others = tabs.filter((name) => !TABS[name].inBar);
  return (
    <>
      <nav aria-label="Tableau de bord" className={styles.bar} data-bottom-bar>
        {tabs
          .filter((name) => TABS[name].inBar)
          .map((name) => (
            <TabLink key={name} name={name} {...navigation} />
          ))}
        {others.length > 0 && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-current={others.includes(current) || undefined}
            className={styles.link}
            onClick={() => setOpen(true)}
          >
            <Ellipsis size={20} aria-hidden />
            Plus
          </button>
        )}
      </nav>
      <Dialog open={open} title={title} onClose={() => setOpen(false)}>
        <GroupedTabs {...navigation} tabs={others} onChoose={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
