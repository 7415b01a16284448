import { VerificationNotice } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { useOwnEstablishment } from '../dashboard/queries';
import { TabHeader } from '../dashboard/tab-header';
import { ActivityPart } from './activity-part';
import { Checklist } from './checklist';
import { Figures } from './figures';
import { LatestBookings } from './latest-bookings';
import { LatestReviews } from './latest-reviews';
import styles from './overview.module.css';
import { useProfile } from './queries';
import { Today } from './today';
import { useFirstSteps } from './use-first-steps';

export function OverviewTab(): ReactElement {
  const establishment = useOwnEstablishment().data;
  const profile = useProfile();
  const steps = useFirstSteps();
  return (
    <section>
      <TabHeader title="Aperçu" count={establishment?.name} />
      <div className={styles.stack}>
        <Figures />
        <VerificationNotice
          query={profile}
          lead="Les nouvelles réservations vous sont signalées à"
          className={styles.notice}
        />
        {steps.some(({ done }) => !done) && <Checklist steps={steps} />}
        <div className={styles.pair}>
          <Today />
          <LatestBookings />
        </div>
        <ActivityPart />
        <LatestReviews />
      </div>
    </section>
  );
}
