import { usePageMeta } from '@belle-heure/remote-kit';
import { classNames, Loading, Skeleton } from '@belle-heure/ui';
import { Suspense, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePendingCount } from '../bookings/queries';
import { useBookingNews } from '../bookings/use-booking-news';
import { StandingBanner } from '../subscription/standing-banner';
import { BottomBar } from './bottom-bar';
import styles from './dashboard.module.css';
import { GroupedTabs } from './grouped-tabs';
import { useOwnEstablishment } from './queries';
import { PANELS } from './tab-panels';
import { TAB_NAMES, TABS } from './tabs';
import { useIsOwner } from './use-is-owner';
import { useShownTab } from './use-shown-tab';
import { useTabStart } from './use-tab-start';

export default function DashboardPage(): ReactElement {
  const [params] = useSearchParams();
  const isOwner = useIsOwner();
  const tabs = TAB_NAMES.filter((name) => isOwner || TABS[name].team);
  const current = tabs.find((name) => name === params.get('tab')) ?? tabs[0] ?? 'agenda';
  const { label, wide } = TABS[current];
  const Panel = PANELS[current];
  const establishment = useOwnEstablishment().data;
  const navigation = { tabs, current, pending: usePendingCount() };
  const start = useTabStart(current);
  const side = useShownTab(current);
  useBookingNews();
  usePageMeta({ title: `${label} · Espace professionnel`, noIndex: true });

  return (
    <div className={styles.frame}>
      <div ref={side} className={styles.side}>
        <div className={styles.title}>
          <h1 tabIndex={-1}>Tableau de bord</h1>
          <p>{establishment?.name ?? 'Espace professionnel'}</p>
        </div>
        <nav aria-label="Tableau de bord" className={styles.sideTabs}>
          <GroupedTabs {...navigation} />
        </nav>
      </div>
      <div ref={start} tabIndex={-1} className={classNames(styles.panel, wide && styles.wide)}>
        <StandingBanner className={styles.banner} quiet={current === 'subscription'} />
        <Suspense
          key={current}
          fallback={
            <Loading>
              <Skeleton className={styles.placeholder} />
            </Loading>
          }
        >
          <Panel />
        </Suspense>
      </div>
      <BottomBar {...navigation} title={establishment?.name ?? 'Menu'} />
    </div>
  );
}
