import { TabLinks } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ListView } from '../list/list-view';
import { CONVERSATION_REPORTS } from './conversation-reports';
import styles from './moderation.module.css';
import { REVIEW_REPORTS } from './review-reports';

const TABS = { reviews: 'Avis', conversations: 'Conversations' };

/** A tab opens on what is still to be decided. */
const addressOf = (tab: string): string => `/admin/moderation?tab=${tab}&status=open`;

export default function ModerationPanel(): ReactElement {
  const current = useSearchParams()[0].get('tab') ?? '';
  if (!Object.hasOwn(TABS, current)) return <Navigate to={addressOf('reviews')} replace />;
  const tabs = Object.entries(TABS).map(([tab, label]) => ({
    to: addressOf(tab),
    label,
    current: tab === current,
  }));
  return (
    <div className={styles.stack}>
      <TabLinks label="Signalements" tabs={tabs} />
      {current === 'reviews' ? (
        <ListView key={current} list={REVIEW_REPORTS} />
      ) : (
        <ListView key={current} list={CONVERSATION_REPORTS} />
      )}
    </div>
  );
}
